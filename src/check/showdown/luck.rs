//! Counts the luck in Showdown, and lists the tests to run on the counts.

use statrs::distribution::{Binomial, DiscreteCDF};

use super::transcript::{Round, Transcript};
use crate::check::case::Case;
use crate::check::luck::{LuckTests, Oddity, Possibility, Question, SRAND_ADVICE, Sample};
use crate::check::rule::Rule;
use crate::games::Player;
use crate::games::showdown::{Action, Card, Clash};
use crate::text::thousands;

const HIGHEST_VALUE: u8 = 8;

/// Two fair hands of at least this many cards are equal less often than the chance below.
const LEAST_COMPARED: usize = 5;
const CHANCE_OF_EQUAL_HANDS: f64 = 0.001;

/// One of the counts in a sample.
#[derive(Clone, Copy)]
enum Count {
    /// A card in a starting hand. Played cards are not counted, because high cards are played more
    /// often than they are drawn.
    Dealt(Card),
    DealtOutOfRange(Action),
    /// A draw that came after playing a card of this value, where the player went on to play
    /// another card.
    DrawAfter(u8),
    /// One of those draws after which the next card played was higher.
    Rise,
    /// A deal of at least [`LEAST_COMPARED`] cards each, and one of those in which the hands are
    /// equal.
    Deal,
    EqualHands,
}

impl Count {
    /// The counts have a row for each action and one for the draws. No card has the value 0, so
    /// that column holds the counts of deals.
    const ROW: usize = HIGHEST_VALUE as usize + 1;
    const DRAWS: usize = Action::ALL.len() * Self::ROW;
    const DEALS: usize = Self::DRAWS + Self::ROW;
    const ALL: usize = Self::DEALS + 2;

    fn index(self) -> usize {
        match self {
            Self::Dealt(card) => card.action as usize * Self::ROW + usize::from(card.value),
            Self::DealtOutOfRange(action) => action as usize * Self::ROW,
            Self::DrawAfter(value) => Self::DRAWS + usize::from(value),
            Self::Rise => Self::DRAWS,
            Self::Deal => Self::DEALS,
            Self::EqualHands => Self::DEALS + 1,
        }
    }

    fn within(self, counts: &[u64]) -> u64 {
        counts.get(self.index()).copied().unwrap_or(0)
    }
}

/// The two cards of each round, as far as they were all read.
fn plays(transcript: &Transcript) -> Vec<[Card; 2]> {
    let cards_of = |round: &Round| {
        let [first, second] = round.cards_played()?;
        Some([first.fact.as_played()?, second.fact.as_played()?])
    };
    transcript.rounds.iter().map_while(cards_of).collect()
}

pub fn cases(transcript: &Transcript) -> Vec<Case> {
    let deal = transcript.deal.map(|hand| {
        hand.fact
            .cards
            .iter()
            .filter_map(|card| card.as_played())
            .collect()
    });
    Case::of_cards(&deal, &plays(transcript))
}

pub fn sample(transcript: &Transcript) -> Sample {
    let mut counts = vec![0; Count::ALL];
    let dealt = transcript.deal.map(|hand| &hand.fact.cards);
    for written in dealt.into_iter().flatten() {
        if let Some(card) = written.as_played() {
            let count = if written.exists() {
                Count::Dealt(card)
            } else {
                Count::DealtOutOfRange(card.action)
            };
            counts[count.index()] += 1;
        }
    }
    if dealt[0].len() >= LEAST_COMPARED {
        counts[Count::Deal.index()] = 1;
        counts[Count::EqualHands.index()] = u64::from(dealt[0] == dealt[1]);
    }
    for pair in plays(transcript).windows(2) {
        let drawer: Option<Player> = Clash::between(pair[0]).rewarded();
        if let Some(player) = drawer
            && (1..=HIGHEST_VALUE).contains(&pair[0][player].value)
        {
            counts[Count::DrawAfter(pair[0][player].value).index()] += 1;
            counts[Count::Rise.index()] += u64::from(pair[1][player].value > pair[0][player].value);
        }
    }
    let written: Vec<_> = transcript
        .rounds
        .iter()
        .map(|round| round.plays.map(|play| play.map(|it| it.fact)))
        .collect();
    Sample::new((dealt, written), dealt[0].len(), counts)
}

