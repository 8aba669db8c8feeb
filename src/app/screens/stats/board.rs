//! The tab that shows where the racers of Roads may be after some rolls each.

use crossterm::event::KeyCode::{Left, Right};

use super::tab::{Tab, TabAction};
use crate::app::Session;
use crate::app::keys::{Binding, Direction, Need, bind};
use crate::games::{AnySetup, Kind};
use crate::study::Batch;

/// Long before this, nearly every racer has finished.
const MOST_ROLLS: u32 = 99;

#[derive(Debug)]
pub struct Board {
    pub rolls: u32,
}

impl Board {
    pub(super) fn new(_: &Batch) -> Self {
        Self { rolls: 1 }
    }
}

impl Tab for Board {
    fn name(&self) -> &'static str {
        "Board"
    }

    fn suits(&self, kind: Kind) -> bool {
        kind == Kind::Roads
    }

    fn follows_main_size(&self) -> bool {
        false
    }

    fn keys(&self) -> Vec<Binding<TabAction>> {
        let rolls = bind("fewer, more rolls").pair(Left, Right, TabAction::Sideways);
        vec![
            rolls
                .alias(' ', TabAction::Sideways(Direction::Forward))
                .hint("rolls", Need::Basic),
        ]
    }

    fn act(&mut self, action: TabAction, _: &Batch, _: &mut Session) -> Option<AnySetup> {
        if let TabAction::Sideways(direction) | TabAction::Wheel(direction) = action {
            self.rolls = self
                .rolls
                .saturating_add_signed(direction.sign() as i32)
                .min(MOST_ROLLS);
        }
        None
    }

    /// Its chances are exact, so it plays no games.
    fn batches<'a>(&'a self, _: &'a Batch) -> Vec<&'a Batch> {
        Vec::new()
    }

    fn commands(&self, main: &Batch) -> Vec<String> {
        vec![format!(
            "{} --board {}",
            main.setup.command("stats"),
            self.rolls
        )]
    }
}
