//! What the statistics, the odds and Call it need of War.

use std::collections::VecDeque;

use super::{Battle, Card, Pickup, Rank, Short, Table, War, card, fast};
use crate::games::factor::to_nearest;
use crate::games::{
    Chance, DealValues, ExactFigures, ForMatches, ForOdds, ForStatistics, Game, Luck, MEASURES,
    Odds, Outcome, Player, Precision, Stream, Tally,
};
use crate::text::plural;

const NO_PILES: [&[Card]; 2] = [&[], &[]];

impl ForStatistics for War {
    fn count(battle: &Battle, [_, single, double, other]: &mut [u32; MEASURES]) {
        match battle.wars.len() {
            0 => {}
            1 => *single += 1,
            2 => *double += 1,
            _ => *other += 1,
        }
    }

    fn deal_values(&self, table: &Table) -> DealValues {
        let [first, second] = table.hands.clone().map(Vec::from);
        deal_values_of([&first, &second])
    }

    fn lead(&self, table: &Table) -> i16 {
        let [first, second] = table.held();
        to_nearest(10, first as i16 - second as i16)
    }

    fn write_hands(table: &Table) -> Option<[String; 2]> {
        Some(table.hands.each_ref().map(card::write_hand))
    }

    fn tally(&self, seed: u64) -> Tally {
        let deal = Chance::new(seed, Stream::Deal);
        self.with_deal(deal, |hands| self.play_from(hands, NO_PILES, seed))
    }

    fn tally_with_deal(&self, seed: u64) -> (Tally, DealValues) {
        let deal = Chance::new(seed, Stream::Deal);
        self.with_deal(deal, |hands| {
            (self.play_from(hands, NO_PILES, seed), deal_values_of(hands))
        })
    }
}

impl ForOdds for War {
    const SAMPLED_TURNS: u64 = 100_000_000;

    fn sampler(&self, table: &Table) -> impl FnMut(u64) -> Tally {
        let mut hands = table.hands.clone().map(Vec::from);
        let mut piles = table.side_piles.clone();
        // Sorting hides the true order. Only a card counter could know it, and it would give the
        // result away.
        for cards in hands.iter_mut().chain(&mut piles) {
            cards.sort();
        }
        move |seed| {
            let mut deal = Chance::new(seed, Stream::Deal);
            for hand in &mut hands {
                deal.shuffle(hand);
            }
            self.play_from([&hands[0], &hands[1]], [&piles[0], &piles[1]], seed)
        }
    }

    fn exact_figures(&self) -> Option<ExactFigures> {
        let [first, second] = self.hands.as_ref()?;
        let tally = self.certain_result(&Table::new([first, second]))?;
        let has_length = tally.outcome != Outcome::Endless;
        Some(ExactFigures {
            odds: Odds::certain(tally.outcome),
            turns: has_length.then_some(tally.turns().into()),
        })
    }

    fn is_even_handed(&self) -> bool {
        self.hands.is_none() && self.rules.pickup != Pickup::Player1First
    }

    fn odds_in_order(&self, table: &Table) -> Option<Odds> {
        if let Some(tally) = self.certain_result(table) {
            return Some(Odds::certain(tally.outcome));
        }
        let [first, second] = table.hands.clone().map(Vec::from);
        let [first_pile, second_pile] = &table.side_piles;
        let play = |seed| self.play_from([&first, &second], [first_pile, second_pile], seed);
        Some(Odds::sample(Precision::Fine, Self::SAMPLED_TURNS, play))
    }
}

impl ForMatches for War {
    /// Under `--short draw` about half of all games are drawn, which is too many to call.
    fn can_be_called(&self) -> bool {
        self.rules.short != Short::Draw
    }
    /// The share of the deck's worth that Player 1 holds, which under the usual rules is within a
    /// few points of their odds.
    fn chance_to_call(&self, table: &Table) -> Option<f64> {
        const WORTH: [u32; 14] = [0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 5, 11, 27, 40];

        let worth_of = |card: Card| WORTH[usize::from(card.rank().0)];
        let held = |player| f64::from(table.cards_of(player).map(worth_of).sum::<u32>());
        let [first, second] = Player::BOTH.map(held);
        Some(first / (first + second))
    }

    /// The highest rank that is not shared evenly, and the number of cards.
    fn advantages(&self, table: &Table, player: Player) -> Vec<String> {
        const NUMBERS: [&str; 5] = ["none", "one", "two", "three", "four"];
        let sides = [player, player.other()];

        let mut advantages = Vec::new();
        for rank in Rank::all().rev().take_while(|&rank| rank >= Rank::JACK) {
            let [own, other] = sides.map(|side| table.count_of(side, rank));
            if own > other {
                let name = rank.name().to_lowercase() + plural(own as u64);
                advantages.push(format!("had {} {name} to {}", NUMBERS[own], NUMBERS[other]));
            }
            if own != other {
                break;
            }
        }
        let [own_cards, other_cards] = sides.map(|side| table.held()[side]);
        if own_cards > other_cards {
            advantages.push(format!("had {own_cards} cards to {other_cards}"));
        }
        advantages
    }
}

impl War {
    /// The figures of the rest of the game, if luck cannot affect it. That is so if the rules use
    /// no luck, or if the game ends before either player reaches a card that they picked up.
    fn certain_result(&self, table: &Table) -> Option<Tally> {
        let mut any_luck = Luck::new(0, &[]);
        if self.rules.pickup.uses_luck() {
            let mut in_known_order = table.hands.each_ref().map(VecDeque::len);
            let mut trial = table.clone();
            while trial.outcome.is_none() {
                let battle = self.step(&mut trial, &mut any_luck);
                for player in Player::BOTH {
                    let laid = battle.laid_by(player).count();
                    in_known_order[player] = in_known_order[player].checked_sub(laid)?;
                }
            }
        }
        Some(self.play_out(table.clone(), &mut any_luck))
    }
    /// Plays to the end, using the fast path if it supports these rules.
    #[inline]
    fn play_from(&self, hands: [&[Card]; 2], side_piles: [&[Card]; 2], seed: u64) -> Tally {
        if fast::supports(self.rules) {
            return fast::play_out(self.rules, hands, side_piles, seed);
        }
        let mut table = Table::new(hands);
        table.side_piles = side_piles.map(Vec::from);
        self.play_out(table, &mut Luck::new(seed, &[]))
    }
}

/// Player 1's number of aces, and their lead in total rank to the nearest 20. Ranks count from 2 to
/// 15.
fn deal_values_of([first, second]: [&[Card]; 2]) -> DealValues {
    let value = |card: &Card| i16::from(card.rank().0) + 2;
    let strength = |hand: &[Card]| hand.iter().map(value).sum::<i16>();
    let aces = first.iter().filter(|card| card.rank() == Rank::ACE).count();
    let lead = strength(first) - strength(second);
    [aces as i16, to_nearest(20, lead)]
}
