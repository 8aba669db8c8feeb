//! `railbird check --format json`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Program;
use crate::check::{Fault, Report, Unread};
use crate::cli::json;

pub fn write(programs: &[Program], out: &mut dyn Write) -> io::Result<()> {
    json::write(
        out,
        &json!({ "programs": programs.iter().map(program).collect::<Value>() }),
        2,
    )
}

fn program(Program { path, report }: &Program) -> Value {
    let faults = report.faults.iter().map(|fault| fault_json(fault, report));
    let luck = report
        .luck
        .findings
        .iter()
        .map(|message| json!({ "message": message }));
    json!({
        "path": path,
        "game": report.kind.map(|kind| kind.facts().name),
        "games": report.games,
        "verdict": report.verdict().key(),
        "faults": faults.collect::<Value>(),
        "unreadable": report.unread.iter().map(unread_json).collect::<Value>(),
        "luck": luck.collect::<Value>(),
        "luck_tested": report.luck.is_tested,
        "luck_scope": report.luck.scope,
        "unchecked": report.unchecked,
    })
}

fn fault_json(fault: &Fault, report: &Report) -> Value {
    json!({
        "file": fault.file,
        "line": fault.line,
        "message": fault.message,
        "rule": report.fault_kinds[fault.kind].rule,
        "watch": fault.watch,
    })
}

fn unread_json(unread: &Unread) -> Value {
    json!({
        "file": unread.file,
        "line": unread.place.as_ref().map(|place| place.line),
        "message": unread.message,
    })
}
