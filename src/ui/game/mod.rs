//! The screen that every game shares: a header, its table and log, the odds and the story.

mod graph;
mod layout;
mod log;
mod odds;
mod story;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::parts::Header;
use super::theme::{CHART, MUTED, STRONG, Theme};
use crate::app::{LogStyle, Progress, Session, Timing, WatchScreen};
use crate::games::{AnyHistory, Describe, History, Odds, each_game};
use crate::text::{capitalised, thousands};
use layout::Panes;
use log::Log;
use odds::OddsPanel;
use story::StoryPanel;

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
    /// See [`Timing`].
    pub suspense: Progress,
    /// Those of this turn, if they are known and wanted.
    pub odds: Option<Odds>,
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
    pub fn settled(&self) -> &G::State {
        if self.progress.is_done() { self.after() } else { self.before() }
    }
}

pub struct WatchView<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

impl StatefulWidget for WatchView<'_> {
    type State = WatchScreen;

    fn render(self, area: Rect, buf: &mut Buffer, watch: &mut WatchScreen) {
        let (turn, Timing { turn: progress, suspense }) = (watch.playback.turn(), watch.timing());
        let odds = watch.playback.forecast().odds(turn).copied().filter(|_| self.session.shows_odds);
        each_game!(AnyHistory, &*watch.playback.history().clone(), history => {
            self.render_scene(Scene { history, turn, progress, suspense, odds, theme: self.theme }, area, buf, watch);
        });
    }
}

impl WatchView<'_> {
    fn render_scene<G: DrawGame>(&self, scene: Scene<G>, area: Rect, buf: &mut Buffer, watch: &mut WatchScreen) {
        let turn = watch.settled_turn();
        let story = watch.has_ended().then(|| StoryPanel::new(&watch.playback, area.width, self.theme));
        let panes = Panes::new::<G>(area, self.session.shows_odds, story.as_ref().map_or(0, StoryPanel::height));
        self.header(&scene, watch, area.width).render(panes.header, buf);
        story.render(panes.story, buf);
        match panes.log {
            Some(area) => {
                let usual = if area.width >= G::WORDY_LOG_WIDTH { LogStyle::Sentences } else { LogStyle::Brief };
                let style = self.session.log_styles[watch.playback.history().kind() as usize].unwrap_or(usual);
                Log { history: scene.history, turn, style }.render(area, buf, &mut watch.playback.log);
            }
            None => watch.playback.log.hide(),
        }
        match panes.odds {
            Some(area) => {
                OddsPanel { playback: &watch.playback, turn, theme: self.theme }.render(area, buf, &mut watch.graph)
            }
            None => watch.graph.clear(),
        }
        G::table(scene).render(panes.table, buf);
    }

    fn header<G: DrawGame>(&self, scene: &Scene<G>, watch: &WatchScreen, width: u16) -> Header<'static> {
        let (setup, speed) = (&scene.history.setup, self.session.speed);
        let turn = Span::styled(format!("{} {}", capitalised(G::FACTS.turn), thousands(scene.turn as u64)), STRONG);
        let state = match (watch.has_ended(), watch.is_playing()) {
            (true, _) => Span::styled("game over", MUTED),
            (_, true) => Span::styled(format!("▶ {speed}"), CHART.ink().bold()),
            _ if width < 70 => Span::styled("paused", MUTED),
            _ => Span::styled(format!("paused at {speed}"), MUTED),
        };
        let note = (setup.game != G::default()).then(|| setup.rules_in_brief(None));
        Header { name: G::FACTS.title, note, status: vec![turn, format!("seed {}", setup.seed).into(), state] }
    }
}
