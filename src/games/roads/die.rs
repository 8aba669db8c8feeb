//! A six-sided die.

use std::fmt;

use crate::games::{Chance, LuckItem};
use crate::text::BadItem;

pub const FACES: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Die(u8);

impl Die {
    pub const HIGHEST: Self = Self(FACES);

    pub fn faces() -> impl Iterator<Item = Self> {
        (1..=FACES).map(Self)
    }

    pub fn pips(self) -> u8 {
        self.0
    }
}

impl LuckItem for Die {
    #[inline]
    fn random(chance: &mut Chance) -> Self {
        Self(chance.below(FACES.into()) as u8 + 1)
    }

    fn read_word(item: &str) -> Result<Vec<Self>, BadItem> {
        let read = |digit: char| match digit {
            '1'..='6' => Ok(Self(digit as u8 - b'0')),
            _ => Err(BadItem::in_item(
                digit,
                item,
                "is not a roll of a die: use 1 to 6",
            )),
        };
        item.chars().map(read).collect()
    }
}

crate::games::sentence::displayed_phrases!(Die);

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Stream;
    use crate::games::properties::assert_distribution;

    #[test]
    fn the_die_is_fair() {
        let mut chance = Chance::new(1, Stream::Play);
        let mut faces = [0; 6];
        for _ in 0..120_000 {
            faces[usize::from(Die::random(&mut chance).pips() - 1)] += 1;
        }
        assert_distribution(&faces, &[1.0 / 6.0; 6]);
    }

    #[test]
    fn dice_need_nothing_between_them() {
        assert_eq!(
            Die::write_script(&Die::read_script("44 2,5;\n6").unwrap()),
            "4 4 2 5 6"
        );
        assert_eq!(
            Die::read_script("1 276").unwrap_err().to_string(),
            "'7' in '276' is not a roll of a die: use 1 to 6"
        );
    }
}
