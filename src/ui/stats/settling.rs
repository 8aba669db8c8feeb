//! The second tab: Player 1's running share of wins, on a log scale, inside its narrowing 95% band.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::{Meaning, caveat};
use crate::app::StatsScreen;
use crate::games::{Outcome, Player};
use crate::study::{Batch, Share};
use crate::text::counted;
use crate::ui::parts::{from_cell, row, section};
use crate::ui::theme::{Charset, MUTED, OVERWRITTEN, PLAYERS, SERIES, STRONG, Theme};

const WINS: Outcome = Outcome::Win(Player::One);
const SCALE_WIDTH: u16 = 5;
const POWERS_OF_TEN: [&str; 13] = [
    "1", "10", "100", "1,000", "10,000", "100,000", "1M", "10M", "100M", "1B", "10B", "100B", "1T",
];

pub struct SettlingTab<'a> {
    pub stats: &'a StatsScreen,
    pub theme: Theme,
}

impl Widget for SettlingTab<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let runs = self.stats.batches();
        let exact = self.stats.settling.exact;
        let afterword = format!(
            "Press n to add a run from other seeds.{}",
            caveat(runs[0].summary.games())
        );
        let meaning = Meaning::new(&sentence(&runs), &afterword, area.width);
        let [area, below] = meaning.split(area);
        meaning.render(below, buf);

        let mut key = vec![Span::styled(
            format!(" {} 95% band", band_shade(self.theme)),
            MUTED,
        )];
        key.extend(exact.map(|_| Span::styled("  ─ exact", STRONG)));
        let title = vec![
            Span::styled("Player 1", PLAYERS[0].ink().bold()),
            Span::styled("'s share of wins so far", STRONG),
        ];
        let block = section(title).title(Line::from(key).right_aligned());
        let runs = runs
            .iter()
            .map(|run| run.extras.trail.shares().collect())
            .collect();
        let decades = self.stats.batch.games.ilog10().max(1);
        SettlingChart {
            runs,
            decades,
            exact: exact.map(|odds| odds.of(WINS)),
            theme: self.theme,
        }
        .render(block.inner(area), buf);
        block.render(area, buf);
    }
}

fn sentence(runs: &[&Batch]) -> String {
    let fewest = runs
        .iter()
        .map(|run| run.summary.games())
        .min()
        .unwrap_or(0);
    // Every run has passed that many games, and a trail has a point at most a sixty-fourth before it.
    let shares: Vec<Share> = runs
        .iter()
        .filter_map(|run| {
            Some(
                run.extras
                    .trail
                    .shares()
                    .take_while(|it| it.0 <= fewest)
                    .last()?
                    .1,
            )
        })
        .collect();
    let games = counted(fewest, "game");
    match shares.as_slice() {
        [] => String::new(),
        [only] => {
            let band = format!("{:.1}% to {:.1}%", 100.0 * only.low, 100.0 * only.high);
            format!(
                "After {games}, Player 1 has won {}; the band is {band}.",
                only.percent()
            )
        }
        several => {
            let percents = || several.iter().map(|it| 100.0 * it.share);
            let least = percents().fold(100.0, f64::min);
            let most = percents().fold(0.0, f64::max);
            format!(
                "The {} runs all lie between {least:.1}% and {most:.1}% after {games}.",
                several.len()
            )
        }
    }
}

fn band_shade(theme: Theme) -> &'static str {
    if theme.charset == Charset::Ascii {
        "."
    } else {
        "░"
    }
}

struct SettlingChart {
    /// For each run, a number of games and the share by then. The first has the band.
    runs: Vec<Vec<(u64, Share)>>,
    /// The powers of ten that the width spans.
    decades: u32,
    exact: Option<f64>,
    theme: Theme,
}

