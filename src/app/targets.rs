//! What can be clicked. A stateful widget notes it while it draws.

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

    /// Where two overlap, the later is on top.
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
