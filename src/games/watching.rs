//! What the screens need of a game to make it worth watching.

use super::Game;

pub trait ForWatching: Game {
    /// Whether most deals leave nothing to watch, so that railbird should look for one that does.
    const IS_OFTEN_DECIDED_BY_THE_DEAL: bool = false;

    /// How much happened in a turn. Anything above zero is a highlight.
    fn drama(event: &Self::Event) -> u32;

    /// Whether a turn was one of those that a long game can hurry through.
    fn is_routine(_event: &Self::Event, _after: &Self::State) -> bool {
        false
    }

    /// How often a turn's result hung on one more card or die.
    fn cliffhangers(_event: &Self::Event) -> usize {
        0
    }
}
