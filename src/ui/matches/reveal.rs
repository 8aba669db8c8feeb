//! The panel that is shown once everyone has called: the true odds, each call, and at the end who
//! was right.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, StatefulWidget, Widget};

use super::calls::{CALL_WIDTH, CallRows, HEADINGS, call_in_words};
use super::needle::{Needle, column_of};
use super::remarks::{self, BirdRemark};
use super::{Room, hue, leaning, names_of};
use crate::app::{GameOnShow, Leaning, Match, MatchGame, NAME_COLUMNS, Playback, Targets, Who};
use crate::games::{Outcome, Player, Sentence, sentence};
use crate::ui::game::OddsGraph;
use crate::ui::parts::{BigText, Bird, Centred, fitting_line, from_cell, row, section};
use crate::ui::theme::{STRONG, Theme};

/// Odds that are nearer to even than this are given no reason, because anything at all could tip
/// them.
const WORTH_EXPLAINING: u32 = 55;

pub struct RevealPanel<'a> {
    pub on_show: GameOnShow<'a>,
    pub the_match: &'a Match,
    /// The game's index in the match.
    pub index: usize,
    pub room: Room,
    pub theme: Theme,
}

impl StatefulWidget for RevealPanel<'_> {
    type State = Targets<usize>;

    fn render(self, area: Rect, buf: &mut Buffer, graph_turns: &mut Targets<usize>) {
        let mut area = area;
        if self.room == Room::Large {
            let [calls, graph] = area.layout(&Layout::horizontal([Fill(5), Fill(2)]).spacing(2));
            self.render_graph(graph, buf, graph_turns);
            area = calls;
        }
        let has_moved_on = self.on_show.revealed_turn() > self.game().moment.turn;
        if let Some(needle) = self
            .needle()
            .filter(|_| self.room == Room::Tight && has_moved_on)
        {
            return self.render_stakes_in_pairs(needle, area, buf);
        }
        let block = self.heading(self.on_show.playback, area.width);
        let inside = block.inner(area);
        block.render(area, buf);
        if self.room == Room::Tight {
            return self.render_in_pairs(inside, buf);
        }

        let remark = self.remark();
        let [bird, rest] = Bird::perch_in(inside, self.room.scale());
        let margin = self.room.scale() - 1;
        let mut lines = remark.lines(rest.width, self.theme);
        let call_rows = self.the_match.standings().len() + usize::from(self.needle().is_some());
        if lines.len() + call_rows > rest.height.into() {
            lines.clear();
        }
        let rows = [
            Length(margin),
            Fill(1),
            Length(margin),
            Length(lines.len() as u16),
        ];
        let [_, calls, _, speech] = rest.layout(&Layout::vertical(rows));
        Bird {
            mood: remark.mood,
            theme: self.theme,
        }
        .render(bird, buf);
        self.rows().render(calls, buf);
        Text::from(lines).render(speech, buf);
    }
}

