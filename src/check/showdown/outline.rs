//! The clauses of one game, grouped into its opening and its rounds.

use std::ops::Range;

use super::clause::Clause;
use super::heading::Heading;
use crate::check::text::Seen;
use crate::games::Player;

pub type Clauses<'a> = &'a [Seen<Clause>];

/// No round has more clauses than this, unless the program is looping. Looking no further keeps the
/// time linear.
pub const MOST_IN_A_ROUND: usize = 300;

pub struct Outline<'a> {
    pub opening: Clauses<'a>,
    pub rounds: Vec<RoundOutline<'a>>,
}

pub struct RoundOutline<'a> {
    pub number: usize,
    /// The round's heading, and every clause up to the next heading.
    pub clauses: Clauses<'a>,
}

impl<'a> Outline<'a> {
    pub fn of(clauses: Clauses<'a>, heading: Option<Heading>) -> Self {
        let mut spans: Vec<(usize, Range<usize>)> = Vec::new();
        for (index, clause) in clauses.iter().enumerate() {
            let Some(number) = heading.and_then(|heading| heading.number_in(&clause.fact)) else {
                continue;
            };
            if let Some((current, span)) = spans.last_mut() {
                let is_a_heading = |it: &Seen<Clause>| {
                    heading.is_some_and(|heading| heading.number_in(&it.fact).is_some())
                };
                let rest = &clauses[index..];
                let length = rest
                    .iter()
                    .skip(1)
                    .position(is_a_heading)
                    .map_or(rest.len(), |between| between + 1);
                if *current == number && !begins_alike(&clauses[span.start..index], &rest[..length])
                {
                    continue;
                }
                span.end = index;
            }
            spans.push((number, index..clauses.len()));
        }
        let opening = &clauses[..spans.first().map_or(clauses.len(), |(_, span)| span.start)];
        let round = |(number, span): (usize, Range<usize>)| RoundOutline {
            number,
            clauses: &clauses[span],
        };
        Self {
            opening,
            rounds: spans.into_iter().map(round).collect(),
        }
    }

    /// Finds the starting hands. If none come before the first round, the hands shown in that round
    /// are used.
    pub fn deal(&self) -> Option<[&'a Seen<Clause>; 2]> {
        if let Some(indices) = find_deal(self.opening, |_| true) {
            return Some(indices.map(|index| &self.opening[index]));
        }
        let first_round = self.rounds.first()?.clauses;
        let first_list = |player| {
            first_round
                .iter()
                .find(|it| it.fact.has_cards() && it.fact.owner == Some(player))
        };
        let lists = [first_list(Player::One)?, first_list(Player::Two)?];
        let is_a_hand = |list: &&Seen<Clause>| {
            list.fact.cards.len() > 1
                || list.fact.label.names_a_hand() && list.fact.number.is_none()
        };
        lists.iter().all(is_a_hand).then_some(lists)
    }
}

/// Whether two rounds begin in the same way. A heading that repeats its number opens a new round
/// only if they do.
fn begins_alike(round: Clauses, rest: Clauses) -> bool {
    let first = |clauses: Clauses| {
        let clause = &clauses
            .iter()
            .take(MOST_IN_A_ROUND)
            .find(|it| it.fact.has_cards())?
            .fact;
        Some((clause.template, clause.owner))
    };
    first(round).is_some() && first(round) == first(rest)
}

/// Finds the indices of the last two lists that could be the starting hands, with Player 1's first.
/// Lists that have a player's name and several cards are preferred.
pub fn find_deal(clauses: Clauses, is_wanted: impl Fn(&Clause) -> bool) -> Option<[usize; 2]> {
    let last_of = |clauses: Clauses, owner, fewest: usize| {
        clauses.iter().rposition(|it| {
            it.fact.owner == owner && it.fact.cards.len() >= fewest && is_wanted(&it.fact)
        })
    };
    let named = |fewest| {
        Some([
            last_of(clauses, Some(Player::One), fewest)?,
            last_of(clauses, Some(Player::Two), fewest)?,
        ])
    };
    let unnamed = || {
        let second = last_of(clauses, None, 2)?;
        let first = last_of(&clauses[..second], None, 2)?;
        let has_a_name = clauses[first..]
            .iter()
            .any(|it| it.fact.owner.is_some() && it.fact.has_cards());
        (!has_a_name).then_some([first, second])
    };
    let is_of_one_size = |&[first, second]: &[usize; 2]| {
        clauses[first].fact.cards.len() == clauses[second].fact.cards.len()
    };
    named(2)
        .filter(is_of_one_size)
        .or_else(|| named(1).filter(is_of_one_size))
        .or_else(|| named(2))
        .or_else(|| named(1))
        .or_else(unnamed)
}
