//! What a check finds out about one program.

use super::luck::LuckReport;
use super::rule::Rule;
use super::text::Quote;
use crate::games::Kind;

#[derive(Debug, Default)]
pub struct Report {
    pub kind: Option<Kind>,
    /// How many files or runs had anything in them.
    pub files: u64,
    pub games: u64,
    /// Identical games count once.
    pub distinct_games: u64,
    pub broken_games: u64,
    /// The first fault of each broken game, and of each run that had to be stopped.
    pub faults: Vec<Fault>,
    pub broken_rules: Vec<BrokenRule>,
    pub unread: Vec<Unread>,
    pub luck: LuckReport,
    /// Each continues "Not checked:".
    pub unchecked: Vec<&'static str>,
    /// What is worth knowing, and no fault.
    pub notes: Vec<String>,
}

/// In order of how much is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Ok,
    Broken,
    Unreadable,
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub rule: Rule,
    pub file: String,
    /// Which game of the file, from 1.
    pub game: u64,
    pub line: u64,
    pub message: String,
    /// The command that shows the turn played by the rules.
    pub watch: Option<String>,
}

#[derive(Debug)]
pub struct BrokenRule {
    pub first: Fault,
    /// The round or turn that shows the first.
    pub evidence: Vec<Quote>,
    pub games: u64,
}

#[derive(Debug)]
pub struct Unread {
    pub file: String,
    /// `None` if the file has no line to point at.
    pub place: Option<Quote>,
    pub message: String,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        if !self.unread.is_empty() {
            Verdict::Unreadable
        } else if self.faults.is_empty() && self.luck.findings.is_empty() {
            Verdict::Ok
        } else {
            Verdict::Broken
        }
    }

    /// With spaces between.
    pub fn rule_codes(&self) -> String {
        let codes: Vec<_> = self
            .broken_rules
            .iter()
            .map(|broken| broken.first.rule.code())
            .collect();
        codes.join(" ")
    }

    pub fn plays_only_one_game(&self) -> bool {
        self.games > 1 && self.distinct_games == 1
    }
}

impl Verdict {
    pub fn key(self) -> &'static str {
        self.into()
    }
}
