//! A cursor in a game's history. Moving it can never change what happened.

use std::sync::Arc;

use super::keys::StepDirection;
use crate::games::{AnyHistory, AnySetup, Moment};
use crate::study::{Finding, Forecast};

#[derive(Debug)]
pub struct Playback {
    history: Arc<AnyHistory>,
    turn: usize,
    forecast: Forecast,
    /// Whether the viewer asked for the turning point before it had been found.
    awaits_turning_point: bool,
}

impl Playback {
    pub fn new(setup: AnySetup) -> Self {
        let history = Arc::new(setup.play());
        Self {
            forecast: Forecast::new(history.clone()),
            history,
            turn: 0,
            awaits_turning_point: false,
        }
    }

    pub fn at(moment: &Moment) -> Self {
        Self {
            turn: moment.turn,
            ..Self::new(moment.setup.clone())
        }
    }

    pub fn history(&self) -> &Arc<AnyHistory> {
        &self.history
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    pub fn is_over(&self) -> bool {
        self.turn == self.history.last_turn()
    }

    pub(super) fn awaits_turning_point(&self) -> bool {
        self.awaits_turning_point
    }

    pub fn forecast(&self) -> &Forecast {
        &self.forecast
    }

    /// Moves to `turn`, or to the last turn if the game is shorter.
    pub(super) fn seek(&mut self, turn: usize) {
        self.turn = turn.min(self.history.last_turn());
        self.awaits_turning_point = false;
    }

    /// Moves to the next or previous highlight. The first and last turns count as highlights.
    pub(super) fn seek_highlight(&mut self, direction: StepDirection) {
        let is_highlight = |&turn: &usize| self.history.drama(turn) > 0;
        let last = self.history.last_turn();
        let turn = match direction {
            StepDirection::Forward => (self.turn + 1..last).find(is_highlight).unwrap_or(last),
            StepDirection::Backward => (0..self.turn).rfind(is_highlight).unwrap_or(0),
        };
        self.seek(turn);
    }

    pub(super) fn seek_turning_point(&mut self) {
        let moments = self.forecast.story().moments;
        self.awaits_turning_point = moments.is_none();
        if let Some(swing) = moments.and_then(|moments| moments.turning_point) {
            self.seek(swing.turn);
        }
    }

    pub(super) fn record(&mut self, finding: &Finding) {
        self.forecast.record(finding);
        if self.awaits_turning_point {
            self.seek_turning_point();
        }
    }
}
