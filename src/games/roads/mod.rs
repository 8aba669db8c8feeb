//! Roads: a dice race on two roads of different lengths.

mod analysis;
mod board;
mod describe;
mod die;
mod odds;
mod rules;
mod watching;
mod whereabouts;

pub use board::{Board, Cell, Road};
pub use die::Die;
pub use rules::{First, RaceRules};
pub use whereabouts::{MOST_ROLLS, Whereabouts};

use super::{Game, Luck, Outcome, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roads {
    rules: RaceRules,
    board: Board,
}

impl Default for Roads {
    fn default() -> Self {
        Self::new(RaceRules::default())
    }
}

impl Roads {
    pub fn new(rules: RaceRules) -> Self {
        Self {
            rules,
            board: Board::new(rules.setback),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn at_the_start(&self, next: Player) -> Race {
        Race {
            steps: [self.rules.head_start, 0],
            penalties: [0; 2],
            next,
        }
    }

    pub fn road(&self, player: Player) -> &Road {
        &self.board.roads[player]
    }

    /// Decides who starts, and calls `rolled` with each pair of dice that this takes.
    #[inline]
    fn line_up(&self, luck: &mut Luck<Die>, mut rolled: impl FnMut([Die; 2])) -> Race {
        if let Some(next) = self.rules.first.player() {
            return self.at_the_start(next);
        }
        loop {
            let dice = [luck.take(), luck.take()];
            rolled(dice);
            if let Some(next) = Player::with_higher(dice) {
                return self.at_the_start(next);
            }
        }
    }

    #[inline]
    pub fn make_move(&self, player: Player, from: u8, die: Die) -> Move {
        let (landed, to) = self.road(player).advance(from, die.pips());
        Move {
            player,
            die,
            from,
            landed,
            to,
            finishes: to == self.road(player).finish,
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

/// Each pair of dice rolled to decide who starts. All but the last are ties. A fixed starter needs
/// none.
pub type RollOff = Vec<[Die; 2]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub player: Player,
    pub die: Die,
    pub from: u8,
    pub landed: u8,
    /// The step where the player ends up, which is behind `landed` after a penalty.
    pub to: u8,
    pub finishes: bool,
}

impl Move {
    pub fn is_penalised(&self) -> bool {
        self.to != self.landed
    }
}

impl Game for Roads {
    type Rules = RaceRules;
    type State = Race;
    type Opening = RollOff;
    type Event = Move;
    type LuckItem = Die;

    fn rules(&self) -> RaceRules {
        self.rules
    }

    fn with_rules(&self, rules: RaceRules) -> Self {
        Self::new(rules)
    }

    fn start(&self, luck: &mut Luck<Die>) -> (Race, RollOff) {
        let mut roll_off = Vec::new();
        let race = self.line_up(luck, |dice| roll_off.push(dice));
        (race, roll_off)
    }

    #[inline]
    fn step(&self, race: &mut Race, luck: &mut Luck<Die>) -> Move {
        let player = race.next;
        let made = self.make_move(player, race.steps[player], luck.take());
        race.steps[player] = made.to;
        race.penalties[player] += u32::from(made.is_penalised());
        race.next = player.other();
        made
    }

    /// The winner, if there is one. Only the player who has just moved can have finished.
    #[inline]
    fn outcome(&self, race: &Race) -> Option<Outcome> {
        let mover = race.next.other();
        (self.steps_to_go(race, mover) == 0).then_some(Outcome::Win(mover))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::properties::{check, roads_setups};
    use crate::games::{ForOdds, History};

    #[test]
    fn players_alternate_and_pay_once_for_each_penalty_point_landed_on() {
        const PENALTY_STEPS: [&[u8]; 2] = [&[13, 33, 53], &[7, 15, 25, 30, 39, 47]];
        check(roads_setups(), |setup| {
            let rules = setup.game.rules;
            let history = History::play(setup);
            let mut mover = match (rules.first, history.opening.split_last()) {
                (First::RollOff, Some((decisive, ties))) => {
                    assert!(ties.iter().all(|[first, second]| first == second));
                    if decisive[0] > decisive[1] {
                        Player::One
                    } else {
                        Player::Two
                    }
                }
                (First::Player1, None) => Player::One,
                (First::Player2, None) => Player::Two,
                mismatch => panic!("{mismatch:?}"),
            };
            let mut steps = [rules.head_start, 0];
            for (turn, made) in history.turns() {
                assert_eq!((made.player, made.from), (mover, steps[mover]));
                assert_eq!(
                    made.landed,
                    [77, 61][mover].min(made.from + made.die.pips())
                );
                let setback = if PENALTY_STEPS[mover].contains(&made.landed) {
                    rules.setback
                } else {
                    0
                };
                assert_eq!(made.to, made.landed.saturating_sub(setback));
                assert_eq!(made.finishes, turn == history.last_turn());
                steps[mover] = made.to;
                mover = mover.other();
            }
        });
    }

    #[test]
    fn the_odds_of_the_rules_are_the_reference_figures() {
        let figures = [
            (0, 2, First::RollOff, "0.1308588405"),
            (13, 2, First::RollOff, "0.4872914116"),
            (0, 0, First::RollOff, "0.0708761765"),
            (16, 0, First::RollOff, "0.5000000000"),
            (0, 10, First::Player1, "0.4766621281"),
        ];
        for (head_start, setback, first, expected) in figures {
            let odds = Roads::new(RaceRules {
                head_start,
                setback,
                first,
            })
            .odds_of_the_rules()
            .unwrap();
            assert_eq!(
                format!("{:.10}", odds.of(Outcome::Win(Player::One))),
                expected
            );
        }
    }
}
