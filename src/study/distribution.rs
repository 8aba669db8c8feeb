//! How one measure is spread over many games.

use std::ops::RangeInclusive;

use super::interval::{Share, decimals_for, students_t};
use crate::text::thousands;

/// A count for each value. It is exact, however many games are added and however they are split up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Distribution {
    counts: Vec<u64>,
    fewest: Option<Extreme>,
    most: Option<Extreme>,
}

/// The least or the greatest value, and the earliest game that had it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extreme {
    pub value: u32,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum End {
    Fewest,
    #[default]
    Most,
}

/// Counts of games in bins of equal width.
#[derive(Debug, PartialEq, Eq)]
pub struct Histogram {
    pub start: u32,
    pub width: u32,
    pub bins: Vec<u64>,
    /// The games past the last bin.
    pub beyond: u64,
}

impl Distribution {
    #[inline]
    pub fn add(&mut self, value: u32, seed: u64) {
        self.update_extremes(Extreme { value, seed });
        self.counts[value as usize] += 1;
    }

    /// Adds games that come after all those already here.
    pub fn append(&mut self, later: &Self) {
        for game in [later.fewest, later.most].into_iter().flatten() {
            self.update_extremes(game);
        }
        for (count, more) in self.counts.iter_mut().zip(&later.counts) {
            *count += more;
        }
    }

    #[inline]
    fn update_extremes(&mut self, game: Extreme) {
        if self.fewest.is_none_or(|so_far| game.value < so_far.value) {
            self.fewest = Some(game);
        }
        if self.most.is_none_or(|so_far| game.value > so_far.value) {
            self.most = Some(game);
            self.counts.resize(game.value as usize + 1, 0);
        }
    }

    pub fn extreme(&self, end: End) -> Option<Extreme> {
        match end {
            End::Fewest => self.fewest,
            End::Most => self.most,
        }
    }

    pub fn games(&self) -> u64 {
        self.counts.iter().sum()
    }

    pub fn games_below(&self, value: usize) -> u64 {
        self.counts.iter().take(value).sum()
    }

    pub fn games_over(&self, value: u32) -> u64 {
        self.games() - self.games_below(value as usize + 1)
    }

    /// The share of games that exceed `value`. `None` if there are no games.
    pub fn share_over(&self, value: u32) -> Option<Share> {
        Share::of(self.games_over(value), self.games())
    }

    /// The sum of every game's value to the given power. A trillion games of 100,000 turns keep
    /// even `games × sum of squares` within a `u128`.
    fn power_sum(&self, power: u32) -> u128 {
        (0u128..)
            .zip(&self.counts)
            .map(|(value, &count)| value.pow(power) * u128::from(count))
            .sum()
    }

    pub fn mean(&self) -> Option<f64> {
        let games = self.games();
        (games > 0).then(|| self.power_sum(1) as f64 / games as f64)
    }

    /// The sample standard deviation. `None` if there are fewer than two games.
    pub fn sd(&self) -> Option<f64> {
        let games = u128::from(self.games());
        let spread = games * self.power_sum(2) - self.power_sum(1).pow(2);
        (games > 1).then(|| (spread as f64 / (games * (games - 1)) as f64).sqrt())
    }

    /// Half the width of the mean's 95% interval.
    pub fn ci95(&self) -> Option<f64> {
        let sd = self.sd()?;
        let games = self.games();
        Some(students_t(games) * sd / (games as f64).sqrt())
    }

    /// The mean and its margin of error, both rounded to the margin's first digit.
    pub fn rounded_mean(&self) -> Option<(String, Option<String>)> {
        // A margin of 0 is not shown, because a measure that has not varied yet may still do so.
        let margin = self.ci95().filter(|&margin| margin > 0.0);
        let decimals = margin.map_or(1, decimals_for);
        let rounded = |figure: f64| format!("{figure:.decimals$}");
        Some((rounded(self.mean()?), margin.map(rounded)))
    }

    /// The middle value, or the mean of the two middle values. So it is a whole number or ends in
    /// .5.
    pub fn median(&self) -> Option<f64> {
        let games = self.games();
        let lower = self.nth_smallest(games.div_ceil(2))?;
        let upper = self.nth_smallest(games / 2 + 1)?;
        Some(f64::from(lower).midpoint(upper.into()))
    }

    /// The median as it is shown, such as "1,204" or "159.5".
    pub fn written_median(&self) -> Option<String> {
        let median = self.median()?;
        let half = if median.fract() > 0.0 { ".5" } else { "" };
        Some(thousands(median as u64) + half)
    }

    /// The smallest value that `percent` per cent of games do not exceed.
    pub fn percentile(&self, percent: u64) -> Option<u32> {
        self.nth_smallest((self.games() * percent).div_ceil(100))
    }

