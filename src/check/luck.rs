//! Tests whether a program's cards, dice and coins come up as often as they should.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::FxHashSet;
use statrs::distribution::{Binomial, DiscreteCDF};

use crate::text::thousands;

/// The chance that any test accuses a fair program. The docs promise 1 in 1,000. This is lower
/// because `absence` has a share too, and because the number of rolls and flips depends a little on
/// their results, which the tests do not allow for.
const FALSE_ALARMS: f64 = 0.0003;

pub const SRAND_ADVICE: &str =
    "That happens if srand is called more than once: call it once, at the start of main.";

/// Luck is not tested in fewer games than this, because a single game may have been set up by hand.
const FEWEST_GAMES: u64 = 2;

/// The counts of the cards, dice or coins in one game.
#[derive(Debug, Default)]
pub struct Sample {
    /// A hash that is equal for identical games.
    fingerprint: u64,
    /// How many cards or rolls each player has at least.
    size: usize,
    counts: Vec<u64>,
}

impl Sample {
    /// Makes a sample. `size` is how many cards or rolls each player has at least.
    ///
    /// Very small games often repeat by chance, and counting each of them only once would favour
    /// rare games. So `size` limits how many games are counted, which keeps such repeats rare.
    pub fn new(game: impl Hash, size: usize, counts: Vec<u64>) -> Self {
        let mut hasher = DefaultHasher::new();
        game.hash(&mut hasher);
        Self {
            fingerprint: hasher.finish(),
            size,
            counts,
        }
    }

    /// How many games of this size may be counted.
    fn most_games(&self) -> u64 {
        4u64.saturating_pow(self.size.min(64) as u32 + 1)
    }
}

/// The tests to run on a program's luck. There are no questions if the rules involve no luck.
#[derive(Default)]
pub struct LuckTests {
    /// The questions to test. The first one covers everything that was counted.
    pub questions: Vec<Question>,
    /// A test for something that should happen now and then, but may never have.
    pub streak: Option<Oddity>,
    /// A test for something that should hardly ever happen, such as equal hands. If it fails, the
    /// other tests would fail for the same reason.
    pub coincidence: Option<Oddity>,
}

/// Something that a fair program would seldom do, with what to say if it is too unlikely.
pub struct Oddity {
    /// The chance that a fair program would do anything as odd.
    pub chance: f64,
    pub finding: String,
}

/// One thing that luck decides, such as the value of a defend card.
pub struct Question {
    /// What was counted, such as "defend cards dealt".
    pub items: &'static str,
    pub answers: Vec<Possibility>,
}

/// One possible result of a [`Question`], with its true chance and how often it was seen.
pub struct Possibility {
    pub name: String,
    pub chance: f64,
    pub seen: u64,
}

/// The samples of a program's games, added up.
#[derive(Debug, Default)]
pub struct Census {
    fingerprints: FxHashSet<u64>,
    repeats: u64,
    sizes: FxHashSet<usize>,
    counted_games: u64,
    pub counts: Vec<u64>,
}

#[derive(Clone, Debug, Default)]
pub struct LuckReport {
    /// A sentence or two for each thing that is not fair.
    pub findings: Vec<String>,
    /// What was tested, or why nothing was.
    pub scope: String,
    pub is_tested: bool,
}

impl Census {
    pub fn add(&mut self, sample: Sample) {
        self.sizes.insert(sample.size);
        if !self.fingerprints.insert(sample.fingerprint) {
            self.repeats += 1;
        } else if self.counted_games < sample.most_games() {
            self.counted_games += 1;
            self.counts
                .resize(self.counts.len().max(sample.counts.len()), 0);
            for (sum, count) in self.counts.iter_mut().zip(sample.counts) {
                *sum += count;
            }
        }
    }

    pub fn has(&self, sample: &Sample) -> bool {
        self.fingerprints.contains(&sample.fingerprint)
    }

    pub fn distinct_games(&self) -> u64 {
        self.fingerprints.len() as u64
    }

    /// The size of the games. `None` unless they all have the same.
    pub fn only_size(&self) -> Option<usize> {
        if self.sizes.len() > 1 {
            return None;
        }
        self.sizes.iter().next().copied()
    }

    /// How many games were the same as an earlier one.
    pub fn repeats(&self) -> u64 {
        self.repeats
    }

    pub fn report(&self, tests: &LuckTests) -> LuckReport {
        let Some(first) = tests.questions.first() else {
            return LuckReport::untested("There is none to test under these options.");
        };
        let level = FALSE_ALARMS / tests.count() as f64;
        let games = self.counted_games;
        let would_miss_none = first
            .answers
            .iter()
            .all(|it| (1.0 - it.chance).powf(first.total() as f64) < level);
        let mut report = LuckReport::untested("Nothing can be told from so few games.");
        if games >= FEWEST_GAMES && would_miss_none {
            report.is_tested = true;
            report.scope = format!(
                "Tested {} {} in {} games.",
                thousands(first.total()),
                first.items,
                thousands(games)
            );
            report.findings = tests.findings(level);
        }
        match self.repeats {
            0 => {}
            1 => report.scope += " 1 game repeats another, and identical games count once.",
            repeats => {
                report.scope += &format!(
                    " {} games repeat others, and identical games count once.",
                    thousands(repeats)
                )
            }
        }
        report
    }
}

