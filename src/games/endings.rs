//! Tests what is said of each ending against the game itself, over many seeds and rules.

use super::properties::{check, roads_setups, showdown_setups, war_setups};
use super::roads::{RaceRules, Roads};
use super::showdown::Showdown;
use super::war::{Short, War};
use super::{AnySetup, ForWatching, History, Kind, Outcome, Player, Setup};

/// The player whom a sentence names first.
fn named(sentence: &str) -> Option<Player> {
    let mut players = Player::BOTH.into_iter();
    players.find(|player| sentence.contains(&player.to_string()))
}

/// The amount in a sentence, which follows any player's number.
fn amount(sentence: &str) -> usize {
    let words = sentence
        .replace("Player 1", "")
        .replace("Player 2", "")
        .replace(" one ", " 1 ");
    let mut numbers = words.split(' ').filter_map(|word| word.parse().ok());
    numbers.next().unwrap()
}

#[test]
fn in_showdown_whoever_is_said_to_have_run_out_has_no_cards() {
    check(showdown_setups(), |setup| {
        let history = History::play(setup);
        let reason = ForWatching::why_it_ended(&history).to_string();
        let held = history.last_state().each_ref().map(|hand| hand.len());
        let is_out = Player::BOTH.map(|player| named(&reason).is_none_or(|it| it == player));
        assert_eq!(held.map(|cards| cards == 0), is_out, "{reason}");

        let Some(feat) = ForWatching::feat(&history).map(|feat| feat.to_string()) else {
            return;
        };
        let winner = named(&feat).unwrap();
        assert_eq!(history.outcome, Outcome::Win(winner));
        if feat.contains("came back") {
            let mut hands = history.states();
            assert!(hands.any(|hands| hands[winner].len() + amount(&feat) == hands[winner.other()].len()));
        } else {
            assert_eq!(held[winner], amount(&feat), "{feat}");
        }
    });
}

#[test]
fn in_war_the_reason_tells_a_lost_battle_from_an_unfinished_war() {
    check(war_setups(), |setup| {
        let history = History::play(setup);
        let reason = War::why_it_ended(&history).to_string();
        if history.outcome == Outcome::Endless {
            return assert!(reason.contains("never ends") || reason.contains("endless"));
        }
        let last = history.event(history.last_turn()).unwrap();
        assert_eq!(
            reason.ends_with("ran out of cards."),
            last.spoils.is_some(),
            "{reason}"
        );
        let held = history.last_state().held();
        match named(&reason) {
            None => assert_eq!((held, history.outcome), ([0, 0], Outcome::Draw), "{reason}"),
            Some(short) => {
                assert_eq!(held[short], 0, "{reason}");
                let is_draw =
                    history.setup.game.rules.short == Short::Draw && last.spoils.is_none();
                let expected = if is_draw {
                    Outcome::Draw
                } else {
                    Outcome::Win(short.other())
                };
                assert_eq!(history.outcome, expected, "{reason}");
            }
        }
        if let Some(feat) = War::feat(&history).map(|feat| feat.to_string()) {
            let winner = named(&feat).unwrap();
            assert_eq!(history.outcome, Outcome::Win(winner));
            let mut held = history.states().map(|table| table.held());
            assert!(
                held.any(|held| held[winner] == amount(&feat)
                    && 5 * held[winner] <= held[winner.other()]),
                "{feat}"
            );
        }
    });
}

#[test]
fn in_roads_the_distances_are_those_on_the_board() {
    check(roads_setups(), |setup| {
        let history = History::play(setup);
        let winner = history.outcome.winner().unwrap();
        let to_go = |turn: usize, player: Player| {
            [77, 61][player] - usize::from(history.state(turn).steps[player])
        };
        let reason = ForWatching::why_it_ended(&history).to_string();
        let short_by = to_go(history.last_turn(), winner.other());
        assert_eq!(
            (named(&reason), amount(&reason)),
            (Some(winner.other()), short_by)
        );

        match ForWatching::feat(&history).map(|feat| feat.to_string()) {
            Some(feat) if feat.contains("came back") => {
                let mut turns = 0..history.last_turn();
                let at_the_start = to_go(0, winner).saturating_sub(to_go(0, winner.other()));
                assert!(short_by > 1 && amount(&feat) >= at_the_start + 12, "{feat}");
                assert_eq!(named(&feat), Some(winner));
                assert!(
                    turns
                        .any(|turn| to_go(turn, winner)
                            == to_go(turn, winner.other()) + amount(&feat))
                );
            }
            Some(_) => assert!(short_by == 1),
            None => assert!(short_by > 1),
        }
    });
}

#[test]
fn under_the_usual_rules_a_remark_has_to_be_earned() {
    for kind in Kind::ALL {
        let earned = (0..1000)
            .filter(|&seed| kind.setup(seed).play().feat().is_some())
            .count();
        assert!((30..400).contains(&earned), "{kind:?}: {earned} of 1,000");
    }
}

#[test]
fn no_remark_is_made_of_more_than_a_third_of_either_sides_wins() {
    let mut all_rules = Vec::new();
    for (head_start, setback) in [0, 8, 13, 16, 24, 30]
        .into_iter()
        .flat_map(|steps| [0, 2, 5, 10].map(|setback| (steps, setback)))
    {
        let rules = RaceRules {
            head_start,
            setback,
            ..RaceRules::default()
        };
        all_rules.push(AnySetup::Roads(Setup::new(Roads::new(rules), 0)));
    }
    for cards in [1, 2, 3, 5, 8, 12, 40, 100] {
        all_rules.push(AnySetup::Showdown(Setup::new(Showdown::dealing(cards), 0)));
    }
    all_rules.push(Kind::War.setup(0));
    for rules in all_rules {
        let games = (0..2_000).map(|seed| rules.with_seed(seed).play());
        let remarks: Vec<_> = games
            .map(|game| (game.outcome(), game.feat().unwrap_or_default().to_string()))
            .collect();
        for player in Player::BOTH {
            let wins: Vec<_> = remarks
                .iter()
                .filter(|(outcome, _)| *outcome == Outcome::Win(player))
                .collect();
            for words in ["came back", "down to", "photo finish"] {
                let made = wins
                    .iter()
                    .filter(|(_, remark)| remark.contains(words))
                    .count();
                // A side that hardly ever wins has too few wins to judge by.
                assert!(
                    wins.len() < 60 || 3 * made <= wins.len(),
                    "{}: {words} in {made} of {player}'s {} wins",
                    rules.watch_command(),
                    wins.len()
                );
            }
        }
    }
}
