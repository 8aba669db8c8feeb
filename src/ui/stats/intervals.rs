//! The tab that shows what "95%" means: a hundred runs, each with its interval.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::interval_chart::IntervalChart;
use super::parts::{Meaning, caveat_on, truth_in_words};
use super::{Clicks, TabView};
use crate::app::stats::intervals::{Intervals, SIZES};
use crate::games::Z_95;
use crate::study::{Batch, Share, Truth};
use crate::text::thousands;
use crate::ui::parts::{BigText, prose_line, section};
use crate::ui::theme::{CHART, LOSS, STRONG};

/// The scale in margins of the smallest runs. It stays the same for larger ones, so that they are seen to shrink.
const REACH: f64 = 2.3;
const LEAST_REACH: f64 = 0.1;

/// From this height on, the count is in large letters too.
const TALL: u16 = 30;

impl StatefulWidget for TabView<'_, Intervals> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, _: &mut Clicks) {
        let Self { tab, theme, .. } = self;
        let shares: Vec<Share> = tab.runs.shares().collect();
        let truth = tab.truth();
        let is_done = tab.runs.batches.iter().all(Batch::is_done);
        let [finding, afterword] = match truth {
            Some(truth) if is_done => explain(tab, &shares, truth),
            _ => [
                "Playing…".into(),
                format!("Each run has {} games.", thousands(tab.games())),
            ],
        };
        let afterword = afterword + caveat_on(truth);
        let meaning = Meaning::new(&theme.spell(&finding), &afterword, area.width);
        let [above, below] = meaning.split(area);
        meaning.render(below, buf);

        let title = prose_line("Player 1's share of wins, as 95% intervals").style(STRONG);
        let block =
            section(title).title(Line::from(Span::styled(" × a miss", LOSS)).right_aligned());
        let banner_height = if above.height >= TALL { 4 } else { 0 };
        let [banner, chart] = block
            .inner(above)
            .layout(&Layout::vertical([Length(banner_height), Fill(1)]));
        block.render(above, buf);
        if let Some(truth) = truth.filter(|_| is_done && banner_height > 0) {
            let words = [format!(
                "{} of {} hold it",
                tab.runs.covered(truth),
                shares.len()
            )];
            BigText::fitting(&words, banner.as_size(), CHART, theme).render(banner, buf);
        }
        if let Some(truth) = truth.map(Truth::chance) {
            let widest_margin = Z_95 * (truth * (1.0 - truth) / SIZES[0] as f64).sqrt();
            let reach = (REACH * widest_margin).max(LEAST_REACH);
            IntervalChart {
                shares: &shares,
                truth,
                reach,
                theme,
            }
            .render(chart, buf);
        }
    }
}

fn explain(tab: &Intervals, shares: &[Share], truth: Truth) -> [String; 2] {
    let covered = tab.runs.covered(truth);
    let finding = format!(
        "{covered} of {} intervals hold {}.",
        shares.len(),
        truth_in_words(truth, 1)
    );

    let widths: f64 = shares.iter().map(|share| share.high - share.low).sum();
    let mean_width = 100.0 * widths / shares.len() as f64;
    let games = thousands(tab.games());
    let afterword = format!("With {games} games each, they average {mean_width:.1} points wide.");
    [finding, afterword]
}
