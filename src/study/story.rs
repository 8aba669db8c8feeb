//! The story of a finished game: how its length compares, where it turned, and its closest call.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::Summary;
use crate::games::{AnyHistory, Odds, Outcome, Precision};

/// A longer game is searched only at some turns: its first, its last few, and the most dramatic.
const LONGEST_FULL_SEARCH: usize = 256;
const SOME_TURNS: usize = 128;
const LAST_FEW: usize = 40;

/// The extremes of many rough figures owe much to noise, so this many are measured again.
const SWINGS_RECHECKED: usize = 6;
const LOWS_RECHECKED: usize = 3;

/// Each part is `None` until it has been worked out.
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
    /// `None` if no turn moved the odds by more than sampling could explain.
    pub turning_point: Option<Swing>,
    /// When the eventual outcome was least likely.
    pub low: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    pub turn: usize,
    pub before: Odds,
    pub after: Odds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub turn: usize,
    pub odds: Odds,
}

/// The odds that must be worked out before a search can go on.
#[derive(Debug)]
pub struct Needed {
    pub turn: usize,
    pub precision: Precision,
}

impl LengthRank {
    pub fn among(other_games: &Summary, history: &AnyHistory) -> Self {
        let lengths = other_games.lengths();
        let Some(median) = lengths.median().filter(|_| history.outcome() != Outcome::Endless) else {
            return Self::AmongEndless { percent: 100 * other_games.count(Outcome::Endless) / other_games.games() };
        };
        // A sample cannot show that a game outdoes every other.
        let percent = |games: u64| (100 * games / lengths.games()).min(99);
        let length = history.last_turn();
        match length.cmp(&(median as usize)) {
            std::cmp::Ordering::Greater => Self::LongerThan { percent: percent(lengths.games_below(length)) },
            std::cmp::Ordering::Less => {
                Self::ShorterThan { percent: percent(lengths.games() - lengths.games_below(length + 1)) }
            }
            std::cmp::Ordering::Equal => Self::Typical,
        }
    }
}

impl Swing {
    fn moments(&self) -> [Moment; 2] {
        [Moment { turn: self.turn - 1, odds: self.before }, Moment { turn: self.turn, odds: self.after }]
    }

    fn size(&self, outcome: Outcome) -> f64 {
        (self.after.of(outcome) - self.before.of(outcome)).abs()
    }

    /// Twice the margin of the difference is about four standard errors.
    fn is_beyond_noise(&self, outcome: Outcome) -> bool {
        let [before, after] = [self.before, self.after].map(|odds| odds.margin.unwrap_or(0.0));
        self.size(outcome) > 2.0 * before.hypot(after)
    }
}

/// The search for a game's [`KeyMoments`].
#[derive(Debug)]
pub struct StorySearch {
    history: Arc<AnyHistory>,
    searched_turns: OnceCell<Vec<usize>>,
    fine: BTreeMap<usize, Odds>,
}

impl StorySearch {
    pub fn new(history: Arc<AnyHistory>) -> Self {
        Self { history, searched_turns: OnceCell::new(), fine: BTreeMap::new() }
    }

    pub fn learn(&mut self, turn: usize, fine: Odds) {
        self.fine.insert(turn, fine);
    }

    /// Shortlists turns by their `rough` odds, and decides among them with fresh, finer samples.
    pub fn moments(&self, rough: &BTreeMap<usize, Odds>) -> Result<KeyMoments, Needed> {
        let outcome = self.history.outcome();
        if outcome == Outcome::Endless {
            // Nobody wins, so there is nothing to search for.
            return Ok(KeyMoments {
                turning_point: None,
                low: Moment { turn: self.history.last_turn(), odds: Odds::certain(outcome) },
            });
        }
        let odds = |turn: usize, precision| {
            let exact = rough.get(&turn).filter(|odds| precision == Precision::Rough || odds.margin.is_none());
            let fine = || self.fine.get(&turn).filter(|_| precision == Precision::Fine);
            exact.or_else(fine).copied().ok_or(Needed { turn, precision })
        };
        let swing =
            |turn, precision| Ok(Swing { turn, before: odds(turn - 1, precision)?, after: odds(turn, precision)? });
        let by_size = |a: &Swing, b: &Swing| b.size(outcome).total_cmp(&a.size(outcome));
        let by_chance = |a: &Moment, b: &Moment| a.odds.of(outcome).total_cmp(&b.odds.of(outcome));

        let mut swings =
            self.searched_turns().iter().map(|&turn| swing(turn, Precision::Rough)).collect::<Result<Vec<_>, _>>()?;
        let mut lows: Vec<_> = swings.iter().flat_map(Swing::moments).collect();
        lows.dedup_by_key(|moment| moment.turn);
        swings.sort_by(by_size);
        lows.sort_by(by_chance);

        let swings = swings.iter().take(SWINGS_RECHECKED).map(|rough| swing(rough.turn, Precision::Fine));
        let lows = lows
            .iter()
            .take(LOWS_RECHECKED)
            .map(|&Moment { turn, .. }| Ok(Moment { turn, odds: odds(turn, Precision::Fine)? }));
        Ok(KeyMoments {
            turning_point: swings
                .collect::<Result<Vec<_>, _>>()?
                .into_iter()
                .min_by(by_size)
                .filter(|swing| swing.is_beyond_noise(outcome)),
            low: lows.collect::<Result<Vec<_>, _>>()?.into_iter().min_by(by_chance).expect("every game has a turn"),
        })
    }

    fn searched_turns(&self) -> &[usize] {
        self.searched_turns.get_or_init(|| {
            let last = self.history.last_turn();
            let mut turns: Vec<usize> = (1..=last).collect();
            // Of equally dramatic turns the roundest come first, which spreads them over the game.
            turns.sort_by_cached_key(|&turn| {
                let is_at_an_end = turn == 1 || last - turn < LAST_FEW;
                Reverse((is_at_an_end, self.history.drama(turn), turn.trailing_zeros()))
            });
            turns.truncate(if last > LONGEST_FULL_SEARCH { SOME_TURNS } else { last });
            turns.sort();
            turns
        })
    }
}
