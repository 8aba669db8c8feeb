//! How the app behaves, on a clock that the test moves.

mod form;
mod matches;
mod pace;

use super::driver::{Driver, key};
use super::*;
use crate::games::samples;
use crate::games::war::{HouseRules, Pickup};
use crate::study::End;

/// A game of 248 battles, whose first wars are battles 16 and 53.
fn war() -> Driver {
    Driver::watching(Kind::War.setup(7), 0)
}

/// The line has single quotes on every system, although Windows is given double ones.
fn replay_line(driver: &Driver) -> String {
    driver.app.replay_line().unwrap().replace('"', "'")
}

#[test]
fn the_menu_opens_each_game_paused_at_turn_0() {
    for (keys, kind) in [
        ("enter", Kind::Showdown),
        ("j space", Kind::War),
        ("down enter", Kind::Roads),
        ("right enter", Kind::War),
        ("down right up enter", Kind::War),
        ("right down left enter", Kind::Roads),
        ("left left up up enter", Kind::Showdown),
        ("2", Kind::War),
    ] {
        let mut driver = Driver::menu(Motion::Off);
        driver.press(keys).wait(5_000);
        assert_eq!((driver.kind(), driver.turn()), (kind, 0));
    }
    assert_eq!(Driver::menu(Motion::Off).app.replay_line(), None);
}

#[test]
fn keys_move_through_the_game_like_a_video() {
    let mut driver = war();
    let stops = [
        ("left", 0),
        ("space right", 2),
        ("left", 1),
        ("]", 16),
        ("]", 53),
        ("[", 16),
        ("[", 0),
        ("end", 248),
    ];
    for (keys, turn) in stops
        .into_iter()
        .chain([("space", 248), ("[ ]", 248), ("home", 0)])
    {
        assert_eq!(driver.press(keys).turn(), turn, "after {keys}");
    }
}

#[test]
fn a_paused_app_with_its_odds_in_asks_for_nothing() {
    let mut driver = Driver::menu(Motion::On);
    driver.press("3 p space").wait(2_000).finish_work();
    assert_eq!(driver.app.wake_at(), None);
    assert!(driver.playback().forecast().odds(1).is_some());
}

#[test]
fn the_menu_resumes_an_unfinished_game_and_replaces_a_finished_one() {
    let mut driver = war();
    driver.press("] esc 1 space esc 2");
    assert_eq!(
        replay_line(&driver),
        "railbird watch war --seed 7 --turn 16"
    );
    driver.press("end esc 2");
    assert_eq!(driver.turn(), 0);
    assert_ne!(driver.playback().history().setup().seed(), 7);
}

#[test]
fn a_new_game_keeps_the_rules_and_autoplay_but_not_hands_or_scripts() {
    let rules = HouseRules {
        down: 1,
        ..HouseRules::default()
    };
    let mut driver = Driver::watching(samples::war("AH 2C 9D", "QS 5D 3H", "HT", rules), 0);
    let given = "railbird watch war --seed 1 --down 1 --hand1 'AH 2C 9D' --hand2 'QS 5D 3H'";
    assert_eq!(replay_line(&driver), format!("{given} --coins HT --turn 0"));
    assert_eq!(
        replay_line(driver.press("o enter")),
        format!("{given} --turn 0")
    );

    let seed = driver.press("a n").playback().history().setup().seed();
    assert!(seed != 1 && seed < SHORT_SEEDS);
    assert_eq!(
        replay_line(driver.wait(800)),
        format!(
            "railbird watch war --seed {seed} --down 1 --turn {}",
            driver.turn()
        )
    );
    assert!(driver.turn() > 0);
}

#[test]
fn quitting_works_everywhere() {
    for keys in ["esc", "space", "end", "s", "?", "o", "o f1"] {
        assert_eq!(
            war().press(keys).send(Input::Key(key("ctrl-c"))),
            Some(Request::Quit),
            "after {keys}"
        );
    }
    for name in ["q", "Q"] {
        assert_eq!(war().send(Input::Key(key(name))), Some(Request::Quit));
    }
}

#[test]
fn statistics_open_an_extreme_game_and_keep_their_figures() {
    let mut driver = Driver::watching(Kind::Roads.setup(7), 3);
    let batch = driver.press("s").finish_work().stats().batch.clone();
    assert_eq!((batch.setup.seed(), batch.summary.games()), (8, 100_000));

    let fewest = batch.summary.lengths().extreme(End::Fewest).unwrap();
    driver.press("left enter end");
    assert_eq!(
        (driver.playback().history().setup().seed(), driver.turn()),
        (fewest.seed, fewest.value as usize)
    );
    assert_eq!(driver.press("esc").stats().batch.summary, batch.summary);
    assert_eq!(
        replay_line(driver.press("esc")),
        "railbird watch roads --seed 7 --turn 3"
    );
}

#[test]
fn statistics_compare_rules_and_stop_when_left() {
    let mut driver = war();
    let first = driver
        .press("s - -")
        .finish_work()
        .stats()
        .batch
        .summary
        .clone();
    assert_eq!(first.games(), 1000);
    driver.press("o tab 1 enter").finish_work();
    let lengths = &driver.stats().lengths;
    assert_eq!(lengths.previous.as_ref().unwrap().summary, first);
    assert!(driver.stats().batch.summary.lengths().mean() > first.lengths().mean());

    assert!(matches!(
        driver.press("+").app.next_job(),
        Some(Job::Wave(_))
    ));
    assert!(driver.press("esc esc").app.next_job().is_none());
}

#[test]
fn a_late_answer_is_not_taken_for_the_next_games() {
    let mut driver = war();
    let late = driver.press("p").app.next_job().unwrap().run();
    driver.press("n").send(Input::Found(late));
    assert_eq!(driver.playback().forecast().odds(0), None);
}

