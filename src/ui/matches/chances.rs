//! Each side's chance of winning the game that is playing, and the chance that neither does.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::{GameOnShow, MatchGame};
use crate::games::{Facts, Odds, Outcome, Player};
use crate::ui::theme::Theme;

#[derive(Clone, Copy)]
pub struct Chances {
    pub odds: Odds,
    facts: &'static Facts,
    theme: Theme,
}

impl Chances {
    /// The latest chances that are known, so that play never waits for them. `None` before any are.
    pub fn of(game: &MatchGame, on_show: GameOnShow, theme: Theme) -> Option<Self> {
        let since_the_calls = game.moment.turn + 1..=on_show.revealed_turn();
        let latest = on_show.playback.forecast().latest_odds(since_the_calls);
        Some(Self {
            odds: latest.copied().or(game.odds)?,
            facts: game.moment.setup.facts(),
            theme,
        })
    }

    /// The name and the chance of each player, and of any other outcome that could happen.
    pub fn figures(self) -> Vec<(Span<'static>, String)> {
        let mut figures = Vec::new();
        for outcome in Outcome::ALL {
            let name = match outcome.winner() {
                Some(player) => Span::styled(player.to_string(), self.theme.name(player)),
                None if Some(outcome) != self.odds.likeliest_without_winner() => continue,
                None => Span::styled(self.facts.heading(outcome).to_string(), self.theme.muted()),
            };
            figures.push((name, self.odds.percent(outcome, 0)));
        }
        figures
    }
}

/// Draws a bar with each player's chance at their own end, and the rest between them.
impl Widget for Chances {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let width = usize::from(area.width);
        let share = |player| self.odds.of(Outcome::Win(player));
        let first = (share(Player::One) * width as f64).round() as usize;
        let second_starts = ((1.0 - share(Player::Two)) * width as f64).round() as usize;
        let second = width - second_starts.max(first);
        let second_part = if theme.has_solids() {
            theme.solid(theme.player(Player::Two), second)
        } else {
            Span::styled("░".repeat(second), theme.player(Player::Two).ink())
        };
        let bar = Line::from(vec![
            theme.solid(theme.player(Player::One), first),
            Span::styled("·".repeat(width - first - second), theme.muted()),
            second_part,
        ]);
        bar.render(area, buf);
    }
}
