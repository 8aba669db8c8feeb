//! The tab that shows Player 1's running share of wins, in one run or several.

use std::sync::Arc;

use super::tab::{self, Tab, TabAction};
use crate::app::Session;
use crate::app::keys::{Binding, Need, bind};
use crate::games::{AnyHistory, AnySetup, Odds};
use crate::study::{Batch, Detail, Finding, Job, MOST_GAMES};

/// Past this many, a new run takes the place of the oldest.
const MOST_MORE_RUNS: usize = 5;

#[derive(Debug)]
pub struct Settling {
    pub more_runs: Vec<Batch>,
    /// What the share settles on, if that can be worked out.
    pub exact: Option<Odds>,
    /// Given hands, while their odds are still to be asked for.
    given_deal: Option<Arc<AnyHistory>>,
}

impl Settling {
    pub(super) fn new(main: &Batch) -> Self {
        let setup = &main.setup;
        let has_hands = setup.given_hands().is_some();
        Self {
            more_runs: Vec::new(),
            exact: setup.odds_of_the_rules(),
            given_deal: has_hands.then(|| Arc::new(setup.clone().play())),
        }
    }

    /// Each run's seeds start beyond the reach of the one before.
    fn add_run(&mut self, main: &Batch) {
        let last = &self.more_runs.last().unwrap_or(main).setup;
        let next = last.with_seed(last.seed().wrapping_add(MOST_GAMES));
        self.more_runs
            .push(Batch::new(next, main.games, Detail::Full));
        if self.more_runs.len() > MOST_MORE_RUNS {
            self.more_runs.remove(0);
        }
    }
}

impl Tab for Settling {
    fn name(&self) -> &'static str {
        "Settling"
    }

    fn keys(&self) -> Vec<Binding<TabAction>> {
        vec![
            bind("add another run")
                .key('n', TabAction::Add)
                .key(' ', TabAction::Add)
                .hint("another run", Need::Basic),
        ]
    }

    fn act(&mut self, action: TabAction, main: &Batch, _: &mut Session) -> Option<AnySetup> {
        if action == TabAction::Add {
            self.add_run(main);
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
        let history = self.given_deal.clone()?;
        Some(Job::Odds {
            history,
            turns: vec![0],
        })
    }

    fn record(&mut self, finding: &Finding) {
        if let Finding::Odds { history, odds } = finding
            && let Some(deal) = &self.given_deal
            && Arc::ptr_eq(deal, history)
        {
            self.given_deal = None;
            self.exact = odds.iter().map(|&(_, odds)| odds).find(Odds::is_exact);
        }
    }

    fn commands(&self, main: &Batch) -> Vec<String> {
        self.batches(main)
            .into_iter()
            .map(tab::plain_command)
            .collect()
    }
}
