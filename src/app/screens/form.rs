//! The pop-up that edits a [`Form`], and answers with the game that it describes.

use crossterm::event::KeyCode::{BackTab, Down, Enter, Esc, Left, Right, Tab, Up};
use ratatui::layout::Position;
use ratatui::widgets::TableState;
use tui_input::InputRequest;

use crate::app::keys::{Binding, Direction, Need, bind};
use crate::app::screen::{Answer, Common, Screen, Transition};
use crate::app::{Field, Form, Session, Targets, text_field};
use crate::games::AnySetup;

#[derive(Debug)]
pub struct FormScreen {
    pub form: Form,
    /// How far the fields are scrolled.
    pub table: TableState,
    pub targets: Targets<FormTarget>,
    purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Watch,
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormTarget {
    pub field: usize,
    pub arrow: Option<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Focus(Direction),
    Adjust(Direction),
    Edit(InputRequest),
    Apply,
}

impl FormScreen {
    pub fn new(base: AnySetup, purpose: Purpose) -> Self {
        Self {
            form: Form::new(base),
            table: TableState::new(),
            targets: Targets::default(),
            purpose,
        }
    }
}

impl Screen for FormScreen {
    type Action = Action;

    const IS_POPUP: bool = true;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let focus = bind("pick a field")
            .pair(Up, Down, Action::Focus)
            .key(Tab, Action::Focus(Direction::Forward));
        let (sideways, hint) = match self.form.focused() {
            Field::Seed(_) => ("move the cursor", "move"),
            _ => ("change it", "change"),
        };
        let mut bindings = vec![
            focus
                .alias(BackTab, Action::Focus(Direction::Backward))
                .hint("field", Need::Useful),
            bind(sideways)
                .pair(Left, Right, Action::Adjust)
                .hint(hint, Need::Useful),
        ];
        bindings.extend(text_field::bindings(Action::Edit));
        bindings.push(
            bind("apply")
                .key(Enter, Action::Apply)
                .hint("apply", Need::Basic),
        );
        bindings
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        match action {
            Action::Focus(direction) => self.form.move_focus(direction),
            Action::Adjust(direction) => self.form.adjust(direction),
            Action::Edit(request) => self.form.edit(request),
            Action::Apply => {
                let Some(setup) = self.form.submit() else {
                    return Transition::Stay;
                };
                return Transition::Pop(Some(Answer::Game(
                    match (self.form.wants_new_seed(), self.purpose) {
                        (false, _) => setup,
                        (true, Purpose::Watch) => setup.with_picked_seed(|| session.new_seed()),
                        (true, Purpose::Study) => setup.with_seed(session.new_seed()),
                    },
                )));
            }
        }
        Transition::Stay
    }

    fn setup(&self, _: &Session) -> Option<AnySetup> {
        Some(self.form.base().clone())
    }

    fn way_back(&self) -> Option<Binding<Common>> {
        Some(
            bind("discard")
                .key(Esc, Common::Back)
                .hint("discard", Need::Handy),
        )
    }

    fn typing(&self) -> Option<fn(char) -> Action> {
        Some(|character| Action::Edit(InputRequest::InsertChar(character)))
    }

    fn mouse_guides(&self) -> &'static [(&'static str, &'static str)] {
        &[("click", "a field or an arrow")]
    }

    fn click(&mut self, position: Position, _: &mut Session) -> Transition {
        if let Some(FormTarget { field, arrow }) = self.targets.at(position) {
            self.form.focus_on(field);
            arrow
                .into_iter()
                .for_each(|direction| self.form.adjust(direction));
        }
        Transition::Stay
    }

    fn wheel(&mut self, direction: Direction) {
        self.form.focus_on(
            self.form
                .focus()
                .saturating_add_signed(direction.sign())
                .min(self.form.fields().len() - 1),
        );
    }
}
