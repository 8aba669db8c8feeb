//! `railbird check`: reads or runs other programs, and prints what is wrong with them.

mod data;
mod files;
mod gradebook;
mod record;
mod running;
mod saved;
mod text;

use std::io::{self, Write};
use std::path::PathBuf;

use text::ReportScope;

use super::args::{CheckArgs, TableFormat};
use super::{Failure, to_stdout};
use crate::check::{Expected, Report, Verdict};

const STANDARD_INPUT: &str = "-";

struct Program {
    path: String,
    report: Report,
}

pub fn run(args: CheckArgs) -> Result<(), Failure> {
    if args.reasons && args.format != TableFormat::Csv {
        return Err(Failure::BadInput(
            "--reasons adds a column to --format csv".into(),
        ));
    }
    let expected = expected(&args)?;
    let mut paths = args.paths.clone();
    if paths.iter().any(|path| !saved::is_a_report(path)) {
        // A shell's `*` lists a saved report along with the runs.
        paths.retain(|path| !saved::is_a_report(path));
    }
    if paths.is_empty() {
        paths.push(
            if args.running.run.is_some() {
                "."
            } else {
                STANDARD_INPUT
            }
            .into(),
        );
    }
    let (programs, signal) = match &args.running.run {
        Some(command) => running::check_all(command, &args.running, &paths, expected)?,
        None => {
            let read = |path: &PathBuf| Program {
                path: path.to_string_lossy().into(),
                report: files::check(path, expected.clone()),
            };
            (paths.iter().map(read).collect(), None)
        }
    };
    let written = to_stdout(|out| match args.format {
        TableFormat::Text if args.summary => text::write_table(&programs, out),
        TableFormat::Text if paths.len() > 1 => write_a_class(&programs, out),
        TableFormat::Text => programs
            .iter()
            .try_for_each(|program| text::write_report(program, ReportScope::Alone, out)),
        TableFormat::Csv => gradebook::write(&programs, args.reasons, out),
        TableFormat::Json => data::write(&programs, out),
    });
    if let Some(signal) = signal {
        return Err(Failure::Signal(signal as u8));
    }
    // The verdict stands even if `head` has closed the pipe.
    let worst = programs
        .iter()
        .map(|program| program.report.verdict())
        .max();
    match (written, worst) {
        (Err(Failure::Write(error)), _) if error.kind() != io::ErrorKind::BrokenPipe => {
            // A failed write usually exits with status 1, but here that would mean that the program
            // is broken.
            Failure::Write(error).report();
            Err(Failure::AlreadyReported(2))
        }
        (_, Some(Verdict::Broken)) => Err(Failure::AlreadyReported(1)),
        (_, Some(Verdict::Unreadable)) => Err(Failure::AlreadyReported(2)),
        _ => Ok(()),
    }
}

fn write_a_class(programs: &[Program], out: &mut dyn Write) -> io::Result<()> {
    for program in programs {
        text::write_report(program, ReportScope::AmongOthers, out)?;
        writeln!(out)?;
    }
    text::write_table(programs, out)?;
    text::write_unchecked(programs, out)
}

fn expected(args: &CheckArgs) -> Result<Option<Expected>, Failure> {
    args.game.refuse_luck_to_check()?;
    let Some(setup) = args.game.setup_if_named("--game ")? else {
        return Ok(None);
    };
    let settings = setup.kind().settings().into_iter();
    let given = settings
        .filter(|setting| args.game.is_given(setting))
        .collect();
    Ok(Some(Expected { setup, given }))
}
