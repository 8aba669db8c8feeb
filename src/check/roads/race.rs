//! Follows a race by the rules. After a fault it continues from the position that the program
//! printed.

use std::ops::ControlFlow;

use super::between::Between;
use super::boundary::fresh_board;
use super::roll_off::RollOff;
use super::runner::Runner;
use super::statement::{Account, Fact, Roll, Statement, die_of};
use crate::check::referee::{Judgement, Objection, REPLAY_SEED, Replay};
use crate::check::rule::Rule;
use crate::check::text::{Place, Seen};
use crate::games::roads::{Cell, Die, Move, Roads};
use crate::games::{AnySetup, Player, Setup};
use crate::text::counted;

mod boards;
mod notices;
mod remarks;
mod verdict;

/// No turn has more statements than this, unless the program is looping. Looking no further keeps
/// the time linear.
const MOST_IN_A_TURN: usize = 12;

/// One way of interpreting the dice.
#[derive(Clone, Copy)]
pub struct Reading {
    /// Who rolled the first of two dice that name no player. It is either the starter or always
    /// Player 1.
    pub first_to_roll: Player,
    /// Whether the program rolls equal dice again, which it should do only in the roll-off.
    pub rolls_ties_again: bool,
}

pub struct RaceJudge<'a> {
    game: &'a Roads,
    statements: &'a [Seen<Statement>],
    between: &'a Between<'a>,
    roll_off: &'a RollOff,
    starter: Player,
    reading: Reading,
    runners: [Runner; 2],
    dice: [Vec<Die>; 2],
    /// Where the current turn begins, which is after the previous board.
    turn_start: Place,
    /// The index of the race's last roll among the statements.
    last_roll: Option<usize>,
    /// The cells in which an X is wrongly drawn or missing. The program may or may not give a
    /// penalty there.
    disputed: Vec<Cell>,
    /// Whether the players have moved out of turn. After that, the rules cannot say who reached the
    /// line first.
    is_out_of_turn: bool,
    /// Who has been given a penalty since the last board.
    penalised: Vec<Player>,
    /// Whether penalties are announced in English words that railbird already knows.
    has_english_notices: bool,
    pub judgement: Judgement,
    /// How often the program departed from the rules, counting repeats of the same fault.
    pub surprises: usize,
}

impl<'a> RaceJudge<'a> {
    pub fn new(
        game: &'a Roads,
        statements: &'a [Seen<Statement>],
        between: &'a Between,
        roll_off: &'a RollOff,
        reading: Reading,
    ) -> Self {
        Self {
            game,
            statements,
            between,
            roll_off,
            reading,
            starter: roll_off.starter.unwrap_or(Player::One),
            runners: Player::BOTH.map(|player| Runner::new(game, player)),
            dice: Default::default(),
            turn_start: statements[0].at,
            last_roll: statements.iter().rposition(|it| it.fact.roll().is_some()),
            disputed: Vec::new(),
            is_out_of_turn: false,
            penalised: Vec::new(),
            has_english_notices: statements.iter().any(|it| match &it.fact.fact {
                Fact::Penalty(notice) => notice.is_bare && notice.player.is_some(),
                Fact::Roll(roll) => roll.account.is_some(),
                _ => false,
            }),
            judgement: Judgement::default(),
            surprises: 0,
        }
    }

    pub fn follow(&mut self) {
        let mut next = 0;
        while let Some(Seen {
            at,
            fact: statement,
        }) = self.statements.get(next)
        {
            let index = next;
            next += 1;
            match &statement.fact {
                // The board may be set up again after the race, for one that is never begun.
                Fact::Board(_)
                    if self.last_roll < Some(index)
                        && fresh_board(&self.statements[..=index], self.game).is_some()
                        && self.rolls() != [0, 0] => {}
                Fact::Board(picture) => self.look_at(picture, index),
                Fact::TornBoard => return self.stop_at_a_torn_board(index),
                Fact::HeadStart(steps) => self.take_head_start(*steps, index),
                Fact::Roll(roll) if die_of(roll.pips).is_none() => self.take_false_die(roll, index),
                _ if index < self.roll_off.end || self.roll_off.starter.is_none() => {}
                Fact::Roll(_) if self.is_a_tie_rolled_again(index) => {
                    let message = "These equal dice are rolled again, and neither piece moves.";
                    // This reading assumes that every tie is rolled again, so only the first tie
                    // counts as departing from the rules.
                    if !self.judgement.has_objection_to(Rule::TieRolledAgain) {
                        self.object(Objection::new(Rule::TieRolledAgain, *at, message), index);
                    }
                    next += 1;
                }
                Fact::Roll(roll) => {
                    if self.take_roll(roll, index).is_break() {
                        self.judgement.is_winner_unknown = true;
                        return;
                    }
                }
                Fact::Penalty(notice) => self.take_notice(*notice, index),
                Fact::Starts(..) | Fact::Claim(..) => {}
            }
            if next == self.roll_off.end {
                self.turn_start = self.statements.get(next).map_or(*at, |first| first.at);
            }
        }
        self.end();
    }

