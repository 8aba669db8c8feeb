//! Autoplay and its keys, on a clock. The beats themselves are tested beside the director.

use std::time::Duration;

use super::*;

/// The game of [`war`], playing at a steady two turns a second.
fn steady_war() -> Driver {
    Driver::autoplaying(Kind::War.setup(7), 0, "2", Motion::Off)
}

/// One step before the first war of [`war`], with the animations on.
fn before_a_war() -> Driver {
    Driver::opening(Kind::War.setup(7), 15, Motion::On)
}

/// Lets time pass until the game has ended, and returns how many tenths of a second that took.
fn play_out(driver: &mut Driver) -> u32 {
    (1..10_000)
        .find(|_| driver.wait(100).watch().has_ended())
        .unwrap()
}

fn games_counted(driver: &Driver) -> u32 {
    driver
        .app
        .session
        .score
        .wins()
        .unwrap_or_default()
        .iter()
        .sum()
}

#[test]
fn a_chosen_speed_is_steady_and_stops_at_the_end() {
    let mut driver = steady_war();
    assert_eq!(driver.wait(10_000).turn(), 20);
    assert_eq!(driver.press("- - - -").wait(4_500).turn(), 23);
    assert_eq!(
        driver.press("+ = + + + + + + + + + +").wait(1_400).turn(),
        248
    );
    assert!(!driver.watch().is_playing());
}

#[test]
fn plus_and_minus_scale_the_games_own_pace_and_pass_through_it() {
    let tenths = |keys| {
        let mut driver = Driver::autoplaying(Kind::War.setup(7), 0, "", Motion::On);
        play_out(driver.press(keys))
    };
    let [slower, usual, again, faster] = ["-", "x", "- + + -", "+"].map(tenths);
    assert!(usual.abs_diff(again) <= 3, "{usual}, {again}");
    assert!(3 * slower >= 4 * usual - 12 && 3 * faster <= 2 * usual + 3);
}

#[test]
fn a_slow_frame_is_caught_up_with_but_a_stall_is_not() {
    let turn_after = |late: u64| {
        let mut driver = steady_war();
        let start = driver.now();
        for milliseconds in [500 + late, 1_000 + late / 2] {
            let now =
                start + Duration::from_millis(milliseconds).max(driver.app.session.now - start);
            driver.app.handle(Input::Tick, now);
        }
        driver.turn()
    };
    assert_eq!([0, 200, 60_000].map(turn_after), [2, 2, 1]);
}

#[test]
fn autoplay_begins_at_once_unless_the_table_has_only_just_appeared() {
    let race = || Driver::opening(Kind::Roads.setup(7), 0, Motion::On);
    assert_eq!(race().press("a").wait(1_300).turn(), 0);
    assert_eq!(race().press("a").wait(1_400).turn(), 1);
    assert_eq!(race().wait(5_000).press("a").wait(0).turn(), 1);
}

#[test]
fn going_back_pauses_autoplay_and_a_popup_holds_it() {
    let mut driver = steady_war();
    assert_eq!(driver.wait(1_000).press("?").wait(9_000).turn(), 2);
    assert_eq!(
        driver.press("esc").wait(500).press("o").wait(9_000).turn(),
        3
    );
    assert_eq!(
        driver
            .press("esc")
            .wait(500)
            .press("left")
            .wait(9_000)
            .turn(),
        3
    );
}

#[test]
fn an_animation_is_short_and_gives_way_to_keys_and_speed() {
    let mut driver = Driver::menu(Motion::On);
    assert!(!driver.press("3 space").wait(549).is_still());
    assert!(driver.wait(20).is_still());
    assert_eq!(driver.wait(999).press("space space space").turn(), 4);
    assert!(driver.is_still());
    assert!(driver.press("a + + + + + +").wait(101).turn() > 4);
    assert!(war().press("space").is_still());
}

#[test]
fn a_cliffhanger_takes_its_time_unless_a_key_ends_it() {
    let mut driver = before_a_war();
    assert_eq!(
        driver
            .press("space")
            .wait(1_599)
            .game_on_show()
            .revealed_turn(),
        15
    );
    assert_eq!(driver.wait(1).game_on_show().revealed_turn(), 16);
    for (key, turn) in [("space", 17), ("left", 15), ("x", 16)] {
        let mut driver = before_a_war();
        assert_eq!(driver.press("space").wait(700).press(key).turn(), turn);
        assert_eq!(driver.game_on_show().revealed_turn(), turn.min(16));
    }
}

#[test]
fn a_at_the_end_plays_game_after_game_and_keeps_the_score_until_it_is_pressed_again() {
    let mut driver = Driver::autoplaying(Kind::Showdown.setup(7), 3, "", Motion::On);
    play_out(&mut driver);
    assert!(driver.wait(60_000).watch().has_ended() && driver.app.wake_at().is_none());

    driver.press("a");
    for games in 2..5 {
        assert!(driver.turn() == 0 && driver.watch().is_playing());
        play_out(&mut driver);
        assert_eq!(games_counted(&driver), games);
        assert!(driver.wait(4_800).watch().has_ended());
        driver.wait(200);
    }
    play_out(&mut driver);
    assert!(driver.press("a").wait(60_000).watch().has_ended());

    // A series that was paused goes on as ordinary autoplay.
    play_out(driver.press("a").wait(3_000).press("a a"));
    assert!(driver.wait(60_000).watch().has_ended());
}

#[test]
fn a_during_the_last_turn_pauses_and_deals_no_new_game() {
    let mut driver = Driver::autoplaying(Kind::Roads.setup(7), 38, "", Motion::On);
    while driver.wait(100).turn() < 39 {}
    assert_eq!(driver.press("a").wait(60_000).turn(), 39);
}

#[test]
fn only_an_unfair_race_offers_a_fair_one() {
    let mut driver = Driver::watching(Kind::Roads.setup(7), usize::MAX);
    let fair = driver.press("f").playback().history().setup();
    assert_eq!(fair.odds_of_the_rules().unwrap().first_players_share(), 0.5);
    assert_eq!(driver.turn(), 0);
    assert_eq!(driver.press("end f").playback().history().setup(), fair);
    assert_eq!(war().press("end f").turn(), 248);
}
