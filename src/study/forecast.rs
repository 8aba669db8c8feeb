//! The odds through one game: what is known so far, and what is best worked out next.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::story::{LengthRank, Story};
use super::story_search::StorySearch;
use super::{Finding, Job};
use crate::games::{AnyHistory, Odds};

/// The most turns that a graph is drawn through. No screen has more columns for it.
const GRAPH_POINTS: usize = 256;

/// Turns worked out before they are shown, so that a step does not have to wait.
const LOOK_AHEAD: usize = 12;

/// What a screen is showing.
#[derive(Clone, Copy, Debug)]
pub struct Interest {
    pub turn: usize,
    pub shows_odds: bool,
    pub shows_story: bool,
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
    /// Between two known turns, it follows a straight line.
    pub fn lead_at(&self, turn: usize) -> Option<f64> {
        let (&start, &before) = self.0.range(..=turn).next_back()?;
        Some(match self.0.range(turn..).next() {
            Some((&end, &after)) if end > start => {
                before + (after - before) * (turn - start) as f64 / (end - start) as f64
            }
            _ => before,
        })
    }
}

/// The turns that the graph up to `turn` is drawn through, from a coarse few to the finest.
///
/// They are multiples of a power of two, so a longer graph reuses the turns of a shorter one.
fn graph_turns(turn: usize) -> impl Iterator<Item = usize> {
    let finest = turn.div_ceil(GRAPH_POINTS).next_power_of_two();
    let strides = std::iter::successors(Some(turn.next_power_of_two()), |stride| Some(stride / 2));
    let between = strides
        .take_while(move |&stride| stride >= finest)
        .flat_map(move |stride| (stride..turn).step_by(2 * stride));
    [turn, 0].into_iter().chain(between)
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

    /// The graph up to `turn`, as far as it is known.
    pub fn curve(&self, turn: usize) -> Curve {
        Curve(
            graph_turns(turn)
                .filter_map(|turn| Some((turn, self.odds(turn)?.lead())))
                .collect(),
        )
    }

    pub fn story(&self) -> Story {
        Story {
            length_rank: self.length_rank,
            moments: self.search.found(),
        }
    }

    pub fn next_job(
        &self,
        Interest {
            turn,
            shows_odds,
            shows_story,
        }: Interest,
    ) -> Option<Job> {
        let last_turn = self.history.last_turn();
        // While the game goes on, the other cores are left free for the next key.
        let cores = if turn == last_turn {
            rayon::current_num_threads()
        } else {
            1
        };
        let odds_job = |wanted: &mut dyn Iterator<Item = usize>| {
            let mut turns = Vec::new();
            for turn in wanted.filter(|turn| shows_odds && !self.rough.contains_key(turn)) {
                turns.extend(Some(turn).filter(|turn| !turns.contains(turn)));
                if turns.len() == cores {
                    break;
                }
            }
            (!turns.is_empty()).then(|| Job::Odds {
                history: self.history.clone(),
                turns,
            })
        };
        let story_job = || match (self.length_rank, self.search.found()) {
            (None, _) => Some(Job::OtherGames {
                history: self.history.clone(),
            }),
            (_, None) => Some(Job::Story(Box::new(
                self.search.clone().knowing(self.rough.clone().into_iter()),
            ))),
            (Some(_), Some(_)) => None,
        };
        // A first sketch of the graph matters more than the turns ahead or the story, and its detail less.
        odds_job(
            &mut graph_turns(turn)
                .take(9)
                .chain(turn..last_turn.min(turn + LOOK_AHEAD)),
        )
        .or_else(|| (shows_story && turn == last_turn).then(story_job).flatten())
        .or_else(|| odds_job(&mut graph_turns(turn)))
    }

    /// Ignores what was found out about another game.
    pub fn learn(&mut self, finding: &Finding) {
        match finding {
            Finding::Odds { history, odds } if Arc::ptr_eq(history, &self.history) => {
                self.rough.extend(odds.clone())
            }
            Finding::Story(search) if Arc::ptr_eq(&search.history, &self.history) => {
                self.search = (**search).clone()
            }
            Finding::OtherGames { history, summary } if Arc::ptr_eq(history, &self.history) => {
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

    fn settled(history: AnyHistory) -> Forecast {
        let interest = Interest {
            turn: history.last_turn(),
            shows_odds: true,
            shows_story: true,
        };
        let mut forecast = Forecast::new(Arc::new(history));
        while let Some(job) = forecast.next_job(interest) {
            forecast.learn(&job.run());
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
                shows_story: true,
            })
            .unwrap()
            .run();
        shown.learn(&finding);
        left.learn(&finding);
        assert!(shown.odds(0).is_none() && left.odds(0).is_some());
    }

    #[test]
    fn in_war_the_turning_point_is_a_real_event() {
        for seed in 0..3 {
            let forecast = settled(Kind::War.setup(seed).play());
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
}
