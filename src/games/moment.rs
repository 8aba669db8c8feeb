//! Turns a match's seed into its moments, which are the positions at which people call the winner.
//! People keep these seeds too, so no result here may ever change.
//!
//! A moment is chosen only from what has happened up to it: the search steps a game forward, and
//! never sees how it ends.

use std::ops::RangeInclusive;

use super::{AnySetup, Chance, Game, Luck, Player, Stream, each_game};

/// Chances are compared as whole millionths, so that no rounding error can tip one over an edge.
const MILLIONTHS: f64 = 1e6;
const TENTH: u32 = 100_000;
const ANY_BAND: RangeInclusive<u32> = TENTH..=9 * TENTH;

/// After this many games without a moment in the wanted band of odds, any band will do. After the
/// second number, the search fails.
const TRIES_IN_BAND: usize = 300;
const TRIES_IN_ANY_BAND: usize = 30_000;

const LATEST_TURN: usize = 1_000;
const GAME_SEEDS: u64 = 1_000_000_000;

/// What a match of Call it needs of a game.
pub trait ForMatches: Game {
    /// The search for a moment to call starts at a turn from 1 to this.
    const LATEST_FIRST_MOMENT: u64 = 20;

    /// Whether the rules can give a moment to call. Returning false avoids a hopeless search.
    fn can_be_called(&self) -> bool {
        true
    }

    /// Player 1's chance given that somebody wins, if this position is fit to be called. Matches
    /// are kept as seeds, so this may never change, and may not be sampled.
    fn chance_to_call(&self, state: &Self::State) -> Option<f64>;

    /// The simple things in which `player` is ahead, such as "three aces to one", with the most
    /// important first. The same thing is never said of both players.
    fn advantages(&self, state: &Self::State, player: Player) -> Vec<String>;
}

/// A game, and the turn after which it is to be called.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub setup: AnySetup,
    pub turn: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MomentSearch {
    /// The rules, and the seed of the whole match.
    pub rules: AnySetup,
    /// The game's index in the match.
    pub index: usize,
}

impl MomentSearch {
    pub fn run(&self) -> Option<Moment> {
        each_game!(AnySetup, &self.rules, setup => self.search(&setup.game))
    }

    fn search<G: ForMatches>(&self, game: &G) -> Option<Moment> {
        if !game.can_be_called() {
            return None;
        }
        let (own_band, mut chance) = self.band_and_luck();
        let earliest = 1 + chance.below(G::LATEST_FIRST_MOMENT) as usize;
        for attempt in 0..TRIES_IN_BAND + TRIES_IN_ANY_BAND {
            let seed = chance.below(GAME_SEEDS);
            let band = if attempt < TRIES_IN_BAND {
                &own_band
            } else {
                &ANY_BAND
            };
            if let Some(turn) = first_turn_in_band(game, seed, earliest, band) {
                let setup = self.rules.with_seed(seed);
                return Some(Moment { setup, turn });
            }
        }
        None
    }

    /// The band of odds that this game must fall in, and the generator for its search. Every eight
    /// games cover the eight tenths from 10% to 90%, in a shuffled order.
    fn band_and_luck(&self) -> (RangeInclusive<u32>, Chance) {
        let mut chance = Chance::new(self.rules.seed(), Stream::Deal);
        let mut tenths = [0; 8];
        let mut key = 0;
        for game in 0..=self.index {
            if game % tenths.len() == 0 {
                tenths = [1, 2, 3, 4, 5, 6, 7, 8];
                chance.shuffle(&mut tenths);
            }
            key = chance.below(u64::MAX);
        }
        let tenth = tenths[self.index % tenths.len()];
        (
            tenth * TENTH..=(tenth + 1) * TENTH,
            Chance::new(key, Stream::Deal),
        )
    }
}

fn first_turn_in_band<G: ForMatches>(
    game: &G,
    seed: u64,
    earliest: usize,
    band: &RangeInclusive<u32>,
) -> Option<usize> {
    let mut luck = Luck::new(seed, &[]);
    let mut watchdog = game.watchdog();
    let (mut state, _) = game.start(&mut luck);
    for turn in 0..=LATEST_TURN {
        if game.outcome(&state).is_some() || watchdog(&state).is_some() {
            return None;
        }
        let is_in_band = |chance: f64| band.contains(&((chance * MILLIONTHS).round() as u32));
        if turn >= earliest && game.chance_to_call(&state).is_some_and(is_in_band) {
            return Some(turn);
        }
        game.step(&mut state, &mut luck);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::showdown::Showdown;
    use crate::games::{Kind, Setup};

    fn moments(seed: u64, games: usize) -> Vec<(u64, usize)> {
        let moment = |index: usize| {
            MomentSearch {
                rules: Kind::ALL[index % 3].setup(seed),
                index,
            }
            .run()
            .unwrap()
        };
        (0..games)
            .map(moment)
            .map(|it| (it.setup.seed(), it.turn))
            .collect()
    }

    /// The values come from a separate program that follows `docs/call-it.md`.
    #[test]
    fn a_seed_gives_the_same_match_for_ever() {
        assert_eq!(
            moments(7, 9),
            [
                (758_919_483, 6),
                (722_247_007, 263),
                (854_396_735, 26),
                (846_884_401, 4),
                (132_633_516, 19),
                (696_064_534, 23),
                (774_487_343, 7),
                (69_771_556, 8),
                (958_808_442, 40)
            ]
        );
        assert_eq!(
            moments(u64::MAX, 3),
            [(786_185_874, 6), (145_705_165, 9), (117_415_729, 18)]
        );
    }

    #[test]
    fn a_first_game_is_found_for_large_hands_too() {
        for cards in [20, 30] {
            for seed in 0..20 {
                let rules = AnySetup::Showdown(Setup::new(Showdown::dealing(cards), seed));
                let search = MomentSearch { rules, index: 0 };
                assert!(search.run().is_some(), "{cards} cards, seed {seed}");
            }
        }
    }

    #[test]
    fn the_hands_that_draw_most_are_still_worked_out_exactly() {
        for hands in [
            ["A5 A5 A5 A5 A5 A5", "D3 D3 D3 D3 D3 D3"],
            ["D8 D8 D8 A5 A5 A5", "R8 R1 R1 R1 A1 A1"],
            ["A5 A5 A5 A4 A4 A4", "D4 D4 D4 D3 D3 D3"],
        ] {
            assert!(
                Showdown::default()
                    .chance_to_call(&hands.map(|hand| hand.parse().unwrap()))
                    .is_some(),
                "{hands:?}"
            );
        }
    }
}
