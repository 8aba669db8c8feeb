//! The state of the statistics screen.

use std::time::{Duration, Instant};

use super::keys::Direction;
use crate::games::AnySetup;
use crate::study::{Batch, Distribution, End, Job, MOST_GAMES, PlayedWave};

const FIRST_GAMES: u64 = 100_000;

/// The first games would be over in a blink. A rest after each wave lets one see the average settle.
const REST: Duration = Duration::from_millis(30);

#[derive(Debug)]
pub struct Stats {
    batch: Batch,
    previous: Option<Batch>,
    measure: usize,
    end: End,
    rests_until: Option<Instant>,
}

impl Stats {
    pub fn new(game: &AnySetup) -> Self {
        let batch = Batch::new(game.with_seed(game.seed().wrapping_add(1)), FIRST_GAMES);
        Self { batch, previous: None, measure: 0, end: End::Most, rests_until: None }
    }

    pub fn batch(&self) -> &Batch {
        &self.batch
    }

    /// The figures of the rules before these.
    pub fn previous(&self) -> Option<&Batch> {
        self.previous.as_ref()
    }

    /// The selected measure's place among the game's measures.
    pub fn measure(&self) -> usize {
        self.measure
    }

    pub fn measure_label(&self) -> &'static str {
        self.batch.setup.facts().measures[self.measure].label
    }

    pub fn end(&self) -> End {
        self.end
    }

    pub fn selected(&self) -> &Distribution {
        &self.batch.summary.measures[self.measure]
    }

    /// The game behind the selected extreme.
    pub(super) fn selected_game(&self) -> Option<AnySetup> {
        self.selected().extreme(self.end).map(|game| self.batch.setup.with_seed(game.seed))
    }

    /// Turns to the games that follow `game`, unless these are already they.
    pub(super) fn follow(&mut self, game: &AnySetup) {
        let batch = Self::new(game).batch;
        if batch.setup != self.batch.setup {
            self.replace(batch);
        }
    }

    /// Plays as many games again, under `setup`.
    pub(super) fn rerun(&mut self, setup: AnySetup) {
        self.replace(Batch::new(setup, self.batch.games));
    }

    fn replace(&mut self, batch: Batch) {
        let old = std::mem::replace(&mut self.batch, batch);
        if old.summary.games() > 0 && !old.setup.has_same_rules(&self.batch.setup) {
            self.previous = Some(old);
        }
    }

    pub(super) fn scale(&mut self, direction: Direction) {
        self.batch.games = match direction {
            Direction::Forward => (self.batch.games * 10).min(MOST_GAMES),
            Direction::Backward => (self.batch.games / 10).max(1),
        };
        if self.batch.summary.games() > self.batch.games {
            self.rerun(self.batch.setup.clone());
        }
    }

    pub(super) fn select_measure(&mut self, direction: Direction) {
        self.measure = direction.cycle_index(self.measure, self.batch.setup.facts().measures.len());
    }

    pub(super) fn select_end(&mut self, direction: Direction) {
        self.end = if direction == Direction::Backward { End::Fewest } else { End::Most };
    }

    /// `watched_at` is the time, if the figures are to fill in at a pace that can be followed.
    pub(super) fn absorb(&mut self, wave: &PlayedWave, watched_at: Option<Instant>) {
        self.batch.absorb(wave);
        let is_early = !self.batch.is_done() && self.batch.summary.games() < FIRST_GAMES;
        self.rests_until = watched_at.filter(|_| is_early).map(|now| now + REST.saturating_sub(wave.took));
    }

    pub(super) fn resting_until(&self, now: Instant) -> Option<Instant> {
        self.rests_until.filter(|&until| until > now)
    }

    pub(super) fn next_job(&self, now: Instant) -> Option<Job> {
        self.batch.next_wave().filter(|_| self.resting_until(now).is_none()).map(Job::Wave)
    }
}