    /// Each value that came up, with its number of games.
    pub fn counts(&self) -> impl Iterator<Item = (u32, u64)> {
        (0..)
            .zip(self.counts.iter().copied())
            .filter(|&(_, games)| games > 0)
    }

    fn nth_smallest(&self, rank: u64) -> Option<u32> {
        let mut seen = 0;
        for (value, count) in (0..).zip(&self.counts) {
            seen += count;
            if seen >= rank {
                return Some(value);
            }
        }
        None
    }

    /// The range of values that is worth drawing. A long thin tail is left out, as it would squeeze
    /// the rest into a corner.
    pub fn bulk(&self) -> Option<RangeInclusive<u32>> {
        const SHORT_TAIL: u32 = 12;
        let fewest = self.fewest?.value;
        let most = self.most?.value;
        let nearly_all = self.nth_smallest(self.games() - self.games() / 200)?;
        let has_short_tail = most - nearly_all <= SHORT_TAIL;
        let last = if has_short_tail { most } else { nearly_all };
        Some(fewest..=last)
    }

    /// Bins of `width` that cover `values` and start at a multiple of it.
    pub fn histogram(&self, values: RangeInclusive<u32>, width: u32) -> Histogram {
        let start = values.start() / width * width;
        let end = (values.end() / width + 1) * width;
        let mut bins = vec![0; ((end - start) / width) as usize];
        let mut beyond = 0;
        for (value, games) in self.counts() {
            if value >= end {
                beyond += games;
            } else if value >= start {
                bins[((value - start) / width) as usize] += games;
            }
        }
        Histogram {
            start,
            width,
            bins,
            beyond,
        }
    }
}

impl Histogram {
    /// The least of 1, 2, 5, 10, 20, 50 and so on that splits `span` into at most `parts`.
    pub fn round_step(span: u32, parts: u32) -> u32 {
        let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
        steps
            .find(|step| span.div_ceil(*step) <= parts)
            .unwrap_or(span)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(values: &[u32], first_seed: u64) -> Distribution {
        let mut distribution = Distribution::default();
        values
            .iter()
            .zip(first_seed..)
            .for_each(|(&value, seed)| distribution.add(value, seed));
        distribution
    }

    #[test]
    fn figures_match_a_worked_example() {
        let distribution = of(&[9, 2, 4, 4, 5, 2, 7, 9], 100);
        assert_eq!(
            (distribution.mean(), distribution.median()),
            (Some(5.25), Some(4.5))
        );
        assert_eq!(
            format!(
                "{:.6} {:.6}",
                distribution.sd().unwrap(),
                distribution.ci95().unwrap()
            ),
            "2.815772 2.354044"
        );
        assert_eq!(
            [25, 75, 76].map(|percent| distribution.percentile(percent)),
            [2, 7, 9].map(Some)
        );
        assert_eq!(
            distribution.extreme(End::Fewest),
            Some(Extreme {
                value: 2,
                seed: 101
            })
        );
        assert_eq!(
            distribution.extreme(End::Most),
            Some(Extreme {
                value: 9,
                seed: 100
            })
        );
        assert_eq!(
            distribution.histogram(2..=7, 2),
            Histogram {
                start: 2,
                width: 2,
                bins: vec![2, 3, 1],
                beyond: 2
            }
        );
    }

    #[test]
    fn parts_add_up_to_the_whole() {
        let mut parts = of(&[9, 2, 4], 0);
        parts.append(&Distribution::default());
        parts.append(&of(&[2, 9, 1, 12], 3));
        assert_eq!(parts, of(&[9, 2, 4, 2, 9, 1, 12], 0));
    }

    #[test]
    fn figures_that_do_not_exist_are_none() {
        let none = of(&[], 0);
        let one = of(&[7], 0);
        assert_eq!(
            (none.mean(), none.sd(), none.median(), none.bulk()),
            (None, None, None, None)
        );
        assert_eq!(
            (one.mean(), one.sd(), one.ci95(), one.median()),
            (Some(7.0), None, None, Some(7.0))
        );
        assert_eq!(of(&[7, 7], 0).rounded_mean(), Some(("7.0".into(), None)));
    }

    #[test]
    fn a_trillion_long_games_neither_overflow_nor_drift() {
        let mut distribution = of(&[99_998, 100_000], 0);
        distribution
            .counts
            .iter_mut()
            .for_each(|count| *count *= 500_000_000_000);
        assert_eq!(distribution.mean(), Some(99_999.0));
        assert!((distribution.sd().unwrap() - 1.0).abs() < 1e-11);
    }
}
