//! The options form: the seed and the game's rules.

use tui_input::InputRequest;

use super::keys::Direction;
use super::text_field::TextField;
use crate::games::{Allowed, AnySetup, Odds, Preset, Setting, SettingValue};
use crate::text::{self, BadItem};

/// Room for the largest seed with its commas.
const LONGEST_ENTRY: usize = 26;

#[derive(Debug)]
pub struct Form {
    /// What the fields are changes to.
    base: AnySetup,
    fields: Vec<Field>,
    focus: usize,
}

#[derive(Debug)]
pub enum Field {
    /// Empty for a random seed.
    Seed(TextField),
    /// Empty while given hands take its place.
    Number(&'static Setting, TextField),
    Choice(&'static Setting, SettingValue),
    /// It has no value of its own: it shows which preset the other fields amount to.
    Preset,
}

impl Field {
    pub fn new(setting: &'static Setting, value: Option<SettingValue>) -> Self {
        match (&setting.allowed, value) {
            (Allowed::Choices(_), Some(value)) => Self::Choice(setting, value),
            _ => {
                let text = value.map(|value| setting.write(value)).unwrap_or_default();
                Self::Number(setting, TextField::new(text, LONGEST_ENTRY))
            }
        }
    }

    pub fn label(&self) -> &'static str {
        match self {
            Self::Seed(_) => "Seed",
            Self::Preset => "Preset",
            Self::Number(setting, _) | Self::Choice(setting, _) => setting.label,
        }
    }

    fn text_mut(&mut self) -> Option<&mut TextField> {
        match self {
            Self::Seed(entry) | Self::Number(_, entry) => Some(entry),
            Self::Choice(..) | Self::Preset => None,
        }
    }

    /// Moves the cursor in the seed, and otherwise takes the next value.
    fn adjust(&mut self, direction: Direction) {
        match self {
            Self::Seed(entry) => entry.edit(match direction {
                Direction::Backward => InputRequest::GoToPrevChar,
                Direction::Forward => InputRequest::GoToNextChar,
            }),
            Self::Preset => {}
            Self::Choice(setting, value) => *value = direction.cycle(&setting.values(), *value),
            Self::Number(setting, entry) => {
                let values = setting.values();
                let next = match setting
                    .read(entry.text())
                    .map(|value| values.binary_search(&value))
                {
                    Ok(Ok(place)) => values.get(place.wrapping_add_signed(direction.sign())),
                    // From a bad number, either arrow leads back to an allowed one.
                    _ if !entry.text().is_empty() => {
                        [values.last(), values.first()][direction as usize]
                    }
                    _ => None,
                };
                if let Some(&value) = next {
                    *entry = TextField::new(setting.write(value), LONGEST_ENTRY);
                }
            }
        }
    }
}

impl Form {
    pub fn new(base: AnySetup) -> Self {
        let seed = Field::Seed(TextField::new(base.seed().to_string(), LONGEST_ENTRY));
        let settings = base
            .settings()
            .into_iter()
            .map(|(setting, value)| Field::new(setting, value));
        Self {
            fields: std::iter::once(seed)
                .chain(settings)
                .chain([Field::Preset])
                .collect(),
            base,
            focus: 0,
        }
    }

    pub fn base(&self) -> &AnySetup {
        &self.base
    }

    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub fn focused(&self) -> &Field {
        &self.fields[self.focus]
    }

    /// What a field is for, or what its present choice means.
    pub fn help(&self, field: &Field) -> String {
        match field {
            Field::Seed(_) => "One seed, one game. Leave it empty for a new one".into(),
            Field::Preset => self
                .preset()
                .map_or(
                    "Named sets of rules, which fill in the fields above",
                    |it| it.meaning,
                )
                .into(),
            _ if self.keeps_hands(field) => {
                "Empty keeps your own hands; a number deals new ones".into()
            }
            Field::Number(setting, _) => {
                format!("{}, {}", setting.help, setting.allowed_in_words())
            }
            Field::Choice(setting, value) => setting
                .choice_of(*value)
                .map_or(setting.help, |it| it.meaning)
                .into(),
        }
    }