    /// Records an objection. Its evidence is the turn that holds the statement at `index`, up to
    /// that turn's board.
    fn object(&mut self, objection: Objection, index: usize) {
        self.surprises += 1;
        if self.judgement.has_objection_like(&objection) {
            return;
        }
        let rest = &self.statements[index..];
        let last = rest
            .iter()
            .take(MOST_IN_A_TURN)
            .find(|it| it.fact.is_a_board())
            .unwrap_or(&rest[0]);
        let mut objection = objection.citing(self.turn_start..last.fact.end);
        objection.replay = self.replay();
        self.judgement.object(objection);
    }

    fn rolls(&self) -> [usize; 2] {
        self.runners.each_ref().map(|runner| runner.rolls)
    }

    /// Whether the program has departed from the rules, so that the state of the race is no longer
    /// known.
    fn is_unsure(&self) -> bool {
        self.is_out_of_turn || self.runners.iter().any(|runner| runner.is_adrift)
    }

    fn whose_turn(&self, first_to_roll: Player) -> Player {
        Player::with_higher(self.rolls()).map_or(first_to_roll, Player::other)
    }

    /// The turn number of a player's last roll, starting from 1.
    fn last_turn_of(&self, player: Player) -> usize {
        (2 * self.runners[player].rolls).saturating_sub(usize::from(player == self.starter))
    }

    /// Who reached the line first in the order of the moves. `None` while a die that is still to be
    /// rolled could change that.
    fn winner(&self) -> Option<Player> {
        let home = Player::BOTH
            .into_iter()
            .filter(|&player| self.runners[player].steps_to_go() == 0);
        let first = home.min_by_key(|&player| self.last_turn_of(player))?;
        let other = &self.runners[first.other()];
        let has_a_turn_to_come = first != self.starter && other.rolls < self.runners[first].rolls;
        (self.is_out_of_turn || !has_a_turn_to_come || other.steps_to_go() > Die::HIGHEST.pips())
            .then_some(first)
    }

    /// Whether the player's last roll came when the race was already lost.
    fn is_too_late(&self, player: Player) -> bool {
        self.winner()
            .is_some_and(|winner| self.last_turn_of(winner) < self.last_turn_of(player))
    }

    /// Whether the player's last roll completed a round.
    fn ends_a_round(&self, player: Player) -> bool {
        player != self.starter && self.last_turn_of(player) > self.last_turn_of(self.starter)
    }

    fn is_a_tie_rolled_again(&self, index: usize) -> bool {
        let [first, second] = self.rolls();
        self.reading.rolls_ties_again
            && first == second
            && self
                .statements
                .get(index..index + 2)
                .is_some_and(super::boundary::ends_with_a_tie)
    }

    fn take_head_start(&mut self, steps: usize, index: usize) {
        let due = self.game.at_the_start(Player::One).steps[0];
        if steps != usize::from(due) {
            let message = format!(
                "Player 1 should begin {} along the road, not {steps}.",
                counted(due.into(), "step")
            );
            self.object(
                Objection::new(Rule::HeadStart, self.statements[index].at, message),
                index,
            );
            self.runners[0].is_adrift = true;
        }
    }

    fn take_false_die(&mut self, roll: &Roll, index: usize) {
        let message = format!("A die cannot show {}.", roll.pips);
        self.object(
            Objection::new(Rule::DieRange, self.statements[index].at, message),
            index,
        );
        if index >= self.roll_off.end {
            let player = roll
                .player
                .unwrap_or(self.whose_turn(self.reading.first_to_roll));
            self.runners[player].rolls += 1;
            self.runners[player].is_adrift = true;
        }
    }

