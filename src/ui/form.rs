//! The options pop-up: the presets, the fields, and what the focused one means or what is wrong.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{
    Block, Borders, HighlightSpacing, Paragraph, Row, StatefulWidget, Table, Widget,
};

use super::fairness::FairnessBar;
use super::parts::{FieldText, Popup, ScrollMark, from_cell, prose, row};
use super::theme::{PLAIN, SELECTED, STRONG, Theme};
use crate::app::{Field, Form, FormScreen, FormTarget, StepDirection};

const WIDTH: u16 = 54;
const POINTER: &str = "▶ ";
const LABEL_WIDTH: u16 = 15;

/// The column of the left arrow beside a value.
const VALUE_X: u16 = 2 + LABEL_WIDTH + 1;
const VALUE_WIDTH: u16 = WIDTH - VALUE_X - 2;

/// The rows for a label, the presets and a dividing line.
const PRESETS_HEIGHT: u16 = 3;

/// The rows for a dividing line and two lines of help. They are always kept, so that the form does
/// not change size during typing.
const NOTE_HEIGHT: u16 = 3;

pub struct FormView(pub Theme);

impl StatefulWidget for FormView {
    type State = FormScreen;

    fn render(self, area: Rect, buf: &mut Buffer, screen: &mut FormScreen) {
        let Self(theme) = self;
        let count = screen.form.fields().len() as u16 - 1;
        // The room for the exact chances is kept even while an invalid value hides them.
        let has_odds = screen.form.base().odds_of_the_rules().is_some();
        let odds_height = if has_odds { 1 + FairnessBar::HEIGHT } else { 0 };
        let title = format!("{} options", screen.form.base().facts().title);
        let popup = Popup::new(
            &title,
            Size::new(WIDTH, PRESETS_HEIGHT + count + odds_height + NOTE_HEIGHT),
        );
        let rows = [
            Length(PRESETS_HEIGHT),
            Fill(1),
            Length(odds_height),
            Length(NOTE_HEIGHT),
        ];
        let [presets, fields, odds, note] = popup.inside(area).layout(&Layout::vertical(rows));
        popup.render(area, buf);

        screen.targets.clear();
        Presets(theme).render(presets, buf, screen);
        Fields(theme).render(fields, buf, screen);
        let hidden = usize::from(count.saturating_sub(fields.height));
        let above = screen.table.offset();
        ScrollMark {
            above,
            hidden,
            theme,
        }
        .render(fields.outer(Margin::new(2, 0)), buf);
        if let Some(chances) = screen.form.odds() {
            FairnessBar {
                odds: chances,
                theme,
            }
            .render(row(odds, 1).union(row(odds, 2)), buf);
        }
        Paragraph::new(explain(&screen.form, note.width, theme))
            .block(rule(Borders::TOP, theme))
            .render(note, buf);
    }
}

fn rule(side: Borders, theme: Theme) -> Block<'static> {
    Block::new().borders(side).border_style(theme.muted())
}

/// The form's first field, with all of its choices in a row.
struct Presets(Theme);

impl StatefulWidget for Presets {
    type State = FormScreen;

    fn render(self, area: Rect, buf: &mut Buffer, screen: &mut FormScreen) {
        let Self(theme) = self;
        let form = &screen.form;
        let is_focused = matches!(form.focused(), Field::Preset);
        let pointer = if is_focused {
            Span::styled(POINTER, theme.accent().ink())
        } else {
            Span::raw("  ")
        };
        Line::from(vec![pointer, Span::styled(Field::Preset.label(), STRONG)]).render(area, buf);
        rule(Borders::BOTTOM, theme).render(area, buf);

        let in_force = form.preset().map(|preset| preset.name);
        let mut x = area.x + 1;
        for (index, preset) in form.base().kind().presets().iter().enumerate() {
            let style = if in_force == Some(preset.name) {
                theme.accent().badge()
            } else {
                PLAIN
            };
            let name = Span::styled(format!(" {} ", preset.name), style);
            let place = Rect::new(x, area.y + 1, name.width() as u16, 1).intersection(area);
            name.render(place, buf);
            screen.targets.add(place, FormTarget::Preset(index));
            x = place.right() + 1;
        }
    }
}

