//! A game's own table, and its log.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::log::Log;
use super::{DrawGame, Finale, Scene, TABLE_HEIGHT};
use crate::app::{GameOnShow, GameViewState, LogStyle, Session, Sides};
use crate::games::{AnyHistory, History, each_game};
use crate::ui::parts::split_bottom;
use crate::ui::theme::Theme;

const GUTTER: u16 = 1;

/// A log needs one row for its title and one for its text.
const LEAST_LOG_HEIGHT: u16 = 2;

pub struct TableAndLog<'a> {
    pub game: GameOnShow<'a>,
    pub session: &'a Session,
    pub sides: &'a Sides,
    pub is_to_be_called: bool,
    pub shows_result: bool,
    pub offers_fair_game: bool,
    pub theme: Theme,
}

impl StatefulWidget for TableAndLog<'_> {
    type State = GameViewState;

    fn render(self, area: Rect, buf: &mut Buffer, view: &mut GameViewState) {
        let style = self.session.log_styles[self.game.playback.history().kind() as usize];
        let (table, log) = self.split(area, style);
        self.render_table(table, buf, view);
        if let Some(log) = log {
            self.render_log(style, log, buf, view);
        }
    }
}

impl TableAndLog<'_> {
    fn history(&self) -> &AnyHistory {
        self.game.playback.history()
    }

    /// The area of the table, and that of the log if there is room for one.
    pub fn split(&self, area: Rect, style: LogStyle) -> (Rect, Option<Rect>) {
        each_game!(AnyHistory, self.history(), history => split_area(history, area, style))
    }

    pub fn render_table(&self, area: Rect, buf: &mut Buffer, view: &mut GameViewState) {
        view.table = area;
        each_game!(AnyHistory, self.history(), history => {
            DrawGame::table(self.scene(history)).render(area, buf)
        });
    }

    pub fn render_log(
        &self,
        style: LogStyle,
        area: Rect,
        buf: &mut Buffer,
        view: &mut GameViewState,
    ) {
        each_game!(AnyHistory, self.history(), history => {
            let log = Log {
                history,
                sides: self.sides,
                turn: self.game.revealed_turn(),
                style,
                theme: self.theme,
            };
            log.render(area, buf, &mut view.log);
        });
    }

    fn scene<'a, G: DrawGame>(&'a self, history: &'a History<G>) -> Scene<'a, G> {
        let turn = self.game.playback.turn();
        let theme = self.theme.on_table();
        let mut odds = None;
        if self.session.shows_odds {
            odds = self.game.playback.forecast().odds(turn).copied();
        }
        let finale = Finale {
            playback: self.game.playback,
            sides: self.sides,
            offers_fair_game: self.offers_fair_game,
            theme,
        };
        Scene {
            history,
            sides: self.sides,
            turn,
            shown: self.game.shown(),
            timing: self.game.timing,
            commentary: self.game.commentary(),
            has_time_for_words: self.game.has_time_for_words(),
            is_paused: !self.game.is_playing,
            odds,
            is_to_be_called: self.is_to_be_called,
            finale: self.shows_result.then_some(finale),
            theme,
        }
    }
}

/// The areas of the table and the log. Where the log has no room beside the table, its sentences
/// can still be asked for, and go under it.
fn split_area<G: DrawGame>(
    history: &History<G>,
    area: Rect,
    style: LogStyle,
) -> (Rect, Option<Rect>) {
    if let Some(spare) = area
        .width
        .checked_sub(G::TABLE_WIDTH + GUTTER + G::LOG_WIDTH)
    {
        // Most of a wider screen goes to the table, unless there are sentences to read.
        let log_width = match style {
            LogStyle::Brief => {
                let room = Size::new(area.width - GUTTER, area.height);
                let usual = G::LOG_WIDTH + spare / 10;
                G::narrowed_log(history, room).map_or(usual, |narrowed| narrowed.min(usual))
            }
            LogStyle::Sentences => G::LOG_WIDTH + (spare * 3 / 4).min(24),
        };
        let columns = Layout::horizontal([Fill(1), Length(log_width)]).spacing(GUTTER);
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
