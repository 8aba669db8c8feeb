//! The players' wins so far, at points of a run that are evenly spread on a logarithmic scale.

use super::Wins;
use crate::games::{Outcome, Player};

/// A run's wins at each point. The points depend only on the number of games, so the same seeds
/// always give the same trail.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    points: Vec<Wins>,
    latest: Wins,
}

impl Trail {
    /// The wins are kept after each game whose number has at most this many significant binary
    /// digits, which gives 64 points for each doubling. They are kept at powers of ten too.
    const DIGITS: u32 = 7;

    /// Adds a game. `number` counts from the start of the whole run, even if this trail is only a
    /// part of it.
    #[inline]
    pub fn add(&mut self, number: u64, outcome: Outcome) {
        self.latest.games = number;
        self.latest.first += u64::from(outcome == Outcome::Win(Player::One));
        self.latest.second += u64::from(outcome == Outcome::Win(Player::Two));
        let without_end_zeros = number >> number.trailing_zeros();
        let is_power_of_ten = number.is_multiple_of(10_000) && 10u64.pow(number.ilog10()) == number;
        if without_end_zeros < 1 << Self::DIGITS || is_power_of_ten {
            self.points.push(self.latest);
        }
    }

    /// Adds games that come after all those already here.
    pub fn append(&mut self, later: &Self) {
        let before = self.latest;
        let in_the_whole_run = |part: &Wins| Wins {
            first: before.first + part.first,
            second: before.second + part.second,
            games: before.games.max(part.games),
        };
        self.points
            .extend(later.points.iter().map(in_the_whole_run));
        self.latest = in_the_whole_run(&later.latest);
    }

    /// The wins at each point, and after the last game.
    pub fn points(&self) -> impl Iterator<Item = Wins> {
        let earlier = self
            .points
            .iter()
            .filter(|point| point.games < self.latest.games);
        earlier
            .chain([&self.latest])
            .copied()
            .filter(|point| point.games > 0)
    }
}
