//! A round in the log: the two cards, and what each player drew or lost.

use ratatui::text::{Line, Span};

use super::cards::code;
use crate::games::showdown::{Fate, Showdown};
use crate::games::{History, Player};
use crate::ui::parts::{badge, tag};
use crate::ui::theme::MUTED;

/// From this width a player's whole name fits.
const WIDE: u16 = 30;

pub fn entry(history: &History<Showdown>, turn: usize, width: u16) -> Vec<Line<'static>> {
    let Some(round) = history.event(turn) else {
        return vec![Span::styled("the deal", MUTED).into()];
    };
    let tell = |player| {
        let name = if width >= WIDE {
            badge(player)
        } else {
            tag(player)
        };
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
    let mut start = vec![first, " ".into(), second, "  ".into()];
    let mut lines = Vec::new();
    for fate in fates {
        lines.push(Line::from([start, fate].concat()));
        start = vec![Span::raw(" ".repeat("A1 A1  ".len()))];
    }
    lines
}
