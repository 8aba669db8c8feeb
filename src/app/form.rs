//! The options form: the presets, the seed, the game's rules and the names of the sides.

use tui_input::InputRequest;

use super::Sides;
use super::keys::StepDirection;
use super::names::NAME_CHARACTERS;
use super::text_field::TextField;
use crate::games::{Allowed, AnySetup, Odds, Player, Preset, Setting, SettingValue};
use crate::text::{self, BadItem};

/// The most characters in a field, which is enough for the largest seed with its commas.
const LONGEST_ENTRY: usize = 26;

/// The indexes of the first fields. The settings come after them.
const PRESET: usize = 0;
const SEED: usize = 1;

#[derive(Debug)]
pub struct Form {
    /// The game as it was when the form opened. The fields are changes to it.
    base: AnySetup,
    fields: Vec<Field>,
    focus: usize,
    /// Whether the form is for the statistics, where the seed is only the first of many.
    is_for_many_games: bool,
}

#[derive(Debug)]
pub enum Field {
    /// The seed, which is left empty to get a random one.
    Seed(TextField),
    /// A numeric setting. It is empty while given hands replace it.
    Number(&'static Setting, TextField),
    Choice(&'static Setting, SettingValue),
    /// A side's name, which is left empty to keep "Player 1" or "Player 2".
    Name(Player, TextField),
    /// This field has no value of its own. It shows which preset the other fields add up to.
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
            Self::Preset => "Ways to play",
            Self::Name(Player::One, _) => "Player 1's name",
            Self::Name(Player::Two, _) => "Player 2's name",
            Self::Number(setting, _) | Self::Choice(setting, _) => setting.label,
        }
    }

    fn text_mut(&mut self) -> Option<&mut TextField> {
        match self {
            Self::Seed(entry) | Self::Number(_, entry) | Self::Name(_, entry) => Some(entry),
            Self::Choice(..) | Self::Preset => None,
        }
    }

    /// Moves the cursor in the seed or a name, and otherwise takes the next value.
    fn adjust(&mut self, direction: StepDirection) {
        match self {
            Self::Seed(entry) | Self::Name(_, entry) => entry.edit(match direction {
                StepDirection::Backward => InputRequest::GoToPrevChar,
                StepDirection::Forward => InputRequest::GoToNextChar,
            }),
            Self::Preset => {}
            Self::Choice(setting, value) => *value = direction.cycle(&setting.values(), *value),
            Self::Number(setting, entry) => {
                if let Some(value) = next_number(setting, entry.text(), direction) {
                    *entry = TextField::new(setting.write(value), LONGEST_ENTRY);
                }
            }
        }
    }
}

/// The next allowed number in `direction`. `None` at the end of the range, or if the field is
/// empty.
fn next_number(setting: &Setting, text: &str, direction: StepDirection) -> Option<SettingValue> {
    if text.is_empty() {
        return None;
    }
    let values = setting.values();
    let next = match (setting.read(text), direction) {
        (Ok(value), StepDirection::Forward) => values.iter().find(|&&other| other > value),
        (Ok(value), StepDirection::Backward) => values.iter().rfind(|&&other| other < value),
        // From a bad number, either arrow leads back to an allowed one.
        (Err(_), StepDirection::Forward) => values.first(),
        (Err(_), StepDirection::Backward) => values.last(),
    };
    next.copied()
}

impl Form {
    pub fn new(base: AnySetup) -> Self {
        let seed = TextField::new(base.seed().to_string(), LONGEST_ENTRY);
        let mut fields = vec![Field::Preset, Field::Seed(seed)];
        for (setting, value) in base.settings() {
            fields.push(Field::new(setting, value));
        }
        Self {
            base,
            fields,
            focus: SEED,
            is_for_many_games: false,
        }
    }

    pub fn for_many_games(self) -> Self {
        Self {
            is_for_many_games: true,
            ..self
        }
    }

    pub fn with_names(mut self, sides: &Sides) -> Self {
        for player in Player::BOTH {
            let name = if sides.is_named(player) {
                sides.name(player)
            } else {
                ""
            };
            let entry = TextField::new(name.into(), NAME_CHARACTERS);
            self.fields.push(Field::Name(player, entry));
        }
        self
    }

