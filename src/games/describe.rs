//! How a game is put into words and data.

use std::fmt;
use std::io::{self, Write};

use serde_json::Value;

use super::{Game, History, Outcome, Player, Tally};
use crate::text::capitalised;

pub trait Describe: Game {
    const FACTS: Facts;

    /// The options that differ from the defaults, given hands included.
    fn flags(&self) -> Vec<Flag>;

    /// The rules in a few words.
    fn rules_in_brief(&self) -> String;

    /// What a turn did, as a clause: "Player 1 won a double war".
    fn recap(event: &Self::Event) -> String;

    /// What a game's line in the statistics says after its result and length.
    fn write_remarks(_tally: &Tally, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    fn write_transcript(history: &History<Self>, out: &mut dyn Write, paint: Paint) -> io::Result<()>;

    fn options_json(&self) -> Value;

    /// The fields that describe turn 0, as an object.
    fn opening_json(history: &History<Self>) -> Value;

    /// The fields that describe a turn and the table after it, as an object.
    fn event_json(event: &Self::Event, after: &Self::State) -> Value;
}

/// The names and words that belong to a game.
#[derive(Debug)]
pub struct Facts {
    /// On the command line and in JSON.
    pub name: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    /// The rules, as paragraphs for the help.
    pub rules: &'static str,
    /// What a turn is called.
    pub turn: &'static str,
    /// What a draw is called, where it stands in for "Player 1 wins".
    pub draw: &'static str,
    /// The option that takes a script.
    pub script: &'static str,
    pub measures: &'static [Measure],
}

impl Facts {
    /// An outcome as a title: "Player 1 wins", "Both lose".
    pub fn heading(&self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win(winner) => format!("{winner} wins"),
            Outcome::Draw => capitalised(self.draw),
            Outcome::Endless => "Endless".into(),
        }
    }
}

/// Something that is counted in every game.
#[derive(Debug)]
pub struct Measure {
    /// In JSON and CSV.
    pub key: &'static str,
    pub label: &'static str,
}

/// A command-line option with its value. It displays quoted for a shell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flag {
    name: &'static str,
    value: String,
}

impl Flag {
    pub fn new(name: &'static str, value: impl ToString) -> Self {
        Self { name, value: value.to_string() }
    }

    pub fn hands(hands: [String; 2]) -> [Self; 2] {
        let [first, second] = hands;
        [Self::new("hand1", first), Self::new("hand2", second)]
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Values are written from parsed cards and numbers, so only a space ever needs quoting.
        let quote = if self.value.contains(' ') { "'" } else { "" };
        write!(f, "--{} {quote}{}{quote}", self.name, self.value)
    }
}

/// The things that a transcript may colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Token(Player),
    Penalty,
    Finish,
}

/// Dresses one character of a transcript, or leaves it plain.
pub type Paint = fn(Ink, char) -> String;
