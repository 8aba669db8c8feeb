//! The bars at the top and the bottom of a screen.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Canvas;
use crate::app::{Need, Place, bindings};
use crate::ui::theme::{MUTED, STRONG};

const DOT: &str = " · ";

/// The screen's name on the left, and its `status` on the right. The program's name and the `note`
/// are shown if they fit.
pub fn header(canvas: &mut Canvas, area: Rect, name: &str, note: Option<String>, status: Vec<Span>) {
    let mut right = Line::default();
    for (index, item) in status.into_iter().enumerate() {
        right.extend((index > 0).then(|| Span::styled(DOT, MUTED)).into_iter().chain([item]));
    }
    let (program, name) = (Span::styled(format!("railbird{DOT}"), MUTED), Span::styled(name, STRONG));
    let note = Span::styled(note.map(|note| format!("{DOT}{note}")).unwrap_or_default(), MUTED);
    let choices = [vec![program.clone(), name.clone(), note], vec![program, name.clone()], vec![name]];
    let left = choices.into_iter().map(Line::from).find(|left| left.width() + 1 + right.width() <= area.width.into());
    canvas.render(area, left.unwrap_or_default());
    canvas.render(area, right.right_aligned());
}

/// As many of the keys that work in `place` as fit.
pub fn hints(canvas: &mut Canvas, area: Rect, place: Place) {
    let hint = |key, meaning| {
        [Span::styled(canvas.theme.spell(key), STRONG), Span::styled(format!(" {meaning}"), MUTED), Span::raw("  ")]
    };
    let mut hints: Vec<(Need, [Span; 3])> =
        bindings(place).filter_map(|binding| binding.hint).map(|it| (it.need, hint(it.key, it.meaning))).collect();
    // The gap after the last hint may fall off the edge.
    while hints.iter().flat_map(|(_, spans)| spans).map(Span::width).sum::<usize>() > usize::from(area.width) + 2 {
        let Some(least_needed) = (0..hints.len()).min_by_key(|&index| hints[index].0) else { break };
        hints.remove(least_needed);
    }
    let line: Line = hints.into_iter().flat_map(|(_, spans)| spans).collect();
    canvas.render(area, line);
}
