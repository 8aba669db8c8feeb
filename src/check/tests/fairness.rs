//! The luck tests, on whole transcripts.

use rayon::prelude::*;

use super::checked;
use super::printed::{checked_as, printed};
use crate::check::Verdict;
use crate::games::roads::{Die, Roads};
use crate::games::showdown::{Action, Card, Hand, Showdown};
use crate::games::war::{HouseRules, Pickup, War};
use crate::games::{AnySetup, Chance, Kind, LuckItem, Outcome, Player, Setup, Stream};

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
    for (kind, programs, games) in [
        (Kind::Showdown, 12_000, 10),
        (Kind::Showdown, 4_000, 100),
        (Kind::Roads, 12_000, 10),
        (Kind::Roads, 4_000, 100),
        (Kind::War, 6_000, 10),
    ] {
        let accused = false_alarms(kind, programs, games);
        println!("{kind:?}, {games} games each: {accused} of {programs}");
        assert!(accused * 1000 < programs as usize);
    }
}

#[test]
fn games_that_one_player_never_wins_are_unfair_only_if_that_player_should() {
    let only_player_2_wins = |rules: &AnySetup, games| {
        let setups = (0..).map(|seed| rules.with_seed(seed));
        let kept =
            setups.filter(|setup| setup.clone().play().outcome() == Outcome::Win(Player::Two));
        let text: String = kept.take(games).map(|setup| printed(&setup)).collect();
        checked_as(rules, text).luck.findings.concat()
    };
    assert!(only_player_2_wins(&Kind::Showdown.setup(0), 60).contains("Player 1 winning"));
    // Player 1 wins only about one race in eight.
    assert_eq!(only_player_2_wins(&Kind::Roads.setup(0), 60), "");
}

#[test]
fn faults_count_only_if_at_least_half_of_the_games_can_be_read() {
    let game = |seed| printed(&Kind::Showdown.setup(seed));
    let broken = game(1).replace("ROUND 3", "ROUND 9");
    let with_unread = |count: u64| {
        // Without the cards that were played, a game cannot be followed.
        let games: String = (2..2 + count).map(game).collect();
        let unread: String = games
            .split_inclusive('\n')
            .filter(|line| !line.contains("): "))
            .collect();
        checked(broken.clone() + &unread, None).verdict()
    };
    assert_eq!(
        [1, 2].map(with_unread),
        [Verdict::Broken, Verdict::Unreadable]
    );
}
