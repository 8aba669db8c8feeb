//! Searches a game for its turning point, and for its low, where the final outcome was least
//! likely.
//!
//! Every turn gets a few samples. After that a turn gets more only while, for all that is known, it
//! could still be the answer. So most of the work goes to a handful of turns.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use rayon::prelude::*;

use super::story::{KeyMoments, Low, Swing};
use crate::games::{AnyHistory, Odds, Outcome, Samples};

/// A smaller rise in the odds does not count as a turning point.
const LEAST_RISE: f64 = 0.1;

/// A turn starts with this many samples. Each time that it is looked at again, they are multiplied
/// by four, until the margin of error is 0.8 points.
const FIRST_SAMPLES: u64 = 64;
const MOST_SAMPLES: u64 = 16_384;

/// A figure is assumed to be within this many times its 95% margin of error, which is about three
/// standard errors.
const DOUBT: f64 = 1.5;

/// No samples are spent on telling apart two answers that are as close as this.
const CLOSE_ENOUGH: f64 = 0.015;

/// The budgets for the whole search and for one step of it, in thirtieths of
/// [`AnyHistory::sampled_turns`].
const WHOLE_BUDGET: u64 = 300;
const STEP_BUDGET: u64 = 4;

/// One step gives at most this many turns their first estimate, because each may need an exact
/// search of unknown cost.
const MOST_FIRST_LOOKS: usize = 64;

#[derive(Clone, Debug)]
pub struct StorySearch {
    pub history: Arc<AnyHistory>,
    /// The estimate for each turn. It is empty before the first step.
    estimates: Vec<Estimate>,
    /// The turns that have not been looked at yet. Those most likely to matter come last.
    unseen: Vec<usize>,
    /// The samples of all turns together.
    spent: Samples,
    found: Option<KeyMoments>,
}

#[derive(Clone, Copy, Debug)]
enum Estimate {
    Unknown,
    Exact(Odds),
    Sampled(Samples),
}

/// A chance or a rise in it, and its 95% margin.
#[derive(Clone, Copy)]
struct Figure {
    turn: usize,
    value: f64,
    margin: f64,
}

impl Figure {
    fn at_least(&self) -> f64 {
        self.value - DOUBT * self.margin
    }

    fn at_most(&self) -> f64 {
        self.value + DOUBT * self.margin
    }
}

impl StorySearch {
    pub fn new(history: Arc<AnyHistory>) -> Self {
        // Nobody wins an endless game, so there is nothing to search for.
        let low = Low {
            turn: history.last_turn(),
            odds: Odds::certain(history.outcome()),
        };
        let found = (history.outcome() == Outcome::Endless).then_some(KeyMoments {
            turning_point: None,
            low,
            is_thorough: true,
        });
        Self {
            history,
            estimates: Vec::new(),
            unseen: Vec::new(),
            spent: Samples::default(),
            found,
        }
    }

    pub fn found(&self) -> Option<KeyMoments> {
        self.found
    }

    /// Gives the search the odds that are already known exactly, so that it need not find them
    /// again.
    pub fn knowing(mut self, known: impl Iterator<Item = (usize, Odds)>) -> Self {
        self.estimates
            .resize(self.history.last_turn() + 1, Estimate::Unknown);
        for (turn, odds) in known.filter(|(_, odds)| odds.is_exact()) {
            self.estimates[turn] = Estimate::Exact(odds);
        }
        self
    }

    /// Works for a few hundredths of a second, on every core.
    pub fn step(mut self) -> Self {
        if self.spent.games() == 0 && self.unseen.is_empty() {
            self.unseen = self.turns_by_promise();
        }
        // Up to half of the budget goes on giving turns their first estimate.
        if !self.unseen.is_empty() && self.spent.turns < self.budget(WHOLE_BUDGET / 2) {
            let count = self
                .affordable(self.unseen.iter().rev())
                .min(MOST_FIRST_LOOKS);
            let turns = self.unseen.split_off(self.unseen.len() - count);
            self.look_at_all(&turns);
            return self;
        }
        let contenders = self.contenders();
        if !contenders.is_empty() && self.spent.turns < self.budget(WHOLE_BUDGET) {
            let count = self.affordable(contenders.iter());
            self.look_at_all(&contenders[..count]);
            return self;
        }
        let is_thorough = self.unseen.is_empty() && contenders.is_empty();
        self.found = Some(self.conclude(is_thorough));
        self
    }

