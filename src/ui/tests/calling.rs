//! Matches of Call it, as their callers see them.

use insta::assert_snapshot;
use proptest::collection::vec;
use proptest::sample::select;

use super::*;
use crate::app::{Input, MatchPlan, Motion, Phase, Standing};
use crate::games::properties::check;
use crate::games::{Kind, Outcome, Player};
use crate::ui::{LARGEST, SMALLEST};

fn calling(games: usize, names: &str) -> Driver {
    Driver::calling(None, games, names, Motion::Off)
}

fn points(driver: &Driver) -> Vec<i32> {
    let standings = driver.match_screen().the_match.standings();
    standings.iter().map(Standing::points).collect()
}

#[test]
fn a_match_for_two_from_the_first_call_to_the_podium() {
    let mut driver = calling(3, "Left,Right");
    assert_snapshot!("call", screen(driver.press("1 1").finish_work()));
    assert_snapshot!(
        "reveal",
        screen(driver.press("enter 2 enter").finish_work())
    );
    assert_snapshot!("result", screen(driver.press("end")));
    driver.press("space").finish_work();
    assert_snapshot!(
        "call_small_ascii",
        text(&draw(&mut driver, SMALLEST, ASCII))
    );
    driver
        .press("right enter left left enter end space")
        .finish_work();
    driver
        .press("left enter left right enter end")
        .finish_work();
    assert_snapshot!("result_small", text(&draw(&mut driver, SMALLEST, RICH)));
    assert_snapshot!("podium", screen(driver.press("space right")));
}

#[test]
fn the_question_of_who_is_playing() {
    let mut driver = Driver::menu(Motion::Off);
    assert_snapshot!("who_is_playing", screen(driver.press("c L e f t enter")));
}

#[test]
fn until_all_have_called_nothing_shows_the_odds_a_call_or_what_is_to_come() {
    for kind in Kind::ALL {
        let start = || Driver::calling(Some(kind.setup(0)), 2, "Left,Right", Motion::On);
        let mut bold = start();
        let mut meek = start();
        // One driver has had all its odds worked out, and the other has had none.
        bold.press("left left left left left left enter")
            .finish_work();
        meek.press("2 enter");
        for size in [SMALLEST, USUAL, LARGEST] {
            let before = draw(&mut meek, size, RICH);
            assert!(before == draw(&mut bold, size, RICH), "{}", text(&before));
            bold.press("space a end home ] [ t p l l s o + pgdn")
                .wait(5_000);
            for position in before.area.positions().filter(|it| it.y < 16 && it.x < 39) {
                bold.send(Input::Click(position));
            }
            assert!(before == draw(&mut bold, size, RICH), "{}", text(&before));
        }
        let seed = bold.match_screen().the_match.games[0]
            .moment
            .setup
            .seed()
            .to_string();
        let told = [
            text(&draw(bold.press("?"), LARGEST, RICH)),
            bold.app.exit_lines().concat(),
        ]
        .concat();
        assert!(!told.contains(&seed), "{told}");
    }
}

#[test]
fn whatever_is_pressed_no_frame_depends_on_a_locked_call_or_on_the_odds() {
    let keys = "1 1 2 2 left right enter backspace backspace space s end tab up n esc ? c";
    let sizes = select(vec![SMALLEST, USUAL, LARGEST]);
    let keys = vec(select(keys.split(' ').collect::<Vec<_>>()), 12);
    // Finding the moment and its odds is slow, so each kind's match is prepared only once.
    let matches = Kind::ALL.map(|kind| {
        let mut driver = Driver::calling(Some(kind.setup(0)), 1, "a,b,c,d", Motion::On);
        let without_odds = driver.match_screen().the_match.clone();
        let with_odds = driver.finish_work().match_screen().the_match.clone();
        assert!(without_odds.games[0].odds.is_none() && with_odds.games[0].odds.is_some());
        [with_odds, without_odds]
    });
    check((select(&Kind::ALL), sizes, keys), |(kind, size, keys)| {
        let start = |the_match| Driver::in_match(the_match, Motion::On);
        let [mut bold, mut meek] = matches[kind as usize].clone().map(start);
        bold.press("1 1 1 enter 2 2 enter");
        meek.press("2 enter 1 enter");
        for key in keys {
            bold.press(key);
            meek.press(key);
            if bold
                .app
                .hints()
                .iter()
                .any(|hint| hint.meaning.contains("result"))
            {
                break;
            }
            let shown = draw(&mut bold, size, RICH);
            assert!(shown == draw(&mut meek, size, RICH), "{}", text(&shown));
        }
    });
}

