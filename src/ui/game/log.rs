//! The scrolling log. Only the turns in view are put into words, so a long game costs nothing.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::DrawGame;
use crate::app::{LogState, LogStyle, Scroll};
use crate::games::{History, Role};
use crate::text::capitalised;
use crate::ui::parts::{ScrollMark, hanging, section};
use crate::ui::theme::{MUTED, STRONG};

/// The lines in view, each with its turn.
struct Page {
    lines: Vec<(usize, Line<'static>)>,
    /// Where the scrolling came to rest.
    scroll: Scroll,
}

pub struct Log<'a, G: DrawGame> {
    pub history: &'a History<G>,
    /// The newest to tell of.
    pub turn: usize,
    pub style: LogStyle,
}

impl<G: DrawGame> Log<'_, G> {
    fn entry(&self, turn: usize, width: u16) -> Vec<Line<'static>> {
        if self.style == LogStyle::Brief {
            return G::log_entry(self.history, turn, width);
        }
        let sentences = self
            .history
            .transcript_of(turn)
            .into_iter()
            .filter(|line| line.role == Role::Sentence);
        let sentences: Vec<_> = sentences.map(|line| line.text).collect();
        // The transcript's indents are for a wider page.
        let indent = |text: &str| text.len() - text.trim_start().len();
        let least = sentences.iter().map(|text| indent(text)).min().unwrap_or(0);
        // The turn's number stands in the margin already.
        let number = format!("{} {turn}: ", capitalised(G::FACTS.turn));
        let wrap = |text: &String| {
            hanging(
                text.trim_start().trim_start_matches(&number),
                (indent(text) - least) / 3,
                width,
            )
        };
        sentences.iter().flat_map(wrap).collect()
    }
}

impl<G: DrawGame> StatefulWidget for Log<'_, G> {
    type State = LogState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut LogState) {
        let names = G::LOG_COLUMNS.filter(|_| self.style == LogStyle::Brief);
        let digits = self.turn.to_string().len().max(2);
        let [title, columns, body] = area.layout(&Layout::vertical([
            Length(1),
            Length(names.is_some().into()),
            Fill(1),
        ]));
        section(Span::styled(G::LOG_TITLE, STRONG)).render(title, buf);
        names
            .map(|names| Span::styled(format!("{:digits$} {names}", ""), MUTED))
            .render(columns, buf);

        let entry = |turn: usize| {
            // The number and its gap on the left, and the scrollbar on the right.
            let mut lines = self.entry(turn, area.width - digits as u16 - 2);
            let style = if turn == self.turn { STRONG } else { MUTED };
            for (index, line) in lines.iter_mut().enumerate() {
                let number = if index == 0 {
                    turn.to_string()
                } else {
                    String::new()
                };
                line.spans
                    .insert(0, Span::styled(format!("{number:>digits$} "), style));
            }
            lines
        };
        let newest = Scroll {
            turn: self.turn,
            lines_up: 0,
        };
        let page = Page::at(
            state.scroll.unwrap_or(newest),
            self.turn,
            body.height.into(),
            entry,
        );

        let above = page.lines.first().map_or(0, |&(turn, _)| turn);
        ScrollMark {
            above,
            hidden: above + self.turn - page.scroll.turn,
        }
        .render(body, buf);
        state.page = Some(usize::from(body.height - 1));
        state.scroll = Some(page.scroll).filter(|&scroll| scroll != newest);
        state.style = self.style;
        state.turns.clear();
        for (place, (turn, line)) in body.rows().zip(page.lines) {
            line.render(place, buf);
            state.turns.add(place, turn);
        }
    }
}

impl Page {
    /// The page that ends nearest to `wanted` without running off either end of the log.
    fn at(
        wanted: Scroll,
        last_turn: usize,
        height: usize,
        entry: impl Fn(usize) -> Vec<Line<'static>>,
    ) -> Self {
        let length = |turn| entry(turn).len() as isize;
        let Scroll {
            mut turn,
            mut lines_up,
        } = wanted;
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
            return Self {
                lines,
                scroll: Scroll { turn, lines_up },
            };
        }

        // The top of the log is in view, so the page starts there instead.
        let lines: Vec<_> = (0..=last_turn).flat_map(lines_of).take(height).collect();
        let turn = lines.last().map_or(0, |&(turn, _)| turn);
        let shown = lines.iter().filter(|line| line.0 == turn).count() as isize;
        Self {
            lines,
            scroll: Scroll {
                turn,
                lines_up: length(turn) - shown,
            },
        }
    }
}
