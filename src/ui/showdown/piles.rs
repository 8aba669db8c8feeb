//! Where cards go when they leave a hand: the discard pile if played, and the abyss if lost.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cards::{CardFace, SMALL, hue};
use crate::games::showdown::Card;
use crate::ui::parts::{Centred, Tile, centred, fill, split_bottom};
use crate::ui::theme::Theme;

/// The discard pile. The last pair lies face up, with the edges of the earlier cards beside it.
pub struct DiscardPile {
    /// The cards, oldest first.
    pub cards: Vec<Card>,
    pub theme: Theme,
}

impl Widget for DiscardPile {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [pile, label] = split_bottom(area, 1);
        Line::styled(
            format!("{} discarded", self.cards.len()),
            self.theme.muted(),
        )
        .centered()
        .render(label, buf);

        let face = SMALL.held;
        let has_room_for_faces = pile.height >= face.height;
        if self.cards.is_empty() && has_room_for_faces {
            return Tile::ghost(self.theme).render(centred(pile, face), buf);
        }
        let face_up = if has_room_for_faces { 2 } else { 0 };
        let (under, on_top) = self
            .cards
            .split_at(self.cards.len().saturating_sub(face_up));
        let faces_width = face.width * on_top.len() as u16;
        let edges = pile
            .width
            .saturating_sub(faces_width)
            .min(under.len() as u16);
        let pile = centred(pile, Size::new(edges + faces_width, face.height));

        let middle = centred(pile, Size::new(edges + faces_width, 1));
        for (card, column) in under[under.len() - usize::from(edges)..]
            .iter()
            .zip(middle.columns())
        {
            fill(column, "▉", self.theme.shape(hue(*card, self.theme)), buf);
        }
        for (index, &card) in (0..).zip(on_top) {
            let place = Rect {
                x: pile.x + edges + index * face.width,
                width: face.width,
                ..pile
            };
            CardFace::plain(card, self.theme).render(place.intersection(area), buf);
        }
    }
}

/// A black pit, in which the cards that fell last can still be made out.
pub struct Abyss {
    /// The cards, oldest first.
    pub cards: Vec<Card>,
    pub theme: Theme,
}

impl Widget for Abyss {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [pit, label] = split_bottom(area, 1);
        Line::styled(format!("abyss: {}", self.cards.len()), self.theme.muted())
            .centered()
            .render(label, buf);
        if self.theme.has_solids() {
            for (index, line) in (0..).zip(pit.rows()) {
                // The pit narrows towards its bottom.
                let width = pit.width.saturating_sub(2 * index + 2);
                fill(
                    centred(line, Size::new(width, 1)),
                    " ",
                    Style::new().bg(self.theme.palette.pigments.black),
                    buf,
                );
            }
        } else {
            fill(
                centred(pit, Size::new(pit.width.saturating_sub(2), pit.height)),
                "░",
                self.theme.muted(),
                buf,
            );
        }
        let newest = self.cards.iter().rev().take(pit.height.into());
        let lines = newest
            .map(|card| Line::from(Span::styled(card.to_string(), self.theme.muted())))
            .collect::<Vec<_>>();
        let height = lines.len() as u16;
        Centred(lines).render(Rect { height, ..pit }, buf);
    }
}
