//! The odds of the current turn, as a needle on the same scale as the calls.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::{GameOnShow, Leaning, MatchGame};
use crate::games::Player;
use crate::study::{points, whole};
use crate::ui::parts::from_cell;
use crate::ui::theme::Theme;

#[derive(Clone, Copy)]
pub struct Needle {
    /// Player 1's chance, given that somebody wins.
    pub chance: f64,
    theme: Theme,
}

impl Needle {
    /// The needle for a game that is playing on. It shows the latest odds that are known, so play
    /// never waits for it. `None` once the game is over, and before any odds are known.
    pub fn of(game: &MatchGame, on_show: GameOnShow, theme: Theme) -> Option<Self> {
        if game.outcome.is_some() {
            return None;
        }
        let since_the_calls = game.moment.turn + 1..=on_show.revealed_turn();
        let chance = match on_show.playback.forecast().latest_odds(since_the_calls) {
            Some(odds) => odds.first_players_share(),
            None => game.true_odds?,
        };
        Some(Self { chance, theme })
    }

    /// The side that is now likelier to win. `None` if they are level.
    pub fn favourite(self) -> Option<Player> {
        Leaning::of(self.chance).map(|leaning| leaning.player)
    }

    /// The points that `call` would bring if `winner` won, lit up if that is now the likelier
    /// result. `label` goes in front of them.
    pub fn stake(self, call: f64, winner: Player, label: &str) -> Span<'static> {
        let figure = match whole(points(call, winner)) {
            0 => "0".into(),
            points => format!("{points:+}"),
        };
        let style = if self.favourite() == Some(winner) {
            self.theme.player(winner).badge()
        } else {
            self.theme.muted()
        };
        Span::styled(format!("{label}{figure:>3} "), style)
    }
}

/// Draws the scale in the first row of its area, with the needle on it.
impl Widget for Needle {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let half = "─".repeat(usize::from(area.width.saturating_sub(1) / 2));
        Line::from(vec![
            Span::styled(&half, theme.player(Player::One).ink()),
            Span::styled("┼", theme.muted()),
            Span::styled(&half, theme.player(Player::Two).ink()),
        ])
        .render(area, buf);
        let hue = self
            .favourite()
            .map_or(theme.palette.neutral, |player| theme.player(player));
        Span::styled("▼", hue.badge())
            .render(from_cell(area, column_of(self.chance, area), area.y), buf);
    }
}

/// The column at which a chance stands on a scale across `area`, with Player 1 on the left.
pub fn column_of(chance: f64, area: Rect) -> u16 {
    let half = area.width.saturating_sub(1) / 2;
    let Some(Leaning { player, percent }) = Leaning::of(chance) else {
        return area.x + half;
    };
    let distance = (half * (percent as u16 - 50)).div_ceil(50);
    area.x + [half - distance, half + distance][player]
}
