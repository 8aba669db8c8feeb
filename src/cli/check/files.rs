//! Opens the files that a program's output was saved in.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::{STANDARD_INPUT, saved};
use crate::check::{Check, Expected, Report, is_system_file};
use crate::cli::note;
use crate::games::Kind;

pub fn check(path: &Path, expected: Option<Expected>) -> Report {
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
        Ok(mut file) => match saved::end_of_run(&mut file) {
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