pub fn tests(counts: &[u64], broken: &[Rule]) -> LuckTests {
    let cards_of = |action| Card::all().filter(move |(card, _)| card.action == action);
    let share = |action| cards_of(action).map(|(_, chance)| chance).sum::<f64>();
    let mix = Action::ALL.map(|action| {
        let in_range: u64 = cards_of(action)
            .map(|(card, _)| Count::Dealt(card).within(counts))
            .sum();
        Possibility {
            name: action.name().into(),
            chance: share(action),
            seen: in_range + Count::DealtOutOfRange(action).within(counts),
        }
    });
    let mut questions = vec![Question {
        items: "cards dealt",
        answers: mix.into(),
    }];
    for (action, items) in [
        (Action::Attack, "attack cards dealt"),
        (Action::Defend, "defend cards dealt"),
        (Action::Run, "run cards dealt"),
    ] {
        let answer = |(card, chance): (Card, f64)| Possibility {
            name: card.to_string(),
            chance: chance / share(action),
            seen: Count::Dealt(card).within(counts),
        };
        questions.push(Question {
            items,
            answers: cards_of(action).map(answer).collect(),
        });
    }
    let has_other_cause = broken.iter().any(|&rule| {
        matches!(
            rule,
            Rule::Unsorted | Rule::WrongCards | Rule::CardNotDrawn | Rule::CardRange
        )
    });
    LuckTests {
        questions,
        streak: (!has_other_cause).then(|| draws_never_lead(counts)),
        coincidence: Some(hands_are_equal(counts)),
    }
}

fn hands_are_equal(counts: &[u64]) -> Oddity {
    let [equal, deals] = [Count::EqualHands, Count::Deal].map(|count| count.within(counts));
    let chance = match (
        equal.checked_sub(1),
        Binomial::new(CHANCE_OF_EQUAL_HANDS, deals),
    ) {
        (Some(fewer), Ok(binomial)) => binomial.sf(fewer),
        _ => 1.0,
    };
    let [equal, deals] = [equal, deals].map(thousands);
    let finding = format!(
        "In {equal} of {deals} games, both players are dealt the same hand. {SRAND_ADVICE}"
    );
    Oddity { chance, finding }
}

/// Tests whether a drawn card ever comes to the front. The card played was the highest in its hand,
/// so the next one is higher only if it was just drawn.
fn draws_never_lead(counts: &[u64]) -> Oddity {
    let mut chance = 1.0;
    let mut draws = 0;
    for value in 1..=HIGHEST_VALUE {
        let no_higher: f64 = Card::all()
            .filter(|(card, _)| card.value <= value)
            .map(|(_, chance)| chance)
            .sum();
        chance *= no_higher
            .min(1.0)
            .powf(Count::DrawAfter(value).within(counts) as f64);
        draws += Count::DrawAfter(value).within(counts);
    }
    let finding = format!(
        "After {} draws, the next card was never higher than the one just played. That happens when the new card is added before the played one is discarded: a high new card goes to the front, and is discarded in its place.",
        thousands(draws)
    );
    Oddity {
        chance: if Count::Rise.within(counts) == 0 {
            chance
        } else {
            1.0
        },
        finding,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::showdown::Showdown;
    use crate::games::{Game, Luck};

    #[test]
    fn fair_hands_are_equal_less_often_than_the_test_allows() {
        const DEALS: u64 = 200_000;
        let game = Showdown::dealing(LEAST_COMPARED as u16);
        let are_equal = |&seed: &u64| {
            let ([first, second], ()) = game.start(&mut Luck::new(seed, &[]));
            first == second
        };
        let equal = (0..DEALS).filter(are_equal).count() as f64;
        assert!(
            equal > 0.0 && equal < CHANCE_OF_EQUAL_HANDS * DEALS as f64 / 2.0,
            "{equal}"
        );
    }
}
