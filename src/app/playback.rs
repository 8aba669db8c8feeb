//! A cursor in a recorded game. Moving it can never change what happened.

use std::sync::Arc;

use super::Scroll;
use super::keys::Direction;
use crate::games::{AnyRecord, AnySetup};
use crate::study::{Finding, Forecast};

#[derive(Debug)]
pub struct Playback {
    record: Arc<AnyRecord>,
    turn: usize,
    forecast: Forecast,
    /// `None` while the log shows its newest line.
    pub scroll: Option<Scroll>,
    /// The turning point was asked for before it was known.
    awaits_turning_point: bool,
}

impl Playback {
    pub fn new(setup: AnySetup) -> Self {
        let record = Arc::new(setup.play());
        Self { forecast: Forecast::new(record.clone()), record, turn: 0, scroll: None, awaits_turning_point: false }
    }

    pub fn record(&self) -> &Arc<AnyRecord> {
        &self.record
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    pub fn is_over(&self) -> bool {
        self.turn == self.record.last_turn()
    }

    pub fn forecast(&self) -> &Forecast {
        &self.forecast
    }

    /// A turn past the end means the last.
    pub(super) fn seek(&mut self, turn: usize) {
        self.turn = turn.min(self.record.last_turn());
        self.scroll = None;
        self.awaits_turning_point = false;
    }

    /// The first and last turns count as highlights.
    pub(super) fn seek_highlight(&mut self, direction: Direction) {
        let is_highlight = |&turn: &usize| self.record.drama(turn) > 0;
        let last = self.record.last_turn();
        let turn = match direction {
            Direction::Forward => (self.turn + 1..last).find(is_highlight).unwrap_or(last),
            Direction::Backward => (0..self.turn).rfind(is_highlight).unwrap_or(0),
        };
        self.seek(turn);
    }

    pub(super) fn seek_turning_point(&mut self) {
        let twists = self.forecast.story().twists;
        self.awaits_turning_point = twists.is_none();
        if let Some(swing) = twists.and_then(|twists| twists.turning_point) {
            self.seek(swing.turn);
        }
    }

    /// Positive is towards the newest line.
    pub(super) fn scroll_by(&mut self, lines: isize) {
        self.scroll.get_or_insert(Scroll { turn: self.turn, lines_up: 0 }).lines_up -= lines;
    }

    pub(super) fn learn(&mut self, finding: &Finding) {
        self.forecast.learn(finding);
        if self.awaits_turning_point {
            self.seek_turning_point();
        }
    }
}
