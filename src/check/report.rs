//! What a check finds out about one program.

use super::luck::LuckReport;
use super::source::Quote;
use crate::games::Kind;

#[derive(Debug, Default)]
pub struct Report {
    pub kind: Option<Kind>,
    pub games: u64,
    /// The first fault of each broken game.
    pub faults: Vec<Fault>,
    pub fault_kinds: Vec<FaultKind>,
    pub unread: Vec<Unread>,
    pub luck: LuckReport,
    /// Each continues "Not checked:".
    pub unchecked: Vec<&'static str>,
}

/// In order of how much is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Ok,
    Broken,
    Unreadable,
}

#[derive(Debug)]
pub struct Fault {
    pub file: String,
    pub line: u64,
    pub message: String,
    /// The command that shows the turn played by the rules.
    pub watch: Option<String>,
    /// Its place in [`Report::fault_kinds`].
    pub kind: usize,
}

/// The faults against one rule.
#[derive(Debug)]
pub struct FaultKind {
    pub rule: String,
    pub count: u64,
    /// The place of the first in [`Report::faults`], and the lines that show it.
    pub first: usize,
    pub evidence: Vec<Quote>,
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
        match (
            self.unread.is_empty(),
            self.faults.is_empty() && self.luck.findings.is_empty(),
        ) {
            (false, _) => Verdict::Unreadable,
            (true, false) => Verdict::Broken,
            (true, true) => Verdict::Ok,
        }
    }
}

impl Verdict {
    pub fn key(self) -> &'static str {
        ["ok", "broken", "unreadable"][self as usize]
    }
}
