//! The tab that shows Player 1's running share of wins, on a log scale, in its 95% band.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, StatefulWidget, Widget};

use super::parts::{Meaning, caveat};
use super::{Clicks, TabView};
use crate::app::stats::Tab;
use crate::app::stats::settling::Settling;
use crate::games::{Outcome, Player};
use crate::study::{Batch, Share};
use crate::text::counted;
use crate::ui::parts::{from_cell, row, section};
use crate::ui::theme::{Charset, MUTED, OVERWRITTEN, PLAYERS, SERIES, STRONG, Theme};

const WINS: Outcome = Outcome::Win(Player::One);
const SCALE_WIDTH: u16 = 5;
const POWERS_OF_TEN: [&str; 13] = [
    "1 game", "10", "100", "1,000", "10,000", "100,000", "1M", "10M", "100M", "1B", "10B", "100B",
    "1T",
];

impl StatefulWidget for TabView<'_, Settling> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, _: &mut Clicks) {
        let Self { tab, batch, theme } = self;
        let runs = tab.batches(batch);
        let afterword = format!(
            "Press n to add a run from other seeds.{}",
            caveat(batch.summary.games())
        );
        let meaning = Meaning::new(&sentence(&runs), &afterword, area.width);
        let [above, below] = meaning.split(area);

        let mut key = Line::from(Span::styled(
            format!(" {} 95% band", band_shade(theme)),
            MUTED,
        ));
        if tab.exact.is_some() {
            key.push_span(Span::styled("  ─ exact", STRONG));
        }
        let title = vec![
            Span::styled("Player 1", PLAYERS[0].ink().bold()),
            Span::styled("'s share of wins so far", STRONG),
        ];
        let block = section(title).title(key.right_aligned());
        let chart = SettlingChart {
            runs: runs
                .iter()
                .map(|run| run.extras.trail.shares().collect())
                .collect(),
            decades: batch.games.ilog10().max(1),
            exact: tab.exact.map(|odds| odds.of(WINS)),
            theme,
        };
        chart.render(block.inner(above), buf);
        block.render(above, buf);
        meaning.render(below, buf);
    }
}

fn sentence(runs: &[&Batch]) -> String {
    let fewest = runs
        .iter()
        .map(|run| run.summary.games())
        .min()
        .unwrap_or(0);
    // Every run has passed that many games, and a trail has a point at most a sixty-fourth before it.
    let share_by_then = |run: &&Batch| {
        let points = run.extras.trail.shares();
        let (_, share) = points.take_while(|&(games, _)| games <= fewest).last()?;
        Some(share)
    };
    let shares: Vec<Share> = runs.iter().filter_map(share_by_then).collect();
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
            let percents = || several.iter().map(|run| 100.0 * run.share);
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
        render_scale(scale, buf);
        self.render_axis(plot, axis, buf);
        self.render_band(plot, buf);
        let Some(exact) = self.exact else {
            return self.render_lines(plot, buf);
        };

        let y = row_of(exact, plot);
        Span::styled("─".repeat(plot.width.into()), OVERWRITTEN).render(row(plot, y), buf);
        self.render_lines(plot, buf);
        // The lines end up on the exact value, and hide it.
        let beside = if exact > 0.5 {
            y + 2
        } else {
            y.saturating_sub(2)
        };
        let label = Span::styled(format!("exactly {:.3}%", 100.0 * exact), OVERWRITTEN);
        Line::from(label)
            .right_aligned()
            .render(row(plot, beside), buf);
    }
}

/// Counted from the top of `area`, which is 100%.
fn row_of(share: f64, area: Rect) -> u16 {
    let last_row = f64::from(area.height.saturating_sub(1));
    ((1.0 - share) * last_row).round() as u16
}

fn render_scale(area: Rect, buf: &mut Buffer) {
    let step = if area.height > 12 { 25 } else { 50 };
    for percent in (0..=100).step_by(step) {
        let y = row_of(f64::from(percent) / 100.0, area);
        Line::styled(format!("{percent}% "), MUTED)
            .right_aligned()
            .render(row(area, y), buf);
    }
}

impl SettlingChart {
    /// As many of the powers of ten as have room.
    fn render_axis(&self, plot: Rect, axis: Rect, buf: &mut Buffer) {
        let last_column = f64::from(plot.width.saturating_sub(1));
        let mut free_from = axis.x;
        for (power, label) in (0..=self.decades).zip(POWERS_OF_TEN) {
            let width = label.len() as u16;
            let middle = plot.x + (f64::from(power) / f64::from(self.decades) * last_column) as u16;
            let start = if power == 0 {
                middle
            } else {
                middle.saturating_sub(width / 2)
            };
            let x = start.min(axis.right().saturating_sub(width));
            if x >= free_from {
                Span::styled(label, MUTED).render(from_cell(axis, x, axis.y), buf);
                free_from = x + width + 1;
            }
        }
    }

    fn render_band(&self, plot: Rect, buf: &mut Buffer) {
        let last_column = f64::from(plot.width.saturating_sub(1));
        for (index, column) in (0..).zip(plot.columns()) {
            let power = f64::from(index) / last_column * f64::from(self.decades);
            let games = 10f64.powf(power).round() as u64;
            let Some((_, share)) = self.runs[0].iter().find(|(played, _)| *played >= games) else {
                continue;
            };
            for y in row_of(share.high, plot)..=row_of(share.low, plot) {
                Span::styled(band_shade(self.theme), MUTED).render(row(column, y), buf);
            }
        }
    }

    fn render_lines(&self, plot: Rect, buf: &mut Buffer) {
        const LETTERS: [char; 6] = ['#', 'o', '+', 'x', '*', '%'];
        let point = |(games, share): &(u64, Share)| ((*games as f64).log10(), share.share);
        let points: Vec<Vec<_>> = self
            .runs
            .iter()
            .map(|run| run.iter().map(point).collect())
            .collect();
        let mut lines = Vec::new();
        // The first run is drawn last, and so on top.
        for (run, points) in points.iter().enumerate().rev() {
            let marker = if self.theme.has_solids() {
                Marker::HalfBlock
            } else {
                Marker::Custom(LETTERS[run % LETTERS.len()])
            };
            let hue = match run {
                0 => PLAYERS[0],
                _ => SERIES[(run - 1) % SERIES.len()],
            };
            lines.push(
                Dataset::default()
                    .data(points)
                    .graph_type(GraphType::Line)
                    .marker(marker)
                    .style(hue.shape()),
            );
        }
        let games = Axis::default().bounds([0.0, f64::from(self.decades)]);
        let share = Axis::default().bounds([0.0, 1.0]);
        Chart::new(lines)
            .x_axis(games)
            .y_axis(share)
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
