//! The odds through one game: what is known so far, and what is best worked out next.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::story::{LengthRank, Story};
use super::story_search::StorySearch;
use super::{Finding, Job};
use crate::games::{AnyHistory, Odds};

/// The most turns that a graph is drawn through. No screen has more columns for it.
const GRAPH_POINTS: usize = 256;

/// How many turns are worked out first, to give a rough idea of the graph.
const SKETCH_POINTS: usize = 9;

/// How many turns ahead are worked out before they are shown, so that a step does not have to wait.
const LOOK_AHEAD: usize = 12;

/// What a screen is showing, and so which odds it needs.
#[derive(Clone, Copy, Debug)]
pub struct Interest {
    pub turn: usize,
    pub shows_odds: bool,
    pub story: StoryInterest,
}

/// How much of a finished game's story is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoryInterest {
    None,
    /// Only how its length compares with that of other games.
    Length,
    Whole,
}

#[derive(Debug)]
pub struct Forecast {
    history: Arc<AnyHistory>,
    rough: BTreeMap<usize, Odds>,
    search: StorySearch,
    length_rank: Option<LengthRank>,
}

/// The [`Odds::lead`] at some of a game's turns.
#[derive(Debug)]
pub struct Curve(BTreeMap<usize, f64>);

impl Curve {
    /// The lead at `turn`. Between two known turns it follows a straight line.
    pub fn lead_at(&self, turn: f64) -> Option<f64> {
        let (&start, &before) = self.0.range(..=turn as usize).next_back()?;
        let Some((&end, &after)) = self.0.range(start + 1..).next() else {
            return Some(before);
        };
        let share = (turn - start as f64) / (end - start) as f64;
        Some(before + (after - before) * share)
    }
}

/// The turns that the graph up to `turn` is drawn through, from a coarse few to the finest.
///
/// They are multiples of a power of two, so a longer graph reuses the turns of a shorter one.
fn graph_turns(turn: usize) -> impl Iterator<Item = usize> {
    let finest = turn.div_ceil(GRAPH_POINTS).next_power_of_two();
    let mut turns = vec![turn, 0];
    let mut stride = turn.next_power_of_two();
    while stride >= finest {
        // Each pass halves the gap between the turns, so every second turn is known from the pass
        // before.
        turns.extend((stride..turn).step_by(2 * stride));
        stride /= 2;
    }
    turns.into_iter()
}

impl Forecast {
    pub fn new(history: Arc<AnyHistory>) -> Self {
        let rough = BTreeMap::from([(history.last_turn(), Odds::certain(history.outcome()))]);
        Self {
            search: StorySearch::new(history.clone()),
            history,
            rough,
            length_rank: None,
        }
    }

    pub fn odds(&self, turn: usize) -> Option<&Odds> {
        self.rough.get(&turn)
    }

    /// The odds at the latest of `turns` for which they are known.
    pub fn latest_odds(&self, turns: RangeInclusive<usize>) -> Option<&Odds> {
        if turns.is_empty() {
            return None;
        }
        self.rough.range(turns).next_back().map(|(_, odds)| odds)
    }

    /// The graph up to `turn`, as far as it is known.
    pub fn curve(&self, turn: usize) -> Curve {
        let point = |turn| Some((turn, self.odds(turn)?.lead()));
        Curve(graph_turns(turn).filter_map(point).collect())
    }

    pub fn story(&self) -> Story {
        Story {
            length_rank: self.length_rank,
            moments: self.search.found(),
        }
    }

    /// The most urgent work. A rough graph comes first, then the turns ahead, then the story, and
    /// the graph's detail last.
    pub fn next_job(&self, interest: Interest) -> Option<Job> {
        let Interest {
            turn,
            shows_odds,
            story,
        } = interest;
        let last_turn = self.history.last_turn();
        let is_over = turn == last_turn;
        // While the game goes on, the other cores are left free for the next key.
        let cores = if is_over {
            rayon::current_num_threads()
        } else {
            1
        };

        let sketch = graph_turns(turn).take(SKETCH_POINTS);
        let ahead = turn..last_turn.min(turn + LOOK_AHEAD);
        if shows_odds && let Some(job) = self.odds_job(sketch.chain(ahead), cores) {
            return Some(job);
        }
        if is_over && let Some(job) = self.story_job(story) {
            return Some(job);
        }
        if shows_odds {
            return self.odds_job(graph_turns(turn), cores);
        }
        None
    }

