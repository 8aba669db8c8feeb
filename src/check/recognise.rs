//! Works out which of the three games a text is about.

use std::ops::Range;
use std::sync::LazyLock;

use super::cues::{Cues, Gap};
use super::referee::Doubt;
use super::text::{Place, SAMPLE, Seen, Text};
use crate::games::Kind;

/// One card of Showdown after its player's name or "plays", as in `Player 1 (12): A5`.
const CARD_PLAYED: &str = r"(?:<P>[[:print:]--:]{0,24}:|plays) \[? [adr]\d(?:\b|(?-i:[A-Z]))";

/// Two cards of Showdown side by side, as in `D8 A5`, `(D8)->(A5)` or `[D8][A5]`.
const CARDS_IN_A_ROW: &str =
    r"\b[adr]\d[\])>']? (?:[\x20\t,;|/-]|->) [\[(<']?[adr]\d\b|\[[adr]\d\]\[[adr]\d\]";

const WELCOME_TO_WAR: &str = r"welcome\s*to\s*war\b";

/// A playing card in words, as in `plays Ace of Hearts`, perhaps with a line broken in it.
const PLAYING_CARD: &str =
    r"plays\s*[a-z0-9]{1,8}\s*[a-z0-9]{0,6}\s*of\s*(?:clubs|diamonds|hearts|spades)";

/// A row of Roads' board that is road from one wall to the other.
const ROW_OF_ROAD: &str = r"[:|][\x2012x]{28}[:|]";

/// The first row of the board, with Player 1 and the first X, between walls of any symbol.
const STARTING_ROW: &str =
    r"[[:punct:]] 1 x [[:punct:]] $|(?u-i:[^\x00-\x7f]) 1 x (?u-i:[^\x00-\x7f]) $";

/// A die, as in `DICE: 4`, `Player1..4` or `Player 1 rolls 4`.
const DIE: &str = r"dice [:=] \d|<P> (?:\.\.|rolls )\d";

/// The phrases that only one game's programs print.
const SIGNS: [(Kind, &str); 7] = [
    (Kind::Showdown, CARD_PLAYED),
    (Kind::Showdown, CARDS_IN_A_ROW),
    (Kind::War, WELCOME_TO_WAR),
    (Kind::War, PLAYING_CARD),
    (Kind::Roads, ROW_OF_ROAD),
    (Kind::Roads, STARTING_ROW),
    (Kind::Roads, DIE),
];

static ANY: LazyLock<Cues<Kind>> = LazyLock::new(|| Cues::new(Gap::WithinALine, SIGNS));

/// For each game, the phrases that belong to all the other games.
static ALL_BUT: LazyLock<[Cues<Kind>; Kind::ALL.len()]> = LazyLock::new(|| Kind::ALL.map(all_but));

fn all_but(kind: Kind) -> Cues<Kind> {
    Cues::new(
        Gap::WithinALine,
        SIGNS.into_iter().filter(|&(other, _)| other != kind),
    )
}

pub fn shows_a_game(output: &[u8]) -> bool {
    first_game(&mut Text::new(output)).is_some()
}

/// Finds the first sign of any game, reading as far into the text as it must.
pub fn first_game(text: &mut Text) -> Option<Seen<Kind>> {
    let mut searched = 0;
    loop {
        let held = text.between(0..text.end());
        if let Some((kind, span)) = ANY.find(held, searched..held.len()) {
            return Some(Seen {
                at: span.start,
                fact: kind,
            });
        }
        searched = held.len();
        text.read_until(searched + SAMPLE);
        if text.end() == searched {
            return None;
        }
    }
}

/// Looks for signs of another game. A referee skips what it does not know, so it would not notice
/// them itself.
pub fn other_game(text: &Text, places: Range<Place>, kind: Kind) -> Option<Doubt> {
    let game = text.between(places.clone());
    let (other, span) = ALL_BUT[kind as usize].find(game, 0..game.len())?;
    Some(wrong_game(
        kind,
        Seen {
            at: places.start + span.start,
            fact: other,
        },
    ))
}

pub fn wrong_game(kind: Kind, other: Seen<Kind>) -> Doubt {
    Doubt::essential(
        other.at,
        format!(
            "{}, but this looks like {}",
            kind.facts().title,
            other.fact.facts().title
        ),
    )
}

/// An example of what was expected, in words that can follow "It expected".
pub fn example(kind: Option<Kind>) -> &'static str {
    match kind {
        Some(Kind::Showdown) => {
            "Showdown's starting hands, such as 'Player 1: D8 A5'. Cards must look like A5, and not be told in words"
        }
        Some(Kind::War) => "the dialog that 'railbird print war' writes",
        Some(Kind::Roads) => "a board of Roads, or a die such as 'DICE: 4'",
        None => {
            "a game of Showdown, a board of Roads, or the dialog that 'railbird print war' writes. Showdown's cards must look like A5, and not be told in words"
        }
    }
}
