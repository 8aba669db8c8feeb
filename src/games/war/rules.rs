//! War's house rules, and the coin that one of them calls for.

use std::fmt;

use crate::games::{Chance, LuckItem};
use crate::text::{self, BadItem};

const MOST_DOWN: u8 = 10;

/// Reads a value for [`HouseRules::down`].
pub fn read_down(text: &str) -> Result<u8, BadItem> {
    text::count(text, 0..=MOST_DOWN.into()).map(|down| down as u8)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HouseRules {
    /// Cards laid face down in a war.
    pub down: u8,
    pub short: Short,
    pub pickup: Pickup,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self { down: 3, short: Short::Lose, pickup: Pickup::Coin }
    }
}

impl HouseRules {
    /// How many cards a player who holds `held` lays face down in a war.
    #[inline]
    pub fn face_down(self, held: usize) -> usize {
        let spare = match self.short {
            Short::Lose => held,
            Short::LastCard => held.saturating_sub(1),
        };
        spare.min(self.down.into())
    }
}

/// What becomes of a player with too few cards for a war.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Short {
    Lose,
    LastCard,
}

impl Short {
    pub const ALL: [Self; 2] = [Self::Lose, Self::LastCard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Lose => "lose",
            Self::LastCard => "last-card",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Lose => "A player who cannot finish a war loses the game",
            Self::LastCard => "A short player turns up their last card",
        }
    }
}

/// The order in which won cards go under the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pickup {
    Coin,
    Shuffle,
    WinnerFirst,
    LoserFirst,
    Player1First,
}

impl Pickup {
    pub const ALL: [Self; 5] = [Self::Coin, Self::Shuffle, Self::WinnerFirst, Self::LoserFirst, Self::Player1First];

    pub fn name(self) -> &'static str {
        match self {
            Self::Coin => "coin",
            Self::Shuffle => "shuffle",
            Self::WinnerFirst => "winner-first",
            Self::LoserFirst => "loser-first",
            Self::Player1First => "player1-first",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Coin => "A coin decides whose cards go under first",
            Self::Shuffle => "The won cards are shuffled",
            Self::WinnerFirst => "The winner's cards go under first",
            Self::LoserFirst => "The loser's cards go under first",
            Self::Player1First => "Player 1's cards go under first",
        }
    }

    /// Without luck, a game that once repeats itself repeats for ever.
    pub fn uses_luck(self) -> bool {
        matches!(self, Self::Coin | Self::Shuffle)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coin {
    /// The winner's own pile goes under first.
    Heads,
    Tails,
}

impl LuckItem for Coin {
    const SEPARATOR: &'static str = "";

    fn random(chance: &mut Chance) -> Self {
        if chance.flip() { Self::Tails } else { Self::Heads }
    }

    fn read_word(item: &str) -> Result<Vec<Self>, BadItem> {
        let read = |letter: char| match letter {
            'H' | 'h' => Ok(Self::Heads),
            'T' | 't' => Ok(Self::Tails),
            _ => Err(BadItem::in_item(letter, item, "is not a coin flip: use H or T")),
        };
        item.chars().map(read).collect()
    }
}

impl fmt::Display for Coin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Heads => "H",
            Self::Tails => "T",
        })
    }
}
