//! A game on screen: its playback, with the autoplay and the animations that move it.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::director::{Beat, Cue, next_beat};
use super::{FRAME, LogState, Pace, Playback, Session, Shown, Targets, Timing};
use crate::games::Sentence;

/// If autoplay is further behind than this, the process was suspended. Catching up would make the
/// viewer lose their place.
const MOST_LAG: Duration = Duration::from_millis(250);

/// What the widgets record as they draw a game: where its parts are, and how far its log is
/// scrolled.
#[derive(Debug, Default)]
pub struct GameViewState {
    /// Where the table was last drawn.
    pub table: Rect,
    /// The turn that each column of the odds graph stands for.
    pub graph: Targets<usize>,
    pub log: LogState,
}

/// What the widgets need in order to draw a game. They cannot change the game through it.
#[derive(Clone, Copy)]
pub struct GameOnShow<'a> {
    pub playback: &'a Playback,
    pub timing: Timing,
    pub is_playing: bool,
    beat: Option<Beat>,
}

impl GameOnShow<'_> {
    pub fn shown(self) -> Shown {
        self.beat.map_or(Shown::Turn, |beat| beat.shown)
    }

    /// The last turn whose result can be seen on the table. The log and the odds must not show a
    /// later one.
    pub fn revealed_turn(self) -> usize {
        let is_unfolding = self.shown() == Shown::Turn && !self.timing.is_done();
        self.playback.turn() - usize::from(is_unfolding)
    }

    /// Whether the last turn has been played, and has had its time on the table.
    pub fn has_ended(self) -> bool {
        self.playback.is_over() && self.beat.is_none()
    }

    /// Whether sentences will stay long enough to be read.
    pub fn has_time_for_words(self) -> bool {
        !self.is_playing || self.beat.is_none_or(Beat::has_time_for_words)
    }

    /// What the table says just now. A turn is explained only once it has stopped moving.
    pub fn commentary(self) -> Vec<Sentence> {
        let (history, turn) = (self.playback.history(), self.playback.turn());
        match self.shown() {
            _ if !self.has_time_for_words() => Vec::new(),
            Shown::Stretch { from } => history.summary(from, turn),
            Shown::Turn if self.timing.is_done() => history.commentary(turn),
            Shown::Turn => Vec::new(),
        }
    }
}

#[derive(Debug)]
pub struct LiveGame {
    pub playback: Playback,
    pub view: GameViewState,
    /// The beat that led to the current turn. `None` after a jump, and once the game has ended.
    beat: Option<Beat>,
    /// When the current turn came on screen. `None` until it has.
    began: Option<Instant>,
    /// When autoplay's next beat is due. `None` while autoplay is off.
    due: Option<Instant>,
    /// Whether the current turn was reached by playing it, rather than by jumping to it.
    has_stepped: bool,
    /// How far the animation had got when input was last handled.
    timing: Timing,
}

impl LiveGame {
    pub fn new(playback: Playback) -> Self {
        Self {
            playback,
            view: GameViewState::default(),
            beat: None,
            began: None,
            due: None,
            has_stepped: false,
            timing: Timing::DONE,
        }
    }

    /// Splits the game into what a frame draws and what it records. The old click areas are
    /// forgotten, since the frame may not draw all the parts that the last one did.
    pub fn begin_frame(&mut self) -> (GameOnShow<'_>, &mut GameViewState) {
        self.view.table = Rect::ZERO;
        self.view.graph.clear();
        self.view.log.hide();
        let game = GameOnShow {
            playback: &self.playback,
            timing: self.timing,
            is_playing: self.is_playing(),
            beat: self.beat,
        };
        (game, &mut self.view)
    }

    pub fn is_playing(&self) -> bool {
        self.due.is_some()
    }

    /// See [`GameOnShow::has_ended`].
    pub fn has_ended(&self) -> bool {
        self.playback.is_over() && self.beat.is_none()
    }

    pub fn has_stepped(&self) -> bool {
        self.has_stepped
    }

    fn next_beat(&self, cue: Cue, session: &Session) -> Beat {
        let playback = &self.playback;
        next_beat(playback.history(), playback.turn(), cue, session.motion)
    }

