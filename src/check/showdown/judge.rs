//! Follows a game of Showdown by the rules, until what was printed cannot be.

use super::hidden_hand::{HiddenHand, Misplay};
use super::transcript::{Ending, List, Round, Transcript, Written};
use super::{ShowdownReferee, verdict};
use crate::check::referee::{Objection, REPLAY_SEED, Replay, Ruling, TO_THE_END, best_reading};
use crate::check::source::{Offset, Seen};
use crate::games::showdown::{Card, Clash, Hand, MOST_CARDS, Showdown};
use crate::games::{AnySetup, Outcome, Player, Setup};
use crate::text::counted;

const SORTED: &str = "Hands stay sorted with the highest value in front, and the front card is the one played or lost.";
const SAME_CARDS: &str = "A hand changes only by the card played, and a card lost or drawn.";
const DEAL: &str = "Both players are dealt the same number of cards.";
const GIVEN_DEAL: &str = "The deal is the one that the options give.";

/// When in a round a program looks at the hands that it shows.
#[derive(Clone, Copy, PartialEq)]
enum Timing {
    /// Before the cards are played if they are shown before, and otherwise when all is done.
    AsShown,
    WithoutTheCardPlayed,
    WithTheCardPlayed,
}

pub fn judge(referee: &ShowdownReferee, told: &Transcript) -> Ruling {
    let hands = deal(referee, told)?;
    best_reading(
        [
            Timing::AsShown,
            Timing::WithoutTheCardPlayed,
            Timing::WithTheCardPlayed,
        ]
        .into_iter()
        .map(|timing| {
            let mut duel = Duel {
                timing,
                hands: hands.clone(),
                last: None,
                turn: 0,
            };
            duel.follow(told).map_err(|objection| {
                objection.after_turn(duel.turn, duel.last.as_ref().and_then(Played::replay))
            })
        }),
    )
}

fn deal(referee: &ShowdownReferee, told: &Transcript) -> Ruling<[HiddenHand; 2]> {
    let mut hands = <[HiddenHand; 2]>::default();
    for player in Player::BOTH {
        let Some(list) = told.starting_hand(player) else {
            return Err(match told.rounds.first() {
                Some(round) => Objection::unread(
                    round.at,
                    format!("{player}'s starting hand, as cards such as A5 D3"),
                ),
                None => {
                    Objection::fault(told.last, "The game stops here, in the deal.", TO_THE_END)
                }
            });
        };
        let cards = sorted_cards(list, player)?;
        let given = referee.game.hands.as_ref().map(|hands| &hands[player]);
        let size = match (
            given.map(Hand::len).or(referee.size),
            told.start_size,
            player,
        ) {
            (Some(size), ..) => Some((size, GIVEN_DEAL)),
            (None, _, Player::Two) => Some((hands[0].size(), DEAL)),
            (None, stated, Player::One) => stated.map(|stated| (stated.fact, DEAL)),
        };
        let stated = told
            .start_size
            .filter(|_| player == Player::One)
            .map(|stated| (stated.fact, DEAL));
        if let Some((size, rule)) = size
            .into_iter()
            .chain(stated)
            .find(|&(size, _)| size != cards.len())
        {
            let message = format!(
                "{player} should start with {}, not {}.",
                counted(size as u64, "card"),
                cards.len()
            );
            let evidence = [
                told.start_size.map(|it| it.at),
                told.starting_hand(Player::One).map(|it| it.at),
            ];
            return Err(
                Objection::fault(list.at, message, rule).citing(evidence.into_iter().flatten())
            );
        }
        if let Some(given) =
            given.filter(|given| could_be(&HiddenHand::new(&cards), given.cards()).is_err())
        {
            return Err(Objection::fault(
                list.at,
                format!("{player} should start with {given}."),
                GIVEN_DEAL,
            ));
        }
        hands[player] = HiddenHand::new(&cards);
    }
    Ok(hands)
}

fn real_card(written: Written, at: Offset) -> Ruling<Card> {
    written.card().ok_or_else(|| match written.action() {
        Some(action) => {
            let (name, values) = (action.name().to_lowercase(), action.values());
            let rule = format!(
                "The value of each {name} card is from {} to {}.",
                values.start(),
                values.end()
            );
            Objection::fault(at, format!("There is no such card as {written}."), rule)
        }
        None => Objection::unread(at, format!("an A, D or R card, and found {written}")),
    })
}

