//! Undoes what word processors and other shells do to a command, before clap reads it.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::text;

/// What a shell leaves alone, though the user meant quotes. cmd.exe does so with single ones.
const QUOTES: [char; 10] = ['“', '”', '„', '‘', '’', '‚', '«', '»', '\'', '"'];

/// No message made from the result can echo an escape sequence.
pub fn tidy(args: impl Iterator<Item = OsString>) -> Vec<String> {
    let args: Vec<String> = args.map(|arg| with_two_dashes(plain(&arg))).collect();
    unquoted(&args)
        .iter()
        .map(|arg| text::printable(arg))
        .collect()
}

fn plain(arg: &OsString) -> String {
    // A list pasted from a Windows file may start with a byte order mark.
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    let spaced = arg.to_string_lossy().replace(is_blank, " ");
    spaced.chars().map(text::plain_form).collect()
}

/// A file's name may really have the long dashes, quotes or bytes that [`tidy`] took out.
pub fn restore_paths(paths: &mut [PathBuf], mut typed: &[OsString]) {
    for path in paths {
        let became_the_path = |arg: &OsString| {
            let tidied = tidy(std::iter::once(arg.clone()));
            tidied.iter().any(|arg| path.as_os_str() == arg.as_str())
        };
        let Some(place) = typed.iter().position(became_the_path) else {
            continue;
        };
        let original = PathBuf::from(&typed[place]);
        typed = &typed[place + 1..];
        if original.exists() {
            *path = original;
        }
    }
}

/// A command must reach the shell as it was typed, with its quotes and line ends. Only a word processor's quotes round
/// it, or cmd.exe's way of cutting it up, are better tidied.
pub fn restore_value<T: From<String>>(flag: &str, value: &mut Option<T>, typed: &[OsString]) {
    let typed: Vec<&str> = typed
        .iter()
        .map(|arg| arg.to_str().unwrap_or("\u{fffd}"))
        .collect();
    let joined = typed
        .iter()
        .find_map(|arg| arg.strip_prefix(flag)?.strip_prefix('='));
    let apart = typed
        .windows(2)
        .find(|pair| pair[0] == flag)
        .map(|pair| pair[1]);
    let Some(original) = joined.or(apart) else {
        return;
    };
    let is_whole = match original.chars().next() {
        Some(quote @ ('\'' | '"')) => {
            original[1..].contains(quote) && !(cfg!(windows) && quote == '\'')
        }
        Some(first) => !QUOTES.contains(&first) && first != '\u{fffd}',
        None => true,
    };
    if is_whole && value.is_some() {
        *value = Some(original.to_string().into());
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
    while let [first, rest @ ..] = args {
        let (arg, used) = join_quoted(first, rest).unwrap_or((first.clone(), 1));
        joined.push(arg);
        args = &args[used..];
    }
    joined
}

/// The argument that starts with `first`, and its number of words, if it opens and closes a quote.
fn join_quoted(first: &str, rest: &[String]) -> Option<(String, usize)> {
    let value_at = match first.find('=') {
        Some(equals) if first.starts_with("--") => equals + 1,
        _ => 0,
    };
    let (flag, value) = first.split_at(value_at);
    let mut words = vec![value.strip_prefix(QUOTES)?];
    words.extend(
        rest.iter()
            .map(String::as_str)
            .take_while(|word| !word.starts_with("--")),
    );
    let used = 1 + words.iter().position(|word| word.ends_with(QUOTES))?;
    let quoted = words[..used].join(" ");
    Some((format!("{flag}{}", quoted.strip_suffix(QUOTES)?), used))
}