    /// Turns autoplay on. It begins at once, unless the table has only just appeared.
    pub(super) fn start_autoplay(&mut self, pace: Pace, session: &Session) {
        let wait = self.next_beat(Cue::Start(pace), session).length();
        let has_been_read_at = self.began.unwrap_or(session.now) + wait;
        self.due = Some(has_been_read_at.max(session.now));
    }

    /// Makes autoplay wait until the table has been read again, as it must be after being covered.
    pub(super) fn restart_timer(&mut self, pace: Pace, session: &Session) {
        if self.is_playing() {
            self.due = Some(session.now + self.next_beat(Cue::Start(pace), session).length());
        }
    }

    /// Ends the current beat sooner, if a new `pace` would not have given it so long.
    pub(super) fn follow_pace(&mut self, pace: Pace, session: &Session) {
        let latest = session.now + self.next_beat(Cue::Start(pace), session).length();
        self.due = self.due.map(|due| due.min(latest));
    }

    pub(super) fn pause(&mut self) {
        self.due = None;
    }

    /// Plays one turn because the viewer asked for it. If autoplay is on, it waits for that turn.
    pub(super) fn step(&mut self, session: &Session) {
        if !self.playback.is_over() {
            let last_beat = self.began.filter(|_| self.has_stepped);
            let gap = last_beat.map(|began| session.now - began);
            self.play(self.next_beat(Cue::Step { gap }, session), session.now);
        }
    }

    /// Plays the beats that are due. There can be several, so a slow frame does not slow the game.
    pub(super) fn tick(&mut self, pace: Pace, session: &Session) {
        while let Some(due) = self.due.filter(|&due| due <= session.now)
            && !self.playback.is_over()
        {
            let has_stalled = session.now - due > MOST_LAG;
            let begins = if has_stalled { session.now } else { due };
            self.play(self.next_beat(Cue::Autoplay(pace), session), begins);
        }
    }

    fn play(&mut self, beat: Beat, begins: Instant) {
        self.playback.seek(self.playback.turn() + beat.turns);
        self.view.log.scroll = None;
        self.beat = Some(beat);
        self.began = Some(begins);
        self.due = self.due.map(|_| begins + beat.length());
        self.has_stepped = true;
    }

    /// Moves to another turn or game without playing up to it, and turns autoplay off.
    pub(super) fn jump(&mut self, seek: impl FnOnce(&mut Playback)) {
        seek(&mut self.playback);
        self.view.log.scroll = None;
        self.beat = None;
        self.began = None;
        self.due = None;
        self.has_stepped = false;
    }

    /// Jumps to `turn`, or to the last turn if the game is shorter.
    pub(super) fn jump_to(&mut self, turn: usize) {
        self.jump(|playback| playback.seek(turn));
    }

    /// Scrolls the log. A positive number of lines goes towards the newest.
    pub(super) fn scroll(&mut self, lines: isize) {
        let turn = self.playback.turn();
        self.view.log.scroll_by(lines, turn);
    }

    /// Skips to the end of the animation. On the last turn, that ends the game.
    pub(super) fn finish_animation(&mut self) {
        let goes_on = !self.playback.is_over();
        self.beat = self.beat.filter(|_| goes_on).map(Beat::stilled);
    }

    pub(super) fn wake_at(&self, now: Instant) -> Option<Instant> {
        let next_frame = (!self.timing.is_done()).then_some(now + FRAME);
        let ending = self.beat_ends().filter(|_| self.playback.is_over());
        [next_frame, ending.or(self.due)]
            .into_iter()
            .flatten()
            .min()
    }

    fn beat_ends(&self) -> Option<Instant> {
        Some(self.began? + self.beat?.length())
    }

    pub(super) fn refresh(&mut self, now: Instant) {
        if self.playback.is_over() && self.beat_ends().is_none_or(|end| end <= now) {
            self.beat = None;
            self.pause();
        }
        let elapsed = now - *self.began.get_or_insert(now);
        self.timing = self.beat.map_or(Timing::DONE, |beat| beat.timing(elapsed));
    }
}
