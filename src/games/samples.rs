//! Games from written hands and scripts, for tests.

use super::roads::Roads;
use super::showdown::Showdown;
use super::war::{HouseRules, War};
use super::{AnySetup, Game, LuckItem, Setup};

fn scripted<G: Game>(game: G, script: &str) -> Setup<G> {
    Setup {
        game,
        seed: 1,
        script: LuckItem::read_script(script).unwrap(),
    }
}

pub fn showdown(first: &str, second: &str, draws: &str) -> AnySetup {
    AnySetup::Showdown(scripted(
        Showdown::default().with_hands([first, second]).unwrap(),
        draws,
    ))
}

pub fn war(first: &str, second: &str, coins: &str, rules: HouseRules) -> AnySetup {
    AnySetup::War(war_setup(first, second, coins, rules))
}

pub fn war_setup(first: &str, second: &str, coins: &str, rules: HouseRules) -> Setup<War> {
    scripted(
        War { rules, hands: None }
            .with_hands([first, second])
            .unwrap(),
        coins,
    )
}

pub fn roads(rolls: &str) -> AnySetup {
    AnySetup::Roads(scripted(Roads::default(), rolls))
}
