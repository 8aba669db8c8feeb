//! A word or two in letters that can be read from across the room.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::{Centred, Font, Sprite, centred, fill};
use crate::ui::theme::{Hue, Theme};

pub struct BigText {
    text: String,
    /// The large letters as rows of pixels. `None` if ordinary letters on a band of colour must be
    /// used instead.
    pixels: Option<String>,
    scale: u16,
    /// The height of the band, if there are no large letters.
    band_height: u16,
    hue: Hue,
    theme: Theme,
}

impl BigText {
    /// The first of the `wordings` that fits `room`, as large as it can be. A wording may have
    /// several lines. If none fits in large letters, it is in ordinary ones on a band of colour.
    pub fn fitting(wordings: &[String], room: Size, hue: Hue, theme: Theme) -> Self {
        let large = |text: &String, scale| Self {
            text: text.replace('\n', " "),
            pixels: pixels_of(text, scale),
            scale,
            band_height: if room.height >= 3 { 3 } else { 1 },
            hue,
            theme,
        };
        let fits =
            |text: &Self| text.size().width <= room.width && text.size().height <= room.height;
        for scale in [2, 1].into_iter().filter(|&scale| theme.can_draw_at(scale)) {
            let mut candidates = wordings.iter().map(|text| large(text, scale));
            if let Some(text) = candidates.find(|text| text.pixels.is_some() && fits(text)) {
                return text;
            }
        }
        let band = |text| Self {
            pixels: None,
            ..large(text, 1)
        };
        let fitting = wordings
            .iter()
            .map(band)
            .find(|band| band.size().width <= room.width);
        fitting.unwrap_or_else(|| band(&wordings[wordings.len() - 1]))
    }

    /// Whether the text is in large letters, and not in ordinary ones on a band.
    pub fn is_large(&self) -> bool {
        self.pixels.is_some()
    }

    pub fn size(&self) -> Size {
        match &self.pixels {
            Some(pixels) => Sprite::new(pixels).scaled(self.scale).size(),
            None => Size::new(self.text.width() as u16 + 10, self.band_height),
        }
    }
}

impl Widget for BigText {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = centred(area, self.size());
        match &self.pixels {
            Some(pixels) => {
                buf.set_style(area, self.theme.shape(self.hue));
                Sprite::new(pixels)
                    .scaled(self.scale)
                    .in_ink(self.hue.fill)
                    .themed(self.theme)
                    .render(area, buf);
            }
            None => {
                fill(area, " ", self.hue.badge(), buf);
                Centred(vec![Line::from(self.text)]).render(area, buf);
            }
        }
    }
}

/// The lines of `text`, centred one above the other. `None` if a letter has no pixels.
fn pixels_of(text: &str, scale: u16) -> Option<String> {
    let mut rows = Vec::new();
    for line in text.lines() {
        // At the smallest scale, half a row is left over to keep the first line clear of what is
        // above.
        if scale == 1 || !rows.is_empty() {
            rows.push(String::new());
        }
        rows.extend(Font::LETTERS.rows(line)?);
    }
    let width = rows.iter().map(String::len).max()?;
    let centred_rows: Vec<_> = rows.iter().map(|row| format!("{row:.^width$}")).collect();
    Some(centred_rows.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{RICH, assert_stays_inside, rendered};

    #[test]
    fn a_word_is_big_where_it_has_letters_and_room() {
        let big = |text: &str, width| {
            BigText::fitting(
                &[text.into()],
                Size::new(width, 3),
                RICH.palette.neutral,
                RICH,
            )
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
