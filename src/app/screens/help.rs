//! The help: the keys of the screen under it, and the rules of its game.

use crossterm::event::KeyCode::{Down, PageDown, PageUp, Up};

use crate::app::controls::{Common, Controls, escape};
use crate::app::keys::{KeyGuide, Priority, StepDirection, bind};
use crate::app::screen::{Event, HelpTopic, Screen, Transition};
use crate::app::{LINES_PER_WHEEL_STEP, Session};

#[derive(Debug)]
pub struct HelpScreen {
    /// A key or a gesture, and what it does.
    pub rows: Vec<(String, &'static str)>,
    pub topic: HelpTopic,
    /// How many lines are scrolled off the top.
    pub scroll: usize,
    /// How many lines a page key scrolls.
    pub page: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Scroll(StepDirection),
    Page(StepDirection),
}

impl HelpScreen {
    pub fn new(keys: Vec<KeyGuide>, gestures: &[(&str, &'static str)], topic: HelpTopic) -> Self {
        let mut rows = Vec::new();
        for guide in keys {
            rows.push((guide.label, guide.meaning));
        }
        for &(gesture, meaning) in gestures {
            rows.push((gesture.into(), meaning));
        }
        rows.push(("shift-drag".into(), "still selects text"));
        Self {
            rows,
            topic,
            scroll: 0,
            page: 1,
        }
    }
}

impl Screen for HelpScreen {
    type Action = Action;

    const IS_POPUP: bool = true;

    fn controls(&self) -> Controls<Action> {
        let keys = vec![
            bind("scroll").pair(Up, Down, Action::Scroll),
            bind("scroll by a page").pair(PageUp, PageDown, Action::Page),
        ];
        // Enter does not close the help, because a second one would act on the screen below.
        let close = escape("close the help", "close", Priority::High).alias(' ', Common::Leave);
        Controls {
            leave_key: Some(close),
            on_the_help_key: Common::Leave,
            ..Controls::new(keys)
        }
    }

    fn handle(&mut self, event: Event<Action>, _: &mut Session) -> Transition {
        let lines = match event {
            Event::Action(Action::Scroll(direction)) => direction.sign(),
            Event::Action(Action::Page(direction)) => direction.sign() * self.page as isize,
            Event::Wheel(direction) => direction.sign() * LINES_PER_WHEEL_STEP,
            _ => 0,
        };
        self.scroll = self.scroll.saturating_add_signed(lines);
        Transition::Stay
    }

    fn help_topic(&self, _: &Session) -> HelpTopic {
        self.topic.clone()
    }
}
