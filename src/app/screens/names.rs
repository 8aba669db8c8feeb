//! The pop-up that names a match's callers, and adds or removes them.

use crossterm::event::KeyCode::{BackTab, Down, Enter, Esc, Left, Right, Tab, Up};
use ratatui::layout::Position;
use tui_input::InputRequest;

use super::CallScreen;
use crate::app::keys::{Binding, Direction, Need, bind};
use crate::app::names::NAME_CHARACTERS;
use crate::app::screen::{Answer, Common, Screen, Transition};
use crate::app::{Caller, MOST_CALLERS, Name, Session, Targets, TextField, text_field};
use crate::games::AnySetup;
use crate::text::BadItem;

#[derive(Debug)]
pub struct NamesScreen {
    /// An empty one is nobody.
    pub fields: [TextField; MOST_CALLERS],
    pub focus: usize,
    /// Shown once the names have been refused.
    pub problem: Option<BadItem>,
    pub targets: Targets<usize>,
    callers: Vec<Caller>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Focus(Direction),
    Edit(InputRequest),
    Apply,
}

impl NamesScreen {
    /// Opens on "you", which typing replaces, or else on the first free place.
    pub(super) fn new(callers: &[Caller]) -> Self {
        let name = |place: usize| {
            callers
                .get(place)
                .map(|caller| caller.name.to_string())
                .unwrap_or_default()
        };
        Self {
            fields: std::array::from_fn(|place| TextField::new(name(place), NAME_CHARACTERS)),
            focus: if callers[0].name == Name::you() {
                0
            } else {
                callers.len() % MOST_CALLERS
            },
            problem: None,
            targets: Targets::default(),
            callers: callers.to_vec(),
        }
    }

    fn focus_on(&mut self, place: usize) {
        self.focus = place;
        self.fields[place].select_all();
    }

    /// Nobody who has called can be left out, and neither can everybody.
    fn read(&self) -> Result<Vec<Caller>, (usize, BadItem)> {
        let is_blank = |field: &TextField| field.text().trim().is_empty();
        let mut callers = Vec::new();
        let mut names = Vec::new();
        for (place, field) in self.fields.iter().enumerate() {
            let calls = self
                .callers
                .get(place)
                .map(|caller| caller.calls.clone())
                .unwrap_or_default();
            if !is_blank(field) || !calls.is_empty() || self.fields.iter().all(is_blank) {
                let name = Name::read(field.text(), &names).map_err(|problem| (place, problem))?;
                names.push(name.clone());
                callers.push(Caller { name, calls });
            }
        }
        Ok(callers)
    }
}

impl Screen for NamesScreen {
    type Action = Action;

    const IS_POPUP: bool = true;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let focus = bind("pick a caller")
            .pair(Up, Down, Action::Focus)
            .key(Tab, Action::Focus(Direction::Forward));
        let cursor = bind("move the cursor").key(Left, Action::Edit(InputRequest::GoToPrevChar));
        let mut bindings = vec![
            focus
                .alias(BackTab, Action::Focus(Direction::Backward))
                .hint("caller", Need::Useful),
            cursor.key(Right, Action::Edit(InputRequest::GoToNextChar)),
        ];
        bindings.extend(text_field::bindings(Action::Edit));
        bindings.push(
            bind("done")
                .key(Enter, Action::Apply)
                .hint("done", Need::Basic),
        );
        bindings
    }

    fn act(&mut self, action: Action, _: &mut Session) -> Transition {
        self.problem = None;
        match action {
            Action::Focus(direction) => {
                self.focus_on(direction.cycle_index(self.focus, MOST_CALLERS))
            }
            Action::Edit(request) => self.fields[self.focus].edit(request),
            Action::Apply => match self.read() {
                Ok(callers) => return Transition::Pop(Some(Answer::Callers(callers))),
                Err((place, problem)) => {
                    self.focus_on(place);
                    self.problem = Some(problem);
                }
            },
        }
        Transition::Stay
    }

    fn setup(&self, _: &Session) -> Option<AnySetup> {
        None
    }

    fn manual(&self) -> Option<&'static str> {
        Some(CallScreen::MANUAL)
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

    fn click(&mut self, position: Position, _: &mut Session) -> Transition {
        self.targets
            .at(position)
            .into_iter()
            .for_each(|place| self.focus_on(place));
        Transition::Stay
    }
}
