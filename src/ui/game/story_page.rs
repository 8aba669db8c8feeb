//! The story of a finished game: the graph of its odds, its turning point and its counts.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::graph::OddsGraph;
use super::story::StoryText;
use crate::app::{GameOnShow, Playback, Sides, Targets};
use crate::games::{AnyHistory, Kind, Outcome, Player, Sentence, sentence};
use crate::text::{capitalised, thousands};
use crate::ui::parts::{Bird, Mood, centred, from_cell, row, section};
use crate::ui::theme::{STRONG, Theme};

/// From this height on, the bird is twice as large.
const TALL: u16 = 40;

/// Longer lines than this would be hard to read.
const WIDEST_PROSE: u16 = 90;

pub struct StoryPage<'a> {
    pub game: GameOnShow<'a>,
    pub sides: &'a Sides,
    pub theme: Theme,
}

impl StatefulWidget for StoryPage<'_> {
    type State = Targets<usize>;

    fn render(self, area: Rect, buf: &mut Buffer, graph_turns: &mut Targets<usize>) {
        let scale = if area.height >= TALL { 2 } else { 1 };
        let rows = [
            Length(1),
            Fill(1),
            Length(1),
            Length(scale * Bird::SIZE.height + 2),
        ];
        let [title, chart, axis, bottom] = area.layout(&Layout::vertical(rows));
        let history = self.game.playback.history().clone();

        section(Span::styled(chart_title(&history), STRONG), self.theme).render(title, buf);
        let columns = Layout::horizontal([Length(self.label_width()), Fill(1)]).spacing(1);
        // An odd number of rows has one in the middle for the even line.
        let chart = Rect {
            height: (chart.height - 1) | 1,
            ..chart
        };
        let [labels, graph] = chart.layout(&columns);
        self.render_labels(labels, buf);
        OddsGraph {
            game: self.game,
            theme: self.theme,
        }
        .render(graph, buf, graph_turns);
        let axis = Rect {
            y: graph.bottom(),
            height: axis.height,
            ..graph
        };
        render_axis(self.game.playback, self.theme, axis, buf);

        let [bird, words] = Bird::perch_in(bottom, scale);
        Bird {
            mood: mood(&history),
            theme: self.theme,
        }
        .render(bird, buf);
        let words = Rect {
            width: words.width.min(WIDEST_PROSE),
            ..words
        };
        let lines = self.lines(self.game.playback, words.as_size());
        let middle = centred(words, Size::new(words.width, lines.len() as u16));
        Text::from(lines).render(middle, buf);
    }
}

impl StoryPage<'_> {
    fn label_width(&self) -> u16 {
        let [first, second] = Player::BOTH.map(|player| self.sides.name(player).width());
        first.max(second).max("100%".len()) as u16
    }

    /// Labels each end of the scale with the player who is certain to win there.
    fn render_labels(&self, area: Rect, buf: &mut Buffer) {
        let last = area.height - 1;
        let name = |player| {
            Line::from(Span::styled(
                self.sides.name(player),
                self.theme.name(player),
            ))
        };
        let labels = [
            (0, name(Player::One)),
            (1, Line::styled("100%", self.theme.muted())),
            (last / 2, Line::styled("even", self.theme.muted())),
            (last - 1, Line::styled("100%", self.theme.muted())),
            (last, name(Player::Two)),
        ];
        for (index, label) in labels {
            label.right_aligned().render(row(area, index), buf);
        }
    }

    /// The result, the story and the counts. In a small space the story leaves out the lowest odds.
    fn lines(&self, playback: &Playback, room: Size) -> Vec<Line<'static>> {
        let history = playback.history();
        let text = StoryText::of(playback);
        let wrapped = |text: &Sentence| self.sides.prose(text, room.width, self.theme);
        let heading = history.facts().heading(history.outcome());
        let mut result = wrapped(&sentence!("{} {}.", heading, text.length));
        for line in &mut result {
            line.style = STRONG;
        }
        let mut counts = wrapped(&counts(history));
        for line in &mut counts {
            line.style = self.theme.muted();
        }
        let mut story = wrapped(&text.story);
        if result.len() + story.len() + counts.len() > room.height.into() {
            story = wrapped(&text.short_story);
        }
        [result, story, counts].concat()
    }
}

fn chart_title(history: &AnyHistory) -> &'static str {
    if history.facts().has_shuffled_odds {
        "Chance to win with both hands shuffled"
    } else {
        "Chance to win"
    }
}

/// Labels the first and last turns, and points at the turning point. The pointer may cover either
/// label.
fn render_axis(playback: &Playback, theme: Theme, area: Rect, buf: &mut Buffer) {
    let history = playback.history();
    let last_turn = history.last_turn();
    let first = Line::styled("start", theme.muted());
    let turn = capitalised(history.facts().turn);
    let last = Line::styled(
        format!("{turn} {}", thousands(last_turn as u64)),
        theme.muted(),
    );

    let moments = playback.forecast().story().moments;
    let pointer = moments
        .and_then(|moments| moments.turning_point)
        .map(|swing| {
            let x = area.x + (swing.turn * usize::from(area.width - 1) / last_turn) as u16;
            let words = "turning point";
            let width = words.len() as u16 + 2;
            if x + width <= area.right() {
                (x..x + width, format!("▲ {words}"))
            } else {
                (x + 1 - width..x + 1, format!("{words} ▲"))
            }
        });
    let taken = pointer.as_ref().map(|(columns, _)| columns);
    if taken.is_none_or(|taken| taken.start > area.x + first.width() as u16) {
        first.render(area, buf);
    }
    if taken.is_none_or(|taken| taken.end < area.right() - last.width() as u16) {
        last.right_aligned().render(area, buf);
    }
    if let Some((columns, words)) = pointer {
        Span::styled(words, theme.palette.marked.ink().bold())
            .render(from_cell(area, columns.start, area.y), buf);
    }
}

/// What the game counts besides its turns, if it happened: "12 single wars, 1 double war".
fn counts(history: &AnyHistory) -> Sentence {
    let measures = history
        .facts()
        .measures
        .iter()
        .zip(history.tally().measures);
    let counts: Vec<Sentence> = measures
        .skip(1)
        .filter(|&(_, count)| count > 0)
        .map(|(measure, count)| measure.counted(count.into()))
        .collect();
    Sentence::joined(counts, ", ")
}

fn mood(history: &AnyHistory) -> Mood {
    match history.outcome() {
        Outcome::Win(_) => Mood::Cheering,
        Outcome::Draw if history.kind() == Kind::Showdown => Mood::Sulking,
        Outcome::Draw => Mood::Puzzled,
        Outcome::Endless => Mood::Asleep,
    }
}
