//! The columns of a log: one for each player, as in a chess score.

use ratatui::text::{Line, Span};

use super::DrawGame;
use crate::app::Sides;
use crate::games::{History, Player};
use crate::text::abbreviated;
use crate::ui::theme::Theme;

/// This is enough for the longest name and a gap.
const WIDEST_COLUMN: u16 = 13;

/// What a log is written from, and the room for its entries.
pub struct LogPage<'a, G: DrawGame> {
    pub history: &'a History<G>,
    pub sides: &'a Sides,
    pub width: u16,
    pub theme: Theme,
}

impl<G: DrawGame> LogPage<'_, G> {
    pub fn column_width(&self) -> usize {
        ((self.width - G::LOG_NOTE_WIDTH) / 2)
            .min(WIDEST_COLUMN)
            .into()
    }

    /// Puts each player's cell in their column. A note can be added after them.
    pub fn row(&self, cells: [Line<'static>; 2]) -> Line<'static> {
        let mut line = Line::default();
        for cell in cells {
            let padding = " ".repeat(self.column_width().saturating_sub(cell.width()));
            line.extend(cell);
            line.push_span(padding);
        }
        line
    }

    /// The names over the columns. Given names that are wider than a column get a row each.
    pub(super) fn heading(&self) -> Vec<Line<'static>> {
        let in_colour =
            |player: Player, text: String| Line::from(Span::styled(text, self.theme.name(player)));
        let width = usize::from(self.width);
        let names = Player::BOTH
            .map(|player| in_colour(player, abbreviated(self.sides.name(player), width)));
        if names.iter().all(|name| name.width() < self.column_width()) {
            return vec![self.row(names)];
        }
        if !self.sides.has_names() {
            let numbers =
                Player::BOTH.map(|player| in_colour(player, format!(" {}", player.number())));
            return vec![self.row(numbers)];
        }
        let [first, mut second] = names;
        let indent = self.column_width().min(width - second.width());
        second.spans.insert(0, " ".repeat(indent).into());
        vec![first, second]
    }
}
