//! The one table of keys. Dispatch, the help and the hint bar all read it, so they cannot disagree.

use crossterm::event::KeyCode::{self, BackTab, Backspace, Down, End, Enter, Esc, Home, Left, Right, Tab, Up};

use super::Action::{self, Adjust, Amount, Back, Confirm, Highlight, Open, Page, Scroll, Select, Skip, Step};
use super::Direction::{Backward, Forward};
use super::Key::{self, Ctrl, Plain};
use super::Need::{self, Always, Basic, Extra, Useful};
use super::Place::{self, Game, Help, LastTurn, Menu, Options, Stats};
use super::{Binding, Hint};
use crate::games::Kind;

const WATCHING: &[Place] = &[Game, LastTurn];
const NOT_TYPING: &[Place] = &[Menu, Game, LastTurn, Stats, Help];

const F1: Key = Plain(KeyCode::F(1));
const PLUS_MINUS: &[(Key, Action)] =
    &[(key('+'), Amount(Forward)), (key('='), Amount(Forward)), (key('-'), Amount(Backward))];
const LEFT_RIGHT: &[(Key, Action)] = &[(Plain(Left), Adjust(Backward)), (Plain(Right), Adjust(Forward))];

/// In the order of the help and the hint bar.
pub const TABLE: &[Binding] = &[
    // The menu
    row(&[Menu], "↑ ↓ k j", "pick a game").hint("↑↓", "pick", Basic).keys(&[
        (Plain(Up), Select(Backward)),
        (Plain(Down), Select(Forward)),
        (key('k'), Select(Backward)),
        (key('j'), Select(Forward)),
    ]),
    row(&[Menu], "enter space", "watch it")
        .hint("enter", "watch", Basic)
        .keys(&[(Plain(Enter), Confirm), (key(' '), Confirm)]),
    row(&[Menu], "1 2 3", "watch that game").keys(&[
        (key('1'), Open(Kind::Showdown)),
        (key('2'), Open(Kind::War)),
        (key('3'), Open(Kind::Roads)),
    ]),
    // A game
    row(&[Game], "space →", "next turn")
        .hint("space", "next", Basic)
        .keys(&[(key(' '), Step(Forward)), (Plain(Right), Step(Forward))]),
    row(&[LastTurn], "enter n", "new game")
        .hint("enter", "new game", Basic)
        .keys(&[(Plain(Enter), Action::NewGame), (key('n'), Action::NewGame)]),
    row(WATCHING, "←", "previous turn").hint("←", "back", Basic).keys(&[(Plain(Left), Step(Backward))]),
    row(&[Game], "a", "autoplay on or off").hint("a", "autoplay", Basic).keys(&[(key('a'), Action::Autoplay)]),
    row(WATCHING, "+ -", "faster, slower").hint("+-", "speed", Extra).keys(PLUS_MINUS),
    row(WATCHING, "home end", "first, last turn").keys(&[(Plain(Home), Skip(Backward)), (Plain(End), Skip(Forward))]),
    row(WATCHING, "[ ]", "jump to a highlight")
        .hint("[]", "highlights", Extra)
        .keys(&[(key('['), Highlight(Backward)), (key(']'), Highlight(Forward))]),
    row(&[LastTurn], "t", "the turning point")
        .hint("t", "turning point", Useful)
        .keys(&[(key('t'), Action::TurningPoint)]),
    row(&[Game], "end then t", "the turning point"),
    row(&[Game, LastTurn, Help], "↑ ↓", "scroll the log")
        .keys(&[(Plain(Up), Scroll(Backward)), (Plain(Down), Scroll(Forward))]),
    row(&[Game, LastTurn, Help], "pgup pgdn", "scroll by a page")
        .keys(&[(Plain(KeyCode::PageUp), Page(Backward)), (Plain(KeyCode::PageDown), Page(Forward))]),
    row(&[Game], "n", "new game").hint("n", "new", Useful).keys(&[(key('n'), Action::NewGame)]),
    row(WATCHING, "p", "hide or show odds").hint("p", "odds", Extra).keys(&[(key('p'), Action::ToggleOdds)]),
    // The statistics
    row(&[Stats], "↑ ↓", "pick a measure")
        .hint("↑↓←→", "pick", Basic)
        .keys(&[(Plain(Up), Select(Backward)), (Plain(Down), Select(Forward))]),
    row(&[Stats], "← →", "its fewest or most").keys(LEFT_RIGHT),
    row(&[Stats], "enter", "watch that game").hint("enter", "watch", Basic).keys(&[(Plain(Enter), Confirm)]),
    row(&[Stats], "+ -", "10× more or fewer").hint("+-", "games", Useful).keys(PLUS_MINUS),
    row(&[Stats], "o", "compare other rules").hint("o", "rules", Useful).keys(&[(key('o'), Action::Options)]),
    // The options, where printable keys are text
    row(&[Options], "↑ ↓ tab", "pick a field").hint("↑↓", "field", Useful).keys(&[
        (Plain(Up), Select(Backward)),
        (Plain(Down), Select(Forward)),
        (Plain(BackTab), Select(Backward)),
        (Plain(Tab), Select(Forward)),
    ]),
    row(&[Options], "← →", "change it").hint("←→", "change", Useful).keys(LEFT_RIGHT),
    row(&[Options], "backspace", "erase").keys(&[(Plain(Backspace), Action::Erase), (Ctrl('h'), Action::Erase)]),
    row(&[Options], "enter", "apply").hint("enter", "apply", Basic).keys(&[(Plain(Enter), Confirm)]),
    row(&[Options], "esc", "discard").hint("esc", "discard", Basic).keys(&[(Plain(Esc), Back)]),
    row(&[Options], "f1", "this help").hint("f1", "help", Always).keys(&[(F1, Action::Help)]),
    row(&[Options], "ctrl-c", "quit").hint("ctrl-c", "quit", Always).keys(&[(Ctrl('c'), Action::Quit)]),
    // Between screens
    row(&[Menu, Game, LastTurn], "o", "seed and rules")
        .hint("o", "options", Extra)
        .keys(&[(key('o'), Action::Options)]),
    row(&[Menu, Game, LastTurn], "s", "statistics").hint("s", "stats", Useful).keys(&[(key('s'), Action::Statistics)]),
    row(&[Game, LastTurn, Stats], "esc", "leave this screen").hint("esc", "leave", Useful).keys(&[(Plain(Esc), Back)]),
    row(&[Help], "esc", "close the help").hint("esc", "close", Basic).keys(&[
        (Plain(Esc), Back),
        (Plain(Enter), Back),
        (key(' '), Back),
    ]),
    row(NOT_TYPING, "?", "this help").hint("?", "help", Always).keys(&[(key('?'), Action::Help), (F1, Action::Help)]),
    #[cfg(unix)]
    row(&[Menu, Game, LastTurn, Stats, Help, Options], "ctrl-z", "suspend").keys(&[(Ctrl('z'), Action::Suspend)]),
    row(NOT_TYPING, "q ctrl-c", "quit")
        .hint("q", "quit", Always)
        .keys(&[(key('q'), Action::Quit), (Ctrl('c'), Action::Quit)]),
];

const fn key(character: char) -> Key {
    Plain(KeyCode::Char(character))
}

const fn row(places: &'static [Place], label: &'static str, meaning: &'static str) -> Binding {
    Binding { places, keys: &[], label, meaning, hint: None }
}

impl Binding {
    const fn keys(self, keys: &'static [(Key, Action)]) -> Self {
        Self { keys, ..self }
    }

    const fn hint(self, key: &'static str, meaning: &'static str, need: Need) -> Self {
        Self { hint: Some(Hint { key, meaning, need }), ..self }
    }
}
