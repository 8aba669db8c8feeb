//! The page that asks who is playing.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Position, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{ORDINALS, hue, scale_of};
use crate::app::{MOST_CALLERS, NamesScreen, Who};
use crate::ui::parts::{BigText, Bird, FieldText, Mood, styled_prose};
use crate::ui::theme::{PLAIN, Theme};

const QUESTION: &str = "Who's playing?";
const FIELD_WIDTH: u16 = 24;
const ADVICE_WIDTH: u16 = 50;

pub struct NamesView(pub Theme);

impl StatefulWidget for NamesView {
    type State = NamesScreen;

    fn render(self, area: Rect, buf: &mut Buffer, names: &mut NamesScreen) {
        let Self(theme) = self;
        let scale = scale_of(area);
        let bird_size = Size::new(scale * Bird::SIZE.width, scale * Bird::SIZE.height);
        let rows = Layout::vertical([1 + 2 * scale, bird_size.height, 2]).spacing(scale + 1);
        let [banner, middle, note] = area.layout(&rows.flex(Flex::Center));
        let columns = Layout::horizontal([bird_size.width, FIELD_WIDTH]).spacing(2 * scale);
        let [bird, fields] = middle.layout(&columns.flex(Flex::Center));
        BigText::fitting(&[QUESTION.into()], banner.as_size(), theme.accent(), theme)
            .render(banner, buf);

        let (words, style, mood) = match &names.problem {
            Some(problem) => (problem.to_string(), theme.problem(), Mood::Puzzled),
            None => (advice(names).into(), PLAIN, Mood::Watching),
        };
        Bird { mood, theme }.render(bird, buf);
        Text::from(styled_prose(&words.into(), ADVICE_WIDTH, style, theme))
            .centered()
            .render(note, buf);
        render_fields(theme, fields, scale.into(), buf, names);
    }
}

/// Draws the fields, with one every `pitch` rows.
fn render_fields(
    theme: Theme,
    area: Rect,
    pitch: usize,
    buf: &mut Buffer,
    names: &mut NamesScreen,
) {
    names.targets.clear();
    let rows = area.rows().step_by(pitch);
    for (place, (field, row)) in names.fields.iter().zip(rows).enumerate() {
        let is_focused = place == names.focus;
        let hue = hue(Who::Caller(place), theme);
        let mut line = Line::from(vec![
            if is_focused {
                Span::styled(" ▶ ", hue.ink())
            } else {
                Span::raw("   ")
            },
            Span::styled(format!(" {} ", ORDINALS[place]), hue.badge()),
        ]);
        let label_width = line.width() as u16;
        let text = FieldText::new(field, is_focused, row.width - label_width);
        if is_focused {
            names.caret = Some(Position::new(row.x + label_width + text.caret, row.y));
        }
        line.push_span(text.span.patch_style(hue.ink().bold()));
        line.render(row, buf);
        names.targets.add(row, place);
    }
}

/// What the next key would do.
fn advice(names: &NamesScreen) -> &'static str {
    let places = 0..names.fields.len();
    let named = places.filter(|&place| !names.is_blank(place)).count();
    if (0..names.staying).any(|place| names.is_blank(place)) {
        "Whoever has made a call needs a name."
    } else if named == 0 {
        "Press Enter to play the bird alone, or type the first of up to four names."
    } else if !names.is_ready() {
        "Press Enter for the next name."
    } else if named == MOST_CALLERS {
        "That makes four. Press Enter to play."
    } else if !names.is_blank(names.focus) {
        "Press Enter to play."
    } else if names.focus > names.staying {
        "Press Enter to play, or type another name. Backspace takes off the one above."
    } else {
        "Press Enter to play, or type another name."
    }
}
