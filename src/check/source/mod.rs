//! A file as a reader sees it: clean text, of which only the game in hand and a little more is held.

pub mod cues;
mod lines;

use std::io::Read;
use std::ops::Range;

use cues::Cues;
use lines::{Lines, MEGABYTE, Refusal};

/// A place in the clean text of a file, in bytes. It becomes a line number when it is quoted.
pub type Offset = usize;

const LONGEST_GAME: usize = 64 * MEGABYTE;

/// The least that is read at a time.
const CHUNK: usize = 1 << 16;

/// What is always in view after a cue. It is longer than a board.
const LOOKAHEAD: usize = 1 << 12;

/// The most bytes of a line that are quoted on either side of a place.
const QUOTED: usize = 100;

/// A fact, and where it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seen<T> {
    pub at: Offset,
    pub fact: T,
}

/// A cue, and the text that was passed over on the way to it.
#[derive(Clone)]
pub struct Found<C> {
    pub cue: C,
    pub span: Range<Offset>,
    pub passed: Range<Offset>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub line: u64,
    pub text: String,
}

pub struct Source<'a> {
    /// `None` once there is no more to read.
    lines: Option<Lines<'a>>,
    refusal: Option<Seen<Refusal>>,
    text: String,
    /// Where `text` begins.
    base: Offset,
    cursor: Offset,
    /// Where the game in hand begins, on which line, and how many bytes have been read since.
    game_start: Offset,
    game_line: u64,
    game_bytes: usize,
}

impl<'a> Source<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        let (lines, refusal) = match Lines::new(input) {
            Ok(lines) => (Some(lines), None),
            Err(refusal) => (
                None,
                Some(Seen {
                    at: 0,
                    fact: refusal,
                }),
            ),
        };
        Self {
            lines,
            refusal,
            text: String::new(),
            base: 0,
            cursor: 0,
            game_start: 0,
            game_line: 1,
            game_bytes: 0,
        }
    }

    /// Moves past the next cue, or to the end if there is none.
    pub fn find<C: Copy>(&mut self, cues: &Cues<C>) -> Option<Found<C>> {
        let mut from = self.cursor - self.base;
        loop {
            let settled = if self.lines.is_some() {
                self.text.len().saturating_sub(LOOKAHEAD)
            } else {
                usize::MAX
            };
            match cues.find(&self.text, from) {
                Some((cue, found)) if found.end() <= settled => {
                    let span = self.base + found.start()..self.base + found.end();
                    let passed = std::mem::replace(&mut self.cursor, span.end)..span.start;
                    return Some(Found { cue, span, passed });
                }
                None if self.lines.is_none() => {
                    self.cursor = self.base + self.text.len();
                    return None;
                }
                found => {
                    from = from.max(found.map_or(settled, |(_, found)| found.start().min(settled)))
                }
            }
            // Doubling what is searched again keeps the time linear.
            self.read_more(CHUNK.max(self.text.len() - from));
        }
    }

    fn read_more(&mut self, bytes: usize) {
        let wanted = self.text.len() + bytes;
        while let Some(lines) = self.lines.as_mut().filter(|_| self.text.len() < wanted) {
            match lines.append_next(&mut self.text) {
                Ok(0) => self.lines = None,
                Ok(taken) if self.game_bytes + taken <= LONGEST_GAME => self.game_bytes += taken,
                Ok(_) => self.refuse(self.game_start, Refusal::LongGame),
                Err(refusal) => self.refuse(self.base + self.text.len(), refusal),
            }
        }
    }

    fn refuse(&mut self, at: Offset, refusal: Refusal) {
        (self.lines, self.refusal) = (None, Some(Seen { at, fact: refusal }));
    }

    /// Why reading stopped short of the end, once the cursor has got there.
    pub fn refusal(&self) -> Option<&Seen<Refusal>> {
        self.refusal
            .as_ref()
            .filter(|_| self.cursor == self.base + self.text.len())
    }

    pub fn cursor(&self) -> Offset {
        self.cursor
    }

    /// To anywhere in the game in hand, or in what [`Self::ahead`] shows.
    pub fn seek(&mut self, to: Offset) {
        self.cursor = to;
    }

    pub fn ahead(&self) -> &str {
        &self.text[self.cursor - self.base..]
    }

    pub fn text(&self, span: &Range<Offset>) -> &str {
        &self.text[span.start - self.base..span.end - self.base]
    }

    /// From its beginning to the cursor.
    pub fn game_span(&self) -> Range<Offset> {
        self.game_start..self.cursor
    }

    /// Lets go of all that is before the cursor.
    pub fn begin_game(&mut self) {
        (self.game_line, self.game_start) = (self.line_of(self.cursor), self.cursor);
        self.game_bytes = self.ahead().len();
        let done = self.cursor - self.base;
        if done > CHUNK + self.game_bytes {
            // Enough stays to quote the line in which the game begins.
            let kept = self.boundary_before(done - QUOTED);
            self.text.drain(..kept);
            self.base += kept;
        }
    }

    fn line_of(&self, at: Offset) -> u64 {
        let since = self.text(&(self.game_start..at.max(self.game_start)));
        self.game_line + since.bytes().filter(|&byte| byte == b'\n').count() as u64
    }

    fn boundary_before(&self, index: usize) -> usize {
        (0..=index.min(self.text.len()))
            .rfind(|&index| self.text.is_char_boundary(index))
            .unwrap_or_default()
    }

    /// The line that holds a place, or of a long line the part round it.
    pub fn quote(&self, at: Offset) -> Quote {
        let index = at.max(self.game_start) - self.base;
        let before = &self.text[self.boundary_before(index.saturating_sub(QUOTED))..index];
        let after = &self.text[index..self.boundary_before(index + QUOTED)];
        let before = match before.rsplit_once('\n') {
            Some((_, start)) => start,
            None if before.len() == self.base + index => before,
            None => "...",
        };
        let after = after
            .split_once('\n')
            .map_or_else(|| format!("{after}..."), |(end, _)| end.into());
        Quote {
            line: self.line_of(at),
            text: format!("{before}{after}").trim().into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::cues::Gap;
    use super::*;

    #[test]
    fn cues_are_found_across_chunks_and_only_the_game_in_hand_is_held() {
        let cues = Cues::new(Gap::AcrossLines, [((), "game over")]);
        let file = "é é é game\nover\n".repeat(100_000);
        let mut source = Source::new(file.as_bytes());
        for game in 0..100_000 {
            let found = source.find(&cues).unwrap();
            assert_eq!(
                source.quote(found.span.start),
                Quote {
                    line: 2 * game + 1,
                    text: "é é é game".into()
                }
            );
            source.begin_game();
            assert!(source.text.len() < 4 * CHUNK);
        }
        assert!(source.find(&cues).is_none() && source.refusal().is_none());
    }

    #[test]
    fn of_a_long_line_only_the_part_that_matters_is_quoted() {
        let file = format!("first\n{0}here{0}", "é".repeat(500));
        let mut source = Source::new(file.as_bytes());
        let found = source
            .find(&Cues::new(Gap::WithinALine, [((), "here")]))
            .unwrap();
        assert_eq!(
            source.quote(found.span.start),
            Quote {
                line: 2,
                text: format!("...here{}...", "é".repeat(48))
            }
        );
    }
}
