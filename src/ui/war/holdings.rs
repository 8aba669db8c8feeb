//! What each player holds, in words. The order of a hand is never shown, as it would give the end
//! away.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::games::Player;
use crate::games::war::{Pickup, Rank, Table, War};
use crate::text::counted;
use crate::ui::game::Scene;
use crate::ui::theme::STRONG;

/// Each side's name, with the number of its cards.
pub struct Names<'a>(pub &'a Scene<'a, War>);

impl Widget for Names<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(scene) = self;
        let [first, second] = Player::BOTH.map(|player| scene.sides.badge(player, scene.theme));
        let held = scene.revealed().held();
        Line::from(vec![first, Span::styled(format!(" {} ", held[0]), STRONG)]).render(area, buf);
        Line::from(vec![Span::styled(format!(" {} ", held[1]), STRONG), second])
            .right_aligned()
            .render(area, buf);
    }
}

/// Each side's best cards and side pile, over its end of the deck.
pub struct Holdings<'a>(pub &'a Scene<'a, War>);

impl Widget for Holdings<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(scene) = self;
        let table = scene.revealed();
        let best = Player::BOTH.map(|player| aces_and_jokers(table, player));
        let with_piles = Player::BOTH
            .map(|player| format!("{}, pile {}", best[player], table.side_piles[player].len()));
        let fits = with_piles.concat().len() + 2 <= area.width.into();
        let has_side_piles = scene.game().rules.pickup == Pickup::Pile;
        let [first, second] = if has_side_piles && fits {
            with_piles
        } else {
            best
        };
        Line::from(Span::styled(first, scene.theme.muted())).render(area, buf);
        Line::from(Span::styled(second, scene.theme.muted()))
            .right_aligned()
            .render(area, buf);
    }
}

/// Counts a player's best cards, as in "2 aces" or "2 aces, 1 joker".
fn aces_and_jokers(table: &Table, player: Player) -> String {
    let aces = counted(table.count_of(player, Rank::ACE) as u64, "ace");
    match table.count_of(player, Rank::JOKER) {
        0 => aces,
        jokers => format!("{aces}, {}", counted(jokers as u64, "joker")),
    }
}