/// All the fields after the presets.
struct Fields(Theme);

impl StatefulWidget for Fields {
    type State = FormScreen;

    fn render(self, area: Rect, buf: &mut Buffer, screen: &mut FormScreen) {
        let Self(theme) = self;
        let FormScreen {
            form,
            table,
            targets,
            caret,
            ..
        } = screen;
        let fields = &form.fields()[1..];
        let focus = form.focus().checked_sub(1);
        let mut values = Vec::new();
        let mut rows = Vec::new();
        for (index, field) in fields.iter().enumerate() {
            let style = if form.problem(field).is_some() {
                theme.problem()
            } else {
                STRONG
            };
            let value = Value::of(field, focus == Some(index), theme);
            rows.push(Row::new([
                Line::styled(field.label(), style),
                value.line.clone(),
            ]));
            values.push(value);
        }
        table.select(focus);
        // After the terminal has grown, an old offset would leave rows empty.
        let most_offset = fields.len().saturating_sub(area.height.into());
        *table.offset_mut() = table.offset().min(most_offset);
        let widget = Table::new(rows, [Length(LABEL_WIDTH), Fill(1)])
            .highlight_symbol(Span::styled(POINTER, theme.accent().ink()))
            .highlight_spacing(HighlightSpacing::Always);
        StatefulWidget::render(widget, area, buf, table);

        *caret = None;
        for (row, index) in area.rows().zip(table.offset()..fields.len()) {
            let value = &values[index];
            let left = row.x + VALUE_X;
            targets.add(row, FormTarget::Field(1 + index));
            if value.has_arrows {
                let right = left + value.line.width() as u16 - 1;
                for (x, direction) in [
                    (left, StepDirection::Backward),
                    (right, StepDirection::Forward),
                ] {
                    let arrow = from_cell(row, x - 1, row.y).resize(Size::new(3, 1));
                    targets.add(arrow, FormTarget::Arrow(1 + index, direction));
                }
            }
            if focus == Some(index) {
                *caret = value
                    .caret
                    .map(|caret| Position::new(left + 1 + caret, row.y));
            }
        }
    }
}

struct Value {
    line: Line<'static>,
    has_arrows: bool,
    /// The column of the caret. `None` if the value is not one that is typed.
    caret: Option<u16>,
}

impl Value {
    fn of(field: &Field, is_focused: bool, theme: Theme) -> Self {
        let (span, caret) = match field {
            Field::Seed(entry) | Field::Number(_, entry) | Field::Name(_, entry) => {
                let text = FieldText::new(entry, is_focused, VALUE_WIDTH);
                (text.span, Some(text.caret))
            }
            Field::Choice(setting, value) => {
                let style = if is_focused { SELECTED } else { PLAIN };
                (
                    Span::styled(format!(" {} ", setting.write(*value)), style),
                    None,
                )
            }
            Field::Preset => (Span::default(), None),
        };
        let has_arrows = matches!(field, Field::Number(..) | Field::Choice(..));
        let [left, right] = match field {
            Field::Name(..) => ["[", "]"],
            _ if has_arrows => ["‹", "›"],
            _ => [" ", ""],
        };
        let line = Line::from(vec![
            Span::styled(left, theme.muted()),
            span,
            Span::styled(right, theme.muted()),
        ]);
        Self {
            line,
            has_arrows,
            caret,
        }
    }
}

fn explain(form: &Form, width: u16, theme: Theme) -> Text<'static> {
    match form.problem(form.focused()) {
        Some(problem) => {
            Text::from(prose(&problem.to_string().into(), width, theme)).style(theme.problem())
        }
        None => prose(
            &format!("{}.", form.help(form.focused())).into(),
            width,
            theme,
        )
        .into(),
    }
}
