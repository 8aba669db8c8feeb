//! The tab that shows Player 1's running share of wins closing in on the truth, in several runs.

use std::ops::RangeInclusive;

use super::commands::{command, note_on_games_without_a_winner};
use crate::app::keys::StepDirection;
use crate::study::{Batch, Detail, Runs, Truth};

/// The most runs besides the main one. At this limit, a new run replaces the oldest.
const MOST_MORE_RUNS: usize = 5;

/// The chart starts this early, so that the wild swings of a short run can be seen.
const FIRST_GAME_SHOWN: u64 = 10;

#[derive(Debug, Default)]
pub struct Settling {
    pub(super) more_runs: Vec<Batch>,
    /// The index of the run that is drawn on top of the others.
    pub selected: usize,
    /// Each step above 0 cuts a power of ten off the start of the chart, and each step below 0 off
    /// its end.
    zoom: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Zoom(StepDirection),
    NextRun(StepDirection),
    PickRun(usize),
    AddRun,
}

impl Settling {
    /// The main run, and then the others.
    pub fn runs<'a>(&'a self, main: &'a Batch) -> Vec<&'a Batch> {
        std::iter::once(main).chain(&self.more_runs).collect()
    }

    /// The numbers of games that the chart spans. The last is a point of every run's trail, or 0
    /// before any game.
    pub fn games_on_show(&self, main: &Batch) -> RangeInclusive<u64> {
        let zoom = self.zoom_within(main);
        let runs = self.runs(main);
        let played = runs.iter().map(|run| run.summary.games());
        let limit = played.fold(main.games / 10u64.pow(zoom.min(0).unsigned_abs()), u64::min);
        let last_point = |run: &&Batch| {
            let points = run.extras.trail.points().map(|wins| wins.games);
            points
                .take_while(|&games| games <= limit)
                .last()
                .unwrap_or(0)
        };
        let last = runs.iter().map(last_point).min().unwrap_or(0);
        let first = FIRST_GAME_SHOWN * 10u64.pow(zoom.max(0).unsigned_abs());
        first.min(last / 10).max(1)..=last
    }

    /// The zoom, limited so that it leaves at least one power of ten on show.
    fn zoom_within(&self, main: &Batch) -> i32 {
        let powers = main.games.ilog10() as i32;
        self.zoom.clamp((1 - powers).min(0), (powers - 2).max(0))
    }

    fn add_run(&mut self, main: &Batch) {
        let last = self.more_runs.last().unwrap_or(main);
        let next = Runs::later_start(&last.setup, 1);
        self.more_runs
            .push(Batch::new(next, main.games, Detail::Trail));
        if self.more_runs.len() > MOST_MORE_RUNS {
            self.more_runs.remove(0);
        }
    }

    pub(super) fn act(&mut self, action: Action, main: &Batch) {
        match action {
            Action::Zoom(direction) => self.zoom = self.zoom_within(main) + direction.sign() as i32,
            Action::NextRun(direction) => {
                self.selected = direction.cycle_index(self.selected, 1 + self.more_runs.len())
            }
            Action::PickRun(run) => self.selected = run.min(self.more_runs.len()),
            Action::AddRun => {
                self.add_run(main);
                self.selected = self.more_runs.len();
            }
        }
    }

    pub(super) fn commands(&self, main: &Batch, truth: Option<Truth>) -> Vec<String> {
        let games = match *self.games_on_show(main).end() {
            0 => main.games,
            games => games,
        };
        let runs = self.runs(main);
        let mut lines = Vec::from_iter(note_on_games_without_a_winner(truth, runs.iter().copied()));
        lines.extend(runs.iter().map(|run| command(&run.setup, games, "")));
        lines
    }
}
