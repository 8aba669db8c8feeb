//! What every game's checker does, and what it can say of one game.

use super::luck::{Question, Sample};
use super::source::{Offset, Source};
use crate::games::AnySetup;

pub trait Referee {
    /// The facts that a program printed about one game.
    type Transcript;

    /// Reads one game, and leaves the cursor where the next begins. `None` if there are no more.
    fn read(&self, source: &mut Source) -> Option<Self::Transcript>;

    fn judge(&self, transcript: &Self::Transcript) -> Judgement;

    /// What to ask of the counts of all the samples together.
    fn questions(&self, counts: &[u64]) -> Vec<Question>;
}

pub struct Judgement {
    pub ruling: Ruling,
    /// What the layout gave no way to check. Each continues "Not checked:".
    pub unchecked: Vec<&'static str>,
    pub sample: Sample,
}

pub type Ruling<T = ()> = Result<T, Box<Objection>>;

/// The first thing in a game that is against the rules, or that could not be followed.
#[derive(Debug)]
pub struct Objection {
    pub at: Offset,
    pub message: String,
    /// `None` if the text could not be followed. Faults under the same rule are of one kind.
    pub rule: Option<String>,
    /// Earlier places that show why.
    pub evidence: Vec<Offset>,
    /// How many turns had gone well.
    pub turn: usize,
    pub replay: Option<Replay>,
}

/// A game in which railbird plays the turn that went wrong.
#[derive(Debug)]
pub struct Replay {
    pub setup: AnySetup,
    pub turn: usize,
}

/// The luck that matters to a replay is in its script.
pub const REPLAY_SEED: u64 = 1;

pub const TO_THE_END: &str =
    "A game goes on to its verdict. One that stops before it has usually crashed.";

impl Objection {
    pub fn fault(at: Offset, message: impl Into<String>, rule: impl Into<String>) -> Box<Self> {
        let rule = Some(rule.into());
        Box::new(Self {
            at,
            message: message.into(),
            rule,
            evidence: Vec::new(),
            turn: 0,
            replay: None,
        })
    }

    pub fn unread(at: Offset, looked_for: impl AsRef<str>) -> Box<Self> {
        let message = format!("Looked here for {}.", looked_for.as_ref());
        Box::new(Self {
            at,
            message,
            rule: None,
            evidence: Vec::new(),
            turn: 0,
            replay: None,
        })
    }

    pub fn citing(mut self: Box<Self>, evidence: impl IntoIterator<Item = Offset>) -> Box<Self> {
        self.evidence.extend(evidence);
        self
    }

    pub fn after_turn(mut self: Box<Self>, turn: usize, replay: Option<Replay>) -> Box<Self> {
        (self.turn, self.replay) = (turn, replay);
        self
    }
}

/// Where a text can be read in several ways, it is legal if any of them is. If none is, the objection is that of
/// the first of those that got furthest.
pub fn best_reading(rulings: impl IntoIterator<Item = Ruling>) -> Ruling {
    let mut furthest: Option<Box<Objection>> = None;
    for ruling in rulings {
        let Err(objection) = ruling else {
            return Ok(());
        };
        if furthest
            .as_ref()
            .is_none_or(|other| objection.turn > other.turn)
        {
            furthest = Some(objection);
        }
    }
    furthest.map_or(Ok(()), Err)
}
