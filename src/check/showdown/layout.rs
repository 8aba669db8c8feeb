//! Learns which of a program's templates show a hand, and which show a hand's size.
//!
//! Each template is compared with the deal in the first rounds, before most bugs have had an
//! effect. Its words are used only if it could not be compared.

use rustc_hash::FxHashMap;

use super::boundary::{GameProgress, Landmarks};
use super::clause::Clause;
use super::outline::{Clauses, Outline};
use super::written::Written;
use crate::check::leftover::Greeting;
use crate::check::template::Template;

/// In a deal smaller than this, a score or a card's value is easily mistaken for a hand's size.
const TELLING_SIZE: usize = 5;

#[derive(Default)]
pub struct OutputLayout {
    pub landmarks: Landmarks,
    pub greeting: Greeting,
    records: FxHashMap<Template, Record>,
    rounds: usize,
}

/// What has been seen of one template.
#[derive(Default)]
struct Record {
    /// Whether its lists of several cards were the hand.
    lists: Votes,
    /// Whether it has shown a single card when the hand had several.
    shows_single_cards: bool,
    longest_list: usize,
    /// Whether its number in a first round was the size of the hand.
    sizes: Votes,
    /// Whether its number was that of a card which the player showed in the same round.
    values: Votes,
}

#[derive(Clone, Copy, Default)]
struct Votes {
    yes: usize,
    no: usize,
}

impl Votes {
    fn cast(&mut self, is_yes: bool) {
        if is_yes { self.yes += 1 } else { self.no += 1 }
    }

    fn total(self) -> usize {
        self.yes + self.no
    }
}

impl OutputLayout {
    /// Learns the layout from a sample of the text and the sample's clauses.
    pub fn learn(sample: &str, mut clauses: Clauses) -> Self {
        let first_hand = clauses
            .iter()
            .find(|it| it.fact.owner.is_some() && it.fact.has_cards());
        let greeting = Greeting::learn(&sample[..first_hand.map_or(0, |hand| hand.at)]);
        let mut layout = Self {
            landmarks: Landmarks::learn(clauses),
            greeting,
            ..Self::default()
        };
        while !clauses.is_empty() {
            let mut progress = GameProgress::default();
            let end = (1..=clauses.len())
                .find_map(|length| progress.next_game(&clauses[..length], &layout.landmarks));
            let (game, rest) = clauses.split_at(end.unwrap_or(clauses.len()));
            layout.study(&Outline::of(game, layout.landmarks.heading));
            clauses = rest;
        }
        layout
    }

    fn study(&mut self, game: &Outline) {
        let Some(deal) = game.deal() else { return };
        self.rounds += game.rounds.len();
        for (rounds_before, round) in game.rounds.iter().enumerate() {
            for clause in round.clauses.iter().map(|it| &it.fact) {
                let record = self.records.entry(clause.template).or_default();
                record.longest_list = record.longest_list.max(clause.cards.len());
                let Some(owner) = clause.owner else { continue };
                let dealt = &deal[owner].fact.cards;
                // A hand loses at most two cards in a round, and both from its front.
                let still_held = dealt.get(2 * (rounds_before + 1)..).unwrap_or_default();
                match clause.cards.len() {
                    _ if still_held.len() < 2 => {}
                    0 => {}
                    1 => record.shows_single_cards = true,
                    _ => record
                        .lists
                        .cast(has_the_values_of(&clause.cards, still_held)),
                }
                let Some(number) = clause.number else {
                    continue;
                };
                if rounds_before == 0 {
                    record
                        .sizes
                        .cast(could_be_the_size(clause, number, dealt.len()));
                }
                let mut shown = round
                    .clauses
                    .iter()
                    .take(50)
                    .map(|it| &it.fact)
                    .filter(|it| it.owner == Some(owner));
                record.values.cast(
                    shown.any(
                        |it| matches!(it.cards[..], [card] if usize::from(card.value) == number),
                    ),
                );
            }
        }
    }

    /// Whether a list of cards that has a player's name is that player's hand.
    pub fn shows_a_hand(&self, clause: &Clause) -> bool {
        let record = self.records.get(&clause.template);
        let votes = record.map_or(Votes::default(), |record| record.lists);
        let is_single = clause.cards.len() == 1;
        if is_single && record.is_some_and(|record| record.shows_single_cards) {
            false
        } else if votes.total() > 0 {
            votes.yes > 2 * votes.no
        } else if clause.cards.len() > 1 {
            clause.label.could_be_of_a_hand()
        } else {
            clause.label.names_a_hand() && (clause.number.is_none() || clause.label.is_ending)
        }
    }

    /// Whether two cards without a name, such as "D8 - A4", may be the two that were played.
    pub fn may_show_both_plays(&self, clause: &Clause) -> bool {
        clause.cards.len() == 2
            && self
                .records
                .get(&clause.template)
                .is_none_or(|record| record.longest_list <= 2)
    }

    pub fn size_in(&self, clause: &Clause) -> Option<usize> {
        let Record { sizes, values, .. } = self.records.get(&clause.template)?;
        let is_a_cards_value = values.total() >= 6 && 10 * values.yes >= 9 * values.total();
        let comes_in_every_round = 10 * values.total() >= 9 * 2 * self.rounds && self.rounds >= 3;
        let is_a_size = sizes.yes > 0
            && sizes.yes >= sizes.no
            && !is_a_cards_value
            && (is_worded_as_a_size(clause) || comes_in_every_round);
        if is_a_size { clause.number } else { None }
    }
}

fn is_worded_as_a_size(clause: &Clause) -> bool {
    clause.label.names_a_hand() || clause.has_cards() && !clause.label.tells_a_story
}

/// Whether `number` could be the hand's size in the first round. A program may count the cards
/// before, during or after the round.
fn could_be_the_size(clause: &Clause, number: usize, dealt: usize) -> bool {
    let possible = dealt.saturating_sub(2)..=dealt;
    if dealt >= TELLING_SIZE {
        possible.contains(&number) || number == dealt + 1 && is_worded_as_a_size(clause)
    } else if clause.label.names_a_hand() {
        possible.contains(&number)
    } else {
        clause.has_cards() && number > 0 && (number == dealt || number == dealt - 1)
    }
}

/// Whether `list` has all the values in `wanted`. Cards of equal value may leave a hand in any
/// order, so their actions are ignored.
fn has_the_values_of(list: &[Written], wanted: &[Written]) -> bool {
    let sorted_values = |cards: &[Written]| {
        let mut values: Vec<u16> = cards.iter().map(|card| card.value).collect();
        values.sort();
        values
    };
    let mut offered = sorted_values(list).into_iter();
    sorted_values(wanted)
        .into_iter()
        .all(|value| offered.any(|other| other == value))
}
