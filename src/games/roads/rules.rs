//! The rules of the race that can be changed.

use crate::games::settings::{choices, rules};
use crate::games::{Player, Setting};

pub(super) const USUAL_SETBACK: u8 = 2;

rules! {
    pub struct RaceRules {
        head_start: u8 = 0 => HEAD_START,
        setback: u8 = USUAL_SETBACK => SETBACK,
        first: First = First::RollOff => FIRST,
    }
}

const HEAD_START: Setting = Setting::number(
    "head-start",
    "Head start",
    "Steps that Player 1 begins along the road",
    0..=60,
    |steps| match steps {
        0 => String::new(),
        _ => format!("head start {steps}"),
    },
)
.compared_at(&[0, 2, 4, 6, 8, 10, 12, 13, 14, 16, 20]);

const SETBACK: Setting = Setting::number(
    "setback",
    "Setback",
    "Steps that a penalty sends a player back",
    0..=10,
    |steps| match steps {
        0 => "no penalties".into(),
        _ if steps == u16::from(USUAL_SETBACK) => String::new(),
        _ => format!("setback {steps}"),
    },
);

const FIRST: Setting =
    Setting::choice::<First>("first", "First to roll", "Who makes the first move");

choices! {
    pub enum First {
        RollOff = ("roll-off", "", "Both roll a die, and the higher starts"),
        Player1 = ("player1", "Player 1 first", "Player 1 always starts"),
        Player2 = ("player2", "Player 2 first", "Player 2 always starts"),
    }
}

impl First {
    /// The player who starts. `None` if a roll-off decides it.
    pub fn player(self) -> Option<Player> {
        match self {
            Self::RollOff => None,
            Self::Player1 => Some(Player::One),
            Self::Player2 => Some(Player::Two),
        }
    }
}
