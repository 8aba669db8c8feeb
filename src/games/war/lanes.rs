//! Eight small numbers in one `u64`, so that one instruction works on them all.

use std::ops::{Add, BitAnd, BitXor, Not, Sub};

pub const LANES: usize = 8;

const ONES: u64 = u64::from_le_bytes([1; LANES]);
const TOP_BITS: u64 = ONES << 7;

/// Eight numbers, each in a "lane" of one byte. Sums and differences must stay within a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lanes(u64);

/// A yes or a no for each lane, held as 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flags(u64);

/// Calls `value` with each player's index. This is `[0, 1].map(value)`, except that it is inlined
/// even without link-time optimisation, which the tests are built without.
#[inline(always)]
pub fn per_player<T>(mut value: impl FnMut(usize) -> T) -> [T; 2] {
    [value(0), value(1)]
}

impl Lanes {
    #[inline]
    pub const fn new(bytes: [u8; LANES]) -> Self {
        Self(u64::from_le_bytes(bytes))
    }

    #[inline]
    pub fn all(value: u8) -> Self {
        Self(u64::from(value) * ONES)
    }

    #[inline]
    pub fn bytes(self) -> [u8; LANES] {
        self.0.to_le_bytes()
    }

    /// Pairs each lane with the same lane of `other`.
    #[inline]
    pub fn pairs(self, other: Self) -> [[u8; 2]; LANES] {
        const EVEN: u64 = 0x00ff_00ff_00ff_00ff;
        let even = (self.0 & EVEN) | ((other.0 & EVEN) << 8);
        let odd = ((self.0 >> 8) & EVEN) | (other.0 & !EVEN);
        let mut pairs = [[0; 2]; LANES];
        for (lane, pair) in pairs.iter_mut().enumerate() {
            let word = if lane % 2 == 0 { even } else { odd };
            *pair = ((word >> (16 * (lane / 2))) as u16).to_le_bytes();
        }
        pairs
    }

    /// Compares lane by lane. Values must be below 128.
    #[inline]
    pub fn at_least(self, other: Self) -> Flags {
        // A lane keeps its top bit unless the subtraction has to borrow it.
        Flags((((self.0 | TOP_BITS) - other.0) & TOP_BITS) >> 7)
    }

    /// Returns `self` and `other`, with the flagged lanes exchanged between them.
    #[inline]
    pub fn swap_where(self, other: Self, flags: Flags) -> [Self; 2] {
        let difference = (self.0 ^ other.0) & (flags.0 * 0xff);
        [Self(self.0 ^ difference), Self(other.0 ^ difference)]
    }
}

impl Flags {
    pub const NONE: Self = Self(0);

    /// Makes flags from bits, so that lane `i` gets bit `i`.
    #[inline]
    pub fn from_bits(bits: u8) -> Self {
        let own_bit = (u64::from(bits) * ONES) & 0x8040_2010_0804_0201;
        // Adding 127 sets a lane's top bit if any of its bits was set.
        Self(((own_bit + 127 * ONES) & TOP_BITS) >> 7)
    }

    /// The first flagged lane, or [`LANES`] if there is none.
    #[inline]
    pub fn first(self) -> usize {
        (self.0.trailing_zeros() / 8) as usize
    }

    /// For each lane, twice the number of flags before it.
    #[inline]
    pub fn twice_the_count_before(self) -> Lanes {
        Lanes(self.0.wrapping_mul(ONES << 9))
    }

    /// The number of flags in the first `lanes`.
    #[inline]
    pub fn count_in_first(self, lanes: usize) -> usize {
        let counted = self.0 & !u64::MAX.unbounded_shl(8 * lanes as u32);
        (counted.wrapping_mul(ONES) >> 56) as usize
    }
}

impl Add for Lanes {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Lanes {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl BitAnd for Flags {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitXor for Flags {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Not for Flags {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ ONES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bit_reaches_its_own_lane() {
        for bits in 0..=u8::MAX {
            let flags = Flags::from_bits(bits);
            assert_eq!(
                flags.0.to_le_bytes(),
                std::array::from_fn(|lane| bits >> lane & 1)
            );
            assert_eq!(flags.first() as u32, bits.trailing_zeros());
            assert_eq!(flags.count_in_first(8) as u32, bits.count_ones());
        }
    }
}
