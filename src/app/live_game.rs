//! A game on screen: its playback, with the autoplay and the animations that move it.

use std::time::Instant;

use super::autoplay::Autoplay;
use super::motion::Animator;
use super::{Motion, Playback, Session, Speed, Targets, Timing};

#[derive(Debug)]
pub struct LiveGame {
    pub playback: Playback,
    /// The turns in the graph of the odds.
    pub graph: Targets<usize>,
    pub(super) autoplay: Autoplay,
    animator: Animator,
    /// Of the animation, as of the last input.
    timing: Timing,
}

impl LiveGame {
    pub fn new(playback: Playback) -> Self {
        Self {
            playback,
            graph: Targets::default(),
            autoplay: Autoplay::default(),
            animator: Animator::default(),
            timing: Timing::DONE,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.autoplay.is_on()
    }

    pub fn timing(&self) -> Timing {
        self.timing
    }

    /// The last turn whose result can be seen on the table. Nothing beside the table may tell of a later one.
    pub fn revealed_turn(&self) -> usize {
        let turn = self.playback.turn();
        if self.timing == Timing::DONE {
            turn
        } else {
            turn - 1
        }
    }

    pub fn has_ended(&self) -> bool {
        self.revealed_turn() == self.playback.history().last_turn()
    }

    /// `speed` is that of the autoplay, if it is on.
    pub(super) fn step(&mut self, speed: Speed, session: &Session) {
        if self.playback.is_over() {
            return;
        }
        self.playback.seek(self.playback.turn() + 1);
        let cliffhangers = self.playback.history().cliffhangers(self.playback.turn());
        // At speed, a cliffhanger squeezed into the usual time would be a blur.
        let is_rushed = cliffhangers > 0 && self.autoplay.is_on() && !speed.is_leisurely();
        let motion = if is_rushed {
            Motion::Off
        } else {
            session.motion
        };
        let suspense = self.animator.start(motion, cliffhangers, session.now);
        self.autoplay.delay(suspense);
    }

    pub(super) fn jump(&mut self, seek: impl FnOnce(&mut Playback)) {
        self.autoplay.stop();
        self.finish_animation();
        seek(&mut self.playback);
    }

    /// A turn past the end means the last.
    pub(super) fn jump_to(&mut self, turn: usize) {
        self.jump(|playback| playback.seek(turn));
    }

    /// Positive is towards the log's newest line.
    pub(super) fn scroll(&mut self, lines: isize) {
        let turn = self.playback.turn();
        self.playback.log.scroll_by(lines, turn);
    }

    pub(super) fn finish_animation(&mut self) {
        self.animator.stop();
        self.timing = Timing::DONE;
    }

    pub(super) fn wake_at(&self, now: Instant) -> Option<Instant> {
        let times = [self.autoplay.due(), self.animator.next_frame(now)];
        times.into_iter().flatten().min()
    }

    pub(super) fn tick(&mut self, speed: Speed, session: &Session) {
        for _ in 0..self.autoplay.take_due_steps(speed, session.now) {
            self.step(speed, session);
        }
    }

    pub(super) fn refresh(&mut self, now: Instant) {
        self.timing = self.animator.timing(now);
        if self.has_ended() {
            self.autoplay.stop();
        }
    }
}