    /// A job for the first few `wanted` turns that are not known yet, one for each core.
    fn odds_job(&self, wanted: impl Iterator<Item = usize>, cores: usize) -> Option<Job> {
        let mut turns = Vec::new();
        for turn in wanted {
            if !self.rough.contains_key(&turn) && !turns.contains(&turn) {
                turns.push(turn);
            }
            if turns.len() == cores {
                break;
            }
        }
        if turns.is_empty() {
            return None;
        }
        let history = self.history.clone();
        Some(Job::Odds { history, turns })
    }

    fn story_job(&self, wanted: StoryInterest) -> Option<Job> {
        if wanted == StoryInterest::None {
            return None;
        }
        if self.length_rank.is_none() {
            let history = self.history.clone();
            return Some(Job::OtherGames { history });
        }
        if wanted == StoryInterest::Length || self.search.found().is_some() {
            return None;
        }
        let search = self.search.clone().knowing(self.rough.clone().into_iter());
        Some(Job::Story(Box::new(search)))
    }

    /// Records a finding, unless it is about another game.
    pub fn record(&mut self, finding: &Finding) {
        let is_ours = |history| Arc::ptr_eq(history, &self.history);
        match finding {
            Finding::Odds { history, odds } if is_ours(history) => self.rough.extend(odds.clone()),
            Finding::Story(search) if is_ours(&search.history) => self.search = (**search).clone(),
            Finding::OtherGames { history, summary } if is_ours(history) => {
                self.length_rank = Some(LengthRank::among(summary, history));
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::Kind;

    fn worked_out(history: AnyHistory) -> Forecast {
        let interest = Interest {
            turn: history.last_turn(),
            shows_odds: true,
            story: StoryInterest::Whole,
        };
        let mut forecast = Forecast::new(Arc::new(history));
        while let Some(job) = forecast.next_job(interest) {
            forecast.record(&job.run());
        }
        forecast
    }

    #[test]
    fn a_graph_is_sketched_and_then_filled_in() {
        assert_eq!(
            graph_turns(8).collect::<Vec<_>>(),
            [8, 0, 4, 2, 6, 1, 3, 5, 7]
        );
        assert_eq!(
            graph_turns(200).collect::<BTreeSet<_>>(),
            (0..=200).collect()
        );
        assert_eq!(
            graph_turns(100_000).collect::<BTreeSet<_>>(),
            (0..100_000).step_by(512).chain([100_000]).collect()
        );
    }

    #[test]
    fn an_answer_about_another_game_is_ignored() {
        let [mut shown, mut left] =
            [1, 2].map(|seed| Forecast::new(Arc::new(Kind::Roads.setup(seed).play())));
        let finding = left
            .next_job(Interest {
                turn: 0,
                shows_odds: true,
                story: StoryInterest::Whole,
            })
            .unwrap()
            .run();
        shown.record(&finding);
        left.record(&finding);
        assert!(shown.odds(0).is_none() && left.odds(0).is_some());
    }

    #[test]
    fn in_war_the_turning_point_is_a_real_event() {
        for seed in 0..3 {
            let forecast = worked_out(Kind::War.setup(seed).play());
            let turn = forecast
                .story()
                .moments
                .unwrap()
                .turning_point
                .unwrap()
                .turn;
            assert!(
                forecast.history.drama(turn) > 0,
                "seed {seed}: battle {turn} is no war"
            );
        }
    }

    #[test]
    fn between_known_turns_the_curve_is_straight() {
        let curve = Curve(BTreeMap::from([(2, -1.0), (6, 1.0)]));
        let leads = [1.0, 2.0, 3.0, 6.0, 9.0].map(|turn| curve.lead_at(turn));
        assert_eq!(leads, [None, Some(-1.0), Some(-0.5), Some(1.0), Some(1.0)]);
    }
}
