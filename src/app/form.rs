//! The options form: the seed and the game's rules.

use super::keys::Direction;
use crate::games::AnySetup;
use crate::games::showdown::{self, Showdown};
use crate::games::war::{self, Pickup, Short};
use crate::text::{self, BadItem};

/// Room for the largest seed with its commas.
const LONGEST_ENTRY: usize = 26;

#[derive(Debug)]
pub struct Form {
    /// What the fields are changes to.
    base: AnySetup,
    fields: Vec<Field>,
    focus: usize,
    /// Until the focused entry is edited, typing replaces it.
    is_untouched: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    /// Empty for a random seed.
    Seed(String),
    /// Empty to keep given hands.
    Cards(String),
    Down(String),
    Short(Short),
    Pickup(Pickup),
}

impl Field {
    fn entry_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Seed(entry) | Self::Cards(entry) | Self::Down(entry) => Some(entry),
            Self::Short(_) | Self::Pickup(_) => None,
        }
    }

    fn apply(&self, setup: &mut AnySetup) -> Result<(), BadItem> {
        match (self, setup) {
            (Self::Seed(entry), setup) if !entry.is_empty() => {
                *setup = setup.with_seed(text::count(entry, 0..=u64::MAX)?)
            }
            (Self::Cards(entry), AnySetup::Showdown(setup))
                if !entry.is_empty() || matches!(setup.game, Showdown::Dealt { .. }) =>
            {
                setup.game = Showdown::Dealt { cards: showdown::read_hand_size(entry)? };
            }
            (Self::Down(entry), AnySetup::War(setup)) => setup.game.rules.down = war::read_down(entry)?,
            (Self::Short(short), AnySetup::War(setup)) => setup.game.rules.short = *short,
            (Self::Pickup(pickup), AnySetup::War(setup)) => setup.game.rules.pickup = *pickup,
            _ => {}
        }
        Ok(())
    }
}

impl Form {
    pub(super) fn new(base: AnySetup) -> Self {
        let mut fields = vec![Field::Seed(base.seed().to_string())];
        match &base {
            AnySetup::Showdown(setup) => fields.push(Field::Cards(match setup.game {
                Showdown::Dealt { cards } => cards.to_string(),
                Showdown::Given(_) => String::new(),
            })),
            AnySetup::War(setup) => {
                let rules = setup.game.rules;
                fields.extend([
                    Field::Down(rules.down.to_string()),
                    Field::Short(rules.short),
                    Field::Pickup(rules.pickup),
                ]);
            }
            AnySetup::Roads(_) => {}
        }
        Self { base, fields, focus: 0, is_untouched: true }
    }

    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub fn is_untouched(&self) -> bool {
        self.is_untouched
    }

    /// What is wrong with a field's value, if anything.
    pub fn problem(&self, field: &Field) -> Option<BadItem> {
        field.apply(&mut self.base.clone()).err()
    }

    pub(super) fn move_focus(&mut self, direction: Direction) {
        self.focus = direction.cycle_index(self.focus, self.fields.len());
        self.is_untouched = true;
    }

    /// Takes the next choice, or the next number if that is allowed.
    pub(super) fn adjust(&mut self, direction: Direction) {
        let mut field = self.fields[self.focus].clone();
        match &mut field {
            Field::Short(short) => *short = direction.cycle(&Short::ALL, *short),
            Field::Pickup(pickup) => *pickup = direction.cycle(&Pickup::ALL, *pickup),
            Field::Seed(entry) | Field::Cards(entry) | Field::Down(entry) => {
                if let Ok(number) = text::count(entry, 0..=u64::MAX) {
                    *entry = number.saturating_add_signed(direction.sign() as i64).to_string();
                }
            }
        }
        if self.problem(&field).is_none() {
            self.fields[self.focus] = field;
        }
    }

    pub(super) fn type_character(&mut self, character: char) {
        if let Some(entry) = self.fields[self.focus].entry_mut().filter(|_| text::is_printable(character)) {
            if std::mem::take(&mut self.is_untouched) {
                entry.clear();
            }
            // One character too many is kept, so that an overlong entry is refused and not cut short.
            if entry.chars().count() <= LONGEST_ENTRY {
                entry.push(character);
            }
        }
    }

    pub(super) fn erase(&mut self) {
        self.is_untouched = false;
        self.fields[self.focus].entry_mut().map(String::pop);
    }

    /// The game that the form describes. If a value is bad, the focus moves there instead.
    pub(super) fn submit(&mut self, random_seed: u64) -> Option<AnySetup> {
        let mut setup = self.base.with_seed(random_seed);
        match self.fields.iter().position(|field| field.apply(&mut setup).is_err()) {
            Some(bad) => {
                (self.focus, self.is_untouched) = (bad, true);
                None
            }
            None => Some(setup),
        }
    }
}
