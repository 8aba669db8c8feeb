//! A run of games on consecutive seeds, played in short waves on every core.
//!
//! Between waves the caller can print, draw or stop. Results never depend on the size of a wave
//! or the number of threads, because parts are always joined in game order.

use std::ops::Range;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::Summary;
use crate::games::{AnySetup, Tally};

pub const MOST_GAMES: u64 = 1_000_000_000_000;

const FIRST_WAVE: u64 = 100;
const WAVE_TIME: Duration = Duration::from_millis(40);

/// Bounds the memory that a wave's lines take.
const MOST_GAMES_A_THREAD: u64 = 50_000;

/// Many small parts keep every thread busy to the end of a wave.
const PARTS_A_THREAD: u64 = 32;

/// Appends the line for a game, given its number from 1, its seed and its figures.
pub type WriteLine<'a> = &'a (dyn Fn(&mut Vec<u8>, u64, u64, &Tally) + Sync);

#[derive(Clone, Debug)]
pub struct Batch {
    /// The rules, and the first game's seed.
    pub setup: AnySetup,
    pub games: u64,
    pub summary: Summary,
    wave_size: u64,
}

#[derive(Debug)]
pub struct Wave {
    setup: AnySetup,
    games: Range<u64>,
}

#[derive(Debug)]
pub struct PlayedWave {
    wave: Wave,
    summary: Summary,
    /// In game order.
    pub lines: Vec<Vec<u8>>,
    pub took: Duration,
}

impl Batch {
    pub fn new(setup: AnySetup, games: u64) -> Self {
        Self { setup, games, summary: Summary::default(), wave_size: FIRST_WAVE }
    }

    pub fn is_done(&self) -> bool {
        self.summary.games() >= self.games
    }

    pub fn next_wave(&self) -> Option<Wave> {
        let played = self.summary.games();
        // Small steps at first let a watcher see the figures settle.
        let size = self.wave_size.min(FIRST_WAVE.max(played / 3));
        (!self.is_done()).then(|| Wave { setup: self.setup.clone(), games: played..self.games.min(played + size) })
    }

    /// Ignores a wave that is not the next of this batch.
    pub fn absorb(&mut self, played: &PlayedWave) {
        let Wave { setup, games } = &played.wave;
        if *setup == self.setup && games.start == self.summary.games() && games.end <= self.games {
            self.summary.append(&played.summary);
            let fitting = (games.end - games.start) as f64 * WAVE_TIME.div_duration_f64(played.took);
            let most = MOST_GAMES_A_THREAD * rayon::current_num_threads() as u64;
            self.wave_size = (fitting as u64).clamp(FIRST_WAVE, most);
        }
    }
}

impl Wave {
    pub fn play(self, write_line: Option<WriteLine>) -> PlayedWave {
        let began = Instant::now();
        let Range { start, end } = self.games;
        let part_size = (end - start).div_ceil(PARTS_A_THREAD * rayon::current_num_threads() as u64);
        let starts: Vec<u64> = (start..end).step_by(part_size as usize).collect();
        let (parts, lines): (Vec<_>, Vec<_>) = starts
            .into_par_iter()
            .with_max_len(1)
            .map(|first| self.play_part(first..end.min(first + part_size), write_line))
            .unzip();
        let mut summary = Summary::default();
        parts.iter().for_each(|part| summary.append(part));
        PlayedWave { wave: self, summary, lines, took: began.elapsed() }
    }

    fn play_part(&self, games: Range<u64>, write_line: Option<WriteLine>) -> (Summary, Vec<u8>) {
        let (mut summary, mut lines) = (Summary::default(), Vec::new());
        for index in games {
            let seed = self.setup.seed().wrapping_add(index);
            let tally = self.setup.tally(seed);
            summary.add(&tally, seed);
            if let Some(write_line) = write_line {
                write_line(&mut lines, index + 1, seed, &tally);
            }
        }
        (summary, lines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::war::{HouseRules, Pickup, Short, War};
    use crate::games::{Kind, Outcome, Setup};
    use crate::study::{Distribution, Share};

    fn run(setup: AnySetup, games: u64) -> Summary {
        let mut batch = Batch::new(setup, games);
        while let Some(wave) = batch.next_wave() {
            batch.absorb(&wave.play(None));
        }
        assert_eq!(batch.summary.games(), games);
        batch.summary
    }

    /// Twice the 95% margin is nearly four standard errors.
    fn assert_mean(measure: &Distribution, reference: f64) {
        let mean = measure.mean().unwrap();
        assert!((mean - reference).abs() < 2.0 * measure.ci95().unwrap(), "{mean} against {reference}");
    }

    #[test]
    fn war_agrees_with_the_reference_figures() {
        let summary = run(Kind::War.setup(1), 200_000);
        for (measure, reference) in summary.measures.iter().zip([237.91, 13.330, 0.7835, 0.0466]) {
            assert_mean(measure, reference);
        }
        assert!((summary.lengths().sd().unwrap() - 192.8).abs() < 2.5);

        let rules = HouseRules { down: 3, short: Short::LastCard, pickup: Pickup::Shuffle, jokers: 0 };
        assert_mean(run(AnySetup::War(Setup::new(War { rules, hands: None }, 1)), 200_000).lengths(), 270.6);
    }

    #[test]
    fn wars_house_rules_agree_with_the_reference_figures() {
        let usual = HouseRules::default();
        let under = |rules| run(AnySetup::War(Setup::new(War { rules, hands: None }, 1)), 200_000);
        let pile = under(HouseRules { pickup: Pickup::Pile, ..usual });
        assert_mean(pile.lengths(), 233.5);
        assert!((pile.lengths().sd().unwrap() - 186.8).abs() < 2.5);
        assert_mean(under(HouseRules { pickup: Pickup::Pile, short: Short::LastCard, ..usual }).lengths(), 267.4);
        assert_mean(under(HouseRules { jokers: 2, ..usual }).lengths(), 273.4);
        let draws = under(HouseRules { short: Short::Draw, ..usual }).count(Outcome::Draw);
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
    fn a_wave_from_other_rules_or_an_earlier_run_is_ignored() {
        let mut batch = Batch::new(Kind::War.setup(1), 1000);
        batch.absorb(&Batch::new(Kind::War.setup(2), 1000).next_wave().unwrap().play(None));
        assert_eq!(batch.summary.games(), 0);
        let first = batch.next_wave().unwrap().play(None);
        batch.absorb(&first);
        batch.absorb(&first);
        assert_eq!(batch.summary.games(), FIRST_WAVE);
    }
}
