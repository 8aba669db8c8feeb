//! The menu, at the bottom of the stack.

use crossterm::event::KeyCode::{Down, Enter, Up};
use ratatui::layout::Position;

use super::form::Purpose;
use super::{CallScreen, FormScreen, StatsScreen, WatchScreen};
use crate::app::keys::{Binding, Direction, Need, bind};
use crate::app::screen::{Answer, Common, Screen, Transition};
use crate::app::{Playback, Session, Targets};
use crate::games::{AnySetup, Kind};

#[derive(Debug)]
pub struct MenuScreen {
    pub selected: MenuItem,
    pub targets: Targets<MenuItem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Game(Kind),
    Match,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Select(Direction),
    Open(MenuItem),
    Options(Kind),
    Statistics(Kind),
}

impl MenuItem {
    pub fn all() -> Vec<Self> {
        Kind::ALL
            .into_iter()
            .map(Self::Game)
            .chain([Self::Match])
            .collect()
    }
}

impl MenuScreen {
    pub fn new(selected: MenuItem) -> Self {
        Self {
            selected,
            targets: Targets::default(),
        }
    }

    /// Resumes what was left, unless that is a game and is over.
    fn open(&mut self, item: MenuItem, session: &mut Session) -> Transition {
        self.selected = item;
        let MenuItem::Game(kind) = item else {
            return Transition::push(CallScreen::resumed_or_new(session));
        };
        let left = session.take_game(kind);
        Transition::push(WatchScreen::new(if left.is_over() {
            session.new_game(left.history().setup())
        } else {
            left
        }))
    }
}

/// The game of this kind, which is dealt now if it has not been yet.
fn game_of(kind: Kind, session: &mut Session) -> AnySetup {
    let playback = session.take_game(kind);
    let setup = playback.history().setup();
    session.leave_game(playback);
    setup
}

impl Screen for MenuScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let by_digit = |binding: Binding<_>, (digit, item)| binding.key(digit, Action::Open(item));
        let open = Action::Open(self.selected);
        let verb = if self.selected == MenuItem::Match {
            "play"
        } else {
            "watch"
        };
        let mut bindings = vec![
            bind("pick one")
                .pair(Up, Down, Action::Select)
                .pair('k', 'j', Action::Select)
                .hint("pick", Need::Basic),
            bind("open it")
                .key(Enter, open)
                .key(' ', open)
                .hint(verb, Need::Basic),
            ('1'..)
                .zip(MenuItem::all())
                .fold(bind("open that one"), by_digit),
            bind("a match of Call it")
                .key('c', Action::Open(MenuItem::Match))
                .hint("call it", Need::Useful),
        ];
        if let MenuItem::Game(kind) = self.selected {
            bindings.push(
                bind("seed and rules")
                    .key('o', Action::Options(kind))
                    .hint("options", Need::Handy),
            );
            bindings.push(
                bind("statistics")
                    .key('s', Action::Statistics(kind))
                    .hint("stats", Need::Useful),
            );
        }
        bindings
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        match action {
            Action::Select(direction) => {
                self.selected = direction.cycle(&MenuItem::all(), self.selected);
                Transition::Stay
            }
            Action::Open(item) => self.open(item, session),
            Action::Options(kind) => {
                Transition::push(FormScreen::new(game_of(kind, session), Purpose::Watch))
            }
            Action::Statistics(kind) => {
                Transition::push(StatsScreen::following(&game_of(kind, session), session))
            }
        }
    }

    fn setup(&self, session: &Session) -> Option<AnySetup> {
        let MenuItem::Game(kind) = self.selected else {
            return None;
        };
        Some(
            session.left_games[kind as usize]
                .as_ref()
                .map_or_else(|| kind.setup(0), |left| left.history().setup()),
        )
    }

    fn manual(&self) -> Option<&'static str> {
        (self.selected == MenuItem::Match).then_some(CallScreen::MANUAL)
    }

    fn way_back(&self) -> Option<Binding<Common>> {
        None
    }

    fn mouse_guides(&self) -> &'static [(&'static str, &'static str)] {
        &[("click", "open one")]
    }

    fn click(&mut self, position: Position, session: &mut Session) -> Transition {
        self.targets
            .at(position)
            .map_or(Transition::Stay, |item| self.open(item, session))
    }

    fn resume(&mut self, answer: Option<Answer>, _: &mut Session) -> Transition {
        let Some(Answer::Game(setup)) = answer else {
            return Transition::Stay;
        };
        Transition::push(WatchScreen::new(Playback::new(setup)))
    }
}
