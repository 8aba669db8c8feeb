//! Roads: a dice race on two roads of different lengths.

mod board;
mod describe;
mod die;
mod odds;

pub use board::{Board, Cell, Road};
pub use die::Die;

use super::{Game, Luck, LuckItem, MEASURES, Odds, Outcome, Player, Tally};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Roads {
    pub board: Board,
}

impl Roads {
    pub fn road(&self, player: Player) -> &Road {
        &self.board.roads[player]
    }

    /// Settles who starts, and tells of each pair of dice that it takes.
    #[inline]
    fn line_up(&self, luck: &mut Luck<Die>, mut rolled: impl FnMut([Die; 2])) -> Race {
        loop {
            let dice = [luck.take(), luck.take()];
            rolled(dice);
            if let Some(next) = Player::with_higher(dice) {
                return Race { steps: [0; 2], penalties: [0; 2], next };
            }
        }
    }

    pub fn steps_to_go(&self, race: &Race, player: Player) -> u8 {
        self.road(player).finish - race.steps[player]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    /// How far along their road each player is.
    pub steps: [u8; 2],
    pub penalties: [u32; 2],
    pub next: Player,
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
    pub finishes: bool,
}

impl Move {
    pub fn is_penalised(&self) -> bool {
        self.to != self.landed
    }
}

impl Game for Roads {
    type Rules = ();
    type State = Race;
    type Opening = RollOff;
    type Event = Move;
    type LuckItem = Die;

    fn rules(&self) {}

    fn with_rules(&self, (): ()) -> Self {
        *self
    }

    fn start(&self, luck: &mut Luck<Die>) -> (Race, RollOff) {
        let mut roll_off = Vec::new();
        (self.line_up(luck, |dice| roll_off.push(dice)), roll_off)
    }

    #[inline]
    fn step(&self, race: &mut Race, luck: &mut Luck<Die>) -> Move {
        let (player, die) = (race.next, luck.take());
        let from = race.steps[player];
        let (landed, to) = self.road(player).advance(from, die.pips());
        let made = Move { player, die, from, landed, to, finishes: to == self.road(player).finish };
        race.steps[player] = to;
        race.penalties[player] += u32::from(made.is_penalised());
        race.next = player.other();
        made
    }

    /// Only the player who has just moved can have finished.
    #[inline]
    fn outcome(&self, race: &Race) -> Option<Outcome> {
        let mover = race.next.other();
        (self.steps_to_go(race, mover) == 0).then_some(Outcome::Win(mover))
    }

    fn drama(made: &Move) -> u32 {
        made.is_penalised().into()
    }

    #[inline]
    fn count(made: &Move, measures: &mut [u32; MEASURES]) {
        measures[usize::from(made.player.number())] += u32::from(made.is_penalised());
    }

    /// Unrolling a roll for each player keeps the whole race in registers.
    fn tally(&self, seed: u64) -> Tally {
        let mut luck = Luck::new(seed, &[]);
        let race = self.line_up(&mut luck, drop);
        let mut runners = [race.next, race.next.other()].map(|player| (player, race.steps[player], 0));
        let mut turns = 0;
        let winner = 'race: loop {
            for (player, step, penalties) in &mut runners {
                let road = self.road(*player);
                let (landed, to) = road.advance(*step, Die::random(luck.unscripted()).pips());
                (turns, *step, *penalties) = (turns + 1, to, *penalties + u32::from(to != landed));
                if to == road.finish {
                    break 'race *player;
                }
            }
        };
        let mut measures = [turns, 0, 0, 0];
        runners.into_iter().for_each(|(player, _, penalties)| measures[usize::from(player.number())] = penalties);
        Tally { outcome: Outcome::Win(winner), measures }
    }

    fn exact_odds(&self, race: &Race) -> Option<Odds> {
        Some(odds::exact(&self.board, race))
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
                let road = history.setup.game.road(mover);
                assert_eq!(made.player, mover);
                assert_eq!(made.landed, road.finish.min(made.from + made.die.pips()));
                assert_eq!(made.landed - made.to, if road.is_penalty(made.landed) { 2 } else { 0 });
                assert!(!road.is_penalty(made.to));
                assert_eq!(made.finishes, turn == history.last_turn());
                mover = mover.other();
            }
        });
    }
}
