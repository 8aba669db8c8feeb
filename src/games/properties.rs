//! The seeded property suite that every game must pass, and the helpers that it is built on.

use std::any::Any;
use std::fmt::Debug;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner, contextualize_config};

use super::roads::{First, RaceRules, Roads};
use super::showdown::{DuelRules, Equals, Hand, Showdown};
use super::war::{self, HouseRules, Pickup, Short, War};
use super::{
    AnySetup, Chance, ForOdds, ForStatistics, Game, History, Luck, LuckItem, Outcome, Precision,
    Rules, Setup, Stream, each_game, samples,
};

/// Runs `test` on the same generated values every time. `PROPTEST_CASES` asks for more of them.
pub fn check<T: Debug + 'static>(values: impl Strategy<Value = T> + 'static, test: impl Fn(T)) {
    let boxed = values.prop_map(|value| Box::new(value) as Box<dyn TestValue>);
    check_boxed(boxed.boxed(), &|value| {
        test(*value.downcast().expect("the value was boxed as a `T`"))
    });
}

/// A generated value of any type, which can be printed if its test fails.
trait TestValue: Any + Debug {}

impl<T: Any + Debug> TestValue for T {}

/// Does the work of [`check`]. It is not generic, because compiling proptest's runner again for
/// every test would add several seconds to the build.
fn check_boxed(values: BoxedStrategy<Box<dyn TestValue>>, test: &dyn Fn(Box<dyn Any>)) {
    let config = Config {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let passes = |value: Box<dyn TestValue>| {
        test(value);
        Ok(())
    };
    TestRunner::new(contextualize_config(config))
        .run(&values, passes)
        .unwrap();
}

/// A chi-squared test, which a true distribution fails far less than once in 10,000 times.
pub fn assert_distribution(counts: &[u32], chances: &[f64]) {
    assert_eq!(counts.len(), chances.len());
    let total = f64::from(counts.iter().sum::<u32>());
    let deviation = |(&count, chance): (&u32, &f64)| {
        (f64::from(count) - total * chance).powi(2) / (total * chance)
    };
    let statistic: f64 = counts.iter().zip(chances).map(deviation).sum();
    let freedom = (counts.len() - 1) as f64;
    assert!(
        statistic < freedom + 5.0 * (2.0 * freedom).sqrt() + 8.0,
        "chi-squared {statistic} for {counts:?}"
    );
}

fn scripts<L: LuckItem>(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<L>> {
    vec(
        any::<u64>().prop_map(|seed| L::random(&mut Chance::new(seed, Stream::Play))),
        count,
    )
}

fn setups<G: Game>(games: impl Strategy<Value = G>) -> impl Strategy<Value = Setup<G>> {
    (games, any::<u64>(), scripts(0..6)).prop_map(|(game, seed, script)| Setup {
        game,
        seed,
        script,
    })
}

/// Any value of every setting, so that a new one is covered as soon as it is declared.
pub fn any_rules<R: Rules>() -> impl Strategy<Value = R> {
    // Hundreds of cards would only make the same tests slow.
    const FIRST_VALUES: usize = 61;
    let mut any_values = Vec::new();
    for setting in R::SETTINGS {
        let mut values = setting.values();
        values.truncate(FIRST_VALUES);
        any_values.push(select(values));
    }
    any_values.prop_map(|values| {
        let mut rules = R::default();
        for (setting, value) in R::SETTINGS.iter().zip(values) {
            rules.set(setting, value);
        }
        rules
    })
}

pub fn showdown_setups() -> impl Strategy<Value = Setup<Showdown>> {
    let hand = || scripts(1..15).prop_map(|cards| Hand::new(&cards));
    setups(
        (any_rules(), prop::option::of([hand(), hand()]))
            .prop_map(|(rules, hands)| Showdown { rules, hands }),
    )
}

pub fn war_setups() -> impl Strategy<Value = Setup<War>> {
    // Hands from only the low end of the deck tie often, and so reach the rare endings.
    let hands =
        (any::<u64>(), 2..=54usize, any::<prop::sample::Index>()).prop_map(|(seed, size, cut)| {
            let mut chance = Chance::new(seed, Stream::Deal);
            let mut cards: Vec<_> = war::Rank::all().flat_map(war::Rank::cards).collect();
            // Half of the time, use the high end instead, so that the jokers come up.
            if chance.flip() {
                cards.reverse();
            }
            cards.truncate(size);
            chance.shuffle(&mut cards);
            let second = cards.split_off(1 + cut.index(size - 1));
            [cards, second]
        });
    setups((any_rules(), prop::option::of(hands)).prop_map(|(rules, hands)| War { rules, hands }))
}

pub fn roads_setups() -> impl Strategy<Value = Setup<Roads>> {
    setups(any_rules().prop_map(|rules| Roads::default().with_rules(rules)))
}

fn keeps_the_contract<G: ForStatistics>(setup: Setup<G>) {
    let history = History::play(setup.clone());
    assert!(history == History::play(setup.clone()), "a seed repeats");

    let mut luck = Luck::new(setup.seed, &setup.script);
    let (mut state, _) = setup.game.start(&mut luck);
    for (turn, event) in history.turns() {
        assert_eq!(setup.game.outcome(&state), None);
        assert_eq!(&setup.game.step(&mut state, &mut luck), event);
        assert_eq!(&state, history.state(turn), "seeking equals stepping");
    }
    assert_eq!(
        setup.game.outcome(&state).unwrap_or(Outcome::Endless),
        history.outcome,
        "a game ends"
    );
    assert_eq!(
        history.endless.is_some(),
        history.outcome == Outcome::Endless
    );

    let seeds_own = History::play(Setup::new(setup.game.clone(), setup.seed));
    let tally = setup.game.tally_by_steps(setup.seed);
    assert_eq!(tally, seeds_own.tally());
    assert!(
        setup.game.tally(setup.seed) == tally || tally.outcome == Outcome::Endless,
        "a fast path agrees"
    );
    assert_eq!(
        setup.game.tally_with_deal(setup.seed),
        (
            setup.game.tally(setup.seed),
            setup.game.deal_values(seeds_own.state(0))
        )
    );
    let after_script = history.full_script().into_iter().skip(setup.script.len());
    assert!(
        after_script
            .zip(seeds_own.full_script())
            .all(|(a, b)| a == b),
        "a script uses up nothing from the seed"
    );

    let scripted = History::play(Setup {
        script: history.full_script(),
        ..setup
    });
    assert!(
        scripted.turns().eq(history.turns()),
        "a game's full script replays it"
    );
}

fn assert_calibrated<G: ForOdds>(game: G, games: u64) {
    assert_calibrated_for(Outcome::ALL[0], 10, game, games);
}

/// Checks that the odds come true. It takes one position from each game, and groups them in tenths
/// by the chance given to `outcome`. Every tenth with enough positions is checked, and enough
/// tenths must have them.
fn assert_calibrated_for<G: ForOdds>(outcome: Outcome, tenths_filled: usize, game: G, games: u64) {
    #[derive(Clone, Copy, Default)]
    struct Tenth {
        positions: u32,
        expected: f64,
        variance: f64,
        won: f64,
    }
    let mut tenths = [Tenth::default(); 10];
    let mut picker = Chance::new(0, Stream::Deal);
    for seed in 0..games {
        let history = History::play(Setup::new(game.clone(), seed));
        // Picking the turn as a share of the game's length would let the future influence the
        // position.
        let turn = picker.below(u64::from(game.tally(!seed).turns()) + 1) as usize;
        if turn < history.last_turn() {
            // How small an error this can find depends on the number of positions. More samples of
            // each would only make it slower.
            let odds =
                game.odds_within(G::SAMPLED_TURNS / 10, history.state(turn), Precision::Rough);
            let chance = odds.of(outcome);
            let tenth = &mut tenths[((chance * 10.0) as usize).min(9)];
            tenth.positions += 1;
            tenth.expected += chance;
            tenth.variance += chance * (1.0 - chance);
            tenth.won += f64::from(history.outcome == outcome);
        }
    }
    let filled: Vec<_> = tenths
        .into_iter()
        .enumerate()
        .filter(|(_, tenth)| tenth.positions >= 50)
        .collect();
    assert!(
        filled.len() >= tenths_filled,
        "only {} tenths are filled in {game:?}",
        filled.len()
    );
    for (
        index,
        Tenth {
            expected,
            variance,
            won,
            ..
        },
    ) in filled
    {
        assert!(
            (won - expected).abs() < 3.5 * variance.sqrt(),
            "tenth {index}: {won} won, {expected} expected"
        );
    }
}

#[test]
fn every_game_keeps_the_contract() {
    check(showdown_setups(), keeps_the_contract);
    check(war_setups(), keeps_the_contract);
    check(roads_setups(), keeps_the_contract);
}

#[test]
fn showdown_odds_are_calibrated() {
    assert_calibrated(Showdown::dealing(8), 12_000);
    assert_calibrated(
        Showdown::default().with_rules(DuelRules {
            cards: 8,
            equals: Equals::Ahead,
        }),
        12_000,
    );
}

#[test]
fn war_odds_are_calibrated() {
    assert_calibrated(War::default(), 3_000);
}

#[test]
fn war_odds_are_calibrated_under_house_rules() {
    // More cards face down keep the games, and so the test, short.
    let all = [
        (Pickup::Pile, Short::LastCard, 2),
        (Pickup::Pile, Short::Lose, 0),
        (Pickup::Shuffle, Short::Lose, 2),
    ];
    for (pickup, short, jokers) in all {
        let game = War {
            rules: HouseRules {
                down: 10,
                short,
                pickup,
                jokers,
            },
            hands: None,
        };
        assert_calibrated_for(Outcome::ALL[0], 7, game, 1_500);
    }
    let rules = HouseRules {
        down: 10,
        short: Short::Draw,
        pickup: Pickup::Pile,
        jokers: 2,
    };
    assert_calibrated_for(Outcome::Draw, 2, War { rules, hands: None }, 1_500);
}

#[test]
fn roads_odds_are_calibrated() {
    assert_calibrated(Roads::default(), 40_000);
    for (head_start, setback, first) in [
        (13, 2, First::Player2),
        (16, 0, First::RollOff),
        (0, 10, First::Player1),
    ] {
        assert_calibrated(
            Roads::new(RaceRules {
                head_start,
                setback,
                first,
            }),
            6_000,
        );
    }
}

#[test]
fn odds_ignore_the_luck_to_come() {
    fn assert_same_odds(first: AnySetup, mut second: AnySetup) {
        each_game!(AnySetup, &mut second, setup => setup.seed += 1);
        assert_eq!(
            first.play().odds(0, Precision::Rough),
            second.play().odds(0, Precision::Rough)
        );
    }
    let duel = |draws| samples::showdown("D7 A5 A4 R2", "R6 D4 A3 A1", draws);
    assert_same_odds(duel("R8 R8"), duel("A5 D8"));
    assert_same_odds(samples::roads("61 616161"), samples::roads("21 161616"));
    let war = |coins| samples::war("AH 2C 9D 5S", "QS 3C KH 8D", coins, HouseRules::default());
    assert_same_odds(war("HHHHHH"), war("TTTTTT"));
}