impl LuckReport {
    /// The result in one word. `None` if the luck was not tested.
    pub fn in_a_word(&self) -> Option<&'static str> {
        self.is_tested.then_some(if self.findings.is_empty() {
            "fair"
        } else {
            "unfair"
        })
    }

    /// Makes the result for luck that is obviously unfair, so that nothing needs to be counted.
    pub fn unfair(scope: &str, finding: &str) -> Self {
        Self {
            findings: vec![finding.into()],
            scope: scope.into(),
            is_tested: true,
        }
    }

    pub fn untested(reason: &str) -> Self {
        Self {
            scope: reason.into(),
            ..Self::default()
        }
    }
}

impl LuckTests {
    /// The number of tests. Every answer is tested both for too many and for too few, and the tests
    /// share the false alarms equally.
    fn count(&self) -> usize {
        let answers: usize = self
            .questions
            .iter()
            .map(|question| question.answers.len())
            .sum();
        2 * answers + usize::from(self.streak.is_some()) + usize::from(self.coincidence.is_some())
    }

    fn findings(&self, level: f64) -> Vec<String> {
        if let Some(coincidence) = self.coincidence.as_ref().filter(|it| it.chance < level) {
            return vec![coincidence.finding.clone()];
        }
        let mut findings: Vec<_> = self
            .questions
            .iter()
            .filter_map(|question| question.finding(level))
            .collect();
        // The chance of such a long absence is worked out for fair cards, so it is tested only if
        // the cards are fair.
        if let Some(streak) = &self.streak
            && findings.is_empty()
            && streak.chance < level
        {
            findings.push(streak.finding.clone());
        }
        findings
    }
}

impl Question {
    fn total(&self) -> u64 {
        self.answers.iter().map(|answer| answer.seen).sum()
    }

    fn finding(&self, level: f64) -> Option<String> {
        let total = self.total();
        let unlikely = self
            .answers
            .iter()
            .map(|answer| (answer.tail(total), answer))
            .filter(|&(tail, _)| tail < level);
        // If something never comes at all, that explains why the rest come too often.
        let (_, worst) = unlikely.min_by(|a, b| {
            (a.1.seen > 0)
                .cmp(&(b.1.seen > 0))
                .then(a.0.total_cmp(&b.0))
        })?;
        let expected = |answer: &Possibility| (answer.chance * total as f64).round() as u64;
        let how = match worst.seen {
            0 => "never comes",
            seen if seen < expected(worst) => "comes too seldom",
            _ => "comes too often",
        };
        let all: Vec<_> = self
            .answers
            .iter()
            .map(|it| format!("{}: {}", it.name, thousands(it.seen)))
            .collect();
        Some(format!(
            "{} {how}: expected about {} of the {} {}, and saw {} ({}).",
            crate::text::capitalised(&worst.name),
            thousands(expected(worst)),
            thousands(total),
            self.items,
            thousands(worst.seen),
            all.join(", ")
        ))
    }
}

impl Possibility {
    /// The chance that a fair program's count is at least this far from the mean, on the same side.
    fn tail(&self, total: u64) -> f64 {
        let mean = self.chance * total as f64;
        let deviations = (self.seen as f64 - mean) / (mean * (1.0 - self.chance)).sqrt();
        match Binomial::new(self.chance, total) {
            Ok(binomial) if deviations < -3.0 => binomial.cdf(self.seen),
            Ok(binomial) if deviations > 3.0 => binomial.sf(self.seen - 1),
            // A count near the mean cannot be unlikely. The exact sum is skipped there, because it
            // does not converge for large totals.
            _ => 1.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn coin_report(games: &[(u8, [u64; 2])]) -> LuckReport {
        let mut census = Census::default();
        games
            .iter()
            .for_each(|(game, counts)| census.add(Sample::new(game, 26, counts.to_vec())));
        let answer = |(name, &seen): (&str, _)| Possibility {
            name: name.into(),
            chance: 0.5,
            seen,
        };
        let answers = ["heads", "tails"]
            .into_iter()
            .zip(&census.counts)
            .map(answer)
            .collect();
        census.report(&LuckTests {
            questions: vec![Question {
                items: "flips",
                answers,
            }],
            ..LuckTests::default()
        })
    }

    #[test]
    fn a_count_is_a_finding_only_past_its_exact_limit() {
        // Of 100 flips, 30 heads or fewer have a chance of 0.000039, and 31 or fewer 0.000092. The
        // level is 0.000075.
        assert_eq!(
            coin_report(&[(1, [30, 0]), (2, [0, 70])]).findings,
            [
                "Heads comes too seldom: expected about 50 of the 100 flips, and saw 30 (heads: 30, tails: 70)."
            ]
        );
        assert!(
            coin_report(&[(1, [31, 0]), (2, [0, 69])])
                .findings
                .is_empty()
        );
        // With a billion flips, the limit is 3.79 standard deviations of 15,811 each.
        for (surplus, findings) in [
            (0, 0),
            (10_000, 0),
            (59_000, 0),
            (61_000, 1),
            (9_000_000, 1),
        ] {
            let report = coin_report(&[
                (1, [500_000_000 + surplus, 0]),
                (2, [0, 500_000_000 - surplus]),
            ]);
            assert_eq!(report.findings.len(), findings, "{surplus}");
        }
    }

    #[test]
    fn identical_games_count_once_and_too_few_tell_nothing() {
        let report = coin_report(&[(1, [200, 0]), (1, [200, 0]), (1, [200, 0])]);
        assert_eq!(
            report.scope,
            "Nothing can be told from so few games. 2 games repeat others, and identical games count once."
        );
        assert!(report.findings.is_empty() && !coin_report(&[(1, [6, 0]), (2, [7, 0])]).is_tested);
        assert!(
            coin_report(&[(1, [7, 0]), (2, [7, 0])]).findings[0].starts_with("Tails never comes")
        );
    }
}
