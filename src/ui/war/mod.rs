//! War's table: each player's pile and the cards they laid, with the verdict between them.

mod beats;
mod cards;
mod heaps;
mod holdings;
mod log;
mod spread;
mod verdict;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::game::{DrawGame, LogPage, Scene};
use super::parts::{Centred, Edge, centred};
use super::theme::{STRONG, Theme};
use crate::app::Timing;
use crate::games::war::{Card, Pickup, Rank, Suit, War};
use crate::games::{History, Player};
use crate::text::thousands;
use beats::Beats;
use cards::{CardBack, CardFace};
use heaps::Heaps;
use holdings::{DeckBar, Holding};
use spread::Spread;
use verdict::verdict;

/// Largest first.
const CARD_SIZES: [Size; 5] = [
    Size::new(19, 13),
    Size::new(15, 11),
    Size::new(13, 9),
    Size::new(9, 7),
    Size::new(7, 5),
];

impl DrawGame for War {
    const TABLE_WIDTH: u16 = 43;
    const LOG_WIDTH: u16 = 33;
    const LOG_TITLE: &'static str = "Battles";

    fn table(scene: Scene<Self>) -> impl Widget {
        WarTable(scene)
    }

    fn log_entry(page: LogPage<Self>, turn: usize) -> Vec<Line<'static>> {
        log::entry(page, turn)
    }

    fn log_heading(page: LogPage<Self>) -> Option<Line<'static>> {
        Some(log::heading(page))
    }

    fn picture(theme: Theme) -> impl Widget {
        MenuPicture(theme)
    }
}

struct WarTable<'a>(Scene<'a, War>);

impl Widget for WarTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(scene) = &self;
        let fits =
            |card: &Size| 4 * card.width + 7 <= area.width && 2 * card.height + 5 <= area.height;
        let card = CARD_SIZES
            .into_iter()
            .find(fits)
            .unwrap_or(CARD_SIZES[CARD_SIZES.len() - 1]);
        let name = 1 + u16::from(area.height >= 2 * card.height + 9);
        // On a tall screen the two rows of cards stay within reach of each other.
        let area = centred(area, Size::new(area.width, 2 * card.height + 13));
        let rows = [
            Length(name),
            Length(card.height),
            Fill(1),
            Length(card.height),
            Length(name),
            Length(1),
        ];
        let [
            first_name,
            first_cards,
            middle,
            second_cards,
            second_name,
            bar,
        ] = area.layout(&Layout::vertical(rows));

        // The cards count as their winner's once they have reached the pile.
        let table = scene.revealed();
        let battle = scene.event().map(|battle| Beats {
            battle,
            timing: Timing {
                turn: scene.progress,
                suspense: scene.suspense,
            },
        });
        let has_side_piles = scene.game().rules.pickup == Pickup::Pile;
        let theme = scene.theme;
        for (player, name, cards) in [
            (Player::One, first_name, first_cards),
            (Player::Two, second_name, second_cards),
        ] {
            Holding {
                table,
                sides: scene.sides,
                player,
                has_side_piles,
                lists_high_cards: scene.is_to_be_called,
            }
            .render(name, buf);
            self.heaps(player, battle, card.width).render(cards, buf);
        }
        if scene.turn == scene.history.last_turn() && scene.progress.is_done() {
            count_of_wars(scene.history).render(bar, buf);
        } else {
            DeckBar {
                held: table.held(),
                theme,
            }
            .render(bar, buf);
        }
        Centred(verdict(battle, scene.after(), scene.sides, middle)).render(middle, buf);
        Spread {
            battle,
            has_side_piles,
            card,
            theme,
        }
        .render(first_cards.union(second_cards), buf);
    }
}

impl WarTable<'_> {
    fn heaps(&self, owner: Player, beats: Option<Beats>, card_width: u16) -> Heaps {
        let Self(scene) = self;
        let table = self.0.revealed();
        let mut hand = table.hands[owner].len();
        let mut piled = table.side_piles[owner].len();
        let reshuffle = beats.and_then(|beats| beats.reshuffle(owner));
        if let Some(progress) = reshuffle
            && !scene.progress.is_done()
        {
            hand = if progress.is_done() { piled } else { 0 };
            piled = 0;
        }
        let gain = match scene.event().and_then(|battle| battle.spoils.as_ref()) {
            Some(spoils) if spoils.winner == owner && scene.progress.is_done() => {
                Some(spoils.cards.len())
            }
            _ => None,
        };
        Heaps {
            owner,
            hand,
            side_pile: (scene.game().rules.pickup == Pickup::Pile).then_some(piled),
            gain,
            reshuffle,
            card_width,
            theme: scene.theme,
        }
    }
}

struct MenuPicture(Theme);

impl Widget for MenuPicture {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(theme) = self;
        let size = CARD_SIZES
            .into_iter()
            .find(|size| size.height <= area.height)
            .unwrap_or_default();
        let [pile, king, ace] = area
            .layout(&Layout::horizontal([size.width; 3]).flex(Flex::Center))
            .map(|place| centred(place, size));
        CardBack {
            owner: Player::Two,
            theme,
        }
        .render(pile, buf);
        CardFace {
            card: Card::new(Rank::KING, Suit::Hearts),
            edge: Edge::Plain,
            theme,
        }
        .render(king, buf);
        CardFace {
            card: Card::new(Rank::ACE, Suit::Spades),
            edge: Edge::Plain,
            theme,
        }
        .render(ace, buf);
    }
}

fn count_of_wars(history: &History<War>) -> Line<'static> {
    let [_, single, double, other] = history
        .tally()
        .measures
        .map(|count| thousands(count.into()));
    vec![
        Span::styled("Wars: ", STRONG),
        format!("{single} single, {double} double, {other} other").into(),
    ]
    .into()
}
