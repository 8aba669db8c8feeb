//! Opens the files that a program's output was saved in.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::record::Record;
use super::{STANDARD_INPUT, saved};
use crate::blocking::Blocking;
use crate::check::{Check, Expected, Report, is_system_file};
use crate::cli::note;
use crate::games::Kind;
use crate::process::End;

pub fn check(path: &Path, expected: Option<Expected>) -> Report {
    if let Some(record) = Record::read(path).filter(|record| has_all_its_runs(path, record)) {
        return check_a_marking(path, record, expected);
    }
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
        check.read(STANDARD_INPUT, Blocking(io::stdin().lock()));
    } else if path.is_dir() {
        read_folder(path, &mut check);
    } else {
        read_file(path, None, &mut check);
    }
    check.finish()
}

/// Whether `folder` still has the runs of `record`. If somebody has taken any out, it is only a
/// folder of files.
fn has_all_its_runs(folder: &Path, record: &Record) -> bool {
    let is_there = |name: &String| {
        Path::new(name).file_name() == Some(name.as_ref()) && folder.join(name).is_file()
    };
    record.runs.iter().all(is_there)
}

/// Checks the runs of the last marking that was saved in `folder`.
fn check_a_marking(folder: &Path, record: Record, expected: Option<Expected>) -> Report {
    let mut check = Check::of_runs(expected, record.games.max(1));
    for name in &record.runs {
        let usual_end = End::Exited { is_success: true };
        read_file(&folder.join(name), Some(usual_end), &mut check);
    }
    let mut report = check.finish();
    record.add_to(&mut report, folder);
    report
}

/// Reads a file. `usual_end` is how its run ended unless a closing note says otherwise, if that is
/// known.
fn read_file(path: &Path, usual_end: Option<End>, check: &mut Check) {
    match File::open(path) {
        Ok(mut file) => match saved::end_of_run(&mut file).or(usual_end.map(|end| (end, u64::MAX)))
        {
            Some((end, length)) => check.read_run(&path.to_string_lossy(), file.take(length), &end),
            None => check.read(&path.to_string_lossy(), file),
        },
        Err(error) => {
            let name = path.to_string_lossy();
            // The other commands take the game's name here, so a user may well have typed one.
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
    let is_shown = |entry: &DirEntry| {
        let is_skipped = is_system_file(&entry.file_name().to_string_lossy())
            || saved::is_a_report(entry.path());
        entry.depth() == 0 || !is_skipped
    };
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
            Ok(entry) if entry.path().is_file() => read_file(entry.path(), None, check),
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
