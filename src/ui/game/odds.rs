//! Each player's chance of winning, beside the graph of how it got there.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::graph::OddsGraph;
use crate::app::LiveGame;
use crate::games::{Facts, Odds, Outcome, Player};
use crate::text::thousands;
use crate::ui::parts::{row, section};
use crate::ui::theme::{MUTED, PLAYERS, STRONG, Theme};

const FIGURES_WIDTH: u16 = 20;

pub struct OddsPanel {
    pub has_title: bool,
    pub theme: Theme,
}

impl StatefulWidget for OddsPanel {
    type State = LiveGame;

    fn render(self, area: Rect, buf: &mut Buffer, live: &mut LiveGame) {
        let turn = live.revealed_turn();
        let is_over = live.has_ended();
        let theme = self.theme;
        let LiveGame {
            playback,
            graph: turns,
            ..
        } = live;
        let facts = playback.history().facts();
        // The graph takes an even number of rows, so that its halves meet between two, and an odd row is
        // left for the axis.
        let title_height = u16::from(self.has_title);
        let graph_height = (area.height - title_height) / 2 * 2;
        let [title, body, axis] = area.layout(&Layout::vertical([
            Length(title_height),
            Length(graph_height),
            Fill(1),
        ]));
        let columns = Layout::horizontal([Length(FIGURES_WIDTH), Fill(1)]).spacing(1);
        let [figures, plot] = body.layout(&columns);
        let [_, axis] = axis.layout(&columns);
        section(Span::styled("Chance to win", STRONG)).render(title, buf);
        Figures {
            odds: playback.forecast().odds(turn),
            facts,
            theme,
        }
        .render(figures, buf);

        let curve = playback.forecast().curve(turn);
        let graph = OddsGraph {
            lead_at: |turn| curve.lead_at(turn),
            turn,
            is_over,
            theme,
        };
        graph.render(plot, buf, turns);

        let used = Rect {
            width: graph.columns(plot.width),
            ..axis
        };
        let now = Line::styled(format!("{} {}", facts.turn, thousands(turn as u64)), MUTED);
        if usize::from(used.width) > now.width() + "start ".len() {
            now.right_aligned().render(used, buf);
        }
        Span::styled("start", MUTED).render(axis, buf);
    }
}

/// Each player's chance at their end of the graph's scale, and any chance that neither wins.
struct Figures<'a> {
    odds: Option<&'a Odds>,
    facts: &'a Facts,
    theme: Theme,
}

impl Widget for Figures<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (player, index) in Player::BOTH.into_iter().zip([0, area.height - 1]) {
            let name = Span::styled(format!("{player} "), PLAYERS[player].ink().bold());
            self.line(name, Outcome::Win(player))
                .render(row(area, index), buf);
        }
        Line::styled("even", MUTED)
            .right_aligned()
            .render(row(area, area.height / 2 - 1), buf);

        let Some(odds) = self.odds else { return };
        let no_winner = [Outcome::Draw, Outcome::Endless]
            .into_iter()
            .max_by(|&a, &b| odds.of(a).total_cmp(&odds.of(b)));
        if let Some(outcome) =
            no_winner.filter(|&outcome| odds.of(outcome) >= 0.001 && area.height > 2)
        {
            let name = Span::styled(format!("{:<9}", self.facts.heading(outcome)), MUTED);
            self.line(name, outcome)
                .render(row(area, area.height / 2), buf);
        }
    }
}

impl Figures<'_> {
    fn line(&self, name: Span<'static>, outcome: Outcome) -> Line<'static> {
        let muted = |text: &str| Span::styled(self.theme.spell(text).into_owned(), MUTED);
        let Some(odds) = self.odds else {
            return vec![name, muted(" …")].into();
        };
        let margin = odds
            .margin
            .map(|margin| muted(&format!(" ±{}", (margin * 100.0).ceil())));
        [
            name,
            Span::styled(format!(" {}", odds.brief(outcome)), STRONG),
        ]
        .into_iter()
        .chain(margin)
        .collect()
    }
}
