//! The state machine: a stack of screens. Keys, the time and finished work come in as values, and
//! it does no I/O.

mod controls;
mod director;
mod dispatch;
mod ending;
mod form;
mod held_key;
mod keys;
mod live_game;
mod log;
mod matches;
mod motion;
mod names;
mod pace;
mod playback;
mod screen;
mod screens;
mod series;
mod session;
mod sides;
mod targets;
mod text_field;

#[cfg(test)]
pub mod driver;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use crossterm::event::KeyEvent;
use ratatui::layout::{Position, Size};

pub use director::Shown;
pub use ending::EndingPhase;
pub use form::{Field, Form};
pub use keys::{Hint, Key, StepDirection};
pub use live_game::{GameOnShow, GameViewState, LiveGame};
pub use log::{LogState, LogStyle, Scroll};
pub use matches::{
    CallsMismatch, Leaning, MOST_MATCH_GAMES, Match, MatchGame, MatchPlan, SavedCalls,
    SliderPosition, Standing, Sureness, USUAL_MATCH_GAMES, Who,
};
pub use motion::{FRAME, Motion, Progress, Timing};
pub use names::{MOST_CALLERS, NAME_COLUMNS, Name, THE_BIRD};
pub use pace::{Pace, Speed};
pub use playback::Playback;
pub use screens::{
    AnyScreen, FormScreen, FormTarget, HelpScreen, MatchScreen, MatchTarget, MenuItem, MenuScreen,
    NamesScreen, Phase, Pick, StatsScreen, WatchScreen, stats,
};
use series::Series;
pub use session::{SHORT_SEEDS, Session};
pub use sides::{Score, Sides};
pub use targets::Targets;
pub use text_field::TextField;

use crate::games::{AnySetup, Kind};
use crate::study::{Finding, Job};
use dispatch::{dispatch, press, press_while_hidden};
use held_key::{CALM_FRAME, HeldKey};
use screen::{Event, Screen, Transition, Visibility};
use screens::each_screen;

const LINES_PER_WHEEL_STEP: isize = 3;

/// The smallest terminal in which the screens work.
pub const SMALLEST: Size = Size::new(60, 20);

/// On a larger terminal the screens keep this size, and are centred.
pub const LARGEST: Size = Size::new(160, 48);

pub fn is_too_small(size: Size) -> bool {
    size.width < SMALLEST.width || size.height < SMALLEST.height
}

#[derive(Debug)]
pub enum Input {
    Key(KeyEvent),
    Paste(String),
    Click(Position),
    /// The mouse has moved here with its button held.
    Drag(Position),
    Wheel(StepDirection),
    Resized(Size),
    Found(Finding),
    /// Nothing has happened except that time has passed.
    Tick,
}

/// Something that the app asks the event loop to do to the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Redraw,
    Suspend,
}

/// Why the screen must be drawn again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameCause {
    /// The viewer did something, and should see the result at once.
    Viewer,
    /// Time has passed, or background work has finished.
    Background,
}

/// How to open a game for watching.
#[derive(Debug, Default)]
pub struct WatchOptions {
    pub turn: usize,
    /// The speed of autoplay. `None` uses each game's own pace.
    pub speed: Option<Speed>,
    pub autoplay: bool,
    pub shows_odds: bool,
    pub sides: Sides,
}

#[derive(Debug)]
pub struct App {
    /// The open screens. The menu is at the bottom, and is never popped.
    stack: Vec<AnyScreen>,
    session: Session,
    /// Whether the terminal is too small to show anything. Time stands still while it is.
    is_hidden: bool,
    held_key: HeldKey,
    /// The key that each part of the hint bar stands for, as last drawn.
    pub hint_targets: Targets<Key>,
}

impl App {
    /// Opens the menu. `entropy` decides the seeds of new games.
    pub fn new(entropy: u64, motion: Motion, now: Instant) -> Self {
        let stack = vec![MenuScreen::new(MenuItem::Game(Kind::ALL[0])).into()];
        Self {
            stack,
            session: Session::new(entropy, motion, now),
            is_hidden: false,
            held_key: HeldKey::default(),
            hint_targets: Targets::default(),
        }
    }

    pub fn open_game(&mut self, setup: AnySetup, options: WatchOptions) {
        let session = &mut self.session;
        session.pace = options.speed.map_or(Pace::OWN, Pace::Steady);
        session.shows_odds = options.shows_odds;
        session.sides = options.sides;

        let menu = MenuScreen::new(MenuItem::Game(setup.kind()));
        let mut watch = WatchScreen::new(Playback::new(setup));
        watch.live.jump_to(options.turn);
        if options.autoplay {
            watch.live.start_autoplay(session.pace, session);
        }
        watch.refresh(session);
        self.stack = vec![menu.into(), watch.into()];
    }

    pub fn open_match(&mut self, the_match: Match) {
        let mut call = MatchScreen::new(the_match);
        call.refresh(&mut self.session);
        self.stack = vec![MenuScreen::new(MenuItem::Match).into(), call.into()];
    }

