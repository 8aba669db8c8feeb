//! When in a round a program looks at the hands that it shows. Its printout does not say, so every way is tried.

use super::transcript::{Glimpse, Position};

#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    BeforeThePlay,
    /// The hands are shown after the cards are played, but before any card is lost or drawn.
    AfterThePlay,
    AfterAll,
}

#[derive(Clone, Copy)]
pub struct Timing {
    early_sizes: Moment,
    early_hands: Moment,
    late_sizes: Moment,
    late_hands: Moment,
}

impl Timing {
    /// Every timing, starting with the most common.
    pub fn all() -> impl Iterator<Item = Self> {
        use Moment::{AfterAll, AfterThePlay, BeforeThePlay};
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

    pub fn moment_of(self, glimpse: &Glimpse) -> Moment {
        match (glimpse.position, glimpse.cards) {
            (Position::Early, None) => self.early_sizes,
            (Position::Early, Some(_)) => self.early_hands,
            (Position::Late, None) => self.late_sizes,
            (Position::Late, Some(_)) => self.late_hands,
            (Position::AfterTheGame, _) => Moment::AfterAll,
        }
    }
}
