//! Showdown's table: a hand above and a hand below, and between them the duel.

mod cards;
mod duel;
mod hand;
mod log;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::game::{DrawGame, Scene};
use super::parts::{Canvas, Edge, Tile, badge, sprite};
use super::theme::{ATTACK, Charset, DEFEND};
use crate::games::showdown::{Action, Card, Showdown};
use crate::games::{History, Player};
use crate::text::counted;
use cards::CardSizes;
use hand::HandRow;

impl DrawGame for Showdown {
    const TABLE_WIDTH: u16 = 50;
    const LOG_WIDTH: u16 = 26;
    const LOG_TITLE: &'static str = "Rounds";

    fn draw_table(canvas: &mut Canvas, area: Rect, scene: &Scene<Self>) {
        let fits = |it: &CardSizes| {
            area.width >= 2 * it.played.width + 30 && area.height >= 2 + 2 * it.held.height + it.played.height
        };
        let CardSizes { held, played } = [cards::LARGE, cards::MEDIUM].into_iter().find(fits).unwrap_or(cards::SMALL);
        let rows = [Length(1), Length(held.height), Fill(1), Length(held.height), Length(1)];
        let [first_name, first_hand, middle, second_hand, second_name] = area.layout(&Layout::vertical(rows));

        let hands = [first_hand, second_hand].map(|area| HandRow { area, card: held });
        for (player, name) in Player::BOTH.into_iter().zip([first_name, second_name]) {
            let count = counted(scene.after()[player].len() as u64, "card");
            canvas.heading(name, vec![badge(player), Span::raw(format!(" {count}"))]);
            hands[player].draw(canvas, scene, player);
        }
        duel::draw(canvas, middle, scene, played, hands.map(|hand| hand.slot(0)));
    }

    fn log_entry(history: &History<Self>, turn: usize, width: u16) -> Vec<Line<'static>> {
        log::entry(history, turn, width)
    }

    fn draw_picture(canvas: &mut Canvas, area: Rect) {
        let is_large = area.height >= cards::SMALL.played.height;
        if !is_large && canvas.theme.charset == Charset::Unicode {
            // Three cards would be too small for pictures.
            let [sword, shield] = area.layout(&Layout::horizontal([Length(area.width / 2), Fill(1)]));
            for (place, hue, art) in [(sword, ATTACK, sprite!("attack-tiny")), (shield, DEFEND, sprite!("defend-tiny"))]
            {
                let inside = Tile::plain(hue).draw(canvas, place);
                art.draw(canvas, inside);
            }
            return;
        }
        let size = if is_large { cards::SMALL.played } else { cards::LARGE.held };
        let places: [Rect; 3] = area.layout(&Layout::horizontal([size.width; 3]));
        for ((action, value), place) in Action::ALL.into_iter().zip([5, 7, 3]).zip(places) {
            cards::draw(canvas, place, Card { action, value }, Edge::Plain);
        }
    }
}
