//! A game's own table, with its log beside it if there is room.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::log::Log;
use super::{DrawGame, Scene};
use crate::app::{LiveGame, Session, Sides};
use crate::games::{AnyHistory, History, each_game};
use crate::ui::theme::Theme;

const GUTTER: u16 = 2;

pub struct TableAndLog<'a> {
    pub session: &'a Session,
    pub sides: &'a Sides,
    pub is_to_be_called: bool,
    pub theme: Theme,
}

impl StatefulWidget for TableAndLog<'_> {
    type State = LiveGame;

    fn render(self, area: Rect, buf: &mut Buffer, live: &mut LiveGame) {
        let history = live.playback.history().clone();
        each_game!(AnyHistory, &*history, history => {
            self.render_scene(self.scene(history, live), area, buf, live);
        });
    }
}

impl TableAndLog<'_> {
    fn scene<'a, G: DrawGame>(&'a self, history: &'a History<G>, live: &LiveGame) -> Scene<'a, G> {
        let turn = live.playback.turn();
        let mut odds = None;
        if self.session.shows_odds && !self.is_to_be_called {
            odds = live.playback.forecast().odds(turn).copied();
        }
        Scene {
            history,
            sides: self.sides,
            turn,
            progress: live.timing().turn,
            suspense: live.timing().suspense,
            odds,
            is_to_be_called: self.is_to_be_called,
            theme: self.theme,
        }
    }
    fn render_scene<G: DrawGame>(
        &self,
        scene: Scene<G>,
        area: Rect,
        buf: &mut Buffer,
        live: &mut LiveGame,
    ) {
        live.table = area;
        live.playback.log.hide();
        if let Some(spare) = area
            .width
            .checked_sub(G::TABLE_WIDTH + GUTTER + G::LOG_WIDTH)
        {
            // Most of a wider screen goes to the table.
            let log_width = G::LOG_WIDTH + spare / 7;
            let columns = Layout::horizontal([Fill(1), Length(log_width)]).spacing(GUTTER);
            let [table, beside] = area.layout(&columns);
            let log = Log {
                history: scene.history,
                sides: self.sides,
                turn: live.revealed_turn(),
                style: self.session.log_styles[live.playback.history().kind() as usize],
            };
            log.render(beside, buf, &mut live.playback.log);
            live.table = table;
        }
        G::table(scene).render(live.table, buf);
    }
}
