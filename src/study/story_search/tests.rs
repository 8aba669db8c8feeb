//! Checks the turning point and the low that the search finds against fresh odds.

use super::*;
use crate::games::showdown::Showdown;
use crate::games::war::{HouseRules, War};
use crate::games::{AnySetup, Kind, Precision, Setup, samples};

fn search(setup: AnySetup) -> (Arc<AnyHistory>, KeyMoments) {
    let mut search = StorySearch::new(Arc::new(setup.play())).knowing(std::iter::empty());
    loop {
        match search.found() {
            Some(moments) => return (search.history, moments),
            None => search = search.step(),
        }
    }
}

#[test]
fn with_exact_odds_the_turning_point_is_the_largest_rise_and_the_low_the_lowest() {
    for setups in [
        |seed| AnySetup::Showdown(Setup::new(Showdown::dealing(9), seed)),
        |seed| Kind::Roads.setup(seed),
    ] {
        let mut named = 0;
        for (history, moments) in (0..300).map(setups).map(search) {
            let chance = |turn| history.odds(turn, Precision::Fine).of(history.outcome());
            let chances: Vec<f64> = (0..=history.last_turn()).map(chance).collect();
            let largest = chances
                .windows(2)
                .map(|pair| pair[1] - pair[0])
                .fold(0.0, f64::max);
            let rise = moments
                .turning_point
                .map(|swing| chances[swing.turn] - chances[swing.turn - 1]);
            assert_eq!(rise, (largest >= 0.1).then_some(largest));
            assert!(
                moments.is_thorough
                    && chances
                        .iter()
                        .all(|&chance| chance >= chances[moments.low.turn])
            );
            named += usize::from(rise.is_some());
        }
        assert!((30..270).contains(&named), "{named}");
    }
}

#[test]
fn in_war_fresh_samples_bear_out_the_turning_point() {
    // Many cards face down keep the games, and so the test, short.
    let game = War {
        rules: HouseRules {
            down: 10,
            ..HouseRules::default()
        },
        hands: None,
    };
    let mut named = 0;
    for (history, moments) in
        (0..100).map(|seed| search(AnySetup::War(Setup::new(game.clone(), seed))))
    {
        let chance = |turn, precision| history.odds(turn, precision).of(history.outcome());
        let rise = |turn: usize, precision| chance(turn, precision) - chance(turn - 1, precision);
        let found = moments
            .turning_point
            .map(|swing| rise(swing.turn, Precision::Fine));
        assert!(found.is_none_or(|rise| rise >= 0.1), "{moments:?}");
        let mut wars = (1..=history.last_turn()).filter(|&turn| history.drama(turn) > 0);
        assert!(
            wars.all(|turn| rise(turn, Precision::Rough) < found.unwrap_or(0.1) + 0.06),
            "{moments:?}"
        );
        named += usize::from(found.is_some());
    }
    assert!(named > 75, "{named}");
}

#[test]
fn the_low_of_a_long_game_is_found() {
    let (history, moments) = search(Kind::War.setup(2084));
    let chance = |turn| history.odds(turn, Precision::Fine).of(history.outcome());
    assert!(
        moments.is_thorough && chance(moments.low.turn) < chance(144) + CLOSE_ENOUGH,
        "{moments:?}"
    );
}

#[test]
fn sampling_noise_is_no_turning_point() {
    assert_eq!(
        search(samples::war(
            "AH KH QH JH",
            "2C 3C 4C",
            "",
            Default::default()
        ))
        .1
        .turning_point,
        None
    );
}
