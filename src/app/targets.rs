//! The areas that can be clicked. A stateful widget records them while it draws.

use ratatui::layout::{Position, Rect};

#[derive(Debug)]
pub struct Targets<T>(Vec<(Rect, T)>);

impl<T> Default for Targets<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Targets<T> {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Adds a clickable area. Where two overlap, the one added later wins.
    pub fn add(&mut self, area: Rect, target: T) {
        self.0.push((area, target));
    }

    pub fn at(&self, position: Position) -> Option<T> {
        self.0
            .iter()
            .rfind(|(area, _)| area.contains(position))
            .map(|&(_, target)| target)
    }
}
