//! Learns which of a program's templates show a die, and which only look like a notice or a
//! verdict.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::statement::{Fact, Roll, Statement};
use crate::check::template::Template;
use crate::check::text::Seen;

/// The values that can still be a die. A buggy die is off by one, while a count of steps soon goes
/// much higher.
const NEARLY_A_FACE: std::ops::RangeInclusive<i32> = 0..=7;

/// A sample with fewer boards is too short to tell which lines come with every board.
const FEWEST_BOARDS: usize = 8;

#[derive(Default)]
pub struct OutputLayout {
    records: FxHashMap<Template, Record>,
    boards: usize,
    /// How many numbers were called a die by the words beside them, and had a value that a die can
    /// have.
    named_dice: usize,
    /// How many of those came from a template whose value changes.
    changing_dice: usize,
}

/// What has been seen of one template.
#[derive(Default)]
struct Record {
    count: usize,
    is_called_a_die: bool,
    nearly_faces: usize,
    /// A set of the values that it has had, with one bit for each.
    values: u8,
    /// How often it repeated a number that came just before it, as "Player 1 rolled 4" repeats
    /// "DICE: 4".
    echoes: usize,
    /// Whether it gave each player a number just before the starter was named.
    is_in_the_roll_off: bool,
}

impl OutputLayout {
    pub fn learn(statements: &[Seen<Statement>]) -> Self {
        let mut layout = Self::default();
        let mut recent: VecDeque<(Template, &Roll)> = VecDeque::new();
        for Seen {
            fact: statement, ..
        } in statements
        {
            let record = layout.records.entry(statement.template).or_default();
            record.count += 1;
            match &statement.fact {
                Fact::Roll(roll) => {
                    let others = recent
                        .iter()
                        .rev()
                        .filter(|(template, _)| *template != statement.template);
                    record.see(roll, others.map(|(_, roll)| *roll));
                    recent.push_back((statement.template, roll));
                    if recent.len() > 8 {
                        recent.pop_front();
                    }
                }
                Fact::Starts(..) => {
                    layout.note_a_roll_off(recent.make_contiguous());
                    recent.clear();
                }
                Fact::Board(_) => layout.boards += 1,
                _ => {}
            }
        }
        let named_dice = layout
            .records
            .values()
            .filter(|record| record.is_called_a_die && record.is_like_a_die());
        let changing_dice = named_dice
            .clone()
            .filter(|record| record.values.count_ones() > 1);
        layout.changing_dice = changing_dice.map(|record| record.count).sum();
        layout.named_dice = named_dice.map(|record| record.count).sum();
        layout
    }

    fn note_a_roll_off(&mut self, numbers: &[(Template, &Roll)]) {
        if let [.., (first_template, first), (template, second)] = numbers
            && first_template == template
            && first
                .player
                .zip(second.player)
                .is_some_and(|(one, other)| one != other)
        {
            self.records
                .entry(*template)
                .or_default()
                .is_in_the_roll_off = true;
        }
    }

    /// Whether a statement means what it seems to.
    pub fn admits(&self, statement: &Statement) -> bool {
        let record = self.records.get(&statement.template);
        let comes_with_most_boards = self.boards >= FEWEST_BOARDS
            && record.is_some_and(|record| 4 * record.count >= 3 * self.boards);
        match (&statement.fact, record) {
            (Fact::Roll(roll), _) if roll.account.is_some() => true,
            (Fact::Roll(roll), None) => roll.is_called_a_die,
            (Fact::Roll(_), Some(record)) => self.shows_a_die(record),
            // A line that comes with most boards is a legend, a running score or a prompt.
            (Fact::Penalty(_) | Fact::Starts(..), _) => !comes_with_most_boards,
            _ => true,
        }
    }

    fn shows_a_die(&self, record: &Record) -> bool {
        if !record.is_like_a_die() {
            return false;
        }
        let values = record.values.count_ones();
        if record.is_called_a_die {
            // A number that never changes is no die if another, as frequent, does change.
            if values == 1
                && record.count >= FEWEST_BOARDS
                && self.changing_dice >= record.count * 9 / 10
            {
                return false;
            }
            // A number that never changes and seldom appears is part of the rules or the greeting.
            return values > 1 || record.is_in_the_roll_off || 4 * record.count >= self.named_dice;
        }
        let has_no_other_dice = 2 * self.named_dice < self.boards;
        let comes_with_every_board = record.count + 2 >= self.boards.max(FEWEST_BOARDS) * 9 / 10;
        record.is_in_the_roll_off || has_no_other_dice && comes_with_every_board && values >= 4
    }
}

impl Record {
    fn see<'a>(&mut self, roll: &Roll, earlier: impl Iterator<Item = &'a Roll> + Clone) {
        self.is_called_a_die |= roll.is_called_a_die;
        if NEARLY_A_FACE.contains(&roll.pips) {
            self.nearly_faces += 1;
            self.values |= 1 << roll.pips;
        }
        let named = earlier
            .clone()
            .filter(|other| other.is_called_a_die)
            .take(2);
        let unnamed = earlier.take(if roll.is_called_a_die { 0 } else { 2 });
        self.echoes += usize::from(named.chain(unnamed).any(|other| other.pips == roll.pips));
    }

    fn is_like_a_die(&self) -> bool {
        let is_an_echo = self.count >= 2 && 10 * self.echoes >= 9 * self.count;
        10 * self.nearly_faces >= 7 * self.count && !is_an_echo
    }
}
