//! The words under the two cards in play: why one was the better, and what followed.

use ratatui::text::Line;

use crate::games::showdown::Showdown;
use crate::games::{Odds, Outcome, Player, Sentence, sentence};
use crate::ui::game::Scene;
use crate::ui::theme::STRONG;

pub fn caption(scene: &Scene<Showdown>, width: u16) -> Vec<Line<'static>> {
    let theme = scene.theme;
    let Some((first, fates)) = scene.commentary.split_first() else {
        return Vec::new();
    };
    if scene.turn == 0 {
        if !scene.is_paused {
            return scene.sides.prose(first, width, theme);
        }
        let verdict = scene.odds.and_then(verdict_on_deal);
        let mut lines = scene
            .sides
            .prose(verdict.as_ref().unwrap_or(first), width, theme);
        lines.push(Line::styled(
            "Press space to play the top cards.",
            theme.muted(),
        ));
        return lines;
    }
    let mut outcome = scene.sides.paragraph(fates, width, theme);
    // Both rows are kept, so that the reason is in the same place in every round.
    outcome.resize(Player::BOTH.len(), Line::default());
    // A blank row keeps the words clear of the cards.
    let mut lines = vec![Line::default(), Line::styled(first.to_string(), STRONG)];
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
