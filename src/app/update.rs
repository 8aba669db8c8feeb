//! How input changes the app.

use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Position;

use super::keys::{self, Action, Direction, Place};
use super::{App, Drawn, Form, Help, Motion, Origin, Playback, SHORT_SEEDS, Screen, Target, View};
use crate::games::{AnySetup, Kind};
use crate::study::Finding;

const LINES_A_NOTCH: isize = 3;

#[derive(Debug)]
pub enum Input {
    Key(KeyEvent),
    Click(Position),
    WheelUp,
    WheelDown,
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

impl App {
    pub fn handle(&mut self, input: Input, now: Instant) -> Option<Request> {
        self.now = now;
        if self.is_held() {
            self.autoplay.restart_timer(now);
        }
        let mut request = None;
        match input {
            Input::Key(key) => request = self.press(key),
            Input::Click(position) => self.click(position),
            Input::WheelUp => self.scroll(-LINES_A_NOTCH),
            Input::WheelDown => self.scroll(LINES_A_NOTCH),
            Input::Found(finding) => self.learn(&finding),
            Input::Tick => {
                for _ in 0..self.autoplay.take_due_steps(now) {
                    self.step();
                }
            }
        }
        self.settle();
        request
    }

    /// Takes in what only drawing could tell.
    pub fn note_drawn(&mut self, drawn: Drawn) {
        if let (Some(playback), Some(log)) = (self.playback_mut(), drawn.log) {
            playback.scroll = log.scroll;
        }
        if let Some(help) = &mut self.help {
            *help = drawn.help.unwrap_or(*help);
        }
        self.drawn = drawn;
    }

    fn press(&mut self, key: KeyEvent) -> Option<Request> {
        if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT && matches!(key.code, KeyCode::Char(_)) {
            // Esc and a key in quick succession reach a terminal program as Alt and that key.
            self.press(KeyCode::Esc.into());
            return self.press(key.code.into());
        }
        match keys::action(self.place(), key)? {
            Action::Quit => return Some(Request::Quit),
            Action::Suspend => return Some(Request::Suspend),
            action => self.act(action),
        }
        None
    }

    fn act(&mut self, action: Action) {
        self.animator.stop();
        match (action, self.place()) {
            (Action::Help, Place::Help) | (Action::Back, _) => self.go_back(),
            (Action::Help, _) => self.help = Some(Help::default()),
            (Action::Options, _) => self.form = Some(Form::new(self.setup_on_show())),
            (Action::Statistics, _) => self.open_statistics(),
            (Action::Scroll(direction), _) => self.scroll(direction.sign()),
            (Action::Page(direction), _) => self.scroll(direction.sign() * self.drawn.page.max(1) as isize),
            (_, Place::Menu) => self.act_in_menu(action),
            (_, Place::Game | Place::LastTurn) => self.act_in_game(action),
            (_, Place::Stats) => self.act_in_statistics(action),
            (_, Place::Options) => self.act_in_form(action),
            (_, Place::Help) => {}
        }
    }

    fn act_in_menu(&mut self, action: Action) {
        match action {
            Action::Select(direction) => self.kind = direction.cycle(&Kind::ALL, self.kind),
            Action::Confirm => self.open_game(self.kind),
            Action::Open(kind) => self.open_game(kind),
            _ => {}
        }
    }

    fn act_in_game(&mut self, action: Action) {
        match action {
            Action::Step(Direction::Forward) => {
                self.step();
                self.autoplay.restart_timer(self.now);
            }
            Action::Step(Direction::Backward) => self.jump(|playback| playback.seek(playback.turn().saturating_sub(1))),
            Action::Skip(Direction::Backward) => self.jump(|playback| playback.seek(0)),
            Action::Skip(Direction::Forward) => self.jump(|playback| playback.seek(usize::MAX)),
            Action::Highlight(direction) => self.jump(|playback| playback.seek_highlight(direction)),
            Action::TurningPoint => self.jump(Playback::seek_turning_point),
            Action::Autoplay if self.autoplay.is_on() => self.autoplay.stop(),
            Action::Autoplay => self.autoplay.start(self.now),
            Action::Amount(direction) => self.autoplay.change_speed(direction, self.now),
            Action::NewGame => self.new_game(),
            Action::ToggleOdds => self.shows_odds = !self.shows_odds,
            _ => {}
        }
    }

