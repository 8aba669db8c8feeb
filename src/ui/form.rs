//! The options pop-up. Under each field is what it means, or what is wrong with it.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::parts::{Canvas, prose};
use super::theme::{CHART, MUTED, PLAIN, PROBLEM, SELECTED, STRONG};
use crate::app::{Field, Form};
use crate::games::Kind;

const WIDTH: u16 = 58;
const LABEL_WIDTH: usize = 15;

/// Room for a field and a problem of two lines, so that the form keeps its size as one types.
const FIELD_HEIGHT: u16 = 3;

pub fn draw(canvas: &mut Canvas, screen: Rect, form: &Form, kind: Kind) {
    let size = Size::new(WIDTH, form.fields().len() as u16 * FIELD_HEIGHT + 4);
    let inside = canvas.popup(screen, size, &format!("{} options", kind.facts().title)).inner(Margin::new(0, 1));
    for (index, field) in form.fields().iter().enumerate() {
        let area = Rect { y: inside.y + index as u16 * FIELD_HEIGHT, height: FIELD_HEIGHT, ..inside };
        let (label, meaning) = describe(field);
        let is_focused = index == form.focus();
        let mut line = Line::from(vec![
            Span::styled(if is_focused { "▶ " } else { "  " }, CHART.ink()),
            Span::styled(format!("{label:<LABEL_WIDTH$}"), STRONG),
        ]);
        line.extend(value(field, is_focused, form.is_untouched()));
        canvas.render(area, line);

        let (note, style) =
            form.problem(field).map_or((meaning.into(), MUTED), |problem| (problem.to_string(), PROBLEM));
        let below = Rect::new(area.x + 2, area.y + 1, area.width - 2, FIELD_HEIGHT - 1);
        canvas.render(below, Text::from(prose(&note, below.width)).style(style));
    }
}

fn describe(field: &Field) -> (&'static str, &'static str) {
    match field {
        Field::Seed(_) => ("Seed", "One seed, one game. Leave it empty for a new one"),
        Field::Cards(entry) if entry.is_empty() => ("Cards", "Empty keeps your own hands; a number deals new ones"),
        Field::Cards(_) => ("Cards", "In each starting hand, 1 to 1,000"),
        Field::Down(_) => ("Face down", "Cards laid face down in a war, 0 to 10"),
        Field::Short(short) => ("Short of cards", short.meaning()),
        Field::Pickup(pickup) => ("Pickup", pickup.meaning()),
    }
}

/// An entry that typing would replace is shown selected, and one being edited has a cursor.
fn value(field: &Field, is_focused: bool, is_untouched: bool) -> Vec<Span<'_>> {
    let choice = |name| {
        let name = Span::styled(format!(" {name} "), if is_focused { SELECTED } else { PLAIN });
        vec![Span::styled("‹", MUTED), name, Span::styled("›", MUTED)]
    };
    match field {
        Field::Short(short) => choice(short.name()),
        Field::Pickup(pickup) => choice(pickup.name()),
        Field::Seed(entry) | Field::Cards(entry) | Field::Down(entry) => match (is_focused, is_untouched) {
            (false, _) => vec!["  ".into(), entry.into()],
            (true, true) => vec![" ".into(), Span::styled(format!(" {entry} "), SELECTED)],
            (true, false) => vec!["  ".into(), entry.into(), Span::styled(" ", SELECTED)],
        },
    }
}
