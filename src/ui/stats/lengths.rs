//! The first tab: who won, the table of measures, and how the selected one is spread.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::histogram::{Bins, HistogramChart, share_over};
use super::table::MeasureTable;
use super::{Meaning, caveat, share_spans};
use crate::app::{Lengths, StatsScreen};
use crate::games::Outcome;
use crate::study::{Batch, End};
use crate::text::{capitalised, counted, thousands};
use crate::ui::parts::{Centred, flow, prose, section};
use crate::ui::theme::{MUTED, PLAYERS, STRONG, Theme};

/// The rows that the table leaves to a chart, if it can by scrolling.
const CHART_HEIGHT: u16 = 10;

pub struct LengthsTab(pub Theme);

impl StatefulWidget for LengthsTab {
    type State = StatsScreen;

    fn render(self, area: Rect, buf: &mut Buffer, stats: &mut StatsScreen) {
        let Self(theme) = self;
        let StatsScreen {
            batch,
            lengths,
            targets,
            ..
        } = stats;
        let runs: Vec<(Option<&str>, &Batch)> = match &lengths.previous {
            None => vec![(None, &*batch)],
            Some(previous) => vec![(Some("now"), &*batch), (Some("before"), previous)],
        };
        let measures: Vec<_> = runs
            .iter()
            .map(|&(name, run)| (name, lengths.selected(run)))
            .collect();
        let bins = Bins::covering(measures.iter().map(|it| it.1), area.width);
        let scale = bins
            .as_ref()
            .map(|bins| bins.cursor_scale(lengths.cursor, measures[0].1));

        let sentence = scale
            .as_ref()
            .map(|scale| over_cursor(batch, lengths, scale.cursor))
            .unwrap_or_default();
        let meaning = Meaning::new(
            &(sentence + caveat(batch.summary.games())),
            &offer(batch, lengths, area.width),
            area.width,
        );
        let [area, below] = meaning.split(area);
        meaning.render(below, buf);

        let overviews: Vec<Line> = runs
            .iter()
            .flat_map(|&(name, run)| overview(run, name, area.width, theme))
            .collect();
        let table = MeasureTable::new(batch, lengths, theme);
        let room = area.height.saturating_sub(overviews.len() as u16);
        let table_height = table.height_within(room.saturating_sub(if runs.len() > 1 {
            CHART_HEIGHT
        } else {
            CHART_HEIGHT / 2
        }));
        let gap = u16::from(room >= table_height + CHART_HEIGHT + 2);
        let rows = Layout::vertical([
            Length(overviews.len() as u16),
            Length(table_height),
            Fill(1),
        ])
        .spacing(gap);
        let [top, figures, chart] = area.layout(&rows);
        Text::from(overviews).render(top, buf);
        table.render(figures, buf);

        let label = batch.setup.facts().measures[lengths.measure].label;
        let block = section(Span::styled(
            format!("{} per game", capitalised(label)),
            STRONG,
        ));
        match bins.zip(scale.as_ref()) {
            Some((bins, scale)) => HistogramChart {
                block,
                measures,
                bins,
                cursor: scale.cursor,
            }
            .render(chart, buf, targets),
            None => {
                let notice = "Every game so far is endless, so there is nothing to measure.";
                (batch.summary.games() > 0)
                    .then(|| Centred(prose(notice, chart.width)))
                    .render(block.inner(chart), buf);
                block.render(chart, buf);
            }
        }
        lengths.scale = scale;
    }
}

/// "9.3% of games last over 500 battles."
fn over_cursor(batch: &Batch, lengths: &Lengths, cursor: u32) -> String {
    let facts = batch.setup.facts();
    let number = thousands(cursor.into());
    let share = |run| share_over(lengths.selected(run), cursor);
    let games = if batch.summary.count(Outcome::Endless) > 0 {
        "finished games"
    } else {
        "games"
    };
    let claim = match lengths.measure {
        0 => format!("last over {}", counted(cursor.into(), facts.turn)),
        other => format!("have over {number} {}", facts.measures[other].label),
    };
    let before = lengths
        .previous
        .as_ref()
        .and_then(share)
        .map(|it| format!(", against {it} before"))
        .unwrap_or_default();
    share(batch)
        .map(|share| format!("{share} of {games} {claim}{before}."))
        .unwrap_or_default()
}

/// The rules of a run, and who won how often.
fn overview(batch: &Batch, name: Option<&str>, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let setup = &batch.setup;
    let summary = &batch.summary;
    let games = name
        .map(|_| format!("{}, ", counted(summary.games(), "game")))
        .unwrap_or_default();
    let name = name.map(|name| format!("{name}: ")).unwrap_or_default();
    let mut lines = vec![Line::from(vec![Span::styled(name, STRONG), games.into()])];
    let rules = format!("{}, from seed {}", setup.rules_in_brief(), setup.seed());
    let mut parts = rules
        .split_inclusive(", ")
        .map(|part| Span::styled(part.trim_end().to_owned(), MUTED));
    lines[0].extend(parts.next());
    flow(&mut lines, parts, 2, width);

    let mut results = vec![Line::default()];
    for (outcome, share) in summary.outcomes() {
        let style = outcome
            .winner()
            .map_or(STRONG, |winner| PLAYERS[winner].ink().bold());
        let mut result = Line::from(Span::styled(
            format!("{} ", setup.facts().heading(outcome)),
            style,
        ));
        result.extend(share_spans(&share, theme));
        match results
            .last_mut()
            .filter(|line| line.width() + result.width() <= width.into())
        {
            Some(line) => line.extend(result.spans),
            None => results.push(result),
        }
        results
            .last_mut()
            .into_iter()
            .for_each(|line| line.push_span("   "));
    }
    [lines, results].concat()
}

fn offer(batch: &Batch, lengths: &Lengths, width: u16) -> String {
    let Some(game) = lengths.selected(batch).extreme(lengths.end) else {
        return String::new();
    };
    let end = if lengths.end == End::Most {
        "Most"
    } else {
        "Fewest"
    };
    let label = batch.setup.facts().measures[lengths.measure].label;
    let fact = format!(
        "{end} {label}: {}, seed {}.",
        thousands(game.value.into()),
        game.seed
    );
    Some(format!("{fact} Press enter to watch it."))
        .filter(|offer| offer.len() <= width.into())
        .unwrap_or(fact)
}
