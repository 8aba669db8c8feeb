//! The two players, and the ways a game between them can end.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    One,
    Two,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The player with the higher value, or `None` if the two are equal.
    #[inline]
    pub fn with_higher<T: Ord>([first, second]: [T; 2]) -> Option<Self> {
        match first.cmp(&second) {
            Ordering::Greater => Some(Self::One),
            Ordering::Less => Some(Self::Two),
            Ordering::Equal => None,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Player {}", self.number())
    }
}

impl<T> Index<Player> for [T; 2] {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self[player as usize]
    }
}

impl<T> IndexMut<Player> for [T; 2] {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[player as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Player),
    Draw,
    Endless,
}

impl Outcome {
    /// The outcome that the statistics follow.
    pub const PLAYER_1_WINS: Self = Self::Win(Player::One);
    pub const ALL: [Self; 4] = [
        Self::Win(Player::One),
        Self::Win(Player::Two),
        Self::Draw,
        Self::Endless,
    ];

    /// The outcome when whoever holds more cards wins, and equal numbers are a draw.
    pub fn by_cards_held(held: [usize; 2]) -> Self {
        Player::with_higher(held).map_or(Self::Draw, Self::Win)
    }

    /// The outcome's index in [`Self::ALL`].
    pub fn index(self) -> usize {
        match self {
            Self::Win(player) => player as usize,
            Self::Draw => 2,
            Self::Endless => 3,
        }
    }

    /// The outcome's name in JSON and CSV.
    pub fn key(self) -> &'static str {
        match self {
            Self::Win(Player::One) => "player1",
            Self::Win(Player::Two) => "player2",
            Self::Draw => "draw",
            Self::Endless => "endless",
        }
    }

    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Win(player) => Some(player),
            Self::Draw | Self::Endless => None,
        }
    }
}
