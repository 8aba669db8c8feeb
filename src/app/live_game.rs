//! A game on screen: its playback, with the autoplay and the animations that move it.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::autoplay::Autoplay;
use super::keys::StepDirection;
use super::motion::{Animator, FRAME};
use super::{LogState, Motion, Pace, Playback, Progress, Session, Speed, Targets, Timing};
use crate::games::Tempo;

/// How long the drift of a time-lapse takes to show. It is over before the next beat.
const DRIFT: Duration = Duration::from_millis(380);

/// The longest wait for autoplay's first turn. After a longer one, the key would seem to have done
/// nothing.
const FIRST_WAIT: Duration = Duration::from_millis(500);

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

/// Several turns that autoplay has just played at once. A table may show their drift, and not the
/// last of them.
#[derive(Clone, Copy, Debug)]
pub struct TimeLapse {
    /// The turn that was on show before them.
    pub from: usize,
    pub progress: Progress,
    began: Instant,
}

/// What the widgets need in order to draw a game. They cannot change the game through it.
#[derive(Clone, Copy)]
pub struct GameOnShow<'a> {
    pub playback: &'a Playback,
    pub timing: Timing,
    pub lapse: Option<TimeLapse>,
}

impl GameOnShow<'_> {
    /// The last turn whose result can be seen on the table. The log and the odds must not show a
    /// later one.
    pub fn revealed_turn(self) -> usize {
        let turn = self.playback.turn();
        if self.timing == Timing::DONE {
            turn
        } else {
            turn - 1
        }
    }

    pub fn has_ended(self) -> bool {
        self.revealed_turn() == self.playback.history().last_turn()
    }
}

#[derive(Debug)]
pub struct LiveGame {
    pub playback: Playback,
    pub view: GameViewState,
    autoplay: Autoplay,
    /// How many beats of routine turns autoplay has played in a row.
    calm_beats: usize,
    lapse: Option<TimeLapse>,
    /// Whether the current turn was reached by playing it, rather than by jumping to it.
    has_stepped: bool,
    animator: Animator,
    /// How far the animation had got when input was last handled.
    timing: Timing,
}

impl LiveGame {
    pub fn new(playback: Playback) -> Self {
        let animator = Animator::new(playback.history());
        Self {
            playback,
            view: GameViewState::default(),
            autoplay: Autoplay::default(),
            calm_beats: 0,
            lapse: None,
            has_stepped: false,
            animator,
            timing: Timing::DONE,
        }
    }

    /// Splits the game into what a frame draws and what it records. The old click areas are
    /// forgotten, since the frame may not draw all the parts that the last one did.
    pub fn begin_frame(&mut self) -> (GameOnShow<'_>, &mut GameViewState) {
        self.view.table = Rect::ZERO;
        self.view.graph.clear();
        self.view.log.hide();
        (
            GameOnShow {
                playback: &self.playback,
                timing: self.timing,
                lapse: self.lapse,
            },
            &mut self.view,
        )
    }

    pub fn on_show(&self) -> GameOnShow<'_> {
        GameOnShow {
            playback: &self.playback,
            timing: self.timing,
            lapse: self.lapse,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.autoplay.is_on()
    }

    pub fn has_ended(&self) -> bool {
        self.on_show().has_ended()
    }

    pub fn has_stepped(&self) -> bool {
        self.has_stepped
    }

    /// The current speed of autoplay.
    pub fn speed(&self, pace: Pace) -> Speed {
        let turns_in_beat = self
            .lapse
            .map_or(1, |lapse| self.playback.turn() - lapse.from);
        match pace {
            Pace::Natural => Speed::natural(self.playback.history(), turns_in_beat),
            Pace::Steady(speed) => speed,
        }
    }

    /// Turns autoplay on. At a game's natural pace the first turn comes soon, however slow that is.
    pub(super) fn start_autoplay(&mut self, pace: Pace, now: Instant) {
        self.play(pace, now);
        if pace == Pace::Natural {
            self.autoplay.hurry_to(now + FIRST_WAIT);
        }
    }

    /// Starts autoplay, with the first turn one interval after `from`.
    pub(super) fn play(&mut self, pace: Pace, from: Instant) {
        self.calm_beats = 0;
        self.lapse = None;
        self.autoplay
            .start(from + pace.beat(self.playback.history()));
    }

    pub(super) fn pause(&mut self) {
        self.autoplay.stop();
        self.lapse = None;
    }