#[test]
fn odds_are_worked_out_only_where_they_can_be_seen() {
    let mut driver = war();
    assert!(driver.app.next_job().is_none());
    assert!(driver.press("p n esc 1").app.next_job().is_some());
    assert!(replay_line(&driver).ends_with("--turn 0 --odds"));
    driver.send(Input::Resized(Size::new(20, 5)));
    assert!(driver.app.next_job().is_none());
}

#[test]
fn the_story_is_worked_out_only_when_it_is_asked_for_or_the_odds_are_on() {
    for (keys, is_known) in [
        ("end", false),
        ("end tab", true),
        ("p end", true),
        ("end t", true),
    ] {
        let mut driver = Driver::watching(Kind::Roads.setup(7), 0);
        let story = driver
            .press(keys)
            .finish_work()
            .playback()
            .forecast()
            .story();
        assert_eq!(story.moments.is_some(), is_known, "after {keys}");
    }
}

#[test]
fn the_score_counts_each_finished_game_once() {
    let mut driver = war();
    let mut score = |keys| driver.press(keys).app.session.score.wins();
    assert_eq!(score("space"), None);
    assert_eq!(score("end"), Some([1, 0]));
    assert_eq!(score("left space home end o enter end"), Some([1, 0]));
    assert_eq!(score("esc j o 5 enter end"), Some([1, 1]));
}

#[test]
fn t_goes_to_the_turning_point_even_before_it_is_known() {
    let mut driver = Driver::watching(Kind::Showdown.setup(7), 99);
    assert_eq!(driver.press("t").finish_work().turn(), 4);
    assert_eq!(driver.press("home t").turn(), 0);
    assert_eq!(driver.press("end t").turn(), 4);

    let rules = HouseRules {
        pickup: Pickup::Player1First,
        ..HouseRules::default()
    };
    let mut endless = Driver::watching(samples::war("AD 4D", "5D QD", "", rules), 99);
    assert_eq!(endless.press("t").finish_work().turn(), 4);
}

#[test]
fn esc_goes_back_one_screen_at_a_time_and_stops_at_the_menu() {
    let mut driver = Driver::watching(Kind::Roads.setup(7), 3);
    driver.press("s - - -").finish_work().press("enter o f1");
    for depth in [6, 5, 4, 3, 2, 1, 1] {
        assert_eq!(driver.app.stack.len(), depth);
        driver.press("esc");
    }
    assert_eq!(driver.press("enter").turn(), 3);
}

#[test]
fn no_key_has_two_meanings_and_help_and_quit_are_always_hinted() {
    fn keys_of(screen: &impl Screen) -> Vec<keys::Key> {
        let controls = screen.controls();
        let own = controls.keys.iter().flat_map(keys::Binding::live_keys);
        let common = controls
            .common_keys()
            .into_iter()
            .flat_map(|binding| binding.live_keys());
        own.map(|(key, _)| key)
            .chain(common.map(|(key, _)| key))
            .collect()
    }
    for way_there in [
        "esc",
        "space",
        "end",
        "s",
        "o",
        "o tab",
        "?",
        "s tab",
        "s backtab",
        "esc down",
        "esc c",
    ] {
        let mut driver = war();
        let app = &driver.press(way_there).app;
        let keys = each_screen!(app.stack.last().unwrap(), screen => keys_of(screen));
        assert!(
            keys.iter()
                .enumerate()
                .all(|(index, key)| !keys[..index].contains(key)),
            "after {way_there}"
        );
        let always = app
            .hints()
            .into_iter()
            .filter(|hint| hint.priority == keys::Priority::Always);
        assert_eq!(
            always.map(|hint| hint.meaning).collect::<Vec<_>>(),
            ["help", "quit"]
        );
    }
}

#[test]
fn every_showdown_that_railbird_picks_is_open() {
    let mut driver = Driver::menu(Motion::Off);
    for keys in ["1", "n", "end esc 1", "o ctrl-u enter"].repeat(5) {
        let odds = driver
            .press(keys)
            .playback()
            .history()
            .odds(0, crate::games::Precision::Fine);
        assert!(
            crate::games::Outcome::ALL
                .iter()
                .all(|&outcome| odds.of(outcome) <= 0.9),
            "after {keys}"
        );
    }
    assert_eq!(
        driver
            .press("o 1 2 1 enter")
            .playback()
            .history()
            .setup()
            .seed(),
        121
    );
}

#[test]
fn time_stands_still_while_the_terminal_is_too_small() {
    let mut driver = Driver::autoplaying(Kind::War.setup(7), 0, "2", Motion::Off);
    driver.send(Input::Resized(Size::new(59, 20)));
    assert_eq!(driver.wait(5_000).turn(), 0);
    assert_eq!(driver.app.wake_at(), None);
    driver.send(Input::Resized(SMALLEST));
    assert_eq!(driver.wait(1_000).turn(), 3);
}

#[test]
fn only_a_game_that_is_under_way_is_offered_to_resume() {
    for (keys, turn) in [("esc", None), ("space esc", Some(1)), ("end esc", None)] {
        let mut driver = war();
        assert_eq!(driver.press(keys).app.session.resumes_at(Kind::War), turn);
    }
}

#[test]
fn a_sixth_extra_run_takes_the_place_of_the_oldest() {
    let mut driver = war();
    let batches = driver.press("s tab n n n n n n").stats().batches();
    let trillions = batches
        .iter()
        .map(|batch| batch.setup.seed() / 1_000_000_000_000);
    assert_eq!(trillions.collect::<Vec<_>>(), [0, 2, 3, 4, 5, 6]);
}
