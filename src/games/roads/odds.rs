//! The exact odds of a race. The players never meet, so all that matters is how many rolls each
//! will need.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::die::FACES;
use super::{Board, Race, Road};
use crate::games::Player;

/// Penalties can delay a player for ever. So the table goes on until the chance of needing more
/// rolls is below this, which is too small to affect an `f64`. It never stops sooner, so that long
/// shots are right too.
const NEGLIGIBLE: f64 = 1e-18;
const FEWEST_ROLLS: usize = 100;

/// The chance of finishing in exactly a number of rolls, indexed by step and then by that number.
type RollsNeeded = Vec<Vec<f64>>;

/// The table for a road. It is cached, because making one takes a hundred times longer than using
/// it.
fn table_for(road: &Road) -> Arc<RollsNeeded> {
    static TABLES: LazyLock<Mutex<FxHashMap<Road, Arc<RollsNeeded>>>> =
        LazyLock::new(Mutex::default);
    let mut tables = TABLES.lock().unwrap_or_else(PoisonError::into_inner);
    tables
        .entry(*road)
        .or_insert_with(|| Arc::new(rolls_needed(road)))
        .clone()
}

fn rolls_needed(road: &Road) -> RollsNeeded {
    // For each step, the chance of finishing in exactly the rolls so far, and of needing more.
    let mut exactly = vec![0.0; usize::from(road.finish) + 1];
    exactly[usize::from(road.finish)] = 1.0;
    let mut more: Vec<f64> = exactly.iter().map(|finished| 1.0 - finished).collect();

    let mut table: RollsNeeded = exactly.iter().map(|&chance| vec![chance]).collect();
    while table[0].len() < FEWEST_ROLLS || more.iter().any(|&chance| chance > NEGLIGIBLE) {
        exactly = one_roll_earlier(road, &exactly);
        more = one_roll_earlier(road, &more);
        for (row, &chance) in table.iter_mut().zip(&exactly) {
            row.push(chance);
        }
    }
    table
}

/// Given a chance for each step after a roll, returns the chance for each step before that roll.
/// Nobody rolls from the finish.
fn one_roll_earlier(road: &Road, later: &[f64]) -> Vec<f64> {
    let mut earlier = vec![0.0; later.len()];
    for step in 0..road.finish {
        let mut sum = 0.0;
        for pips in 1..=FACES {
            let (_, to) = road.advance(step, pips);
            sum += later[usize::from(to)];
        }
        earlier[usize::from(step)] = sum / f64::from(FACES);
    }
    earlier
}

/// Each player's chance of winning.
pub fn wins(board: &Board, race: &Race) -> [f64; 2] {
    let tables = board.roads.each_ref().map(table_for);
    let needs = Player::BOTH.map(|player| &tables[player][usize::from(race.steps[player])]);
    Player::BOTH.map(|player| {
        // Whoever rolls next also wins if both need the same number.
        let margin = if player == race.next { 0 } else { 1 };
        let mut wins = 0.0;
        for (rolls, chance) in needs[player].iter().enumerate() {
            let opponent_is_slower: f64 = needs[player.other()].iter().skip(rolls + margin).sum();
            wins += chance * opponent_is_slower;
        }
        wins
    })
}

/// How many more turns the race will take on average.
pub fn mean_turns(board: &Board, race: &Race) -> f64 {
    let tables = board.roads.each_ref().map(table_for);
    let needs = |player: Player| &tables[player][usize::from(race.steps[player])];
    let mut mean = 0.0;
    for (own_rolls, own_chance) in needs(race.next).iter().enumerate().skip(1) {
        for (other_rolls, other_chance) in needs(race.next.other()).iter().enumerate() {
            // Whoever rolls next plays the odd-numbered turns.
            let turns = (2 * own_rolls - 1).min(2 * other_rolls);
            mean += own_chance * other_chance * turns as f64;
        }
    }
    mean
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Odds, Outcome};

    const FIRST: Outcome = Outcome::Win(Player::One);

    fn odds(steps: [u8; 2], next: Player) -> Odds {
        Odds::exact(
            wins(
                &Board::new(2),
                &Race {
                    steps,
                    penalties: [0; 2],
                    next,
                },
            ),
            0.0,
        )
    }

    #[test]
    fn the_odds_at_the_start_are_the_reference_figures() {
        let [starting, following] = Player::BOTH.map(|next| odds([0, 0], next).of(FIRST));
        let figures = [starting, following, (starting + following) / 2.0]
            .map(|chance| format!("{chance:.10}"));
        assert_eq!(figures, ["0.1600596035", "0.1016580775", "0.1308588405"]);
    }

    #[test]
    fn the_average_length_is_the_reference_figure() {
        let [first, second] = Board::new(2).roads.map(|road| table_for(&road)[0].clone());
        let mut turns = 0.0;
        for (a, b) in (1..FEWEST_ROLLS).flat_map(|a| (1..FEWEST_ROLLS).map(move |b| (a, b))) {
            let either_start = (2 * a - 1).min(2 * b) + (2 * b - 1).min(2 * a);
            turns += first[a] * second[b] * either_start as f64 / 2.0;
        }
        assert_eq!(format!("{turns:.5}"), "37.19745");
    }

    #[test]
    fn under_every_setback_the_chances_add_up_without_scaling() {
        for (setback, step) in (0..=10).flat_map(|setback| [0, 20, 60].map(|step| (setback, step)))
        {
            let [first, second] = wins(
                &Board::new(setback),
                &Race {
                    steps: [step, 0],
                    penalties: [0; 2],
                    next: Player::Two,
                },
            );
            assert!(
                (first + second - 1.0).abs() < 1e-13,
                "setback {setback} from {step}: {first} + {second}"
            );
        }
    }

    #[test]
    fn a_long_shot_is_not_a_lost_cause() {
        assert_eq!(odds([0, 60], Player::One).percent(FIRST, 1), "0%");
        assert_eq!(odds([0, 45], Player::One).percent(FIRST, 1), "<0.1%");
        assert_eq!(odds([76, 60], Player::One).percent(FIRST, 1), "100%");
    }
}
