//! Two tests of whether a difference could be chance.

use statrs::distribution::{ChiSquared, ContinuousCDF};

use super::Wins;

/// A p-value under this is called small. Chance alone gives one in about 1 run in 20.
const SMALL: f64 = 0.05;

/// The chi-squared test is reliable only if every row expects this many wins, and as many other
/// results.
const LEAST_EXPECTED: f64 = 5.0;

/// A factor's rarest values never have enough games, however long the run. They are left out of
/// the test if they hold no more than this share of the games.
const MOST_LEFT_OUT: f64 = 0.01;

/// How often chance alone gives a difference at least as large as the one that was seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PValue(pub f64);

impl PValue {
    pub fn is_small(self) -> bool {
        self.0 < SMALL
    }
}

impl std::fmt::Display for PValue {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.0 {
            ..0.001 => write!(out, "p < 0.001"),
            p => write!(out, "p = {p:.3}"),
        }
    }
}

/// Pearson's test of whether Player 1's chance is the same in every row, with no continuity
/// correction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GroupsTest {
    pub chi_squared: f64,
    pub degrees_of_freedom: u64,
    pub p: PValue,
    pub rows_left_out: u64,
}

/// Why rows cannot be tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Untestable {
    TooFewGames,
    /// Every game is in the same row.
    OneRow,
    /// Player 1 won every game, or none.
    OneResult,
}

impl GroupsTest {
    pub fn of(rows: &[Wins]) -> Result<Self, Untestable> {
        let share = pooled_share(rows);
        let has_enough = |row: &Wins| row.games as f64 * share.min(1.0 - share) >= LEAST_EXPECTED;
        let (tested, left_out): (Vec<Wins>, Vec<Wins>) =
            rows.iter().partition(|row| has_enough(row));
        let is_long = games_in(rows) >= super::ROUGH_BELOW;
        if is_long && rows.len() == 1 {
            return Err(Untestable::OneRow);
        } else if is_long && (share == 0.0 || share == 1.0) {
            return Err(Untestable::OneResult);
        } else if tested.len() < 2
            || games_in(&left_out) as f64 > MOST_LEFT_OUT * games_in(rows) as f64
        {
            return Err(Untestable::TooFewGames);
        }

        let share = pooled_share(&tested);
        let term = |row: &Wins| {
            let expected = row.games as f64 * share;
            (row.first as f64 - expected).powi(2) / (expected * (1.0 - share))
        };
        let chi_squared: f64 = tested.iter().map(term).sum();
        if chi_squared.is_nan() {
            return Err(Untestable::TooFewGames);
        }
        let degrees_of_freedom = tested.len() as u64 - 1;
        let distribution =
            ChiSquared::new(degrees_of_freedom as f64).expect("there are at least two rows");
        Ok(Self {
            chi_squared,
            degrees_of_freedom,
            p: PValue(distribution.sf(chi_squared)),
            rows_left_out: left_out.len() as u64,
        })
    }
}

fn games_in(rows: &[Wins]) -> u64 {
    rows.iter().map(|row| row.games).sum()
}

fn pooled_share(rows: &[Wins]) -> f64 {
    rows.iter().map(|row| row.first).sum::<u64>() as f64 / games_in(rows) as f64
}

