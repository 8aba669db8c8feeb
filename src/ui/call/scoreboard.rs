//! The end of a match: skill and luck, the calls against the true odds, and the games to watch again.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};

use super::plot::{CallPlot, Series};
use super::{favourite, hue, symbol};
use crate::app::{CallTarget, Match, MatchGame, NAME_COLUMNS, Name, Standing, Targets};
use crate::games::Player;
use crate::study::Nerve;
use crate::ui::parts::{ScrollMark, centred, section, tag};
use crate::ui::theme::{CHART, MUTED, PLAYERS, STRONG};

/// On a larger screen it is centred.
const LARGEST: Size = Size::new(120, 40);
const GAMES_WIDTH: u16 = 29;

pub struct Scoreboard<'a> {
    pub contest: &'a Match,
    /// The game's place in the match.
    pub selected: usize,
}

impl StatefulWidget for Scoreboard<'_> {
    type State = Targets<CallTarget>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let standings = self.contest.ranking();
        let (area, gap) = (centred(area, LARGEST), u16::from(area.height >= 20));
        let rows = [
            Length(gap),
            Length(1),
            Length(gap),
            Length(1 + standings.len() as u16),
            Length(1),
            Length(gap),
            Fill(1),
        ];
        let [_, top, _, scores, note, _, rest] = area.layout(&Layout::vertical(rows));
        section(Span::styled(
            format!(" {} ", verdict(&standings)),
            CHART.badge(),
        ))
        .render(top, buf);
        Widget::render(self.scores(&standings), scores, buf);
        Line::styled("Skill: the calls' worth on average. Luck: the rest.", MUTED)
            .render(note, buf);

        let [plot, games] =
            rest.layout(&Layout::horizontal([Fill(1), Length(GAMES_WIDTH)]).spacing(2));
        let block = section(vec![
            Span::styled("P1: ", PLAYERS[Player::One].ink()),
            Span::styled("calls", STRONG),
            Span::styled(" up, ", MUTED),
            Span::styled("odds", STRONG),
            Span::styled(" across", MUTED),
        ]);
        let series = standings
            .iter()
            .rev()
            .filter(|it| it.place.is_some())
            .map(|it| Series {
                symbol: symbol(it, self.contest).remove(0),
                style: hue(it).ink().bold(),
                points: self
                    .contest
                    .games
                    .iter()
                    .zip(&it.calls)
                    .filter_map(|(game, call)| game.true_odds.zip(*call))
                    .collect(),
            });
        CallPlot {
            series: series.collect(),
        }
        .render(block.inner(plot), buf);
        block.render(plot, buf);
        self.render_games(games, buf, targets);
    }
}

impl Scoreboard<'_> {
    fn scores(&self, standings: &[Standing]) -> Table<'static> {
        let row = |cells: [Line<'static>; 6]| {
            Row::new(cells.into_iter().enumerate().map(|(column, cell)| {
                if (1..5).contains(&column) {
                    cell.right_aligned()
                } else {
                    cell
                }
            }))
        };
        let scores = standings.iter().map(|it| {
            let [points, skill, luck] = it.card.rounded();
            let nerve = match it.card.nerve().filter(|_| it.place.is_some()) {
                Some(Nerve::TooTimid) => "too timid",
                Some(Nerve::AboutRight) => "about right",
                Some(Nerve::TooBold) => "too bold",
                None => "",
            };
            row([
                Line::styled(
                    format!("{} {}", symbol(it, self.contest), it.name),
                    hue(it).ink().bold(),
                ),
                Line::styled(points.to_string(), STRONG),
                skill.to_string().into(),
                if luck == 0 {
                    "0".into()
                } else {
                    format!("{luck:+}").into()
                },
                it.card
                    .error()
                    .map_or("-".into(), |error| format!("{:.0}%", 100.0 * error))
                    .into(),
                nerve.into(),
            ])
        });
        let header =
            row(["", "points", "skill", "luck", "off by", "nerve"].map(Line::from)).style(MUTED);
        Table::new(scores, [NAME_COLUMNS as u16 + 2, 6, 5, 5, 6, 11])
            .header(header)
            .column_spacing(2)
    }

    fn render_games(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets<CallTarget>) {
        let row = |(index, game): (usize, &MatchGame)| {
            let odds = game.true_odds.map(|odds| match favourite(odds) {
                Some((player, percent)) => Span::styled(
                    format!("{percent}% P{}", player.number()),
                    PLAYERS[player].ink(),
                ),
                None => Span::raw("even"),
            });
            let winner = game
                .outcome
                .and_then(|outcome| outcome.winner())
                .map_or(Span::styled(" - ", MUTED), tag);
            let title = game.moment.setup.facts().title;
            Row::new([
                Line::styled((index + 1).to_string(), MUTED).right_aligned(),
                title.into(),
                Line::from_iter(odds),
                winner.into(),
            ])
        };
        let block = section(Span::styled("Games", STRONG));
        let body = block.inner(area);
        let table = Table::new(self.contest.games.iter().enumerate().map(row), [3, 8, 7, 3])
            .header(Row::new(["", "", "odds", "won"]).style(MUTED))
            .highlight_symbol(Span::styled("▶ ", CHART.ink()))
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(STRONG)
            .block(block);
        let mut state = TableState::new().with_selected(self.selected);
        StatefulWidget::render(table, area, buf, &mut state);
        let hidden = (self.contest.games.len() + 1).saturating_sub(body.height.into());
        ScrollMark {
            above: state.offset(),
            hidden,
        }
        .render(body, buf);
        for (place, game) in body
            .rows()
            .skip(1)
            .zip(state.offset()..self.contest.games.len())
        {
            targets.add(place, CallTarget::Game(game));
        }
    }
}

/// `standings` have the best first.
fn verdict(standings: &[Standing]) -> String {
    let points = |standing: &Standing| standing.card.rounded()[0];
    let mut callers = standings.iter().filter(|it| it.place.is_some());
    let (Some(best), second) = (callers.next(), callers.next()) else {
        return String::new();
    };
    let lead = points(best)
        - standings
            .iter()
            .find(|it| it.place.is_none())
            .map_or(0, points);
    let against_the_bird = match lead {
        1.. => format!("{lead} ahead of the bird!"),
        0 => "level with the bird".into(),
        _ => format!("{} behind the bird", -lead),
    };
    match second {
        Some(second) if points(second) == points(best) => {
            format!("A tie at the top, {against_the_bird}")
        }
        Some(_) => format!("Best caller: {}, {against_the_bird}", best.name),
        None if best.name == Name::you().as_str() => format!("You finish {against_the_bird}"),
        None => format!("{} finishes {against_the_bird}", best.name),
    }
}
