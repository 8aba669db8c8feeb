//! What every screen is: its own keys, work and timer, and a [`Transition`] in answer to input.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::keys::{self, Binding, Direction, Key, KeyGuide, Need, bind};
use super::screens::{AnyScreen, HelpScreen};
use super::{Caller, Request, Session};
use crate::games::AnySetup;
use crate::study::{Finding, Job};

pub trait Screen: Sized {
    type Action: Copy + PartialEq;

    /// A pop-up leaves the screen under it in view.
    const IS_POPUP: bool = false;

    /// Most timers stand still while a pop-up is over their screen.
    const RUNS_UNDER_POPUPS: bool = false;

    /// In the order of the help and the hint bar. The [`Common`] keys come after them.
    fn bindings(&self) -> Vec<Binding<Self::Action>>;

    fn act(&mut self, action: Self::Action, session: &mut Session) -> Transition;

    /// The game whose rules the help explains, if there is one.
    fn setup(&self, session: &Session) -> Option<AnySetup>;

    /// Paragraphs for the help about the screen itself, the first line being their title.
    fn manual(&self) -> Option<&'static str> {
        None
    }

    fn way_back(&self) -> Option<Binding<Common>> {
        Some(
            bind("leave this screen")
                .key(KeyCode::Esc, Common::Back)
                .hint("leave", Need::Handy),
        )
    }

    /// What a printable key does, while those are text and not commands.
    fn typing(&self) -> Option<fn(char) -> Self::Action> {
        None
    }

    fn help(&self, session: &Session) -> Transition {
        Transition::push(HelpScreen::new(
            self.guides(),
            self.mouse_guides(),
            self.manual(),
            self.setup(session),
        ))
    }

    /// Rows for the help, of a gesture and what it does.
    fn mouse_guides(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    fn click(&mut self, _position: Position, _session: &mut Session) -> Transition {
        Transition::Stay
    }

    /// Whether the mouse moving with its button held counts as more clicks.
    fn follows_drags(&self) -> bool {
        false
    }

    /// Forward is down the screen.
    fn wheel(&mut self, _direction: Direction) {}

    /// Any key does this before its usual job.
    fn finish_animation(&mut self) {}

    /// When the screen next needs a [`Self::tick`].
    fn wake_at(&self, _session: &Session) -> Option<Instant> {
        None
    }

    fn tick(&mut self, _session: &mut Session) {}

    /// The background work that the screen most needs.
    fn next_job(&self, _session: &Session) -> Option<Job> {
        None
    }

    /// Every screen on the stack hears of every finding.
    fn learn(&mut self, _finding: &Finding, _session: &Session) {}

    /// Keeps true what must hold after any input.
    fn settle(&mut self, _session: &mut Session) {}

    /// The screen above has gone, perhaps with an answer.
    fn resume(&mut self, _answer: Option<Answer>, _session: &mut Session) -> Transition {
        Transition::Stay
    }

    /// Lines for the ordinary screen, when railbird ends.
    fn farewell(&mut self, _is_in_view: bool) -> Vec<String> {
        Vec::new()
    }

    /// A last chance to leave something in the session.
    fn close(self, _session: &mut Session) {}

    fn common_bindings(&self) -> Vec<Binding<Common>> {
        let (help, quit) = match self.typing() {
            None => (
                bind("this help")
                    .key('?', Common::Help)
                    .alias(KeyCode::F(1), Common::Help),
                bind("quit").key('q', Common::Quit),
            ),
            Some(_) => (
                bind("this help").key(KeyCode::F(1), Common::Help),
                bind("quit"),
            ),
        };
        let suspend = cfg!(unix).then(|| bind("suspend").key(Key::Ctrl('z'), Common::Suspend));
        let quit = quit
            .key(Key::Ctrl('c'), Common::Quit)
            .hint("quit", Need::Always);
        [
            self.way_back(),
            Some(help.hint("help", Need::Always)),
            suspend,
            Some(quit),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn guides(&self) -> Vec<KeyGuide> {
        let own = self.bindings();
        let common = self.common_bindings();
        own.iter()
            .map(Binding::guide)
            .chain(common.iter().map(Binding::guide))
            .collect()
    }

    fn press(&mut self, key: Key, session: &mut Session) -> Transition {
        self.finish_animation();
        let action = match (key, self.typing()) {
            (Key::Plain(KeyCode::Char(character)), Some(typed)) => Some(typed(character)),
            _ => keys::look_up(&self.bindings(), key),
        };
        match (action, keys::look_up(&self.common_bindings(), key)) {
            (Some(action), _) => self.act(action, session),
            (None, Some(Common::Back)) => Transition::Pop(None),
            (None, Some(Common::Help)) => self.help(session),
            (None, Some(Common::Suspend)) => Transition::Ask(Request::Suspend),
            (None, Some(Common::Quit)) => Transition::Ask(Request::Quit),
            (None, None) => Transition::Stay,
        }
    }

    /// A paste is never taken for keys. At most its first line is typed.
    fn paste(&mut self, text: &str, session: &mut Session) {
        let Some(typed) = self.typing() else { return };
        let line = text
            .trim_start()
            .split(['\n', '\r'])
            .next()
            .unwrap_or_default();
        for character in line.trim_end().replace(char::is_whitespace, " ").chars() {
            let _stays = self.act(typed(character), session);
        }
    }
}

/// What works on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Common {
    Back,
    Help,
    Suspend,
    Quit,
}

#[derive(Debug)]
#[must_use]
pub enum Transition {
    Stay,
    Push(Box<AnyScreen>),
    Pop(Option<Answer>),
    Ask(Request),
}

/// What was chosen on a screen, for the one below.
#[derive(Debug)]
pub enum Answer {
    Game(AnySetup),
    Callers(Vec<Caller>),
}

impl Transition {
    pub fn push(screen: impl Into<AnyScreen>) -> Self {
        Self::Push(Box::new(screen.into()))
    }
}
