//! The cards of one battle: the two that are compared, and above them the pot of any war.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::widgets::Widget;

use super::cards::{CardBack, CardFace, CardResult};
use super::layout::card_places;
use super::pot::Pot;
use super::stages::{ComparedCards, Stages};
use crate::games::Player;
use crate::games::war::war_name;
use crate::ui::parts::{BigText, Spotlight, centred, split_top};
use crate::ui::theme::Theme;

/// Cards with this many rows to themselves leave one of them free under the pot.
const GAP_UNDER_POT_FROM: u16 = 20;

pub struct BattleCards<'a> {
    /// The stages of the battle on show. `None` before the first battle.
    pub stages: Option<Stages<'a>>,
    pub theme: Theme,
}

impl Widget for &BattleCards<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(stages) = self.stages else {
            for (owner, place) in Player::BOTH.into_iter().zip(card_places(area)) {
                self.back(owner).render(place, buf);
            }
            return;
        };
        let mut area = area;
        if stages.wars_called() > 0 {
            let [pot, rest] = split_top(area, (area.height / 5 + 1).clamp(2, 4));
            self.render_pot(stages, pot, buf);
            let gap = u16::from(rest.height >= GAP_UNDER_POT_FROM);
            [_, area] = split_top(rest, gap);
        }
        match stages.duel() {
            Some(duel) => self.render_duel(stages, duel, area, buf),
            None => self.cry(stages, area.as_size()).render(area, buf),
        }
    }
}

impl BattleCards<'_> {
    /// Draws only the last cards of a finished game: the pair that won it, or the unfinished war.
    pub fn render_last_cards(&self, area: Rect, buf: &mut Buffer) {
        let Some(stages) = self.stages else { return };
        match stages.duel() {
            Some(duel) => self.render_duel(stages, duel, area, buf),
            None => self.render_pot(stages, centred(area, Size::new(area.width, 3)), buf),
        }
    }

    fn back(&self, owner: Player) -> CardBack {
        CardBack {
            owner,
            theme: self.theme,
        }
    }

    fn cry(&self, stages: Stages, room: Size) -> BigText {
        let cry = format!("{}!", war_name(stages.wars_called()).to_uppercase());
        let wordings = [cry.clone(), cry.replace(' ', "\n")];
        BigText::fitting(&wordings, room, self.theme.palette.alarm, self.theme)
    }

    fn render_pot(&self, stages: Stages, area: Rect, buf: &mut Buffer) {
        let halves: [Rect; 2] = area.layout(&Layout::horizontal([Fill(1); 2]).spacing(1));
        for owner in Player::BOTH {
            let pot = Pot {
                owner,
                cards: stages.pot(owner),
                theme: self.theme,
            };
            pot.render(halves[owner], buf);
        }
    }

    fn render_duel(&self, stages: Stages, duel: ComparedCards, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let places = card_places(area);
        for player in Player::BOTH {
            let place = places[player];
            let result = match stages.winner() {
                None => CardResult::Undecided,
                Some(winner) if winner == player => CardResult::Won,
                Some(_) => CardResult::Lost,
            };
            if result == CardResult::Won {
                Spotlight { player, theme }.render(place.outer(Margin::new(1, 0)), buf);
            }
            if duel.flip.has_begun() {
                let card = duel.cards[player];
                CardFace {
                    card,
                    result,
                    theme,
                }
                .render(place, buf);
            }
            // The back slides off the face. A card that narrowed to its edge would flash against
            // the felt.
            let width = duel.flip.between(place.width, 0);
            if !duel.flip.is_done() {
                self.back(player).render(
                    Rect {
                        width: width.max(2),
                        ..place
                    }
                    .intersection(place),
                    buf,
                );
            }
        }
    }
}
