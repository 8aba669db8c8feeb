//! Making calls, naming callers, and leaving a match to come back to it.

use proptest::collection::vec;
use proptest::sample::select;

use crate::app::driver::Driver;
use crate::app::{AnyScreen, MatchPlan, Motion, Name, Phase, SliderPosition};
use crate::games::Kind;
use crate::games::properties::check;

fn calling(names: &str) -> Driver {
    Driver::calling(None, 2, names, Motion::Off)
}

fn percent(position: SliderPosition) -> u32 {
    (100.0 * position.call()).round() as u32
}

fn position(driver: &Driver) -> u32 {
    let Phase::Calling(pick) = driver.match_screen().phase else {
        panic!("nobody is calling")
    };
    percent(pick.position())
}

fn locked(driver: &Driver) -> Vec<u32> {
    let calls = &driver.match_screen().the_match.games[0].calls;
    calls.iter().copied().map(percent).collect()
}

fn callers(driver: &Driver) -> Vec<&str> {
    let names = &driver.match_screen().the_match.callers;
    names.iter().map(Name::as_str).collect()
}

fn command_to_resume(driver: &Driver) -> String {
    driver.app.exit_lines().pop().unwrap()
}

#[test]
fn a_sides_key_says_maybe_then_likely_then_sure() {
    let mut driver = calling("you");
    let keys = [
        "1", "1", "1", "1", "2", "2", "right", "2", "right", "2", "1",
    ];
    let positions = keys.map(|key| position(driver.press(key)));
    assert_eq!(positions, [60, 75, 90, 90, 40, 25, 20, 10, 5, 5, 60]);
}

#[test]
fn space_locks_nothing() {
    let mut driver = calling("a,b");
    assert_eq!(
        (position(driver.press("1 space space")), locked(&driver)),
        (60, vec![])
    );
}

#[test]
fn backspace_takes_calls_back_until_the_last_is_locked() {
    let mut driver = calling("a,b,c");
    driver.press("backspace 1 enter 2 2 enter 1 backspace");
    assert_eq!((position(&driver), locked(&driver)), (50, vec![60]));
    driver.press("backspace backspace 2 enter left right enter 1 enter backspace");
    assert_eq!(locked(&driver), [40, 50, 60]);
    // Backspace does not reach back into the previous game either.
    driver.press("end space").finish_work().press("backspace");
    assert_eq!(locked(&driver), [40, 50, 60]);
}

#[test]
fn the_menu_asks_who_is_playing() {
    let cases: [(&str, &[&str]); 6] = [
        ("enter", &["you"]),
        ("space enter", &["you"]),
        ("q enter enter", &["q"]),
        ("1 enter 2 enter backspace 3 enter enter", &["1", "3"]),
        ("a enter A enter b enter enter", &["a", "b"]),
        ("a enter b enter c enter d enter", &["a", "b", "c", "d"]),
    ];
    for (keys, names) in cases {
        assert_eq!(
            callers(Driver::menu(Motion::Off).press("c").press(keys)),
            names,
            "{keys}"
        );
    }
}

#[test]
fn the_last_company_is_offered_for_the_next_match() {
    let cases: [(&str, &[&str]); 3] = [
        ("enter", &["a", "b"]),
        ("c enter enter", &["a", "b", "c"]),
        ("backspace backspace enter", &["you"]),
    ];
    for (keys, names) in cases {
        let mut driver = Driver::calling(None, 1, "a,b", Motion::Off);
        driver.press("1 enter 2 enter end space");
        driver.finish_work().press("esc c");
        assert!(matches!(driver.app.top(), AnyScreen::Names(_)));
        assert_eq!(callers(driver.press(keys)), names, "{keys}");
        assert_eq!(driver.app.exit_lines()[0], "Call it, after 0 of 6 games:");
    }
}

#[test]
fn in_a_match_only_someone_who_has_not_called_can_leave() {
    let mut driver = calling("a,b,c");
    driver.press("1 enter 2 n backspace backspace backspace backspace enter");
    assert_eq!((callers(&driver), locked(&driver)), (vec!["a"], vec![60]));
    assert!(matches!(driver.match_screen().phase, Phase::Playing));

    let mut renamed = calling("you");
    assert_eq!(position(renamed.press("2 n a enter b enter enter")), 50);
    assert_eq!(callers(&renamed), ["a", "b"]);
}

#[test]
fn quitting_scores_a_game_whose_true_odds_are_not_in_yet() {
    let mut driver = calling("you");
    let hurried = driver.press("left left enter end").app.exit_lines();
    assert_eq!(hurried, driver.finish_work().app.exit_lines());
}

#[test]
fn the_command_to_resume_quotes_names_and_ends_with_the_match() {
    let mut driver = calling("O'Neil,$b");
    let command = command_to_resume(
        driver
            .press("1 1 enter 2 enter end space")
            .finish_work()
            .press("2 2 2 enter"),
    );
    if cfg!(unix) {
        let words = shlex::split(&command).unwrap();
        assert_eq!(words[6..], ["--names", "O'Neil,$b", "--calls", "fm,sx"]);
    }
    assert_eq!(
        command_to_resume(driver.press("1 enter end")),
        "railbird call --seed 7 --games 2"
    );
}

#[test]
fn a_match_left_at_any_time_is_resumed_with_the_same_people_calls_and_scores() {
    let deeds = [
        "1 enter",
        "2 2 enter",
        "left enter",
        "left right enter",
        "enter",
        "end",
        "end space",
        "backspace",
        "join",
    ];
    check(vec(select(deeds.to_vec()), 0..24), |deeds| {
        let mut left = Driver::calling(Some(Kind::Roads.setup(0)), 20, "a", Motion::Off);
        for deed in deeds {
            let is_calling = matches!(left.finish_work().match_screen().phase, Phase::Calling(_));
            let number = callers(&left).len();
            match deed {
                "join" if is_calling && number < 3 => {
                    left.press(&format!("n {number} enter enter"))
                }
                "join" => continue,
                keys => left.press(keys),
            };
        }
        let command = command_to_resume(&left);
        let (_, calls) = command.split_once("--calls ").unwrap();
        let calls = calls.trim_matches(['\'', '"']);
        let plan = left.match_screen().the_match.plan.clone();
        let resumed = Driver::resuming(plan, &callers(&left).join(","), calls);
        assert_eq!(resumed.app.exit_lines(), left.app.exit_lines());
    });
}

/// Each game's winner is pinned by its seed. The points are worked out from `docs/call-it.md`.
#[test]
fn saved_calls_give_the_same_scores_for_ever() {
    let plan = MatchPlan {
        seed: 7,
        games: 6,
        rules: None,
    };
    let driver = Driver::resuming(plan, "Left,Right,Late", "cm,pf,isu,fxx");
    let standings = driver.match_screen().the_match.standings();
    let points: Vec<_> = standings[..3].iter().map(|it| it.card.points).collect();
    // Player 1 wins the first game, and Player 2 the next two.
    let expected = [24 + 19 - 11, -11 - 31 + 24, 25];
    assert_eq!(points, expected);
    assert_eq!((driver.match_screen().index, position(&driver)), (3, 50));
    let late =
        "    25  Late (skill -27, luck +52), who joined late: since then the bird has scored -2";
    assert!(
        driver.app.exit_lines().contains(&late.into()),
        "{:?}",
        driver.app.exit_lines()
    );
}
