//! Turns a file's bytes into lines of clean text, however the file was saved.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::sync::LazyLock;

use encoding_rs_io::DecodeReaderBytesBuilder;
use infer::{app, archive, image};
use regex_automata::meta::Regex;

use super::terminal;

pub const MEGABYTE: usize = 1 << 20;

/// How many bytes it takes to tell a file's format.
const SIGNATURE: u64 = 64;

/// The formats that get handed in by mistake, each with a test of a file's first bytes.
const OTHER_FORMATS: [(infer::Matcher, &str); 9] = [
    (archive::is_rtf, "rich text"),
    (archive::is_pdf, "a PDF"),
    (app::is_elf, "a program"),
    (app::is_mach, "a program"),
    (app::is_exe, "a program"),
    (archive::is_zip, "a document or an archive"),
    // Old Office documents use the same container as Windows installers.
    (archive::is_msi, "a document or an archive"),
    (image::is_png, "a picture"),
    (image::is_jpeg, "a picture"),
];

/// Matches the time that a CI service or `ts` puts before every line, and the job and step that
/// GitHub's `gh` adds.
static TIME_STAMP: LazyLock<Regex> = LazyLock::new(|| {
    let job = r"(?:[^\t]*\t[^\t]*\t)?";
    let date = r"(?:[0-9]{4}[-/][0-9]{2}[-/][0-9]{2}[T ]|[A-Z][a-z]{2} [ 0-9][0-9] )?";
    let time = r"[0-9]{2}:[0-9]{2}:[0-9]{2}(?:[.,][0-9]+)?(?:Z| ?[+-][0-9]{2}:?[0-9]{2})?";
    Regex::new(&format!(r"^{job}\[?{date}{time}\]?[ \t]?")).expect("the pattern is valid")
});

/// Why the rest of a file is not read.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("This line is over 1 MB long.")]
    LongLine,
    #[error("Over 64 MB, or more lines than any game has, follow here without the end of a game.")]
    LongGame,
    #[error("This is {0}. Check the output of a program, saved as plain text.")]
    NotText(&'static str),
    #[error("It cannot be read: {0}.")]
    Failed(#[from] io::Error),
}

pub struct Lines<'a> {
    reader: Box<dyn BufRead + 'a>,
    bytes: Vec<u8>,
    line_feeds: u64,
    returns: u64,
    follows_a_return: bool,
}

