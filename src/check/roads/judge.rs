//! Follows a race by the rules, until what was printed cannot be.

use rustc_hash::FxHashMap;

use super::board::{self, Leeway, SETBACK, Whereabouts};
use super::picture::Picture;
use super::roll_off::{self, RollOff, die_of};
use super::transcript::{Account, Entry, Fact, Transcript, Words};
use crate::check::claim::Claim;
use crate::check::referee::{Objection, REPLAY_SEED, Replay, Ruling, TO_THE_END, best_reading};
use crate::check::source::{Offset, Seen};
use crate::games::roads::{Die, Move, Roads};
use crate::games::{AnySetup, History, Outcome, Player, Setup};
use crate::text::counted;

const TURNS: &str = "The players take turns, and the winner of the roll-off moves first.";
const FINISH: &str = "The first to reach or pass their finish line wins, and the race ends there.";

pub fn judge(game: &Roads, told: &Transcript) -> Ruling {
    let boards = told
        .entries
        .iter()
        .filter(|entry| entry.is_a_board())
        .count();
    let first = told.entries.first().map_or(0, |entry| entry.at);
    match (boards, told.rolls().count()) {
        (2.., 0) => {
            return Err(Objection::unread(
                first,
                "dice between the boards, such as 'DICE: 4'",
            ));
        }
        (0, 12..) => {
            return Err(Objection::unread(
                first,
                "a board of 15 rows by 30 columns after the dice",
            ));
        }
        _ => {}
    }
    let roll_off = roll_off::judge(game, told);
    // A board before the roll-off may hold an earlier fault than it does.
    let until = roll_off
        .as_ref()
        .map_or_else(|objection| objection.at, |_| 0);
    let waiting = Player::BOTH.map(|player| Runner::new(game, player).whereabouts(Leeway::None));
    for entry in told
        .entries
        .iter()
        .take_while(|entry| entry.at <= until && entry.roll().is_none())
    {
        match &entry.fact {
            Fact::Board(picture) => board::judge(game, picture, &waiting)?,
            Fact::TornBoard => return Err(torn_board(told, entry.at)),
            _ => {}
        }
    }
    let roll_off = roll_off?;
    // Dice that name nobody come in the order of the moves, or with Player 1's always first.
    let orders = [roll_off.starter]
        .into_iter()
        .chain((roll_off.starter != Player::One).then_some(Player::One));
    best_reading(orders.map(|first_to_roll| {
        let mut race = Race::new(game, told, &roll_off, first_to_roll);
        race.follow()
            .map_err(|objection| objection.after_turn(race.turn(), race.replay()))
    }))
}

/// Output that is cut off in mid-board is a crash. With more after it, it is a board that cannot be read.
fn torn_board(told: &Transcript, at: Offset) -> Box<Objection> {
    let goes_on =
        |entry: &Entry| entry.at > at && matches!(entry.fact, Fact::Roll(_) | Fact::Claim(_));
    match told.entries.iter().any(goes_on) {
        true => Objection::unread(at, "the next row of a board of 15 rows by 30 columns"),
        false => Objection::fault(
            at,
            "The game stops here, in the middle of a board.",
            TO_THE_END,
        ),
    }
}

struct Race<'a> {
    game: &'a Roads,
    told: &'a Transcript,
    roll_off: &'a RollOff,
    first_to_roll: Player,
    /// The race that the rules make of the dice.
    truth: History<Roads>,
    runners: [Runner; 2],
    has_verdict: bool,
    /// How often each piece of unknown text comes.
    usage: FxHashMap<Words, usize>,
}

struct Runner {
    rolls: usize,
    step: u8,
    last_move: Option<Seen<Move>>,
    /// The least and the greatest step since the last board.
    passed: (u8, u8),
    /// The entry of a roll whose penalty has had no notice yet.
    unannounced: Option<usize>,
    /// The last roll came when the race was already lost.
    is_too_late: bool,
}

impl Runner {
    fn new(game: &Roads, player: Player) -> Self {
        let step = game.at_the_start(player).steps[player];
        Self {
            rolls: 0,
            step,
            last_move: None,
            passed: (step, step),
            unannounced: None,
            is_too_late: false,
        }
    }

