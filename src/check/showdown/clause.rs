//! Splits a line into clauses, each with at most one player and one list of cards. What they mean
//! is decided later.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::label::Label;
use super::player_word::PlayerWord;
use super::written::Written;
use crate::check::cues::{Cues, Gap, has_words, is_one_of, last_number_in, player_in, words_in};
use crate::check::template::{Slot, Template};
use crate::check::text::{Line, Place, Seen};
use crate::games::Player;

#[derive(Debug, Default)]
pub struct Clause {
    pub template: Template,
    pub label: Label,
    pub owner: Option<Player>,
    /// The first number that does not belong to a card or to a player's name.
    pub number: Option<usize>,
    pub cards: Vec<Written>,
    pub end: Place,
}

impl Clause {
    pub fn has_cards(&self) -> bool {
        !self.cards.is_empty()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Aside,
    /// Words that begin a new clause even in the middle of a line.
    Opener,
    /// Like `Opener`, but followed by the first digit of a number.
    NumberedOpener,
    Player,
    Cards,
    Number,
}

const MORE_CARDS: &str = r#"(?:(?:[\x20\t,;|/<>(){}\[\]'"-]|(?u-i:[\u{2190}-\u{25ff}])){0,6}(?:[adr]-?\d+|[b-oq-z]\d\b))*"#;

static TOKENS: LazyLock<Cues<Token>> = LazyLock::new(|| {
    // In the middle of a word, as where two lines were run together, a card counts only if a second
    // one follows it.
    let cards = format!(r"(?:\b[adr]|(?-i:[ADR]\d[\x20,]+[ADR]))-?\d+{MORE_CARDS}");
    let table = [
        (
            Token::Aside,
            r"\b(?:a1-a5|d3-d8|r1-r8)|@[\w.-]+(?::[\w~/.-]+)?|\b[a-z]:\\[\w\\.-]*",
        ),
        (
            Token::Aside,
            r#"--(?:hand[12]|draws)[=\x20]['"]?[adr0-9,\x20]*"#,
        ),
        (
            Token::NumberedOpener,
            r"(?:round|start(?:ing)? size) (?:number|no\.?|[:=\#(\[-]| )*\d",
        ),
        (
            Token::Opener,
            r"starting (?:cards|hand|deck) (?:for|of)|cards left over",
        ),
        (Token::Player, "<P>"),
        (Token::Cards, &cards),
        (Token::Number, r"\d+(?:(?:st|nd|rd|th)\b)?"),
    ];
    Cues::new(Gap::WithinALine, table)
});

/// A player's name after one of these words continues the clause, as in "Added to Player 1".
const LINKS: &[&str] = &[
    "for", "of", "to", "from", "by", "in", "into", "after", "next", "last",
];
const PAIRINGS: &[&str] = &["and", "v", "vs", "versus"];

/// The most labels to cache. A real program has few templates, but junk has no end of them.
const MOST_LABELS: usize = 10_000;

#[derive(Default)]
pub struct Lexer {
    /// The program's own word for "player". `None` if it uses the English one.
    pub player_word: Option<PlayerWord>,
    labels: FxHashMap<Template, Label>,
}

/// A clause that is still being read. Its places are within the line.
#[derive(Default)]
struct Draft {
    clause: Clause,
    /// Where the words about the player begin, leaving out any prompt before them.
    label_start: usize,
    has_a_name: bool,
    /// Whether more words follow the clause's single card.
    goes_on: bool,
    /// The player whose cards come just before this clause, as in "Player 1 plays D8 (11 left)".
    follows: Option<Player>,
}

impl Draft {
    fn at(start: usize) -> Self {
        Self {
            label_start: start,
            ..Self::default()
        }
    }
}

/// The state of cutting one line into clauses.
struct Cutter<'a> {
    line: Line<'a>,
    labels: &'a mut FxHashMap<Template, Label>,
    clauses: &'a mut Vec<Seen<Clause>>,
    draft: Draft,
    /// How many bytes of the line have been dealt with.
    done: usize,
}