fn sorted_cards(list: &List, player: Player) -> Ruling<Vec<Card>> {
    let cards: Vec<Card> = list
        .cards
        .iter()
        .map(|&card| real_card(card, list.at))
        .collect::<Ruling<_>>()?;
    match cards.windows(2).find(|pair| pair[0].value < pair[1].value) {
        Some([ahead, behind]) => Err(Objection::fault(
            list.at,
            format!("{player}'s hand is not sorted: {behind} is behind {ahead}."),
            SORTED,
        )),
        _ => Ok(cards),
    }
}

/// A hand can be these cards if they can all be played from it.
fn could_be(
    hand: &HiddenHand,
    mut cards: impl Iterator<Item = Card>,
) -> Result<(), (Card, Misplay)> {
    let mut hand = hand.clone();
    cards.try_for_each(|card| hand.play(card).map_err(|misplay| (card, misplay)))
}

struct Duel {
    timing: Timing,
    hands: [HiddenHand; 2],
    last: Option<Played>,
    turn: usize,
}

/// A round that went well, to which a fault in the next is put down.
struct Played {
    cards: [Seen<Card>; 2],
    /// The hands without those cards, before any was lost or drawn.
    rest: [HiddenHand; 2],
}

impl Duel {
    fn follow(&mut self, told: &Transcript) -> Ruling {
        let first_number = told.rounds.first().map_or(1, |round| round.number.min(1));
        for (round, number) in told.rounds.iter().zip(first_number..) {
            if round.number != number {
                let message = format!("This should be round {number}, not {}.", round.number);
                return Err(Objection::fault(
                    round.at,
                    message,
                    "Rounds are numbered in order.",
                ));
            }
            match Player::BOTH
                .into_iter()
                .find(|&player| round.plays[player].is_none())
            {
                Some(silent)
                    if self.turn + 1 < told.rounds.len()
                        || self.turn == 0 && told.ending.mark.is_some() =>
                {
                    return Err(Objection::unread(
                        round.at,
                        format!("the card that {silent} plays in this round"),
                    ));
                }
                _ => self.play(round)?,
            }
        }
        self.end(&told.ending, told.last)
    }

    fn outcome(&self) -> Option<Outcome> {
        Showdown::outcome_of_holding(self.hands.each_ref().map(HiddenHand::size))
    }

    fn play(&mut self, round: &Round) -> Ruling {
        let is_late = self.timing == Timing::WithoutTheCardPlayed && round.is_played();
        let shown_in_round = |timing| {
            round
                .after
                .iter()
                .filter(move |list| !list.is_final() && timing)
        };
        if !is_late {
            round
                .before
                .iter()
                .chain(shown_in_round(self.timing == Timing::WithTheCardPlayed))
                .try_for_each(|it| self.show(it))?;
        }
        let (mut rest, mut cards) = (self.hands.clone(), [None; 2]);
        for player in Player::BOTH {
            if let Some(Seen { at, fact }) =
                round.sizes[player].filter(|_| round.is_played() || self.timing == Timing::AsShown)
            {
                self.count(player, fact.saturating_add(is_late.into()), at)?;
            }
            if let Some(Seen { at, fact }) = round.plays[player] {
                let card = real_card(fact, at)?;
                self.take_front(&mut rest[player], player, card, at)?;
                cards[player] = Some(Seen { at, fact: card });
            }
        }
        if let [Some(first), Some(second)] = cards {
            self.hands = rest.clone();
            round
                .before
                .iter()
                .chain(shown_in_round(true))
                .filter(|_| is_late)
                .try_for_each(|list| self.show(list))?;
            let played = Played {
                cards: [first, second],
                rest,
            };
            for player in Player::BOTH {
                if played.clash().rewarded() == Some(player) {
                    self.hands[player].draw();
                } else if played.clash().penalises(player) {
                    self.hands[player].lose_front();
                }
            }
            (self.last, self.turn) = (Some(played), self.turn + 1);
        }
        let is_after_all = self.timing == Timing::AsShown;
        round
            .after
            .iter()
            .filter(|list| list.is_final() || is_after_all)
            .try_for_each(|list| self.show(list))
    }

