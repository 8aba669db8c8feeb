//! The end of a game on screen: a short flourish, and then the story.

use std::time::{Duration, Instant};

use super::motion::FRAME;
use super::{LiveGame, Motion, Progress, Session};

const FLOURISH: Duration = Duration::from_millis(1600);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    NotYet,
    Flourish {
        began: Instant,
    },
    Story,
    /// Put away, to leave the last turn's table in full view.
    Hidden,
}

impl Ending {
    /// `None` while there is no ending to draw.
    pub fn progress(self, now: Instant) -> Option<Progress> {
        match self {
            Self::NotYet | Self::Hidden => None,
            Self::Flourish { began } => Some(Progress::of(now - began, FLOURISH)),
            Self::Story => Some(Progress::DONE),
        }
    }

    /// Only a game that is played to its end gets a flourish.
    pub(super) fn follow(&mut self, live: &LiveGame, session: &Session) {
        *self = match *self {
            _ if !live.has_ended() => Self::NotYet,
            Self::NotYet if live.has_stepped() && session.motion == Motion::On => {
                Self::Flourish { began: session.now }
            }
            Self::NotYet => Self::Story,
            Self::Flourish { began } if session.now >= began + FLOURISH => Self::Story,
            unchanged => unchanged,
        };
    }

    pub(super) fn finish_flourish(&mut self) {
        if let Self::Flourish { .. } = self {
            *self = Self::Story;
        }
    }

    pub(super) fn toggle(&mut self) {
        *self = if *self == Self::Hidden {
            Self::Story
        } else {
            Self::Hidden
        };
    }

    pub(super) fn next_frame(self, now: Instant) -> Option<Instant> {
        let Self::Flourish { began } = self else {
            return None;
        };
        Some((began + FLOURISH).min(now + FRAME))
    }
}
