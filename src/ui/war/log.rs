//! A battle in the log: a column of cards for each side, and one for the coin if there is any.

use ratatui::text::{Line, Span};

use super::cards::code;
use crate::games::war::{Battle, Card, Coin, Pickup, Spoils, War};
use crate::games::{Outcome, Player};
use crate::text::truncated;
use crate::ui::game::LogPage;
use crate::ui::theme::{CHART, MUTED, PLAYERS, WAR};

const COIN_WIDTH: u16 = 5;
const WIDEST_COLUMN: u16 = 15;

pub fn heading(page: LogPage<War>) -> Line<'static> {
    let width = column_width(&page);
    let names = Player::BOTH.map(|player| {
        let name = truncated(page.sides.name(player), width - 1);
        Line::from(Span::styled(name.to_owned(), PLAYERS[player].ink().bold()))
    });
    let mut line = in_columns(names, width);
    if page.history.setup.game.rules.pickup == Pickup::Coin {
        line.push_span(Span::styled("coin", MUTED));
    }
    line
}

pub fn entry(page: LogPage<War>, turn: usize) -> Vec<Line<'static>> {
    let Some(battle) = page.history.event(turn) else {
        return vec![Span::styled("the deal", MUTED).into()];
    };
    let mut rows = Rows {
        battle,
        width: column_width(&page),
        laid: [0; 2],
        lines: Vec::new(),
    };
    rows.turn_up(battle.first_up, battle.wars.is_empty());
    for (number, war) in (1..).zip(&battle.wars) {
        rows.put_down(&war.down);
        match war.up {
            Some(cards) => rows.turn_up(cards, number == battle.wars.len()),
            None => rows.shuffle_if_due(),
        }
    }
    let mut lines = rows.lines;
    if turn == page.history.last_turn() {
        lines.extend(page.sides.prose(&last_words(&page, turn), page.width));
    }
    lines
}

fn last_words(page: &LogPage<War>, turn: usize) -> String {
    let outcome = page.history.outcome;
    let loser = outcome.winner().map(Player::other);
    match loser.or(page.history.state(turn).alone_without_cards()) {
        Some(short) => format!("{short} is out of cards"),
        None if outcome == Outcome::Endless => "The game is endless".into(),
        None => "Both are out of cards".into(),
    }
}

fn column_width(page: &LogPage<War>) -> usize {
    ((page.width - COIN_WIDTH) / 2).min(WIDEST_COLUMN).into()
}

fn in_columns(cells: [Line<'static>; 2], width: usize) -> Line<'static> {
    let mut line = Line::default();
    for cell in cells {
        let padding = " ".repeat(width.saturating_sub(cell.width()));
        line.extend(cell);
        line.push_span(padding);
    }
    line
}

/// The lines of one battle, written in the order in which its cards were laid.
struct Rows<'a> {
    battle: &'a Battle,
    width: usize,
    /// The cards written so far.
    laid: [u8; 2],
    lines: Vec<Line<'static>>,
}

impl Rows<'_> {
    /// The winner's card has what it won beside it.
    fn turn_up(&mut self, cards: [Card; 2], is_last: bool) {
        self.shuffle_if_due();
        self.laid = self.laid.map(|laid| laid + 1);
        let mut cells = cards.map(|card| Line::from(code(card)));
        let remark = match &self.battle.spoils {
            Some(Spoils {
                winner,
                coin,
                cards,
            }) if is_last => {
                let cell = &mut cells[*winner];
                cell.push_span(" ".repeat(4 - cell.width()));
                let hue = PLAYERS[*winner];
                let style = if self.battle.wars.is_empty() {
                    hue.ink().bold()
                } else {
                    hue.badge()
                };
                cell.push_span(Span::styled(format!(" +{} ", cards.len()), style));
                let side = match coin {
                    Some(Coin::Heads) => "heads",
                    Some(Coin::Tails) => "tails",
                    None => "",
                };
                Span::styled(side, MUTED)
            }
            _ => Span::styled("WAR!", WAR.badge()),
        };
        let mut line = in_columns(cells, self.width);
        line.push_span(remark);
        self.lines.push(line);
    }

    fn put_down(&mut self, cards: &[Vec<Card>; 2]) {
        let columns = Player::BOTH.map(|player| self.face_down(player, &cards[player]));
        for index in 0..columns[0].len().max(columns[1].len()) {
            let cells =
                Player::BOTH.map(|player| columns[player].get(index).cloned().unwrap_or_default());
            self.lines.push(in_columns(cells, self.width));
        }
    }

    /// One side's lines. A shuffle comes just before the card that needed it.
    fn face_down(&mut self, player: Player, cards: &[Card]) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        let mut line = Line::default();
        for &card in cards {
            let shuffle = self.shuffle(player);
            let is_full = line.width() + code(card).width() >= self.width;
            if line.width() > 0 && (is_full || shuffle.is_some()) {
                lines.push(std::mem::take(&mut line));
            }
            lines.extend(shuffle);
            line.extend([code(card), " ".into()]);
            self.laid[player] += 1;
        }
        if line.width() > 0 {
            lines.push(line);
        }
        lines
    }

    fn shuffle_if_due(&mut self) {
        let cells = Player::BOTH.map(|player| self.shuffle(player));
        if cells != [None, None] {
            self.lines
                .push(in_columns(cells.map(Option::unwrap_or_default), self.width));
        }
    }

    /// If a side's next card comes from its side pile.
    fn shuffle(&self, player: Player) -> Option<Line<'static>> {
        let reshuffle = self.battle.reshuffles[player]?;
        let is_due = reshuffle.after == self.laid[player];
        is_due.then(|| Span::styled("shuffles", CHART.ink()).into())
    }
}
