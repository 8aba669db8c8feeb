//! The board and its two roads.

use std::fmt;

const ROWS: u8 = 15;
const COLUMNS: u8 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub rows: u8,
    pub columns: u8,
    pub roads: [Road; 2],
}

impl Board {
    /// Makes the board. With a `setback` of 0 it has no penalty points.
    pub fn new(setback: u8) -> Self {
        let outer = Road::new(1, &[13, 33, 53], setback);
        let inner = Road::new(3, &[7, 15, 25, 30, 39, 47], setback);
        Self {
            rows: ROWS,
            columns: COLUMNS,
            roads: [outer, inner],
        }
    }

    /// How many cells lie between `cell` and the nearest edge.
    pub fn depth(&self, Cell { row, column }: Cell) -> u8 {
        row.min(column)
            .min(self.rows - 1 - row)
            .min(self.columns - 1 - column)
    }

    /// The depths of the fences, which run either side of each road.
    pub fn fences(&self) -> [u8; 3] {
        let [outer, inner] = self.roads.map(|road| road.depth);
        [outer - 1, inner - 1, inner + 1]
    }
}

/// One clockwise lap. Places on it are counted in steps from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Road {
    /// The [`Board::depth`] of its cells.
    pub depth: u8,
    /// The number of steps along the top of the lap, and down its side.
    pub across: u8,
    pub down: u8,
    /// The step of the finish line, which is the last before the start.
    pub finish: u8,
    /// How far a penalty point sends a player back.
    pub setback: u8,
    /// Bit `n` is set if step `n` is a penalty point.
    penalties: u128,
}

impl Road {
    fn new(depth: u8, penalty_steps: &[u8], setback: u8) -> Self {
        let across = COLUMNS - 1 - 2 * depth;
        let down = ROWS - 1 - 2 * depth;
        let mut penalties = 0;
        if setback > 0 {
            for step in penalty_steps {
                penalties |= 1 << step;
            }
        }
        Self {
            depth,
            across,
            down,
            finish: 2 * (across + down) - 1,
            penalties,
            setback,
        }
    }
    pub fn penalty_points(&self) -> impl Iterator<Item = Cell> {
        (0..self.finish)
            .filter(|&step| self.is_penalty(step))
            .map(|step| self.cell(step))
    }

    #[inline]
    pub fn is_penalty(&self, step: u8) -> bool {
        self.penalties >> step & 1 == 1
    }

    /// Where a roll from `step` lands, and where the player stands after any penalty.
    #[inline]
    pub fn advance(&self, step: u8, pips: u8) -> (u8, u8) {
        let landed = (step + pips).min(self.finish);
        // This multiplies instead of branching, because the processor could not predict the branch.
        let setback = self.setback * u8::from(self.is_penalty(landed));
        (landed, landed.saturating_sub(setback))
    }

    pub fn cell(&self, step: u8) -> Cell {
        let Self { across, down, .. } = *self;
        // How far along each side the step has got.
        let along = |start: u8, length: u8| step.saturating_sub(start).min(length);
        let top = along(0, across);
        let right = along(across, down);
        let bottom = along(across + down, across);
        let left = along(2 * across + down, down);
        Cell {
            row: self.depth + right - left,
            column: self.depth + top - bottom,
        }
    }

    /// The step of the road that is in `cell`. `None` if the road does not pass through it.
    pub fn step_in(&self, cell: Cell) -> Option<u8> {
        (0..=self.finish).find(|&step| self.cell(step) == cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(road: &Road, steps: impl IntoIterator<Item = u8>) -> String {
        steps
            .into_iter()
            .map(|step| road.cell(step).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn the_roads_are_where_the_rules_put_them() {
        let [outer, inner] = &Board::new(2).roads;
        let penalties = |road: &Road| {
            cells(
                road,
                (0..=road.finish).filter(|&step| road.is_penalty(step)),
            )
        };
        assert_eq!([outer.finish, inner.finish], [77, 61]);
        assert_eq!(
            cells(outer, [0, 27, 39, 66, 77]),
            "(1, 1) (1, 28) (13, 28) (13, 1) (2, 1)"
        );
        assert_eq!(
            cells(inner, [0, 23, 31, 54, 61]),
            "(3, 3) (3, 26) (11, 26) (11, 3) (4, 3)"
        );
        assert_eq!(penalties(outer), "(1, 14) (7, 28) (13, 14)");
        assert_eq!(
            penalties(inner),
            "(3, 10) (3, 18) (5, 26) (10, 26) (11, 18) (11, 10)"
        );
    }

    #[test]
    fn a_penalty_goes_back_round_a_corner() {
        let inner = &Board::new(2).roads[1];
        let (landed, rests) = inner.advance(21, 4);
        assert_eq!(cells(inner, [landed, rests]), "(5, 26) (3, 26)");
    }
}
