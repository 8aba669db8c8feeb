//! A game's own table, and its log.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::log::Log;
use super::{DrawGame, Finale, Scene, TABLE_HEIGHT};
use crate::app::{LiveGame, LogStyle, Session, Sides};
use crate::games::{AnyHistory, History, each_game};
use crate::ui::parts::split_bottom;
use crate::ui::theme::Theme;

const GUTTER: u16 = 1;

/// A log needs one row for its title and one for its text.
const LEAST_LOG_HEIGHT: u16 = 2;

pub struct TableAndLog<'a> {
    pub session: &'a Session,
    pub sides: &'a Sides,
    pub is_to_be_called: bool,
    pub shows_result: bool,
    pub theme: Theme,
}

impl StatefulWidget for TableAndLog<'_> {
    type State = LiveGame;

    fn render(self, area: Rect, buf: &mut Buffer, live: &mut LiveGame) {
        let history = live.playback.history().clone();
        each_game!(AnyHistory, &*history, history => self.render_game(history, area, buf, live));
    }
}

impl TableAndLog<'_> {
    fn render_game<G: DrawGame>(
        &self,
        history: &History<G>,
        area: Rect,
        buf: &mut Buffer,
        live: &mut LiveGame,
    ) {
        let style = self.session.log_styles[live.playback.history().kind() as usize];
        let (table, log_area) = share_out::<G>(area, style);
        live.table = table;
        G::table(self.scene(history, live)).render(table, buf);

        live.playback.log.hide();
        if let Some(log_area) = log_area {
            let log = Log {
                history,
                sides: self.sides,
                turn: live.revealed_turn(),
                style,
            };
            log.render(log_area, buf, &mut live.playback.log);
        }
    }

    fn scene<'a, G: DrawGame>(
        &'a self,
        history: &'a History<G>,
        live: &'a LiveGame,
    ) -> Scene<'a, G> {
        let turn = live.playback.turn();
        let mut odds = None;
        if self.session.shows_odds && !self.is_to_be_called {
            odds = live.playback.forecast().odds(turn).copied();
        }
        let finale = Finale {
            playback: &live.playback,
            sides: self.sides,
            theme: self.theme,
        };
        Scene {
            history,
            sides: self.sides,
            turn,
            progress: live.timing().turn,
            suspense: live.timing().suspense,
            odds,
            is_to_be_called: self.is_to_be_called,
            finale: self.shows_result.then_some(finale),
            theme: self.theme,
        }
    }
}

/// The areas of the table and the log. Where the log has no room beside the table, its sentences
/// can still be asked for, and go under it.
fn share_out<G: DrawGame>(area: Rect, style: LogStyle) -> (Rect, Option<Rect>) {
    if let Some(spare) = area
        .width
        .checked_sub(G::TABLE_WIDTH + GUTTER + G::LOG_WIDTH)
    {
        // Most of a wider screen goes to the table, unless there are sentences to read.
        let extra = match style {
            LogStyle::Brief => spare / 10,
            LogStyle::Sentences => (spare * 3 / 4).min(24),
        };
        let columns = Layout::horizontal([Fill(1), Length(G::LOG_WIDTH + extra)]).spacing(GUTTER);
        let [table, log] = area.layout(&columns);
        return (table, Some(log));
    }
    let spare_rows = area.height - TABLE_HEIGHT;
    if style == LogStyle::Sentences && spare_rows >= LEAST_LOG_HEIGHT {
        let [table, log] = split_bottom(area, spare_rows.min(area.height / 3));
        return (table, Some(log));
    }
    (area, None)
}
