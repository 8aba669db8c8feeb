use super::*;
use crate::games::properties::{any_rules, check, war_setups};
use crate::games::{History, Player, Precision, Setup, samples};

fn given(first: &str, second: &str, rules: HouseRules) -> History<War> {
    History::play(samples::war_setup(first, second, "", rules))
}

fn assert_fast_agrees(game: War, seed: u64) {
    let tally = game.tally(seed);
    let plain = game.tally_by_steps(seed);
    assert_eq!(tally.outcome, plain.outcome, "seed {seed}");
    assert!(tally == plain || plain.outcome == Outcome::Endless, "seed {seed}: {tally:?} against {plain:?}");
}

#[test]
fn the_fast_path_plays_the_same_games() {
    check(war_setups(), |setup| (0..8).for_each(|offset| assert_fast_agrees(setup.game.clone(), setup.seed ^ offset)));
}

#[test]
fn no_card_is_made_or_lost() {
    check(war_setups(), |setup| {
        let history = History::play(setup);
        let cards_after = |turn: usize| {
            let mut cards: Vec<Card> = history.state(turn).hands.iter().flatten().copied().collect();
            if let Some(unfinished) = history.event(turn).filter(|battle| battle.spoils.is_none()) {
                cards.extend(Player::BOTH.into_iter().flat_map(|player| unfinished.pile(player)));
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
fn the_deal_is_the_same_under_all_rules() {
    check((any_rules(), 0..u64::MAX), |(rules, seed)| {
        let deal = |rules| War { rules, hands: None }.start(&mut Luck::new(seed, &[])).0;
        assert_eq!(deal(rules), deal(HouseRules::default()));
    });
}

#[test]
fn each_pickup_has_its_order() {
    let order = |first, second, pickup| {
        let history = given(first, second, HouseRules { pickup, ..HouseRules::default() });
        card::write_hand(&history.event(1).unwrap().spoils.as_ref().unwrap().cards)
    };
    // It takes a win by each player to tell the three apart.
    let orders = |pickup| [order("9S 4C", "2H 3C", pickup), order("2H 3C", "9S 4C", pickup)];
    assert_eq!(orders(Pickup::WinnerFirst), ["9S 2H", "9S 2H"]);
    assert_eq!(orders(Pickup::LoserFirst), ["2H 9S", "2H 9S"]);
    assert_eq!(orders(Pickup::Player1First), ["9S 2H", "2H 9S"]);
}

#[test]
fn a_player_with_nothing_left_to_turn_up_loses() {
    let history = given("8H AC AD AH", "8S 2C 3C 4C 5C", HouseRules::default());
    assert_eq!((history.outcome, history.last_turn()), (Outcome::Win(Player::Two), 1));
    let no_cards_down = given("8H", "8S 2C", HouseRules { down: 0, ..HouseRules::default() });
    assert_eq!(no_cards_down.outcome, Outcome::Win(Player::Two));
}

#[test]
fn odds_know_who_holds_what_but_not_the_order() {
    let odds = |first, second| given(first, second, HouseRules::default()).odds(0, Precision::Rough);
    let reference = odds("AH 2C 9D 5S KD", "QS 3C KH 8D 7C");
    assert_eq!(reference, odds("5S KD 2C AH 9D", "7C KH QS 8D 3C"));
    assert_ne!(reference, odds("QS 2C 9D 5S KD", "AH 3C KH 8D 7C"));
}

#[test]
fn winning_a_war_nearly_always_raises_the_odds() {
    let (mut wars, mut rises) = (0, 0);
    for seed in 0..15 {
        let history = History::play(Setup::new(War::default(), seed));
        for (turn, battle) in history.turns().filter(|(_, battle)| !battle.wars.is_empty()) {
            if let Some(spoils) = &battle.spoils {
                let chance = |turn| history.odds(turn, Precision::Rough).of(Outcome::Win(spoils.winner));
                let gain = chance(turn) - chance(turn - 1);
                // Two margins of 2 points make one of under 3 for a difference.
                assert!(gain > -0.03, "seed {seed}, battle {turn}: {gain}");
                wars += 1;
                rises += u32::from(gain > 0.0);
            }
        }
    }
    assert!(wars > 100 && rises * 100 >= wars * 90, "{rises} of {wars}");
}
