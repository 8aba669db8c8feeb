//! The options pop-up: the fields, and under them what the focused one means or what is wrong with it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{
    Block, Borders, HighlightSpacing, Paragraph, Row, StatefulWidget, Table, Widget,
};

use super::fairness::Fairness;
use super::parts::{Popup, ScrollMark, from_cell, prose, text_spans};
use super::theme::{CHART, MUTED, PLAIN, PROBLEM, SELECTED, STRONG, Theme};
use crate::app::{Direction, Field, Form, FormScreen, FormTarget};

const WIDTH: u16 = 54;
const POINTER: &str = "▶ ";
const LABEL_WIDTH: u16 = 15;

/// Where a value's left arrow stands.
const VALUE_X: u16 = 2 + LABEL_WIDTH + 1;

/// A rule, and two lines for the help or a problem, so that the form keeps its size as one types.
const NOTE_HEIGHT: u16 = 3;

pub struct FormView(pub Theme);

impl StatefulWidget for FormView {
    type State = FormScreen;

    fn render(self, area: Rect, buf: &mut Buffer, screen: &mut FormScreen) {
        let count = screen.form.fields().len() as u16;
        // A game that has exact chances keeps their room while a value is bad.
        let chances = screen.form.odds();
        let odds_height = if chances
            .or_else(|| screen.form.base().odds_of_the_rules())
            .is_some()
        {
            Fairness::HEIGHT
        } else {
            0
        };
        let has_gaps =
            2 * count + 1 + odds_height + NOTE_HEIGHT + Popup::FRAME.height <= area.height;
        let gap = u16::from(has_gaps);
        let title = format!("{} options", screen.form.base().facts().title);
        let popup = Popup::new(
            &title,
            Size::new(WIDTH, gap + count * (1 + gap) + odds_height + NOTE_HEIGHT),
        );
        let [_, fields, odds, note] = popup.inside(area).layout(&Layout::vertical([
            Length(gap),
            Fill(1),
            Length(odds_height),
            Length(NOTE_HEIGHT),
        ]));
        popup.render(area, buf);
        Fields { gap }.render(fields, buf, screen);
        chances
            .map(|odds| Fairness {
                odds,
                theme: self.0,
            })
            .render(odds, buf);

        let hidden = usize::from(count.saturating_sub(fields.height));
        ScrollMark {
            above: screen.table.offset(),
            hidden,
        }
        .render(fields.outer(Margin::new(2, 0)), buf);
        Paragraph::new(explain(&screen.form, note.width))
            .block(Block::new().borders(Borders::TOP).border_style(MUTED))
            .render(note, buf);
    }
}

struct Fields {
    /// The blank rows under each.
    gap: u16,
}

impl StatefulWidget for Fields {
    type State = FormScreen;

    fn render(
        self,
        area: Rect,
        buf: &mut Buffer,
        FormScreen {
            form,
            table,
            targets,
            ..
        }: &mut FormScreen,
    ) {
        let values: Vec<Line> = (0..form.fields().len())
            .map(|index| value(form, index))
            .collect();
        let rows = form
            .fields()
            .iter()
            .zip(values.clone())
            .map(|(field, value)| {
                let label = Line::styled(
                    field.label(),
                    if form.problem(field).is_some() {
                        PROBLEM
                    } else {
                        STRONG
                    },
                );
                Row::new([label, value]).bottom_margin(self.gap)
            });
        // After the terminal has grown, an old offset would leave rows empty.
        *table.offset_mut() = table
            .offset()
            .min(values.len().saturating_sub(area.height.into()));
        table.select(Some(form.focus()));
        let widget = Table::new(rows, [Length(LABEL_WIDTH), Fill(1)])
            .highlight_symbol(Span::styled(POINTER, CHART.ink()))
            .highlight_spacing(HighlightSpacing::Always);
        StatefulWidget::render(widget, area, buf, table);

        targets.clear();
        for (row, field) in area
            .rows()
            .step_by(usize::from(1 + self.gap))
            .zip(table.offset()..values.len())
        {
            targets.add(row, FormTarget { field, arrow: None });
            if !matches!(form.fields()[field], Field::Seed(_)) {
                let arrows = [
                    (0, Direction::Backward),
                    (values[field].width() as u16 - 1, Direction::Forward),
                ];
                for (x, direction) in arrows {
                    let arrow =
                        from_cell(row, row.x + VALUE_X + x - 1, row.y).resize(Size::new(3, 1));
                    targets.add(
                        arrow,
                        FormTarget {
                            field,
                            arrow: Some(direction),
                        },
                    );
                }
            }
        }
    }
}

fn value(form: &Form, index: usize) -> Line<'static> {
    let field = &form.fields()[index];
    let is_focused = index == form.focus();
    let choice = |name: &str| {
        vec![Span::styled(
            format!(" {name} "),
            if is_focused { SELECTED } else { PLAIN },
        )]
    };
    let spans = match field {
        Field::Seed(entry) | Field::Number(_, entry) => {
            text_spans(entry, is_focused, WIDTH - VALUE_X - 2)
        }
        Field::Choice(setting, value) => choice(&setting.write(*value)),
        Field::Preset => choice(form.preset().map_or("your own", |preset| preset.name)),
    };
    let [left, right] = if matches!(field, Field::Seed(_)) {
        [" ", ""]
    } else {
        ["‹", "›"]
    };
    [
        vec![Span::styled(left, MUTED)],
        spans,
        vec![Span::styled(right, MUTED)],
    ]
    .concat()
    .into()
}

fn explain(form: &Form, width: u16) -> Text<'static> {
    match form.problem(form.focused()) {
        Some(problem) => Text::from(prose(&problem.to_string(), width)).style(PROBLEM),
        None => prose(&format!("{}.", form.help(form.focused())), width).into(),
    }
}
