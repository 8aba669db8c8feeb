//! The supplied clock only saves time. However a program waits, it gets the verdict that it would
//! get without that clock.

use std::{fs, thread};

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

/// Without the supplied clock the program really sleeps, so Enter is typed before it asks.
#[test]
fn a_program_that_sleeps_between_its_prompts_is_read_as_one_that_does_not() {
    let switches = r#"PROMPT="Weiter mit Enter ";ROUND="Runde";NAP=usleep(40000);SEEDED_BY_ITS_ID"#;
    let program = Program::built("showdown", switches);
    let report = program.report("--run 'LD_PRELOAD= ./game' --games 2");
    assert_eq!(mark(&report), "ok", "{report}");
}

#[test]
fn failing_on_an_enter_that_was_typed_during_a_sleep_is_no_crash() {
    let program = Program::built("showdown", "-O2;SEEDED_BY_ITS_ID");
    let failure = "echo 'Traceback (most recent call last):'; echo IndexError; exit 1";
    for (ending, expected) in [
        ("printf 'Again (1 or 0): '; read line", "ok"),
        ("echo 'Again? (y/n)'; read line", "ok"),
        ("echo Goodbye.", "broken crash"),
    ] {
        let script = format!("./game; sleep 0.2; {ending}; {failure}");
        fs::write(program.0.join("script"), script).unwrap();
        let report = program.report("--run 'LD_PRELOAD= sh script' --games 2");
        assert_eq!(mark(&report), expected, "{ending}: {report}");
    }
}

#[test]
fn the_words_that_lead_up_to_a_crashs_notice_are_no_question() {
    let program = Program::built("showdown", "-O1;SEEDED_BY_ITS_ID");
    for notice in [
        "game: game.c:90: main: Assertion 'size == 0' failed.",
        "make: *** [Makefile:2: run] Segmentation fault",
    ] {
        let script = format!("./game; echo \"{notice}\"; exit 2");
        fs::write(program.0.join("script"), script).unwrap();
        let report = program.report("--run 'sh script' --games 2");
        assert_eq!(mark(&report), "broken crash", "{notice}: {report}");
    }
}

#[test]
fn failing_on_the_answer_that_the_user_gave_is_a_crash() {
    let program = Program::built("showdown", "-O3;SEEDED_BY_ITS_ID");
    let run = "./game; printf Again?; read line; kill -SEGV $$";
    let report = program.report(&format!("--run '{run}' --input n --games 2"));
    assert_eq!(mark(&report), "broken crash", "{report}");
}

#[test]
fn nothing_is_echoed_into_output_that_comes_through_a_pipe() {
    let program = Program::built("roads", "NAP=setbuf(stdout,0)");
    program.checked("--run './game | cat' --games 1 --save piped");
    let output = fs::read_to_string(program.0.join("piped/run-1.txt")).unwrap();
    assert_eq!(
        output.matches("press Enter. DICE").count(),
        output.matches("DICE").count(),
        "{output}"
    );
    assert!(output.contains("wins"), "{output}");
}