#[test]
fn the_chances_include_that_of_no_winner_and_are_100_percent_only_if_certain() {
    let mut without_a_winner = 0;
    for seed in 0..40 {
        let plan = MatchPlan {
            seed,
            games: 1,
            rules: None,
        };
        let mut driver = Driver::resuming(plan, "you", "c");
        while driver.finish_work().match_screen().phase != Phase::Result {
            let game = driver.game_on_show();
            let odds = game
                .playback
                .history()
                .exact_odds(game.revealed_turn())
                .unwrap();
            for size in [SMALLEST, USUAL] {
                let shown = text(&draw(&mut driver, size, RICH));
                let words = shown.split_whitespace().collect::<Vec<_>>().join(" ");
                for (name, outcome) in ["Player 1", "Player 2", "Both lose"]
                    .iter()
                    .zip(Outcome::ALL)
                {
                    let figure = format!("{name} {}", odds.percent(outcome, 0));
                    let is_needed = outcome != Outcome::Draw || odds.of(outcome) >= 0.001;
                    assert_eq!(words.contains(&figure), is_needed, "{figure}\n{shown}");
                    assert_eq!(
                        words.contains(&format!("{name} 100%")),
                        odds.is_certain(outcome)
                    );
                }
            }
            without_a_winner += usize::from(odds.of(Outcome::Draw) > 0.5);
            driver.wait(1_000);
        }
    }
    assert!(without_a_winner > 0);
}

#[test]
fn the_table_is_where_it_is_when_watching_and_l_shows_the_log() {
    for kind in Kind::ALL {
        for size in [USUAL, Size::new(120, 36), LARGEST] {
            let mut watching = Driver::watching(kind.setup(7), 1);
            let mut calling = Driver::calling(Some(kind.setup(0)), 1, "you", Motion::Off);
            draw(&mut watching, size, RICH);
            for (keys, has_log) in [
                ("x", false),
                ("l", true),
                ("1 enter", false),
                ("end l", true),
            ] {
                let shown = text(&draw(calling.press(keys), size, RICH));
                let table = calling.match_screen().live.as_ref().unwrap().view.table;
                assert_eq!(table, watching.watch().view.table);
                assert_eq!(shown.contains("s ───"), has_log, "{shown}");
            }
        }
    }
}

#[test]
fn space_pauses_the_game_and_plays_it_on() {
    let mut driver = Driver::calling(Some(Kind::War.setup(0)), 1, "you", Motion::On);
    let paused_at = driver
        .press("1 enter")
        .wait(3_000)
        .press("space")
        .game_on_show()
        .playback
        .turn();
    assert_eq!(
        driver.wait(60_000).game_on_show().playback.turn(),
        paused_at
    );
    assert!(driver.press("space").wait(0).game_on_show().playback.turn() > paused_at);
}

#[test]
fn the_podium_rises_from_last_place_to_first_and_any_key_finishes_it() {
    let podium = |motion| {
        let mut driver = Driver::calling(None, 1, "Gold,Silver,Bronze", motion);
        driver
            .press("1 1 enter 1 enter 2 enter end space")
            .finish_work();
        driver
    };
    let mut driver = podium(Motion::On);
    let frames: Vec<_> = (0..60).map(|_| screen(driver.wait(100))).collect();
    let first = |words| {
        frames
            .iter()
            .position(|frame| frame.contains(words))
            .unwrap()
    };
    let moments = ["Bronze", "Silver", "Gold", "◆"].map(first);
    assert!(
        moments.windows(2).all(|pair| pair[0] < pair[1]),
        "{moments:?}"
    );
    assert_eq!(driver.app.wake_at(), None);

    assert_eq!(screen(podium(Motion::On).press("n")), frames[59]);
    assert_eq!(screen(&mut podium(Motion::Off)), frames[59]);
}

