//! The flourish, the result and the story.

use super::*;
use crate::app::{Motion, SMALLEST};
use crate::games::war::{HouseRules, Pickup, Short};
use crate::games::{AnySetup, Kind, samples};
use crate::ui::LARGEST;

/// The words of the screen's last rows, where the ending is.
fn story(setup: AnySetup) -> String {
    let mut driver = Driver::watching(setup, usize::MAX);
    let shown = text(&draw(driver.finish_work(), LARGEST, ASCII));
    let words = shown
        .lines()
        .skip(42)
        .take(5)
        .flat_map(|line| line.get(30..).unwrap_or_default().split_whitespace());
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_flourish_comes_before_the_story_unless_a_key_or_no_motion_skips_it() {
    let last_step = |motion| {
        let mut driver = Driver::opening(Kind::Roads.setup(5), 36, motion);
        driver.press("space").wait(1_000).finish_work();
        driver
    };
    let mut driver = last_step(Motion::On);
    let during = screen(&mut driver);
    assert!(
        during.contains("Player 2 wins") && during.contains('◆') && !during.contains("stands out")
    );

    let after = screen(driver.wait(1_000));
    assert!(
        after.contains("stands out") && !after.contains('◆'),
        "{after}"
    );
    assert_eq!(driver.app.wake_at(), None);
    assert_eq!(screen(last_step(Motion::On).press("x")), after);
    assert_eq!(screen(&mut last_step(Motion::Off)), after);
}

#[test]
fn each_way_of_ending_has_its_own_words_at_every_size() {
    let usual = HouseRules::default();
    let endings = [
        (Kind::War.setup(7), "Player 1 wins"),
        (samples::showdown("A5", "A2 A1 A1", "D4"), "Both lose"),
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
        ),
    ];
    for (setup, words) in endings {
        let mut driver = Driver::watching(setup, usize::MAX);
        for size in [SMALLEST, USUAL, LARGEST] {
            let shown = text(&draw(driver.finish_work(), size, RICH));
            let has_graph = shown.contains(|c| ('⠁'..='⣿').contains(&c));
            assert!(shown.contains(words) && has_graph, "{shown}");
        }
    }
}

#[test]
fn tab_shows_the_table_that_a_small_screens_ending_covers() {
    let mut driver = Driver::watching(Kind::War.setup(7), usize::MAX);
    let mut has_table = |keys| text(&draw(driver.press(keys), SMALLEST, RICH)).contains("52 cards");
    assert_eq!(
        ["x", "tab", "tab"].map(&mut has_table),
        [false, true, false]
    );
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
fn wherever_wars_odds_stand_they_are_called_shuffled() {
    for (kind, is_shuffled) in [
        (Kind::War, true),
        (Kind::Showdown, false),
        (Kind::Roads, false),
    ] {
        let mut watching = Driver::watching(kind.setup(7), 2);
        let mut calling = Driver::calling(Some(kind.setup(0)), 1, "you", Motion::Off);
        for (is_match, keys) in [
            (false, "p"),
            (false, "end"),
            (true, "enter"),
            (true, "end"),
            (true, "enter"),
        ] {
            let driver = if is_match {
                &mut calling
            } else {
                &mut watching
            };
            driver.press(keys).finish_work();
            for size in [SMALLEST, USUAL, LARGEST] {
                let shown = text(&draw(driver, size, RICH)).to_lowercase();
                assert_eq!(shown.contains("shuffled"), is_shuffled, "{shown}");
            }
        }
    }
}
