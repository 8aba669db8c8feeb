//! The scrolling log. Only the turns in view are laid out, so a long game draws as fast as a short
//! one.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{DrawGame, LogPage};
use crate::app::{LogState, LogStyle, Scroll, Sides};
use crate::games::{History, Sentence};
use crate::text::capitalised;
use crate::ui::parts::{ScrollMark, section};
use crate::ui::theme::{STRONG, Theme};

/// The lines in view, each with its turn.
struct Page {
    lines: Vec<(usize, Line<'static>)>,
    /// The scroll position, after it has been limited to the length of the log.
    scroll: Scroll,
}

pub struct Log<'a, G: DrawGame> {
    pub history: &'a History<G>,
    pub sides: &'a Sides,
    /// The newest turn to show.
    pub turn: usize,
    pub style: LogStyle,
    pub theme: Theme,
}

impl<G: DrawGame> Log<'_, G> {
    fn page(&self, width: u16) -> LogPage<'_, G> {
        LogPage {
            history: self.history,
            sides: self.sides,
            width,
            theme: self.theme,
        }
    }

    /// The lines about `turn`, with its number in a margin that is `digits` wide.
    fn numbered_entry(&self, turn: usize, digits: usize, width: u16) -> Vec<Line<'static>> {
        let mut lines = match self.style {
            LogStyle::Brief => G::log_entry(self.page(width), turn),
            LogStyle::Sentences => self.sentences(turn, width),
        };
        let style = if turn == self.turn {
            STRONG
        } else {
            self.theme.muted()
        };
        let mut number = turn.to_string();
        for line in &mut lines {
            line.spans
                .insert(0, Span::styled(format!("{number:>digits$} "), style));
            number.clear();
        }
        lines
    }

    fn sentences(&self, turn: usize, width: u16) -> Vec<Line<'static>> {
        let sentences = G::sentences(self.history, turn);
        let indent = |sentence: &Sentence| {
            let words = sentence.opening_words();
            words.len() - words.trim_start().len()
        };
        let least = sentences.iter().map(indent).min().unwrap_or(0);
        // The turn's number is already in the margin.
        let number = format!("{} {turn}: ", capitalised(G::FACTS.turn));
        let mut lines = Vec::new();
        for sentence in &sentences {
            let opening = sentence
                .opening_words()
                .trim_start()
                .trim_start_matches(&number);
            // The transcript's indents are meant for a wider page.
            lines.extend(self.sides.hanging(
                &sentence.with_opening_words(opening),
                (indent(sentence) - least) / 3,
                width,
                self.theme,
            ));
        }
        lines
    }
}

impl<G: DrawGame> StatefulWidget for Log<'_, G> {
    type State = LogState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut LogState) {
        let digits = self.turn.to_string().len().max(3);
        // Leave room for the number and its gap on the left, and for the scrollbar on the right.
        let width = area.width - digits as u16 - 2;
        let names = match self.style {
            LogStyle::Brief => self.page(width).heading(),
            LogStyle::Sentences => Vec::new(),
        };
        let [title, columns, body] = area.layout(&Layout::vertical([
            Length(1),
            Length(names.len() as u16),
            Fill(1),
        ]));
        section(Span::styled(G::LOG_TITLE, STRONG), self.theme).render(title, buf);
        let [_, over_the_entries] =
            columns.layout(&Layout::horizontal([Length(digits as u16 + 1), Fill(1)]));
        Text::from(names).render(over_the_entries, buf);

        let entry = |turn| self.numbered_entry(turn, digits, width);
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
            theme: self.theme,
        }
        .render(body, buf);
        state.page = Some(usize::from(body.height - 1));
        state.scroll = (page.scroll != newest).then_some(page.scroll);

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
