//! A run is like a person's at a terminal, harmless habits are no faults, and plainly unfair luck
//! is found.

use std::fs;

use super::program::{Program, assert_marks, mark, report_in, report_on, says, short_report_on};
use crate::{finish, railbird};

#[test]
fn harmless_habits_are_no_faults() {
    for habit in [
        r#"COUNTS_DOWN;PROMPT="Player %d, hit Enter to roll: ""#,
        "SUMS_UP",
        "SETS_UP_AGAIN",
    ] {
        let report = short_report_on("roads", habit);
        assert_eq!(mark(&report), "ok", "{habit}: {}", report["unreadable"][0]);
    }
}

#[test]
fn a_game_that_never_ends_is_judged_and_is_no_question() {
    assert_marks(
        "roads",
        &[
            ("NEVER_TURNS", "broken endless-loop wrong-step"),
            ("ROLLS_ONCE", "broken endless-loop"),
        ],
    );
}

#[test]
fn a_second_verdict_after_a_board_is_a_wrong_winner() {
    assert_marks("roads", &[("NAMES_BOTH", "broken wrong-winner")]);
}

#[test]
fn a_card_that_is_never_discarded_is_one_fault_with_its_reason() {
    let report = short_report_on("showdown", "SECOND_PLAYER_KEEPS_CARD");
    assert_eq!(mark(&report), "broken wrong-cards");
    assert!(
        says(&report, "broken_rules", "so Player 2 discards the"),
        "{report}"
    );
}

#[test]
fn a_case_that_never_comes_up_is_unfair_luck() {
    for (game, bug, words) in [
        (
            "showdown",
            "SEEDS_EACH_HAND",
            "the same hand. That happens if srand",
        ),
        (
            "showdown",
            "DRAWS_ONLY_D5",
            "a drawn ATTACK card being played",
        ),
        (
            "roads",
            "SHARES_A_ROLL",
            "rolling different numbers in a round",
        ),
    ] {
        let report = short_report_on(game, bug);
        assert!(
            mark(&report) == "broken" && says(&report, "luck", words),
            "{report}"
        );
    }
}

#[test]
fn a_program_with_luck_of_its_own_plays_all_its_games_and_may_vary() {
    let report = report_on("showdown", "SEEDED_BY_ITS_ID");
    assert!(
        report["games"].as_u64() >= Some(300) && says(&report, "notes", "may vary"),
        "{report}"
    );
}

