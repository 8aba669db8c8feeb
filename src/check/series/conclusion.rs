//! What a series adds to its report: why it stopped short, and any notes on the program's clock.

use super::{Clock, FEWEST_GAMES, Halt, Series, Target};
use crate::check::luck::LuckReport;
use crate::check::{Expected, Report, Unread};
use crate::process::Sleeps;
use crate::text::{counted, thousands};

const NEVER_SEEDED: &str = "It plays the same game in three different seconds. It needs \
    srand(time(NULL)), once, in main.";

const STUCK_DIE: &str = "The die is stuck: it shows the same face again and again, and \
    the program does not wait between rolls. srand belongs in main, to be called once.";

const SEEDED_AT_EACH_ROLL: &str = "Its die sticks if Enter is pressed quickly, so Enter was \
    pressed once a second. srand belongs in main, to be called once.";

const MAY_VARY: &str = "Two runs on the same clock differed, so this report may vary. The \
    program has another source of luck, or it reads memory that it never set.";

const REAL_SLEEPS: &str = "It failed when its sleeps were skipped and not when they were real, so \
    it was checked with real sleeps.";

const MORE_TIME: &str = " A larger --timeout gives it more time.";

impl Series<'_> {
    pub fn into_report(self) -> Report {
        let least_games = self.least_games();
        let notes = self.notes();
        let plan = self.submission.plan;
        let mut report = self.check.finish();
        report.notes.extend(notes);
        let cause = match self.halt {
            None | Some(Halt::Explained) => return report,
            Some(Halt::UnfairLuck) if !report.luck.findings.is_empty() => return report,
            Some(Halt::StuckDie(kind)) => {
                report.kind = Some(kind);
                report.luck = LuckReport::unfair("A die came up again and again.", STUCK_DIE);
                return report;
            }
            // With given hands, there may be no more games to play.
            Some(Halt::NoNewGames)
                if plan
                    .expected
                    .as_ref()
                    .is_some_and(Expected::has_given_hands) =>
            {
                return report;
            }
            Some(Halt::NoNewGames) if report.games == 1 => {
                report.luck = LuckReport::unfair("Every run was the same.", NEVER_SEEDED);
                return report;
            }
            Some(Halt::NoNewGames) => "It played no new game",
            Some(Halt::UnfairLuck) => "The check ended early",
            Some(Halt::Interrupted) => "The check was interrupted",
            Some(Halt::OutOfTime) => "Its time ran out",
        };
        let is_slow = self.halt == Some(Halt::OutOfTime) && self.target == Target::EveryCase;
        let needed = if is_slow { FEWEST_GAMES } else { least_games };
        let played = counted(report.games, "game");
        let advice = if self.halt == Some(Halt::OutOfTime) {
            MORE_TIME
        } else {
            ""
        };
        let message = if report.games < needed {
            format!(
                "{cause} after {} of {}.{advice}",
                thousands(report.games),
                counted(needed, "game")
            )
        } else if is_slow && !report.missed_cases.is_empty() {
            format!(
                "{cause} after {played}, before these were tested: {}.{advice}",
                report.missed_cases.join("; ")
            )
        } else {
            report
                .notes
                .push(format!("{cause} after {played}.{advice}"));
            return report;
        };
        report.unread.push(Unread {
            file: self.submission.name(),
            place: None,
            message,
        });
        report
    }

    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.is_seeded_at_each_roll {
            notes.push(SEEDED_AT_EACH_ROLL.into());
        }
        if self.sleeps == Sleeps::Real {
            notes.push(REAL_SLEEPS.into());
        }
        if self.may_vary {
            notes.push(MAY_VARY.into());
        }
        if self.clock != Clock::Supplied && self.next_start > 0 {
            let reason = match self.submission.machine.lack_of_a_clock() {
                Some(lack) => lack.to_string(),
                None if self.clock == Clock::RealAndSlow => {
                    "its die stuck on railbird's own clock".into()
                }
                None => "it repeated its games on railbird's own clock".into(),
            };
            notes.push(format!(
                "The real clock was used, because {reason}. So this report may vary."
            ));
        }
        notes
    }
}
