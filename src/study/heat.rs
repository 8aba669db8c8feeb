//! Chances sorted into a few levels, for a heat map.

/// The levels do not depend on the map, so that spreading out shows as cooling down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heat {
    Impossible,
    Faint,
    Cool,
    Mild,
    Warm,
    Hot,
}

impl Heat {
    pub const POSSIBLE: [Self; 5] = [Self::Faint, Self::Cool, Self::Mild, Self::Warm, Self::Hot];

    pub fn of(chance: f64) -> Self {
        match chance {
            0.0 => Self::Impossible,
            ..0.005 => Self::Faint,
            ..0.025 => Self::Cool,
            ..0.05 => Self::Mild,
            ..0.1 => Self::Warm,
            _ => Self::Hot,
        }
    }

    /// For a key that lists the levels from the least.
    pub fn label(self) -> &'static str {
        ["0%", "<0.5%", "<2.5%", "<5%", "<10%", "more"][self as usize]
    }

    /// Each has more ink than the one before.
    pub fn letter(self) -> char {
        ['_', '.', ':', '+', '%', '@'][self as usize]
    }
}
