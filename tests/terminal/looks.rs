//! What the terminal can show.

use super::*;

#[test]
fn a_terminal_of_unknown_size_is_taken_as_80_by_24() {
    let expected = watching_war().until_quiet(Duration::from_secs(1)).text();
    shell(r#"stty rows 0 cols 0; "$0" watch war --seed 7 --turn 3"#)
        .until(|screen| pty::text(screen) == expected);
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
fn a_terminal_with_few_colours_gets_none_above_15() {
    let cases: [(&[_], bool); 11] = [
        (&[("TERM", "linux")], true),
        (&[("TERM", "ansi")], true),
        (&[("TERM", "xterm-color")], true),
        (&[("TERM", "rxvt-8color")], true),
        (&[("TERM", "xterm-16color")], true),
        (&[("TERM", "screen"), ("COLORTERM", "")], true),
        (
            &[("TERM", "screen"), ("TMUX", "/tmp/tmux-0/default,1,0")],
            false,
        ),
        (&[("TERM", "screen-256color")], false),
        (&[("TERM", "linux"), ("COLORTERM", "truecolor")], false),
        (&[("TERM", "xterm")], false),
        (&[], false),
    ];
    for (environment, has_few) in cases {
        let screen = start("watch roads --seed 5 --turn 7", environment)
            .until_text("q quit")
            .screen();
        let colours = cells(&screen).flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]);
        let numbers = colours.filter_map(|colour| match colour {
            vt100::Color::Idx(number) => Some(number),
            _ => None,
        });
        assert_eq!(numbers.max().unwrap() <= 15, has_few, "{environment:?}");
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