#[test]
fn neither_an_endless_question_nor_a_sanitizers_report_counts_as_other_luck() {
    let asks = "./game; while printf 'Again? '; read answer; do echo 'Say y or n.'; done";
    let program = Program::built("showdown", "-O1");
    let report = program.report(&format!(r#"--run "{asks}" --games 100 --save kept"#));
    assert!(
        mark(&report) == "ok" && !says(&report, "notes", "may vary"),
        "{report}"
    );
    for run in 1..=100 {
        let output = fs::read_to_string(program.0.join(format!("kept/run-{run}.txt"))).unwrap();
        assert!(output.contains("Again? \n[railbird"), "{output}");
    }

    let crashes = Program::built("showdown", "-fsanitize=address;DOUBLE_FREE");
    let report = crashes.report("--run ./game --games 2");
    assert!(!says(&report, "notes", "may vary"), "{report}");
}

#[test]
fn every_way_of_sleeping_moves_the_clock_at_once() {
    for nap in [
        "select(0,0,0,0,&(struct timeval){1,0})",
        "poll(0,0,1000)",
        "clock_nanosleep(CLOCK_MONOTONIC,0,&(struct timespec){1,0},0)",
        r#"system("sleep 1")"#,
    ] {
        let program = Program::built(
            "roads",
            &format!("SEEDS_AT_EACH_ROLL;NEVER_WAITS;NAP={nap}"),
        );
        let report = program.report("--run ./game --games 3");
        assert!(
            mark(&report) == "ok" && report["notes"][0].is_null(),
            "{nap}: {report}"
        );
    }
}

#[test]
fn what_works_at_a_shell_works_here() {
    let program = Program::built("roads", "-O2");
    for command in [
        "timeout 60 ./game",
        "./game | cat",
        "cd . && timeout 60 ./game | cat",
    ] {
        let report = program.report(&format!("--run '{command}' --games 10 --timeout 20"));
        assert_eq!(mark(&report), "ok", "{command}: {report}");
    }
}

#[test]
fn enter_is_echoed_and_the_saved_report_is_not_taken_for_a_run() {
    let program = Program::built("roads", "-O1");
    let ran = program.checked("--run ./game --games 2 --save kept");
    let kept = |name: &str| fs::read_to_string(program.0.join("kept").join(name)).unwrap();
    let output = kept("run-1.txt");
    assert_eq!(
        output.matches("press Enter. \nDICE").count(),
        output.matches("DICE").count()
    );
    assert_eq!(kept("railbird-report.txt"), ran.stdout);
    assert_eq!(
        (ran.status, program.checked("kept").status),
        (Some(0), Some(0))
    );
}

#[test]
fn the_input_is_given_again_where_enter_is_refused() {
    let program = Program::built("showdown", "ASKS_EACH_ROUND");
    assert_eq!(mark(&program.report("--run ./game")), "unreadable");
    assert_eq!(
        mark(&program.report("--run ./game --input y --games 20")),
        "ok"
    );
}

#[test]
fn an_uncaught_exception_is_a_crash_unless_enter_was_no_answer_to_a_question() {
    let program = Program::built("showdown", "-O2");
    for (ending, expected) in [
        (
            "echo 'Traceback (most recent call last):'; echo IndexError",
            "broken crash",
        ),
        (
            r#"echo 'Exception in thread "main" java.lang.NullPointerException'"#,
            "broken crash",
        ),
        (
            "echo 'Again? 1 or 0'; read line; echo 'Traceback (most recent call last):'; echo ValueError",
            "ok",
        ),
        (
            "echo 'Again? y or n'; read line; echo 'Traceback (most recent call last):'; echo IndexError",
            "ok",
        ),
    ] {
        fs::write(
            program.0.join("script"),
            format!("./game; {ending}; exit 1"),
        )
        .unwrap();
        assert_eq!(
            mark(&program.report("--run 'sh script' --games 3")),
            expected,
            "{ending}"
        );
    }
}

#[test]
fn failing_on_enter_before_the_game_is_a_crash_unless_the_program_asked_a_question() {
    let program = Program::built("showdown", "-Os");
    for (prompt, expected) in [
        ("How many cards?", "unreadable"),
        ("Press Enter.", "broken crash"),
    ] {
        let run = format!("echo {prompt}; read line; kill -SEGV $$");
        let report = program.report(&format!("--run '{run}' --games 1"));
        assert_eq!(mark(&report), expected, "{prompt} {report}");
    }
}

#[test]
fn the_clock_is_private_and_works_in_a_folder_with_a_space() {
    let program = Program::built("showdown", "-O3");
    let temporary = program.0.join("my files");
    fs::create_dir(&temporary).unwrap();
    let mut command =
        railbird(r#"check --run 'stat -c %a "$TMPDIR"/* > mode; ./game' --games 30 --format json"#);
    let report = report_in(&finish(
        command.current_dir(&program.0).env("TMPDIR", &temporary),
    ));
    assert!(
        mark(&report) == "ok" && report["notes"][0].is_null(),
        "{report}"
    );
    assert_eq!(fs::read_to_string(program.0.join("mode")).unwrap(), "700\n");
}

#[test]
fn a_sentence_about_who_rolls_first_is_not_taken_for_the_start() {
    assert_marks(
        "roads",
        &[
            ("SAYS_WHO_ROLLS_FIRST", "ok"),
            (
                r#"PLAYER_1_ROLLS_FIRST;STARTS="Player 1 goes first.""#,
                "ok",
            ),
            ("WRONG_STARTER=!starter", "broken starter"),
            ("WRONG_STARTER=0", "broken starter"),
        ],
    );
}

#[test]
fn a_verdict_that_comes_too_early_is_no_crash_in_any_words() {
    let report = short_report_on(
        "roads",
        r#"WINS_A_STEP_SHORT;VERDICT="Sieg für Spieler %d!""#,
    );
    assert_eq!(mark(&report), "broken ends-early");
    assert!(!says(&report, "faults", "crash"), "{report}");
}

#[test]
fn an_odd_cell_in_any_fence_does_not_hide_the_board() {
    for (row, column) in [(0, 12), (14, 12), (2, 9), (6, 0), (1, 29)] {
        for byte in [b'O', b' ', 200] {
            let program = Program::built("roads", &format!("SMUDGE=board[{row}][{column}]={byte}"));
            let report = program.report("--run ./game --games 3");
            assert_eq!(mark(&report), "ok", "{row} {column} {byte}: {report}");
        }
    }
}

#[test]
fn a_board_drawn_by_moving_the_cursor_is_not_accused_however_few_the_games() {
    let program = Program::built("roads", "PLACES_EACH_ROW");
    for games in [1, 2, 20] {
        let report = program.report(&format!("--run ./game --games {games}"));
        assert_ne!(report["verdict"], "broken", "{report}");
    }
}

#[test]
fn hands_that_are_equal_in_most_games_are_unfair() {
    let report = short_report_on("showdown", "MOSTLY_SEEDS_EACH_HAND");
    assert!(
        mark(&report) == "broken" && says(&report, "luck", "the same hand"),
        "{report}"
    );
}

#[test]
fn a_fatal_report_of_undefined_behaviour_is_a_crash() {
    let switches = "READS_PAST_THE_END;-fsanitize=undefined;-fno-sanitize-recover=all";
    let report = Program::built("showdown", switches).report("--run ./game --games 2");
    assert_eq!(mark(&report), "broken crash");
}
