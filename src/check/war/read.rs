//! Reads one game of War, in the dialog that `print` writes.

use std::sync::LazyLock;

use crate::check::source::cues::{Cues, Gap, last_number_in, player_in};
use crate::check::source::{Offset, Seen, Source};
use crate::games::war::{Card, Rank, Suit};
use crate::games::{Endless, Player};

#[derive(Debug, Default)]
pub struct Transcript {
    pub statements: Vec<Seen<Statement>>,
    /// Where there are words that are no part of the dialog, in order.
    pub unknown: Vec<Offset>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statement {
    Welcome,
    Dealing,
    Battle(usize),
    Lays {
        player: Player,
        card: Card,
        is_face_up: bool,
    },
    Shuffles {
        player: Player,
        cards: usize,
    },
    War,
    Wins(Player),
    /// Only the first card of a pickup names who takes it.
    Takes {
        player: Option<Player>,
        card: Card,
    },
    Into(Store),
    /// `None` is both.
    OutOfCards(Option<Player>),
    Draw,
    Endless(Endless),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    Hand,
    Pile,
}

/// Turns a phrase into its statement. `None` is for words that say nothing.
type Meaning = fn(&str) -> Option<Statement>;

static CUES: LazyLock<Cues<Meaning>> = LazyLock::new(|| {
    use Statement::*;
    let table: [(Meaning, &str); 17] = [
        (|_| Some(Welcome), "welcome to war"),
        (|_| Some(Dealing), "dealing the cards"),
        (|it| Some(Battle(last_number_in(it))), r"battle \#? \d+"),
        (
            |it| {
                Some(Lays {
                    player: player_in(it)?,
                    card: card_ending(it)?,
                    is_face_up: true,
                })
            },
            "player [12] plays <CARD>",
        ),
        (
            |it| {
                Some(Lays {
                    player: player_in(it)?,
                    card: card_ending(it)?,
                    is_face_up: false,
                })
            },
            "player [12] puts <CARD>",
        ),
        (|_| None, "in the battle"),
        (
            |it| {
                Some(Shuffles {
                    player: player_in(it)?,
                    cards: last_number_in(it),
                })
            },
            r"player [12] shuffles their pile of \d+ cards?",
        ),
        (|_| Some(War), "war"),
        (|it| player_in(it).map(Wins), "player [12] wins"),
        (
            |it| {
                Some(Takes {
                    player: player_in(it),
                    card: card_ending(it)?,
                })
            },
            "player [12] places <CARD>",
        ),
        (
            |it| {
                Some(Takes {
                    player: None,
                    card: card_ending(it)?,
                })
            },
            "then <CARD>",
        ),
        (|_| Some(Into(Store::Hand)), "in (?:their|his|her) hand"),
        (|_| Some(Into(Store::Pile)), "on (?:their|his|her) pile"),
        (
            |it| Some(OutOfCards(player_in(it))),
            "(?:player [12] is|both players are) out of cards",
        ),
        (|_| Some(Draw), "the game is a draw"),
        (
            |it| {
                Some(Endless(crate::games::Endless::Repeats {
                    turn: last_number_in(it),
                }))
            },
            r"the hands are as they were before battle \d+ :? this game never ends",
        ),
        (
            |_| Some(Endless(crate::games::Endless::TooLong)),
            r"stopped after \d+ battles",
        ),
    ];
    let ranks: Vec<_> = Rank::all()
        .filter(|&rank| rank != Rank::JOKER)
        .map(Rank::name)
        .collect();
    let suits = Suit::ALL.map(Suit::name).join("|");
    let card = format!(
        "(?:an?|the)? (?:(?:{}|[2-9]|10) of (?:{suits})|joker)",
        ranks.join("|")
    );
    let table = table.map(|(meaning, pattern)| (meaning, pattern.replace("<CARD>", &card)));
    Cues::new(
        Gap::AcrossLines,
        table
            .iter()
            .map(|(meaning, pattern)| (*meaning, pattern.as_str())),
    )
});

/// The card that a phrase ends with. Where lines were run together, no space need come before it.
fn card_ending(phrase: &str) -> Option<Card> {
    fn before<'a>(text: &'a str, word: &str) -> Option<&'a str> {
        let (start, end) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
        end.eq_ignore_ascii_case(word).then(|| start.trim_end())
    }
    let Some((suit, rest)) = Suit::ALL
        .into_iter()
        .find_map(|suit| Some((suit, before(phrase, suit.name())?)))
    else {
        return Rank::JOKER.cards().next();
    };
    let rest = before(rest, "of")?;
    let is_numeral = rest.ends_with(|symbol: char| symbol.is_ascii_digit());
    let rank = Rank::all().find(|rank| {
        before(
            rest,
            if is_numeral {
                rank.symbol()
            } else {
                rank.name()
            },
        )
        .is_some()
    })?;
    Some(Card::new(rank, suit))
}

pub fn read(source: &mut Source) -> Option<Transcript> {
    let (mut told, mut has_ended, mut has_battles) = (Transcript::default(), false, false);
    let mut end_of_last = source.cursor();
    while let Some(found) = source.find(&CUES) {
        let (at, statement) = (found.span.start, (found.cue)(source.text(&found.span)));
        let (first, last) = (
            told.statements.first().map(|it| it.fact),
            told.statements.last().map(|it| it.fact),
        );
        let begins_again = match statement {
            Some(Statement::Welcome) => has_battles || last == Some(Statement::Dealing),
            Some(Statement::Dealing) => has_battles,
            Some(Statement::Battle(1)) => has_ended || matches!(first, Some(Statement::Battle(_))),
            _ => false,
        };
        let unknown = first_word(source, end_of_last, at);
        // "./war" in a shell prompt, or "forward".
        let follows_a_card = unknown.is_none() && matches!(last, Some(Statement::Lays { .. }));
        let is_declared =
            follows_a_card || source.ahead().starts_with('!') && has_battles && !has_ended;
        if statement == Some(Statement::War) && !is_declared {
            continue;
        }
        told.unknown.extend(unknown.filter(|_| last.is_some()));
        if begins_again {
            source.seek(at);
            return Some(told);
        }
        end_of_last = found.span.end;
        has_battles |= matches!(
            statement,
            Some(Statement::Battle(_) | Statement::Lays { .. })
        );
        has_ended |= matches!(
            statement,
            Some(Statement::OutOfCards(_) | Statement::Draw | Statement::Endless(_))
        );
        told.statements
            .extend(statement.map(|fact| Seen { at, fact }));
    }
    told.unknown
        .extend(first_word(source, end_of_last, source.cursor()));
    (!told.statements.is_empty()).then_some(told)
}

fn first_word(source: &Source, from: Offset, to: Offset) -> Option<Offset> {
    source
        .text(&(from..to))
        .find(|symbol: char| symbol.is_ascii_alphabetic())
        .map(|index| from + index)
}
