//! The options pop-up. Under each field is what it means, or what is wrong with it.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::parts::{Canvas, prose};
use super::theme::{CHART, MUTED, PLAIN, PROBLEM, SELECTED, STRONG};
use crate::app::{Field, Form, TextField};

const WIDTH: u16 = 58;
const LABEL_WIDTH: usize = 15;

/// Room for a field and a problem of two lines, so that the form keeps its size as one types.
const FIELD_HEIGHT: u16 = 3;

pub fn draw(canvas: &mut Canvas, screen: Rect, form: &Form) {
    let size = Size::new(WIDTH, form.fields().len() as u16 * FIELD_HEIGHT + 4);
    let inside = canvas.popup(screen, size, &format!("{} options", form.base().facts().title)).inner(Margin::new(0, 1));
    for (index, field) in form.fields().iter().enumerate() {
        let area = Rect { y: inside.y + index as u16 * FIELD_HEIGHT, height: FIELD_HEIGHT, ..inside };
        let (label, meaning) = (field.label(), form.help(field));
        let is_focused = index == form.focus();
        let mut line = Line::from(vec![
            Span::styled(if is_focused { "▶ " } else { "  " }, CHART.ink()),
            Span::styled(format!("{label:<LABEL_WIDTH$}"), STRONG),
        ]);
        line.extend(value(field, is_focused));
        canvas.render(area, line);

        let (note, style) = form.problem(field).map_or((meaning, MUTED), |problem| (problem.to_string(), PROBLEM));
        let below = Rect::new(area.x + 2, area.y + 1, area.width - 2, FIELD_HEIGHT - 1);
        canvas.render(below, Text::from(prose(&note, below.width)).style(style));
    }
}

fn value(field: &Field, is_focused: bool) -> Vec<Span<'_>> {
    match field {
        Field::Seed(entry) | Field::Number(_, entry) => text(entry, is_focused),
        Field::Choice(setting, value) => {
            let name = Span::styled(format!(" {} ", setting.write(*value)), if is_focused { SELECTED } else { PLAIN });
            vec![Span::styled("‹", MUTED), name, Span::styled("›", MUTED)]
        }
    }
}

fn text(entry: &TextField, is_focused: bool) -> Vec<Span<'_>> {
    match entry.split_at_cursor() {
        _ if !is_focused => vec!["  ".into(), entry.text().into()],
        None => vec![" ".into(), Span::styled(format!(" {} ", entry.text()), SELECTED)],
        Some((before, after)) => vec!["  ".into(), before.into(), Span::styled(" ", SELECTED), after.into()],
    }
}
