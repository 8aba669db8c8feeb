//! A battle in the log, with all that the transcript tells of it.

use ratatui::text::{Line, Span};

use super::cards::code;
use crate::games::war::{Card, Coin, Spoils, War};
use crate::games::{History, Outcome, Player};
use crate::ui::parts::{flow, tag};
use crate::ui::theme::{CHART, MUTED, WAR};

pub const COLUMNS: &str = " P1  P2 won coin  pickup";

pub fn entry(history: &History<War>, turn: usize, width: u16) -> Vec<Line<'static>> {
    let Some(battle) = history.event(turn) else {
        return vec![Span::styled("the deal", MUTED).into()];
    };
    let shuffles = |is_in_war: bool| {
        Player::BOTH.into_iter().filter_map(move |player| {
            let cards = battle.reshuffles[player]
                .filter(|it| (it.after > 0) == is_in_war)?
                .cards;
            Some(Line::from(vec![
                " ".into(),
                tag(player),
                Span::styled(format!(" shuffles {cards}"), CHART.ink()),
            ]))
        })
    };
    let mut lines: Vec<_> = shuffles(false)
        .chain([turned_up(battle.first_up)])
        .collect();
    for war in &battle.wars {
        flow(&mut lines, [Span::styled(" WAR! ", WAR.badge())], 0, width);
        for player in Player::BOTH
            .into_iter()
            .filter(|&player| !war.down[player].is_empty())
        {
            lines.push(vec![" ".into(), tag(player), Span::styled(" puts", MUTED)].into());
            flow(
                &mut lines,
                war.down[player].iter().copied().map(code),
                10,
                width,
            );
        }
        lines.extend(war.up.map(turned_up));
    }
    if let Some(spoils) = &battle.spoils {
        tell_spoils(&mut lines, spoils, width);
    }
    lines.extend(shuffles(true));
    if turn == history.last_turn() {
        let loser = history.outcome.winner().map(Player::other);
        lines.push(match loser.or(history.state(turn).alone_without_cards()) {
            Some(short) => vec![" ".into(), tag(short), " is out of cards".into()].into(),
            None if history.outcome == Outcome::Endless => " The game is endless".into(),
            None => " Both are out of cards".into(),
        });
    }
    lines
}

fn turned_up(cards: [Card; 2]) -> Line<'static> {
    let [first, second] = cards.map(code);
    let pad = |span: &Span, width: usize| Span::raw(" ".repeat(width - span.width()));
    vec![pad(&first, 3), first, pad(&second, 4), second].into()
}

fn tell_spoils(lines: &mut Vec<Line<'static>>, spoils: &Spoils, width: u16) {
    let coin = match spoils.coin {
        Some(Coin::Heads) => "heads",
        Some(Coin::Tails) => "tails",
        None => "  -  ",
    };
    flow(
        lines,
        [tag(spoils.winner), Span::styled(coin, MUTED)],
        1,
        width,
    );
    flow(lines, spoils.cards.iter().copied().map(code), 1, width);
}
