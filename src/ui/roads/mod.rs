//! Roads' table: the board with the die in its middle, and how far each player has to go.

pub mod colours;
mod die;
mod distances;
mod grid;
mod infield;
mod log;
mod pawn;
mod phases;
mod track;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::game::{DrawGame, LogPage, Scene};
use super::parts::{Centred, Felt, centred, tag};
use super::theme::{ByPalette, OVERWRITTEN, Theme};
use crate::games::Sentence;
use crate::games::roads::Roads;
use crate::games::{History, Player};
use colours::FELT;
use die::DieFace;
use distances::Distances;
use grid::{Grid, MEDIUM_TILE};
use infield::Infield;
use pawn::Pawn;
use track::Track;

impl DrawGame for Roads {
    const FELT: ByPalette<Color> = FELT;
    const TABLE_WIDTH: u16 = 59;
    const LOG_WIDTH: u16 = 17;
    const LOG_TITLE: &'static str = "Turns";

    fn narrowed_log(history: &History<Self>, room: Size) -> Option<u16> {
        const NARROWEST_LOG: u16 = 11;
        let table = Grid::least_table(history.setup.game.board(), MEDIUM_TILE);
        let left_over = room.width.checked_sub(table.width)?;
        (left_over >= NARROWEST_LOG && table.height <= room.height).then_some(left_over)
    }

    fn table(scene: Scene<Self>) -> impl Widget {
        RoadsTable(scene)
    }

    fn log_entry(page: LogPage<Self>, turn: usize) -> Vec<Line<'static>> {
        log::entry(page, turn)
    }

    fn sentences(history: &History<Self>, turn: usize) -> Vec<Sentence> {
        log::sentences(history, turn)
    }

    fn picture(theme: Theme) -> impl Widget {
        MenuPicture(theme)
    }
}

struct RoadsTable<'a>(Scene<'a, Roads>);

impl Widget for RoadsTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(scene) = &self;
        let theme = scene.theme;
        let grid = &Grid::fitting(scene.game().board(), area);
        // Where the felt cannot be painted, the table needs no outline, since the outer road forms
        // one.
        if theme.has_solids() {
            Felt {
                colour: FELT.of(theme),
                theme,
            }
            .render(area, buf);
        }

        let pawns = Player::BOTH.map(|player| Pawn::in_scene(scene, player));
        let tracks = pawns.each_ref().map(|pawn| Track {
            grid,
            road: scene.game().road(pawn.player),
            pawn,
            theme,
        });
        for track in &tracks {
            track.render_tiles(buf);
        }
        for track in &tracks {
            track.pawn.render(track.road, grid, theme, buf);
        }
        for track in &tracks {
            track.render_flag(buf);
        }
        Distances(scene).render(grid.distances, buf);
        self.render_infield(grid, buf);
    }
}

impl RoadsTable<'_> {
    /// The dice, or at the end the result. A remark and an offer go under the board if they fit.
    fn render_infield(&self, grid: &Grid, buf: &mut Buffer) {
        let Self(scene) = self;
        // Larger pawns reach further into the infield.
        let infield = grid.infield.inner(Margin::new(2 * grid.tile.height - 1, 0));
        let Some(finale) = scene.finale else {
            return Infield(scene).render(infield, buf);
        };
        let mut sentences = finale.reason(infield.width);
        let mut footer = Vec::from_iter(finale.offer(grid.footer.width));
        if usize::from(grid.footer.height) > footer.len() {
            footer.splice(..0, finale.remark(grid.footer.width));
        } else {
            sentences.extend(finale.remark(infield.width));
        }
        if grid.footer.is_empty() {
            sentences.extend(finale.offer(infield.width));
        }
        finale.announce(sentences, 0, infield, buf);
        Centred(footer).render(grid.footer, buf);
    }
}

struct MenuPicture(Theme);

impl Widget for MenuPicture {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(theme) = self;
        let die = DieFace::size_in(area);
        let [place, lanes] =
            area.layout(&Layout::horizontal([Length(die.width), Fill(1)]).spacing(1));
        DieFace {
            pips: 5,
            hue: theme.palette.paper,
            theme,
        }
        .render(centred(place, die), buf);
        let lanes = centred(lanes, Size::new(lanes.width, 3));
        for (player, lane) in Player::BOTH.into_iter().zip(lanes.rows().step_by(2)) {
            let hue = theme.player(player);
            let run = usize::from(lane.width / 4 / u16::from(player.number())) * 2;
            let end = match player {
                Player::One => Span::styled("▚▚▚", OVERWRITTEN),
                Player::Two => Span::styled(" X ", theme.palette.bad.ink().bold()),
            };
            Span::styled(" •".repeat(lane.width.into()), hue.ink()).render(lane, buf);
            Line::from(vec![
                Span::styled("━".repeat(run.saturating_sub(1)), hue.ink()),
                tag(player, theme),
            ])
            .render(lane, buf);
            Line::from(end).right_aligned().render(lane, buf);
        }
    }
}
