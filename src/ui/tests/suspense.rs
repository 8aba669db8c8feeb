//! Nothing tells the result of a turn before its cards or its die can be seen.

use std::collections::BTreeSet;

use super::*;
use crate::app::Motion;
use crate::games::war::HouseRules;
use crate::games::{AnyHistory, AnySetup, Kind, samples};
use crate::study::Job;

/// Every frame of the step to `turn`, with the frame before it first.
fn frames(setup: AnySetup, turn: usize, size: Size) -> Vec<String> {
    let mut driver = Driver::opening(setup, turn - 1, Motion::On);
    if size == USUAL {
        driver.press("p");
    }
    // The odds before and after this turn are both known, so either could wrongly be shown. The
    // graph needs those of turn 0 too.
    let odds = Job::Odds {
        history: driver.playback().history().clone(),
        turns: BTreeSet::from([0, turn - 1, turn]).into_iter().collect(),
    };
    driver.send(Input::Found(odds.run()));
    let mut frames = vec![text(&draw(&mut driver, size, RICH))];
    driver.press("space");
    while !driver.is_still() {
        frames.push(text(&draw(&mut driver, size, RICH)));
        driver.wait(29);
    }
    frames.push(text(&draw(&mut driver, size, RICH)));
    frames
}

/// Below the header, everything right of the table or under it.
fn beside_the_table(frame: &str, table_width: usize) -> String {
    let skipped = |row| if row < 19 { table_width + 1 } else { 0 };
    frame
        .lines()
        .enumerate()
        .skip(1)
        .flat_map(|(row, line)| line.chars().skip(skipped(row)).chain(['\n']))
        .collect()
}

/// What the table shows once the turn's cards or die can be seen, and the words that must wait for
/// it.
fn clues(history: &AnyHistory, turn: usize) -> (Vec<String>, &'static [&'static str]) {
    match history {
        AnyHistory::Showdown(history) => {
            let cards = history
                .event(turn)
                .unwrap()
                .played
                .map(|card| format!("{} {}", card.action.name(), card.value));
            (
                cards.into(),
                &[
                    "★",
                    "draws",
                    "loses",
                    "lost",
                    "new!",
                    "wins",
                    "tie",
                    "higher",
                    "always",
                    "Both",
                    "no cards",
                    "are discarded",
                ],
            )
        }
        AnyHistory::War(history) => {
            let cards = history.event(turn).unwrap().last_up();
            (
                cards
                    .map(|card| {
                        format!("{}{}", card.rank().symbol(), card.suit().unwrap().symbol())
                    })
                    .into(),
                &["★", "beats", "takes", "run out", " +"],
            )
        }
        AnyHistory::Roads(history) => {
            // Nothing is said of a roll until its pawn has come to rest.
            let mover = history.event(turn).unwrap().player;
            (
                vec![format!("{mover} is home!")],
                &[
                    "hits an X",
                    "is home",
                    "the lead",
                    "level",
                    "last X",
                    "halfway",
                ],
            )
        }
    }
}

#[test]
fn no_frame_tells_the_result_early() {
    for (kind, table_width) in Kind::ALL.into_iter().zip([56, 57, 60]) {
        for seed in 0..200 {
            let history = kind.setup(seed).play();
            let highlight = (1..history.last_turn())
                .find(|&turn| history.drama(turn) > 0)
                .unwrap_or(1);
            let turn = [highlight, history.last_turn(), 1][seed as usize % 3];
            let frames = frames(kind.setup(seed), turn, USUAL);
            let (cards, results) = clues(&history, turn);
            let [before, moving @ .., after] = frames.as_slice() else {
                unreachable!()
            };
            let beside_before = beside_the_table(before, table_width);
            assert!(moving.len() > 8 && beside_the_table(after, table_width) != beside_before);
            let mut can_be_seen = false;
            for frame in moving {
                assert_eq!(
                    beside_the_table(frame, table_width),
                    beside_before,
                    "{frame}"
                );
                let table: String = frame
                    .lines()
                    .skip(1)
                    .take(18)
                    .flat_map(|line| line.chars().take(table_width + 1))
                    .collect();
                can_be_seen |= cards.iter().all(|card| table.contains(card));
                assert!(
                    can_be_seen || !results.iter().any(|word| table.contains(word)),
                    "{frame}"
                );
                assert!(!frame.contains("game over"), "{frame}");
            }
        }
    }
}

#[test]
fn a_war_looks_the_same_until_its_last_cards_are_turned() {
    let endings = ["KC 5D 6D 7D AS", "3D 5D 6D 7D AS", "9C 5D 6D 7D AS"];
    let [won, lost, tied] = endings.map(|ending| {
        let setup = samples::war(
            &format!("8H 2C 3C 4C {ending}"),
            "8S 2H 3H 4H 9S 5H 6H 7H QS",
            "",
            HouseRules::default(),
        );
        frames(setup, 1, crate::ui::SMALLEST)
    });
    let reveal = won.iter().position(|frame| frame.contains("K♣")).unwrap();
    assert!(reveal > 40 && won[..reveal] == lost[..reveal] && won[..reveal] == tied[..reveal]);

    let first = |words: &str| tied.iter().position(|frame| frame.contains(words)).unwrap();
    let beats = ["Eight meets Eight", "9♣", "A♠"].map(first);
    assert!(
        beats.windows(2).all(|pair| pair[0] + 5 < pair[1]),
        "{beats:?}"
    );
    assert_eq!(first(" WAR!"), first("Eight meets Eight"));
    assert_eq!(first("DOUBLE WAR!"), first("Nine meets Nine"));
    // The words come as soon as the back has slid off the whole card.
    for (card, words) in [("9♣", "Nine meets Nine"), ("A♠", "takes 18")] {
        assert!((first(card)..first(card) + 6).contains(&first(words)));
    }
}
