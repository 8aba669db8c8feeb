//! The tab that shows Player 1's running share of wins closing in on the truth.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::funnel::{FunnelChart, RunLine};
use super::parts::{Meaning, caveat_on, truth_in_words};
use super::{Clicks, TabView};
use crate::app::stats::settling::Settling;
use crate::app::stats::{Pick, StatsTarget, Tab};
use crate::games::Player;
use crate::study::{Batch, Share, Truth};
use crate::text::counted;
use crate::ui::parts::section;
use crate::ui::theme::{Hue, MUTED, PLAYERS, SERIES, STRONG};

impl StatefulWidget for TabView<'_, Settling> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Clicks) {
        let Self { tab, batch, theme } = self;
        let runs = tab.batches(batch);
        let end = tab.games_on_show(batch);
        let share_at_the_end = |run: &&Batch| run.extras.trail.share_after(end);
        let shares: Vec<Share> = runs.iter().filter_map(share_at_the_end).collect();
        let truth = tab.truth(batch).filter(|_| end > 0);

        let finding = truth
            .map(|truth| finding(&shares, end, truth))
            .unwrap_or_default();
        let afterword = match truth.map(Truth::chance) {
            Some(0.0 | 1.0) | None => "",
            Some(_) => "100 times the games narrow the funnel to a tenth.",
        };
        let afterword = format!("{afterword}{}", caveat_on(truth));
        let meaning = Meaning::new(&finding, afterword.trim_start(), area.width);
        let [above, below] = meaning.split(area);
        meaning.render(below, buf);

        let title = vec![
            Span::styled("Player 1", PLAYERS[Player::One].ink().bold()),
            Span::styled("'s share of wins so far", STRONG),
        ];
        let key = Span::styled(" funnel: about 95% of runs", MUTED);
        let block = section(title).title(Line::from(key).right_aligned());
        let [legend, chart] = block
            .inner(above)
            .layout(&Layout::vertical([Length(1), Fill(1)]));
        block.render(above, buf);
        let Some(truth) = truth else { return };

        render_legend(&shares, tab.selected, legend, buf, targets);
        // A low chart shows less of the funnel, or its narrow end would be one row.
        let span = if chart.height >= 24 { 100 } else { 20 };
        let games = (end / span).max(1)..=end.max(10);
        let mut lines = Vec::new();
        for (place, run) in runs.iter().enumerate() {
            let points = points_of(run, *games.start()..=end);
            lines.push(RunLine {
                points,
                hue: hue(place),
            });
        }
        FunnelChart {
            truth: truth.chance(),
            games,
            lines,
            selected: tab.selected,
            theme,
        }
        .render(chart, buf);
    }
}

fn points_of(run: &Batch, games: RangeInclusive<u64>) -> Vec<(u64, f64)> {
    let trail = run.extras.trail.shares();
    let on_show = trail.filter(|(played, _)| games.contains(played));
    on_show
        .map(|(played, share)| (played, share.share))
        .collect()
}

fn hue(run: usize) -> Hue {
    match run {
        0 => PLAYERS[Player::One],
        _ => SERIES[run - 1],
    }
}

/// Where each run has got to, in its colour.
fn render_legend(
    shares: &[Share],
    selected: usize,
    area: Rect,
    buf: &mut Buffer,
    targets: &mut Clicks,
) {
    let entries = |name: fn(usize) -> String| -> Vec<Span> {
        let entry = |(run, share): (usize, &Share)| {
            let style = if run == selected {
                hue(run).badge()
            } else {
                hue(run).ink().bold()
            };
            Span::styled(format!(" {}{} ", name(run), share.percent()), style)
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
        targets.add(place, StatsTarget::OnTab(Pick::Row(run)));
    }
}

fn finding(shares: &[Share], games: u64, truth: Truth) -> String {
    let opening = format!("After {}, every run", counted(games, "game"));
    let distances = shares
        .iter()
        .map(|run| 100.0 * (run.share - truth.chance()).abs());
    let furthest = distances.fold(0.0, f64::max);
    if furthest < 1e-12 {
        return format!("{opening} stands at {}.", truth_in_words(truth, 1));
    }
    // To two digits, and rounded up so that it stays true.
    let decimals = (1.0 - furthest.log10().floor()).max(0.0);
    let within = (furthest * 10f64.powf(decimals)).ceil() / 10f64.powf(decimals);
    let decimals = decimals as usize;
    format!(
        "{opening} is within {within:.decimals$} points of {}.",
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
                told([5, 5], 10, Truth::Pooled(0.5)),
                told([0, 0], 10, Truth::Exact(0.0)),
                told([9, 10], 10, Truth::Exact(0.9999)),
            ],
            [
                "After 1 game, every run is within 87 points of the true 13.1%.",
                "After 100,000 games, every run is within 0.13 points of the true 13.09%.",
                "After 10 games, every run stands at the overall 50.0%.",
                "After 10 games, every run stands at the true 0%.",
                "After 10 games, every run is within 10.0 points of the true 99.990%.",
            ]
        );
    }
}
