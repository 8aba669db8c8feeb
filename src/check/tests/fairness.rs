//! The luck tests, on whole transcripts.

use rayon::prelude::*;

use super::checked;
use super::printed::{checked_as, printed};
use crate::check::Verdict;
use crate::games::roads::{Die, Roads};
use crate::games::showdown::{Action, Card, Hand, Showdown};
use crate::games::war::{HouseRules, Pickup, War};
use crate::games::{AnySetup, Chance, Kind, LuckItem, Setup, Stream};

/// Fair luck, from which the items that `is_kept` rejects have been removed.
fn loaded<L: LuckItem>(seed: u64, count: usize, mut is_kept: impl FnMut(&L) -> bool) -> Vec<L> {
    let mut chance = Chance::new(seed, Stream::Play);
    std::iter::repeat_with(|| L::random(&mut chance))
        .filter(|item| is_kept(item))
        .take(count)
        .collect()
}

fn findings(games: u64, setup: impl Fn(u64) -> AnySetup) -> String {
    let report = checked(
        (0..games)
            .map(|seed| printed(&setup(seed)))
            .collect::<String>(),
        None,
    );
    assert!(
        report.faults.is_empty() && report.verdict() == Verdict::Broken,
        "{report:?}"
    );
    report.luck.findings.join("\n")
}

#[test]
fn a_card_that_is_never_dealt_is_found() {
    let without = |is_missing: fn(&Card) -> bool| {
        findings(20, |seed| {
            let hands =
                [0, 100].map(|side| Hand::new(&loaded(seed + side, 12, |card| !is_missing(card))));
            AnySetup::Showdown(Setup::new(
                Showdown {
                    hands: Some(hands),
                    ..Showdown::default()
                },
                seed,
            ))
        })
    };
    let no_runs = without(|card| card.action == Action::Run);
    assert!(
        no_runs.starts_with("RUN never comes: expected about 48 of the 480 cards dealt, and saw 0"),
        "{no_runs}"
    );
    assert!(without(|card| card.to_string() == "D8").starts_with("D8 never comes"));
}

#[test]
fn a_die_with_no_six_is_found() {
    let script = |seed| loaded(seed, 200, |die| *die != Die::HIGHEST);
    let die = findings(3, |seed| {
        AnySetup::Roads(Setup {
            game: Roads::default(),
            seed,
            script: script(seed),
        })
    });
    assert!(die.starts_with("Face 6 never comes"), "{die}");
}

#[test]
fn a_coin_that_is_never_flipped_is_found() {
    for (pickup, items) in [
        (Pickup::WinnerFirst, "coin flips,"),
        (Pickup::Player1First, "after Player 1's wins,"),
    ] {
        let game = War {
            rules: HouseRules {
                pickup,
                ..HouseRules::default()
            },
            hands: None,
        };
        let games = (0..).map(|seed| AnySetup::War(Setup::new(game.clone(), seed)));
        let games: Vec<_> = games
            .filter(|setup| setup.clone().play().why_endless().is_none())
            .take(2)
            .collect();
        let found = findings(2, |game| games[game as usize].clone());
        assert!(
            found.starts_with("Tails never comes") && found.lines().next().unwrap().contains(items),
            "{found}"
        );
    }
}

#[test]
fn a_program_seeded_by_the_clock_is_not_accused() {
    for kind in Kind::ALL {
        let report = checked(
            (1..=5)
                .map(|second| printed(&kind.setup(second)).repeat(40))
                .collect::<String>(),
            None,
        );
        assert_eq!(
            (report.games, report.verdict()),
            (200, Verdict::Ok),
            "{kind:?}"
        );
        assert!(
            report
                .luck
                .scope
                .ends_with("195 games repeat others, and identical games count once.")
        );
    }
}

fn false_alarms(kind: Kind, programs: u64, games: u64) -> usize {
    let is_accused = |&program: &u64| {
        let text: String = (0..games)
            .map(|game| printed(&kind.setup(program * games + game)))
            .collect();
        checked_as(&kind.setup(0), text).verdict() != Verdict::Ok
    };
    (0..programs).into_par_iter().filter(is_accused).count()
}

#[test]
fn fair_programs_are_seldom_accused() {
    assert!(false_alarms(Kind::Showdown, 1000, 10) <= 1);
}

#[test]
#[ignore = "a measurement, which takes minutes"]
fn measure_the_false_alarms() {
    for (kind, programs) in [
        (Kind::Showdown, 30_000),
        (Kind::Roads, 30_000),
        (Kind::War, 15_000),
    ] {
        let accused = false_alarms(kind, programs, 10);
        println!("{kind:?}: {accused} of {programs}");
        assert!(accused * 1000 < programs as usize);
    }
}
