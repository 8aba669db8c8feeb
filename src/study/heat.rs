//! Chances sorted into a few levels, for a heat map.

/// How likely a cell is. The levels are the same on every map, so a chance that spreads out is seen
/// to cool down.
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

    /// The level's label in a key that lists the levels from the least likely.
    pub fn label(self) -> &'static str {
        ["0%", "<0.5%", "<2.5%", "<5%", "<10%", "more"][self as usize]
    }

    /// The level as an ASCII character. Higher levels use characters with more ink.
    pub fn letter(self) -> char {
        ['_', '.', ':', '+', '%', '@'][self as usize]
    }
}
