//! War at full speed, for statistics and odds. A property test checks that it agrees with `battle`.
//!
//! The processor cannot predict who wins a battle, so a plain loop spends its time on mispredicted
//! branches. But the next few pairs of cards are known in advance. So this plays up to eight
//! battles at once, as far as the first tie, without branching on who wins.

use std::hint::select_unpredictable as select;

use super::fast_pile;
use super::lanes::{Flags, LANES, Lanes, per_player};
use super::{Card, HouseRules, MOST_BATTLES, MOST_CARDS, Pickup};
use crate::games::{Chance, Outcome, Stream, Tally};

/// Where each hand starts, relative to the front. Both hands move forward through one buffer at the
/// same pace, so the distance from the front to any card fits in a byte.
const OFFSETS: [usize; 2] = [0, 128];

/// The part of the buffer that starts at the front. It has room after any `u8` index, so it needs
/// no bounds checks.
type Window = [u8; 256 + LANES];

/// The hands slide back once the front passes this place.
const SLIDE_AFTER: usize = 512;

/// The front passes [`SLIDE_AFTER`] by at most one run and one war.
const BUFFER: usize = SLIDE_AFTER + LANES + MOST_CARDS + size_of::<Window>();

/// Whether this module implements all of `rules`. A newly added rule is not supported, so it is
/// played card by card until it is written here.
#[inline]
pub fn supports(rules: HouseRules) -> bool {
    let HouseRules {
        down,
        short,
        pickup,
        jokers,
        ..
    } = rules;
    #[expect(clippy::needless_update, reason = "every rule so far is written here")]
    let known = HouseRules {
        down,
        short,
        pickup,
        jokers,
        ..HouseRules::default()
    };
    rules == known
}

/// Plays `hands` and any `side_piles` to the end with the luck of `seed`.
pub fn play_out(
    rules: HouseRules,
    hands: [&[Card]; 2],
    side_piles: [&[Card]; 2],
    seed: u64,
) -> Tally {
    if rules.pickup == Pickup::Pile {
        return fast_pile::play_out(rules, hands, side_piles, seed);
    }
    let mut ranks = [0; BUFFER];
    for (offset, hand) in OFFSETS.into_iter().zip(hands) {
        for (place, card) in ranks[offset..].iter_mut().zip(hand) {
            *place = card.rank().0;
        }
    }
    let chance = Chance::new(seed, Stream::Play);
    let held = per_player(|player| hands[player].len());
    let game = FastWar {
        rules,
        chance,
        ranks: &mut ranks,
        front: 0,
        held,
    };
    match rules.pickup {
        // Restating the pickup as a constant lets the compiler make a copy of the loop for the
        // default rule alone.
        Pickup::Coin => FastWar {
            rules: HouseRules {
                pickup: Pickup::Coin,
                ..rules
            },
            ..game
        }
        .play(),
        _ => game.play(),
    }
}

/// A game in progress. Each hand is the `held` ranks that start at its offset from `front`, and the
/// rest is scratch space.
struct FastWar<'a> {
    rules: HouseRules,
    chance: Chance,
    ranks: &'a mut [u8; BUFFER],
    front: usize,
    held: [usize; 2],
}

struct PlainBattles {
    battles: usize,
    ends_at_tie: bool,
}

struct Fight {
    ties: usize,
    is_unfinished: bool,
}

