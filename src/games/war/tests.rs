//! Tests of War's rules, its hands and its odds.

use super::*;
use crate::games::properties::{any_rules, check, war_setups};
use crate::games::{
    ForOdds, ForStatistics, ForWatching, History, Player, Precision, Setup, samples,
};

fn given(first: &str, second: &str, rules: HouseRules) -> History<War> {
    History::play(samples::war_setup(first, second, "", rules))
}

fn assert_fast_agrees(game: War, seed: u64) {
    let tally = game.tally(seed);
    let plain = game.tally_by_steps(seed);
    assert_eq!(tally.outcome, plain.outcome, "seed {seed}");
    assert!(
        tally == plain || plain.outcome == Outcome::Endless,
        "seed {seed}: {tally:?} against {plain:?}"
    );
}

#[test]
fn the_fast_path_plays_the_same_games() {
    check(war_setups(), |setup| {
        (0..8).for_each(|offset| assert_fast_agrees(setup.game.clone(), setup.seed ^ offset))
    });
}

#[test]
fn no_card_is_made_or_lost() {
    check(war_setups(), |setup| {
        let history = History::play(setup);
        let cards_after = |turn: usize| {
            let mut cards: Vec<Card> = Player::BOTH
                .into_iter()
                .flat_map(|player| history.state(turn).cards_of(player))
                .collect();
            if let Some(unfinished) = history.event(turn).filter(|battle| battle.spoils.is_none()) {
                cards.extend(
                    Player::BOTH
                        .into_iter()
                        .flat_map(|player| unfinished.laid_by(player)),
                );
            }
            cards.sort();
            cards
        };
        let dealt = cards_after(0);
        assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
        assert!((1..=history.last_turn()).all(|turn| cards_after(turn) == dealt));
    });
}

#[test]
fn the_deal_is_the_same_under_all_rules_with_the_same_deck() {
    check(
        (any_rules(), 0..u64::MAX),
        |(rules, seed): (HouseRules, _)| {
            let deal = |rules| {
                War { rules, hands: None }
                    .start(&mut Luck::new(seed, &[]))
                    .0
            };
            assert_eq!(
                deal(rules),
                deal(HouseRules {
                    jokers: rules.jokers,
                    ..HouseRules::default()
                })
            );
        },
    );
}

#[test]
fn each_pickup_has_its_order() {
    let order = |first, second, pickup| {
        let history = given(
            first,
            second,
            HouseRules {
                pickup,
                ..HouseRules::default()
            },
        );
        card::write_hand(&history.event(1).unwrap().spoils.as_ref().unwrap().cards)
    };
    // It takes a win by each player to tell the three pickup rules apart.
    let orders = |pickup| {
        [
            order("9S 4C", "2H 3C", pickup),
            order("2H 3C", "9S 4C", pickup),
        ]
    };
    assert_eq!(orders(Pickup::WinnerFirst), ["9S 2H", "9S 2H"]);
    assert_eq!(orders(Pickup::LoserFirst), ["2H 9S", "2H 9S"]);
    assert_eq!(orders(Pickup::Player1First), ["9S 2H", "2H 9S"]);
}

#[test]
fn a_player_with_nothing_left_to_turn_up_loses() {
    let history = given("8H AC AD AH", "8S 2C 3C 4C 5C", HouseRules::default());
    assert_eq!(
        (history.outcome, history.last_turn()),
        (Outcome::Win(Player::Two), 1)
    );
    let no_cards_down = given(
        "8H",
        "8S 2C",
        HouseRules {
            down: 0,
            ..HouseRules::default()
        },
    );
    assert_eq!(no_cards_down.outcome, Outcome::Win(Player::Two));
}

#[test]
fn odds_know_who_holds_what_but_not_the_order() {
    let odds =
        |first, second| given(first, second, HouseRules::default()).odds(0, Precision::Rough);
    let reference = odds("AH 2C 9D 5S KD", "QS 3C KH 8D 7C");
    assert_eq!(reference, odds("5S KD 2C AH 9D", "7C KH QS 8D 3C"));
    assert_ne!(reference, odds("QS 2C 9D 5S KD", "AH 3C KH 8D 7C"));
}

#[test]
fn winning_a_war_nearly_always_raises_the_odds() {
    let mut wars = 0;
    let mut rises = 0;
    for seed in 0..15 {
        let history = History::play(Setup::new(War::default(), seed));
        for (turn, battle) in history
            .turns()
            .filter(|(_, battle)| !battle.wars.is_empty())
        {
            if let Some(spoils) = &battle.spoils {
                let chance = |turn| {
                    history
                        .odds(turn, Precision::Rough)
                        .of(Outcome::Win(spoils.winner))
                };
                let gain = chance(turn) - chance(turn - 1);
                // Each figure has a margin of 2 points, so their difference has a margin of under
                // 3.
                assert!(gain > -0.03, "seed {seed}, battle {turn}: {gain}");
                wars += 1;
                rises += u32::from(gain > 0.0);
            }
        }
    }
    assert!(wars > 100 && rises * 100 >= wars * 90, "{rises} of {wars}");
}

