//! Who holds how much of the deck. The order of a hand is never shown: a spectator cannot know it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::games::Player;
use crate::games::war::{Card, Rank, Table};
use crate::text::counted;
use crate::ui::parts::{badge, row, section};
use crate::ui::theme::{MUTED, PLAIN, PLAYERS, STRONG, Theme};

/// A name and a count, and given a second row, the ranks held. Those in a side pile are hollow.
pub struct Holding<'a> {
    pub table: &'a Table,
    pub player: Player,
    pub has_side_piles: bool,
    /// In place of only counting the best.
    pub lists_high_cards: bool,
}

impl Widget for Holding<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self {
            table,
            player,
            has_side_piles,
            lists_high_cards,
        } = self;
        let count = |cards: &mut dyn Iterator<Item = &Card>, rank| {
            cards.filter(|card| card.rank() == rank).count()
        };
        let hand = &table.hands[player];
        let pile = &table.side_piles[player];
        let held = |rank| count(&mut hand.iter().chain(pile), rank);
        let has_jokers = Player::BOTH
            .into_iter()
            .flat_map(|it| table.cards_of(it))
            .any(|card| card.rank() == Rank::JOKER);

        let cards = counted(table.held()[player] as u64, "card");
        let heaps = if has_side_piles {
            format!("{cards}, {} in the pile", pile.len())
        } else {
            cards.clone()
        };
        let mut best = counted(held(Rank::ACE) as u64, "ace");
        if has_jokers {
            best = format!("{best} · {}", counted(held(Rank::JOKER) as u64, "joker"));
        }
        if lists_high_cards {
            let high = Rank::all()
                .rev()
                .take_while(|&rank| rank >= Rank::JACK)
                .filter(|&rank| held(rank) > 0);
            let groups: Vec<_> = high
                .map(|rank| {
                    vec![rank.symbol(); held(rank)].join(if rank == Rank::JOKER { " " } else { "" })
                })
                .collect();
            best = if groups.is_empty() {
                "no high cards".into()
            } else {
                groups.join(" ")
            };
        }
        let title =
            |cards: &str| Line::from(vec![badge(player), format!(" {cards} · {best}").into()]);
        let name_row = u16::from(player == Player::Two && area.height > 1);
        section(title(if title(&heaps).width() < area.width.into() {
            &heaps
        } else {
            &cards
        }))
        .render(row(area, name_row), buf);

        let tally = Rank::all()
            .rev()
            .filter(|&rank| has_jokers || rank != Rank::JOKER)
            .flat_map(|rank| {
                let name = Span::styled(
                    format!(" {}", rank.symbol()),
                    if held(rank) > 0 { PLAIN } else { MUTED },
                );
                let marks = "▪".repeat(count(&mut hand.iter(), rank))
                    + &"▫".repeat(count(&mut pile.iter(), rank));
                [
                    name,
                    Span::styled(marks, PLAYERS[player].ink()),
                    Span::styled("·".repeat(rank.cards().count() - held(rank)), MUTED),
                ]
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
