//! Whole matches of Call it.

use super::*;

#[test]
fn two_people_play_a_whole_match_and_a_friend_gets_the_same() {
    let mut pty = start("call --names '\"Left\",\"Right\"'", &[]);
    let first_moment = pty.until_text("\"Left\",").until_text("q quit").text();
    assert_eq!(
        pty.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::ButtonMotion
    );
    for game in 1..=6 {
        pty.until_text(&format!("Game {game} of 6"))
            .until_text("\"Left\",");
        pty.press(&LEFT.repeat(4))
            .until_text("+16")
            .press("\r")
            .until_text("\"Right\",");
        let slider = 1 + pty
            .text()
            .lines()
            .position(|line| line.contains('┼'))
            .unwrap();
        pty.press(&format!(
            "\x1b[<0;70;{slider}M\x1b[<32;75;{slider}M\x1b[C\x1b[C"
        ))
        .until_text("100%")
        .press("\r")
        .until_text("skip to the result");
        pty.press(END)
            .until_text(if game < 6 { "next game" } else { "the podium" })
            .press(" ");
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
            "\"Left\" (skill",
            "\"Right\" (skill",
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
    let table = |screen: &str| {
        let rows = screen.lines().skip(1).take(22);
        let cut = |row| format!("{row:<56.56}");
        rows.map(cut).collect::<String>()
    };
    let friends = start(command, &[]).until_text("q quit").text();
    assert_eq!(table(&friends), table(&first_moment));
}

#[test]
fn the_second_command_carries_a_match_on_from_where_it_was_left() {
    let mut pty = start(
        "call roads --seed 7 --setback 3 --names '\"Zoë B\",\"O\"'",
        &[],
    );
    pty.until_text("Zoë B\",").press("11\r2\r");
    pty.until_text("skip to the result").press(END);
    pty.until_text("next game").press(" ");
    pty.until_text("Game 2 of 6")
        .until_text("Zoë B\",")
        .press("222\r");
    let left = pty.until_text("\"O\", who").until_text("take back").text();
    assert!(left.contains("\"Zoë B\""), "{left}");
    assert_eq!(pty.press("q").status(), 0);

    let printed = pty.text();
    let (_, command) = printed.split_once("left off:\nrailbird ").unwrap();
    assert!(command.contains("--calls 'fm,sx'"), "{printed}");
    start(command.trim_end(), &[]).until(|screen| pty::text(screen) == left);
}
