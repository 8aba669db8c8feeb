//! A round in the log: the two cards, and what each player drew or lost.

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
    vec![page.row(Player::BOTH.map(|player| cell(round, player, page.theme)))]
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
    } else if round.fates == [Fate::Unchanged; 2] {
        // A round that changed nothing is kept quiet.
        Line::from(Span::styled(played.to_string(), theme.muted()))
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
