//! Finds where one race ends and the next begins. A sentence about who starts is no sign of that,
//! since a program may say one at any time.

use super::picture::{Mark, Picture};
use super::statement::{Fact, Statement, die_of};
use crate::check::claim::Claim;
use crate::check::text::Seen;
use crate::games::roads::{Die, First, Roads};
use crate::games::{Game, Player};

type Statements<'a> = &'a [Seen<Statement>];

/// How far the race that is being read has got.
#[derive(Default)]
pub struct GameProgress {
    /// The index of the first statement that showed the roll-off to be over.
    racing_since: Option<usize>,
    /// Whether a board has shown a piece within two rolls of its finish line, or past it.
    is_near_the_end: bool,
    last_board: RaceStage,
    dice_since_the_board: usize,
    has_verdict: bool,
}

/// What a board shows of the race.
#[derive(Clone, Copy, Default, PartialEq)]
enum RaceStage {
    #[default]
    NotBegun,
    Undecided,
    /// A piece is on its line, or may have gone past it.
    PerhapsWon,
}

impl GameProgress {
    /// Finds where the next race begins. Every race that does not crash has a verdict, but the last
    /// board and one more roll by the loser may come after it.
    pub fn next_game(&mut self, statements: Statements, game: &Roads) -> Option<usize> {
        let (newest, before) = statements.split_last()?;
        if before.is_empty() {
            *self = Self::default();
        }
        self.dice_since_the_board += usize::from(newest.fact.roll().is_some());
        let previous = before.last().map(|it| &it.fact.fact);
        let start = match (&newest.fact.fact, previous) {
            // Until the dice have settled it, this only says who rolls first in the roll-off.
            (Fact::Starts(..), _) if self.racing_since.is_none() => {
                let is_racing = game.rules().first != First::RollOff || is_settled(before);
                self.racing_since = is_racing.then_some(before.len());
                None
            }
            (Fact::Board(picture), _) => {
                self.see_a_board(picture, before.len(), game);
                None
            }
            (Fact::Claim(claim, _), _) => {
                let is_about_the_dice = *claim == Claim::Draw && ends_with_a_tie(before);
                self.has_verdict |= claim.is_decisive() && self.may_be_over() && !is_about_the_dice;
                None
            }
            // A piece that is past the finish line can look like one at the start. So a board
            // begins a new race only once somebody rolls after it.
            (Fact::Roll(_), _)
                if self.racing_since.is_some() && fresh_board(before, game).is_some() =>
            {
                fresh_board(before, game)
            }
            (Fact::Roll(second), Some(Fact::Roll(first))) if self.has_verdict => {
                let opens_a_roll_off =
                    first.player != Some(Player::Two) && second.player != Some(Player::One);
                opens_a_roll_off.then(|| with_opening_board(statements, before.len() - 1, game))
            }
            (Fact::Roll(_), _) => self.start_before_a_first_round(before, game),
            _ => None,
        };
        start.filter(|&start| start > 0)
    }

    fn see_a_board(&mut self, picture: &Picture, index: usize, game: &Roads) {
        self.last_board = RaceStage::shown_in(picture, game);
        self.dice_since_the_board = 0;
        if self.last_board != RaceStage::NotBegun {
            self.racing_since.get_or_insert(index);
            self.is_near_the_end |= is_near_the_end(picture, game);
        }
        if self.last_board == RaceStage::Undecided {
            self.has_verdict = false;
        }
    }

    /// Whether the race may have just been won, so that a claim made now could be its verdict.
    fn may_be_over(&self) -> bool {
        self.is_near_the_end
            && match self.last_board {
                RaceStage::NotBegun => false,
                RaceStage::Undecided => self.dice_since_the_board > 0,
                // The loser may have one more roll. Two dice are the next race's roll-off.
                RaceStage::PerhapsWon => self.dice_since_the_board < 2,
            }
    }

    /// Finds the start of a new race, if the statements end with its first round. This needs no
    /// words, so it finds a race that follows a crash, or a verdict in another language.
    fn start_before_a_first_round(&self, statements: Statements, game: &Roads) -> Option<usize> {
        let first_move = first_round(statements, game)?;
        let opening = &statements[..first_move];
        let start = match game.rules().first {
            First::RollOff => start_of_roll_off(opening, game)?,
            // With no roll-off to show the new race, the pieces must have come back from far away.
            _ if ends_far_from_the_start(opening, game) => first_move,
            _ => return None,
        };
        (self.racing_since? < start).then(|| with_opening_board(statements, start, game))
    }
}

