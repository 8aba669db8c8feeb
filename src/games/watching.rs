//! What the screens need of a game to make it worth watching.

use std::time::Duration;

use super::{Game, History, Sentence};

/// The facts about a game from which autoplay works out its own pace.
#[derive(Clone, Copy, Debug)]
pub struct Pacing {
    /// How long the pieces move in an ordinary turn.
    pub ordinary_turn: Duration,
    /// How long they move in a turn that could end the game.
    pub tense_turn: Duration,
    /// The time that each [cliffhanger](ForWatching::cliffhangers) adds to its turn.
    pub cliffhanger: Duration,
    /// Turns that come closer together than this are not animated, because that would flash.
    pub quickest_animated: Duration,
    /// The most routine turns that are summed up together when the game is watched.
    pub longest_stretch: usize,
    /// The most that are summed up together when a match hurries through the game.
    pub longest_hurried_stretch: usize,
}

pub trait ForWatching: Game {
    /// Whether the deal usually decides the game, so that railbird should look for one that does
    /// not.
    const IS_OFTEN_DECIDED_BY_THE_DEAL: bool = false;

    const PACING: Pacing;

    /// How much happened in a turn. Anything above zero is a highlight.
    fn drama(event: &Self::Event) -> u32;

    /// How many big moments a turn has, such as a war or a penalty. Each gets extra time on screen.
    fn cliffhangers(_event: &Self::Event) -> usize {
        0
    }

    /// Whether `turn` could be the last. The answer must not depend on the luck that decides it,
    /// or the pace would give the ending away.
    fn could_end(history: &History<Self>, turn: usize) -> bool;

    /// What the table says once `turn` has been played. It may be nothing.
    fn commentary(history: &History<Self>, turn: usize) -> Vec<Sentence>;

    /// What the table says of all the turns after `from`, up to and including `turn`.
    fn summary(history: &History<Self>, _from: usize, turn: usize) -> Vec<Sentence> {
        Self::commentary(history, turn)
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
