//! Each player's chance of winning, beside the graph of how it got there.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::graph;
use crate::app::Playback;
use crate::games::{Odds, Outcome, Player};
use crate::text::thousands;
use crate::ui::parts::{Canvas, row};
use crate::ui::theme::{MUTED, PLAYERS, STRONG, Theme};

const FIGURES_WIDTH: u16 = 20;

pub fn draw(canvas: &mut Canvas, area: Rect, playback: &Playback) {
    // Under the story the graph needs no title. It takes an even number of rows, so that its
    // halves meet between two, and an odd row is left for the axis.
    let title_height = u16::from(!playback.is_over());
    let graph_height = (area.height - title_height) / 2 * 2;
    let [title, body, axis] = area.layout(&Layout::vertical([Length(title_height), Length(graph_height), Fill(1)]));
    let [figures, plot] = body.layout(&Layout::horizontal([Length(FIGURES_WIDTH), Fill(1)]).spacing(1));
    canvas.heading(title, Span::styled("Chance to win", STRONG));
    draw_figures(canvas, figures, playback);

    let used = graph::draw(canvas, plot, playback);
    let axis = Rect { x: plot.x, width: used, ..axis };
    let now = Line::styled(format!("{} {}", playback.history().facts().turn, thousands(playback.turn() as u64)), MUTED);
    if usize::from(used) > now.width() + "start ".len() {
        canvas.render(axis, now.right_aligned());
    }
    canvas.render(Rect { width: plot.width, ..axis }, Span::styled("start", MUTED));
}

fn draw_figures(canvas: &mut Canvas, area: Rect, playback: &Playback) {
    let (odds, theme) = (playback.forecast().odds(playback.turn()), canvas.theme);
    for (player, index) in Player::BOTH.into_iter().zip([0, area.height - 1]) {
        let figure = match odds {
            Some(odds) => figure(odds, Outcome::Win(player), theme),
            None => vec![Span::styled(theme.spell(" …"), MUTED)],
        };
        canvas.render(
            row(area, index),
            [vec![Span::styled(format!("{player} "), PLAYERS[player].ink().bold())], figure]
                .concat()
                .into_iter()
                .collect::<Line>(),
        );
    }
    canvas.render(row(area, area.height / 2 - 1), Line::styled("even", MUTED).right_aligned());

    let Some(odds) = odds else { return };
    let no_winner = [Outcome::Draw, Outcome::Endless].into_iter().max_by(|&a, &b| odds.of(a).total_cmp(&odds.of(b)));
    if let Some(outcome) = no_winner.filter(|&outcome| odds.of(outcome) >= 0.001 && area.height > 2) {
        let name = Span::styled(format!("{:<9}", playback.history().facts().heading(outcome)), MUTED);
        canvas.render(
            row(area, area.height / 2),
            [vec![name], figure(odds, outcome, theme)].concat().into_iter().collect::<Line>(),
        );
    }
}

fn figure(odds: &Odds, outcome: Outcome, theme: Theme) -> Vec<Span<'static>> {
    let margin = odds.margin.map(|margin| theme.spell(&format!(" ±{}", (margin * 100.0).ceil())).into_owned());
    vec![Span::styled(format!(" {}", odds.brief(outcome)), STRONG), Span::styled(margin.unwrap_or_default(), MUTED)]
}
