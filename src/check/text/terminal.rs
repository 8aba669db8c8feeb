//! Works out what a terminal would show for a line that has control codes in it.

use anstyle_parse::{Params, Parser, Perform, Utf8Parser};

use crate::text::{is_printable, plain_form};

const BACKSPACE: u8 = 0x08;

/// The furthest that one code may move the cursor to the right.
const WIDEST_GAP: u16 = 30;

/// Appends the visible text of `written` to `shown`. It applies backspaces and cursor codes, drops
/// colours, and replaces typographic symbols with ASCII.
pub fn show(written: &str, shown: &mut String) {
    let is_plain = |byte: u8| byte == b'\t' || (b' '..=b'~').contains(&byte);
    if written.bytes().all(is_plain) {
        shown.push_str(written);
        return;
    }
    // Each line gets a new parser, so that an unfinished escape sequence cannot swallow the next
    // line.
    let mut parser = Parser::<Utf8Parser>::new();
    let mut row = Row {
        cells: Vec::with_capacity(written.len()),
        cursor: 0,
    };
    for byte in written.bytes() {
        parser.advance(&mut row, byte);
    }
    shown.extend(row.cells);
}

struct Row {
    cells: Vec<char>,
    cursor: usize,
}

impl Row {
    fn put(&mut self, symbol: char) {
        match self.cells.get_mut(self.cursor) {
            Some(cell) => *cell = symbol,
            None => self.cells.push(symbol),
        }
        self.cursor += 1;
    }
}

impl Perform for Row {
    fn print(&mut self, symbol: char) {
        match symbol {
            ' '..='~' => self.put(symbol),
            '…' => "...".chars().for_each(|dot| self.put(dot)),
            '‘' | '’' => self.put('\''),
            char::REPLACEMENT_CHARACTER | '\u{ad}' => {}
            _ if symbol.is_whitespace() => self.put(' '),
            _ if is_printable(symbol) => self.put(plain_form(symbol)),
            _ => {}
        }
    }

    fn execute(&mut self, control: u8) {
        match control {
            BACKSPACE => self.cursor = self.cursor.saturating_sub(1),
            b'\t' => self.put('\t'),
            _ if char::from(control).is_whitespace() => self.put(' '),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, parameters: &Params, _: &[u8], _: bool, action: u8) {
        let parameter = parameters.iter().flatten().next().copied().unwrap_or(0);
        match action {
            // Windows' console moves the cursor right in place of writing spaces.
            b'C' => {
                self.cursor += usize::from(parameter.clamp(1, WIDEST_GAP));
                self.cells.resize(self.cells.len().max(self.cursor), ' ');
            }
            b'D' => self.cursor = self.cursor.saturating_sub(parameter.max(1).into()),
            b'K' if parameter == 0 => self.cells.truncate(self.cursor),
            _ => {}
        }
    }
}
