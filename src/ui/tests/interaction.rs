//! Tests of what needs both the layout and the app: clicks, scrolling and resizing.

use super::*;
use crate::app::{Field, Input, Motion, StepDirection};
use crate::games::war::HouseRules;
use crate::games::{AnySetup, Game, History, Kind, Setup, each_game, samples};

/// The log of War at 80×24, without its scrollbar.
fn log(driver: &mut Driver) -> Vec<String> {
    screen(driver)
        .lines()
        .skip(3)
        .take(16)
        .map(|line| format!("{line:80}").chars().skip(59).take(19).collect())
        .collect()
}

#[test]
fn a_click_opens_a_game_or_goes_to_a_turn() {
    let mut menu = Driver::menu(Motion::Off);
    click(&mut menu, "A dice race");
    assert_eq!((menu.kind(), menu.turn()), (Kind::Roads, 0));

    let mut driver = Driver::watching(Kind::War.setup(7), 100);
    click(&mut driver, " 95 ");
    assert_eq!(driver.turn(), 95);

    let even = find(&draw(driver.press("p"), USUAL, RICH), "even ");
    let graph = Position::new(even.x + 5, even.y);
    for (x, turn) in [(78, 95), (graph.x + 27, 47), (graph.x, 0)] {
        driver.send(Input::Click(Position { x, ..graph }));
        assert_eq!(driver.turn(), turn);
    }
}

#[test]
fn a_click_does_not_go_through_a_popup() {
    let mut driver = Driver::watching(Kind::War.setup(7), 100);
    draw(driver.press("?"), USUAL, RICH);
    driver.send(Input::Click(Position::new(60, 5)));
    assert_eq!(driver.turn(), 100);
}

#[test]
fn the_log_scrolls_line_by_line_and_stops_at_both_ends() {
    let mut driver = Driver::watching(Kind::War.setup(7), 60);
    driver.press("p");
    let newest = log(&mut driver);
    assert_eq!(log(driver.press("down")), newest);

    let mut page = newest.clone();
    while !page[0].contains("the deal") {
        let above = log(driver.press("up"));
        assert_eq!(above[1..], page[..15]);
        page = above;
    }
    assert_eq!(log(driver.press("pgup pgup")), page);
    driver.send(Input::Wheel(StepDirection::Forward));
    assert_eq!(log(&mut driver)[..13], page[3..]);
    assert_eq!(driver.turn(), 60);
    assert_eq!(log(driver.press("space left")), newest);
}

#[test]
fn a_game_that_is_left_for_the_menu_resumes_paused_with_its_log_where_it_was() {
    let mut driver = Driver::watching(Kind::War.setup(7), 60);
    let newest = log(driver.press("p"));
    let scrolled = log(driver.press("pgup"));
    assert_ne!(scrolled, newest);
    assert_eq!(log(driver.press("a esc enter")), scrolled);
    assert!(!driver.watch().is_playing());
}

#[test]
fn resizing_loses_no_place() {
    let mut driver = Driver::watching(Kind::War.setup(7), 100);
    screen(&mut driver);
    let before = screen(driver.press("pgup up a"));
    let tiny = text(&draw(&mut driver, Size::new(30, 8), RICH));
    assert!(tiny.contains("60×20"), "{tiny}");
    driver.wait(5_000);
    for (width, height) in [(1, 1), (500, 200), (60, 20)] {
        draw(&mut driver, Size::new(width, height), RICH);
    }
    assert_eq!(screen(&mut driver), before);
}

#[test]
fn the_help_scrolls_to_its_end() {
    let mut driver = Driver::watching(Kind::Showdown.setup(7), 0);
    let mut page = |keys| text(&draw(driver.press(keys), crate::ui::SMALLEST, RICH));
    assert!(page("?").contains("more"));
    let last = page("pgdn pgdn pgdn pgdn");
    assert!(last.contains("This game: 12 cards each.") && !last.contains("more"));
    assert_ne!(page("up"), last);
}

#[test]
fn a_game_opens_without_odds_and_p_takes_their_room_from_it() {
    let mut driver = Driver::watching(Kind::War.setup(7), 100);
    let [without, with] = [screen(&mut driver), screen(driver.press("p"))];
    assert!(with.contains("Chance to win") && !without.contains("Chance to win"));
    let battles = |screen: &str| screen.matches('★').count();
    assert!(battles(&without) > battles(&with));
}

/// Changes a game so that its first `items` of luck stay the same and the rest differ.
fn diverging<G: Game>(setup: &mut Setup<G>, items: usize) {
    let other = History::play(Setup::new(setup.game.clone(), !setup.seed)).full_script();
    setup.script = [&History::play(setup.clone()).full_script()[..items], &other].concat();
}

