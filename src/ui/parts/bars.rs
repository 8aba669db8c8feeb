//! The bars at the top and the bottom of a screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::from_cell;
use crate::app::{Hint, Key, Targets};
use crate::ui::theme::{STRONG, Theme};

const DOT: &str = " · ";

const HINT_GAP: u16 = 2;

/// The screen's name on the left, and its status on the right. The program's name and the note are
/// shown if they fit.
pub struct Header<'a> {
    pub name: &'a str,
    pub note: Option<String>,
    pub status: Vec<Line<'a>>,
    pub theme: Theme,
}

impl Header<'_> {
    pub fn status_width(status: &[Line], theme: Theme) -> usize {
        dotted(status, theme).width()
    }
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let right = dotted(&self.status, self.theme);
        let program = Span::styled("railbird", self.theme.muted());
        let name = Span::styled(self.name, STRONG);
        let mut choices = vec![vec![program.clone(), name.clone()], vec![name.clone()]];
        if let Some(note) = self.note {
            let note = Span::styled(note, self.theme.palette.marked.ink());
            choices.insert(0, vec![name.clone(), note.clone()]);
            choices.insert(0, vec![program, name, note]);
        }
        let fits = |left: &Line| left.width() + 1 + right.width() <= area.width.into();
        let left = choices
            .iter()
            .map(|parts| dotted(parts, self.theme))
            .find(fits);
        left.render(area, buf);
        right.right_aligned().render(area, buf);
    }
}

fn dotted<'a>(parts: &[impl Clone + Into<Line<'a>>], theme: Theme) -> Line<'a> {
    let mut line = Line::default();
    for part in parts {
        if !line.spans.is_empty() {
            line.push_span(Span::styled(DOT, theme.muted()));
        }
        line.extend(part.clone().into());
    }
    line
}

/// The bottom row of the screen, with as many key hints as fit.
pub struct HintBar {
    pub hints: Vec<Hint>,
    pub theme: Theme,
}

impl StatefulWidget for HintBar {
    type State = Targets<Key>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets<Key>) {
        let mut x = area.x;
        for hint in self.fitting(area.width) {
            let line = self.line(&hint);
            let place = Rect {
                width: line.width() as u16,
                ..from_cell(area, x, area.y)
            }
            .intersection(area);
            targets.add(place, hint.keys[0]);
            // A hint with several keys gives each key its own part of the label to click.
            let share = (line.spans[0].width() / hint.keys.len()) as u16;
            for (index, &key) in (0..).zip(&hint.keys) {
                targets.add(
                    Rect {
                        x: x + index * share,
                        width: share,
                        ..place
                    },
                    key,
                );
            }
            line.render(place, buf);
            x = place.right() + HINT_GAP;
        }
    }
}

impl HintBar {
    fn line(&self, hint: &Hint) -> Line<'static> {
        let label = self.theme.spell(&hint.label()).into_owned();
        Line::from(vec![
            Span::styled(label, STRONG),
            Span::styled(format!(" {}", hint.meaning), self.theme.muted()),
        ])
    }

    fn fitting(&self, width: u16) -> Vec<Hint> {
        let mut hints: Vec<Hint> = Vec::new();
        for hint in &self.hints {
            match hints.last_mut() {
                // Neighbouring hints with the same meaning are merged, unless words would run
                // together.
                Some(last)
                    if last.meaning == hint.meaning
                        && !last.label().ends_with(char::is_alphabetic)
                        && !hint.label().starts_with(char::is_alphabetic) =>
                {
                    last.keys.extend(&hint.keys)
                }
                _ => hints.push(hint.clone()),
            }
        }
        let room = |hint: &Hint| self.line(hint).width() as u16 + HINT_GAP;
        while hints.iter().map(room).sum::<u16>() > width + HINT_GAP
            && let Some(least_needed) = (0..hints.len())
                .rev()
                .min_by_key(|&index| hints[index].priority)
        {
            hints.remove(least_needed);
        }
        hints
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::RICH;
    use crate::ui::parts::testing::rendered;

    #[test]
    fn a_narrow_header_drops_the_programs_name_and_then_the_note() {
        let header = || Header {
            name: "War",
            note: Some("1 down".into()),
            status: vec!["a".into(), "b".into()],
            theme: RICH,
        };
        let at = |width| rendered(header(), width, 1).concat();
        assert_eq!(
            [29, 28, 12].map(at),
            [
                "railbird · War · 1 down a · b",
                "War · 1 down           a · b",
                "War    a · b"
            ]
        );
    }
}
