//! Who holds how much of the deck. The order of a hand is never shown: a spectator cannot know it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::games::Player;
use crate::games::war::{Rank, Table};
use crate::text::counted;
use crate::ui::parts::{Canvas, badge, row};
use crate::ui::theme::{MUTED, PLAIN, PLAYERS, STRONG};

/// A name and a count, and given a second row, the ranks held.
pub fn draw_player(canvas: &mut Canvas, area: Rect, table: &Table, player: Player) {
    let held = |rank| table.hands[player].iter().filter(|card| card.rank() == rank).count();
    let counts =
        format!(" {} · {}", counted(table.held()[player] as u64, "card"), counted(held(Rank::ACE) as u64, "ace"));
    let name_row = if player == Player::One { 0 } else { area.height - 1 };
    canvas.heading(row(area, name_row), vec![badge(player), counts.into()]);

    let tally = (0..=Rank::ACE.0).rev().map(Rank).flat_map(|rank| {
        let name = Span::styled(format!(" {}", rank.symbol()), if held(rank) > 0 { PLAIN } else { MUTED });
        let marks = Span::styled("▪".repeat(held(rank)), PLAYERS[player].ink());
        [name, marks, Span::styled("·".repeat(4 - held(rank)), MUTED)]
    });
    let tally: Line = tally.collect();
    if tally.width() <= area.width.into() {
        canvas.render(row(area, 1 - name_row), tally);
    }
}

/// One bar for the deck, split between the players.
pub fn draw_shares(canvas: &mut Canvas, area: Rect, table: &Table) {
    let [first, second] = table.held();
    let length = usize::from(area.width) - 6;
    // Whoever holds any card keeps some of the bar.
    let split = (length * first).checked_div(first + second).unwrap_or(0).max(first.min(1));
    let rest = if second > 0 { length - split } else { 0 };
    let second_symbol = if canvas.theme.has_solids() { "━" } else { "─" };
    let bar = vec![
        Span::styled(format!("{first:>2} "), STRONG),
        Span::styled("━".repeat(split), PLAYERS[0].shape()),
        Span::styled(second_symbol.repeat(rest), PLAYERS[1].shape()),
    ];
    canvas.render(area, Line::from(bar));
    canvas.render(area, Line::from(Span::styled(second.to_string(), STRONG)).right_aligned());
}
