//! What the two sides are called, and the score between them.

use super::Name;
use super::names::COMMAS;
use crate::games::{AnyHistory, AnySetup, Flag, Player};
use crate::text::BadItem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sides([Name; 2]);

impl Default for Sides {
    fn default() -> Self {
        Self(Player::BOTH.map(Name::of))
    }
}

impl Sides {
    /// Reads the two names. An empty one leaves that side as "Player 1" or "Player 2".
    pub fn read(texts: [&str; 2]) -> Result<Self, (Player, BadItem)> {
        let read = |player: Player, others: &[Name]| {
            let usual = player.to_string();
            let text = if texts[player].trim().is_empty() {
                &usual
            } else {
                texts[player]
            };
            Name::read(text, others).map_err(|problem| (player, problem))
        };
        let first = read(Player::One, &[])?;
        let second = read(Player::Two, std::slice::from_ref(&first))?;
        Ok(Self([first, second]))
    }

    /// Reads two names with a comma between them.
    pub fn read_list(list: &str) -> Result<Self, BadItem> {
        if list.split(COMMAS).count() != 2 {
            return Err(BadItem::new(
                list,
                "is not two names with a comma between them",
            ));
        }
        let names = Name::read_list(list)?;
        Ok(Self([names[0].clone(), names[1].clone()]))
    }

    pub fn name(&self, player: Player) -> &str {
        self.0[player].as_str()
    }

    pub fn is_named(&self, player: Player) -> bool {
        self.0[player] != Name::of(player)
    }

    pub fn has_names(&self) -> bool {
        *self != Self::default()
    }

    pub fn flag(&self) -> Flag {
        Flag::new("names", format!("{},{}", self.0[0], self.0[1]))
    }
}

#[derive(Debug, Default)]
pub struct Score {
    wins: [u32; 2],
    finished: Vec<AnySetup>,
}

impl Score {
    /// How many games each side has won. `None` until a game has been finished.
    pub fn wins(&self) -> Option<[u32; 2]> {
        (!self.finished.is_empty()).then_some(self.wins)
    }

    /// Adds a finished game to the score. It counts once, however often its end is seen.
    pub fn count(&mut self, game: &AnyHistory) {
        let setup = game.setup();
        if self.finished.contains(&setup) {
            return;
        }
        self.finished.push(setup);
        if let Some(winner) = game.outcome().winner() {
            self.wins[winner] += 1;
        }
    }
}
