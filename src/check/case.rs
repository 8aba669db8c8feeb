//! The situations that each game's rules cover, such as a double war. A program has been fully
//! tested only when each one has come up.

use std::fmt;

use crate::games::roads::Cell;
use crate::games::showdown::{Card, Clash};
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
        }
    }
}
