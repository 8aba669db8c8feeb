//! Tries the ways in which a race can be read, and keeps the one that fits the rules best.

use super::between::Between;
use super::race::{RaceJudge, Reading};
use super::roll_off::{self, RollOff};
use super::statement::Statement;
use crate::check::referee::{GameText, Judgement};
use crate::check::rule::Rule;
use crate::games::Player;
use crate::games::roads::Roads;

/// Finds who really starts, by the dice and by whose piece moves, and judges the race from
/// there.
pub fn best_start(roads: &Roads, game: &GameText<Statement>) -> (RollOff, Judgement) {
    let statements = game.statements;
    let mut roll_off = roll_off::judge(roads, statements);
    let mut judgement = best_reading(roads, game, &roll_off);
    // Words that contradict the dice are believed only if the race fits them better.
    if let Some(by_the_dice) = roll_off.as_the_dice_have_it.take() {
        let mut other = best_reading(roads, game, &by_the_dice);
        if other.objections.len() <= judgement.objections.len() {
            // Dice that name nobody fit both starters only if Player 1 rolls first.
            let first_roll = statements[roll_off.end..]
                .iter()
                .find_map(|it| it.fact.roll());
            let first_to_roll = first_roll.map(|roll| roll.player.unwrap_or(Player::One));
            let fits_both = other.objections.len() == judgement.objections.len();
            if fits_both && roll_off.plainly_names_the_loser && first_to_roll == roll_off.starter {
                other.suspicion = roll_off.objection;
            }
            (roll_off, judgement) = (*by_the_dice, other);
        }
    }
    // If the pieces only seem to go astray because the other player starts, that is the fault.
    let first_rule = judgement.objections.first().map(|it| it.rule);
    if matches!(first_rule, Some(Rule::WrongStep | Rule::Setback))
        && let Some(reversed) = roll_off.reversed(statements)
    {
        let other = best_reading(roads, game, &reversed);
        if other.objections.is_empty() {
            return (reversed, other);
        }
    }
    (roll_off, judgement)
}

/// Tries each way to read the dice. The race is legal if any reading makes it so. Otherwise the
/// reading with the fewest kinds of fault is used, and of those the one that departs from the
/// rules least often.
fn best_reading(roads: &Roads, game: &GameText<Statement>, roll_off: &RollOff) -> Judgement {
    let between = Between::new(game);
    let starter = roll_off.starter.unwrap_or(Player::One);
    let mut best = Judgement::default();
    let mut fewest = (usize::MAX, usize::MAX);
    for (first_to_roll, rolls_ties_again) in [
        (starter, false),
        (Player::One, false),
        (starter, true),
        (Player::One, true),
    ] {
        let mut race = RaceJudge::new(
            roads,
            game.statements,
            &between,
            roll_off,
            Reading {
                first_to_roll,
                rolls_ties_again,
            },
        );
        race.follow();
        // If two readings fit equally well, rolling ties again is the likelier bug.
        let explains_a_tie = race.judgement.has_objection_to(Rule::TieRolledAgain);
        let departures = (race.judgement.objections.len(), race.surprises);
        if departures < fewest || departures == fewest && explains_a_tie {
            fewest = departures;
            best = race.judgement;
        }
        if fewest == (0, 0) {
            break;
        }
    }
    best
}