const PILE: HouseRules = HouseRules {
    down: 3,
    short: Short::Lose,
    pickup: Pickup::Pile,
    jokers: 0,
};

#[test]
fn a_side_pile_is_shuffled_in_when_a_card_is_needed_even_in_mid_war() {
    let history = given("AH KH 8H 2C", "3C 4C 8S 5C 6C 7C 2D 9C", PILE);
    let heaps = |turn: usize| {
        (
            history.state(turn).hands[0].len(),
            history.state(turn).side_piles[0].len(),
        )
    };
    assert_eq!([1, 2, 3].map(heaps), [(3, 2), (2, 4), (1, 10)]);
    assert_eq!(
        [2, 3].map(|turn| history.event(turn).unwrap().reshuffles[0]),
        [None, Some(Reshuffle { after: 2, cards: 4 })]
    );
    let told: Vec<_> = history
        .transcript_of(3)
        .into_iter()
        .map(|line| line.text.to_string().trim().to_owned())
        .collect();
    assert_eq!(
        told[5..7],
        [
            "Player 1 puts a Two of Clubs in the battle",
            "Player 1 shuffles their pile of 4 cards"
        ]
    );
}

#[test]
fn the_odds_know_which_cards_lie_in_a_side_pile() {
    let odds = |[hand, pile, other]: [&str; 3]| {
        let [mut own, other] = hands::read_hands([&format!("{hand} {pile}"), other]).unwrap();
        let side_piles = [own.split_off(hand.split(' ').count()), Vec::new()];
        let table = Table {
            side_piles,
            ..Table::new([&own, &other])
        };
        War {
            rules: PILE,
            hands: None,
        }
        .odds(&table, Precision::Rough)
    };
    // A king in hand meets the other king at once, and its two companions are too few for the war.
    let [in_hand, in_pile] = [
        ["KH", "AH AS", "KS KD KC 2C 2D"],
        ["AH", "KH AS", "KS KD KC 2C 2D"],
    ]
    .map(odds);
    assert!(
        in_pile.lead() > in_hand.lead() + 0.3,
        "{in_pile:?} against {in_hand:?}"
    );
    assert!(in_pile.lead() > odds(["AH", "3H 3S", "KS KD KC 2C 2D"]).lead() + 0.1);
    assert_eq!(in_pile, odds(["AH", "AS KH", "KS KD KC 2C 2D"]));
}

#[test]
fn jokers_beat_aces_and_tie_with_each_other() {
    assert_eq!(
        given("JK", "AS", HouseRules::default()).outcome,
        Outcome::Win(Player::One)
    );
    assert_eq!(
        given("JK 2 3 4 5", "JK 2 3 4 6", HouseRules::default())
            .event(1)
            .unwrap()
            .wars
            .len(),
        1
    );
    let dealt = War {
        rules: HouseRules {
            jokers: 2,
            ..HouseRules::default()
        },
        hands: None,
    }
    .start(&mut Luck::new(1, &[]))
    .0;
    assert_eq!(dealt.held(), [27, 27]);
}

#[test]
fn a_war_that_either_player_cannot_finish_can_be_a_draw() {
    let rules = HouseRules {
        short: Short::Draw,
        ..HouseRules::default()
    };
    let history = given("8H AC", "8S 2C 3C 4C 5C", rules);
    let ending: Vec<_> = history
        .transcript()
        .map(|(_, line)| line.text.to_string())
        .collect();
    assert_eq!(
        ending[ending.len() - 2..],
        ["   Player 1 is out of cards", "   The game is a draw."]
    );
    assert_eq!(
        (history.outcome, given("7H", "8S", rules).outcome),
        (Outcome::Draw, Outcome::Win(Player::Two))
    );
}

#[test]
fn a_players_cards_are_their_hand_and_their_own_side_pile() {
    let history = given("AH 2C 9D", "3C KS 4D", PILE);
    let table = history.state(2);
    let held = |player| card::write_hand(&table.cards_of(player).collect::<Vec<_>>());
    assert_eq!(Player::BOTH.map(held), ["9D AH 3C", "4D 2C KS"]);
}

#[test]
fn a_war_is_a_highlight_even_if_it_cannot_be_finished() {
    let drama = |first, second| {
        War::drama(
            given(first, second, HouseRules::default())
                .event(1)
                .unwrap(),
        )
    };
    assert_eq!(drama("AH", "2C"), 0);
    assert!(drama("8H", "8S 2C") > drama("8H 2C 3C 4C 9C", "8S AC AD AH 2D"));
}
