//! The scores of a match, counting only the games that are over.

use super::{Match, MatchGame};
use crate::app::THE_BIRD;
use crate::study::{Call, Judged, Scorecard, points, whole};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// A person, identified by their index in the order of calling.
    Caller(usize),
    Bird,
}

#[derive(Clone, Copy, Debug)]
pub struct Standing<'a> {
    pub who: Who,
    pub name: &'a str,
    pub card: Scorecard,
    /// The bird's score over the same games. For someone who joined late, those are not all the
    /// games.
    pub birds_card: Scorecard,
    pub has_joined_late: bool,
}

impl Standing<'_> {
    pub fn points(&self) -> i32 {
        self.card.points
    }

    pub fn lead_over_the_bird(&self) -> i32 {
        self.points() - self.birds_card.points
    }
}

impl MatchGame {
    /// Player 1's chance at the moment, given that somebody wins. `None` until it is known.
    pub fn true_odds(&self) -> Option<f64> {
        self.odds.map(|odds| odds.first_players_share())
    }

    /// The call that `who` made. `None` if they have not called yet, or for the bird while the true
    /// odds are being computed.
    pub fn call_of(&self, who: Who) -> Option<Call> {
        match who {
            Who::Caller(place) => self.calls.get(place).map(|position| position.call()),
            Who::Bird => self.true_odds(),
        }
    }

    /// The points that `who` won in this game. `None` until the game is over.
    pub fn points_of(&self, who: Who) -> Option<i32> {
        let call = self.call_of(who)?;
        let winner = self.outcome?.winner();
        Some(winner.map_or(0, |winner| whole(points(call, winner))))
    }

    fn judge(&self, who: Who) -> Option<Judged> {
        Some(Judged {
            call: self.call_of(who)?,
            true_odds: self.true_odds()?,
            winner: self.outcome?.winner(),
        })
    }
}

impl Match {
    /// The callers' standings, in the order in which they call.
    pub fn callers_standings(&self) -> Vec<Standing<'_>> {
        let mut standings = Vec::new();
        for (place, name) in self.callers.iter().enumerate() {
            standings.push(self.standing(Who::Caller(place), name.as_str()));
        }
        standings
    }

    /// The callers in order, and then the bird.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let mut standings = self.callers_standings();
        standings.push(self.standing(Who::Bird, THE_BIRD));
        standings
    }

    /// The standings, with the most points first.
    pub fn ranking(&self) -> Vec<Standing<'_>> {
        let mut standings = self.standings();
        standings.sort_by_key(|standing| -standing.points());
        standings
    }

    fn standing<'a>(&self, who: Who, name: &'a str) -> Standing<'a> {
        let called = self.games.iter().filter(|game| game.call_of(who).is_some());
        let has_missed = |game: &MatchGame| game.outcome.is_some() && game.call_of(who).is_none();
        Standing {
            who,
            name,
            card: called.clone().filter_map(|game| game.judge(who)).collect(),
            birds_card: called.filter_map(|game| game.judge(Who::Bird)).collect(),
            has_joined_late: who != Who::Bird && self.games.iter().any(has_missed),
        }
    }
}
