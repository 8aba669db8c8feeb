//! Each side's chance of winning, beside the graph of how it got there.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::graph::OddsGraph;
use crate::app::{GameOnShow, Sides, Targets};
use crate::games::{Facts, Odds, Outcome, Player};
use crate::ui::parts::{row, section};
use crate::ui::theme::{STRONG, Theme};

const FIGURES_WIDTH: u16 = 21;

pub struct OddsPanel<'a> {
    pub game: GameOnShow<'a>,
    pub sides: &'a Sides,
    pub theme: Theme,
}

impl StatefulWidget for OddsPanel<'_> {
    type State = Targets<usize>;

    fn render(self, mut area: Rect, buf: &mut Buffer, graph_turns: &mut Targets<usize>) {
        let facts = self.game.playback.history().facts();
        if area.height > 3 {
            let mut title = Line::from(Span::styled("Chance to win", STRONG));
            if facts.has_shuffled_odds {
                title.push_span(" with both hands shuffled");
            }
            let block = section(title, self.theme);
            let inside = block.inner(area);
            block.render(area, buf);
            area = inside;
        } else if facts.has_shuffled_odds {
            // If there is no room for the title, the figures must say what it would have said.
            let note = Text::from("hands\nshuffled").right_aligned();
            let [rest, beside] = area.layout(&Layout::horizontal([
                Fill(1),
                Length(note.width() as u16 + 1),
            ]));
            note.render(beside, buf);
            area = rest;
        }
        let columns = Layout::horizontal([Length(FIGURES_WIDTH), Fill(1)]).spacing(1);
        let [figures, graph] = area.layout(&columns);
        let odds = self
            .game
            .playback
            .forecast()
            .odds(self.game.revealed_turn());
        self.render_figures(odds, facts, figures, buf);
        OddsGraph {
            game: self.game,
            theme: self.theme,
        }
        .render(graph, buf, graph_turns);
    }
}

impl OddsPanel<'_> {
    /// Writes each side's chance at its end of the graph's scale. Any chance that neither wins goes
    /// between them.
    fn render_figures(&self, odds: Option<&Odds>, facts: &Facts, area: Rect, buf: &mut Buffer) {
        for (player, index) in Player::BOTH.into_iter().zip([0, area.height - 1]) {
            let name = Span::styled(self.sides.name(player), self.theme.name(player));
            self.figure(name, odds, Outcome::Win(player))
                .render(row(area, index), buf);
        }
        if area.height < 3 {
            return;
        }
        let middle = row(area, (area.height - 1) / 2);
        match odds.and_then(Odds::likeliest_without_winner) {
            Some(outcome) => {
                let name = Span::styled(facts.heading(outcome).to_string(), self.theme.muted());
                self.figure(name, odds, outcome).render(middle, buf);
            }
            None => Line::styled("even", self.theme.muted())
                .right_aligned()
                .render(middle, buf),
        }
    }

    fn figure<'a>(&self, name: Span<'a>, odds: Option<&Odds>, outcome: Outcome) -> Line<'a> {
        let muted =
            |text: &str| Span::styled(self.theme.spell(text).into_owned(), self.theme.muted());
        let Some(odds) = odds else {
            return Line::from(vec![name, muted(" …")]);
        };
        let chance = Span::styled(format!(" {}", odds.brief(outcome)), STRONG);
        let mut line = Line::from(vec![name, chance]);
        if let Some(margin) = odds.margin {
            line.push_span(muted(&format!(" ±{}", (margin * 100.0).ceil())));
        }
        line
    }
}
