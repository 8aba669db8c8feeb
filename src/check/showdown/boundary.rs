//! Finds where one game of Showdown ends and the next begins.

use rustc_hash::FxHashSet;

use super::clause::Clause;
use super::heading::Heading;
use super::outline::{Clauses, MOST_IN_A_ROUND, Outline, find_deal};
use super::written::are_the_same_cards;
use crate::check::template::Template;
use crate::games::Player;

/// The templates that show a game beginning.
#[derive(Default)]
pub struct Landmarks {
    pub heading: Option<Heading>,
    /// The templates of the starting hands, if those come before the first round.
    deal: FxHashSet<Template>,
    /// The templates in `deal` that are never used for any other hand.
    only_in_the_deal: FxHashSet<Template>,
    /// The templates that were seen in a round that was not the last.
    in_mid_game: FxHashSet<Template>,
}

impl Landmarks {
    pub fn learn(clauses: Clauses) -> Self {
        let heading = Heading::learn(clauses);
        let whole = Outline::of(clauses, heading);
        let mut landmarks = Self {
            heading,
            ..Self::default()
        };
        // A game's opening is in the text before its first round. After the file's first game, that
        // text has the previous game's ending too.
        let mut openings = Vec::new();
        if whole.rounds.first().is_none_or(|round| round.number <= 1) {
            openings.push(whole.opening);
        }
        for pair in whole.rounds.windows(2) {
            if pair[1].number > pair[0].number {
                landmarks
                    .in_mid_game
                    .extend(pair[0].clauses.iter().map(|it| it.fact.template));
            } else if pair[1].number <= 1 {
                openings.push(pair[0].clauses);
            }
        }
        // The file's first deal may have scrolled away, in whole or in part.
        let first_deal = openings.iter().enumerate().find_map(|(index, opening)| {
            let opens_the_file = index == 0 && opening.len() == whole.opening.len();
            let deal = find_deal(opening, |clause| {
                opens_the_file || !landmarks.is_seen_in_mid_game(clause)
            })?;
            let start = if opens_the_file {
                0
            } else {
                deal[0].min(deal[1])
            };
            let follows_a_round = opening[..start]
                .iter()
                .filter(|it| it.fact.has_cards())
                .count()
                >= 4
                || !landmarks.in_mid_game.is_empty();
            (opens_the_file || follows_a_round)
                .then(|| (&opening[start..], deal.map(|index| &opening[index].fact)))
        });
        if let Some((opening, deal)) = first_deal {
            // The hands may be shown before they are sorted, too.
            let is_dealt = |clause: &&Clause| {
                deal.iter()
                    .any(|hand| are_the_same_cards(&hand.cards, &clause.cards))
            };
            landmarks.deal = opening
                .iter()
                .map(|it| &it.fact)
                .filter(is_dealt)
                .map(|it| it.template)
                .collect();
        }
        let last_ending = whole.rounds.last().map_or(&[][..], |round| round.clauses);
        let is_only_dealt = |template: &Template| {
            !landmarks.in_mid_game.contains(template)
                && !shows_ending_hands(*template, &openings, last_ending)
        };
        landmarks.only_in_the_deal = landmarks
            .deal
            .iter()
            .copied()
            .filter(is_only_dealt)
            .collect();
        landmarks
    }

    pub fn is_seen_in_mid_game(&self, clause: &Clause) -> bool {
        self.in_mid_game.contains(&clause.template)
    }

    pub fn is_seen_in_a_deal(&self, clause: &Clause) -> bool {
        self.deal.contains(&clause.template)
    }

    /// Whether the clause can only be a starting hand.
    pub fn is_a_starting_hand(&self, clause: &Clause) -> bool {
        let is_called_so = clause.label.is_starting
            && (clause.cards.len() > 1 || self.deal.contains(&clause.template));
        clause.has_cards()
            && !self.is_seen_in_mid_game(clause)
            && (is_called_so || self.only_in_the_deal.contains(&clause.template))
    }
}

/// Whether a template of the deal is used for the ending hands too. If so, it appears more often
/// between two games than before the first.
fn shows_ending_hands(template: Template, openings: &[Clauses], last_ending: Clauses) -> bool {
    let count = |clauses: Clauses| {
        clauses
            .iter()
            .filter(|it| it.fact.template == template)
            .count()
    };
    let in_a_deal = openings
        .iter()
        .map(|opening| count(opening))
        .min()
        .unwrap_or(0);
    let between_games = openings
        .iter()
        .skip(1)
        .filter(|opening| count(opening) > in_a_deal)
        .count();
    2 * (between_games + usize::from(count(last_ending) > 0)) >= openings.len()
}

/// How far the game that is being read has got.
#[derive(Default)]
pub struct GameProgress {
    /// The number of its last round, and the index of that round's heading.
    round: Option<(usize, usize)>,
    has_cards: bool,
    /// The index of the last list in its opening that may be Player 1's starting hand.
    first_hand: Option<usize>,
}