    /// What is wrong with a field's value, if anything.
    pub fn problem(&self, field: &Field) -> Option<BadItem> {
        self.apply(field, &self.base).err()
    }

    /// The rules as they stand, unless one is bad. The seed plays no part.
    fn rules(&self) -> Option<AnySetup> {
        let mut rules = self
            .fields
            .iter()
            .filter(|field| !matches!(field, Field::Seed(_)));
        rules.try_fold(self.base.clone(), |setup, field| {
            self.apply(field, &setup).ok()
        })
    }

    /// The exact chances under the rules as they stand, for a game that has them.
    pub fn odds(&self) -> Option<Odds> {
        self.rules()?.odds_of_the_rules()
    }

    pub fn preset(&self) -> Option<Preset<Vec<SettingValue>>> {
        let rules = self.rules()?.without_hands();
        let values: Vec<_> = rules
            .settings()
            .into_iter()
            .filter_map(|(_, value)| value)
            .collect();
        rules
            .kind()
            .presets()
            .into_iter()
            .find(|preset| preset.rules == values)
    }

    /// From rules of one's own, the next preset is the first or the last.
    fn take_next_preset(&mut self, direction: Direction) {
        let presets = self.base.kind().presets();
        let place = self
            .preset()
            .and_then(|now| presets.iter().position(|preset| preset.name == now.name));
        let next = place.map_or([presets.len() - 1, 0][direction as usize], |place| {
            direction.cycle_index(place, presets.len())
        });
        let values = presets[next].rules.iter().zip(&presets[0].rules);
        for (index, ((setting, given), (&value, &usual))) in
            (1..).zip(self.base.settings().into_iter().zip(values))
        {
            // Given hands stay, unless the preset asks for another deal.
            self.fields[index] = Field::new(
                setting,
                Some(value).filter(|_| given.is_some() || value != usual),
            );
        }
    }

    fn keeps_hands(&self, field: &Field) -> bool {
        let Field::Number(setting, entry) = field else {
            return false;
        };
        entry.text().is_empty() && self.base.value_of(setting).is_none()
    }

    fn apply(&self, field: &Field, setup: &AnySetup) -> Result<AnySetup, BadItem> {
        Ok(match field {
            Field::Seed(entry) if entry.text().is_empty() => setup.clone(),
            Field::Preset => setup.clone(),
            _ if self.keeps_hands(field) => setup.clone(),
            Field::Seed(entry) => setup.with_seed(text::count(entry.text(), 0..=u64::MAX)?),
            Field::Number(setting, entry) => {
                setup.with_setting(setting, setting.read(entry.text())?)
            }
            Field::Choice(setting, value) => setup.with_setting(setting, *value),
        })
    }

    pub(super) fn focus_on(&mut self, index: usize) {
        self.focus = index;
        self.fields[index].text_mut().map(TextField::select_all);
    }

    pub(super) fn move_focus(&mut self, direction: Direction) {
        self.focus_on(direction.cycle_index(self.focus, self.fields.len()));
    }

    pub(super) fn adjust(&mut self, direction: Direction) {
        match &mut self.fields[self.focus] {
            Field::Preset => self.take_next_preset(direction),
            field => field.adjust(direction),
        }
    }

    pub(super) fn edit(&mut self, request: InputRequest) {
        if let Some(entry) = self.fields[self.focus].text_mut() {
            entry.edit(request);
        }
    }

    /// Whether the seed is left to railbird.
    pub(super) fn wants_new_seed(&self) -> bool {
        self.fields
            .iter()
            .any(|field| matches!(field, Field::Seed(entry) if entry.text().is_empty()))
    }

    /// The game that the form describes. If a value is bad, the focus moves there instead.
    pub(super) fn submit(&mut self) -> Option<AnySetup> {
        let apply = |setup, (index, field)| self.apply(field, &setup).map_err(|_| index);
        let applied = self
            .fields
            .iter()
            .enumerate()
            .try_fold(self.base.with_seed(0), apply);
        applied.map_err(|bad| self.focus_on(bad)).ok()
    }
}

#[cfg(test)]
impl Form {
    pub fn add_fields(&mut self, more: impl IntoIterator<Item = Field>) {
        self.fields.extend(more);
    }
}
