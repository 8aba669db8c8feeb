//! Bytes as people save them, turned into plain lines.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use anstyle_parse::{Params, Parser, Perform};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::text::{is_printable, plain_form};

pub const MEGABYTE: usize = 1 << 20;

/// How much is looked at to learn what ends a line.
const SAMPLE: u64 = 1 << 16;

/// How the files begin that get handed in by mistake.
const NOT_TEXT: [(&[u8], &str); 6] = [
    (b"\x7fELF", "a program"),
    (b"MZ\x90", "a program"),
    (b"\xcf\xfa\xed\xfe", "a program"),
    (b"%PDF", "a PDF"),
    (b"PK\x03\x04", "a document or an archive"),
    (b"\x89PNG", "a picture"),
];

/// Why the rest of a file is not read.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("This line is over 1 MB long.")]
    LongLine,
    #[error("Over 64 MB follow here without the end of a game.")]
    LongGame,
    #[error("This is {0}. Check the output of a program, saved as plain text.")]
    NotText(&'static str),
    #[error("It cannot be read: {0}.")]
    Failed(#[from] io::Error),
}

pub struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    ending: u8,
    raw: Vec<u8>,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a) -> Result<Self, Refusal> {
        let mut decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .build(input);
        let mut sample = Vec::new();
        decoded.by_ref().take(SAMPLE).read_to_end(&mut sample)?;
        if let Some((_, kind)) = NOT_TEXT.iter().find(|(magic, _)| sample.starts_with(magic)) {
            return Err(Refusal::NotText(kind));
        }
        // Among line feeds, a lone carriage return only moves the cursor, and no editor counts it as a line.
        let ending = if sample.contains(&b'\r') && !sample.contains(&b'\n') {
            b'\r'
        } else {
            b'\n'
        };
        Ok(Self {
            reader: BufReader::new(Box::new(Cursor::new(sample).chain(decoded))),
            ending,
            raw: Vec::new(),
        })
    }

    /// Adds the next line and a line feed to `text`. Returns the bytes that it took, which are 0 at the end.
    pub fn append_next(&mut self, text: &mut String) -> Result<usize, Refusal> {
        self.raw.clear();
        let taken = self
            .reader
            .by_ref()
            .take(MEGABYTE as u64 + 2)
            .read_until(self.ending, &mut self.raw)?;
        let line = self.raw.strip_suffix(&[self.ending]).unwrap_or(&self.raw);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if line.len() > MEGABYTE {
            return Err(Refusal::LongLine);
        }
        match str::from_utf8(line) {
            _ if taken == 0 => return Ok(0),
            Ok(plain) if line.iter().all(|byte| (b' '..=b'~').contains(byte)) => {
                text.push_str(plain)
            }
            _ => append_cleaned(line, text),
        }
        text.push('\n');
        Ok(taken)
    }
}

fn append_cleaned(line: &[u8], text: &mut String) {
    // A new parser for each line, so that an unfinished escape sequence cannot swallow the next.
    let (mut terminal, mut screen) = (Parser::<anstyle_parse::Utf8Parser>::new(), Screen(text));
    for chunk in line.utf8_chunks() {
        chunk
            .valid()
            .bytes()
            .for_each(|byte| terminal.advance(&mut screen, byte));
        chunk
            .invalid()
            .iter()
            .filter_map(|&byte| in_windows_1252(byte))
            .for_each(|symbol| screen.print(symbol));
    }
}

/// Only the punctuation that a word processor puts in. Other stray bytes are dropped.
fn in_windows_1252(byte: u8) -> Option<char> {
    match byte {
        0x85 => Some('…'),
        0x96 | 0x97 => Some('-'),
        0xa0 => Some(' '),
        _ => None,
    }
}

/// Takes down what a terminal would show, in ASCII where that has the same meaning.
struct Screen<'a>(&'a mut String);

impl Perform for Screen<'_> {
    fn print(&mut self, symbol: char) {
        match symbol {
            ' '..='~' => self.0.push(symbol),
            '…' => self.0.push_str("..."),
            '‘' | '’' => self.0.push('\''),
            _ if symbol.is_whitespace() => self.0.push(' '),
            char::REPLACEMENT_CHARACTER | '\u{ad}' => {}
            _ => self
                .0
                .extend(is_printable(symbol).then(|| plain_form(symbol))),
        }
    }

    fn execute(&mut self, control: u8) {
        self.0
            .extend(char::from(control).is_whitespace().then_some(' '));
    }

    /// Windows' console moves the cursor right in place of writing spaces.
    fn csi_dispatch(&mut self, parameters: &Params, _: &[u8], _: bool, action: u8) {
        const WIDEST_GAP: u16 = 30;
        if action == b'C' {
            let columns = parameters
                .iter()
                .flatten()
                .next()
                .map_or(1, |&columns| columns.clamp(1, WIDEST_GAP));
            self.0.extend(std::iter::repeat_n(' ', columns.into()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<String, Refusal> {
        let (mut lines, mut text) = (Lines::new(bytes)?, String::new());
        while lines.append_next(&mut text)? > 0 {}
        Ok(text)
    }

    #[test]
    fn however_it_was_saved_the_lines_are_the_same() {
        let utf16 = |order: fn(u16) -> [u8; 2], text: &str| {
            text.encode_utf16().flat_map(order).collect::<Vec<_>>()
        };
        let savings: [&[u8]; 10] = [
            b"a -  b...\nc",
            b"a -  b...\r\nc\r\n",
            b"a -  b...\rc\r",
            b"a\r-\t b...\nc\0\n",
            b"\x1b[2J\x1b[0;33ma\x1b[0m -\x1b[2Cb...\x1b]0;unfinished\nc\x07",
            b"a\xa0\x96 \xff b\x85\n\xe7c",
            "\u{feff}a\u{a0}—  \u{202e}b…\n\u{feff}ｃ".as_bytes(),
            &utf16(u16::to_le_bytes, "\u{feff}a –  b...\r\nc\r\n"),
            &utf16(u16::to_be_bytes, "\u{feff}a –  b...\r\nc\r\n"),
            &utf16(u16::to_le_bytes, "a -  b...\nc"),
        ];
        for bytes in savings {
            assert_eq!(read(bytes).unwrap(), "a -  b...\nc\n", "{bytes:?}");
        }
    }

    #[test]
    fn a_line_may_be_a_megabyte_and_no_more() {
        assert_eq!(
            read(format!("{}\r\nx", "y".repeat(MEGABYTE)).as_bytes())
                .unwrap()
                .len(),
            MEGABYTE + 3
        );
        assert!(matches!(
            read(&vec![b'y'; MEGABYTE + 1]),
            Err(Refusal::LongLine)
        ));
        assert!(matches!(
            Lines::new(io::repeat(0))
                .unwrap()
                .append_next(&mut String::new()),
            Err(Refusal::LongLine)
        ));
    }
}
