//! The factors by which games can be grouped, to see how each goes with winning.

use serde_json::Value;

use super::{Player, Sentence, sentence};

/// The most factors that any game has.
pub const FACTORS: usize = 4;

/// A game's value of each factor, in the order of [`super::Facts::factors`]. A game that was
/// over before a factor is measured has no value for it.
pub type FactorValues = [Option<i16>; FACTORS];

/// The values of the factors that are known before the first turn. No game has more than two.
pub type DealValues = [i16; 2];

/// A streak of this many losses stands for all longer ones too.
pub const LONGEST_STREAK: i16 = 5;

#[derive(Debug)]
pub struct Factor {
    /// The name that `--by` takes, and the heading of its CSV column.
    pub key: &'static str,
    pub help: fn() -> Sentence,
    pub source: FactorSource,
    /// The names of its values, starting from 0. Empty if the values are shown as numbers.
    pub names: &'static [&'static str],
    /// Opens a sentence about the games with a value, as in "With 3 aces".
    pub condition: fn(i16) -> String,
}

/// Where a factor's value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FactorSource {
    /// It is at this index of the game's [`DealValues`].
    Deal(usize),
    /// It is Player 1's lead after this turn, if the game is still going on.
    LeadAfter(usize),
    /// It is the number of games in a row that Player 1 lost just before this one in the run.
    Streak,
}

impl Factor {
    /// Every game has this factor.
    pub const STREAK: Self = Self {
        key: "streak",
        help: || {
            sentence!(
                "{}'s losses in a row just before; 5 is five or more",
                Player::One
            )
        },
        source: FactorSource::Streak,
        names: &[],
        condition: |losses| match losses {
            0 => "With no loss just before".into(),
            1 => "After 1 loss".into(),
            LONGEST_STREAK => format!("After {losses} or more losses in a row"),
            _ => format!("After {losses} losses in a row"),
        },
    };

    pub fn write(&self, value: i16) -> String {
        match self.name(value) {
            Some(name) => name.into(),
            None => value.to_string(),
        }
    }

    pub fn json(&self, value: i16) -> Value {
        match self.name(value) {
            Some(name) => name.into(),
            None => value.into(),
        }
    }

    fn name(&self, value: i16) -> Option<&'static str> {
        let index = usize::try_from(value).ok()?;
        self.names.get(index).copied()
    }
}

/// Rounds to the nearest multiple of `step`, with halves going away from zero.
pub(super) fn to_nearest(step: i16, value: i16) -> i16 {
    value.signum() * ((2 * value.abs() + step) / (2 * step) * step)
}

/// Opens a sentence about a lead: "From about 10 cards behind". `describe` puts the gap into words.
pub(super) fn from_a_lead_of(lead: i16, level: &str, describe: fn(u64) -> String) -> String {
    let gap = describe(lead.unsigned_abs().into());
    match lead {
        0 => format!("From {level}"),
        ..0 => format!("From {gap} behind"),
        _ => format!("From {gap} ahead"),
    }
}
