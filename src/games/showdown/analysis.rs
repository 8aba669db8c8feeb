//! What watching, the statistics, the odds and Call it need of Showdown.

use super::{Action, Fate, Hand, Round, Showdown, search};
use crate::games::{
    DealValues, ExactFigures, ForMatches, ForOdds, ForStatistics, ForWatching, Game, History, Luck,
    Odds, Outcome, Player, Sentence, Tempo, sentence,
};

impl ForWatching for Showdown {
    const IS_OFTEN_DECIDED_BY_THE_DEAL: bool = true;
    const TURNS_PER_SECOND: f64 = 0.5;
    const FASTEST_ANIMATED: f64 = 1.5;

    fn tempo(round: &Round, _: &[Hand; 2]) -> Tempo {
        if round.fates == [Fate::Unchanged; 2] {
            Tempo::Quiet
        } else {
            Tempo::Usual
        }
    }

    fn drama(round: &Round) -> u32 {
        let is_loss = |fate: &&Fate| matches!(fate, Fate::Lost(_));
        round.fates.iter().filter(is_loss).count() as u32
    }

    fn why_it_ended(history: &History<Self>) -> Sentence {
        match history.outcome.winner() {
            Some(winner) => sentence!("{} ran out of cards.", winner.other()),
            None => "Both ran out of cards at once.".into(),
        }
    }

    fn feat(history: &History<Self>) -> Option<Sentence> {
        const COMEBACK_CARDS: usize = 3;
        let winner = history.outcome.winner()?;
        let deficit = |hands: &[Hand; 2]| {
            hands[winner.other()]
                .len()
                .saturating_sub(hands[winner].len())
        };
        let worst = history.states().map(deficit).max()?;
        // A smaller hand at the deal is no setback, and long games swing further by chance alone.
        let dealt = history.state(0);
        let least_swing = COMEBACK_CARDS.max(dealt[winner].len().isqrt());
        if worst >= deficit(dealt) + least_swing {
            return Some(sentence!(
                "{} came back from {} cards behind.",
                winner,
                worst
            ));
        }
        Self::is_photo_finish(history)
            .then(|| sentence!("A photo finish: {} had one card left.", winner))
    }

    fn is_photo_finish(history: &History<Self>) -> bool {
        /// With fewer cards than this, it is usual to win with one left.
        const LEAST_DEALT: usize = 8;
        let Some(winner) = history.outcome.winner() else {
            return false;
        };
        history.last_state()[winner].len() == 1 && history.state(0)[winner].len() >= LEAST_DEALT
    }
}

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
            advantages.push("next to draw a card".into());
        }
        let [own, other] = [player, player.other()].map(|side| hands[side].len());
        if own > other {
            advantages.push(format!("{own} cards to {other}"));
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
