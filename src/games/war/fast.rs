//! War at full speed, for statistics and odds. A property test holds it to `battle`.
//!
//! Who wins a battle is a coin toss to the processor, so a plain loop spends its time on
//! mispredicted branches. But the next few pairs of cards are known in advance: this plays up to
//! eight battles at once, as far as the first tie, with no branch on who wins.

use super::lanes::{Flags, LANES, Lanes};
use super::{Card, DECK, HouseRules, MOST_BATTLES, Pickup};
use crate::games::{Chance, Outcome, Player, Stream, Tally};

/// Hands creep forward through their buffers, and slide back once they pass this place.
const SLIDE_AFTER: u8 = 128;

/// Any `u8` place leaves room for a whole deck, so the compiler drops the bounds checks.
const BUFFER: usize = 256 + 64;

/// Plays `hands` to the end with the luck of `seed`.
pub fn play_out(rules: HouseRules, hands: [&[Card]; 2], seed: u64) -> Tally {
    let mut buffers = [[0; BUFFER]; 2];
    for (buffer, hand) in buffers.iter_mut().zip(hands) {
        buffer.iter_mut().zip(hand).for_each(|(place, card)| *place = card.rank().0);
    }
    let mut game = FastWar {
        rules,
        chance: Chance::new(seed, Stream::Play),
        ranks: &mut buffers,
        fronts: [0; 2],
        backs: hands.map(|hand| hand.len() as u8),
    };
    let mut wars_by_ties = [0; 3];
    let mut battles = 0;
    let mut loops = LoopFinder::default();
    let mut outcome = loop {
        let [first, second] = game.held();
        if first == 0 || second == 0 {
            break game.leader();
        }
        if battles >= MOST_BATTLES || (!rules.pickup.uses_luck() && loops.has_seen(&game)) {
            break Outcome::Endless;
        }
        game.slide_back();
        let run = game.play_to_first_tie(first.min(second));
        battles += u32::from(run.battles);
        if run.ends_at_tie {
            let war = game.play_war();
            battles += 1;
            wars_by_ties[war.ties.min(3) - 1] += 1;
            if war.is_unfinished {
                break game.leader();
            }
        }
    };
    // The last run may have gone a few battles past the limit.
    if battles > MOST_BATTLES {
        outcome = Outcome::Endless;
    }
    let [single, double, other] = wars_by_ties;
    Tally { outcome, measures: [battles, single, double, other] }
}

/// A hand is `ranks[front..back]`. What lies beyond is scratch space.
struct FastWar<'a> {
    rules: HouseRules,
    chance: Chance,
    ranks: &'a mut [[u8; BUFFER]; 2],
    fronts: [u8; 2],
    backs: [u8; 2],
}

struct Run {
    battles: u8,
    ends_at_tie: bool,
}

struct Fight {
    ties: usize,
    is_unfinished: bool,
}

