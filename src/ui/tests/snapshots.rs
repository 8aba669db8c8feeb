//! What each screen says, and where. `cargo insta review` shows any change.

use insta::assert_snapshot;

use super::*;
use crate::app::Motion;
use crate::games::showdown::Showdown;
use crate::games::war::{HouseRules, Pickup};
use crate::games::{AnySetup, Kind, Setup, samples};
use crate::ui::{LARGEST, SMALLEST};

fn worked_out(setup: AnySetup, turn: usize) -> Driver {
    let mut driver = Driver::watching(setup, turn);
    driver.finish_work();
    driver
}

#[test]
fn menu() {
    assert_snapshot!(screen(Driver::menu(Motion::Off).press("2 space esc")));
    assert_snapshot!(
        "menu_ascii",
        text(&draw(&mut Driver::menu(Motion::Off), USUAL, ASCII))
    );
}

#[test]
fn each_game_from_start_to_end() {
    // The middle turns are a card lost and one drawn, a double war, and a penalty.
    for (kind, seed, middle) in [
        (Kind::Showdown, 7, 4),
        (Kind::War, 7, 130),
        (Kind::Roads, 5, 7),
    ] {
        let name = kind.facts().name;
        let mut driver = worked_out(kind.setup(seed), middle);
        assert_snapshot!(format!("{name}_middle"), screen(&mut driver));
        assert_snapshot!(
            format!("{name}_large"),
            text(&draw(&mut driver, LARGEST, RICH))
        );
        assert_snapshot!(
            format!("{name}_small_ascii"),
            text(&draw(&mut driver, SMALLEST, ASCII))
        );
        assert_snapshot!(
            format!("{name}_odds"),
            screen(driver.press("p").finish_work())
        );
        driver.press("p");
        assert_snapshot!(format!("{name}_start"), screen(driver.press("home")));
        assert_snapshot!(
            format!("{name}_end"),
            screen(driver.press("end").finish_work())
        );
        assert_snapshot!(
            format!("{name}_story"),
            screen(driver.press("tab").finish_work())
        );
    }
}

#[test]
fn games_without_a_winner() {
    let endless = HouseRules {
        pickup: Pickup::Player1First,
        ..HouseRules::default()
    };
    assert_snapshot!(
        "endless",
        screen(&mut worked_out(
            samples::war("AD 4D", "5D QD", "", endless),
            99
        ))
    );
    assert_snapshot!(
        "both_lose",
        screen(&mut worked_out(
            samples::showdown("A5", "A2 A1 A1", "D4"),
            99
        ))
    );
}

#[test]
fn more_cards_than_fit() {
    let setup = AnySetup::Showdown(Setup::new(Showdown::dealing(1000), u64::MAX));
    assert_snapshot!(
        "thousand_cards",
        screen(Driver::watching(setup, 0).press("] ] ]"))
    );

    let hand = |suits: [char; 2]| {
        "23456789TJQKA"
            .chars()
            .flat_map(|rank| suits.map(|suit| format!("{rank}{suit} ")))
            .collect::<String>()
    };
    let all_ties = samples::war(
        &hand(['C', 'D']),
        &hand(['H', 'S']),
        "",
        HouseRules {
            down: 0,
            ..HouseRules::default()
        },
    );
    assert_snapshot!("all_ties", screen(&mut worked_out(all_ties, 1)));
}

#[test]
fn house_rules() {
    let rules = HouseRules {
        pickup: Pickup::Pile,
        ..HouseRules::default()
    };
    let war = samples::war("JK KH 8H 2C", "3C 4C 8S 5C 6C 7C 2D 9C AS", "", rules);
    assert_snapshot!("side_piles", screen(&mut worked_out(war, 3)));
    let mut roads = Driver::watching(Kind::Roads.setup(7), 0);
    assert_snapshot!(
        "fair_roads_form",
        text(&draw(roads.press("o up right"), SMALLEST, RICH))
    );
    assert_snapshot!(
        "fair_roads",
        screen(roads.press("right left enter space").finish_work())
    );
}

/// The snapshot lists Ctrl-Z, which Windows does not have.
#[cfg(unix)]
#[test]
fn help() {
    let mut driver = worked_out(Kind::War.setup(7), 0);
    assert_snapshot!("help", screen(driver.press("?")));
}

#[test]
fn options() {
    let mut driver = worked_out(Kind::War.setup(7), 0);
    assert_snapshot!("options", screen(driver.press("o tab 1 1")));
}

#[test]
fn statistics() {
    let mut driver = Driver::watching(Kind::War.setup(7), 0);
    assert_snapshot!("statistics", screen(driver.press("s -").finish_work()));
    assert_snapshot!(
        "comparison",
        screen(driver.press("down left o tab 1 enter").finish_work())
    );

    let mut roads = Driver::watching(Kind::Roads.setup(7), 0);
    assert_snapshot!(
        "settling",
        text(&draw(roads.press("s - tab").finish_work(), USUAL, ASCII))
    );
    assert_snapshot!(
        "by_rule",
        text(&draw(
            roads.press("tab tab tab tab").finish_work(),
            SMALLEST,
            COLOURLESS
        ))
    );
    assert_snapshot!(
        "by_factor",
        text(&draw(
            driver.press("- tab tab tab right").finish_work(),
            USUAL,
            COLOURLESS
        ))
    );
}

#[test]
fn animations_part_way() {
    for (kind, seed, turn) in [
        (Kind::Showdown, 7, 3),
        (Kind::War, 7, 15),
        (Kind::Roads, 5, 2),
    ] {
        let mut driver = Driver::opening(kind.setup(seed), turn, Motion::On);
        driver.press("space");
        let frames = [200, 300].map(|wait| text(&draw(driver.wait(wait), SMALLEST, COLOURLESS)));
        assert_snapshot!(format!("{}_moving", kind.facts().name), frames.concat());
    }
}
