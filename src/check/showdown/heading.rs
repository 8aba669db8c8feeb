//! Finds the template that opens each round: the one whose number counts up, with cards in between.

use rustc_hash::FxHashMap;

use super::clause::Clause;
use crate::check::template::Template;
use crate::check::text::Seen;

/// The line that opens each round, such as "Round 3".
#[derive(Clone, Copy, Debug)]
pub struct Heading {
    pub template: Template,
    /// Whether the heading comes more than once in a round, such as before each player's card.
    pub repeats: bool,
}

/// What has been seen of one template with a number.
#[derive(Default)]
struct Counter {
    steps_up: usize,
    repeats: bool,
    number: usize,
    /// How many cards the file had shown when the number last changed.
    cards_then: usize,
    /// Whether its number has been 0 or 1 with cards following.
    opens_a_game: bool,
    first_follows_cards: bool,
    is_named_a_round: bool,
    first_index: usize,
}

impl Heading {
    pub fn learn(clauses: &[Seen<Clause>]) -> Option<Self> {
        let all_cards: usize = clauses.iter().map(|clause| clause.fact.cards.len()).sum();
        let mut counters: FxHashMap<Template, Counter> = FxHashMap::default();
        let mut cards = 0;
        for (index, Seen { fact: clause, .. }) in clauses.iter().enumerate() {
            let label = clause.label;
            let may_count_rounds = clause.owner.is_none()
                && (label.is_of_a_round || !label.is_of_a_game && !label.is_of_a_size);
            if let Some(number) = clause.number
                && may_count_rounds
            {
                let counter = counters.entry(clause.template).or_insert(Counter {
                    number,
                    cards_then: cards,
                    first_follows_cards: cards > 0,
                    is_named_a_round: label.is_of_a_round,
                    first_index: index,
                    ..Counter::default()
                });
                counter.see(number, cards, index);
                counter.opens_a_game |= number <= 1 && cards < all_cards;
            }
            cards += clause.cards.len();
        }
        // If every game has one round, nothing counts up. The heading is then the line that follows
        // the deal or says "round".
        let is_possible = |counter: &Counter| {
            counter.steps_up > 0
                || counter.is_named_a_round
                || counter.opens_a_game && counter.first_follows_cards
        };
        // A tally or a closing line may count the rounds too, but the heading comes first.
        let most_steps = counters.values().map(|counter| counter.steps_up).max()?;
        let counts_every_round = |counter: &Counter| 10 * counter.steps_up >= 8 * most_steps;
        let candidates = counters
            .into_iter()
            .filter(|(_, counter)| is_possible(counter) && counts_every_round(counter));
        let (template, counter) = candidates.max_by_key(|(_, counter)| {
            let is_only_named = most_steps == 0 && counter.is_named_a_round && counter.opens_a_game;
            (
                counter.first_follows_cards,
                is_only_named,
                std::cmp::Reverse(counter.first_index),
            )
        })?;
        Some(Self {
            template,
            repeats: counter.repeats,
        })
    }

    pub fn number_in(&self, clause: &Clause) -> Option<usize> {
        if clause.template == self.template && clause.owner.is_none() {
            clause.number
        } else {
            None
        }
    }
}

impl Counter {
    fn see(&mut self, number: usize, cards: usize, index: usize) {
        if number == self.number {
            self.repeats |= number > 1 && index > self.first_index;
            return;
        }
        if number == self.number.saturating_add(1) && cards >= self.cards_then + 2 {
            self.steps_up += 1;
        }
        self.number = number;
        self.cards_then = cards;
    }
}
