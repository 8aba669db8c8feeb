//! All that decides one game, and how that is written as flags, words and JSON.

use std::fmt;

use serde_json::Value;

use super::{Describe, Game, LuckItem, Rules, Setting, SettingValue};
use crate::text::shell_word;

/// The flags that take each player's cards.
pub const HAND_KEYS: [&str; 2] = ["hand1", "hand2"];

#[derive(Clone, Debug, PartialEq)]
pub struct Setup<G: Game> {
    pub game: G,
    pub seed: u64,
    /// The luck that is used before any comes from the seed.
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
        let mut settings = Vec::new();
        for (setting, value) in G::Rules::SETTINGS.iter().zip(self.game.rules().values()) {
            let is_replaced = has_hands && setting.shapes_the_deal;
            settings.push((setting, if is_replaced { None } else { Some(value) }));
        }
        settings
    }

    /// Changes a setting. If it shapes the deal, any given hands are dropped.
    pub fn set(&mut self, setting: &Setting, value: SettingValue) {
        if setting.shapes_the_deal {
            self.game = self.game.without_hands();
        }
        let mut rules = self.game.rules();
        rules.set(setting, value);
        self.game = self.game.with_rules(rules);
    }

    pub fn options_json(&self) -> Value {
        let mut options = serde_json::Map::new();
        for (setting, value) in self.settings() {
            let json = value.map_or(Value::Null, |value| setting.json(value));
            options.insert(setting.key.into(), json);
        }
        options.into()
    }
}

impl<G: Describe> Setup<G> {
    /// The options that lead to this game: the seed, and whatever is not the default.
    pub fn flags(&self) -> Vec<Flag> {
        let mut flags = vec![Flag::new("seed", self.seed)];
        let defaults = G::Rules::default().values();
        for ((setting, value), default) in self.settings().into_iter().zip(defaults) {
            if let Some(value) = value
                && value != default
            {
                flags.push(Flag::new(setting.key, setting.write(value)));
            }
        }
        if let Some(hands) = self.game.given_hands() {
            for (key, hand) in HAND_KEYS.into_iter().zip(hands) {
                flags.push(Flag::new(key, hand));
            }
        }
        if !self.script.is_empty() {
            let script = LuckItem::write_script(&self.script);
            flags.push(Flag::new(G::FACTS.script.key, script));
        }
        flags
    }

    /// The rules that differ from the usual ones, in a few words. It is empty if there are none.
    pub fn changed_rules(&self) -> String {
        let mut parts = Vec::new();
        let defaults = G::Rules::default().values();
        for ((setting, value), default) in self.settings().into_iter().zip(defaults) {
            if let Some(value) = value
                && value != default
            {
                parts.push(setting.brief(value));
            }
        }
        if self.game.given_hands().is_some() {
            parts.push("given hands".into());
        }
        parts.join(", ")
    }

    /// The rules in a few words, perhaps without one setting.
    pub fn rules_in_brief(&self, without: Option<&Setting>) -> String {
        let mut parts = Vec::new();
        for (setting, value) in self.settings() {
            let is_left_out = without.is_some_and(|left_out| left_out.key == setting.key);
            if let Some(value) = value
                && !is_left_out
            {
                parts.push(setting.brief(value));
            }
        }
        if self.game.given_hands().is_some() {
            parts.push("given hands".into());
        }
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
        // A value that starts with a dash would be taken for another flag.
        let joint = if self.value.starts_with('-') {
            '='
        } else {
            ' '
        };
        write!(f, "--{}{joint}{}", self.name, shell_word(&self.value))
    }
}
