//! The state machine: a stack of screens. Keys, the time and finished work come in as values, and it
//! does no I/O.

mod autoplay;
mod contest;
mod form;
mod keys;
mod log;
mod motion;
mod names;
mod playback;
mod screen;
mod screens;
mod session;
mod showing;
mod targets;
mod text_field;

#[cfg(test)]
pub mod driver;
#[cfg(test)]
mod tests;

use std::time::Instant;

use crossterm::event::KeyEvent;
use ratatui::layout::Position;

pub use autoplay::Speed;
pub use contest::{
    Caller, MOST_MATCH_GAMES, Match, MatchGame, MatchPlan, Standing, USUAL_MATCH_GAMES,
};
pub use form::{Field, Form};
pub use keys::{Direction, Hint};
pub use log::{LogState, LogStyle, Scroll};
pub use motion::{Motion, Progress, Timing};
pub use names::{MOST_CALLERS, NAME_COLUMNS, Name, THE_BIRD};
pub use playback::Playback;
pub use screens::{
    AnyScreen, ByRule, CallScreen, CallTarget, CursorScale, FormScreen, FormTarget, HelpScreen,
    Lengths, Marker, MenuItem, MenuScreen, NamesScreen, Phase, StatsScreen, StatsTarget, Tab,
    WatchScreen,
};
pub use session::{SHORT_SEEDS, Session};
pub use showing::Showing;
pub use targets::Targets;
pub use text_field::TextField;

use crate::games::{AnySetup, Kind};
use crate::study::{Finding, Job};
use screen::{Screen, Transition};
use screens::each_screen;

const LINES_A_NOTCH: isize = 3;

#[derive(Debug)]
pub enum Input {
    Key(KeyEvent),
    Paste(String),
    Click(Position),
    /// The mouse has moved here with its button held.
    Drag(Position),
    Wheel(Direction),
    Found(Finding),
    /// Only time has passed.
    Tick,
}

/// What only the terminal can do for the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
}

#[derive(Debug)]
pub struct App {
    /// The menu comes first, and is never popped.
    stack: Vec<AnyScreen>,
    session: Session,
    /// Time stands still while the terminal is too small to show anything. Drawing sets this.
    pub is_hidden: bool,
}

impl App {
    /// Opens the menu. `entropy` decides the seeds of new games.
    pub fn new(entropy: u64, motion: Motion, now: Instant) -> Self {
        let stack = vec![MenuScreen::new(MenuItem::Game(Kind::ALL[0])).into()];
        Self {
            stack,
            session: Session::new(entropy, motion, now),
            is_hidden: false,
        }
    }

    pub fn open_at(&mut self, setup: AnySetup, turn: usize, speed: Speed, autoplay: bool) {
        let menu = MenuScreen::new(MenuItem::Game(setup.kind()));
        let mut watch = WatchScreen::new(Playback::new(setup));
        watch.showing.playback.seek(turn);
        self.session.speed = speed;
        if autoplay {
            watch.start_autoplay(&self.session);
        }
        watch.settle(&mut self.session);
        self.stack = vec![menu.into(), watch.into()];
    }

    pub fn open_match(&mut self, contest: Match) {
        let mut call = CallScreen::new(contest);
        call.settle(&mut self.session);
        self.stack = vec![MenuScreen::new(MenuItem::Match).into(), call.into()];
    }

    pub fn handle(&mut self, input: Input, now: Instant) -> Option<Request> {
        self.session.now = now;
        let session = &mut self.session;
        let top = self.stack.last_mut()?;
        let mut transition = Transition::Stay;
        match input {
            Input::Key(key) => {
                transition = each_screen!(top, screen => screen.press(key.into(), session))
            }
            Input::Paste(text) => each_screen!(top, screen => screen.paste(&text, session)),
            Input::Drag(_) if !each_screen!(&*top, screen => screen.follows_drags()) => {}
            Input::Click(position) | Input::Drag(position) => {
                transition = each_screen!(top, screen => screen.click(position, session))
            }
            Input::Wheel(direction) => each_screen!(top, screen => screen.wheel(direction)),
            Input::Tick if self.is_hidden => {}
            Input::Tick => each_screen!(top, screen => screen.tick(session)),
            Input::Found(finding) => {
                self.stack
                    .iter_mut()
                    .for_each(|any| each_screen!(any, screen => screen.learn(&finding, session)));
            }
        }
        self.follow(transition)
    }

