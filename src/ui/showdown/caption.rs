//! The words under the two cards in play: why one was the better, and what followed.

use ratatui::text::Line;

use crate::games::showdown::{Clash, Fate, Round, Showdown};
use crate::games::{Odds, Outcome, Player, Sentence, sentence};
use crate::ui::game::Scene;
use crate::ui::theme::STRONG;

pub fn caption(scene: &Scene<Showdown>, width: u16) -> Vec<Line<'static>> {
    let theme = scene.theme;
    let say = |sentence: &Sentence| scene.sides.prose(sentence, width, theme);
    let Some(round) = scene.event() else {
        let verdict = scene.odds.and_then(verdict_on_deal);
        let mut lines = say(&verdict.unwrap_or("Each hand has its highest card on top.".into()));
        lines.push(Line::styled(
            "Press space to play the top cards.",
            theme.muted(),
        ));
        return lines;
    };
    // A blank row keeps the words clear of the cards.
    let mut lines = vec![Line::default(), Line::styled(reason(round), STRONG)];
    let mut outcome = say(&Sentence::joined(fates(round), " "));
    if outcome.len() > 1 {
        outcome = fates(round).flat_map(|fate| say(&fate)).collect();
    }
    // Both rows are kept, so that the reason is in the same place in every round.
    outcome.resize(Player::BOTH.len(), Line::default());
    lines.extend(outcome);
    lines
}

/// What to say of a deal that leaves little or nothing to luck.
fn verdict_on_deal(odds: Odds) -> Option<Sentence> {
    let outcome = Outcome::ALL
        .into_iter()
        .find(|&outcome| odds.of(outcome) >= 0.99)?;
    let result = outcome
        .winner()
        .map_or("both lose".into(), |winner| sentence!("{} wins", winner));
    if odds.is_certain(outcome) {
        return Some(sentence!(
            "This deal decides the game: {}, whatever is drawn.",
            result
        ));
    }
    let chance = odds.brief(outcome);
    Some(sentence!(
        "This deal all but decides the game: {} {} of the time.",
        result,
        chance
    ))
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
