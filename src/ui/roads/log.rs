//! A turn in the log: the roll in its player's column, with any penalty beside it.

use ratatui::text::{Line, Span};

use crate::games::roads::Roads;
use crate::games::{History, Sentence, sentence};
use crate::text::counted;
use crate::ui::game::{LogPage, transcript_sentences};

pub fn entry(page: LogPage<Roads>, turn: usize) -> Vec<Line<'static>> {
    let Some(made) = page.history.event(turn) else {
        return opening(&page);
    };
    let hue = page.theme.player(made.player);
    let mut cell = Line::from(Span::styled(format!(" {}", made.die), hue.ink().bold()));
    if made.is_penalised() {
        let mut penalty = format!("X-{}", made.landed - made.to);
        if cell.width() + penalty.len() > page.column_width() {
            penalty = "X".into();
        }
        cell.push_span(Span::styled(penalty, page.theme.palette.bad.ink().bold()));
    } else if made.finishes {
        cell = Span::styled(format!(" {}★", made.die), hue.badge()).into();
    }
    let mut cells = [Line::default(), Line::default()];
    cells[made.player] = cell;
    vec![page.row(cells)]
}

fn opening(page: &LogPage<Roads>) -> Vec<Line<'static>> {
    let roll_off = &page.history.opening;
    let title = if roll_off.is_empty() || usize::from(page.width) < "roll-off".len() {
        "start"
    } else {
        "roll-off"
    };
    let mut lines = vec![Span::styled(title, page.theme.muted()).into()];
    for dice in roll_off {
        lines.push(
            page.row(dice.map(|die| Span::styled(format!(" {die}"), page.theme.muted()).into())),
        );
    }
    lines
}

/// A turn in sentences. They count steps, because the transcript's rows and columns are not
/// numbered on screen.
pub fn sentences(history: &History<Roads>, turn: usize) -> Vec<Sentence> {
    let made = match history.event(turn) {
        Some(made) if !made.finishes => made,
        _ => return transcript_sentences(history, turn),
    };
    let mut told = sentence!("{} rolls {}", made.player, made.die);
    if made.is_penalised() {
        let setback = counted((made.landed - made.to).into(), "step");
        told.push(format!(", lands on an X, goes back {setback}"));
    }
    vec![sentence!(
        "{} and is {} on.",
        told,
        counted(made.to.into(), "step")
    )]
}
