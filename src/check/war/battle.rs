//! Checks the statements about one battle against the battle that the rules play.

use super::hindsight::is_same;
use super::read::{Statement, Store};
use crate::check::referee::Objection;
use crate::check::rule::Rule;
use crate::check::text::Seen;
use crate::games::Player;
use crate::games::war::{Battle, Card, HouseRules, Pickup, Rank, Table};
use crate::text::counted;

pub struct BattleJudge<'a> {
    battle: &'a Battle,
    /// The table after the battle.
    table: &'a Table,
    rules: HouseRules,
    /// How many of each player's dealt cards had not been shown before the battle. The deal is
    /// worked out from the cards as they are shown.
    unseen: [usize; 2],
    laid: [usize; 2],
    wars: usize,
    has_winner: bool,
    taken: Vec<Card>,
}

impl<'a> BattleJudge<'a> {
    pub fn new(
        battle: &'a Battle,
        table: &'a Table,
        rules: HouseRules,
        unseen: [usize; 2],
    ) -> Self {
        Self {
            battle,
            table,
            rules,
            unseen,
            laid: [0; 2],
            wars: 0,
            has_winner: false,
            taken: Vec::new(),
        }
    }

    /// Whether `next` is still about this battle. In a war that cannot be finished, a program may
    /// stop laying cards as soon as it knows.
    pub fn takes(&self, next: Statement) -> bool {
        match next {
            Statement::Lays { .. } | Statement::War | Statement::Shuffles { .. }
                if self.battle.spoils.is_none() =>
            {
                true
            }
            Statement::Takes { .. } | Statement::Into(_) => true,
            _ => !self.is_whole(),
        }
    }

    pub fn is_whole(&self) -> bool {
        match &self.battle.spoils {
            Some(spoils) => self.taken.len() == spoils.cards.len(),
            None => self.laid.iter().all(|&laid| laid > 0),
        }
    }

    pub fn take(&mut self, Seen { at, fact }: Seen<Statement>) -> Result<(), Box<Objection>> {
        let checked = match fact {
            Statement::Lays {
                player,
                card,
                is_face_up,
            } => self.lay(player, card, is_face_up),
            Statement::Shuffles { player, cards } => self.shuffle(player, cards),
            Statement::War if self.wars < self.battle.wars.len() => {
                self.wars += 1;
                Ok(())
            }
            Statement::War if self.owed_card().is_none() => Err(self.no_war()),
            Statement::Wins(player) if self.owed_card().is_none() && !self.has_winner => {
                self.win(player)
            }
            Statement::Takes { player, card } if self.has_winner => self.pick_up(player, card),
            Statement::Into(store) if self.is_whole() => self.store(store),
            _ => Err(self.owed()),
        };
        checked.map_err(|(message, rule)| Objection::new(rule, at, message).into())
    }

    /// Each card that `player` should lay, and whether it is face up.
    fn cards_due(&self, player: Player) -> impl Iterator<Item = (Card, bool)> {
        let in_wars = self.battle.wars.iter().flat_map(move |war| {
            war.down[player]
                .iter()
                .map(|&card| (card, false))
                .chain(war.up.map(|up| (up[player], true)))
        });
        // A program may turn up one player's card before it finds that the other has none.
        let in_vain = self.table.hands[player]
            .front()
            .filter(|_| self.battle.spoils.is_none());
        [(self.battle.first_up[player], true)]
            .into_iter()
            .chain(in_wars)
            .chain(in_vain.map(|&card| (card, true)))
    }

