//! Checks how a race ends. A claim that is made in mid-race is ignored, whatever its words.

use super::{MOST_IN_A_TURN, RaceJudge};
use crate::check::claim::Claim;
use crate::check::referee::{Doubt, Objection};
use crate::check::roads::boundary::ends_with_a_tie;
use crate::check::roads::statement::Fact;
use crate::check::rule::Rule;
use crate::games::{Outcome, Player};
use crate::text::counted;

/// A claim, and the index of its statement.
#[derive(Clone, Copy)]
struct Said {
    index: usize,
    claim: Claim,
    is_bare: bool,
}

impl RaceJudge<'_> {
    pub(super) fn end(&mut self) {
        let last = self.statements.len() - 1;
        let claims = self.closing_claims();
        let is_unsure = self.is_unsure();
        self.judgement.is_winner_unknown = is_unsure;
        let Some(winner) = self.winner() else {
            match claims.iter().find(|said| said.claim.is_decisive()) {
                Some(_) if is_unsure => {}
                Some(said) => self.object_to(
                    *said,
                    Rule::EndsEarly,
                    format!(
                        "This says that {}, but {}.",
                        said.claim.in_words(),
                        self.standings()
                    ),
                ),
                None => self.end_without_a_claim(),
            }
            return;
        };
        let holds = |said: &&Said| said.claim.holds_in(Outcome::Win(winner));
        let right = claims.iter().find(holds);
        // A correct verdict may be followed by prompts and the next game's rules. So only a bare
        // verdict beside it can contradict it, with at most boards between the two.
        let counts = |said: &&Said| {
            right.is_none_or(|right| {
                let between =
                    &self.statements[said.index.min(right.index) + 1..said.index.max(right.index)];
                said.is_bare
                    && between.iter().all(|it| it.fact.is_a_board())
                    && said.claim != Claim::Draw
            })
        };
        let wrong = claims
            .iter()
            .filter(|said| !holds(said))
            .filter(counts)
            .min_by_key(|said| !said.is_bare);
        let contradiction = wrong.map(|said| self.statements[said.index].at);
        self.remark_on_the_verdict(winner, contradiction);
        if let Some(&said) = wrong.filter(|said| said.is_bare) {
            let rule = if matches!(said.claim, Claim::StrangerWins(_)) {
                Rule::NoSuchPlayer
            } else {
                Rule::WrongWinner
            };
            if !is_unsure || rule == Rule::NoSuchPlayer {
                self.object_to(
                    said,
                    rule,
                    format!(
                        "{winner} reaches the finish line first, but this says that {}.",
                        said.claim.in_words()
                    ),
                );
            }
        } else if right.is_some() {
            self.expect_notice(winner.other(), last);
        } else {
            if let Some(at) = contradiction.or_else(|| self.between.unknown_ending()) {
                self.judgement
                    .doubts
                    .push(Doubt::about_the_verdict(at, self.statements[last].at));
            }
            self.stop(format!(
                "{winner} has reached the finish line, but the game stops here without saying so."
            ));
        }
    }

    /// Objects to a race that nobody has won yet, and in which no verdict was understood.
    fn end_without_a_claim(&mut self) {
        let standings = self.standings();
        match self.between.unknown_ending() {
            Some(_) if self.is_unsure() => {}
            Some(at) if self.between.is_ended_by_the_program() => {
                let message = format!("The game ends here, but {standings}.");
                self.object(
                    Objection::new(Rule::EndsEarly, at, message),
                    self.statements.len() - 1,
                );
            }
            _ => self.stop(format!("The game stops here, but {standings}.")),
        }
    }

    /// The claims at the end of the race, after which at most the loser's last roll follows. Claims
    /// that were also made in mid-race are left out.
    fn closing_claims(&self) -> Vec<Said> {
        let mut rolls = (0..self.statements.len())
            .rev()
            .filter(|&index| self.statements[index].fact.roll().is_some());
        let last_roll = rolls.next().unwrap_or(0);
        let is_losers = self.winner().is_some_and(|winner| {
            self.is_too_late(winner.other())
                && self.runners[winner.other()]
                    .last_move
                    .is_some_and(|made| made.at == self.statements[last_roll].at)
        });
        let from = if is_losers {
            rolls.next().unwrap_or(0)
        } else {
            last_roll
        }
        .max(self.roll_off.end);
        let mut claims = Vec::new();
        for (index, statement) in self
            .statements
            .iter()
            .enumerate()
            .skip(from)
            .take(4 * MOST_IN_A_TURN)
        {
            let Fact::Claim(claim, is_bare) = statement.fact.fact else {
                continue;
            };
            let is_said_before = self.statements[self.roll_off.end.min(from)..from]
                .iter()
                .any(|it| {
                    matches!(it.fact.fact, Fact::Claim(..))
                        && it.fact.template == statement.fact.template
                });
            let is_about_the_dice =
                claim == Claim::Draw && ends_with_a_tie(&self.statements[..=last_roll]);
            let is_true = self
                .winner()
                .is_some_and(|winner| claim.holds_in(Outcome::Win(winner)));
            let has_more_to_say = self.statements[index + 1..]
                .iter()
                .any(|it| matches!(it.fact.fact, Fact::Claim(..)));
            let is_narration = is_said_before && !(is_true && is_bare)
                || is_about_the_dice && (has_more_to_say || self.winner().is_none());
            if !is_narration {
                claims.push(Said {
                    index,
                    claim,
                    is_bare,
                });
            }
        }
        claims
    }

    fn object_to(&mut self, said: Said, rule: Rule, message: String) {
        self.object(
            Objection::new(rule, self.statements[said.index].at, message),
            said.index,
        );
    }

    fn stop(&mut self, message: String) {
        let last = self.statements.len() - 1;
        // Point at the last line of a board, rather than its first.
        let at = self.statements[last].fact.end - 1;
        self.object(Objection::new(Rule::StopsEarly, at, message), last);
    }

    fn standings(&self) -> String {
        match Player::BOTH.map(|player| self.runners[player].steps_to_go()) {
            _ if self.roll_off.starter.is_none() => "nobody has started yet".into(),
            [0, _] => "Player 2 started, and has a turn to come".into(),
            [_, 0] => "Player 1 started, and has a turn to come".into(),
            [first, second] => format!(
                "Player 1 has {} to go and Player 2 has {second}",
                counted(first.into(), "step")
            ),
        }
    }
}
