//! The supplied clock only saves time. However a program waits, it gets the verdict that it would
//! get without that clock.

use std::thread;

use super::program::{Program, mark, says};

#[test]
fn every_way_of_waiting_gets_the_same_verdict_with_the_clock_and_without_it() {
    let cases = [
        ("roads", "POLLS_FOR_A_KEY", "./game", "ok"),
        (
            "roads",
            "SEEDS_FROM_MILLISECONDS;NEVER_WAITS;NAP=usleep(3000)",
            "./game",
            "ok",
        ),
        ("showdown", "HAS_A_WATCHDOG;NAP=usleep(999)", "./game", "ok"),
        (
            "showdown",
            "NAP=usleep(1000)",
            "./game & game=$!; (sleep 100; kill $game) & wait $game",
            "ok",
        ),
        (
            "showdown",
            "NAP=usleep(2000);DOUBLE_FREE",
            "ulimit -c 0; ./game",
            "broken crash",
        ),
    ];
    thread::scope(|scope| {
        for (game, switches, command, expected) in cases {
            scope.spawn(move || {
                let program = Program::built(game, switches);
                for clock in ["", "unset LD_PRELOAD;"] {
                    let report = program.report(&format!("--run '{clock} {command}' --games 2"));
                    assert_eq!(mark(&report), expected, "{switches} {clock} {report}");
                }
            });
        }
    });
}

/// This watchdog's sleep is short enough to be taken for a pause in the game, and is skipped.
#[test]
fn a_fault_that_only_skipped_sleeps_cause_is_no_fault_and_a_note_says_so() {
    let program = Program::built("showdown", "-O1;NAP=usleep(1)");
    let command =
        "(LD_PRELOAD= sleep 0.5; exec ./game) & game=$!; (sleep 15; kill $game) & wait $game";
    let report = program.report(&format!("--run '{command}' --games 2"));
    assert!(
        mark(&report) == "ok" && says(&report, "notes", "checked with real sleeps"),
        "{report}"
    );
}
