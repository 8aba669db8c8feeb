//! The result of playing two cards against each other.

use super::{Action, Card};
use crate::games::Player;

/// The ways in which two cards can meet. A variant's player is the one who came off better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    HigherAttack(Player),
    EqualAttacks,
    AttackBreaksThrough(Player),
    DefenceHolds(Player),
    AttackOnRunner(Player),
    BothDefend,
    DefenceOnRunner(Player),
    BothRun,
}

impl Clash {
    #[inline]
    pub fn between([first, second]: [Card; 2]) -> Self {
        use Action::{Attack, Defend, Run};
        // The pairs are spelt out because `map` is not inlined in the build for the tests.
        let higher = Player::with_higher([first.value, second.value]);
        let assault = |attacker: Player| {
            if higher == Some(attacker) {
                Self::AttackBreaksThrough(attacker)
            } else {
                Self::DefenceHolds(attacker.other())
            }
        };
        match [first.action, second.action] {
            [Attack, Attack] => higher.map_or(Self::EqualAttacks, Self::HigherAttack),
            [Attack, Defend] => assault(Player::One),
            [Defend, Attack] => assault(Player::Two),
            [Attack, Run] => Self::AttackOnRunner(Player::One),
            [Run, Attack] => Self::AttackOnRunner(Player::Two),
            [Defend, Defend] => Self::BothDefend,
            [Defend, Run] => Self::DefenceOnRunner(Player::One),
            [Run, Defend] => Self::DefenceOnRunner(Player::Two),
            [Run, Run] => Self::BothRun,
        }
    }

    /// Who came off better, if either did.
    pub fn victor(self) -> Option<Player> {
        match self {
            Self::HigherAttack(player)
            | Self::AttackBreaksThrough(player)
            | Self::DefenceHolds(player)
            | Self::AttackOnRunner(player)
            | Self::DefenceOnRunner(player) => Some(player),
            Self::EqualAttacks | Self::BothDefend | Self::BothRun => None,
        }
    }

    /// The player who draws a card, if either does. They never both do.
    pub fn rewarded(self) -> Option<Player> {
        match self {
            Self::HigherAttack(player)
            | Self::AttackBreaksThrough(player)
            | Self::DefenceOnRunner(player) => Some(player),
            _ => None,
        }
    }

    /// Whether `player` loses their next card.
    pub fn penalises(self, player: Player) -> bool {
        match self {
            Self::HigherAttack(victor)
            | Self::DefenceHolds(victor)
            | Self::AttackOnRunner(victor)
            | Self::DefenceOnRunner(victor) => player != victor,
            Self::BothRun => true,
            Self::EqualAttacks | Self::AttackBreaksThrough(_) | Self::BothDefend => false,
        }
    }
}
