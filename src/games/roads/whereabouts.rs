//! Where a racer may be after some rolls of their own, with the exact chance of each step.

use super::Roads;
use super::die::FACES;
use crate::games::Player;
use crate::text::listed;

/// The most rolls that can be asked about.
pub const MOST_ROLLS: u32 = 1_000;

/// A racer's chance of being on each step. A racer who reaches the finish stays there, and the
/// other racer is ignored.
#[derive(Clone, Debug, PartialEq)]
pub struct Whereabouts {
    /// The chance for each step, from the start to the finish.
    pub chances: Vec<f64>,
}

impl Roads {
    pub fn whereabouts(&self, player: Player, rolls: u32) -> Whereabouts {
        let road = self.road(player);
        let finish = usize::from(road.finish);
        let mut chances = vec![0.0; finish + 1];
        chances[usize::from(self.at_the_start(player).steps[player])] = 1.0;
        for _ in 0..rolls {
            let mut next = vec![0.0; finish + 1];
            next[finish] = chances[finish];
            for step in 0..road.finish {
                for pips in 1..=FACES {
                    let (_, to) = road.advance(step, pips);
                    next[usize::from(to)] += chances[usize::from(step)] / f64::from(FACES);
                }
            }
            chances = next;
        }
        // Rounding errors must not take a sure thing past 1.
        chances[finish] = chances[finish].min(1.0);
        Whereabouts { chances }
    }
}

impl Whereabouts {
    pub fn finished(&self) -> f64 {
        self.chances[self.chances.len() - 1]
    }

    /// The chance of not having finished. It is added up separately, so it stays above 0 even when
    /// [`Self::finished`] rounds to 1.
    pub fn still_racing(&self) -> f64 {
        self.chances.iter().rev().skip(1).sum()
    }

    /// The steps on which the racer is most likely to stand, and the chance of each. There are
    /// several if they tie.
    pub fn likeliest(&self) -> (Vec<usize>, f64) {
        let most = self.chances.iter().copied().fold(0.0, f64::max);
        let steps = (0..self.chances.len()).filter(|&step| self.chances[step] > most - 1e-12);
        (steps.collect(), most)
    }

    /// Says where [`Self::likeliest`] is, as in "step 17", "steps 1 to 6" or "the finish".
    pub fn likeliest_in_words(&self) -> String {
        let (steps, _) = self.likeliest();
        match steps[..] {
            [step] if step + 1 == self.chances.len() => "the finish".into(),
            [step] => format!("step {step}"),
            [first, _, .., last] if last - first + 1 == steps.len() => {
                format!("steps {first} to {last}")
            }
            _ => {
                let numbers: Vec<String> = steps.iter().map(usize::to_string).collect();
                format!(
                    "steps {}",
                    listed(&numbers.iter().map(String::as_str).collect::<Vec<_>>())
                )
            }
        }
    }

    pub fn mean_steps_to_go(&self) -> f64 {
        let from_the_finish = (0..).zip(self.chances.iter().rev());
        from_the_finish
            .map(|(steps, chance)| f64::from(steps) * chance)
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::properties::{check, roads_setups};
    use crate::games::roads::RaceRules;
    use crate::games::{Game, Luck};

    #[test]
    fn the_chances_add_up_to_one() {
        check(
            (roads_setups(), prop_oneof![0..40u32, Just(MOST_ROLLS)]),
            |(setup, rolls)| {
                for player in Player::BOTH {
                    let Whereabouts { chances } = setup.game.whereabouts(player, rolls);
                    assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-12);
                    assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)));
                }
            },
        );
    }

    #[test]
    fn a_penalty_leaves_a_gap_and_a_heap() {
        // Two dice make 7 in six ways. Step 7 is a penalty point, so those join the four ways of
        // making 5.
        let chances = Roads::default().whereabouts(Player::Two, 2).chances;
        let ways: Vec<_> = chances[..14]
            .iter()
            .map(|chance| (36.0 * chance).round())
            .collect();
        assert_eq!(
            ways,
            [0, 0, 1, 2, 3, 10, 5, 0, 5, 4, 3, 2, 1, 0].map(f64::from)
        );
    }

    #[test]
    fn the_chances_agree_with_played_games() {
        const GAMES: u32 = 20_000;
        for (head_start, setback, rolls) in [(0, 2, 9), (7, 5, 4), (0, 10, 11), (3, 0, 1)] {
            let game = Roads::new(RaceRules {
                head_start,
                setback,
                ..RaceRules::default()
            });
            let mut counts = [[0u32; 128]; 2];
            for seed in 0..GAMES {
                let mut luck = Luck::new(seed.into(), &[]);
                let (mut race, _) = game.start(&mut luck);
                for _ in 0..2 * rolls {
                    game.step(&mut race, &mut luck);
                }
                for player in Player::BOTH {
                    counts[player][usize::from(race.steps[player])] += 1;
                }
            }
            for player in Player::BOTH {
                let chances = game.whereabouts(player, rolls).chances;
                for (step, (chance, count)) in chances.iter().zip(counts[player]).enumerate() {
                    let expected = chance * f64::from(GAMES);
                    let slack = if *chance == 0.0 {
                        0.0
                    } else {
                        2.0 + 4.0 * expected.sqrt()
                    };
                    assert!(
                        (f64::from(count) - expected).abs() <= slack,
                        "{game:?} {player} {step}"
                    );
                }
            }
        }
    }
}