    fn look_at_all(&mut self, turns: &[usize]) {
        let looks: Vec<_> = turns
            .par_iter()
            .with_max_len(1)
            .map(|&turn| self.look_at(turn))
            .collect();
        for (&turn, look) in turns.iter().zip(looks) {
            match (&mut self.estimates[turn], look) {
                (Estimate::Sampled(samples), Estimate::Sampled(more)) => samples.merge(&more),
                (estimate, _) => *estimate = look,
            }
            if let Estimate::Sampled(more) = look {
                self.spent.merge(&more);
            }
        }
    }

    fn budget(&self, thirtieths: u64) -> u64 {
        self.history.sampled_turns() * thirtieths / 30
    }

    /// The turns, ordered by how likely they are to matter. The first, the last and the dramatic
    /// turns matter most, each with the turn before it. Ties go to round numbers, which spreads the
    /// search over the game.
    fn turns_by_promise(&self) -> Vec<usize> {
        let last = self.history.last_turn();
        let mut turns: Vec<_> = (0..=last)
            .filter(|&turn| matches!(self.estimates[turn], Estimate::Unknown))
            .collect();
        turns.sort_by_cached_key(|&turn| {
            let drama = self.history.drama(turn).max(self.history.drama(turn + 1));
            let is_near_an_end = turn <= 1 || last - turn < 40;
            let roundness = (turn / 2).trailing_zeros();
            (is_near_an_end, drama, roundness, Reverse(turn))
        });
        turns
    }

    fn seeds_for(&self, turn: usize) -> std::ops::Range<u64> {
        let taken = if let Estimate::Sampled(samples) = self.estimates[turn] {
            samples.games()
        } else {
            0
        };
        Samples::SPARE_SEEDS + taken..Samples::SPARE_SEEDS + (4 * taken).max(FIRST_SAMPLES)
    }

