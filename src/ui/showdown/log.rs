//! A round in the log: the two cards, and what each player drew or lost.

use ratatui::text::{Line, Span};

use super::cards::code;
use crate::games::Player;
use crate::games::showdown::{Fate, Showdown};
use crate::ui::game::LogPage;
use crate::ui::theme::MUTED;

/// From this width a player's whole name fits.
const BESIDES_THE_NAME: u16 = "A1 A1  draws A1".len() as u16;

pub fn entry(page: LogPage<Showdown>, turn: usize) -> Vec<Line<'static>> {
    let Some(round) = page.history.event(turn) else {
        return vec![Span::styled("the deal", MUTED).into()];
    };
    let tell = |player| {
        let name = page
            .sides
            .badge_or_tag(player, page.width.saturating_sub(BESIDES_THE_NAME));
        match round.fates[player] {
            Fate::Unchanged => None,
            Fate::Drew { card, .. } => Some(vec![name, " draws ".into(), code(card)]),
            Fate::Lost(card) => Some(vec![name, " loses ".into(), code(card)]),
            Fate::NothingToLose => Some(vec![name, " is empty".into()]),
        }
    };
    let mut fates: Vec<_> = Player::BOTH.into_iter().filter_map(tell).collect();
    if fates.is_empty() {
        fates.push(vec![Span::styled("no change", MUTED)]);
    }
    let [first, second] = round.played.map(code);
    let mut start = vec![first, " ".into(), second, " ".into()];
    let mut lines = Vec::new();
    for fate in fates {
        lines.push(Line::from([start, fate].concat()));
        start = vec![Span::raw(" ".repeat("A1 A1 ".len()))];
    }
    lines
}
