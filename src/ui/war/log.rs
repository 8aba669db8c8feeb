//! A battle in the log: a row for each pair of cards turned up, with the winner's filled and
//! starred.

use ratatui::text::{Line, Span};

use super::cards::{hue, index};
use super::colours::CARDS;
use crate::games::war::{Card, War};
use crate::ui::game::LogPage;

pub fn entry(page: LogPage<War>, turn: usize) -> Vec<Line<'static>> {
    let Some(battle) = page.history.event(turn) else {
        return vec![Span::styled("the deal", page.theme.muted()).into()];
    };
    let plain = |card: Card| {
        Line::from(Span::styled(
            index(card),
            hue(card, CARDS.of(page.theme)).ink(),
        ))
    };
    let mut lines = Vec::new();
    for war in 0..battle.wars.len() {
        let mut line = page.row(battle.tied_cards(war).map(plain));
        line.push_span(Span::styled("WAR!", page.theme.palette.bad.ink().bold()));
        lines.push(line);
    }
    if let Some(spoils) = &battle.spoils {
        let winner = spoils.winner;
        let mut cells = battle.last_up().map(plain);
        let starred = format!("{:<3}★", index(battle.last_up()[winner]));
        cells[winner] = Span::styled(starred, page.theme.player(winner).badge()).into();
        let mut line = page.row(cells);
        if !battle.wars.is_empty() {
            line.push_span(Span::styled(
                format!(" +{}", spoils.cards.len()),
                page.theme.name(winner),
            ));
        }
        lines.push(line);
    }
    lines
}
