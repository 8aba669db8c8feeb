//! Collects what can only be judged together with other races: the cases that came up, and the
//! places of remarks.

use std::ops::Range;

use super::RaceJudge;
use crate::check::case::Case;
use crate::check::referee::{Certainty, Remark, Topic};
use crate::check::text::Place;
use crate::games::Player;
use crate::games::roads::Move;

impl RaceJudge<'_> {
    /// Records the cases that a move brings up. `index` is the index of the die's statement.
    pub(super) fn note_the_move(&mut self, made: Move, index: usize) {
        let road = self.game.road(made.player);
        if made.is_penalised() {
            self.penalised.push(made.player);
        }
        // The loser's last roll may reach the line too, but the race is over by then, so it does
        // not count as a case.
        if let Some(case) = Case::of_move(&made, road)
            && (made.is_penalised() || self.winner().is_none())
        {
            case.add_to(&mut self.judgement.cases);
        }
        let last_die = self.statements[..index]
            .iter()
            .rfind(|it| it.fact.roll().is_some());
        if let Some(last_die) = last_die.filter(|_| self.rolls() == [0, 0]) {
            self.remark(
                Topic::Starter,
                Some(self.starter),
                last_die.fact.end..self.statements[index].at,
            );
        }
    }

    /// Records who was penalised in a turn. `board` is the index of the board that ends the turn.
    pub(super) fn remark_on_the_turn(&mut self, board: usize) {
        let penalised = std::mem::take(&mut self.penalised);
        if penalised.len() < 2
            && !self.has_english_notices
            && self.rolls() != [0, 0]
            && self.winner().is_none()
        {
            let before_the_turn = self.statements[..board]
                .iter()
                .rfind(|it| it.fact.end <= self.turn_start);
            let start = before_the_turn.map_or(self.statements[0].at, |last| last.fact.end);
            self.remark(
                Topic::Penalty,
                penalised.first().copied(),
                start..self.statements[board].at,
            );
        }
    }

    pub(super) fn remark_on_the_verdict(&mut self, winner: Player, contradiction: Option<Place>) {
        self.judgement.cases.push(Case::Wins(winner));
        self.judgement.cases.extend(Case::of_dice(&self.dice));
        let Some(last_move) = self.runners[winner].last_move else {
            return;
        };
        // "Player 1 wins" may be said of the roll-off too.
        let race_start = self
            .statements
            .get(self.roll_off.end)
            .map_or(last_move.at, |first| first.at);
        if let Some(remark) = self.remark(
            Topic::Verdict,
            Some(winner),
            last_move.at..self.between.end(),
        ) {
            remark.contradiction = contradiction;
            remark.narration = race_start.min(last_move.at)..last_move.at;
        }
    }

    /// Records a remark on the text `within`, leaving out the boards. None is made once the program
    /// has departed from the rules.
    fn remark(
        &mut self,
        topic: Topic,
        truth: Option<Player>,
        within: Range<Place>,
    ) -> Option<&mut Remark> {
        if self.is_unsure() {
            return None;
        }
        let first = self.statements.partition_point(|it| it.at < within.start);
        let inside = self.statements[first..]
            .iter()
            .take_while(|it| it.at < within.end);
        let mut places = Vec::new();
        let mut start = within.start;
        for board in inside.filter(|it| it.fact.is_a_board()) {
            places.push(start..board.at);
            start = board.fact.end;
        }
        places.push(start..within.end);
        self.judgement.remarks.push(Remark {
            topic,
            truth,
            places,
            narration: within.start..within.start,
            contradiction: None,
            certainty: Certainty::Firm,
        });
        self.judgement.remarks.last_mut()
    }
}
