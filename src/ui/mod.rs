//! Widgets that read the app and draw it. Nothing here changes the app: what it must know of the
//! layout goes back to it as a [`Drawn`].

mod ascii;
mod form;
mod game;
mod help;
mod menu;
mod parts;
mod roads;
mod showdown;
mod stats;
mod theme;
mod war;

#[cfg(test)]
mod tests;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};

pub use theme::{Charset, Colours, Theme};

use crate::app::{App, Drawn, View};
use parts::{Canvas, bars};

const SMALLEST: Size = Size::new(60, 20);

/// On a larger terminal the layout is centred.
const LARGEST: Size = Size::new(160, 48);

pub fn draw(frame: &mut Frame, app: &App, theme: Theme) -> Drawn {
    let whole = frame.area();
    let mut canvas = Canvas::new(frame.buffer_mut(), theme);
    if whole.width < SMALLEST.width || whole.height < SMALLEST.height {
        ask_for_room(&mut canvas, whole);
    } else {
        draw_app(&mut canvas, parts::centred(whole, LARGEST), app);
    }
    canvas.finish()
}

fn draw_app(canvas: &mut Canvas, area: Rect, app: &App) {
    // The margins give way to the Roads board, which is the widest thing that cannot shrink.
    let area = Rect { x: area.x + 1, width: (area.width - 2).max(SMALLEST.width - 1), ..area };
    let [screen, hints] = area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
    match app.view() {
        View::Menu => menu::draw(canvas, screen, app),
        View::Game(playback) => game::draw(canvas, screen, app, playback),
        View::Stats(stats) => stats::draw(canvas, screen, stats),
    }
    if let Some(form) = app.form() {
        form::draw(canvas, screen, form);
    }
    if let Some(help) = app.help() {
        help::draw(canvas, screen, app, help);
    }
    bars::hints(canvas, hints, app.place());
}

fn ask_for_room(canvas: &mut Canvas, area: Rect) {
    canvas.drawn.is_too_small = true;
    let (needed, found) =
        (format!("{}×{}", SMALLEST.width, SMALLEST.height), format!("{}×{}", area.width, area.height));
    let messages = [
        format!("railbird needs {needed}, and this terminal is {found}.\nMake it larger, or press q to quit."),
        format!("Needs {needed}"),
    ];
    let fitting = messages.into_iter().find(|text| parts::prose(text, area.width).len() <= area.height.into());
    canvas.caption(area, &fitting.unwrap_or(needed));
}
