//! A match's calls as the value of `--calls`. People keep it, so it must be read this way for ever.
//!
//! A call is a letter and not a figure, so that quitting does not show the room a call that is
//! still secret.

use std::fmt;
use std::str::FromStr;

use super::{MOST_MATCH_GAMES, SliderPosition};
use crate::app::MOST_CALLERS;
use crate::text::{self, BadItem};

/// The letter for each position of the slider, starting at Player 1's end.
const LETTERS: &str = "abcdefghijklmnopqrstu";
const STILL_TO_CALL: char = 'x';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedCalls {
    /// The calls in each game, in the order of the callers. All but the last game are over.
    pub games: Vec<Vec<SliderPosition>>,
    /// The number of callers in the last game, including those who have not called it yet.
    pub callers: usize,
}

impl fmt::Display for SavedCalls {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |calls: &Vec<SliderPosition>| calls.iter().map(letter_of).collect::<String>();
        let words: Vec<String> = self.games.iter().map(word).collect();
        f.write_str(&words.join(","))?;
        let called = self.games.last().map_or(0, Vec::len);
        (called..self.callers).try_for_each(|_| STILL_TO_CALL.fmt(f))
    }
}

impl FromStr for SavedCalls {
    type Err = BadItem;

    fn from_str(list: &str) -> Result<Self, BadItem> {
        let words: Vec<String> = text::items(list).map(str::to_lowercase).collect();
        if !(1..=MOST_MATCH_GAMES).contains(&words.len()) {
            let problem = format!("is not the calls of 1 to {MOST_MATCH_GAMES} games");
            return Err(BadItem::new(list, problem));
        }

        let mut saved = Self {
            games: Vec::new(),
            callers: 0,
        };
        for (number, word) in (1..).zip(&words) {
            let is_last = number == words.len();
            let called = if is_last {
                word.trim_end_matches(STILL_TO_CALL)
            } else {
                word
            };
            let read = |letter| position_of(letter).ok_or_else(|| not_a_call(letter, word));
            saved
                .games
                .push(called.chars().map(read).collect::<Result<_, _>>()?);

            if word.len() > MOST_CALLERS {
                return Err(BadItem::new(word, "has more than four calls for one game"));
            }
            if word.len() < saved.callers {
                let problem = format!("has fewer calls for game {number} than the game before");
                return Err(BadItem::new(word, problem));
            }
            saved.callers = word.len();
        }
        Ok(saved)
    }
}

fn letter_of(position: &SliderPosition) -> char {
    let mut pairs = SliderPosition::all().zip(LETTERS.chars());
    let (_, letter) = pairs
        .find(|(own, _)| own == position)
        .expect("every position has a letter");
    letter
}

fn position_of(letter: char) -> Option<SliderPosition> {
    SliderPosition::all().nth(LETTERS.find(letter)?)
}

fn not_a_call(letter: char, word: &str) -> BadItem {
    let problem = if letter == STILL_TO_CALL {
        "stands for a call still to be made, which can come only at the very end"
    } else {
        "is not a call: use the letters a to u, as printed on quitting a match"
    };
    BadItem::in_item(letter, word, problem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_letter_is_the_same_call_for_ever() {
        let saved: SavedCalls = "a,cf,ikm,pstx".parse().unwrap();
        let percent = |position: &SliderPosition| (100.0 * position.call()).round() as u32;
        let percents: Vec<_> = saved.games.concat().iter().map(percent).collect();
        assert_eq!(percents, [100, 90, 75, 60, 50, 40, 25, 10, 5]);
        assert_eq!((saved.games.len(), saved.callers), (4, 4));
        assert_eq!(saved.to_string(), "a,cf,ikm,pstx");
    }

    #[test]
    fn capitals_and_spaces_change_nothing() {
        let clean: SavedCalls = "cf,ix".parse().unwrap();
        for typed in ["CF,IX", " cf, ix ", "cf ix", "cf,ix,"] {
            assert_eq!(typed.parse::<SavedCalls>().unwrap(), clean, "{typed}");
        }
    }
}
