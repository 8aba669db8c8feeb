//! The chance of each outcome, worked out exactly or estimated from samples.

use super::{ForStatistics, Luck, Outcome, Player, Tally};

/// The number of standard deviations on either side of the mean that hold 95% of a normal
/// distribution.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// What the odds need of a game. A game that cannot work them out has them sampled.
pub trait ForOdds: ForStatistics {
    /// The most turns to play for one figure, which is about a third of a second's work. See
    /// [`Odds::sample`].
    const SAMPLED_TURNS: u64 = 16_000_000;

    /// The odds of a game that is not over, if they can be worked out.
    fn exact_odds(&self, _state: &Self::State) -> Option<Odds> {
        None
    }

    /// The odds before any luck at all, if they can be worked out at once.
    fn odds_of_the_rules(&self) -> Option<Odds> {
        None
    }

    /// The figures that infinitely many games would give, if they can be worked out. This may take
    /// a search.
    fn exact_figures(&self) -> Option<ExactFigures> {
        None
    }

    /// Like [`Self::exact_figures`], but only for the games in which the deal value at `_place` is
    /// `_value`.
    fn exact_figures_given(&self, _place: usize, _value: i16) -> Option<ExactFigures> {
        // Given hands leave every factor only one value.
        self.given_hands().and_then(|_| self.exact_figures())
    }

    /// Whether nothing in the rules tells the players apart, so that their chances must be equal.
    fn is_even_handed(&self) -> bool {
        false
    }

    /// Returns a function that takes a seed and plays to the end, knowing only what the table shows
    /// of `state`.
    fn sampler(&self, state: &Self::State) -> impl FnMut(u64) -> Tally {
        |seed| self.play_out(state.clone(), &mut Luck::new(seed, &[]))
    }

    /// The odds given the true order of the cards, for a game whose [`Self::sampler`] ignores that
    /// order.
    fn odds_in_order(&self, _state: &Self::State) -> Option<Odds> {
        None
    }

    fn odds(&self, state: &Self::State, precision: Precision) -> Odds {
        self.odds_within(Self::SAMPLED_TURNS, state, precision)
    }

