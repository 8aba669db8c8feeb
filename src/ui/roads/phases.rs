//! The parts of a move's animation.

use crate::app::Progress;
use crate::games::ForWatching;
use crate::games::roads::Roads;
use crate::ui::game::Scene;

/// The share of a turn's time after which the die has landed.
const ROLLED: f32 = 0.3;
/// A die that could win the race rolls for longer.
const ROLLED_AT_THE_FINISH: f32 = 0.65;

#[derive(Clone, Copy)]
pub struct Phases {
    pub roll: Progress,
    /// How many times the die turns over before it lands.
    pub tumbles: u16,
    pub walk: Progress,
    /// The progress of the way back from a penalty point. The pawn stands on the point for a moment
    /// first.
    pub knock: Progress,
}

impl Phases {
    /// The phases of the scene's turn, which must not be turn 0.
    pub fn of(scene: &Scene<Roads>) -> Self {
        let (rolled, tumbles) = if Roads::could_end(scene.history, scene.turn) {
            (ROLLED_AT_THE_FINISH, 6)
        } else {
            (ROLLED, 2)
        };
        Self {
            roll: scene.timing.turn.phase(0.0, rolled),
            tumbles,
            walk: scene.timing.turn.phase(rolled, 1.0),
            knock: scene.timing.suspense.phase(0.5, 1.0),
        }
    }
}
