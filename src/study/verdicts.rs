//! What the tests of `significance` found, in the words that the screen and the report share.

use super::Wins;
use super::significance::{GroupsTest, Untestable, test_of_fairness};
use crate::games::{AnySetup, Factor, FactorSource};
use crate::text::counted;

/// One line on whether the game is fair. `None` if no game had a winner.
pub fn on_fairness(setup: &AnySetup, wins: Wins) -> Option<String> {
    let p = test_of_fairness(wins)?;
    Some(if !p.is_small() {
        format!("Is it fair? {p}: these wins fit an even chance.")
    } else if setup.is_even_handed() {
        format!("Is it fair? {p}, but by luck: the rules are even.")
    } else {
        format!("Is it fair? {p}: a fair game rarely gives this.")
    })
}

/// A line with the result of the test and its meaning, and then any notes on it.
pub fn on_the_groups(factor: &Factor, test: Result<GroupsTest, Untestable>) -> Vec<String> {
    let mut lines = vec![match test {
        Ok(test) => result_of(test),
        Err(Untestable::TooFewGames) => {
            "There are too few games to test whether the rows differ by chance.".into()
        }
        Err(Untestable::OneRow) => "With one row, there is nothing to test.".into(),
        Err(Untestable::OneResult) => "The rows do not differ, so there is nothing to test.".into(),
    }];
    if let Ok(test) = test
        && test.rows_left_out > 0
    {
        let rows = counted(test.rows_left_out, "row");
        lines.push(format!("The test leaves out {rows} with too few games."));
    }
    if factor.source == FactorSource::Streak {
        let proof = "By the rules, a streak has no effect.";
        lines.push(match test {
            Ok(_) => format!("{proof} About 1 run in 20 still gets p < 0.05."),
            Err(_) => proof.into(),
        });
    }
    lines
}

fn result_of(test: GroupsTest) -> String {
    let meaning = if test.p.is_small() {
        "chance rarely gives such differences"
    } else {
        "these differences could be chance"
    };
    format!(
        "χ² = {:.2}, df = {}, {}: {meaning}.",
        test.chi_squared, test.degrees_of_freedom, test.p
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Kind;
    use crate::study::significance::PValue;

    #[test]
    fn a_streaks_test_is_given_whatever_it_finds_and_the_proof_apart_from_it() {
        let told = |factor, chi_squared, p| {
            let test = GroupsTest {
                chi_squared,
                degrees_of_freedom: 5,
                p: PValue(p),
                rows_left_out: 0,
            };
            on_the_groups(factor, Ok(test))
        };
        assert_eq!(
            told(&Factor::STREAK, 12.56, 0.0279),
            [
                "χ² = 12.56, df = 5, p = 0.028: chance rarely gives such differences.",
                "By the rules, a streak has no effect. About 1 run in 20 still gets p < 0.05."
            ]
        );
        assert_eq!(
            told(&Kind::War.facts().factors[0], 4.35, 0.5),
            ["χ² = 4.35, df = 5, p = 0.500: these differences could be chance."]
        );
    }

    #[test]
    fn a_game_whose_rules_are_even_is_never_called_unfair() {
        let told = |kind: Kind, first, second| {
            let games = first + second;
            on_fairness(
                &kind.setup(1),
                Wins {
                    first,
                    second,
                    games,
                },
            )
            .unwrap()
        };
        assert_eq!(
            [
                told(Kind::War, 8, 2),
                told(Kind::War, 9, 1),
                told(Kind::Roads, 1, 19)
            ],
            [
                "Is it fair? p = 0.109: these wins fit an even chance.",
                "Is it fair? p = 0.021, but by luck: the rules are even.",
                "Is it fair? p < 0.001: a fair game rarely gives this."
            ]
        );
    }
}
