//! The board and its two roads.

use std::fmt;

use crate::games::Player;

pub const ROWS: u8 = 15;
pub const COLUMNS: u8 = 30;

/// How far a penalty point sends a player back.
pub const PENALTY: u8 = 2;

pub const ROADS: [Road; 2] = [Road::new(1, &[13, 33, 53]), Road::new(3, &[7, 15, 25, 30, 39, 47])];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

impl Cell {
    /// How many cells lie between this one and the nearest edge of the board.
    pub fn depth(self) -> u8 {
        self.row.min(self.column).min(ROWS - 1 - self.row).min(COLUMNS - 1 - self.column)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// One clockwise lap. Places on it are counted in steps from its top left corner.
#[derive(Debug)]
pub struct Road {
    /// The [`Cell::depth`] of its cells.
    pub depth: u8,
    /// The step of the finish line, which is the last before the start.
    pub finish: u8,
    /// Bit `n` is set if step `n` is a penalty point.
    penalties: u128,
}

impl Road {
    const fn new(depth: u8, penalty_steps: &[u8]) -> Self {
        let (mut penalties, mut index) = (0, 0);
        while index < penalty_steps.len() {
            penalties |= 1 << penalty_steps[index];
            index += 1;
        }
        Self { depth, finish: 2 * (ROWS + COLUMNS - 2 - 4 * depth) - 1, penalties }
    }

    pub fn of(player: Player) -> &'static Self {
        &ROADS[player]
    }

    #[inline]
    pub fn is_penalty(&self, step: u8) -> bool {
        self.penalties >> step & 1 == 1
    }

    /// Where a roll from `step` lands, and where the player stands after any penalty.
    #[inline]
    pub fn advance(&self, step: u8, pips: u8) -> (u8, u8) {
        let landed = (step + pips).min(self.finish);
        (landed, landed - PENALTY * u8::from(self.is_penalty(landed)))
    }

    pub fn cell(&self, step: u8) -> Cell {
        let (across, down) = (COLUMNS - 1 - 2 * self.depth, ROWS - 1 - 2 * self.depth);
        // How far along each side the step has got: top, right, bottom, left.
        let along = |start: u8, length: u8| step.saturating_sub(start).min(length);
        Cell {
            row: self.depth + along(across, down) - along(2 * across + down, down),
            column: self.depth + along(0, across) - along(across + down, across),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(road: &Road, steps: impl IntoIterator<Item = u8>) -> String {
        steps.into_iter().map(|step| road.cell(step).to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_roads_are_where_the_rules_put_them() {
        let [outer, inner] = &ROADS;
        let penalties = |road: &Road| cells(road, (0..=road.finish).filter(|&step| road.is_penalty(step)));
        assert_eq!([outer.finish, inner.finish], [77, 61]);
        assert_eq!(cells(outer, [0, 27, 39, 66, 77]), "(1, 1) (1, 28) (13, 28) (13, 1) (2, 1)");
        assert_eq!(cells(inner, [0, 23, 31, 54, 61]), "(3, 3) (3, 26) (11, 26) (11, 3) (4, 3)");
        assert_eq!(penalties(outer), "(1, 14) (7, 28) (13, 14)");
        assert_eq!(penalties(inner), "(3, 10) (3, 18) (5, 26) (10, 26) (11, 18) (11, 10)");
    }

    #[test]
    fn a_penalty_goes_back_round_a_corner() {
        let inner = Road::of(Player::Two);
        let (landed, rests) = inner.advance(21, 4);
        assert_eq!(cells(inner, [landed, rests]), "(5, 26) (3, 26)");
    }
}
