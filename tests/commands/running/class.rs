//! Marking several programs at once: their builds, their names and the gradebook.

use std::process::Command;

use super::{PLAY, check, checking};
use crate::{finish, folder};

#[test]
fn a_class_becomes_a_gradebook_and_a_folders_name_stays_text() {
    let wrong = [
        &PLAY[..PLAY.len() - 1],
        b" | sed 's/Player . wins.$/Player 0 wins./'",
    ]
    .concat();
    let files = [
        ("a b;touch x/source", PLAY),
        ("=1+1/source", &wrong),
        ("no source/notes", b""),
        ("essay.txt", b""),
    ];
    let class = folder("class", &files);
    let args = "--build 'cp source play' --run 'sh play' --games 3 'a b;touch x' =1+1 'no source' essay.txt";
    let ran = check(&class, &format!("{args} --format csv"));
    let rows = [
        "program,game,verdict,games,distinct_games,broken_games,luck,rules",
        "a b;touch x,showdown,ok,3,3,0,,",
        "'=1+1,showdown,broken,3,3,3,,no-such-player",
        "no source,,unreadable,0,0,0,,",
        "essay.txt,,unreadable,0,0,0,,",
    ];
    assert_eq!(
        (ran.status, ran.stdout.lines().collect::<Vec<_>>()),
        (Some(2), rows.to_vec())
    );
    assert!(!class.join("x").exists() && !class.join("a b;touch x/x").exists());

    let report = check(&class, args).stdout;
    assert!(
        report.contains("no source: The build failed.\n  cp: "),
        "{report}"
    );
    assert!(
        report.contains("\nrun 1:") && !report.contains("railbird watch"),
        "{report}"
    );
    assert_eq!(report.matches("Not checked").count(), 1);
    let summary = check(&class, &format!("{args} --summary")).stdout;
    assert!(
        summary.starts_with("program")
            && summary.lines().count() == 5
            && summary.contains("no-such-player"),
        "{summary}"
    );
}

#[test]
fn a_large_class_keeps_within_a_low_limit_on_open_files() {
    let names: Vec<String> = (0..40).map(|student| format!("{student}/play")).collect();
    // Every program waits for a while, so that as many as possible are running at once.
    let waits = [b"LD_PRELOAD= sleep 0.2; ", PLAY].concat();
    let files: Vec<(&str, &[u8])> = names
        .iter()
        .map(|name| (name.as_str(), &waits[..]))
        .collect();
    let line = "ulimit -n 48; exec \"$RAILBIRD\" check --run 'sh play' --games 1 --format csv *";
    let mut shell = Command::new("sh");
    shell
        .args(["-c", line])
        .env("RAILBIRD", env!("CARGO_BIN_EXE_railbird"));
    let ran = finish(shell.current_dir(folder("crowd", &files)));
    assert_eq!(ran.stdout.matches(",ok,").count(), 40, "{ran:?}");
}

#[test]
fn a_failed_build_shows_its_first_error_and_the_gradebook_can_give_the_reasons() {
    let build = b"for i in 1 2 3 4 5 6 7; do echo \"a.c:$i: warning: unused\"; done; echo 'a.c:9: error: expected a semicolon'; exit 1";
    let class = folder(
        "reasons",
        &[("＝noisy/build", build), ("nested/project/build", b"")],
    );
    let args = "--build 'sh build' --run ./a ＝noisy nested";
    let report = check(&class, args).stdout;
    assert!(
        report.contains(
            "The build failed.\n  a.c:9: error: expected a semicolon\n  (7 lines left out)"
        ),
        "{report}"
    );
    assert!(
        report.contains("The folder holds only the subfolder 'project'."),
        "{report}"
    );

    let gradebook = check(&class, &format!("{args} --format csv --reasons")).stdout;
    let rows: Vec<_> = gradebook.lines().collect();
    assert!(rows[0].ends_with(",rules,reason"), "{gradebook}");
    assert_eq!(
        rows[1],
        "'＝noisy,,unreadable,0,0,0,,,The build failed. a.c:9: error: expected a semicolon (7 lines left out)"
    );
}

#[test]
fn a_failure_to_save_is_reported_and_the_marks_are_kept() {
    let class = folder(
        "unsaved",
        &[
            ("a/play", PLAY),
            ("b/play", PLAY),
            ("kept/a", b"in the way"),
        ],
    );
    let ran = check(
        &class,
        "--run 'sh play' --games 2 --save kept --format csv a b",
    );
    assert_eq!(ran.stdout.matches(",ok,2,").count(), 2, "{ran:?}");
    assert!(
        ran.stderr.contains("cannot write in 'kept/a'") && class.join("kept/b/run-2.txt").exists(),
        "{ran:?}"
    );
}

#[test]
fn paths_and_commands_reach_the_program_exactly_as_given() {
    let names = [
        "'s-hertogenbosch",
        "middle",
        "pupils'",
        "–long dash",
        "Ｆｕｌｌ",
    ];
    let files = names.map(|name| format!("{name}/my prog"));
    let class = folder(
        "verbatim",
        &files.each_ref().map(|file| (file.as_str(), PLAY)),
    );
    for run in ["-run", "–run", "--run"] {
        let mut command = checking(&class, "–format csv --games “1”");
        let ran = finish(command.args([run, r#""sh" "./my prog" "12""#]).args(names));
        let rows: Vec<_> = ran.stdout.lines().skip(1).collect();
        assert_eq!((ran.status, rows.len()), (Some(0), names.len()), "{ran:?}");
        for (row, name) in rows.iter().zip(names) {
            assert!(row.contains(&format!("{name},showdown,ok")), "{row}");
        }
    }
}
