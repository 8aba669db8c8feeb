//! The rules of the duel that can be changed.

use super::{Card, MOST_CARDS};
use crate::games::Setting;
use crate::games::settings::{choices, rules};
use crate::text::counted;

rules! {
    pub struct DuelRules {
        cards: u16 = 12 => CARDS,
        equals: Equals = Equals::Behind => EQUALS,
    }
}

pub const CARDS: Setting = Setting::number(
    "cards",
    "Cards",
    "Cards in each starting hand",
    1..=MOST_CARDS,
    |cards| format!("{} each", counted(cards.into(), "card")),
)
.compared_at(&[1, 2, 3, 5, 8, 12, 20, 40, 100])
.of_the_deal();

const EQUALS: Setting = Setting::choice::<Equals>(
    "equals",
    "Equal cards",
    "Where a new card goes among those of equal value",
);

choices! {
    pub enum Equals {
        Behind = ("behind", "", "A new card goes behind those of equal value"),
        Ahead = ("ahead", "new cards ahead", "A new card goes ahead of those of equal value"),
    }
}

impl Equals {
    /// Whether a card that is `held` stays in front of a `new` one.
    #[inline]
    pub(super) fn keeps_in_front(self, held: Card, new: Card) -> bool {
        let wins_ties = u8::from(self == Self::Behind);
        held.value + wins_ties > new.value
    }
}
