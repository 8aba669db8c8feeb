//! The tab that shows how each measure is spread.

use std::ops::RangeInclusive;

use super::tab::{self, Pick, Tab, TabAction};
use crate::app::Session;
use crate::app::keys::{Binding, Direction, Need, bind};
use crate::games::AnySetup;
use crate::study::{Batch, Distribution, End};

#[derive(Debug)]
pub struct Lengths {
    /// The figures of the rules before these.
    pub previous: Option<Batch>,
    /// The selected measure's place among the game's.
    pub measure: usize,
    pub end: End,
    /// `None` until it is moved.
    pub cursor: Option<u32>,
    /// As last drawn.
    pub scale: Option<CursorScale>,
}

/// Where the cursor is, and where it can go.
#[derive(Clone, Debug)]
pub struct CursorScale {
    pub cursor: u32,
    pub step: u32,
    pub range: RangeInclusive<u32>,
}

impl Lengths {
    pub(super) fn new(_: &Batch) -> Self {
        Self {
            previous: None,
            measure: 0,
            end: End::Most,
            cursor: None,
            scale: None,
        }
    }

    pub fn selected<'a>(&self, batch: &'a Batch) -> &'a Distribution {
        &batch.summary.measures[self.measure]
    }

    fn move_cursor(&mut self, direction: Direction) {
        let Some(CursorScale {
            cursor,
            step,
            range,
        }) = &mut self.scale
        else {
            return;
        };
        let moved = match direction {
            Direction::Forward => cursor.saturating_add(*step),
            Direction::Backward => cursor.saturating_sub(*step),
        };
        *cursor = moved.clamp(*range.start(), *range.end());
        self.cursor = Some(*cursor);
    }
}

impl Tab for Lengths {
    fn name(&self) -> &'static str {
        "Lengths"
    }

    fn keys(&self) -> Vec<Binding<TabAction>> {
        vec![
            tab::row_keys("pick a measure"),
            tab::sideways_keys("its fewest or most"),
            bind("move the cursor")
                .pair('[', ']', TabAction::Cursor)
                .hint("cursor", Need::Useful),
            tab::watch_key("watch that game", "watch"),
        ]
    }

    fn act(&mut self, action: TabAction, main: &Batch, _: &mut Session) -> Option<AnySetup> {
        match action {
            TabAction::Row(direction) => {
                let measures = main.setup.facts().measures.len();
                self.measure = direction.cycle_index(self.measure, measures);
                self.cursor = None;
                self.scale = None;
            }
            TabAction::Sideways(Direction::Backward) => self.end = End::Fewest,
            TabAction::Sideways(Direction::Forward) => self.end = End::Most,
            TabAction::Cursor(direction) | TabAction::Wheel(direction) => {
                self.move_cursor(direction)
            }
            TabAction::Pick(Pick::Value(value)) => self.cursor = Some(value),
            TabAction::Watch => {
                let game = self.selected(main).extreme(self.end)?;
                return Some(main.setup.with_seed(game.seed));
            }
            _ => {}
        }
        None
    }

    /// Keeps the old figures if the rules are new.
    fn start_again(&mut self, old: &Batch, main: &Batch) {
        if old.summary.games() > 0 && !old.setup.has_same_rules(&main.setup) {
            self.previous = Some(old.clone());
        }
    }

    fn commands(&self, main: &Batch) -> Vec<String> {
        let over = match &self.scale {
            Some(scale) if self.measure == 0 => format!(" --over {}", scale.cursor),
            _ => String::new(),
        };
        let command = |run: &Batch| tab::command(&run.setup, tab::games_to_repeat(run), &over);
        self.previous.iter().chain([main]).map(command).collect()
    }
}
