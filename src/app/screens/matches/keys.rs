//! What can be pressed and clicked in each phase of a match.

use crossterm::event::KeyCode::{Backspace, Down, End, Enter, Left, Right, Up};

use super::{CallScreen, Phase};
use crate::app::Marker;
use crate::app::controls::{Controls, escape};
use crate::app::keys::Need::{Basic, Extra, Handy, Useful};
use crate::app::keys::{Binding, Direction, Key, bind};
use crate::games::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Bets on a player, or raises the confidence if that player is already picked.
    Back(Player),
    Slide(Direction),
    Lock,
    TakeBack,
    Names,
    Skip,
    GoOn,
    Story,
    /// Scrolls the log. On the podium it picks another game instead.
    Scroll(Direction),
    WatchAgain,
    NewMatch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallTarget {
    /// A position on the slider, which can be clicked or dragged to.
    Marker(Marker),
    Side(Player),
    Lock,
    Game(usize),
}

impl CallScreen {
    pub(super) fn controls_of_phase(&self) -> Controls<Action> {
        let (keys, gestures): (_, &[_]) = match self.phase {
            Phase::Dealing => (Vec::new(), &[]),
            Phase::Calling(_) => (self.keys_to_call(), &[("click drag", "pick, slide, lock")]),
            Phase::Playing(_) => (keys_in_play(), &[]),
            Phase::Result => (self.keys_at_the_result(), &[]),
            Phase::Podium => (keys_on_the_podium(), &[("click", "pick a game")]),
        };
        let leaving = match self.phase {
            Phase::Podium => escape("the menu", "menu", Useful),
            _ => escape("menu; c resumes", "menu", Handy),
        };
        Controls {
            way_back: Some(leaving),
            gestures,
            follows_drags: matches!(self.phase, Phase::Calling(_)),
            ..Controls::new(keys)
        }
    }

    /// Space is left unbound, because pressing it out of habit would throw a call away.
    fn keys_to_call(&self) -> Vec<Binding<Action>> {
        let mut keys = vec![
            bind("pick; again: surer")
                .key('1', Action::Back(Player::One))
                .key('2', Action::Back(Player::Two)),
            bind("lock it in")
                .key(Enter, Action::Lock)
                .hint("lock it in", Basic),
            bind("a finer call")
                .pair(Left, Right, Action::Slide)
                .hint("finer", Useful),
        ];
        if !self.game().calls.is_empty() {
            keys.push(
                bind("take back the last")
                    .key(Backspace, Action::TakeBack)
                    .alias(Key::Ctrl('h'), Action::TakeBack)
                    .hint("take back", Basic),
            );
        }
        keys.push(
            bind("add or name callers")
                .key('n', Action::Names)
                .hint("names", Useful),
        );
        keys.push(scroll_the_log());
        keys
    }

    fn keys_at_the_result(&self) -> Vec<Binding<Action>> {
        let is_last = self.index + 1 == self.contest.plan.games;
        let next = if is_last { "the podium" } else { "next game" };
        vec![
            bind(next)
                .key(Enter, Action::GoOn)
                .key(' ', Action::GoOn)
                .hint(next, Basic),
            bind("this game's story")
                .key('s', Action::Story)
                .hint("story", Useful),
            scroll_the_log(),
        ]
    }
}

fn keys_in_play() -> Vec<Binding<Action>> {
    let skip = "skip to the result";
    vec![
        bind(skip).key(End, Action::Skip).hint(skip, Basic),
        scroll_the_log(),
    ]
}

fn keys_on_the_podium() -> Vec<Binding<Action>> {
    vec![
        bind("another match")
            .key('n', Action::NewMatch)
            .hint("new match", Basic),
        bind("pick a game")
            .pair(Left, Right, Action::Scroll)
            .pair(Up, Down, Action::Scroll)
            .hint("game", Useful),
        bind("watch it again")
            .key(Enter, Action::WatchAgain)
            .hint("watch it", Useful),
    ]
}

fn scroll_the_log() -> Binding<Action> {
    bind("scroll the log")
        .pair(Up, Down, Action::Scroll)
        .hint("log", Extra)
}
