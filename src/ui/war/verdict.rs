//! The words between the two rows of cards.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::beats::{Beat, Beats};
use crate::app::Sides;
use crate::games::war::{Battle, Table, war_name};
use crate::games::{Outcome, Player};
use crate::text::counted;
use crate::ui::theme::WAR;

pub fn verdict(
    beats: Option<Beats>,
    after: &Table,
    sides: &Sides,
    area: Rect,
) -> Vec<Line<'static>> {
    let Some(beats) = beats else {
        return sides.prose(
            "The cards are dealt.\nPress space to turn up the first two.",
            area.width,
        );
    };
    let battle = beats.battle;
    let (wars, words) = match beats.now() {
        Beat::FirstCards => return Vec::new(),
        Beat::Tie { war } => (war, tie(battle, war)),
        Beat::War { war } => (war + 1, tie(battle, war)),
        Beat::Result => (battle.wars.len(), result(battle, after)),
    };
    let mut lines = sides.prose(&words, area.width);
    let has_spare_row = lines.len() < area.height.into();
    if wars > 0 {
        let cry = Span::styled(format!(" {}! ", war_name(wars).to_uppercase()), WAR.badge());
        if has_spare_row {
            lines.insert(0, cry.into());
        } else {
            lines[0].spans.splice(..0, [cry, " ".into()]);
        }
    } else if has_spare_row && beats.now() != Beat::Result {
        // The words keep their place when the cry comes.
        lines.insert(0, Line::default());
    }
    lines
}

fn tie(battle: &Battle, war: usize) -> String {
    let rank = battle.tied_cards(war)[0].rank().name();
    let tie = if war == 0 { "a tie" } else { "another tie" };
    format!("{rank} meets {rank}:\n{tie}.")
}

/// In two lines, the first short enough to share its row with the name of a war.
fn result(battle: &Battle, after: &Table) -> String {
    let loser = after.outcome.and_then(Outcome::winner).map(Player::other);
    let Some(spoils) = &battle.spoils else {
        let why = match (loser, after.alone_without_cards()) {
            (Some(loser), _) => format!("{loser} cannot finish the war, and loses."),
            (None, Some(short)) => format!("{short} cannot finish the war: a draw."),
            (None, None) => "Neither player can finish the war.".into(),
        };
        return format!("The cards run out.\n{why}");
    };
    let winner = spoils.winner;
    let high = battle.last_up()[winner].rank().name();
    let low = battle.last_up()[winner.other()].rank().name();
    let prize = match loser {
        Some(_) => "the last cards".into(),
        None => counted(spoils.cards.len() as u64, "card"),
    };
    format!("{high} beats {low}.\n{winner} takes {prize}.")
}
