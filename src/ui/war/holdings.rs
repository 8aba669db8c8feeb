//! Who holds how much of the deck. The order of a hand is never shown: a spectator cannot know it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::games::Player;
use crate::games::war::{Rank, Table};
use crate::text::counted;
use crate::ui::parts::{badge, row, section};
use crate::ui::theme::{MUTED, PLAIN, PLAYERS, STRONG, Theme};

/// A name and a count, and given a second row, the ranks held.
pub struct Holding<'a> {
    pub table: &'a Table,
    pub player: Player,
}

impl Widget for Holding<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { table, player } = self;
        let held = |rank| table.hands[player].iter().filter(|card| card.rank() == rank).count();
        let counts =
            format!(" {} · {}", counted(table.held()[player] as u64, "card"), counted(held(Rank::ACE) as u64, "ace"));
        let name_row = u16::from(player == Player::Two && area.height > 1);
        section(vec![badge(player), counts.into()]).render(row(area, name_row), buf);

        let tally = (0..=Rank::ACE.0).rev().map(Rank).flat_map(|rank| {
            let name = Span::styled(format!(" {}", rank.symbol()), if held(rank) > 0 { PLAIN } else { MUTED });
            let marks = Span::styled("▪".repeat(held(rank)), PLAYERS[player].ink());
            [name, marks, Span::styled("·".repeat(4 - held(rank)), MUTED)]
        });
        let tally: Line = tally.collect();
        if tally.width() <= area.width.into() {
            tally.render(row(area, 1 - name_row), buf);
        }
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
        let split = (length * first).checked_div(first + second).unwrap_or(0).max(first.min(1));
        let rest = if second > 0 { length.saturating_sub(split) } else { 0 };
        let second_symbol = if self.theme.has_solids() { "━" } else { "─" };
        let bar = vec![
            Span::styled(format!("{first:>2} "), STRONG),
            Span::styled("━".repeat(split), PLAYERS[0].shape()),
            Span::styled(second_symbol.repeat(rest), PLAYERS[1].shape()),
        ];
        Line::from(bar).render(area, buf);
        Line::from(Span::styled(second.to_string(), STRONG)).right_aligned().render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{COLOURLESS, assert_stays_inside, rendered};

    #[test]
    fn the_bar_is_split_as_the_deck_is() {
        let bar = |held| DeckBar { held, theme: COLOURLESS };
        assert_eq!(rendered(bar([39, 13]), 14, 1), ["39 ━━━━━━── 13"]);
        assert_eq!(rendered(bar([1, 51]), 14, 1), [" 1 ━─────── 51"]);
        assert_stays_inside(|| bar([1, 51]), 8, 1);
    }
}
