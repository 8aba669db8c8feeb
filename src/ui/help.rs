//! The help pop-up: the keys of the screen under it, and the rules of its game.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use super::parts::{Popup, ScrollMark, prose};
use super::theme::{CHART, STRONG, Theme};
use crate::app::HelpScreen;

const WIDEST: u16 = 110;
const KEYS_WIDTH: u16 = 31;
const LABEL_WIDTH: usize = 11;
const GUTTER: u16 = 2;

/// In less room than this, the rules go under the keys.
const NARROWEST_RULES: u16 = 40;

pub struct HelpView {
    pub theme: Theme,
}

impl StatefulWidget for HelpView {
    type State = HelpScreen;

    fn render(self, area: Rect, buf: &mut Buffer, help: &mut HelpScreen) {
        let width = area.width.min(WIDEST) - Popup::FRAME.width;
        let (left, right) = match width
            .checked_sub(KEYS_WIDTH + GUTTER)
            .filter(|&rest| rest >= NARROWEST_RULES)
        {
            Some(rest) => (self.keys(help), rules(help, rest)),
            None => (
                [self.keys(help), vec![Line::default()], rules(help, width)].concat(),
                Vec::new(),
            ),
        };
        let length = left.len().max(right.len());
        let mut popup = Popup::new("Help", Size::new(width, length as u16));
        let inside = popup.inside(area);
        let hidden = length.saturating_sub(inside.height.into());
        help.scroll = help.scroll.min(hidden);
        help.page = usize::from(inside.height.saturating_sub(1));

        if help.scroll < hidden {
            let more = vec![
                Span::styled(self.theme.spell(" ↓ more "), STRONG),
                "─".into(),
            ];
            popup.block = popup.block.title_bottom(Line::from(more).right_aligned());
        }
        popup.render(area, buf);
        let widths = if right.is_empty() {
            [Fill(1), Length(0)]
        } else {
            [Length(KEYS_WIDTH + GUTTER), Fill(1)]
        };
        for (column, lines) in inside
            .layout::<2>(&Layout::horizontal(widths))
            .into_iter()
            .zip([left, right])
        {
            Paragraph::new(lines)
                .scroll((help.scroll as u16, 0))
                .render(column, buf);
        }
        ScrollMark {
            above: help.scroll,
            hidden,
        }
        .render(inside.outer(Margin::new(2, 0)), buf);
    }
}

impl HelpView {
    fn keys(&self, help: &HelpScreen) -> Vec<Line<'static>> {
        let rows = help.rows.iter().map(|&(ref label, meaning)| {
            Line::from(vec![
                Span::styled(
                    format!("{:<LABEL_WIDTH$} ", self.theme.spell(label)),
                    STRONG,
                ),
                meaning.into(),
            ])
        });
        std::iter::once(Line::styled("Keys and mouse", CHART.ink().bold()))
            .chain(rows)
            .collect()
    }
}

fn rules(help: &HelpScreen, width: u16) -> Vec<Line<'static>> {
    let of_game = help.setup.as_ref().map(|setup| {
        format!(
            "The rules of {}\n{}\nThis game: {}.",
            setup.facts().title,
            setup.facts().rules,
            setup.rules_in_brief()
        )
    });
    let chapters: Vec<_> = help
        .manual
        .into_iter()
        .chain(of_game.as_deref())
        .map(|text| chapter(text, width))
        .collect();
    chapters.join(&Line::default())
}

/// The first line is the title. A paragraph that starts "Name:" gets that in bold.
fn chapter(text: &str, width: u16) -> Vec<Line<'static>> {
    let mut paragraphs = text.lines();
    let mut lines = Vec::from_iter(
        paragraphs
            .next()
            .map(|title| Line::styled(title.to_owned(), CHART.ink().bold())),
    );
    for paragraph in paragraphs {
        let mut wrapped = prose(paragraph, width);
        if let Some((name, rest)) = wrapped[0].spans[0].content.clone().split_once(':') {
            wrapped[0].spans.splice(
                ..1,
                [
                    Span::styled(format!("{name}:"), STRONG),
                    rest.to_owned().into(),
                ],
            );
        }
        lines.extend(wrapped);
    }
    lines
}
