//! The checker against railbird's own transcripts, and against stand-ins for students' programs.

mod captures;
mod fairness;
mod fixtures;
pub mod printed;
mod program;
mod roads_program;
mod saving;
mod showdown_program;
mod starting;
mod strangers;
mod wordings;
mod wordy;

use super::{Check, Expected, Report};

fn checked(bytes: impl AsRef<[u8]>, expected: Option<Expected>) -> Report {
    let mut check = Check::new(expected);
    check.read("out.txt", bytes.as_ref());
    check.finish()
}

/// The lines before the first complaint, to show when a test fails.
fn story(bytes: impl AsRef<[u8]>, report: &Report) -> String {
    let faults = report
        .faults
        .iter()
        .map(|fault| (fault.line, &fault.message));
    let unread = report
        .unread
        .iter()
        .map(|it| (it.place.as_ref().map_or(1, |place| place.line), &it.message));
    let (line, message) = faults
        .chain(unread)
        .min()
        .map_or((u64::MAX, ""), |(line, message)| (line, message.as_str()));
    let text = String::from_utf8_lossy(bytes.as_ref());

    let lines: Vec<_> = (1..)
        .zip(text.lines())
        .take_while(|&(number, _)| number <= line.saturating_add(3))
        .collect();
    let shown = lines[lines.len().saturating_sub(40)..]
        .iter()
        .map(|(number, line)| format!("{number} | {line}\n"));
    format!(
        "{} games; line {line}: {message}\n{}",
        report.games,
        shown.collect::<String>()
    )
}
