//! What the statistics, the odds and Call it need of Showdown.

use super::{Action, Hand, Showdown, search};
use crate::games::{
    DealValues, ExactFigures, ForMatches, ForOdds, ForStatistics, Game, Luck, Odds, Outcome, Player,
};

impl ForStatistics for Showdown {
    fn deal_values(&self, [first, second]: &[Hand; 2]) -> DealValues {
        let lead_in = |action| first.count(action) as i16 - second.count(action) as i16;
        [lead_in(Action::Defend), lead_in(Action::Run)]
    }

    fn lead(&self, [first, second]: &[Hand; 2]) -> i16 {
        first.len() as i16 - second.len() as i16
    }

    fn write_hands(hands: &[Hand; 2]) -> Option<[String; 2]> {
        Some(hands.each_ref().map(Hand::to_string))
    }
}

impl ForOdds for Showdown {
    fn exact_figures(&self) -> Option<ExactFigures> {
        let odds = self.exact_odds(self.hands.as_ref()?)?;
        Some(ExactFigures { odds, turns: None })
    }

    fn is_even_handed(&self) -> bool {
        self.hands.is_none()
    }
    fn exact_odds(&self, hands: &[Hand; 2]) -> Option<Odds> {
        if !self.is_worth_searching(hands) {
            return None;
        }
        search::exact_odds(hands, self.rules.equals)
    }
}

impl ForMatches for Showdown {
    const LATEST_FIRST_MOMENT: u64 = 1;

    /// Gives a chance only for small hands. They make a puzzle that a person can work on, and the
    /// search can always solve them.
    fn chance_to_call(&self, hands: &[Hand; 2]) -> Option<f64> {
        const MOST_CARDS: usize = 6;
        const MOST_DRAWS: f64 = 0.099_999_5;
        if hands.iter().any(|hand| hand.len() > MOST_CARDS) {
            return None;
        }
        let odds = search::exact_odds(hands, self.rules.equals)?;
        (odds.of(Outcome::Draw) < MOST_DRAWS).then(|| odds.first_players_share())
    }

    /// Ignores the kinds of card, because what one is worth depends on which card it will meet.
    fn advantages(&self, hands: &[Hand; 2], player: Player) -> Vec<String> {
        let mut advantages = Vec::new();
        if self.next_to_draw(hands) == Some(player) {
            advantages.push("was first in line for a new card".into());
        }
        let [own, other] = [player, player.other()].map(|side| hands[side].len());
        if own > other {
            advantages.push(format!("had {own} cards to {other}"));
        }
        advantages
    }
}

impl Showdown {
    /// Whether an exact search has a hope of finishing. Every card drawn multiplies its work by 19,
    /// so if a few trial games each draw dozens, it would only waste its budget.
    fn is_worth_searching(&self, hands: &[Hand; 2]) -> bool {
        const HOPELESS_DRAWS: usize = 24;
        (0..8).any(|seed| {
            let mut luck = Luck::new(seed, &[]);
            self.play_out(hands.clone(), &mut luck);
            luck.taken() < HOPELESS_DRAWS
        })
    }

    /// Who will draw the next card. This can be known, because no luck is involved until somebody
    /// draws.
    fn next_to_draw(&self, hands: &[Hand; 2]) -> Option<Player> {
        let mut hands = hands.clone();
        let mut any_luck = Luck::new(0, &[]);
        while self.outcome(&hands).is_none() {
            let round = self.step(&mut hands, &mut any_luck);
            if let Some(player) = round.clash.rewarded() {
                return Some(player);
            }
        }
        None
    }
}
