//! Remembers where typed lines were echoed in a run's output.
//!
//! A line that is typed ahead cannot be echoed, because nobody sees when it is read. If only some
//! lines were echoed, the same `printf` would begin a line in one round and follow a prompt in the
//! next, and be taken for two. So either every line is echoed, or none is.

use std::ops::Range;

#[derive(Default)]
pub struct Echoes {
    spans: Vec<Range<usize>>,
    is_one_missing: bool,
}

impl Echoes {
    pub fn add(&mut self, span: Range<usize>) {
        self.spans.push(span);
    }

    /// Records that the program has read a line which could not be echoed in its place.
    pub fn miss_one(&mut self) {
        self.is_one_missing = true;
    }

    /// `output`, without its echoes if one is missing.
    pub fn all_or_none_in(&self, output: Vec<u8>) -> Vec<u8> {
        if !self.is_one_missing {
            return output;
        }
        let mut kept = Vec::with_capacity(output.len());
        let mut start = 0;
        // The output may have been cut short since the later ones were echoed.
        for span in self.spans.iter().filter(|span| span.end <= output.len()) {
            kept.extend_from_slice(&output[start..span.start]);
            start = span.end;
        }
        kept.extend_from_slice(&output[start..]);
        kept
    }

    /// Where the byte at `index` is after [`Self::all_or_none_in`].
    pub fn final_index(&self, index: usize) -> usize {
        let removed = self
            .spans
            .iter()
            .filter(|span| self.is_one_missing && span.end <= index);
        index - removed.map(Range::len).sum::<usize>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn echoes_are_taken_out_only_if_one_is_missing() {
        let output = b"Go? y\nOne. Go? \nTwo.";
        let mut echoes = Echoes::default();
        for span in [4..6, 15..16, 30..31] {
            echoes.add(span);
        }
        assert_eq!(echoes.all_or_none_in(output.into()), output);
        assert_eq!(echoes.final_index(16), 16);

        echoes.miss_one();
        assert_eq!(echoes.all_or_none_in(output.into()), b"Go? One. Go? Two.");
        assert_eq!(echoes.final_index(16), 13);
    }
}
