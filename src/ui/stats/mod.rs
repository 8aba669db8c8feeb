//! The statistics screen, which fills in while the games are played.

mod histogram;
mod table;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::parts::{Header, flow};
use super::theme::{CHART, MUTED, PLAYERS, STRONG, Theme};
use crate::app::StatsScreen;
use crate::study::{Batch, End};
use crate::text::{counted, thousands};
use histogram::HistogramChart;
use table::MeasureTable;

/// The rows that the header, the extreme, four gaps and a fair histogram take.
const ROOM_FOR_GAPS: u16 = 13;

pub struct StatsView<'a> {
    pub stats: &'a StatsScreen,
    pub theme: Theme,
}

impl Widget for StatsView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { stats, theme } = self;
        let mut runs = overview(stats.batch(), stats.previous().map(|_| "now"), area.width, theme);
        runs.extend(
            stats.previous().into_iter().flat_map(|previous| overview(previous, Some("before"), area.width, theme)),
        );
        let (table, runs_height) = (MeasureTable::new(stats, theme), runs.len() as u16);

        let gap = Length(u16::from(area.height >= runs_height + table.height() + ROOM_FOR_GAPS));
        let rows = [Length(1), gap, Length(runs_height), gap, Length(table.height()), gap, Fill(1), gap, Length(1)];
        let [top_bar, _, top, _, figures, _, chart, _, extreme] = area.layout(&Layout::vertical(rows));
        let name = format!("{} statistics", stats.batch().setup.facts().title);
        Header { name: &name, note: None, status: status(stats.batch()) }.render(top_bar, buf);
        Text::from(runs).render(top, buf);
        table.render(figures, buf);
        let has_played = stats.batch().summary.games() > 0;
        HistogramChart { label: stats.measure_label(), measure: stats.selected(), has_played }.render(chart, buf);
        offer(stats, area.width).render(extreme, buf);
    }
}

fn status(batch: &Batch) -> Vec<Span<'static>> {
    let (played, wanted) = (batch.summary.games(), counted(batch.games, "game"));
    match batch.is_done() {
        true => vec![Span::styled(wanted, STRONG), Span::styled("done", MUTED)],
        false => vec![
            format!("{} of {wanted}", thousands(played)).into(),
            Span::styled(format!("▶ {:>2}%", 100 * played / batch.games), CHART.ink().bold()),
        ],
    }
}

/// The rules of a run, and who won how often.
fn overview(batch: &Batch, name: Option<&str>, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let (setup, summary) = (&batch.setup, &batch.summary);
    let name = name.map(|name| format!("{name}: ")).unwrap_or_default();
    let mut lines =
        vec![vec![Span::styled(name, STRONG), Span::styled(format!("{},", setup.rules_in_brief()), MUTED)].into()];
    flow(&mut lines, [Span::styled(format!("from seed {}", setup.seed()), MUTED)], 0, width);

    let mut results = vec![Line::default()];
    for (outcome, share) in summary.outcomes() {
        let style = outcome.winner().map_or(STRONG, |winner| PLAYERS[winner].ink().bold());
        let result = Line::from(vec![
            Span::styled(setup.facts().heading(outcome), style),
            format!(" {}", share.percent()).into(),
            Span::styled(theme.spell(&format!(" {}", share.interval())).into_owned(), MUTED),
        ]);
        match results.last_mut().filter(|line| line.width() + result.width() <= width.into()) {
            Some(line) => line.extend(result.spans),
            None => results.push(result),
        }
        results.last_mut().into_iter().for_each(|line| line.push_span("   "));
    }
    [lines, results].concat()
}

fn offer(stats: &StatsScreen, width: u16) -> Line<'static> {
    let Some(game) = stats.selected().extreme(stats.end()) else { return Line::default() };
    let end = if stats.end() == End::Most { "Most" } else { "Fewest" };
    let mut line = Line::from(vec![
        Span::styled(format!("{end} {}: {}", stats.measure_label(), thousands(game.value.into())), STRONG),
        format!(", seed {}.", game.seed).into(),
    ]);
    let invitation = Span::raw(" Press enter to watch it.");
    line.extend((line.width() + invitation.width() <= width.into()).then_some(invitation));
    line
}
