//! The end of a match: skill and luck, the calls against the true odds, and the games to watch again.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};

use super::plot::{CallPlot, Series};
use super::{favourite, hue, symbol};
use crate::app::{CallTarget, Match, MatchGame, NAME_COLUMNS, Name, Standing, Targets};
use crate::games::{Outcome, Player};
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
        let gap = u16::from(area.height >= 20);
        let area = centred(area, LARGEST);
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
        self.render_plot(&standings, plot, buf);
        self.render_games(games, buf, targets);
    }
}

impl Scoreboard<'_> {
    fn scores(&self, standings: &[Standing]) -> Table<'static> {
        let header = score_row(["", "points", "skill", "luck", "off by", "nerve"].map(Line::from));
        let rows = standings.iter().map(|standing| self.score(standing));
        Table::new(rows, [NAME_COLUMNS as u16 + 2, 6, 5, 5, 6, 11])
            .header(header.style(MUTED))
            .column_spacing(2)
    }

    fn score(&self, standing: &Standing) -> Row<'static> {
        let name = format!("{} {}", symbol(standing, self.contest), standing.name);
        let [points, skill, luck] = standing.card.rounded();
        let luck = if luck == 0 {
            "0".into()
        } else {
            format!("{luck:+}")
        };
        let error = match standing.card.error() {
            Some(error) => format!("{:.0}%", 100.0 * error),
            None => "-".into(),
        };
        let nerve = match (standing.place, standing.card.nerve()) {
            (None, _) | (_, None) => "",
            (_, Some(Nerve::TooTimid)) => "too timid",
            (_, Some(Nerve::AboutRight)) => "about right",
            (_, Some(Nerve::TooBold)) => "too bold",
        };
        score_row([
            Line::styled(name, hue(standing).ink().bold()),
            Line::styled(points.to_string(), STRONG),
            skill.to_string().into(),
            luck.into(),
            error.into(),
            nerve.into(),
        ])
    }

    fn render_plot(&self, standings: &[Standing], area: Rect, buf: &mut Buffer) {
        let block = section(vec![
            Span::styled("P1: ", PLAYERS[Player::One].ink()),
            Span::styled("calls", STRONG),
            Span::styled(" up, ", MUTED),
            Span::styled("odds", STRONG),
            Span::styled(" across", MUTED),
        ]);
        let mut series = Vec::new();
        for caller in standings
            .iter()
            .rev()
            .filter(|standing| standing.place.is_some())
        {
            let games = self.contest.games.iter().zip(&caller.calls);
            series.push(Series {
                symbol: symbol(caller, self.contest).remove(0),
                style: hue(caller).ink().bold(),
                points: games
                    .filter_map(|(game, call)| game.true_odds.zip(*call))
                    .collect(),
            });
        }
        CallPlot { series }.render(block.inner(area), buf);
        block.render(area, buf);
    }

    fn render_games(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets<CallTarget>) {
        let rows = (1..)
            .zip(&self.contest.games)
            .map(|(number, game)| game_row(number, game));
        let block = section(Span::styled("Games", STRONG));
        let body = block.inner(area);
        let table = Table::new(rows, [3, 8, 7, 3])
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

/// The figures between the name and the nerve are aligned right.
fn score_row(mut cells: [Line<'static>; 6]) -> Row<'static> {
    for cell in &mut cells[1..5] {
        cell.alignment = Some(Alignment::Right);
    }
    Row::new(cells)
}

fn game_row(number: usize, game: &MatchGame) -> Row<'static> {
    let odds = match game.true_odds.map(favourite) {
        Some(Some((player, percent))) => Span::styled(
            format!("{percent}% P{}", player.number()),
            PLAYERS[player].ink(),
        ),
        Some(None) => Span::raw("even"),
        None => Span::default(),
    };
    let winner = match game.outcome {
        Some(Outcome::Win(winner)) => tag(winner),
        _ => Span::styled(" - ", MUTED),
    };
    Row::new([
        Line::styled(number.to_string(), MUTED).right_aligned(),
        game.moment.setup.facts().title.into(),
        odds.into(),
        winner.into(),
    ])
}

/// `standings` have the best first.
fn verdict(standings: &[Standing]) -> String {
    let points = |standing: &Standing| standing.card.rounded()[0];
    let (callers, bird): (Vec<_>, Vec<_>) = standings
        .iter()
        .partition(|standing| standing.place.is_some());
    let best = callers[0];
    let lead = points(best) - points(bird[0]);
    let against_the_bird = match lead {
        1.. => format!("{lead} ahead of the bird!"),
        0 => "level with the bird".into(),
        _ => format!("{} behind the bird", -lead),
    };
    match callers.get(1) {
        Some(second) if points(second) == points(best) => {
            format!("A tie at the top, {against_the_bird}")
        }
        Some(_) => format!("Best caller: {}, {against_the_bird}", best.name),
        None if best.name == Name::you().as_str() => format!("You finish {against_the_bird}"),
        None => format!("{} finishes {against_the_bird}", best.name),
    }
}
