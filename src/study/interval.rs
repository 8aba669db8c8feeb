//! 95% confidence intervals that stay accurate in small runs too.

use statrs::distribution::{ContinuousCDF, StudentsT};

use crate::games::Z_95;

/// In fewer games than this, an interval is called rough. Lengths are skewed, so even Student's t
/// covers less than 95% there.
pub const ROUGH_BELOW: u64 = 100;

/// This many decimals are enough to show one game in a trillion.
const MOST_DECIMALS: f64 = 10.0;

/// A share of some games, with its Wilson interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Share {
    /// The share of `count` in `games`. `None` if there are no games.
    pub fn of(count: u64, games: u64) -> Option<Self> {
        if games == 0 {
            return None;
        }
        let total = games as f64;
        let squared = Z_95 * Z_95;
        let share = count as f64 / total;
        let centre = (count as f64 + squared / 2.0) / (total + squared);
        let spread = (total * share * (1.0 - share) + squared / 4.0).sqrt();
        let reach = Z_95 * spread / (total + squared);
        // At the ends, rounding would leave the share just outside its own interval.
        let low = if count == 0 { 0.0 } else { centre - reach };
        let high = if count == games { 1.0 } else { centre + reach };
        Some(Self { share, low, high })
    }

    pub fn holds(&self, chance: f64) -> bool {
        (self.low..=self.high).contains(&chance)
    }

    /// The share as text, such as "13.1%". It has enough decimals that a rare outcome does not show
    /// as 0%, or its opposite as 100%.
    pub fn percent(&self) -> String {
        format!("{:.*}%", self.decimals(), 100.0 * self.share)
    }

    /// The interval as text, such as "±0.2". If one side is much longer, it is a range such as "0.0
    /// to 27.8".
    pub fn interval(&self) -> String {
        let (below, above, decimals) = (
            self.share - self.low,
            self.high - self.share,
            self.decimals(),
        );
        if (above - below).abs() > 0.1 * above.max(below) {
            format!(
                "{:.decimals$} to {:.decimals$}",
                100.0 * self.low,
                100.0 * self.high
            )
        } else {
            format!("±{:.decimals$}", 50.0 * (self.high - self.low))
        }
    }

    fn decimals(&self) -> usize {
        let for_the_margin = decimals_for(50.0 * (self.high - self.low));
        let from_an_end = 100.0 * self.share.min(1.0 - self.share);
        for_the_margin.max(decimals_for(from_an_end))
    }
}

/// How many standard errors on either side of a mean make a 95% interval. There must be at least
/// two games.
pub fn students_t(games: u64) -> f64 {
    let freedom = (games - 1) as f64;
    match StudentsT::new(0.0, 1.0, freedom) {
        Ok(distribution) if games < 10_000 => distribution.inverse_cdf(0.975),
        // With this many games the library's quantile loses precision, while the normal one with a
        // small correction is accurate.
        _ => Z_95 + (Z_95.powi(3) + Z_95) / (4.0 * freedom),
    }
}

/// As many decimals as it takes to reach the first digit of a margin of error, which is half the
/// width of a 95% interval.
pub fn decimals_for(margin: f64) -> usize {
    if margin > 0.0 {
        (-margin.log10()).ceil().clamp(1.0, MOST_DECIMALS) as usize
    } else {
        1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lopsided_interval_is_a_range() {
        let shown = |count, games| {
            Share::of(count, games)
                .map(|it| format!("{} {}", it.percent(), it.interval()))
                .unwrap()
        };
        assert_eq!(
            [shown(0, 10), shown(10, 10), shown(5, 10)],
            ["0.0% 0.0 to 27.8", "100.0% 72.2 to 100.0", "50.0% ±26.3"]
        );
        assert_eq!(shown(130_859, 1_000_000), "13.09% ±0.07");
        assert_eq!(Share::of(0, 0), None);
    }

    #[test]
    fn only_none_and_all_show_as_0_and_100() {
        let sizes = (0..=12).flat_map(|power| [1, 2, 3, 7].map(|digit| digit * 10u64.pow(power)));
        for games in sizes.filter(|games| (2..=1_000_000_000_000).contains(games)) {
            for count in [1, games - 1] {
                let shown = Share::of(count, games).unwrap().percent();
                let percent: f64 = shown.trim_end_matches('%').parse().unwrap();
                assert!(
                    percent > 0.0 && percent < 100.0,
                    "{count} of {games}: {shown}"
                );
            }
        }
    }

    #[test]
    fn students_t_matches_the_tables_at_every_size() {
        let figures = [2, 10, 101, 9_999, 10_000, 1_000_000_000_000]
            .map(|games| format!("{:.5}", students_t(games)));
        assert_eq!(
            figures,
            [
                "12.70620", "2.26216", "1.98397", "1.96020", "1.96020", "1.95996"
            ]
        );
    }
}
