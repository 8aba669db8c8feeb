//! A game on screen: its playback, with the autoplay and the animations that move it.

use std::time::Instant;

use super::autoplay::Autoplay;
use super::motion::Animator;
use super::{Motion, Playback, Session, Speed, Targets, Timing};

#[derive(Debug)]
pub struct Showing {
    pub playback: Playback,
    /// The turns in the graph of the odds.
    pub graph: Targets<usize>,
    pub(super) autoplay: Autoplay,
    animator: Animator,
    /// Of the animation, as of the last input.
    timing: Timing,
}

impl Showing {
    pub fn new(playback: Playback) -> Self {
        let (graph, autoplay, animator) = Default::default();
        Self {
            playback,
            graph,
            autoplay,
            animator,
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
    pub fn settled_turn(&self) -> usize {
        self.playback.turn() - usize::from(self.timing != Timing::DONE)
    }

    pub fn has_ended(&self) -> bool {
        self.settled_turn() == self.playback.history().last_turn()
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
        self.autoplay
            .delay(self.animator.start(motion, cliffhangers, session.now));
    }

    pub(super) fn jump(&mut self, seek: impl FnOnce(&mut Playback)) {
        self.autoplay.stop();
        self.finish_animation();
        seek(&mut self.playback);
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
        self.autoplay
            .due()
            .into_iter()
            .chain(self.animator.next_frame(now))
            .min()
    }

    pub(super) fn tick(&mut self, speed: Speed, session: &Session) {
        for _ in 0..self.autoplay.take_due_steps(speed, session.now) {
            self.step(speed, session);
        }
    }

    pub(super) fn settle(&mut self, now: Instant) {
        self.timing = self.animator.timing(now);
        if self.has_ended() {
            self.autoplay.stop();
        }
    }
}
