//! The hints, the header, clicks and the caret.

use super::*;
use crate::app::{Motion, Request, SMALLEST};
use crate::games::war::{HouseRules, Pickup, Short, War};
use crate::games::{AnySetup, Kind, Setup};

fn war() -> Driver {
    Driver::watching(Kind::War.setup(7), 1)
}

fn kitchen_war() -> AnySetup {
    let rules = HouseRules {
        down: 4,
        short: Short::LastCard,
        pickup: Pickup::Pile,
        jokers: 2,
    };
    AnySetup::War(Setup::new(War { rules, hands: None }, 498_543_056))
}

#[test]
fn at_80_columns_the_hints_have_what_is_needed_next() {
    for theme in [RICH, ASCII] {
        for (keys, own) in [("x", "back"), ("a", "+- speed")] {
            let shown = text(&draw(war().press(keys), USUAL, theme));
            for hint in ["space next", "p odds", "o options", "esc menu", own] {
                assert!(shown.contains(hint), "{shown}");
            }
        }
    }
}

#[test]
fn a_speed_shows_only_if_it_was_chosen_and_then_while_it_plays_or_has_just_changed() {
    let mut driver = war();
    assert!(!screen(&mut driver).contains("×"));
    assert!(!screen(driver.press("a").wait(5_000)).contains("×"));
    driver.press("a");
    assert!(screen(driver.press("+").wait(1_900)).contains("1.5× speed"));
    assert!(!screen(driver.wait(100)).contains("×"));
    assert!(screen(driver.press("a").wait(5_000)).contains("▶ 1.5× speed"));
}

#[test]
fn changed_rules_are_named_at_every_size() {
    let mut driver = Driver::watching(kitchen_war(), 0);
    for keys in ["x", "p a", "end", "home a"] {
        driver.press(keys);
        for size in (60..160).step_by(3).map(|width| Size::new(width, 20)) {
            let shown = text(&draw(&mut driver, size, RICH));
            assert!(
                shown.contains("4 down, last card, side pile, 2 jokers"),
                "{shown}"
            );
        }
    }
}

#[test]
fn a_click_on_the_table_plays_a_turn_and_one_on_a_hint_does_what_it_says() {
    let mut driver = war();
    click(&mut driver, "takes 2.");
    assert_eq!(driver.turn(), 2);
    click(&mut driver, "back");
    assert_eq!(driver.turn(), 1);
    click(&mut driver, "autoplay");
    click(&mut driver, "- speed");
    assert!(screen(&mut driver).contains("▶ 0.75× speed"));
    click(&mut driver, "options");
    click(&mut driver, "kitchen table");
    click(&mut driver, "enter apply");
    assert!(screen(&mut driver).contains("2 jokers"));
    let quit = find(&draw(&mut driver, USUAL, RICH), "quit");
    assert_eq!(driver.send(Input::Click(quit)), Some(Request::Quit));
}

#[test]
fn the_terminals_cursor_stands_at_the_caret() {
    let mut driver = war();
    let digits = find(&draw(driver.press("o 1 2 3 left"), USUAL, RICH), "123");
    assert_eq!(
        driver.app.caret(),
        Some(Position::new(digits.x + 2, digits.y))
    );
    for keys in ["up", "esc"] {
        draw(driver.press(keys), USUAL, RICH);
        assert_eq!(driver.app.caret(), None);
    }
    let mut driver = Driver::calling(None, 1, "you", Motion::Off);
    let name = find(&draw(driver.press("n 漢"), SMALLEST, RICH), "漢");
    assert_eq!(driver.app.caret(), Some(Position::new(name.x + 2, name.y)));
}
