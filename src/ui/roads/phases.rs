//! The parts of a move's animation.

use crate::app::{Progress, Timing};
use crate::games::roads::{Move, Roads};
use crate::ui::game::Scene;

/// The share of a turn's time after which the die has landed.
const ROLLED: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct Phases {
    pub roll: Progress,
    pub walk: Progress,
    /// The progress of the way back from a penalty point. The pawn stands on the point for a moment
    /// first.
    pub knock: Progress,
}

impl Phases {
    pub fn of(scene: &Scene<Roads>, made: &Move) -> Self {
        if made.is_penalised() {
            Self {
                roll: scene.progress.phase(0.0, ROLLED),
                walk: scene.progress.phase(ROLLED, Timing::HOLD),
                knock: scene.suspense.phase(0.45, 0.8),
            }
        } else {
            let walk = scene.progress.phase(ROLLED, 0.95);
            Self {
                roll: scene.progress.phase(0.0, ROLLED),
                walk,
                knock: walk.phase(0.99, 1.0),
            }
        }
    }
}
