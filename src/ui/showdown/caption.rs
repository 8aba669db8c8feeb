//! The words between the two cards in play: why one was the better, and what followed.

use ratatui::layout::Size;
use ratatui::text::Line;

use crate::games::showdown::{Clash, Fate, Round, Showdown};
use crate::games::{Odds, Outcome, Player, Sentence, sentence};
use crate::ui::game::Scene;
use crate::ui::parts::styled_prose;
use crate::ui::theme::STRONG;

pub fn caption(scene: &Scene<Showdown>, room: Size) -> Vec<Line<'static>> {
    let Some(round) = scene.event() else {
        let verdict = scene.odds.and_then(verdict_on_deal);
        let deal = verdict.unwrap_or("The hands are dealt, highest card in front.".into());
        let invitation = styled_prose(
            &"Press space to play the front cards.".into(),
            room.width,
            scene.theme.muted(),
            scene.theme,
        );
        return [
            scene.sides.prose(&deal, room.width, scene.theme),
            invitation,
        ]
        .concat();
    };
    let mut lines = styled_prose(&reason(round).into(), room.width, STRONG, scene.theme);
    lines.extend(styled_prose(
        &"The cards are discarded.".into(),
        room.width,
        scene.theme.muted(),
        scene.theme,
    ));
    let mut outcome = Vec::new();
    for fate in fates(round) {
        outcome.extend(scene.sides.prose(&fate, room.width, scene.theme));
    }

    if lines.len() + outcome.len() < room.height.into() {
        lines.push(Line::default());
    }
    if !scene.progress.is_done() {
        // The rows are kept free, so that the reason does not move when the outcome appears.
        outcome.fill(Line::default());
    }
    [lines, outcome].concat()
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
        Clash::EqualAttacks => "The attacks are equal.",
        Clash::AttackBreaksThrough(_) => "The attack is higher, and breaks through.",
        Clash::DefenceHolds(_) if is_tie => "A tie goes to the defender.",
        Clash::DefenceHolds(_) => "The defence is higher, and holds.",
        Clash::AttackOnRunner(_) => "An attack always catches a runner.",
        Clash::BothDefend => "Both players defend.",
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
