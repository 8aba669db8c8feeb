//! Detects lines that a terminal wrapped at its right edge.

/// Lines are never taken to be wrapped at fewer columns than this, since no real terminal is
/// narrower.
const NARROWEST: usize = 40;

/// The width of a terminal is usually a multiple of this.
const ROUND_WIDTH: usize = 20;

/// The width at which these lines were wrapped, if they were. It is the width of the longest line,
/// if that breaks off in mid-sentence.
pub fn width_of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    let widest = lines.clone().map(|line| line.chars().count()).max()?;
    let is_telling = |line, next| splits_a_card(line, next) || widest % ROUND_WIDTH == 0;
    let mut pairs = lines.clone().zip(lines.skip(1));
    let is_wrapped = widest >= NARROWEST
        && pairs.any(|(line, next)| is_continued(widest, line, next) && is_telling(line, next));
    is_wrapped.then_some(widest)
}

/// Whether `next` must be joined to `line`. Where a break falls between two words or cards, it does
/// no harm.
pub fn is_continued(width: usize, line: &str, next: &str) -> bool {
    if line.len() < width || line.chars().count() != width {
        return false;
    }
    // The rows of a wide board, and a line drawn across the screen, have not been wrapped.
    let is_prose = line
        .matches(|it: char| it.is_alphabetic() && it != 'X' && it != 'x')
        .count()
        >= 3;
    let (Some(last), Some(first)) = (line.bytes().next_back(), next.bytes().next()) else {
        return false;
    };
    let is_numbered = matches!(next.as_bytes(), [_, b'.', ..] | [_, b'0'..=b'9', b'.', ..]);
    is_prose
        && match first {
            b'0'..=b'9' => !last.is_ascii_digit() && !is_numbered || splits_a_card(line, next),
            b'a'..=b'z' => last.is_ascii_alphabetic() || last == b' ',
            b'A'..=b'Z' => {
                last.is_ascii_uppercase()
                    && next
                        .as_bytes()
                        .get(1)
                        .is_none_or(|it| !it.is_ascii_lowercase())
            }
            b' ' | b',' | b')' | b']' | b':' => true,
            _ => false,
        }
}

fn splits_a_card(line: &str, next: &str) -> bool {
    let ends_with_a_letter_alone = matches!(line.as_bytes(), [.., before, b'A' | b'D' | b'R' | b'a' | b'd' | b'r'] if !before.is_ascii_alphanumeric());
    ends_with_a_letter_alone && next.starts_with(|it: char| it.is_ascii_digit())
}
