//! Decides all of a game's timing, for watching and for Call it alike.
//!
//! A game moves in *beats*. A beat plays one turn, or a *stretch* of turns that are summed up
//! together. Its pieces move, and then it holds still while its sentences are read.

use std::time::Duration;

use super::{Motion, Pace, Progress, Speed, Timing};
use crate::games::{AnyHistory, Sentence};

/// The reading time of one word, and the least that any sentence gets.
const WORD: Duration = Duration::from_millis(200);
const LEAST_READING: Duration = Duration::from_millis(700);

/// How long a turn holds still if there is nothing to say about it.
const GLANCE: Duration = Duration::from_millis(120);

/// How long a match waits for everyone to see the calls, before its game goes on.
const CALLS: Duration = Duration::from_millis(2500);

/// How long the pieces take to show the drift of a stretch.
const DRIFT: Duration = Duration::from_millis(600);

/// Beats that would be shorter than this are joined, so that the table never strobes.
const SHORTEST_BEAT: Duration = Duration::from_millis(330);

/// The reason why a beat is wanted.
#[derive(Clone, Copy, Debug)]
pub enum Cue {
    /// Autoplay is starting. This beat plays no turn, and gives time to read what is on the table.
    Start(Pace),
    Autoplay(Pace),
    /// The viewer asked for one turn. `gap` is the time since the last beat began, if there was
    /// one.
    Step {
        gap: Option<Duration>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Turn,
    /// What has changed in all the turns after `from`.
    Stretch {
        from: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    pub turns: usize,
    pub shown: Shown,
    pub moves: Duration,
    /// How long the turn's cliffhangers take, after the rest has moved.
    pub suspense: Duration,
    pub holds: Duration,
}

/// The beat that follows `turn`.
pub fn next_beat(history: &AnyHistory, turn: usize, cue: Cue, motion: Motion) -> Beat {
    let beat = match cue {
        Cue::Start(pace) => Beat::waiting(match pace {
            Pace::Own { factor } => reading_time(&history.commentary(turn)).div_f64(factor),
            Pace::Steady(Speed(speed)) => Duration::from_secs_f64(1.0 / speed),
            Pace::Hurried => CALLS,
        }),
        Cue::Autoplay(Pace::Own { factor }) => at_own_pace(history, turn, factor),
        Cue::Autoplay(Pace::Steady(speed)) => at_a_steady_speed(history, turn, speed),
        Cue::Autoplay(Pace::Hurried) => in_a_hurry(history, turn),
        Cue::Step { gap } => match gap {
            Some(gap) if gap < history.pacing().quickest_animated => {
                one_turn(history, turn).stilled()
            }
            _ => one_turn(history, turn),
        },
    };
    match motion {
        Motion::On => beat,
        Motion::Off => beat.stilled(),
    }
}

fn at_own_pace(history: &AnyHistory, turn: usize, factor: f64) -> Beat {
    let most = history.pacing().longest_stretch;
    let after = |turn| {
        let matters = |next| history.could_end(next) || history.cliffhangers(next) > 0;
        up_to_what_matters(history, turn, most, matters)
    };
    let mut beat = after(turn);
    let mut length = beat.length().div_f64(factor);
    while length < SHORTEST_BEAT && turn + beat.turns < history.last_turn() {
        let next = after(turn + beat.turns);
        beat = stretch(history, turn, beat.turns + next.turns);
        length += next.length().div_f64(factor);
    }
    beat.lasting(length, history)
}

fn at_a_steady_speed(history: &AnyHistory, turn: usize, Speed(speed): Speed) -> Beat {
    let turns = (speed * SHORTEST_BEAT.as_secs_f64()).ceil() as usize;
    let beat = match turns.min(history.last_turn() - turn) {
        1 => one_turn(history, turn),
        turns => stretch(history, turn, turns),
    };
    beat.lasting(Duration::from_secs_f64(turns as f64 / speed), history)
}

fn in_a_hurry(history: &AnyHistory, turn: usize) -> Beat {
    // The stretches of a very long game grow with the turns behind it. If they followed the turns
    // ahead, they would tell how soon it ends.
    let usual = history.pacing().longest_hurried_stretch;
    let most = usual * (1 + turn / (10 * usual));
    up_to_what_matters(history, turn, most, |next| history.could_end(next))
}

/// The next turn by itself if it `matters`, and otherwise a stretch of at most `most` that do not.
fn up_to_what_matters(
    history: &AnyHistory,
    turn: usize,
    most: usize,
    matters: impl Fn(usize) -> bool,
) -> Beat {
    let ahead = (turn + 1..=history.last_turn()).take(most);
    let routine = ahead.take_while(|&next| !matters(next)).count();
    if routine == 0 || most == 1 {
        one_turn(history, turn)
    } else {
        stretch(history, turn, routine)
    }
}

fn one_turn(history: &AnyHistory, from: usize) -> Beat {
    let (turn, pacing) = (from + 1, history.pacing());
    let moves = if history.could_end(turn) {
        pacing.tense_turn
    } else {
        pacing.ordinary_turn
    };
    Beat {
        turns: 1,
        shown: Shown::Turn,
        moves,
        suspense: pacing.cliffhanger * history.cliffhangers(turn) as u32,
        holds: reading_time(&history.commentary(turn)),
    }
}

/// A stretch's sentence can be read while its pieces still move.
fn stretch(history: &AnyHistory, from: usize, turns: usize) -> Beat {
    let reading = reading_time(&history.summary(from, from + turns));
    Beat {
        turns,
        shown: Shown::Stretch { from },
        moves: DRIFT,
        suspense: Duration::ZERO,
        holds: reading.saturating_sub(DRIFT),
    }
}

fn reading_time(sentences: &[Sentence]) -> Duration {
    match sentences.iter().map(Sentence::word_count).sum() {
        0 => GLANCE,
        words => LEAST_READING.max(WORD * words as u32),
    }
}

impl Beat {
    fn waiting(holds: Duration) -> Self {
        Self {
            turns: 0,
            shown: Shown::Turn,
            moves: Duration::ZERO,
            suspense: Duration::ZERO,
            holds,
        }
    }

    pub fn length(self) -> Duration {
        self.moves + self.suspense + self.holds
    }

    /// Whether the beat is long enough to have sentences. Only a pace that the viewer chose makes
    /// one that has something to say too short for that.
    pub fn has_time_for_words(self) -> bool {
        self.length() >= LEAST_READING
    }

    pub fn timing(self, elapsed: Duration) -> Timing {
        Timing {
            turn: Progress::of(elapsed, self.moves),
            suspense: Progress::of(elapsed.saturating_sub(self.moves), self.suspense),
        }
    }

    /// The same beat without its animation. It lasts as long as before.
    pub fn stilled(self) -> Self {
        Self {
            turns: self.turns,
            shown: self.shown,
            ..Self::waiting(self.length())
        }
    }

    /// The same beat, made to last `length`. It loses its animation if that would flash.
    fn lasting(self, length: Duration, history: &AnyHistory) -> Self {
        let scale = length.div_duration_f64(self.length()).min(1.0);
        let [moves, suspense] = [self.moves, self.suspense].map(|time| time.mul_f64(scale));
        let beat = Self {
            moves,
            suspense,
            holds: length.saturating_sub(moves + suspense),
            ..self
        };
        let is_blurred = !suspense.is_zero() && scale < 0.5;
        if is_blurred || length < history.pacing().quickest_animated {
            beat.stilled()
        } else {
            beat
        }
    }
}

#[cfg(test)]
mod tests;
