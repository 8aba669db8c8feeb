//! One frame in the making: its cells, its theme, and what the app will be told of it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};

use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{
    Block, BorderType, Clear, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
};

use super::{centred, prose};
use crate::app::Drawn;
use crate::ui::theme::{MUTED, PLAIN, STRONG, Theme};

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub drawn: Drawn,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        Self { buffer, theme, drawn: Drawn::default() }
    }

    pub fn finish(self) -> Drawn {
        self.theme.adapt(self.buffer);
        self.drawn
    }

    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Writes from a cell to the right.
    pub fn put<'t>(&mut self, x: u16, y: u16, text: impl Into<Line<'t>>) {
        let line = text.into();
        self.render(Rect::new(x, y, line.width() as u16, 1), line);
    }

    /// Wraps `text`, and centres it both ways.
    pub fn caption(&mut self, area: Rect, text: &str) {
        self.centre(area, prose(text, area.width));
    }

    pub fn centre(&mut self, area: Rect, lines: Vec<Line>) {
        self.render(centred(area, Size::new(area.width, lines.len() as u16)), Text::from(lines).centered());
    }

    /// Centres ASCII art as a whole, so that its lines stay aligned.
    pub fn drawing(&mut self, area: Rect, art: &str) {
        let art = Text::styled(art, STRONG);
        self.render(centred(area, Size::new(art.width() as u16, art.height() as u16)), art);
    }

    /// A section's title, with a rule to the end of the row.
    pub fn heading<'t>(&mut self, area: Rect, title: impl Into<Line<'t>>) {
        let mut line: Line = title.into();
        let rule = "─".repeat(usize::from(area.width).saturating_sub(line.width() + 1));
        line.extend([Span::raw(" "), Span::styled(rule, MUTED)]);
        self.render(area, line);
    }

    /// Frames an empty pop-up in the middle of `screen`, and returns its inside.
    pub fn popup(&mut self, screen: Rect, size: Size, title: &str) -> Rect {
        let area = centred(screen, size);
        self.render(area.outer(Margin::new(1, 0)), Clear);
        let title = Span::styled(format!(" {title} "), STRONG);
        self.render(
            area,
            Block::bordered().border_type(BorderType::Rounded).title(Line::from(vec!["─".into(), title])),
        );
        area.inner(Margin::new(2, 1))
    }

    /// Down the right edge of `area`, for a page that can start at any of `positions`.
    pub fn scrollbar(&mut self, area: Rect, position: usize, positions: usize) {
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight).begin_symbol(None).end_symbol(None);
        let bar = bar.track_symbol(Some("│")).track_style(MUTED).thumb_symbol("┃").thumb_style(PLAIN);
        bar.render(area, self.buffer, &mut ScrollbarState::new(positions).position(position));
    }
}
