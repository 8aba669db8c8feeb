//! Picks a seed whose deal is "open", which means that it does not all but decide the game.

use super::{ForOdds, ForWatching, Luck, Outcome, Samples, Setup};

/// In an open deal, no outcome has a higher chance than this.
const LIKELIEST: f64 = 0.9;

const MOST_DEALS: usize = 100;
const MOST_SAMPLES: u64 = 2048;

impl<G: ForOdds + ForWatching> Setup<G> {
    /// Takes the first of `seeds` whose deal is open. It looks for a few milliseconds at most, and
    /// then takes any.
    pub fn pick_seed(&mut self, mut seeds: impl FnMut() -> u64) {
        let is_choosy = G::IS_OFTEN_DECIDED_BY_THE_DEAL && self.game.given_hands().is_none();
        let mut turns_left = G::SAMPLED_TURNS / 64;
        for _ in 0..MOST_DEALS {
            self.seed = seeds();
            if !is_choosy || turns_left == 0 || self.is_plainly_open(&mut turns_left) {
                return;
            }
        }
    }

    /// Whether the deal is clearly open. It samples only until the answer is clear, and rejects a
    /// deal that is near the limit.
    fn is_plainly_open(&self, turns_left: &mut u64) -> bool {
        let (deal, _) = self.game.start(&mut Luck::new(self.seed, &[]));
        let mut play_out = self.game.sampler(&deal);
        let mut samples = Samples::default();
        while samples.games() < MOST_SAMPLES && *turns_left > 0 {
            let tally = play_out(Samples::SPARE_SEEDS + samples.games());
            *turns_left = turns_left.saturating_sub(tally.turns().into());
            samples.add(&tally);
            if samples.games() >= 32 && samples.games().is_power_of_two() {
                let shares = Outcome::ALL.map(|outcome| samples.share(outcome));
                if shares.iter().any(|&(share, _)| share > LIKELIEST) {
                    return false;
                }
                if shares
                    .iter()
                    .all(|(share, margin)| share + 2.0 * margin <= LIKELIEST)
                {
                    return true;
                }
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::showdown::Showdown;
    use crate::games::{History, Kind, Precision, samples};

    #[test]
    fn a_picked_showdown_has_no_result_over_90_percent() {
        let mut seeds = 0..;
        for _ in 0..300 {
            let mut setup = Setup::new(Showdown::default(), 0);
            setup.pick_seed(|| seeds.next().unwrap());
            let odds = History::play(setup.clone()).odds(0, Precision::Fine);
            assert!(
                Outcome::ALL.iter().all(|&outcome| odds.of(outcome) <= 0.9),
                "seed {}: {odds:?}",
                setup.seed
            );
        }
        assert!(
            (1_200..2_400).contains(&seeds.start),
            "about a fifth pass, not 300 of {}",
            seeds.start
        );
    }

    #[test]
    fn the_search_gives_up_and_other_games_take_the_first_seed() {
        let mut seeds = 0..;
        Setup::new(Showdown::dealing(1), 0).pick_seed(|| seeds.next().unwrap());
        assert_eq!(seeds.start, MOST_DEALS as u64);
        for setup in [
            Kind::Roads.setup(0),
            Kind::War.setup(0),
            samples::showdown("D8 D8", "A1", ""),
        ] {
            let mut seeds = 5..;
            assert_eq!(setup.with_picked_seed(|| seeds.next().unwrap()).seed(), 5);
        }
    }
}
