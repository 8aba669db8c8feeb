//! The pop-up that edits a [`Form`], and answers with the game that it describes.

use crossterm::event::KeyCode::{BackTab, Down, Enter, Left, Right, Tab, Up};
use ratatui::layout::Position;
use ratatui::widgets::TableState;
use tui_input::InputRequest;

use crate::app::controls::{Controls, escape};
use crate::app::keys::{Priority, StepDirection, bind};
use crate::app::screen::{Answer, Event, HelpTopic, Screen, Transition};
use crate::app::{Field, Form, Session, Sides, Targets, text_field};
use crate::games::AnySetup;

#[derive(Debug)]
pub struct FormScreen {
    pub form: Form,
    /// How far the fields are scrolled.
    pub table: TableState,
    pub targets: Targets<FormTarget>,
    /// Where the terminal's cursor belongs, as last drawn.
    pub caret: Option<Position>,
    purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    Watch,
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormTarget {
    Field(usize),
    Arrow(usize, StepDirection),
    /// A preset, identified by its index among the game's presets.
    Preset(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Focus(StepDirection),
    Adjust(StepDirection),
    Edit(InputRequest),
    Apply,
}

impl FormScreen {
    pub fn to_watch(base: AnySetup, sides: &Sides) -> Self {
        Self::new(Form::new(base).with_names(sides), Purpose::Watch)
    }

    pub fn to_study(base: AnySetup) -> Self {
        Self::new(Form::new(base).for_many_games(), Purpose::Study)
    }

    fn new(form: Form, purpose: Purpose) -> Self {
        Self {
            form,
            table: TableState::new(),
            targets: Targets::default(),
            caret: None,
            purpose,
        }
    }

    /// Closes the form with the game that it describes. If a value is invalid, the form stays open.
    fn apply(&mut self, session: &mut Session) -> Transition {
        let Some(mut setup) = self.form.submit() else {
            return Transition::Stay;
        };
        if self.form.wants_new_seed() {
            setup = match self.purpose {
                Purpose::Watch => setup.with_picked_seed(|| session.new_seed()),
                Purpose::Study => setup.with_seed(session.new_seed()),
            };
        }
        if self.purpose == Purpose::Watch
            && let Ok(sides) = self.form.sides()
            && sides != session.sides
        {
            session.sides = sides;
            // If only the names have changed, the current game carries on.
            let base = self.form.base();
            if setup == base.with_seed(base.seed()) {
                return Transition::Pop(Some(Answer::Renamed));
            }
        }
        Transition::Pop(Some(Answer::Game(setup)))
    }

    fn click(&mut self, position: Position) {
        match self.targets.at(position) {
            Some(FormTarget::Field(field)) => self.form.focus_on(field),
            Some(FormTarget::Arrow(field, direction)) => {
                self.form.focus_on(field);
                self.form.adjust(direction);
            }
            Some(FormTarget::Preset(place)) => self.form.take_preset(place),
            None => {}
        }
    }

    /// Moves the focus for the mouse wheel. Unlike the keys, the wheel stops at the first and last
    /// fields.
    fn roll(&mut self, direction: StepDirection) {
        let last = self.form.fields().len() - 1;
        let next = self.form.focus().saturating_add_signed(direction.sign());
        self.form.focus_on(next.min(last));
    }
}

impl Screen for FormScreen {
    type Action = Action;

    const IS_POPUP: bool = true;

    fn controls(&self) -> Controls<Action> {
        let (sideways, hint) = match self.form.focused() {
            Field::Seed(_) | Field::Name(..) => ("move the cursor", "move"),
            _ => ("change it", "change"),
        };
        let mut keys = vec![
            bind("pick a field")
                .pair(Up, Down, Action::Focus)
                .key(Tab, Action::Focus(StepDirection::Forward))
                .alias(BackTab, Action::Focus(StepDirection::Backward))
                .hint("field", Priority::Medium),
            bind(sideways)
                .pair(Left, Right, Action::Adjust)
                .hint(hint, Priority::Medium),
        ];
        keys.extend(text_field::bindings(Action::Edit));
        keys.push(
            bind("apply")
                .key(Enter, Action::Apply)
                .hint("apply", Priority::High),
        );
        Controls {
            leave_key: Some(escape("discard", "discard", Priority::Low)),
            typing: true,
            gestures: &[("click", "a field or an arrow")],
            ..Controls::new(keys)
        }
    }

    fn handle(&mut self, event: Event<Action>, session: &mut Session) -> Transition {
        match event {
            Event::Action(Action::Focus(direction)) => self.form.move_focus(direction),
            Event::Action(Action::Adjust(direction)) => self.form.adjust(direction),
            Event::Action(Action::Edit(request)) => self.form.edit(request),
            Event::Action(Action::Apply) => return self.apply(session),
            Event::Click(position) => self.click(position),
            Event::Wheel(direction) => self.roll(direction),
            _ => {}
        }
        Transition::Stay
    }

    fn type_character(&mut self, character: char) {
        self.form.edit(InputRequest::InsertChar(character));
    }

    fn help_topic(&self, _: &Session) -> HelpTopic {
        HelpTopic::game(self.form.base().clone())
    }
}
