//! A call, as a position on the slider between the two players.

use crate::app::StepDirection;
use crate::games::Player;
use crate::study::Call;

/// A position on the slider, counted in steps of 5% from Player 1's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SliderPosition(u8);

/// The calls that have a name and a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sureness {
    Maybe,
    Likely,
    Sure,
}

/// The player whom a chance favours, and how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaning {
    pub player: Player,
    pub percent: u32,
}

impl Sureness {
    pub const ALL: [Self; 3] = [Self::Maybe, Self::Likely, Self::Sure];

    pub fn percent(self) -> u32 {
        match self {
            Self::Maybe => 60,
            Self::Likely => 75,
            Self::Sure => 90,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Maybe => "maybe",
            Self::Likely => "likely",
            Self::Sure => "sure",
        }
    }
}

impl Leaning {
    /// Each player's chance as it is shown. The two add up to 100.
    pub fn percents(call: Call) -> [u32; 2] {
        let first = (100.0 * call).round() as u32;
        [first, 100 - first]
    }

    /// Returns `None` if the call rounds to 50%.
    pub fn of(call: Call) -> Option<Self> {
        let percents = Self::percents(call);
        let player = Player::with_higher(percents)?;
        let percent = percents[player];
        Some(Self { player, percent })
    }
}

impl SliderPosition {
    const STEPS: u8 = 20;
    pub const MIDDLE: Self = Self(Self::STEPS / 2);

    /// Every position, starting at Player 1's end.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::STEPS).map(Self)
    }

    pub fn nearest(call: Call) -> Self {
        let share_of_the_line = (1.0 - call).clamp(0.0, 1.0);
        Self((share_of_the_line * f64::from(Self::STEPS)).round() as u8)
    }

    pub fn backing(player: Player, sureness: Sureness) -> Self {
        let chance = f64::from(sureness.percent()) / 100.0;
        match player {
            Player::One => Self::nearest(chance),
            Player::Two => Self::nearest(1.0 - chance),
        }
    }

    pub fn call(self) -> Call {
        f64::from(Self::STEPS - self.0) / f64::from(Self::STEPS)
    }

    pub fn moved(self, direction: StepDirection) -> Self {
        let step = self.0.saturating_add_signed(direction.sign() as i8);
        Self(step.min(Self::STEPS))
    }

    /// The next named call for `player`. Past the last of them, it stays where it is.
    pub fn surer_of(self, player: Player) -> Self {
        let so_far = Leaning::percents(self.call())[player];
        let next = Sureness::ALL.into_iter().find(|it| it.percent() > so_far);
        next.map_or(self, |sureness| Self::backing(player, sureness))
    }
}
