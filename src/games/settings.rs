//! A game's options, declared once as data.
//!
//! The flags, the help, the form, the replay line and the JSON are all loops over these.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use crate::text::{self, BadItem, thousands};

/// One option of one game.
#[derive(Debug)]
pub struct Setting {
    /// The flag, and the name in JSON.
    pub key: &'static str,
    /// The name in the form.
    pub label: &'static str,
    /// What the option decides. Its range and default are added to this.
    pub help: &'static str,
    pub allowed: Allowed,
    /// Whether the setting affects only the deal, so that given hands replace it.
    pub shapes_the_deal: bool,
    /// The values that are worth comparing, if the range is too large to compare them all.
    few: &'static [u16],
}

#[derive(Debug)]
pub enum Allowed {
    Numbers {
        range: RangeInclusive<u16>,
        step: u16,
        brief: fn(u16) -> String,
    },
    Choices(&'static [Choice]),
}

#[derive(Debug)]
pub struct Choice {
    pub name: &'static str,
    /// See [`Setting::brief`].
    pub brief: &'static str,
    pub meaning: &'static str,
}

/// A number, or the index of a choice in its list. Only its [`Setting`] knows which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SettingValue(pub(super) u16);

/// A struct with a field for each of a game's settings. [`rules!`] writes both.
pub trait Rules: Copy + Debug + Default + PartialEq {
    const SETTINGS: &'static [Setting];

    /// The value of each setting, in the order of [`Self::SETTINGS`].
    fn values(&self) -> Vec<SettingValue>;

    fn set(&mut self, setting: &Setting, value: SettingValue);
}

/// A named set of rules.
#[derive(Clone, Debug)]
pub struct Preset<R> {
    pub name: &'static str,
    pub meaning: &'static str,
    pub rules: R,
}

impl<R> Preset<R> {
    pub fn new(name: &'static str, meaning: &'static str, rules: R) -> Self {
        Self {
            name,
            meaning,
            rules,
        }
    }
}

/// The type of a field of [`Rules`].
pub trait SettingField: Copy {
    const CHOICES: &'static [Choice] = &[];

    fn to_value(self) -> SettingValue;

