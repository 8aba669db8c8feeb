//! The state machine. Keys, the time and finished work come in as values, and it does no I/O.

mod autoplay;
mod drawn;
mod form;
mod keys;
mod motion;
mod playback;
mod stats;
mod text_field;
mod update;

#[cfg(test)]
pub mod driver;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Instant;

pub use autoplay::{Autoplay, Speed};
pub use drawn::{Drawn, LogView, Scroll, Target};
pub use form::{Field, Form};
pub use keys::{Need, Place, bindings};
pub use motion::{Motion, Progress};
pub use playback::Playback;
pub use stats::Stats;
pub use text_field::TextField;
pub use update::{Input, Request};

use crate::games::{AnyHistory, AnySetup, Chance, Kind, Stream};
use crate::study::{Interest, Job};
use motion::Animator;

/// Seeds that railbird picks have at most nine digits, so that they are easy to pass on.
pub const SHORT_SEEDS: u64 = 1_000_000_000;

#[derive(Debug)]
pub struct App {
    screen: Screen,
    /// The game that is selected in the menu, or on show.
    kind: Kind,
    /// One for each kind of game, so that leaving one never loses it.
    seats: [Seat; Kind::ALL.len()],
    form: Option<Form>,
    help: Option<Help>,
    autoplay: Autoplay,
    animator: Animator,
    shows_odds: bool,
    last_watched: Option<(Arc<AnyHistory>, usize)>,
    drawn: Drawn,
    seeds: Chance,
    now: Instant,
}

#[derive(Debug)]
struct Seat {
    playback: Playback,
    stats: Stats,
}

#[derive(Debug)]
enum Screen {
    Menu,
    Game,
    Stats {
        from: Origin,
    },
    /// A game opened from the statistics.
    Extreme {
        playback: Box<Playback>,
        from: Origin,
    },
}

/// Where `Esc` leads from the statistics.
#[derive(Clone, Copy, Debug)]
enum Origin {
    Menu,
    Game,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Help {
    /// Lines scrolled off the top.
    pub scroll: usize,
}

/// What is on show, under any pop-up.
pub enum View<'a> {
    Menu,
    Game(&'a Playback),
    Stats(&'a Stats),
}

impl App {
    /// Opens the menu. `entropy` decides the seeds of new games.
    pub fn new(entropy: u64, motion: Motion, now: Instant) -> Self {
        let mut seeds = Chance::new(entropy, Stream::Play);
        let seats = Kind::ALL.map(|kind| {
            let setup = kind.setup(seeds.below(SHORT_SEEDS));
            Seat { stats: Stats::new(&setup), playback: Playback::new(setup) }
        });
        Self {
            screen: Screen::Menu,
            kind: Kind::ALL[0],
            seats,
            form: None,
            help: None,
            autoplay: Autoplay::default(),
            animator: Animator::new(motion),
            shows_odds: true,
            last_watched: None,
            drawn: Drawn::default(),
            seeds,
            now,
        }
    }

    pub fn open_at(&mut self, setup: AnySetup, turn: usize, speed: Speed, autoplay: bool) {
        self.kind = setup.kind();
        self.screen = Screen::Game;
        self.seat_mut().playback = Playback::new(setup);
        self.seat_mut().playback.seek(turn);
        self.autoplay.speed = speed;
        if autoplay {
            self.autoplay.start(self.now);
        }
        self.settle();
    }

    pub fn view(&self) -> View<'_> {
        match &self.screen {
            Screen::Menu => View::Menu,
            Screen::Game => View::Game(&self.seat().playback),
            Screen::Extreme { playback, .. } => View::Game(playback),
            Screen::Stats { .. } => View::Stats(&self.seat().stats),
        }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn form(&self) -> Option<&Form> {
        self.form.as_ref()
    }

    pub fn help(&self) -> Option<Help> {
        self.help
    }

    pub fn autoplay(&self) -> &Autoplay {
        &self.autoplay
    }

    pub fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    /// How far the last step's animation has got.
    pub fn progress(&self) -> Progress {
        self.animator.progress(self.now)
    }

    /// The turn at which the menu would resume a game that is under way.
    pub fn resumes_at(&self, kind: Kind) -> Option<usize> {
        let playback = &self.seats[kind as usize].playback;
        (playback.turn() > 0 && !playback.is_over()).then(|| playback.turn())
    }

    /// Where keys go now.
    pub fn place(&self) -> Place {
        if self.help.is_some() { Place::Help } else { self.place_under_help() }
    }

    pub fn place_under_help(&self) -> Place {
        match self.view() {
            _ if self.form.is_some() => Place::Options,
            View::Menu => Place::Menu,
            View::Game(playback) if playback.is_over() => Place::LastTurn,
            View::Game(_) => Place::Game,
            View::Stats(_) => Place::Stats,
        }
    }

    /// The command that returns to the last game watched.
    pub fn replay_line(&self) -> Option<String> {
        self.last_watched.as_ref().map(|(history, turn)| format!("{} --turn {turn}", history.setup().watch_command()))
    }

    /// The background work that the screen most needs.
    pub fn next_job(&self) -> Option<Job> {
        match self.view() {
            View::Menu => None,
            View::Game(playback) => {
                playback.forecast().next_job(Interest { turn: playback.turn(), shows_odds: self.shows_odds })
            }
            View::Stats(stats) => stats.next_job(self.now),
        }
    }

    /// When the app next needs an [`Input::Tick`]. While nothing moves, that is never.
    pub fn wake_at(&self) -> Option<Instant> {
        let next_wave = if let View::Stats(stats) = self.view() { stats.resting_until(self.now) } else { None };
        let next_step = self.autoplay.due().filter(|_| !self.is_held());
        [next_step, self.animator.next_frame(self.now), next_wave].into_iter().flatten().min()
    }

    /// Autoplay waits while the game cannot be seen.
    fn is_held(&self) -> bool {
        self.help.is_some() || self.form.is_some() || self.drawn.is_too_small
    }

    fn seat(&self) -> &Seat {
        &self.seats[self.kind as usize]
    }

    fn seat_mut(&mut self) -> &mut Seat {
        &mut self.seats[self.kind as usize]
    }

    fn playback_mut(&mut self) -> Option<&mut Playback> {
        match &mut self.screen {
            Screen::Game => Some(&mut self.seats[self.kind as usize].playback),
            Screen::Extreme { playback, .. } => Some(playback),
            Screen::Menu | Screen::Stats { .. } => None,
        }
    }

    /// Keeps true what must hold after any change.
    fn settle(&mut self) {
        if let View::Game(playback) = self.view() {
            self.last_watched = Some((playback.history().clone(), playback.turn()));
        }
        if !matches!(self.view(), View::Game(playback) if !playback.is_over()) {
            self.autoplay.stop();
        }
    }
}