impl FastWar<'_> {
    fn held(&self) -> [u8; 2] {
        [self.backs[0] - self.fronts[0], self.backs[1] - self.fronts[1]]
    }

    fn leader(&self) -> Outcome {
        Outcome::by_cards_held(self.held().map(usize::from))
    }

    fn hand(&self, player: Player) -> &[u8] {
        &self.ranks[player][self.fronts[player].into()..self.backs[player].into()]
    }

    fn read(&self, player: Player, place: u8) -> [u8; LANES] {
        *self.ranks[player][place.into()..].first_chunk().expect("the buffer has spare room")
    }

    fn write<const N: usize>(&mut self, player: Player, place: u8, ranks: [u8; N]) {
        self.ranks[player][place.into()..][..N].copy_from_slice(&ranks);
    }

    fn slide_back(&mut self) {
        if self.fronts[0].max(self.fronts[1]) > SLIDE_AFTER {
            for player in Player::BOTH {
                let front = usize::from(self.fronts[player]);
                self.ranks[player].copy_within(front..front + DECK, 0);
            }
            self.backs = self.held();
            self.fronts = [0; 2];
        }
    }

    /// Plays at most `most` ordinary battles.
    fn play_to_first_tie(&mut self, mut most: u8) -> Run {
        let [first, second] = Player::BOTH.map(|player| Lanes::new(self.read(player, self.fronts[player])));
        let second_wins = second.at_least(first);
        let tie = (second_wins & first.at_least(second)).first();

        let second_goes_first = match self.rules.pickup {
            Pickup::Coin | Pickup::Shuffle => {
                let (flips, count) = self.chance.coming_flips();
                most = most.min(count as u8);
                self.chance.use_flips(tie.min(most).into());
                second_wins ^ Flags::from_bits(flips as u8)
            }
            Pickup::WinnerFirst => second_wins,
            Pickup::LoserFirst => !second_wins,
            Pickup::Player1First => Flags::NONE,
        };
        let [upper, lower] = first.swap_where(second, second_goes_first).map(Lanes::bytes);

        // Each pair is written under both hands, but only the winner's back moves past it.
        // The loser's copy, and the lanes past the end of the run, land in scratch space.
        let second_offsets = second_wins.twice_the_count_before();
        let first_offsets = Lanes::new([0, 2, 4, 6, 8, 10, 12, 14]) - second_offsets;
        let first_places = (Lanes::all(self.backs[0]) + first_offsets).bytes();
        let second_places = (Lanes::all(self.backs[1]) + second_offsets).bytes();
        for lane in 0..LANES {
            self.write(Player::One, first_places[lane], [upper[lane], lower[lane]]);
            self.write(Player::Two, second_places[lane], [upper[lane], lower[lane]]);
        }

        let battles = tie.min(most);
        let won_by_second = second_wins.count_in_first(battles);
        self.backs = [self.backs[0] + 2 * (battles - won_by_second), self.backs[1] + 2 * won_by_second];
        self.fronts = self.fronts.map(|front| front + battles);
        Run { battles, ends_at_tie: tie < most.min(LANES as u8) }
    }

    /// Plays a battle that opens with a tie. An unfinished one leaves the hands as they were at
    /// its last tie, which is when the shorter loses.
    fn play_war(&mut self) -> Fight {
        let starts = self.fronts;
        self.fronts = self.fronts.map(|front| front + 1);
        let mut ties = 0;
        let winner = loop {
            ties += 1;
            let held = self.held();
            let laid = held.map(|held| self.rules.face_down(held.into()) as u8 + 1);
            if laid[0] > held[0] || laid[1] > held[1] {
                return Fight { ties, is_unfinished: true };
            }
            self.fronts = [self.fronts[0] + laid[0], self.fronts[1] + laid[1]];
            let up = Player::BOTH.map(|player| self.ranks[player][usize::from(self.fronts[player] - 1)]);
            if let Some(winner) = Player::with_higher(up) {
                break winner;
            }
        };

        let first = match self.rules.pickup {
            Pickup::Coin | Pickup::Shuffle => Player::BOTH[winner as usize ^ usize::from(self.chance.flip())],
            Pickup::WinnerFirst => winner,
            Pickup::LoserFirst => winner.other(),
            Pickup::Player1First => Player::One,
        };
        let spoils_start = self.backs[winner];
        for owner in [first, first.other()] {
            let laid = self.fronts[owner] - starts[owner];
            for offset in (0..laid).step_by(LANES) {
                self.write(winner, self.backs[winner] + offset, self.read(owner, starts[owner] + offset));
            }
            self.backs[winner] += laid;
        }
        if self.rules.pickup == Pickup::Shuffle {
            self.chance.shuffle(&mut self.ranks[winner][spoils_start.into()..self.backs[winner].into()]);
        }
        Fight { ties, is_unfinished: false }
    }
}

/// Brent's cycle detection: remembers one position, and takes a new one after ever longer gaps.
#[derive(Default)]
struct LoopFinder {
    remembered: [Vec<u8>; 2],
    looks: u32,
}

impl LoopFinder {
    /// Most games that end are over by then.
    const FIRST_LOOK: u32 = 64;

    fn has_seen(&mut self, game: &FastWar) -> bool {
        self.looks += 1;
        if self.looks >= Self::FIRST_LOOK && self.looks.is_power_of_two() {
            self.remembered = Player::BOTH.map(|player| game.hand(player).to_vec());
            return false;
        }
        Player::BOTH.into_iter().all(|player| game.hand(player) == self.remembered[player])
    }
}
