//! The scrolling log. Only the turns in view are put into words, so a long game costs nothing.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{DrawGame, Scene};
use crate::app::{LogView, Scroll, Target};
use crate::ui::parts::{Canvas, row};
use crate::ui::theme::{MUTED, STRONG};

/// The lines in view, each with its turn.
struct Page {
    lines: Vec<(usize, Line<'static>)>,
    /// Where the scrolling came to rest.
    scroll: Scroll,
}

pub fn draw<G: DrawGame>(canvas: &mut Canvas, area: Rect, scene: &Scene<G>, scroll: Option<Scroll>) {
    let digits = scene.turn.to_string().len().max(2);
    canvas.heading(row(area, 0), Span::styled(G::LOG_TITLE, STRONG));
    if let Some(columns) = G::LOG_COLUMNS {
        canvas.render(row(area, 1), Span::styled(format!("{:digits$} {columns}", ""), MUTED));
    }
    let top = 1 + u16::from(G::LOG_COLUMNS.is_some());
    let body = Rect { y: area.y + top, height: area.height - top, ..area };

    let entry = |turn: usize| {
        // The number and its gap on the left, and the scrollbar on the right.
        let mut lines = G::log_entry(scene.history, turn, area.width - digits as u16 - 2);
        let style = if turn == scene.turn { STRONG } else { MUTED };
        for (index, line) in lines.iter_mut().enumerate() {
            let number = if index == 0 { turn.to_string() } else { String::new() };
            line.spans.insert(0, Span::styled(format!("{number:>digits$} "), style));
        }
        lines
    };
    let newest = Scroll { turn: scene.turn, lines_up: 0 };
    let page = Page::at(scroll.unwrap_or(newest), scene.turn, body.height.into(), entry);

    let first_turn = page.lines.first().map_or(0, |&(turn, _)| turn);
    let turns_hidden = first_turn + scene.turn - page.scroll.turn;
    if turns_hidden > 0 {
        canvas.scrollbar(body, first_turn, turns_hidden + 1);
    }
    canvas.drawn.page = usize::from(body.height - 1);
    canvas.drawn.log = Some(LogView { scroll: Some(page.scroll).filter(|&scroll| scroll != newest) });
    for (place, (turn, line)) in body.rows().zip(page.lines) {
        canvas.render(place, line);
        canvas.drawn.targets.push((place, Target::Turn(turn)));
    }
}

impl Page {
    /// The page that ends nearest to `wanted` without running off either end of the log.
    fn at(wanted: Scroll, last_turn: usize, height: usize, entry: impl Fn(usize) -> Vec<Line<'static>>) -> Self {
        let length = |turn| entry(turn).len() as isize;
        let Scroll { mut turn, mut lines_up } = wanted;
        while lines_up < 0 && turn < last_turn {
            turn += 1;
            lines_up += length(turn);
        }
        while turn > 0 && lines_up >= length(turn) {
            lines_up -= length(turn);
            turn -= 1;
        }
        let lines_up = lines_up.clamp(0, length(turn) - 1);

        let lines_of = |turn| entry(turn).into_iter().map(move |line| (turn, line));
        let upwards = (0..=turn).rev().flat_map(|turn| lines_of(turn).rev());
        let mut lines: Vec<_> = upwards.skip(lines_up as usize).take(height).collect();
        if lines.len() == height {
            lines.reverse();
            return Self { lines, scroll: Scroll { turn, lines_up } };
        }

        // The top of the log is in view, so the page starts there instead.
        let lines: Vec<_> = (0..=last_turn).flat_map(lines_of).take(height).collect();
        let turn = lines.last().map_or(0, |&(turn, _)| turn);
        let shown = lines.iter().filter(|line| line.0 == turn).count() as isize;
        Self { lines, scroll: Scroll { turn, lines_up: length(turn) - shown } }
    }
}
