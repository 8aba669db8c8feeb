//! Works out what a terminal would show for a line that has control codes in it.

use std::char::REPLACEMENT_CHARACTER;

use anstyle_parse::{Params, Parser, Perform, Utf8Parser};

use crate::text::{is_printable, plain_form};

const BACKSPACE: u8 = 0x08;

/// The furthest that one code may move the cursor to the right.
const WIDEST_GAP: u16 = 30;

const NARROWEST_DRAWING: usize = 24;

/// Appends the visible text of `written` to `shown`. It applies backspaces and cursor codes, drops
/// colours, and replaces typographic symbols with ASCII. Returns whether the cursor jumped to some
/// other place on the screen, which a line of text cannot follow.
pub fn show(written: &str, shown: &mut String) -> bool {
    let is_plain = |byte: u8| byte == b'\t' || (b' '..=b'~').contains(&byte);
    if written.bytes().all(is_plain) {
        shown.push_str(written);
        return false;
    }
    // Each line gets a new parser, so that an unfinished escape sequence cannot swallow the next
    // line.
    let mut parser = Parser::<Utf8Parser>::new();
    let mut row = Row {
        cells: Vec::with_capacity(written.len()),
        cursor: 0,
        has_jumped: false,
    };
    for byte in written.bytes() {
        parser.advance(&mut row, byte);
    }
    // Bytes that are not UTF-8 are dropped, except from a drawing, where each of them fills a cell.
    if !row.is_a_drawing() {
        row.cells.retain(|&cell| cell != REPLACEMENT_CHARACTER);
    }
    shown.extend(row.cells);
    row.has_jumped
}

struct Row {
    cells: Vec<char>,
    cursor: usize,
    has_jumped: bool,
}

impl Row {
    /// Whether the row is long, and has no two different letters side by side.
    fn is_a_drawing(&self) -> bool {
        let is_of_a_word =
            |pair: &[char]| pair[0] != pair[1] && pair.iter().all(|cell| cell.is_alphabetic());
        self.cells.len() >= NARROWEST_DRAWING && !self.cells.windows(2).any(is_of_a_word)
    }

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
            REPLACEMENT_CHARACTER => self.put(symbol),
            '\u{ad}' => {}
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
            // A move to the top left corner only begins a new screen.
            b'H' | b'f' | b'd' => self.has_jumped |= parameters.iter().flatten().any(|&at| at > 1),
            b'K' if parameter == 0 => self.cells.truncate(self.cursor),
            _ => {}
        }
    }
}
