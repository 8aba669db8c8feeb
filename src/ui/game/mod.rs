//! The screen that every game shares: a header, its table and log, the odds and the story.

mod graph;
mod layout;
mod log;
mod odds;
mod story;
mod table_and_log;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::parts::Header;
use super::theme::{CHART, MUTED, STRONG, Theme};
use crate::app::{LiveGame, Progress, Session, WatchScreen};
use crate::games::{Describe, History, Odds};
use crate::text::{capitalised, thousands};
use layout::Panes;
pub use odds::OddsPanel;
use story::StoryPanel;
pub use table_and_log::TableAndLog;

/// What a game must draw for itself.
pub trait DrawGame: Describe {
    /// The least widths of the table and the log, which side by side fill 80 columns.
    const TABLE_WIDTH: u16;
    const LOG_WIDTH: u16;
    const LOG_TITLE: &'static str;
    /// The names of the log's columns.
    const LOG_COLUMNS: Option<&'static str> = None;

    /// A log this wide opens with sentences.
    const WORDY_LOG_WIDTH: u16 = u16::MAX;

    /// How many of the columns left over the log gets.
    fn log_share(spare: u16) -> u16 {
        spare / 5
    }

    /// The area is at least 15 rows high.
    fn table(scene: Scene<Self>) -> impl Widget;

    /// At least one line about `turn`, to stand to the right of its number.
    fn log_entry(history: &History<Self>, turn: usize, width: u16) -> Vec<Line<'static>>;

    /// The game's picture in the menu.
    fn picture(theme: Theme) -> impl Widget;
}

/// One moment of a game.
pub struct Scene<'a, G: DrawGame> {
    pub history: &'a History<G>,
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
        let Self { session, theme } = &self;
        let live = &mut watch.live;
        let story = live
            .has_ended()
            .then(|| StoryPanel::new(&live.playback, area.width, *theme));
        let panes = Panes::new(
            area,
            session.shows_odds,
            story.as_ref().map_or(0, StoryPanel::height),
        );
        self.header(live, area.width).render(panes.header, buf);
        TableAndLog {
            session,
            is_to_be_called: false,
            theme: *theme,
        }
        .render(panes.game, buf, live);
        match panes.odds {
            Some(area) => OddsPanel {
                has_title: story.is_none(),
                theme: *theme,
            }
            .render(area, buf, live),
            None => live.graph.clear(),
        }
        story.render(panes.story, buf);
    }
}

impl WatchView<'_> {
    fn header(&self, live: &LiveGame, width: u16) -> Header<'static> {
        let setup = live.playback.history().setup();
        let speed = self.session.speed;
        let facts = setup.facts();
        let turn = thousands(live.playback.turn() as u64);
        let turn = Span::styled(format!("{} {turn}", capitalised(facts.turn)), STRONG);
        let state = match (live.has_ended(), live.is_playing()) {
            (true, _) => Span::styled("game over", MUTED),
            (_, true) => Span::styled(format!("▶ {speed}"), CHART.ink().bold()),
            _ if width < 70 => Span::styled("paused", MUTED),
            _ => Span::styled(format!("paused at {speed}"), MUTED),
        };
        let note = (!setup.has_same_rules(&setup.kind().setup(0))).then(|| setup.rules_in_brief());
        Header {
            name: facts.title,
            note,
            status: vec![turn, format!("seed {}", setup.seed()).into(), state],
        }
    }
}
