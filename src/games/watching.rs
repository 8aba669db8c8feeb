//! What the screens need of a game to make it worth watching.

use super::{Game, History, Sentence};

/// How long a turn deserves on screen, when autoplay goes at the game's own pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tempo {
    /// It is one of many alike, and several may be played at once.
    Routine,
    /// It changes nothing, and gets half the usual time.
    Quiet,
    Usual,
    /// The game may be about to end, so it gets longer.
    Tense,
    /// It has a result that was waited for, which is held still.
    Payoff,
}

pub trait ForWatching: Game {
    /// Whether the deal usually decides the game, so that railbird should look for one that does
    /// not.
    const IS_OFTEN_DECIDED_BY_THE_DEAL: bool = false;

    /// The speed at which a person can follow each turn. Autoplay uses it unless one was chosen.
    const TURNS_PER_SECOND: f64;

    /// The highest speed, in turns a second, at which the game's animations do not flash.
    const FASTEST_ANIMATED: f64;

    /// How much happened in a turn. Anything above zero is a highlight.
    fn drama(event: &Self::Event) -> u32;

    fn tempo(_event: &Self::Event, _after: &Self::State) -> Tempo {
        Tempo::Usual
    }

    /// How many big moments a turn has, such as a war or a penalty. Each gets extra time on screen.
    fn cliffhangers(_event: &Self::Event) -> usize {
        0
    }

    /// Why the game ended as it did, in one sentence.
    fn why_it_ended(history: &History<Self>) -> Sentence;

    /// One sentence about a comeback or a photo finish, if the game had either.
    fn feat(history: &History<Self>) -> Option<Sentence>;

    /// Whether the winner only just won.
    fn is_photo_finish(_history: &History<Self>) -> bool {
        false
    }
}
