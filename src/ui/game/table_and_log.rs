//! A game's own table, with its log beside it if there is room.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::log::Log;
use super::{DrawGame, Scene};
use crate::app::{LiveGame, LogStyle, Session};
use crate::games::{AnyHistory, History, each_game};
use crate::ui::theme::Theme;

const GUTTER: u16 = 2;

pub struct TableAndLog<'a> {
    pub session: &'a Session,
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
    fn scene<'a, G: DrawGame>(&self, history: &'a History<G>, live: &LiveGame) -> Scene<'a, G> {
        let turn = live.playback.turn();
        let mut odds = None;
        if self.session.shows_odds && !self.is_to_be_called {
            odds = live.playback.forecast().odds(turn).copied();
        }
        Scene {
            history,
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
        let Some(spare) = area
            .width
            .checked_sub(G::TABLE_WIDTH + GUTTER + G::LOG_WIDTH)
        else {
            live.playback.log.hide();
            return G::table(scene).render(area, buf);
        };
        let [table, log] = area.layout(
            &Layout::horizontal([Fill(1), Length(G::LOG_WIDTH + G::log_share(spare))])
                .spacing(GUTTER),
        );
        let usual = if log.width >= G::WORDY_LOG_WIDTH {
            LogStyle::Sentences
        } else {
            LogStyle::Brief
        };
        let style =
            self.session.log_styles[live.playback.history().kind() as usize].unwrap_or(usual);
        Log {
            history: scene.history,
            turn: live.revealed_turn(),
            style,
        }
        .render(log, buf, &mut live.playback.log);
        G::table(scene).render(table, buf);
    }
}
