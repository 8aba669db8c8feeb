//! The statistics screen, which fills in while the games are played.

mod histogram;
mod table;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};

use super::parts::{Canvas, bars, flow};
use super::theme::{CHART, MUTED, PLAYERS, STRONG, Theme};
use crate::app::Stats;
use crate::games::Outcome;
use crate::study::{Batch, End};
use crate::text::{counted, thousands};

/// The rows that the header, the extreme, four gaps and a fair histogram take.
const ROOM_FOR_GAPS: u16 = 13;

pub fn draw(canvas: &mut Canvas, area: Rect, stats: &Stats) {
    let batch = stats.batch();
    let mut runs = overview(batch, stats.previous().map(|_| "now"), area.width, canvas.theme);
    runs.extend(
        stats.previous().into_iter().flat_map(|previous| overview(previous, Some("before"), area.width, canvas.theme)),
    );

    let table = table::rows(stats, canvas.theme);

    let [runs_height, table_height] = [runs.len(), table.len()].map(|rows| rows as u16);
    let gap = Length(u16::from(area.height >= runs_height + table_height + ROOM_FOR_GAPS));
    let rows = [Length(1), gap, Length(runs_height), gap, Length(table_height), gap, Fill(1), gap, Length(1)];
    let [header, _, top, _, figures, _, chart, _, extreme] = area.layout(&Layout::vertical(rows));
    draw_header(canvas, header, batch);
    canvas.render(top, Text::from(runs));
    table::draw(canvas, figures, table);
    histogram::draw(canvas, chart, stats);
    canvas.render(extreme, offer(stats, area.width));
}

fn draw_header(canvas: &mut Canvas, area: Rect, batch: &Batch) {
    let (played, wanted) = (batch.summary.games(), counted(batch.games, "game"));
    let state = match batch.is_done() {
        true => vec![Span::styled(wanted, STRONG), Span::styled("done", MUTED)],
        false => vec![
            format!("{} of {wanted}", thousands(played)).into(),
            Span::styled(format!("▶ {:>2}%", 100 * played / batch.games), CHART.ink().bold()),
        ],
    };
    bars::header(canvas, area, &format!("{} statistics", batch.setup.facts().title), None, state);
}

/// The rules of a run, and who won how often.
fn overview(batch: &Batch, name: Option<&str>, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let (setup, summary) = (&batch.setup, &batch.summary);
    let name = name.map(|name| format!("{name}: ")).unwrap_or_default();
    let mut lines =
        vec![vec![Span::styled(name, STRONG), Span::styled(format!("{},", setup.rules_in_brief()), MUTED)].into()];
    flow(&mut lines, [Span::styled(format!("from seed {}", setup.seed()), MUTED)], 0, width);

    let mut results = vec![Line::default()];
    for outcome in Outcome::ALL.into_iter().filter(|&outcome| outcome.winner().is_some() || summary.count(outcome) > 0)
    {
        let Some((share, margin)) = summary.rounded_percent(outcome) else { continue };
        let style = outcome.winner().map_or(STRONG, |winner| PLAYERS[winner].ink().bold());
        let result = Line::from(vec![
            Span::styled(setup.facts().heading(outcome), style),
            format!(" {share}%").into(),
            Span::styled(theme.spell(&format!(" ±{margin}")).into_owned(), MUTED),
        ]);
        match results.last_mut().filter(|line| line.width() + result.width() <= width.into()) {
            Some(line) => line.extend(result.spans),
            None => results.push(result),
        }
        results.last_mut().into_iter().for_each(|line| line.push_span("   "));
    }
    [lines, results].concat()
}

fn offer(stats: &Stats, width: u16) -> Line<'static> {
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