impl RevealPanel<'_> {
    /// Draws the result in place of the table, for a terminal with no room under the table.
    pub fn render_page(self, area: Rect, buf: &mut Buffer) {
        let history = self.on_show.playback.history();
        let outcome = history.outcome();
        let rows = [
            3,
            2 + self.the_match.callers.len() as u16,
            Bird::SIZE.height,
        ];
        let [banner, results, bottom] =
            area.layout(&Layout::vertical(rows).flex(Flex::SpaceEvenly));
        let words = [history.facts().heading(outcome).to_string()];
        BigText::fitting(
            &words,
            banner.as_size(),
            self.theme.outcome(outcome),
            self.theme,
        )
        .render(banner, buf);

        let block = self.heading(self.on_show.playback, results.width);
        self.rows().render(block.inner(results), buf);
        block.render(results, buf);

        let remark = self.remark();
        let [bird, speech] = Bird::perch_in(bottom, self.room.scale());
        Bird {
            mood: remark.mood,
            theme: self.theme,
        }
        .render(bird, buf);
        Centred(remark.lines(speech.width, self.theme)).render(speech, buf);
    }

    fn game(&self) -> &MatchGame {
        &self.the_match.games[self.index]
    }

    fn rows(&self) -> CallRows<'_> {
        CallRows {
            the_match: self.the_match,
            game: self.game(),
            needle: self.needle(),
            theme: self.theme,
        }
    }

    fn needle(&self) -> Option<Needle> {
        Needle::of(self.game(), self.on_show, self.theme)
    }

    fn remark(&self) -> BirdRemark {
        match self.game().outcome {
            None => remarks::on_the_calls(self.the_match, self.index),
            Some(_) => {
                remarks::on_the_result(self.the_match, self.index, self.on_show.playback.history())
            }
        }
    }

    fn heading(&self, playback: &Playback, width: u16) -> Block<'static> {
        let history = playback.history();
        let Some(outcome) = self.game().outcome else {
            let wordings = odds_and_reasons(self.game(), playback);
            return section(
                fitting_line(&wordings, width, self.theme).style(STRONG),
                self.theme,
            );
        };
        let result = format!(" {} ", history.facts().heading(outcome));
        let room = width.saturating_sub((result.len() + HEADINGS.len() + 2) as u16);
        let mut title = Line::from(vec![
            Span::styled(result, self.theme.outcome(outcome).badge()),
            " ".into(),
        ]);
        title.extend(fitting_line(&self.who_called_it(outcome), room, self.theme));
        section(title.style(STRONG), self.theme)
            .title(Line::styled(HEADINGS, self.theme.muted()).right_aligned())
    }

    /// Several wordings of who called the winner, with the longest first.
    fn who_called_it(&self, outcome: Outcome) -> Vec<Sentence> {
        let Some(winner) = outcome.winner() else {
            return vec!["No points".into()];
        };
        let has_called_it = |who| {
            let leaning = self.game().call_of(who).and_then(Leaning::of);
            leaning.is_some_and(|leaning| leaning.player == winner)
        };
        let mut right = self.the_match.callers_standings();
        right.retain(|standing| has_called_it(standing.who));
        let callers = self.the_match.callers.len();
        match right.len() {
            0 if has_called_it(Who::Bird) => vec!["Only the bird called it".into()],
            0 => vec!["Nobody called it".into()],
            count => vec![
                sentence!("Called by {}", names_of(&right)),
                sentence!("Called by {} of {}", count, callers),
            ],
        }
    }

    /// Draws the calls two to a row. The bird's call is left out, since it is the true odds in the
    /// heading.
    fn render_in_pairs(&self, area: Rect, buf: &mut Buffer) {
        let halves: [Rect; 2] = area.layout(&Layout::horizontal([Fill(1); 2]));
        let columns = Layout::horizontal([Length(NAME_COLUMNS as u16), Fill(1)]).spacing(1);
        for (half, column) in halves.into_iter().zip(0..) {
            let [names, calls] = half.layout(&columns);
            let (mut name_lines, mut call_lines) = (Text::default(), Text::default());
            for (place, position) in self.game().calls.iter().enumerate().skip(column).step_by(2) {
                let name = self.the_match.callers[place].to_string();
                name_lines.push_line(Line::from(Span::styled(
                    name,
                    hue(Who::Caller(place), self.theme).ink().bold(),
                )));
                call_lines.push_line(call_in_words(position.call(), self.theme));
            }
            name_lines.right_aligned().render(names, buf);
            call_lines.render(calls, buf);
        }
        let face = Line::styled(self.remark().mood.face(), STRONG);
        face.right_aligned().render(row(area, 1), buf);
    }

    /// Draws the needle with a mark for each call on its scale, and under it the points at stake,
    /// two callers to a row.
    fn render_stakes_in_pairs(&self, needle: Needle, area: Rect, buf: &mut Buffer) {
        let words = call_in_words(needle.chance, self.theme);
        let columns = Layout::horizontal([Length(3), Fill(1), Length(CALL_WIDTH)]).spacing(1);
        let [name, scale, figure] = row(area, 0).layout(&columns);
        Span::styled("now", STRONG).render(name, buf);
        needle.render(scale, buf);
        words.render(figure, buf);

        for (place, position) in self.game().calls.iter().enumerate() {
            let ink = hue(Who::Caller(place), self.theme).ink().bold();
            let x = column_of(position.call(), scale);
            if x != column_of(needle.chance, scale) {
                Span::styled("●", ink).render(from_cell(scale, x, scale.y), buf);
            }

            let halves: [Rect; 2] =
                row(area, 1 + place as u16 / 2).layout(&Layout::horizontal([Fill(1); 2]));
            let mut line = Line::from(Span::styled(self.the_match.callers[place].to_string(), ink));
            for player in Player::BOTH {
                let label = format!("{}:", player.number());
                line.extend([" ".into(), needle.stake(position.call(), player, &label)]);
            }
            line.right_aligned().render(halves[place % 2], buf);
        }
    }

    /// Draws the graph of the odds. It shows no figures, so that they cannot be confused with the
    /// true odds.
    fn render_graph(&self, area: Rect, buf: &mut Buffer, graph_turns: &mut Targets<usize>) {
        let is_shuffled = self.on_show.playback.history().facts().has_shuffled_odds;
        let title = if is_shuffled {
            "Who is ahead, with hands shuffled"
        } else {
            "Who is ahead"
        };
        let block = section(Span::styled(title, STRONG), self.theme);
        let inside = block.inner(area);
        block.render(area, buf);
        OddsGraph {
            game: self.on_show,
            theme: self.theme,
        }
        .render(inside, buf, graph_turns);
    }
}

