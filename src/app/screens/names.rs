//! The pop-up that names a match's callers, and adds or removes them.

use crossterm::event::KeyCode::{BackTab, Down, Enter, Left, Right, Tab, Up};
use ratatui::layout::Position;

use tui_input::InputRequest;

use super::CallScreen;
use crate::app::controls::{Controls, escape};
use crate::app::keys::{Direction, Need, bind};
use crate::app::names::NAME_CHARACTERS;
use crate::app::screen::{Answer, Event, HelpTopic, Screen, Transition};
use crate::app::{Caller, MOST_CALLERS, Name, Session, Targets, TextField, text_field};

use crate::text::BadItem;

#[derive(Debug)]
pub struct NamesScreen {
    /// An empty one is nobody.
    pub fields: [TextField; MOST_CALLERS],
    pub focus: usize,
    /// Shown once the names have been refused.
    pub problem: Option<BadItem>,
    pub targets: Targets<usize>,
    /// Where the terminal's cursor belongs, as last drawn.
    pub caret: Option<Position>,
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
            caret: None,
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
        let is_nobody_left = self.fields.iter().all(is_blank);
        let mut callers = Vec::new();
        let mut names = Vec::new();
        for (place, field) in self.fields.iter().enumerate() {
            let calls = match self.callers.get(place) {
                Some(caller) => caller.calls.clone(),
                None => Vec::new(),
            };
            if is_blank(field) && calls.is_empty() && !is_nobody_left {
                continue;
            }
            let name = Name::read(field.text(), &names).map_err(|problem| (place, problem))?;
            names.push(name.clone());
            callers.push(Caller { name, calls });
        }
        Ok(callers)
    }

    fn act(&mut self, action: Action) -> Transition {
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
}

impl Screen for NamesScreen {
    type Action = Action;

    const IS_POPUP: bool = true;

    fn controls(&self) -> Controls<Action> {
        let mut keys = vec![
            bind("pick a caller")
                .pair(Up, Down, Action::Focus)
                .key(Tab, Action::Focus(Direction::Forward))
                .alias(BackTab, Action::Focus(Direction::Backward))
                .hint("caller", Need::Useful),
            bind("move the cursor")
                .key(Left, Action::Edit(InputRequest::GoToPrevChar))
                .key(Right, Action::Edit(InputRequest::GoToNextChar)),
        ];
        keys.extend(text_field::bindings(Action::Edit));
        keys.push(
            bind("done")
                .key(Enter, Action::Apply)
                .hint("done", Need::Basic),
        );
        Controls {
            way_back: Some(escape("discard", "discard", Need::Handy)),
            typing: Some(|character| Action::Edit(InputRequest::InsertChar(character))),
            ..Controls::new(keys)
        }
    }

    fn handle(&mut self, event: Event<Action>, _: &mut Session) -> Transition {
        match event {
            Event::Action(action) => return self.act(action),
            Event::Click(position) => {
                if let Some(place) = self.targets.at(position) {
                    self.focus_on(place);
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn help_topic(&self, _: &Session) -> HelpTopic {
        HelpTopic::manual(CallScreen::MANUAL)
    }
}