impl Lexer {
    pub fn read(&mut self, line: Line, clauses: &mut Vec<Seen<Clause>>) -> usize {
        if self.labels.len() > MOST_LABELS {
            self.labels.clear();
        }
        let mut cutter = Cutter {
            line,
            labels: &mut self.labels,
            clauses,
            draft: Draft::at(0),
            done: 0,
        };
        let mut from = 0;
        while let Some((token, span)) = TOKENS.find(line.onwards, from..line.length) {
            let word = self.player_word.as_ref().filter(|_| token == Token::Number);
            let name = word.and_then(|word| word.name_at(line.text(), span.start));
            from = match name.filter(|name| name.start >= cutter.done) {
                Some(name) => cutter.take(Token::Player, name),
                None => cutter.take(token, span),
            };
        }
        cutter.finish()
    }
}

impl<'a> Cutter<'a> {
    fn text(&self, span: Range<usize>) -> &'a str {
        &self.line.onwards[span]
    }

    /// Adds a token to the clause, and returns where to look for the next one.
    fn take(&mut self, token: Token, span: Range<usize>) -> usize {
        self.end_sentences_before(span.start, token);
        let gap = self.text(self.done..span.start);
        let is_linked = words_in(gap)
            .next_back()
            .is_some_and(|word| is_one_of(word, LINKS));
        match token {
            Token::Aside => {
                self.close(span.start, span.end);
            }
            Token::Opener | Token::NumberedOpener => {
                if !is_linked {
                    self.close(span.start, span.start);
                }
                return span.end - usize::from(token == Token::NumberedOpener);
            }
            Token::Player => self.take_player(span.clone(), is_linked),
            Token::Number => {
                self.pass_words(span.start);
                let number = last_number_in(self.text(span.clone()));
                self.draft.clause.template.add(Slot::Number);
                self.draft.clause.number.get_or_insert(number);
                self.done = span.end;
            }
            Token::Cards => return self.take_cards(span),
        }
        span.end
    }

    /// Closes the clause if a sentence ends before `end`. Dots and dashes may also lead from a
    /// label to its value, so they end a sentence only if more words follow.
    fn end_sentences_before(&mut self, end: usize, token: Token) {
        let mut gap = self.text(self.done..end);
        if matches!(token, Token::Cards | Token::Number) {
            gap = gap.trim_end_matches(|symbol: char| !symbol.is_alphabetic());
        }
        let is_stop = |pair: &[u8]| {
            matches!(
                pair,
                [b'!' | b'?' | b';' | b'.', _]
                    | [b'=', b'=']
                    | [b'-', b'-']
                    | [b'*', b'*']
                    | [_, b'!' | b'?' | b'.']
            )
        };
        let mut stops = gap
            .as_bytes()
            .windows(2)
            .enumerate()
            .filter(|(_, pair)| is_stop(pair));
        let Some((first, _)) = stops.next() else {
            return;
        };
        let last = stops.next_back().map_or(first, |(last, _)| last);
        let after = |index: usize| {
            self.done
                + (index + 1..=gap.len())
                    .find(|&it| gap.is_char_boundary(it))
                    .unwrap_or(gap.len())
        };
        self.close(after(first), after(last));
    }

    fn take_player(&mut self, name: Range<usize>, is_linked: bool) {
        let gap = self.text(self.done..name.start);
        let is_paired = self.draft.has_a_name
            && self.draft.clause.number.is_none()
            && words_in(gap).next().is_some()
            && words_in(gap).all(|word| is_one_of(word, PAIRINGS));
        // Words before the name at the start of a line, such as "Starting hand of", are part of
        // this clause. In the middle of a line, they end the previous one.
        let is_led = self.done == 0 && !gap.ends_with(char::is_alphabetic);
        if !(is_linked || is_paired || is_led) {
            self.close(name.start, name.start);
        }
        if !is_linked && !is_paired {
            self.draft.label_start = name.start;
        }
        self.pass_words(name.start);
        let player = player_in(self.text(name.clone()));
        let draft = &mut self.draft;
        match (draft.has_a_name, is_paired) {
            (false, _) => draft.clause.owner = player,
            (true, true) => draft.clause.owner = None,
            (true, false) => {}
        }
        draft.has_a_name = true;
        draft.clause.template.add(Slot::Player);
        self.done = name.end;
    }

    fn take_cards(&mut self, list: Range<usize>) -> usize {
        let written = self.text(list.clone());
        let cards = &mut self.draft.clause.cards;
        cards.reserve_exact(written.bytes().filter(u8::is_ascii_alphabetic).count());
        cards.extend(Written::all_in(written));
        let owner = self.draft.clause.owner;
        let mut end = list.end;
        if owner.is_some() {
            while let Some(more) = self.line_of_cards_after(end, 1) {
                self.draft
                    .clause
                    .cards
                    .extend(Written::all_in(self.text(more.clone())));
                end = more.end;
            }
        }
        // "Player 1's A5 is lost" must not get the same template as "Player 1: A5".
        if self.draft.clause.cards.len() == 1 && goes_on_in_words(&self.line.onwards[end..]) {
            self.draft.clause.template.add("and more words");
            self.draft.goes_on = true;
        }
        self.close(list.start, end);
        self.draft.follows = owner;
        end
    }

    /// Finds a line that holds only cards, if nothing but punctuation and at most `most_line_ends`
    /// line ends comes before it.
    fn line_of_cards_after(&self, end: usize, most_line_ends: usize) -> Option<Range<usize>> {
        let text = self.line.onwards;
        let start = end + text[end..].find(char::is_alphanumeric)?;
        let line_ends = text[end..start].matches('\n').count();
        let begins_like_a_card = matches!(text.as_bytes()[start..], [_, b'0'..=b'9', ..]);
        if !(1..=most_line_ends).contains(&line_ends) || !begins_like_a_card {
            return None;
        }
        let line_end = start + text[start..].find('\n')?;
        let (token, list) = TOKENS.find(text, start..line_end)?;
        let is_alone =
            list.start == start && !text[list.end..line_end].contains(char::is_alphanumeric);
        (token == Token::Cards && is_alone).then_some(list)
    }

    fn finish(mut self) -> usize {
        let length = self.line.length;
        if self.done >= length {
            self.close(self.done, self.done);
            return self.done;
        }
        self.end_sentences_before(length, Token::Cards);
        let is_a_label = self.draft.has_a_name || has_words(self.text(self.done..length));
        if let Some(list) = self.line_of_cards_after(length, 2).filter(|_| is_a_label) {
            return self.take_cards(list);
        }
        self.close(length, length);
        length
    }

    fn pass_words(&mut self, end: usize) {
        let words = self.text(self.done..end);
        self.draft.clause.template.add_words(words);
        self.done = end;
    }

    /// Ends the clause that is being read, whose words go up to `words_end`, and begins another at
    /// `next`.
    fn close(&mut self, words_end: usize, next: usize) {
        let words = self.text(self.draft.label_start.min(words_end)..words_end);
        let clause = &self.draft.clause;
        let may_be_an_empty_hand = clause.owner.is_some() && words.contains(':');
        if clause.has_cards() || clause.number.is_some() || may_be_an_empty_hand {
            self.pass_words(words_end);
            let Draft {
                mut clause,
                label_start,
                follows,
                has_a_name,
                goes_on,
            } = std::mem::take(&mut self.draft);
            if !has_a_name && !clause.has_cards() && follows.is_some() {
                clause.owner = follows;
                clause.template.add("after cards");
            }
            clause.label = *self
                .labels
                .entry(clause.template)
                .or_insert_with(|| Label::read(words));
            clause.label.tells_a_story |= goes_on && !clause.label.is_of_a_play;
            clause.end = self.line.at + next;
            let indent = words.len() - words.trim_start().len();
            self.clauses.push(Seen {
                at: self.line.at + label_start + indent,
                fact: clause,
            });
        }
        self.draft = Draft::at(next);
        self.done = next;
    }
}

fn goes_on_in_words(after: &str) -> bool {
    let Some(rest) = after.strip_prefix(' ') else {
        return false;
    };
    let word = rest
        .split(|symbol: char| !symbol.is_ascii_lowercase())
        .next()
        .unwrap_or_default();
    !word.is_empty() && !is_one_of(word, PAIRINGS) && !is_one_of(word, &["round", "null", "left"])
}
