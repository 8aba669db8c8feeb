//! Everyone's call in one game, a row each, and once it is over the points and the standings.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::needle::{Needle, column_of};
use super::{gain, hue, leaning, widest_name};
use crate::app::{Match, MatchGame, Standing, Who};
use crate::games::Player;
use crate::ui::parts::{prose_line, row};
use crate::ui::theme::{STRONG, Theme};

pub const CALL_WIDTH: u16 = "100% Player 1".len() as u16;
const POINTS_WIDTH: u16 = 5;
const TOTAL_WIDTH: u16 = 6;

/// The headings of the last two columns.
pub const HEADINGS: &str = " won  total";

pub struct CallRows<'a> {
    pub the_match: &'a Match,
    pub game: &'a MatchGame,
    /// The odds of the current turn. `None` unless the game is playing on.
    pub needle: Option<Needle>,
    pub theme: Theme,
}

/// Draws the rows with the match's leader first. If there is room, each row has a blank one after
/// it.
impl Widget for CallRows<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ranking = self.the_match.ranking();
        let first_row = u16::from(self.needle.is_some());
        let pitch = if usize::from(area.height) + 1 >= 2 * (ranking.len() + usize::from(first_row))
        {
            2
        } else {
            1
        };

        let columns = Layout::horizontal([
            Length(widest_name(&ranking)),
            Fill(1),
            Length(CALL_WIDTH),
            Length(POINTS_WIDTH),
            Length(TOTAL_WIDTH),
        ])
        .spacing(1);
        if let Some(needle) = self.needle {
            self.render_needle(needle, row(area, 0).layout(&columns), buf);
        }
        for (number, standing) in (first_row..).zip(&ranking) {
            let cells = row(area, pitch * number).layout(&columns);
            self.render_row(standing, cells, buf);
        }
    }
}

impl CallRows<'_> {
    /// Draws the row of the needle, which also heads the two columns of points at stake.
    fn render_needle(&self, needle: Needle, cells: [Rect; 5], buf: &mut Buffer) {
        let [name, bar, words, if_first, if_second] = cells;
        Span::styled("now", STRONG).render(name, buf);
        needle.render(bar, buf);
        call_in_words(needle.chance, self.theme).render(words, buf);
        for (player, place) in Player::BOTH.into_iter().zip([if_first, if_second]) {
            let heading = Span::styled(format!("if {} ", player.number()), self.theme.name(player));
            Line::from(heading).right_aligned().render(place, buf);
        }
    }

    fn render_row(&self, standing: &Standing, cells: [Rect; 5], buf: &mut Buffer) {
        let [name, bar, words, won, total] = cells;
        Span::styled(standing.name, hue(standing.who, self.theme).ink().bold()).render(name, buf);
        let Some(call) = self.game.call_of(standing.who) else {
            return;
        };
        leaning_bar(call, bar, self.theme).render(bar, buf);
        if standing.who == Who::Bird && self.game.moment.setup.facts().has_shuffled_odds {
            // The words go in the half that the bar leaves free.
            let side = if call < 0.5 {
                Alignment::Left
            } else {
                Alignment::Right
            };
            let note = Line::from(Span::styled("(shuffled)", self.theme.muted())).alignment(side);
            note.render(bar, buf);
        }
        call_in_words(call, self.theme).render(words, buf);
        if let Some(needle) = self.needle {
            for (player, place) in Player::BOTH.into_iter().zip([won, total]) {
                Line::from(needle.stake(call, player, " "))
                    .right_aligned()
                    .render(place, buf);
            }
        } else if let Some(points) = self.game.points_of(standing.who) {
            gain(points, self.theme).right_aligned().render(won, buf);
            if self.the_match.is_scored() {
                Line::styled(standing.points().to_string(), STRONG)
                    .right_aligned()
                    .render(total, buf);
            }
        }
    }
}

/// A call in words, with room for a third digit so that the figures line up.
pub fn call_in_words(call: f64, theme: Theme) -> Line<'static> {
    let words = leaning(call);
    let indent = if words.opening_words().starts_with("100") {
        ""
    } else {
        " "
    };
    let mut line = prose_line(&words, theme);
    line.spans.insert(0, indent.into());
    line
}

/// A bar from the middle towards the side that the call favours. Player 1 is on the left, as on the
/// slider.
fn leaning_bar(call: f64, area: Rect, theme: Theme) -> Line<'static> {
    let [half, end] = [0.5, call].map(|chance| usize::from(column_of(chance, area) - area.x));
    let [left, right] =
        [half.saturating_sub(end), end.saturating_sub(half)].map(|length| "▆".repeat(length));

    Line::from(vec![
        Span::styled(
            format!("{left:>half$}"),
            theme.shape(theme.player(Player::One)),
        ),
        Span::styled("│", theme.muted()),
        Span::styled(
            format!("{right:<half$}"),
            theme.shape(theme.player(Player::Two)),
        ),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::RICH;

    #[test]
    fn a_bar_grows_from_the_middle_towards_its_player() {
        let bars = [1.0, 0.6, 0.5, 0.45, 0.1]
            .map(|call| leaning_bar(call, Rect::new(0, 0, 11, 1), RICH).to_string());
        assert_eq!(
            bars,
            [
                "▆▆▆▆▆│     ",
                "    ▆│     ",
                "     │     ",
                "     │▆    ",
                "     │▆▆▆▆ "
            ]
        );
    }
}
