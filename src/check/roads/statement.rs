//! The things that a program may say in a race.

use super::picture::Picture;
use crate::check::claim::Claim;
use crate::check::template::Template;
use crate::check::text::Place;
use crate::games::Player;
use crate::games::roads::Die;

#[derive(Debug)]
pub struct Statement {
    pub fact: Fact,
    pub template: Template,
    pub end: Place,
}

#[derive(Debug)]
pub enum Fact {
    Roll(Roll),
    /// A player is said to start. The flag is true if the sentence says nothing else.
    Starts(Player, bool),
    HeadStart(usize),
    Penalty(Notice),
    Board(Box<Picture>),
    TornBoard,
    /// Something is said about who won. The flag is true if the sentence says nothing else.
    Claim(Claim, bool),
}

#[derive(Debug)]
pub struct Roll {
    /// `None` if the prompt names no player in English.
    pub player: Option<Player>,
    pub pips: i32,
    /// Whether the words beside the number call it a die.
    pub is_called_a_die: bool,
    pub account: Option<Box<Account>>,
}

/// The turn number and the result of a roll, as `railbird print` writes them.
#[derive(Debug)]
pub struct Account {
    pub turn: usize,
    pub result: String,
}

#[derive(Clone, Copy, Debug)]
pub struct Notice {
    pub player: Option<Player>,
    /// Whether the words can only mean that a penalty is given.
    pub is_bare: bool,
}

impl Statement {
    pub fn roll(&self) -> Option<&Roll> {
        if let Fact::Roll(roll) = &self.fact {
            Some(roll)
        } else {
            None
        }
    }

    pub fn picture(&self) -> Option<&Picture> {
        if let Fact::Board(picture) = &self.fact {
            Some(picture)
        } else {
            None
        }
    }

    pub fn is_a_board(&self) -> bool {
        matches!(self.fact, Fact::Board(_) | Fact::TornBoard)
    }
}

pub fn die_of(pips: i32) -> Option<Die> {
    Die::faces().find(|die| i32::from(die.pips()) == pips)
}
