//! Finished matches with random calls, odds and results, for testing every sentence that is said
//! about a match.

use crate::app::{Match, MatchGame, MatchPlan, Name, SliderPosition};
use crate::games::{Chance, Kind, Moment, Odds, Outcome, Stream};

const NAMES: [&str; 4] = ["North", "East", "South", "West"];

/// The indexes of the callers who are named in `words`.
pub fn named(words: &str) -> Vec<usize> {
    (0..NAMES.len())
        .filter(|&place| words.contains(NAMES[place]))
        .collect()
}

pub fn matches() -> impl Iterator<Item = Match> {
    (0..3_000).map(made_up)
}

fn made_up(seed: u64) -> Match {
    let mut chance = Chance::new(seed, Stream::Play);
    let mut below = |limit: usize| chance.below(limit as u64) as usize;
    let mut games = Vec::new();
    let mut callers = 1 + below(NAMES.len());
    for _ in 0..=below(5) {
        if callers < NAMES.len() && below(8) == 0 {
            callers += 1;
        }
        // Using only a few different calls gives many ties.
        let calls = (0..callers)
            .map(|_| SliderPosition::nearest([0.1, 0.4, 0.5, 0.6, 0.75, 0.9][below(6)]));
        let calls = calls.collect();
        let true_odds = 0.1002 + below(800) as f64 / 1_000.0;
        games.push(MatchGame {
            moment: Moment {
                setup: Kind::Roads.setup(0),
                turn: 0,
            },
            calls,
            odds: Some(Odds::exact([true_odds, 1.0 - true_odds], 0.0)),
            outcome: Some(Outcome::ALL[below(9) / 4]),
        });
    }
    Match {
        plan: MatchPlan {
            seed,
            games: games.len(),
            rules: None,
        },
        callers: Name::read_list(&NAMES[..callers].join(",")).unwrap(),
        games,
    }
}
