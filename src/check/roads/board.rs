//! Checks that a drawn board has the penalty points and finish lines in the right cells.

use super::picture::{Mark, Picture};
use crate::check::referee::{Doubt, Objection};
use crate::check::rule::Rule;
use crate::games::Player;
use crate::games::roads::{Cell, Road, Roads};

#[derive(Default)]
pub struct Flaws {
    pub objections: Vec<Objection>,
    pub doubt: Option<Doubt>,
    /// The cells about which the picture and the rules disagree on whether they are a penalty
    /// point.
    pub disputed: Vec<Cell>,
}

pub fn judge(game: &Roads, picture: &Picture) -> Flaws {
    let roads = &game.board().roads;
    let points: Vec<Cell> = roads.iter().flat_map(Road::penalty_points).collect();
    let is_drawn =
        |&cell: &Cell| matches!(picture.mark_in(cell), Some(Mark::Penalty | Mark::Piece(_)));
    let stray: Vec<Cell> = picture
        .cells_with(Mark::Penalty)
        .filter(|cell| !points.contains(cell))
        .collect();
    let missing: Vec<Cell> = points
        .iter()
        .copied()
        .filter(|cell| !is_drawn(cell))
        .collect();

    let mut flaws = Flaws {
        doubt: unknown_signs(picture, &missing),
        ..Flaws::default()
    };
    let wrong_point = match (stray.first(), missing.first()) {
        (Some(&stray), Some(missing)) => {
            Some((stray, format!("The X at {stray} should be at {missing}.")))
        }
        (Some(&stray), None) => Some((stray, format!("There should be no X at {stray}."))),
        (None, Some(&missing)) => Some((missing, format!("The X at {missing} is missing."))),
        (None, None) => None,
    };
    if let Some((cell, message)) = wrong_point {
        flaws.objections.push(Objection::new(
            Rule::PenaltyPoints,
            picture.place_of(cell),
            message,
        ));
    }
    let lines = roads.map(|road| road.cell(road.finish));
    if let Some(cell) = picture
        .cells_with(Mark::Finish)
        .find(|cell| !lines.contains(cell))
    {
        let message = format!("There should be no finish line at {cell}.");
        flaws.objections.push(Objection::new(
            Rule::FinishLine,
            picture.place_of(cell),
            message,
        ));
    }
    flaws.disputed = [stray, missing].concat();
    flaws
}

/// Makes a doubt if the program seems to use its own symbols for the pieces or the penalty points.
fn unknown_signs(picture: &Picture, missing_points: &[Cell]) -> Option<Doubt> {
    let doubt = |cell: Cell, looked_for: String| Doubt {
        excuses: 0..usize::MAX,
        ..Doubt::essential(picture.place_of(cell), looked_for)
    };
    if let Some(&cell) = missing_points
        .iter()
        .find(|&&cell| picture.mark_in(cell) == Some(Mark::Unknown))
    {
        return Some(doubt(cell, format!("an X at {cell}")));
    }
    let has_no_piece = Player::BOTH
        .iter()
        .all(|&player| picture.piece(player).is_none());
    let cell = picture.cells_with(Mark::Unknown).next()?;
    has_no_piece.then(|| doubt(cell, "the pieces, drawn as 1 and 2".into()))
}