#[test]
fn no_screen_depends_on_the_luck_to_come() {
    let war = |ending| {
        samples::war(
            &format!("AH 2C 9D 5S {ending}"),
            "QS 3C 9H 8D 7C 4C 4D",
            "",
            HouseRules {
                down: 0,
                ..Default::default()
            },
        )
    };
    let mut cases = vec![([war("KD 6H JC"), war("6H JC KD")], 3)];
    for (kind, seed, items, turns) in [
        (Kind::Showdown, 7, 1, 3),
        (Kind::War, 7, 17, 17),
        (Kind::Roads, 5, 12, 10),
    ] {
        let mut other = kind.setup(seed);
        each_game!(AnySetup, &mut other, setup => diverging(setup, items));
        cases.push(([kind.setup(seed), other], turns));
    }
    for (setups, shared_turns) in cases {
        let mut drivers = setups.map(|setup| Driver::watching(setup, 0));
        for driver in &mut drivers {
            driver.press("p");
        }
        for turn in 0..=shared_turns {
            for size in [USUAL, crate::ui::LARGEST] {
                let [first, second] = drivers
                    .each_mut()
                    .map(|driver| draw(driver.finish_work(), size, RICH));
                assert!(
                    first == second,
                    "turn {turn}:\n{}{}",
                    text(&first),
                    text(&second)
                );
            }
            for driver in &mut drivers {
                driver.press("space");
            }
        }
        let [first, second] = drivers
            .each_mut()
            .map(|driver| screen(driver.press("space space l")));
        assert_ne!(first, second, "the games do part");
    }
}

#[test]
fn a_long_form_scrolls_to_its_focus_and_explains_it() {
    for count in [10, 30] {
        let mut driver = Driver::watching(Kind::War.setup(7), 0);
        let settings = Kind::War.setup(7).settings().into_iter().cycle();
        let more = count - driver.press("o").form().fields().len();
        driver.form().add_fields(
            settings
                .take(more)
                .map(|(setting, value)| Field::new(setting, value)),
        );
        for _ in 0..count {
            let shown = text(&draw(driver.press("down"), crate::ui::SMALLEST, RICH));
            let form = driver.form();
            assert!(
                shown.contains(&format!("▶ {}", form.focused().label())),
                "{shown}"
            );
            assert!(
                shown.contains(
                    &form
                        .help(form.focused())
                        .chars()
                        .take(20)
                        .collect::<String>()
                ),
                "{shown}"
            );
            assert_eq!(shown.contains('┃'), count > 10, "{shown}");
        }
    }
}

#[test]
fn a_click_picks_a_field_or_turns_it() {
    let mut driver = Driver::watching(Kind::War.setup(7), 0);
    click(driver.press("o"), "Pickup");
    assert_eq!(driver.form().focused().label(), "Pickup");
    click(&mut driver, "‹ 3");
    assert_eq!(
        driver.press("enter").app.replay_line().unwrap(),
        "railbird watch war --seed 7 --down 2 --turn 0"
    );
}

#[test]
fn l_switches_the_log_to_sentences_and_back() {
    let games = [
        (Kind::Showdown, "DEFEND."),
        (Kind::War, "Player 2 plays a Queen"),
        (Kind::Roads, "steps on."),
    ];
    for (kind, sentence) in games {
        let mut driver = Driver::watching(kind.setup(7), 1);
        let [brief, wordy, again] = [
            screen(&mut driver),
            screen(driver.press("l")),
            screen(driver.press("l")),
        ];
        assert!(
            !brief.contains(sentence) && wordy.contains(sentence) && !wordy.contains("...."),
            "{wordy}"
        );
        assert_eq!(again, brief);
    }
}

#[test]
fn a_deal_that_decides_the_game_is_called_so_unless_the_odds_are_hidden() {
    let mut driver = Driver::watching(samples::showdown("D8 D8 D8", "A1 A1", ""), 0);
    assert!(screen(driver.press("p").finish_work()).contains("This deal decides"));
    assert!(!screen(driver.press("p")).contains("decides"));
    assert!(
        !screen(
            Driver::watching(Kind::Showdown.setup(7), 0)
                .press("p")
                .finish_work()
        )
        .contains("decides")
    );
}

#[test]
fn in_a_game_with_no_turning_point_t_opens_the_story_which_says_what_is_true() {
    let stories = [
        (Kind::Showdown.setup(121), "led throughout"),
        (
            samples::showdown("D8 D8 D8", "A1 A1", ""),
            "certain from the start",
        ),
    ];
    for (setup, words) in stories {
        let mut driver = Driver::watching(setup, 99);
        let story = screen(driver.press("t").finish_work());
        assert!(
            story.contains(words) && !story.contains("urning point"),
            "{story}"
        );
        assert_eq!(screen(driver.press("t")), story);
    }
}
