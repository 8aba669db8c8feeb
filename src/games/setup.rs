//! All that decides one game, and how that is written as flags, words and JSON.

use std::fmt;

use serde_json::Value;

use super::{Describe, Game, LuckItem, Rules, Setting, SettingValue};

/// The flags that take each player's cards.
pub const HAND_KEYS: [&str; 2] = ["hand1", "hand2"];

#[derive(Clone, Debug, PartialEq)]
pub struct Setup<G: Game> {
    pub game: G,
    pub seed: u64,
    /// The luck that comes before the seed's.
    pub script: Vec<G::LuckItem>,
}

impl<G: Game> Setup<G> {
    pub fn new(game: G, seed: u64) -> Self {
        Self {
            game,
            seed,
            script: Vec::new(),
        }
    }

    /// Each setting with its value, which is `None` if given hands take its place.
    pub fn settings(&self) -> Vec<(&'static Setting, Option<SettingValue>)> {
        let has_hands = self.game.given_hands().is_some();
        let in_force = |(setting, value): (&'static Setting, _)| {
            (
                setting,
                Some(value).filter(|_| !(has_hands && setting.shapes_the_deal)),
            )
        };
        G::Rules::SETTINGS
            .iter()
            .zip(self.game.rules().values())
            .map(in_force)
            .collect()
    }

    /// Setting what shapes the deal lets go of any given hands.
    pub fn set(&mut self, setting: &Setting, value: SettingValue) {
        if setting.shapes_the_deal {
            self.game = self.game.without_hands();
        }
        let mut rules = self.game.rules();
        rules.set(setting, value);
        self.game = self.game.with_rules(rules);
    }

    pub fn options_json(&self) -> Value {
        let field = |(setting, value): (&Setting, Option<_>)| {
            (setting.key, value.map(|value| setting.json(value)))
        };
        self.settings().into_iter().map(field).collect()
    }
}

impl<G: Describe> Setup<G> {
    /// The options that lead to this game: the seed, and whatever is not the default.
    pub fn flags(&self) -> Vec<Flag> {
        let mut flags = vec![Flag::new("seed", self.seed)];
        for ((setting, value), default) in self
            .settings()
            .into_iter()
            .zip(G::Rules::default().values())
        {
            flags.extend(
                value
                    .filter(|&value| value != default)
                    .map(|it| Flag::new(setting.key, setting.write(it))),
            );
        }
        let hands = self.game.given_hands().into_iter().flatten();
        flags.extend(
            HAND_KEYS
                .into_iter()
                .zip(hands)
                .map(|(key, hand)| Flag::new(key, hand)),
        );
        if !self.script.is_empty() {
            flags.push(Flag::new(
                G::FACTS.script.key,
                LuckItem::write_script(&self.script),
            ));
        }
        flags
    }

    /// The rules in a few words, perhaps without one setting.
    pub fn rules_in_brief(&self, without: Option<&Setting>) -> String {
        let told = self
            .settings()
            .into_iter()
            .filter(|(it, _)| without.is_none_or(|left_out| left_out.key != it.key));
        let mut parts: Vec<_> = told
            .filter_map(|(it, value)| Some(it.brief(value?)))
            .collect();
        parts.extend(self.game.given_hands().map(|_| "given hands".into()));
        parts.retain(|part| !part.is_empty());
        if parts.is_empty() {
            G::USUAL_RULES.into()
        } else {
            parts.join(", ")
        }
    }
}

/// A command-line option with its value. It displays quoted for a shell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flag {
    name: &'static str,
    value: String,
}

impl Flag {
    pub fn new(name: &'static str, value: impl ToString) -> Self {
        Self {
            name,
            value: value.to_string(),
        }
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Values are written from parsed cards and numbers, so only a space ever needs quoting.
        // Windows' cmd.exe knows only double quotes.
        let quote = match self.value.contains(' ') {
            true if cfg!(windows) => "\"",
            true => "'",
            false => "",
        };
        write!(f, "--{} {quote}{}{quote}", self.name, self.value)
    }
}
