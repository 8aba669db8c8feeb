//! Plays a game of War again alongside its transcript, until the two disagree.

use super::THE_DIALOG;
use super::battle::BattleJudge;
use super::hindsight::{Hindsight, is_same};
use super::read::Statement;
use crate::check::case::Case;
use crate::check::referee::{Doubt, Judgement, Objection, REPLAY_SEED, Replay};
use crate::check::rule::Rule;
use crate::check::text::{Place, Seen};
use crate::games::war::{Coin, Pickup, Table, War};
use crate::games::{AnySetup, Endless, Game, Outcome, Player, Setup};
use crate::text::counted;

/// The result of following a game. It stops at the first fault, since every later card depends on
/// it.
type Followed = Result<(), Box<Objection>>;

fn fault(at: Place, message: impl Into<String>, rule: Rule) -> Box<Objection> {
    Objection::new(rule, at, message).into()
}

/// The counts of heads and tails, for each winner.
pub type Flips = [[u64; 2]; 2];

pub struct Replayer<'a> {
    game: War,
    told: &'a [Seen<Statement>],
    rest: &'a [Seen<Statement>],
    luck: Hindsight,
    table: Table,
    /// The table before the last battle, and that battle's flip.
    before: (Table, Option<Coin>),
    /// How many cards of an unknown deal each player has yet to show.
    unseen: [usize; 2],
    battles: usize,
    /// Where the current battle begins.
    start: Place,
    pub flips: Flips,
    cases: Vec<Case>,
}

impl<'a> Replayer<'a> {
    pub fn new(game: War, told: &'a [Seen<Statement>]) -> Self {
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
            rest: told,
            luck,
            table,
            before,
            unseen,
            battles: 0,
            start: told.first().map_or(0, |first| first.at),
            flips: Flips::default(),
            cases: Vec::new(),
        }
    }

    /// Judges the game. `unknown` has the places of words that do not belong to War's dialog.
    pub fn judge(&mut self, unknown: &[Place]) -> Judgement {
        let followed = self.follow();
        let mut judgement = Judgement {
            cases: std::mem::take(&mut self.cases),
            ..Judgement::default()
        };
        let Err(mut objection) = followed else {
            return judgement;
        };
        let next_battle = self
            .rest
            .iter()
            .find(|it| matches!(it.fact, Statement::Battle(_)));
        let last = self.told.last().map_or(0, |it| it.at + 1);
        let battle = self.start..next_battle.map_or(last, |next| next.at);
        // Words that were not understood may have said what is missing.
        let lacks_a_verdict = objection.rule == Rule::StopsEarly && self.table.outcome.is_some();
        let until = if lacks_a_verdict {
            Place::MAX
        } else {
            objection.at
        };
        if let Some(&at) = unknown.iter().find(|at| (self.start..until).contains(at)) {
            judgement
                .doubts
                .push(Doubt::aside(at, THE_DIALOG, self.start..Place::MAX));
        }
        judgement.is_winner_unknown =
            self.table.outcome.is_none() && !objection.rule.is_about_ending_too_soon();
        objection.replay = self.replay();
        judgement.object(objection.citing(battle));
        judgement
    }

    pub fn statements_left(&self) -> usize {
        self.rest.len()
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
        let last = self.told.last().map_or(0, |statement| statement.at);
        fault(
            last,
            format!("The game stops here, but {but}."),
            Rule::StopsEarly,
        )
    }

    fn standings(table: &Table) -> String {
        let [first, second] = table.held();
        format!(
            "Player 1 holds {} and Player 2 holds {second}",
            counted(first as u64, "card")
        )
    }

    fn follow(&mut self) -> Followed {
        while self
            .next_if(|next| matches!(next, Statement::Welcome | Statement::Dealing))
            .is_some()
        {}
        let game = self.game.clone();
        let (mut watchdog, mut endless) = (game.watchdog(), None);
        loop {
            if let Some(outcome) = self.table.outcome {
                self.cases.extend(outcome.winner().map(Case::Wins));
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
                    Rule::EndsEarly,
                ),
                (Statement::OutOfCards(_) | Statement::Wins(_) | Statement::Draw, _) => (
                    format!("The game ends here, but {}.", Self::standings(&self.table)),
                    Rule::EndsEarly,
                ),
                (Statement::Battle(number), _) if number != self.battles + 1 => (
                    format!("This should be battle {}, not {number}.", self.battles + 1),
                    Rule::Numbering,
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

                _ => (
                    format!("Battle {} should begin here.", self.battles + 1),
                    Rule::Dialog,
                ),
            };
            return Err(fault(at, message, rule));
        }
    }

    fn fight(&mut self) -> Followed {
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
            // railbird made up the cards that were never shown, so what would happen to them says
            // nothing about this game.
            self.table.outcome = None;
            return Err(self.stops("the battle is not over"));
        }
        self.unseen = Player::BOTH
            .map(|player| self.unseen[player].saturating_sub(battle.laid_by(player).count()));
        let cases = [
            (!battle.wars.is_empty(), Case::War),
            (battle.wars.len() > 1, Case::DoubleWar),
            (
                battle.wars.iter().any(|war| {
                    war.up.is_none()
                        || war
                            .down
                            .iter()
                            .any(|down| down.len() < self.game.rules.down.into())
                }),
                Case::ShortOfCardsInAWar,
            ),
        ];
        for (_, case) in cases.into_iter().filter(|(has_come_up, _)| *has_come_up) {
            case.add_to(&mut self.cases);
        }
        if let Some((spoils, coin)) = battle.spoils.as_ref().zip(self.before.1) {
            self.flips[spoils.winner][coin as usize] += 1;
        }
        Ok(())
    }

    fn end(&mut self, outcome: Outcome) -> Followed {
        let truth = match outcome.winner() {
            Some(winner) => format!("{} is out of cards, so {winner} wins", winner.other()),
            None => "the game is a draw".into(),
        };
        let wrong = |at, rule| fault(at, format!("Here {truth}."), rule);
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
                    return Err(fault(
                        at,
                        format!("This should be battle {}, not {number}.", self.battles + 1),
                        Rule::Numbering,
                    ));
                }
                Statement::OutOfCards(_) => return Err(wrong(at, Rule::WrongWinner)),
                _ => return Err(wrong(at, Rule::GoesOn)),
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
            Some(verdict) => Err(wrong(verdict.at, Rule::WrongWinner)),
            None => Err(self.stops(&format!("it should say that {truth}"))),
        }
    }

    fn nothing_more(&self) -> Followed {
        self.rest.first().map_or(Ok(()), |next| {
            Err(fault(
                next.at,
                "The game is already over here.",
                Rule::GoesOn,
            ))
        })
    }

    /// A game that replays the faulty battle. There is none if it reaches into a side pile, which
    /// railbird would shuffle differently.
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
