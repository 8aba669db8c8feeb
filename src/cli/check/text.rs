//! Writes the report of `railbird check` for a student or a marker to read.

use std::io::{self, Write};

use super::{Program, STANDARD_INPUT};
use crate::check::{BrokenRule, Example, Quote, Report, Unread};
use crate::cli::table::{self, Column};
use crate::text::{counted, printable, thousands};

fn name(path: &str) -> String {
    match path {
        STANDARD_INPUT => "standard input".into(),
        "." => "this folder".into(),
        _ => printable(path),
    }
}

const SAME_GAME: &str = "A program plays the same game every time if it never calls srand(time(NULL)), or if it is run more than once in a second.";

/// Whether a report is the only one. One of several leaves out what only a student needs, and what
/// they all share.
#[derive(Clone, Copy, PartialEq)]
pub enum ReportScope {
    Alone,
    AmongOthers,
}

pub fn write_report(
    Program { path, report }: &Program,
    scope: ReportScope,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{}: {}.", name(path), headline(path, report))?;
    if report.plays_only_one_game() {
        writeln!(out, "{SAME_GAME}")?;
    }
    for broken in &report.broken_rules {
        for example in &broken.examples {
            write_example(report, example, out)?;
        }
        write_rule(report, broken, out)?;
        if let (Some(watch), Some(game), ReportScope::Alone) =
            (&broken.examples[0].fault.watch, report.kind, scope)
        {
            let which = if broken.examples.len() > 1 {
                "the first"
            } else {
                "that"
            };
            writeln!(out, "To see {which} {} played: {watch}", game.facts().turn)?;
        }
    }
    if report.luck.is_tested
        || report.kind.is_some() && report.games > 0 && report.unread.is_empty()
    {
        let verdict = if report.luck.in_a_word() == Some("fair") {
            "It looks fair. "
        } else {
            ""
        };
        writeln!(out, "\nLuck: {verdict}{}", report.luck.scope)?;
        for finding in &report.luck.findings {
            writeln!(out, "  {finding}")?;
        }
    }
    write_unread(&report.unread, out)?;
    for note in &report.notes {
        writeln!(out, "Note: {note}")?;
    }
    if let Some(missed) = report.never_came_up() {
        writeln!(out, "{missed}")?;
    }
    if scope == ReportScope::Alone && !report.unchecked.is_empty() {
        writeln!(out, "Not checked: {}.", report.unchecked.join("; "))?;
    }
    Ok(())
}

/// Lists what could not be checked, once for all the programs.
pub fn write_unchecked(programs: &[Program], out: &mut dyn Write) -> io::Result<()> {
    let mut gaps: Vec<&str> = Vec::new();
    for gap in programs
        .iter()
        .flat_map(|program| &program.report.unchecked)
    {
        if !gaps.contains(gap) {
            gaps.push(gap);
        }
    }
    if gaps.is_empty() {
        return Ok(());
    }
    writeln!(
        out,
        "\nNot checked, in some or all of them: {}.",
        gaps.join("; ")
    )
}

fn headline(path: &str, report: &Report) -> String {
    let has_stopped_runs = report.faults.len() as u64 > report.broken_games;
    if report.games == 0 {
        return if has_stopped_runs {
            "the program had to be stopped"
        } else if !report.luck.findings.is_empty() {
            "the luck is not fair"
        } else {
            "no game could be read"
        }
        .into();
    }
    let Some(kind) = report.kind else {
        return format!(
            "{} crashed before printing a game",
            counted(report.games, "run")
        );
    };
    let games = counted(report.games, "game");
    let broken = report.broken_games;
    let is_whole = report.unread.is_empty();
    let is_one_game = report.plays_only_one_game() && is_whole;
    let rules = match broken {
        0 if is_one_game => format!("{games}, all the same, and each keeps the rules"),
        _ if is_one_game && broken == report.games => {
            format!("{games}, all the same, and each breaks a rule")
        }
        0 if !is_whole => games,
        0 if report.games == 1 => "the game keeps the rules".into(),
        0 => format!("all {games} keep the rules"),
        1 if report.games == 1 => "the game breaks a rule".into(),
        1 => format!("1 of {games} breaks a rule"),
        _ => format!("{} of {games} break a rule", thousands(broken)),
    };
    let joint = if broken == 0 { "but" } else { "and" };
    let is_cut_short = !is_whole
        && report
            .unread
            .iter()
            .all(|unread| unread.place.is_none() && unread.file == path);
    let rest = if is_cut_short {
        format!(", {joint} the check could not be finished")
    } else if !is_whole {
        format!(", {joint} not all could be read")
    } else if has_stopped_runs {
        format!(", {joint} the program had to be stopped")
    } else if !report.luck.findings.is_empty() {
        format!(", {joint} the luck is not fair")
    } else {
        String::new()
    };
    format!("{}, {rules}{rest}", kind.facts().title)
}

