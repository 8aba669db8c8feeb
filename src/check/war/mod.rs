//! Checks War, which must be in the dialog that `railbird print war` writes.

mod battle;
mod hindsight;
mod judge;
mod read;

use judge::{Flips, Replayer};
use read::{Reader, Statement};

use super::luck::{LuckTests, Possibility, Question, Sample};
use super::referee::{Doubt, GameText, Judgement, Referee};
use super::rule::Rule;
use super::text::{Line, Seen};
use crate::games::war::{HouseRules, Pickup, Short, War};

const THE_DIALOG: &str = "the dialog that 'railbird print war' writes";

pub struct WarReferee {
    game: War,
    /// The rule for a player who is short of cards. `None` if any rule will do.
    short: Option<Short>,
    reader: Reader,
    progress: read::GameProgress,
}

impl Referee for WarReferee {
    type Statement = Statement;

    const MAY_NEVER_END: bool = true;
    const MOST_STATEMENTS: usize = 1_500_000;

    /// War has one dialog, so there is no layout to learn.
    fn learn(&mut self, _: &str) {}

    fn read(&mut self, line: Line, statements: &mut Vec<Seen<Statement>>) -> usize {
        self.reader.read(line, statements)
    }

    fn next_game(&mut self, statements: &[Seen<Statement>]) -> Option<usize> {
        self.progress.next_game(statements)
    }

    fn judge(&self, game: &GameText<Statement>) -> Option<Judgement> {
        let (unknown, told): (Vec<_>, Vec<_>) = game
            .statements
            .iter()
            .partition(|it| it.fact == Statement::Unknown);
        let first: &Seen<Statement> = told.first()?;
        let unknown: Vec<_> = unknown
            .iter()
            .map(|it: &Seen<Statement>| it.at)
            .filter(|&at| at > first.at)
            .collect();
        let has_a_start = matches!(
            first.fact,
            Statement::Welcome | Statement::Dealing | Statement::Battle(1)
        );
        let has_a_pickup = told
            .iter()
            .any(|it| matches!(it.fact, Statement::Takes { .. }));
        let battles = told
            .iter()
            .filter(|it| matches!(it.fact, Statement::Battle(_)))
            .count();
        let is_numbered = battles > 0;
        if game.opens_the_file
            && !has_a_start
            && (has_a_pickup && is_numbered || game.places.end < game.text.end())
        {
            return Some(Judgement::without_its_start());
        }

        let (mut judgement, flips) = self.best_reading(&told, &unknown);
        // Until one complete battle has been read, nothing shows that the text uses War's dialog at
        // all.
        let is_short = unknown.is_empty() && battles <= 2 && (is_numbered || told.len() <= 2);
        if !(has_a_start && (has_a_pickup && is_numbered || is_short))
            && !judgement.objections.is_empty()
        {
            let at = unknown.first().copied().unwrap_or(first.at);
            return Some(Judgement::doubting(Doubt::essential(at, THE_DIALOG)));
        }
        let has_asides = told
            .last()
            .zip(unknown.first())
            .is_some_and(|(last, &aside)| aside < last.at);
        let gaps = [
            (
                self.short.is_none(),
                "what a player short of cards for a war does, as --short is not given",
            ),
            (has_asides, "lines that are no part of the dialog"),
            (self.game.hands.is_none(), "how well the deck is shuffled"),
        ];
        judgement.unchecked = gaps
            .into_iter()
            .filter_map(|(is_gap, gap)| is_gap.then_some(gap))
            .collect();
        judgement.sample = Some(self.sample(&told, flips));
        Some(judgement)
    }

    fn luck_tests(&self, counts: &[u64], _: &[Rule]) -> LuckTests {
        if self.game.rules.pickup != Pickup::Coin {
            return LuckTests::default();
        }
        let count =
            |winner: usize, side: usize| counts.get(2 * winner + side).copied().unwrap_or(0);
        let coin = |items, winners: &[usize]| {
            let answer = |(side, name): (usize, &str)| Possibility {
                name: name.into(),
                chance: 0.5,
                seen: winners.iter().map(|&winner| count(winner, side)).sum(),
            };
            Question {
                items,
                answers: ["heads", "tails"]
                    .into_iter()
                    .enumerate()
                    .map(answer)
                    .collect(),
            }
        };
        // A program that always puts Player 1's cards first looks fair overall, so each winner's
        // flips are tested separately too.
        let questions = vec![
            coin("coin flips", &[0, 1]),
            coin("coin flips after Player 1's wins", &[0]),
            coin("coin flips after Player 2's wins", &[1]),
        ];
        LuckTests {
            questions,
            ..LuckTests::default()
        }
    }
}

impl WarReferee {
    pub fn new(game: War, short: Option<Short>) -> Self {
        Self {
            game,
            short,
            reader: Reader::default(),
            progress: read::GameProgress::default(),
        }
    }

    /// Tries each rule for a player who is short of cards, and judges the game under one that fits.
    /// If none does, it uses the one under which the fault comes latest.
    fn best_reading(&self, told: &[Seen<Statement>], unknown: &[usize]) -> (Judgement, Flips) {
        let mut best = (Judgement::default(), Flips::default());
        let mut fewest_left = usize::MAX;
        for short in [Short::Lose, Short::LastCard, Short::Draw] {
            if self.short.is_some_and(|given| given != short) {
                continue;
            }
            let rules = HouseRules {
                short,
                ..self.game.rules
            };
            let mut replayer = Replayer::new(
                War {
                    rules,
                    ..self.game.clone()
                },
                told,
            );
            let judgement = replayer.judge(unknown);
            if judgement.objections.is_empty() {
                return (judgement, replayer.flips);
            }
            if replayer.statements_left() < fewest_left {
                fewest_left = replayer.statements_left();
                best = (judgement, replayer.flips);
            }
        }
        best
    }

    fn sample(&self, told: &[Seen<Statement>], flips: Flips) -> Sample {
        let taken = told.iter().filter_map(|statement| match statement.fact {
            Statement::Takes { card, .. } => Some(card),
            _ => None,
        });
        // With given hands, only the coin differs between games. A sample's size is in cards, and a
        // card has about as many possibilities as four flips.
        let size = self
            .game
            .hands
            .as_ref()
            .map_or(usize::MAX, |[first, second]| {
                first.len().min(second.len()) / 4
            });
        Sample::new(taken.collect::<Vec<_>>(), size, flips.concat())
    }
}
