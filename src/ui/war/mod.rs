//! War's table: two large cards side by side, and under them the deck, split between the players.

mod battle_cards;
mod beats;
mod caption;
mod cards;
mod deck;
mod holdings;
mod layout;
mod log;
mod pot;

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::game::{DrawGame, LogPage, Scene};
use super::parts::{Centred, Felt, centred};
use super::theme::Theme;
use crate::app::Timing;
use crate::games::Kind;
use crate::games::Player;
use crate::games::war::{Card, Rank, Suit, Table, War};
use battle_cards::BattleCards;
use beats::Beats;
use caption::{caption, drift};
use cards::{CardBack, CardFace, CardResult};
use deck::{CardCounts, DeckRow};
use holdings::{Holdings, Names};
use layout::{Places, last_cards_height};

impl DrawGame for War {
    const TABLE_WIDTH: u16 = 39;
    const LOG_WIDTH: u16 = 19;
    const LOG_NOTE_WIDTH: u16 = 4;
    const LOG_TITLE: &'static str = "Battles";

    fn table(scene: Scene<Self>) -> impl Widget {
        WarTable(scene)
    }

    fn log_entry(page: LogPage<Self>, turn: usize) -> Vec<Line<'static>> {
        log::entry(page, turn)
    }

    fn picture(theme: Theme) -> impl Widget {
        MenuPicture(theme)
    }
}

struct WarTable<'a>(Scene<'a, War>);

impl Widget for WarTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(scene) = &self;
        let theme = scene.theme;
        let places = Places::new(area);
        let beats = self.beats();

        Felt {
            game: Kind::War,
            theme,
        }
        .render(area, buf);
        Names(scene).render(places.names, buf);
        Holdings(scene).render(places.holdings, buf);
        DeckRow {
            holdings: Player::BOTH.map(|player| self.holding(player)),
            deck_size: scene.history.state(0).held().iter().sum(),
            theme,
        }
        .render(places.deck, buf);

        let battle_cards = BattleCards { beats, theme };
        if let Some(finale) = scene.finale {
            let stage = places.cards.union(places.caption);
            let sentences = finale.sentences(stage.width);
            if let Some(middle) = finale.announce(sentences, last_cards_height(stage), stage, buf) {
                battle_cards.render_last_cards(middle, buf);
            }
        } else if let (Some(lapse), Some(battle)) = (scene.lapse, scene.event()) {
            Centred(vec![drift(scene, lapse, places.caption.width)]).render(places.caption, buf);
            battle_cards.render_plain_pair(battle.last_up(), places.cards, buf);
        } else {
            Centred(caption(scene, beats, places.caption.width)).render(places.caption, buf);
            battle_cards.render(places.cards, buf);
        }
    }
}

impl WarTable<'_> {
    /// The stages of the battle on show. `None` before the first battle.
    fn beats(&self) -> Option<Beats<'_>> {
        let Self(scene) = self;
        let timing = Timing {
            turn: scene.progress,
            suspense: scene.suspense,
        };
        scene.event().map(|battle| Beats { battle, timing })
    }

    /// Where a player's cards are. Cards leave a hand as they are laid, and count as the winner's
    /// once they have arrived.
    fn holding(&self, player: Player) -> CardCounts {
        let Self(scene) = self;
        let table = scene.revealed();
        let mut holding = CardCounts {
            in_hand: table.hands[player].len(),
            in_side_pile: table.side_piles[player].len(),
            just_won: 0,
        };
        let Some(beats) = self.beats() else {
            return holding;
        };
        if let Some(lapse) = scene.lapse {
            // Only Player 1's share is rounded, so that the two shares always meet.
            let [before, after] = [scene.history.state(lapse.from), table].map(Table::held);
            let first = lapse
                .progress
                .between(before[0] as u16, after[0] as u16)
                .into();
            let held = [first, after[0] + after[1] - first][player];
            holding.in_side_pile = holding.in_side_pile.min(held);
            holding.in_hand = held - holding.in_side_pile;
        } else if !scene.progress.is_done() {
            let laid = beats.laid(player);
            if laid > holding.in_hand {
                // The side pile has been shuffled, and is now the hand.
                holding.in_hand += std::mem::take(&mut holding.in_side_pile);
            }
            holding.in_hand -= laid;
        } else if let Some(spoils) = &beats.battle.spoils
            && spoils.winner == player
            && scene.finale.is_none()
        {
            holding.just_won = spoils.cards.len();
        }
        holding
    }
}

struct MenuPicture(Theme);

impl MenuPicture {
    const LARGE_CARD: Size = Size::new(13, 9);
    const SMALL_CARD: Size = Size::new(7, 5);
}

impl Widget for MenuPicture {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(theme) = self;
        let size = if area.height >= Self::LARGE_CARD.height {
            Self::LARGE_CARD
        } else {
            Self::SMALL_CARD
        };
        let columns = Layout::horizontal([size.width; 3]).flex(Flex::Center);
        let [pile, king, ace] = area.layout(&columns).map(|place| centred(place, size));
        CardBack {
            owner: Player::Two,
            theme,
        }
        .render(pile, buf);
        let faces = [
            (Card::new(Rank::KING, Suit::Hearts), king),
            (Card::new(Rank::ACE, Suit::Spades), ace),
        ];
        for (card, place) in faces {
            CardFace {
                card,
                result: CardResult::Undecided,
                theme,
            }
            .render(place, buf);
        }
    }
}
