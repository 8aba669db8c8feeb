//! A played card, at any size: a large value, a picture of its action, and its name.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::colours::{ACTIONS, Actions, SHADED_ACTIONS};
use crate::games::showdown::{Action, Card};
use crate::ui::parts::{AsciiArt, Edge, Font, Sprite, Tile, split_bottom, sprite};
use crate::ui::theme::{Charset, Hue, Theme};

/// The least rows of a face that has its value at twice the font's size.
const DOUBLE_VALUE_FROM: u16 = 14;

/// The inside of the smallest card, which has no room for a margin.
const SMALLEST_INSIDE: Size = Size::new(14, 6);

struct Art {
    /// The sprite in each size, largest first.
    sprites: [Sprite<'static>; 3],
    /// The picture for a terminal without block characters.
    drawing: &'static str,
}

fn art(action: Action) -> Art {
    match action {
        Action::Attack => Art {
            sprites: [
                sprite!("attack-large"),
                sprite!("attack-small"),
                sprite!("attack-mini"),
            ],
            drawing: include_str!("../../../assets/art/attack-ascii.txt"),
        },
        Action::Defend => Art {
            sprites: [
                sprite!("defend-large"),
                sprite!("defend-small"),
                sprite!("defend-mini"),
            ],
            drawing: include_str!("../../../assets/art/defend-ascii.txt"),
        },
        Action::Run => Art {
            sprites: [
                sprite!("run-large"),
                sprite!("run-small"),
                sprite!("run-mini"),
            ],
            drawing: include_str!("../../../assets/art/run-ascii.txt"),
        },
    }
}

pub fn hue(card: Card, actions: Actions) -> Hue {
    match card.action {
        Action::Attack => actions.attack,
        Action::Defend => actions.defend,
        Action::Run => actions.run,
    }
}

/// A card's short name, such as "A5", in its colour.
pub fn code(card: Card, theme: Theme) -> Span<'static> {
    Span::styled(card.to_string(), hue(card, ACTIONS.of(theme)).ink().bold())
}

/// A card's name in full, such as "ATTACK 5".
pub fn full_name(card: Card) -> String {
    format!("{} {}", card.action.name(), card.value)
}

/// How a played card has fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Undecided,
    Won,
    Lost,
}

pub struct CardFace {
    pub card: Card,
    pub standing: Standing,
    pub theme: Theme,
}

impl Widget for CardFace {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let (actions, edge) = match self.standing {
            Standing::Undecided => (ACTIONS.of(theme), Edge::Plain),
            Standing::Won => (ACTIONS.of(theme), Edge::Winner),
            Standing::Lost => (SHADED_ACTIONS.of(theme), Edge::Plain),
        };
        let hue = hue(self.card, actions);
        Tile { hue, edge, theme }.render(area, buf);

        let inside = Tile::inside(area);
        let margin = u16::from(
            inside.width > SMALLEST_INSIDE.width || inside.height > SMALLEST_INSIDE.height,
        );
        let [face, label] = split_bottom(inside.inner(Margin::new(margin, 0)), 1);
        // A tall card has room to spare above its value.
        let [_, face] = split_bottom(face, face.height.saturating_sub(face.height / 10));
        let value = self.render_value(hue, face, buf);
        self.render_picture(hue, value, face, buf);
        Line::from(full_name(self.card)).render(label, buf);
    }
}

impl CardFace {
    /// Draws the value in the top left corner of `face`, and returns the room that it took.
    fn render_value(&self, hue: Hue, face: Rect, buf: &mut Buffer) -> Size {
        let (font, scale) = match (self.theme.charset, face.height) {
            (_, DOUBLE_VALUE_FROM..) => (Font::RANKS, 2),
            (Charset::Unicode, _) => (Font::RANKS, 1),
            (Charset::Ascii, _) => (Font::LETTERS, 2),
        };
        let [pixels, widest] = [self.card.value, 8]
            .map(|value| font.rows(&value.to_string()).unwrap_or_default().join("\n"));
        let value = Sprite::new(&pixels)
            .scaled(scale)
            .in_ink(hue.shapes_on_fill);
        value
            .themed(self.theme)
            .render(face.resize(value.size()).intersection(face), buf);
        // The narrow 1 is given the same room as the other values, so both cards get one design.
        Sprite::new(&widest).scaled(scale).size()
    }

    /// Draws the largest picture that fits in the bottom right corner, clear of the value.
    fn render_picture(&self, hue: Hue, value: Size, face: Rect, buf: &mut Buffer) {
        let place_for = |size: Size| {
            let fits = size.width <= face.width && size.height <= face.height;
            let is_clear =
                value.width + size.width < face.width || value.height + size.height <= face.height;
            (fits && is_clear).then(|| {
                Rect::new(
                    face.right() - size.width,
                    face.bottom() - size.height,
                    size.width,
                    size.height,
                )
            })
        };
        let Art {
            sprites: [large, small, mini],
            drawing,
        } = art(self.card.action);
        if self.theme.charset == Charset::Ascii {
            let text = Text::from(drawing);
            if let Some(place) = place_for(Size::new(text.width() as u16, text.height() as u16)) {
                AsciiArt(drawing).render(place, buf);
            }
            return;
        }
        for sprite in [large.scaled(2), large, small, mini] {
            if let Some(place) = place_for(sprite.size()) {
                let mut sprite = sprite.in_ink(hue.shapes_on_fill);
                if self.standing == Standing::Lost {
                    sprite = sprite.silhouette();
                }
                return sprite.themed(self.theme).render(place, buf);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{ASCII, COLOURLESS, assert_stays_inside, rendered};

    #[test]
    fn every_card_has_a_large_value_and_a_picture_even_at_the_smallest_size() {
        for theme in [COLOURLESS, ASCII] {
            let face = |card| CardFace {
                card,
                standing: Standing::Undecided,
                theme,
            };
            // The name is left out, so the value and the picture must tell the cards apart.
            let faces = Card::all().map(|(card, _)| rendered(face(card), 16, 8)[..6].to_vec());
            assert_eq!(std::collections::BTreeSet::from_iter(faces).len(), 19);
            assert_stays_inside(|| face("D7".parse().unwrap()), 40, 30);
        }
    }
}
