//! `railbird check --format json`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Program;
use crate::check::{Fault, Unread};
use crate::cli::json;

pub fn write(programs: &[Program], out: &mut dyn Write) -> io::Result<()> {
    json::write(
        out,
        &json!({ "programs": programs.iter().map(program).collect::<Value>() }),
        2,
    )
}

fn program(Program { path, report }: &Program) -> Value {
    let fault = |Fault {
                     file,
                     line,
                     message,
                     watch,
                     kind,
                 }: &Fault| json!({ "file": file, "line": line, "message": message, "rule": report.fault_kinds[*kind].rule, "watch": watch });
    let unread = |Unread {
                      file,
                      place,
                      message,
                  }: &Unread| json!({ "file": file, "line": place.as_ref().map(|place| place.line), "message": message });
    json!({
        "path": path,
        "game": report.kind.map(|kind| kind.facts().name),
        "games": report.games,
        "verdict": report.verdict().key(),
        "faults": report.faults.iter().map(fault).collect::<Value>(),
        "unreadable": report.unread.iter().map(unread).collect::<Value>(),
        "luck": report.luck.findings.iter().map(|message| json!({ "message": message })).collect::<Value>(),
        "luck_tested": report.luck.is_tested,
        "luck_scope": report.luck.scope,
        "unchecked": report.unchecked,
    })
}
