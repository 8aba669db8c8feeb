//! Undoes what word processors and other shells do to flags, cards and numbers, before clap reads
//! them.
//!
//! Paths, commands and names can hold any character, so they are passed on exactly as they were
//! given.

use std::ffi::{OsStr, OsString};

use clap::Command;
use clap_lex::OsStrExt;

use crate::text;

/// The flags whose values are never changed.
const VERBATIM_FLAGS: [&str; 5] = ["--run", "--build", "--input", "--save", "--names"];

/// The quotation marks that a shell may pass on as text. cmd.exe does so even with the plain single
/// quote.
const QUOTES: [char; 10] = ['“', '”', '„', '‘', '’', '‚', '«', '»', '\'', '"'];

/// Tidies the arguments for `program`. In those that it tidies, any escape sequence is made
/// harmless.
pub fn tidy(typed: &[OsString], program: &Command) -> Vec<OsString> {
    let mut tidied: Vec<OsString> = Vec::from_iter(typed.first().cloned());
    let mut rest = typed.get(1..).unwrap_or_default();
    // `check` is the only command that takes paths. This is `None` until it has been named.
    let mut check: Option<&Command> = None;
    while let [arg, later @ ..] = rest {
        let word = with_two_dashes(plain(arg));
        let (flag, _) = word.split_once('=').unwrap_or((&word, ""));
        let flag_before = tidied
            .last()
            .and_then(|before| before.to_str())
            .unwrap_or_default();
        let mut used = 1;

        if arg == "--" && check.is_some() {
            tidied.extend_from_slice(rest);
            break;
        } else if VERBATIM_FLAGS.contains(&flag) {
            tidied.push(with_verbatim_value(flag, arg));
            if flag == word {
                tidied.extend(later.first().cloned());
                used += later.len().min(1);
            }
        } else if check.is_some_and(|check| is_path(arg, flag, flag_before, check)) {
            tidied.push(arg.clone());
        } else {
            let joined;
            (joined, used) = join_quoted(&word, later).unwrap_or((word, 1));
            if joined == "check" {
                check = program.find_subcommand("check");
            }
            tidied.push(text::printable(&joined).into());
        }
        rest = &rest[used..];
    }
    tidied
}

/// Whether an argument of `check` is neither a flag nor the value of the flag before it. `as_flag`
/// is its tidied form.
fn is_path(arg: &OsStr, as_flag: &str, flag_before: &str, check: &Command) -> bool {
    let find = |flag: &str| {
        let name = flag.strip_prefix("--")?;
        check
            .get_arguments()
            .find(|known| known.get_long() == Some(name))
    };
    let is_flag =
        arg.as_encoded_bytes().starts_with(b"-") || as_flag == "--help" || find(as_flag).is_some();
    let is_value = find(flag_before).is_some_and(|known| known.get_action().takes_values());
    !is_flag && !is_value
}

/// The tidied `flag`, followed by whatever `arg` has from its equals sign on.
fn with_verbatim_value(flag: &str, arg: &OsStr) -> OsString {
    let mut joined = OsString::from(flag);
    if let Some((_, value)) = arg.split_once("=") {
        joined.push("=");
        joined.push(value);
    }
    joined
}

/// Replaces long dashes, full-width characters and unusual spaces with their ASCII forms.
fn plain(arg: &OsStr) -> String {
    // A list pasted from a Windows file may start with a byte order mark.
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    let spaced = arg.to_string_lossy().replace(is_blank, " ");
    spaced.chars().map(text::plain_form).collect()
}

/// Gives a long flag its two dashes. A word processor turns them into one long dash, and some
/// people type only one.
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

/// If `first` opens a quote that it or a later word closes, returns the text between the quotes and
/// how many words it took.
fn join_quoted(first: &str, later: &[OsString]) -> Option<(String, usize)> {
    let value_at = match first.find('=') {
        Some(equals) if first.starts_with("--") => equals + 1,
        _ => 0,
    };
    let (flag, value) = first.split_at(value_at);
    let mut words = vec![value.strip_prefix(QUOTES)?.to_owned()];
    let later_words = later.iter().map(|arg| with_two_dashes(plain(arg)));
    words.extend(later_words.take_while(|word| !word.starts_with("--")));
    let used = 1 + words.iter().position(|word| word.ends_with(QUOTES))?;
    let quoted = words[..used].join(" ");
    Some((format!("{flag}{}", quoted.strip_suffix(QUOTES)?), used))
}
