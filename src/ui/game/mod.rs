//! The screen that every game shares: a header, its table and log, the odds and the story.

mod ending;
mod flourish;
mod graph;
mod header;
mod layout;
mod log;
mod odds;
mod story;
mod table_and_log;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::theme::Theme;
use crate::app::{Progress, Session, Sides, WatchScreen};
use crate::games::{Describe, History, Odds, Role};
use ending::EndingPanel;
use flourish::Flourish;
pub use graph::OddsGraph;
use header::GameHeader;
use layout::{Below, Panes};
pub use layout::{ROOMY, TABLE_HEIGHT};
use odds::OddsPanel;
pub use table_and_log::TableAndLog;

/// What a game must draw for itself.
pub trait DrawGame: Describe {
    /// The least widths of the table and the log, which side by side fill 80 columns.
    const TABLE_WIDTH: u16;
    const LOG_WIDTH: u16;
    const LOG_TITLE: &'static str;

    /// The area is at least 15 rows high.
    fn table(scene: Scene<Self>) -> impl Widget;

    /// At least one line about `turn`, to stand to the right of its number.
    fn log_entry(page: LogPage<Self>, turn: usize) -> Vec<Line<'static>>;

    /// The names of the log's columns, if it has any.
    fn log_heading(_page: LogPage<Self>) -> Option<Line<'static>> {
        None
    }

    /// A turn in whole sentences, each with its indent.
    fn sentences(history: &History<Self>, turn: usize) -> Vec<String> {
        transcript_sentences(history, turn)
    }

    /// The game's picture in the menu.
    fn picture(theme: Theme) -> impl Widget;
}

pub fn transcript_sentences<G: Describe>(history: &History<G>, turn: usize) -> Vec<String> {
    let lines = history.transcript_of(turn).into_iter();
    lines
        .filter(|line| line.role == Role::Sentence)
        .map(|line| line.text)
        .collect()
}

/// What a log is written from, and the room for its entries.
pub struct LogPage<'a, G: DrawGame> {
    pub history: &'a History<G>,
    pub sides: &'a Sides,
    pub width: u16,
}

/// One moment of a game.
pub struct Scene<'a, G: DrawGame> {
    pub history: &'a History<G>,
    pub sides: &'a Sides,
    pub turn: usize,
    /// Of the animation that leads to this turn.
    pub progress: Progress,
    /// See [`crate::app::Timing`].
    pub suspense: Progress,
    /// Those of this turn, if they are known and wanted.
    pub odds: Option<Odds>,
    /// Whether to spell out all that the odds depend on, for those who must guess them.
    pub is_to_be_called: bool,
    pub theme: Theme,
}

impl<G: DrawGame> Scene<'_, G> {
    pub fn game(&self) -> &G {
        &self.history.setup.game
    }

    pub fn event(&self) -> Option<&G::Event> {
        self.history.event(self.turn)
    }

    pub fn before(&self) -> &G::State {
        self.history.state(self.turn.saturating_sub(1))
    }

    pub fn after(&self) -> &G::State {
        self.history.state(self.turn)
    }

    /// The table as it was until the animation is over, for what counts the score.
    pub fn revealed(&self) -> &G::State {
        if self.progress.is_done() {
            self.after()
        } else {
            self.before()
        }
    }
}

pub struct WatchView<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

impl StatefulWidget for WatchView<'_> {
    type State = WatchScreen;

    fn render(self, area: Rect, buf: &mut Buffer, watch: &mut WatchScreen) {
        let Self { session, theme } = self;
        let sides = &session.sides;
        let flourish = watch.ending.progress(session.now);
        let below = match flourish {
            Some(_) => Below::Ending,
            None if session.shows_odds => Below::Odds,
            None => Below::Nothing,
        };
        let header = GameHeader::new(watch, session, area.width);
        let panes = Panes::new(area, header.height(), below);
        header.render(panes.header, buf);

        let live = &mut watch.live;
        live.forget_targets();
        if !panes.game.is_empty() {
            TableAndLog {
                session,
                sides,
                is_to_be_called: false,
                theme,
            }
            .render(panes.game, buf, live);
        }
        if let Some(progress) = flourish {
            EndingPanel {
                sides,
                progress,
                has_whole_page: panes.game.is_empty(),
                theme,
            }
            .render(panes.below, buf, live);
            let outcome = live.playback.history().outcome();
            Flourish { outcome, progress }.render(
                if panes.game.is_empty() {
                    panes.below
                } else {
                    live.table
                },
                buf,
            );
        } else if !panes.below.is_empty() {
            OddsPanel { sides, theme }.render(panes.below, buf, live);
        }
    }
}
