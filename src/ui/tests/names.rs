//! Sides with names, and the score between them.

use super::*;
use crate::app::{Motion, SMALLEST, Sides, WatchOptions};
use crate::games::Kind;
use crate::ui::LARGEST;

fn named(kind: Kind, names: &str) -> Driver {
    let mut driver = Driver::menu(Motion::Off);
    let options = WatchOptions {
        sides: Sides::read_list(names).unwrap(),
        shows_odds: true,
        ..WatchOptions::default()
    };
    driver.app.open_game(kind.setup(7), options);
    driver
}

#[test]
fn named_sides_are_never_called_player() {
    for kind in Kind::ALL {
        for names in ["Left,Right", "Twelve chars,Other twelve"] {
            let mut driver = named(kind, names);
            for keys in ["x", "space", "]", "l", "end", "l"] {
                driver.press(keys).finish_work();
                for size in [SMALLEST, USUAL, LARGEST] {
                    let shown = text(&draw(&mut driver, size, RICH));
                    assert!(!shown.contains("Player"), "{shown}");
                    assert!(names.split(',').any(|name| shown.contains(name)), "{shown}");
                }
            }
        }
    }
}

#[test]
fn the_header_has_the_score_from_the_first_finished_game_on() {
    let mut driver = named(Kind::War, "Left,Right");
    assert!(!screen(&mut driver).contains('–'));
    assert!(screen(driver.press("end enter")).contains("Left 1–0 Right · Battle 0"));
    let mut long = named(Kind::War, "Twelve chars,Other twelve");
    assert!(text(&draw(long.press("end"), SMALLEST, RICH)).contains("score 1–0"));
}

#[test]
fn the_log_has_room_for_the_longest_names() {
    for kind in Kind::ALL {
        let shown = screen(&mut named(kind, "Twelve chars,Other twelve"));
        let log: Vec<String> = shown
            .lines()
            .skip(2)
            .take(2)
            .map(|line| line.chars().skip(58).collect())
            .collect();
        assert!(
            log[0].contains("Twelve chars") && log[1].contains("Other twelve"),
            "{shown}"
        );
    }
}
