//! The cards that one player has staked in a war: each tied card, and those laid face down after
//! it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cards::hue;
use super::colours::CARDS;
use super::deck::render_edge_on;
use super::stages::Staked;
use crate::games::Player;
use crate::games::war::Suit;
use crate::ui::parts::{Centred, centred, fill};
use crate::ui::theme::{STRONG, Theme};

/// The columns that a card takes, with the gap after it.
#[derive(Clone, Copy)]
struct Widths {
    up: u16,
    down: u16,
}

/// The widths, widest first. The cards move closer together as the pot grows.
const WIDTHS: [Widths; 6] = [
    Widths { up: 6, down: 6 },
    Widths { up: 5, down: 5 },
    Widths { up: 4, down: 4 },
    Widths { up: 3, down: 3 },
    Widths { up: 3, down: 2 },
    TIGHTEST,
];
const TIGHTEST: Widths = Widths { up: 3, down: 1 };

/// The room for "+12", which stands for the earliest cards if not all of them fit.
const COUNT_WIDTH: u16 = 4;

impl Widths {
    fn of(self, card: Staked) -> u16 {
        match card {
            Staked::Up(_) => self.up,
            Staked::Down => self.down,
        }
    }

    fn of_all(self, cards: &[Staked]) -> u16 {
        cards.iter().map(|&card| self.of(card)).sum()
    }
}

pub struct Pot {
    pub owner: Player,
    pub cards: Vec<Staked>,
    pub theme: Theme,
}

impl Widget for Pot {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let is_in_proportion = |widths: &Widths| widths.up <= area.height + 2;
        let fits =
            |widths: &Widths| is_in_proportion(widths) && widths.of_all(&self.cards) <= area.width;
        let (widths, hidden) = match WIDTHS.into_iter().find(fits) {
            Some(widths) => (widths, 0),
            None => (TIGHTEST, self.count_left_out(area.width)),
        };
        let shown = &self.cards[hidden..];
        let count_width = if hidden > 0 { COUNT_WIDTH } else { 0 };
        let row = centred(
            area,
            Size::new(count_width + widths.of_all(shown), area.height),
        );
        if hidden > 0 {
            Span::styled(format!("+{hidden}"), STRONG).render(row, buf);
        }
        let mut x = row.x + count_width;
        for &card in shown {
            let width = (widths.of(card) - 1).max(1);
            self.render_card(card, Rect { x, width, ..row }.intersection(area), buf);
            x += widths.of(card);
        }
    }
}

impl Pot {
    fn count_left_out(&self, width: u16) -> usize {
        let fits = |&hidden: &usize| COUNT_WIDTH + TIGHTEST.of_all(&self.cards[hidden..]) <= width;
        (0..self.cards.len()).find(fits).unwrap_or(self.cards.len())
    }

    fn render_card(&self, card: Staked, place: Rect, buf: &mut Buffer) {
        let Staked::Up(card) = card else {
            return render_edge_on(self.owner, self.theme, place, buf);
        };
        fill(place, " ", hue(card, CARDS.of(self.theme)).badge(), buf);
        let suit: String = card.suit().map(Suit::symbol).into_iter().collect();
        Centred(vec![Line::from(card.rank().symbol()), Line::from(suit)]).render(place, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::war::{Card, Rank};
    use crate::ui::parts::testing::{COLOURLESS, assert_stays_inside, rendered};

    #[test]
    fn a_triple_war_fits_half_of_the_smallest_table_and_a_longer_one_is_counted() {
        let war = [
            Staked::Up(Card::new(Rank(8), Suit::Hearts)),
            Staked::Down,
            Staked::Down,
            Staked::Down,
        ];
        let pot = |wars| Pot {
            owner: Player::One,
            cards: war.repeat(wars),
            theme: COLOURLESS,
        };
        assert_eq!(rendered(pot(3), 18, 2)[0], "10 ▉▉▉10 ▉▉▉10 ▉▉▉");
        assert_eq!(rendered(pot(4), 18, 2)[0], "+6  ▉▉10 ▉▉▉10 ▉▉▉");
        assert_stays_inside(|| pot(2), 30, 4);
    }
}
