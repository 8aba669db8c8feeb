//! Quotes lines of a file, cut to a size that suits a report.

use std::ops::Range;

use super::{Place, Text};

/// The most bytes of a line that are quoted on either side of a place.
const MOST_BYTES: usize = 100;

/// A passage with more lines than this is quoted by its beginning and its end.
const MOST_LINES: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub line: u64,
    pub text: String,
}

impl Text<'_> {
    /// Quotes the line that holds a place. A long line is cut down to the part around the place.
    pub fn quote(&self, at: Place) -> Quote {
        self.quote_line(self.index_of(at), at)
    }

    /// Quotes every line that overlaps the passage, except blank ones.
    pub fn quote_all(&self, passage: Range<Place>) -> Vec<Quote> {
        let first = self.index_of(passage.start);
        let mut last = self.index_of(passage.end.saturating_sub(1)).max(first);
        // The next round's heading begins at its first word, so the signs before that word do not
        // belong to this round.
        if last > first
            && let Some(line) = self.numbers.get(last)
        {
            let ends_in_mid_line = self
                .between(passage.end.min(self.end())..self.end())
                .starts_with(char::is_alphanumeric);
            let is_only_signs = !self
                .between(line.at..passage.end.min(self.end()))
                .contains(char::is_alphanumeric);
            last -= usize::from(ends_in_mid_line && is_only_signs);
        }
        let is_shown =
            |index: &usize| index - first < MOST_LINES / 2 || last - index < MOST_LINES / 2;
        let quotes = (first..=last)
            .filter(is_shown)
            .map(|index| self.quote_line(index, passage.start));
        quotes.filter(|quote| !quote.text.is_empty()).collect()
    }

    pub fn line_number(&self, at: Place) -> u64 {
        self.numbers
            .get(self.index_of(at))
            .map_or(1, |line| line.fact)
    }

    fn index_of(&self, at: Place) -> usize {
        self.numbers
            .partition_point(|line| line.at <= at)
            .saturating_sub(1)
    }

    fn quote_line(&self, index: usize, focus: Place) -> Quote {
        let Some(line) = self.numbers.get(index) else {
            return Quote {
                line: 1,
                text: String::new(),
            };
        };
        let end = self
            .numbers
            .get(index + 1)
            .map_or(self.end(), |next| next.at);
        let whole = self.between(line.at..end).trim_end();
        let focus = focus.saturating_sub(line.at).min(whole.len());
        let boundary = |index: usize| {
            (0..=index)
                .rfind(|&index| whole.is_char_boundary(index))
                .unwrap_or(0)
        };
        let from = if focus > MOST_BYTES {
            boundary(focus)
        } else {
            0
        };
        let to = boundary(whole.len().min(from + 2 * MOST_BYTES));
        let before = if from > 0 { "..." } else { "" };
        let after = if to < whole.len() { "..." } else { "" };
        Quote {
            line: line.fact,
            text: format!("{before}{}{after}", whole[from..to].replace('\t', " ")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_a_long_line_only_the_part_that_matters_is_quoted() {
        let file = format!("first\n{0}here{0}", "é".repeat(500));
        let quote = Text::new(file.as_bytes()).quote(1006);
        assert_eq!(
            quote,
            Quote {
                line: 2,
                text: format!("...here{}...", "é".repeat(98))
            }
        );
    }
}
