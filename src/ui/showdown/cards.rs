//! One action card, at any size: the larger it is, the finer its art.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::games::showdown::{Action, Card};
use crate::ui::parts::{AsciiArt, Centred, Edge, Sprite, Tile, sprite};
use crate::ui::theme::{Charset, Hue, Theme};

/// The size of a card in a hand, and the size of a card in play.
#[derive(Clone, Copy)]
pub struct CardSizes {
    pub held: Size,
    pub played: Size,
}

pub const SMALL: CardSizes = CardSizes {
    held: Size::new(4, 3),
    played: Size::new(13, 9),
};
pub const MEDIUM: CardSizes = CardSizes {
    held: Size::new(7, 5),
    played: Size::new(21, 13),
};
pub const LARGE: CardSizes = CardSizes {
    held: Size::new(9, 6),
    played: Size::new(25, 15),
};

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

pub fn hue(card: Card, theme: Theme) -> Hue {
    match card.action {
        Action::Attack => theme.palette.actions.attack,
        Action::Defend => theme.palette.actions.defend,
        Action::Run => theme.palette.actions.run,
    }
}

/// A card's short name, such as "A5", in its colour.
pub fn code(card: Card, theme: Theme) -> Span<'static> {
    Span::styled(card.to_string(), hue(card, theme).ink().bold())
}

pub struct CardFace {
    pub card: Card,
    pub edge: Edge,
    pub theme: Theme,
}

impl CardFace {
    pub fn plain(card: Card, theme: Theme) -> Self {
        Self {
            card,
            edge: Edge::Plain,
            theme,
        }
    }
}

impl Widget for CardFace {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { card, edge, theme } = self;
        Tile {
            hue: if edge == Edge::Ghost {
                theme.palette.neutral
            } else {
                hue(card, theme)
            },
            edge,
            theme,
        }
        .render(area, buf);
        let inside = Tile::inside(area);
        let art = art(card.action);
        let above_label = Rect {
            height: inside.height.saturating_sub(1),
            ..inside
        };
        let has_room_for_name = usize::from(inside.width) > "ATTACK 5".len();
        let name = if has_room_for_name {
            format!("{} {}", card.action.name(), card.value)
        } else {
            card.to_string()
        };
        let has_room_for_drawing = above_label.height >= 4;
        let sprite = match art
            .sprites
            .into_iter()
            .find(|sprite| sprite.fits(above_label))
        {
            Some(sprite)
                if edge != Edge::Ghost
                    && (theme.charset == Charset::Unicode || has_room_for_drawing) =>
            {
                sprite
            }
            _ => return Centred(vec![name.into()]).render(inside, buf),
        };
        let rows =
            Layout::vertical([Length(sprite.size().height), Length(1)]).flex(Flex::SpaceEvenly);
        let [picture, label] = inside.layout(&rows);
        match theme.charset {
            Charset::Unicode => sprite.themed(theme).render(picture, buf),
            Charset::Ascii => AsciiArt(art.drawing).render(picture, buf),
        }
        Line::from(name).centered().render(label, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{COLOURLESS, assert_stays_inside, rendered};

    #[test]
    fn a_card_says_more_the_larger_it_is() {
        let card = || CardFace::plain("D7".parse().unwrap(), COLOURLESS);
        assert_eq!(rendered(card(), 4, 3), ["╭──╮", "│D7│", "╰──╯"]);
        assert_eq!(rendered(card(), 9, 6)[3..5], ["│  ▀█▀  │", "│  D7   │"]);
        assert_eq!(rendered(card(), 13, 9)[6], "│ DEFEND 7  │");
        assert_stays_inside(card, 25, 15);
    }
}