    fn take_roll(&mut self, roll: &Roll, index: usize) -> ControlFlow<()> {
        let Some(die) = die_of(roll.pips) else {
            return ControlFlow::Continue(());
        };
        let at = self.statements[index].at;
        let player = roll
            .player
            .unwrap_or(self.whose_turn(self.reading.first_to_roll));
        self.expect_notice(player, index);
        if let Some(winner) = self.winner() {
            // The loser may have one more roll.
            let has_had_it =
                self.runners[player].rolls > self.runners[winner].rolls || self.is_too_late(player);
            if winner == player || has_had_it {
                if !self.runners[winner].is_adrift {
                    let message = format!(
                        "{winner} has reached the finish line and won, but the race goes on."
                    );
                    let finishing_roll = self.runners[winner].last_move.map_or(at, |made| made.at);
                    self.object(
                        Objection::new(Rule::GoesOn, at, message).citing(finishing_roll..at),
                        index,
                    );
                }
                return ControlFlow::Break(());
            }
        } else if ![self.starter, Player::One]
            .iter()
            .any(|&first| self.whose_turn(first) == player)
        {
            self.object(
                Objection::new(
                    Rule::TurnOrder,
                    at,
                    format!("This should be {}'s turn.", player.other()),
                ),
                index,
            );
            self.is_out_of_turn = true;
        }
        let made = self.game.make_move(player, self.runners[player].step, die);
        self.dice[player].push(die);
        self.note_the_move(made, index);
        let runner = &mut self.runners[player];
        runner.rolls += 1;
        runner.make(made, at);
        runner.is_adrift |= self.disputed.contains(&runner.cell(made.landed));
        runner.unannounced = (made.is_penalised() && roll.account.is_none()).then_some(index);
        if let Some(account) = &roll.account {
            self.take_account(account, made, index);
        }
        ControlFlow::Continue(())
    }

    fn take_account(&mut self, account: &Account, made: Move, index: usize) {
        let at = self.statements[index].at;
        let turn = self.runners[0].rolls + self.runners[1].rolls;
        if account.turn != turn {
            self.object(
                Objection::new(
                    Rule::Numbering,
                    at,
                    format!("This should be turn {turn}, not {}.", account.turn),
                ),
                index,
            );
        }
        let result = made.result(self.game.road(made.player));
        let gist = |text: &str| text.replace([' ', '.'], "").to_ascii_lowercase();
        if gist(&account.result) != gist(&result)
            && !self.runners[made.player].is_adrift
            && !self.is_out_of_turn
        {
            let rule = if made.is_penalised() {
                Rule::Setback
            } else {
                Rule::WrongStep
            };
            self.object(
                Objection::new(
                    rule,
                    at,
                    format!("With {}, {} {result}.", made.die, made.player),
                ),
                index,
            );
            self.runners[made.player].is_adrift = true;
        }
    }

    /// A game that replays the faulty turn. There is none after an earlier fault, since railbird's
    /// race would then differ from the program's.
    fn replay(&self) -> Option<Replay> {
        let is_off_course = |objection: &Objection| {
            !matches!(
                objection.rule,
                Rule::PenaltyPoints | Rule::FinishLine | Rule::PieceDrawn | Rule::PenaltyNotice
            )
        };
        if self.judgement.objections.iter().any(is_off_course) || self.roll_off.starter.is_none() {
            return None;
        }
        let mut script = self.roll_off.script.clone()?;
        let last_turn = Player::BOTH.map(|player| self.last_turn_of(player));
        let turn = self
            .winner()
            .map_or(last_turn[0].max(last_turn[1]), |winner| last_turn[winner]);
        for earlier in 0..turn {
            let player = if earlier % 2 == 0 {
                self.starter
            } else {
                self.starter.other()
            };
            script.push(
                self.dice[player]
                    .get(earlier / 2)
                    .copied()
                    .unwrap_or(Die::HIGHEST),
            );
        }
        Some(Replay {
            setup: AnySetup::Roads(Setup {
                game: *self.game,
                seed: REPLAY_SEED,
                script,
            }),
            turn,
        })
    }
}
