//! A word or two in letters that can be read from across the room.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::{Centred, Sprite, centred};
use crate::ui::theme::{Charset, Hue, Theme};

/// A line for each letter: the letter itself, and then its rows of pixels with a space before each.
const LETTERS: &str = include_str!("../../../assets/art/letters.txt");
const PIXEL_ROWS: usize = 5;

pub struct BigText {
    text: String,
    /// `None` if it has to be ordinary letters on a band of colour.
    pixels: Option<String>,
    scale: u16,
    hue: Hue,
    theme: Theme,
}

impl BigText {
    /// The first of the `wordings` that fits `room`, as large as it can be. Failing that, it is
    /// on a band.
    pub fn fitting(wordings: &[String], room: Size, hue: Hue, theme: Theme) -> Self {
        let big = |text: &String, scale| Self {
            text: text.clone(),
            pixels: pixels_of(text, scale),
            scale,
            hue,
            theme,
        };
        if theme.charset == Charset::Unicode {
            for scale in [2, 1] {
                for text in wordings {
                    let text = big(text, scale);
                    let size = text.size();
                    if text.pixels.is_some()
                        && size.width <= room.width
                        && size.height <= room.height
                    {
                        return text;
                    }
                }
            }
        }
        let band = |text| Self {
            pixels: None,
            ..big(text, 1)
        };
        let fitting = wordings
            .iter()
            .map(band)
            .find(|band| band.size().width <= room.width);
        fitting.unwrap_or_else(|| band(&wordings[wordings.len() - 1]))
    }

    pub fn size(&self) -> Size {
        match &self.pixels {
            Some(pixels) => Sprite::new(pixels).scaled(self.scale).size(),
            None => Size::new(self.text.width() as u16 + 10, 3),
        }
    }
}

impl Widget for BigText {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = centred(area, self.size());
        match &self.pixels {
            Some(pixels) => {
                buf.set_style(area, self.hue.shape());
                Sprite::new(pixels)
                    .scaled(self.scale)
                    .themed(self.theme)
                    .render(area, buf);
            }
            None => {
                buf.set_style(area, self.hue.badge());
                Centred(vec![Line::from(self.text)]).render(area, buf);
            }
        }
    }
}

/// `None` if a letter has no pixels.
fn pixels_of(text: &str, scale: u16) -> Option<String> {
    let mut rows: [Vec<&str>; PIXEL_ROWS] = Default::default();
    for letter in text.to_ascii_uppercase().chars() {
        let shape = LETTERS.lines().find_map(|line| line.strip_prefix(letter))?;
        for (row, pixels) in rows.iter_mut().zip(shape.split_whitespace()) {
            row.push(pixels);
        }
    }
    let mut rows = rows.map(|row| row.join(".")).to_vec();
    if scale == 1 {
        // The half row that is left over keeps the letters clear of what is above.
        rows.insert(0, ".".repeat(rows[0].len()));
    }
    Some(rows.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{RICH, assert_stays_inside, rendered};
    use crate::ui::theme::NEUTRAL;

    #[test]
    fn a_word_is_big_where_it_has_letters_and_room() {
        let big = |text: &str, width| {
            BigText::fitting(&[text.into()], Size::new(width, 3), NEUTRAL, RICH)
        };
        assert_eq!(
            rendered(big("Hi", 7), 7, 3),
            ["▄ ▄ ▄▄▄", "█▄█  █", "█ █ ▄█▄"]
        );
        assert_eq!(rendered(big("Hi", 6), 6, 3), ["", "  Hi", ""]);
        assert_eq!(rendered(big("Zoë", 40), 7, 3), ["", "  Zoë", ""]);
        assert_stays_inside(|| big("Hi", 7), 8, 4);
    }
}