    fn from_value(value: SettingValue) -> Self;
}

/// Declares a game's [`Rules`], each as `field: Type = default => setting`.
macro_rules! rules {
    (
        $(#[$doc:meta])*
        pub struct $name:ident {
            $($field:ident: $type:ty = $default:expr => $setting:expr,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name {
            $(pub $field: $type,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl $crate::games::Rules for $name {
            const SETTINGS: &'static [$crate::games::Setting] = &[$($setting,)*];

            fn values(&self) -> Vec<$crate::games::SettingValue> {
                vec![$($crate::games::SettingField::to_value(self.$field),)*]
            }

            fn set(&mut self, setting: &$crate::games::Setting, value: $crate::games::SettingValue) {
                $(if setting.key == $setting.key {
                    self.$field = $crate::games::SettingField::from_value(value);
                })*
            }
        }
    };
}

/// Declares the type of a setting that is a choice, each as `Variant = (name, brief, meaning)`.
macro_rules! choices {
    (
        $(#[$doc:meta])*
        pub enum $name:ident {
            $($variant:ident = ($key:expr, $brief:expr, $meaning:expr),)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $(#[doc = $meaning] $variant,)*
        }

        impl $crate::games::SettingField for $name {
            const CHOICES: &'static [$crate::games::Choice] =
                &[$($crate::games::Choice { name: $key, brief: $brief, meaning: $meaning },)*];

            fn to_value(self) -> $crate::games::SettingValue {
                $crate::games::SettingValue(self as u16)
            }

            fn from_value(value: $crate::games::SettingValue) -> Self {
                [$(Self::$variant,)*][usize::from(value.0)]
            }
        }
    };
}
pub(super) use {choices, rules};

impl Setting {
    pub const fn number(
        key: &'static str,
        label: &'static str,
        help: &'static str,
        range: RangeInclusive<u16>,
        brief: fn(u16) -> String,
    ) -> Self {
        Self {
            key,
            label,
            help,
            allowed: Allowed::Numbers {
                range,
                step: 1,
                brief,
            },
            shapes_the_deal: false,
            few: &[],
        }
    }

    pub const fn choice<T: SettingField>(
        key: &'static str,
        label: &'static str,
        help: &'static str,
    ) -> Self {
        Self {
            key,
            label,
            help,
            allowed: Allowed::Choices(T::CHOICES),
            shapes_the_deal: false,
            few: &[],
        }
    }

    /// Allows only the numbers of the range that are `every` apart.
    pub const fn in_steps_of(mut self, every: u16) -> Self {
        if let Allowed::Numbers { step, .. } = &mut self.allowed {
            *step = every;
        }
        self
    }

    pub const fn compared_at(self, few: &'static [u16]) -> Self {
        Self { few, ..self }
    }

    pub const fn of_the_deal(self) -> Self {
        Self {
            shapes_the_deal: true,
            ..self
        }
    }

    /// Every value allowed, in order.
    pub fn values(&self) -> Vec<SettingValue> {
        match &self.allowed {
            Allowed::Numbers { range, step, .. } => range
                .clone()
                .step_by((*step).into())
                .map(SettingValue)
                .collect(),
            Allowed::Choices(choices) => (0..choices.len() as u16).map(SettingValue).collect(),
        }
    }

    /// All the values, or a sensible few if the range is large.
    pub fn values_to_compare(&self) -> Vec<SettingValue> {
        if self.few.is_empty() {
            return self.values();
        }
        self.few.iter().copied().map(SettingValue).collect()
    }

    pub fn read(&self, text: &str) -> Result<SettingValue, BadItem> {
        if let Allowed::Numbers { range, step: 1, .. } = &self.allowed {
            let allowed = u64::from(*range.start())..=u64::from(*range.end());
            let number = text::count(text, allowed)?;
            return Ok(SettingValue(number as u16));
        }
        for value in self.values() {
            if self.write(value).eq_ignore_ascii_case(text.trim()) {
                return Ok(value);
            }
        }
        let names = self.names().join(", ");
        Err(BadItem::new(text, format!("is not one of {names}")))
    }

    fn names(&self) -> Vec<String> {
        self.values()
            .into_iter()
            .map(|value| self.write(value))
            .collect()
    }

    /// Writes a value in the form that [`Self::read`] reads.
    pub fn write(&self, value: SettingValue) -> String {
        match self.choice_of(value) {
            Some(choice) => choice.name.into(),
            None => value.0.to_string(),
        }
    }

    pub fn json(&self, value: SettingValue) -> serde_json::Value {
        match self.choice_of(value) {
            Some(choice) => choice.name.into(),
            None => value.0.into(),
        }
    }

    /// A few words for a summary of the rules, such as "3 down". It is empty for a value that needs
    /// no mention.
    pub fn brief(&self, value: SettingValue) -> String {
        match &self.allowed {
            Allowed::Numbers { brief, .. } => brief(value.0),
            Allowed::Choices(choices) => choices[usize::from(value.0)].brief.into(),
        }
    }

    /// The choice that a value stands for. `None` if the setting is a number.
    pub fn choice_of(&self, value: SettingValue) -> Option<&'static Choice> {
        match self.allowed {
            Allowed::Numbers { .. } => None,
            Allowed::Choices(choices) => choices.get(usize::from(value.0)),
        }
    }

    /// The allowed values in words, such as "0 to 10" or "0 or 2".
    pub fn allowed_in_words(&self) -> String {
        match &self.allowed {
            Allowed::Numbers { range, step: 1, .. } => {
                format!("{} to {}", range.start(), thousands((*range.end()).into()))
            }
            _ => self.names().join(" or "),
        }
    }
}

impl SettingField for u16 {
    fn to_value(self) -> SettingValue {
        SettingValue(self)
    }

    fn from_value(value: SettingValue) -> Self {
        value.0
    }
}

impl SettingField for u8 {
    fn to_value(self) -> SettingValue {
        SettingValue(self.into())
    }

    fn from_value(value: SettingValue) -> Self {
        value
            .0
            .try_into()
            .expect("the setting's range fits its field")
    }
}

#[cfg(test)]
mod tests {
    use crate::games::Kind;

    #[test]
    fn every_value_of_every_setting_is_read_as_written_and_changes_only_its_own_field() {
        for usual in Kind::ALL.map(|kind| kind.setup(1)) {
            for (index, (setting, default)) in usual.settings().into_iter().enumerate() {
                assert!(
                    setting.values().contains(&default.unwrap()),
                    "--{} refuses its default",
                    setting.key
                );
                for value in setting.values() {
                    assert_eq!(
                        setting.read(&setting.write(value).to_uppercase()),
                        Ok(value)
                    );
                    let values = |setup: &crate::games::AnySetup| {
                        setup.settings().iter().map(|it| it.1).collect()
                    };
                    let mut expected: Vec<_> = values(&usual);
                    expected[index] = Some(value);
                    assert_eq!(values(&usual.with_setting(setting, value)), expected);
                }
            }
        }
    }

    #[test]
    fn no_two_settings_share_a_flag() {
        let keys: Vec<_> = Kind::ALL
            .iter()
            .flat_map(|kind| kind.settings())
            .map(|setting| setting.key)
            .collect();
        assert!(
            keys.iter()
                .enumerate()
                .all(|(index, key)| !keys[..index].contains(key)),
            "{keys:?}"
        );
    }
}
