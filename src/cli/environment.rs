//! Reads from the environment variables what the terminal can show.

/// Consoles whose fonts lack most of our symbols, by the start of their `TERM`.
const ASCII_CONSOLES: [&str; 4] = ["linux", "cons25", "sun", "ansi"];

/// The value of an environment variable. `None` if it is unset or empty.
fn variable(name: &str) -> Option<String> {
    std::env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(|value| value.to_string_lossy().into_owned())
}

fn term() -> String {
    variable("TERM").unwrap_or_default()
}

pub fn is_dumb() -> bool {
    term() == "dumb"
}

/// Whether this is one of DEC's terminals, `vt52` to `vt520`, which have neither colour nor
/// Unicode.
fn is_dec() -> bool {
    term()
        .strip_prefix("vt")
        .is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()))
}

pub fn has_colour() -> bool {
    variable("NO_COLOR").is_none() && !is_dumb() && !is_dec()
}

/// Whether the terminal has only 8 or 16 colours. Plain `xterm` is not counted, because Docker and
/// PuTTY give that name to terminals with 256.
pub fn has_few_colours() -> bool {
    if variable("COLORTERM").is_some() {
        return false;
    }
    match term().as_str() {
        "linux" | "ansi" => true,
        // Older versions of tmux use this name too, and they have 256 colours.
        "screen" => variable("TMUX").is_none(),
        name => ["-color", "-8color", "-16color"]
            .iter()
            .any(|ending| name.ends_with(ending)),
    }
}

pub fn has_unicode() -> bool {
    let allows_utf8 = match ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable)
    {
        Some(locale) => locale
            .to_ascii_lowercase()
            .replace('-', "")
            .contains("utf8"),
        // Windows and many containers show UTF-8 without having a locale. In tmux, though, no
        // locale turns symbols into underscores.
        None => {
            variable("TMUX").is_none()
                && !["tmux", "screen"]
                    .iter()
                    .any(|name| term().starts_with(name))
        }
    };
    allows_utf8 && !is_dec() && !ASCII_CONSOLES.iter().any(|name| term().starts_with(name))
}

/// Turns on escape sequences where that is needed, as in Windows' console. Returns whether they
/// work.
pub fn enable_escapes() -> bool {
    !is_dumb() && anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
}
