//! How a game screen is shared out. The table comes first.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::ending::{LARGE_STRIP, LARGE_STRIP_WIDTH, NARROWEST_STRIP, STRIP};

pub const TABLE_HEIGHT: u16 = 15;

/// From this height on, there are blank rows between the panes.
pub const ROOMY: u16 = 31;

/// What is wanted under the table.
#[derive(Clone, Copy)]
pub enum Below {
    Nothing,
    Odds,
    Ending,
}

pub struct Panes {
    pub header: Rect,
    /// The table and the log. Empty if an ending needs their room.
    pub game: Rect,
    pub below: Rect,
}

impl Panes {
    pub fn new(area: Rect, header_height: u16, below: Below) -> Self {
        let gap = u16::from(area.height >= ROOMY);
        let rows = Layout::vertical([Length(header_height), Fill(1)]).spacing(gap);
        let [header, body] = area.layout(&rows);
        let spare = body.height - TABLE_HEIGHT - gap;
        let height = match below {
            Below::Nothing => {
                return Self {
                    header,
                    game: body,
                    below: Rect {
                        y: body.bottom(),
                        height: 0,
                        ..body
                    },
                };
            }
            Below::Ending if spare + 1 < STRIP || area.width < NARROWEST_STRIP => {
                return Self {
                    header,
                    game: Rect { height: 0, ..body },
                    below: body,
                };
            }
            Below::Ending if spare >= 2 * LARGE_STRIP && area.width >= LARGE_STRIP_WIDTH => {
                LARGE_STRIP
            }
            Below::Ending => STRIP,
            Below::Odds if area.height >= ROOMY => 6,
            Below::Odds => 4,
        };
        let rows = Layout::vertical([Fill(1), Length(height.min(spare))]).spacing(gap);
        let [game, below] = body.layout(&rows);
        Self {
            header,
            game,
            below,
        }
    }
}
