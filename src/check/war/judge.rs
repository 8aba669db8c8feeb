//! Plays a game of War again beside its transcript, until the two part.

use super::battle::{BattleJudge, DIALOG};
use super::hindsight::{Hindsight, is_same};
use super::read::{Statement, Transcript};
use crate::check::referee::{Objection, REPLAY_SEED, Replay, Ruling, TO_THE_END};
use crate::check::source::{Offset, Seen};
use crate::games::war::{Coin, Pickup, Table, War};
use crate::games::{AnySetup, Endless, Game, Outcome, Player, Setup};
use crate::text::counted;

const ENDING: &str = "The game ends when a player runs out of cards, and the other wins.";

/// Heads and tails, for each winner.
pub type Flips = [[u64; 2]; 2];

pub struct Replayer<'a> {
    game: War,
    told: &'a Transcript,
    rest: &'a [Seen<Statement>],
    luck: Hindsight,
    table: Table,
    /// The table before the last battle, and that battle's flip.
    before: (Table, Option<Coin>),
    /// How many cards of an unknown deal each player has yet to show.
    unseen: [usize; 2],
    battles: usize,
    /// Where the battle in hand begins.
    start: Offset,
    pub flips: Flips,
}

impl<'a> Replayer<'a> {
    pub fn new(game: War, told: &'a Transcript) -> Self {
        let (luck, table) = Hindsight::deal(&game, told);
        let unseen = if game.hands.is_some() {
            [0; 2]
        } else {
            table.held()
        };
        let before = (table.clone(), None);
        Self {
            game,
            told,
            rest: &told.statements,
            luck,
            table,
            before,
            unseen,
            battles: 0,
            start: 0,
            flips: Flips::default(),
        }
    }

    pub fn judge(&mut self) -> Ruling {
        self.follow().map_err(|objection| {
            // Words that were not understood may have said what is missing.
            let is_crash = self.rest.is_empty() && objection.rule.as_deref() == Some(TO_THE_END);
            let has_played = self
                .told
                .statements
                .iter()
                .any(|it| matches!(it.fact, Statement::Takes { .. }));
            let until = if is_crash && (!has_played || self.table.outcome.is_some()) {
                Offset::MAX
            } else {
                objection.at
            };
            let objection = match self
                .told
                .unknown
                .iter()
                .find(|&at| (self.start..until).contains(at))
            {
                Some(&at) => Objection::unread(at, "the dialog that 'railbird print war' writes"),
                None => objection,
            };
            objection.after_turn(self.told.statements.len() - self.rest.len(), self.replay())
        })
    }

    fn next_if(&mut self, test: impl FnOnce(Statement) -> bool) -> Option<Seen<Statement>> {
        let (&next, rest) = self
            .rest
            .split_first()
            .filter(|(next, _)| test(next.fact))?;
        self.rest = rest;
        Some(next)
    }

    fn stops(&self, but: &str) -> Box<Objection> {
        let last = self
            .told
            .statements
            .last()
            .map_or(0, |statement| statement.at);
        Objection::fault(last, format!("The game stops here, but {but}."), TO_THE_END)
    }

    fn standings(table: &Table) -> String {
        let [first, second] = table.held();
        format!(
            "Player 1 holds {} and Player 2 holds {second}",
            counted(first as u64, "card")
        )
    }

    fn follow(&mut self) -> Ruling {
        while self
            .next_if(|next| matches!(next, Statement::Welcome | Statement::Dealing))
            .is_some()
        {}
        let game = self.game.clone();
        let (mut watchdog, mut endless) = (game.watchdog(), None);
        loop {
            if let Some(outcome) = self.table.outcome {
                return self.end(outcome);
            }
            endless = endless.or_else(|| watchdog(&self.table));
            let Some(Seen { at, fact }) = self.next_if(|_| true) else {
                // A game that never ends has to be stopped somewhere.
                return if endless.is_some() {
                    Ok(())
                } else {
                    Err(self.stops(&Self::standings(&self.table)))
                };
            };
            let (message, rule) = match (fact, self.rest.first().map(|next| next.fact)) {
                (Statement::Endless(reason), _) if Some(reason) == endless => {
                    return self.nothing_more();
                }
                (Statement::Endless(Endless::TooLong), _) if endless.is_some() => {
                    return self.nothing_more();
                }
                (Statement::Endless(_), _) => (
                    "The game has not come back to that position.".into(),
                    ENDING,
                ),
                (Statement::OutOfCards(_) | Statement::Wins(_) | Statement::Draw, _) => (
                    format!("The game ends here, but {}.", Self::standings(&self.table)),
                    ENDING,
                ),
                (Statement::Battle(number), _) if number != self.battles + 1 => (
                    format!("This should be battle {}, not {number}.", self.battles + 1),
                    DIALOG,
                ),
                (Statement::Battle(_), Some(Statement::OutOfCards(_))) => continue,
                (Statement::Battle(_), _) => {
                    self.start = at;
                    match self.fight() {
                        Err(_) if endless.is_some() && self.rest.is_empty() => return Ok(()),
                        fought => fought?,
                    }
                    continue;
                }
                _ if self.battles == 0 => {
                    return Err(Objection::unread(at, "'Battle 1' before the first cards"));
                }
                _ => (
                    format!("Battle {} should begin here.", self.battles + 1),
                    DIALOG,
                ),
            };
            return Err(Objection::fault(at, message, rule));
        }
    }