    pub(super) fn sides(&self) -> Result<Sides, (Player, BadItem)> {
        let mut names = [""; 2];
        for field in &self.fields {
            if let Field::Name(player, entry) = field {
                names[*player] = entry.text();
            }
        }
        Sides::read(names)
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
        if self.keeps_hands(field) {
            return "Empty keeps your own hands; a number deals new ones".into();
        }
        match field {
            Field::Seed(seed) if self.is_for_many_games && !["", &self.base.seed().to_string()].contains(&seed.text()) => {
                "Each game takes the next seed, so nearby seeds share most games. Intervals and --runs keep runs apart".into()
            }
Field::Seed(_) if self.is_for_many_games => "The first game's seed. Leave it empty for a new one".into(),
            Field::Seed(_) => "One seed, one game. Leave it empty for a new one".into(),
            Field::Preset => match self.preset() {
                Some(preset) => preset.meaning.into(),
                None => "Rules of your own. Pick a way to play to fill them in afresh".into(),
            },
            Field::Name(..) => "Who is this side? The header keeps the score".into(),
            Field::Number(setting, _) => {
                format!("{}, {}", setting.help, setting.allowed_in_words())
            }
            Field::Choice(setting, value) => match setting.choice_of(*value) {
                Some(choice) => choice.meaning.into(),
                None => setting.help.into(),
            },
        }
    }

    /// What is wrong with a field's value, if anything.
    pub fn problem(&self, field: &Field) -> Option<BadItem> {
        self.apply(field, &self.base).err()
    }

    /// The rules that the fields describe, ignoring the seed. `None` if a value is invalid.
    fn rules(&self) -> Option<AnySetup> {
        let mut setup = self.base.clone();
        for field in &self.fields {
            if matches!(field, Field::Number(..) | Field::Choice(..)) {
                setup = self.apply(field, &setup).ok()?;
            }
        }
        Some(setup)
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

    /// Fills in the next or previous preset. If the rules match none, that is the first or the
    /// last.
    fn take_next_preset(&mut self, direction: StepDirection) {
        let presets = self.base.kind().presets();
        let current = self.preset().map(|preset| preset.name);
        let place = presets
            .iter()
            .position(|preset| Some(preset.name) == current);
        let next = match (place, direction) {
            (Some(place), _) => direction.cycle_index(place, presets.len()),
            (None, StepDirection::Forward) => 0,
            (None, StepDirection::Backward) => presets.len() - 1,
        };
        self.take_preset(next);
    }

    pub(super) fn take_preset(&mut self, place: usize) {
        self.focus = PRESET;
        let presets = self.base.kind().presets();
        for (index, (setting, in_force)) in self.base.settings().into_iter().enumerate() {
            let value = presets[place].rules[index];
            // Given hands stay, unless the preset asks for another deal.
            let keeps_hands = in_force.is_none() && value == presets[0].rules[index];
            let value = if keeps_hands { None } else { Some(value) };
            self.fields[SEED + 1 + index] = Field::new(setting, value);
        }
    }

    fn keeps_hands(&self, field: &Field) -> bool {
        let Field::Number(setting, entry) = field else {
            return false;
        };
        entry.text().is_empty() && self.base.value_of(setting).is_none()
    }

    fn apply(&self, field: &Field, setup: &AnySetup) -> Result<AnySetup, BadItem> {
        if self.keeps_hands(field) {
            return Ok(setup.clone());
        }
        let changed = match field {
            Field::Seed(entry) if entry.text().is_empty() => setup.clone(),
            Field::Seed(entry) => setup.with_seed(text::count(entry.text(), 0..=u64::MAX)?),
            Field::Number(setting, entry) => {
                setup.with_setting(setting, setting.read(entry.text())?)
            }
            Field::Choice(setting, value) => setup.with_setting(setting, *value),
            Field::Name(player, _) => match self.sides() {
                Err((whose, problem)) if whose == *player => return Err(problem),
                _ => setup.clone(),
            },
            Field::Preset => setup.clone(),
        };
        Ok(changed)
    }

    pub(super) fn focus_on(&mut self, index: usize) {
        self.focus = index;
        if let Some(entry) = self.fields[index].text_mut() {
            entry.select_all();
        }
    }

    pub(super) fn move_focus(&mut self, direction: StepDirection) {
        self.focus_on(direction.cycle_index(self.focus, self.fields.len()));
    }

    pub(super) fn adjust(&mut self, direction: StepDirection) {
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

    /// Whether the seed field is empty, so that railbird should pick one.
    pub(super) fn wants_new_seed(&self) -> bool {
        self.fields
            .iter()
            .any(|field| matches!(field, Field::Seed(entry) if entry.text().is_empty()))
    }

    /// The game that the form describes. If a value is bad, the focus moves there instead.
    pub(super) fn submit(&mut self) -> Option<AnySetup> {
        let mut setup = self.base.with_seed(0);
        for index in 0..self.fields.len() {
            let Ok(changed) = self.apply(&self.fields[index], &setup) else {
                self.focus_on(index);
                return None;
            };
            setup = changed;
        }
        Some(setup)
    }
}

#[cfg(test)]
impl Form {
    pub fn add_fields(&mut self, more: impl IntoIterator<Item = Field>) {
        self.fields.extend(more);
    }
}
