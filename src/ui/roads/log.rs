//! A turn in the log: who rolled what, and where it took them.

use ratatui::text::{Line, Span};

use crate::games::roads::Roads;
use crate::games::{Player, Record};
use crate::ui::parts::{flow, tag};
use crate::ui::theme::{FINISH, MUTED, PENALTY, STRONG};

/// From this width there is room for whole words.
const WIDE: u16 = 25;

pub fn entry(record: &Record<Roads>, turn: usize, width: u16) -> Vec<Line<'static>> {
    let Some(made) = record.event(turn) else {
        let pair = |dice: &[_; 2]| {
            Player::BOTH.into_iter().flat_map(|player| [tag(player), format!(" {} ", dice[player]).into()]).collect()
        };
        return std::iter::once(Span::styled("the roll-off", MUTED).into())
            .chain(record.opening.iter().map(pair))
            .collect();
    };
    let mut lines = vec![vec![tag(made.player), " rolls ".into(), Span::styled(made.die.to_string(), STRONG)].into()];
    if width >= WIDE {
        flow(&mut lines, [Span::styled(format!("to {}", made.cell(made.landed)), MUTED)], 4, width);
    }
    if made.is_penalised() {
        let notice = if width >= WIDE { format!("X back to {}", made.cell(made.to)) } else { "X back 2".into() };
        lines.push(vec!["    ".into(), Span::styled(notice, PENALTY.ink().bold())].into());
    }
    if made.finishes() {
        lines.push(vec!["    ".into(), Span::styled(" finish ", FINISH.badge())].into());
    }
    lines
}
