//! What the app needs to know about the layout. Drawing a frame returns it.

use ratatui::layout::{Position, Rect};

use super::Help;
use crate::games::Kind;

#[derive(Debug, Default)]
pub struct Drawn {
    pub is_too_small: bool,
    pub targets: Vec<(Rect, Target)>,
    /// The lines that a page key scrolls.
    pub page: usize,
    pub log: Option<LogView>,
    /// The help, scrolled no further than its text goes.
    pub help: Option<Help>,
}

/// What a click leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Game(Kind),
    Turn(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct LogView {
    /// Where the log came to rest. `None` at its newest line.
    pub scroll: Option<Scroll>,
}

/// The log's bottom line is `lines_up` above the last line of `turn`. Counting from a turn keeps
/// the place when the lines are wrapped anew, and spares drawing those far from view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroll {
    pub turn: usize,
    pub lines_up: isize,
}

impl Drawn {
    pub fn target_at(&self, position: Position) -> Option<Target> {
        self.targets.iter().find(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }
}
