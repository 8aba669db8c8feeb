//! A hand laid out in a row, front card first, with the card just drawn or lost marked.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;

use super::cards;
use crate::games::Player;
use crate::games::showdown::{Card, Fate, Showdown};
use crate::ui::game::Scene;
use crate::ui::parts::{Canvas, Edge, Flip, Tile, row};
use crate::ui::theme::{MUTED, NEUTRAL, PROBLEM, STRONG};

#[derive(Clone, Copy)]
pub struct HandRow {
    pub area: Rect,
    pub card: Size,
}

/// What takes one place in the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slot {
    Held(Card),
    New(Card),
    Lost(Card),
    /// The number of cards that do not fit.
    More(usize),
}

impl HandRow {
    pub fn slot(self, index: u16) -> Rect {
        Rect { x: self.area.x + index * self.card.width, width: self.card.width, ..self.area }
    }

    pub fn draw(self, canvas: &mut Canvas, scene: &Scene<Showdown>, player: Player) {
        let fate = scene.event().map_or(Fate::Unchanged, |round| round.fates[player]);
        let slots = slots(scene.after()[player].cards().collect(), fate, (self.area.width / self.card.width).into());
        let fate_progress = scene.progress.phase(0.4, 1.0);
        for (index, &slot) in (0..).zip(&slots) {
            let place = self.slot(index);
            let mark = |canvas: &mut Canvas, text, style| {
                canvas.render(row(place, 0), Line::from(Span::styled(text, style)).centered())
            };
            match (slot, Flip::at(place, fate_progress)) {
                (Slot::Held(card), _) => cards::draw(canvas, place, card, Edge::Plain),
                (Slot::Lost(card), _) if !fate_progress.has_begun() => cards::draw(canvas, place, card, Edge::Plain),
                (Slot::Lost(card), _) => {
                    cards::draw(canvas, place, card, Edge::Ghost);
                    mark(canvas, "lost", PROBLEM);
                }
                (Slot::New(_), Flip::Back(narrow)) => drop(Tile::plain(NEUTRAL).draw(canvas, narrow)),
                (Slot::New(card), Flip::Blank(narrow)) => drop(Tile::plain(cards::hue(card)).draw(canvas, narrow)),
                (Slot::New(card), Flip::Face) => {
                    cards::draw(canvas, place, card, Edge::Plain);
                    canvas.render(row(place, 0), Clear);
                    mark(canvas, "new!", STRONG);
                }
                (Slot::More(count), _) => canvas.centre(place, vec![Line::styled(format!("+{count}"), MUTED)]),
            }
        }
        if scene.after()[player].len() == 0 {
            let place = self.slot(slots.len() as u16);
            canvas.put(place.x + 1, place.y + place.height / 2, Span::styled("no cards left", MUTED));
        }
    }
}

/// Fits a hand into `room` places. A new card is shown even if those around it are not.
fn slots(hand: Vec<Card>, fate: Fate, room: usize) -> Vec<Slot> {
    let mut slots: Vec<Slot> = hand.into_iter().map(Slot::Held).collect();
    match fate {
        Fate::Drew { card, place } => slots[place] = Slot::New(card),
        Fate::Lost(card) => slots.insert(0, Slot::Lost(card)),
        Fate::Unchanged | Fate::NothingToLose => {}
    }
    if slots.len() > room {
        let hidden = slots.split_off(room - 1);
        match hidden.iter().find(|slot| matches!(slot, Slot::New(_))) {
            Some(&new) => drop(slots.splice(room - 2.., [Slot::More(hidden.len()), new])),
            None => slots.push(Slot::More(hidden.len())),
        }
    }
    slots
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_is_shown_or_counted() {
        let card: Card = "A1".parse().unwrap();
        let (held, hand) = (Slot::Held(card), || vec![card; 9]);
        assert_eq!(slots(hand(), Fate::Unchanged, 9), [held; 9]);
        assert_eq!(slots(hand(), Fate::Lost(card), 3), [Slot::Lost(card), held, Slot::More(8)]);
        assert_eq!(slots(hand(), Fate::Drew { card, place: 1 }, 3), [held, Slot::New(card), Slot::More(7)]);
        assert_eq!(slots(hand(), Fate::Drew { card, place: 6 }, 3), [held, Slot::More(7), Slot::New(card)]);
    }
}