/// Several wordings of the true odds: with every reason, then with fewer, and finally with none.
fn odds_and_reasons(game: &MatchGame, playback: &Playback) -> Vec<Sentence> {
    let history = playback.history();
    let Some(chance) = game.true_odds else {
        return vec!["True odds …".into()];
    };
    let reasons = match Leaning::of(chance) {
        Some(Leaning { player, percent }) if percent >= WORTH_EXPLAINING => {
            history.advantages(game.moment.turn, player)
        }
        _ => Vec::new(),
    };
    // The reasons are those of the moment, which the table soon leaves behind.
    let has_moved_on = playback.turn() > game.moment.turn;
    let opening = match (history.facts().has_shuffled_odds, has_moved_on) {
        (false, false) => "True odds",
        (false, true) => "Odds were",
        (true, false) => "Shuffled odds",
        (true, true) => "Shuffled odds were",
    };
    let odds = sentence!("{} {}", opening, leaning(chance));
    let mut wordings = Vec::new();
    for count in (1..=reasons.len()).rev() {
        wordings.push(sentence!("{}: {}", odds, reasons[..count].join(", ")));
    }
    wordings.push(odds);
    wordings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Kind, MomentSearch, Player};

    #[test]
    fn only_the_favourites_advantages_are_given_and_none_near_even() {
        let moment = MomentSearch {
            rules: Kind::War.setup(7),
            index: 0,
        }
        .run()
        .unwrap();
        let playback = Playback::at(&moment);
        assert!(
            playback
                .history()
                .advantages(moment.turn, Player::One)
                .is_empty()
        );
        let told = |true_odds| {
            let game = MatchGame {
                moment: moment.clone(),
                calls: Vec::new(),
                true_odds: Some(true_odds),
                outcome: None,
            };
            odds_and_reasons(&game, &playback)[0].to_string()
        };
        assert_eq!(
            [0.3, 0.46, 0.7].map(told),
            [
                "Shuffled odds 70% Player 2: three aces to one, 32 cards to 20",
                "Shuffled odds 54% Player 2",
                "Shuffled odds 70% Player 1"
            ]
        );
    }
}
