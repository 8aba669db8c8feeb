//! The tab that shows what "95%" means: a hundred runs, each with its interval.

use crossterm::event::KeyCode::{Left, Right};

use super::exact::Exact;
use super::tab::{self, Tab, TabAction};
use crate::app::Session;
use crate::app::keys::{Binding, Direction, Need, bind};
use crate::games::AnySetup;
use crate::study::{Batch, Finding, Job, Runs, Truth, truth_of};

const RUNS: u64 = 100;

/// The games in a run. Each step halves the intervals.
pub const SIZES: [u64; 4] = [50, 200, 800, 3_200];

#[derive(Debug)]
pub struct Intervals {
    pub runs: Runs,
    exact: Exact,
}

impl Intervals {
    pub(super) fn new(main: &Batch) -> Self {
        Self {
            runs: Runs::new(&main.setup, RUNS, SIZES[0]),
            exact: Exact::of(&main.setup),
        }
    }

    pub fn truth(&self) -> Option<Truth> {
        truth_of(self.exact.figures(), &self.runs.batches)
    }

    /// In each run.
    pub fn games(&self) -> u64 {
        self.runs.batches[0].games
    }

    fn resize(&mut self, direction: Direction) {
        let place = SIZES.partition_point(|&size| size < self.games());
        let place = place
            .saturating_add_signed(direction.sign())
            .min(SIZES.len() - 1);
        for batch in &mut self.runs.batches {
            batch.resize(SIZES[place]);
        }
    }
}

impl Tab for Intervals {
    fn name(&self) -> &'static str {
        "Intervals"
    }

    fn follows_main_size(&self) -> bool {
        false
    }

    fn keys(&self) -> Vec<Binding<TabAction>> {
        vec![
            bind("games in each run")
                .pair(Left, Right, TabAction::Sideways)
                .plus_minus(TabAction::Sideways)
                .hint("games in a run", Need::Basic),
            bind("a hundred new runs")
                .key('n', TabAction::Add)
                .key(' ', TabAction::Add)
                .hint("new runs", Need::Basic),
        ]
    }

    fn act(&mut self, action: TabAction, _: &Batch, _: &mut Session) -> Option<AnySetup> {
        match action {
            TabAction::Sideways(direction) | TabAction::Wheel(direction) => self.resize(direction),
            TabAction::Add => {
                let start = Runs::later_start(self.runs.setup(), RUNS);
                self.runs = Runs::new(&start, RUNS, self.games());
            }
            _ => {}
        }
        None
    }

    fn start_again(&mut self, _: &Batch, main: &Batch) {
        *self = Self::new(main);
    }

    fn batches<'a>(&'a self, _: &'a Batch) -> Vec<&'a Batch> {
        self.runs.batches.iter().collect()
    }

    fn own_batches(&mut self) -> Vec<&mut Batch> {
        self.runs.batches.iter_mut().collect()
    }

    fn next_job(&self) -> Option<Job> {
        self.exact.next_job()
    }

    fn record(&mut self, finding: &Finding) {
        self.exact.record(finding);
    }

    fn commands(&self, _: &Batch) -> Vec<String> {
        vec![tab::command(
            self.runs.setup(),
            self.games(),
            &format!(" --runs {RUNS}"),
        )]
    }
}
