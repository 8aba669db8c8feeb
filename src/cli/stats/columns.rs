//! `--columns`: what the CSV of games can add about each game.

use std::io::{self, Write};

use super::grouping::{factor_cell, find};
use crate::games::{AnySetup, Facts, HAND_KEYS, Kind, Player};
use crate::study::PlayedGame;
use crate::text::{self, BadItem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtraColumn {
    /// A factor, identified by its index among the game's factors.
    Factor(usize),
    Hand(Player),
}

impl ExtraColumn {
    fn all(facts: &Facts) -> Vec<Self> {
        let mut all: Vec<_> = (0..facts.factors.len()).map(Self::Factor).collect();
        if facts.hand.is_some() {
            all.extend(Player::BOTH.map(Self::Hand));
        }
        all
    }

    pub fn factor(self) -> Option<usize> {
        match self {
            Self::Factor(index) => Some(index),
            Self::Hand(_) => None,
        }
    }

    pub fn key(self, facts: &Facts) -> &'static str {
        match self {
            Self::Factor(place) => facts.factors[place].key,
            Self::Hand(player) => HAND_KEYS[player],
        }
    }

    pub fn read_list(list: &str, kind: Kind) -> Result<Vec<Self>, BadItem> {
        let all = Self::all(kind.facts());
        let keys: Vec<_> = all.iter().map(|column| column.key(kind.facts())).collect();
        let mut columns = Vec::new();
        for name in text::items(list) {
            let column = all[find(name, &keys, "a column", kind)?];
            if columns.contains(&column) {
                return Err(BadItem::new(name, "is there twice"));
            }
            columns.push(column);
        }
        if columns.is_empty() {
            return Err(BadItem::new(
                list,
                format!("names no column: use {}", keys.join(", ")),
            ));
        }
        Ok(columns)
    }
}

/// Writes a comma before each field. A hand is cards with spaces between them, so it needs no
/// quoting.
pub fn write_fields(
    out: &mut Vec<u8>,
    columns: &[ExtraColumn],
    rules: &AnySetup,
    game: &PlayedGame,
) -> io::Result<()> {
    for &column in columns {
        let field = match column {
            ExtraColumn::Factor(index) => factor_cell(rules.facts(), index, game),
            ExtraColumn::Hand(player) => {
                rules.hands_dealt(game.seed).unwrap_or_default()[player].clone()
            }
        };
        write!(out, ",{field}")?;
    }
    Ok(())
}
