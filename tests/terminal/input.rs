//! Keys, pastes, the mouse and a change of size.

use super::*;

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
    // Sequences that arrive in parts depend on time, so the decoder's own tests cover those.
    for (turn, keys) in (4..).zip(["\x1b[C", "\x1bOC", "\x1b\x1b[A ", "\x1b[E "]) {
        pty.press(keys).until_text(&format!("Battle {turn} "));
    }
    pty.press("\x1bOk")
        .until_text("· 1.5× speed")
        .press("ф")
        .until_text("▶ 1.5× speed");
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
    pty.press("\x1b[<0;58;10M\x1b[<0;58;10m")
        .until_text("Battle 0 ");

    let mut pty = start("watch war --seed 7 --turn 21", &[]);
    pty.until_text("q quit");
    assert!(!pty.text().contains("the deal"));
    pty.press("\x1b[<64;66;10M\x1b[<64;66;10M")
        .until_text("the deal")
        .press("\x1b[<0;66;6M")
        .until_text("Battle 2 ");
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
fn a_terminals_late_reply_is_not_taken_for_keys() {
    let mut pty = watching_war();
    pty.press("o\x1b]11;rgb:ae00/1919/1f1f\x1b\\\x1bP1+r6b63=1\x1b\\5")
        .press("\r")
        .until_text("Battle 0 · seed 5\n");
}

#[test]
fn ctrl_l_sets_the_modes_again_for_a_terminal_that_was_attached_later() {
    let mut pty = watching_war();
    let before = pty.until_quiet(Duration::from_millis(100)).bytes_written();
    pty.press("\x0c ").until_text("Battle 4 ");
    let mut newcomer = vt100::Parser::default();
    newcomer.process(&pty.output()[before..]);
    let screen = newcomer.screen();
    assert!(screen.alternate_screen() && screen.bracketed_paste() && screen.hide_cursor());
    assert_ne!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(pty.press("q").status(), 0);
    assert!(pty.is_restored());
}

/// No system can give a thread a stack of this size, and root ignores a limit on processes.
#[test]
fn without_threads_the_full_screen_says_why_in_one_line() {
    let mut pty = start("watch war", &[("RUST_MIN_STACK", "1000000000000000")]);
    assert_eq!(pty.status(), 1);
    assert!(pty.text().contains("railbird: cannot start a thread") && pty.is_restored());
}