    /// [`Self::odds`] with another limit in place of [`Self::SAMPLED_TURNS`].
    fn odds_within(&self, turns: u64, state: &Self::State, precision: Precision) -> Odds {
        match self.exact_odds(state) {
            Some(odds) => odds,
            None => Odds::sample(precision, turns, self.sampler(state)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExactFigures {
    pub odds: Odds,
    /// The mean length of a game, if that is known too.
    pub turns: Option<f64>,
}

impl ExactFigures {
    pub fn player1(&self) -> f64 {
        self.odds.of(Outcome::Win(Player::One))
    }
}

/// How hard to work at a figure that has to be sampled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// Gives a figure within 2 points, in a few milliseconds.
    Rough,
    /// Gives a figure within half a point, in well under a second.
    Fine,
}

impl Precision {
    /// The seeds of the samples. They are fixed, so a position always gets the same figure. They
    /// are far from the seeds that people use, and the two precisions share none.
    fn seeds(self) -> std::ops::Range<u64> {
        const FIRST: u64 = 0x0dd5 << 48;
        match self {
            Self::Rough => FIRST - 2_500..FIRST,
            Self::Fine => FIRST..FIRST + 40_000,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// The chance of each outcome, in the order of [`Outcome::ALL`].
    chances: [f64; 4],
    /// Half the width of the widest 95% interval, if the chances are sampled.
    pub margin: Option<f64>,
}

/// How near to equal the two players' chances are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fairness {
    Fair,
    NearlyFair,
    Unfair,
}

/// The outcomes of games played on from one position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Samples {
    counts: [u64; 4],
    /// How many turns were played for them.
    pub turns: u64,
}

impl Samples {
    /// The first seed that is free for other samples, because [`Precision`] does not use it.
    pub const SPARE_SEEDS: u64 = 0x0dd6 << 48;

    pub fn add(&mut self, tally: &Tally) {
        self.counts[tally.outcome.index()] += 1;
        self.turns += u64::from(tally.turns());
    }

    pub fn merge(&mut self, other: &Self) {
        for (count, more) in self.counts.iter_mut().zip(other.counts) {
            *count += more;
        }
        self.turns += other.turns;
    }

    pub fn games(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// The share of `outcome`, and its own 95% margin.
    pub fn share(&self, outcome: Outcome) -> (f64, f64) {
        let count = self.counts[outcome.index()];
        (
            count as f64 / self.games() as f64,
            margin_of_share(count, self.games()),
        )
    }

    pub fn odds(&self) -> Odds {
        let shares = Outcome::ALL.map(|outcome| self.share(outcome));
        let margins = shares.map(|(_, margin)| margin);
        Odds {
            chances: shares.map(|(share, _)| share),
            margin: margins.into_iter().reduce(f64::max),
        }
    }
}

impl Odds {
    pub fn certain(outcome: Outcome) -> Self {
        Self {
            chances: Outcome::ALL.map(|other| f64::from(other == outcome)),
            margin: None,
        }
    }

    /// Makes exact odds. They are scaled to add up to 1, so that rounding errors cannot keep a
    /// certainty below it.
    pub fn exact(wins: [f64; 2], draw: f64) -> Self {
        let total = wins[0] + wins[1] + draw;
        Self {
            chances: [wins[0], wins[1], draw, 0.0].map(|chance| chance / total),
            margin: None,
        }
    }

    /// Estimates the odds from the games that `play_out` finishes with the luck of a seed.
    ///
    /// Very long games get fewer samples and a wider margin. The limit counts turns, about a
    /// third of a second's worth for a fine figure, because a clock would not repeat.
    pub fn sample(
        precision: Precision,
        fine_turn_limit: u64,
        mut play_out: impl FnMut(u64) -> Tally,
    ) -> Self {
        let turn_limit = match precision {
            Precision::Rough => fine_turn_limit / 16,
            Precision::Fine => fine_turn_limit,
        };
        let mut samples = Samples::default();
        for seed in precision.seeds() {
            samples.add(&play_out(seed));
            if samples.turns >= turn_limit {
                break;
            }
        }
        samples.odds()
    }

    pub fn of(&self, outcome: Outcome) -> f64 {
        self.chances[outcome.index()]
    }

    pub fn is_exact(&self) -> bool {
        self.margin.is_none()
    }

    /// Player 1's chance less Player 2's, which ranges from 1 to −1.
    pub fn lead(&self) -> f64 {
        self.of(Outcome::Win(Player::One)) - self.of(Outcome::Win(Player::Two))
    }

    /// The likelier of a draw and an endless game. `None` if neither is likely enough to mention.
    pub fn likeliest_without_winner(&self) -> Option<Outcome> {
        let outcome = if self.of(Outcome::Draw) > self.of(Outcome::Endless) {
            Outcome::Draw
        } else {
            Outcome::Endless
        };
        (self.of(outcome) >= 0.001).then_some(outcome)
    }

    pub fn fairness(&self) -> Fairness {
        match (self.first_players_share() - 0.5).abs() {
            ..0.0005 => Fairness::Fair,
            ..0.02 => Fairness::NearlyFair,
            _ => Fairness::Unfair,
        }
    }

    /// Player 1's chance, given that somebody wins.
    pub fn first_players_share(&self) -> f64 {
        let [first, second] = Player::BOTH.map(|player| self.of(Outcome::Win(player)));
        if first + second > 0.0 {
            first / (first + second)
        } else {
            0.5
        }
    }

    /// Whether `outcome` is known to be impossible, and not merely unlikely.
    fn rules_out(&self, outcome: Outcome) -> bool {
        self.is_exact() && self.of(outcome) == 0.0
    }

    pub fn is_certain(&self, outcome: Outcome) -> bool {
        Outcome::ALL
            .iter()
            .all(|&other| other == outcome || self.rules_out(other))
    }

    /// A chance written briefly. It has a decimal only if it is exact.
    pub fn brief(&self, outcome: Outcome) -> String {
        let decimals = if self.is_exact() { 1 } else { 0 };
        self.percent(outcome, decimals)
    }

    /// A chance as a percentage, which is 0% or 100% only for what is certain.
    pub fn percent(&self, outcome: Outcome, decimals: usize) -> String {
        let percent = self.of(outcome) * 100.0;
        let least = 0.1f64.powi(decimals as i32);
        if self.rules_out(outcome) {
            "0%".into()
        } else if self.is_certain(outcome) {
            "100%".into()
        } else if percent < least {
            format!("<{least:.decimals$}%")
        } else if percent > 100.0 - least {
            format!(">{:.decimals$}%", 100.0 - least)
        } else {
            format!("{percent:.decimals$}%")
        }
    }
}

/// Half the width of the 95% Agresti–Coull interval for `count` in `total`. Unlike the textbook
/// interval, it does not shrink to nothing at 0% and 100%.
pub fn margin_of_share(count: u64, total: u64) -> f64 {
    let padded_total = total as f64 + Z_95 * Z_95;
    let share = (count as f64 + Z_95 * Z_95 / 2.0) / padded_total;
    Z_95 * (share * (1.0 - share) / padded_total).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: Outcome = Outcome::Win(Player::One);
    const SECOND: Outcome = Outcome::Win(Player::Two);

    fn alternating(turns: u32) -> impl Fn(u64) -> Tally {
        move |seed| Tally {
            outcome: Outcome::ALL[seed as usize % 2],
            measures: [turns, 0, 0, 0],
        }
    }

    #[test]
    fn only_certainty_shows_as_0_or_100() {
        let shown = |odds: Odds| [FIRST, SECOND].map(|outcome| odds.percent(outcome, 1));
        assert_eq!(
            shown(Odds::exact([0.999_999_999_999, 0.0], 0.0)),
            ["100%", "0%"]
        );
        assert_eq!(shown(Odds::exact([1.0, 1e-30], 0.0)), [">99.9%", "<0.1%"]);
        let unanimous = Odds::sample(Precision::Rough, u64::MAX, |_| Tally {
            outcome: FIRST,
            measures: [1; 4],
        });
        assert_eq!(shown(unanimous), [">99.9%", "<0.1%"]);
        assert!(unanimous.margin > Some(0.0));
    }

    #[test]
    fn margins_keep_their_promise_at_even_odds() {
        let margin = |precision| {
            Odds::sample(precision, u64::MAX, alternating(1))
                .margin
                .unwrap()
        };
        assert!((0.019..=0.02).contains(&margin(Precision::Rough)));
        assert!((0.0048..=0.005).contains(&margin(Precision::Fine)));
    }

    #[test]
    fn long_games_get_fewer_samples_and_say_so() {
        let odds = Odds::sample(Precision::Fine, 100_000, alternating(1000));
        assert_eq!(odds.margin, Some(margin_of_share(50, 100)));
    }
}