impl GameProgress {
    pub fn next_game(&mut self, clauses: Clauses, landmarks: &Landmarks) -> Option<usize> {
        let (newest, before) = clauses.split_last()?;
        let newest = &newest.fact;
        if before.is_empty() {
            *self = Self::default();
        }
        let start = match landmarks
            .heading
            .and_then(|heading| heading.number_in(newest))
        {
            Some(number) => self.take_heading(number, before, landmarks),
            None if newest.owner != Some(Player::Two) && newest.has_cards() => {
                self.take_list(newest, before, landmarks)
            }
            None => None,
        };
        self.has_cards |= newest.has_cards();
        start
            .map(|start| with_the_start_size(clauses, start))
            .filter(|&start| start > 0)
    }

    fn take_list(
        &mut self,
        list: &Clause,
        before: Clauses,
        landmarks: &Landmarks,
    ) -> Option<usize> {
        let is_a_starting_hand = landmarks.is_a_starting_hand(list);
        if self.round.is_some() {
            return (is_a_starting_hand && self.has_cards).then_some(before.len());
        }
        if list.owner.is_none() || !(is_a_starting_hand || landmarks.deal.contains(&list.template))
        {
            return None;
        }
        // Cards that were played before any heading are the end of a game whose start is missing.
        let is_played = |clause: &Clause| {
            clause.has_cards()
                && landmarks.is_seen_in_mid_game(clause)
                && !landmarks.is_seen_in_a_deal(clause)
        };
        if self.first_hand.is_none()
            && before
                .iter()
                .any(|it| it.fact.owner.is_some() && is_played(&it.fact))
        {
            return Some(before.len());
        }
        // If the same cards come again, they are the hand after sorting. Different cards are a new
        // deal, after a crash.
        let earlier = &before[self.first_hand.replace(before.len())?].fact;
        let is_another_deal = earlier.cards.len() == list.cards.len()
            && list.cards.len() > 1
            && !are_the_same_cards(&earlier.cards, &list.cards);
        is_another_deal.then_some(before.len())
    }

    fn take_heading(
        &mut self,
        number: usize,
        before: Clauses,
        landmarks: &Landmarks,
    ) -> Option<usize> {
        let (current, heading) = *self.round.get_or_insert((number, before.len()));
        if number != current {
            self.round = Some((number, before.len()));
        }
        if heading == before.len() || number > current.min(1) {
            return None;
        }
        let from = (heading + 1).max(before.len().saturating_sub(MOST_IN_A_ROUND));
        let since = &before[from..];
        let goes_back = number < current;
        let repeats = landmarks.heading.is_some_and(|heading| heading.repeats);
        if landmarks.deal.is_empty() {
            let has_a_deal =
                |clause: &Clause| clause.cards.len() > 1 || clause.label.names_a_hand();
            return (goes_back || !repeats && since.iter().any(|it| has_a_deal(&it.fact)))
                .then_some(before.len());
        }
        let lists_before = |index: usize| {
            since[..index]
                .iter()
                .filter(|it| it.fact.has_cards())
                .count()
        };
        let first_of = |deal: [usize; 2]| deal[0].min(deal[1]);
        let known =
            find_deal(since, |clause| landmarks.deal.contains(&clause.template)).map(first_of);
        let start = match known {
            Some(start) if goes_back || !repeats || lists_before(start) >= 2 => start,
            _ if goes_back => find_deal(since, |_| true)
                .map(first_of)
                .filter(|&start| lists_before(start) >= 2)
                .unwrap_or(since.len()),
            _ => return None,
        };
        Some(from + with_the_unsorted_hands(since, start))
    }
}

/// Moves `start` back to include the hands as they were shown before sorting.
fn with_the_unsorted_hands(clauses: Clauses, mut start: usize) -> usize {
    let is_shown_again = |index: usize| {
        let earlier = &clauses[index].fact;
        earlier.cards.len() > 3
            && clauses[index + 1..]
                .iter()
                .take(3)
                .any(|it| are_the_same_cards(&it.fact.cards, &earlier.cards))
    };
    while start > 0 && is_shown_again(start - 1) {
        start -= 1;
    }
    start
}

fn with_the_start_size(clauses: Clauses, start: usize) -> usize {
    let mut since_the_last_cards = (0..start)
        .rev()
        .take_while(|&index| !clauses[index].fact.has_cards());
    since_the_last_cards
        .find(|&index| start_size_in(&clauses[index].fact).is_some())
        .unwrap_or(start)
}

/// Reads the size from a clause such as "Start size: 12".
pub fn start_size_in(clause: &Clause) -> Option<usize> {
    if clause.owner.is_none() && clause.label.is_starting && clause.label.is_of_a_size {
        clause.number
    } else {
        None
    }
}
