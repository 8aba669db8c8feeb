//! The bars at the top and the bottom of a screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::Hint;
use crate::ui::theme::{MUTED, STRONG, Theme};

const DOT: &str = " · ";

/// The screen's name on the left, and its status on the right. The program's name and the note are
/// shown if they fit.
pub struct Header<'a> {
    pub name: &'a str,
    pub note: Option<String>,
    pub status: Vec<Span<'a>>,
}

impl Header<'_> {
    pub fn status_width(status: &[Span]) -> usize {
        dotted(status).width()
    }
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let right = dotted(&self.status);
        let program = Span::styled("railbird", MUTED);
        let name = Span::styled(self.name, STRONG);
        let mut choices = vec![vec![program.clone(), name.clone()], vec![name.clone()]];
        if let Some(note) = self.note {
            choices.insert(0, vec![program, name, Span::styled(note, MUTED)]);
        }
        let fits = |left: &Line| left.width() + 1 + right.width() <= area.width.into();
        let left = choices.iter().map(|parts| dotted(parts)).find(fits);
        left.render(area, buf);
        right.right_aligned().render(area, buf);
    }
}

fn dotted<'a>(parts: &[Span<'a>]) -> Line<'a> {
    let mut line = Line::default();
    for part in parts {
        if !line.spans.is_empty() {
            line.push_span(Span::styled(DOT, MUTED));
        }
        line.push_span(part.clone());
    }
    line
}

/// As many of the hints as fit.
pub struct HintBar {
    pub hints: Vec<Hint>,
    pub theme: Theme,
}

impl Widget for HintBar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { mut hints, theme } = self;
        // Neighbours that mean the same share one hint.
        hints.dedup_by(|later, first| {
            (later.meaning == first.meaning)
                .then(|| first.label += &later.label)
                .is_some()
        });
        let line = |hints: &[Hint]| -> Line {
            let spans = |hint: &Hint| {
                let label = Span::styled(theme.spell(&hint.label).into_owned(), STRONG);
                [
                    Span::raw("  "),
                    label,
                    Span::styled(format!(" {}", hint.meaning), MUTED),
                ]
            };
            hints.iter().flat_map(spans).skip(1).collect()
        };
        while line(&hints).width() > area.width.into()
            && let Some(least_needed) = (0..hints.len())
                .rev()
                .min_by_key(|&index| hints[index].need)
        {
            hints.remove(least_needed);
        }
        line(&hints).render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::rendered;

    #[test]
    fn a_narrow_header_drops_the_note_and_then_the_programs_name() {
        let header = || Header {
            name: "War",
            note: Some("1 down".into()),
            status: vec!["a".into(), "b".into()],
        };
        let at = |width| rendered(header(), width, 1).concat();
        assert_eq!(
            [29, 28, 12].map(at),
            [
                "railbird · War · 1 down a · b",
                "railbird · War         a · b",
                "War    a · b"
            ]
        );
    }
}
