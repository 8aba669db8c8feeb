//! The two lines under the cards: the cry of a war, and what happened.

use ratatui::text::{Line, Span};

use super::stages::{Stage, Stages};
use crate::games::sentence;
use crate::games::war::{War, war_name};
use crate::ui::game::Scene;

pub fn caption(scene: &Scene<War>, stages: Option<Stages>, width: u16) -> Vec<Line<'static>> {
    let theme = scene.theme;
    let mut lines = scene.sides.paragraph(&scene.commentary, width, theme);
    if lines.len() > 2 {
        // The cards themselves show which was the higher, so that sentence is the one to go.
        lines = scene.sides.paragraph(&scene.commentary[1..], width, theme);
    }
    let Some(stages) = stages else {
        if scene.is_paused {
            lines.push(Line::styled("Press space to turn up two.", theme.muted()));
        }
        return lines;
    };
    let mut wars = stages.wars_called();
    if let Stage::Tie { war } | Stage::War { war } = stages.now() {
        wars = war + 1;
        if scene.has_time_for_words {
            let rank = stages.battle.tied_cards(war)[0].rank().name();
            lines = scene
                .sides
                .prose(&sentence!("{} meets {}.", rank, rank), width, theme);
        }
    }
    if lines.len() < 2 {
        let heading = (wars > 0).then(|| cry(wars, scene));
        lines.resize(1, Line::default());
        lines.insert(0, heading.unwrap_or_default());
    }
    lines
}

/// The name of a battle with this many ties, such as "DOUBLE WAR!".
fn cry(wars: usize, scene: &Scene<War>) -> Line<'static> {
    let words = format!(" {}! ", war_name(wars).to_uppercase());
    Span::styled(words, scene.theme.palette.bad.badge()).into()
}