    fn fight(&mut self) -> Ruling {
        self.luck.look_ahead(self.rest);
        self.before.0.clone_from(&self.table);
        let battle = self.table.fight(self.game.rules, &mut self.luck);
        self.before.1 = battle.spoils.as_ref().and_then(|spoils| spoils.coin);
        self.battles += 1;
        let mut judge = BattleJudge::new(&battle, &self.table, self.game.rules, self.unseen);
        while let Some((&next, rest)) = self
            .rest
            .split_first()
            .filter(|(next, _)| judge.takes(next.fact))
        {
            self.rest = rest;
            judge.take(next)?;
        }
        if !judge.is_whole() {
            // What the rules would have made of the cards that were never shown is no part of this game.
            self.table.outcome = None;
            return Err(self.stops("the battle is not over"));
        }
        self.unseen = Player::BOTH
            .map(|player| self.unseen[player].saturating_sub(battle.laid_by(player).count()));
        if let Some((spoils, coin)) = battle.spoils.as_ref().zip(self.before.1) {
            self.flips[spoils.winner][coin as usize] += 1;
        }
        Ok(())
    }

    fn end(&mut self, outcome: Outcome) -> Ruling {
        let truth = match outcome.winner() {
            Some(winner) => format!("{} is out of cards, so {winner} wins", winner.other()),
            None => "the game is a draw".into(),
        };
        let wrong = |at| Objection::fault(at, format!("Here {truth}."), ENDING);
        let (closing, held) = (Statement::Battle(self.battles + 1), self.table.held());
        self.next_if(|next| next == closing);
        // A program may turn up the winner's card before it finds that the loser has none.
        while let Some(Seen { at, fact }) =
            self.next_if(|next| !matches!(next, Statement::Wins(_) | Statement::Draw))
        {
            match fact {
                Statement::Lays { player, card, .. }
                    if self.table.cards_of(player).any(|it| is_same(it, card))
                        && held[player.other()] == 0 => {}
                Statement::OutOfCards(Some(player)) if outcome == Outcome::Win(player.other()) => {}
                Statement::OutOfCards(Some(player))
                    if outcome == Outcome::Draw && held[player] == 0 => {}
                Statement::OutOfCards(None) if held == [0, 0] => {}
                Statement::Battle(number) if number != self.battles + 1 => {
                    return Err(Objection::fault(
                        at,
                        format!("This should be battle {}, not {number}.", self.battles + 1),
                        DIALOG,
                    ));
                }
                _ => return Err(wrong(at)),
            }
        }
        match self.next_if(|_| true) {
            Some(Seen {
                fact: Statement::Wins(player),
                ..
            }) if outcome == Outcome::Win(player) => self.nothing_more(),
            Some(Seen {
                fact: Statement::Draw,
                ..
            }) if outcome == Outcome::Draw => self.nothing_more(),
            Some(verdict) => Err(wrong(verdict.at)),
            None => Err(self.stops(&format!("it should say that {truth}"))),
        }
    }

    fn nothing_more(&self) -> Ruling {
        self.rest.first().map_or(Ok(()), |next| {
            Err(Objection::fault(
                next.at,
                "The game is already over here.",
                ENDING,
            ))
        })
    }

    /// A side pile would be shuffled another way, so a battle that reaches into one cannot be shown.
    fn replay(&self) -> Option<Replay> {
        let (table, coin) = &self.before;
        let is_shuffled = |player: Player| {
            self.game.rules.pickup == Pickup::Pile
                && self.table.side_piles[player].len() < table.side_piles[player].len()
        };
        let hands = Some(Player::BOTH.map(|player| table.cards_of(player).collect()));
        let setup = Setup {
            game: War { hands, ..self.game },
            seed: REPLAY_SEED,
            script: Vec::from_iter(*coin),
        };
        (self.battles > 0 && !Player::BOTH.into_iter().any(is_shuffled)).then_some(Replay {
            setup: AnySetup::War(setup),
            turn: 1,
        })
    }
}
