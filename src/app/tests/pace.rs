//! Autoplay, and the time that turns and endings take.

use super::*;
use crate::games::Player;

/// The game of [`war`], at a steady two turns a second.
fn steady_war() -> Driver {
    let mut driver = war();
    driver.press("+ -");
    driver
}

/// One step before the first war of [`war`], with the animations on.
fn before_a_war() -> Driver {
    Driver::opening(Kind::War.setup(7), 15, Motion::On)
}

/// The hundredth of a second in which autoplay begins each turn.
fn times_of_turns(setup: AnySetup) -> Vec<u32> {
    let mut driver = Driver::opening(setup, 0, Motion::On);
    driver.press("a");
    let mut times = Vec::new();
    for time in 1.. {
        times.resize(driver.wait(10).turn(), time);
        if driver.playback().is_over() {
            break;
        }
    }
    times
}

#[test]
fn a_chosen_speed_is_steady_and_stops_at_the_end() {
    let mut driver = steady_war();
    assert_eq!(driver.press("a").wait(5_000).turn(), 10);
    assert_eq!(driver.press("- - - -").wait(4_500).turn(), 13);
    assert_eq!(
        driver.press("+ = + + + + + + + + + +").wait(1_200).turn(),
        248
    );

    assert!(!driver.watch().is_playing());
}

#[test]
fn an_average_war_takes_about_a_minute() {
    let mut battles = 0;
    let mut hundredths = 0;
    for seed in 0..100 {
        let times = times_of_turns(Kind::War.setup(seed));
        battles += times.len();
        hundredths += times[times.len() - 1];
    }
    let seconds = f64::from(hundredths) / 100.0 / battles as f64 * 238.0;
    assert!((50.0..70.0).contains(&seconds), "{seconds}");
}

#[test]
fn war_gathers_speed_and_eases_for_a_war_and_for_a_side_nearly_out() {
    let times = times_of_turns(Kind::War.setup(7));
    let shown_for = |turn: usize| times[turn] - times[turn - 1];
    assert_eq!(times[0], 50);
    assert!(shown_for(15) < 8 && shown_for(16) >= 160, "{times:?}");

    let crate::games::AnyHistory::War(history) = Kind::War.setup(7).play() else {
        unreachable!()
    };
    let is_nearly_out = |&turn: &usize| history.state(turn).held()[Player::Two] <= 3;
    let close_calls: Vec<_> = (1..248).filter(is_nearly_out).map(shown_for).collect();
    assert!(!close_calls.is_empty() && close_calls.iter().all(|&time| time >= 74));
}

#[test]
fn a_round_of_showdown_has_two_seconds_or_one_if_quiet_and_a_roll_has_one() {
    // The first two rounds of this game change nothing.
    let showdown = times_of_turns(Kind::Showdown.setup(7));
    assert_eq!(showdown[..4], [50, 150, 250, 450]);
    let roads = times_of_turns(samples::roads("61 1111"));
    assert_eq!(roads[..4], [50, 150, 250, 350]);
}

#[test]
fn a_chosen_speed_overrules_a_games_own() {
    let mut driver = Driver::watching(Kind::Showdown.setup(7), 0);
    assert_eq!(driver.press("+ + a").wait(2_000).turn(), 4);
}

#[test]
fn the_pace_foretells_nothing() {
    // Both games have the same first seven battles. Then one has a war and the other does not.
    let game = |eighth: &str| {
        let first = format!("2C 2D 2H 2S 3C 3D 3H {eighth} 4C 4D 4H 4S 5C 5D");
        samples::war(
            &first,
            "AC AD AH AS KC KD KH 9C QC QD QH QS JC",
            "",
            HouseRules::default(),
        )
    };
    let calm = times_of_turns(game("8H"));
    let stormy = times_of_turns(game("9H"));
    assert_eq!(calm[..8], stormy[..8]);
    assert!(stormy.get(8).is_none_or(|&time| time > calm[8] + 100));
}

#[test]
fn a_war_that_comes_at_speed_shows_its_tie_at_once() {
    let mut driver = Driver::opening(Kind::War.setup(7), 0, Motion::On);
    driver.press("a");
    while driver.wait(1).turn() < 16 {}
    assert!(driver.progress().phase(0.0, Timing::HOLD).is_done());
    assert_eq!(driver.wait(1_000).watch().on_show().revealed_turn(), 15);
}

#[test]
fn going_back_pauses_autoplay_and_a_popup_holds_it() {
    let mut driver = steady_war();
    assert_eq!(
        driver.press("A").wait(1_000).press("?").wait(9_000).turn(),
        2
    );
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
    assert!(!driver.press("3 space").wait(899).progress().is_done());
    assert!(driver.wait(1).progress().is_done());
    assert_eq!(driver.wait(999).press("space space space").turn(), 4);
    assert!(driver.progress().is_done());
    assert!(driver.press("a + + + + + +").wait(101).progress().is_done());
    assert!(war().press("space").progress().is_done());
}

#[test]
fn a_cliffhanger_takes_its_time_unless_a_key_ends_it() {
    let mut driver = before_a_war();
    assert_eq!(
        driver
            .press("space")
            .wait(1_599)
            .watch()
            .on_show()
            .revealed_turn(),
        15
    );
    assert_eq!(driver.wait(1).watch().on_show().revealed_turn(), 16);
    for (key, turn) in [("space", 17), ("left", 15), ("x", 16)] {
        let mut driver = before_a_war();
        assert_eq!(driver.press("space").wait(700).press(key).turn(), turn);
        assert_eq!(driver.watch().on_show().revealed_turn(), turn.min(16));
    }
}

#[test]
fn slow_autoplay_waits_for_a_cliffhanger_and_fast_autoplay_skips_it() {
    let mut slow = before_a_war();
    assert_eq!(slow.press("+ - a").wait(3_099).turn(), 16);
    assert_eq!(slow.wait(1).turn(), 17);
    let mut fast = before_a_war();
    assert_eq!(
        fast.press("+ + a")
            .wait(400)
            .watch()
            .on_show()
            .revealed_turn(),
        17
    );
    assert_eq!(fast.wait(400).turn(), 19);
}

#[test]
fn a_high_speed_gives_its_number_of_turns_a_second_in_a_few_beats() {
    for speed in [3.5, 5.0, 7.0, 20.0, 200.0] {
        let mut driver = Driver::menu(Motion::On);
        let options = WatchOptions {
            speed: speed.to_string().parse().ok(),
            autoplay: true,
            ..WatchOptions::default()
        };
        driver.app.open_game(Kind::War.setup(631_596), options);
        let mut turns: Vec<_> = (0..1_200).map(|_| driver.wait(10).turn()).collect();
        assert!(
            (driver.turn() as f64 / 12.0 / speed - 1.0).abs() < 0.05,
            "{speed}"
        );
        turns.dedup();
        assert!(turns.len() <= 1 + 30, "{speed}");
    }
}

#[test]
fn the_result_of_every_war_is_held_still_for_a_second() {
    for motion in [Motion::On, Motion::Off] {
        let mut driver = Driver::opening(Kind::War.setup(7), 0, motion);
        driver.press("a");
        let mut still_for = [0; 249];
        while !driver.playback().is_over() {
            if driver.wait(10).progress().is_done() {
                still_for[driver.turn()] += 10;
            }
        }
        let history = driver.playback().history();
        for war in (1..248).filter(|&turn| history.cliffhangers(turn) > 0) {
            assert!(still_for[war] >= 1_000, "battle {war}: {}", still_for[war]);
        }
    }
}
