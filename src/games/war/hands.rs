//! Hands as people write them: `AH 10C`, `A K Q`, `[14, 13, 2]` or `Ace of Hearts, ten of clubs`.

use super::{Card, Rank, Suit};
use crate::games::Player;
use crate::text::BadItem;

const NOT_A_CARD: &str =
    "is not a card: use a rank (2 to 10, J, Q, K, A, Joker), perhaps with a suit, as in 10C";

const AMBIGUOUS_ONE: &str = "means an ace in some lists and the lowest card in others: \
                             write A or 14 for an ace, 2 for the lowest";

/// One card as it was written.
struct Written {
    text: String,
    rank: Rank,
    suit: Option<Suit>,
}

impl Rank {
    /// Reads a rank from its symbol, its name or its number. The numbers 11 to 14 are jack to ace.
    pub fn named(word: &str) -> Option<Self> {
        let word = if word.eq_ignore_ascii_case("T") {
            "10"
        } else {
            word
        };
        Self::all().find(|&rank| {
            let is_its_number = rank != Self::JOKER && word.parse() == Ok(rank.0 + 2);
            is_its_number
                || word.eq_ignore_ascii_case(rank.symbol())
                || word.eq_ignore_ascii_case(rank.name())
        })
    }
}

impl Suit {
    /// Reads a suit from its letter, its symbol or its name.
    pub fn named(word: &str) -> Option<Self> {
        let sign = word
            .parse()
            .ok()
            .map(|sign: char| sign.to_ascii_uppercase());
        Self::ALL.into_iter().find(|suit| {
            let singular = suit.name().trim_end_matches('s');
            sign.is_some_and(|sign| suit.spellings().contains(&sign))
                || word.eq_ignore_ascii_case(suit.name())
                || word.eq_ignore_ascii_case(singular)
        })
    }
}

/// Reads both hands. A card that is written without a suit gets the first suit that neither hand
/// uses.
pub fn read_hands(lists: [&str; 2]) -> Result<[Vec<Card>; 2], (Player, BadItem)> {
    let mut written = Vec::new();
    for player in Player::BOTH {
        let cards = read_list(lists[player]).map_err(|item| (player, item))?;
        written.extend(cards.into_iter().map(|card| (player, card)));
    }

    // Cards that were written with a suit get it before the others are given one.
    let mut taken = Vec::new();
    for (player, Written { text, rank, suit }) in &written {
        let Some(suit) = *suit else { continue };
        let card = Card::new(*rank, suit);
        if taken.contains(&card) {
            let problem = "appears twice: the deck has one of each card";
            return Err((*player, BadItem::new(text, problem)));
        }
        taken.push(card);
    }

    let mut hands = [Vec::new(), Vec::new()];
    for (player, Written { text, rank, suit }) in written {
        let card = match suit {
            Some(suit) => Some(Card::new(rank, suit)),
            None => rank.cards().find(|card| !taken.contains(card)),
        };
        let Some(card) = card else {
            return Err((player, BadItem::new(&text, one_too_many(rank))));
        };
        taken.push(card);
        hands[player].push(card);
    }
    Ok(hands)
}

fn one_too_many(rank: Rank) -> String {
    let (extra, all) = match rank {
        Rank::JOKER => ("third", "two"),
        _ => ("fifth", "four"),
    };
    let name = rank.name();
    format!("makes a {extra} {name} in the two hands: the deck has {all}")
}

fn read_list(list: &str) -> Result<Vec<Written>, BadItem> {
    // Phones put an invisible selector after a suit symbol, and programs put brackets and quotes in
    // their lists.
    let plain = list
        .replace(['\u{fe0e}', '\u{fe0f}'], "")
        .replace(['[', ']', '(', ')', '{', '}', '\'', '"'], " ");
    let mut cards = Vec::new();
    for group in plain.split([',', ';']) {
        let words: Vec<&str> = group.split_whitespace().collect();
        let mut rest = words.as_slice();
        while let [word, after @ ..] = rest {
            let (suit_word, length) = match after {
                [of, suit, ..] if of.eq_ignore_ascii_case("of") => (Some(*suit), 3),
                [suit, ..] if Suit::named(suit).is_some() => (Some(*suit), 2),
                _ => (None, 1),
            };
            cards.push(read_card(rest[..length].join(" "), word, suit_word)?);
            rest = &rest[length..];
        }
    }
    if cards.is_empty() {
        return Err(BadItem::new(
            list,
            "has no cards: a hand holds at least one",
        ));
    }
    Ok(cards)
}

