//! How a line of text looks while it is edited.

use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::app::TextField;
use crate::ui::theme::{PLAIN, SELECTED};

pub struct FieldText {
    /// The text with a space on either side. Text that typing would replace is shown as selected.
    pub span: Span<'static>,
    /// The caret's distance from the start of the span, in columns. The caret is always in view.
    pub caret: u16,
}

impl FieldText {
    pub fn new(field: &TextField, is_focused: bool, width: u16) -> Self {
        let mut before = field.before_cursor();
        let after = &field.text()[before.len()..];
        while is_focused
            && before.width() + 3 > width.into()
            && let Some(first) = before.chars().next()
        {
            before = &before[first.len_utf8()..];
        }
        let is_selected = is_focused && field.is_selected() && !field.text().is_empty();
        let style = if is_selected { SELECTED } else { PLAIN };
        Self {
            span: Span::styled(format!(" {before}{after} "), style),
            caret: 1 + before.width() as u16,
        }
    }
}
