//! The bird on its rail, in one of its moods.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::{AsciiArt, Sprite, centred, from_cell, sprite};
use crate::ui::theme::{Charset, STRONG, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Watching,
    Cheering,
    Sulking,
    Puzzled,
    Asleep,
}

pub struct Bird {
    pub mood: Mood,
    pub theme: Theme,
}

impl Bird {
    pub const SIZE: Size = Size::new(14, 5);

    /// Splits `area` into a place at the bottom left for a bird of this `scale`, and the room
    /// beside it.
    pub fn perch_in(area: Rect, scale: u16) -> [Rect; 2] {
        let columns = Layout::horizontal([Length(scale * Self::SIZE.width), Fill(1)]);
        let [left, rest] = area.layout(&columns.spacing(scale));
        let rows = Layout::vertical([Fill(1), Length(scale * Self::SIZE.height)]);
        let [_, perch] = left.layout(&rows);
        [perch, rest]
    }
}

impl Mood {
    /// The bird as a sprite, and as ASCII art.
    fn pose(self) -> (Sprite<'static>, &'static str) {
        match self {
            Self::Watching | Self::Puzzled => (
                sprite!("bird"),
                include_str!("../../../assets/art/bird-ascii.txt"),
            ),
            Self::Cheering => (
                sprite!("bird-cheering"),
                include_str!("../../../assets/art/bird-cheering-ascii.txt"),
            ),
            Self::Sulking | Self::Asleep => (
                sprite!("bird-eyes-shut"),
                include_str!("../../../assets/art/bird-eyes-shut-ascii.txt"),
            ),
        }
    }

    fn thought(self) -> &'static str {
        match self {
            Self::Puzzled => "?",
            Self::Asleep => "zZ",
            Self::Watching | Self::Cheering | Self::Sulking => "",
        }
    }
}

/// The bird is drawn twice as large if there is room.
impl Widget for Bird {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (mut sprite, drawing) = self.mood.pose();
        if sprite.scaled(2).fits(area) {
            sprite = sprite.scaled(2);
        }
        let area = match self.theme.charset {
            Charset::Unicode => {
                sprite.themed(self.theme).render(area, buf);
                centred(area, sprite.size())
            }
            Charset::Ascii => {
                AsciiArt(drawing).render(area, buf);
                centred(area, Self::SIZE)
            }
        };
        let over_its_beak = from_cell(area, area.right().saturating_sub(2), area.y);
        Span::styled(self.mood.thought(), STRONG).render(over_its_beak, buf);
    }
}
