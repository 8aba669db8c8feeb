//! Showdown's action cards.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::games::{Chance, LuckItem};
use crate::text::BadItem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Attack,
    Defend,
    Run,
}

/// The actions in the proportions of the deck. Each entry stands for a tenth of the cards.
const TENTHS: [Action; 10] = {
    use Action::{Attack, Defend, Run};
    [
        Attack, Attack, Attack, Attack, Defend, Defend, Defend, Defend, Defend, Run,
    ]
};

impl Action {
    pub const ALL: [Self; 3] = [Self::Attack, Self::Defend, Self::Run];

    pub fn name(self) -> &'static str {
        match self {
            Self::Attack => "ATTACK",
            Self::Defend => "DEFEND",
            Self::Run => "RUN",
        }
    }

    fn letter(self) -> &'static str {
        &self.name()[..1]
    }

    pub fn values(self) -> RangeInclusive<u8> {
        match self {
            Self::Attack => 1..=5,
            Self::Defend => 3..=8,
            Self::Run => 1..=8,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub action: Action,
    pub value: u8,
}

impl Card {
    /// Every card there is, with the chance of drawing it.
    pub fn all() -> impl Iterator<Item = (Self, f64)> {
        Action::ALL.into_iter().flat_map(|action| {
            let tenths = TENTHS.iter().filter(|&&other| other == action).count();
            let chance = tenths as f64 / 10.0 / action.values().len() as f64;
            action
                .values()
                .map(move |value| (Self { action, value }, chance))
        })
    }
}

impl LuckItem for Card {
    #[inline]
    fn random(chance: &mut Chance) -> Self {
        let action = TENTHS[chance.below(10) as usize];
        let (least, most) = action.values().into_inner();
        let value = least + chance.below(u64::from(most - least + 1)) as u8;
        Self { action, value }
    }

    fn read_word(item: &str) -> Result<Vec<Self>, BadItem> {
        Ok(vec![item.parse()?])
    }
}

crate::games::sentence::displayed_phrases!(Card);

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.action.letter(), self.value)
    }
}

impl FromStr for Card {
    type Err = BadItem;

    fn from_str(item: &str) -> Result<Self, BadItem> {
        Self::all()
            .map(|(card, _)| card)
            .find(|card| card.to_string().eq_ignore_ascii_case(item))
            .ok_or_else(|| {
                BadItem::new(
                    item,
                    "is not a Showdown card: use A1 to A5, D3 to D8 or R1 to R8",
                )
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Stream;
    use crate::games::properties::assert_distribution;

    #[test]
    fn cards_come_as_often_as_the_rules_say() {
        let expected = [[0.4 / 5.0; 5].as_slice(), &[0.5 / 6.0; 6], &[0.1 / 8.0; 8]].concat();
        let (cards, chances): (Vec<_>, Vec<_>) = Card::all().unzip();
        assert_eq!(chances, expected);

        let mut chance = Chance::new(1, Stream::Play);
        let mut counts = vec![0; cards.len()];
        for _ in 0..300_000 {
            let drawn = Card::random(&mut chance);
            counts[cards.iter().position(|&card| card == drawn).unwrap()] += 1;
        }
        assert_distribution(&counts, &expected);
    }

    #[test]
    fn only_real_cards_are_read() {
        assert_eq!(
            "d7".parse(),
            Ok(Card {
                action: Action::Defend,
                value: 7
            })
        );
        for item in ["A6", "D2", "R9", "R0", "A", "4", "A4D3", "X1"] {
            assert!(item.parse::<Card>().is_err(), "{item}");
        }
    }
}
