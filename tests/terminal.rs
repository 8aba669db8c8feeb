//! The real program on a pseudo-terminal.

#![cfg(unix)]

#[path = "support/pty.rs"]
mod pty;

use std::time::Duration;
use std::time::Instant;

use pty::{CTRL_C, CTRL_Z, END, LEFT, Pty, command};
use rustix::process::Signal;

const RAILBIRD: &str = env!("CARGO_BIN_EXE_railbird");
const SIZE: (u16, u16) = (80, 24);

fn start(args: &str, environment: &[(&str, &str)]) -> Pty {
    let mut command = command(RAILBIRD, args);
    environment
        .iter()
        .for_each(|(name, value)| command.env(name, value));
    Pty::spawn(command, SIZE)
}

fn watching_war() -> Pty {
    let mut pty = start("watch war --seed 7 --turn 3", &[]);
    pty.until_text("q quit");
    assert!(!pty.is_restored());
    pty
}

/// In the script, `$0` is the program.
fn shell(script: &str) -> Pty {
    let mut command = command("sh", "-c");
    command.args([script, RAILBIRD]);
    Pty::spawn(command, SIZE)
}

fn cells(screen: &vt100::Screen) -> impl Iterator<Item = &vt100::Cell> {
    (0..SIZE.1).flat_map(move |row| (0..SIZE.0).filter_map(move |column| screen.cell(row, column)))
}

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
    // The loop outlasts the job, which the shell may have seen stop again on its way out.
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
fn a_paste_is_text_for_a_field_and_otherwise_nothing() {
    let paste = |text: &str| format!("\x1b[200~{text}\x1b[201~");
    let mut pty = watching_war();
    assert!(pty.screen().bracketed_paste());
    pty.press(&paste(&"a quick note\r".repeat(2000)))
        .press(" ")
        .until_text("Battle 4 · seed 7\n");
    pty.press("o")
        .press(&paste(" 12345\r678\r"))
        .until_text("12345");
    assert!(pty.text().contains("War options"));
    pty.press("\r").until_text("Battle 0 · seed 12345\n");
}

#[test]
fn keys_get_through_however_they_are_sent() {
    let mut pty = watching_war();
    for (turn, parts) in (4..).zip([
        ["\x1b", "[C"],
        ["\x1b[", "C"],
        ["\x1b\x1b[A", " "],
        ["\x1b[E", " "],
    ]) {
        pty.press(parts[0]);
        std::thread::sleep(Duration::from_millis(20));
        pty.press(parts[1]).until_text(&format!("Battle {turn} "));
    }
    pty.press("\x1bOk")
        .until_text("· 3 a second")
        .press("ф")
        .until_text("▶ 3 a second");
    pty.press("\x1b")
        .until_text("Three games")
        .press("\x1bOM")
        .until_text("a autoplay");
    pty.press("\x1b[E")
        .until_quiet(Duration::from_millis(100))
        .resize(40, 10)
        .until_text("needs 60×20");
    assert_eq!(pty.press("й").status(), 0);
}

