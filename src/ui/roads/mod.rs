//! Roads' table: the board with the die in its middle, and how far each player has to go.

mod board;
mod infield;
mod log;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::LineGauge;

use super::game::{DrawGame, Scene};
use super::parts::{Canvas, Tile, badge, centred, tag};
use super::theme::{BLACK_SUIT, FINISH, MUTED, PENALTY, PLAYERS};
use crate::games::roads::{Race, Roads};
use crate::games::{History, Player};
use crate::text::counted;
use board::Board;

/// The shares of the animation at which the die lands, and a token has walked.
const ROLLED: f32 = 0.3;
const WALKED: f32 = 0.8;

impl DrawGame for Roads {
    const TABLE_WIDTH: u16 = 59;
    const LOG_WIDTH: u16 = 17;
    const LOG_TITLE: &'static str = "Turns";

    fn draw_table(canvas: &mut Canvas, area: Rect, scene: &Scene<Self>) {
        let board = Board::fitting(scene.history.setup.game.board, area, 2);
        board.draw(canvas, scene);
        infield::draw(canvas, board.infield(), scene);
        let below = Rect { y: board.area.bottom(), height: 2, ..board.area };
        if below.bottom() <= area.bottom() {
            for (player, line) in Player::BOTH.into_iter().zip(below.rows()) {
                draw_standing(canvas, line, &scene.history.setup.game, scene.after(), player);
            }
        }
    }

    fn log_entry(history: &History<Self>, turn: usize, width: u16) -> Vec<Line<'static>> {
        log::entry(history, turn, width)
    }

    fn draw_picture(canvas: &mut Canvas, area: Rect) {
        let die = infield::die_size(area);
        let [place, lanes] = area.layout(&Layout::horizontal([Length(die.width), Fill(1)]).spacing(1));
        infield::draw_die(canvas, centred(place, die), 5, Tile::plain(BLACK_SUIT));
        let lanes = centred(lanes, Size::new(lanes.width, 3));
        for (player, lane) in Player::BOTH.into_iter().zip(lanes.rows().step_by(2)) {
            let (hue, run) = (PLAYERS[player], usize::from(lane.width / 4 / u16::from(player.number())) * 2);
            let end = match player {
                Player::One => Span::styled(" _ ", FINISH.badge()),
                Player::Two => Span::styled(" X ", PENALTY.ink().bold()),
            };
            canvas.render(lane, Span::styled(" •".repeat(lane.width.into()), hue.ink()));
            canvas.put(lane.x, lane.y, vec![Span::styled("━".repeat(run - 1), hue.shape()), tag(player)]);
            canvas.put(lane.right() - 3, lane.y, end);
        }
    }
}

fn draw_standing(canvas: &mut Canvas, area: Rect, roads: &Roads, race: &Race, player: Player) {
    let [gauge, figures] = area.layout(&Layout::horizontal([Fill(1), Length(29)]).spacing(1));
    let done = f64::from(race.steps[player]) / f64::from(roads.road(player).finish);
    let bar = LineGauge::default().ratio(done).label(badge(player)).filled_symbol("━").unfilled_symbol("─");
    canvas.render(gauge, bar.filled_style(PLAYERS[player].shape()).unfilled_style(MUTED));
    let penalties = match race.penalties[player] {
        1 => "1 penalty".into(),
        count => format!("{count} penalties"),
    };
    let to_go = counted(roads.steps_to_go(race, player).into(), "step");
    canvas.render(
        figures,
        Line::from(vec![format!("{to_go:>8} to go").into(), Span::styled(format!(" · {penalties}"), MUTED)]),
    );
}
