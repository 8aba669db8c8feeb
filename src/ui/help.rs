//! The help pop-up: the keys of the screen under it, and the rules of its game.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use super::parts::{Popup, ScrollMark, prose};
use super::theme::{STRONG, Theme};
use crate::app::HelpScreen;
use crate::games::Facts;

const WIDEST: u16 = 110;
const KEYS_WIDTH: u16 = 31;
const LABEL_WIDTH: usize = 11;
const GUTTER: u16 = 2;

/// If the rules would have fewer columns than this, they go under the keys instead of beside them.
const NARROWEST_RULES: u16 = 40;

pub struct HelpView {
    pub theme: Theme,
}

impl StatefulWidget for HelpView {
    type State = HelpScreen;

    fn render(self, area: Rect, buf: &mut Buffer, help: &mut HelpScreen) {
        let width = area.width.min(WIDEST) - Popup::FRAME.width;
        let beside_keys = width.saturating_sub(KEYS_WIDTH + GUTTER);
        let mut left = self.keys(help);
        let mut right = Vec::new();
        if beside_keys >= NARROWEST_RULES {
            right = rules(help, beside_keys, self.theme);
        } else {
            left.push(Line::default());
            left.extend(rules(help, width, self.theme));
        }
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
        let columns: [Rect; 2] = inside.layout(&Layout::horizontal(widths));
        for (column, lines) in columns.into_iter().zip([left, right]) {
            Paragraph::new(lines)
                .scroll((help.scroll as u16, 0))
                .render(column, buf);
        }
        ScrollMark {
            above: help.scroll,
            hidden,
            theme: self.theme,
        }
        .render(inside.outer(Margin::new(2, 0)), buf);
    }
}

impl HelpView {
    fn keys(&self, help: &HelpScreen) -> Vec<Line<'static>> {
        let mut lines = vec![Line::from(Span::styled(
            "Keys and mouse",
            self.theme.accent().ink().bold(),
        ))];
        for (label, meaning) in &help.rows {
            let label = format!("{:<LABEL_WIDTH$} ", self.theme.spell(label));
            lines.push(Line::from(vec![
                Span::styled(label, STRONG),
                Span::raw(*meaning),
            ]));
        }
        lines
    }
}

fn rules(help: &HelpScreen, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let mut chapters = Vec::new();
    if let Some(manual) = help.topic.manual {
        chapters.push(chapter(manual, width, theme));
    }
    if let Some(setup) = &help.topic.game {
        let Facts { title, rules, .. } = setup.facts();
        let in_force = setup.rules_in_brief();
        let text = format!("The rules of {title}\n{rules}\nThis game: {in_force}.");
        chapters.push(chapter(&text, width, theme));
    }
    chapters.join(&Line::default())
}

/// Lays out a help text. Its first line is the title, and a paragraph that starts with "Name:" has
/// that in bold.
fn chapter(text: &str, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let mut paragraphs = text.lines();
    let title = paragraphs.next().unwrap_or_default();
    let mut lines = vec![Line::from(Span::styled(
        title.to_owned(),
        theme.accent().ink().bold(),
    ))];
    for paragraph in paragraphs {
        let mut wrapped = prose(&paragraph.into(), width, theme);
        let spans = &mut wrapped[0].spans;
        if let Some(first) = spans.first()
            && let Some((name, rest)) = first.content.clone().split_once(':')
        {
            spans[0] = Span::raw(rest.to_owned());
            spans.insert(0, Span::styled(format!("{name}:"), STRONG));
        }
        lines.extend(wrapped);
    }
    lines
}
