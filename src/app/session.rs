//! The state that outlives any one screen: the time, the viewer's preferences, and the games that
//! can be resumed.

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Size;

use super::{LiveGame, LogStyle, MatchScreen, Motion, Pace, Playback, Score, Sides, StatsScreen};
use crate::games::{AnyHistory, AnySetup, Chance, Kind, Stream};

/// Seeds that railbird picks have at most nine digits, so that they are easy to pass on.
pub const SHORT_SEEDS: u64 = 1_000_000_000;

#[derive(Debug)]
pub struct Session {
    pub now: Instant,
    /// The size of the terminal.
    pub size: Size,
    pub motion: Motion,
    pub pace: Pace,
    pub sides: Sides,
    pub score: Score,
    pub shows_odds: bool,
    /// The style of log that was chosen for each kind of game.
    pub log_styles: [LogStyle; Kind::ALL.len()],
    /// For each kind, the game and the statistics that were last left, so that leaving loses
    /// nothing.
    pub(super) left_games: [Option<LiveGame>; Kind::ALL.len()],
    pub(super) left_stats: [Option<StatsScreen>; Kind::ALL.len()],
    pub left_match: Option<MatchScreen>,
    pub(super) last_watched: Option<(Arc<AnyHistory>, usize)>,
    /// The scores of a finished match. They are still printed on quitting until a call is made in
    /// the next, so a match that was started by accident loses nothing.
    pub(super) last_scores: Vec<String>,
    seeds: Chance,
}

impl Session {
    /// Starts a session. `entropy` decides the seeds of new games.
    pub fn new(entropy: u64, motion: Motion, now: Instant) -> Self {
        Self {
            now,
            size: Size::new(80, 24),
            motion,
            pace: Pace::OWN,
            sides: Sides::default(),
            score: Score::default(),
            shows_odds: false,
            log_styles: Default::default(),
            left_games: Default::default(),
            left_stats: Default::default(),
            left_match: None,
            last_watched: None,
            last_scores: Vec::new(),
            seeds: Chance::new(entropy, Stream::Play),
        }
    }

    /// The turn at which the menu would resume a game that is under way.
    pub fn resumes_at(&self, kind: Kind) -> Option<usize> {
        let playback = &self.left_games[kind as usize].as_ref()?.playback;
        (playback.turn() > 0 && !playback.is_over()).then(|| playback.turn())
    }

    pub(super) fn new_seed(&mut self) -> u64 {
        self.seeds.below(SHORT_SEEDS)
    }

    /// Deals a new game under the rules of `setup`.
    pub(super) fn new_game(&mut self, setup: AnySetup) -> Playback {
        let rules = setup.without_hands().with_seed(0);
        Playback::new(rules.with_picked_seed(|| self.new_seed()))
    }

    /// Takes the game of this kind that was left, or a new one if there is none.
    pub(super) fn take_game(&mut self, kind: Kind) -> LiveGame {
        self.left_games[kind as usize]
            .take()
            .unwrap_or_else(|| LiveGame::new(self.new_game(kind.setup(0))))
    }

    /// Pauses a game and keeps it, so that the menu can resume it.
    pub(super) fn leave_game(&mut self, mut game: LiveGame) {
        game.pause();
        let kind = game.playback.history().kind();
        self.left_games[kind as usize] = Some(game);
    }
}
