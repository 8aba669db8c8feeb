//! Which game a text is of.

use std::sync::LazyLock;

use super::source::cues::{Cues, Gap};
use super::source::{Seen, Source};
use crate::games::Kind;

/// Phrases that only one game's programs print.
const SIGNS: [(Kind, &str); Kind::ALL.len()] = [
    (
        Kind::Showdown,
        r"(?:<P>[[:print:]--:]{0,24}:|plays) \[? [adr]\d(?:\b|(?-i:[A-Z]))|\b[adr]\d (?:[\x20,;|]|->) [adr]\d\b",
    ),
    (
        Kind::War,
        r"welcome\s*to\s*war\b|plays\s*[a-z0-9]{1,8}\s*[a-z0-9]{0,6}\s*of\s*(?:clubs|diamonds|hearts|spades)",
    ),
    (
        Kind::Roads,
        r"[:|][\x2012x]{28}[:|]|dice [:=] \d|<P> (?:\.\.|rolls )\d",
    ),
];

static ANY: LazyLock<Cues<Kind>> = LazyLock::new(|| Cues::new(Gap::WithinALine, SIGNS));

/// For each game, the signs of all the others.
static ALL_BUT: LazyLock<[Cues<Kind>; Kind::ALL.len()]> = LazyLock::new(|| Kind::ALL.map(all_but));

fn all_but(kind: Kind) -> Cues<Kind> {
    Cues::new(
        Gap::WithinALine,
        SIGNS.into_iter().filter(|&(other, _)| other != kind),
    )
}

/// Leaves the cursor at the end if there is no game, and otherwise at the beginning.
pub fn first_game(source: &mut Source) -> Option<Seen<Kind>> {
    let found = source.find(&ANY)?;
    source.seek(0);
    Some(Seen {
        at: found.span.start,
        fact: found.cue,
    })
}

/// A reader passes over what it does not know, so it would not notice another game's output among its own.
pub fn other_game(source: &Source, kind: Kind) -> Option<Seen<Kind>> {
    let span = source.game_span();
    let (other, found) = ALL_BUT[kind as usize].find(source.text(&span), 0)?;
    Some(Seen {
        at: span.start + found.start(),
        fact: other,
    })
}

/// Continues "Looked here for".
pub fn example(kind: Option<Kind>) -> &'static str {
    match kind {
        Some(Kind::Showdown) => "Showdown's starting hands, such as 'Player 1: D8 A5'",
        Some(Kind::War) => "the dialog that 'railbird print war' writes",
        Some(Kind::Roads) => "a board of Roads, or a die such as 'DICE: 4'",
        None => {
            "a game: Showdown's cards, such as A5, a board of Roads, or the dialog that 'railbird print war' writes"
        }
    }
}
