//! Finds where one race ends and the next begins.

use super::picture::{Mark, Picture};
use super::statement::{Fact, Statement};
use crate::check::claim::Claim;
use crate::check::text::Seen;
use crate::games::roads::{Die, First, Roads};
use crate::games::{Game, Player};

type Statements<'a> = &'a [Seen<Statement>];

/// How far the race that is being read has got.
#[derive(Default)]
pub struct GameProgress {
    has_starter: bool,
    is_racing: bool,
    /// Whether a board has shown a piece within two rolls of its finish line, or past it.
    is_near_the_end: bool,
    has_verdict: bool,
}

impl GameProgress {
    /// Finds where the next race begins. Every race that does not crash has a verdict, but the last
    /// board and one more roll by the loser may come after it.
    pub fn next_game(&mut self, statements: Statements, game: &Roads) -> Option<usize> {
        let (newest, before) = statements.split_last()?;
        if before.is_empty() {
            *self = Self::default();
        }
        let previous = before.last().map(|it| &it.fact.fact);
        let start = match (&newest.fact.fact, previous) {
            (Fact::Starts(..), Some(Fact::Starts(..))) => None,
            (Fact::Starts(..), _) if self.has_starter || self.has_verdict => {
                Some(start_of_roll_off(statements, game))
            }
            // Until the dice have settled it, this only says who rolls first in the roll-off.
            (Fact::Starts(..), _) => {
                self.has_starter = is_settled(before) || game.rules().first != First::RollOff;
                self.is_racing |= self.has_starter;
                None
            }
            (Fact::Board(picture), _) if is_opening(picture, game) => None,
            (Fact::Board(picture), _) => {
                self.is_racing = true;
                self.is_near_the_end |= is_near_the_end(picture, game);
                None
            }
            (Fact::Claim(claim, _), _) => {
                let is_about_the_dice = *claim == Claim::Draw && ends_with_a_tie(before);
                let is_said_before = before
                    .iter()
                    .rev()
                    .take(200)
                    .skip_while(|it| it.fact.roll().is_none())
                    .any(|it| {
                        it.fact.template == newest.fact.template
                            && matches!(it.fact.fact, Fact::Claim(..))
                    });

                self.has_verdict |= claim.is_decisive()
                    && self.is_near_the_end
                    && !is_about_the_dice
                    && !is_said_before;
                None
            }
            // A piece that is past the finish line can look like one at the start. So a board
            // begins a new race only once somebody rolls after it.
            (Fact::Roll(_), _) if self.is_racing && fresh_board(before, game).is_some() => {
                fresh_board(before, game)
            }
            (Fact::Roll(second), Some(Fact::Roll(first))) if self.has_verdict => {
                let opens_a_roll_off =
                    first.player != Some(Player::Two) && second.player != Some(Player::One);
                opens_a_roll_off.then(|| with_opening_board(statements, before.len() - 1, game))
            }
            _ => None,
        };
        start.filter(|&start| start > 0)
    }
}

/// Whether the dice so far include a pair that is not tied.
fn is_settled(statements: Statements) -> bool {
    let dice: Vec<_> = statements
        .iter()
        .filter_map(|it| Some(it.fact.roll()?.pips))
        .collect();
    dice.chunks_exact(2).any(|pair| pair[0] != pair[1])
}

/// The index of the last board, if it shows the start and is not the first since the last roll.
pub fn fresh_board(statements: Statements, game: &Roads) -> Option<usize> {
    let since_last_roll = (0..statements.len())
        .rev()
        .take_while(|&index| statements[index].fact.roll().is_none());
    let mut boards = since_last_roll.filter(|&index| statements[index].fact.is_a_board());
    let last = boards.next()?;
    let shows_the_start = is_opening(statements[last].fact.picture()?, game);
    (shows_the_start && boards.next().is_some()).then_some(last)
}

/// Whether the last two statements are equal dice.
pub fn ends_with_a_tie(statements: Statements) -> bool {
    let [.., first, second] = statements else {
        return false;
    };
    first
        .fact
        .roll()
        .zip(second.fact.roll())
        .is_some_and(|(first, second)| first.pips == second.pips)
}

/// Finds the start of the roll-off, by going back from the starter's name over its dice and any
/// board before them.
fn start_of_roll_off(statements: Statements, game: &Roads) -> usize {
    let mut start = statements.len() - 1;
    if game.rules().first == First::RollOff
        && start >= 2
        && statements[start - 2..start]
            .iter()
            .all(|it| it.fact.roll().is_some())
    {
        start -= 2;
        loop {
            let is_called_a_tie =
                start > 0 && matches!(statements[start - 1].fact.fact, Fact::Claim(Claim::Draw, _));
            let end = start - usize::from(is_called_a_tie);
            if !ends_with_a_tie(&statements[..end]) {
                break;
            }
            start = end - 2;
        }
    }
    with_opening_board(statements, start, game)
}

fn with_opening_board(statements: Statements, start: usize, game: &Roads) -> usize {
    let [_, .., last] = &statements[..start] else {
        return start;
    };
    let has_pieces = |picture: &Picture| {
        Player::BOTH
            .iter()
            .all(|&player| picture.piece(player).is_some())
    };
    let is_opening_board = last
        .fact
        .picture()
        .is_some_and(|picture| is_opening(picture, game) && has_pieces(picture));
    start - usize::from(is_opening_board)
}

pub fn is_opening(picture: &Picture, game: &Roads) -> bool {
    let starts = game.at_the_start(Player::One).steps;
    Player::BOTH.into_iter().all(|player| {
        picture
            .cells_with(Mark::Piece(player))
            .all(|cell| cell == game.road(player).cell(starts[player]))
    })
}

fn is_near_the_end(picture: &Picture, game: &Roads) -> bool {
    Player::BOTH.into_iter().any(|player| {
        let road = game.road(player);
        let mut last_steps = road.finish.saturating_sub(2 * Die::HIGHEST.pips())..=road.finish;
        picture
            .piece(player)
            .is_some_and(|cell| last_steps.any(|step| road.cell(step) == cell))
    })
}
