//! Who holds what: a row for each rank, with each player's cards on their side of the middle.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::cards::{hue, index};
use super::colours::{CARDS, SHADED_CARDS, Suits};
use crate::app::Progress;
use crate::games::Player;
use crate::games::war::{Card, Rank, Table};
use crate::ui::parts::{centred, fill, partway, row};
use crate::ui::theme::Theme;

/// A player can hold this many cards of one rank.
const SUITS: u16 = 4;

/// The columns of a card, without the one that parts it from the next.
const NARROWEST_CARD: u16 = 3;
const WIDEST_CARD_PER_ROW: u16 = 6;

const TALLEST_CARD: u16 = 2;

/// The share of the animation that one card takes to cross.
const CROSSING: f32 = 0.5;

pub struct RankRows<'a> {
    pub before: &'a Table,
    pub after: &'a Table,
    /// The table at the start of the game. Only the ranks that were dealt get a row.
    pub deal: &'a Table,
    /// How far the cards have moved from their places `before` to their places `after`.
    pub progress: Progress,
    pub theme: Theme,
}

/// Where a card lies in its row.
#[derive(Clone, Copy)]
struct Slot {
    owner: Player,
    /// How many cards lie between it and the middle.
    from_the_middle: u16,
}

impl RankRows<'_> {
    /// The ranks that have a row, with the highest first.
    fn ranks(&self) -> Vec<Rank> {
        let was_dealt = |&rank: &Rank| {
            Player::BOTH
                .iter()
                .any(|&player| self.deal.count_of(player, rank) > 0)
        };
        Rank::all().rev().filter(was_dealt).collect()
    }

    pub fn fits(&self, area: Rect) -> bool {
        self.ranks().len() <= area.height.into()
    }

    /// The height of all the rows together, if they may take up to `room`.
    pub fn height_in(&self, room: u16) -> u16 {
        let rows = self.ranks().len() as u16;
        rows * (room / rows).clamp(1, TALLEST_CARD)
    }

    fn render_row(
        &self,
        rank: Rank,
        is_shaded: bool,
        progress: Progress,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let paper = if is_shaded {
            SHADED_CARDS.of(self.theme)
        } else {
            CARDS.of(self.theme)
        };
        // The cards that stay lie next to the middle, so that only those that change hands move.
        let kept = Player::BOTH.map(|owner| self.passed(rank, owner, owner));
        for owner in Player::BOTH {
            for (from_the_middle, &card) in (0..).zip(&kept[owner]) {
                let place = Slot {
                    owner,
                    from_the_middle,
                }
                .place_in(area);
                self.render_card(card, self.on_paper(card, paper), place, buf);
            }
        }
        for winner in Player::BOTH {
            let loser = winner.other();
            for (number, card) in (0..).zip(self.passed(rank, loser, winner)) {
                let [start, end] = [loser, winner].map(|owner| {
                    let from_the_middle = kept[owner].len() as u16 + number;
                    Slot {
                        owner,
                        from_the_middle,
                    }
                    .place_in(area)
                });
                let style = if progress.has_begun() {
                    self.theme.player(winner).badge()
                } else {
                    self.on_paper(card, paper)
                };
                self.render_card(card, style, partway(start, end, progress), buf);
            }
        }
    }

    /// The cards of one rank that `from` held before and `to` holds afterwards. They are in the
    /// order of the suits, because the order of a hand would give the next battles away.
    fn passed(&self, rank: Rank, from: Player, to: Player) -> Vec<Card> {
        let holds = |table: &Table, player, card| table.cards_of(player).any(|held| held == card);
        rank.cards()
            .filter(|&card| holds(self.before, from, card) && holds(self.after, to, card))
            .collect()
    }

    /// Without solid colours a card has no paper, so that only those that change hands stand out.
    fn on_paper(&self, card: Card, paper: Suits) -> Style {
        if self.theme.has_solids() {
            hue(card, paper).badge()
        } else {
            hue(card, paper).ink()
        }
    }

    fn render_card(&self, card: Card, style: Style, place: Rect, buf: &mut Buffer) {
        let felt = buf[place.as_position()].bg;
        fill(place, " ", Style::reset().patch(style), buf);
        Line::from(index(card))
            .centered()
            .render(row(place, 0), buf);
        if let Some(paper) = style
            .bg
            .filter(|_| place.height > 1 && self.theme.has_solids())
        {
            // Half a row of felt parts a tall card from the one below it.
            fill(row(place, 1), "▀", Style::new().fg(paper).bg(felt), buf);
        }
    }
}

impl Widget for RankRows<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ranks = self.ranks();
        let all_rows = centred(area, Size::new(area.width, self.height_in(area.height)));
        let middle = centred(all_rows, Size::new(1, all_rows.height));
        fill(middle, "╎", self.theme.muted(), buf);

        let count = ranks.len() as u16;
        let height = all_rows.height / count;
        for (number, rank) in (0..).zip(ranks) {
            let y = all_rows.y + number * height;
            // The rows set out one after another, so that the eye has only a few to follow.
            let sets_out = (1.0 - CROSSING) * f32::from(number) / f32::from(count);
            let progress = self.progress.phase(sets_out, sets_out + CROSSING);
            // Thin rows touch, so every other one is shaded to tell them apart.
            let is_shaded = height == 1 && number % 2 == 1;
            self.render_row(
                rank,
                is_shaded,
                progress,
                Rect {
                    y,
                    height,
                    ..all_rows
                },
                buf,
            );
        }
    }
}

impl Slot {
    fn place_in(self, row: Rect) -> Rect {
        let middle = centred(row, Size::new(1, 1)).x;
        let room = (middle - row.x) / SUITS;
        let width = room
            .saturating_sub(1)
            .clamp(NARROWEST_CARD, 1 + WIDEST_CARD_PER_ROW * row.height);
        let distance = self.from_the_middle * (width + 1);
        let x = match self.owner {
            Player::One => middle - 1 - distance - width,
            Player::Two => middle + 2 + distance,
        };
        Rect { x, width, ..row }
    }
}
