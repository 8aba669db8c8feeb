//! Whether a picture shows the board, with each piece where it may be.

use std::ops::RangeInclusive;

use super::picture::{Mark, Picture};
use crate::check::referee::{Objection, Ruling};
use crate::check::source::Seen;
use crate::games::Player;
use crate::games::roads::{Cell, Die, Move, Road, Roads};

const LAYOUT: &str =
    "The penalty points and finish lines never move. A piece hides only the cell that it is on.";
const PIECES: &str = "Each piece is drawn once on every board.";
pub const STEPS: &str = "A piece moves as many steps as its die shows, round the corners too.";
pub const SETBACK: &str =
    "Ending a move on a penalty point sends a player back, and the program says so.";

/// Where one piece may be drawn.
pub struct Whereabouts {
    /// Where the rules put it.
    pub step: u8,
    /// Other steps that will do.
    pub leeway: Leeway,
    pub last_move: Option<Seen<Move>>,
}

pub enum Leeway {
    None,
    /// The loser's last roll need not be moved, nor its penalty paid.
    Unmoved,
    /// Another board follows at once, so this one may show the piece on its way.
    Passing(RangeInclusive<u8>),
}

pub fn judge(game: &Roads, picture: &Picture, pieces: &[Whereabouts; 2]) -> Ruling {
    judge_layout(game, picture)?;
    if Player::BOTH
        .iter()
        .all(|&player| picture.cells_with(Mark::Piece(player)).next().is_none())
    {
        if let Some(cell) = picture
            .cells_with(Mark::Unknown)
            .find(|&cell| is_on_a_road(game, cell))
        {
            return Err(Objection::unread(
                picture.place_of(cell),
                "the pieces, drawn as 1 and 2",
            ));
        } else if pieces.iter().all(|piece| piece.last_move.is_none()) {
            return Ok(());
        }
    }
    Player::BOTH.into_iter().try_for_each(|player| {
        let piece = &pieces[player];
        piece
            .judge(player, game.road(player), picture)
            .map_err(|it| it.citing(piece.last_move.map(|made| made.at)))
    })
}

fn is_on_a_road(game: &Roads, cell: Cell) -> bool {
    game.board()
        .roads
        .iter()
        .any(|road| road.depth == game.board().depth(cell))
}

fn judge_layout(game: &Roads, picture: &Picture) -> Ruling {
    let roads = &game.board().roads;
    let (points, lines): (Vec<_>, _) = (
        roads.iter().flat_map(Road::penalty_points).collect(),
        roads.map(|road| road.cell(road.finish)),
    );
    let stray_point = picture
        .cells_with(Mark::Penalty)
        .find(|cell| !points.contains(cell));
    let missing_point = points
        .iter()
        .find(|&&cell| !matches!(picture.mark_in(cell), Some(Mark::Penalty | Mark::Piece(_))));
    let stray_line = picture
        .cells_with(Mark::Finish)
        .find(|&cell| is_on_a_road(game, cell) && !lines.contains(&cell));
    let (cell, message) = match (stray_point, missing_point, stray_line) {
        (None, Some(&cell), _) if picture.mark_in(cell) == Some(Mark::Unknown) => {
            return Err(Objection::unread(
                picture.place_of(cell),
                format!("an X at {cell}"),
            ));
        }
        (Some(stray), Some(missing), _) => {
            (stray, format!("The X at {stray} should be at {missing}."))
        }
        (Some(stray), None, _) => (stray, format!("There should be no X at {stray}.")),
        (None, Some(&missing), _) => (missing, format!("The X at {missing} is missing.")),
        (None, None, Some(stray)) => (stray, format!("There should be no finish line at {stray}.")),
        (None, None, None) => return Ok(()),
    };
    Err(Objection::fault(picture.place_of(cell), message, LAYOUT))
}

impl Whereabouts {
    fn judge(&self, player: Player, road: &Road, picture: &Picture) -> Ruling {
        let (due, made) = (road.cell(self.step), self.last_move.map(|made| made.fact));
        let mut drawn = picture.cells_with(Mark::Piece(player));
        let (cell, message, rule) = match (drawn.next(), drawn.next()) {
            (Some(cell), None) if self.allows(road, cell) => return Ok(()),
            // Past the line may be off the board.
            (None, _) if made.is_some_and(|made| made.from + made.die.pips() > road.finish) => {
                return Ok(());
            }
            (None, _) => (
                due,
                format!("{player} should be at {due}, but is not drawn."),
                PIECES,
            ),
            (Some(first), Some(second)) => (
                second,
                format!("{player} is drawn twice, at {first} and {second}."),
                PIECES,
            ),
            (Some(cell), None)
                if made
                    .is_some_and(|made| made.is_penalised() && road.cell(made.landed) == cell) =>
            {
                (
                    cell,
                    format!(
                        "{player} stays on the penalty point {cell}, and should be back at {due}."
                    ),
                    SETBACK,
                )
            }
            (Some(cell), None) => {
                let rule = if made.is_some_and(|made| made.is_penalised()) {
                    SETBACK
                } else {
                    STEPS
                };
                let after = made.map(|made| {
                    format!(" after rolling {} from {}", made.die, road.cell(made.from))
                });
                (
                    cell,
                    format!(
                        "{player} should be at {due}{}, not at {cell}.",
                        after.unwrap_or_default()
                    ),
                    rule,
                )
            }
        };
        Err(Objection::fault(picture.place_of(cell), message, rule))
    }

    fn allows(&self, road: &Road, cell: Cell) -> bool {
        let is_at = |step| road.cell(step) == cell;
        let line = road.cell(road.finish);
        // Past the line is round the corner, or straight on through the fence.
        let is_past_the_line = || {
            (0..Die::HIGHEST.pips()).any(is_at) || cell.column == line.column && cell.row < line.row
        };
        let is_in_leeway = match (&self.leeway, self.last_move) {
            (Leeway::Unmoved, Some(Seen { fact: made, .. })) => {
                is_at(made.from) || is_at(made.landed)
            }
            (Leeway::Passing(steps), _) => steps.clone().any(is_at),
            _ => false,
        };
        is_at(self.step) || is_in_leeway || self.step == road.finish && is_past_the_line()
    }
}