impl RaceStage {
    fn shown_in(picture: &Picture, game: &Roads) -> Self {
        // A piece on the first few steps may have gone round past its line.
        let is_in_mid_race = |player| {
            let steps = Die::HIGHEST.pips()..game.road(player).finish;
            step_of(player, picture, game).is_some_and(|step| steps.contains(&step))
        };
        if is_opening(picture, game) {
            Self::NotBegun
        } else if Player::BOTH.into_iter().all(is_in_mid_race) {
            Self::Undecided
        } else {
            Self::PerhapsWon
        }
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

/// The index of the first of the last two dice, if the board after them shows that they are the
/// first moves of a race.
fn first_round(statements: Statements, game: &Roads) -> Option<usize> {
    let mut rolls = rolls_backwards(statements);
    let (second_move, second_die) = rolls.next()?;
    let (first_move, first_die) = rolls.next()?;
    let mut pictures = statements[second_move..]
        .iter()
        .filter_map(|it| it.fact.picture());
    let picture = pictures.next_back()?;
    let starts = game.at_the_start(Player::One).steps;
    let is_moved_by = |player: Player, pips: i32| {
        let made = die_of(pips).map(|die| game.make_move(player, starts[player], die));
        made.is_some_and(|made| picture.piece(player) == Some(game.road(player).cell(made.to)))
    };
    let fits = |starter: Player| {
        is_moved_by(starter, first_die) && is_moved_by(starter.other(), second_die)
    };
    Player::BOTH.into_iter().any(fits).then_some(first_move)
}

/// The index of the first die of the roll-off with which `statements` end. `None` if their last two
/// dice are tied, or have moved a piece.
fn start_of_roll_off(statements: Statements, game: &Roads) -> Option<usize> {
    let shows_a_race = |it: &Seen<Statement>| {
        let shows_the_start = it.fact.picture().is_some_and(|it| is_opening(it, game));
        it.fact.is_a_board() && !shows_the_start
    };
    let last_race_board = statements.iter().rposition(shows_a_race);
    let dice: Vec<_> = rolls_backwards(statements)
        .take_while(|&(index, _)| Some(index) > last_race_board)
        .collect();
    let mut pairs = dice.chunks_exact(2);
    let is_a_tie = |pair: &&[(usize, i32)]| pair[0].1 == pair[1].1;
    let deciding = pairs.next().filter(|pair| !is_a_tie(pair))?;
    let ties = pairs.take_while(is_a_tie);
    let earliest_pair = ties.last().unwrap_or(deciding);
    // The dice are listed backwards, so the pair's second is the one that was rolled first.
    let (index, _) = earliest_pair[1];
    Some(index)
}

/// Whether the last board shows a piece so far along that even a penalty could not send it back to
/// the first few steps.
fn ends_far_from_the_start(statements: Statements, game: &Roads) -> bool {
    let Some(picture) = statements.iter().rev().find_map(|it| it.fact.picture()) else {
        return false;
    };
    let starts = game.at_the_start(Player::One).steps;
    Player::BOTH.into_iter().any(|player| {
        let reach = starts[player] + Die::HIGHEST.pips() + game.road(player).setback;
        step_of(player, picture, game).is_some_and(|step| step > reach)
    })
}

/// The index and the pips of each die, from the last to the first.
fn rolls_backwards(statements: Statements<'_>) -> impl Iterator<Item = (usize, i32)> {
    let statements = statements.iter().enumerate().rev();
    statements.filter_map(|(index, it)| Some((index, it.fact.roll()?.pips)))
}

/// Moves `start`, the index of a race's first die, back to the opening board if there is one.
fn with_opening_board(statements: Statements, start: usize, game: &Roads) -> usize {
    let has_pieces = |picture: &Picture| {
        Player::BOTH
            .iter()
            .all(|&player| picture.piece(player).is_some())
    };
    let is_opening_board = |&index: &usize| {
        let picture = statements[index].fact.picture();
        picture.is_some_and(|picture| is_opening(picture, game) && has_pieces(picture))
    };
    statements[..start]
        .iter()
        .rposition(|it| !matches!(it.fact.fact, Fact::Starts(..)))
        .filter(is_opening_board)
        .unwrap_or(start)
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
        let finish = game.road(player).finish;
        let last_steps = finish.saturating_sub(2 * Die::HIGHEST.pips())..=finish;
        step_of(player, picture, game).is_some_and(|step| last_steps.contains(&step))
    })
}

/// The step on which a player's piece is drawn. `None` if it is not on its road.
fn step_of(player: Player, picture: &Picture, game: &Roads) -> Option<u8> {
    game.road(player).step_in(picture.piece(player)?)
}
