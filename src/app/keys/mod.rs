//! What a key means in each place.

mod table;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::games::Kind;
use table::TABLE;

/// Where a key is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Menu,
    Game,
    LastTurn,
    Stats,
    Options,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Moves between the games of the menu, the fields of a form, or measures.
    Select(Direction),
    /// Changes the selected thing.
    Adjust(Direction),
    /// Changes the speed, or the number of games.
    Amount(Direction),
    Step(Direction),
    /// Goes to the first or the last turn.
    Skip(Direction),
    Highlight(Direction),
    Scroll(Direction),
    Page(Direction),
    Open(Kind),
    Type(char),
    Erase,
    Confirm,
    Autoplay,
    NewGame,
    ToggleOdds,
    TurningPoint,
    Options,
    Statistics,
    Help,
    Back,
    #[cfg_attr(not(unix), expect(dead_code))]
    Suspend,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Backward,
    Forward,
}

impl Direction {
    pub fn sign(self) -> isize {
        match self {
            Self::Backward => -1,
            Self::Forward => 1,
        }
    }

    /// The neighbour of `index` in a ring of `length`.
    pub fn cycle_index(self, index: usize, length: usize) -> usize {
        (index + length).wrapping_add_signed(self.sign()) % length
    }

    pub fn cycle<T: Copy + PartialEq>(self, all: &[T], current: T) -> T {
        all[self.cycle_index(all.iter().position(|&item| item == current).unwrap_or(0), all.len())]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Plain(KeyCode),
    Ctrl(char),
}

/// One row of the help.
#[derive(Debug)]
pub struct Binding {
    places: &'static [Place],
    keys: &'static [(Key, Action)],
    pub label: &'static str,
    pub meaning: &'static str,
    pub hint: Option<Hint>,
}

/// A binding's short form in the hint bar.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub key: &'static str,
    pub meaning: &'static str,
    pub need: Need,
}

/// A narrow hint bar drops the least needed hints first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Extra,
    Useful,
    Basic,
    Always,
}

pub fn bindings(place: Place) -> impl Iterator<Item = &'static Binding> {
    TABLE.iter().filter(move |binding| binding.places.contains(&place))
}

pub fn action(place: Place, event: KeyEvent) -> Option<Action> {
    // Windows reports AltGr, which many keyboards need for brackets, as Ctrl and Alt together.
    let is_ctrl = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
    let key = match event.code {
        KeyCode::Char(letter) if is_ctrl => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(character) if place == Place::Options => return Some(Action::Type(character)),
        KeyCode::Char(letter) => Key::Plain(KeyCode::Char(letter.to_ascii_lowercase())),
        code => Key::Plain(code),
    };
    bindings(place).flat_map(|binding| binding.keys).find(|(bound, _)| *bound == key).map(|&(_, action)| action)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_and_help_and_quit_are_always_hinted() {
        for place in [Place::Menu, Place::Game, Place::LastTurn, Place::Stats, Place::Options, Place::Help] {
            let keys: Vec<Key> = bindings(place).flat_map(|binding| binding.keys).map(|&(key, _)| key).collect();
            assert!(keys.iter().enumerate().all(|(index, key)| !keys[..index].contains(key)), "{place:?}");
            let always = bindings(place).filter_map(|binding| binding.hint).filter(|hint| hint.need == Need::Always);
            assert_eq!(always.map(|hint| hint.meaning).collect::<Vec<_>>(), ["help", "quit"]);
        }
    }
}
