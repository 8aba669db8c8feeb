//! The marks that `check --run` gives to the C programs in `tests/programs`. They need `cc`, and a
//! clock that railbird supplies.

mod habits;
mod handing_back;
mod program;
mod waiting;

use std::fs;

use std::thread;

use serde_json::Value;

use super::{finish, railbird};
use program::{Program, assert_marks, mark, report_in, report_on, says, short_report_on};

const GERMAN_SHOWDOWN: &str = r#"PLAYER="Spieler";ROUND="Runde";STARTING="beginnt mit";ENDING="hat noch";GAME_OVER="Schluss";VERDICT="Sieg für Spieler %d!";BOTH_LOSE="Niemand siegt.""#;
const SPANISH_ROADS: &str = r#"PROMPT="Jugador %d, pulsa intro. ";DIE="Dado: %d";STARTS="Empieza el jugador %d.";NOTICE="El jugador %d retrocede.";VERDICT="¡Gana el jugador %d!""#;

#[test]
fn a_correct_program_plays_every_case_and_leaves_no_files() {
    for game in ["showdown", "roads"] {
        let program = Program::built(game, "");
        let temporary = program.0.join("temporary");
        fs::create_dir(&temporary).unwrap();
        let mut command = railbird("check --run ./game --format json");
        let report = report_in(&finish(
            command.current_dir(&program.0).env("TMPDIR", &temporary),
        ));
        assert_eq!(
            (mark(&report), &report["games"]),
            ("ok".into(), &300.into())
        );
        assert!(
            !says(&report, "unchecked", "never came up") && report["notes"][0].is_null(),
            "{report}"
        );
        assert_eq!(fs::read_dir(temporary).unwrap().count(), 0);
    }
}

#[test]
fn a_rare_bug_gets_the_same_report_every_time_and_is_not_hidden_by_another() {
    let program = Program::built("showdown", "NEVER_BOTH;EQUAL_ATTACKS_DRAW;NO_ENDING_HANDS");
    let report = program.report("--run ./game");
    assert_eq!(mark(&report), "broken both-lose equal-attacks");
    assert_eq!(program.report("--run ./game"), report);
}

#[test]
fn a_few_games_list_the_cases_that_never_came_up() {
    let report = Program::built("showdown", "-O0").report("--run ./game --games 2");
    assert!(
        says(&report, "unchecked", "both losing, which never came up"),
        "{report}"
    );
    assert!(!says(&report, "unchecked", "two defences"), "{report}");
}

#[test]
fn sleeping_and_waiting_for_the_clock_take_no_time() {
    let report = report_on("showdown", "DAWDLES");
    assert_eq!(
        (mark(&report), &report["games"]),
        ("ok".into(), &300.into())
    );
}

#[test]
fn seeding_at_each_roll_is_fine_in_a_program_that_waits() {
    let waits = report_on("roads", "SEEDS_AT_EACH_ROLL");
    assert!(
        mark(&waits) == "ok" && waits["games"] == 300 && says(&waits, "notes", "srand"),
        "{waits}"
    );
    assert_marks(
        "roads",
        &[("SEEDS_AT_EACH_ROLL;ONE_POINT_IS_FREE", "broken setback")],
    );
}

/// These checks spend their time waiting for the next second, so they wait side by side.
#[test]
fn on_the_real_clock() {
    thread::scope(|scope| {
        scope.spawn(a_program_that_ignores_the_supplied_clock_is_played);
        scope.spawn(a_program_that_is_never_seeded_is_broken);
        scope.spawn(a_die_seeded_at_each_roll_is_stuck_if_the_program_never_waits);
        scope.spawn(without_a_compiler_a_die_seeded_at_each_roll_gets_enter_once_a_second);
    });
}

/// A static binary ignores the preloaded clock in the same way.
fn a_program_that_ignores_the_supplied_clock_is_played() {
    let report = Program::built("showdown", "-Os").report("--run 'LD_PRELOAD= ./game' --games 3");
    assert!(
        says(
            &report,
            "notes",
            "The real clock was used, because it repeated"
        ),
        "{report}"
    );
    assert_eq!(
        (mark(&report), &report["distinct_games"]),
        ("ok".into(), &3.into())
    );
}

fn a_program_that_is_never_seeded_is_broken() {
    let unseeded = report_on("showdown", "NEVER_SEEDED");
    assert!(
        mark(&unseeded) == "broken" && says(&unseeded, "luck", "three different seconds"),
        "{unseeded}"
    );
}

fn a_die_seeded_at_each_roll_is_stuck_if_the_program_never_waits() {
    let hurries = report_on("roads", "SEEDS_AT_EACH_ROLL;NEVER_WAITS");
    assert!(
        mark(&hurries) == "broken" && says(&hurries, "luck", "stuck"),
        "{hurries}"
    );
}

fn without_a_compiler_a_die_seeded_at_each_roll_gets_enter_once_a_second() {
    let program = Program::built("roads", "SEEDS_AT_EACH_ROLL;HEAD_START=60");
    let mut command =
        railbird("check --run ./game --game roads --head-start 60 --games 1 --format json");
    let report = report_in(&finish(command.current_dir(&program.0).env("PATH", "")));
    assert!(
        mark(&report) == "ok"
            && says(&report, "notes", "once a second")
            && says(&report, "notes", "needs a working cc"),
        "{report}"
    );
}