/// One line's number, and how many bytes it took.
pub struct Taken {
    pub number: u64,
    pub bytes: usize,
    /// See [`terminal::show`].
    pub has_a_cursor_jump: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(input);
        Self {
            reader: Box::new(BufReader::with_capacity(1 << 16, decoded)),
            bytes: Vec::new(),
            line_feeds: 0,
            returns: 0,
            follows_a_return: false,
        }
    }

    /// Refuses a file that is not text, such as a PDF handed in by mistake, and names its format.
    pub fn refuse_other_formats(&mut self) -> Result<(), Refusal> {
        let mut start = Vec::new();
        self.reader
            .by_ref()
            .take(SIGNATURE)
            .read_to_end(&mut start)?;
        let format = OTHER_FORMATS
            .into_iter()
            .find(|(is_format, _)| is_format(&start));
        let rest = std::mem::replace(&mut self.reader, Box::new(io::empty()));
        self.reader = Box::new(Cursor::new(start).chain(rest));
        match format {
            Some((_, name)) => Err(Refusal::NotText(name)),
            None => Ok(()),
        }
    }

    /// Puts the next line in `line`. `None` at the end of the file.
    pub fn read(&mut self, line: &mut String) -> Result<Option<Taken>, Refusal> {
        let mut taken = Taken {
            number: self.number(),
            bytes: 0,
            has_a_cursor_jump: false,
        };
        loop {
            let ending = self.read_to_an_ending()?;
            taken.bytes += self.bytes.len() + 1;
            let ends_the_last_line = self.follows_a_return && self.bytes.is_empty();
            self.count(ending);
            match ending {
                None if self.bytes.is_empty() => return Ok(None),
                Some(_) if ends_the_last_line && taken.bytes <= MEGABYTE => {
                    taken.number = self.number()
                }
                _ => break,
            }
        }
        line.clear();
        taken.has_a_cursor_jump = terminal::show(&String::from_utf8_lossy(&self.bytes), line);
        // The pattern is slow to start, and few lines have a time in them.
        let has_a_time = memchr::memchr_iter(b':', line.as_bytes())
            .any(|colon| line.as_bytes().get(colon + 3) == Some(&b':'));
        if has_a_time && let Some(stamp) = TIME_STAMP.find(line.as_str()) {
            line.drain(..stamp.end());
        }
        Ok(Some(taken))
    }

    /// Counts a line ending. A carriage return ends a line too, but in a file with line feeds no
    /// editor counts it.
    fn count(&mut self, ending: Option<u8>) {
        match ending {
            Some(b'\n') => self.line_feeds += 1,
            _ => self.returns += 1,
        }
        self.follows_a_return = ending == Some(b'\r');
    }

    /// The number that an editor gives the next line.
    fn number(&self) -> u64 {
        match self.line_feeds {
            0 => 1 + self.returns,
            line_feeds => 1 + line_feeds,
        }
    }

    /// Fills `bytes`, and returns the byte that ended them.
    fn read_to_an_ending(&mut self) -> Result<Option<u8>, Refusal> {
        self.bytes.clear();
        loop {
            let buffer = self.reader.fill_buf()?;
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let ending = end.map(|end| buffer[end]);
            let length = end.unwrap_or(buffer.len());
            self.bytes.extend_from_slice(&buffer[..length]);
            self.reader.consume(length + usize::from(ending.is_some()));
            if self.bytes.len() > MEGABYTE {
                return Err(Refusal::LongLine);
            }
            if ending.is_some() || length == 0 {
                return Ok(ending);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<Vec<(u64, String)>, Refusal> {
        let mut lines = Lines::new(bytes);
        let mut all = Vec::new();
        let mut line = String::new();
        while let Some(taken) = lines.read(&mut line)? {
            all.push((taken.number, line.clone()));
        }
        Ok(all)
    }

    #[test]
    fn however_it_was_saved_the_lines_are_the_same() {
        let utf16 = |order: fn(u16) -> [u8; 2], text: &str| {
            text.encode_utf16().flat_map(order).collect::<Vec<_>>()
        };
        let savings: [&[u8]; 12] = [
            b"a -  b...\nc",
            b"a -  b...\r\nc\r\n",
            b"a -  b...\r\r\nc\r\r\n",
            b"a -  b...\rc\r",
            b"\x1b[2J\x1b[0;33ma\x1b[0m -\x1b[2Cb...\x1b]0;unfinished\nc\x07",
            b"a - \xff b...\n\xe7c\0",
            b"a x\x08-  b...oops\x08\x08\x08\x08\x1b[K\nc",
            b"2026-03-02T10:15:00.0007919Z a -  b...\n[10:15:01] c",
            "\u{feff}a\u{a0}—  \u{202e}b…\n\u{feff}ｃ".as_bytes(),
            &utf16(u16::to_le_bytes, "\u{feff}a –  b...\r\nc\r\n"),
            &utf16(u16::to_be_bytes, "\u{feff}a –  b...\r\nc\r\n"),
            &utf16(u16::to_le_bytes, "a -  b...\nc"),
        ];
        for bytes in savings {
            assert_eq!(
                read(bytes).unwrap(),
                [(1, "a -  b...".into()), (2, "c".into())],
                "{bytes:?}"
            );
        }
    }

    #[test]
    fn among_line_feeds_a_carriage_return_is_not_counted() {
        let numbers: Vec<_> = read(b"a\n\nb\rc\r\n\r\nd")
            .unwrap()
            .into_iter()
            .map(|(number, _)| number)
            .collect();
        assert_eq!(numbers, [1, 2, 3, 3, 4, 5]);
    }

    #[test]
    fn a_line_may_be_a_megabyte_and_no_more() {
        assert_eq!(
            read(format!("{}\r\nx", "y".repeat(MEGABYTE)).as_bytes())
                .unwrap()
                .len(),
            2
        );
        assert!(matches!(
            read(&vec![b'y'; MEGABYTE + 1]),
            Err(Refusal::LongLine)
        ));
        assert!(matches!(
            Lines::new(io::repeat(0)).read(&mut String::new()),
            Err(Refusal::LongLine)
        ));
    }
}