#[test]
fn a_terminal_of_unknown_size_is_taken_as_80_by_24() {
    let expected = watching_war().until_quiet(Duration::from_secs(1)).text();
    shell(r#"stty rows 0 cols 0; "$0" watch war --seed 7 --turn 3"#)
        .until(|screen| pty::text(screen) == expected);
}

#[test]
fn two_people_play_a_whole_match_and_a_friend_gets_the_same() {
    let mut pty = start("call --names 'Left,\x1b[2J'", &[]);
    let first_moment = pty.until_text("caller 1 of 2").until_text("q quit").text();
    assert_eq!(
        pty.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::ButtonMotion
    );
    for game in 1..=6 {
        pty.until_text(&format!("Game {game} of 6"))
            .until_text("caller 1 of 2");
        pty.press(&LEFT.repeat(4))
            .until_text("70% Player 1: win 16")
            .press("\r")
            .until_text("caller 2 of 2");
        pty.press("\x1b[<0;40;22M\x1b[<32;67;22M")
            .until_text("100% Player 2")
            .press("\r")
            .until_text("skip to the result");
        pty.press(END)
            .until_text(if game < 6 { "next game" } else { "the podium" })
            .press("\r");
    }
    pty.until_text("Best caller").until_text("watch it");
    assert_eq!(
        pty.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::PressRelease
    );
    assert_eq!(pty.press("q").status(), 0);
    assert!(pty.is_restored());

    let scores = pty.text();
    assert!(
        [
            "after 6 of 6 games",
            "Left (skill",
            r"\u{1b}[2J (skill",
            "the bird (skill"
        ]
        .iter()
        .all(|it| scores.contains(it)),
        "{scores}"
    );
    let command = scores
        .trim_end()
        .lines()
        .last()
        .unwrap()
        .strip_prefix("railbird ")
        .unwrap();
    let table = |screen: &str| screen.lines().skip(1).take(15).collect::<String>();
    assert_eq!(
        table(&start(command, &[]).until_text("q quit").text()),
        table(&first_moment)
    );
}

#[test]
fn the_second_command_carries_a_match_on_from_where_it_was_left() {
    let mut pty = start("call roads --seed 7 --setback 3 --names 'Zoë B,O'", &[]);
    pty.until_text("caller 1 of 2").press("11\r2\r");
    pty.until_text("skip to the result").press(END);
    pty.until_text("next game").press("\r");
    pty.until_text("Game 2 of 6")
        .until_text("caller 1 of 2")
        .press("222\r");
    let left = pty
        .until_text("caller 2 of 2")
        .until_text("take back")
        .text();
    assert_eq!(pty.press("q").status(), 0);

    let printed = pty.text();
    let (_, command) = printed.split_once("left off:\nrailbird ").unwrap();
    assert!(command.contains("--calls 'fm,sx'"), "{printed}");
    start(command.trim_end(), &[]).until(|screen| pty::text(screen) == left);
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
fn a_burst_of_keys_is_dealt_with_to_the_last() {
    let mut pty = start("watch war --seed 631596 --turn 1000", &[]);
    pty.until_text("q quit")
        .press(&LEFT.repeat(600))
        .until_text("Battle 400 ");
}

#[test]
fn resizing_keeps_the_place_and_the_popup() {
    let mut pty = watching_war();
    pty.press("?")
        .until_text("Help")
        .resize(40, 10)
        .until_text("needs 60×20");
    pty.resize(160, 48)
        .until_text("The rules of War")
        .until_text("Battle 3 ");
}

#[test]
fn the_mouse_clicks_and_scrolls_but_is_not_asked_for_its_moves() {
    let mut pty = start("", &[]);
    pty.until_text("q quit");
    assert_eq!(
        pty.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::PressRelease
    );
    pty.press("\x1b[<0;22;18M\x1b[<0;22;18m")
        .until_text("Battle 0 ");

    let mut pty = start("watch war --seed 7 --turn 21", &[]);
    pty.until_text("q quit");
    assert!(!pty.text().contains("the deal"));
    pty.press("\x1b[<64;60;10M\x1b[<64;60;10M")
        .until_text("the deal")
        .press("\x1b[<0;60;6M")
        .until_text("Battle 2 ");
}

#[test]
fn the_locale_or_a_flag_asks_for_ascii() {
    let cases: [(&str, &[_], bool); 12] = [
        ("", &[], false),
        ("--ascii", &[], true),
        ("watch roads --ascii", &[], true),
        ("", &[("LANG", "C")], true),
        ("", &[("TERM", "linux"), ("LANG", "C.UTF-8")], true),
        ("", &[("TERM", "vt100")], true),
        ("", &[("TERM", "vte-256color")], false),
        ("", &[("TERM", "tmux-256color")], true),
        ("", &[("TMUX", "/tmp/tmux-0/default,1,0")], true),
        ("", &[("TERM", "tmux-256color"), ("LANG", "C.UTF-8")], false),
        (
            "",
            &[("LC_ALL", "en_GB.ISO-8859-1"), ("LANG", "en_GB.UTF-8")],
            true,
        ),
        (
            "",
            &[("LC_ALL", ""), ("LC_CTYPE", "C.utf8"), ("LANG", "C")],
            false,
        ),
    ];
    for (args, environment, is_ascii) in cases {
        assert_eq!(
            start(args, environment)
                .until_text("q quit")
                .text()
                .is_ascii(),
            is_ascii,
            "{args} {environment:?}"
        );
    }
}

#[test]
fn without_colour_there_is_still_a_selection() {
    for variable in [("NO_COLOR", "1"), ("TERM", "vt100")] {
        let screen = start("", &[variable]).until_text("q quit").screen();
        assert!(
            cells(&screen).all(|cell| cell.fgcolor() == vt100::Color::Default
                && cell.bgcolor() == vt100::Color::Default)
        );
        let selected: String = cells(&screen)
            .filter(|cell| cell.inverse())
            .map(vt100::Cell::contents)
            .collect();
        assert!(
            selected.contains("Showdown") && !selected.contains("War"),
            "{selected}"
        );
    }
}

#[test]
fn a_dumb_terminal_is_pointed_to_print() {
    let mut pty = start("watch roads", &[("TERM", "dumb")]);
    assert_eq!(pty.status(), 2);
    assert!(pty.screen().contents().contains("railbird print roads"));
}

#[test]
fn print_roads_is_coloured_only_where_that_is_wanted() {
    let colours = |environment| {
        let mut pty = start("print roads --seed 1", environment);
        assert_eq!(pty.status(), 0);
        let screen = pty.screen();
        ["X", "_"].map(|symbol| {
            cells(&screen)
                .find(|cell| cell.contents() == symbol)
                .unwrap()
                .fgcolor()
        })
    };
    assert_eq!(colours(&[]), [vt100::Color::Idx(1), vt100::Color::Idx(2)]);
    assert_eq!(colours(&[("NO_COLOR", "1")]), [vt100::Color::Default; 2]);
}

#[test]
fn a_long_run_shows_progress_and_ctrl_c_sums_it_up() {
    let mut pty = start("stats roads --games 1e12 --format json", &[]);
    pty.resize(80, 80).until_text(" left").press(CTRL_C);
    assert_eq!(pty.status(), 130);
    assert!(
        pty.text().contains(r#""interrupted": true"#) && pty.text().contains("interrupted after")
    );
    assert!(!pty.text().contains(" left"));
}

#[test]
fn ctrl_l_draws_the_whole_screen_again_and_alt_chords_lose_nothing() {
    let mut pty = start("watch war --seed 7 --no-motion", &[]);
    pty.until_text("q quit")
        .until_quiet(Duration::from_millis(100));
    let before = pty.bytes_written();
    pty.press("\x0c");
    let began = Instant::now();
    while pty.bytes_written() < before + before / 2 {
        assert!(
            began.elapsed() < Duration::from_secs(60),
            "nothing was drawn"
        );
        std::thread::yield_now();
    }

    pty.press("o12\x1bb3").until_text(" 123 ");
    pty.until(|screen| {
        let (row, column) = screen.cursor_position();
        !screen.hide_cursor() && screen.contents_between(row, column - 3, row, column) == "123"
    });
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
