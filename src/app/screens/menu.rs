//! The menu, at the bottom of the stack.

use crossterm::event::KeyCode::{Down, Enter, Left, Right, Up};

use super::{FormScreen, MatchScreen, NamesScreen, StatsScreen, WatchScreen};
use crate::app::controls::Controls;
use crate::app::keys::{Priority, StepDirection, bind};
use crate::app::screen::{Answer, Event, HelpTopic, Screen, Transition};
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
    /// Moves to the next or previous item in reading order.
    Select(StepDirection),
    /// Moves up or down in the grid.
    Row(StepDirection),
    /// Moves left or right in the grid.
    Column(StepDirection),
    Open(MenuItem),
    Options(Kind),
    Statistics(Kind),
}

impl MenuItem {
    /// The rows of the menu, as they are drawn.
    const GRID: [[Self; 2]; 2] = [
        [Self::Game(Kind::Showdown), Self::Game(Kind::War)],
        [Self::Game(Kind::Roads), Self::Match],
    ];

    /// The items in reading order, which is also the order of their digits.
    pub fn all() -> Vec<Self> {
        Self::GRID.concat()
    }

    /// The item's row and column in the grid.
    fn place(self) -> (usize, usize) {
        let index = Self::all().iter().position(|&item| item == self);
        let index = index.expect("every item is in the grid");
        (index / 2, index % 2)
    }
}

impl MenuScreen {
    pub fn new(selected: MenuItem) -> Self {
        Self {
            selected,
            targets: Targets::default(),
        }
    }

    /// Resumes the game or match that was left. A game that is over is replaced by a new one.
    fn open(&mut self, item: MenuItem, session: &mut Session) -> Transition {
        self.selected = item;
        let MenuItem::Game(kind) = item else {
            return open_match(session);
        };
        let left = session.take_game(kind);
        if left.playback.is_over() {
            let next = session.new_game(left.playback.history().setup());
            return Transition::push(WatchScreen::new(next));
        }
        Transition::push(WatchScreen::showing(left))
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        match action {
            Action::Select(direction) => {
                self.selected = direction.cycle(&MenuItem::all(), self.selected);
                Transition::Stay
            }
            Action::Row(direction) => {
                let (row, column) = self.selected.place();
                self.selected = MenuItem::GRID[direction.cycle_index(row, 2)][column];
                Transition::Stay
            }
            Action::Column(direction) => {
                let (row, column) = self.selected.place();
                self.selected = MenuItem::GRID[row][direction.cycle_index(column, 2)];
                Transition::Stay
            }
            Action::Open(item) => self.open(item, session),
            Action::Options(kind) => {
                let game = game_of(kind, session);
                Transition::push(FormScreen::to_watch(game, &session.sides))
            }
            Action::Statistics(kind) => {
                let game = game_of(kind, session);
                Transition::push(StatsScreen::following(&game, session))
            }
        }
    }
}

/// Resumes a match that is under way. Otherwise it asks who is playing, and offers the previous
/// names.
fn open_match(session: &mut Session) -> Transition {
    let is_under_way = |left: &mut MatchScreen| !left.is_over();
    if let Some(left) = session.left_match.take_if(is_under_way) {
        return Transition::push(left.resumed(session));
    }
    let callers = session
        .left_match
        .as_ref()
        .map(|left| &left.the_match.callers[..]);
    Transition::push(NamesScreen::for_a_new_match(callers.unwrap_or_default()))
}

/// The game of this kind, which is dealt now if it has not been yet.
fn game_of(kind: Kind, session: &mut Session) -> AnySetup {
    let game = session.take_game(kind);
    let setup = game.playback.history().setup();
    session.leave_game(game);
    setup
}

impl Screen for MenuScreen {
    type Action = Action;

    fn controls(&self) -> Controls<Action> {
        let open = Action::Open(self.selected);
        let verb = match self.selected {
            MenuItem::Game(_) => "watch",
            MenuItem::Match => "play",
        };
        let mut digits = bind("open that one");
        for (digit, item) in ('1'..).zip(MenuItem::all()) {
            digits = digits.key(digit, Action::Open(item));
        }
        let mut keys = vec![
            bind("pick one")
                .pair(Up, Down, Action::Row)
                .pair(Left, Right, Action::Column)
                .hint("pick", Priority::High),
            bind("previous, next one").pair('k', 'j', Action::Select),
            bind("open it")
                .key(Enter, open)
                .key(' ', open)
                .hint(verb, Priority::High),
            digits,
            bind("a match of Call it")
                .key('c', Action::Open(MenuItem::Match))
                .hint("call it", Priority::Medium),
        ];
        if let MenuItem::Game(kind) = self.selected {
            keys.extend([
                bind("seed and rules")
                    .key('o', Action::Options(kind))
                    .hint("options", Priority::Low),
                bind("statistics")
                    .key('s', Action::Statistics(kind))
                    .hint("stats", Priority::Medium),
            ]);
        }
        Controls {
            leave_key: None,
            gestures: &[("click", "open one")],
            ..Controls::new(keys)
        }
    }

    fn handle(&mut self, event: Event<Action>, session: &mut Session) -> Transition {
        match event {
            Event::Action(action) => self.act(action, session),
            Event::Click(position) => match self.targets.at(position) {
                Some(item) => self.open(item, session),
                None => Transition::Stay,
            },
            Event::Resumed(Some(Answer::Callers(callers))) => {
                if let Some(finished) = session.left_match.take() {
                    session.last_scores = finished.the_match.exit_lines();
                }
                Transition::push(MatchScreen::usual_match(callers, session))
            }
            Event::Resumed(Some(Answer::Renamed)) => self.open(self.selected, session),
            Event::Resumed(Some(Answer::Game(setup))) => {
                Transition::push(WatchScreen::new(Playback::new(setup)))
            }
            _ => Transition::Stay,
        }
    }

    fn help_topic(&self, session: &Session) -> HelpTopic {
        let MenuItem::Game(kind) = self.selected else {
            return HelpTopic::manual(MatchScreen::MANUAL);
        };
        match &session.left_games[kind as usize] {
            Some(left) => HelpTopic::game(left.playback.history().setup()),
            None => HelpTopic::game(kind.setup(0)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_has_a_place_in_the_menu() {
        let is_missing = |&kind: &Kind| !MenuItem::all().contains(&MenuItem::Game(kind));
        assert_eq!(Kind::ALL.into_iter().find(is_missing), None);
    }
}
