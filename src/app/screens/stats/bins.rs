//! Equal ranges of values, drawn as bars of equal width with a gap after each.

use crate::study::Distribution;
use crate::text::thousands;

/// The widths that a bin can have. They are round so that the cursor stops at round numbers. Above
/// 1 they are even, because a game's length can favour odd or even numbers, and odd bins would then
/// look like a comb.
const WIDTHS: [u32; 13] = [
    1, 2, 4, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000,
];

/// The limits on how many columns a bar and its gap take together.
const NARROWEST: u32 = 2;
const WIDEST: u32 = 16;

pub struct Bins {
    /// The smallest value in the first bin.
    pub first: u32,
    /// How many values each bin holds.
    pub width: u32,
    pub count: u32,
    /// The columns from one bar to the next.
    pub pitch: u16,
}

impl Bins {
    /// Chooses bins that cover most of each measure within `columns`. `None` if nothing has been
    /// measured.
    pub fn covering<'a>(
        measures: impl Iterator<Item = &'a Distribution>,
        columns: u16,
    ) -> Option<Self> {
        let bulks: Vec<_> = measures.filter_map(Distribution::bulk).collect();
        let least = bulks.iter().map(|bulk| *bulk.start()).min()?;
        let most = bulks.iter().map(|bulk| *bulk.end()).max()?;
        let columns = u32::from(columns);
        let of_width = |width: u32| {
            // Bins run like 451 to 500, so that "over 500" is a whole number of bars. If 0 occurs,
            // they start from it instead.
            let first = least
                .checked_sub(1)
                .map_or(0, |below| below / width * width + 1);
            let count = (most - first) / width + 1;
            let pitch = (columns / count).clamp(NARROWEST, WIDEST) as u16;
            Self {
                first,
                width,
                count,
                pitch,
            }
        };
        let fitting = WIDTHS
            .into_iter()
            .map(of_width)
            .find(|bins| bins.count * NARROWEST <= columns);
        Some(fitting.unwrap_or(of_width(most + 1)))
    }

    /// Counts the games in each bin. One further count at the end is for the games beyond all the
    /// bins.
    pub fn sort(&self, measure: &Distribution) -> Vec<u64> {
        let mut bins = vec![0; self.count as usize + 1];
        for (value, games) in measure.counts() {
            bins[self.bin_of(value).min(self.count) as usize] += games;
        }
        bins
    }

    pub fn bin_of(&self, value: u32) -> u32 {
        value.saturating_sub(self.first) / self.width
    }

    pub fn last_value(&self, bin: u32) -> u32 {
        self.first + (bin + 1) * self.width - 1
    }

    /// The value at the cursor, which is the last of a bin. Unless one was `chosen`, it is the
    /// labelled value that about a tenth of the games exceed.
    pub fn cursor(&self, chosen: Option<u32>, measure: &Distribution) -> u32 {
        let tenth_longest = measure.percentile(90).unwrap_or(0);
        let labelled = self.labelled().map(|bin| self.last_value(bin));
        let usual = labelled.min_by_key(|value| value.abs_diff(tenth_longest));
        let bin = self
            .bin_of(chosen.or(usual).unwrap_or(0))
            .min(self.count - 1);
        self.last_value(bin)
    }

    /// The width of all the bars and their gaps.
    pub fn columns(&self) -> u16 {
        self.count as u16 * self.pitch
    }

    /// Where a value belongs on the axis, in columns from the left. A whole value is at the middle
    /// of its part of a bar.
    pub fn position(&self, value: f64) -> f64 {
        let bins = (value + 0.5 - f64::from(self.first)) / f64::from(self.width);
        bins * f64::from(self.pitch)
    }

    /// The value at a position on the axis. It is the inverse of [`Self::position`].
    pub fn value_at(&self, position: f64) -> f64 {
        position / f64::from(self.pitch) * f64::from(self.width) + f64::from(self.first) - 0.5
    }

    pub fn gap_column(&self, bin: u32) -> u16 {
        (bin as u16 + 1) * self.pitch - 1
    }

    /// Where a bin's last value belongs: under a bar of that value alone, and otherwise at the
    /// bar's end.
    pub fn label_column(&self, bin: u32) -> u16 {
        match self.width {
            1 => bin as u16 * self.pitch + (self.pitch - 2) / 2,
            _ => self.gap_column(bin),
        }
    }

    /// The bins that get a label: all of them if there is room, and otherwise those that end at
    /// round numbers.
    pub fn labelled(&self) -> impl Iterator<Item = u32> {
        let room_needed = thousands(self.last_value(self.count - 1).into()).len() as u16 + 2;
        let every = [1, 2, 5]
            .into_iter()
            .find(|every| every * self.pitch >= room_needed)
            .unwrap_or(10);
        let offset = u32::from(self.first == 0 && self.width > 1);
        let is_round = move |&bin: &u32| {
            (self.last_value(bin) + offset).is_multiple_of(u32::from(every) * self.width)
        };
        (0..self.count).filter(is_round)
    }
}
