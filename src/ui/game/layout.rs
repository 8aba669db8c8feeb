//! How a game screen is shared out. The table comes first; the log and the odds get what is left.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::DrawGame;

const TABLE_HEIGHT: u16 = 15;
const GRAPH_HEIGHT: u16 = 4;
const LEAST_GRAPH_HEIGHT: u16 = 2;
const GUTTER: u16 = 2;

/// From this height on, there are blank rows between the panes.
const ROOMY: u16 = 31;

pub struct Panes {
    pub header: Rect,
    pub table: Rect,
    pub log: Option<Rect>,
    pub story: Rect,
    pub odds: Option<Rect>,
}

impl Panes {
    pub fn new<G: DrawGame>(area: Rect, shows_odds: bool, story_height: u16) -> Self {
        let gap = u16::from(area.height >= ROOMY);
        let spare = area.height - 1 - 2 * gap - TABLE_HEIGHT;
        let has_odds = shows_odds && spare > GRAPH_HEIGHT && spare >= LEAST_GRAPH_HEIGHT + story_height;

        // The story takes its rows from the graph as far as it can, so that the table stays put.
        let usual_height = if area.height >= ROOMY { area.height / 4 + 1 } else { GRAPH_HEIGHT + 1 };
        let story_height = (story_height + gap * u16::from(story_height > 0)).min(spare);
        let odds_height = if has_odds {
            usual_height.saturating_sub(story_height).max(GRAPH_HEIGHT).min(spare - story_height)
        } else {
            0
        };

        let rows = [Length(1), Length(gap), Fill(1), Length(gap), Length(story_height), Length(odds_height)];
        let [header, _, middle, _, story, odds] = area.layout(&Layout::vertical(rows));
        let (table, log) = match area.width.checked_sub(G::TABLE_WIDTH + GUTTER + G::LOG_WIDTH) {
            Some(spare) => {
                let columns = Layout::horizontal([Fill(1), Length(G::LOG_WIDTH + G::log_share(spare))]).spacing(GUTTER);
                let [table, log] = middle.layout(&columns);
                (table, Some(log))
            }
            None => (middle, None),
        };
        Self { header, table, log, story, odds: has_odds.then_some(odds) }
    }
}
