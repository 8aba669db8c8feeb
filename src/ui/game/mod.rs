//! The screen that every game shares: a header, its table and log, the odds and the story.

mod finale;
mod flourish;
mod graph;
mod header;
mod log;
mod log_page;
mod odds;
mod story;
mod story_page;
mod table_and_log;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::parts::{split_bottom, split_top};
use super::theme::{ByPalette, Theme};
use crate::app::{EndingPhase, Session, Shown, Sides, Timing, WatchScreen};
use crate::games::{AnyHistory, Describe, History, Odds, Role, Sentence, each_game};
pub use finale::Finale;
pub use flourish::Flourish;
pub use graph::OddsGraph;
use header::GameHeader;
pub use log_page::LogPage;
use odds::OddsPanel;
use story_page::StoryPage;
pub use table_and_log::TableAndLog;

/// Every table can be drawn in this many rows.
pub const TABLE_HEIGHT: u16 = 15;

/// What a game must draw for itself.
pub trait DrawGame: Describe {
    /// The background of the table.
    const FELT: ByPalette<Color>;
    /// The least width of the table.
    const TABLE_WIDTH: u16;
    /// The least width of the log. It fits beside the table in 80 columns.
    const LOG_WIDTH: u16;
    /// The part of the log's width that is kept for notes, to the right of the players' columns.
    const LOG_NOTE_WIDTH: u16 = 0;
    const LOG_TITLE: &'static str;

    /// A narrower width for the log, if that lets the table's pieces be a size larger in `room`.
    fn narrowed_log(_history: &History<Self>, _room: Size) -> Option<u16> {
        None
    }

    /// The widget for the game's table. Its area is always at least [`TABLE_HEIGHT`] rows high.
    fn table(scene: Scene<Self>) -> impl Widget;

    /// One or more lines about `turn`, which go to the right of its number.
    fn log_entry(page: LogPage<Self>, turn: usize) -> Vec<Line<'static>>;

    /// A turn in whole sentences, each with its indent.
    fn sentences(history: &History<Self>, turn: usize) -> Vec<Sentence> {
        transcript_sentences(history, turn)
    }

    /// The game's picture in the menu.
    fn picture(theme: Theme) -> impl Widget;
}

/// The colour behind a game's pieces. A table that cannot be painted has the terminal's own.
fn felt_of<G: DrawGame>(_: &History<G>, theme: Theme) -> Color {
    if theme.has_solids() {
        G::FELT.of(theme)
    } else {
        Color::Reset
    }
}

pub fn transcript_sentences<G: Describe>(history: &History<G>, turn: usize) -> Vec<Sentence> {
    let lines = history.transcript_of(turn).into_iter();
    lines
        .filter(|line| line.role == Role::Sentence)
        .map(|line| line.text)
        .collect()
}

/// Everything that a table needs to draw one moment of a game.
pub struct Scene<'a, G: DrawGame> {
    pub history: &'a History<G>,
    pub sides: &'a Sides,
    pub turn: usize,
    pub shown: Shown,
    /// How far the animation that leads to this turn has got.
    pub timing: Timing,
    /// What the table says just now.
    pub commentary: Vec<Sentence>,
    /// Whether a sentence that the table adds of its own would stay long enough to be read.
    pub has_time_for_words: bool,
    /// Whether nothing will happen until a key is pressed.
    pub is_paused: bool,
    /// The odds at this turn. `None` while they are hidden or still being computed.
    pub odds: Option<Odds>,
    /// Whether to show everything that the odds depend on, because people are about to guess them.
    pub is_to_be_called: bool,
    /// The result of the game. `None` until it is announced.
    pub finale: Option<Finale<'a>>,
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

    /// The state to show in counts and scores. It is the previous turn's while a single turn is
    /// still unfolding.
    pub fn revealed(&self) -> &G::State {
        if self.timing.is_done() || self.shown != Shown::Turn {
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
        let header = GameHeader::new(watch, session, area.width, theme);
        let [top, body] = split_top(area, header.height());
        header.render(top, buf);

        let offers_fair_game = watch.live.has_ended() && watch.fair_game().is_some();
        let (game, view) = watch.live.begin_frame();
        if watch.ending == EndingPhase::Story {
            return StoryPage { game, sides, theme }.render(body, buf, &mut view.graph);
        }
        let odds_height = if session.shows_odds {
            odds_height(body)
        } else {
            0
        };
        let [table, odds] = split_bottom(body, odds_height);
        let flourish = watch.ending.progress(session.now);
        TableAndLog {
            game,
            session,
            sides,
            is_to_be_called: false,
            shows_result: flourish.is_some(),
            offers_fair_game,
            theme,
        }
        .render(table, buf, view);
        if let Some(progress) = flourish {
            let history = game.playback.history();
            let felt = each_game!(AnyHistory, &**history, history => felt_of(history, theme));
            Flourish::of(history.outcome(), progress, felt, theme.on_table())
                .render(view.table, buf);
        }
        if !odds.is_empty() {
            OddsPanel { game, sides, theme }.render(odds, buf, &mut view.graph);
        }
    }
}

/// The height of the odds panel, which gets only the rows that the table can spare.
fn odds_height(body: Rect) -> u16 {
    let wanted = if body.height >= 2 * TABLE_HEIGHT {
        6
    } else {
        4
    };
    wanted.min(body.height - TABLE_HEIGHT)
}
