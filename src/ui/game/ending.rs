//! The end of a game: the bird, the winner's name in large letters, the result and the story.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, StatefulWidget, Widget};

use super::graph::OddsGraph;
use super::story::Telling;
use crate::app::{LiveGame, Playback, Progress, Sides};
use crate::games::{AnyHistory, Kind, Outcome};
use crate::ui::parts::{BigText, Bird, Centred, Mood, centred, section};
use crate::ui::theme::{MUTED, Theme, hue_of};

/// The rows of an ending under the table, and of one on a large screen.
pub const STRIP: u16 = 7;
pub const LARGE_STRIP: u16 = 12;
pub const LARGE_STRIP_WIDTH: u16 = 140;
pub const NARROWEST_STRIP: u16 = 76;

const NARROWEST_GRAPH: u16 = 22;

pub struct EndingPanel<'a> {
    pub sides: &'a Sides,
    /// Of the flourish.
    pub progress: Progress,
    /// Where there is no room under the table, the ending takes its place.
    pub has_whole_page: bool,
    pub theme: Theme,
}

impl StatefulWidget for EndingPanel<'_> {
    type State = LiveGame;

    fn render(self, area: Rect, buf: &mut Buffer, live: &mut LiveGame) {
        if self.has_whole_page {
            self.render_page(area, buf, live)
        } else {
            self.render_strip(area, buf, live)
        }
    }
}

impl EndingPanel<'_> {
    /// The result over the bird, beside which are the name and the graph, and under them the story.
    fn render_strip(&self, area: Rect, buf: &mut Buffer, live: &mut LiveGame) {
        let history = live.playback.history().clone();
        let block = section(self.result(&live.playback));
        let inside = block.inner(area);
        block.render(area, buf);

        let is_large = area.height >= LARGE_STRIP;
        let (scale, name_height, gap) = if is_large { (2, 5, 1) } else { (1, 3, 0) };
        let [bird, rest] = Bird::perch_in(inside, scale);
        let rows = Layout::vertical([Length(gap), Length(name_height), Length(gap), Fill(1)]);
        let [_, banner, _, story] = rest.layout(&rows);
        let room = Size::new(banner.width - scale * NARROWEST_GRAPH, banner.height);
        let big_name = self.big_name(&history, room);
        let columns =
            Layout::horizontal([Length(big_name.size().width), Fill(1)]).spacing(2 * scale);
        let [name, graph] = banner.layout(&columns);

        self.bird(&history).render(bird, buf);
        self.render_name(big_name, name, buf);
        if self.progress.is_done() {
            Text::from(self.story(&live.playback, story.as_size())).render(story, buf);
            OddsGraph { theme: self.theme }.render(graph, buf, live);
        }
    }

    fn render_page(&self, area: Rect, buf: &mut Buffer, live: &mut LiveGame) {
        let history = live.playback.history().clone();
        let area = centred(area, Size::new(72, 22));
        let rows = [
            Length(Bird::SIZE.height),
            Length(1),
            Length(4),
            Length(3),
            Length(1),
        ];
        let [banner, result, story, graph, note] =
            area.layout(&Layout::vertical(rows).flex(Flex::SpaceEvenly));
        let room = Size::new(banner.width - Bird::SIZE.width - 1, 3);
        let big_name = self.big_name(&history, room);
        let columns = Layout::horizontal([Bird::SIZE.width, big_name.size().width])
            .spacing(1)
            .flex(Flex::Center);
        let [bird, name] = banner.layout(&columns);

        self.bird(&history).render(bird, buf);
        self.render_name(big_name, name, buf);
        let words = self.result(&live.playback);
        if words.width() <= result.width.into() {
            words.centered().render(result, buf);
        } else {
            Line::from(self.headline(&history))
                .centered()
                .render(result, buf);
        }
        if self.progress.is_done() {
            Centred(self.story(&live.playback, story.as_size())).render(story, buf);
            OddsGraph { theme: self.theme }.render(graph, buf, live);
            Line::styled("Press tab to see the table.", MUTED)
                .centered()
                .render(note, buf);
        }
    }

    fn heading(&self, history: &AnyHistory) -> String {
        match history.outcome() {
            Outcome::Win(winner) => format!("{} wins", self.sides.name(winner)),
            other => history.facts().heading(other),
        }
    }

    fn headline(&self, history: &AnyHistory) -> Span<'static> {
        Span::styled(
            format!(" {} ", self.heading(history)),
            hue_of(history.outcome()).badge(),
        )
    }

    /// In plain words.
    fn result(&self, playback: &Playback) -> Line<'static> {
        let length = Telling::of(playback).length;
        Line::from(vec![
            self.headline(playback.history()),
            format!(" {length}").into(),
        ])
    }

    fn big_name(&self, history: &AnyHistory, room: Size) -> BigText {
        let mut wordings = vec![self.heading(history)];
        if let Some(winner) = history.outcome().winner() {
            wordings.push(self.sides.name(winner).into());
        }
        BigText::fitting(&wordings, room, hue_of(history.outcome()), self.theme)
    }

    /// It is uncovered from the left.
    fn render_name(&self, name: BigText, area: Rect, buf: &mut Buffer) {
        name.render(area, buf);
        let uncovered = self.progress.phase(0.0, 0.25).between(0, area.width);
        Clear.render(
            Rect {
                x: area.x + uncovered,
                width: area.width - uncovered,
                ..area
            },
            buf,
        );
    }

    /// During the flourish it goes back and forth, and it ends in its mood.
    fn bird(&self, history: &AnyHistory) -> Bird {
        let mood = match history.outcome() {
            _ if self.progress.between(0, 8) % 2 == 1 => Mood::Watching,
            Outcome::Win(_) => Mood::Cheering,
            Outcome::Draw if history.kind() == Kind::Showdown => Mood::Sulking,
            Outcome::Draw => Mood::Puzzled,
            Outcome::Endless => Mood::Asleep,
        };
        Bird {
            mood,
            theme: self.theme,
        }
    }

    /// In a small pane, the low is left out sooner than the story cut short.
    fn story(&self, playback: &Playback, room: Size) -> Vec<Line<'static>> {
        let telling = Telling::of(playback);
        let wrapped = |text: &str| self.sides.prose(&self.theme.spell(text), room.width);
        let whole = wrapped(&telling.story);
        if whole.len() <= room.height.into() {
            whole
        } else {
            wrapped(&telling.short_story)
        }
    }
}