#[test]
fn callers_who_agree_are_all_there_by_their_whole_names() {
    let names = "Twelve chars,Other twelve,Third twelve,Last of four";
    let mut driver = calling(1, names);
    for keys in ["1 enter 1 enter 1 enter 1 enter", "end"] {
        driver.press(keys).finish_work();
        for size in [SMALLEST, USUAL, LARGEST] {
            let shown = text(&draw(&mut driver, size, RICH));
            let (_, under_the_header) = shown.split_once('\n').unwrap();
            assert!(
                names.split(',').all(|name| under_the_header.contains(name)),
                "{shown}"
            );
            assert_eq!(shown.matches("+9").count(), 4, "{shown}");
        }
    }
}

#[test]
fn a_game_plays_itself_out_in_under_a_minute_and_is_scored_only_then() {
    let mut driver = Driver::calling(None, 6, "you", Motion::On);
    let mut total = 0.0;
    for game in 0..6 {
        driver.finish_work().press("left left left left enter");
        let before = points(&driver);
        let mut seconds = 0;
        while driver.match_screen().phase != Phase::Result {
            assert_eq!(points(&driver), before);
            driver.wait(1_000);
            seconds += 1;
        }
        assert!((3..60).contains(&seconds), "game {game} took {seconds} s");
        total += match driver.match_screen().the_match.games[game].outcome.unwrap() {
            Outcome::Win(Player::One) => 16.0,
            Outcome::Win(Player::Two) => -24.0,
            _ => 0.0,
        };
        assert_eq!(f64::from(points(driver.finish_work())[0]), total);
        driver.press("space");
    }
    assert!(driver.match_screen().is_over());
}

#[test]
fn the_mouse_moves_the_slider_and_locks_it() {
    let mut driver = calling(1, "a,b,c");
    let end = find(&draw(&mut driver, SMALLEST, RICH), "──");
    driver.send(Input::Click(end));
    let narrow = |driver: &mut Driver| text(&draw(driver, SMALLEST, RICH));
    assert!(narrow(&mut driver).contains("Player 1 (100%): win 25 or lose 75"));
    driver.send(Input::Drag(Position::new(end.x + 37, end.y)));
    assert!(narrow(&mut driver).contains("Player 2 (70%): win 16 or lose 24"));

    let button = find(&draw(&mut driver, USUAL, RICH), "Lock it in");
    driver.send(Input::Drag(button));
    assert!(screen(&mut driver).contains("a, who wins?"));
    for input in [
        Input::Click(button),
        Input::Drag(button),
        Input::Click(button),
    ] {
        driver.send(input);
        let shown = screen(&mut driver);
        assert!(
            shown.contains("b, who wins?") && !shown.contains('●'),
            "{shown}"
        );
    }
    click(&mut driver, "1 ──");
    assert!(screen(&mut driver).contains("Maybe Player 1"));
}

#[test]
fn the_menu_starts_a_match_and_resumes_it() {
    let mut driver = Driver::menu(Motion::Off);
    let left = screen(
        driver
            .press("c enter")
            .finish_work()
            .press("1 enter end space")
            .finish_work(),
    );
    assert!(left.contains("Game 2 of 6") && screen(driver.press("esc")).contains("resume game 2"));
    assert_eq!(screen(driver.press("2 space esc 4")), left);

    driver.press("1 enter esc").wait(60_000);
    assert!(matches!(
        driver.press("enter").match_screen().phase,
        Phase::Playing
    ));
}

#[test]
fn callers_are_named_added_and_refused_on_screen() {
    let mut driver = calling(2, "you");
    let narrow = |driver: &mut Driver| text(&draw(driver, SMALLEST, RICH));
    assert!(narrow(driver.press("n é enter É enter")).contains("twice"));
    assert!(narrow(driver.press("b enter enter")).contains("é 0 · b 0 · the bird 0"));
    assert!(narrow(driver.press("1 enter n up up ctrl-u enter")).contains("empty name"));
    // Someone who joins later calls from then on, and someone who has not called can leave.
    let shown = narrow(driver.press("esc n q up ctrl-u enter"));
    assert!(shown.contains("é 0 · q 0 · the bird 0") && shown.contains("q, who wins?"));
}

