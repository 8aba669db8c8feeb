//! `railbird check`, for a student or a marker to read.

use std::io::{self, Write};

use super::{Program, STANDARD_INPUT};
use crate::check::{FaultKind, Quote, Report, Unread};
use crate::cli::table::{self, Column};
use crate::text::{counted, printable, thousands};

fn name(path: &str) -> String {
    if path == STANDARD_INPUT {
        "standard input".into()
    } else {
        printable(path)
    }
}

pub fn write_report(Program { path, report }: &Program, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}: {}.", name(path), headline(report))?;
    write_unread(&report.unread, out)?;
    for kind in &report.fault_kinds {
        write_faults(report, kind, out)?;
    }
    if report.games > 0 && (report.games as usize > report.unread.len() || report.luck.is_tested) {
        let verdict = if report.luck.is_tested && report.luck.findings.is_empty() {
            "It looks fair. "
        } else {
            ""
        };
        writeln!(out, "\nLuck: {verdict}{}", report.luck.scope)?;
        for finding in &report.luck.findings {
            writeln!(out, "  {finding}")?;
        }
    }
    if !report.unchecked.is_empty() {
        writeln!(out, "Not checked: {}.", report.unchecked.join("; "))?;
    }
    Ok(())
}

fn headline(report: &Report) -> String {
    let kind = match report.kind {
        Some(kind) if report.games > 0 => kind,
        _ => return "no game could be read".into(),
    };
    let games = counted(report.games, "game");
    let broken = report.faults.len() as u64;
    let rules = match broken {
        0 if !report.unread.is_empty() => games,
        0 if report.games == 1 => "the game keeps the rules".into(),
        0 => format!("all {games} keep the rules"),
        1 if report.games == 1 => "the game breaks a rule".into(),
        _ => format!(
            "{} of {games} break{} a rule",
            thousands(broken),
            if broken == 1 { "s" } else { "" }
        ),
    };
    let joint = if broken == 0 { "but" } else { "and" };
    let rest = match (report.unread.is_empty(), report.luck.findings.is_empty()) {
        (false, _) => format!(", {joint} not all could be read"),
        (true, false) => format!(", {joint} the luck is not fair"),
        (true, true) => String::new(),
    };
    format!("{}, {rules}{rest}", kind.facts().title)
}

fn write_quotes(quotes: &[Quote], out: &mut dyn Write) -> io::Result<()> {
    let width = quotes
        .last()
        .map_or(0, |quote| quote.line.to_string().len())
        + 3;
    for Quote { line, text } in quotes {
        if !text.is_empty() {
            writeln!(out, "{line:>width$} | {}", printable(text))?;
        }
    }
    Ok(())
}

/// Each complaint once.
fn write_unread(unread: &[Unread], out: &mut dyn Write) -> io::Result<()> {
    let mut told: Vec<&str> = Vec::new();
    for Unread {
        file,
        place,
        message,
    } in unread
    {
        if place.is_some() && told.contains(&message.as_str()) {
            continue;
        }
        told.push(message);
        let line = place
            .as_ref()
            .map(|place| format!(":{}", place.line))
            .unwrap_or_default();
        writeln!(out, "\n{}{line}: {message}", name(file))?;
        write_quotes(place.as_slice(), out)?;
        let others = unread
            .iter()
            .filter(|other| place.is_some() && other.message == *message)
            .count()
            .saturating_sub(1);
        if others > 0 {
            writeln!(out, "So too in {}.", counted(others as u64, "other place"))?;
        }
    }
    Ok(())
}

fn write_faults(report: &Report, kind: &FaultKind, out: &mut dyn Write) -> io::Result<()> {
    let first = &report.faults[kind.first];
    writeln!(
        out,
        "\n{}:{}: {}",
        name(&first.file),
        first.line,
        first.message
    )?;
    write_quotes(&kind.evidence, out)?;
    let count = match (kind.count, report.faults.len() as u64) {
        (_, 1) => String::new(),
        (1, _) => " This is the only fault of its kind.".into(),
        (count, all) if count == all => format!(" All {} faults are of this kind.", thousands(all)),
        (count, all) => format!(
            " {} of the {} faults are of this kind.",
            thousands(count),
            thousands(all)
        ),
    };
    writeln!(out, "{}{count}", kind.rule)?;
    match first.watch.as_ref().zip(report.kind) {
        Some((watch, game)) => writeln!(out, "To see that {} played: {watch}", game.facts().turn),
        None => Ok(()),
    }
}

/// Only for several programs.
pub fn write_table(programs: &[Program], out: &mut dyn Write) -> io::Result<()> {
    if programs.len() < 2 {
        return Ok(());
    }
    let header = ["program", "game", "games", "broken", "luck", "verdict"];
    let columns = [
        Column::LEFT,
        Column::LEFT.at_least(8),
        Column::RIGHT,
        Column::RIGHT.at_least(7),
        Column::LEFT.at_least(6),
        Column::LEFT,
    ];
    let mut rows = vec![header.map(String::from).to_vec()];
    rows.extend(programs.iter().map(row));
    table::write(out, &columns, rows)
}

fn row(Program { path, report }: &Program) -> Vec<String> {
    let game = report.kind.map_or("-", |kind| kind.facts().title);
    let luck = if !report.luck.is_tested {
        "-"
    } else if report.luck.findings.is_empty() {
        "fair"
    } else {
        "unfair"
    };
    vec![
        name(path),
        game.into(),
        thousands(report.games),
        thousands(report.faults.len() as u64),
        luck.into(),
        report.verdict().key().into(),
    ]
}
