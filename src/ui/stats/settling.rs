//! The tab that shows Player 1's running share of wins closing in on the truth.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Clicks;
use super::funnel::{FunnelChart, RunLine};
use super::parts::{Caption, truth_in_words, what_is_estimated, where_the_truth_is_from};
use crate::app::stats::Action;
use crate::app::stats::settling::{self, Settling};
use crate::study::{Batch, Share, Truth, Wins};
use crate::text::counted;
use crate::ui::parts::{prose_line, section};
use crate::ui::theme::{Hue, STRONG, Theme};

pub struct SettlingView<'a> {
    pub tab: &'a Settling,
    /// The games that the tabs share.
    pub batch: &'a Batch,
    /// Player 1's true chance. `None` while it is being computed.
    pub truth: Option<Truth>,
    pub theme: Theme,
}

impl StatefulWidget for SettlingView<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Clicks) {
        let Self {
            tab,
            batch,
            truth,
            theme,
        } = self;
        let runs = tab.runs(batch);
        let games = tab.games_on_show(batch);
        let end = *games.end();
        let truth = truth.filter(|_| end > 0);
        let wins_at_the_end =
            |run: &&Batch| run.extras.trail.points().find(|wins| wins.games == end);
        let last_wins: Vec<Wins> = runs.iter().filter_map(wins_at_the_end).collect();
        let shares: Vec<Option<Share>> = last_wins
            .iter()
            .map(|&wins| truth?.estimate_from(wins))
            .collect();

        let finding = match (truth, shares.iter().copied().collect::<Option<Vec<_>>>()) {
            (None, _) => String::new(),
            (Some(truth), Some(shares)) => finding(&shares, end, truth),
            (Some(_), None) => format!(
                "After {}, some runs have had no winner.",
                counted(end, "game")
            ),
        };
        let afterword = match truth.map(Truth::chance) {
            Some(0.0 | 1.0) | None => "",
            Some(_) => "At any one point, about 95% of runs are inside the funnel.",
        };
        let afterword = format!("{afterword}{}", where_the_truth_is_from(truth));
        let caption = Caption::new(
            &finding.into(),
            &afterword.trim_start().into(),
            area.width,
            theme,
        );
        let [above, below] = caption.split(area);
        caption.render(below, buf);

        let key = Line::from(Span::styled(" logarithmic axis", theme.muted())).right_aligned();
        let block = section(
            prose_line(&what_is_estimated(truth), theme).style(STRONG),
            theme,
        )
        .title(key);
        let [legend, chart] = block
            .inner(above)
            .layout(&Layout::vertical([Length(1), Fill(1)]));
        block.render(above, buf);
        let Some(truth) = truth else { return };

        render_legend(&shares, tab.selected, theme, legend, buf, targets);
        let line_of = |(index, run)| RunLine {
            points: points_of(run, &games, truth),
            hue: hue(index, theme),
        };
        let games_counted: u64 = last_wins
            .iter()
            .map(|&wins| truth.games_counted(wins))
            .sum();
        FunnelChart {
            truth: truth.chance(),
            label: truth_in_words(truth, 1),
            share_counted: games_counted.max(1) as f64 / (end * runs.len() as u64) as f64,
            lines: runs.iter().copied().enumerate().map(line_of).collect(),
            games,
            selected: tab.selected,
            theme,
        }
        .render(chart, buf);
    }
}

fn points_of(run: &Batch, games: &RangeInclusive<u64>, truth: Truth) -> Vec<(u64, f64)> {
    let on_show = run
        .extras
        .trail
        .points()
        .filter(|wins| games.contains(&wins.games));
    on_show
        .filter_map(|wins| Some((wins.games, truth.estimate_from(wins)?.share)))
        .collect()
}

fn hue(run: usize, theme: Theme) -> Hue {
    theme.palette.series[run]
}

/// Draws each run's latest share, in that run's colour.
fn render_legend(
    shares: &[Option<Share>],
    selected: usize,
    theme: Theme,
    area: Rect,
    buf: &mut Buffer,
    targets: &mut Clicks,
) {
    let entries = |name: fn(usize) -> String| -> Vec<Span> {
        let entry = |(run, share): (usize, &Option<Share>)| {
            let style = if run == selected {
                hue(run, theme).badge()
            } else {
                hue(run, theme).ink().bold()
            };
            Span::styled(
                format!(
                    " {}{} ",
                    name(run),
                    share.map_or("-".into(), |share| share.percent())
                ),
                style,
            )
        };
        shares.iter().enumerate().map(entry).collect()
    };
    let mut spans = entries(|run| format!("run {}: ", run + 1));
    if spans.iter().map(Span::width).sum::<usize>() > area.width.into() {
        spans = entries(|_| String::new());
    }
    let places = Layout::horizontal(spans.iter().map(|span| span.width() as u16))
        .flex(Flex::End)
        .split(area);
    for (run, (span, &place)) in spans.iter().zip(places.iter()).enumerate() {
        span.render(place, buf);
        targets.add(place, Action::Settling(settling::Action::PickRun(run)));
    }
}

fn finding(shares: &[Share], games: u64, truth: Truth) -> String {
    let subject = if shares.len() == 1 {
        "the run"
    } else {
        "every run"
    };
    let opening = format!("After {}, {subject}", counted(games, "game"));
    let distances = shares
        .iter()
        .map(|run| 100.0 * (run.share - truth.chance()).abs());
    let furthest = distances.fold(0.0, f64::max);
    if furthest < 1e-12 {
        return format!("{opening} stands at the {}.", truth_in_words(truth, 1));
    }
    // The distance has two digits, and is rounded up so that the sentence stays true.
    let decimals = (1.0 - furthest.log10().floor()).max(0.0);
    let within = (furthest * 10f64.powf(decimals)).ceil() / 10f64.powf(decimals);
    let decimals = decimals as usize;
    format!(
        "{opening} is within {within:.decimals$} points of the {}.",
        truth_in_words(truth, decimals.max(1))
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_distance_is_rounded_up_and_the_truth_is_as_fine() {
        let told = |wins: [u64; 2], games, truth| {
            finding(&wins.map(|it| Share::of(it, games).unwrap()), games, truth)
        };
        assert_eq!(
            [
                told([0, 1], 1, Truth::Exact(0.130_858)),
                told([13_000, 13_207], 100_000, Truth::Exact(0.130_858)),
                told(
                    [5, 5],
                    10,
                    Truth::Estimated {
                        chance: 0.5,
                        games: 100
                    }
                ),
                told([0, 0], 10, Truth::Exact(0.0)),
                told([9, 10], 10, Truth::Exact(0.9999)),
            ],
            [
                "After 1 game, every run is within 87 points of the true 13.1%.",
                "After 100,000 games, every run is within 0.13 points of the true 13.09%.",
                "After 10 games, every run stands at the long-run 50.0%.",
                "After 10 games, every run stands at the true 0%.",
                "After 10 games, every run is within 10.0 points of the true 99.990%.",
            ]
        );
    }
}
