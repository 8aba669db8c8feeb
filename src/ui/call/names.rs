//! The pop-up with the callers' names.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::{MOST_CALLERS, NamesScreen};
use crate::ui::parts::{FieldText, Popup, prose};
use crate::ui::theme::{CHART, MUTED, PROBLEM, SERIES};

const WIDTH: u16 = 44;
const ADVICE: &str = "One to four callers take turns. Type a name in each place that you need.";

pub struct NamesView;

impl StatefulWidget for NamesView {
    type State = NamesScreen;

    fn render(self, area: Rect, buf: &mut Buffer, names: &mut NamesScreen) {
        let popup = Popup::new("Who is calling?", Size::new(WIDTH, MOST_CALLERS as u16 + 5));
        let rows = Layout::vertical([Length(1), Length(MOST_CALLERS as u16), Length(1), Fill(1)]);
        let [_, fields, _, note] = popup.inside(area).layout(&rows);
        popup.render(area, buf);
        names.targets.clear();
        for (place, (field, row)) in names.fields.iter().zip(fields.rows()).enumerate() {
            let is_focused = place == names.focus;
            let mut line = Line::from(vec![
                Span::styled(if is_focused { "▶ " } else { "  " }, CHART.ink()),
                Span::styled(
                    format!("Caller {} ", char::from(b'A' + place as u8)),
                    SERIES[place].ink().bold(),
                ),
            ]);
            let label_width = line.width() as u16;
            let text = FieldText::new(field, is_focused, WIDTH - label_width);
            if is_focused {
                names.caret = Some(Position::new(row.x + label_width + text.caret, row.y));
            }
            line.push_span(text.span);
            line.render(row, buf);
            names.targets.add(row, place);
        }
        let (words, style) = match &names.problem {
            Some(problem) => (problem.to_string(), PROBLEM),
            None => (ADVICE.into(), MUTED),
        };
        Text::from(prose(&words, note.width))
            .style(style)
            .render(note, buf);
    }
}
