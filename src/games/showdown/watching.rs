//! Showdown as a spectator sees it: its pace, its highlights and what is said of its rounds.

use std::time::Duration;

use super::{Clash, Fate, Hand, Round, Showdown};
use crate::games::{ForWatching, History, Pacing, Player, Sentence, sentence};

impl ForWatching for Showdown {
    const IS_OFTEN_DECIDED_BY_THE_DEAL: bool = true;
    const PACING: Pacing = Pacing {
        ordinary_turn: Duration::from_millis(1200),
        tense_turn: Duration::from_millis(2000),
        cliffhanger: Duration::ZERO,
        quickest_animated: Duration::from_millis(900),
        longest_stretch: 1,
        longest_hurried_stretch: 1,
    };

    /// A round takes two cards from a player at most: the one played, and the one lost.
    fn could_end(history: &History<Self>, turn: usize) -> bool {
        history.state(turn - 1).iter().any(|hand| hand.len() <= 2)
    }

    /// Says why one card was the better, and then who drew or lost a card.
    fn commentary(history: &History<Self>, turn: usize) -> Vec<Sentence> {
        let Some(round) = history.event(turn) else {
            return vec!["Each hand has its highest card on top.".into()];
        };
        let mut sentences = vec![reason(round).into()];
        sentences.extend(fates(round));
        sentences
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

fn reason(round: &Round) -> &'static str {
    let is_tie = round.played[0].value == round.played[1].value;
    match round.clash {
        Clash::HigherAttack(_) => "The higher attack wins.",
        Clash::EqualAttacks => "Equal attacks, so nothing happens.",
        Clash::AttackBreaksThrough(_) => "The higher attack breaks through.",
        Clash::DefenceHolds(_) if is_tie => "A tie goes to the defender.",
        Clash::DefenceHolds(_) => "The defence is higher, and holds.",
        Clash::AttackOnRunner(_) => "An attack always catches a runner.",
        Clash::BothDefend => "Both defend, and nothing happens.",
        Clash::DefenceOnRunner(_) => "A defender always beats a runner.",
        Clash::BothRun => "Both players run.",
    }
}

/// A sentence for each player who drew or lost a card.
fn fates(round: &Round) -> impl Iterator<Item = Sentence> {
    Player::BOTH
        .into_iter()
        .filter_map(|player| match round.fates[player] {
            Fate::Unchanged => None,
            Fate::Drew { card, .. } => Some(sentence!("{} draws {}.", player, card)),
            Fate::Lost(card) => Some(sentence!("{} loses {}.", player, card)),
            Fate::NothingToLose => Some(sentence!("{} has none to lose.", player)),
        })
}
