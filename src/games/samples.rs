//! Games from written hands and scripts, for tests.

use super::roads::Roads;
use super::showdown::Showdown;
use super::war::{HouseRules, War, read_hand};
use super::{AnySetup, Game, LuckItem, Setup};

fn scripted<G: Game>(game: G, script: &str) -> Setup<G> {
    Setup { game, seed: 1, script: LuckItem::read_script(script).unwrap() }
}

pub fn showdown(first: &str, second: &str, draws: &str) -> AnySetup {
    AnySetup::Showdown(scripted(Showdown::Given([first, second].map(|hand| hand.parse().unwrap())), draws))
}

pub fn war(first: &str, second: &str, coins: &str, rules: HouseRules) -> AnySetup {
    AnySetup::War(war_setup(first, second, coins, rules))
}

pub fn war_setup(first: &str, second: &str, coins: &str, rules: HouseRules) -> Setup<War> {
    let hands = Some([first, second].map(|hand| read_hand(hand, &[]).unwrap()));
    scripted(War { rules, hands }, coins)
}

pub fn roads(rolls: &str) -> AnySetup {
    AnySetup::Roads(scripted(Roads, rolls))
}
