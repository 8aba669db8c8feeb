//! A game on screen: its playback, with the autoplay and the animations that move it.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::autoplay::Autoplay;
use super::keys::StepDirection;
use super::motion::Animator;
use super::{LogState, Motion, Pace, Playback, Session, Speed, Targets, Timing};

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

/// What the widgets need in order to draw a game. They cannot change the game through it.
#[derive(Clone, Copy)]
pub struct GameOnShow<'a> {
    pub playback: &'a Playback,
    pub timing: Timing,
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
    /// How many routine turns autoplay has played in a row, before the latest step and after it.
    routine_turns: [u32; 2],
    /// Whether the current turn was reached by playing it, rather than by jumping to it.
    has_stepped: bool,
    animator: Animator,
    /// How far the animation had got when input was last handled.
    timing: Timing,
}

impl LiveGame {
    pub fn new(playback: Playback) -> Self {
        let natural_speed = Pace::Natural.after(0, playback.history());
        Self {
            playback,
            view: GameViewState::default(),
            autoplay: Autoplay::default(),
            routine_turns: [0; 2],
            has_stepped: false,
            animator: Animator::new(natural_speed.interval()),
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
            },
            &mut self.view,
        )
    }

    pub fn on_show(&self) -> GameOnShow<'_> {
        GameOnShow {
            playback: &self.playback,
            timing: self.timing,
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

    /// The current speed of autoplay. It ignores a turn that is still being revealed, so that it
    /// gives nothing away.
    pub fn speed(&self, pace: Pace) -> Speed {
        let [before, after] = self.routine_turns;
        let is_revealed = self.timing == Timing::DONE;
        let routine_turns = if is_revealed { after } else { before };
        pace.after(routine_turns, self.playback.history())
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
        self.routine_turns = [0; 2];
        self.autoplay.start(self.speed(pace), from);
    }

    pub(super) fn pause(&mut self) {
        self.autoplay.stop();
        self.routine_turns = [0; 2];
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
        let speed = self.speed(pace).changed(direction);
        self.autoplay.hurry_to(now + speed.interval());
        Pace::Steady(speed)
    }

    pub(super) fn step(&mut self, pace: Pace, session: &Session) {
        if self.playback.is_over() {
            return;
        }
        self.move_playback(|playback| playback.seek(playback.turn() + 1));
        self.has_stepped = true;
        let suspense = self.animate(pace, session);
        self.autoplay.delay(suspense);
    }

    /// Starts the current turn's animation, and returns the extra time that its cliffhangers take.
    fn animate(&mut self, pace: Pace, session: &Session) -> Duration {
        let cliffhangers = self.playback.history().cliffhangers(self.playback.turn());
        let Session { motion, now, .. } = *session;
        if cliffhangers == 0 || !self.is_playing() || motion == Motion::Off {
            return self.animator.start(motion, cliffhangers, now);
        }
        match pace {
            // At a high speed, a cliffhanger squeezed into the usual time would be a blur.
            Pace::Steady(speed) if !speed.is_leisurely() => {
                self.animator.start(Motion::Off, 0, now)
            }
            Pace::Steady(_) => self.animator.start(motion, cliffhangers, now),
            Pace::Natural => match self.animator.start(motion, cliffhangers, now) {
                Duration::ZERO => self.animator.start_at_cliffhanger(cliffhangers, now),
                suspense => suspense,
            },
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
        let times = [self.autoplay.due(), self.animator.next_frame(now)];
        times.into_iter().flatten().min()
    }

    pub(super) fn tick(&mut self, pace: Pace, session: &Session) {
        while self.autoplay.is_due(session.now) {
            self.step(pace, session);
            let [_, before] = self.routine_turns;
            let is_routine = self.playback.history().is_routine(self.playback.turn());
            let after = if is_routine { before + 1 } else { 0 };
            self.routine_turns = [before, after];
            let speed = pace.after(after, self.playback.history());
            self.autoplay.delay(speed.interval());
        }
    }

    pub(super) fn refresh(&mut self, now: Instant) {
        self.timing = self.animator.timing(now);
        if self.has_ended() {
            self.pause();
        }
    }
}
