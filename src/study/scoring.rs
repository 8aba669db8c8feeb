//! What a call is worth, and how good a caller has been.

use crate::games::Player;

/// The chance given to Player 1, from 0 to 1.
pub type Call = f64;

/// 50% risks nothing, and certainty wins 25 or loses 75. On average, the true odds pay best.
pub fn points(call: Call, winner: Player) -> f64 {
    let truth = if winner == Player::One { 1.0 } else { 0.0 };
    25.0 - 100.0 * (call - truth).powi(2)
}

/// One call in a game that is over.
#[derive(Clone, Copy, Debug)]
pub struct Judged {
    pub call: Call,
    /// Player 1's chance, given that somebody wins.
    pub true_odds: f64,
    pub winner: Option<Player>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nerve {
    TooTimid,
    AboutRight,
    TooBold,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scorecard {
    pub points: f64,
    /// What the calls were worth on average. A game that nobody won adds nothing to this either.
    pub skill: f64,
    calls: u32,
    distance: f64,
    boldness: f64,
}

impl FromIterator<Judged> for Scorecard {
    fn from_iter<I: IntoIterator<Item = Judged>>(calls: I) -> Self {
        let mut card = Self::default();
        for Judged {
            call,
            true_odds,
            winner,
        } in calls
        {
            if let Some(winner) = winner {
                card.points += points(call, winner);
                card.skill += true_odds * points(call, Player::One)
                    + (1.0 - true_odds) * points(call, Player::Two);
            }
            card.calls += 1;
            card.distance += (call - true_odds).abs();
            card.boldness += (call - 0.5).abs() - (true_odds - 0.5).abs();
        }
        card
    }
}

impl Scorecard {
    #[cfg(test)]
    fn luck(&self) -> f64 {
        self.points - self.skill
    }

    /// The points, skill and luck to show. The last two add up to the first.
    pub fn rounded(&self) -> [i32; 3] {
        let [points, skill] = [self.points, self.skill].map(|figure| figure.round() as i32);
        [points, skill, points - skill]
    }

    /// How far the calls were from the true odds on average. `None` before the first.
    pub fn error(&self) -> Option<f64> {
        (self.calls > 0).then(|| self.distance / f64::from(self.calls))
    }

    /// Whether the calls were further from 50% than the true odds, by over a step of the marker on average.
    pub fn nerve(&self) -> Option<Nerve> {
        if self.calls == 0 {
            return None;
        }
        let nerve = match self.boldness / f64::from(self.calls) {
            ..-0.05 => Nerve::TooTimid,
            ..=0.05 => Nerve::AboutRight,
            _ => Nerve::TooBold,
        };
        Some(nerve)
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
        let card: Scorecard = [judged(0.9, Some(Player::One)), judged(1.0, None)]
            .into_iter()
            .collect();
        assert_eq!(
            format!(
                "{:.2?}",
                [
                    card.points,
                    card.skill.abs(),
                    card.luck(),
                    card.error().unwrap()
                ]
            ),
            "[24.00, 0.00, 24.00, 0.25]"
        );
        let nerve = |call| Scorecard::from_iter([judged(call, None)]).nerve().unwrap();
        assert_eq!(
            [0.55, 0.7, 0.1].map(nerve),
            [Nerve::TooTimid, Nerve::AboutRight, Nerve::TooBold]
        );
    }

    #[test]
    fn the_true_odds_come_true_and_no_fixed_call_outdoes_the_bird() {
        for (kind, count) in [
            (Kind::Showdown, 1_200),
            (Kind::War, 1_200),
            (Kind::Roads, 2_400),
        ] {
            let call = |game: u64| {
                let moment = MomentSearch {
                    rules: kind.setup(game / 8),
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
            let calls: Vec<Judged> = (0..count)
                .into_par_iter()
                .map(call)
                .filter(|it| it.winner.is_some())
                .collect();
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
                .map(|&it| Scorecard::from_iter([it]).luck().powi(2))
                .sum();
            assert!(
                bird.luck().abs() < 3.5 * luck_squared.sqrt(),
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
