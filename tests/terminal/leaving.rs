//! Ending, suspending and coming back.

use super::*;

#[test]
fn the_replay_line_returns_to_the_same_screen() {
    let mut pty = start("", &[]);
    pty.until_text("Showdown")
        .press("jj\r")
        .until_text("Turn 0 ");
    pty.press(" ").until_text("Turn 1 ");
    pty.press("a").until_text("Turn 3 ");
    pty.press(LEFT)
        .until_text("a autoplay")
        .until_quiet(Duration::from_secs(1));
    let left_at = pty.text();
    assert_eq!(pty.press("q").status(), 0);
    assert!(pty.is_restored());

    let ordinary_screen = pty.text();
    let line = ordinary_screen.trim();
    assert!(
        line.starts_with("railbird watch roads --seed ") && !line.contains('\n'),
        "{line}"
    );
    start(line.trim_start_matches("railbird"), &[]).until(|screen| pty::text(screen) == left_at);
}

#[test]
fn the_replay_line_quotes_hands_and_scripts_for_a_shell() {
    let mut pty = start(
        "watch showdown --seed 1 --hand1 a1,d7 --hand2 r2 --draws 'a4;d3'",
        &[],
    );
    pty.until_text("q quit")
        .resize(120, 24)
        .press(END)
        .until_text("game over")
        .press("q")
        .status();
    let expected =
        "railbird watch showdown --seed 1 --hand1 'D7 A1' --hand2 R2 --draws 'A4 D3' --turn 1";
    assert_eq!(pty.text().replace('\n', ""), expected);
}

#[test]
fn every_way_of_ending_restores_the_terminal_and_saves_the_game() {
    let by_key = ["q", CTRL_C].map(|key| {
        let mut pty = watching_war();
        pty.press(key);
        (pty, 0)
    });
    let by_signal = [
        (Signal::HUP, 129),
        (Signal::INT, 130),
        (Signal::QUIT, 131),
        (Signal::TERM, 143),
    ]
    .map(|(signal, status)| {
        let mut pty = watching_war();
        pty.signal(signal);
        (pty, status)
    });
    for (mut pty, status) in by_key.into_iter().chain(by_signal) {
        assert_eq!(pty.status(), status);
        assert!(pty.is_restored());
        assert_eq!(pty.text().trim(), "railbird watch war --seed 7 --turn 3");
    }
}

#[test]
fn ctrl_z_suspends_and_fg_redraws() {
    let mut pty = shell(
        r#"set -m; "$0" watch war --seed 7 --turn 3; for _ in 1 2; do echo waiting; read _; clear; fg; done"#,
    );
    pty.until_text("Battle 3 ");
    for turn in [3, 4] {
        pty.press(CTRL_Z).until_text("waiting");
        assert!(pty.is_restored());
        pty.press("\n")
            .until_text(&format!("Battle {turn} "))
            .until_text("q quit");
        assert!(!pty.is_restored());
        pty.press(" ").until_text(&format!("Battle {} ", turn + 1));
    }
    assert_eq!(pty.press("q").status(), 0);
    assert!(pty.is_restored());
}

#[test]
fn a_suspended_game_can_be_killed() {
    let mut pty = shell(r#"set -m; "$0" watch war --seed 7; kill -TERM %1; kill -CONT %1; read _"#);
    pty.until_text("q quit")
        .press(CTRL_Z)
        .until_text("railbird watch war --seed 7 --turn 0");
    assert!(pty.is_restored());
}

#[test]
fn a_game_stopped_in_the_background_can_be_killed() {
    // The shell's loop waits until the job is really gone, because the job may stop once more on
    // its way out.
    let kill = "kill -TERM %1; kill -CONT %1; while kill -0 $! 2>/dev/null; do sleep 0.05; jobs >/dev/null; done; echo gone";
    let mut started_there = shell(&format!(
        r#"set -m; "$0" watch war --seed 7 & sleep 0.5; {kill}; read _"#
    ));
    assert!(started_there.until_text("gone").is_restored());

    let mut sent_there = shell(&format!(
        r#"set -m; "$0" watch war --seed 7 & sleep 0.2; fg; bg; echo behind; sleep 0.5; {kill}; read _; read _"#
    ));
    sent_there
        .until_text("q quit")
        .press(CTRL_Z)
        .until_text("behind")
        .press("typed ahead\n");
    assert!(sent_there.until_text("gone").is_restored());
    assert!(
        sent_there
            .text()
            .contains("railbird watch war --seed 7 --turn 0"),
        "{}",
        sent_there.text()
    );
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_resume_the_game() {
    for mut pty in [
        watching_war(),
        shell(r#""$0" watch war --seed 7 --turn 3; exit $?"#),
    ] {
        pty.until_text("q quit")
            .press(CTRL_Z)
            .until_quiet(Duration::from_millis(200));
        assert!(!pty.is_restored());
        assert_eq!(
            pty.press(" ").until_text("Battle 4 ").press("q").status(),
            0
        );
    }
    watching_war()
        .signal(Signal::TSTP)
        .until_quiet(Duration::from_millis(200))
        .press(" ")
        .until_text("Battle 4 ");
}

#[test]
fn a_hang_up_ends_the_program_even_if_no_signal_reaches_it() {
    assert_eq!(watching_war().hang_up().status(), 129);
    // The shell leads the session, so it alone is sent SIGHUP.
    for args in ["", "watch war --auto --speed 20"] {
        let mut pty = shell(&format!(r#"trap '' HUP; "$0" {args}; exit $?"#));
        assert_eq!(pty.until_text("q quit").hang_up().status(), 129);
    }
}

#[test]
fn a_replay_line_gives_back_the_odds_and_names_that_a_shell_would_obey() {
    let names = "-it's $(x),`a` \"b\"";
    let line = format!(
        "watch war --seed 7 --turn 3 --odds --names={}",
        shlex::try_quote(names).unwrap()
    );
    let mut pty = start(&line, &[]);
    pty.resize(120, 24)
        .until_text("Chance to win")
        .until_text("-it's $(x)")
        .press("q");
    assert_eq!(pty.status(), 0);
    assert_eq!(pty.text().trim(), format!("railbird {line}"));
}

#[test]
fn each_frame_is_one_update_and_the_last_is_cleared_where_there_is_no_alternate_screen() {
    let mut pty = watching_war();
    assert_eq!(pty.press("q").status(), 0);
    let output = String::from_utf8(pty.output()).unwrap();
    let (before_the_frame, frame) = output.split_once("\x1b[?2026h").unwrap();
    assert!(
        !before_the_frame.contains("quit")
            && frame.split_once("\x1b[?2026l").unwrap().0.contains("quit")
    );

    let mut gnu_screen = vt100::Parser::default();
    gnu_screen.process(
        output
            .replace("\x1b[?1049h", "")
            .replace("\x1b[?1049l", "")
            .as_bytes(),
    );
    assert_eq!(
        gnu_screen.screen().contents().trim_end(),
        "railbird watch war --seed 7 --turn 3"
    );
}
