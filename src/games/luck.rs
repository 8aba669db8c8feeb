//! The random events of one game. They come from a script, which is a list that the user gave,
//! until that runs out, and then from the seed.

use std::fmt::{Debug, Display};
use std::slice;

use super::{Chance, Stream};
use crate::text::{self, BadItem};

/// One piece of luck that a script can dictate.
pub trait LuckItem: Copy + Debug + Display + PartialEq {
    /// What a written script has between two items.
    const SEPARATOR: &'static str = " ";

    fn random(chance: &mut Chance) -> Self;

    /// Reads one word of a list. A word can hold several dice or coins, since they need no
    /// separator.
    fn read_word(item: &str) -> Result<Vec<Self>, BadItem>;

    fn read_script(script: &str) -> Result<Vec<Self>, BadItem> {
        let mut items = Vec::new();
        for word in text::items(script) {
            items.extend(Self::read_word(word)?);
        }
        Ok(items)
    }

    fn write_script(items: &[Self]) -> String {
        items
            .iter()
            .map(Self::to_string)
            .collect::<Vec<_>>()
            .join(Self::SEPARATOR)
    }
}

pub struct Luck<'a, L> {
    seed: u64,
    script: slice::Iter<'a, L>,
    chance: Chance,
    taken: usize,
}

impl<'a, L: LuckItem> Luck<'a, L> {
    pub fn new(seed: u64, script: &'a [L]) -> Self {
        Self {
            seed,
            script: script.iter(),
            chance: Chance::new(seed, Stream::Play),
            taken: 0,
        }
    }

    #[inline]
    pub fn take(&mut self) -> L {
        self.taken += 1;
        match self.script.next() {
            Some(&scripted) => scripted,
            None => L::random(&mut self.chance),
        }
    }

    /// How many items have been taken.
    pub fn taken(&self) -> usize {
        self.taken
    }

    /// The generator for the deal. It always comes from the seed, and never from the script.
    pub fn deal(&self) -> Chance {
        Chance::new(self.seed, Stream::Deal)
    }

    /// The generator for random events that a script cannot give, such as a shuffle.
    pub fn unscripted(&mut self) -> &mut Chance {
        &mut self.chance
    }
}
