//! Hands as people write them: `AH 10C`, `A K Q`, `[14, 13, 2]` or `Ace of Hearts, ten of clubs`.

use super::{Card, Rank, Suit};
use crate::games::Player;
use crate::text::BadItem;

const NOT_A_CARD: &str =
    "is not a card: use a rank (2 to 10, J, Q, K, A, Joker), perhaps with a suit, as in 10C";

/// One card as it was written.
struct Written {
    text: String,
    rank: Rank,
    suit: Option<Suit>,
}

impl Rank {
    /// From its symbol, its name, or its number with 11 to 14 for jack to ace.
    pub fn named(word: &str) -> Option<Self> {
        let word = if word.eq_ignore_ascii_case("T") {
            "10"
        } else {
            word
        };
        Self::all().find(|&rank| {
            let is_its_number = rank != Self::JOKER && word.parse() == Ok(rank.0 + 2);
            is_its_number
                || [rank.symbol(), rank.name()]
                    .iter()
                    .any(|name| name.eq_ignore_ascii_case(word))
        })
    }
}

impl Suit {
    /// From its letter, its symbol or its name.
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|suit| {
            let is_its_sign = word
                .parse()
                .is_ok_and(|sign: char| suit.spellings().contains(&sign.to_ascii_uppercase()));
            is_its_sign
                || [suit.name(), suit.name().trim_end_matches('s')]
                    .iter()
                    .any(|name| name.eq_ignore_ascii_case(word))
        })
    }
}

/// A card with no suit takes the first that neither hand uses.
pub fn read_hands(lists: [&str; 2]) -> Result<[Vec<Card>; 2], (Player, BadItem)> {
    let [first, second] =
        Player::BOTH.map(|player| read_list(lists[player]).map_err(|item| (player, item)));
    let written = [first?, second?];
    let in_order = || {
        Player::BOTH
            .into_iter()
            .flat_map(|player| written[player].iter().map(move |card| (player, card)))
    };
    let mut taken = Vec::new();
    for (player, Written { text, rank, suit }) in in_order() {
        match suit.map(|suit| Card::new(*rank, suit)) {
            Some(card) if taken.contains(&card) => {
                return Err((
                    player,
                    BadItem::new(text, "appears twice: the deck has one of each card"),
                ));
            }
            card => taken.extend(card),
        }
    }
    let mut hands = [Vec::new(), Vec::new()];
    for (player, Written { text, rank, suit }) in in_order() {
        let card = suit
            .map(|suit| Card::new(*rank, suit))
            .or_else(|| rank.cards().find(|card| !taken.contains(card)));
        let card = card.ok_or_else(|| {
            let (extra, all) = if *rank == Rank::JOKER {
                ("third", "two")
            } else {
                ("fifth", "four")
            };
            (
                player,
                BadItem::new(
                    text,
                    format!(
                        "makes a {extra} {} in the two hands: the deck has {all}",
                        rank.name()
                    ),
                ),
            )
        })?;
        taken.push(card);
        hands[player].push(card);
    }
    Ok(hands)
}

fn read_list(list: &str) -> Result<Vec<Written>, BadItem> {
    // Phones follow a suit symbol with an emoji or a text selector, and programs bracket and quote their lists.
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
    let (rank_word, suit_word) = match (suit_word, word.char_indices().next_back()) {
        (None, Some((last, _)))
            if Rank::named(word).is_none() && Suit::named(&word[last..]).is_some() =>
        {
            (&word[..last], Some(&word[last..]))
        }
        _ => (word, suit_word),
    };
    match (Rank::named(rank_word), suit_word.map(Suit::named)) {
        _ if rank_word == "1" => Err(BadItem::new(
            &text,
            "means an ace in some lists and the lowest card in others: write A or 14 for an ace, 2 for the lowest",
        )),
        (None, _) | (_, Some(None)) | (Some(Rank::JOKER), Some(_)) => {
            Err(BadItem::new(&text, NOT_A_CARD))
        }
        (Some(rank), suit) => Ok(Written {
            text,
            rank,
            suit: suit.flatten(),
        }),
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
