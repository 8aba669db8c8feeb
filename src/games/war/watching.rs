//! War as a spectator sees it: its pace, its highlights and what is said of its battles.

use std::time::Duration;

use super::{Battle, Rank, War};
use crate::games::{Describe, ForWatching, History, Pacing, Player, Sentence, sentence};
use crate::text::{counted, counted_in_prose};

impl ForWatching for War {
    const PACING: Pacing = Pacing {
        // The two are equal, or the first cards of a battle would tell how many ties it has.
        ordinary_turn: Duration::from_millis(400),
        tense_turn: Duration::from_millis(400),
        cliffhanger: Duration::from_millis(1200),
        quickest_animated: Duration::from_millis(660),
        longest_stretch: 30,
        longest_hurried_stretch: 40,
    };

    /// A war is more dramatic the stronger the cards that change hands are.
    fn drama(battle: &Battle) -> u32 {
        if battle.wars.is_empty() {
            return 0;
        }
        let Some(spoils) = &battle.spoils else {
            return u32::MAX;
        };
        let captured = battle.laid_by(spoils.winner.other());
        captured
            .map(|card| u32::from(card.rank().0 + 1).pow(3))
            .sum()
    }

    /// A battle could end the game if one war could take all of a player's cards. So could a longer
    /// war, once its ties have put all of those cards at stake.
    fn could_end(history: &History<Self>, turn: usize) -> bool {
        let wars = history.event(turn).map_or(0, Self::cliffhangers).max(1);
        let laid_in_a_war = usize::from(history.setup.game.rules.down) + 1;
        let [first, second] = history.state(turn - 1).held();
        first.min(second) <= 1 + wars * laid_in_a_war
    }

    fn commentary(history: &History<Self>, turn: usize) -> Vec<Sentence> {
        let Some(battle) = history.event(turn) else {
            return vec!["The cards are dealt.".into()];
        };
        let Some(spoils) = &battle.spoils else {
            return vec!["The cards run out.".into()];
        };
        let winner = spoils.winner;
        let [high, low] = [winner, winner.other()].map(|side| battle.last_up()[side].rank().name());
        let taken = match best_captures(battle, winner) {
            Some(best) => sentence!("{} takes {}, with {}!", winner, spoils.cards.len(), best),
            None => sentence!("{} takes {}.", winner, spoils.cards.len()),
        };
        let mut sentences = vec![sentence!("{} beats {}.", high, low), taken];
        sentences.extend(reshuffles(battle));
        sentences
    }

    fn summary(history: &History<Self>, from: usize, turn: usize) -> Vec<Sentence> {
        if history
            .event(turn)
            .is_some_and(|battle| battle.spoils.is_none())
        {
            // The cards of an unfinished war belong to nobody, so there is no gain to count.
            return Self::commentary(history, turn);
        }
        let battles = counted((turn - from) as u64, "battle");
        let [before, after] = [from, turn].map(|turn| history.state(turn).held());
        let gains = Player::BOTH.map(|player| after[player].saturating_sub(before[player]));
        let Some(gainer) = Player::with_higher(gains) else {
            return vec![sentence!("{}: the gains cancel out.", battles)];
        };
        let cards = counted(gains[gainer] as u64, "card");
        vec![sentence!("{}: {} gains {}.", battles, gainer, cards)]
    }

    fn cliffhangers(battle: &Battle) -> usize {
        battle.wars.len()
    }

    fn why_it_ended(history: &History<Self>) -> Sentence {
        if let Some(reason) = history.endless {
            return Self::why_endless(reason).into();
        }
        let last_battle = history.event(history.last_turn());
        let was_finished = last_battle.is_some_and(|battle| battle.spoils.is_some());
        let loser = history.outcome.winner().map(Player::other);
        match (loser, history.last_state().alone_without_cards()) {
            (Some(loser), _) if was_finished => sentence!("{} ran out of cards.", loser),
            (_, Some(short)) => sentence!("{} could not finish the war.", short),
            (Some(loser), None) => sentence!("{} ran out of cards first.", loser),
            (None, None) => "Neither side could finish the war.".into(),
        }
    }

    /// A comeback is a win after falling to a sixth of the deck or less, and to half of
    /// the winner's own deal.
    fn feat(history: &History<Self>) -> Option<Sentence> {
        let winner = history.outcome.winner()?;
        let dealt = history.state(0).held();
        // The last turn is left out, since a war that ends the game leaves its cards on the table.
        let in_play = history.states().take(history.last_turn());
        let fewest = in_play.map(|table| table.held()[winner]).min()?;
        let is_comeback = 6 * fewest <= dealt[0] + dealt[1] && 2 * fewest <= dealt[winner];
        let cards = counted_in_prose(fewest as u64, "card");
        is_comeback.then(|| sentence!("{} was once down to {}.", winner, cards))
    }
}

/// The aces that `winner` captures in a war, such as "2 aces", or else the jokers. `None` if there
/// are neither.
fn best_captures(battle: &Battle, winner: Player) -> Option<String> {
    if battle.wars.is_empty() {
        return None;
    }
    [Rank::ACE, Rank::JOKER].into_iter().find_map(|rank| {
        let noun = rank.name().to_lowercase();
        let captured = battle.laid_by(winner.other());
        match captured.filter(|card| card.rank() == rank).count() {
            0 => None,
            1 => Some(format!("{} {noun}", rank.article())),
            count => Some(counted(count as u64, &noun)),
        }
    })
}

/// Says who shuffled a side pile in this battle, if anyone did.
fn reshuffles(battle: &Battle) -> Option<Sentence> {
    match battle.reshuffles {
        [None, None] => None,
        [Some(_), None] => Some(sentence!("{} shuffled the side pile.", Player::One)),
        [None, Some(_)] => Some(sentence!("{} shuffled the side pile.", Player::Two)),
        [Some(_), Some(_)] => Some("Both shuffled their side piles.".into()),
    }
}
