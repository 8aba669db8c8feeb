//! The beats of many games, with no screen and no clock.

use super::*;
use crate::app::{MatchPlan, StepDirection, USUAL_MATCH_GAMES};
use crate::games::war::HouseRules;
use crate::games::{AnySetup, Kind, samples};

/// Every beat of a game, with the turn that it starts from.
fn beats(history: &AnyHistory, pace: Pace, motion: Motion) -> Vec<(usize, Beat)> {
    let mut beats = vec![(0, next_beat(history, 0, Cue::Start(pace), motion))];
    let mut turn = 0;
    while turn < history.last_turn() {
        let beat = next_beat(history, turn, Cue::Autoplay(pace), motion);
        assert!(beat.turns > 0);
        beats.push((turn, beat));
        turn += beat.turns;
    }
    assert_eq!(turn, history.last_turn());
    beats
}

fn seconds(history: &AnyHistory, pace: Pace) -> f64 {
    let beats = beats(history, pace, Motion::On).into_iter();
    beats.map(|(_, beat)| beat.length().as_secs_f64()).sum()
}

/// Games of every kind, under each of its presets.
fn games() -> impl Iterator<Item = AnyHistory> {
    let mut setups = Vec::new();
    for kind in Kind::ALL {
        for preset in kind.presets() {
            let rules = kind.setup(0).with_values(&preset.rules);
            setups.extend((0..30).map(|seed| rules.with_seed(seed)));
        }
    }
    let histories = setups.into_iter().map(AnySetup::play);
    histories.filter(|history| history.last_turn() < 5_000)
}

#[test]
fn every_sentence_stays_long_enough_to_be_read() {
    for history in games() {
        for pace in [Pace::OWN, Pace::Hurried] {
            for motion in [Motion::On, Motion::Off] {
                for (from, beat) in beats(&history, pace, motion) {
                    let turn = from + beat.turns;
                    let (sentences, stays) = match beat.shown {
                        Shown::Turn => (history.commentary(turn), beat.holds),
                        Shown::Stretch { .. } => (history.summary(from, turn), beat.length()),
                    };
                    let words: usize = sentences.iter().map(Sentence::word_count).sum();
                    if words > 0 {
                        let needed = (200 * words as u128).max(700);
                        assert!(stays.as_millis() >= needed, "{sentences:?}: {beat:?}");
                        assert!(beat.has_time_for_words());
                    }
                }
            }
        }
    }
}

#[test]
fn plus_is_never_slower_and_minus_comes_back_to_the_games_own_pace() {
    for history in games() {
        for slowest in [Pace::Own { factor: 0.5 }, Pace::Steady(Speed(0.5))] {
            let mut pace = slowest;
            let mut paces = vec![pace];
            while pace.changed(StepDirection::Forward) != pace {
                let faster = pace.changed(StepDirection::Forward);
                assert_eq!(faster.changed(StepDirection::Backward), pace);
                let [before, after] = [pace, faster].map(|pace| seconds(&history, pace));
                assert!(
                    after < before,
                    "{faster} takes {after} s, and {pace} {before} s"
                );
                pace = faster;
                paces.push(pace);
            }
            assert_eq!(
                paces.contains(&Pace::OWN),
                slowest != Pace::Steady(Speed(0.5))
            );
        }
    }
}

#[test]
fn a_steady_speed_plays_its_number_of_turns_a_second_in_three_beats_at_most() {
    for history in games() {
        for speed in [0.5, 1.0, 2.0, 3.0, 3.5, 7.0, 200.0] {
            let beats = beats(&history, Pace::Steady(Speed(speed)), Motion::On);
            for (_, beat) in &beats[1..beats.len() - 1] {
                let seconds = beat.length().as_secs_f64();
                assert!((beat.turns as f64 / seconds / speed - 1.0).abs() < 1e-6);
                assert!(seconds >= 0.33);
            }
        }
    }
}

