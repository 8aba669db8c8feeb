//! Detects output that repeats itself for ever.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::text::Place;

const LONGEST_PERIOD: usize = 80;

/// How many lines at the end must repeat, either exactly or apart from their numbers. The second
/// limit is higher, because a hundred rounds of a very large Showdown can differ only in their
/// numbers.
const EXACT_LINES: usize = 400;
const MASKED_LINES: usize = 4000;

/// Finds the lines that `text` repeats again and again at its end. `start` is the place where
/// `text` begins.
pub fn at_the_end(text: &str, start: Place) -> Option<Range<Place>> {
    // The last line may have been cut short.
    let whole_lines = &text[..text.trim_end().rfind('\n')?];
    let lines: Vec<&str> = whole_lines.rsplit('\n').take(MASKED_LINES).collect();
    let masked = |line| str::bytes(line).filter(|byte| !byte.is_ascii_digit());
    let repeats_exactly = |period: usize| {
        lines.len() >= EXACT_LINES
            && (period..EXACT_LINES).all(|index| lines[index] == lines[index - period])
    };
    let repeats_masked = |period: usize| {
        lines.len() == MASKED_LINES
            && (period..MASKED_LINES)
                .all(|index| masked(lines[index]).eq(masked(lines[index - period])))
    };
    let period =
        (1..=LONGEST_PERIOD).find(|&period| repeats_exactly(period) || repeats_masked(period))?;
    if lines[..period].iter().all(|line| line.trim().is_empty()) {
        return None;
    }
    let length: usize = lines[..period].iter().map(|line| line.len() + 1).sum();
    let end = start + whole_lines.len() + 1;
    Some(end - length..end)
}

/// The end of the last whole line in `text` that is not a copy of an earlier one.
pub fn end_of_new_lines(text: &str) -> usize {
    let mut seen = FxHashSet::default();
    let (mut offset, mut end) = (0, 0);
    // The last line is left out, since it may have been cut short.
    let whole_lines = &text[..text.trim_end().rfind('\n').map_or(0, |index| index + 1)];
    for line in whole_lines.split_inclusive('\n') {
        offset += line.len();
        if seen.insert(line) {
            end = offset;
        }
    }
    end
}
