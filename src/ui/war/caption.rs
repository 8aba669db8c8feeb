//! The two lines under the cards: what happened, and anything special about it.

use ratatui::text::{Line, Span};

use super::beats::{Beat, Beats};
use crate::games::war::{Battle, Rank, Spoils, Table, War, war_name};
use crate::games::{Player, Sentence, sentence};

use crate::app::TimeLapse;
use crate::text::counted;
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
    let second_line = match (beats.winner(), best_captures(battle)) {
        (Some(winner), Some(cards)) => {
            let news = format!(" {} captures {cards}! ", scene.sides.name(winner));
            Span::styled(news, scene.theme.player(winner).badge()).into()
        }
        _ => line(&[detail], width).style(scene.theme.muted()),
    };
    vec![headline, second_line]
}

/// Sums up the battles of a time-lapse.
pub fn drift(scene: &Scene<War>, lapse: TimeLapse, width: u16) -> Line<'static> {
    let battles = counted((scene.turn - lapse.from) as u64, "battle");
    let [before, after] = [scene.history.state(lapse.from), scene.after()].map(Table::held);
    let wordings = match Player::BOTH
        .into_iter()
        .find(|&player| after[player] > before[player])
    {
        Some(player) => {
            let gain = after[player] - before[player];
            vec![
                sentence!(
                    "{}: {} gains {}.",
                    battles,
                    player,
                    counted(gain as u64, "card")
                ),
                sentence!("{} gains {}.", player, gain),
            ]
        }
        None => vec![sentence!("{}: nobody gains.", battles)],
    };
    scene.sides.fitting_line(&wordings, width, scene.theme)
}

/// The aces that change hands in a war, such as "2 aces", or else the jokers. `None` if there are
/// neither.
fn best_captures(battle: &Battle) -> Option<String> {
    let loser = battle.spoils.as_ref()?.winner.other();
    if battle.wars.is_empty() {
        return None;
    }
    [Rank::ACE, Rank::JOKER].into_iter().find_map(|rank| {
        let noun = rank.name().to_lowercase();
        match battle
            .laid_by(loser)
            .filter(|card| card.rank() == rank)
            .count()
        {
            0 => None,
            1 => Some(format!("{} {noun}", rank.article())),
            count => Some(counted(count as u64, &noun)),
        }
    })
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
