//! A run of games on consecutive seeds, played in short waves on every core.
//!
//! Between waves the caller can print, draw or stop. Results never depend on the size of a wave
//! or the number of threads, because parts are always joined in game order.

use std::ops::Range;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::Summary;
use super::groups::Groups;
use super::trail::Trail;
use crate::games::{AnySetup, FACTORS, FactorValues, Outcome, Player, Tally};

pub const MOST_GAMES: u64 = 1_000_000_000_000;

const FIRST_WAVE: u64 = 100;
const WAVE_TIME: Duration = Duration::from_millis(40);

/// Bounds the memory that a wave's lines take.
const MOST_GAMES_A_THREAD: u64 = 50_000;

/// Many small parts keep every thread busy to the end of a wave.
const PARTS_A_THREAD: u64 = 32;

/// Appends the line for a game.
pub type WriteLine<'a> = &'a (dyn Fn(&mut Vec<u8>, &PlayedGame) + Sync);

pub struct PlayedGame {
    /// From 1.
    pub number: u64,
    pub seed: u64,
    pub tally: Tally,
    /// All zero in a [`Detail::Plain`] batch.
    pub factors: FactorValues,
}

/// What a batch keeps besides its summary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Plain,
    /// The groups of the factor at this place among the game's.
    ByFactor(usize),
    /// The groups of every factor, and the trail.
    Full,
}

#[derive(Clone, Debug)]
pub struct Batch {
    /// The rules, and the first game's seed.
    pub setup: AnySetup,
    pub games: u64,
    pub summary: Summary,
    pub extras: Extras,
    detail: Detail,
    wave_size: u64,
}

/// Whatever of this the [`Detail`] asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub groups: [Groups; FACTORS],
    pub trail: Trail,
}

#[derive(Debug)]
pub struct Wave {
    setup: AnySetup,
    detail: Detail,
    games: Range<u64>,
}

#[derive(Debug)]
pub struct PlayedWave {
    wave: Wave,
    summary: Summary,
    extras: Extras,
    /// In game order.
    pub lines: Vec<Vec<u8>>,
    pub took: Duration,
}

/// What one thread has played of a wave.
#[derive(Default)]
struct Part {
    summary: Summary,
    extras: Extras,
    lines: Vec<u8>,
}

impl Extras {
    fn append(&mut self, later: &Self) {
        for (groups, more) in self.groups.iter_mut().zip(&later.groups) {
            groups.append(more);
        }
        self.trail.append(&later.trail);
    }
}

impl Batch {
    pub fn new(setup: AnySetup, games: u64, detail: Detail) -> Self {
        Self {
            setup,
            games,
            summary: Summary::default(),
            extras: Extras::default(),
            detail,
            wave_size: FIRST_WAVE,
        }
    }

    /// Aims for another number of games, which means starting again if more have been played.
    pub fn resize(&mut self, games: u64) {
        self.games = games;
        if self.summary.games() > games {
            *self = Self::new(self.setup.clone(), games, self.detail);
        }
    }

    pub fn is_done(&self) -> bool {
        self.summary.games() >= self.games
    }

    pub fn next_wave(&self) -> Option<Wave> {
        if self.is_done() {
            return None;
        }
        let played = self.summary.games();
        // Small steps at first let a watcher see the figures settle.
        let size = self.wave_size.min(FIRST_WAVE.max(played / 3));
        Some(Wave {
            setup: self.setup.clone(),
            detail: self.detail,
            games: played..self.games.min(played + size),
        })
    }

