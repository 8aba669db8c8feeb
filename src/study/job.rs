//! Background work. The app asks for a [`Job`], any thread can run it, and the result comes back as
//! a [`Finding`].
//!
//! A job is short, so work that is no longer wanted stops simply because no more is asked for.
//! A finding names what it is about, so a late one cannot be taken for another game's.

use std::sync::Arc;

use rayon::prelude::*;

use super::Summary;
use super::batch::{PlayedWave, Wave};
use super::story_search::StorySearch;
use crate::games::{AnyHistory, AnySetup, ExactFigures, Moment, MomentSearch, Odds, Precision};

#[derive(Debug)]
pub enum Job {
    Wave(Wave),
    /// The rough odds of a few turns, one for each core.
    Odds {
        history: Arc<AnyHistory>,
        turns: Vec<usize>,
    },
    Story(Box<StorySearch>),
    Moment(MomentSearch),
    /// The precise odds of a moment in a match.
    TrueOdds(Moment),
    ExactFigures(AnySetup),
    /// Plays other games under the same rules, to compare this one with.
    OtherGames {
        history: Arc<AnyHistory>,
    },
}

#[derive(Debug)]
pub enum Finding {
    Wave(Box<PlayedWave>),
    Odds {
        history: Arc<AnyHistory>,
        odds: Vec<(usize, Odds)>,
    },
    Story(Box<StorySearch>),
    Moment(Box<MomentSearch>, Option<Box<Moment>>),
    TrueOdds(Box<Moment>, Odds),
    ExactFigures(Box<AnySetup>, Option<ExactFigures>),
    OtherGames {
        history: Arc<AnyHistory>,
        summary: Box<Summary>,
    },
}

impl Job {
    /// Runs the jobs on every core and waits for them. It is for work without which nothing can be
    /// shown.
    pub fn run_all(jobs: Vec<Self>) -> Vec<Finding> {
        jobs.into_par_iter().map(Self::run).collect()
    }
    pub fn run(self) -> Finding {
        match self {
            Self::Wave(wave) => Finding::Wave(Box::new(wave.play(None))),
            Self::Odds { history, turns } => {
                let odds = turns
                    .into_par_iter()
                    .map(|turn| (turn, history.odds(turn, Precision::Rough)))
                    .collect();
                Finding::Odds { history, odds }
            }
            Self::Story(search) => Finding::Story(Box::new(search.step())),
            Self::Moment(search) => {
                let moment = search.run().map(Box::new);
                Finding::Moment(Box::new(search), moment)
            }
            Self::TrueOdds(moment) => {
                let odds = moment
                    .setup
                    .clone()
                    .play()
                    .odds(moment.turn, Precision::Fine);
                Finding::TrueOdds(Box::new(moment), odds)
            }
            Self::ExactFigures(setup) => {
                let figures = setup.exact_figures();
                Finding::ExactFigures(Box::new(setup), figures)
            }
            Self::OtherGames { history } => Finding::OtherGames {
                summary: Box::new(other_games(&history.setup())),
                history,
            },
        }
    }
}

fn other_games(setup: &AnySetup) -> Summary {
    // The parts have fixed sizes, so the result does not depend on the number of cores.
    const PARTS: u64 = 20;
    const GAMES_PER_PART: u64 = 1_000;
    const TURNS_PER_PART: u64 = 500_000;
    let play_part = |part: u64| {
        let mut summary = Summary::default();
        let mut turns = 0;
        while summary.games() < GAMES_PER_PART && turns < TURNS_PER_PART {
            let seed = part * GAMES_PER_PART + summary.games();
            let tally = setup.tally(seed);
            summary.add(&tally, seed);
            turns += u64::from(tally.turns());
        }
        summary
    };
    let parts: Vec<Summary> = (0..PARTS).into_par_iter().map(play_part).collect();
    let mut all = Summary::default();
    for part in &parts {
        all.append(part);
    }
    all
}
