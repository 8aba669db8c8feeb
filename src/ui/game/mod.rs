//! The screen that every game shares: a header, its table and log, the odds and the story.

mod graph;
mod layout;
mod log;
mod odds;
mod story;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::parts::{Canvas, bars};
use super::theme::{CHART, MUTED, STRONG, Theme};
use crate::app::{App, Playback, Progress};
use crate::games::{AnyHistory, Describe, History, Player, each_game};
use crate::text::{capitalised, thousands};
use layout::Panes;
use story::StoryPanel;

/// What a game must draw for itself.
pub trait DrawGame: Describe {
    /// The least widths of the table and the log, which side by side fill 80 columns.
    const TABLE_WIDTH: u16;
    const LOG_WIDTH: u16;
    const LOG_TITLE: &'static str;
    /// The names of the log's columns.
    const LOG_COLUMNS: Option<&'static str> = None;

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

    /// Who has just run out of cards, or lost the race.
    pub fn loser(&self) -> Option<Player> {
        self.game().outcome(self.after())?.winner().map(Player::other)
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, app: &App, playback: &Playback) {
    each_game!(AnyHistory, &**playback.history(), history => {
        draw_scene(canvas, area, app, playback, &Scene { history, turn: playback.turn(), progress: app.progress(), theme: canvas.theme });
    });
}

fn draw_scene<G: DrawGame>(canvas: &mut Canvas, area: Rect, app: &App, playback: &Playback, scene: &Scene<G>) {
    let story = playback.is_over().then(|| StoryPanel::new(playback, area, canvas.theme));
    let panes = Panes::new::<G>(area, app.shows_odds(), story.as_ref().map_or(0, StoryPanel::height));
    draw_header(canvas, panes.header, app, playback, scene);
    canvas.render(panes.table, G::table(Scene { ..*scene }));
    if let Some(area) = panes.log {
        log::draw(canvas, area, scene, playback.scroll);
    }
    if let Some(area) = panes.odds {
        odds::draw(canvas, area, playback);
    }
    if let Some(story) = story {
        story.draw(canvas, panes.story);
    }
}

fn draw_header<G: DrawGame>(canvas: &mut Canvas, area: Rect, app: &App, playback: &Playback, scene: &Scene<G>) {
    let (setup, autoplay) = (&scene.history.setup, app.autoplay());
    let turn = Span::styled(format!("{} {}", capitalised(G::FACTS.turn), thousands(scene.turn as u64)), STRONG);
    let state = match (playback.is_over(), autoplay.is_on()) {
        (true, _) => Span::styled("game over", MUTED),
        (_, true) => Span::styled(format!("▶ {}", autoplay.speed), CHART.ink().bold()),
        _ if area.width < 70 => Span::styled("paused", MUTED),
        _ => Span::styled(format!("paused at {}", autoplay.speed), MUTED),
    };
    let rules = (setup.game != G::default()).then(|| setup.rules_in_brief());
    bars::header(canvas, area, G::FACTS.title, rules, vec![turn, format!("seed {}", setup.seed).into(), state]);
}