    fn take_front(&self, hand: &mut HiddenHand, player: Player, card: Card, at: Offset) -> Ruling {
        if hand.size() == 0 {
            return Err(self.after_last_round(
                at,
                format!("{player} should have no card left to play here."),
            ));
        }
        hand.play(card).map_err(|misplay| {
            let (message, rule) = match misplay {
                Misplay::HigherCardHeld(higher) => (
                    format!("{player} plays {card}, but still holds {higher}."),
                    SORTED,
                ),
                Misplay::NotHeld => (
                    format!("{player} plays {card}, which cannot be in their hand by now."),
                    SAME_CARDS,
                ),
            };
            Objection::fault(at, message, rule).citing(self.last_cards())
        })
    }

    fn count(&self, player: Player, shown: usize, at: Offset) -> Ruling {
        match self.hands[player].size() {
            size if size == shown => Ok(()),
            size => Err(self.after_last_round(
                at,
                format!(
                    "{player} should hold {} here, not {shown}.",
                    counted(size as u64, "card")
                ),
            )),
        }
    }

    /// A hand with no name is the winner's.
    fn show(&mut self, list: &List) -> Ruling {
        let Some(player) = list.owner.or_else(|| self.outcome()?.winner()) else {
            return Ok(());
        };
        let cards = sorted_cards(list, player)?;
        self.count(player, cards.len(), list.at)?;
        could_be(&self.hands[player], cards.iter().copied()).map_err(|(card, misplay)| {
            let message = match misplay {
                Misplay::HigherCardHeld(missing) => {
                    format!("{player} should still hold {missing} here.")
                }
                Misplay::NotHeld => format!("{player} cannot hold this {card}."),
            };
            Objection::fault(list.at, message, SAME_CARDS).citing(self.last_cards())
        })?;
        self.hands[player] = HiddenHand::new(&cards);
        Ok(())
    }

    fn end(&self, ending: &Ending, last: Offset) -> Ruling {
        let clash = self.last.as_ref().map(Played::clash);
        let [first, second] = self.hands.each_ref().map(|hand| hand.size() as u64);
        let state = format!(
            "Player 1 should still hold {}, and Player 2 should hold {second}",
            counted(first, "card")
        );
        match (
            self.outcome(),
            ending.mark.or_else(|| verdict::firm_claim(ending, clash)),
        ) {
            (Some(outcome), _) => verdict::judge(ending, outcome, clash, last)
                .map_err(|it| it.citing(self.last_cards())),
            (None, Some(at)) => {
                Err(self.after_last_round(at, format!("The game ends here, but {state}.")))
            }
            (None, None) => Err(Objection::fault(
                last,
                format!("The game stops here, but {state}."),
                TO_THE_END,
            )),
        }
    }

    fn last_cards(&self) -> impl Iterator<Item = Offset> {
        self.last
            .iter()
            .flat_map(|played| played.cards.map(|card| card.at))
    }

    /// A wrong number of cards is the fault of the round before.
    fn after_last_round(&self, at: Offset, message: String) -> Box<Objection> {
        let rule = self
            .last
            .as_ref()
            .map_or(SAME_CARDS, |played| played.clash().rule());
        Objection::fault(at, message, rule).citing(self.last_cards())
    }
}

impl Played {
    fn clash(&self) -> Clash {
        Clash::between(self.cards.map(|card| card.fact))
    }

    fn replay(&self) -> Option<Replay> {
        let hands = Player::BOTH.map(|player| {
            Hand::new(
                &std::iter::once(self.cards[player].fact)
                    .chain(self.rest[player].example())
                    .collect::<Vec<_>>(),
            )
        });
        let game = Showdown {
            hands: Some(hands),
            ..Showdown::default()
        };
        let fits = self.rest.iter().all(|rest| rest.size() < MOST_CARDS.into());
        fits.then(|| Replay {
            setup: AnySetup::Showdown(Setup::new(game, REPLAY_SEED)),
            turn: 1,
        })
    }
}
