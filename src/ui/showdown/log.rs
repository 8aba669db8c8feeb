//! A round in the log: the two cards, what each player drew or lost, and how many they have left.

use ratatui::text::{Line, Span};

use super::cards::code;
use crate::games::Player;
use crate::games::showdown::{Fate, Round, Showdown};
use crate::ui::game::LogPage;
use crate::ui::theme::Theme;

pub fn entry(page: LogPage<Showdown>, turn: usize) -> Vec<Line<'static>> {
    let Some(round) = page.history.event(turn) else {
        return vec![Span::styled("the deal", page.theme.muted()).into()];
    };
    let hands = page.history.state(turn).each_ref();
    let left = hands.map(|hand| cards_left(hand.len(), page.theme));
    vec![
        page.row(Player::BOTH.map(|player| cell(round, player, page.theme))),
        page.row(left),
    ]
}

/// One player's part of a round: "A5★ +D3" for a card that won and drew another, or "R2  -A1" for
/// one that lost another.
fn cell(round: &Round, player: Player, theme: Theme) -> Line<'static> {
    let played = round.played[player];
    let mut cell = if round.clash.victor() == Some(player) {
        Line::from(Span::styled(
            format!("{played}★"),
            theme.player(player).badge(),
        ))
    } else {
        Line::from(vec![code(played, theme), " ".into()])
    };
    match round.fates[player] {
        Fate::Drew { card, .. } => cell.extend([" +".into(), code(card, theme)]),
        Fate::Lost(card) => cell.extend([" -".into(), code(card, theme)]),
        Fate::Unchanged | Fate::NothingToLose => {}
    }
    cell
}

/// How many cards are left. A count in the hundreds has no room for the word "left".
fn cards_left(count: usize, theme: Theme) -> Line<'static> {
    let word = if count < 100 { " left" } else { "" };
    Span::styled(format!("{count}{word}"), theme.muted()).into()
}
