//! The tab that shows what "95%" means: a hundred runs, each with its interval.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::interval_chart::IntervalChart;
use super::parts::{Caption, truth_in_words, what_is_estimated, where_the_truth_is_from};
use crate::app::stats::intervals::{Intervals, SIZES};
use crate::games::Z_95;
use crate::study::{Batch, Share, Truth};
use crate::text::thousands;
use crate::ui::parts::{BigText, prose_line, section};
use crate::ui::theme::{STRONG, Theme};

/// Before any zoom, the scale reaches this many margins of the smallest runs.
const REACH: f64 = 2.3;
const LEAST_REACH: f64 = 0.1;

/// From this height on, the count is in large letters too.
const TALL: u16 = 30;

pub struct IntervalsView<'a> {
    pub tab: &'a Intervals,
    /// Player 1's true chance. `None` while it is being computed.
    pub truth: Option<Truth>,
    pub theme: Theme,
}

impl Widget for IntervalsView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { tab, truth, theme } = self;
        let shares = truth
            .map(|truth| tab.runs.estimates(truth))
            .unwrap_or_default();
        let is_done = tab.runs.batches.iter().all(Batch::is_done);
        let games = thousands(tab.games_in_a_run());
        let [finding, afterword] = match truth {
            Some(truth) if is_done && !shares.is_empty() => explain(tab, &shares, truth),
            Some(_) if is_done => [
                "No game had a winner.".into(),
                format!("Each run has {games} games."),
            ],
            _ => ["Playing…".into(), format!("Each run has {games} games.")],
        };
        let afterword = afterword + &where_the_truth_is_from(truth);
        let caption = Caption::new(&finding.into(), &afterword.into(), area.width, theme);
        let [above, below] = caption.split(area);
        caption.render(below, buf);

        let mut block = section(
            prose_line(&what_is_estimated(truth), theme).style(STRONG),
            theme,
        );
        if tab.zoom > 1 {
            let note = Span::styled(
                format!(" axis zoomed {}× ", tab.zoom),
                theme.palette.marked.badge(),
            );
            block = block.title(Line::from(note).right_aligned());
        }
        let banner_height = if above.height >= TALL { 4 } else { 0 };
        let [banner, chart, key] = block.inner(above).layout(&Layout::vertical([
            Length(banner_height),
            Fill(1),
            Length(1),
        ]));
        block.render(above, buf);
        let Some(truth) = truth else { return };
        if is_done && banner_height > 0 && !shares.is_empty() {
            let words = [format!(
                "{} of {} hold it",
                tab.runs.covered(truth),
                shares.len()
            )];
            BigText::fitting(&words, banner.as_size(), theme.accent(), theme).render(banner, buf);
        }

        let shown = IntervalChart::capacity(chart.width).min(tab.runs.batches.len());
        let words = format!("95% intervals of the first {shown} runs   ● estimate   ");
        Line::from(vec![
            Span::styled(words, theme.muted()),
            Span::styled("× miss", theme.problem()),
        ])
        .centered()
        .render(key, buf);

        let truth = truth.chance();
        let widest_margin = Z_95 * (truth * (1.0 - truth) / SIZES[0] as f64).sqrt();
        let reach = (REACH * widest_margin).max(LEAST_REACH);
        IntervalChart {
            shares: &shares,
            truth,
            reach: reach / f64::from(tab.zoom),
            theme,
        }
        .render(chart, buf);
    }
}

fn explain(tab: &Intervals, shares: &[Share], truth: Truth) -> [String; 2] {
    let covered = tab.runs.covered(truth);
    let finding = format!(
        "{covered} of {} intervals hold the {}.",
        shares.len(),
        truth_in_words(truth, 1)
    );

    let widths: f64 = shares.iter().map(|share| share.high - share.low).sum();
    let mean_width = 100.0 * widths / shares.len() as f64;
    let games = thousands(tab.games_in_a_run());
    let afterword = format!("With {games} games each, they average {mean_width:.1} points wide.");
    [finding, afterword]
}
