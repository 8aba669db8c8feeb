//! The painted surface that a game is played on.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::games::Player;
use crate::ui::theme::{Hue, Theme};

/// A table with rounded corners. Where it cannot be painted, it is outlined.
pub struct Felt {
    pub colour: Color,
    pub theme: Theme,
}

impl Widget for Felt {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if !self.theme.has_solids() {
            let outline = Block::bordered().border_type(BorderType::Rounded);
            return outline.border_style(self.theme.muted()).render(area, buf);
        }
        let felt = self.colour;
        // Unstyled text that is drawn later takes its colour from here.
        buf.set_style(area, Style::new().fg(self.theme.palette.text).bg(felt));
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        let corners = [
            (area.x, area.y, "▄"),
            (right, area.y, "▄"),
            (area.x, bottom, "▀"),
            (right, bottom, "▀"),
        ];
        for (x, y, symbol) in corners {
            let corner = buf[(x, y)].set_symbol(symbol);
            corner.set_fg(felt).set_bg(Color::Reset);
        }
    }
}

/// A frame in a player's colour, for a card. Its area is one column wider on each side than the
/// card that is then drawn in it.
pub struct Spotlight {
    pub player: Player,
    pub theme: Theme,
}

impl Widget for Spotlight {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if !self.theme.has_solids() || area.is_empty() {
            return;
        }
        let hue = self.theme.player(self.player);
        buf.set_style(area.inner(Margin::new(1, 0)), Style::new().bg(hue.fill));
        // A cell is half as wide as it is high, so the sides need half a cell more than the top.
        for (x, symbol) in [(area.x, "▐"), (area.right() - 1, "▌")] {
            fill(
                Rect::new(x, area.y, 1, area.height),
                symbol,
                self.theme.shape(hue),
                buf,
            );
        }
    }
}

/// Fills `area` with a colour.
pub fn paint(area: Rect, hue: Hue, theme: Theme, buf: &mut Buffer) {
    let cell = theme.solid(hue, 1);
    fill(area, &cell.content, cell.style, buf);
}

/// Writes `symbol` in every cell of `area`.
pub fn fill(area: Rect, symbol: &str, style: Style, buf: &mut Buffer) {
    for position in area.intersection(buf.area).positions() {
        buf[position].set_symbol(symbol).set_style(style);
    }
}
