//! Collects a program's output. If it must be cut short, it is cut at the same place on every run.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{MOST_BYTES, MOST_LINES};

/// How much is kept of a question that the program asks again and again.
const REPEATED_LINES: usize = 200;
const REPEATED_BYTES: usize = 8 << 10;

/// An output of more bytes than this counts as large. An output that never ends is cut to this
/// size.
pub const LARGE_OUTPUT: usize = 256 << 10;

/// Once this many different lines are known, any line that is not among them counts as new.
const MOST_KNOWN_LINES: usize = 20_000;

#[derive(Default)]
pub struct Output {
    bytes: Vec<u8>,
    lines: usize,
    /// Where the line that is still unfinished begins.
    line_start: usize,
    /// A hash of each different line.
    seen: FxHashSet<u64>,
    /// The end of the last line that had not been printed before.
    end_of_new_lines: usize,
}

impl Output {
    /// Keeps as much of `chunk` as the limits allow. Returns whether it finished a line that is
    /// new.
    pub fn add(&mut self, chunk: &[u8]) -> bool {
        let before = self.end_of_new_lines;
        for piece in chunk.split_inclusive(|&byte| byte == b'\n') {
            if self.is_full() {
                break;
            }
            let room = MOST_BYTES - self.bytes.len();
            self.bytes
                .extend_from_slice(&piece[..piece.len().min(room)]);
            if self.bytes.ends_with(b"\n") {
                self.finish_line();
            }
        }
        self.end_of_new_lines > before
    }

    fn finish_line(&mut self) {
        let hash = FxBuildHasher.hash_one(&self.bytes[self.line_start..]);
        if !self.seen.contains(&hash) {
            self.end_of_new_lines = self.bytes.len();
        }
        if self.seen.len() < MOST_KNOWN_LINES {
            self.seen.insert(hash);
        }
        self.lines += 1;
        self.line_start = self.bytes.len();
    }

    /// Reserves room for the largest output in one piece. The allocator returns such a block to the
    /// system when it is freed, but each thread would keep the smaller blocks of a growing buffer.
    pub fn reserve_for_large_output(&mut self) {
        self.bytes.reserve(4 * MOST_BYTES);
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn is_full(&self) -> bool {
        self.bytes.len() == MOST_BYTES || self.lines == MOST_LINES
    }

    /// Drops most of the lines at the end that only repeat earlier ones.
    pub fn trim_repetition(&mut self) {
        if self.is_full() {
            return;
        }
        let repeated = self.bytes[self.end_of_new_lines..].split_inclusive(|&byte| byte == b'\n');
        let kept: usize = repeated.take(REPEATED_LINES).map(<[u8]>::len).sum();
        self.bytes
            .truncate(self.end_of_new_lines + kept.min(REPEATED_BYTES));
    }

    /// The output. If it reached the limits, only its beginning is kept, which is enough to show
    /// the loop.
    pub fn into_bytes(self) -> Vec<u8> {
        if self.is_full() {
            self.bytes[..self.bytes.len().min(LARGE_OUTPUT)].to_vec()
        } else {
            self.bytes
        }
    }
}
