//! Writes numbers and words for people to read.

use unicode_width::UnicodeWidthStr;

/// Writes a number with commas, so that `1234567` becomes `1,234,567`.
pub fn thousands(number: u64) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// Writes `part` as a percentage of `part + rest`, to one decimal. It gives 0% or 100% only if that
/// is exact.
pub fn percent_of(part: f64, rest: f64) -> String {
    let percent = 100.0 * part / (part + rest);
    match percent {
        _ if part == 0.0 => "0%".into(),
        _ if rest == 0.0 => "100%".into(),
        ..0.1 => "<0.1%".into(),
        ..=99.9 => format!("{percent:.1}%"),
        _ => ">99.9%".into(),
    }
}

/// [`percent_of`] for `count` out of `total`.
pub fn percent_among(count: u64, total: u64) -> String {
    percent_of(count as f64, (total - count) as f64)
}

/// The ending of a regular noun that follows `number`.
pub fn plural(number: u64) -> &'static str {
    if number == 1 { "" } else { "s" }
}

/// Writes a number with its noun, as in `1 card` or `1,000 cards`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", thousands(number), plural(number))
}

/// Like [`counted`], but with `one card`, which reads better in a sentence.
pub fn counted_in_prose(number: u64, noun: &str) -> String {
    if number == 1 {
        format!("one {noun}")
    } else {
        counted(number, noun)
    }
}

/// Joins items as a sentence would: `a`, `a and b`, or `a, b and c`.
pub fn listed(items: &[&str]) -> String {
    match items {
        [] => String::new(),
        [only] => (*only).into(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let Some(first) = letters.next() else {
        return String::new();
    };
    first.to_uppercase().chain(letters).collect()
}

/// Lowers the first letter, for a sentence that follows a colon. A player's name keeps its capital.
pub fn uncapitalised(text: &str) -> String {
    if text.starts_with("Player ") {
        return text.into();
    }
    let mut letters = text.chars();
    let Some(first) = letters.next() else {
        return String::new();
    };
    first.to_lowercase().chain(letters).collect()
}

/// Whether a character is safe to show. Control characters are not, and nor are the invisible marks
/// that break or reorder text. The two joiners are allowed, because some scripts need them.
pub fn is_printable(c: char) -> bool {
    let is_invisible = matches!(
        c,
        '\u{61c}'
            | '\u{200b}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{feff}'
    );
    !c.is_control() && !is_invisible
}

/// Makes text from the user safe to show, by spelling out whatever is not printable.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if is_printable(c) {
            safe.push(c);
        } else {
            safe.extend(c.escape_default());
        }
    }
    safe
}

/// Quotes printable text so that a shell takes it as one word, and as nothing more.
pub fn shell_word(text: &str) -> String {
    if !cfg!(windows) {
        return shlex::try_quote(text)
            .expect("printable text has no NUL")
            .into();
    }
    if text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
        return text.into();
    }
    // No way of quoting these characters is safe in both cmd.exe and PowerShell.
    let is_special = |c| "\"%!$`\\“”„".contains(c);
    format!("\"{}\"", text.replace(is_special, "_"))
}

/// The start of `text` that fits in `columns`.
fn truncated(text: &str, columns: usize) -> &str {
    for (start, c) in text.char_indices() {
        if text[..start + c.len_utf8()].width() > columns {
            return &text[..start];
        }
    }
    text
}

/// All of `text` if it fits in `columns`, and otherwise its start followed by an ellipsis.
pub fn abbreviated(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.into();
    }
    format!("{}…", truncated(text, columns.saturating_sub(1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        assert_eq!(
            [0, 999, 1000, 1_234_567].map(thousands),
            ["0", "999", "1,000", "1,234,567"]
        );
        assert_eq!(
            [0, 1, 1000].map(|n| counted(n, "card")),
            ["0 cards", "1 card", "1,000 cards"]
        );
    }

    #[test]
    fn text_is_abbreviated_only_if_it_does_not_fit_and_the_cut_is_marked() {
        let shown = [9, 8, 2].map(|columns| abbreviated("Northside", columns));
        assert_eq!(shown, ["Northside", "Northsi…", "N…"]);
        assert_eq!(abbreviated("漢字漢字", 6), "漢字…");
    }

    #[test]
    fn a_percentage_is_never_rounded_to_none_or_all() {
        let parts = [(0.0, 5.0), (1.0, 1e9), (1.0, 2.0), (1.0, 1e-30), (5.0, 0.0)];
        let shown = parts.map(|(part, rest)| percent_of(part, rest));
        assert_eq!(shown, ["0%", "<0.1%", "33.3%", ">99.9%", "100%"]);
    }

    #[test]
    fn escape_sequences_and_direction_marks_are_spelled_out() {
        assert_eq!(printable("A♥\x1b\u{9b}\u{202e}"), r"A♥\u{1b}\u{9b}\u{202e}");
    }
}
