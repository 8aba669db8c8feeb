//! Frames, titles and scrollbars that go around a part of the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    Block, BorderType, Borders, Clear, Padding, Scrollbar, ScrollbarOrientation, ScrollbarState,
    StatefulWidget, Widget,
};

use super::centred;
use crate::ui::theme::{PLAIN, STRONG, Theme};

/// A title, with a rule to the end of its row.
pub fn section<'a>(title: impl Into<Line<'a>>, theme: Theme) -> Block<'a> {
    let mut title = title.into();
    title.push_span(" ");
    Block::new()
        .borders(Borders::TOP)
        .border_style(theme.muted())
        .title_style(Style::reset())
        .title(title)
}

/// An empty frame in the middle of its area, which hides what is under and just beside it.
pub struct Popup<'a> {
    pub block: Block<'a>,
    size: Size,
}

impl Popup<'_> {
    /// The space that the border and the padding take, on both sides together.
    pub const FRAME: Size = Size::new(4, 2);

    pub fn new(title: &str, inside: Size) -> Self {
        let title = Line::from(vec!["─".into(), Span::styled(format!(" {title} "), STRONG)]);
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .padding(Padding::horizontal(1))
            .title(title);
        Self {
            block,
            size: Size::new(
                inside.width + Self::FRAME.width,
                inside.height + Self::FRAME.height,
            ),
        }
    }

    pub fn inside(&self, area: Rect) -> Rect {
        self.block.inner(centred(area, self.size))
    }
}

impl Widget for Popup<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let frame = centred(area, self.size);
        Clear.render(frame.outer(Margin::new(1, 0)).intersection(area), buf);
        self.block.render(frame, buf);
    }
}

/// A scrollbar down the right edge of its area, unless nothing is out of view.
pub struct ScrollMark {
    pub above: usize,
    /// How many lines are out of view, above and below together.
    pub hidden: usize,
    pub theme: Theme,
}

impl Widget for ScrollMark {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.hidden > 0 && !area.is_empty() {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(Some("│"))
                .track_style(self.theme.muted())
                .thumb_symbol("┃")
                .thumb_style(PLAIN);
            let mut state = ScrollbarState::new(self.hidden + 1).position(self.above);
            bar.render(area, buf, &mut state);
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Color;

    use super::*;
    use crate::ui::parts::testing::RICH;
    use crate::ui::parts::testing::{assert_stays_inside, cells_of, lines};

    #[test]
    fn only_a_sections_rule_is_muted() {
        let cells = cells_of(8, 1, |area, buf| section("Log", RICH).render(area, buf));
        assert_eq!(lines(&cells), ["Log ────"]);
        assert_eq!(
            [cells[(0, 0)].fg, cells[(7, 0)].fg],
            [Color::Reset, RICH.muted().fg.unwrap()]
        );
    }

    #[test]
    fn a_popup_clears_a_column_on_each_side() {
        let popup = || Popup::new("Hi", Size::new(4, 1));
        let cells = cells_of(12, 3, |area, buf| {
            area.rows().for_each(|row| "############".render(row, buf));
            popup().render(area, buf);
        });
        assert_eq!(
            lines(&cells),
            ["# ╭─ Hi ─╮ #", "# │      │ #", "# ╰──────╯ #"]
        );
        assert_stays_inside(popup, 10, 4);
    }
}
