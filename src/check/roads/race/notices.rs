//! Checks that each penalty in a race is announced, and that no other is.

use super::{MOST_IN_A_TURN, RaceJudge};
use crate::check::referee::{Objection, Variant};
use crate::check::roads::statement::{Fact, Notice};
use crate::check::rule::Rule;
use crate::check::text::Seen;
use crate::games::Player;

impl RaceJudge<'_> {
    pub(super) fn take_notice(&mut self, notice: Notice, index: usize) {
        let waiting = Player::BOTH
            .into_iter()
            .find(|&player| self.runners[player].unannounced.is_some());
        // A longer sentence may name the player who gains by the penalty, so only a bare notice is
        // taken to name the one who is penalised.
        let named = notice
            .player
            .filter(|&player| notice.is_bare || self.runners[player].unannounced.is_some());
        let Some(player) = named.or(waiting) else {
            return;
        };
        let runner = &mut self.runners[player];
        runner.unannounced = None;
        let Some(Seen { fact: made, .. }) = runner.last_move else {
            return;
        };
        let cell = runner.cell(made.landed);
        if made.is_penalised() || runner.is_adrift || !notice.is_bare || self.winner().is_some() {
            return;
        }
        // If the piece is drawn in a wrong cell too, the notice only follows from that.
        let next_board = self.statements[index..]
            .iter()
            .take(MOST_IN_A_TURN)
            .find_map(|it| it.fact.picture());
        if next_board.is_none_or(|picture| picture.piece(player) == Some(cell)) {
            let message = format!(
                "{player} gets a penalty, but landed on {cell}, which is no penalty point."
            );
            self.object(
                Objection::new(Rule::PenaltyNotice, self.statements[index].at, message)
                    .of_variant(Variant::Extra),
                index,
            );
        }
    }

    /// Objects if the player's last penalty has not been announced by the statement at `until`.
    pub(super) fn expect_notice(&mut self, player: Player, until: usize) {
        let runner = &mut self.runners[player];
        let (Some(from), Some(made)) = (runner.unannounced.take(), runner.last_move) else {
            return;
        };
        let cell = runner.cell(made.fact.landed);
        let is_notice = |index: usize| matches!(self.statements[index].fact.fact, Fact::Penalty(_));
        let may_be_told_otherwise = (from + 1..=until).any(|index| {
            !is_notice(index - 1) && !is_notice(index) && self.between.is_unusual_before(index)
        });
        if may_be_told_otherwise || self.runners[player].is_adrift || self.is_too_late(player) {
            return;
        }
        let message = format!("{player} lands on the penalty point {cell}, and nothing says so.");
        let turn_start = std::mem::replace(&mut self.turn_start, made.at);
        self.object(Objection::new(Rule::PenaltyNotice, made.at, message), from);
        self.turn_start = turn_start;
    }
}