    /// Restarts the wait for the next turn, so that the current one stays up for its full time.
    pub(super) fn restart_timer(&mut self, pace: Pace, now: Instant) {
        if self.is_playing() {
            self.play(pace, now);
        }
    }

    /// The next steady speed, up or down from the present one.
    pub(super) fn change_speed(
        &mut self,
        pace: Pace,
        direction: StepDirection,
        now: Instant,
    ) -> Pace {
        let changed = Pace::Steady(self.speed(pace).changed(direction));
        self.autoplay
            .hurry_to(now + changed.beat(self.playback.history()));
        changed
    }

    /// Plays one turn because the viewer asked for it. If autoplay is on, it waits for that turn.
    pub(super) fn step(&mut self, pace: Pace, session: &Session) {
        if self.playback.is_over() {
            return;
        }
        if self.is_playing() {
            self.calm_beats = 0;
            self.autoplay.start(session.now);
        }
        self.play_turns(1, pace, session);
    }

    /// Plays one beat, and puts off the next until this one has been seen.
    fn play_turns(&mut self, count: usize, pace: Pace, session: &Session) {
        let from = self.playback.turn();
        self.move_playback(|playback| playback.seek(from + count));
        self.has_stepped = true;

        let (history, turn) = (self.playback.history(), self.playback.turn());
        let is_routine = history.tempo(turn) == Tempo::Routine;
        self.autoplay
            .delay(pace.time_on_screen(history, turn, session.motion));
        // After a turn that matters, the game picks up at its second speed and not its slowest.
        self.calm_beats = if is_routine { self.calm_beats + 1 } else { 1 };

        let Session { motion, now, .. } = *session;
        if count > 1 && (is_routine || !pace.plays_cliffhangers()) {
            self.animator.start(Motion::Off, 0, now);
            let progress = match motion {
                Motion::On => Progress::START,
                Motion::Off => Progress::DONE,
            };
            self.lapse = Some(TimeLapse {
                from,
                progress,
                began: now,
            });
        } else {
            let suspense = self.animate(pace, session);
            self.autoplay.delay(suspense);
        }
    }

    /// Starts the current turn's animation, and returns the extra time that its cliffhangers take.
    fn animate(&mut self, pace: Pace, session: &Session) -> Duration {
        let cliffhangers = self.playback.history().cliffhangers(self.playback.turn());
        let Session { motion, now, .. } = *session;
        if cliffhangers == 0 || !self.is_playing() || motion == Motion::Off {
            return self.animator.start(motion, cliffhangers, now);
        }
        if !pace.plays_cliffhangers() {
            // At a high speed, a cliffhanger squeezed into the usual time would be a blur.
            return self.animator.start(Motion::Off, 0, now);
        }
        match self.animator.start(motion, cliffhangers, now) {
            Duration::ZERO => self.animator.start_at_cliffhanger(cliffhangers, now),
            suspense => suspense,
        }
    }

    pub(super) fn jump(&mut self, seek: impl FnOnce(&mut Playback)) {
        self.pause();
        self.finish_animation();
        self.has_stepped = false;
        self.move_playback(seek);
    }

    /// Moves to another turn or game, and scrolls the log back to its newest line.
    pub(super) fn move_playback(&mut self, seek: impl FnOnce(&mut Playback)) {
        seek(&mut self.playback);
        self.view.log.scroll = None;
        self.lapse = None;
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

    pub(super) fn finish_animation(&mut self) {
        self.animator.stop();
        self.timing = Timing::DONE;
    }

    pub(super) fn wake_at(&self, now: Instant) -> Option<Instant> {
        let drifting = self.lapse.filter(|lapse| !lapse.progress.is_done());
        let next_beat = self.autoplay.due().filter(|_| !self.playback.is_over());
        let times = [
            next_beat,
            self.animator.next_frame(now),
            drifting.map(|_| now + 2 * FRAME),
        ];
        times.into_iter().flatten().min()
    }

    pub(super) fn tick(&mut self, pace: Pace, session: &Session) {
        while !self.playback.is_over() && self.autoplay.is_due(session.now) {
            let count = pace.turns_in_beat(&self.playback, self.calm_beats);
            self.play_turns(count, pace, session);
        }
    }

    pub(super) fn refresh(&mut self, now: Instant) {
        self.timing = self.animator.timing(now);
        if let Some(lapse) = &mut self.lapse
            && !lapse.progress.is_done()
        {
            lapse.progress = Progress::of(now - lapse.began, DRIFT);
        }
        if self.has_ended() {
            self.pause();
        }
    }
}