    fn whereabouts(&self, leeway: Leeway) -> Whereabouts {
        Whereabouts {
            step: self.step,
            leeway,
            last_move: self.last_move,
        }
    }
}

fn whose_turn(rolls: [usize; 2], first_to_roll: Player) -> Player {
    Player::with_higher(rolls).map_or(first_to_roll, Player::other)
}

impl<'a> Race<'a> {
    fn new(
        game: &'a Roads,
        told: &'a Transcript,
        roll_off: &'a RollOff,
        first_to_roll: Player,
    ) -> Self {
        let mut dice: [Vec<Die>; 2] = Default::default();
        for entry in &told.entries[roll_off.end..] {
            if let Some((roll, Ok(die))) = entry.roll().zip(die_of(entry)) {
                let player = roll
                    .player
                    .unwrap_or(whose_turn(dice.each_ref().map(Vec::len), first_to_roll));
                dice[player].push(die);
            }
        }
        // A die that was never rolled might have been a six, so a win counts only if it holds against one.
        let pair = |turn| {
            [roll_off.starter, roll_off.starter.other()]
                .map(|it| dice[it].get(turn).copied().unwrap_or(Die::HIGHEST))
        };
        let script = roll_off
            .dice
            .iter()
            .copied()
            .chain((0..dice[0].len().max(dice[1].len())).flat_map(pair))
            .collect();
        let truth = History::play(Setup {
            game: *game,
            seed: REPLAY_SEED,
            script,
        });
        let mut usage = FxHashMap::default();
        told.entries
            .iter()
            .filter_map(|entry| entry.lead_in)
            .for_each(|words| *usage.entry(words).or_default() += 1);
        let runners = Player::BOTH.map(|player| Runner::new(game, player));
        Self {
            game,
            told,
            roll_off,
            first_to_roll,
            truth,
            runners,
            has_verdict: false,
            usage,
        }
    }

    fn follow(&mut self) -> Ruling {
        for (index, entry) in self.told.entries.iter().enumerate() {
            match entry.fact {
                Fact::Board(ref picture) => self.look_at(picture, index)?,
                Fact::TornBoard => return Err(torn_board(self.told, entry.at)),
                Fact::HeadStart(steps) if steps != usize::from(self.truth.state(0).steps[0]) => {
                    let due = counted(self.truth.state(0).steps[0].into(), "step");
                    let message =
                        format!("Player 1 should begin {due} along the road, not {steps}.");
                    return Err(Objection::fault(
                        entry.at,
                        message,
                        "The head start is the one that --head-start gives.",
                    ));
                }
                _ if index < self.roll_off.end => {}
                Fact::Roll(_) => self.roll(entry, index)?,
                Fact::Penalty(player) => self.take_notice(player, entry.at)?,
                Fact::Claim(claim) => self.take_claim(claim, entry.at)?,
                Fact::Starts(_) | Fact::HeadStart(_) => {}
            }
        }
        self.end()
    }

    fn turn(&self) -> usize {
        self.runners[0].rolls + self.runners[1].rolls
    }

    /// The winner, once the roll that takes them home has been printed.
    fn winner(&self) -> Option<Player> {
        let has_finished =
            |&player: &Player| self.runners[player].step == self.game.road(player).finish;
        self.truth.outcome.winner().filter(has_finished)
    }

    fn roll(&mut self, entry: &Entry, index: usize) -> Ruling {
        let Some((roll, die)) = entry.roll().zip(die_of(entry)) else {
            return Ok(());
        };
        let (die, rolls, starter) = (
            die?,
            self.runners.each_ref().map(|it| it.rolls),
            self.roll_off.starter,
        );
        let player = roll.player.unwrap_or(whose_turn(rolls, self.first_to_roll));
        self.expect_notice(player, index)?;
        let turns_due = (self.truth.last_turn() + usize::from(player == starter)) / 2;
        if let Some(winner) = self
            .winner()
            .filter(|&winner| winner == player || rolls[player] > turns_due)
        {
            let message =
                format!("{winner} has reached the finish line and won, but the race goes on.");
            return Err(Objection::fault(entry.at, message, FINISH).citing(self.last_roll(winner)));
        }
        if ![starter, Player::One]
            .iter()
            .any(|&first| whose_turn(rolls, first) == player)
            && self.winner().is_none()
        {
            let message = format!("This should be {}'s turn.", player.other());
            return Err(Objection::fault(entry.at, message, TURNS).citing(self.last_roll(player)));
        }
        let made = self.game.make_move(player, self.runners[player].step, die);
        let is_too_late = self.winner().is_some() || rolls[player] >= turns_due;
        let runner = &mut self.runners[player];
        (runner.rolls, runner.step, runner.last_move) = (
            runner.rolls + 1,
            made.to,
            Some(Seen {
                at: entry.at,
                fact: made,
            }),
        );
        runner.passed = (
            runner.passed.0.min(made.to),
            runner.passed.1.max(made.landed),
        );
        runner.is_too_late = is_too_late;
        runner.unannounced =
            Some(index).filter(|_| made.is_penalised() && !is_too_late && roll.account.is_none());
        roll.account
            .as_ref()
            .map_or(Ok(()), |account| self.take_account(account, made, entry.at))
    }

