//! Both hands during a round: the towers, and the cards that leave or join them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::landscape::Ground;
use super::layout::Places;
use super::tower::{SmallCard, Storey, Tower, between_rails, fitted, storey_place};
use crate::app::Progress;
use crate::games::Player;
use crate::games::showdown::{Card, Fate, Showdown};
use crate::ui::game::Scene;
use crate::ui::parts::{centred, partway, sprite};

pub struct Hands<'a> {
    scene: &'a Scene<'a, Showdown>,
    places: &'a Places,
    /// The progress of any card that is drawn or lost.
    aftermath: Progress,
    card_size: Size,
    /// Each tower's storeys, from the top down.
    towers: [Vec<Storey>; 2],
}

impl<'a> Hands<'a> {
    pub fn new(scene: &'a Scene<'a, Showdown>, places: &'a Places, aftermath: Progress) -> Self {
        // No hand ever grows, so cards that are thin enough for the deal never have to change.
        let dealt = scene
            .history
            .state(0)
            .iter()
            .map(|hand| hand.len())
            .max()
            .unwrap_or(1);
        let room = places.towers[0].height;
        let height = (room / dealt as u16).clamp(1, places.held_card.height);
        let hands = Player::BOTH.map(|player| storeys(scene, player, aftermath));
        Self {
            scene,
            places,
            aftermath,
            card_size: Size {
                height,
                ..places.held_card
            },
            towers: fitted(hands, (room / height).into()),
        }
    }

    /// The place just above a tower, which the card that last left it came from.
    pub fn top(&self, player: Player) -> Rect {
        self.place(player, self.towers[player].len())
    }

    fn place(&self, player: Player, storeys_below: usize) -> Rect {
        between_rails(storey_place(
            self.places.towers[player],
            self.card_size,
            storeys_below,
        ))
    }

    pub fn render_towers(&self, buf: &mut Buffer) {
        for owner in Player::BOTH {
            Tower {
                owner,
                storeys: &self.towers[owner],
                card_size: self.card_size,
                theme: self.scene.theme,
            }
            .render(self.places.towers[owner], buf);
        }
    }

    /// Crowns the winner's tower, if there is room above it.
    pub fn render_crown(&self, winner: Player, buf: &mut Buffer) {
        let theme = self.scene.theme;
        let crown = sprite!("crown-tower")
            .scaled((self.card_size.width / 6).max(1))
            .in_ink(theme.player(winner).fill);
        let tower = self.places.towers[winner];
        let Some(y) = self.top(winner).bottom().checked_sub(crown.size().height) else {
            return;
        };
        if theme.has_solids() && y >= tower.y {
            crown.themed(theme).render(
                Rect {
                    y,
                    height: crown.size().height,
                    ..tower
                },
                buf,
            );
        }
    }

    /// Draws any card that is sliding into a tower, or that is falling or has fallen.
    pub fn render_loose_cards(&self, buf: &mut Buffer) {
        let Some(round) = self.scene.event().filter(|_| self.aftermath.has_begun()) else {
            return;
        };
        for player in Player::BOTH {
            match round.fates[player] {
                Fate::Drew { card, .. } if !self.aftermath.is_done() => {
                    self.render_arrival(player, card, buf)
                }
                Fate::Lost(card) => self.render_fall(player, card, buf),
                _ => {}
            }
        }
    }

    fn render_arrival(&self, player: Player, card: Card, buf: &mut Buffer) {
        // A card that belongs among those that do not fit slides into their storey.
        let mut from_the_ground = self.towers[player].iter().rev();
        let storeys_below = from_the_ground
            .position(|&it| it == Storey::Gap)
            .unwrap_or(0);
        let end = self.place(player, storeys_below);
        let start = Rect {
            x: centred(self.places.played[player], end.as_size()).x,
            ..end
        };
        SmallCard::drawn(card, self.scene.theme).render(partway(start, end, self.aftermath), buf);
    }

    fn render_fall(&self, player: Player, card: Card, buf: &mut Buffer) {
        let theme = self.scene.theme;
        let start = self.top(player);
        let chasm = Ground::chasm(self.places.ground);
        // Each side has its own half of the chasm, since both can lose a card in one round.
        let middle = chasm.x + chasm.width / 2;
        let x = [middle - start.width - 1, middle + 1][player];
        let end = Rect {
            x,
            y: chasm.y + (chasm.height - start.height) / 2,
            ..start
        };
        // The card moves sideways first and drops later, as if it had been pushed off.
        let place = Rect {
            x: self.aftermath.phase(0.0, 0.75).between(start.x, end.x),
            y: self.aftermath.phase(0.35, 1.0).between(start.y, end.y),
            ..start
        };
        let small_card = if self.aftermath.is_done() {
            SmallCard::fallen(card, theme)
        } else {
            SmallCard::held(card, theme)
        };
        small_card.render(place.intersection(self.places.sky.union(chasm)), buf);
    }
}

/// A player's whole hand at this point of the round, with the next card first.
fn storeys(scene: &Scene<Showdown>, player: Player, aftermath: Progress) -> Vec<Storey> {
    let Some(round) = scene.event() else {
        return scene.after()[player].cards().map(Storey::Card).collect();
    };
    if !aftermath.has_begun() {
        return scene.before()[player]
            .cards()
            .skip(1)
            .map(Storey::Card)
            .collect();
    }
    let mut storeys: Vec<_> = scene.after()[player].cards().map(Storey::Card).collect();
    if let Fate::Drew { card, place } = round.fates[player] {
        storeys[place] = if aftermath.is_done() {
            Storey::New(card)
        } else {
            Storey::Gap
        };
    }
    storeys
}