impl FastWar<'_> {
    #[inline(always)]
    fn play(mut self) -> Tally {
        let mut wars_by_ties = [0; 3];
        let mut battles = 0;
        let mut is_unfinished = false;
        let mut loops = LoopFinder::default();
        let is_endless = loop {
            if self.held[0] == 0 || self.held[1] == 0 {
                break false;
            }
            if battles >= MOST_BATTLES {
                break true;
            }
            if !self.rules.pickup.uses_luck() && loops.has_seen(self.hands()) {
                break true;
            }
            if self.front > SLIDE_AFTER {
                self.ranks
                    .copy_within(self.front..self.front + OFFSETS[1] + MOST_CARDS, 0);
                self.front = 0;
            }
            let run = self.play_to_first_tie();
            battles += run.battles as u32;
            if run.ends_at_tie {
                let war = self.play_war();
                battles += 1;
                wars_by_ties[war.ties.min(3) - 1] += 1;
                if war.is_unfinished {
                    is_unfinished = true;
                    break false;
                }
            }
        };
        // The last run may have gone a few battles past the limit.
        let outcome = if is_endless || battles > MOST_BATTLES {
            Outcome::Endless
        } else if is_unfinished {
            self.rules.unfinished_war(self.held)
        } else {
            Outcome::by_cards_held(self.held)
        };
        let [single, double, other] = wars_by_ties;
        Tally {
            outcome,
            measures: [battles, single, double, other],
        }
    }

    #[inline(always)]
    fn hands(&self) -> [&[u8]; 2] {
        per_player(|player| &self.ranks[self.front + OFFSETS[player]..][..self.held[player]])
    }

    /// Plays up to eight ordinary battles.
    #[inline(always)]
    fn play_to_first_tie(&mut self) -> PlainBattles {
        let window = window(self.ranks, self.front);
        let [first, second] = per_player(|player| Lanes::new(read(window, OFFSETS[player])));
        let second_wins = second.at_least(first);
        let tie = (second_wins & first.at_least(second)).first();
        let mut most = self.held[0].min(self.held[1]).min(LANES);

        let second_goes_first = match self.rules.pickup {
            Pickup::Coin | Pickup::Shuffle => {
                let (flips, count) = self.chance.coming_flips();
                most = most.min(count as usize);
                self.chance.use_flips(tie.min(most) as u32);
                second_wins ^ Flags::from_bits(flips as u8)
            }
            Pickup::WinnerFirst => second_wins,
            Pickup::LoserFirst => !second_wins,
            Pickup::Player1First | Pickup::Pile => Flags::NONE,
        };
        let [upper, lower] = first.swap_where(second, second_goes_first);

        // Each pair goes under its winner's hand, after the pairs that they won in earlier lanes.
        // The lanes past the end of the run land in scratch space.
        let [first_back, second_back] =
            per_player(|player| Lanes::all((OFFSETS[player] + self.held[player]) as u8));
        let second_gains = second_wins.twice_the_count_before();
        let first_gains = Lanes::new([0, 2, 4, 6, 8, 10, 12, 14]) - second_gains;
        let [places, _] =
            (first_back + first_gains).swap_where(second_back + second_gains, second_wins);
        for (place, pair) in places.bytes().into_iter().zip(upper.pairs(lower)) {
            write(window, place.into(), pair);
        }

        let battles = tie.min(most);
        let won_by_second = second_wins.count_in_first(battles);
        self.held = [
            self.held[0] + battles - 2 * won_by_second,
            self.held[1] + 2 * won_by_second - battles,
        ];
        self.front += battles;
        PlainBattles {
            battles,
            ends_at_tie: tie < most,
        }
    }

    /// Plays a battle that opens with a tie. If it cannot be finished, `held` is left as it was at
    /// the last tie, which decides the game.
    #[inline(always)]
    fn play_war(&mut self) -> Fight {
        let window = window(self.ranks, self.front);
        let mut laid = [1, 1];
        let mut ties = 0;
        let second_wins = loop {
            ties += 1;
            let left = [self.held[0] - laid[0], self.held[1] - laid[1]];
            let more = per_player(|player| self.rules.face_down(left[player]) + 1);
            if more[0] > left[0] || more[1] > left[1] {
                self.held = left;
                return Fight {
                    ties,
                    is_unfinished: true,
                };
            }
            laid = [laid[0] + more[0], laid[1] + more[1]];
            let [first, second] = per_player(|player| window[OFFSETS[player] + laid[player] - 1]);
            if first != second {
                break second > first;
            }
        };
        let second_goes_first = match self.rules.pickup {
            Pickup::Coin | Pickup::Shuffle => second_wins ^ self.chance.flip(),
            Pickup::WinnerFirst => second_wins,
            Pickup::LoserFirst => !second_wins,
            Pickup::Player1First | Pickup::Pile => false,
        };

        // A player who laid fewer cards has none left, so it does no harm that their hand starts
        // further on.
        let advance = laid[0].max(laid[1]);
        let spoils = laid[0] + laid[1];
        let left = [self.held[0] - laid[0], self.held[1] - laid[1]];
        let start = advance + select(second_wins, OFFSETS[1] + left[1], left[0]);
        let mut back = start;
        for is_seconds in [second_goes_first, !second_goes_first] {
            let from = select(is_seconds, OFFSETS[1], 0);
            let count = select(is_seconds, laid[1], laid[0]);
            let mut copied = 0;
            while copied < count {
                write(window, back + copied, read(window, from + copied));
                copied += LANES;
            }
            back += count;
        }
        if self.rules.pickup == Pickup::Shuffle {
            self.chance.shuffle(&mut window[start..back]);
        }
        let won_by_second = select(second_wins, spoils, 0);
        self.held = [left[0] + spoils - won_by_second, left[1] + won_by_second];
        self.front += advance;
        Fight {
            ties,
            is_unfinished: false,
        }
    }
}

fn window(ranks: &mut [u8; BUFFER], front: usize) -> &mut Window {
    ranks[front..]
        .first_chunk_mut()
        .expect("the hands slide back in time")
}

fn read(window: &Window, place: usize) -> [u8; LANES] {
    *window[place..]
        .first_chunk()
        .expect("the window has spare room")
}

fn write<const N: usize>(window: &mut Window, place: usize, ranks: [u8; N]) {
    *window[place..]
        .first_chunk_mut()
        .expect("the window has spare room") = ranks;
}

/// Brent's cycle detection: remembers one position, and takes a new one after ever longer gaps.
#[derive(Default)]
struct LoopFinder {
    remembered: [Vec<u8>; 2],
    looks: u32,
}

impl LoopFinder {
    /// The first position is remembered after this many steps, by which time most games that end
    /// are over.
    const FIRST_LOOK: u32 = 64;

    fn has_seen(&mut self, hands: [&[u8]; 2]) -> bool {
        self.looks += 1;
        if self.looks >= Self::FIRST_LOOK && self.looks.is_power_of_two() {
            self.remembered = hands.map(<[u8]>::to_vec);
            return false;
        }
        hands[0] == self.remembered[0] && hands[1] == self.remembered[1]
    }
}
