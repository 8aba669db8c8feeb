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
    /// The number of games, with identical ones counted once.
    pub distinct_games: u64,
    pub broken_games: u64,
    /// The first fault of each broken game, and of each run that had to be stopped.
    pub faults: Vec<Fault>,
    pub broken_rules: Vec<BrokenRule>,
    pub unread: Vec<Unread>,
    pub luck: LuckReport,
    /// What could not be checked, in words that can follow "Not checked:".
    pub unchecked: Vec<&'static str>,
    /// The cases of the rules that never came up, in words.
    pub missed_cases: Vec<String>,
    /// Things that are worth knowing, but are not faults.
    pub notes: Vec<String>,
}

/// The verdicts, ordered from the best to the worst.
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
    /// The game's number within its file, starting from 1.
    pub game: u64,
    pub line: u64,
    pub message: String,
    /// The command that shows the turn played by the rules.
    pub watch: Option<String>,
}

#[derive(Debug)]
pub struct BrokenRule {
    pub rule: Rule,
    /// The first fault of each different way in which the rule is broken. This is never empty.
    pub examples: Vec<Example>,
    pub games: u64,
}

#[derive(Debug)]
pub struct Example {
    pub fault: Fault,
    /// The round or turn that shows it.
    pub evidence: Vec<Quote>,
}

#[derive(Debug)]
pub struct Unread {
    pub file: String,
    /// The line in question. `None` if the file has no line to point at.
    pub place: Option<Quote>,
    pub message: String,
}

impl Report {
    /// The verdict on the program. One proven fault makes it broken, even if other games could not
    /// be read.
    pub fn verdict(&self) -> Verdict {
        if !self.faults.is_empty() || !self.luck.findings.is_empty() {
            Verdict::Broken
        } else if self.unread.is_empty() {
            Verdict::Ok
        } else {
            Verdict::Unreadable
        }
    }

    /// What best explains the verdict: the first fault, or else why the output could not be read.
    /// For a program that passed, it is what was left untested, and any note.
    pub fn reason(&self) -> String {
        let faults = self
            .broken_rules
            .iter()
            .map(|broken| &broken.examples[0].fault.message);
        let causes = self.unread.iter().map(|unread| &unread.message);
        if let Some(reason) = faults.chain(&self.luck.findings).chain(causes).next() {
            return reason.clone();
        }
        let remarks = self
            .never_came_up()
            .into_iter()
            .chain(self.notes.first().cloned());
        Vec::from_iter(remarks).join(" ")
    }

    /// A sentence that lists the cases which never came up. An unreadable program gets none, since
    /// they may have come up in the games that were not read.
    pub fn never_came_up(&self) -> Option<String> {
        let is_worth_saying =
            !self.missed_cases.is_empty() && self.verdict() != Verdict::Unreadable;
        is_worth_saying.then(|| format!("Never came up: {}.", self.missed_cases.join("; ")))
    }

    /// The codes of the broken rules, with spaces between them.
    pub fn rule_codes(&self) -> String {
        let codes: Vec<_> = self
            .broken_rules
            .iter()
            .map(|broken| broken.rule.code())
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
