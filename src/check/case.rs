//! The situations that each game's rules cover, such as a double war. A program has been fully
//! tested only when each one has come up.

use std::fmt;

use crate::games::roads::{Cell, Die, Move, Road};
use crate::games::showdown::{Action, Card, Clash};
use crate::games::{AnySetup, Game, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    Wins(Player),
    /// A kind of meeting between two cards in Showdown, described in words.
    Meeting(&'static str),
    BothLose,
    TiedRollOff,
    Starts(Player),
    PenaltyPoint(Cell),
    ExactFinish(Player),
    War,
    DoubleWar,
    ShortOfCardsInAWar,
    // The cases from here on test the luck and not a rule: a fair program soon shows each of them.
    DifferentHands,
    DifferentCardsInAHand,
    DrawnCardPlayed(Action),
    /// The two players' dice in one round of a race are equal, or they differ.
    RollsOfARound {
        are_equal: bool,
    },
    /// One player's dice in two rounds in a row are equal, or they differ.
    OwnRollsInARow {
        are_equal: bool,
    },
}

impl Case {
    pub fn of_meeting(cards: [Card; 2]) -> Self {
        Self::Meeting(match Clash::between(cards) {
            Clash::HigherAttack(_) => "unequal attacks",
            Clash::EqualAttacks => "equal attacks",
            Clash::AttackBreaksThrough(_) => "an attack above a defence",
            Clash::DefenceHolds(_) if cards[0].value == cards[1].value => {
                "an attack equal to a defence"
            }
            Clash::DefenceHolds(_) => "an attack below a defence",
            Clash::AttackOnRunner(_) => "an attack against a run",
            Clash::BothDefend => "two defences",
            Clash::DefenceOnRunner(_) => "a defence against a run",
            Clash::BothRun => "two runs",
        })
    }

    /// The cases of luck in a game of Showdown with this deal and these rounds.
    pub fn of_cards(deal: &[Vec<Card>; 2], rounds: &[[Card; 2]]) -> Vec<Self> {
        let mut cases = Vec::new();
        if deal[0] != deal[1] {
            cases.push(Self::DifferentHands);
        }
        for player in Player::BOTH {
            let mut unplayed = deal[player].clone();
            if unplayed.windows(2).any(|pair| pair[0] != pair[1]) {
                Self::DifferentCardsInAHand.add_to(&mut cases);
            }
            for card in rounds.iter().map(|cards| cards[player]) {
                // A card is known to have been drawn once every dealt copy of it has been played.
                match unplayed.iter().position(|&dealt| dealt == card) {
                    Some(index) => {
                        unplayed.remove(index);
                    }
                    None => Self::DrawnCardPlayed(card.action).add_to(&mut cases),
                }
            }
        }
        cases
    }

    /// The cases of luck in a race in which each player rolled these dice.
    pub fn of_dice([first, second]: &[Vec<Die>; 2]) -> Vec<Self> {
        let mut cases = Vec::new();
        for (one, other) in first.iter().zip(second) {
            Self::RollsOfARound {
                are_equal: one == other,
            }
            .add_to(&mut cases);
        }
        for pair in first.windows(2).chain(second.windows(2)) {
            Self::OwnRollsInARow {
                are_equal: pair[0] == pair[1],
            }
            .add_to(&mut cases);
        }
        cases
    }

    /// The cases that one move of a race brings up.
    pub fn of_move(made: &Move, road: &Road) -> Option<Self> {
        if made.is_penalised() {
            return Some(Self::PenaltyPoint(road.cell(made.landed)));
        }
        (made.from + made.die.pips() == road.finish).then_some(Self::ExactFinish(made.player))
    }

    /// Every case that the rules of `setup` allow.
    pub fn all_in(setup: &AnySetup) -> Vec<Self> {
        let mut cases = Player::BOTH.map(Self::Wins).to_vec();
        match setup {
            AnySetup::Showdown(_) => {
                cases.push(Self::BothLose);
                for (first, _) in Card::all() {
                    for (second, _) in Card::all() {
                        Self::of_meeting([first, second]).add_to(&mut cases);
                    }
                }
            }
            AnySetup::War(_) => {
                cases.extend([Self::War, Self::DoubleWar, Self::ShortOfCardsInAWar])
            }
            AnySetup::Roads(setup) => {
                if setup.game.rules().first.player().is_none() {
                    cases.push(Self::TiedRollOff);
                    cases.extend(Player::BOTH.map(Self::Starts));
                }
                for player in Player::BOTH {
                    let road = setup.game.road(player);
                    let ahead = setup.game.at_the_start(player).steps[player] + 1..road.finish;
                    let points = ahead.filter(|&step| road.is_penalty(step));
                    cases.extend(points.map(|step| Self::PenaltyPoint(road.cell(step))));
                }
                cases.extend(Player::BOTH.map(Self::ExactFinish));
            }
        }
        cases
    }

    /// Whether this is a way for a game to end.
    pub fn is_an_outcome(self) -> bool {
        matches!(self, Self::Wins(_) | Self::BothLose)
    }

    /// Adds this case to `cases`, unless it is there already.
    pub fn add_to(self, cases: &mut Vec<Self>) {
        if !cases.contains(&self) {
            cases.push(self);
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Wins(player) => write!(f, "{player} winning"),
            Self::Meeting(words) => f.write_str(words),
            Self::BothLose => f.write_str("both losing"),
            Self::TiedRollOff => f.write_str("a tie in the roll-off"),
            Self::Starts(player) => write!(f, "{player} starting"),
            Self::PenaltyPoint(cell) => write!(f, "the X at {cell}"),
            Self::ExactFinish(player) => write!(f, "{player} landing exactly on the line"),
            Self::War => f.write_str("a war"),
            Self::DoubleWar => f.write_str("a double war"),
            Self::ShortOfCardsInAWar => f.write_str("running out of cards in a war"),
            Self::DifferentHands => f.write_str("the two players being dealt different hands"),
            Self::DifferentCardsInAHand => f.write_str("a hand being dealt two different cards"),
            Self::DrawnCardPlayed(action) => {
                write!(f, "a drawn {} card being played", action.name())
            }
            Self::RollsOfARound { are_equal: true } => {
                f.write_str("both players rolling the same number in a round")
            }
            Self::RollsOfARound { are_equal: false } => {
                f.write_str("the players rolling different numbers in a round")
            }
            Self::OwnRollsInARow { are_equal: true } => {
                f.write_str("a player rolling the same number twice in a row")
            }
            Self::OwnRollsInARow { are_equal: false } => {
                f.write_str("a player rolling two different numbers in a row")
            }
        }
    }
}
