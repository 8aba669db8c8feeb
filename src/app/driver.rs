//! Drives the app in tests, with a clock that moves only when told to.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Size;

use super::{
    AnyScreen, App, Form, GameOnShow, Input, LiveGame, Match, MatchPlan, MatchScreen, Motion, Name,
    Playback, Request, StatsScreen, WatchOptions,
};
use crate::games::{AnySetup, Kind};

pub struct Driver {
    pub app: App,
    now: Instant,
    size: Size,
}

impl Driver {
    pub fn menu(motion: Motion) -> Self {
        let now = Instant::now();
        Self {
            app: App::new(1, motion, now),
            now,
            size: Size::ZERO,
        }
    }

    pub fn watching(setup: AnySetup, turn: usize) -> Self {
        Self::opening(setup, turn, Motion::Off)
    }

    pub fn opening(setup: AnySetup, turn: usize, motion: Motion) -> Self {
        let mut driver = Self::menu(motion);
        let options = WatchOptions {
            turn,
            ..WatchOptions::default()
        };
        driver.app.open_game(setup, options);
        driver
    }

    /// Opens a game with autoplay on. `speed` is as `--speed` takes it, or empty for none.
    pub fn autoplaying(setup: AnySetup, turn: usize, speed: &str, motion: Motion) -> Self {
        let mut driver = Self::menu(motion);
        let options = WatchOptions {
            turn,
            speed: speed.parse().ok(),
            autoplay: true,
            ..WatchOptions::default()
        };
        driver.app.open_game(setup, options);
        driver
    }

    /// Opens the match of seed 7, at its first call.
    pub fn calling(rules: Option<AnySetup>, games: usize, names: &str, motion: Motion) -> Self {
        let plan = MatchPlan {
            seed: 7,
            games,
            rules,
        };
        let the_match = Match::new(plan, Name::read_list(names).unwrap());
        Self::in_match(the_match.begun().unwrap(), motion)
    }

    pub fn in_match(the_match: Match, motion: Motion) -> Self {
        let mut driver = Self::menu(motion);
        driver.app.open_match(the_match);
        driver
    }

    /// Opens a match as the command with `--calls` does.
    pub fn resuming(plan: MatchPlan, names: &str, calls: &str) -> Self {
        let the_match = Match::new(plan, Name::read_list(names).unwrap());
        let resumed = the_match.begun().unwrap().resumed(&calls.parse().unwrap());
        Self::in_match(resumed.unwrap(), Motion::Off)
    }

    pub fn send(&mut self, input: Input) -> Option<Request> {
        self.app.handle(input, self.now)
    }

    /// Tells the app the terminal's size, but like the real loop only if it has changed.
    pub fn resize(&mut self, size: Size) -> &mut Self {
        if std::mem::replace(&mut self.size, size) != size {
            self.send(Input::Resized(size));
        }
        self
    }

    /// Presses keys named like `"space left a"`. No time passes between them.
    pub fn press(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            self.send(Input::Key(key(name)));
        }
        self
    }

    /// Lets time pass. Like the real loop, it sends a tick only when the app has asked for one.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(tick_at) = self.app.wake_at().filter(|&at| at <= end) {
            self.now = self.now.max(tick_at);
            self.send(Input::Tick);
        }
        self.now = end;
        self
    }

    /// Does one piece of background work, if the app wants any.
    pub fn work(&mut self) -> bool {
        let Some(job) = self.app.next_job() else {
            return false;
        };
        self.send(Input::Found(job.run()));
        true
    }

    pub fn finish_work(&mut self) -> &mut Self {
        while self.work() {}
        self
    }

    fn on_show(&self) -> &AnyScreen {
        &self.app.stack[self.app.first_in_view()]
    }

    pub fn watch(&self) -> &LiveGame {
        let AnyScreen::Watch(watch) = self.on_show() else {
            panic!("no game is on show")
        };
        &watch.live
    }

    pub fn playback(&self) -> &Playback {
        &self.watch().playback
    }

    pub fn kind(&self) -> Kind {
        self.playback().history().kind()
    }

    pub fn is_still(&mut self) -> bool {
        self.game_on_show().timing.is_done()
    }

    /// The game that is being watched or called, as the widgets get it.
    pub fn game_on_show(&mut self) -> GameOnShow<'_> {
        let first = self.app.first_in_view();
        let live = match &mut self.app.stack[first] {
            AnyScreen::Watch(watch) => Some(&mut watch.live),
            AnyScreen::Match(call) => call.live.as_mut(),
            _ => None,
        };
        let (game, _) = live.expect("a game is on show").begin_frame();
        game
    }

    pub fn now(&self) -> Instant {
        self.now
    }

    pub fn stats(&self) -> &StatsScreen {
        let AnyScreen::Stats(stats) = self.on_show() else {
            panic!("no statistics are on show")
        };
        stats
    }

    pub fn match_screen(&self) -> &MatchScreen {
        let AnyScreen::Match(call) = self.on_show() else {
            panic!("no match is on show")
        };
        call
    }

    pub fn form(&mut self) -> &mut Form {
        let Some(AnyScreen::Form(screen)) = self.app.stack.last_mut() else {
            panic!("no form is open")
        };
        &mut screen.form
    }

    pub fn turn(&self) -> usize {
        self.playback().turn()
    }
}

pub fn key(name: &str) -> KeyEvent {
    let last = || KeyCode::Char(name.chars().next_back().expect("a key has a name"));
    let code = match name {
        "space" => KeyCode::Char(' '),
        "enter" => KeyCode::Enter,
        "esc" => KeyCode::Esc,
        "tab" => KeyCode::Tab,
        "backspace" => KeyCode::Backspace,
        "delete" => KeyCode::Delete,
        "backtab" => KeyCode::BackTab,
        "up" => KeyCode::Up,
        "down" => KeyCode::Down,
        "left" => KeyCode::Left,
        "right" => KeyCode::Right,
        "home" => KeyCode::Home,
        "end" => KeyCode::End,
        "pgup" => KeyCode::PageUp,
        "pgdn" => KeyCode::PageDown,
        "f1" => KeyCode::F(1),
        _ if name.starts_with("ctrl-") => return KeyEvent::new(last(), KeyModifiers::CONTROL),
        _ if name.starts_with("alt-") => return KeyEvent::new(last(), KeyModifiers::ALT),
        _ if name.chars().count() == 1 => last(),
        _ => panic!("there is no key named {name}"),
    };
    code.into()
}
