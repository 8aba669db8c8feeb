//! Tests the reasons that are given for a moment's odds, over thousands of moments.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::roads::{RaceRules, Roads};
use super::showdown::{Fate, Showdown};
use super::war::{HouseRules, Pickup, Rank, War};
use super::{AnyHistory, AnySetup, Game, History, Kind, MomentSearch, Player, Setup};

const MOMENTS_OF_EACH: usize = 600;

fn rules() -> Vec<AnySetup> {
    let long_setbacks = Roads::new(RaceRules {
        setback: 7,
        ..RaceRules::default()
    });
    let kitchen = War::default().with_rules(HouseRules {
        jokers: 2,
        pickup: Pickup::Pile,
        ..HouseRules::default()
    });
    let mut rules = Kind::ALL.map(|kind| kind.setup(1)).to_vec();
    rules.push(AnySetup::Showdown(Setup::new(Showdown::dealing(5), 2)));
    rules.push(AnySetup::War(Setup::new(kitchen, 2)));
    rules.push(AnySetup::Roads(Setup::new(long_setbacks, 2)));
    rules
}

/// What a reason is about, and the two figures in it.
fn read(reason: &str) -> (String, Vec<usize>) {
    const NUMBERS: [&str; 5] = ["none", "one", "two", "three", "four"];
    let mut subject = None;
    let mut figures = Vec::new();
    for word in reason.split(' ').skip(1) {
        let spelt = NUMBERS.iter().position(|&number| number == word);
        match word.parse().ok().or(spelt) {
            Some(figure) => figures.push(figure),
            None => subject = subject.or(Some(word.trim_end_matches('s'))),
        }
    }
    (subject.unwrap().to_owned(), figures)
}

/// Who really drew the next card in the game as it was played.
fn next_drawer(history: &History<Showdown>, turn: usize) -> Option<Player> {
    (turn + 1..=history.last_turn()).find_map(|later| {
        let fates = history.event(later)?.fates;
        let drew = |&player: &Player| matches!(fates[player], Fate::Drew { .. });
        Player::BOTH.into_iter().find(drew)
    })
}

/// How much of `subject` a player has. Being next counts as one.
fn amount(history: &AnyHistory, turn: usize, subject: &str, player: Player) -> usize {
    match (history, subject) {
        (AnyHistory::Showdown(duel), "card") => duel.state(turn)[player].len(),

        (AnyHistory::Showdown(duel), _) => (next_drawer(duel, turn) == Some(player)).into(),
        (AnyHistory::War(war), "card") => war.state(turn).cards_of(player).count(),
        (AnyHistory::War(war), name) => {
            let is_named = |rank: Rank| rank.name().eq_ignore_ascii_case(name);
            let cards = war.state(turn).cards_of(player);
            cards.filter(|card| is_named(card.rank())).count()
        }
        (AnyHistory::Roads(race), "next") => (race.state(turn).next == player).into(),
        (AnyHistory::Roads(race), _) => {
            let road = race.setup.game.road(player);
            let ahead = race.state(turn).steps[player] + 1..=road.finish;
            ahead
                .filter(|&step| subject == "step" || road.is_penalty(step))
                .count()
        }
    }
}

#[test]
fn every_reason_is_true_and_names_something_in_which_its_player_is_ahead() {
    let mut searches = Vec::new();
    for rules in rules() {
        for number in 0..MOMENTS_OF_EACH {
            let rules = rules.with_seed(rules.seed() + 10 * (number / 8) as u64);
            searches.push(MomentSearch {
                rules,
                index: number % 8,
            });
        }
    }
    let moments: Vec<_> = searches
        .par_iter()
        .map(|search| search.run().unwrap())
        .collect();

    let mut subjects = BTreeMap::new();
    for moment in moments {
        let history = moment.setup.play();
        for player in Player::BOTH {
            for reason in history.advantages(moment.turn, player) {
                let (subject, figures) = read(&reason);
                let amounts = [player, player.other()]
                    .map(|side| amount(&history, moment.turn, &subject, side));
                let fewer_is_better = subject == "step" || subject == "X";
                let [own, other] = amounts;
                assert!(figures.is_empty() || figures == amounts, "{reason}");
                assert!(own != other && (own < other) == fewer_is_better, "{reason}");
                *subjects.entry((history.facts().name, subject)).or_insert(0) += 1;
            }
        }
    }
    // There are two in Showdown and three in Roads. War has the number of cards, and each rank from
    // jack to joker.
    assert_eq!(subjects.len(), 11, "{subjects:?}");
}

#[test]
fn what_both_players_hold_is_no_reason() {
    let search = MomentSearch {
        rules: Kind::War.setup(826_723_500),
        index: 1,
    };
    let moment = search.run().unwrap();
    let history = moment.setup.play();
    let reasons = Player::BOTH.map(|player| history.advantages(moment.turn, player));
    let told = reasons.concat().concat();
    assert!(
        !told.is_empty() && !told.contains("ace") && !told.contains("king"),
        "{told}"
    );
}
