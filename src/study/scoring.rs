//! What a call is worth, and how good a caller has been.

use crate::games::Player;

/// The chance given to Player 1, from 0 to 1.
pub type Call = f64;

/// The points for a call. A call of 50% wins and loses nothing, and one of 100% wins 25 or loses
/// 75. On average, calling the true odds pays best.
pub fn points(call: Call, winner: Player) -> f64 {
    let truth = if winner == Player::One { 1.0 } else { 0.0 };
    25.0 - 100.0 * (call - truth).powi(2)
}

/// Rounds points as they are shown. Equal sums round the same way, in whatever order they were
/// added up.
pub fn whole(points: f64) -> i32 {
    const PARTS: f64 = 1e6;
    ((points * PARTS).round() / PARTS).round() as i32
}

/// One call in a game that is over.
#[derive(Clone, Copy, Debug)]
pub struct Judged {
    pub call: Call,
    /// Player 1's chance, given that somebody wins.
    pub true_odds: f64,
    pub winner: Option<Player>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scorecard {
    /// The sum of each game's points, which are rounded first so that the rows on screen add up.
    pub points: i32,
    /// What the calls were worth on average, given the true odds.
    pub skill: f64,
    /// How many games were scored. A game that nobody won adds nothing to any figure.
    pub games: u32,
}

impl FromIterator<Judged> for Scorecard {
    fn from_iter<I: IntoIterator<Item = Judged>>(calls: I) -> Self {
        let mut card = Self::default();
        for judged in calls {
            let Some(winner) = judged.winner else {
                continue;
            };
            let [if_first, if_second] = Player::BOTH.map(|player| points(judged.call, player));
            card.points += whole(points(judged.call, winner));
            card.skill += judged.true_odds * if_first + (1.0 - judged.true_odds) * if_second;
            card.games += 1;
        }
        card
    }
}

impl Scorecard {
    pub fn whole_skill(&self) -> i32 {
        whole(self.skill)
    }

    /// The points that skill does not account for. Skill and luck as shown therefore add up to the
    /// points.
    pub fn whole_luck(&self) -> i32 {
        self.points - self.whole_skill()
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::games::{Kind, MomentSearch, Outcome, Precision};

    #[test]
    fn points_follow_the_rule() {
        let both = |call| Player::BOTH.map(|winner| format!("{:.2}", points(call, winner)));
        assert_eq!(
            [0.5, 0.7, 1.0, 0.0].map(both),
            [
                ["0.00", "0.00"],
                ["16.00", "-24.00"],
                ["25.00", "-75.00"],
                ["-75.00", "25.00"]
            ]
        );
    }

    #[test]
    fn a_scorecard_splits_points_into_skill_and_luck() {
        let judged = |call, winner| Judged {
            call,
            true_odds: 0.7,
            winner,
        };
        let calls = [judged(0.75, Some(Player::One)), judged(1.0, None)];
        let card = Scorecard::from_iter(calls);
        let shown = [card.points, card.whole_skill(), card.whole_luck()];
        assert_eq!((shown, card.games), ([19, 4, 15], 1));
    }

    #[test]
    fn the_total_is_the_sum_of_the_points_shown_for_each_game() {
        let won_with = |call| Judged {
            call,
            true_odds: 0.5,
            winner: Some(Player::One),
        };
        let card = Scorecard::from_iter([0.75, 0.75, 0.75, 0.75].map(won_with));
        assert_eq!(card.points, 4 * 19);
    }

    #[test]
    fn a_half_rounds_the_same_way_whatever_the_error_in_its_sum() {
        assert_eq!([37.5 - 1e-12, 37.5, 37.49].map(whole), [38, 38, 37]);
    }

    fn luck(card: Scorecard) -> f64 {
        f64::from(card.points) - card.skill
    }

    #[test]
    fn the_true_odds_come_true_and_no_fixed_call_outdoes_the_bird() {
        for (kind, count) in [
            (Kind::Showdown, 1_200),
            (Kind::War, 1_200),
            (Kind::Roads, 2_400),
        ] {
            let call = |game: u32| {
                let moment = MomentSearch {
                    rules: kind.setup((game / 8).into()),
                    index: game as usize % 8,
                }
                .run()
                .unwrap();
                let history = moment.setup.play();
                let odds = history.odds(moment.turn, Precision::Rough);
                assert!(moment.turn < history.last_turn() && odds.of(Outcome::Draw) < 0.1);
                let true_odds = odds.first_players_share();
                Judged {
                    call: true_odds,
                    true_odds,
                    winner: history.outcome().winner(),
                }
            };
            let mut calls: Vec<Judged> = (0..count).into_par_iter().map(call).collect();
            calls.retain(|it| it.winner.is_some());
            let slack = if kind == Kind::War { 0.1 } else { 1e-6 };
            assert!(
                calls
                    .iter()
                    .all(|it| (0.1 - slack..=0.9 + slack).contains(&it.true_odds)),
                "{kind:?}"
            );

            for tenth in 1..9 {
                let near: Vec<_> = calls
                    .iter()
                    .filter(|it| (it.true_odds * 10.0) as u32 == tenth)
                    .collect();
                let surplus: f64 = near
                    .iter()
                    .map(|it| f64::from(it.winner == Some(Player::One)) - it.true_odds)
                    .sum();
                let variance: f64 = near
                    .iter()
                    .map(|it| it.true_odds * (1.0 - it.true_odds))
                    .sum();
                assert!(
                    near.len() > calls.len() / 16,
                    "{kind:?}: {} moments in tenth {tenth}",
                    near.len()
                );
                assert!(
                    surplus.abs() < 3.5 * variance.sqrt(),
                    "{kind:?}: {surplus} wins too many in tenth {tenth}"
                );
            }
            let bird: Scorecard = calls.iter().copied().collect();
            let luck_squared: f64 = calls
                .iter()
                .map(|&it| luck(Scorecard::from_iter([it])).powi(2))
                .sum();
            assert!(
                luck(bird).abs() < 3.5 * luck_squared.sqrt(),
                "{kind:?}: {bird:?}"
            );
            for call in (0..=20).map(|step| f64::from(step) / 20.0) {
                assert!(
                    calls
                        .iter()
                        .map(|&it| Judged { call, ..it })
                        .collect::<Scorecard>()
                        .skill
                        < bird.skill
                );
            }
        }
    }
}