    /// Ignores a wave that is not the next of this batch.
    pub fn absorb(&mut self, played: &PlayedWave) {
        let Wave {
            setup,
            detail,
            games,
        } = &played.wave;
        let is_ours = *setup == self.setup && *detail == self.detail;
        let is_next = games.start == self.summary.games() && games.end <= self.games;
        if !is_ours || !is_next {
            return;
        }
        self.summary.append(&played.summary);
        self.extras.append(&played.extras);

        let size = (games.end - games.start) as f64;
        let size_for_wave_time = size * WAVE_TIME.div_duration_f64(played.took);
        let most = MOST_GAMES_A_THREAD * rayon::current_num_threads() as u64;
        self.wave_size = (size_for_wave_time as u64).clamp(FIRST_WAVE, most);
    }
}

impl Wave {
    pub fn play(self, write_line: Option<WriteLine>) -> PlayedWave {
        let began = Instant::now();
        let Range { start, end } = self.games;
        let part_size =
            (end - start).div_ceil(PARTS_A_THREAD * rayon::current_num_threads() as u64);
        let starts: Vec<u64> = (start..end).step_by(part_size as usize).collect();
        let parts: Vec<Part> = starts
            .into_par_iter()
            .with_max_len(1)
            .map(|first| self.play_part(first..end.min(first + part_size), write_line))
            .collect();

        let mut summary = Summary::default();
        let mut extras = Extras::default();
        let mut lines = Vec::new();
        for part in parts {
            summary.append(&part.summary);
            extras.append(&part.extras);
            lines.push(part.lines);
        }
        PlayedWave {
            wave: self,
            summary,
            extras,
            lines,
            took: began.elapsed(),
        }
    }

