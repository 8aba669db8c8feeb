//! The tab that shows who won, the table of measures, and how the selected one is spread.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Clicks;
use super::histogram::{HistogramChart, percent_over};
use super::parts::{Caption, caveat};
use super::spread::Spread;
use super::table::MeasureTable;
use crate::app::stats::lengths::Lengths;
use crate::games::{Outcome, Sentence, sentence};
use crate::study::{Batch, End, verdicts};
use crate::text::{capitalised, counted, thousands};
use crate::ui::parts::{Centred, flow, prose, section};
use crate::ui::theme::{STRONG, Theme};

/// The table scrolls if that is needed to leave the chart this many rows.
const CHART_HEIGHT: u16 = 12;

pub struct LengthsView<'a> {
    pub tab: &'a Lengths,
    /// The games that the tabs share.
    pub batch: &'a Batch,
    pub theme: Theme,
}

impl StatefulWidget for LengthsView<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Clicks) {
        let Self { tab, batch, theme } = self;
        let runs = match &tab.previous {
            None => vec![(None, batch)],
            Some(previous) => vec![(Some("now"), batch), (Some("before"), previous)],
        };
        let mut overviews = Vec::new();
        let mut spreads = Vec::new();
        for &(name, run) in &runs {
            overviews.extend(rules(run, name, area.width, theme));
            overviews.extend(results(run, area.width, theme));
            // Two runs leave no room for it.
            if name.is_none() {
                overviews
                    .extend(verdicts::on_fairness(&run.setup, run.summary.wins()).map(Line::from));
            }
            spreads.push(Spread {
                name,
                totals: tab.totals(run),
                games_averaged: tab.games_averaged(),
            });
        }
        let bins = tab.bins(batch);
        let cursor = bins.as_ref().map(|bins| tab.cursor(batch, bins));

        let mut sentence = cursor
            .map(|cursor| over_cursor(batch, tab, cursor))
            .unwrap_or_default();
        sentence.push(caveat(batch.summary.games()));
        let caption = Caption::new(
            &sentence,
            &offer(batch, tab, area.width).into(),
            area.width,
            theme,
        );
        let [above, below] = caption.split(area);
        let table = MeasureTable::new(batch, tab, theme);
        let [top, figures, chart] = split_area(above, overviews.len() as u16, &table, runs.len());
        Text::from(overviews).render(top, buf);
        table.render(figures, buf);
        caption.render(below, buf);

        let label = batch.setup.facts().measures[tab.measure]
            .title()
            .to_string();
        let mut title = Line::from(Span::styled(
            format!("{} per game", capitalised(&label)),
            STRONG,
        ));
        if tab.games_averaged() > 1 {
            title.push_span(Span::styled(
                format!(", in averages of {} games", tab.games_averaged()),
                STRONG,
            ));
        } else if let Some(bins) = bins.as_ref().filter(|bins| bins.width > 1) {
            title.push_span(format!(", {} to a bar", thousands(bins.width.into())));
        }
        let block = section(title, theme);
        if let (Some(bins), Some(cursor)) = (bins, cursor) {
            HistogramChart {
                block,
                runs: spreads,
                bins,
                cursor,
                theme,
            }
            .render(chart, buf, targets);
        } else {
            if batch.summary.games() > 0 {
                let notice = "Every game so far is endless, so there is nothing to measure.";
                Centred(prose(&notice.into(), chart.width, theme)).render(block.inner(chart), buf);
            }
            block.render(chart, buf);
        }
    }
}

/// Splits `area` among the overviews, the table and the chart.
fn split_area(area: Rect, overviews: u16, table: &MeasureTable, runs: usize) -> [Rect; 3] {
    let room = area.height.saturating_sub(overviews);
    let for_chart = CHART_HEIGHT * runs as u16 / 2;
    let table_height = table.height_within(room.saturating_sub(for_chart));
    let gap = u16::from(room >= table_height + CHART_HEIGHT + 2);
    area.layout(&Layout::vertical([Length(overviews), Length(table_height), Fill(1)]).spacing(gap))
}

/// A sentence such as "9.3% (±0.2) of games lasted over 500 battles."
fn over_cursor(batch: &Batch, lengths: &Lengths, cursor: u32) -> Sentence {
    let size = lengths.games_averaged();
    let Some(share) = lengths.totals(batch).share_over(cursor * size) else {
        return if size > 1 {
            sentence!("An average needs {} finished games.", size)
        } else {
            Sentence::default()
        };
    };
    let game = if size > 1 {
        "average"
    } else if batch.summary.count(Outcome::Endless) > 0 {
        "finished game"
    } else {
        "game"
    };
    let subject = match share.share {
        0.0 => sentence!("No {}", game),
        1.0 => sentence!("Every {}", game),
        _ => sentence!("{} ({}) of {}s", share.percent(), share.interval(), game),
    };
    let verb = if size > 1 {
        "came to"
    } else if lengths.measure == 0 {
        "lasted"
    } else {
        "had"
    };
    let amount = batch.setup.facts().measures[lengths.measure].counted(cursor.into());
    let before = lengths
        .previous
        .as_ref()
        .and_then(|run| percent_over(lengths.totals(run), cursor * size));
    match before {
        Some(before) => sentence!(
            "{} {} over {}; before, {} did.",
            subject,
            verb,
            amount,
            before
        ),
        None => sentence!("{} {} over {}.", subject, verb, amount),
    }
}

/// The rules of a run, after its name if it has one.
fn rules(batch: &Batch, name: Option<&str>, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let mut first = Line::default();
    if let Some(name) = name {
        first.push_span(Span::styled(format!("{name}: "), STRONG));
        first.push_span(format!("{}, ", counted(batch.summary.games(), "game")));
    }
    let setup = &batch.setup;
    let rules = format!("{}, from seed {}", setup.rules_in_brief(), setup.seed());
    let mut parts = rules
        .split_inclusive(", ")
        .map(|part| Span::styled(part.trim_end().to_owned(), theme.muted()));
    first.extend(parts.next());
    let mut lines = vec![first];
    flow(&mut lines, parts, 2, width);
    lines
}

/// Who won how often.
fn results(batch: &Batch, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    let mut line = Line::default();
    for (outcome, share) in batch.summary.outcomes() {
        let style = match outcome.winner() {
            Some(winner) => theme.name(winner),
            None => STRONG,
        };
        let name = format!("{} ", batch.setup.facts().heading(outcome));
        let result = Line::from(vec![
            Span::styled(name, style),
            share.percent().into(),
            Span::styled(
                theme
                    .spell(&format!(" ({})", share.interval()))
                    .into_owned(),
                theme.muted(),
            ),
        ]);
        if line.width() + result.width() > width.into() {
            lines.push(std::mem::take(&mut line));
        }
        line.extend(result.spans);
        line.push_span("   ");
    }
    lines.push(line);
    lines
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
    let label = batch.setup.facts().measures[lengths.measure]
        .title()
        .to_string();
    let fact = format!(
        "{end} {label}: {}, seed {}.",
        thousands(game.value.into()),
        game.seed
    );
    let offer = format!("{fact} Press enter to watch it.");
    if offer.len() <= width.into() {
        offer
    } else {
        fact
    }
}
