//! How a line of text looks while it is edited.

use ratatui::text::Span;

use crate::app::TextField;
use crate::ui::theme::SELECTED;

/// The text with a space either side, in at most `width` columns. What typing would replace is shown
/// selected. Otherwise there is a cursor, which is always in view.
pub fn text_spans(field: &TextField, is_focused: bool, width: u16) -> Vec<Span<'static>> {
    let whole = format!(" {} ", field.text());
    if !is_focused {
        return vec![whole.into()];
    }
    let Some((mut before, after)) = field.split_at_cursor() else {
        return vec![Span::styled(whole, SELECTED)];
    };
    while Span::raw(before).width() + 3 > width.into()
        && let Some(first) = before.chars().next()
    {
        before = &before[first.len_utf8()..];
    }
    let after = format!("{after} ");
    let (under_cursor, rest) = after.split_at(after.chars().next().map_or(0, char::len_utf8));
    vec![
        format!(" {before}").into(),
        Span::styled(under_cursor.to_owned(), SELECTED),
        rest.to_owned().into(),
    ]
}
