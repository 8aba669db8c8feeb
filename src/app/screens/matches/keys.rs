//! What can be pressed and clicked in each phase of a match.

use crossterm::event::KeyCode::{Backspace, Down, End, Enter, Left, Right, Up};

use super::{MatchScreen, Phase};
use crate::app::controls::{Controls, escape};
use crate::app::keys::Priority::{High, Low, Medium};
use crate::app::keys::{Binding, Key, StepDirection, bind};
use crate::app::{LiveGame, SliderPosition};
use crate::games::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Bets on a player, or raises the confidence if that player is already picked.
    BetOn(Player),
    Slide(StepDirection),
    Lock,
    TakeBack,
    Names,
    Pause,
    Skip,
    ToggleLog,
    FinishCeremony,
    GoOn,
    Story,
    /// Scrolls the log. On the podium it picks another game instead.
    Scroll(StepDirection),
    WatchAgain,
    NewMatch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchTarget {
    /// A position on the slider, which can be clicked or dragged to.
    Slider(SliderPosition),
    Side(Player),
    Lock,
    Game(usize),
}

impl MatchScreen {
    pub(super) fn controls_of_phase(&self) -> Controls<Action> {
        let (keys, gestures): (_, &[_]) = match self.phase {
            Phase::Dealing => (Vec::new(), &[]),
            Phase::Calling(_) => (self.keys_to_call(), &[("click drag", "pick, slide, lock")]),
            Phase::Playing => (self.keys_in_play(), &[]),
            Phase::Result => (self.keys_at_the_result(), &[]),
            Phase::Ceremony { .. } => (keys_in_the_ceremony(), &[]),
            Phase::Podium => (keys_on_the_podium(), &[("click", "pick a game")]),
        };
        let leaving = match self.phase {
            Phase::Ceremony { .. } | Phase::Podium => escape("the menu", "menu", Medium),
            _ => escape("menu; c resumes", "menu", Low),
        };
        Controls {
            leave_key: Some(leaving),
            gestures,
            follows_drags: matches!(self.phase, Phase::Calling(_)),
            ..Controls::new(keys)
        }
    }

    /// The keys for making a call. Space is left unbound, because pressing it out of habit would
    /// throw a call away.
    fn keys_to_call(&self) -> Vec<Binding<Action>> {
        let mut keys = vec![
            bind("pick; again: surer")
                .key('1', Action::BetOn(Player::One))
                .key('2', Action::BetOn(Player::Two))
                .hint("pick", High),
            bind("lock it in")
                .key(Enter, Action::Lock)
                .hint("lock it in", High),
            bind("a finer call")
                .pair(Left, Right, Action::Slide)
                .hint("finer", Medium),
        ];
        if !self.game().calls.is_empty() {
            keys.push(
                bind("take back the last")
                    .key(Backspace, Action::TakeBack)
                    .alias(Key::Ctrl('h'), Action::TakeBack)
                    .hint("take back", High),
            );
        }
        keys.push(
            bind("add or name callers")
                .key('n', Action::Names)
                .hint("names", Medium),
        );
        keys.extend(self.keys_of_the_log());
        keys
    }

    fn keys_in_play(&self) -> Vec<Binding<Action>> {
        let is_playing = self.live.as_ref().is_some_and(LiveGame::is_playing);
        let pause = if is_playing { "pause" } else { "play on" };
        let skip = "skip to the result";
        let mut keys = vec![
            bind("pause, play on")
                .key(' ', Action::Pause)
                .hint(pause, High),
            bind(skip).key(End, Action::Skip).hint(skip, High),
        ];
        keys.extend(self.keys_of_the_log());
        keys
    }

    fn keys_of_the_log(&self) -> [Binding<Action>; 2] {
        let other_view = if self.shows_log { "calls" } else { "log" };
        [
            bind("the log or the calls")
                .key('l', Action::ToggleLog)
                .hint(other_view, Low),
            bind("scroll the log").pair(Up, Down, Action::Scroll),
        ]
    }

    /// Enter is left unbound. The one that locked the last call may still be repeating, and would
    /// dismiss the result unseen.
    fn keys_at_the_result(&self) -> Vec<Binding<Action>> {
        let is_last = self.index + 1 == self.the_match.plan.games;
        let next = if is_last { "the podium" } else { "next game" };
        let mut keys = vec![
            bind(next).key(' ', Action::GoOn).hint(next, High),
            bind("this game's story")
                .key('s', Action::Story)
                .hint("story", Medium),
        ];
        keys.extend(self.keys_of_the_log());
        keys
    }
}

fn keys_in_the_ceremony() -> Vec<Binding<Action>> {
    let skip = bind("skip to the scores").key(' ', Action::FinishCeremony);
    vec![skip.hint("skip", High)]
}

fn keys_on_the_podium() -> Vec<Binding<Action>> {
    vec![
        bind("another match")
            .key('n', Action::NewMatch)
            .hint("new match", High),
        bind("pick a game")
            .pair(Left, Right, Action::Scroll)
            .pair(Up, Down, Action::Scroll)
            .hint("game", Medium),
        bind("watch it again")
            .key('w', Action::WatchAgain)
            .hint("watch it", Medium),
    ]
}