/// Writes quoted lines. If there are several, an arrow marks the one that is wrong.
fn write_quotes(quotes: &[Quote], wrong: Option<u64>, out: &mut dyn Write) -> io::Result<()> {
    let width = quotes
        .last()
        .map_or(0, |quote| quote.line.to_string().len())
        + 1;
    for Quote { line, text } in quotes.iter().filter(|quote| !quote.text.is_empty()) {
        let mark = if quotes.len() > 1 && wrong == Some(*line) {
            ">"
        } else {
            " "
        };
        writeln!(out, " {mark}{line:>width$} | {}", printable(text))?;
    }
    Ok(())
}

/// Lists what could not be read, giving each complaint once.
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
        write_quotes(place.as_slice(), None, out)?;
        let others = unread
            .iter()
            .filter(|other| place.is_some() && other.message == *message)
            .count()
            .saturating_sub(1);
        if others > 0 {
            writeln!(
                out,
                "The same goes for {}.",
                counted(others as u64, "other place")
            )?;
        }
    }
    Ok(())
}

fn write_example(report: &Report, example: &Example, out: &mut dyn Write) -> io::Result<()> {
    let fault = &example.fault;
    let is_one_of_many = fault.game > 1 || report.games > report.files;
    let game = if is_one_of_many {
        format!(" In game {}:", thousands(fault.game))
    } else {
        String::new()
    };
    writeln!(
        out,
        "\n{}:{}:{game} {}",
        name(&fault.file),
        fault.line,
        fault.message
    )?;
    write_quotes(&example.evidence, Some(fault.line), out)
}

fn write_rule(report: &Report, broken: &BrokenRule, out: &mut dyn Write) -> io::Result<()> {
    let count = match broken.games {
        1 if report.games <= 1 => String::new(),
        1 => ", broken once".into(),
        games if games > report.broken_games => format!(", broken in {}", counted(games, "run")),
        games => format!(", broken in {}", counted(games, "game")),
    };
    writeln!(
        out,
        "Rule {}{count}: {}",
        broken.rule.code(),
        broken.rule.sentence()
    )
}

/// Writes the table of programs, if there are several.
pub fn write_table(programs: &[Program], out: &mut dyn Write) -> io::Result<()> {
    let header = [
        "program", "game", "games", "broken", "luck", "verdict", "rules",
    ];
    let columns = [
        Column::LEFT,
        Column::LEFT.at_least(8),
        Column::RIGHT,
        Column::RIGHT.at_least(7),
        Column::LEFT.at_least(6),
        Column::LEFT,
        Column::LEFT,
    ];
    let mut rows = vec![header.map(String::from).to_vec()];
    rows.extend(programs.iter().map(row));
    table::write_bare(out, &columns, rows)
}

fn row(Program { path, report }: &Program) -> Vec<String> {
    vec![
        name(path),
        report.kind.map_or("-", |kind| kind.facts().title).into(),
        thousands(report.games),
        thousands(report.broken_games),
        report.luck.in_a_word().unwrap_or("-").into(),
        report.verdict().key().into(),
        report.rule_codes(),
    ]
}
