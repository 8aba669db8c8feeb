//! What a marker keeps and hands back: saved folders, reports and reasons.

use std::fs;

use super::program::{Program, mark};

#[test]
fn a_saved_folder_gets_the_verdict_of_its_run() {
    let program = Program::built("showdown", "NEVER_SEEDED;-O1");
    let report = program.report("--run ./game --save kept");
    let saved = program.report("kept");
    assert_eq!(mark(&saved), "broken");
    assert_eq!(saved["luck"], report["luck"]);
}

#[test]
fn after_marking_again_the_report_and_the_verdict_are_the_newest_and_nothing_is_lost() {
    let faulty = Program::built("showdown", "SECOND_PLAYER_KEEPS_CARD;-O1");
    let mended = Program::built("showdown", "-O1;-g");
    let command = faulty.0.join("game");
    let first = mended.checked(&format!("--run {command:?} --games 3 --save kept"));
    let second = mended.checked("--run ./game --games 3 --save kept");
    assert_eq!((first.status, second.status), (Some(1), Some(0)));

    let kept = |name: &str| fs::read_to_string(mended.0.join("kept").join(name)).unwrap();
    assert_eq!(kept("railbird-report.txt"), second.stdout);
    assert_eq!(kept("railbird-report-1.txt"), first.stdout);
    assert_eq!(mark(&mended.report("kept")), "ok");
}

#[test]
fn the_reason_of_an_ok_names_the_cases_that_were_left_untested() {
    let program = Program::built("showdown", "-Os;-g");
    let ran = program.checked("--run ./game --games 2 --format csv --reasons");
    assert!(
        ran.status == Some(0) && ran.stdout.contains("both losing"),
        "{ran:?}"
    );
}

#[test]
fn cards_in_words_get_one_piece_of_advice_and_no_list_of_cases() {
    let program = Program::built("showdown", "-O2;-g");
    let in_words = r"./game | sed -E 's/ A([0-9])/ Attack \1/g; s/ D([0-9])/ Defend \1/g; s/ R([0-9])/ Run \1/g'";
    fs::write(program.0.join("script"), in_words).unwrap();
    let ran = program.checked("--run 'sh script'");
    assert!(
        ran.status == Some(2) && ran.stdout.contains("A5") && !ran.stdout.contains("ever came up"),
        "{ran:?}"
    );
}
