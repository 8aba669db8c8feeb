//! The flourish, the result and the story.

use proptest::prelude::*;

use super::*;
use crate::app::{Motion, SMALLEST};
use crate::games::properties::{check, roads_setups, showdown_setups, war_setups};
use crate::games::war::{HouseRules, Pickup, Short};
use crate::games::{AnySetup, Kind, samples};
use crate::ui::LARGEST;

/// The words of the story page that follow the result.
fn story(setup: AnySetup) -> String {
    let mut driver = Driver::watching(setup, usize::MAX);
    let shown = text(&draw(driver.press("tab").finish_work(), LARGEST, ASCII));
    let beside_the_bird = shown
        .lines()
        .take(47)
        .skip(35)
        .filter_map(|line| line.get(30..));
    let lines: Vec<_> = beside_the_bird
        .filter(|line| !line.trim().is_empty())
        .collect();
    let story = lines[1..]
        .iter()
        .filter(|line| !line.contains("single war") && !line.contains("penalties"));
    story.map(|line| line.trim()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_last_turn_and_a_flourish_come_before_the_result_unless_a_key_skips_them() {
    let last_step = |motion| {
        let mut driver = Driver::opening(Kind::Roads.setup(5), 36, motion);
        driver.press("space").wait(2_100).finish_work();
        driver
    };
    let mut driver = last_step(Motion::On);
    let last_turn = screen(&mut driver);
    assert!(
        last_turn.contains("home!") && !last_turn.contains("from the line"),
        "{last_turn}"
    );

    let during = screen(driver.wait(1_200));
    assert!(
        during.contains("from the line") && during.contains('◆'),
        "{during}"
    );

    let after = screen(driver.wait(1_100));
    assert!(
        after.contains("from the line") && !after.contains('◆'),
        "{after}"
    );
    assert_eq!(driver.app.wake_at(), None);
    assert_eq!(screen(last_step(Motion::On).press("x")), after);

    // Without motion the last turn is still explained, and then the result comes with no flourish.
    let mut still = last_step(Motion::Off);
    assert_eq!(screen(&mut still), last_turn);
    assert_eq!(screen(still.wait(700)), after);
}

#[test]
fn each_way_of_ending_has_its_own_words_at_every_size() {
    let usual = HouseRules::default();
    let endings = [
        (
            Kind::War.setup(7),
            "Player 1 wins",
            "Player 2 ran out of cards.",
        ),
        (
            samples::showdown("A5", "A2 A1 A1", "D4"),
            "Both lose",
            "Both ran out of cards",
        ),
        (
            samples::war(
                "8H",
                "8S 2C",
                "",
                HouseRules {
                    short: Short::Draw,
                    ..usual
                },
            ),
            "A draw",
            "Neither side could finish the war.",
        ),
        (
            samples::war(
                "AD 4D",
                "5D QD",
                "",
                HouseRules {
                    pickup: Pickup::Player1First,
                    ..usual
                },
            ),
            "Endless",
            "The hands are as they were",
        ),
    ];
    for (setup, result, reason) in endings {
        let mut driver = Driver::watching(setup, usize::MAX);
        for size in [SMALLEST, USUAL, LARGEST] {
            let table = text(&draw(driver.finish_work(), size, RICH));
            let story = text(&draw(driver.press("tab").finish_work(), size, RICH));
            let has_graph = |shown: &str| shown.contains("even ");
            assert!(
                table.contains(reason) && !table.contains('%') && !has_graph(&table),
                "{table}"
            );
            assert!(story.contains(result) && has_graph(&story), "{story}");
            driver.press("tab");
        }
    }
}

#[test]
fn every_ending_shows_its_whole_reason_on_a_table_that_keeps_its_size() {
    let setups = prop_oneof![
        showdown_setups().prop_map(AnySetup::Showdown),
        war_setups().prop_map(AnySetup::War),
        roads_setups().prop_map(AnySetup::Roads),
    ];
    check(
        (setups, 60..=160u16, 20..=48u16),
        |(setup, width, height)| {
            let size = Size::new(width, height);
            let mut driver = Driver::watching(setup, 0);
            draw(&mut driver, size, RICH);
            let table = driver.watch().view.table;
            let shown = draw(driver.press("end"), size, RICH);
            assert_eq!(driver.watch().view.table, table);

            let on_the_table: String = table.positions().map(|cell| shown[cell].symbol()).collect();
            let history = driver.playback().history();
            let told = format!(
                "{} {}",
                history.why_it_ended(),
                history.feat().unwrap_or_default()
            );
            let mut rest = on_the_table.as_str();
            for word in told.split_whitespace() {
                (_, rest) = rest
                    .split_once(word)
                    .unwrap_or_else(|| panic!("{told}\n{}", text(&shown)));
            }
        },
    );
}

#[test]
fn a_length_is_called_unusual_only_if_fewer_than_one_game_in_twenty_go_further() {
    let length = |seed| Kind::Roads.setup(0).tally(seed).turns();
    let others: Vec<_> = (1_000_000..1_020_000).map(length).collect();
    let mut remarks = 0;
    for seed in 0..150 {
        let shown = screen(Driver::watching(Kind::Roads.setup(seed), usize::MAX).finish_work());
        let own = length(seed);
        let as_far = if shown.contains(&format!("Unusually long: {own} turns.")) {
            others.iter().filter(|&&other| other >= own).count()
        } else if shown.contains(&format!("Unusually short: {own} turns.")) {
            others.iter().filter(|&&other| other <= own).count()
        } else {
            continue;
        };
        assert!(as_far * 18 < others.len(), "{shown}");
        remarks += 1;
    }
    assert!(remarks >= 3, "{remarks}");
}

#[test]
fn a_turning_point_that_is_the_losers_doing_is_called_bad_luck() {
    let told = story(Kind::Showdown.setup(7));
    assert!(
        told.contains("Player 2 drew R5, which was bad luck. Player 1's odds rose"),
        "{told}"
    );
    for kind in [Kind::Roads, Kind::Showdown] {
        for seed in 0..60 {
            let told = story(kind.setup(seed));
            let Some((_, turning_point)) = told.split_once("Turning point: ") else {
                continue;
            };
            let mut named = turning_point
                .split("Player ")
                .skip(1)
                .map(|rest| &rest[..1]);
            if let (Some(actor), Some(winner)) = (named.next(), named.next()) {
                assert_eq!(told.contains("bad luck"), actor != winner, "{told}");
            }
        }
    }
}

#[test]
fn a_low_that_is_only_the_start_of_the_turning_point_is_not_told() {
    assert_eq!(
        story(Kind::War.setup(7)),
        "Turning point: in battle 163, Player 1 won an Ace in a war. Player 1's shuffled odds rose from 39% to 61%."
    );
}

#[test]
fn a_story_goes_forward_in_time_and_its_low_is_well_below_the_rest() {
    let mut lows = 0;
    for (kind, turn) in [(Kind::Roads, "in turn "), (Kind::Showdown, "in round ")] {
        for seed in 0..120 {
            let story = story(kind.setup(seed)).replace("at the start", &format!("{turn}0,"));
            let number = |text: &str| {
                text.split([',', '.', '%'])
                    .next()
                    .unwrap()
                    .trim_start_matches(['<', '>'])
                    .parse::<u32>()
                    .unwrap()
            };
            let after = |words| story.split(words).skip(1).map(number).collect::<Vec<_>>();
            assert!(
                after(turn).is_sorted_by(|earlier, later| earlier < later),
                "{story}"
            );
            if let ([low], [before]) = (
                &[after(" were "), after("fell to ")].concat()[..],
                &after("rose from ")[..],
            ) {
                assert!(*low < 50 && low + 9 <= *before, "{story}");
                lows += 1;
            }
        }
    }
    assert!(lows > 10, "{lows}");
}

#[test]
fn wherever_wars_odds_stand_in_a_watched_game_they_are_called_shuffled() {
    for kind in Kind::ALL {
        let mut driver = Driver::watching(kind.setup(7), 2);
        for keys in ["p", "end", "tab"] {
            driver.press(keys).finish_work();
            for size in [SMALLEST, USUAL, LARGEST] {
                let shown = text(&draw(&mut driver, size, RICH)).to_lowercase();
                assert_eq!(shown.contains("shuffled"), kind == Kind::War, "{shown}");
            }
        }
    }
}
