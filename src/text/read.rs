//! Reads lists and numbers in the forms in which people type them.

use std::ops::RangeInclusive;

use super::{printable, thousands};

/// The most characters of a bad item that a message repeats.
const LONGEST_QUOTE: usize = 40;

/// A piece of input that was refused, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{item}' {problem}")]
pub struct BadItem {
    item: String,
    problem: String,
}

impl BadItem {
    /// `problem` is the rest of a sentence that starts with the item, such as "is not a die".
    pub fn new(item: &str, problem: impl Into<String>) -> Self {
        // The two joiners are printable, but in a refused item they may be the invisible cause.
        let item = printable(&shortened(item))
            .replace('\u{200c}', r"\u{200c}")
            .replace('\u{200d}', r"\u{200d}");
        Self {
            item,
            problem: problem.into(),
        }
    }

    /// A bad character within an item, such as the 7 in the dice `1276`.
    pub fn in_item(bad: char, item: &str, problem: &str) -> Self {
        let bad = bad.to_string();
        let problem = if bad == item {
            problem.into()
        } else {
            format!("in {}", Self::new(item, problem))
        };
        Self::new(&bad, problem)
    }
}

/// The ASCII form of a character that a word processor or an East Asian keyboard produces in its
/// place.
pub fn plain_form(typed: char) -> char {
    match typed {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(typed) - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '、' => ',',
        _ => typed,
    }
}

/// The start of `text`, cut short enough to quote in a message.
pub fn shortened(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    if start.len() < text.len() {
        start + "..."
    } else {
        start
    }
}

/// Splits a list at any run of white space, commas and semicolons.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .filter(|item| !item.is_empty())
}

/// Reads a whole number written like `1000000`, `1_000_000`, `1,000,000` or `1e6`.
pub fn count(text: &str, allowed: RangeInclusive<u64>) -> Result<u64, BadItem> {
    let plain: String = text.trim().chars().map(plain_form).collect();
    if let Some(number) = whole_number(&plain)
        && allowed.contains(&number)
    {
        return Ok(number);
    }
    let least = thousands(*allowed.start());
    let most = thousands(*allowed.end());
    let mut problem = format!("is not a whole number from {least} to {most}");
    if plain.contains(|c: char| c.is_numeric() && !c.is_ascii()) {
        problem += ", in the digits 0 to 9";
    }
    Err(BadItem::new(text, problem))
}

/// Reads a number that may have a fraction.
pub fn decimal(text: &str, allowed: RangeInclusive<f64>) -> Result<f64, BadItem> {
    if let Ok(number) = text.trim().parse()
        && allowed.contains(&number)
    {
        return Ok(number);
    }
    let (least, most) = allowed.into_inner();
    Err(BadItem::new(
        text,
        format!("is not a number from {least} to {most}"),
    ))
}

/// Parses a number such as `1.5e6` without using floats, because a float cannot hold every seed.
fn whole_number(text: &str) -> Option<u64> {
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        return grouped_digits(text);
    };
    let exponent = digits(exponent.strip_prefix('+').unwrap_or(exponent))?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.checked_sub(fraction.len() as u64)?;
    let scale = 10u64.checked_pow(u32::try_from(zeros).ok()?)?;
    digits(&format!("{whole}{fraction}"))?.checked_mul(scale)
}

/// Parses digits with separators. Commas must mark thousands, so that `1,5` is refused and not read
/// as 15.
fn grouped_digits(text: &str) -> Option<u64> {
    let well_grouped = match text.split_once(',') {
        Some((first, rest)) => {
            (1..=3).contains(&first.len())
                && rest.split(',').all(|group| group.len() == 3)
                && !text.contains('_')
        }
        None => text.split('_').all(|group| !group.is_empty()),
    };
    if !well_grouped {
        return None;
    }
    digits(&text.replace([',', '_'], ""))
}

fn digits(text: &str) -> Option<u64> {
    // `parse` alone would also accept a sign.
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    text.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_million_has_many_spellings() {
        for text in [
            "1000000",
            "1_000_000",
            "1,000,000",
            "1e6",
            "1E+6",
            "0.1e7",
            "1.00e6",
            "１，０００，０００",
            " 1000000\r\n",
        ] {
            assert_eq!(count(text, 0..=u64::MAX), Ok(1_000_000), "{text}");
        }
    }

    #[test]
    fn the_largest_seed_is_read_exactly() {
        assert_eq!(count("18446744073709551615", 0..=u64::MAX), Ok(u64::MAX));
        assert_eq!(
            count("1.8446744073709551615e19", 0..=u64::MAX),
            Ok(u64::MAX)
        );
    }

    #[test]
    fn doubtful_numbers_are_refused() {
        let doubtful = [
            "",
            "-1",
            "1,5",
            "1.000",
            "1,0000",
            "_1",
            "1__0",
            "1.5e0",
            "1e-1",
            "e3",
            "1e20",
            "1e99999999999",
            "0x10",
            "18446744073709551616",
            "٣",
        ];
        for text in doubtful {
            assert!(count(text, 0..=u64::MAX).is_err(), "{text}");
        }
        for text in ["nan", "inf", "0.49", "201", "fast"] {
            assert!(decimal(text, 0.5..=200.0).is_err(), "{text}");
        }
    }

    #[test]
    fn any_run_of_separators_splits_a_list() {
        assert_eq!(
            items(" a,b;\tc ,;\u{a0}d\r\n").collect::<Vec<_>>(),
            ["a", "b", "c", "d"]
        );
    }

    #[test]
    fn a_quoted_item_is_short_and_harmless() {
        assert_eq!(
            BadItem::new("\x1b[2J", "is bad").to_string(),
            r"'\u{1b}[2J' is bad"
        );
        assert_eq!(
            BadItem::new(&"x".repeat(999), "is bad").to_string(),
            format!("'{}...' is bad", "x".repeat(40))
        );
    }
}
