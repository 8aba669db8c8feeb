//! Checks Roads.

mod board;
mod judge;
mod picture;
mod read;
mod roll_off;
mod transcript;

use transcript::{Entry, Fact, Transcript};

use super::luck::{Answer, Question, Sample};
use super::referee::{Judgement, Referee};
use super::source::Source;
use crate::games::roads::{Die, Roads};
use crate::games::{Game, Player};

pub struct RoadsReferee(pub Roads);

impl Referee for RoadsReferee {
    type Transcript = Transcript;

    fn read(&self, source: &mut Source) -> Option<Transcript> {
        read::read(source, &self.0)
    }

    fn judge(&self, told: &Transcript) -> Judgement {
        let ruling = judge::judge(&self.0, told);
        let unchecked = if ruling.is_ok() {
            self.unchecked(told)
        } else {
            Vec::new()
        };
        Judgement {
            ruling,
            unchecked,
            sample: self.sample(told),
        }
    }

    fn questions(&self, counts: &[u64]) -> Vec<Question> {
        let chance = 1.0 / Die::faces().count() as f64;
        let answer = |(die, seen)| Answer {
            name: format!("face {die}"),
            chance,
            seen,
        };
        let answers = Die::faces()
            .zip(counts.iter().copied().chain(std::iter::repeat(0)))
            .map(answer)
            .collect();
        vec![Question {
            items: "rolls",
            answers,
        }]
    }
}

impl RoadsReferee {
    fn sample(&self, told: &Transcript) -> Sample {
        let dice: Vec<i64> = told.rolls().map(|roll| roll.pips).collect();
        let counts = Die::faces().map(|face| {
            dice.iter()
                .filter(|&&pips| pips == i64::from(face.pips()))
                .count() as u64
        });
        let start = self.0.at_the_start(Player::One);
        let fewest_rolls = Player::BOTH.map(|player| {
            self.0
                .steps_to_go(&start, player)
                .div_ceil(Die::HIGHEST.pips())
        });
        Sample::new(
            &dice,
            fewest_rolls[0].min(fewest_rolls[1]).into(),
            counts.collect(),
        )
    }

    fn unchecked(&self, told: &Transcript) -> Vec<&'static str> {
        let has = |test: fn(&Fact) -> bool| told.entries.iter().any(|entry| test(&entry.fact));
        let has_accounts = told.rolls().any(|roll| roll.account.is_some());
        let mut last_entries = told
            .entries
            .iter()
            .rev()
            .take_while(|entry| entry.roll().is_none());
        let is_starter_named =
            has(|fact| matches!(fact, Fact::Starts(_))) || self.0.rules().first.player().is_some();
        let gaps = [
            (
                !is_starter_named,
                "who is said to start, as no line was found that says so",
            ),
            (
                told.rolls().any(|roll| roll.player.is_none()),
                "whose each die is said to be, where no player is named in English",
            ),
            (
                !has_accounts && has(|fact| matches!(fact, Fact::Penalty(None))),
                "whom a penalty's notice is for, where it names no player",
            ),
            (
                !last_entries.any(Entry::is_a_board),
                "the last move, which no board shows",
            ),
            (true, "the fences and the colours"),
        ];
        gaps.into_iter()
            .filter_map(|(is_gap, gap)| is_gap.then_some(gap))
            .collect()
    }
}
