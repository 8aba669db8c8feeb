//! The help pop-up: the keys of the screen under it, and the rules of its game.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::parts::{Canvas, prose};
use super::theme::{CHART, STRONG, Theme};
use crate::app::{App, Help, Place, bindings};
use crate::games::AnySetup;

const WIDEST: u16 = 110;
const KEYS_WIDTH: u16 = 31;
const LABEL_WIDTH: usize = 11;
const GUTTER: u16 = 2;

/// In less room than this, the rules go under the keys.
const NARROWEST_RULES: u16 = 40;

/// The border and the padding on both sides.
const FRAME: Size = Size::new(4, 2);

pub fn draw(canvas: &mut Canvas, screen: Rect, app: &App, help: Help) {
    let width = screen.width.min(WIDEST) - FRAME.width;
    let (place, setup) = (app.place_under_help(), app.setup_on_show());
    let (left, right) = match width.checked_sub(KEYS_WIDTH + GUTTER).filter(|&rest| rest >= NARROWEST_RULES) {
        Some(rest) => (keys(place, canvas.theme), rules(&setup, rest)),
        None => ([keys(place, canvas.theme), vec![Line::default()], rules(&setup, width)].concat(), Vec::new()),
    };
    let length = left.len().max(right.len());
    let inside = canvas.popup(screen, Size::new(width + FRAME.width, length as u16 + FRAME.height), "Help");

    let hidden = length.saturating_sub(inside.height.into());
    let scroll = help.scroll.min(hidden);
    let left_width = if right.is_empty() { width } else { KEYS_WIDTH };
    let columns: [Rect; 2] = inside.layout(
        &Layout::horizontal([Length(left_width), Fill(1)]).spacing(width.min(left_width + GUTTER) - left_width),
    );
    for (column, lines) in columns.into_iter().zip([left, right]) {
        canvas.render(column, Paragraph::new(lines).scroll((scroll as u16, 0)));
    }
    if hidden > 0 {
        canvas.scrollbar(inside.outer(Margin::new(2, 0)), scroll, hidden + 1);
    }
    if scroll < hidden {
        let more = Line::from(Span::styled(canvas.theme.spell(" ↓ more "), STRONG)).right_aligned();
        canvas.render(Rect { y: inside.bottom(), height: 1, ..inside }, more);
    }
    canvas.drawn.help = Some(Help { scroll });
    canvas.drawn.page = usize::from(inside.height.saturating_sub(1));
}

fn keys(place: Place, theme: Theme) -> Vec<Line<'static>> {
    let mouse: &[_] = match place {
        Place::Menu => &[("click", "watch a game")],
        Place::Game | Place::LastTurn => &[("click", "go to a turn shown"), ("wheel", "scroll the log")],
        Place::Stats | Place::Options | Place::Help => &[],
    };
    let keys = bindings(place).map(|binding| (binding.label, binding.meaning));
    let rows =
        keys.chain(mouse.iter().copied()).chain([("shift-drag", "still selects text")]).map(|(label, meaning)| {
            Line::from(vec![Span::styled(format!("{:<LABEL_WIDTH$} ", theme.spell(label)), STRONG), meaning.into()])
        });
    std::iter::once(Line::styled("Keys and mouse", CHART.ink().bold())).chain(rows).collect()
}

/// A paragraph that starts "Name:" gets that in bold.
fn rules(setup: &AnySetup, width: u16) -> Vec<Line<'static>> {
    let facts = setup.facts();
    let mut lines = vec![Line::styled(format!("The rules of {}", facts.title), CHART.ink().bold())];
    let in_force = format!("This game: {}.", setup.rules_in_brief());
    for paragraph in facts.rules.lines().chain(["", &in_force]) {
        let mut wrapped = prose(paragraph, width);
        if let Some((name, rest)) = wrapped[0].spans[0].content.clone().split_once(':') {
            wrapped[0].spans.splice(..1, [Span::styled(format!("{name}:"), STRONG), rest.to_owned().into()]);
        }
        lines.extend(wrapped);
    }
    lines
}
