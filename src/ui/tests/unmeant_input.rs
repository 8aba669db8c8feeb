//! Keys that are held, doubled or pressed unseen do only what the person meant.

use super::*;
use crate::app::driver::key;
use crate::app::{Motion, Phase, Request};
use crate::games::Kind;

/// Holds Enter for two seconds, on a keyboard that is slow to start repeating.
fn hold_enter(driver: &mut Driver) {
    driver.press("enter").finish_work().wait(660);
    for _ in 0..45 {
        driver.press("enter").finish_work().wait(30);
    }
}

fn calls_made(driver: &Driver) -> usize {
    let games = &driver.match_screen().the_match.games;
    games.iter().map(|game| game.calls.len()).sum()
}

#[test]
fn a_held_enter_makes_only_its_own_call() {
    let mut driver = Driver::calling(None, 2, "Left,Middle,Right", Motion::On);
    hold_enter(driver.press("1"));
    assert_eq!(calls_made(&driver), 1);
    assert_eq!(
        calls_made(driver.press("2 enter")),
        2,
        "a call that was moved locks at once"
    );
    assert_eq!(
        calls_made(driver.press("pause enter")),
        3,
        "so does one at 50%, after a pause"
    );
}

#[test]
fn a_held_enter_goes_no_further_than_the_next_screen() {
    let mut driver = Driver::calling(None, 2, "you", Motion::Off);
    hold_enter(driver.press("1 enter end").finish_work());
    assert_eq!((driver.match_screen().index, calls_made(&driver)), (1, 1));

    // Enter is held on the help, on the names, and on the story that leads back to the result.
    hold_enter(driver.press("?"));
    hold_enter(driver.press("n"));
    assert_eq!(calls_made(&driver), 1);
    hold_enter(driver.press("1 enter end s"));
    assert_eq!(driver.match_screen().phase, Phase::Result);

    hold_enter(driver.press("pause"));
    assert_eq!(driver.match_screen().phase, Phase::Podium);

    let mut driver = Driver::menu(Motion::Off);
    hold_enter(driver.press("k"));
    assert!(screen(&mut driver).contains("esc cancel"));

    let mut driver = Driver::watching(Kind::Showdown.setup(7), 99);
    hold_enter(driver.press("?"));
    assert_eq!(driver.playback().history().setup().seed(), 7);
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

#[test]
fn steady_taps_of_enter_all_count() {
    for gap in [400, 600, 740, 900] {
        let mut driver = Driver::calling(None, 2, "a,b,c,d", Motion::On);
        for taps in 1..=4 {
            assert_eq!(
                calls_made(driver.press("enter").wait(gap)),
                taps,
                "{gap} ms apart"
            );
        }
    }
}

#[test]
fn a_doubtful_enter_counts_before_the_key_that_follows_it() {
    let mut driver = Driver::calling(None, 2, "a,b,c", Motion::On);
    driver
        .press("enter")
        .wait(500)
        .press("enter")
        .wait(50)
        .press("1 enter");
    let calls = &driver.match_screen().the_match.games[0].calls;
    assert_eq!(
        Vec::from_iter(calls.iter().map(|it| it.call())),
        [0.5, 0.5, 0.6]
    );
}
