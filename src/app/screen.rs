//! The trait that every screen implements. A screen lists its controls, and answers each [`Event`]
//! with a [`Transition`].

use std::time::Instant;

use ratatui::layout::Position;

use super::controls::Controls;
use super::keys::StepDirection;
use super::screens::AnyScreen;
use super::{Name, Request, Session};
use crate::games::AnySetup;
use crate::study::{Finding, Job};

pub trait Screen: Sized {
    /// The type of the actions that the screen's keys stand for.
    type Action: Copy + PartialEq;

    /// Whether this is a pop-up, which leaves the screen under it in view.
    const IS_POPUP: bool = false;

    /// Whether the screen's timer keeps running while a pop-up is over it.
    const RUNS_UNDER_POPUPS: bool = false;

    /// What can be pressed, typed and clicked just now.
    fn controls(&self) -> Controls<Self::Action>;

    /// Answers an event. This is the only method that can lead to another screen.
    fn handle(&mut self, event: Event<Self::Action>, session: &mut Session) -> Transition;

    /// Is called before every key, bound or not, so that no key waits for something that moves.
    fn finish_animations(&mut self) {}

    /// Takes a character that was typed or pasted, while [`Controls::typing`] is set.
    fn type_character(&mut self, _character: char) {}

    /// Takes the result of a background job. Every screen on the stack is offered it.
    fn record(&mut self, _finding: &Finding, _session: &Session) {}

    /// Brings up to date whatever follows from the time or from other state. It runs on each
    /// screen in view, after any input.
    fn refresh(&mut self, _session: &mut Session) {}

    /// What the help explains besides the controls.
    fn help_topic(&self, session: &Session) -> HelpTopic;

    /// When the screen next needs an [`Event::Tick`].
    fn wake_at(&self, _session: &Session) -> Option<Instant> {
        None
    }

    /// The background work that the screen most needs.
    fn next_job(&self, _session: &Session) -> Option<Job> {
        None
    }

    /// What to print on the ordinary screen when railbird ends.
    fn exit_lines(&self, _visibility: Visibility) -> Vec<String> {
        Vec::new()
    }

    /// Is called as the screen is closed, so that it can save something in the session.
    fn close(self, _session: &mut Session) {}
}

#[derive(Debug)]
pub enum Event<A> {
    Action(A),
    Click(Position),
    /// The mouse has moved here with its button held.
    Drag(Position),
    /// The mouse wheel has turned. Forward scrolls down.
    Wheel(StepDirection),
    Tick,
    /// The screen above this one has closed, perhaps with an answer.
    Resumed(Option<Answer>),
}

#[derive(Debug)]
#[must_use]
pub enum Transition {
    Stay,
    Push(Box<AnyScreen>),
    Pop(Option<Answer>),
    Ask(Request),
}

impl Transition {
    pub fn push(screen: impl Into<AnyScreen>) -> Self {
        Self::Push(Box::new(screen.into()))
    }
}

/// What the person chose on a screen, which is passed to the screen below it.
#[derive(Debug)]
pub enum Answer {
    Game(AnySetup),
    /// The sides have new names in the session, and nothing else has changed.
    Renamed,
    Callers(Vec<Name>),
}

#[derive(Clone, Debug, Default)]
pub struct HelpTopic {
    /// Paragraphs about the screen itself. The first line is their title.
    pub manual: Option<&'static str>,
    /// The game whose rules to explain.
    pub game: Option<AnySetup>,
}

impl HelpTopic {
    pub fn game(setup: AnySetup) -> Self {
        Self {
            manual: None,
            game: Some(setup),
        }
    }

    pub fn manual(manual: &'static str) -> Self {
        Self {
            manual: Some(manual),
            game: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    InView,
    Covered,
}
