//! What the stand-in programs share. They have their own rules, and use none of railbird's.

use super::wordings::Wordings;
use crate::games::Chance;

pub trait Program {
    type Bug: Copy + PartialEq + std::fmt::Debug + 'static;

    /// The bugs that it can have. Each one changes something that every layout shows.
    const BUGS: &[Self::Bug];

    /// The bugs of which a game may show nothing but a wrong verdict.
    const VERDICT_BUGS: &[Self::Bug];

    /// A program with a layout and wording of its own.
    fn written_by(author: &mut Chance, bug: Option<Self::Bug>) -> Self;

    /// The same program in freer words.
    fn reworded(self, author: &mut Chance, words: &Wordings) -> Self;

    fn run(&self, luck: &mut Chance, out: &mut Output);
}

#[derive(Default)]
pub struct Output {
    pub text: String,
    /// The line on which each turn begins, including the opening and the ending.
    pub turn_lines: Vec<u64>,
    /// The first line of the turn in which the bug first made a difference.
    pub slip: Option<u64>,
    pub round: usize,
}

impl Output {
    /// Prints a template, in which `{p}` is the player, `{q}` the other, `{n}` the number, `{r}`
    /// the round and `{c}` the cards.
    pub fn say(&mut self, template: &str, player: usize, number: usize, cards: &str) {
        let [p, q, n] = [player + 1, 2 - player, number].map(|it| it.to_string());
        self.text += &template
            .replace("{p}", &p)
            .replace("{q}", &q)
            .replace("{n}", &n)
            .replace("{c}", cards)
            .replace("{r}", &self.round.to_string());
    }

    pub fn next_line(&self) -> u64 {
        self.text.matches('\n').count() as u64 + 1
    }

    pub fn begin_turn(&mut self) {
        self.turn_lines.push(self.next_line());
    }

    /// Records the first time that the bug makes a difference, and returns `has_slipped` unchanged.
    pub fn slips(&mut self, has_slipped: bool) -> bool {
        self.slip = self
            .slip
            .or(self.turn_lines.last().copied().filter(|_| has_slipped));
        has_slipped
    }
}

pub fn pick<T: Copy>(chance: &mut Chance, choices: &[T]) -> T {
    choices[chance.below(choices.len() as u64) as usize]
}
