//! War's table: the cards of one battle, or between the wars who holds what. Under them is the
//! deck, split between the players.

mod battle_cards;
mod caption;
mod cards;
pub mod colours;
mod deck;
mod holdings;
mod layout;
mod log;
mod pot;
mod ranks;
mod stages;

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::style::Color;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::game::{DrawGame, LogPage, Scene};
use super::parts::{Centred, Felt, centred, split_bottom};
use super::theme::{ByPalette, Theme};
use crate::app::Shown;
use crate::games::war::{Card, Rank, Suit, Table, War};
use crate::games::{Player, Sentence};
use battle_cards::BattleCards;
use caption::caption;
use cards::{CardBack, CardFace, CardResult};
use colours::FELT;
use deck::{CardCounts, DeckRow};
use holdings::{Holdings, Names};
use layout::{Places, last_cards_height};
use ranks::RankRows;
use stages::Stages;

/// The most rows that are kept for the sentence under the rows of ranks.
const MOST_WORDS_HEIGHT: u16 = 4;

impl DrawGame for War {
    const FELT: ByPalette<Color> = FELT;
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
        let stages = self.stages();

        Felt {
            colour: FELT.of(theme),
            theme,
        }
        .render(area, buf);
        Names(scene).render(places.names, buf);
        DeckRow {
            holdings: Player::BOTH.map(|player| self.holding(player)),
            deck_size: scene.history.state(0).held().iter().sum(),
            theme,
        }
        .render(places.deck, buf);

        if let Shown::Stretch { from } = scene.shown {
            return self.render_ranks(from, &scene.commentary, &places, buf);
        }
        if scene.is_to_be_called {
            let words = ["The cards that each side holds.".into()];
            return self.render_ranks(scene.turn, &words, &places, buf);
        }
        Holdings(scene).render(places.holdings, buf);
        let battle_cards = BattleCards { stages, theme };
        if let Some(finale) = scene.finale {
            let stage = places.cards.union(places.caption);
            let sentences = finale.sentences(stage.width);
            if let Some(middle) = finale.announce(sentences, last_cards_height(stage), stage, buf) {
                battle_cards.render_last_cards(middle, buf);
            }
        } else {
            Centred(caption(scene, stages, places.caption.width)).render(places.caption, buf);
            battle_cards.render(places.cards, buf);
        }
    }
}

impl WarTable<'_> {
    /// Draws who holds what, and what has changed hands since turn `from`, above the `sentences`.
    /// Where the rows do not fit, the sentences stand alone.
    fn render_ranks(&self, from: usize, sentences: &[Sentence], places: &Places, buf: &mut Buffer) {
        let Self(scene) = self;
        let ranks = RankRows {
            before: scene.history.state(from),
            after: scene.after(),
            deal: scene.history.state(0),
            progress: scene.timing.turn,
            theme: scene.theme,
        };
        let stage = places.cards.union(places.holdings);
        // Callers need the cards more than the words, and only a long name needs a second row.
        let least_words = u16::from(!scene.is_to_be_called) + u16::from(scene.sides.has_names());
        let spare = stage
            .height
            .saturating_sub(ranks.height_in(stage.height - least_words));
        let [rows, mut words] = split_bottom(
            stage,
            spare.div_ceil(2).clamp(least_words, MOST_WORDS_HEIGHT),
        );
        if ranks.fits(rows) {
            ranks.render(rows, buf);
        } else {
            words = stage;
        }
        Centred(scene.sides.paragraph(sentences, words.width, scene.theme)).render(words, buf);
    }

    /// The stages of the battle on show. `None` before the first battle.
    fn stages(&self) -> Option<Stages<'_>> {
        let Self(scene) = self;
        let timing = scene.timing;
        scene.event().map(|battle| Stages { battle, timing })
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
        let Some(stages) = self.stages() else {
            return holding;
        };
        if let Shown::Stretch { from } = scene.shown {
            // Only Player 1's share is rounded, so that the two shares always meet.
            let [before, after] = [scene.history.state(from), table].map(Table::held);
            let in_play = after[0] + after[1];
            let drifted = scene.timing.turn.between(before[0] as u16, after[0] as u16);
            let first = in_play.min(drifted.into());
            let held = [first, in_play - first][player];
            holding.in_side_pile = holding.in_side_pile.min(held);
            holding.in_hand = held - holding.in_side_pile;
        } else if !scene.timing.is_done() {
            let laid = stages.laid(player);
            if laid > holding.in_hand {
                // The side pile has been shuffled, and is now the hand.
                holding.in_hand += std::mem::take(&mut holding.in_side_pile);
            }
            holding.in_hand -= laid;
        } else if let Some(spoils) = &stages.battle.spoils
            && spoils.winner == player
            && scene.finale.is_none()
            && !scene.is_to_be_called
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
