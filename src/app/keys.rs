//! Keys, and their bindings to a screen's actions. Dispatch, the help and the hint bar all read the
//! same bindings, and a label is made from its keys, so none of them can disagree.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Ctrl(char),
    /// A key pressed with Alt. Nothing is bound to these, so they are ignored.
    Alt(KeyCode),
}

impl From<KeyCode> for Key {
    fn from(code: KeyCode) -> Self {
        Self::Plain(code)
    }
}

impl From<char> for Key {
    fn from(character: char) -> Self {
        Self::Plain(KeyCode::Char(character))
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        // Windows reports AltGr, which many keyboards need for brackets, as Ctrl and Alt together.
        let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        match (held, event.code) {
            (KeyModifiers::CONTROL, KeyCode::Char(letter)) => Self::Ctrl(letter),
            (KeyModifiers::ALT, code) if !is_arrow(code) => Self::Alt(code),
            (_, code) => Self::Plain(code),
        }
    }
}

/// Whether a key is an arrow. Arrows work the same with Alt held.
fn is_arrow(code: KeyCode) -> bool {
    matches!(
        code,
        KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right
    )
}

impl Key {
    /// The key as bindings name it, with the effects of Shift, Caps Lock and the keyboard layout
    /// undone.
    fn unshifted(self) -> Self {
        match self {
            Self::Plain(KeyCode::Char(letter)) => latin(letter).into(),
            Self::Ctrl(letter) => Self::Ctrl(latin(letter)),
            Self::Plain(_) | Self::Alt(_) => self,
        }
    }
}

/// The letters of layouts that have no Latin ones, and the Latin letters on the same keys.
const LAYOUTS: [(&str, &str); 4] = [
    (
        "йцукенгшщзхъфывапролдячсмить",
        "qwertyuiop[]asdfghjklzxcvbnm",
    ),
    // These are the keys on which Ukrainian and Belarusian differ from Russian.
    ("іїў", "s]o"),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    ("קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm"),
];

fn latin(typed: char) -> char {
    let letter = text::plain_form(typed)
        .to_lowercase()
        .next()
        .unwrap_or(typed);
    for (layout, latin) in LAYOUTS {
        if let Some(place) = layout.chars().position(|own| own == letter) {
            return char::from(latin.as_bytes()[place]);
        }
    }
    letter
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let code = match *self {
            Self::Ctrl(letter) => return write!(f, "ctrl-{letter}"),
            Self::Alt(code) => return write!(f, "alt-{}", Self::Plain(code)),
            Self::Plain(code) => code,
        };
        match code {
            KeyCode::Char(' ') => f.write_str("space"),
            KeyCode::Char(character) => character.fmt(f),
            KeyCode::Up => f.write_str("↑"),
            KeyCode::Down => f.write_str("↓"),
            KeyCode::Left => f.write_str("←"),
            KeyCode::Right => f.write_str("→"),
            KeyCode::PageUp => f.write_str("pgup"),
            KeyCode::PageDown => f.write_str("pgdn"),
            KeyCode::BackTab => f.write_str("shift-tab"),
            KeyCode::F(number) => write!(f, "f{number}"),
            // crossterm's own names differ from one system to the next.
            _ => f.write_str(&format!("{code:?}").to_lowercase()),
        }
    }
}

/// How important a hint is. A narrow hint bar drops the lowest priority first, starting from the
/// right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Lowest,
    Low,
    Medium,
    High,
    Always,
}

/// Some keys, and what they do: one row of the help.
#[derive(Clone, Debug)]
pub struct Binding<A> {
    meaning: &'static str,
    keys: Vec<(Key, A)>,
    /// Keys that work but are not listed.
    aliases: Vec<(Key, A)>,
    /// If set, the keys work only once this one has been pressed.
    after: Option<Key>,
    hint: Option<(&'static str, Priority)>,
}

/// The description of a binding, for the help and the hint bar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyGuide {
    pub label: String,
    pub meaning: &'static str,
    pub hint: Option<Hint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The first key for each action.
    pub keys: Vec<Key>,
    pub meaning: &'static str,
    pub priority: Priority,
}

impl Hint {
    pub fn label(&self) -> String {
        let names: Vec<_> = self.keys.iter().map(Key::to_string).collect();
        // Two digits that touched would be read as one number.
        let are_digits = names.iter().all(|name| name.parse::<u8>().is_ok());
        names.join(if are_digits { " " } else { "" })
    }
}

pub fn bind<A>(meaning: &'static str) -> Binding<A> {
    Binding {
        meaning,
        keys: Vec::new(),
        aliases: Vec::new(),
        after: None,
        hint: None,
    }
}