impl Widget for SettlingChart {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [body, axis] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let [scale, plot] = body.layout(&Layout::horizontal([Length(SCALE_WIDTH), Fill(1)]));
        let last_row = f64::from(plot.height.saturating_sub(1));
        let last_column = f64::from(plot.width.saturating_sub(1));
        let row_of = |share: f64| ((1.0 - share) * last_row).round() as u16;
        for percent in (0..=100).step_by(if plot.height > 12 { 25 } else { 50 }) {
            Line::styled(format!("{percent}% "), MUTED)
                .right_aligned()
                .render(row(scale, row_of(f64::from(percent) / 100.0)), buf);
        }
        let mut free_from = axis.x;
        for (power, label) in (0..=self.decades).zip(POWERS_OF_TEN) {
            let label = if power == 0 { "1 game" } else { label };
            let middle = plot.x + (f64::from(power) / f64::from(self.decades) * last_column) as u16;
            let width = label.len() as u16;
            let x = middle
                .saturating_sub(if power == 0 { 0 } else { width / 2 })
                .min(axis.right().saturating_sub(width));
            if x >= free_from {
                Span::styled(label, MUTED).render(from_cell(axis, x, axis.y), buf);
                free_from = x + width + 1;
            }
        }
        for (index, column) in (0..).zip(plot.columns()) {
            let games = 10f64
                .powf(f64::from(index) / last_column * f64::from(self.decades))
                .round() as u64;
            if let Some((_, share)) = self.runs[0].iter().find(|(played, _)| *played >= games) {
                let shade = band_shade(self.theme);
                (row_of(share.high)..=row_of(share.low))
                    .for_each(|y| Span::styled(shade, MUTED).render(row(column, y), buf));
            }
        }
        if let Some(exact) = self.exact {
            Span::styled("─".repeat(plot.width.into()), OVERWRITTEN)
                .render(row(plot, row_of(exact)), buf);
        }
        self.render_lines(plot, buf);
        if let Some(exact) = self.exact {
            // The lines end up on the exact value, and hide it.
            let beside = if exact > 0.5 {
                row_of(exact) + 2
            } else {
                row_of(exact).saturating_sub(2)
            };
            let label = Span::styled(format!("exactly {:.3}%", 100.0 * exact), OVERWRITTEN);
            Line::from(label)
                .right_aligned()
                .render(row(plot, beside), buf);
        }
    }
}

impl SettlingChart {
    fn render_lines(&self, plot: Rect, buf: &mut Buffer) {
        let point = |(games, it): &(u64, Share)| ((*games as f64).log10(), it.share);
        let points: Vec<Vec<_>> = self
            .runs
            .iter()
            .map(|run| run.iter().map(point).collect())
            .collect();
        // The first run is drawn last, and so on top.
        let lines = points.iter().enumerate().rev().map(|(run, points)| {
            let marker = match self.theme.has_solids() {
                true => Marker::HalfBlock,
                false => Marker::Custom(['#', 'o', '+', 'x', '*', '%'][run % 6]),
            };
            let hue = run
                .checked_sub(1)
                .map_or(PLAYERS[0], |other| SERIES[other % SERIES.len()]);
            Dataset::default()
                .data(points)
                .graph_type(GraphType::Line)
                .marker(marker)
                .style(hue.shape())
        });
        let [x, y] = [f64::from(self.decades), 1.0].map(|top| Axis::default().bounds([0.0, top]));
        Chart::new(lines.collect())
            .x_axis(x)
            .y_axis(y)
            .render(plot, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{COLOURLESS, assert_stays_inside, rendered};

    #[test]
    fn the_band_narrows_round_the_line() {
        let run: Vec<_> = [2, 10, 100, 1000]
            .map(|games| (games, Share::of(games / 2, games).unwrap()))
            .into();
        let chart = || SettlingChart {
            runs: vec![run.clone()],
            decades: 3,
            exact: Some(0.0),
            theme: COLOURLESS,
        };
        let lines = rendered(chart(), 36, 12);
        let band_at = |x| {
            lines
                .iter()
                .filter(|line| line.chars().nth(x) == Some('░'))
                .count()
        };
        assert_eq!([8, 15, 25, 35].map(band_at), [8, 6, 2, 0]);
        assert!(
            lines[5].starts_with(" 50% ")
                && lines[5].ends_with("####")
                && lines[10].ends_with("────"),
            "{lines:#?}"
        );
        assert_eq!(lines[11], "     1 game   10        100    1,000");
        assert_stays_inside(chart, 9, 4);
    }
}
