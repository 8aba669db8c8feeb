//! Widgets that draw the app. All that they change in it is their own state: how far something is
//! scrolled, and what can be clicked.

mod ascii;
mod fairness;
mod form;
mod game;
mod help;
mod matches;
mod menu;
mod parts;
mod roads;
mod showdown;
mod stats;
mod theme;
mod war;

#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

pub use theme::{Charset, Colours, Theme};

use crate::app::{AnyScreen, App, LARGEST, SMALLEST, is_too_small};
use crate::games::Sentence;
use parts::{Centred, HintBar, centred, prose};

/// The widget that draws the whole frame.
pub struct Root(pub Theme);

impl StatefulWidget for Root {
    type State = App;

    fn render(self, area: Rect, buf: &mut Buffer, app: &mut App) {
        self.render_in_full(area, buf, app);
        self.0.adapt(buf);
    }
}

impl Root {
    /// Draws the frame with every colour and symbol, before the theme removes what the terminal
    /// cannot show.
    fn render_in_full(&self, area: Rect, buf: &mut Buffer, app: &mut App) {
        app.hint_targets.clear();
        if is_too_small(area.as_size()) {
            RequestForRoom(self.0).render(area, buf);
        } else {
            self.render_screens(centred(area, LARGEST), buf, app);
        }
    }

    fn render_screens(&self, area: Rect, buf: &mut Buffer, app: &mut App) {
        let &Self(theme) = self;
        // The side margins are given up if the widest table needs them, since it cannot shrink.
        let area = Rect {
            x: area.x + 1,
            width: (area.width - 2).max(SMALLEST.width - 1),
            ..area
        };
        let [area, hints] = area.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(1),
        ]));
        HintBar {
            hints: app.hints(),
            theme,
        }
        .render(hints, buf, &mut app.hint_targets);
        let (screens, session) = app.in_view();
        for screen in screens {
            match screen {
                AnyScreen::Menu(menu) => menu::MenuView { session, theme }.render(area, buf, menu),
                AnyScreen::Watch(watch) => {
                    game::WatchView { session, theme }.render(area, buf, watch)
                }
                AnyScreen::Stats(stats) => stats::StatsView(theme).render(area, buf, stats),
                AnyScreen::Match(call) => {
                    matches::MatchView { session, theme }.render(area, buf, call)
                }
                AnyScreen::Names(names) => matches::NamesView(theme).render(area, buf, names),
                AnyScreen::Form(form) => form::FormView(theme).render(area, buf, form),
                AnyScreen::Help(help) => help::HelpView { theme }.render(area, buf, help),
            }
        }
    }
}

struct RequestForRoom(Theme);

impl Widget for RequestForRoom {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [needed, found] =
            [SMALLEST, area.as_size()].map(|size| format!("{}×{}", size.width, size.height));
        let messages = [
            format!(
                "railbird needs {needed}, and this terminal is {found}.\nMake it larger, or press q to quit."
            ),
            format!("Needs {needed}"),
        ];
        let fitting = messages
            .into_iter()
            .map(Sentence::from)
            .find(|text| prose(text, area.width, self.0).len() <= area.height.into());
        Centred(prose(&fitting.unwrap_or(needed.into()), area.width, self.0)).render(area, buf);
    }
}