    pub fn handle(&mut self, input: Input, now: Instant) -> Option<Request> {
        self.session.now = now;
        let was_typing = self.is_typing();
        self.held_key.record(&input, now);
        let session = &mut self.session;
        let mut transition = Transition::Stay;
        match input {
            Input::Resized(size) => {
                session.size = size;
                self.is_hidden = is_too_small(size);
            }
            Input::Found(finding) => {
                for any in &mut self.stack {
                    each_screen!(any, screen => screen.record(&finding, session));
                }
            }
            Input::Key(key) if self.is_hidden => transition = press_while_hidden(key.into()),
            _ if self.is_hidden => {}
            _ => {
                let top = self.stack.last_mut()?;
                let hinted = match input {
                    Input::Click(position) => self.hint_targets.at(position),
                    _ => None,
                };
                transition = match hinted {
                    Some(key) => each_screen!(top, screen => press(screen, key, session)),
                    None => each_screen!(top, screen => dispatch(screen, &input, session)),
                };
            }
        }
        let request = self.follow(transition);
        if was_typing && self.is_typing() {
            // Typing changes only a few cells, so it is shown at once.
            self.held_key = HeldKey::default();
        }
        request
    }

    /// The earliest time for the next frame, if the last was drawn at `drawn_at`.
    pub fn next_frame_at(&self, drawn_at: Instant, cause: FrameCause) -> Instant {
        let gap = match cause {
            _ if self.held_key.is_held(self.session.now) => CALM_FRAME,
            FrameCause::Viewer => Duration::ZERO,
            FrameCause::Background => FRAME,
        };
        drawn_at + gap
    }

    fn follow(&mut self, transition: Transition) -> Option<Request> {
        let mut request = None;
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => self.stack.push(*screen),
            Transition::Pop(answer) => {
                let session = &mut self.session;
                each_screen!(self.stack.pop()?, screen => screen.close(session));
                let below = self.stack.last_mut()?;
                let next =
                    each_screen!(below, screen => screen.handle(Event::Resumed(answer), session));
                return self.follow(next);
            }
            Transition::Ask(asked) => request = Some(asked),
        }
        let first = self.first_in_view();
        for any in &mut self.stack[first..] {
            each_screen!(any, screen => screen.refresh(&mut self.session));
        }
        request
    }

    fn is_typing(&self) -> bool {
        each_screen!(self.top(), screen => screen.controls().typing)
    }

    fn top(&self) -> &AnyScreen {
        self.stack.last().expect("the menu is never popped")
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

    /// The hints for the keys that work now.
    pub fn hints(&self) -> Vec<Hint> {
        let guides = each_screen!(self.top(), screen => screen.controls().guides());
        guides.into_iter().filter_map(|guide| guide.hint).collect()
    }

    /// The background work that the screens in view most need.
    pub fn next_job(&self) -> Option<Job> {
        if self.is_hidden {
            return None;
        }
        let mut in_view = self.stack[self.first_in_view()..].iter().rev();
        in_view.find_map(|any| each_screen!(any, screen => screen.next_job(&self.session)))
    }

    /// When the app next needs an [`Input::Tick`]. While nothing moves, that is never.
    pub fn wake_at(&self) -> Option<Instant> {
        fn under_a_popup<S: Screen>(screen: &S, session: &Session) -> Option<Instant> {
            if S::RUNS_UNDER_POPUPS {
                screen.wake_at(session)
            } else {
                None
            }
        }
        if self.is_hidden {
            return None;
        }
        let (top, below) = self.stack[self.first_in_view()..].split_last()?;
        let mut times = vec![each_screen!(top, screen => screen.wake_at(&self.session))];
        for any in below {
            times.push(each_screen!(any, screen => under_a_popup(screen, &self.session)));
        }
        times.into_iter().flatten().min()
    }

    /// What to print on the ordinary screen when railbird ends.
    pub fn exit_lines(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(self.replay_line());
        let (covered, in_view) = self.stack.split_at(self.first_in_view());
        for any in covered {
            lines.extend(each_screen!(any, screen => screen.exit_lines(Visibility::Covered)));
        }
        for any in in_view {
            lines.extend(each_screen!(any, screen => screen.exit_lines(Visibility::InView)));
        }
        lines.extend_from_slice(&self.session.last_scores);
        if let Some(left) = &self.session.left_match {
            lines.extend(left.exit_lines(Visibility::Covered));
        }
        lines
    }

    /// Whether the terminal should report the mouse's moves while its button is held.
    pub fn follows_drags(&self) -> bool {
        each_screen!(self.top(), screen => screen.controls().follows_drags)
    }

    /// The command that returns to the last game watched.
    pub fn replay_line(&self) -> Option<String> {
        let (history, turn) = self.session.last_watched.as_ref()?;
        let mut line = format!("{} --turn {turn}", history.setup().watch_command());
        if self.session.shows_odds {
            line += " --odds";
        }
        if self.session.sides.has_names() {
            line += &format!(" {}", self.session.sides.flag());
        }
        Some(line)
    }

    /// Where the terminal's cursor belongs, if text is being typed.
    pub fn caret(&self) -> Option<Position> {
        match self.top() {
            _ if self.is_hidden => None,
            AnyScreen::Form(form) => form.caret,
            AnyScreen::Names(names) => names.caret,
            _ => None,
        }
    }
}
