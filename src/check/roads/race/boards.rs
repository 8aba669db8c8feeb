//! Checks that each board of a race shows the pieces where they should be.

use super::{MOST_IN_A_TURN, RaceJudge};
use crate::check::referee::{Doubt, Objection};
use crate::check::roads::board;
use crate::check::roads::picture::Picture;
use crate::check::roads::runner::{Leeway, Sight};
use crate::check::roads::statement::{Fact, Statement};
use crate::check::rule::Rule;
use crate::check::text::{Place, Seen};
use crate::games::Player;

impl RaceJudge<'_> {
    pub(super) fn look_at(&mut self, picture: &Picture, index: usize) {
        let flaws = board::judge(self.game, picture);
        if self.judgement.doubts.is_empty() {
            self.judgement.doubts.extend(flaws.doubt);
        }
        for objection in flaws.objections {
            self.object(objection, index);
        }
        self.disputed = flaws.disputed;

        let matters = |it: &&Seen<Statement>| it.fact.is_a_board() || it.fact.roll().is_some();
        let is_passing = self.statements[index + 1..]
            .iter()
            .find(matters)
            .is_some_and(|it| it.fact.is_a_board());
        let is_bare = self.rolls() == [0, 0]
            && Player::BOTH
                .iter()
                .all(|&player| picture.piece(player).is_none());
        // A program that ends the race too early leaves out the last move as well. That is one
        // fault, and it is reported at the verdict.
        let ends_early = self.last_roll < Some(index) && self.winner().is_none();
        let leeways = Player::BOTH.map(|player| {
            if is_passing {
                Leeway::Passing
            } else if self.is_too_late(player) || ends_early && self.ends_a_round(player) {
                Leeway::Unmoved
            } else {
                Leeway::None
            }
        });
        for player in Player::BOTH.into_iter().filter(|_| !is_bare) {
            match self.runners[player].look_at(picture, leeways[player]) {
                Sight::AsItShouldBe => {}
                Sight::StillAdrift => self.surprises += 1,
                Sight::Wrong(objection) => {
                    self.doubt_a_missing_die(player, index);
                    self.object(*objection, index);
                }
            }
        }
        let (starter, second) = (self.starter, self.starter.other());
        if self.runners[second].rolls > self.runners[starter].rolls
            && !is_passing
            && self.winner().is_none()
        {
            let at = self.runners[second]
                .last_move
                .map_or(self.statements[index].at, |made| made.at);
            self.object(
                Objection::new(
                    Rule::TurnOrder,
                    at,
                    format!("{second} moves before {starter}, who should start."),
                ),
                index,
            );
            self.is_out_of_turn = true;
        }
        self.remark_on_the_turn(index);
        if self.last_roll > Some(index) {
            self.turn_start = self.statements[index].fact.end + 1;
        }
    }

    /// Records a doubt if a piece moved without a die, after words that were not understood. The
    /// die was probably in those words.
    fn doubt_a_missing_die(&mut self, player: Player, board: usize) {
        let has_rolled = self.runners[player]
            .last_move
            .is_some_and(|made| made.at >= self.turn_start.saturating_sub(1));
        let mut in_the_turn = (0..=board)
            .rev()
            .take(MOST_IN_A_TURN)
            .take_while(|&index| self.statements[index].at + 1 >= self.turn_start);
        if !has_rolled
            && board > 0
            && in_the_turn.any(|index| self.between.text_before(index).1.contains(char::is_numeric))
        {
            let at = self.statements[board].at;
            self.judgement.doubts.push(Doubt::aside(
                at,
                "the die before this board, such as 'DICE: 4'",
                self.turn_start..Place::MAX,
            ));
        }
    }

    /// Handles an incomplete board. If the output ends there, the program crashed. If the race goes
    /// on, the board is unreadable.
    pub(super) fn stop_at_a_torn_board(&mut self, index: usize) {
        let at = self.statements[index].at;
        if self.statements[index..]
            .iter()
            .any(|it| matches!(it.fact.fact, Fact::Roll(_) | Fact::Claim(..)))
        {
            self.judgement
                .doubts
                .push(Doubt::essential(at, "a board of 15 rows by 30 columns"));
        } else {
            self.object(
                Objection::new(
                    Rule::StopsEarly,
                    at,
                    "The game stops here, in the middle of a board.",
                ),
                index,
            );
        }
    }
}
