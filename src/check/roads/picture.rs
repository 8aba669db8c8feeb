//! Reads a board as a program draws it. The grid is found by its shape, whatever symbols its fences
//! are made of.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use crate::check::text::Place;
use crate::games::Player;
use crate::games::roads::{Board, Cell};

/// Matches enough symbols in a row to be a possible top fence. One odd cell may interrupt them.
pub const TOP_FENCE: &str = concat!(
    r"(?:[[:punct:]]|(?u-i:[^\x00-\x7f])){14,}[[:alnum:]](?:[[:punct:]]|(?u-i:[^\x00-\x7f]))+|",
    r"(?:[[:punct:]]|(?u-i:[^\x00-\x7f]))+[[:alnum:]](?:[[:punct:]]|(?u-i:[^\x00-\x7f])){14,}|",
    r"(?:(?:[[:punct:]]|(?u-i:[^\x00-\x7f]))[\x20\t]{0,3}){24,}|(?:[ohwx0][\x20\t]{0,3}){24,}"
);

/// Fences are not checked, so this many of a fence's cells may differ from the rest.
const MOST_ODD_CELLS: usize = 2;

const FEWEST_IN_A_FENCE: usize = 24;

/// A line of symbols that has fewer board rows than this under it is only a banner.
const FEWEST_TORN_ROWS: usize = 3;

/// If the roads have more finish marks than this, the program must be using that symbol for empty
/// road.
const MOST_FINISH_MARKS: usize = 4;

#[derive(Debug)]
pub struct Picture {
    /// Where each row between the top and bottom fences begins.
    rows: Vec<Place>,
    marks: Vec<(Cell, Mark)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Piece(Player),
    Penalty,
    Finish,
    Unknown,
}

/// What was found under a line that looks like a top fence.
pub enum Sighting {
    /// A complete board, with the place in the text where it ends.
    Whole(Picture, usize),
    /// The text begins as a board, but breaks off.
    Torn,
    OnlyALine,
}

/// The text under a top fence, taken a row at a time.
struct Rows<'a> {
    text: &'a str,
    done: usize,
    /// The width of a row, if the program left out its newlines and rows must be split by width.
    width: Option<usize>,
}

impl<'a> Rows<'a> {
    fn under(text: &'a str, fence: Range<usize>, columns: usize) -> Self {
        let line_end = text[fence.end..]
            .find('\n')
            .map_or(text.len(), |index| fence.end + index);
        let signs = &text.as_bytes()[fence.clone()];
        let run = signs
            .chunk_by(|one, other| one == other)
            .scan(fence.start, |end, run| {
                *end += run.len();
                Some((run.len(), *end))
            });
        match run
            .filter(|&(length, _)| length >= FEWEST_IN_A_FENCE)
            .map(|(_, end)| end)
            .next()
        {
            Some(end) if line_end - end > FEWEST_TORN_ROWS * columns => Self {
                text,
                done: end,
                width: Some(columns),
            },
            _ => Self {
                text,
                done: line_end,
                width: None,
            },
        }
    }

    /// Where the next row begins, and the row without its indentation.
    fn next(&mut self) -> (usize, &'a str) {
        let rest = self.text[self.done..].trim_start();
        let start = self.text.len() - rest.len();
        let row = match self.width {
            Some(width) => rest.get(..width).unwrap_or_default(),
            None => rest.split('\n').next().unwrap_or_default(),
        };
        self.done = start + row.len();
        (start, row.trim_end())
    }
}

impl Picture {
    /// Reads the board whose top fence is at `fence` within `text`. `start` is the place where
    /// `text` begins.
    pub fn read(text: &str, start: Place, fence: Range<usize>, board: &Board) -> Sighting {
        let columns = usize::from(board.columns);
        let fence_sign = usual_sign(&Vec::from_iter(
            text[fence.clone()].split_whitespace().flat_map(str::chars),
        ));
        let indent = text[..fence.start].len() - text[..fence.start].trim_end_matches(' ').len();
        let mut rows = Rows::under(text, fence.clone(), columns);
        let is_run_together = rows.width.is_some();
        let mut picture = Self {
            rows: Vec::new(),
            marks: Vec::new(),
        };
        let mut cells = Vec::with_capacity(3 * columns);
        let torn = |picture: &Self| {
            // If the top of a board has scrolled away, an inner fence can look like the top one.
            // Unlike the top one, it has gaps and walls in it.
            let top = &text[fence.clone()];
            let is_a_top = is_run_together
                || top.split_whitespace().flat_map(str::chars).count() >= columns
                    && is_a_bottom_fence(top, columns);
            if is_a_top && picture.rows.len() >= FEWEST_TORN_ROWS {
                Sighting::Torn
            } else {
                Sighting::OnlyALine
            }
        };
        for row in 1..board.rows - 1 {
            let (at, line) = rows.next();
            // A gap in the left or right wall is lost when the row is trimmed.
            let untrimmed = || {
                text[..at]
                    .rfind('\n')
                    .and_then(|end| text[end + 1..].lines().next()?.get(indent..))
            };
            let is_a_row = split_into_cells(line, columns, &mut cells)
                || !line.is_empty()
                    && untrimmed().is_some_and(|whole| {
                        whole.chars().count() == columns
                            && split_into_cells(whole, columns, &mut cells)
                    });
            if !is_a_row || is_a_fence(&cells) {
                return torn(&picture);
            }
            picture.rows.push(start + at);
            for (column, &sign) in (0..).zip(&cells) {
                let cell = Cell { row, column };
                if sign != ' '
                    && let Some(mark) = Mark::of(sign, fence_sign, is_on_a_road(board, cell))
                {
                    picture.marks.push((cell, mark));
                }
            }
        }
        let (at, line) = rows.next();
        // The next words may follow on the bottom fence's own line.
        let mut past_the_fence = line.char_indices().skip(columns - 2);
        let first_word =
            past_the_fence.find(|&(_, sign)| sign.is_alphabetic() && sign != fence_sign);
        let length = first_word.map_or(line.len(), |(index, _)| index);
        if !is_a_bottom_fence(&line[..length], columns) {
            return torn(&picture);
        }
        if picture.cells_with(Mark::Finish).count() > MOST_FINISH_MARKS {
            picture.marks.retain(|(_, mark)| *mark != Mark::Finish);
        }
        Sighting::Whole(picture, at + length)
    }

