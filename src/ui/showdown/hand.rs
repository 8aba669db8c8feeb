//! A hand laid out in a row, front card first, with the card just drawn or lost marked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cards::{self, CardFace};
use crate::app::Progress;
use crate::games::Player;
use crate::games::showdown::{Card, Fate, Hand};
use crate::ui::parts::{Centred, Edge, Flip, Tile, from_cell};
use crate::ui::theme::{STRONG, Theme};

pub struct HandRow<'a> {
    pub owner: Player,
    /// The hand as it is after the round.
    pub hand: &'a Hand,
    pub fate: Fate,
    /// The progress of the animation of a card being drawn or lost.
    pub progress: Progress,
    pub card_width: u16,
    /// The row beside the cards for "new!" and "lost". It is empty if there is none to spare.
    pub labels: Rect,
    pub theme: Theme,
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

impl Widget for &HandRow<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let slots = slots(
            self.hand.cards().collect(),
            self.fate,
            (area.width / self.card_width).max(2).into(),
        );
        let place = |index: u16| Rect {
            x: area.x + index * self.card_width,
            width: self.card_width,
            ..area
        };
        for (index, &slot) in (0..).zip(&slots) {
            let place = place(index).intersection(area);
            if self.theme.has_solids() && !matches!(slot, Slot::Lost(_) | Slot::More(_)) {
                // The cards lie on a tray in their owner's colour, so its length shows who is
                // ahead.
                let is_new = matches!(slot, Slot::New(_));
                let tray = if is_new {
                    self.theme.palette.pigments.white
                } else {
                    self.theme.player(self.owner).fill
                };
                buf.set_style(place, Style::new().bg(tray));
            }
            self.render_slot(slot, place, buf);
        }
        if self.hand.len() == 0 && self.progress.is_done() {
            let next = place(slots.len() as u16);
            Span::styled("no cards left", self.theme.muted())
                .render(from_cell(area, next.x + 1, next.y + next.height / 2), buf);
        }
    }
}

impl HandRow<'_> {
    fn render_slot(&self, slot: Slot, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let beside = Rect {
            x: area.x,
            width: area.width,
            ..self.labels
        };
        let mark = |text, style| Line::from(Span::styled(text, style)).centered();
        match (slot, Flip::at(area, self.progress)) {
            (Slot::Lost(card), _) if self.progress.has_begun() => {
                CardFace {
                    card,
                    edge: Edge::Ghost,
                    theme,
                }
                .render(area, buf);
                mark("lost", theme.problem()).render(beside, buf);
            }
            (Slot::Held(card) | Slot::Lost(card), _) => {
                CardFace::plain(card, theme).render(area, buf)
            }
            (Slot::New(_), Flip::Back(narrow)) => {
                Tile::plain(theme.palette.neutral, theme).render(narrow, buf)
            }
            (Slot::New(card), Flip::Blank(narrow)) => {
                Tile::plain(cards::hue(card, theme), theme).render(narrow, buf)
            }
            (Slot::New(card), Flip::Face) => {
                CardFace::plain(card, theme).render(area, buf);

                mark("new!", STRONG).render(beside, buf);
            }
            (Slot::More(count), _) => {
                Centred(vec![Line::styled(format!("+{count}"), theme.muted())]).render(area, buf)
            }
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
            Some(&new) => {
                slots.pop();
                slots.extend([Slot::More(hidden.len()), new]);
            }
            None => slots.push(Slot::More(hidden.len())),
        }
    }
    slots
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{COLOURLESS, assert_stays_inside, rendered};

    #[test]
    fn a_lost_card_stays_in_front_as_a_ghost() {
        let hand = "A4 D3 A1".parse().unwrap();
        let fate = Fate::Lost("R8".parse().unwrap());
        let row = HandRow {
            owner: Player::One,
            hand: &hand,
            fate,
            progress: Progress::DONE,
            card_width: 4,
            labels: Rect::ZERO,
            theme: COLOURLESS,
        };
        assert_eq!(
            rendered(&row, 13, 3),
            ["╭╌╌╮╭──╮", "╎R8╎│A4│ +2", "╰╌╌╯╰──╯"]
        );
        assert_stays_inside(|| &row, 18, 4);
    }

    #[test]
    fn every_card_is_shown_or_counted() {
        let card: Card = "A1".parse().unwrap();
        let held = Slot::Held(card);
        let hand = || vec![card; 9];
        assert_eq!(slots(hand(), Fate::Unchanged, 9), [held; 9]);
        assert_eq!(
            slots(hand(), Fate::Lost(card), 3),
            [Slot::Lost(card), held, Slot::More(8)]
        );
        assert_eq!(
            slots(hand(), Fate::Drew { card, place: 1 }, 3),
            [held, Slot::New(card), Slot::More(7)]
        );
        assert_eq!(
            slots(hand(), Fate::Drew { card, place: 6 }, 3),
            [held, Slot::More(7), Slot::New(card)]
        );
    }
}
