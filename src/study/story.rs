//! The story of a finished game: how its length compares, where it turned, and its closest call.

use std::cmp::Ordering;

use super::Summary;
use crate::games::{AnyHistory, Odds, Outcome};

/// What is known of a game's story. Each part is `None` until it has been worked out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Story {
    pub length_rank: Option<LengthRank>,
    pub moments: Option<KeyMoments>,
}

/// A game's length among other games under the same rules. Percentages are rounded down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LengthRank {
    LongerThan {
        percent: u64,
    },
    ShorterThan {
        percent: u64,
    },
    Typical,
    /// This game is endless, or all the others are.
    AmongEndless {
        percent: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyMoments {
    /// The turn that raised the odds of the eventual outcome most, if by ten points or more.
    pub turning_point: Option<Swing>,
    /// The moment at which that outcome was least likely.
    pub low: Low,
    /// Whether the search finished. It is false if the game was too long to rule out a lower
    /// moment.
    pub is_thorough: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    pub turn: usize,
    pub before: Odds,
    pub after: Odds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Low {
    pub turn: usize,
    pub odds: Odds,
}

impl LengthRank {
    pub fn among(other_games: &Summary, history: &AnyHistory) -> Self {
        let lengths = other_games.lengths();
        let median = match lengths.percentile(50) {
            Some(median) if history.outcome() != Outcome::Endless => median as usize,
            _ => {
                let percent = 100 * other_games.count(Outcome::Endless) / other_games.games();
                return Self::AmongEndless { percent };
            }
        };
        // The figure stops at 99%, because a sample cannot show that a game outdoes every other.
        let percent = |games: u64| (100 * games / lengths.games()).min(99);
        let length = history.last_turn();
        let shorter = lengths.games_below(length);
        let longer = lengths.games() - lengths.games_below(length + 1);
        match length.cmp(&median) {
            Ordering::Greater => Self::LongerThan {
                percent: percent(shorter),
            },
            Ordering::Less => Self::ShorterThan {
                percent: percent(longer),
            },
            Ordering::Equal => Self::Typical,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Kind, Tally};

    #[test]
    fn a_game_outdoes_only_the_games_that_differ_and_never_all() {
        let history = Kind::War.setup(7).play();
        let length = history.last_turn() as u32;
        let among = |lengths: [u32; 4]| {
            let mut summary = Summary::default();
            for turns in lengths {
                let tally = Tally {
                    outcome: Outcome::Draw,
                    measures: [turns, 0, 0, 0],
                };
                summary.add(&tally, 0);
            }
            LengthRank::among(&summary, &history)
        };
        assert_eq!(among([1, 2, 3, 4]), LengthRank::LongerThan { percent: 99 });
        assert_eq!(
            among([length, 900, 900, 900]),
            LengthRank::ShorterThan { percent: 75 }
        );
    }
}
