//! Marks one program: builds it, has it play a series of games, and confirms any unfair luck on a
//! second series.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::luck::LuckReport;
use super::series::{Series, Target};
use super::submission::{Saver, Submission};
use super::{Check, Report, Unread};

impl Submission<'_> {
    /// Builds, runs and checks the program.
    pub fn check(&self, saver: Option<&mut dyn Saver>) -> Report {
        let report = match self.build() {
            Ok(build_time) => self.play(self.plan.time_allowed().saturating_sub(build_time), saver),
            Err(message) => {
                let mut check = Check::new(self.plan.expected.clone());
                check.skip(&self.name(), message);
                check.finish()
            }
        };
        let unplayed = self.plan.likely_games().saturating_sub(report.games);
        self.progress.fetch_add(unplayed, Ordering::Relaxed);
        report
    }

    fn play(&self, time: Duration, saver: Option<&mut dyn Saver>) -> Report {
        let target = self.plan.games.map_or(Target::EveryCase, Target::Games);
        let mut series = Series::new(self, target, time);
        series.play(saver);
        series.try_repeating();
        let next_series = series.successor();
        let mut report = series.into_report();
        if let Some(mut second) = next_series.filter(|_| !report.luck.findings.is_empty()) {
            second.play(None);
            self.confirm_luck(&mut report, second.into_report());
        }
        report
    }

    /// Keeps the unfair luck in `report` only if the `second` batch is unfair too.
    fn confirm_luck(&self, report: &mut Report, second: Report) {
        if !second.luck.findings.is_empty() {
            report.luck.scope += " A second batch of games was unfair too.";
        } else if second.luck.is_tested && second.games >= report.games {
            report.luck = second.luck;
        } else {
            let message =
                "The luck looked unfair, but a second batch of games could not confirm that.";
            report.luck = LuckReport::untested("It could not be tested a second time.");
            report.unread.push(Unread {
                file: self.name(),
                place: None,
                message: message.into(),
            });
        }
    }
}