    fn owed_card(&self) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&player| self.cards_due(player).nth(self.laid[player]).is_some())
    }

    fn lay(&mut self, player: Player, card: Card, is_face_up: bool) -> Checked {
        let (place, name) = (self.laid[player], card.name());
        self.laid[player] += 1;
        match self.cards_due(player).nth(place) {
            None if self.battle.spoils.is_none() => Err((
                format!("{player} has no card left to lay here."),
                Rule::WarCards,
            )),
            None if self.has_winner
                || self.battle.wars.is_empty() && self.owed_card().is_some() =>
            {
                Err(self.owed())
            }
            None => Err(self.no_war()),
            Some((_, false)) if is_face_up => Err((
                format!("{player} should lay this card face down."),
                Rule::WarCards,
            )),
            Some((_, true)) if !is_face_up => Err((
                format!("{player} should turn this card up."),
                Rule::WarCards,
            )),
            Some((due, _)) if is_same(due, card) => Ok(()),
            Some(_)
                if place < self.unseen[player]
                    && card.rank() == Rank::JOKER
                    && self.rules.jokers == 0 =>
            {
                Err((
                    "The deck has no joker. If one is meant, give --jokers 2.".into(),
                    Rule::OneDeck,
                ))
            }
            Some(_) if place < self.unseen[player] => {
                Err((format!("The {name} was already dealt."), Rule::OneDeck))
            }
            Some(_) if self.rules.pickup == Pickup::Pile => Err((
                format!("{player} cannot have the {name} in hand here."),
                Rule::SidePile,
            )),
            Some((due, _)) => Err((
                format!(
                    "{player}'s next card is the {}, not the {name}.",
                    due.name()
                ),
                Rule::CardOrder,
            )),
        }
    }

    fn no_war(&self) -> (String, Rule) {
        let [first, second] = self.battle.last_up().map(|card| card.rank().name());
        (
            format!("{first} and {second} are no tie, so no war follows."),
            Rule::HigherRank,
        )
    }

    /// Describes what should have been printed next, and the rule that requires it.
    pub fn owed(&self) -> (String, Rule) {
        match (self.owed_card(), &self.battle.spoils) {
            (Some(player), _) if self.laid[player] == 0 => {
                (format!("{player} should play a card here."), Rule::Dialog)
            }
            (Some(_), _) if self.laid == [1, 1] && self.wars == 0 => (
                format!(
                    "Two {}s tie, so a war should follow.",
                    self.battle.first_up[0].rank().name()
                ),
                Rule::HigherRank,
            ),
            (Some(player), _) => {
                let left =
                    self.table.held()[player] + self.cards_due(player).count() - self.laid[player];
                let left = left
                    - self
                        .battle
                        .spoils
                        .iter()
                        .filter(|it| it.winner == player)
                        .map(|it| it.cards.len())
                        .sum::<usize>();
                (
                    format!(
                        "{player} still holds {}, and should lay one here.",
                        counted(left as u64, "card")
                    ),
                    Rule::WarCards,
                )
            }
            (None, Some(spoils)) if !self.has_winner => (
                format!("This should say that {} wins.", spoils.winner),
                Rule::Dialog,
            ),
            (None, spoils) => {
                let due = spoils.as_ref().map_or(0, |spoils| spoils.cards.len());
                (
                    format!(
                        "The winner should pick up {due} cards, not {}.",
                        self.taken.len()
                    ),
                    Rule::Pickup,
                )
            }
        }
    }

    fn shuffle(&self, player: Player, cards: usize) -> Checked {
        let message = match self.battle.reshuffles[player] {
            Some(due) if usize::from(due.cards) == cards => return Ok(()),
            Some(due) => format!(
                "{player}'s pile has {}, not {cards}.",
                counted(due.cards.into(), "card")
            ),
            None if self.battle.spoils.is_none()
                && self.table.side_piles[player].len() == cards =>
            {
                return Ok(());
            }
            None => format!("{player} should not shuffle here."),
        };
        Err((message, Rule::SidePile))
    }

    fn win(&mut self, player: Player) -> Checked {
        self.has_winner = true;
        match &self.battle.spoils {
            Some(spoils) if spoils.winner != player => {
                let [high, low] =
                    [spoils.winner, player].map(|it| self.battle.last_up()[it].rank().name());
                Err((
                    format!("{} should win, as {high} beats {low}.", spoils.winner),
                    Rule::HigherRank,
                ))
            }
            _ => Ok(()),
        }
    }

    fn pick_up(&mut self, player: Option<Player>, card: Card) -> Checked {
        let Some(spoils) = &self.battle.spoils else {
            return Err(self.owed());
        };
        let copies = |cards: &[Card]| cards.iter().filter(|&&other| is_same(other, card)).count();
        let (name, due) = (card.name(), spoils.cards.get(self.taken.len()));
        let message = match due {
            _ if player == Some(spoils.winner.other()) => {
                format!("{} won, and should pick up the cards.", spoils.winner)
            }
            _ if copies(&spoils.cards) == 0 => format!("The {name} was not laid in this battle."),
            _ if copies(&spoils.cards) == copies(&self.taken) => {
                format!("The {name} is picked up twice.")
            }
            // A pile is shuffled before it is played, so its order makes no difference.
            Some(&due) if !is_same(due, card) && self.rules.pickup != Pickup::Pile => {
                format!(
                    "The {} should go under the hand next, not the {name}.",
                    due.name()
                )
            }
            _ => {
                self.taken.push(card);
                return Ok(());
            }
        };
        Err((message, Rule::Pickup))
    }

    fn store(&self, store: Store) -> Checked {
        let message = match (store, self.rules.pickup == Pickup::Pile) {
            (Store::Hand, false) | (Store::Pile, true) => return Ok(()),
            (Store::Hand, true) => "The cards should go on the winner's pile.",
            (Store::Pile, false) => {
                "The cards should go under the hand. If a pile is meant, give --pickup pile."
            }
        };
        Err((message.into(), Rule::SidePile))
    }
}

/// An error holds a description of what is wrong, and the rule that it breaks.
type Checked = Result<(), (String, Rule)>;
