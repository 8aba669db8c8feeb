//! Tracks where the dice put one player's piece, and checks that each board shows it there.

use super::picture::{Mark, Picture};
use crate::check::referee::{Certainty, Objection, Variant};
use crate::check::rule::Rule;
use crate::check::text::{Place, Seen};
use crate::games::Player;
use crate::games::roads::{Cell, Die, Move, Road, Roads};

pub struct Runner {
    player: Player,
    road: Road,
    pub rolls: usize,
    pub step: u8,
    pub last_move: Option<Seen<Move>>,
    /// The least and the greatest step since the last board.
    passed: (u8, u8),
    /// The statement of a roll whose penalty has had no notice yet.
    pub unannounced: Option<usize>,
    /// Whether the program and the rules disagree about this piece. Until a board agrees again,
    /// further objections would only repeat the first.
    pub is_adrift: bool,
}

/// The reasons why a piece may legally be drawn on another step.
#[derive(Clone, Copy)]
pub enum Leeway {
    None,
    /// The loser's last roll came after the race was over, so the piece need not move or pay a
    /// penalty.
    Unmoved,
    /// Another board follows at once, so this one may show the piece on its way.
    Passing,
}

/// What a board shows of a piece.
pub enum Sight {
    AsItShouldBe,
    Wrong(Box<Objection>),
    /// The piece is in the wrong place, but it was already wrong before.
    StillAdrift,
}

impl Runner {
    pub fn new(game: &Roads, player: Player) -> Self {
        let step = game.at_the_start(player).steps[player];
        Self {
            player,
            road: *game.road(player),
            rolls: 0,
            step,
            last_move: None,
            passed: (step, step),
            unannounced: None,
            is_adrift: false,
        }
    }

    pub fn steps_to_go(&self) -> u8 {
        self.road.finish - self.step
    }

    pub fn cell(&self, step: u8) -> Cell {
        self.road.cell(step)
    }

    pub fn make(&mut self, made: Move, at: Place) {
        self.step = made.to;
        self.last_move = Some(Seen { at, fact: made });
        self.passed = (self.passed.0.min(made.to), self.passed.1.max(made.landed));
    }

    /// Compares the piece with a board. After a mismatch, it carries on from where the piece is
    /// drawn.
    pub fn look_at(&mut self, picture: &Picture, leeway: Leeway) -> Sight {
        let objection = self.objection_to(picture, leeway);
        let was_adrift = self.is_adrift;
        match (&objection, picture.piece(self.player)) {
            (None, _) => self.is_adrift = false,
            // A piece that is hidden or doubled is still where it should be.
            (Some(objection), _) if objection.rule == Rule::PieceDrawn => {}
            (Some(_), drawn) => {
                self.is_adrift = true;
                self.unannounced = None;
                self.step = drawn
                    .and_then(|cell| self.road.step_in(cell))
                    .unwrap_or(self.step);
            }
        }
        if was_adrift {
            self.unannounced = None;
        }
        if !matches!(leeway, Leeway::Passing) {
            self.passed = (self.step, self.step);
        }
        match objection {
            None => Sight::AsItShouldBe,
            Some(_) if was_adrift => Sight::StillAdrift,
            Some(objection) => Sight::Wrong(objection.into()),
        }
    }

