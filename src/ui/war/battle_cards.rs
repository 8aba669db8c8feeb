//! The cards of one battle: the two that are compared, and above them the pot of any war.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::beats::{Beats, ComparedCards};
use super::cards::{CardBack, CardFace, CardResult};
use super::pot::Pot;
use crate::games::Player;
use crate::games::war::war_name;
use crate::ui::parts::{BigText, Flip, Spotlight, Tile, centred, partway, split_top};
use crate::ui::theme::Theme;

/// The sizes that a card can have, largest first.
const CARD_SIZES: [Size; 8] = [
    Size::new(45, 30),
    Size::new(33, 22),
    Size::new(29, 19),
    Size::new(19, 13),
    Size::new(16, 11),
    Size::new(16, 8),
    Size::new(13, 5),
    Size::new(7, 3),
];

/// The least number of columns between the two cards.
const GAP: u16 = 3;

pub struct BattleCards<'a> {
    /// The stages of the battle on show. `None` before the first battle.
    pub beats: Option<Beats<'a>>,
    /// Each player's end of the deck, where cards come from and go to.
    pub hands: [Rect; 2],
    pub theme: Theme,
}

impl Widget for &BattleCards<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(beats) = self.beats else {
            for (owner, place) in Player::BOTH.into_iter().zip(card_places(area)) {
                self.back(owner).render(place, buf);
            }
            return;
        };
        let mut area = area;
        if beats.wars_called() > 0 {
            let [pot, rest] = split_top(area, (area.height / 5 + 1).clamp(2, 4));
            self.render_pot(beats, pot, buf);
            let gap = u16::from(rest.height >= 20);
            [_, area] = split_top(rest, gap);
        }
        match beats.duel() {
            Some(duel) => self.render_duel(beats, duel, area, buf),
            None => self.cry(beats, area.as_size()).render(area, buf),
        }
    }
}

impl BattleCards<'_> {
    /// Draws only the last cards of a finished game: the pair that won it, or the unfinished war.
    pub fn render_last_cards(&self, area: Rect, buf: &mut Buffer) {
        let Some(beats) = self.beats else { return };
        match beats.duel() {
            Some(duel) => self.render_duel(beats, duel, area, buf),
            None => self.render_pot(beats, centred(area, Size::new(area.width, 3)), buf),
        }
    }

    fn back(&self, owner: Player) -> CardBack {
        CardBack {
            owner,
            theme: self.theme,
        }
    }

    fn cry(&self, beats: Beats, room: Size) -> BigText {
        let cry = format!("{}!", war_name(beats.wars_called()).to_uppercase());
        let wordings = [cry.clone(), cry.replace(' ', "\n")];
        BigText::fitting(&wordings, room, self.theme.palette.alarm, self.theme)
    }

    fn render_pot(&self, beats: Beats, area: Rect, buf: &mut Buffer) {
        let halves: [Rect; 2] = area.layout(&Layout::horizontal([Fill(1); 2]).spacing(1));
        for owner in Player::BOTH {
            let pot = Pot {
                owner,
                cards: beats.pot(owner),
                theme: self.theme,
            };
            pot.render(halves[owner], buf);
        }
    }

    fn render_duel(&self, beats: Beats, duel: ComparedCards, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let places = card_places(area);
        for player in Player::BOTH {
            let place = partway(self.hands[player], places[player], duel.slide);
            let result = match beats.winner() {
                None => CardResult::Undecided,
                Some(winner) if winner == player => CardResult::Won,
                Some(_) => CardResult::Lost,
            };
            if result == CardResult::Won {
                Spotlight { player, theme }.render(place, buf);
            }
            let card = duel.cards[player];
            match Flip::at(place, duel.flip) {
                Flip::Back(narrow) => self.back(player).render(narrow, buf),
                Flip::Blank(narrow) => {
                    Tile::plain(theme.palette.suits.black, theme).render(narrow, buf)
                }
                Flip::Face => CardFace {
                    card,
                    result,
                    theme,
                }
                .render(place, buf),
            }
        }
        self.render_prize(beats, places, buf);
    }

    /// Draws the cards that were won on their way to the winner's end of the deck.
    fn render_prize(&self, beats: Beats, places: [Rect; 2], buf: &mut Buffer) {
        let progress = beats.collection();
        let Some(winner) = beats
            .winner()
            .filter(|_| progress.has_begun() && !progress.is_done())
        else {
            return;
        };
        for place in places {
            let small = centred(place, Size::new(place.width / 2, place.height / 2));
            self.back(winner)
                .render(partway(small, self.hands[winner], progress), buf);
        }
    }
}

/// The places of the two largest cards that fit side by side.
fn card_places(area: Rect) -> [Rect; 2] {
    let fits = |card: &Size| 2 * card.width + GAP + 2 <= area.width && card.height <= area.height;
    let card = CARD_SIZES.into_iter().find(fits).unwrap_or_default();
    let gap = (area.width.saturating_sub(2 * card.width) / 3).clamp(GAP, GAP.max(card.width / 2));
    let columns = Layout::horizontal([card.width; 2])
        .spacing(gap)
        .flex(Flex::Center);
    area.layout(&columns).map(|column| centred(column, card))
}
