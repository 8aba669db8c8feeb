//! The painted surface that a game is played on.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::games::Player;
use crate::ui::theme::{MUTED, Theme};

/// A table with rounded corners. Where it cannot be painted, it is outlined.
pub struct Felt {
    pub colour: Color,
    pub theme: Theme,
}

impl Widget for Felt {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if !self.theme.has_solids() {
            let outline = Block::bordered().border_type(BorderType::Rounded);
            return outline.border_style(MUTED).render(area, buf);
        }
        buf.set_style(area, Style::new().bg(self.colour));
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        let corners = [
            (area.x, area.y, "▄"),
            (right, area.y, "▄"),
            (area.x, bottom, "▀"),
            (right, bottom, "▀"),
        ];
        for (x, y, symbol) in corners {
            let corner = buf[(x, y)].set_symbol(symbol);
            corner.set_fg(self.colour).set_bg(Color::Reset);
        }
    }
}

/// A frame in a player's colour, for the card that is then drawn in the same area.
pub struct Spotlight {
    pub player: Player,
    pub theme: Theme,
}

impl Widget for Spotlight {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if !self.theme.has_solids() {
            return;
        }
        let hue = self.theme.on_table(self.player);
        buf.set_style(area, Style::new().bg(hue.fill));
        // A cell is half as wide as it is high, so the sides need half a cell more than the top.
        for (x, symbol) in [(area.x.saturating_sub(1), "▐"), (area.right(), "▌")] {
            fill(
                Rect::new(x, area.y, 1, area.height),
                symbol,
                hue.shape(),
                buf,
            );
        }
    }
}

/// Writes `symbol` in every cell of `area`.
pub fn fill(area: Rect, symbol: &str, style: Style, buf: &mut Buffer) {
    for position in area.intersection(buf.area).positions() {
        buf[position].set_symbol(symbol).set_style(style);
    }
}
