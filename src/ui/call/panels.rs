//! Under the table: the call being made, and then all the calls beside the true odds.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::line::{CallLine, Mark};
use super::{favourite, hue, leaning, short_name, symbol};
use crate::app::{CallTarget, Marker, Match, NAME_COLUMNS, Standing, Targets};
use crate::games::AnyHistory;
use crate::study::points;
use crate::ui::parts::{Centred, prose, section};
use crate::ui::theme::{MUTED, NEUTRAL, OVERWRITTEN, PLAYERS, SERIES, STRONG, Theme};

pub struct CallPanel<'a> {
    pub contest: &'a Match,
    /// Their place among the callers.
    pub caller: usize,
    pub marker: Marker,
    pub theme: Theme,
}

impl StatefulWidget for CallPanel<'_> {
    type State = Targets<CallTarget>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let call = self.marker.call();
        let hue = SERIES[self.caller];
        let callers = &self.contest.callers;
        let title = match callers.len() {
            1 => vec![Span::styled("Who wins?", STRONG)],
            _ => vec![
                Span::styled(format!(" {} ", callers[self.caller].name), hue.badge()),
                Span::styled(" Who wins?", STRONG),
            ],
        };
        let turn = (callers.len() > 1).then(|| {
            Span::styled(
                format!(" caller {} of {}", self.caller + 1, callers.len()),
                MUTED,
            )
        });
        let block = section(title).title(Line::from_iter(turn).right_aligned());
        let inside = block.inner(area);
        block.render(area, buf);

        let advice = self
            .theme
            .spell("Slide with ← → towards your pick. The surer you are, the more is at stake.");
        let advice = Some(prose(&advice, inside.width))
            .filter(|lines| lines.len() + 3 <= inside.height.into())
            .unwrap_or_default();
        let [slider, below] = inside.layout(
            &Layout::vertical([Length(2), Length(advice.len() as u16)]).flex(Flex::SpaceEvenly),
        );
        let [line, words] = slider.layout(&Layout::vertical([Length(1), Fill(1)]));
        let handle = Span::styled(
            format!(" {}% ", favourite(call).map_or(50, |(_, percent)| percent)),
            hue.badge(),
        );
        CallLine {
            marks: vec![Mark {
                call,
                symbol: handle,
                label: Span::default(),
            }],
        }
        .render(line, buf);
        Centred(
            prose(&stakes(call), words.width)
                .into_iter()
                .map(|line| line.style(STRONG))
                .collect(),
        )
        .render(words, buf);
        Centred(advice.into_iter().map(|line| line.style(MUTED)).collect()).render(below, buf);

        // A drag seldom keeps to one row.
        for column in area.columns() {
            targets.add(
                column,
                CallTarget::Marker(Marker::nearest(CallLine::call_at(
                    CallLine::track(line),
                    column.x,
                ))),
            );
        }
    }
}

fn stakes(call: f64) -> String {
    let Some((player, _)) = favourite(call) else {
        return "50% each: nothing to win or lose".into();
    };
    let [right, wrong] = [player, player.other()].map(|winner| points(call, winner).abs().round());
    format!(
        "{}: win {right} if right, lose {wrong} if wrong",
        leaning(call)
    )
}

pub struct RevealPanel<'a> {
    pub contest: &'a Match,
    /// Its place in the match.
    pub game: usize,
    pub history: &'a AnyHistory,
    pub theme: Theme,
}

impl Widget for RevealPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let block = section(self.title(area.width));
        let standings = self.contest.standings();
        let marks = |columns| -> Vec<Mark> {
            standings
                .iter()
                .rev()
                .filter_map(|it| self.mark(it, columns))
                .collect()
        };
        let fits = |marks: &Vec<Mark>| {
            marks
                .iter()
                .map(|mark| mark.label.width() + 2)
                .sum::<usize>()
                <= usize::from(area.width) + 2
        };
        let marks = (2..=NAME_COLUMNS)
            .rev()
            .map(marks)
            .find(fits)
            .unwrap_or_else(|| marks(2));
        CallLine { marks }.render(block.inner(area), buf);
        block.render(area, buf);
    }
}

impl<'a> RevealPanel<'a> {
    /// Who won, once that has been shown, and as much of the true odds and their reason as fits.
    fn title(&self, width: u16) -> Line<'static> {
        let game = &self.contest.games[self.game];
        let result = game.outcome.map(|outcome| {
            let style = outcome
                .winner()
                .map_or(NEUTRAL, |winner| PLAYERS[winner])
                .badge();
            [
                Span::styled(
                    format!(" {} ", self.history.facts().heading(outcome)),
                    style,
                ),
                " ".into(),
            ]
        });
        let odds = game
            .true_odds
            .map_or(self.theme.spell("…").into_owned(), leaning);
        let why = game
            .true_odds
            .and_then(favourite)
            .map(|(player, _)| self.history.why_favoured(game.moment.turn, player));
        let why = why.unwrap_or_else(|| "too close to call".into());
        let wordings = [
            format!("True odds {odds}: {why}"),
            format!("{odds}: {why}"),
            format!("True odds {odds}"),
        ];
        let lines = wordings
            .into_iter()
            .skip(if game.true_odds.is_none() { 2 } else { 0 })
            .map(|words| {
                let words = prose(&words, u16::MAX)
                    .swap_remove(0)
                    .spans
                    .into_iter()
                    .map(|span| span.patch_style(STRONG));
                result
                    .clone()
                    .into_iter()
                    .flatten()
                    .chain(words)
                    .collect::<Line>()
            });
        lines
            .reduce(|longer, shorter| {
                if longer.width() <= width.into() {
                    longer
                } else {
                    shorter
                }
            })
            .unwrap_or_default()
    }

    /// A call, labelled with what it was, and at the end with what it won.
    fn mark(&self, standing: &Standing, columns: usize) -> Option<Mark<'a>> {
        let call = (*standing.calls.get(self.game)?)?;
        let figure = match self.contest.games[self.game].outcome {
            None => format!("{}%", favourite(call).map_or(50, |(_, percent)| percent)),
            Some(outcome) => format!(
                "{:+}",
                outcome
                    .winner()
                    .map_or(0, |winner| points(call, winner).round() as i32)
            ),
        };
        let (sign, style) = match standing.place {
            Some(_) => (symbol(standing, self.contest), hue(standing).badge()),
            None => (" ◆ ".into(), OVERWRITTEN),
        };
        let label_style = if standing.place.is_some() {
            hue(standing).ink().bold()
        } else {
            STRONG
        };
        let label = Span::styled(
            format!("{} {figure}", short_name(standing, columns)),
            label_style,
        );
        Some(Mark {
            call,
            symbol: Span::styled(sign, style),
            label,
        })
    }
}
