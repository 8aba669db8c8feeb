//! Small real programs, as shell scripts that read the time from a file.

use std::fs;
use std::sync::Mutex;

use super::*;
use crate::check::Verdict;
use crate::check::rule::Rule;
use crate::check::tests::printed::printed;
use crate::process::{Clock, Cores, Stop};

/// Moves as soon as it is waited for, and writes the second where the program can read it.
struct FileClock {
    folder: PathBuf,
    second: Mutex<u64>,
}

impl Clock for FileClock {
    fn second(&self) -> u64 {
        *self.second.lock().unwrap()
    }

    fn wait_out(&self, _: u64, _: &Stop) {
        let mut second = self.second.lock().unwrap();
        *second += 1;
        fs::write(self.folder.join("next"), format!("{second}\n")).unwrap();
        fs::rename(self.folder.join("next"), self.folder.join("time")).unwrap();
    }
}

/// Prints the game of this second.
const SEEDED: &str = "read now < time; cat game-$now";

struct Outcome {
    report: Report,
    seconds: u64,
    folder: PathBuf,
}

/// The folder has `game-0` and on, of Showdown, and the parts of a race between its rolls.
fn sit(name: &str, command: &str, silence: Duration) -> Outcome {
    let folder = std::env::temp_dir().join(format!("railbird-{}-{name}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("time"), "0\n").unwrap();
    for second in 0..6 {
        fs::write(
            folder.join(format!("game-{second}")),
            printed(&Kind::Showdown.setup(second)),
        )
        .unwrap();
    }
    let race = fs::read_to_string("tests/outputs/roads-pairs.txt").unwrap();
    for (index, part) in race.split_inclusive("to roll\n").enumerate() {
        fs::write(folder.join(format!("part-{index}")), part).unwrap();
    }
    let clock = FileClock {
        folder: folder.clone(),
        second: Mutex::new(0),
    };
    let machine = Machine {
        cores: Cores::new(1),
        clock: &clock,
        stop: Stop::default(),
    };
    let plan = Plan {
        expected: None,
        build: None,
        command,
        first_line: None,
        games: 5,
        silence,
    };
    let progress = AtomicU64::new(0);
    let sitting = Sitting {
        plan: &plan,
        machine: &machine,
        folder: &folder,
        saver: None,
        progress: &progress,
    };
    let report = sitting.hold().unwrap().unwrap();
    assert_eq!(progress.into_inner(), plan.games);
    Outcome {
        report,
        seconds: clock.second(),
        folder,
    }
}

impl Drop for Outcome {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

impl Outcome {
    fn broken(&self) -> Vec<(Rule, u64)> {
        self.report
            .broken_rules
            .iter()
            .map(|it| (it.first.rule, it.games))
            .collect()
    }
}

const PATIENT: Duration = Duration::from_secs(60);

#[test]
fn it_waits_for_the_next_second_only_when_a_game_repeats() {
    let by_the_clock = sit("clock", SEEDED, PATIENT);
    assert_eq!(
        (
            by_the_clock.report.verdict(),
            by_the_clock.report.games,
            by_the_clock.seconds
        ),
        (Verdict::Ok, 5, 4)
    );
    let always_new = sit(
        "new",
        "echo >> runs; cat game-$(($(wc -l < runs)))",
        PATIENT,
    );
    assert_eq!(
        (always_new.report.distinct_games, always_new.seconds),
        (5, 0)
    );
}

#[test]
fn an_exit_status_after_a_finished_game_is_no_fault() {
    for status in [1, 139] {
        assert_eq!(
            sit("status", &format!("{SEEDED}; exit {status}"), PATIENT)
                .report
                .verdict(),
            Verdict::Ok,
            "{status}"
        );
    }
}

#[test]
fn a_death_is_one_fault_with_the_last_lines_even_after_the_verdict() {
    let deaths = [
        (format!("{SEEDED}; kill -SEGV $$"), "SIGSEGV", "The end."),
        (
            format!("{SEEDED} | head -8; sh -c 'kill -ABRT $$'; exit $?"),
            "SIGABRT",
            "Player 2 (12)",
        ),
    ];
    for (command, signal, line) in deaths {
        let outcome = sit("death", &format!("ulimit -c 0; {command}"), PATIENT);
        assert_eq!(
            (outcome.broken(), outcome.report.games),
            (vec![(Rule::Crash, 5)], 5),
            "{command}"
        );
        let crash = &outcome.report.broken_rules[0];
        assert!(
            crash.first.message.contains(signal) && crash.first.file == "run 1",
            "{crash:?}"
        );
        assert!(
            crash.evidence.iter().any(|quote| quote.text.contains(line)),
            "{crash:?}"
        );
    }
}

#[test]
fn a_run_that_had_to_be_stopped_is_no_broken_game_and_three_are_enough() {
    let hangs = sit(
        "hang",
        "head -8 game-0; sleep 600",
        Duration::from_millis(400),
    );
    assert_eq!(
        (hangs.broken(), hangs.report.broken_games),
        (vec![(Rule::Hangs, 3)], 0)
    );

    let floods = sit(
        "flood",
        &format!("head -8 game-0; yes '{}'", "Thinking. ".repeat(50)),
        PATIENT,
    );
    assert_eq!(
        (floods.broken(), floods.report.broken_games),
        (vec![(Rule::EndlessLoop, 3)], 0)
    );
    assert!(
        floods.report.faults[0]
            .message
            .contains("prints without end")
    );
}

#[test]
fn one_game_in_three_seconds_was_never_seeded() {
    let outcome = sit("unseeded", "cat game-0", PATIENT);
    assert_eq!(
        (outcome.report.verdict(), outcome.broken(), outcome.seconds),
        (Verdict::Broken, vec![], 2)
    );
    assert_eq!(outcome.report.luck.findings, [NEVER_SEEDED]);
}

#[test]
fn a_die_that_is_the_same_all_through_a_second_gets_enter_once_a_second() {
    // In its first second it only ties. In later ones it goes on with a race at each Enter.
    let command = "cat part-0; read _; read now < time
        if [ $now = 0 ]; then for i in $(seq 40); do echo 'DICE: 4'; done; exit; fi
        i=1; while [ -f part-$i ]; do cat part-$i; i=$((i + 1)); [ -f part-$i ] && read _; done";
    let outcome = sit("stuck", command, PATIENT);
    assert_eq!(
        (outcome.report.verdict(), outcome.report.games),
        (Verdict::Ok, 1),
        "{:?}",
        outcome.report
    );
    assert_eq!(outcome.report.notes, [SEEDED_AT_EACH_ROLL]);
    assert!(outcome.seconds > 40);
}

#[test]
fn a_program_that_wants_more_than_enter_is_not_said_to_hang() {
    let outcome = sit(
        "question",
        "echo 'How many cards?'; cat > /dev/null",
        PATIENT,
    );
    assert_eq!(
        (outcome.report.verdict(), outcome.broken()),
        (Verdict::Unreadable, vec![])
    );
    assert!(outcome.report.unread[0].message.contains("--input"));
}