    fn objection_to(&self, picture: &Picture, leeway: Leeway) -> Option<Objection> {
        let player = self.player;
        let due = self.cell(self.step);
        let made = self.last_move.map(|made| made.fact);
        let mut drawn = picture.cells_with(Mark::Piece(player));
        let mut certainty = Certainty::Firm;
        let (rule, cell, message) = match (drawn.next(), drawn.next()) {
            (Some(cell), None) if self.allows(cell, leeway) => return None,
            // A piece that is past the line may be off the board.
            (None, _)
                if made.is_some_and(|made| made.from + made.die.pips() > self.road.finish) =>
            {
                return None;
            }
            (None, _) => (
                Rule::PieceDrawn,
                due,
                format!("{player} should be at {due}, but is not drawn."),
            ),
            (Some(first), Some(second)) => (
                Rule::PieceDrawn,
                second,
                format!("{player} is drawn twice, at {first} and {second}."),
            ),
            (Some(cell), None)
                if made
                    .is_some_and(|made| made.is_penalised() && self.cell(made.landed) == cell) =>
            {
                (
                    Rule::Setback,
                    cell,
                    format!(
                        "{player} stays on the penalty point {cell}, and should be back at {due}."
                    ),
                )
            }
            (Some(cell), None) if made.is_some_and(|made| made.is_penalised()) => {
                let made = made?;
                // If the piece is one step from where it should have landed, the program may have
                // miscounted, and never reached the penalty point.
                if [made.landed - 1, made.landed + 1]
                    .map(|step| self.cell(step))
                    .contains(&cell)
                {
                    certainty = Certainty::Symptom;
                }
                let (from, point) = (self.cell(made.from), self.cell(made.landed));
                (
                    Rule::Setback,
                    cell,
                    format!(
                        "{player} rolls {} from {from} onto the penalty point {point}, and should go back to {due}, but is at {cell}.",
                        made.die
                    ),
                )
            }
            (Some(cell), None) => {
                let after = made.map(|made| {
                    format!(" after rolling {} from {}", made.die, self.cell(made.from))
                });
                (
                    self.rule_for(cell),
                    cell,
                    format!(
                        "{player} should be at {due}{}, not at {cell}.",
                        after.unwrap_or_default()
                    ),
                )
            }
        };
        let variant = if rule == Rule::Setback {
            self.kind_of_setback(cell)
        } else {
            Variant::Usual
        };
        Some(
            Objection::new(rule, picture.place_of(cell), message)
                .of_variant(variant)
                .with_certainty(certainty),
        )
    }

    /// Classifies a penalty that went wrong, from the cell in which the piece is `drawn`.
    fn kind_of_setback(&self, drawn: Cell) -> Variant {
        let step = self.road.step_in(drawn);
        match (self.last_move.map(|made| made.fact), step) {
            (Some(made), _) if !made.is_penalised() => Variant::Extra,
            (Some(made), Some(step)) if step == made.landed => Variant::Missing,
            (Some(made), Some(step)) if step > made.landed => Variant::WrongWay,
            (Some(made), Some(step)) if step > made.to => Variant::TooLittle,
            (Some(_), Some(_)) => Variant::TooMuch,
            _ => Variant::Usual,
        }
    }

    /// Chooses the rule to blame for a piece in the wrong cell, after a move with no penalty.
    fn rule_for(&self, drawn: Cell) -> Rule {
        let Some(Seen { fact: made, .. }) = self.last_move else {
            return Rule::WrongStep;
        };

        let is_sent_back_for_nothing = self.road.setback > 0
            && self.cell(made.landed.saturating_sub(self.road.setback)) == drawn
            && (made.from + 1..made.landed).any(|step| self.road.is_penalty(step));
        if is_sent_back_for_nothing {
            Rule::Setback
        } else {
            Rule::WrongStep
        }
    }

    fn allows(&self, cell: Cell, leeway: Leeway) -> bool {
        let is_at = |step| self.cell(step) == cell;
        let line = self.cell(self.road.finish);
        // A piece that is past the line may be drawn round the corner, or straight on through the
        // fence.
        let is_past_the_line = || {
            (0..Die::HIGHEST.pips()).any(is_at) || cell.column == line.column && cell.row < line.row
        };
        let is_in_leeway = match (leeway, self.last_move) {
            (Leeway::Unmoved, Some(Seen { fact: made, .. })) => {
                is_at(made.from) || is_at(made.landed)
            }
            (Leeway::Passing, _) => (self.passed.0..=self.passed.1).any(is_at),
            _ => false,
        };
        is_at(self.step) || is_in_leeway || self.steps_to_go() == 0 && is_past_the_line()
    }
}
