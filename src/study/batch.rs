//! A run of games on consecutive seeds, played on every core, one [`Wave`] at a time.
//!
//! Between waves the caller can print, draw or stop. Results never depend on the size of a wave
//! or the number of threads, because parts are always joined in game order.

use std::ops::Range;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::groups::Groups;
use super::trail::Trail;
use super::{AVERAGED_GAMES, Averages, Summary};
use crate::games::{
    AnySetup, FACTORS, FactorSource, FactorValues, LONGEST_STREAK, MEASURES, Outcome, Player, Tally,
};
use crate::text::counted;

pub const MOST_GAMES: u64 = 1_000_000_000_000;

const FIRST_WAVE: u64 = 100;
const WAVE_TIME: Duration = Duration::from_millis(40);

/// This limits the memory that the lines of one wave can take.
const MOST_GAMES_PER_THREAD: u64 = 50_000;

/// Many small parts keep every thread busy to the end of a wave.
const PARTS_PER_THREAD: u64 = 32;

/// Appends the line for a game.
pub type WriteLine<'a> = &'a (dyn Fn(&mut Vec<u8>, &PlayedGame) + Sync);

pub struct PlayedGame {
    /// The game's number in the run, starting from 1.
    pub number: u64,
    pub seed: u64,
    pub tally: Tally,
    /// Only the factors that the batch's [`Detail`] asks for are filled in.
    pub factors: FactorValues,
}

/// What a batch keeps besides its summary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    SummaryOnly,
    /// The groups of the factors that are marked here, in the order of the game's factors.
    Factors([bool; FACTORS]),
    Trail,
    /// The groups of every factor, the trail and the averages.
    Full,
}

impl Detail {
    /// Asks for the factors at these indexes among the game's.
    pub fn of_factors(indexes: &[usize]) -> Self {
        if indexes.is_empty() {
            return Self::SummaryOnly;
        }
        Self::Factors(std::array::from_fn(|index| indexes.contains(&index)))
    }

    fn has_factor(self, index: usize) -> bool {
        match self {
            Self::SummaryOnly | Self::Trail => false,
            Self::Factors(wanted) => wanted[index],
            Self::Full => true,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Batch {
    /// The rules, and the first game's seed.
    pub setup: AnySetup,
    pub games: u64,
    pub summary: Summary,
    pub extras: Extras,
    /// These are filled in only under [`Detail::Full`].
    pub averages: [Averages; AVERAGED_GAMES.len()],
    detail: Detail,
    wave_size: u64,
}

/// The results besides the summary. Only those that the [`Detail`] asks for are filled in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub groups: [Groups; FACTORS],
    pub trail: Trail,
}

/// The next games of a batch: as many as all the cores can play in a moment.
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
    /// The measures of each finished game, in game order, for the averages.
    measures: Vec<[u32; MEASURES]>,
    /// The lines that were written for the games, in game order.
    pub lines: Vec<Vec<u8>>,
    pub took: Duration,
}

/// What one thread has played of a wave.
#[derive(Default)]
struct Part {
    summary: Summary,
    extras: Extras,
    measures: Vec<[u32; MEASURES]>,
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
            averages: AVERAGED_GAMES.map(Averages::of),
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

    /// Says how many games are in no group of the factor at `index`. `None` if there are none.
    pub fn note_on_games_left_out(&self, index: usize) -> Option<String> {
        let left_out = self.games_left_out(index);
        let were = if left_out == 1 { "was" } else { "were" };
        (left_out > 0).then(|| {
            format!(
                "Left out: {} that {were} over by then.",
                counted(left_out, "game")
            )
        })
    }

    /// How many games were over before the factor at `index` was measured.
    pub fn games_left_out(&self, index: usize) -> u64 {
        let groups = self.extras.groups[index].iter();
        self.summary.games() - groups.map(|(_, group)| group.summary.games()).sum::<u64>()
    }

    pub fn next_wave(&self) -> Option<Wave> {
        if self.is_done() {
            return None;
        }
        let played = self.summary.games();
        // The first waves are small, so that someone at the screen sees the figures settle.
        let size = self.wave_size.min(FIRST_WAVE.max(played / 3));
        Some(Wave {
            setup: self.setup.clone(),
            detail: self.detail,
            games: played..self.games.min(played + size),
        })
    }

