//! A file as clean lines of text. Only the current game and a little more is kept in memory.

mod lines;
mod quote;
mod terminal;
mod wrapping;

use std::collections::VecDeque;
use std::io::Read;
use std::ops::Range;

pub use lines::Refusal;
use lines::{Lines, MEGABYTE};
pub use quote::Quote;

/// A place in the clean text of a file, in bytes. It becomes a line number when it is quoted.
pub type Place = usize;

const MOST_BYTES_IN_A_GAME: usize = 64 * MEGABYTE;
const MOST_LINES_IN_A_GAME: usize = 2_000_000;

/// How much of a file a program's layout is learnt from.
pub const SAMPLE: usize = 1 << 17;

/// How much text after a line is always available. It is more than a board takes.
const LOOKAHEAD: usize = 1 << 13;

/// A value, together with the place in the text where it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seen<T> {
    pub at: Place,
    pub fact: T,
}

/// A line, or what is left of one, with the text that follows it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub at: Place,
    pub length: usize,
    pub onwards: &'a str,
}

impl<'a> Line<'a> {
    /// The first line of `onwards`.
    pub fn first_of(onwards: &'a str, at: Place) -> Self {
        let length = onwards.find('\n').unwrap_or(onwards.len());
        Self {
            at,
            length,
            onwards,
        }
    }

    pub fn text(&self) -> &'a str {
        &self.onwards[..self.length]
    }
}

/// A window on a file's clean text, which moves forward as games are judged.
pub struct Text<'a> {
    /// The source of further lines. `None` once there is no more to read.
    lines: Option<Lines<'a>>,
    refusal: Option<Seen<Refusal>>,
    held: String,
    /// The place in the file where `held` begins.
    base: Place,
    /// The number of each line in `held`.
    numbers: VecDeque<Seen<u64>>,
    /// Where the current game begins, and how many bytes of the file have been read since.
    game_start: Place,
    game_bytes: usize,
    wrapped_at: Option<usize>,
    line: String,
    /// The first line that moved the cursor to some other place on the screen.
    cursor_jump: Option<Place>,
}

impl<'a> Text<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        let mut lines = Lines::new(input);
        let format = lines.refuse_other_formats();
        let mut text = Self {
            lines: Some(lines),
            refusal: None,
            held: String::new(),
            base: 0,
            numbers: VecDeque::new(),
            game_start: 0,
            game_bytes: 0,
            wrapped_at: None,
            line: String::new(),
            cursor_jump: None,
        };
        if let Err(refusal) = format {
            text.refuse(0, refusal);
        }
        text.read_until(SAMPLE);
        text.join_wrapped_lines();
        text
    }

    /// Joins the lines that have been read so far, if they seem to have been wrapped by a terminal.
    fn join_wrapped_lines(&mut self) {
        self.wrapped_at = wrapping::width_of(self.held.lines());
        if self.wrapped_at.is_none() {
            return;
        }
        let sample = std::mem::take(&mut self.held);
        for (line, number) in sample.lines().zip(std::mem::take(&mut self.numbers)) {
            self.append(line, number.fact);
        }
        if let Some(refusal) = &mut self.refusal {
            refusal.at = refusal.at.min(self.held.len());
        }
    }

    fn append(&mut self, line: &str, number: u64) {
        if let (Some(width), Some(last)) = (self.wrapped_at, self.numbers.back()) {
            let last = self.between(last.at..self.end() - 1);
            if wrapping::is_continued(width, last, line) {
                self.held.pop();
            }
        }
        self.numbers.push_back(Seen {
            at: self.end(),
            fact: number,
        });
        self.held.push_str(line);
        self.held.push('\n');
    }

    /// Reads on until the text reaches `place`, or there is no more.
    pub fn read_until(&mut self, place: Place) {
        let mut line = std::mem::take(&mut self.line);
        while self.end() < place {
            let Some(lines) = &mut self.lines else { break };
            match lines.read(&mut line) {
                Ok(Some(taken)) => {
                    self.game_bytes += taken.bytes;
                    if taken.has_a_cursor_jump {
                        self.cursor_jump.get_or_insert(self.end());
                    }
                    self.append(&line, taken.number);
                }
                Ok(None) => self.lines = None,
                Err(refusal) => self.refuse(self.end(), refusal),
            }
            if self.game_bytes > MOST_BYTES_IN_A_GAME || self.numbers.len() > MOST_LINES_IN_A_GAME {
                self.refuse_a_long_game();
            }
        }
        self.line = line;
    }

    pub fn refuse_a_long_game(&mut self) {
        self.refuse(self.game_start, Refusal::LongGame);
    }

    fn refuse(&mut self, at: Place, refusal: Refusal) {
        self.lines = None;
        self.refusal = Some(Seen { at, fact: refusal });
    }

    /// Why reading stopped short of the end of the file.
    pub fn refusal(&self) -> Option<&Seen<Refusal>> {
        self.refusal.as_ref()
    }

    /// Where the program first moved the cursor about, if it has.
    pub fn cursor_jump(&self) -> Option<Place> {
        self.cursor_jump
    }

    /// The end of what has been read so far.
    pub fn end(&self) -> Place {
        self.base + self.held.len()
    }

    /// The line that starts at `at`. `None` at the end of the file.
    pub fn line_at(&mut self, at: Place) -> Option<Line<'_>> {
        self.read_until(at + LOOKAHEAD);
        let mut length = 0;
        loop {
            length += self.held.get(at + length - self.base..)?.find('\n')?;
            self.read_until(at + length + LOOKAHEAD);
            // The next line may have turned out to be the rest of this one.
            if self.held.as_bytes().get(at + length - self.base) == Some(&b'\n') {
                return Some(Line {
                    at,
                    length,
                    onwards: &self.held[at - self.base..],
                });
            }
        }
    }

    pub fn between(&self, places: Range<Place>) -> &str {
        let end = places.end.max(places.start);
        &self.held[places.start - self.base..end - self.base]
    }

    /// Marks the start of the next game, and frees the lines before it.
    pub fn begin_game(&mut self, at: Place) {
        self.game_start = at;
        self.game_bytes = self.end() - at;
        while self.numbers.get(1).is_some_and(|next| next.at <= at) {
            self.numbers.pop_front();
        }
        let done = self.numbers.front().map_or(0, |line| line.at - self.base);
        // Text is dropped only once most of it is no longer needed, which keeps the copying linear.
        if done > self.held.len() / 2 {
            self.held.drain(..done);
            self.base += done;
        }
    }
}

/// The text of a program's output as a terminal shows it, without its escape sequences.
pub fn visible_text(output: &[u8]) -> String {
    let mut text = Text::new(output);
    text.read_until(output.len());
    text.between(0..text.end()).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_game_in_hand_is_held() {
        let file = "é é é game\nover\n".repeat(100_000);
        let mut text = Text::new(file.as_bytes());
        let mut at = 0;
        for number in 1..=200_000 {
            let length = text.line_at(at).unwrap().length;
            assert_eq!(text.quote(at).line, number);
            at += length + 1;
            text.begin_game(at);
            assert!(text.held.len() < 2 * SAMPLE);
        }
        assert!(text.line_at(at).is_none() && text.refusal().is_none());
    }

    #[test]
    fn a_wrapped_line_is_whole_again_and_keeps_its_numbers() {
        let file = format!("{}A\n5 D4\nnext\n", "D8 ".repeat(13));
        let mut text = Text::new(file.as_bytes());
        assert!(text.line_at(0).unwrap().text().ends_with("D8 A5 D4"));
        assert_eq!([39, 40, 45].map(|at| text.quote(at).line), [1, 2, 3]);
    }
}
