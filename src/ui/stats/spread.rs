//! What is drawn of one run in the histogram besides plain bars: the bell of its averages, and its
//! mean and median.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::stats::bins::Bins;
use crate::study::{Distribution, decimals_for};
use crate::ui::parts::from_cell;
use crate::ui::theme::{STRONG, Theme};

/// One run's values of a measure. Each is that of a single game, or the average of several in a
/// row.
#[derive(Clone, Copy)]
pub struct Spread<'a> {
    /// The run's name, if two runs are compared.
    pub name: Option<&'a str>,
    /// Each value, multiplied by `games_averaged` so that it is whole.
    pub totals: &'a Distribution,
    pub games_averaged: u32,
}

impl Spread<'_> {
    /// For each column of the plot, the share of all averages in the bar that covers that column.
    ///
    /// Averages can only be certain fractions. Every bar holds equally many of those, or a level
    /// spread would look like a comb. It holds the fewest that make it a column wide.
    pub fn share_at_each_column(&self, bins: &Bins) -> Vec<f64> {
        let totals_per_bar = (self.games_averaged * bins.width).div_ceil(bins.pitch.into());
        let least_total = bins.first * self.games_averaged;
        let bar_of = |total: u32| total.saturating_sub(least_total) / totals_per_bar;
        let mut counts = BTreeMap::new();
        for (total, count) in self.totals.counts() {
            *counts.entry(bar_of(total)).or_insert(0) += count;
        }
        let share_at = |column| {
            let average = bins.value_at(f64::from(column) + 0.5);
            let total = (average * f64::from(self.games_averaged) + 0.5).floor();
            match counts.get(&bar_of(total as u32)) {
                Some(&count) if total >= least_total.into() => {
                    count as f64 / self.totals.games() as f64
                }
                _ => 0.0,
            }
        };
        (0..bins.columns()).map(share_at).collect()
    }

    /// Points at the mean and the median from a row under the plot, and gives the standard
    /// deviation.
    pub fn render_marks(
        &self,
        bins: &Bins,
        plot_left: u16,
        theme: Theme,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let size = f64::from(self.games_averaged);
        let (Some(mean), Some(median)) = (self.totals.mean(), self.totals.median()) else {
            return;
        };
        let sd = self.totals.sd().map(|sd| sd / size);
        let decimals = sd.map_or(1, |sd| decimals_for(sd / 10.0).min(3));
        let mut marks = [("median", median / size), ("mean", mean / size)];
        marks.sort_by(|(_, a), (_, b)| a.total_cmp(b));
        let [left, right] = marks.map(|(_, value)| {
            (plot_left + bins.position(value) as u16).min(area.right().saturating_sub(1))
        });
        let [lower, higher] = marks.map(|(name, value)| format!("{name} {value:.decimals$}"));

        // Each name stands on the outer side of its mark. If one has no room there, both go on the
        // other side.
        let (before, after) = if usize::from(left - area.x) <= lower.len() {
            (String::new(), format!(" {lower}, {higher}"))
        } else if usize::from(area.right() - right) <= higher.len() + 1 {
            (format!("{lower}, {higher} "), String::new())
        } else {
            (format!("{lower} "), format!(" {higher}"))
        };
        let pointers: String = (left..=right)
            .map(|x| if x == left || x == right { '▲' } else { ' ' })
            .collect();
        let start = left.saturating_sub(before.len() as u16).max(area.x);
        let marks = Span::styled(before + &pointers + &after, STRONG);
        let end = start + marks.width() as u16;
        marks.render(from_cell(area, start, area.y), buf);

        let Some(sd) = sd else { return };
        let (room_before, room_after) = (start - area.x, area.right().saturating_sub(end));
        let wordings = ["standard deviation", "sd"].map(|name| format!("{name} {sd:.decimals$}"));
        if let Some(words) = wordings
            .into_iter()
            .find(|words| words.len() < room_before.max(room_after).into())
        {
            let line = Line::from(Span::styled(words, theme.muted()));
            if room_after >= room_before {
                line.right_aligned()
            } else {
                line
            }
            .render(area, buf);
        }
    }
}
