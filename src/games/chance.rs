//! Turns a seed into random numbers. People keep seeds, so no result here may ever change.
//!
//! rand's own `shuffle` and `random_range` may give other values in another release, which is
//! why only its raw generator is used.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The constant that SplitMix64 adds to its state for each word. SplitMix64 is what expands a seed.
const SPLITMIX_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// A seed has a stream for the deal and one for the play, so that neither disturbs the other.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Deal,
    Play,
}

#[derive(Clone, Debug)]
pub struct Chance {
    generator: Xoshiro256PlusPlus,
    flips: u64,
    flips_left: u32,
}

impl Chance {
    /// Makes one of a seed's generators. The deal's starts from the seed's first four SplitMix64
    /// words, and the play's from the next four.
    pub fn new(seed: u64, stream: Stream) -> Self {
        let skipped = SPLITMIX_STEP.wrapping_mul(4 * stream as u64);
        Self {
            generator: Xoshiro256PlusPlus::seed_from_u64(seed.wrapping_add(skipped)),
            flips: 0,
            flips_left: 0,
        }
    }

    /// A uniform number in `0..bound`, by Lemire's multiply-and-reject method.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        loop {
            let product = u128::from(self.generator.next_u64()) * u128::from(bound);
            let fraction = product as u64;
            // The first test nearly always passes, which avoids a division.
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }

    /// Shuffles by the Fisher–Yates method, starting from the front.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }

    /// Flips a fair coin. Each flip uses one bit of a random word, starting with the lowest.
    #[inline]
    pub fn flip(&mut self) -> bool {
        let (flips, _) = self.coming_flips();
        self.use_flips(1);
        flips & 1 == 1
    }

    /// The flips left in the current word, lowest bit first, and how many there are. There is
    /// always at least one.
    #[inline]
    pub fn coming_flips(&mut self) -> (u64, u32) {
        if self.flips_left == 0 {
            self.flips = self.generator.next_u64();
            self.flips_left = u64::BITS;
        }
        (self.flips, self.flips_left)
    }

    /// Uses up some of the [`Self::coming_flips`], fewer than 64.
    #[inline]
    pub fn use_flips(&mut self, count: u32) {
        self.flips >>= count;
        self.flips_left -= count;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::properties::assert_distribution;

    #[test]
    fn every_order_of_a_shuffle_is_as_likely() {
        let mut seen = std::collections::BTreeMap::new();
        for seed in 0..240_000 {
            let mut items = [0, 1, 2, 3];
            Chance::new(seed, Stream::Deal).shuffle(&mut items);
            *seen.entry(items).or_insert(0) += 1;
        }
        assert_distribution(&seen.into_values().collect::<Vec<_>>(), &[1.0 / 24.0; 24]);
    }

    #[test]
    fn flips_are_fair_and_independent() {
        let mut chance = Chance::new(1, Stream::Play);
        let mut triples = [0; 8];
        for _ in 0..200_000 {
            triples[(0..3).fold(0, |bits, _| bits * 2 + usize::from(chance.flip()))] += 1;
        }
        assert_distribution(&triples, &[0.125; 8]);
    }

    #[test]
    fn a_huge_bound_is_unbiased() {
        // Without rejection, one remainder would come up half of the time.
        let mut chance = Chance::new(1, Stream::Play);
        let mut remainders = [0; 3];
        for _ in 0..30_000 {
            remainders[(chance.below(3 << 62) % 3) as usize] += 1;
        }
        assert_distribution(&remainders, &[1.0 / 3.0; 3]);
    }
}
