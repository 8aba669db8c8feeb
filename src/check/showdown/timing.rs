//! The moments in a round at which a program may show the hands. Its output does not say which it
//! uses, so every combination is tried.

use super::transcript::{Glimpse, PlaceInRound};

#[derive(Clone, Copy, PartialEq)]
pub enum RoundStage {
    BeforeThePlay,
    /// The hands are shown after the cards are played, but before any card is lost or drawn.
    AfterThePlay,
    AfterAll,
}

/// The moment that is shown by each kind of line: sizes or whole hands, printed before or after the
/// cards played.
#[derive(Clone, Copy)]
pub struct HandTiming {
    early_sizes: RoundStage,
    early_hands: RoundStage,
    late_sizes: RoundStage,
    late_hands: RoundStage,
}

impl HandTiming {
    /// Every timing, starting with the most common.
    pub fn all() -> impl Iterator<Item = Self> {
        use RoundStage::{AfterAll, AfterThePlay, BeforeThePlay};
        let early = [
            (BeforeThePlay, BeforeThePlay),
            (AfterThePlay, AfterThePlay),
            (AfterThePlay, BeforeThePlay),
            (AfterAll, BeforeThePlay),
        ];
        let late = [
            (AfterAll, AfterAll),
            (AfterThePlay, AfterThePlay),
            (BeforeThePlay, BeforeThePlay),
            (BeforeThePlay, AfterAll),
            (AfterThePlay, AfterAll),
        ];
        early
            .into_iter()
            .flat_map(move |(early_sizes, early_hands)| {
                late.map(|(late_sizes, late_hands)| Self {
                    early_sizes,
                    early_hands,
                    late_sizes,
                    late_hands,
                })
            })
    }

    pub fn moment_of(self, glimpse: &Glimpse) -> RoundStage {
        match (glimpse.position, glimpse.cards) {
            (PlaceInRound::Early, None) => self.early_sizes,
            (PlaceInRound::Early, Some(_)) => self.early_hands,
            (PlaceInRound::Late, None) => self.late_sizes,
            (PlaceInRound::Late, Some(_)) => self.late_hands,
            (PlaceInRound::AfterTheGame, _) => RoundStage::AfterAll,
        }
    }
}
