//! Roads' table: the board with the die in its middle, and how far each player has to go.

mod board;
mod die;
mod grid;
mod infield;
mod log;
mod track;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Widget};
use unicode_width::UnicodeWidthStr;

use super::game::{DrawGame, LogPage, Scene};
use super::parts::{Tile, centred, tag};
use super::theme::{BLACK_SUIT, MUTED, OVERWRITTEN, PENALTY, PLAYERS, Theme};
use crate::games::roads::Roads;
use crate::games::{History, Player};
use crate::text::counted;
use board::FencedBoard;
use die::DieFace;
use grid::{Grid, Pawn};
use infield::Infield;
use track::Track;

/// The shares of the animation at which the die lands, and a pawn has walked.
const ROLLED: f32 = 0.3;
const WALKED: f32 = 0.8;

impl DrawGame for Roads {
    const TABLE_WIDTH: u16 = 59;
    const LOG_WIDTH: u16 = 17;
    const LOG_TITLE: &'static str = "Turns";

    fn table(scene: Scene<Self>) -> impl Widget {
        RoadsTable(scene)
    }

    fn log_entry(page: LogPage<Self>, turn: usize) -> Vec<Line<'static>> {
        log::entry(page, turn)
    }

    fn sentences(history: &History<Self>, turn: usize) -> Vec<String> {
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
        let board = scene.game().board();
        let pawns = Player::BOTH.map(|player| self.pawn(player));
        if scene.theme.has_solids() {
            Track { board, pawns }.render(area, buf);
        } else {
            FencedBoard { board, pawns }.render(area, buf);
        }

        let grid = Grid::fitting(board, area);
        let [.., inner_fence] = board.fences();
        Infield(scene).render(Tile::inside(grid.fence(inner_fence)), buf);
        if grid.below.bottom() <= area.bottom() {
            for (player, line) in Player::BOTH.into_iter().zip(grid.below.rows()) {
                DistanceGauge { scene, player }.render(line, buf);
            }
        }
    }
}

impl RoadsTable<'_> {
    /// The pawn waits for the die, walks cell by cell, and is knocked back by any penalty.
    fn pawn(&self, player: Player) -> Pawn {
        let Self(scene) = self;
        let began = scene.history.state(0).steps[player];
        let Some(made) = scene.event().filter(|made| made.player == player) else {
            return Pawn {
                began,
                step: scene.after().steps[player],
                ..Pawn::default()
            };
        };
        let walk = scene.progress.phase(ROLLED, WALKED);
        let knock = scene.progress.phase(WALKED, 1.0);
        let walked = walk.between(made.from.into(), made.landed.into());
        Pawn {
            began,
            step: knock.between(walked, made.to.into()) as u8,
            came_from: walk.has_begun().then_some(made.from),
            struck: (made.is_penalised() && knock.has_begun()).then_some(made.landed),
        }
    }
}

/// How far one player has come, and what it cost.
struct DistanceGauge<'a> {
    scene: &'a Scene<'a, Roads>,
    player: Player,
}

impl Widget for DistanceGauge<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { scene, player } = self;
        let roads = scene.game();
        let race = scene.revealed();
        // The number ties a name to its pawn.
        let mut label = Line::from(vec![tag(player), " ".into()]);
        label.push_span(Span::styled(
            scene.sides.name(player),
            PLAYERS[player].ink().bold(),
        ));
        let widths = Player::BOTH.map(|player| scene.sides.name(player).width());
        label.push_span(" ".repeat(widths[player.other()].saturating_sub(widths[player])));
        let [gauge, figures] = area.layout(&Layout::horizontal([Fill(1), Length(29)]).spacing(1));
        let done = f64::from(race.steps[player]) / f64::from(roads.road(player).finish);
        let bar = LineGauge::default()
            .ratio(done)
            .label(label)
            .filled_symbol("━")
            .unfilled_symbol("─");
        bar.filled_style(PLAYERS[player].shape())
            .unfilled_style(MUTED)
            .render(gauge, buf);
        let penalties = match race.penalties[player] {
            1 => "1 penalty".into(),
            count => format!("{count} penalties"),
        };
        let to_go = counted(roads.steps_to_go(race, player).into(), "step");
        Line::from(vec![
            format!("{to_go:>8} to go").into(),
            Span::styled(format!(" · {penalties}"), MUTED),
        ])
        .render(figures, buf);
    }
}

struct MenuPicture(Theme);

impl Widget for MenuPicture {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let die = DieFace::size_in(area);
        let [place, lanes] =
            area.layout(&Layout::horizontal([Length(die.width), Fill(1)]).spacing(1));
        DieFace {
            pips: 5,
            hue: BLACK_SUIT,
            theme: self.0,
        }
        .render(centred(place, die), buf);
        let lanes = centred(lanes, Size::new(lanes.width, 3));
        for (player, lane) in Player::BOTH.into_iter().zip(lanes.rows().step_by(2)) {
            let hue = PLAYERS[player];
            let run = usize::from(lane.width / 4 / u16::from(player.number())) * 2;
            let end = match player {
                Player::One => Span::styled("▚▚▚", OVERWRITTEN),
                Player::Two => Span::styled(" X ", PENALTY.ink().bold()),
            };
            Span::styled(" •".repeat(lane.width.into()), hue.ink()).render(lane, buf);
            Line::from(vec![
                Span::styled("━".repeat(run.saturating_sub(1)), hue.shape()),
                tag(player),
            ])
            .render(lane, buf);
            Line::from(end).right_aligned().render(lane, buf);
        }
    }
}
