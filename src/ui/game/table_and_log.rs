//! A game's own table, with its log beside it if there is room.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::log::Log;
use super::{DrawGame, Scene};
use crate::app::{LogStyle, Session, Showing, Timing};
use crate::games::{AnyHistory, each_game};
use crate::ui::theme::Theme;

const GUTTER: u16 = 2;

pub struct TableAndLog<'a> {
    pub session: &'a Session,
    pub is_to_be_called: bool,
    pub theme: Theme,
}

impl StatefulWidget for TableAndLog<'_> {
    type State = Showing;

    fn render(self, area: Rect, buf: &mut Buffer, showing: &mut Showing) {
        let Self {
            session,
            is_to_be_called,
            theme,
        } = self;
        let turn = showing.playback.turn();
        let Timing {
            turn: progress,
            suspense,
        } = showing.timing();
        let odds = showing
            .playback
            .forecast()
            .odds(turn)
            .copied()
            .filter(|_| session.shows_odds && !is_to_be_called);
        each_game!(AnyHistory, &*showing.playback.history().clone(), history => {
            self.render_scene(Scene { history, turn, progress, suspense, odds, is_to_be_called, theme }, area, buf, showing);
        });
    }
}

impl TableAndLog<'_> {
    fn render_scene<G: DrawGame>(
        &self,
        scene: Scene<G>,
        area: Rect,
        buf: &mut Buffer,
        showing: &mut Showing,
    ) {
        let Some(spare) = area
            .width
            .checked_sub(G::TABLE_WIDTH + GUTTER + G::LOG_WIDTH)
        else {
            showing.playback.log.hide();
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
            self.session.log_styles[showing.playback.history().kind() as usize].unwrap_or(usual);
        Log {
            history: scene.history,
            turn: showing.settled_turn(),
            style,
        }
        .render(log, buf, &mut showing.playback.log);
        G::table(scene).render(table, buf);
    }
}
