//! One player's road: its tiles, its penalty points and its finish line.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::colours::shades;
use super::grid::Grid;
use super::pawn::Pawn;
use crate::games::roads::Road;
use crate::ui::parts::{centred, fill};
use crate::ui::theme::{STRONG, Theme};

pub struct Track<'a> {
    pub grid: &'a Grid,
    pub road: &'a Road,
    pub pawn: &'a Pawn,
    pub theme: Theme,
}

impl Track<'_> {
    pub fn render_tiles(&self, buf: &mut Buffer) {
        for step in 0..self.road.finish {
            let tile = self.grid.tile_at(self.road, step);
            let mark = if self.road.is_penalty(step) {
                self.penalty_point(step, tile, buf)
            } else if self.theme.has_solids() {
                self.paint(step, tile, buf)
            } else {
                self.dot(step)
            };
            mark.render(centred(tile, Size::new(1, 1)), buf);
        }
    }

    /// Paints a penalty point, and returns its mark. Without colour the mark is kept plain, so that
    /// the pawns stand out more.
    fn penalty_point(&self, step: u8, tile: Rect, buf: &mut Buffer) -> Span<'static> {
        if self.pawn.struck == Some(step) {
            fill(tile, " ", self.theme.palette.alarm.badge(), buf);
        } else if self.theme.has_solids() {
            fill(tile, " ", self.theme.palette.bad.badge(), buf);
        } else {
            return Span::styled("X", self.theme.palette.bad.ink().bold());
        }
        Span::raw("X")
    }

    /// Paints an ordinary tile, and returns any footprint on it.
    fn paint(&self, step: u8, tile: Rect, buf: &mut Buffer) -> Span<'static> {
        let palette = self.theme.palette;
        let (player, has_run) = (self.pawn.player, self.pawn.has_run(step));
        let parity = usize::from(step % 2);
        if let Some(shades) = shades(self.theme) {
            let pair = if has_run {
                shades.tiles_behind[player]
            } else {
                shades.tiles_ahead
            };
            fill(tile, " ", Style::new().bg(pair[parity]), buf);
        } else {
            let hue = if has_run {
                palette.players[player]
            } else {
                palette.neutral
            };
            fill(tile, ["░", "▒"][parity], self.theme.shape(hue), buf);
        }
        if self.pawn.has_just_crossed(step) {
            Span::styled("•", palette.text)
        } else {
            Span::default()
        }
    }

    /// What stands for an ordinary tile where it cannot be painted.
    fn dot(&self, step: u8) -> Span<'static> {
        let ink = self.theme.player(self.pawn.player).ink();
        if self.pawn.has_just_crossed(step) {
            Span::styled("●", ink)
        } else if self.pawn.has_run(step) {
            Span::styled("■", ink)
        } else {
            Span::styled("•", self.theme.muted())
        }
    }

    /// Draws the finish flag. It is drawn after the pawns, so the winner runs through under it.
    pub fn render_flag(&self, buf: &mut Buffer) {
        let flag = self.grid.flag(self.road);
        if !self.theme.has_solids() {
            return fill(flag, "▚", STRONG, buf);
        }
        let pigments = &self.theme.palette.pigments;
        for (index, column) in flag.columns().enumerate() {
            fill(
                column,
                ["▀", "▄"][index % 2],
                Style::new().fg(pigments.white).bg(pigments.black),
                buf,
            );
        }
    }
}
