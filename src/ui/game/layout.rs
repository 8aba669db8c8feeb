//! How a game screen is shared out. The table comes first; the odds get what is left.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

const TABLE_HEIGHT: u16 = 15;
const GRAPH_HEIGHT: u16 = 4;
const LEAST_GRAPH_HEIGHT: u16 = 2;

/// From this height on, there are blank rows between the panes.
const ROOMY: u16 = 31;

pub struct Panes {
    pub header: Rect,
    /// The table and the log.
    pub game: Rect,
    pub story: Rect,
    pub odds: Option<Rect>,
}

impl Panes {
    pub fn new(area: Rect, shows_odds: bool, story_height: u16) -> Self {
        let gap = u16::from(area.height >= ROOMY);
        let spare = area.height - 1 - 2 * gap - TABLE_HEIGHT;
        let has_odds =
            shows_odds && spare > GRAPH_HEIGHT && spare >= LEAST_GRAPH_HEIGHT + story_height;

        // The story takes its rows from the graph as far as it can, so that the table stays put.
        let usual_height = if area.height >= ROOMY {
            area.height / 4 + 1
        } else {
            GRAPH_HEIGHT + 1
        };
        let story_height = (story_height + gap * u16::from(story_height > 0)).min(spare);
        let odds_height = if has_odds {
            usual_height
                .saturating_sub(story_height)
                .max(GRAPH_HEIGHT)
                .min(spare - story_height)
        } else {
            0
        };

        let rows = [
            Length(1),
            Length(gap),
            Fill(1),
            Length(gap),
            Length(story_height),
            Length(odds_height),
        ];
        let [header, _, game, _, story, odds] = area.layout(&Layout::vertical(rows));
        Self {
            header,
            game,
            story,
            odds: has_odds.then_some(odds),
        }
    }
}
