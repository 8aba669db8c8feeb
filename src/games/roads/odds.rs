//! The exact odds of a race. The players never meet, so all that matters is how many rolls each
//! will need.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::die::FACES;
use super::{Board, Race, Road};
use crate::games::{Odds, Player};

/// Penalties can hold a player up for ever, but needing more rolls than this is too unlikely
/// for an `f64` to notice.
const MOST_ROLLS: usize = 100;

/// For each step of a road, the chance of finishing from there in exactly so many rolls.
type RollsNeeded = Vec<[f64; MOST_ROLLS]>;

/// A table takes a hundred times longer to make than to use, so each road's is kept.
fn table_for(road: &Road) -> Arc<RollsNeeded> {
    static TABLES: LazyLock<Mutex<FxHashMap<Road, Arc<RollsNeeded>>>> = LazyLock::new(Mutex::default);
    let mut tables = TABLES.lock().unwrap_or_else(PoisonError::into_inner);
    tables.entry(*road).or_insert_with(|| Arc::new(rolls_needed(road))).clone()
}

fn rolls_needed(road: &Road) -> RollsNeeded {
    let mut table = vec![[0.0; MOST_ROLLS]; usize::from(road.finish) + 1];
    table[usize::from(road.finish)][0] = 1.0;
    for rolls in 1..MOST_ROLLS {
        for step in 0..road.finish {
            let onward = (1..=FACES).map(|pips| table[usize::from(road.advance(step, pips).1)][rolls - 1]);
            table[usize::from(step)][rolls] = onward.sum::<f64>() / f64::from(FACES);
        }
    }
    table
}

pub fn exact(board: &Board, race: &Race) -> Odds {
    let tables = board.roads.each_ref().map(table_for);
    let needs = Player::BOTH.map(|player| &tables[player][usize::from(race.steps[player])]);
    let wins = Player::BOTH.map(|player| {
        // Whoever rolls next also wins if both need the same number.
        let margin = usize::from(player != race.next);
        let opponent_is_slower = |rolls: usize| needs[player.other()][rolls + margin..].iter().sum::<f64>();
        (0..MOST_ROLLS - 1).map(|rolls| needs[player][rolls] * opponent_is_slower(rolls)).sum()
    });
    Odds::exact(wins, 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Outcome;

    const FIRST: Outcome = Outcome::Win(Player::One);

    fn odds(steps: [u8; 2], next: Player) -> Odds {
        exact(&Board::default(), &Race { steps, penalties: [0; 2], next })
    }

    #[test]
    fn the_odds_at_the_start_are_the_reference_figures() {
        let [starting, following] = Player::BOTH.map(|next| odds([0, 0], next).of(FIRST));
        let figures = [starting, following, (starting + following) / 2.0].map(|chance| format!("{chance:.10}"));
        assert_eq!(figures, ["0.1600596035", "0.1016580775", "0.1308588405"]);
    }

    #[test]
    fn the_average_length_is_the_reference_figure() {
        let [first, second] = Board::default().roads.map(|road| table_for(&road)[0]);
        let mut turns = 0.0;
        for (a, b) in (1..MOST_ROLLS).flat_map(|a| (1..MOST_ROLLS).map(move |b| (a, b))) {
            let either_start = (2 * a - 1).min(2 * b) + (2 * b - 1).min(2 * a);
            turns += first[a] * second[b] * either_start as f64 / 2.0;
        }
        assert_eq!(format!("{turns:.5}"), "37.19745");
    }

    #[test]
    fn a_long_shot_is_not_a_lost_cause() {
        assert_eq!(odds([0, 60], Player::One).percent(FIRST, 1), "0%");
        assert_eq!(odds([0, 45], Player::One).percent(FIRST, 1), "<0.1%");
        assert_eq!(odds([76, 60], Player::One).percent(FIRST, 1), "100%");
    }
}
