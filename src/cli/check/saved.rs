//! Writes and reads the outputs that `--save` keeps. If a run crashed or was stopped, its file ends
//! with a note that says so.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::Program;
use super::record::{self, Record};
use super::text::{ReportScope, write_report};
use crate::check::Saver;
use crate::process::{Death, End, Excess};
use crate::text::printable;

/// The name of a saved report begins with this, so that it is not taken for a program's output.
const REPORT: &str = "railbird-report";

const NOTE_START: &str = "\n[railbird: this run ";
const NOTE_END: &str = "]\n";

/// No closing note is longer than this many bytes.
const LONGEST_NOTE: u64 = 200;

const ASKING: &str = "was stopped while it asked a question";
const FLOODED: &str = "was stopped for printing too much";
const DIED: &str = "died of ";
const SILENT: &str = "was stopped after seconds of silence: ";
const OVERDUE: &str = "was stopped after seconds in all: ";

/// The folder for one program's outputs.
pub struct SaveFolder {
    pub folder: PathBuf,
    next_number: u64,
    /// The runs that have been saved.
    runs: Vec<PathBuf>,
    /// The first failure to save. The check goes on, but saves no later run, because a choice of
    /// runs could look like unfair luck.
    pub failure: Option<io::Error>,
}

impl SaveFolder {
    /// Chooses the folder. If there are several programs, it has the program's name, with a number
    /// added if two share that name.
    pub fn new(root: &Path, all: &[PathBuf], index: usize) -> Self {
        let name_of = |path: &Path| match path.components().next_back() {
            Some(Component::Normal(name)) => name.to_owned(),
            _ => "program".into(),
        };
        let mut name = name_of(&all[index]);
        let namesakes = all[..index]
            .iter()
            .filter(|other| name_of(other) == name)
            .count();
        if namesakes > 0 {
            name.push(format!(" ({})", namesakes + 1));
        }
        let folder = if all.len() > 1 {
            root.join(name)
        } else {
            root.into()
        };
        Self {
            folder,
            next_number: 1,
            runs: Vec::new(),
            failure: None,
        }
    }

    /// Writes the program's own report beside its runs, so that it can be handed back.
    pub fn save_report(&mut self, program: &Program) {
        if let Err(error) = self.write_report(program) {
            self.failure.get_or_insert(error);
        }
    }

    fn write_report(&self, program: &Program) -> io::Result<()> {
        let mut report = Vec::new();
        write_report(program, ReportScope::Alone, &mut report)?;
        let written = self.write_unnamed(&[&report])?;
        let path = self.folder.join(format!("{REPORT}.txt"));
        if is_taken(&path) {
            let mut older = (1..).map(|number| self.folder.join(format!("{REPORT}-{number}.txt")));
            let free = older.find(|path| !is_taken(path));
            fs::rename(&path, free.expect("some number is free"))?;
        }
        written.persist_noclobber(path)?;

        let record = self.folder.join(record::NAME);
        if self.failure.is_none() {
            let text = Record::of(&program.report, &self.runs).to_json();
            self.write_unnamed(&[text.as_bytes()])?.persist(record)?;
        } else if is_taken(&record) {
            fs::remove_file(record)?;
        }
        Ok(())
    }

    /// Writes a hidden file that vanishes unless it is given a name. So a full disk leaves no part
    /// of a file behind.
    fn write_unnamed(&self, pieces: &[&[u8]]) -> io::Result<NamedTempFile> {
        fs::create_dir_all(&self.folder)?;
        #[cfg_attr(not(unix), expect(unused_mut))]
        let mut builder = tempfile::Builder::new();
        // These are the permissions of any new file, before the user's mask.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut file = builder.tempfile_in(&self.folder)?;
        for piece in pieces {
            file.as_file_mut().write_all(piece)?;
        }
        Ok(file)
    }
}

fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn is_a_report(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.to_string_lossy().starts_with(REPORT))
}

impl Saver for SaveFolder {
    fn next_path(&mut self) -> PathBuf {
        loop {
            let path = self.folder.join(format!("run-{}.txt", self.next_number));
            if !is_taken(&path) {
                return path;
            }
            self.next_number += 1;
        }
    }

    fn save(&mut self, path: &Path, output: &[u8], end: &End) {
        self.next_number += 1;
        if self.failure.is_some() {
            return;
        }
        let note = note_on(end).map(|note| format!("{NOTE_START}{note}{NOTE_END}"));
        let written = self.write_unnamed(&[output, note.unwrap_or_default().as_bytes()]);
        match written.and_then(|file| Ok(file.persist_noclobber(path)?)) {
            Ok(_) => self.runs.push(path.into()),
            Err(error) => self.failure = Some(error),
        }
    }
}

fn note_on(end: &End) -> Option<String> {
    Some(match end {
        End::Exited { .. } | End::Interrupted => return None,
        End::Asking => ASKING.into(),
        End::Died(Death(cause)) => format!("{DIED}{cause}"),
        End::Stopped(Excess::Output) => FLOODED.into(),
        End::Stopped(Excess::Silence(time)) => format!("{SILENT}{}", time.as_secs()),
        End::Stopped(Excess::Time(time)) => format!("{OVERDUE}{}", time.as_secs()),
    })
}

fn read_note(note: &str) -> Option<End> {
    let seconds_after = |words| Some(Duration::from_secs(note.strip_prefix(words)?.parse().ok()?));
    if let Some(cause) = note.strip_prefix(DIED) {
        return Some(End::Died(Death(printable(cause))));
    }
    match note {
        ASKING => Some(End::Asking),
        FLOODED => Some(End::Stopped(Excess::Output)),
        _ => seconds_after(SILENT)
            .map(Excess::Silence)
            .or(seconds_after(OVERDUE).map(Excess::Time))
            .map(End::Stopped),
    }
}

/// Reads the closing note of `file`, if it has one. Returns how the run ended and the length of the
/// output before the note. The file is left at its start.
pub fn end_of_run(file: &mut File) -> Option<(End, u64)> {
    let length = file.metadata().ok().filter(|data| data.is_file())?.len();
    let mut tail = Vec::new();
    file.seek(SeekFrom::Start(length.saturating_sub(LONGEST_NOTE)))
        .ok()?;
    let was_read = file.read_to_end(&mut tail).is_ok();
    file.rewind().ok().filter(|()| was_read)?;

    let start = memchr::memmem::rfind(&tail, NOTE_START.as_bytes())?;
    let note = str::from_utf8(&tail[start + NOTE_START.len()..])
        .ok()?
        .strip_suffix(NOTE_END)?;
    Some((read_note(note)?, length - (tail.len() - start) as u64))
}
