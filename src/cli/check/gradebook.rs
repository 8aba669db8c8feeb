//! Writes the gradebook of `railbird check --format csv`.

use std::io::{self, Write};

use super::Program;
use crate::text::printable;

const HEADER: [&str; 8] = [
    "program",
    "game",
    "verdict",
    "games",
    "distinct_games",
    "broken_games",
    "luck",
    "rules",
];

pub fn write(programs: &[Program], has_reasons: bool, out: &mut dyn Write) -> io::Result<()> {
    // The csv crate's errors would hide that a pipe was closed, so it writes to a buffer first.
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(HEADER.into_iter().chain(has_reasons.then_some("reason")))?;
    for Program { path, report } in programs {
        let reason = report.reason().replace("\n ", "");
        let cells = [
            as_text(path),
            report.kind.map_or("", |kind| kind.facts().name).into(),
            report.verdict().key().into(),
            report.games.to_string(),
            report.distinct_games.to_string(),
            report.broken_games.to_string(),
            report.luck.in_a_word().unwrap_or("").into(),
            report.rule_codes(),
        ];
        table.write_record(
            cells
                .into_iter()
                .chain(has_reasons.then(|| as_text(&reason))),
        )?;
    }
    out.write_all(&table.into_inner().map_err(|error| error.into_error())?)
}

/// Keeps a spreadsheet from reading `name` as a formula, by putting an apostrophe before a leading
/// `=` or the like. In some languages a semicolon begins a new cell, so the text after each one is
/// guarded too.
fn as_text(name: &str) -> String {
    let guarded = |part: &str| {
        let guard = if part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        {
            "'"
        } else {
            ""
        };
        format!("{guard}{part}")
    };
    printable(name)
        .split(';')
        .map(guarded)
        .collect::<Vec<_>>()
        .join(";")
}
