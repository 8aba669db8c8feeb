//! Roads: a dice race on two roads of different lengths.

mod board;
mod describe;
mod die;
mod odds;

pub use board::{COLUMNS, Cell, PENALTY, ROWS, Road};
pub use die::Die;

use super::{Game, Luck, Odds, Outcome, Player, Precision, Tally};

/// Roads has no options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Roads;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    /// How far along their road each player is.
    pub steps: [u8; 2],
    pub penalties: [u32; 2],
    pub next: Player,
}

impl Race {
    pub fn steps_to_go(&self, player: Player) -> u8 {
        Road::of(player).finish - self.steps[player]
    }

    pub fn cell(&self, player: Player) -> Cell {
        Road::of(player).cell(self.steps[player])
    }
}

/// Each pair of dice rolled to decide who starts. All but the last are ties.
pub type RollOff = Vec<[Die; 2]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub player: Player,
    pub die: Die,
    pub from: u8,
    pub landed: u8,
    /// Behind `landed` after a penalty.
    pub to: u8,
}

impl Move {
    pub fn is_penalised(&self) -> bool {
        self.to != self.landed
    }

    pub fn finishes(&self) -> bool {
        self.to == Road::of(self.player).finish
    }

    pub fn cell(&self, step: u8) -> Cell {
        Road::of(self.player).cell(step)
    }
}

impl Game for Roads {
    type State = Race;
    type Opening = RollOff;
    type Event = Move;
    type LuckItem = Die;

    fn start(&self, luck: &mut Luck<Die>) -> (Race, RollOff) {
        let mut roll_off = Vec::new();
        loop {
            let dice = [luck.take(), luck.take()];
            roll_off.push(dice);
            if let Some(next) = Player::with_higher(dice) {
                return (Race { steps: [0; 2], penalties: [0; 2], next }, roll_off);
            }
        }
    }

    #[inline]
    fn step(&self, race: &mut Race, luck: &mut Luck<Die>) -> Move {
        let (player, die) = (race.next, luck.take());
        let from = race.steps[player];
        let (landed, to) = Road::of(player).advance(from, die.pips());
        let made = Move { player, die, from, landed, to };
        race.steps[player] = to;
        race.penalties[player] += u32::from(made.is_penalised());
        race.next = player.other();
        made
    }

    fn outcome(race: &Race) -> Option<Outcome> {
        Player::BOTH.into_iter().find(|&player| race.steps_to_go(player) == 0).map(Outcome::Win)
    }

    fn drama(made: &Move) -> u32 {
        made.is_penalised().into()
    }

    fn tally(&self, seed: u64) -> Tally {
        let mut luck = Luck::new(seed, &[]);
        let (mut race, _) = self.start(&mut luck);
        let mut turns = 0;
        loop {
            let made = self.step(&mut race, &mut luck);
            turns += 1;
            if made.finishes() {
                return Tally {
                    outcome: Outcome::Win(made.player),
                    measures: [turns, race.penalties[0], race.penalties[1], 0],
                };
            }
        }
    }

    fn odds(&self, race: &Race, _: Precision) -> Odds {
        odds::exact(race)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::History;
    use crate::games::properties::{check, roads_setups};

    #[test]
    fn players_alternate_and_never_rest_on_a_penalty_point() {
        check(roads_setups(), |setup| {
            let history = History::play(setup);
            let (decisive, ties) = history.opening.split_last().unwrap();
            assert!(ties.iter().all(|[first, second]| first == second));
            let mut mover = if decisive[0] > decisive[1] { Player::One } else { Player::Two };
            for (turn, made) in history.turns() {
                let road = Road::of(mover);
                assert_eq!(made.player, mover);
                assert_eq!(made.landed, road.finish.min(made.from + made.die.pips()));
                assert_eq!(made.landed - made.to, if road.is_penalty(made.landed) { 2 } else { 0 });
                assert!(!road.is_penalty(made.to));
                assert_eq!(made.finishes(), turn == history.last_turn());
                mover = mover.other();
            }
        });
    }
}