impl<A: Copy + PartialEq> Binding<A> {
    pub fn key(mut self, key: impl Into<Key>, action: A) -> Self {
        self.keys.push((key.into(), action));
        self
    }

    /// Binds two keys that do the same thing in opposite directions.
    pub fn pair(
        self,
        backward: impl Into<Key>,
        forward: impl Into<Key>,
        action: fn(StepDirection) -> A,
    ) -> Self {
        self.key(backward, action(StepDirection::Backward))
            .key(forward, action(StepDirection::Forward))
    }

    pub fn plus_minus(self, action: fn(StepDirection) -> A) -> Self {
        self.key('+', action(StepDirection::Forward))
            .key('-', action(StepDirection::Backward))
            .alias('=', action(StepDirection::Forward))
    }

    pub fn alias(mut self, key: impl Into<Key>, action: A) -> Self {
        self.aliases.push((key.into(), action));
        self
    }

    pub fn after(self, key: impl Into<Key>) -> Self {
        Self {
            after: Some(key.into()),
            ..self
        }
    }

    pub fn hint(self, meaning: &'static str, priority: Priority) -> Self {
        Self {
            hint: Some((meaning, priority)),
            ..self
        }
    }

    /// Wraps each action in another type, so that a screen can reuse the keys of one of its parts.
    pub fn map<B>(self, wrap: fn(A) -> B) -> Binding<B> {
        let wrapped = |keys: Vec<(Key, A)>| {
            keys.into_iter()
                .map(|(key, action)| (key, wrap(action)))
                .collect()
        };
        Binding {
            meaning: self.meaning,
            keys: wrapped(self.keys),
            aliases: wrapped(self.aliases),
            after: self.after,
            hint: self.hint,
        }
    }

    /// The keys that work now, with their actions.
    pub fn live_keys(&self) -> Vec<(Key, A)> {
        if self.after.is_some() {
            return Vec::new();
        }
        [self.keys.as_slice(), &self.aliases].concat()
    }

    /// Describes the binding. The help lists every key, but a hint shows only the first for each
    /// action.
    pub fn guide(&self) -> KeyGuide {
        let mut names = Vec::new();
        if let Some(first) = self.after {
            names.push(format!("{first} then"));
        }
        let mut keys = Vec::new();
        let mut actions = Vec::new();
        for &(key, action) in &self.keys {
            names.push(key.to_string());
            if !actions.contains(&action) {
                actions.push(action);
                keys.push(key);
            }
        }
        let hint = self.hint.map(|(meaning, priority)| Hint {
            keys,
            meaning,
            priority,
        });
        KeyGuide {
            label: names.join(" "),
            meaning: self.meaning,
            hint,
        }
    }
}

pub fn look_up<A: Copy + PartialEq>(bindings: &[Binding<A>], key: Key) -> Option<A> {
    let mut live_keys = bindings.iter().flat_map(Binding::live_keys);
    let (_, action) = live_keys.find(|&(bound, _)| bound == key.unshifted())?;
    Some(action)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepDirection {
    Backward,
    Forward,
}

impl StepDirection {
    pub fn sign(self) -> isize {
        match self {
            Self::Backward => -1,
            Self::Forward => 1,
        }
    }

    /// The index next to `index` in a list of `length` items, wrapping round at both ends.
    pub fn cycle_index(self, index: usize, length: usize) -> usize {
        (index + length).wrapping_add_signed(self.sign()) % length
    }

    pub fn cycle<T: Copy + PartialEq>(self, all: &[T], current: T) -> T {
        let place = all.iter().position(|&item| item == current).unwrap_or(0);
        all[self.cycle_index(place, all.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_counts_as_the_latin_one_on_its_key() {
        assert_eq!(
            "йФтыхъіαשｑQ?".chars().map(latin).collect::<String>(),
            "qans[]saaqq?"
        );
        assert!(
            LAYOUTS
                .iter()
                .all(|(own, latin)| own.chars().count() == latin.len())
        );
    }

    #[test]
    fn labels_are_made_from_the_keys() {
        let binding = bind("pick")
            .pair(KeyCode::Up, KeyCode::Down, Some)
            .pair('k', 'j', Some)
            .alias('x', None);
        let guide = binding.hint("pick", Priority::High).guide();
        assert_eq!(
            (guide.label.as_str(), guide.hint.unwrap().label().as_str()),
            ("↑ ↓ k j", "↑↓")
        );
        assert_eq!(
            bind("")
                .key(KeyCode::Enter, ())
                .key(' ', ())
                .key(Key::Ctrl('c'), ())
                .guide()
                .label,
            "enter space ctrl-c"
        );
    }
}
