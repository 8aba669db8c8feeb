//! Undoes what word processors and other shells do to a command, before clap reads it.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::text;

/// What a shell leaves alone, though the user meant quotes. cmd.exe does so with single ones.
const QUOTES: [char; 10] = ['“', '”', '„', '‘', '’', '‚', '«', '»', '\'', '"'];

/// No message made from the result can echo an escape sequence.
pub fn tidy(args: impl Iterator<Item = OsString>) -> Vec<String> {
    // A list pasted from a Windows file may start with a byte order mark.
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    let plain = |arg: OsString| {
        arg.to_string_lossy()
            .replace(is_blank, " ")
            .chars()
            .map(text::plain_form)
            .collect()
    };
    let args: Vec<String> = args.map(plain).map(with_two_dashes).collect();
    unquoted(&args)
        .iter()
        .map(|arg| text::printable(arg))
        .collect()
}

/// A file's name may really have the long dashes, quotes or bytes that [`tidy`] took out.
pub fn restore_paths(paths: &mut [PathBuf], mut typed: &[OsString]) {
    for path in paths {
        let became_it = |arg: &OsString| {
            tidy([arg.clone()].into_iter())
                .iter()
                .any(|it| path.as_os_str() == it.as_str())
        };
        if let Some(place) = typed.iter().position(became_it) {
            let original = PathBuf::from(&typed[place]);
            typed = &typed[place + 1..];
            if original.exists() {
                *path = original;
            }
        }
    }
}

/// A word processor makes one long dash of two short ones, and some people type only one.
fn with_two_dashes(arg: String) -> String {
    let name = arg.trim_start_matches('-');
    let is_word = name
        .chars()
        .take(2)
        .filter(char::is_ascii_alphabetic)
        .count()
        == 2;
    let is_short_flags = name.chars().all(|letter| matches!(letter, 'h' | 'V'));
    if arg.starts_with('-') && is_word && !is_short_flags {
        format!("--{name}")
    } else {
        arg
    }
}

/// Joins the words from an opening quote to a closing one, and drops the two.
fn unquoted(mut args: &[String]) -> Vec<String> {
    let mut joined = Vec::new();
    while let Some(first) = args.first() {
        let value_at = if first.starts_with("--") {
            first.find('=').map_or(0, |equals| equals + 1)
        } else {
            0
        };
        let (flag, value) = first.split_at(value_at);
        let quoted = value.strip_prefix(QUOTES).and_then(|start| {
            let rest = args[1..]
                .iter()
                .map(String::as_str)
                .take_while(|word| !word.starts_with("--"));
            let words: Vec<&str> = std::iter::once(start).chain(rest).collect();
            let count = 1 + words.iter().position(|word| word.ends_with(QUOTES))?;
            Some((
                count,
                format!("{flag}{}", words[..count].join(" ").strip_suffix(QUOTES)?),
            ))
        });
        let (count, arg) = quoted.unwrap_or((1, first.clone()));
        joined.push(arg);
        args = &args[count..];
    }
    joined
}
