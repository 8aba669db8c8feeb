//! Works out the deal, the shuffles and the coin flips of a game of War from the cards that are
//! played later.

use super::read::Statement;
use crate::check::text::Seen;
use crate::games::Player;
use crate::games::war::{Card, Coin, Fortune, Rank, Table, War};

/// Whether two cards have the same name. Both jokers do.
pub fn is_same(one: Card, other: Card) -> bool {
    one == other || one.rank() == Rank::JOKER && other.rank() == Rank::JOKER
}

pub struct Hindsight {
    /// Every card that each player lays, in order.
    laid: [Vec<Card>; 2],
    /// How many of the cards in `laid` have been dealt or shuffled into a hand.
    placed: [usize; 2],
    /// What this battle's winner is said to pick up, and the flip that would give that order.
    pickup: Vec<Card>,
    coin: Coin,
}

impl Hindsight {
    /// Works out the deal from the first cards that each player lays. If one of those has been seen
    /// before, another card is dealt in its place, so the battle in which it is laid will be found
    /// wrong.
    pub fn deal(game: &War, told: &[Seen<Statement>]) -> (Self, Table) {
        let mut deck: Vec<Card> = Rank::all().flat_map(Rank::cards).collect();
        deck.truncate(deck.len() - Rank::JOKER.cards().count() + usize::from(game.rules.jokers));
        let half = deck.len() / 2;
        let (mut laid, mut dealt): ([Vec<Card>; 2], [Vec<Option<Card>>; 2]) = Default::default();
        for statement in told {
            if let Statement::Lays { player, card, .. } = statement.fact {
                laid[player].push(card);
                if dealt[player].len() < half {
                    dealt[player].push(
                        deck.iter()
                            .position(|&it| is_same(it, card))
                            .map(|place| deck.remove(place)),
                    );
                }
            }
        }
        let hands = game.hands.clone().unwrap_or_else(|| {
            dealt.map(|seen| {
                (0..half)
                    .filter_map(|place| seen.get(place).copied().flatten().or_else(|| deck.pop()))
                    .collect()
            })
        });
        let placed = hands.each_ref().map(Vec::len);
        (
            Self {
                laid,
                placed,
                pickup: Vec::new(),
                coin: Coin::Heads,
            },
            Table::new(hands.each_ref().map(Vec::as_slice)),
        )
    }

    /// Learns the pickup of the battle that these statements begin with.
    pub fn look_ahead(&mut self, statements: &[Seen<Statement>]) {
        let battle = || {
            statements
                .iter()
                .map(|it| it.fact)
                .take_while(|it| !matches!(it, Statement::Battle(_)))
        };
        let mut taker = Player::One;
        self.pickup.clear();
        for statement in battle() {
            if let Statement::Takes { player, card } = statement {
                taker = player.unwrap_or(taker);
                self.pickup.push(card);
            }
        }
        // The two jokers look alike, so it may take more than the first card to tell whose pile
        // went first.
        let agreement = |owner: Player| {
            let pile = battle().filter_map(|statement| match statement {
                Statement::Lays { player, card, .. } if player == owner => Some(card),
                _ => None,
            });
            pile.zip(&self.pickup)
                .take_while(|(laid, taken)| laid == *taken)
                .count()
        };
        self.coin = if agreement(taker) >= agreement(taker.other()) {
            Coin::Heads
        } else {
            Coin::Tails
        };
    }
}

/// Reorders `cards` to begin with the cards in `seen`, as far as that is possible.
fn arrange(cards: &mut [Card], seen: &[Card]) {
    for (place, &wanted) in seen.iter().take(cards.len()).enumerate() {
        match cards[place..]
            .iter()
            .position(|&card| is_same(card, wanted))
        {
            Some(found) => cards.swap(place, place + found),
            None => return,
        }
    }
}

impl Fortune for Hindsight {
    fn coin(&mut self) -> Coin {
        self.coin
    }

    fn free_coin(&mut self) -> Coin {
        self.coin
    }

    fn shuffle_pile(&mut self, owner: Player, pile: &mut [Card]) {
        arrange(
            pile,
            self.laid[owner]
                .get(self.placed[owner]..)
                .unwrap_or_default(),
        );
        self.placed[owner] += pile.len();
    }

    fn shuffle_spoils(&mut self, spoils: &mut [Card]) {
        arrange(spoils, &self.pickup);
    }
}
