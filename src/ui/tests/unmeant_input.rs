//! Keys that are held, doubled or pressed unseen do only what the person meant.

use super::*;
use crate::app::driver::key;
use crate::app::{MatchPlan, Motion, Request};
use crate::games::Kind;

/// The time from one Enter to the next, from a fast key repeat to slow taps.
const GAPS: [u64; 6] = [30, 200, 400, 600, 740, 1_500];

/// Presses Enter again and again, for long enough that a whole game could play out meanwhile.
fn repeat_enter(driver: &mut Driver, gap: u64) {
    for _ in 0..(45_000 / gap) {
        driver.press("enter").wait(gap);
    }
}

#[test]
fn a_repeated_enter_makes_no_call_and_loses_nothing_on_any_screen_of_a_match() {
    let plan = MatchPlan {
        seed: 7,
        games: 2,
        rules: Some(Kind::Roads.setup(0)),
    };
    // Each way into the match is its saved calls, the keys pressed, the calls that must be saved
    // afterwards, and words that must then be on the screen.
    let cases = [
        ("xx", "x", "xx", "Pick a side"),
        ("xx", "1", "ix", "b, who wins?"),
        ("xx", "1 l", "ix", "b, who wins?"),
        ("xx", "1 ?", "xx", "esc close"),
        ("xx", "1 n", "xx", "Pick a side"),
        ("xx", "1 esc", "xx", "Pick a side"),
        ("cx", "2", "cm,xx", "next game"),
        ("cm", "space", "cm", "play on"),
        ("cm", "end", "cm,xx", "next game"),
        ("cm", "end s", "cm,xx", "next game"),
        ("cm", "end space", "cm,xx", "Pick a side"),
        ("cm,pf", "end", "", "the podium"),
        ("cm,pf", "end space", "", "Best caller"),
        ("cm,pf", "end space x w end", "", "Best caller"),
    ];
    for (calls, keys, saved, words) in cases {
        let the_match = Driver::resuming(plan.clone(), "a,b", calls)
            .finish_work()
            .match_screen()
            .the_match
            .clone();
        for gap in GAPS {
            let mut driver = Driver::in_match(the_match.clone(), Motion::On);
            repeat_enter(driver.press(keys), gap);
            let shown = screen(&mut driver);
            assert!(shown.contains(words), "{calls}, {keys}, {gap} ms:\n{shown}");
            let command = driver.app.exit_lines().pop().unwrap();
            let found = command
                .split_once("--calls ")
                .map_or("", |(_, calls)| calls);
            assert_eq!(
                found.trim_matches(['\'', '"']),
                saved,
                "{calls}, {keys}, {gap} ms"
            );
        }
    }
}

#[test]
fn a_match_that_a_repeated_enter_starts_keeps_the_scores_of_the_last() {
    let mut driver = Driver::calling(None, 1, "a,b", Motion::Off);
    let scores = driver
        .press("1 enter 2 enter end space")
        .finish_work()
        .app
        .exit_lines();
    driver.press("esc enter enter enter enter").finish_work();
    assert!(driver.app.exit_lines().ends_with(&scores));
    assert!(!driver.press("1 enter").app.exit_lines().ends_with(&scores));
}

#[test]
fn a_repeated_enter_keeps_what_was_typed_into_the_options() {
    for keys in ["o", "2 o", "2 end o", "2 o f1 enter enter esc"] {
        let mut driver = Driver::menu(Motion::Off);
        driver.press(keys);
        repeat_enter(driver.press("4 2"), 400);
        assert_eq!(driver.playback().history().setup().seed(), 42, "{keys}");
    }
}

#[test]
fn a_terminal_that_is_too_small_takes_only_quit_suspend_and_redraw() {
    let mut driver = Driver::calling(None, 2, "you", Motion::Off);
    let before = screen(&mut driver);
    driver.resize(Size::new(50, 15)).press("1 enter esc ?");
    assert_eq!(screen(&mut driver), before);

    let mut driver = Driver::menu(Motion::Off);
    driver.press("o").resize(Size::new(50, 15));
    let requests = ["q", "ctrl-c", "ctrl-l"].map(|name| driver.send(Input::Key(key(name))));
    assert_eq!(
        requests,
        [Request::Quit, Request::Quit, Request::Redraw].map(Some)
    );
}

#[test]
fn a_redraw_during_the_last_turn_keeps_the_ending() {
    for name in ["ctrl-l", "ctrl-z"] {
        let mut driver = Driver::opening(Kind::Showdown.setup(7), 7, Motion::On);
        screen(&mut driver);
        driver.press("space").wait(50).press(name).wait(10_000);
        assert!(screen(&mut driver).contains("ran out of cards"), "{name}");
    }
}
