//! The averages of several games in a row, whose spread shows the central limit theorem.

use super::Distribution;
use crate::games::MEASURES;

/// The numbers of games that can be averaged.
pub const AVERAGED_GAMES: [u32; 3] = [4, 25, 100];

/// Cuts a run's finished games into groups of one size, and keeps the total of each measure in each
/// group.
///
/// Totals are whole numbers, so they can be counted exactly. An average is a total divided by the
/// size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Averages {
    pub size: u32,
    /// The totals of the complete groups, in the order of the game's measures.
    pub totals: [Distribution; MEASURES],
    open_group: [u32; MEASURES],
    games_in_open_group: u32,
}

impl Averages {
    pub fn of(size: u32) -> Self {
        Self {
            size,
            totals: Default::default(),
            open_group: [0; MEASURES],
            games_in_open_group: 0,
        }
    }

    /// Adds the next finished game of the run.
    pub fn add(&mut self, measures: [u32; MEASURES]) {
        for (total, value) in self.open_group.iter_mut().zip(measures) {
            *total += value;
        }
        self.games_in_open_group += 1;
        if self.games_in_open_group == self.size {
            self.games_in_open_group = 0;
            for (totals, total) in self
                .totals
                .iter_mut()
                .zip(std::mem::take(&mut self.open_group))
            {
                // A group is not one game, so it has no seed to watch.
                totals.add(total, 0);
            }
        }
    }
}