#[test]
fn the_running_score_of_four_long_names_fits_the_smallest_screen() {
    let mut driver = calling(100, "漢字漢字漢字,Twelve chars,Other twelve,Last of four");
    driver
        .press(&["left left left left left left left left left left enter"; 4].join(" "))
        .press("end")
        .finish_work();
    let shown = text(&draw(&mut driver, SMALLEST, RICH));
    let header = shown.lines().next().unwrap();

    let score = points(&driver)[0];
    assert!(
        header.matches(&format!(" {score} ·")).count() == 4 && header.contains("bird"),
        "{shown}"
    );
    assert!(shown.matches(&format!("{score:+}")).count() >= 4, "{shown}");
}

#[test]
fn the_podium_leads_to_each_game_and_to_another_match_for_the_same_people() {
    let mut driver = Driver::calling(Some(Kind::Roads.setup(0)), 2, "Left,Right", Motion::Off);
    for _ in 0..2 {
        driver
            .finish_work()
            .press("left enter right enter end space");
    }
    let second = driver.finish_work().match_screen().the_match.games[1]
        .moment
        .clone();
    click(&mut driver, "2 Roads");
    assert_eq!(
        (
            driver.press("w").playback().history().setup(),
            driver.turn()
        ),
        (second.setup, second.turn)
    );

    let scores = points(driver.press("esc").finish_work());
    let lines = driver.app.exit_lines();
    assert_eq!(
        [&lines[1], &lines[5]],
        [
            "Call it, after 2 of 2 games:",
            "railbird call roads --seed 7 --games 2"
        ]
    );
    assert!(
        lines
            .iter()
            .any(|line| line.starts_with(&format!("{:>6}  Left (skill", scores[0]))),
        "{lines:?}"
    );

    let shown = text(&draw(driver.press("n").finish_work(), SMALLEST, RICH));
    assert!(shown.contains("Game 1 of 2 · Left 0 · Right 0"), "{shown}");
    assert_ne!(driver.match_screen().the_match.plan.seed, 7);
}

#[test]
fn the_story_is_a_key_away_from_a_result() {
    let mut driver = calling(2, "you");
    let result = screen(driver.press("1 enter end").finish_work());
    assert!(driver.press("s").playback().is_over());
    assert_eq!(screen(driver.press("esc")), result);
    assert_eq!(screen(driver.press("s enter")), result);
}

#[test]
fn every_game_of_a_long_match_can_be_brought_into_the_grid() {
    let plan = MatchPlan {
        seed: 7,
        games: 20,
        rules: Some(Kind::Roads.setup(0)),
    };
    let mut driver = Driver::resuming(plan, "Twelve chars", &["c"; 20].join(","));
    driver.press("end space").finish_work();
    for game in 1..=20 {
        let shown = text(&draw(&mut driver, SMALLEST, RICH));
        let numbers = shown.lines().find(|line| line.contains("vs bird")).unwrap();
        assert!(
            numbers.contains(&format!(" {game} ")) && shown.contains(&format!("Game {game},")),
            "{shown}"
        );
        driver.press("right");
    }
}

#[test]
fn without_large_letters_the_podium_still_says_who_wins() {
    let mut driver = calling(1, "Zoë,b");
    driver.press("1 enter 2 enter end space").finish_work();
    assert!(
        screen(&mut driver)
            .lines()
            .take(5)
            .any(|line| line.contains("Zoë wins"))
    );
}

#[test]
fn the_advice_on_names_says_what_enter_would_do() {
    let mut three = Driver::menu(Motion::Off);
    three.press("c a enter b enter c enter d");
    assert!(screen(&mut three).contains("makes four"));
    let shown = screen(three.press("up ctrl-u down"));
    assert!(
        !shown.contains("makes four") && shown.contains("Enter to play"),
        "{shown}"
    );

    let mut has_called = calling(2, "you");
    has_called.press("1 enter end space").finish_work();
    let shown = screen(has_called.press("n ctrl-u"));
    assert!(
        !shown.contains("Enter to play") && shown.contains("needs a name"),
        "{shown}"
    );
}
