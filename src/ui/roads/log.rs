//! A turn in the log: who rolled what, and where it took them.

use ratatui::text::{Line, Span};

use crate::games::roads::{Die, Roads};
use crate::games::{History, Player};
use crate::ui::parts::{flow, tag};
use crate::ui::theme::{FINISH, MUTED, PENALTY, STRONG};

/// From this width there is room for whole words.
const WIDE: u16 = 25;

pub fn entry(history: &History<Roads>, turn: usize, width: u16) -> Vec<Line<'static>> {
    let Some(made) = history.event(turn) else {
        let rolls = history
            .opening
            .iter()
            .flat_map(|dice| Player::BOTH.map(|player| rolls(player, dice[player])));
        let starts = vec![tag(history.state(0).next), " starts".into()].into();
        let title = history
            .opening
            .first()
            .map(|_| Span::styled("the roll-off", MUTED).into());
        return title.into_iter().chain(rolls).chain([starts]).collect();
    };
    let road = history.setup.game.road(made.player);
    let mut lines = vec![rolls(made.player, made.die)];
    if width >= WIDE {
        flow(
            &mut lines,
            [Span::styled(
                format!("to {}", road.cell(made.landed)),
                MUTED,
            )],
            4,
            width,
        );
    }
    if made.is_penalised() {
        let notice = if width >= WIDE {
            format!("X back to {}", road.cell(made.to))
        } else {
            format!("X back {}", made.landed - made.to)
        };
        lines.push(vec!["    ".into(), Span::styled(notice, PENALTY.ink().bold())].into());
    }
    if made.finishes {
        lines.push(vec!["    ".into(), Span::styled(" finish ", FINISH.badge())].into());
    }
    lines
}

fn rolls(player: Player, die: Die) -> Line<'static> {
    vec![
        tag(player),
        " rolls ".into(),
        Span::styled(die.to_string(), STRONG),
    ]
    .into()
}
