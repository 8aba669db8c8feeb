//! The phases of a game's ending on screen: a short flourish, the result on the table, and the
//! story.

use std::time::{Duration, Instant};

use super::{FRAME, LiveGame, Motion, Progress, Session};

const FLOURISH: Duration = Duration::from_millis(1600);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EndingPhase {
    #[default]
    NotYet,
    Flourish {
        begins: Instant,
    },
    /// The table says who won, and why.
    Result,
    /// The graph of the odds and the turning point take the place of the table.
    Story,
}

impl EndingPhase {
    /// The progress of the flourish. `None` until the result is announced.
    pub fn progress(self, now: Instant) -> Option<Progress> {
        match self {
            Self::NotYet => None,
            Self::Flourish { begins } => Some(Progress::of(now - begins, FLOURISH)),
            Self::Result | Self::Story => Some(Progress::DONE),
        }
    }

    /// Moves to the phase that fits the game's state. Only a game that was played to its end gets a
    /// flourish, and not one that was skipped there.
    pub(super) fn follow(&mut self, live: &LiveGame, session: &Session) {
        *self = match *self {
            _ if !live.has_ended() => Self::NotYet,
            Self::NotYet if live.has_stepped() && session.motion == Motion::On => Self::Flourish {
                begins: session.now,
            },
            Self::NotYet => Self::Result,
            Self::Flourish { begins } if session.now >= begins + FLOURISH => Self::Result,
            unchanged => unchanged,
        };
    }

    pub(super) fn finish_flourish(&mut self) {
        if let Self::Flourish { .. } = self {
            *self = Self::Result;
        }
    }

    pub(super) fn toggle_story(&mut self) {
        *self = if *self == Self::Story {
            Self::Result
        } else {
            Self::Story
        };
    }

    pub(super) fn next_frame(self, now: Instant) -> Option<Instant> {
        let Self::Flourish { begins } = self else {
            return None;
        };
        Some((now + FRAME).min(begins + FLOURISH))
    }
}