#[test]
fn a_question_after_the_game_is_harmless_and_one_before_it_is_quoted() {
    for switch in ["ASKS_YES_OR_NO", "ASKS_FOR_A_NUMBER", "READS_THE_TERMINAL"] {
        let report = Program::built("roads", switch).report("--run ./game --games 20");
        assert_eq!(
            (mark(&report), &report["games"]),
            ("ok".into(), &20.into()),
            "{report}"
        );
    }
    let program = Program::built("showdown", "ASKS_FIRST");
    let ran = program.checked("--run ./game");
    assert!(
        ran.status == Some(2) && ran.stdout.contains("1 | How many cards?"),
        "{ran:?}"
    );
    assert_eq!(
        mark(&program.report("--run ./game --input 12 --games 5")),
        "ok"
    );
}

#[test]
fn one_bug_is_reported_once_and_two_under_one_code_are_both_shown() {
    assert_marks(
        "showdown",
        &[
            ("WINNER_KEEPS_CARD", "broken wrong-cards"),
            ("LOSES_TWO_CARDS", "broken wrong-cards"),
        ],
    );
    assert_marks("roads", &[("ROLLS_TIES_AGAIN", "broken tie-rolled-again")]);
    let report = short_report_on("roads", "ONE_POINT_IS_FREE;ONE_POINT_SENDS_FORWARD");
    assert_eq!(mark(&report), "broken setback");
    assert_eq!(
        report["broken_rules"][0]["examples"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn unfair_luck_is_confirmed_and_legal_cards_that_never_come_are_unfair() {
    let report = short_report_on("showdown", "TOO_MANY_ATTACKS");
    assert!(
        mark(&report) == "broken" && says(&report, "luck_scope", "second batch"),
        "{report}"
    );
    assert!(says(
        &short_report_on("showdown", "ATTACKS_FROM_THREE"),
        "luck",
        "never comes"
    ));
}

#[test]
fn luck_that_is_unfair_in_only_one_batch_is_not_reported() {
    let unfair = Program::built("showdown", "TOO_MANY_ATTACKS;-O1");
    let fair = Program::built("showdown", "-O1");
    let script = format!(
        "echo >> runs; if [ $(wc -l < runs) -le 200 ]; then exec {}/game; fi; exec ./game",
        unfair.0.display()
    );
    fs::write(fair.0.join("script"), script).unwrap();
    assert_eq!(mark(&fair.report("--run 'sh script' --games 200")), "ok");
    // There are two batches, and one repetition of the first run, which differs at once.
    assert_eq!(fs::read_to_string(fair.0.join("runs")).unwrap().len(), 401);
}

#[test]
fn a_crash_is_one_game_whoever_tells_of_it_and_saved_outputs_agree() {
    let figures = |report: &Value| {
        (
            mark(report),
            report["games"].clone(),
            report["broken_games"].clone(),
        )
    };
    for (switches, command) in [
        ("DOUBLE_FREE", "./game"),
        ("DOUBLE_FREE;-g", "make -s run"),
        ("DOUBLE_FREE;-fsanitize=address", "./game"),
    ] {
        let program = Program::built("showdown", switches);
        fs::write(program.0.join("Makefile"), "run:\n\t./game\n").unwrap();
        let report = program.report(&format!(
            "--run 'ulimit -c 0; {command}' --games 4 --save kept"
        ));
        assert_eq!(
            figures(&report),
            ("broken crash".into(), 4.into(), 4.into()),
            "{report}"
        );
        assert!(!says(&report, "faults", "sent to a file"), "{report}");
        assert_eq!(figures(&program.report("kept")), figures(&report));
    }
}

#[test]
fn showdowns_verdict_is_learnt_in_any_words() {
    let german = |bug| format!("{GERMAN_SHOWDOWN};{bug}");
    assert_marks(
        "showdown",
        &[
            (
                r#"VERDICT="Player %d made Player %d run out of cards and wins!""#,
                "ok",
            ),
            (
                r#"VERDICT="Player %d has defeated Player %d";NAMES_THE_LOSER"#,
                "unreadable",
            ),
            (
                r#"VERDICT="Hats off to Player %d";NEVER_BOTH"#,
                "broken both-lose",
            ),
            (&german(""), "ok"),
            (&german("NEVER_BOTH"), "broken both-lose"),
            (&german("NAMES_THE_LOSER"), "unreadable"),
        ],
    );
}

#[test]
fn roads_verdict_starter_and_notices_are_learnt_in_any_words() {
    let spanish = |bug| format!("{SPANISH_ROADS};{bug}");
    let harmless = r#"NOTICE="Penalty: 2";STARTS="%1$d ahead. Player %2$d will start second";VERDICT="Player %d reached the finish line!""#;
    assert_marks(
        "roads",
        &[
            (harmless, "ok"),
            (&spanish(""), "ok"),
            (&spanish("ONE_NOTICE_IS_WRONG"), "broken penalty-notice"),
            (&spanish("ONE_START_IS_MISNAMED"), "broken starter"),
        ],
    );
}
