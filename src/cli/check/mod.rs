//! `railbird check`: opens other programs' output, and prints what is wrong with it.

mod data;
mod text;

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::args::{CheckArgs, Format};
use super::{Failure, note, to_stdout};
use crate::check::{Check, Expected, Report, Verdict};
use crate::games::Kind;

const STANDARD_INPUT: &str = "-";

struct Program {
    path: String,
    report: Report,
}

pub fn run(args: CheckArgs) -> Result<(), Failure> {
    let expected = expected(&args)?;
    let paths = if args.paths.is_empty() {
        vec![PathBuf::from(STANDARD_INPUT)]
    } else {
        args.paths
    };
    let mut programs = Vec::new();
    let mut written = Ok(());
    for path in &paths {
        let program = Program {
            path: path.to_string_lossy().into(),
            report: check(path, expected.clone()),
        };
        if args.format == Format::Text && written.is_ok() {
            written = to_stdout(|out| {
                if !programs.is_empty() {
                    writeln!(out)?;
                }
                text::write_report(&program, out)
            });
        }
        programs.push(program);
    }
    let written = written.and_then(|()| match args.format {
        Format::Text => to_stdout(|out| text::write_table(&programs, out)),
        Format::Json => to_stdout(|out| data::write(&programs, out)),
    });
    // The verdict stands even if `head` has closed the pipe.
    match (
        written,
        programs
            .iter()
            .map(|program| program.report.verdict())
            .max(),
    ) {
        (Err(Failure::Write(error)), _) if error.kind() != io::ErrorKind::BrokenPipe => {
            // The usual status of a failed write would accuse the program.
            Failure::Write(error).report();
            Err(Failure::AlreadyTold(2))
        }
        (_, Some(Verdict::Broken)) => Err(Failure::AlreadyTold(1)),
        (_, Some(Verdict::Unreadable)) => Err(Failure::AlreadyTold(2)),
        _ => Ok(()),
    }
}

fn expected(args: &CheckArgs) -> Result<Option<Expected>, Failure> {
    args.game.refuse_luck_to_check()?;
    let Some(setup) = args.game.setup_if_named("--game ")? else {
        return Ok(None);
    };
    let settings = setup.kind().settings().into_iter();
    let given = settings
        .filter(|setting| args.game.is_given(setting))
        .map(|setting| setting.key)
        .collect();
    Ok(Some(Expected { setup, given }))
}

fn check(path: &Path, expected: Option<Expected>) -> Report {
    let mut check = Check::new(expected);
    if path == Path::new(STANDARD_INPUT) {
        if io::stdin().is_terminal() {
            let key = if cfg!(windows) {
                "Ctrl-Z and Enter"
            } else {
                "Ctrl-D"
            };
            note(format_args!(
                "railbird: paste a program's output and press {key}, or run railbird check FILE"
            ));
        }
        check.read(STANDARD_INPUT, io::stdin().lock());
    } else if path.is_dir() {
        read_folder(path, &mut check);
    } else {
        read_file(path, &mut check);
    }
    check.finish()
}

fn read_file(path: &Path, check: &mut Check) {
    match File::open(path) {
        Ok(file) => check.read(&path.to_string_lossy(), file),
        Err(error) => {
            let name = path.to_string_lossy();
            // The other commands take the game in this place.
            let hint = Kind::named(&name)
                .map(|kind| format!(" To name the game, write --game {}.", kind.facts().name));
            check.skip(
                &name,
                format!("It cannot be opened: {error}.{}", hint.unwrap_or_default()),
            );
        }
    }
}

fn read_folder(folder: &Path, check: &mut Check) {
    let is_shown =
        |entry: &DirEntry| entry.depth() == 0 || !is_litter(&entry.file_name().to_string_lossy());
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by(|a, b| a.file_name().cmp(b.file_name()))
        .into_iter()
        .filter_entry(is_shown);
    let mut is_empty = true;
    for entry in entries {
        if entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir()) {
            continue;
        }
        is_empty = false;
        match entry {
            Ok(entry) if entry.path().is_file() => read_file(entry.path(), check),
            // Opening a pipe would wait for ever.
            Ok(entry) => check.skip(
                &entry.path().to_string_lossy(),
                "It is not a plain file.".into(),
            ),
            Err(error) => {
                let cause = error
                    .io_error()
                    .map(io::Error::to_string)
                    .unwrap_or_default();
                check.skip(
                    &error.path().unwrap_or(folder).to_string_lossy(),
                    format!("It cannot be opened: {cause}."),
                );
            }
        }
    }
    if is_empty {
        check.skip(&folder.to_string_lossy(), "The folder has no files.".into());
    }
}

/// What systems leave in a folder: hidden files, and the notes of macOS and Windows.
fn is_litter(name: &str) -> bool {
    let is_named_so = ["__MACOSX", "desktop.ini", "Thumbs.db"]
        .iter()
        .any(|litter| litter.eq_ignore_ascii_case(name));
    is_named_so || name.starts_with('.') || name.ends_with("Zone.Identifier")
}
