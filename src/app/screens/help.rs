//! The help: the keys of the screen under it, and the rules of its game.

use crossterm::event::KeyCode::{Down, Enter, Esc, PageDown, PageUp, Up};

use crate::app::keys::{Binding, Direction, KeyGuide, Need, bind};
use crate::app::screen::{Common, Screen, Transition};
use crate::app::{LINES_A_NOTCH, Session};
use crate::games::AnySetup;

#[derive(Debug)]
pub struct HelpScreen {
    /// A key or a gesture, and what it does.
    pub rows: Vec<(String, &'static str)>,
    pub manual: Option<&'static str>,
    pub setup: Option<AnySetup>,
    /// Lines scrolled off the top.
    pub scroll: usize,
    /// The lines that a page key scrolls.
    pub page: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Scroll(Direction),
    Page(Direction),
}

impl HelpScreen {
    pub fn new(
        keys: Vec<KeyGuide>,
        mouse: &[(&str, &'static str)],
        manual: Option<&'static str>,
        setup: Option<AnySetup>,
    ) -> Self {
        let mouse = mouse
            .iter()
            .chain(&[("shift-drag", "still selects text")])
            .map(|&(it, does)| (it.into(), does));
        let rows = keys
            .into_iter()
            .map(|guide| (guide.label, guide.meaning))
            .chain(mouse)
            .collect();
        Self {
            rows,
            manual,
            setup,
            scroll: 0,
            page: 1,
        }
    }
}

impl Screen for HelpScreen {
    type Action = Action;

    const IS_POPUP: bool = true;

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![
            bind("scroll").pair(Up, Down, Action::Scroll),
            bind("scroll by a page").pair(PageUp, PageDown, Action::Page),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Session) -> Transition {
        self.scroll = self.scroll.saturating_add_signed(match action {
            Action::Scroll(direction) => direction.sign(),
            Action::Page(direction) => direction.sign() * self.page as isize,
        });
        Transition::Stay
    }

    fn setup(&self, _: &Session) -> Option<AnySetup> {
        self.setup.clone()
    }

    fn way_back(&self) -> Option<Binding<Common>> {
        let close = bind("close the help")
            .key(Esc, Common::Back)
            .alias(Enter, Common::Back)
            .alias(' ', Common::Back);
        Some(close.hint("close", Need::Basic))
    }

    fn help(&self, _: &Session) -> Transition {
        Transition::Pop(None)
    }

    fn wheel(&mut self, direction: Direction) {
        self.scroll = self
            .scroll
            .saturating_add_signed(direction.sign() * LINES_A_NOTCH);
    }
}
