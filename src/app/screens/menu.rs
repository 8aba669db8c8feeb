//! The menu, at the bottom of the stack.

use crossterm::event::KeyCode::{Down, Enter, Up};
use ratatui::layout::Position;

use super::form::Purpose;
use super::{FormScreen, StatsScreen, WatchScreen};
use crate::app::keys::{Binding, Direction, Need, bind};
use crate::app::screen::{Common, Screen, Transition};
use crate::app::{Playback, Session, Targets};
use crate::games::{AnySetup, Kind};

#[derive(Debug)]
pub struct MenuScreen {
    pub selected: Kind,
    pub targets: Targets<Kind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Select(Direction),
    OpenSelected,
    Open(Kind),
    Options,
    Statistics,
}

impl MenuScreen {
    pub fn new(selected: Kind) -> Self {
        Self { selected, targets: Targets::default() }
    }

    /// Resumes the game of this kind, unless it is over.
    fn open(&mut self, kind: Kind, session: &mut Session) -> Transition {
        self.selected = kind;
        let left = session.take_game(kind);
        Transition::push(WatchScreen::new(if left.is_over() { session.new_game(left.history().setup()) } else { left }))
    }

    /// The selected game, which is dealt now if it has not been yet.
    fn selected_game(&self, session: &mut Session) -> AnySetup {
        let playback = session.take_game(self.selected);
        session.leave_game(playback);
        self.setup(session)
    }
}

impl Screen for MenuScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let by_digit = |binding: Binding<_>, (digit, kind)| binding.key(digit, Action::Open(kind));
        vec![
            bind("pick a game").pair(Up, Down, Action::Select).pair('k', 'j', Action::Select).hint("pick", Need::Basic),
            bind("watch it").key(Enter, Action::OpenSelected).key(' ', Action::OpenSelected).hint("watch", Need::Basic),
            ('1'..).zip(Kind::ALL).fold(bind("watch that game"), by_digit),
            bind("seed and rules").key('o', Action::Options).hint("options", Need::Extra),
            bind("statistics").key('s', Action::Statistics).hint("stats", Need::Useful),
        ]
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        match action {
            Action::Select(direction) => {
                self.selected = direction.cycle(&Kind::ALL, self.selected);
                Transition::Stay
            }
            Action::OpenSelected => self.open(self.selected, session),
            Action::Open(kind) => self.open(kind, session),
            Action::Options => Transition::push(FormScreen::new(self.selected_game(session), Purpose::Watch)),
            Action::Statistics => Transition::push(StatsScreen::following(&self.selected_game(session), session)),
        }
    }

    fn setup(&self, session: &Session) -> AnySetup {
        let left = session.left_games[self.selected as usize].as_ref();
        left.map_or_else(|| self.selected.setup(0), |playback| playback.history().setup())
    }

    fn way_back(&self) -> Option<Binding<Common>> {
        None
    }

    fn mouse_guides(&self) -> &'static [(&'static str, &'static str)] {
        &[("click", "watch a game")]
    }

    fn click(&mut self, position: Position, session: &mut Session) -> Transition {
        self.targets.at(position).map_or(Transition::Stay, |kind| self.open(kind, session))
    }

    fn resume(&mut self, answer: Option<AnySetup>, _: &mut Session) -> Transition {
        answer.map_or(Transition::Stay, |setup| Transition::push(WatchScreen::new(Playback::new(setup))))
    }
}
