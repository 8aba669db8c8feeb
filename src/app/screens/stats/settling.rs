//! The tab that shows Player 1's running share of wins closing in on the truth, in several runs.

use crossterm::event::KeyCode::{Down, Left, Right, Up};

use super::exact::Exact;
use super::tab::{self, Pick, Tab, TabAction};
use crate::app::Session;
use crate::app::keys::{Binding, Direction, Need, bind};
use crate::games::AnySetup;
use crate::study::{Batch, Detail, Finding, Job, Runs, Truth, truth_of};

/// Besides the main one. Past the most, a new run takes the place of the oldest.
const FIRST_MORE_RUNS: usize = 2;
const MOST_MORE_RUNS: usize = 5;

/// The fewest games that can be zoomed back to.
const EARLIEST_ZOOM: u64 = 10;

#[derive(Debug)]
pub struct Settling {
    more_runs: Vec<Batch>,
    /// The place of the run that stands out.
    pub selected: usize,
    /// The power of ten at which the chart ends. `None` to keep up with the games.
    zoom: Option<u64>,
    exact: Exact,
}

impl Settling {
    pub(super) fn new(main: &Batch) -> Self {
        let mut tab = Self {
            more_runs: Vec::new(),
            selected: 0,
            zoom: None,
            exact: Exact::of(&main.setup),
        };
        for _ in 0..FIRST_MORE_RUNS {
            tab.add_run(main);
        }
        tab
    }

    pub fn truth(&self, main: &Batch) -> Option<Truth> {
        truth_of(self.exact.figures(), self.batches(main))
    }

    /// The number of games at which the chart ends, which is a point of every run's trail.
    pub fn games_on_show(&self, main: &Batch) -> u64 {
        let runs = self.batches(main);
        let played = runs.iter().map(|run| run.summary.games());
        let limit = played.chain(self.zoom).min().unwrap_or(0);
        let last_point = |run: &&Batch| {
            let points = run.extras.trail.shares().map(|(games, _)| games);
            points
                .take_while(|&games| games <= limit)
                .last()
                .unwrap_or(0)
        };
        runs.iter().map(last_point).min().unwrap_or(0)
    }

    fn add_run(&mut self, main: &Batch) {
        let last = self.more_runs.last().unwrap_or(main);
        let next = Runs::later_start(&last.setup, 1);
        self.more_runs
            .push(Batch::new(next, main.games, Detail::Full));
        if self.more_runs.len() > MOST_MORE_RUNS {
            self.more_runs.remove(0);
        }
    }

    fn move_zoom(&mut self, direction: Direction, main: &Batch) {
        let end = self.zoom.unwrap_or(u64::MAX).min(main.games);
        let zoom = match direction {
            Direction::Backward => 10u64.pow((end - 1).max(EARLIEST_ZOOM).ilog10()),
            Direction::Forward => 10u64.pow(end.ilog10() + 1),
        };
        self.zoom = (zoom < main.games).then_some(zoom);
    }
}

impl Tab for Settling {
    fn name(&self) -> &'static str {
        "Settling"
    }

    fn keys(&self) -> Vec<Binding<TabAction>> {
        vec![
            bind("earlier, later")
                .pair(Left, Right, TabAction::Sideways)
                .hint("zoom", Need::Basic),
            bind("follow a run")
                .pair(Up, Down, TabAction::Row)
                .hint("follow", Need::Useful),
            bind("add another run")
                .key('n', TabAction::Add)
                .key(' ', TabAction::Add)
                .hint("add a run", Need::Basic),
        ]
    }

    fn act(&mut self, action: TabAction, main: &Batch, _: &mut Session) -> Option<AnySetup> {
        match action {
            TabAction::Add => {
                self.add_run(main);
                self.selected = self.more_runs.len();
            }
            TabAction::Row(direction) => {
                self.selected = direction.cycle_index(self.selected, 1 + self.more_runs.len())
            }
            TabAction::Pick(Pick::Row(run)) => self.selected = run.min(self.more_runs.len()),
            TabAction::Sideways(direction) | TabAction::Wheel(direction) => {
                self.move_zoom(direction, main)
            }
            _ => {}
        }
        None
    }

    fn start_again(&mut self, _: &Batch, main: &Batch) {
        *self = Self::new(main);
    }

    fn batches<'a>(&'a self, main: &'a Batch) -> Vec<&'a Batch> {
        std::iter::once(main).chain(&self.more_runs).collect()
    }

    fn own_batches(&mut self) -> Vec<&mut Batch> {
        self.more_runs.iter_mut().collect()
    }

    fn next_job(&self) -> Option<Job> {
        self.exact.next_job()
    }

    fn record(&mut self, finding: &Finding) {
        self.exact.record(finding);
    }

    fn commands(&self, main: &Batch) -> Vec<String> {
        let games = match self.games_on_show(main) {
            0 => main.games,
            games => games,
        };
        let command = |run: &Batch| tab::command(&run.setup, games, "");
        self.batches(main).into_iter().map(command).collect()
    }
}
