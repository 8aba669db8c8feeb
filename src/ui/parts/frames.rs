//! What stands round a part of the screen.

use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders};

use crate::ui::theme::MUTED;

/// A title, with a rule to the end of its row.
pub fn section<'a>(title: impl Into<Line<'a>>) -> Block<'a> {
    let mut title = title.into();
    title.push_span(" ");
    Block::new().borders(Borders::TOP).border_style(MUTED).title_style(Style::reset()).title(title)
}
