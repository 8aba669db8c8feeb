//! Showdown: a duel of attack, defend and run cards.

mod analysis;
mod card;
mod clash;
mod describe;
mod hand;
mod rules;
mod search;
mod watching;

pub use card::{Action, Card};
pub use clash::Clash;
pub use hand::{Hand, MOST_CARDS};
pub use rules::{CARDS, DuelRules, Equals};

use super::{Game, Luck, Outcome, Player};
use crate::text::BadItem;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Showdown {
    pub rules: DuelRules,
    /// The hands that the user gave in place of a deal.
    pub hands: Option<[Hand; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub played: [Card; 2],
    pub clash: Clash,
    pub fates: [Fate; 2],
}

/// What a round did to a hand, besides the card played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Unchanged,
    /// The player drew a card. `place` counts from the front of the hand.
    Drew {
        card: Card,
        place: usize,
    },
    Lost(Card),
    NothingToLose,
}

impl Game for Showdown {
    type Rules = DuelRules;
    type State = [Hand; 2];
    type Opening = ();
    type Event = Round;
    type LuckItem = Card;

    fn rules(&self) -> DuelRules {
        self.rules
    }

    fn with_rules(&self, rules: DuelRules) -> Self {
        Self {
            rules,
            ..self.clone()
        }
    }

    fn start(&self, luck: &mut Luck<Card>) -> ([Hand; 2], ()) {
        if let Some(given) = &self.hands {
            return (given.clone(), ());
        }
        let DuelRules { cards, equals } = self.rules;
        let mut deal = luck.deal();
        let hands = Player::BOTH.map(|_| Hand::deal(cards.into(), equals, &mut deal));
        (hands, ())
    }

    #[inline]
    fn step(&self, hands: &mut [Hand; 2], luck: &mut Luck<Card>) -> Round {
        let played = hands
            .each_mut()
            .map(|hand| hand.take_front().expect("the game is not over"));
        let clash = Clash::between(played);
        let fates = Player::BOTH.map(|player| {
            if clash.rewarded() == Some(player) {
                let card = luck.take();
                let place = hands[player].insert(card, self.rules.equals);
                Fate::Drew { card, place }
            } else if clash.penalises(player) {
                hands[player]
                    .take_front()
                    .map_or(Fate::NothingToLose, Fate::Lost)
            } else {
                Fate::Unchanged
            }
        });
        Round {
            played,
            clash,
            fates,
        }
    }

    fn outcome(&self, hands: &[Hand; 2]) -> Option<Outcome> {
        Self::outcome_of_holding(hands.each_ref().map(Hand::len))
    }

    fn given_hands(&self) -> Option<[String; 2]> {
        self.hands
            .as_ref()
            .map(|hands| hands.each_ref().map(Hand::to_string))
    }

    fn with_hands(&self, lists: [&str; 2]) -> Result<Self, (Player, BadItem)> {
        let read = |player: Player| lists[player].parse().map_err(|item| (player, item));
        let hands = [read(Player::One)?, read(Player::Two)?];
        Ok(Self {
            rules: self.rules,
            hands: Some(hands),
        })
    }

    fn without_hands(&self) -> Self {
        Self {
            rules: self.rules,
            hands: None,
        }
    }
}

impl Showdown {
    /// The outcome, given how many cards each player holds. `None` while both have some.
    #[inline]
    pub fn outcome_of_holding(held: [usize; 2]) -> Option<Outcome> {
        held.contains(&0).then(|| Outcome::by_cards_held(held))
    }

    #[cfg(test)]
    pub fn dealing(cards: u16) -> Self {
        Self::default().with_rules(DuelRules {
            cards,
            ..DuelRules::default()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::properties::{check, showdown_setups};
    use crate::games::{ForOdds, History, Odds, Precision, Setup};

    fn odds(first: &str, second: &str) -> Odds {
        Showdown::default().odds(
            &[first, second].map(|hand| hand.parse().unwrap()),
            Precision::Fine,
        )
    }

    fn to_eight_places(odds: Odds) -> [String; 3] {
        assert_eq!(odds.margin, None);
        [0, 1, 2].map(|index| format!("{:.8}", odds.of(Outcome::ALL[index])))
    }

    #[test]
    fn the_odds_are_the_reference_figures() {
        let sample = odds(
            "D7 D6 R6 R6 D5 D4 A4 D3 D3 D3 D3 D3",
            "R8 R7 R7 R6 A5 A5 A5 A4 A4 D3 D3 A1",
        );
        assert_eq!(
            to_eight_places(sample),
            ["0.98596522", "0.01158059", "0.00245419"]
        );
        assert_eq!(
            to_eight_places(odds("A5", "A2 A1 A1")),
            ["0.32000000", "0.00000000", "0.68000000"]
        );
    }

    /// Plays every draw out with the real rules, and remembers nothing.
    fn plain_odds(game: &Showdown, hands: &[Hand; 2], outcome: Outcome) -> f64 {
        if let Some(reached) = game.outcome(hands) {
            return f64::from(reached == outcome);
        }
        let mut sum = 0.0;
        for (card, chance) in Card::all() {
            let mut next = hands.clone();
            let script = [card];
            if game
                .step(&mut next, &mut Luck::new(0, &script))
                .clash
                .rewarded()
                .is_none()
            {
                return plain_odds(game, &next, outcome);
            }
            sum += chance * plain_odds(game, &next, outcome);
        }
        sum
    }

    #[test]
    fn the_search_agrees_with_playing_every_draw_out() {
        for (seed, equals) in
            (0..300).flat_map(|seed| [(seed, Equals::Behind), (seed, Equals::Ahead)])
        {
            let game = &Showdown {
                rules: DuelRules { cards: 4, equals },
                hands: None,
            };
            let (hands, ()) = game.start(&mut Luck::new(seed, &[]));
            let odds = search::exact_odds(&hands, equals).unwrap();
            assert!(
                Outcome::ALL
                    .iter()
                    .all(|&it| (odds.of(it) - plain_odds(game, &hands, it)).abs() < 1e-12),
                "seed {seed}"
            );
        }
    }

    #[test]
    fn large_hands_are_exact_when_they_can_be_and_sampled_when_not() {
        assert_eq!(
            odds(&"D5 ".repeat(1000), &"D4 ".repeat(1000)),
            Odds::certain(Outcome::Draw)
        );
        let history = History::play(Setup::new(Showdown::dealing(100), 1));
        assert!(
            history
                .odds(0, Precision::Fine)
                .margin
                .is_some_and(|margin| margin <= 0.005)
        );
    }

    #[test]
    fn hands_stay_sorted_and_every_card_is_accounted_for() {
        check(showdown_setups(), |setup| {
            let history = History::play(setup);
            for (turn, round) in history.turns() {
                for player in Player::BOTH {
                    let mut expected: Vec<Card> = history.state(turn - 1)[player].cards().collect();
                    assert_eq!(expected.remove(0), round.played[player]);
                    match round.fates[player] {
                        Fate::Unchanged => {}
                        Fate::Drew { card, place } => expected.insert(place, card),
                        Fate::Lost(card) => assert_eq!(expected.remove(0), card),
                        Fate::NothingToLose => assert!(expected.is_empty()),
                    }
                    assert!(
                        history.state(turn)[player]
                            .cards()
                            .eq(expected.iter().copied())
                    );
                    assert!(expected.is_sorted_by(|front, back| front.value >= back.value));
                }
            }
        });
    }
}
