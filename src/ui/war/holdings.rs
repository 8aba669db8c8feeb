//! Who holds how much of the deck. The order of a hand is never shown, as it would give the end away.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::Sides;
use crate::games::Player;
use crate::games::war::{Rank, Table};
use crate::text::counted;
use crate::ui::parts::{row, section};
use crate::ui::theme::{MUTED, PLAIN, PLAYERS, STRONG, Theme};

/// A name and a count, and given a second row, the ranks held. Those in a side pile are hollow.
pub struct Holding<'a> {
    pub table: &'a Table,
    pub sides: &'a Sides,
    pub player: Player,
    pub has_side_piles: bool,
    /// In place of only counting the best.
    pub lists_high_cards: bool,
}

impl Widget for Holding<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // The name is on the table's outer edge.
        let name_row = u16::from(self.player == Player::Two && area.height > 1);
        section(self.title(area.width)).render(row(area, name_row), buf);
        let ranks = self.ranks();
        if ranks.width() <= area.width.into() {
            ranks.render(row(area, 1 - name_row), buf);
        }
    }
}

impl Holding<'_> {
    fn held(&self, rank: Rank) -> usize {
        self.table.count_of(self.player, rank)
    }

    fn has_jokers(&self) -> bool {
        Player::BOTH
            .iter()
            .any(|&player| self.table.count_of(player, Rank::JOKER) > 0)
    }

    fn title(&self, width: u16) -> Line<'static> {
        let best = if self.lists_high_cards {
            self.high_cards()
        } else {
            self.best_cards()
        };
        let title = |cards: &str| {
            Line::from(vec![
                self.sides.badge(self.player),
                format!(" {cards} · {best}").into(),
            ])
        };
        let cards = counted(self.table.held()[self.player] as u64, "card");
        let piled = self.table.side_piles[self.player].len();
        let with_pile = title(&format!("{cards}, {piled} in the pile"));
        if self.has_side_piles && with_pile.width() < width.into() {
            with_pile
        } else {
            title(&cards)
        }
    }

    /// "2 aces · 1 joker".
    fn best_cards(&self) -> String {
        let aces = counted(self.held(Rank::ACE) as u64, "ace");
        if !self.has_jokers() {
            return aces;
        }
        let jokers = counted(self.held(Rank::JOKER) as u64, "joker");
        format!("{aces} · {jokers}")
    }

    /// "AA KKK J".
    fn high_cards(&self) -> String {
        let mut groups = Vec::new();
        for rank in Rank::all().rev() {
            if rank >= Rank::JACK && self.held(rank) > 0 {
                let between = if rank == Rank::JOKER { " " } else { "" };
                groups.push(vec![rank.symbol(); self.held(rank)].join(between));
            }
        }
        if groups.is_empty() {
            "no high cards".into()
        } else {
            groups.join(" ")
        }
    }

    /// A mark for each card of each rank.
    fn ranks(&self) -> Line<'static> {
        let mut line = Line::default();
        for rank in Rank::all().rev() {
            if rank == Rank::JOKER && !self.has_jokers() {
                continue;
            }
            let held = self.held(rank);
            let pile = &self.table.side_piles[self.player];
            let piled = pile.iter().filter(|card| card.rank() == rank).count();
            let marks = "▪".repeat(held - piled) + &"▫".repeat(piled);
            let missing = "·".repeat(rank.cards().count() - held);
            let style = if held > 0 { PLAIN } else { MUTED };
            line.push_span(Span::styled(format!(" {}", rank.symbol()), style));
            line.push_span(Span::styled(marks, PLAYERS[self.player].ink()));
            line.push_span(Span::styled(missing, MUTED));
        }
        line
    }
}

/// One bar for the deck, split between the players.
pub struct DeckBar {
    pub held: [usize; 2],
    pub theme: Theme,
}

impl Widget for DeckBar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [first, second] = self.held;
        let length = usize::from(area.width).saturating_sub(6);
        // Whoever holds any card keeps some of the bar.
        let split = (length * first)
            .checked_div(first + second)
            .unwrap_or(0)
            .max(first.min(1));
        let rest = if second > 0 {
            length.saturating_sub(split)
        } else {
            0
        };
        let second_symbol = if self.theme.has_solids() {
            "━"
        } else {
            "─"
        };
        let bar = vec![
            Span::styled(format!("{first:>2} "), STRONG),
            Span::styled("━".repeat(split), PLAYERS[0].shape()),
            Span::styled(second_symbol.repeat(rest), PLAYERS[1].shape()),
        ];
        Line::from(bar).render(area, buf);
        Line::from(Span::styled(second.to_string(), STRONG))
            .right_aligned()
            .render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{COLOURLESS, assert_stays_inside, rendered};

    #[test]
    fn the_bar_is_split_as_the_deck_is() {
        let bar = |held| DeckBar {
            held,
            theme: COLOURLESS,
        };
        assert_eq!(rendered(bar([39, 13]), 14, 1), ["39 ━━━━━━── 13"]);
        assert_eq!(rendered(bar([1, 51]), 14, 1), [" 1 ━─────── 51"]);
        assert_stays_inside(|| bar([1, 51]), 8, 1);
    }
}
