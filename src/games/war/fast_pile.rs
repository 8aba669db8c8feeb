//! War with side piles at full speed. A property test checks that it agrees with `battle`.
//!
//! Both hands are known until one runs out, so up to eight battles are played at once, with no
//! branch on who wins: each pair is written to both piles, and only the winner's grows.

use super::lanes::{Flags, LANES, Lanes, per_player};
use super::{Card, HouseRules, MOST_BATTLES};
use crate::games::{Chance, Outcome, Stream, Tally};

/// This has room for any `u8` index and the lanes after it, so that no access needs a bounds check.
type Ranks = [u8; 256 + LANES];

/// A player's ranks in one row: the hand from `front` to `back`, and then the pile up to `end`.
struct PlayerCards {
    ranks: Ranks,
    front: u8,
    back: u8,
    end: u8,
}

impl PlayerCards {
    /// Past this index, the row slides back to its start. That is safe because a run and a war add
    /// less than two decks.
    const SLIDE_AFTER: u8 = 128;

    fn new(hand: &[Card], pile: &[Card]) -> Self {
        let mut ranks = [0; size_of::<Ranks>()];
        for (place, card) in ranks.iter_mut().zip(hand.iter().chain(pile)) {
            *place = card.rank().0;
        }
        Self {
            ranks,
            front: 0,
            back: hand.len() as u8,
            end: (hand.len() + pile.len()) as u8,
        }
    }

    fn held(&self) -> usize {
        (self.end - self.front).into()
    }

    /// If the hand has fewer than `needed` cards, shuffles the pile in place, which makes it the
    /// rest of the hand.
    #[inline(always)]
    fn make_ready(&mut self, needed: usize, chance: &mut Chance) {
        if usize::from(self.back - self.front) < needed {
            chance.shuffle(&mut self.ranks[self.back.into()..self.end.into()]);
            self.back = self.end;
        }
    }

    #[inline(always)]
    fn coming(&self) -> Lanes {
        Lanes::new(
            *self.ranks[self.front.into()..]
                .first_chunk()
                .expect("the row has spare room"),
        )
    }

    /// Plays the first `run` of `pairs`. A pair that this player did not win is written over, or
    /// ends up past the end.
    #[inline(always)]
    fn take(&mut self, pairs: [[u8; 2]; LANES], wins: Flags, run: u8) {
        let places = Lanes::all(self.end) + wins.twice_the_count_before();
        let won = wins.count_in_first(run.into());
        for (place, pair) in places.bytes().into_iter().zip(pairs) {
            *self.ranks[place.into()..]
                .first_chunk_mut()
                .expect("the row has spare room") = pair;
        }
        self.front += run;
        self.end += 2 * won as u8;
    }

    #[inline(always)]
    fn make_room(&mut self) {
        if self.end > Self::SLIDE_AFTER {
            self.ranks
                .copy_within(usize::from(self.front)..self.end.into(), 0);
            self.back -= self.front;
            self.end -= self.front;
            self.front = 0;
        }
    }
}

// If this were inlined, it would take registers away from the loop for the usual rules.
#[inline(never)]
pub fn play_out(rules: HouseRules, hands: [&[Card]; 2], piles: [&[Card]; 2], seed: u64) -> Tally {
    let mut players = per_player(|player| PlayerCards::new(hands[player], piles[player]));
    let mut chance = Chance::new(seed, Stream::Play);
    let mut battles = 0;
    let mut wars_by_ties = [0; 3];
    let outcome = loop {
        let held = per_player(|player| players[player].held());
        if held.contains(&0) {
            break Outcome::by_cards_held(held);
        }
        if battles >= MOST_BATTLES {
            break Outcome::Endless;
        }
        for cards in &mut players {
            cards.make_room();
            cards.make_ready(1, &mut chance);
        }
        let (run, ends_at_tie) = play_to_first_tie(&mut players);
        battles += u32::from(run) + u32::from(ends_at_tie);
        if ends_at_tie {
            let (ties, ending) = play_war(&mut players, rules, &mut chance);
            wars_by_ties[ties.min(3) - 1] += 1;
            if let Some(outcome) = ending {
                break outcome;
            }
        }
    };
    let [single, double, other] = wars_by_ties;
    // The last run may have gone a few battles past the limit.
    Tally {
        outcome: if battles > MOST_BATTLES {
            Outcome::Endless
        } else {
            outcome
        },
        measures: [battles, single, double, other],
    }
}

/// Returns the number of ordinary battles played before a hand ran out or a tie came, and whether
/// it was a tie.
#[inline(always)]
fn play_to_first_tie([first, second]: &mut [PlayerCards; 2]) -> (u8, bool) {
    let most = (first.back - first.front)
        .min(second.back - second.front)
        .min(LANES as u8);
    let [firsts, seconds] = [first.coming(), second.coming()];
    let second_wins = seconds.at_least(firsts);
    let tie = (second_wins & firsts.at_least(seconds)).first() as u8;
    let run = tie.min(most);
    let pairs = firsts.pairs(seconds);
    first.take(pairs, !second_wins, run);
    second.take(pairs, second_wins, run);
    (run, tie < most)
}

/// Plays a battle that opens with a tie. Returns its number of ties, and the outcome if it could
/// not be finished.
#[inline(always)]
fn play_war(
    players: &mut [PlayerCards; 2],
    rules: HouseRules,
    chance: &mut Chance,
) -> (usize, Option<Outcome>) {
    let starts = per_player(|player| usize::from(players[player].front));
    for cards in players.iter_mut() {
        cards.front += 1;
    }
    let mut ties = 0;
    let winner = loop {
        ties += 1;
        let held = per_player(|player| players[player].held());
        let more = per_player(|player| rules.face_down(held[player]) + 1);
        if more[0] > held[0] || more[1] > held[1] {
            return (ties, Some(rules.unfinished_war(held)));
        }
        let up = per_player(|player| {
            let cards = &mut players[player];
            cards.make_ready(more[player], chance);
            cards.front += more[player] as u8;
            cards.ranks[usize::from(cards.front - 1)]
        });
        if up[0] != up[1] {
            break usize::from(up[1] > up[0]);
        }
    };
    for player in 0..2 {
        for place in starts[player]..players[player].front.into() {
            players[winner].ranks[usize::from(players[winner].end)] = players[player].ranks[place];
            players[winner].end += 1;
        }
    }
    (ties, None)
}
