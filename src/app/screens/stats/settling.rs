//! The second tab: Player 1's running share of wins, in one run or several.

use std::sync::Arc;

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
    pub(super) fn new(setup: &AnySetup) -> Self {
        let given_deal = setup.given_hands().map(|_| Arc::new(setup.clone().play()));
        Self {
            more_runs: Vec::new(),
            exact: setup.odds_of_the_rules(),
            given_deal,
        }
    }

    /// Each run's seeds start beyond the reach of the one before.
    pub(super) fn add_run(&mut self, first: &Batch) {
        let last = &self.more_runs.last().unwrap_or(first).setup;
        self.more_runs.push(Batch::new(
            last.with_seed(last.seed().wrapping_add(MOST_GAMES)),
            first.games,
            Detail::Full,
        ));
        if self.more_runs.len() > MOST_MORE_RUNS {
            self.more_runs.remove(0);
        }
    }

    pub(super) fn next_job(&self) -> Option<Job> {
        self.given_deal.clone().map(|history| Job::Odds {
            history,
            turns: vec![0],
        })
    }

    pub(super) fn learn(&mut self, finding: &Finding) {
        if let Finding::Odds { history, odds } = finding
            && self
                .given_deal
                .take_if(|deal| Arc::ptr_eq(deal, history))
                .is_some()
        {
            self.exact = odds
                .iter()
                .map(|&(_, odds)| odds)
                .find(|odds| odds.margin.is_none());
        }
    }
}