    fn act_in_statistics(&mut self, action: Action) {
        let stats = &mut self.seats[self.kind as usize].stats;
        match (action, &self.screen) {
            (Action::Select(direction), _) => stats.select_measure(direction),
            (Action::Adjust(direction), _) => stats.select_end(direction),
            (Action::Amount(direction), _) => stats.scale(direction),
            (Action::Confirm, &Screen::Stats { from }) => {
                if let Some(setup) = stats.selected_game() {
                    self.screen = Screen::Extreme { playback: Box::new(Playback::new(setup)), from };
                }
            }
            _ => {}
        }
    }

    fn act_in_form(&mut self, action: Action) {
        let Some(form) = &mut self.form else { return };
        match action {
            Action::Select(direction) => form.move_focus(direction),
            Action::Adjust(direction) => form.adjust(direction),
            Action::Type(character) => form.edit(tui_input::InputRequest::InsertChar(character)),
            Action::Erase => form.edit(tui_input::InputRequest::DeletePrevChar),
            Action::Confirm => {
                if let Some(setup) = form.submit(self.seeds.below(SHORT_SEEDS)) {
                    self.form = None;
                    self.apply_options(setup);
                }
            }
            _ => {}
        }
    }

    fn apply_options(&mut self, setup: AnySetup) {
        match self.screen {
            Screen::Stats { .. } => return self.seat_mut().stats.rerun(setup),
            Screen::Menu => self.screen = Screen::Game,
            Screen::Game | Screen::Extreme { .. } => {}
        }
        self.jump(|playback| *playback = Playback::new(setup));
    }

    fn go_back(&mut self) {
        if self.help.take().is_none() && self.form.take().is_none() {
            self.screen = match self.screen {
                Screen::Extreme { from, .. } => Screen::Stats { from },
                Screen::Stats { from: Origin::Game } => Screen::Game,
                Screen::Stats { from: Origin::Menu } | Screen::Game | Screen::Menu => Screen::Menu,
            };
        }
    }

    pub fn setup_on_show(&self) -> AnySetup {
        match self.view() {
            View::Menu => self.seat().playback.history().setup(),
            View::Game(playback) => playback.history().setup(),
            View::Stats(stats) => stats.batch().setup.clone(),
        }
    }

    fn open_statistics(&mut self) {
        let setup = self.setup_on_show();
        let (from, is_a_return) = match self.screen {
            Screen::Menu => (Origin::Menu, false),
            Screen::Game => (Origin::Game, false),
            Screen::Extreme { from, .. } | Screen::Stats { from } => {
                (from, setup.has_same_rules(&self.seat().stats.batch().setup))
            }
        };
        if !is_a_return {
            self.seat_mut().stats.follow(&setup);
        }
        self.screen = Screen::Stats { from };
    }

    /// Resumes the game of this kind, unless it is over.
    fn open_game(&mut self, kind: Kind) {
        (self.kind, self.screen) = (kind, Screen::Game);
        if self.seat().playback.is_over() {
            self.new_game();
        }
    }

    fn new_game(&mut self) {
        let setup = self.setup_on_show().without_hands().with_seed(self.seeds.below(SHORT_SEEDS));
        if let Some(playback) = self.playback_mut() {
            *playback = Playback::new(setup);
        }
        self.autoplay.restart_timer(self.now);
    }

    fn step(&mut self) {
        if let Some(playback) = self.playback_mut().filter(|playback| !playback.is_over()) {
            playback.seek(playback.turn() + 1);
            self.animator.start(self.now);
        }
    }

    fn jump(&mut self, seek: impl FnOnce(&mut Playback)) {
        self.autoplay.stop();
        self.animator.stop();
        self.playback_mut().map(seek);
    }

    /// Positive is down the screen.
    fn scroll(&mut self, lines: isize) {
        if let Some(help) = &mut self.help {
            help.scroll = help.scroll.saturating_add_signed(lines);
        } else if self.form.is_none()
            && self.drawn.log.is_some()
            && let Some(playback) = self.playback_mut()
        {
            playback.scroll_by(lines);
        }
    }

    fn click(&mut self, position: Position) {
        match (self.drawn.target_at(position), self.place()) {
            (Some(Target::Game(kind)), Place::Menu) => self.open_game(kind),
            (Some(Target::Turn(turn)), Place::Game | Place::LastTurn) => self.jump(|playback| playback.seek(turn)),
            _ => {}
        }
    }

    fn learn(&mut self, finding: &Finding) {
        if let Finding::Wave(wave) = finding {
            let watched_at = (self.animator.motion == Motion::On).then_some(self.now);
            self.seat_mut().stats.absorb(wave, watched_at);
        } else if let Some(playback) = self.playback_mut() {
            playback.learn(finding);
        }
    }
}
