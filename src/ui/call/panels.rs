//! Under the table: the call being made, and then all the calls beside the true odds.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, StatefulWidget, Widget};

use super::line::{CallLine, Mark};
use super::{favourite, hue, leaning, short_name, symbol};
use crate::app::{CallTarget, Marker, Match, NAME_COLUMNS, Standing, Targets};
use crate::games::AnyHistory;
use crate::study::points;
use crate::ui::parts::{Centred, prose_line, section, styled_prose};
use crate::ui::theme::{MUTED, NEUTRAL, OVERWRITTEN, PLAYERS, SERIES, STRONG, Theme};

const ADVICE: &str = "Slide with ← → towards your pick. The surer you are, the more is at stake.";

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
        let block = self.heading();
        let inside = block.inner(area);
        block.render(area, buf);

        let mut advice = styled_prose(&self.theme.spell(ADVICE), inside.width, MUTED);
        if advice.len() + 3 > inside.height.into() {
            advice.clear();
        }
        let rows =
            Layout::vertical([Length(2), Length(advice.len() as u16)]).flex(Flex::SpaceEvenly);
        let [slider, below] = inside.layout(&rows);
        let [line, words] = slider.layout(&Layout::vertical([Length(1), Fill(1)]));

        let call = self.marker.call();
        let handle = Mark {
            call,
            symbol: Span::styled(
                format!(" {}% ", sureness(call)),
                SERIES[self.caller].badge(),
            ),
            label: Span::default(),
        };
        CallLine {
            marks: vec![handle],
        }
        .render(line, buf);
        Centred(styled_prose(&stakes(call), words.width, STRONG)).render(words, buf);
        Centred(advice).render(below, buf);

        // A drag seldom keeps to one row.
        let track = CallLine::track(line);
        for column in area.columns() {
            let marker = Marker::nearest(CallLine::call_at(track, column.x));
            targets.add(column, CallTarget::Marker(marker));
        }
    }
}

impl CallPanel<'_> {
    fn heading(&self) -> Block<'static> {
        let callers = &self.contest.callers;
        if callers.len() == 1 {
            return section(Span::styled("Who wins?", STRONG));
        }
        let name = format!(" {} ", callers[self.caller].name);
        let title = vec![
            Span::styled(name, SERIES[self.caller].badge()),
            Span::styled(" Who wins?", STRONG),
        ];
        let turn = format!(" caller {} of {}", self.caller + 1, callers.len());
        section(title).title(Line::from(Span::styled(turn, MUTED)).right_aligned())
    }
}

/// The percentage that a call gives to its favourite.
fn sureness(call: f64) -> u32 {
    favourite(call).map_or(50, |(_, percent)| percent)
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
        let marks = self.marks(area.width);
        CallLine { marks }.render(block.inner(area), buf);
        block.render(area, buf);
    }
}

impl<'a> RevealPanel<'a> {
    /// Who won, once that has been shown, and as much of the true odds and their reason as fits.
    fn title(&self, width: u16) -> Line<'static> {
        let mut title = Line::default();
        for wording in self.wordings() {
            title = self.result();
            title.extend(
                prose_line(&wording)
                    .into_iter()
                    .map(|span| span.patch_style(STRONG)),
            );
            if title.width() <= width.into() {
                break;
            }
        }
        title
    }

    /// Empty until the end has been shown.
    fn result(&self) -> Line<'static> {
        let Some(outcome) = self.contest.games[self.game].outcome else {
            return Line::default();
        };
        let hue = outcome.winner().map_or(NEUTRAL, |winner| PLAYERS[winner]);
        let heading = format!(" {} ", self.history.facts().heading(outcome));
        Line::from(vec![Span::styled(heading, hue.badge()), " ".into()])
    }

    /// Of the true odds, longest first.
    fn wordings(&self) -> Vec<String> {
        let game = &self.contest.games[self.game];
        let Some(chance) = game.true_odds else {
            return vec![self.theme.spell("True odds …").into()];
        };
        let odds = leaning(chance);
        let why = match favourite(chance) {
            Some((player, _)) => self.history.advantages(game.moment.turn, player).join(", "),
            None => "too close to call".into(),
        };
        vec![
            format!("True odds {odds}: {why}"),
            format!("{odds}: {why}"),
            format!("True odds {odds}"),
        ]
    }

    /// With names as long as there is room for.
    fn marks(&self, width: u16) -> Vec<Mark<'a>> {
        let standings = self.contest.standings();
        let mut marks = Vec::new();
        for columns in (2..=NAME_COLUMNS).rev() {
            marks = standings
                .iter()
                .rev()
                .filter_map(|standing| self.mark(standing, columns))
                .collect();
            let needed: usize = marks.iter().map(|mark| mark.label.width() + 2).sum();
            if needed <= usize::from(width) + 2 {
                break;
            }
        }
        marks
    }

    /// A call, labelled with what it was, and at the end with what it won.
    fn mark(&self, standing: &Standing, columns: usize) -> Option<Mark<'a>> {
        let call = (*standing.calls.get(self.game)?)?;
        let figure = match self.contest.games[self.game].outcome {
            None => format!("{}%", sureness(call)),
            Some(outcome) => {
                let won = outcome.winner().map_or(0.0, |winner| points(call, winner));
                format!("{:+}", won.round() as i32)
            }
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
