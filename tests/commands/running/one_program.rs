//! How one program is started and answered, and what its way of ending means.

use std::fs;

use super::{PLAY, check};
use crate::folder;

#[test]
fn a_program_has_a_terminal_its_answer_and_then_enter() {
    let prompts = b"[ -t 1 ] && [ \"$(stty size < /dev/tty)\" = '24 80' ] || exit; read answer; read first; read second; [ \"$answer$first$second\" = '-n 12' ] && sh play";
    let home = folder("prompt", &[("play", PLAY), ("ask me", prompts)]);
    fs::create_dir(home.join("kept")).unwrap();
    fs::write(home.join("kept/run-1.txt"), "mine").unwrap();
    let ran = check(
        &home,
        r#"--run '"sh" "ask me"' --input '-n 12' --games 2 --save kept"#,
    );
    assert_eq!(ran.status, Some(0), "{ran:?}");
    let kept = ["1", "2", "3"]
        .map(|run| fs::read_to_string(home.join(format!("kept/run-{run}.txt"))).unwrap());
    assert_eq!(
        kept,
        [
            "mine".to_string(),
            crate::stdout("print showdown --seed 1"),
            crate::stdout("print showdown --seed 2")
        ]
    );
}

#[test]
fn a_program_that_cannot_start_is_unreadable_with_the_shells_words() {
    let ran = check(&folder("missing", &[("play", PLAY)]), "--run ./project3");
    assert!(
        ran.status == Some(2)
            && ran.stdout.contains("could not be started")
            && ran.stdout.contains("./project3"),
        "{ran:?}"
    );
}

#[test]
fn the_options_of_running_have_limits_and_need_run() {
    let home = folder("limits", &[("play", PLAY)]);
    for (args, cause) in [
        ("--run true --games 1001", "1,000"),
        ("--run true --timeout 0", "600"),
        ("--build make", "--run"),
        ("--run ''", "empty"),
        ("--run true --save play", "--save"),
    ] {
        let ran = check(&home, args);
        assert!(
            ran.status == Some(2) && ran.stderr.contains(cause),
            "{args}: {ran:?}"
        );
    }
    assert!(check(&home, "--help").stdout.contains("sandbox"));
}

#[test]
fn an_exit_status_after_a_finished_game_is_no_fault_but_a_signal_is() {
    for (ending, status, words) in [
        ("exit 1", 0, "keep the rules"),
        ("exit 139", 0, "keep the rules"),
        ("kill -SEGV $$", 1, "SIGSEGV"),
    ] {
        let home = folder("status", &[("play", PLAY)]);
        let ran = check(
            &home,
            &format!("--run 'ulimit -c 0; sh play; {ending}' --games 3"),
        );
        assert!(
            ran.status == Some(status) && ran.stdout.contains(words),
            "{ran:?}"
        );
    }
}
