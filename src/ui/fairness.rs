//! A bar that is split between the players by their exact chances, with a mark at 50%.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::parts::{from_cell, odd_width, row};
use super::theme::{OVERWRITTEN, STRONG, Theme};
use crate::games::{Fairness, Odds, Outcome, Player};

pub struct FairnessBar {
    pub odds: Odds,
    pub theme: Theme,
}

impl FairnessBar {
    pub const HEIGHT: u16 = 2;
}

impl Widget for FairnessBar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let share = self.odds.of(Outcome::Win(Player::One));
        let [first, second] = Player::BOTH.map(|player| {
            let name = Span::styled(format!("{player} "), self.theme.name(player));
            Line::from(vec![
                name,
                Span::styled(self.odds.brief(Outcome::Win(player)), STRONG),
            ])
        });
        let verdict = match self.odds.fairness() {
            Fairness::Fair => Span::styled(" A fair game! ", self.theme.palette.good.badge()),
            Fairness::NearlyFair => Span::styled("nearly fair", self.theme.accent().ink().bold()),
            Fairness::Unfair => Span::styled("not fair", self.theme.muted()),
        };
        Line::from(verdict).centered().render(row(area, 0), buf);
        first.render(row(area, 0), buf);
        second.right_aligned().render(row(area, 0), buf);

        // An odd width gives the mark a cell of its own.
        let width = usize::from(odd_width(area.width));
        let split = (share * width as f64).round() as usize;
        let [first_hue, second_hue] = self.theme.palette.players;
        let rest = if self.theme.has_solids() {
            self.theme.solid(second_hue, width - split)
        } else {
            Span::styled("░".repeat(width - split), second_hue.ink())
        };
        let bar = [self.theme.solid(first_hue, split), rest];
        Line::from_iter(bar).render(row(area, 1), buf);
        Span::styled("│", OVERWRITTEN)
            .render(from_cell(area, area.x + width as u16 / 2, area.y + 1), buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::{COLOURLESS, assert_stays_inside, rendered};

    #[test]
    fn the_bar_reaches_the_mark_when_the_game_is_fair() {
        let of = |share| FairnessBar {
            odds: Odds::exact([share, 1.0 - share], 0.0),
            theme: COLOURLESS,
        };
        let [fair, unfair] = [0.5, 0.2].map(|share| rendered(of(share), 45, 2));
        assert_eq!(
            fair,
            [
                "Player 1 50.0%  A fair game!   Player 2 50.0%".into(),
                format!("{}│{}", "█".repeat(22), "░".repeat(22))
            ]
        );
        assert!(unfair[0].contains("not fair") && unfair[1].matches('█').count() == 9);
        assert_stays_inside(|| of(1.0), 6, 3);
    }
}