    pub fn cells_with(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.marks
            .iter()
            .filter(move |(_, other)| *other == mark)
            .map(|&(cell, _)| cell)
    }

    pub fn piece(&self, player: Player) -> Option<Cell> {
        self.cells_with(Mark::Piece(player)).next()
    }

    pub fn mark_in(&self, cell: Cell) -> Option<Mark> {
        self.marks
            .iter()
            .find(|(other, _)| *other == cell)
            .map(|&(_, mark)| mark)
    }

    /// The place in the text where the cell's row begins.
    pub fn place_of(&self, cell: Cell) -> Place {
        self.rows[usize::from(cell.row) - 1]
    }
}

/// Reduces each cell to one symbol, whether cells are separated by tabs or are one or more columns
/// wide. Returns false if the line is not a row of a board.
fn split_into_cells(line: &str, columns: usize, cells: &mut Vec<char>) -> bool {
    cells.clear();
    if line.contains('\t') {
        cells.extend(line.split('\t').map(|cell| telling_sign(cell.chars())));
    } else {
        for sign in line.chars() {
            cells.push(sign);
            if !sign.is_ascii() && sign.width() == Some(2) {
                cells.push(' ');
            }
        }
        // A row that is a little too long has stray bytes beside it, as when it lacks its NUL.
        if (columns + 1..2 * columns - 1).contains(&cells.len()) {
            cells.retain(|&sign| sign != char::REPLACEMENT_CHARACTER);
        }
        // The line has been trimmed, so its first and last cells may be narrower than the others.
        let pitch = cells.len().saturating_sub(1) / (columns - 1);
        if pitch > 1 && cells.len() <= pitch * columns {
            *cells = cells
                .chunks(pitch)
                .map(|cell| telling_sign(cell.iter().copied()))
                .collect();
        }
    }
    let is_prose = cells.windows(3).any(|three| {
        three.iter().all(|sign| sign.is_alphabetic())
            && three[0] != three[1]
            && three[1] != three[2]
            && three[0] != three[2]
    });
    cells.len() == columns && !is_prose
}

/// Picks the symbol that stands for a wide cell. A piece or an X is preferred to a fence, and a
/// fence to a space.
fn telling_sign(cell: impl Iterator<Item = char>) -> char {
    cell.max_by_key(|sign| (sign.is_alphanumeric(), *sign != ' '))
        .unwrap_or(' ')
}

fn is_a_fence(cells: &[char]) -> bool {
    let inner = &cells[1..cells.len() - 1];
    inner[0] != ' ' && inner.iter().all(|&sign| sign == inner[0])
}

fn is_a_bottom_fence(line: &str, columns: usize) -> bool {
    let signs: Vec<char> = line.chars().filter(|sign| !sign.is_whitespace()).collect();
    let Some(without_corners) = signs
        .get(1..columns - 3)
        .filter(|_| signs.len() >= columns - 2)
    else {
        return false;
    };
    let usual = usual_sign(without_corners);
    without_corners
        .iter()
        .filter(|&&sign| sign != usual)
        .count()
        <= MOST_ODD_CELLS
}

/// The symbol that most of a fence is made of.
fn usual_sign(signs: &[char]) -> char {
    let runs = signs.chunk_by(|one, other| one == other);
    runs.max_by_key(|run| run.len()).map_or(' ', |run| run[0])
}

fn is_on_a_road(board: &Board, cell: Cell) -> bool {
    board
        .roads
        .iter()
        .any(|road| road.depth == board.depth(cell))
}

impl Mark {
    fn of(sign: char, fence_sign: char, is_on_a_road: bool) -> Option<Self> {
        match sign {
            '1' => Some(Self::Piece(Player::One)),
            '2' => Some(Self::Piece(Player::Two)),
            _ if sign == fence_sign && !(is_on_a_road && sign.eq_ignore_ascii_case(&'x')) => None,
            'X' | 'x' => Some(Self::Penalty),
            _ if !is_on_a_road => None,
            '_' | '-' => Some(Self::Finish),
            ':' | '.' | '|' => None,
            _ => Some(Self::Unknown),
        }
    }
}
