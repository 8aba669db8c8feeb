//! War's house rules, and the coin that one of them calls for.

use std::fmt;

use crate::games::settings::{choices, rules};
use crate::games::{Chance, Choice, LuckItem, Outcome, Setting, SettingField};
use crate::text::BadItem;

rules! {
    pub struct HouseRules {
        down: u8 = 3 => DOWN,
        short: Short = Short::Lose => SHORT,
        pickup: Pickup = Pickup::Coin => PICKUP,
        jokers: u8 = 0 => JOKERS,
    }
}

const DOWN: Setting = Setting::number(
    "down",
    "Face down",
    "Cards laid face down in a war",
    0..=10,
    |down| format!("{down} down"),
);

pub const SHORT: Setting = Setting::choice::<Short>(
    "short",
    "Short of cards",
    "What a player with too few cards for a war does",
);

const PICKUP: Setting =
    Setting::choice::<Pickup>("pickup", "Pickup", "Where won cards go, and in what order");

const JOKERS: Setting = Setting::number(
    "jokers",
    "Jokers",
    "Jokers in the deck, which beat aces",
    0..=2,
    |jokers| match jokers {
        0 => String::new(),
        _ => format!("{jokers} jokers"),
    },
)
.in_steps_of(2)
.of_the_deal();

choices! {
    pub enum Short {
        Lose = ("lose", "short loses", "A player who cannot finish a war loses the game"),
        LastCard = ("last-card", "last card", "A short player turns up their last card"),
        Draw = ("draw", "short draws", "If either player cannot finish a war, the game is a draw"),
    }
}

choices! {
    pub enum Pickup {
        Coin = ("coin", "coin pickup", "A coin decides whose cards go under first"),
        Pile = ("pile", "side pile", "Won cards go to a side pile, which is shuffled when the hand runs out"),
        Shuffle = ("shuffle", "shuffle pickup", "The won cards are shuffled"),
        WinnerFirst = ("winner-first", "winner-first pickup", "The winner's cards go under first"),
        LoserFirst = ("loser-first", "loser-first pickup", "The loser's cards go under first"),
        Player1First = ("player1-first", "player1-first pickup", "Player 1's cards go under first"),
    }
}

impl HouseRules {
    /// How many cards a player who holds `held` lays face down in a war.
    #[inline]
    pub fn face_down(self, held: usize) -> usize {
        let spare = match self.short {
            Short::Lose | Short::Draw => held,
            Short::LastCard => held.saturating_sub(1),
        };
        spare.min(self.down.into())
    }

    /// The outcome of a war that cannot be finished, given how many cards each player held at the
    /// tie.
    #[inline]
    pub fn unfinished_war(self, held: [usize; 2]) -> Outcome {
        if self.short == Short::Draw {
            Outcome::Draw
        } else {
            Outcome::by_cards_held(held)
        }
    }
}

impl Pickup {
    /// The rule's name and what it means.
    pub fn choice(self) -> &'static Choice {
        &Self::CHOICES[self as usize]
    }

    /// Whether the pickup involves luck. Without luck, a game that repeats a position once will
    /// repeat it for ever.
    pub fn uses_luck(self) -> bool {
        matches!(self, Self::Coin | Self::Shuffle | Self::Pile)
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
        if chance.flip() {
            Self::Tails
        } else {
            Self::Heads
        }
    }

    fn read_word(item: &str) -> Result<Vec<Self>, BadItem> {
        let read = |letter: char| match letter {
            'H' | 'h' => Ok(Self::Heads),
            'T' | 't' => Ok(Self::Tails),
            _ => Err(BadItem::in_item(
                letter,
                item,
                "is not a coin flip: use H or T",
            )),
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
