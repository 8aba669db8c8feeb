//! How fast the viewer wants autoplay to go.

use std::fmt;
use std::str::FromStr;

use super::keys::StepDirection;
use crate::text::{self, BadItem};

/// The multiples of a game's own pace that the keys step through.
const FACTORS: [f64; 10] = [0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0];

/// The steady speeds that the keys step through.
const SPEEDS: [f64; 10] = [0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0];

/// A speed in turns per second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(pub(super) f64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// The game's own pace, this many times as fast. It passes quickly over routine turns, and
    /// lingers on those that matter.
    Own { factor: f64 },
    /// Every turn gets the same time.
    Steady(Speed),
    /// The pace of a match, which lingers only on the turns that could end the game.
    Hurried,
}

impl Pace {
    pub const OWN: Self = Self::Own { factor: 1.0 };

    /// The next pace of the same kind, up or down. Past the last, it stays as it is.
    pub(super) fn changed(self, direction: StepDirection) -> Self {
        let next = |steps: &[f64], now: f64| {
            let found = match direction {
                StepDirection::Forward => steps.iter().find(|&&step| step > now),
                StepDirection::Backward => steps.iter().rfind(|&&step| step < now),
            };
            found.copied().unwrap_or(now)
        };
        match self {
            Self::Own { factor } => Self::Own {
                factor: next(&FACTORS, factor),
            },
            Self::Steady(Speed(speed)) => Self::Steady(Speed(next(&SPEEDS, speed))),
            Self::Hurried => self,
        }
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Own { factor: 1.0 } | Self::Hurried => f.write_str("usual speed"),
            Self::Own { factor } => write!(f, "{factor}× speed"),
            Self::Steady(Speed(speed)) => write!(f, "{} a second", (speed * 100.0).round() / 100.0),
        }
    }
}

impl FromStr for Speed {
    type Err = BadItem;

    fn from_str(text: &str) -> Result<Self, BadItem> {
        text::decimal(text, SPEEDS[0]..=SPEEDS[SPEEDS.len() - 1]).map(Self)
    }
}
