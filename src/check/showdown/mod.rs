//! Checks Showdown.

mod hidden_hand;
mod judge;
mod label;
mod leftover;
mod read;
mod transcript;
mod verdict;

use transcript::{List, Transcript};

use super::luck::{Answer, Question, Sample};
use super::referee::{Judgement, Referee};
use super::source::Source;
use crate::games::Player;
use crate::games::showdown::{Action, Card, Showdown};

pub struct ShowdownReferee {
    pub game: Showdown,
    /// `None` if any size of deal will do.
    pub size: Option<usize>,
}

impl Referee for ShowdownReferee {
    type Transcript = Transcript;

    fn read(&self, source: &mut Source) -> Option<Transcript> {
        read::read(source)
    }

    fn judge(&self, told: &Transcript) -> Judgement {
        let ruling = judge::judge(self, told);
        let unchecked = if ruling.is_ok() {
            unchecked(told)
        } else {
            Vec::new()
        };
        Judgement {
            ruling,
            unchecked,
            sample: sample(told),
        }
    }

    fn questions(&self, counts: &[u64]) -> Vec<Question> {
        let counted = || Card::all().zip(counts.iter().copied().chain(std::iter::repeat(0)));
        let of = move |action| counted().filter(move |((card, _), _)| card.action == action);
        let mix = Action::ALL.map(|action| Answer {
            name: action.name().into(),
            chance: of(action).map(|((_, chance), _)| chance).sum(),
            seen: of(action).map(|(_, seen)| seen).sum(),
        });
        let values = [
            (Action::Attack, "attack cards dealt"),
            (Action::Defend, "defend cards dealt"),
            (Action::Run, "run cards dealt"),
        ];
        let values = values.map(|(action, items)| {
            let share = mix[action as usize].chance;
            let answer = |((card, chance), seen): ((Card, f64), u64)| Answer {
                name: card.to_string(),
                chance: chance / share,
                seen,
            };
            Question {
                items,
                answers: of(action).map(answer).collect(),
            }
        });
        let questions = std::iter::once(Question {
            items: "cards dealt",
            answers: mix.into(),
        })
        .chain(values);
        questions.filter(|_| self.game.hands.is_none()).collect()
    }
}

/// Only the starting hands, since high cards are played more often than they are drawn.
fn sample(told: &Transcript) -> Sample {
    let [Some(first), Some(second)] = Player::BOTH.map(|player| told.starting_hand(player)) else {
        return Sample::default();
    };
    let dealt: Vec<Card> = first
        .cards
        .iter()
        .chain(&second.cards)
        .filter_map(|card| card.card())
        .collect();
    let counts = Card::all()
        .map(|(card, _)| dealt.iter().filter(|&&other| other == card).count() as u64)
        .collect();
    let plays: Vec<_> = told
        .rounds
        .iter()
        .map(|round| round.plays.map(|play| play.map(|it| it.fact)))
        .collect();
    Sample::new(
        (&first.cards, &second.cards, plays),
        first.cards.len(),
        counts,
    )
}

fn unchecked(told: &Transcript) -> Vec<&'static str> {
    let shows_hands = told
        .rounds
        .iter()
        .skip(1)
        .all(|round| !round.before.is_empty() || !round.after.is_empty());
    let shows_sizes = told
        .rounds
        .iter()
        .any(|round| round.sizes.iter().any(Option::is_some));
    let ending_hands: &[List] = told.rounds.last().map_or(&[], |round| &round.after);
    let gaps = [
        (
            !shows_hands && !shows_sizes,
            "the sizes of the hands, which are not shown",
        ),
        (!shows_hands, "cards that were drawn and lost unseen"),
        (
            ending_hands.is_empty(),
            "the ending hands, which are not shown",
        ),
        (true, "the order of equal cards, and the narration"),
    ];
    gaps.into_iter()
        .filter_map(|(is_gap, gap)| is_gap.then_some(gap))
        .collect()
}