    /// How many of `turns` one step can afford to look at. It is always at least one.
    fn affordable<'a>(&self, turns: impl Iterator<Item = &'a usize>) -> usize {
        let turns_per_sample = match self.spent.games() {
            0 => self.history.last_turn() as u64,
            games => self.spent.turns / games,
        };
        let mut cost = 0;
        let mut count = 0;
        for &turn in turns {
            if cost >= self.budget(STEP_BUDGET) {
                break;
            }
            cost += self.seeds_for(turn).count() as u64 * turns_per_sample;
            count += 1;
        }
        count
    }

    /// Improves the estimate for a turn, with exact odds if there are any and otherwise with more
    /// samples.
    fn look_at(&self, turn: usize) -> Estimate {
        if matches!(self.estimates[turn], Estimate::Unknown)
            && let Some(odds) = self.history.exact_odds(turn)
        {
            return Estimate::Exact(odds);
        }
        let starts: Vec<u64> = self
            .seeds_for(turn)
            .step_by(FIRST_SAMPLES as usize)
            .collect();
        let sample = |start| self.history.sample(turn, start..start + FIRST_SAMPLES);
        let parts: Vec<Samples> = starts.into_par_iter().map(sample).collect();
        let mut all = Samples::default();
        for part in &parts {
            all.merge(part);
        }
        Estimate::Sampled(all)
    }

    fn chance(&self, turn: usize) -> Option<Figure> {
        let (value, margin) = match self.estimates[turn] {
            Estimate::Unknown => return None,
            Estimate::Exact(odds) => (odds.of(self.history.outcome()), 0.0),
            Estimate::Sampled(samples) => samples.share(self.history.outcome()),
        };
        Some(Figure {
            turn,
            value,
            margin,
        })
    }

    /// The chance at each turn, lowest first. Of equal chances the earliest comes first.
    fn chances(&self) -> Vec<Figure> {
        let mut chances: Vec<_> = (0..self.estimates.len())
            .filter_map(|turn| self.chance(turn))
            .collect();
        chances.sort_by(|a, b| a.value.total_cmp(&b.value));
        chances
    }

    /// The rise in the chance at each turn, largest first.
    fn rises(&self) -> Vec<Figure> {
        let rise = |turn| {
            let before = self.chance(turn - 1)?;
            let after = self.chance(turn)?;
            Some(Figure {
                turn,
                value: after.value - before.value,
                margin: before.margin.hypot(after.margin),
            })
        };
        let mut rises: Vec<_> = (1..self.estimates.len()).filter_map(rise).collect();
        rises.sort_by(|a, b| b.value.total_cmp(&a.value));
        rises
    }

    /// The turns where more samples could change the answer, with the leading answers first.
    fn contenders(&self) -> Vec<usize> {
        let mut ranked = [self.possible_lows(), self.possible_turning_points()].concat();
        ranked.sort();
        let mut listed = HashSet::new();
        let mut turns = Vec::new();
        for (_, turn) in ranked {
            if listed.insert(turn) {
                turns.push(turn);
            }
        }
        turns
    }

    /// The turns that could still be the low. Each pair has the candidate's rank, from 0 for
    /// the best, and then the turn to sample.
    fn possible_lows(&self) -> Vec<(usize, usize)> {
        let chances = self.chances();
        let mut lows = Vec::new();
        for (rank, chance) in chances.iter().enumerate() {
            let could_undercut = chance.at_least() < chances[0].value - CLOSE_ENOUGH;
            if (rank == 0 || could_undercut) && self.can_refine(chance.turn) {
                lows.push((rank, chance.turn));
            }
        }
        lows
    }

    /// The turns that could still be the turning point. The pairs are like those of
    /// [`Self::possible_lows`].
    fn possible_turning_points(&self) -> Vec<(usize, usize)> {
        let rises = self.rises();
        let mut swings = Vec::new();
        for (rank, rise) in rises.iter().enumerate() {
            let to_beat = match rank {
                0 => LEAST_RISE,
                _ => (rises[0].value + CLOSE_ENOUGH).max(LEAST_RISE),
            };
            if rise.at_most() > to_beat
                && let Some(turn) = self.less_sampled_end(rise.turn)
            {
                swings.push((rank, turn));
            }
        }
        swings
    }

    /// Which end of a rise has fewer samples, since that end limits how precisely the rise is
    /// known.
    fn less_sampled_end(&self, turn: usize) -> Option<usize> {
        [turn - 1, turn]
            .into_iter()
            .filter(|&end| self.can_refine(end))
            .min_by_key(|&end| self.seeds_for(end).start)
    }

    fn can_refine(&self, turn: usize) -> bool {
        match self.estimates[turn] {
            Estimate::Sampled(samples) => samples.games() < MOST_SAMPLES,
            Estimate::Unknown | Estimate::Exact(_) => false,
        }
    }

    fn conclude(&self, is_thorough: bool) -> KeyMoments {
        let odds = |turn: usize| match self.estimates[turn] {
            Estimate::Exact(odds) => odds,
            Estimate::Sampled(samples) => samples.odds(),
            Estimate::Unknown => unreachable!("only turns with a figure are ranked"),
        };
        // If the budget ran out, many figures are still imprecise, and the most extreme of those is
        // likely to be a sampling error.
        let figure = |chance: &Figure| {
            if is_thorough {
                chance.value
            } else {
                chance.at_most()
            }
        };
        let lowest = self
            .chances()
            .into_iter()
            .min_by(|a, b| figure(a).total_cmp(&figure(b)));
        let low = lowest.map_or(self.history.last_turn(), |lowest| lowest.turn);
        let rise = self
            .rises()
            .into_iter()
            .find(|rise| rise.at_least() >= LEAST_RISE);
        KeyMoments {
            turning_point: rise.map(|Figure { turn, .. }| Swing {
                turn,
                before: odds(turn - 1),
                after: odds(turn),
            }),
            low: Low {
                turn: low,
                odds: odds(low),
            },
            is_thorough,
        }
    }
}

#[cfg(test)]
mod tests;