#[test]
fn the_last_turn_is_played_by_itself_and_slowly_even_in_a_hurry() {
    for history in games().filter(|history| history.why_endless().is_none()) {
        for pace in [Pace::OWN, Pace::Hurried] {
            let (_, last) = beats(&history, pace, Motion::On).pop().unwrap();
            assert_eq!((last.turns, last.shown), (1, Shown::Turn));
            assert_eq!(last.moves, history.pacing().tense_turn);
        }
    }
}

#[test]
fn the_build_up_is_the_same_whether_or_not_the_game_then_ends() {
    // In each pair, the two games are alike until a turn that ends the first but not the second.
    let war = |last| {
        let first = format!("AC AD AH AS KC KD {last} 4C");
        samples::war(&first, "2C 2D 2H 2S 3C 3D 9C", "", HouseRules::default())
    };
    let mut pairs = vec![[war("KH"), war("5H")]];
    for seed in 0..300 {
        // A race's dice can be written down, and its last roll replaced.
        let AnyHistory::Roads(history) = Kind::Roads.setup(seed).play() else {
            unreachable!()
        };
        let mut dice: Vec<_> = history
            .full_script()
            .iter()
            .map(|die| die.to_string())
            .collect();
        *dice.last_mut().unwrap() = "1".into();
        pairs.push([Kind::Roads.setup(seed), samples::roads(&dice.concat())]);
    }
    let mut compared = 0;
    for pair in pairs {
        let [ends, goes_on] = pair.map(AnySetup::play);
        if goes_on.last_turn() == ends.last_turn() {
            continue;
        }
        compared += 1;
        for pace in [Pace::OWN, Pace::Hurried] {
            let [short, long] = [&ends, &goes_on].map(|history| beats(history, pace, Motion::On));
            let last = short.len() - 1;
            assert_eq!(short[..last], long[..last]);
            assert_eq!(short[last].1.moves, long[last].1.moves);
        }
    }
    assert!(compared > 150, "{compared}");
}

#[test]
fn a_round_of_showdown_is_slow_whenever_a_hand_could_be_emptied() {
    let (mut ended, mut went_on) = (0, 0);
    for seed in 0..300 {
        let any = Kind::Showdown.setup(seed).play();
        let AnyHistory::Showdown(history) = &any else {
            unreachable!()
        };
        for (from, beat) in beats(&any, Pace::OWN, Motion::On).into_iter().skip(1) {
            let is_short = history.state(from).iter().any(|hand| hand.len() <= 2);
            assert_eq!(beat.moves > any.pacing().ordinary_turn, is_short);
            ended += usize::from(is_short && from + 1 == any.last_turn());
            went_on += usize::from(is_short && from + 1 < any.last_turn());
        }
    }
    assert!(ended == 300 && went_on > 20, "{ended}, {went_on}");
}

#[test]
fn every_war_is_shown_by_itself_and_an_average_game_takes_up_to_a_minute_and_a_half() {
    let mut total = 0.0;
    for seed in 0..2_000 {
        let history = Kind::War.setup(seed).play();
        for (from, beat) in beats(&history, Pace::OWN, Motion::On) {
            let has_war = (from + 1..=from + beat.turns).any(|turn| history.cliffhangers(turn) > 0);
            assert!(!has_war || beat.shown == Shown::Turn);
        }
        total += seconds(&history, Pace::OWN);
    }
    assert!(
        (60.0..90.0).contains(&(total / 2_000.0)),
        "{}",
        total / 2_000.0
    );
}

#[test]
fn the_games_of_a_usual_match_leave_time_for_the_calls_within_four_minutes() {
    let mut total = Duration::ZERO;
    for seed in 0..40 {
        let plan = MatchPlan {
            seed,
            games: USUAL_MATCH_GAMES,
            rules: None,
        };
        for index in 0..plan.games {
            let moment = plan.search(index).run().unwrap();
            let (history, mut turn) = (moment.setup.play(), moment.turn);
            while turn < history.last_turn() {
                let beat = next_beat(&history, turn, Cue::Autoplay(Pace::Hurried), Motion::On);
                turn += beat.turns;
                total += beat.length();
            }
        }
    }
    assert!(
        (60..150).contains(&(total / 40).as_secs()),
        "{:?}",
        total / 40
    );
}
