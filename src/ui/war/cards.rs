//! One playing card, face up or face down, at any size.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::games::Player;
use crate::games::war::Card;
use crate::ui::parts::{Canvas, Edge, Sprite, Tile, row, sprite};
use crate::ui::theme::{BLACK_SUIT, Charset, Hue, PLAYERS, RED_SUIT};

/// The pips of a two up to a ten, on three columns and seven rows.
const PIPS: [[&str; 7]; 9] = [
    ["", " o", "", "", "", " o", ""],
    ["", " o", "", " o", "", " o", ""],
    ["", "o o", "", "", "", "o o", ""],
    ["", "o o", "", " o", "", "o o", ""],
    ["", "o o", "", "o o", "", "o o", ""],
    ["", "o o", " o", "o o", "", "o o", ""],
    ["", "o o", " o", "o o", " o", "o o", ""],
    ["o o", "", "o o", " o", "o o", "", "o o"],
    ["o o", " o", "o o", "", "o o", " o", "o o"],
];

const COURT: [Sprite; 3] = [sprite!("jack"), sprite!("queen"), sprite!("king")];
const ACES: [Sprite; 4] = [sprite!("clubs"), sprite!("diamonds"), sprite!("hearts"), sprite!("spades")];

pub fn hue(card: Card) -> Hue {
    if card.suit().is_red() { RED_SUIT } else { BLACK_SUIT }
}

/// "10♥" in its colour.
pub fn code(card: Card) -> Span<'static> {
    Span::styled(index(card), hue(card).ink())
}

fn index(card: Card) -> String {
    format!("{}{}", card.rank().symbol(), card.suit().symbol())
}

pub fn draw_back(canvas: &mut Canvas, area: Rect, owner: Player) {
    let inside = Tile::plain(PLAYERS[owner]).draw(canvas, area);
    for line in inside.rows() {
        canvas.render(line, Span::styled("░".repeat(line.width.into()), Style::new().not_bold()));
    }
}

pub fn draw_face(canvas: &mut Canvas, area: Rect, card: Card, edge: Edge) {
    let inside = Tile { hue: hue(card), edge }.draw(canvas, area);
    canvas.render(inside, Line::from(index(card)));
    canvas.render(row(inside, inside.height.saturating_sub(1)), Line::from(index(card)).right_aligned());

    let (rank, suit) = (usize::from(card.rank().0), card.suit().symbol().to_string());
    let is_pictured = rank >= PIPS.len();
    if inside.height < 7 || (is_pictured && canvas.theme.charset == Charset::Ascii) {
        canvas.centre(inside, vec![suit.into()]);
    } else if let Some(pips) = PIPS.get(rank) {
        let step = (inside.width - 7) / 2;
        let (left, top) = (inside.x + inside.width / 2 - step, inside.y + (inside.height - 7) / 2);
        for (y, pips) in (top..).zip(pips) {
            pips.match_indices('o').for_each(|(column, _)| canvas.put(left + column as u16 * step, y, suit.as_str()));
        }
    } else {
        COURT.get(rank - PIPS.len()).unwrap_or(&ACES[card.suit() as usize]).draw(canvas, inside);
    }
}
