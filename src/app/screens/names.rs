//! Asks who is playing, before a match or during one.

use crossterm::event::KeyCode::{BackTab, Down, Enter, Left, Right, Tab, Up};
use ratatui::layout::Position;
use tui_input::InputRequest;

use super::MatchScreen;
use crate::app::controls::{Controls, escape};
use crate::app::keys::{Priority, StepDirection, bind};
use crate::app::names::NAME_CHARACTERS;
use crate::app::screen::{Answer, Event, HelpTopic, Screen, Transition};
use crate::app::{MOST_CALLERS, Match, Name, Session, Targets, TextField, text_field};
use crate::text::BadItem;

#[derive(Debug)]
pub struct NamesScreen {
    /// One field for each name so far and, if there is room, an empty one for the next.
    pub fields: Vec<TextField>,
    pub focus: usize,
    /// Why a name was refused, if one was.
    pub problem: Option<BadItem>,
    pub targets: Targets<usize>,
    /// Where the terminal's cursor belongs, as last drawn.
    pub caret: Option<Position>,
    /// How many of the callers have already made a call. They come first, and cannot be removed.
    pub staying: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Focus(StepDirection),
    Edit(InputRequest),
    Confirm,
}

fn field(text: &str) -> TextField {
    TextField::new(text.into(), NAME_CHARACTERS)
}

impl NamesScreen {
    pub(super) fn for_a_new_match(last_callers: &[Name]) -> Self {
        let is_solo = last_callers == [Name::you()];
        Self::new(if is_solo { &[] } else { last_callers }, 0)
    }

    /// Opens the screen during a match. Someone who has given no name can type theirs over "you".
    pub(super) fn during(the_match: &Match) -> Self {
        let mut screen = Self::new(&the_match.callers, the_match.callers_so_far());
        if the_match.callers == [Name::you()] {
            screen.focus = 0;
        }
        screen
    }

    fn new(names: &[Name], staying: usize) -> Self {
        let mut fields: Vec<_> = names.iter().map(|name| field(name.as_str())).collect();
        if fields.len() < MOST_CALLERS {
            fields.push(field(""));
        }
        Self {
            focus: fields.len() - 1,
            fields,
            problem: None,
            caret: None,
            targets: Targets::default(),
            staying,
        }
    }

    pub fn is_blank(&self, place: usize) -> bool {
        self.fields[place].text().trim().is_empty()
    }

    /// Whether Enter starts the match, or else asks for the next name.
    pub fn is_ready(&self) -> bool {
        self.is_blank(self.focus) || self.focus + 1 == MOST_CALLERS
    }

    fn focus_on(&mut self, place: usize) {
        self.focus = place;
        self.fields[place].select_all();
    }

    /// Reads the names in the first `places` fields. An error comes with the index of its field.
    fn read(&self, places: usize) -> Result<Vec<Name>, (usize, BadItem)> {
        let mut names = Vec::new();
        for (place, field) in self.fields[..places].iter().enumerate() {
            if self.is_blank(place) && place >= self.staying {
                continue;
            }
            let name = Name::read(field.text(), &names).map_err(|problem| (place, problem))?;
            names.push(name);
        }
        Ok(names)
    }

    fn confirm(&mut self) -> Transition {
        let is_ready = self.is_ready();
        let places = if is_ready {
            self.fields.len()
        } else {
            self.focus + 1
        };
        match self.read(places) {
            Ok(mut names) if is_ready => {
                if names.is_empty() {
                    names.push(Name::you());
                }
                return Transition::Pop(Some(Answer::Callers(names)));
            }
            Ok(_) => {
                if places == self.fields.len() {
                    self.fields.push(field(""));
                }
                self.focus_on(places);
            }
            Err((place, problem)) => {
                self.focus_on(place);
                self.problem = Some(problem);
            }
        }
        Transition::Stay
    }

    /// Edits the focused name. Backspace in an empty field removes the name above it.
    fn edit(&mut self, request: InputRequest) {
        let is_empty = self.fields[self.focus].text().is_empty();
        if request == InputRequest::DeletePrevChar && is_empty && self.focus > self.staying {
            self.focus -= 1;
            self.fields.remove(self.focus);
        } else {
            self.fields[self.focus].edit(request);
        }
    }

    fn act(&mut self, action: Action) -> Transition {
        self.problem = None;
        match action {
            Action::Focus(direction) => {
                self.focus_on(direction.cycle_index(self.focus, self.fields.len()))
            }
            Action::Edit(request) => self.edit(request),
            Action::Confirm => return self.confirm(),
        }
        Transition::Stay
    }
}

impl Screen for NamesScreen {
    type Action = Action;

    fn controls(&self) -> Controls<Action> {
        let confirm = if self.is_ready() { "play" } else { "next name" };
        let mut keys = vec![
            bind(confirm)
                .key(Enter, Action::Confirm)
                .hint(confirm, Priority::High),
            bind("another line")
                .pair(Up, Down, Action::Focus)
                .key(Tab, Action::Focus(StepDirection::Forward))
                .alias(BackTab, Action::Focus(StepDirection::Backward))
                .hint("line", Priority::Low),
            bind("move the cursor")
                .key(Left, Action::Edit(InputRequest::GoToPrevChar))
                .key(Right, Action::Edit(InputRequest::GoToNextChar)),
        ];
        keys.extend(text_field::bindings(Action::Edit));
        Controls {
            leave_key: Some(escape("cancel", "cancel", Priority::Medium)),
            typing: true,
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

    fn type_character(&mut self, character: char) {
        self.problem = None;
        self.edit(InputRequest::InsertChar(character));
    }

    fn help_topic(&self, _: &Session) -> HelpTopic {
        HelpTopic::manual(MatchScreen::MANUAL)
    }
}
