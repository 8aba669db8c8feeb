//! One line of text being edited.

use crossterm::event::KeyCode::{Backspace, Delete, End, Home};
use tui_input::{Input, InputRequest};

use super::keys::{Binding, Key, bind};
use crate::text;

/// The editing keys, besides the arrows and what is typed.
pub fn bindings<A: Copy + PartialEq>(edit: fn(InputRequest) -> A) -> [Binding<A>; 4] {
    let erase = edit(InputRequest::DeletePrevChar);
    [
        bind("to the start or end")
            .key(Home, edit(InputRequest::GoToStart))
            .key(End, edit(InputRequest::GoToEnd)),
        bind("erase backwards")
            .key(Backspace, erase)
            .alias(Key::Ctrl('h'), erase),
        bind("erase forwards").key(Delete, edit(InputRequest::DeleteNextChar)),
        bind("erase it all").key(Key::Ctrl('u'), edit(InputRequest::DeleteLine)),
    ]
}

#[derive(Clone, Debug)]
pub struct TextField {
    input: Input,
    /// Whether all the text is selected, so that typing replaces it. Editing or moving the cursor
    /// ends that.
    is_selected: bool,
    longest: usize,
}

impl TextField {
    pub fn new(text: String, longest: usize) -> Self {
        Self {
            input: Input::new(text),
            is_selected: true,
            longest,
        }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_selected(&self) -> bool {
        self.is_selected
    }

    pub fn before_cursor(&self) -> &str {
        let before = self.text().chars().take(self.input.cursor());
        &self.text()[..before.map(char::len_utf8).sum()]
    }

    pub(super) fn select_all(&mut self) {
        self.input.handle(InputRequest::GoToEnd);
        self.is_selected = true;
    }

    pub(super) fn edit(&mut self, request: InputRequest) {
        match request {
            InputRequest::InsertChar(character) if !text::is_printable(character) => return,
            InputRequest::InsertChar(_) | InputRequest::DeleteNextChar if self.is_selected => {
                self.input.reset()
            }
            // One character too many is kept, so that an overlong entry is refused and not cut
            // short.
            InputRequest::InsertChar(_) if self.text().chars().count() > self.longest => return,
            _ => {}
        }
        self.is_selected = false;
        self.input.handle(request);
    }
}
