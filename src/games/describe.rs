//! How a game is put into words and data.

use std::io::{self, Write};

use serde_json::Value;

use super::{
    Endless, Factor, Game, History, Outcome, Passage, Player, Preset, Sentence, Tally, sentence,
};
use crate::text::{capitalised, thousands};

pub trait Describe: Game {
    const FACTS: Facts;

    /// The name for the rules when every setting has its default.
    const USUAL_RULES: &str = "the usual rules";

    /// Named sets of rules for the form, besides the usual ones.
    fn presets() -> Vec<Preset<Self::Rules>> {
        Vec::new()
    }

    /// A note for the user if a hand that they gave had to be changed, such as by sorting it.
    fn remark_on_hand(_list: &str) -> Option<String> {
        None
    }

    /// Describes the part of a turn that could have changed the odds.
    fn recap(event: &Self::Event) -> Recap;

    /// A sentence about any luck before the first turn that affects the odds, such as who won the
    /// roll-off.
    fn remark_on_opening(_history: &History<Self>) -> Option<String> {
        None
    }

    /// Explains in one sentence why a game never ends.
    fn why_endless(_reason: Endless) -> String {
        "This game never ends.".into()
    }

    /// What a game's line in the statistics says after its result and length.
    fn write_remarks(_tally: &Tally, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    fn write_opening(history: &History<Self>, out: &mut Passage);

    fn write_turn(history: &History<Self>, turn: usize, event: &Self::Event, out: &mut Passage);

    fn write_ending(history: &History<Self>, out: &mut Passage);

    /// What a symbol in one of the transcript's pictures stands for.
    fn ink(_symbol: char) -> Option<Ink> {
        None
    }

    /// The fields that describe turn 0, as an object.
    fn opening_json(history: &History<Self>) -> Value;

    /// The fields that describe a turn and the table after it, as an object.
    fn event_json(&self, event: &Self::Event, after: &Self::State) -> Value;
}

/// What happened in a turn, for the story of a game.
#[derive(Debug, Default)]
pub struct Recap {
    /// The player whom the clause is about, if it is about one.
    pub player: Option<Player>,
    /// What happened, such as "Player 1 won an Ace in a double war".
    pub clause: Sentence,
}

impl Recap {
    /// Makes a recap about a player. `deed` follows their name, as "rolled 6" does.
    pub fn of(player: Player, deed: &str) -> Self {
        Self {
            player: Some(player),
            clause: sentence!("{} {}", player, deed),
        }
    }

    pub fn of_both(clause: String) -> Self {
        Self {
            player: None,
            clause: clause.into(),
        }
    }
}

/// The names and words that belong to a game.
#[derive(Debug)]
pub struct Facts {
    /// The game's name on the command line and in JSON.
    pub name: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    /// The rules, as paragraphs for the help.
    pub rules: &'static str,
    /// What a turn is called.
    pub turn: &'static str,
    /// The words for a draw, which are used where "Player 1 wins" would be.
    pub draw: &'static str,
    /// Whether the odds assume that both hands are shuffled. If so, that must be said wherever they
    /// are shown.
    pub has_shuffled_odds: bool,
    /// An example of a hand, if the game can be given hands.
    pub hand: Option<&'static str>,
    pub script: ScriptFacts,
    pub measures: &'static [Measure],
    pub factors: &'static [Factor],
}

impl Facts {
    pub fn factor_keys(&self) -> Vec<&'static str> {
        self.factors.iter().map(|factor| factor.key).collect()
    }
    /// An outcome as a title: "Player 1 wins", "Both lose".
    pub fn heading(&self, outcome: Outcome) -> Sentence {
        match outcome {
            Outcome::Win(winner) => sentence!("{} wins", winner),
            Outcome::Draw => capitalised(self.draw).into(),
            Outcome::Endless => "Endless".into(),
        }
    }
}

/// The option that gives a game its script: a list of cards, coins or dice to use in place of
/// random ones.
#[derive(Debug)]
pub struct ScriptFacts {
    pub key: &'static str,
    /// The placeholder for its value in the help.
    pub placeholder: &'static str,
    pub help: &'static str,
}

/// Something that is counted in every game.
#[derive(Debug)]
pub struct Measure {
    /// The measure's name in JSON and CSV.
    pub key: &'static str,
    /// The player for whom it is counted. `None` if it is counted for the game as a whole.
    pub owner: Option<Player>,
    /// What is counted, in the plural.
    pub label: &'static str,
}

impl Measure {
    /// The label after any owner, as in "Player 1 penalties".
    pub fn title(&self) -> Sentence {
        self.after_the_owner(self.label)
    }

    fn after_the_owner(&self, label: &str) -> Sentence {
        match self.owner {
            Some(owner) => sentence!("{} {}", owner, label),
            None => label.into(),
        }
    }

    /// Puts a number before the label, as in "1 single war" or "2 Player 1 penalties".
    pub fn counted(&self, number: u64) -> Sentence {
        let label = match self.label.strip_suffix("ies") {
            _ if number != 1 => self.label.into(),
            Some(stem) => format!("{stem}y"),
            None => self.label.trim_end_matches('s').to_owned(),
        };
        sentence!("{} {}", thousands(number), self.after_the_owner(&label))
    }
}

/// The things that a transcript may colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Token(Player),
    Penalty,
    Finish,
}
