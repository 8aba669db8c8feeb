//! The panel beside the table, which is filled from the top down and has the bird at its foot.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::name_of;
use super::remarks::BirdRemark;
use crate::app::Match;
use crate::games::sentence;
use crate::ui::parts::{Bird, fill, split_bottom, split_top, styled_prose};
use crate::ui::theme::{SPEECH, STRONG, Theme};

/// A column of this height has room for large letters, and for a graph.
const TALL: u16 = 32;

pub struct Column<'a> {
    /// The rows that are not filled yet.
    rest: Rect,
    pub is_tall: bool,
    pub buf: &'a mut Buffer,
    theme: Theme,
}

impl<'a> Column<'a> {
    pub fn new(area: Rect, buf: &'a mut Buffer, theme: Theme) -> Self {
        Self {
            rest: area,
            is_tall: area.height >= TALL,
            buf,
            theme,
        }
    }

    pub fn width(&self) -> u16 {
        self.rest.width
    }

    pub fn rows_left(&self) -> u16 {
        self.rest.height
    }

    /// Takes the next `rows`, or as many as are left.
    pub fn take(&mut self, rows: u16) -> Rect {
        let [taken, rest] = split_top(self.rest, rows);
        self.rest = rest;
        taken
    }

    pub fn gap(&mut self) {
        self.take(1);
    }

    /// Draws a widget in the next `rows`.
    pub fn add(&mut self, rows: u16, widget: impl Widget) {
        let area = self.take(rows);
        widget.render(area, self.buf);
    }

    pub fn centred(&mut self, lines: Vec<Line>) {
        self.add(lines.len() as u16, Text::from(lines).centered());
    }

    /// Writes words on a patch of colour that spans the column.
    pub fn band(&mut self, lines: Vec<Line>, style: Style) {
        let area = self.take(lines.len() as u16);
        fill(area, " ", style, self.buf);
        Text::from(lines).centered().render(area, self.buf);
    }

    /// Writes a label on the left of a row, and its figure on the right.
    pub fn figure(&mut self, label: Span, figure: Line) {
        let area = self.take(1);
        label.render(area, self.buf);
        figure.right_aligned().render(area, self.buf);
    }

    /// Lists everyone's total, with the leader first.
    pub fn standings(&mut self, the_match: &Match) {
        self.add(1, Span::styled("Points so far", self.theme.muted()));
        for standing in the_match.ranking() {
            let total = Line::styled(standing.points().to_string(), STRONG);
            self.figure(name_of(&standing, self.theme), total);
        }
    }

    /// Fills the foot of the column with the bird and its `remark`. Where both do not fit, the
    /// remark stands alone.
    pub fn finish_with(mut self, remark: &BirdRemark) {
        let theme = self.theme;
        self.gap();
        let mut lines = remark.lines(self.width(), theme);
        let room = self.rows_left().saturating_sub(lines.len() as u16);
        let scale = (room / Bird::SIZE.height)
            .min(self.width() / Bird::SIZE.width)
            .min(2);
        if scale == 0 {
            let words = sentence!("The bird: \"{}\"", remark.words);
            lines = styled_prose(&words, self.width(), SPEECH, theme);
        }
        if lines.len() > self.rows_left().into() {
            return;
        }
        let [above, speech] = split_bottom(self.rest, lines.len() as u16);
        let [_, perch] = split_bottom(above, scale * Bird::SIZE.height);
        let mood = remark.mood;
        Bird { mood, theme }.render(perch, self.buf);
        Text::from(lines).centered().render(speech, self.buf);
    }
}
