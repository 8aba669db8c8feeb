//! Notices a key that is held down, so that the screen does not strobe as the key repeats.

use std::time::{Duration, Instant};

use super::Input;
use super::keys::{Key, StepDirection};

/// While a key is held, frames are this far apart. A flash takes two changes, so five frames a
/// second cannot make more than the three flashes that WCAG 2.3.1 allows.
pub const CALM_FRAME: Duration = Duration::from_millis(200);

/// A double tap is not a held key, and is shown at once.
const LEAST_PRESSES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Control {
    Key(Key),
    Wheel(StepDirection),
}

#[derive(Debug, Default)]
pub struct HeldKey {
    last: Option<(Control, Instant)>,
    /// How many times in a row the last key has come, each soon after the one before.
    presses: u32,
}

impl HeldKey {
    pub fn record(&mut self, input: &Input, now: Instant) {
        let control = match *input {
            Input::Key(key) => Control::Key(key.into()),
            Input::Wheel(direction) => Control::Wheel(direction),
            _ => return,
        };
        let is_repeat = self.recent(now) == Some(control);
        self.presses = if is_repeat { self.presses + 1 } else { 1 };
        self.last = Some((control, now));
    }

    pub fn is_held(&self, now: Instant) -> bool {
        self.presses >= LEAST_PRESSES && self.recent(now).is_some()
    }

    fn recent(&self, now: Instant) -> Option<Control> {
        let (control, at) = self.last?;
        (now - at < CALM_FRAME).then_some(control)
    }
}
