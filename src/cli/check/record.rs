//! What a marking found out that its saved runs cannot show. It is kept in a hidden file beside
//! them, so that checking the folder gives the same verdict as the marking did.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::check::{LuckReport, Report, Unread};
use crate::games::Kind;
use crate::text::printable;

pub const NAME: &str = ".railbird-marking.json";

pub struct Record {
    /// The names of this marking's runs, in order. The folder may hold an earlier marking's too.
    pub runs: Vec<String>,
    pub games: u64,
    kind: Option<Kind>,
    /// The luck was judged with runs that are not saved, such as repeats and a second batch.
    luck: LuckReport,
    /// Why the marking could not be finished, if it could not.
    obstacles: Vec<String>,
    notes: Vec<String>,
}

impl Record {
    pub fn of(report: &Report, runs: &[PathBuf]) -> Self {
        let is_in_a_run = |unread: &&Unread| runs.iter().any(|run| run == Path::new(&unread.file));
        let obstacles = report.unread.iter().filter(|unread| !is_in_a_run(unread));
        let names = runs.iter().filter_map(|run| run.file_name());
        Self {
            runs: names.map(|name| name.to_string_lossy().into()).collect(),
            games: report.games,
            kind: report.kind,
            luck: report.luck.clone(),
            obstacles: obstacles.map(|unread| unread.message.clone()).collect(),
            notes: report.notes.clone(),
        }
    }

    pub fn to_json(&self) -> String {
        let record = json!({
            "runs": self.runs,
            "games": self.games,
            "game": self.kind.map(|kind| kind.facts().name),
            "luck": self.luck.findings,
            "luck_tested": self.luck.is_tested,
            "luck_scope": self.luck.scope,
            "obstacles": self.obstacles,
            "notes": self.notes,
        });
        format!("{record:#}\n")
    }

    /// Reads the record in `folder`. `None` if it has none that can be understood.
    pub fn read(folder: &Path) -> Option<Self> {
        let path = Some(folder.join(NAME)).filter(|path| path.is_file())?;
        let record: Value = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
        // Anyone may have edited the file, so its text is made safe to print.
        let text =
            |value: &Value| Some(Vec::from_iter(value.as_str()?.lines().map(printable)).join("\n"));
        let list = |key: &str| -> Option<Vec<String>> {
            record[key].as_array()?.iter().map(text).collect()
        };
        Some(Self {
            runs: list("runs")?,
            games: record["games"].as_u64()?,
            kind: record["game"].as_str().and_then(Kind::named),
            luck: LuckReport {
                findings: list("luck")?,
                scope: text(&record["luck_scope"])?,
                is_tested: record["luck_tested"].as_bool()?,
            },
            obstacles: list("obstacles")?,
            notes: list("notes")?,
        })
    }

    /// Completes the `report` on the runs in `folder`.
    pub fn add_to(self, report: &mut Report, folder: &Path) {
        report.kind = report.kind.or(self.kind);
        report.luck = self.luck;
        report.notes = self.notes;
        report
            .unread
            .extend(self.obstacles.into_iter().map(|message| Unread {
                file: folder.to_string_lossy().into(),
                place: None,
                message,
            }));
    }
}
