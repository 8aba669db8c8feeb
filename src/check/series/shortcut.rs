//! Makes sure that skipping a program's sleeps is not what made it crash, hang or stop early.

use super::{Halt, Series, is_out_of_time, without_blanks};
use crate::check::{Completion, completion_of};
use crate::process::{ClockSetting, Run, Sleeps};

/// Once this many faults have come back with real sleeps, the program's later ones are believed.
pub const MOST_REPLAYS: u32 = 2;

/// A fault is common if it comes back `COMMON` times in `TRIAL_RUNS` more runs.
const COMMON: usize = 2;
const TRIAL_RUNS: usize = 10;

impl<'a> Series<'a> {
    /// Runs the program from the starting time with this index. If it fails after a sleep was
    /// skipped, the run is played again with real sleeps. If that cures it, they stay real.
    pub(super) fn run_with_care(&mut self, start: u64) -> Result<Run<'a>, Halt> {
        let setting = self.starting_at(start);
        let run = self.run(setting)?;
        if !run.has_skipped_a_sleep || self.replays_left == 0 || !self.fails(&run) {
            return Ok(run);
        }
        let run = run.without_its_permit();
        let with_real_sleeps = ClockSetting {
            sleeps: Sleeps::Real,
            ..setting
        };
        let replay = self.run(with_real_sleeps)?;
        if is_out_of_time(&replay) {
            return Ok(replay);
        }
        let replay = replay.without_its_permit();
        if self.fails(&replay) {
            self.replays_left -= 1;
            return Ok(replay);
        }
        // A program that is not seeded by the clock plays a different game in each replay, so one
        // good replay does not show that real sleeps cured it. The skipped sleeps are then blamed
        // only if the program fails often while they are skipped.
        let has_luck_of_its_own = !begins_alike(&run, &replay) && {
            let second_replay = self.run(with_real_sleeps)?;
            !begins_alike(&replay, &second_replay)
        };
        if has_luck_of_its_own && !self.is_failure_common(setting)? {
            self.replays_left -= 1;
            return Ok(run);
        }
        self.sleeps = Sleeps::Real;
        Ok(replay)
    }

    fn fails(&self, run: &Run) -> bool {
        let expected = self.submission.plan.expected.as_ref();
        !is_out_of_time(run)
            && completion_of(&run.output, &run.end, expected) == Completion::CutShort
    }

    fn is_failure_common(&mut self, setting: ClockSetting) -> Result<bool, Halt> {
        let mut failures = 0;
        for _ in 0..TRIAL_RUNS {
            let run = self.run(setting)?;
            failures += usize::from(self.fails(&run));
            if failures == COMMON {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Whether `replay` seems to play the same game as `run`. The second half of `run` is left out,
/// because it may hold the report of a crash.
fn begins_alike(run: &Run, replay: &Run) -> bool {
    let printed = without_blanks(run);
    without_blanks(replay).starts_with(&printed[..printed.len() / 2])
}