    fn last_roll(&self, player: Player) -> Option<Offset> {
        self.runners[player].last_move.map(|made| made.at)
    }

    fn take_account(&self, account: &Account, made: Move, at: Offset) -> Ruling {
        let result = made.result(self.game.road(made.player));
        let gist = |text: &str| text.replace([' ', '.'], "").to_ascii_lowercase();
        if account.turn != self.turn() {
            let message = format!("This should be turn {}, not {}.", self.turn(), account.turn);
            Err(Objection::fault(
                at,
                message,
                "Turns are numbered in order.",
            ))
        } else if gist(&account.result) != gist(&result) {
            let rule = if made.finishes {
                FINISH
            } else if made.is_penalised() {
                SETBACK
            } else {
                board::STEPS
            };
            Err(Objection::fault(
                at,
                format!("With {}, {} {result}.", made.die, made.player),
                rule,
            ))
        } else {
            Ok(())
        }
    }

    fn take_notice(&mut self, named: Option<Player>, at: Offset) -> Ruling {
        let waiting = Player::BOTH
            .into_iter()
            .find(|&player| self.runners[player].unannounced.is_some());
        let Some(player) = named.or(waiting) else {
            return Ok(());
        };
        self.runners[player].unannounced = None;
        match self.runners[player].last_move {
            Some(made) if !made.fact.is_penalised() && self.winner().is_none() => {
                let cell = self.game.road(player).cell(made.fact.landed);
                let message = format!(
                    "{player} gets a penalty, but landed on {cell}, which is no penalty point."
                );
                Err(Objection::fault(at, message, SETBACK).citing([made.at]))
            }
            _ => Ok(()),
        }
    }

    /// Prompts come with every turn. Text that is rare may be a notice in words that are not known here.
    fn is_unusual(&self, words: Option<Words>) -> bool {
        words.is_some_and(|words| {
            3 * self.usage.get(&words).copied().unwrap_or_default()
                < self.told.rolls().count().min(60)
        })
    }

    /// A notice may come as late as the entry `until`.
    fn expect_notice(&self, player: Player, until: usize) -> Ruling {
        let Runner {
            unannounced: Some(from),
            last_move: Some(made),
            ..
        } = self.runners[player]
        else {
            return Ok(());
        };
        let is_notice = |entry: &Entry| matches!(entry.fact, Fact::Penalty(_));
        let mut gaps = self.told.entries[from..=until]
            .windows(2)
            .filter(|pair| !pair.iter().any(is_notice));
        if gaps.any(|pair| self.is_unusual(pair[1].lead_in)) {
            return Ok(());
        }
        let cell = self.game.road(player).cell(made.fact.landed);
        Err(Objection::fault(
            made.at,
            format!("{player} lands on the penalty point {cell}, and nothing says so."),
            SETBACK,
        ))
    }

