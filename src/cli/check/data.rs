//! Writes the report of `railbird check --format json`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Program;

use crate::check::{BrokenRule, Fault, Unread};
use crate::cli::json;

pub fn write(programs: &[Program], out: &mut dyn Write) -> io::Result<()> {
    json::write(
        out,
        &json!({ "programs": programs.iter().map(program).collect::<Value>() }),
        2,
    )
}

fn program(Program { path, report }: &Program) -> Value {
    let mut unchecked: Vec<String> = report.unchecked.iter().map(|&gap| gap.into()).collect();
    unchecked.extend(
        report
            .missed_cases
            .iter()
            .map(|case| format!("{case}, which never came up")),
    );
    json!({
        "path": path,
        "game": report.kind.map(|kind| kind.facts().name),
        "games": report.games,
        "distinct_games": report.distinct_games,
        "broken_games": report.broken_games,
        "verdict": report.verdict().key(),
        "faults": report.faults.iter().map(fault).collect::<Value>(),
        "broken_rules": report.broken_rules.iter().map(broken_rule).collect::<Value>(),
        "unreadable": report.unread.iter().map(unread).collect::<Value>(),
        "luck": report.luck.findings.iter().map(|message| json!({ "message": message })).collect::<Value>(),
        "luck_tested": report.luck.is_tested,
        "luck_scope": report.luck.scope,
        "unchecked": unchecked,
        "notes": report.notes,
    })
}

fn fault(fault: &Fault) -> Value {
    json!({
        "file": fault.file,
        "line": fault.line,
        "message": fault.message,
        "rule": fault.rule.sentence(),
        "watch": fault.watch,
    })
}

fn broken_rule(broken: &BrokenRule) -> Value {
    let first = &broken.examples[0].fault;
    json!({
        "code": broken.rule.code(),
        "games": broken.games,
        "file": first.file,
        "line": first.line,
        "message": first.message,
        "examples": broken.examples.iter().map(|example| fault(&example.fault)).collect::<Value>(),
    })
}

fn unread(unread: &Unread) -> Value {
    json!({
        "file": unread.file,
        "line": unread.place.as_ref().map(|place| place.line),
        "message": unread.message,
    })
}