    fn follow(&mut self, transition: Transition) -> Option<Request> {
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => self.stack.push(*screen),
            Transition::Pop(answer) => {
                each_screen!(self.stack.pop()?, screen => screen.close(&mut self.session));
                let next = each_screen!(self.stack.last_mut()?, screen => screen.resume(answer, &mut self.session));
                return self.follow(next);
            }
            Transition::Ask(request) => return Some(request),
        }
        let first = self.first_in_view();
        self.stack[first..]
            .iter_mut()
            .for_each(|any| each_screen!(any, screen => screen.settle(&mut self.session)));
        None
    }

    /// The topmost whole screen and any pop-ups over it, in the order in which to draw them.
    pub fn in_view(&mut self) -> (&mut [AnyScreen], &Session) {
        let first = self.first_in_view();
        (&mut self.stack[first..], &self.session)
    }

    fn first_in_view(&self) -> usize {
        fn is_popup<S: Screen>(_: &S) -> bool {
            S::IS_POPUP
        }
        self.stack
            .iter()
            .rposition(|any| !each_screen!(any, screen => is_popup(screen)))
            .unwrap_or(0)
    }

    /// For the keys that work now.
    pub fn hints(&self) -> Vec<Hint> {
        let guides = self
            .stack
            .last()
            .map(|top| each_screen!(top, screen => screen.guides()));
        guides
            .into_iter()
            .flatten()
            .filter_map(|guide| guide.hint)
            .collect()
    }

    /// The background work that the screens in view most need.
    pub fn next_job(&self) -> Option<Job> {
        let mut in_view = self.stack[self.first_in_view()..].iter().rev();
        in_view.find_map(|any| each_screen!(any, screen => screen.next_job(&self.session)))
    }

    /// When the app next needs an [`Input::Tick`]. While nothing moves, that is never.
    pub fn wake_at(&self) -> Option<Instant> {
        fn wake_at<S: Screen>(screen: &S, is_top: bool, session: &Session) -> Option<Instant> {
            screen
                .wake_at(session)
                .filter(|_| is_top || S::RUNS_UNDER_POPUPS)
        }
        let in_view = self.stack[self.first_in_view()..]
            .iter()
            .rev()
            .enumerate()
            .filter(|_| !self.is_hidden);
        in_view.filter_map(|(depth, any)| each_screen!(any, screen => wake_at(screen, depth == 0, &self.session))).min()
    }

    /// What to leave on the ordinary screen.
    pub fn farewell(&mut self) -> Vec<String> {
        let mut lines = Vec::from_iter(self.replay_line());
        let first_in_view = self.first_in_view();
        for (depth, any) in self.stack.iter_mut().enumerate() {
            lines.extend(each_screen!(any, screen => screen.farewell(depth >= first_in_view)));
        }
        lines.extend(
            self.session
                .left_match
                .iter_mut()
                .flat_map(|left| left.farewell(false)),
        );
        lines
    }

    /// Whether the terminal should report the mouse's moves while its button is held.
    pub fn follows_drags(&self) -> bool {
        self.stack
            .last()
            .is_some_and(|top| each_screen!(top, screen => screen.follows_drags()))
    }

    /// The command that returns to the last game watched.
    pub fn replay_line(&self) -> Option<String> {
        let (history, turn) = self.session.last_watched.as_ref()?;
        Some(format!("{} --turn {turn}", history.setup().watch_command()))
    }
}
