//! Player 1's wins so far, at points that are evenly spread on a log scale.

use super::Share;

/// The points depend only on the number of games, so every run of the same seeds leaves the same trail.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    /// A game's number from 1, and the wins up to it.
    points: Vec<(u64, u64)>,
    games: u64,
    wins: u64,
}

impl Trail {
    /// A game is a point if its number has no more binary digits than this, zeros at the end apart, or is a power of ten.
    const DIGITS: u32 = 7;

    /// `number` counts from the start of the whole run, though this may be only a part of it.
    #[inline]
    pub fn add(&mut self, number: u64, is_won: bool) {
        self.games = number;
        self.wins += u64::from(is_won);
        let without_end_zeros = number >> number.trailing_zeros();
        let is_power_of_ten = number.is_multiple_of(10_000) && 10u64.pow(number.ilog10()) == number;
        if without_end_zeros < 1 << Self::DIGITS || is_power_of_ten {
            self.points.push((number, self.wins));
        }
    }

    /// Adds games that come after all those already here.
    pub fn append(&mut self, later: &Self) {
        for &(number, wins) in &later.points {
            self.points.push((number, self.wins + wins));
        }
        self.games = self.games.max(later.games);
        self.wins += later.wins;
    }

    /// `None` unless that many games is a point, or the last.
    pub fn share_after(&self, games: u64) -> Option<Share> {
        let (_, share) = self.shares().find(|&(played, _)| played == games)?;
        Some(share)
    }

    /// Each point and the last game, with the share won by then.
    pub fn shares(&self) -> impl Iterator<Item = (u64, Share)> {
        let earlier = self
            .points
            .iter()
            .filter(|(number, _)| *number < self.games);
        let points = earlier.copied().chain([(self.games, self.wins)]);
        points.filter_map(|(games, wins)| Some((games, Share::of(wins, games)?)))
    }
}