/// The two-sided exact binomial test of the players' wins against an even chance. `None` if no game
/// had a winner.
///
/// The chances are added up here, outwards from the likeliest count, because the usual formula
/// stops converging at about a million games.
pub fn test_of_fairness(wins: Wins) -> Option<PValue> {
    let (decided, fewer) = (wins.first + wins.second, wins.first.min(wins.second));
    if decided == 0 {
        return None;
    }
    // Each chance is relative to that of the likeliest count.
    let (mut chance, mut all, mut as_extreme) = (1.0, 0.0, 0.0);
    for count in (0..=decided / 2).rev() {
        // Every count but the middle one has a mirror image, which is just as likely.
        let both_sides = if 2 * count == decided {
            chance
        } else {
            2.0 * chance
        };
        all += both_sides;
        if count <= fewer {
            as_extreme += both_sides;
        }
        chance *= count as f64 / (decided - count + 1) as f64;
        if chance < f64::MIN_POSITIVE.max(as_extreme * f64::EPSILON) {
            break;
        }
    }
    Some(PValue(as_extreme / all))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Kind;
    use crate::study::{Batch, Detail};

    fn wins([first, second]: [u64; 2]) -> Wins {
        Wins {
            first,
            second,
            games: first + second,
        }
    }

    fn tested<const ROWS: usize>(rows: [[u64; 2]; ROWS]) -> Result<GroupsTest, Untestable> {
        GroupsTest::of(&rows.map(wins))
    }

    #[test]
    fn the_groups_test_agrees_with_worked_examples() {
        // Heart attacks with a placebo and with aspirin, in the Physicians' Health Study.
        let aspirin = tested([[189, 10_845], [104, 10_933]]).unwrap();
        assert_eq!(
            format!("{:.2}, {}", aspirin.chi_squared, aspirin.p),
            "25.01, p < 0.001"
        );
        // The Titanic's survivors in each class, and in its crew.
        let titanic = tested([[203, 122], [118, 167], [178, 528], [212, 673]]).unwrap();
        assert_eq!(format!("{:.1}", titanic.chi_squared), "190.4");
        assert_eq!(titanic.degrees_of_freedom, 3);
        // The statistic is 8 here, with one degree of freedom.
        assert!((tested([[60, 40], [40, 60]]).unwrap().p.0 - 0.004_678).abs() < 1e-6);
    }

    #[test]
    fn rare_rows_are_left_out_only_if_they_hold_few_of_the_games() {
        let test = tested([[600, 400], [400, 600], [3, 0]]).unwrap();
        assert_eq!((test.degrees_of_freedom, test.rows_left_out), (1, 1));
        assert!((test.chi_squared - 80.0).abs() < 1e-9);
        assert_eq!(
            tested([[60, 40], [40, 60], [3, 0]]),
            Err(Untestable::TooFewGames)
        );
        assert_eq!(tested([]), Err(Untestable::TooFewGames));
        assert_eq!(tested([[50, 50]]), Err(Untestable::OneRow));
        assert_eq!(tested([[0, 90], [0, 90]]), Err(Untestable::OneResult));
    }

    #[test]
    fn the_test_of_fairness_agrees_with_worked_examples() {
        for (heads_and_tails, expected) in [
            ([1, 0], 1.0),
            ([5, 5], 1.0),
            ([8, 2], 112.0 / 1024.0),
            ([14, 6], 0.115_318),
            ([40, 60], 0.056_888),
            // This is 1.96 standard deviations from the middle.
            ([500_030_990, 499_969_010], 0.050_003),
            ([0, 2_000_000_000], 0.0),
        ] {
            let p = test_of_fairness(wins(heads_and_tails)).unwrap().0;
            assert!((p - expected).abs() < 2e-6, "{heads_and_tails:?}: {p}");
        }
        assert_eq!(test_of_fairness(wins([0, 0])), None);
    }

    #[test]
    fn about_1_run_in_20_without_an_effect_has_a_small_p() {
        for kind in [Kind::Showdown, Kind::Roads] {
            let streak = kind.facts().factors.len() - 1;
            let play = |run: u64| {
                let detail = Detail::of_factors(&[streak]);
                let mut batch = Batch::new(kind.setup(run << 32), 2_000, detail);
                while let Some(wave) = batch.next_wave() {
                    batch.absorb(&wave.play(None));
                }
                let groups = batch.extras.groups[streak].test().unwrap();
                [groups.p, test_of_fairness(batch.summary.wins()).unwrap()]
            };
            let runs: Vec<_> = (0..300).map(play).collect();
            let small = [0, 1].map(|test| runs.iter().filter(|run| run[test].is_small()).count());
            assert!((4..=27).contains(&small[0]), "{kind:?}: {small:?}");
            // Roads favours Player 2, and every run finds that out.
            let expected = if kind == Kind::Roads {
                300..=300
            } else {
                4..=27
            };
            assert!(expected.contains(&small[1]), "{kind:?}: {small:?}");
        }
    }
}