fn read_card(text: String, word: &str, suit_word: Option<&str>) -> Result<Written, BadItem> {
    let (rank_word, suit_word) = match suit_word {
        Some(_) => (word, suit_word),
        None => split_off_suit(word),
    };
    if rank_word == "1" {
        return Err(BadItem::new(&text, AMBIGUOUS_ONE));
    }
    let Some(rank) = Rank::named(rank_word) else {
        return Err(BadItem::new(&text, NOT_A_CARD));
    };
    let suit = suit_word.and_then(Suit::named);
    if suit_word.is_some() && (suit.is_none() || rank == Rank::JOKER) {
        return Err(BadItem::new(&text, NOT_A_CARD));
    }
    Ok(Written { text, rank, suit })
}

/// Splits `10C` into `10` and `C`. A word that is only a rank, such as `Joker`, is left whole.
fn split_off_suit(word: &str) -> (&str, Option<&str>) {
    let last = word
        .char_indices()
        .next_back()
        .map_or(0, |(start, _)| start);
    let (rank, suit) = word.split_at(last);
    if Rank::named(word).is_none() && Suit::named(suit).is_some() {
        (rank, Some(suit))
    } else {
        (word, None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::war::card::write_hand;

    fn read(first: &str, second: &str) -> Result<String, String> {
        let hands =
            read_hands([first, second]).map_err(|(player, item)| format!("{player}: {item}"))?;
        Ok(hands.each_ref().map(write_hand).join(" | "))
    }

    #[test]
    fn cards_are_read_as_people_write_them() {
        let cases = [
            (
                "ah, tc;10d\tQ♠ k♥\u{fe0f} 2♧",
                "3 ♦",
                "AH 10C 10D QS KH 2C | 3D",
            ),
            ("A K Q 2", "9, 2, 6", "AC KC QC 2C | 9C 2D 6C"),
            ("[14, 13, 2]", "['11H', \"12\"]", "AC KC 2C | JH QC"),
            (
                "Ace of Hearts, ten of clubs",
                "jack, three KING OF SPADE",
                "AH 10C | JC 3C KS",
            ),
            ("A A", "AC a♥", "AD AS | AC AH"),
            ("JK J", "joker", "JK JC | JK"),
        ];
        for (first, second, expected) in cases {
            assert_eq!(read(first, second).as_deref(), Ok(expected));
        }
    }

    #[test]
    fn what_is_no_hand_is_refused_with_its_cause() {
        let cases = [
            ("A A A", "14 AS", "Player 2: '14' makes a fifth Ace"),
            ("JK JK", "Joker", "Player 2: 'Joker' makes a third Joker"),
            (
                "AH",
                "ace of hearts",
                "Player 2: 'ace of hearts' appears twice",
            ),
            ("[1, 2]", "3", "Player 1: '1' means an ace in some lists"),
            ("1H", "3", "Player 1: '1H' means an ace in some lists"),
            ("[ ]", "3", "Player 1: '[ ]' has no cards"),
        ];
        for (first, second, start) in cases {
            assert!(
                read(first, second).unwrap_err().starts_with(start),
                "{:?}",
                read(first, second)
            );
        }
        for list in [
            "15",
            "0",
            "H",
            "AX",
            "AHKD",
            "♥",
            "JKH",
            "ace of",
            "ace of cups",
            "AH S",
            "A, H",
            "é",
        ] {
            assert!(
                read(list, "3").unwrap_err().contains("is not a card"),
                "{list}"
            );
        }
    }
}
