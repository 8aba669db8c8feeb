//! The two lines under the cards: what happened, and where the cards went.

use ratatui::text::{Line, Span};

use super::beats::{Beat, Beats};
use crate::games::Player;
use crate::games::war::{Battle, Coin, Pickup, Spoils, War, war_name};
use crate::text::capitalised;
use crate::ui::game::Scene;

pub fn caption(scene: &Scene<War>, beats: Option<Beats>, width: u16) -> Vec<Line<'static>> {
    let line = |wordings: &[String], width| scene.sides.fitting_line(wordings, width, scene.theme);
    let Some(beats) = beats else {
        let invitation = Line::styled("Press space to turn up two.", scene.theme.muted());
        return vec!["The cards are dealt.".into(), invitation];
    };
    let battle = beats.battle;
    let (wordings, detail) = match (beats.now(), &battle.spoils) {
        (Beat::FirstCards, _) => return Vec::new(),
        (Beat::Tie { war } | Beat::War { war }, _) => (tie(battle, war), String::new()),
        (Beat::Result, None) => (vec!["The cards run out.".into()], String::new()),
        (Beat::Result, Some(spoils)) => (
            result(battle, spoils),
            pickup(battle, spoils, scene.game().rules.pickup),
        ),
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
fn tie(battle: &Battle, war: usize) -> Vec<String> {
    let rank = battle.tied_cards(war)[0].rank().name();
    let tie = if war == 0 { "a tie" } else { "another tie" };
    vec![
        format!("{rank} meets {rank}: {tie}."),
        format!("{rank} meets {rank}."),
    ]
}

/// Several wordings of the result, with the longest first.
fn result(battle: &Battle, spoils: &Spoils) -> Vec<String> {
    let winner = spoils.winner;
    let high = battle.last_up()[winner].rank().name();
    let low = battle.last_up()[winner.other()].rank().name();
    let takes = format!("{winner} takes {}", spoils.cards.len());
    vec![
        format!("{high} beats {low}. {takes} cards."),
        format!("{high} beats {low}. {takes}."),
        format!("{takes} cards."),
        format!("{takes}."),
    ]
}

/// Says where the cards won go, and in what order.
fn pickup(battle: &Battle, spoils: &Spoils, rule: Pickup) -> String {
    let first = spoils.cards[0];
    let (article, order) = match rule {
        Pickup::Pile => return side_piles(battle),
        Pickup::Shuffle => return "They go under in shuffled order.".into(),
        _ if battle.wars.is_empty() => {
            ("the ", format!("{} goes under first.", first.rank().name()))
        }
        _ if first == battle.first_up[Player::One] => {
            ("", format!("{}'s go under first.", Player::One))
        }
        _ => ("", format!("{}'s go under first.", Player::Two)),
    };
    match spoils.coin {
        Some(Coin::Heads) => format!("Heads: {article}{order}"),
        Some(Coin::Tails) => format!("Tails: {article}{order}"),
        None => capitalised(&format!("{article}{order}")),
    }
}

fn side_piles(battle: &Battle) -> String {
    match battle.reshuffles {
        [None, None] => "They go to the side pile.".into(),
        [Some(_), None] => format!("{} shuffled the side pile.", Player::One),
        [None, Some(_)] => format!("{} shuffled the side pile.", Player::Two),
        [Some(_), Some(_)] => "Both shuffled their side piles.".into(),
    }
}
