//! The two lines under the cards: what happened, and where the cards went.

use ratatui::text::{Line, Span};

use super::beats::{Beat, Beats};
use crate::games::war::{Battle, Spoils, War, war_name};
use crate::games::{Player, Sentence, sentence};

use crate::ui::game::Scene;

pub fn caption(scene: &Scene<War>, beats: Option<Beats>, width: u16) -> Vec<Line<'static>> {
    let line =
        |wordings: &[Sentence], width| scene.sides.fitting_line(wordings, width, scene.theme);
    let Some(beats) = beats else {
        let invitation = Line::styled("Press space to turn up two.", scene.theme.muted());
        return vec!["The cards are dealt.".into(), invitation];
    };
    let battle = beats.battle;
    let (wordings, detail) = match (beats.now(), &battle.spoils) {
        (Beat::FirstCards, _) => return Vec::new(),
        (Beat::Tie { war } | Beat::War { war }, _) => (tie(battle, war), Sentence::default()),
        (Beat::Result, None) => (vec!["The cards run out.".into()], Sentence::default()),
        (Beat::Result, Some(spoils)) => (result(battle, spoils), pickup(battle)),
    };

    let mut headline = Line::default();
    if beats.wars_called() > 0 {
        let cry = format!(" {}! ", war_name(beats.wars_called()).to_uppercase());
        headline.extend([
            Span::styled(cry, scene.theme.palette.bad.badge()),
            " ".into(),
        ]);
    }
    headline.extend(line(
        &wordings,
        width.saturating_sub(headline.width() as u16),
    ));
    vec![headline, line(&[detail], width).style(scene.theme.muted())]
}

/// Several wordings of a tie, with the longest first.
fn tie(battle: &Battle, war: usize) -> Vec<Sentence> {
    let rank = battle.tied_cards(war)[0].rank().name();
    let tie = if war == 0 { "a tie" } else { "another tie" };
    vec![
        sentence!("{} meets {}: {}.", rank, rank, tie),
        sentence!("{} meets {}.", rank, rank),
    ]
}

/// Several wordings of the result, with the longest first.
fn result(battle: &Battle, spoils: &Spoils) -> Vec<Sentence> {
    let winner = spoils.winner;
    let high = battle.last_up()[winner].rank().name();
    let low = battle.last_up()[winner.other()].rank().name();
    let takes = sentence!("{} takes {}", winner, spoils.cards.len());
    vec![
        sentence!("{} beats {}. {} cards.", high, low, takes),
        sentence!("{} beats {}. {}.", high, low, takes),
        sentence!("{} cards.", takes),
        sentence!("{}.", takes),
    ]
}

/// Says what became of the side piles, if the rules have them. The order in which the cards go
/// under a hand tells a spectator nothing, and is left to the log.
fn pickup(battle: &Battle) -> Sentence {
    match battle.reshuffles {
        [None, None] => Sentence::default(),
        [Some(_), None] => sentence!("{} shuffled the side pile.", Player::One),
        [None, Some(_)] => sentence!("{} shuffled the side pile.", Player::Two),
        [Some(_), Some(_)] => "Both shuffled their side piles.".into(),
    }
}
