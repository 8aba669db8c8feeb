//! All that decides one game.

use super::{Describe, Flag, Game, LuckItem};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup<G: Game> {
    pub game: G,
    pub seed: u64,
    /// The luck that comes before the seed's.
    pub script: Vec<G::LuckItem>,
}

impl<G: Game> Setup<G> {
    pub fn new(game: G, seed: u64) -> Self {
        Self { game, seed, script: Vec::new() }
    }
}

impl<G: Describe> Setup<G> {
    /// The options that lead to this game: the seed, and whatever is not the default.
    pub fn flags(&self) -> Vec<Flag> {
        let mut flags = vec![Flag::new("seed", self.seed)];
        flags.extend(self.game.flags());
        if !self.script.is_empty() {
            flags.push(Flag::new(G::FACTS.script, LuckItem::write_script(&self.script)));
        }
        flags
    }
}
