//! Checks War.

mod battle;
mod hindsight;
mod judge;
mod read;

use judge::{Flips, Replayer};
use read::{Statement, Transcript};

use super::luck::{Answer, Question, Sample};
use super::referee::{Judgement, Referee, best_reading};
use super::source::Source;
use crate::games::war::{HouseRules, Pickup, Short, War};

pub struct WarReferee {
    pub game: War,
    /// `None` if any rule for a short player will do.
    pub short: Option<Short>,
}

impl Referee for WarReferee {
    type Transcript = Transcript;

    fn read(&self, source: &mut Source) -> Option<Transcript> {
        read::read(source)
    }

    fn judge(&self, told: &Transcript) -> Judgement {
        let mut flips = Flips::default();
        let shorts = [Short::Lose, Short::LastCard, Short::Draw]
            .into_iter()
            .filter(|&it| self.short.is_none_or(|given| given == it));
        let ruling = best_reading(shorts.map(|short| {
            let mut replayer = Replayer::new(
                War {
                    rules: HouseRules {
                        short,
                        ..self.game.rules
                    },
                    ..self.game.clone()
                },
                told,
            );
            let ruling = replayer.judge();
            flips = flips.max(replayer.flips);
            ruling
        }));
        let has_asides = told
            .statements
            .last()
            .zip(told.unknown.first())
            .is_some_and(|(last, &aside)| aside < last.at);
        let gaps = [
            (
                self.short.is_none(),
                "what a player short of cards for a war does, as --short is not given",
            ),
            (has_asides, "lines that are no part of the dialog"),
            (self.game.hands.is_none(), "how well the deck is shuffled"),
        ];
        let unchecked = gaps
            .into_iter()
            .filter_map(|(is_gap, gap)| (is_gap && ruling.is_ok()).then_some(gap))
            .collect();
        Judgement {
            ruling,
            unchecked,
            sample: self.sample(told, flips),
        }
    }

    fn questions(&self, counts: &[u64]) -> Vec<Question> {
        let count =
            |winner: usize, side: usize| counts.get(2 * winner + side).copied().unwrap_or(0);
        let coin = |items, winners: &[usize]| {
            let answer = |(side, name): (usize, &str)| Answer {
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
        // A program that always puts Player 1's cards first looks fair until the winners are told apart.
        let questions = [
            coin("coin flips", &[0, 1]),
            coin("coin flips after Player 1's wins", &[0]),
            coin("coin flips after Player 2's wins", &[1]),
        ];
        questions
            .into_iter()
            .filter(|_| self.game.rules.pickup == Pickup::Coin)
            .collect()
    }
}

impl WarReferee {
    fn sample(&self, told: &Transcript, flips: Flips) -> Sample {
        let taken = told
            .statements
            .iter()
            .filter_map(|statement| match statement.fact {
                Statement::Takes { card, .. } => Some(card),
                _ => None,
            });
        // With given hands only the coin varies, and it takes a few flips to vary as much as one card.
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
