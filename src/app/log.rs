//! Where a game's log is scrolled to, and what can be clicked in it.

use super::Targets;

#[derive(Debug, Default)]
pub struct LogState {
    /// `None` while the log shows its newest line.
    pub scroll: Option<Scroll>,
    /// The lines that a page key scrolls. `None` while there is no room for the log.
    pub page: Option<usize>,
    pub turns: Targets<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LogStyle {
    #[default]
    Brief,
    /// The full sentences of the transcript.
    Sentences,
}

impl LogStyle {
    pub(super) fn other(self) -> Self {
        if self == Self::Brief {
            Self::Sentences
        } else {
            Self::Brief
        }
    }
}

/// A scroll position: the log's bottom line is `lines_up` lines above the last line of `turn`.
/// Counting from a turn keeps the place when lines are wrapped again, and means that turns far from
/// view need not be laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroll {
    pub turn: usize,
    pub lines_up: isize,
}

impl LogState {
    /// Records that the log is not drawn in this frame. The scroll position is kept.
    pub fn hide(&mut self) {
        self.page = None;
        self.turns.clear();
    }

    /// Keeps the same turn at the bottom when the log changes to another style.
    pub(super) fn keep_turn(&mut self) {
        if let Some(scroll) = &mut self.scroll {
            scroll.lines_up = 0;
        }
    }

    /// Scrolls the log. A positive number of lines goes towards the newest, which belongs to
    /// `turn`.
    pub(super) fn scroll_by(&mut self, lines: isize, turn: usize) {
        if self.page.is_some() {
            self.scroll
                .get_or_insert(Scroll { turn, lines_up: 0 })
                .lines_up -= lines;
        }
    }
}
