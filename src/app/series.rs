//! Autoplay that goes on from one game to the next.

use std::time::{Duration, Instant};

use super::LiveGame;

/// How long the ending of each game stays on the table.
const ENDING: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Off,
    Playing,
    BetweenGames { next_at: Instant },
}

impl Series {
    /// Moves to the state that fits the game's. Whatever pauses the game ends the series.
    pub(super) fn follow(&mut self, live: &LiveGame, now: Instant) {
        *self = match *self {
            Self::Off => Self::Off,
            _ if live.is_playing() => Self::Playing,
            _ if !live.has_ended() => Self::Off,
            Self::Playing => Self::BetweenGames {
                next_at: now + ENDING,
            },
            waiting @ Self::BetweenGames { .. } => waiting,
        };
    }

    /// Gives an ending its whole time again, after it has been covered.
    pub(super) fn restart_timer(&mut self) {
        if *self != Self::Off {
            *self = Self::Playing;
        }
    }

    pub(super) fn next_game_at(self) -> Option<Instant> {
        match self {
            Self::BetweenGames { next_at } => Some(next_at),
            Self::Off | Self::Playing => None,
        }
    }
}