    /// Adds a wave's results. A wave that is not the next one of this batch is ignored.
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
        for averages in &mut self.averages {
            for &measures in &played.measures {
                averages.add(measures);
            }
        }

        let size = (games.end - games.start) as f64;
        let size_for_wave_time = size * WAVE_TIME.div_duration_f64(played.took);
        let most = MOST_GAMES_PER_THREAD * rayon::current_num_threads() as u64;
        self.wave_size = (size_for_wave_time as u64).clamp(FIRST_WAVE, most);
    }
}

impl Wave {
    pub fn play(self, write_line: Option<WriteLine>) -> PlayedWave {
        let began = Instant::now();
        let Range { start, end } = self.games;
        let part_size =
            (end - start).div_ceil(PARTS_PER_THREAD * rayon::current_num_threads() as u64);
        let starts: Vec<u64> = (start..end).step_by(part_size as usize).collect();
        let parts: Vec<Part> = starts
            .into_par_iter()
            .with_max_len(1)
            .map(|first| self.play_part(first..end.min(first + part_size), write_line))
            .collect();

        let mut summary = Summary::default();
        let mut extras = Extras::default();
        let mut measures = Vec::new();
        let mut lines = Vec::new();
        for part in parts {
            summary.append(&part.summary);
            extras.append(&part.extras);
            measures.extend(part.measures);
            lines.push(part.lines);
        }
        PlayedWave {
            wave: self,
            summary,
            extras,
            measures,
            lines,
            took: began.elapsed(),
        }
    }

    fn play_part(&self, games: Range<u64>, write_line: Option<WriteLine>) -> Part {
        let mut part = Part::default();
        let all_factors = self
            .setup
            .facts()
            .factors
            .iter()
            .map(|factor| factor.source)
            .enumerate();
        let wanted: Vec<_> = all_factors
            .filter(|&(index, _)| self.detail.has_factor(index))
            .collect();
        let wants_streak = wanted
            .iter()
            .any(|&(_, source)| source == FactorSource::Streak);
        let mut streak = if wants_streak {
            self.streak_before(games.start)
        } else {
            0
        };

        for index in games {
            let (number, seed) = (index + 1, self.seed_of(index));
            let (tally, deal) = if wanted.is_empty() {
                (self.setup.tally(seed), Default::default())
            } else {
                self.setup.tally_with_deal(seed)
            };
            part.summary.add(&tally, seed);

            let mut factors = FactorValues::default();
            for &(index, source) in &wanted {
                factors[index] = match source {
                    FactorSource::Deal(place) => Some(deal[place]),
                    FactorSource::LeadAfter(turn) => self.setup.lead_after(turn, seed),
                    FactorSource::Streak => Some(streak),
                };
                if let Some(value) = factors[index] {
                    part.extras.groups[index].add(value, &tally, seed);
                }
            }
            streak = if is_a_loss(&tally) {
                LONGEST_STREAK.min(streak + 1)
            } else {
                0
            };

            if matches!(self.detail, Detail::Trail | Detail::Full) {
                part.extras.trail.add(number, tally.outcome);
            }
            if self.detail == Detail::Full && tally.outcome != Outcome::Endless {
                part.measures.push(tally.measures);
            }
            if let Some(write_line) = write_line {
                write_line(
                    &mut part.lines,
                    &PlayedGame {
                        number,
                        seed,
                        tally,
                        factors,
                    },
                );
            }
        }
        part
    }

    fn seed_of(&self, index: u64) -> u64 {
        self.setup.seed().wrapping_add(index)
    }

    /// The losing streak before the game at `index`. It replays the few games before, so that the
    /// result does not depend on how the run was split up.
    fn streak_before(&self, index: u64) -> i16 {
        let earlier = (0..index).rev().take(LONGEST_STREAK as usize);
        let tallies = earlier.map(|index| self.setup.tally(self.seed_of(index)));
        tallies.take_while(is_a_loss).count() as i16
    }
}

/// Whether Player 1 lost to Player 2.
fn is_a_loss(tally: &Tally) -> bool {
    tally.outcome == Outcome::Win(Player::Two)
}

#[cfg(test)]
mod tests;