    fn play_part(&self, games: Range<u64>, write_line: Option<WriteLine>) -> Part {
        let mut part = Part::default();
        for index in games {
            let number = index + 1;
            let seed = self.setup.seed().wrapping_add(index);
            let (tally, factors) = match self.detail {
                Detail::Plain => (self.setup.tally(seed), FactorValues::default()),
                _ => self.setup.tally_with_factors(seed),
            };
            part.summary.add(&tally, seed);
            let Extras { groups, trail } = &mut part.extras;
            match self.detail {
                Detail::Plain => {}
                Detail::ByFactor(factor) => groups[factor].add(factors[factor], &tally, seed),
                Detail::Full => {
                    for (groups, value) in groups.iter_mut().zip(factors) {
                        groups.add(value, &tally, seed);
                    }
                    trail.add(number, tally.outcome == Outcome::Win(Player::One));
                }
            }
            if let Some(write_line) = write_line {
                let game = PlayedGame {
                    number,
                    seed,
                    tally,
                    factors,
                };
                write_line(&mut part.lines, &game);
            }
        }
        part
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::war::{HouseRules, Pickup, Short, War};
    use crate::games::{Kind, Setup};
    use crate::study::{Distribution, Share};

    fn finished(mut batch: Batch) -> Batch {
        while let Some(wave) = batch.next_wave() {
            batch.absorb(&wave.play(None));
        }
        assert_eq!(batch.summary.games(), batch.games);
        batch
    }

    fn run(setup: AnySetup, games: u64) -> Summary {
        finished(Batch::new(setup, games, Detail::Plain)).summary
    }

    /// Twice the 95% margin is nearly four standard errors.
    fn assert_mean(measure: &Distribution, reference: f64) {
        let mean = measure.mean().unwrap();
        assert!(
            (mean - reference).abs() < 2.0 * measure.ci95().unwrap(),
            "{mean} against {reference}"
        );
    }

    #[test]
    fn war_agrees_with_the_reference_figures() {
        let summary = run(Kind::War.setup(1), 200_000);
        for (measure, reference) in summary
            .measures
            .iter()
            .zip([237.91, 13.330, 0.7835, 0.0466])
        {
            assert_mean(measure, reference);
        }
        assert!((summary.lengths().sd().unwrap() - 192.8).abs() < 2.5);

        let rules = HouseRules {
            down: 3,
            short: Short::LastCard,
            pickup: Pickup::Shuffle,
            jokers: 0,
        };
        assert_mean(
            run(
                AnySetup::War(Setup::new(War { rules, hands: None }, 1)),
                200_000,
            )
            .lengths(),
            270.6,
        );
    }

    #[test]
    fn wars_house_rules_agree_with_the_reference_figures() {
        let usual = HouseRules::default();
        let under = |rules| {
            run(
                AnySetup::War(Setup::new(War { rules, hands: None }, 1)),
                200_000,
            )
        };
        let pile = under(HouseRules {
            pickup: Pickup::Pile,
            ..usual
        });
        assert_mean(pile.lengths(), 233.5);
        assert!((pile.lengths().sd().unwrap() - 186.8).abs() < 2.5);
        assert_mean(
            under(HouseRules {
                pickup: Pickup::Pile,
                short: Short::LastCard,
                ..usual
            })
            .lengths(),
            267.4,
        );
        assert_mean(under(HouseRules { jokers: 2, ..usual }).lengths(), 273.4);
        let draws = under(HouseRules {
            short: Short::Draw,
            ..usual
        })
        .count(Outcome::Draw);
        assert!((draws as f64 / 200_000.0 - 0.526).abs() < 0.005, "{draws}");
    }

    #[test]
    fn roads_agrees_with_the_reference_figures() {
        let summary = run(Kind::Roads.setup(1), 400_000);
        assert_mean(summary.lengths(), 37.19745);
        let Share { share, low, high } = summary.share(Outcome::ALL[0]).unwrap();
        assert!((share - 0.130_858_84).abs() < high - low, "{share}");
    }

    #[test]
    fn wins_by_deal_agree_with_the_reference_figures() {
        for (kind, references) in [
            (Kind::War, [0.209, 0.351, 0.5, 0.649, 0.791].as_slice()),
            (Kind::Roads, &[0.1601, 0.1017]),
        ] {
            let batch = finished(Batch::new(kind.setup(1), 300_000, Detail::ByFactor(0)));
            let groups: Vec<_> = batch.extras.groups[0].iter().collect();
            assert_eq!(groups.len(), references.len());
            for ((value, group), reference) in groups.into_iter().zip(references) {
                let Share { share, low, high } = group.summary.share(Outcome::ALL[0]).unwrap();
                assert!(
                    (share - reference).abs() < high - low,
                    "{kind:?} {value}: {share}"
                );
            }
        }
    }

    #[test]
    fn the_trail_counts_the_wins_so_far_however_the_waves_fall() {
        let setup = Kind::Roads.setup(5);
        let batch = finished(Batch::new(setup.clone(), 5_001, Detail::Full));
        let is_won: Vec<bool> = (5..5_006)
            .map(|seed| setup.tally(seed).outcome == Outcome::ALL[0])
            .collect();
        let points: Vec<_> = batch.extras.trail.shares().collect();
        assert!(
            (400..500).contains(&points.len())
                && points[0].0 == 1
                && points[points.len() - 1].0 == 5_001
        );
        for (games, share) in points {
            let wins = is_won[..games as usize]
                .iter()
                .filter(|&&is_won| is_won)
                .count();
            assert_eq!(Some(share), Share::of(wins as u64, games));
        }
        let mut in_steps = finished(Batch::new(setup, 77, Detail::Full));
        in_steps.resize(5_001);
        assert_eq!(finished(in_steps).extras, batch.extras);
    }

    #[test]
    fn a_wave_from_other_rules_or_an_earlier_run_is_ignored() {
        let mut batch = Batch::new(Kind::War.setup(1), 1000, Detail::Plain);
        batch.absorb(
            &Batch::new(Kind::War.setup(2), 1000, Detail::Plain)
                .next_wave()
                .unwrap()
                .play(None),
        );
        assert_eq!(batch.summary.games(), 0);
        let first = batch.next_wave().unwrap().play(None);
        batch.absorb(&first);
        batch.absorb(&first);
        assert_eq!(batch.summary.games(), FIRST_WAVE);
    }
}
