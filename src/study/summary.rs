//! All that is kept of a run of games. Its size does not depend on their number.

use super::distribution::{Distribution, decimals_for};
use crate::games::{MEASURES, Outcome, Tally, margin_of_share};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    results: [u64; 4],
    /// In the order of the game's measures. Endless games count in none of them.
    pub measures: [Distribution; MEASURES],
}

impl Summary {
    #[inline]
    pub fn add(&mut self, tally: &Tally, seed: u64) {
        self.results[tally.outcome.index()] += 1;
        if tally.outcome != Outcome::Endless {
            self.measures.iter_mut().zip(tally.measures).for_each(|(measure, value)| measure.add(value, seed));
        }
    }

    /// Adds games that come after all those already here.
    pub fn append(&mut self, later: &Self) {
        self.results.iter_mut().zip(later.results).for_each(|(count, more)| *count += more);
        self.measures.iter_mut().zip(&later.measures).for_each(|(measure, more)| measure.append(more));
    }

    pub fn games(&self) -> u64 {
        self.results.iter().sum()
    }

    pub fn count(&self, outcome: Outcome) -> u64 {
        self.results[outcome.index()]
    }

    /// How often `outcome` came about and the 95% margin of that, both in percent.
    pub fn percent(&self, outcome: Outcome) -> Option<(f64, f64)> {
        let (count, games) = (self.count(outcome), self.games());
        (games > 0).then(|| (100.0 * count as f64 / games as f64, 100.0 * margin_of_share(count, games)))
    }

    /// The same, with decimals enough that a rare outcome does not show as 0.
    pub fn rounded_percent(&self, outcome: Outcome) -> Option<(String, String)> {
        let (percent, margin) = self.percent(outcome)?;
        let decimals = decimals_for(margin);
        Some((format!("{percent:.decimals$}"), format!("{margin:.decimals$}")))
    }

    pub fn lengths(&self) -> &Distribution {
        &self.measures[0]
    }
}