    fn look_at(&mut self, picture: &Picture, index: usize) -> Ruling {
        let (before, after) = self.told.entries.split_at(index);
        let matters = |entry: &&Entry| entry.is_a_board() || entry.roll().is_some();
        let is_passing = after[1..]
            .iter()
            .find(matters)
            .is_some_and(Entry::is_a_board);
        let pieces = self
            .runners
            .each_ref()
            .map(|runner| match runner.is_too_late {
                _ if is_passing => {
                    runner.whereabouts(Leeway::Passing(runner.passed.0..=runner.passed.1))
                }
                true => runner.whereabouts(Leeway::Unmoved),
                false => runner.whereabouts(Leeway::None),
            });
        // A piece that moves with no die, after words that were not understood, had its die in those words.
        let has_roll = |entry: &Entry| entry.roll().is_some();
        let lacks_a_die = match self.turn() {
            0 => index > self.roll_off.end && !after.iter().any(has_roll),
            _ => {
                before.last().is_some_and(Entry::is_a_board)
                    && !before.iter().rev().take(3).any(has_roll)
            }
        };
        board::judge(self.game, picture, &pieces).map_err(|objection| match after[0].lead_in {
            Some(_) if lacks_a_die => {
                Objection::unread(after[0].at, "the die before this board, such as 'DICE: 4'")
            }
            _ => objection,
        })?;
        let (starter, second) = (self.roll_off.starter, self.roll_off.starter.other());
        if self.runners[second].rolls > self.runners[starter].rolls
            && !is_passing
            && self.winner().is_none()
        {
            let at = self.last_roll(second).unwrap_or(after[0].at);
            return Err(Objection::fault(
                at,
                format!("{second} moves before {starter}, who should start."),
                TURNS,
            ));
        }
        self.runners
            .iter_mut()
            .filter(|_| !is_passing)
            .for_each(|runner| runner.passed = (runner.step, runner.step));
        Ok(())
    }

    fn take_claim(&mut self, claim: Claim, at: Offset) -> Ruling {
        let message = match (self.winner(), claim) {
            (Some(winner), _) if claim.holds_in(Outcome::Win(winner)) => {
                self.has_verdict = true;
                return Ok(());
            }
            (Some(winner), _) => {
                format!(
                    "{winner} reaches the finish line first, but this says that {}.",
                    claim.in_words()
                )
            }
            (None, Claim::Loses(_)) => return Ok(()),
            (None, _) => format!(
                "This says that {}, but {}.",
                claim.in_words(),
                self.standings()
            ),
        };
        Err(Objection::fault(at, message, FINISH)
            .citing(Player::BOTH.into_iter().filter_map(|it| self.last_roll(it))))
    }

    fn standings(&self) -> String {
        let [first, second] =
            Player::BOTH.map(|player| self.game.road(player).finish - self.runners[player].step);
        match first {
            0 => "Player 2 started, and has a turn to come".into(),
            _ => format!(
                "Player 1 has {} to go and Player 2 has {second}",
                counted(first.into(), "step")
            ),
        }
    }

    fn end(&self) -> Ruling {
        let (index, last) = (
            self.told.entries.len() - 1,
            self.told.entries.last().map_or(0, |entry| entry.at),
        );
        let unknown = self.told.tail.map(|(_, at)| at).or_else(|| {
            let since_last_roll = self
                .told
                .entries
                .iter()
                .rev()
                .take_while(|entry| entry.roll().is_none());
            since_last_roll
                .filter(|entry| entry.is_a_board() && self.is_unusual(entry.lead_in))
                .map(|entry| entry.at)
                .last()
        });
        match (self.winner(), unknown) {
            (Some(winner), _) if self.has_verdict => self.expect_notice(winner.other(), index),
            (Some(_), Some(at)) => Err(Objection::unread(
                at,
                "the verdict, such as 'Player 2 wins'",
            )),
            (Some(winner), None) => {
                let message = format!(
                    "{winner} has reached the finish line, but the game stops here without saying so."
                );
                Err(Objection::fault(last, message, TO_THE_END).citing(self.last_roll(winner)))
            }
            (None, _) => Err(Objection::fault(
                last,
                format!("The game stops here, but {}.", self.standings()),
                TO_THE_END,
            )),
        }
    }

    fn replay(&self) -> Option<Replay> {
        let rolls = self.runners.each_ref().map(|runner| runner.rolls);
        let last_of = |player: Player| {
            (2 * rolls[player]).saturating_sub(usize::from(player == self.roll_off.starter))
        };
        let turn = last_of(Player::One)
            .max(last_of(Player::Two))
            .min(self.truth.last_turn());
        let mut setup = self.truth.setup.clone();
        setup.script.truncate(self.roll_off.dice.len() + turn);
        Some(Replay {
            setup: AnySetup::Roads(setup),
            turn,
        })
    }
}
