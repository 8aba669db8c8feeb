//! A turn in the log: who rolled what, and how far it took them.

use ratatui::text::{Line, Span};

use crate::games::roads::{Die, Roads};
use crate::games::{History, Player};
use crate::text::counted;
use crate::ui::game::{LogPage, transcript_sentences};
use crate::ui::theme::{FINISH, MUTED, PENALTY, STRONG};

pub fn entry(page: LogPage<Roads>, turn: usize) -> Vec<Line<'static>> {
    let Some(made) = page.history.event(turn) else {
        return opening(&page);
    };
    let mut line = rolls(&page, made.player, made.die);
    let reached = Span::styled(format!(" to {}", made.landed), MUTED);
    if line.width() + " to 77".len() <= page.width.into() && !made.finishes {
        line.push_span(reached);
    }
    let notice = if made.is_penalised() {
        Span::styled(
            format!("X back {}", made.landed - made.to),
            PENALTY.ink().bold(),
        )
    } else if made.finishes {
        Span::styled(" finish ", FINISH.badge())
    } else {
        return vec![line];
    };
    vec![line, Line::from(vec!["   ".into(), notice])]
}

fn opening(page: &LogPage<Roads>) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if !page.history.opening.is_empty() {
        lines.push(Span::styled("the roll-off", MUTED).into());
    }
    for dice in &page.history.opening {
        lines.extend(Player::BOTH.map(|player| rolls(page, player, dice[player])));
    }
    let starter = name(page, page.history.state(0).next);
    lines.push(Line::from(vec![starter, " starts".into()]));
    lines
}

fn name(page: &LogPage<Roads>, player: Player) -> Span<'static> {
    page.sides
        .badge_or_tag(player, page.width.saturating_sub(" starts".len() as u16))
}

fn rolls(page: &LogPage<Roads>, player: Player, die: Die) -> Line<'static> {
    let has_room = |side| name(page, side).width() + " rolls 6".len() <= page.width.into();
    let verb = if Player::BOTH.into_iter().all(has_room) {
        " rolls "
    } else {
        ": "
    };
    Line::from(vec![
        name(page, player),
        verb.into(),
        Span::styled(die.to_string(), STRONG),
    ])
}

/// The transcript names rows and columns, which the screen's board does not number.
pub fn sentences(history: &History<Roads>, turn: usize) -> Vec<String> {
    let made = match history.event(turn) {
        Some(made) if !made.finishes => made,
        _ => return transcript_sentences(history, turn),
    };
    let penalty = if made.is_penalised() {
        ", lands on a penalty point"
    } else {
        ""
    };
    let steps = counted(made.to.into(), "step");
    vec![format!(
        "{} rolls {}{penalty} and is {steps} on.",
        made.player, made.die
    )]
}
