//! Allows for a program that seeds its die at every roll, which works for a person who takes a
//! second over each.

use super::{Clock, Halt, Series, TIMES_OF_OLD_GAMES, fingerprint};
use crate::check::{DieHabit, habit_of_the_die};
use crate::process::{ClockSetting, End, Run, Typing};

impl<'a> Series<'a> {
    /// Finds out from its `first` run whether the program seeds a die at every roll. If so, it
    /// plays that run again at a pace that allows for it.
    pub(super) fn at_the_right_pace(&mut self, first: Run<'a>) -> Result<Run<'a>, Halt> {
        let is_stuck =
            |run: &Run| matches!(habit_of_the_die(&run.output), Some((_, DieHabit::Stuck)));
        let Some((kind, habit)) = habit_of_the_die(&first.output) else {
            return Ok(first);
        };
        let first = first.without_its_permit();
        let is_supplied = self.clock == Clock::Supplied;
        if habit == DieHabit::Changing {
            if is_supplied && first.last_input.is_some() {
                let hurried = ClockSetting {
                    typing: Typing::Instant,
                    ..self.starting_at(0)
                };
                self.is_seeded_at_each_roll = is_stuck(&self.run(hurried)?);
            }
            return Ok(first);
        }
        // If each Enter took a second and the die still stuck, it would stick for a person too.
        let waits_for_enter = first.last_input.is_some();
        if is_supplied && waits_for_enter && self.follows_the_supplied_clock(fingerprint(&first))? {
            return Ok(first);
        }
        self.clock = Clock::RealAndSlow;
        let run = self.run(self.starting_at(0))?;
        self.is_seeded_at_each_roll = !is_stuck(&run);
        if !self.is_seeded_at_each_roll && run.end != End::Asking {
            return Err(Halt::StuckDie(kind));
        }
        Ok(run)
    }

    /// Whether the program's output depends on the supplied clock, and on nothing else. `first` is
    /// the fingerprint of its first run.
    fn follows_the_supplied_clock(&mut self, first: u64) -> Result<bool, Halt> {
        for start in 1..=TIMES_OF_OLD_GAMES as u64 {
            if fingerprint(&self.run(self.starting_at(start))?) != first {
                return Ok(fingerprint(&self.run(self.starting_at(0))?) == first);
            }
        }
        Ok(false)
    }
}
