//! Showdown's table: a hand above and a hand below, and between them the duel.

mod caption;
mod cards;
mod hand;
mod layout;
mod log;
mod piles;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::game::{DrawGame, LogPage, Scene};
use super::parts::{Centred, Edge, Felt, Spotlight, Tile, centred, partway, row, sprite};
use super::theme::{Charset, STRONG, Theme};
use crate::app::Progress;
use crate::games::Kind;
use crate::games::Player;
use crate::games::showdown::{Action, Card, Fate, Showdown};
use crate::text::counted;
use caption::caption;
use cards::CardFace;
use hand::HandRow;
use layout::{Places, pile_places};
use piles::{Abyss, DiscardPile};

/// The share of the animation at which the front cards meet. In the rest, cards are drawn and lost.
const ARRIVED: f32 = 0.4;

impl DrawGame for Showdown {
    const TABLE_WIDTH: u16 = 56;
    const LOG_WIDTH: u16 = 21;
    const LOG_TITLE: &'static str = "Rounds";

    fn table(scene: Scene<Self>) -> impl Widget {
        ShowdownTable(scene)
    }

    fn log_entry(page: LogPage<Self>, turn: usize) -> Vec<Line<'static>> {
        log::entry(page, turn)
    }

    fn picture(theme: Theme) -> impl Widget {
        MenuPicture(theme)
    }
}

struct ShowdownTable<'a>(Scene<'a, Showdown>);

impl Widget for ShowdownTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(scene) = &self;
        let theme = scene.theme;
        let places = Places::new(area);
        Felt {
            game: Kind::Showdown,
            theme,
        }
        .render(area, buf);
        for player in Player::BOTH {
            self.render_side(player, &places, buf);
        }

        if let Some(finale) = scene.finale {
            let sentences = finale.sentences(places.middle.width);
            if let Some(piles) = finale.announce(sentences, places.piles.height, places.middle, buf)
            {
                self.render_piles(piles, buf);
            }
            return;
        }
        self.render_piles(places.piles, buf);
        if self.arrival().is_done() {
            Centred(caption(scene, places.caption.as_size())).render(places.caption, buf);
            for player in Player::BOTH {
                self.render_card_in_play(player, places.in_play[player], buf);
            }
        }
        for (card, place) in self.cards_in_the_air(&places) {
            CardFace::plain(card, theme).render(place.intersection(area), buf);
        }
    }
}

impl ShowdownTable<'_> {
    /// The progress of the front cards on their way to the middle of the table.
    fn arrival(&self) -> Progress {
        self.0.progress.phase(0.0, ARRIVED)
    }

    /// The progress of any card that is drawn, or that falls into the abyss.
    fn aftermath(&self) -> Progress {
        self.0.progress.phase(ARRIVED, 1.0)
    }

    fn render_side(&self, player: Player, places: &Places, buf: &mut Buffer) {
        let Self(scene) = self;
        let side = places.sides[player];
        let mut unplayed = scene.before()[player].clone();
        unplayed.take_front();
        let (hand, fate) = match scene.event() {
            Some(_) if !self.arrival().is_done() => (&unplayed, Fate::Unchanged),
            Some(round) => (&scene.after()[player], round.fates[player]),
            None => (&scene.after()[player], Fate::Unchanged),
        };
        let count = Span::styled(format!(" {} ", counted(hand.len() as u64, "card")), STRONG);
        Line::from(vec![scene.sides.badge(player, scene.theme), count]).render(side.name, buf);
        HandRow {
            owner: player,
            hand,
            fate,
            progress: self.aftermath(),
            card_width: places.held.width,
            labels: side.labels,
            theme: scene.theme,
        }
        .render(side.hand, buf);
    }

    fn render_card_in_play(&self, player: Player, place: Rect, buf: &mut Buffer) {
        let Self(scene) = self;
        let theme = scene.theme;
        match scene.event() {
            None => Tile::ghost(theme).render(place, buf),
            Some(round) => {
                let mut face = CardFace::plain(round.played[player], theme);
                if round.clash.victor() == Some(player) {
                    Spotlight { player, theme }.render(place, buf);
                    face.edge = Edge::Winner;
                }
                face.render(place, buf);
            }
        }
        // The longest names are a little wider than the smallest cards.
        let top = row(place.outer(Margin::new(1, 0)), 0);
        Line::from(scene.sides.badge(player, theme))
            .centered()
            .render(top, buf);
    }

    /// Draws the discard pile and the abyss. The cards in play join the pile only when the next
    /// round begins.
    fn render_piles(&self, area: Rect, buf: &mut Buffer) {
        let Self(scene) = self;
        let theme = scene.theme;
        let rounds = |count: usize| scene.history.turns().take(count).map(|(_, round)| round);
        let still_in_view = match scene.finale {
            Some(_) => 0,
            None if self.arrival().is_done() => 1,
            None => 2,
        };
        let discarded =
            rounds(scene.turn.saturating_sub(still_in_view)).flat_map(|round| round.played);
        let still_falling = usize::from(!scene.progress.is_done());
        let fates = rounds(scene.turn - still_falling).flat_map(|round| round.fates);
        let lost = fates.filter_map(Fate::lost_card);

        let [discard_pile, abyss] = pile_places(area);
        DiscardPile {
            cards: discarded.collect(),
            theme,
        }
        .render(discard_pile, buf);
        Abyss {
            cards: lost.collect(),
            theme,
        }
        .render(abyss, buf);
    }

    /// The cards on their way into play, onto the discard pile or into the abyss.
    fn cards_in_the_air(&self, places: &Places) -> Vec<(Card, Rect)> {
        let Self(scene) = self;
        let Some(round) = scene.event() else {
            return Vec::new();
        };
        let [discard_pile, abyss] =
            pile_places(places.piles).map(|pile| centred(pile, cards::SMALL.held));
        let (arrival, fall) = (self.arrival(), self.aftermath());
        let mut cards = Vec::new();
        for player in Player::BOTH {
            let front = places.sides[player].hand.resize(places.held);
            let in_play = places.in_play[player];
            if !arrival.is_done() {
                if let Some(previous) = scene.history.event(scene.turn - 1) {
                    cards.push((
                        previous.played[player],
                        partway(in_play, discard_pile, arrival),
                    ));
                }
                cards.push((round.played[player], partway(front, in_play, arrival)));
            } else if let Some(card) = round.fates[player].lost_card()
                && fall.has_begun()
                && !fall.is_done()
            {
                cards.push((card, partway(front, abyss, fall)));
            }
        }
        cards
    }
}

struct MenuPicture(Theme);

impl Widget for MenuPicture {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(theme) = self;
        let is_large = area.height >= cards::SMALL.played.height;
        if !is_large && theme.charset == Charset::Unicode {
            // Three cards would be too small for pictures.
            let [sword, shield] =
                area.layout(&Layout::horizontal([Length(area.width / 2), Fill(1)]));
            for (place, hue, art) in [
                (sword, theme.palette.actions.attack, sprite!("attack-tiny")),
                (shield, theme.palette.actions.defend, sprite!("defend-tiny")),
            ] {
                Tile::plain(hue, theme).render(place, buf);
                art.themed(theme).render(Tile::inside(place), buf);
            }
            return;
        }
        let size = if is_large {
            cards::SMALL.played
        } else {
            Size::new(7, 5)
        };
        let places: [Rect; 3] = area.layout(&Layout::horizontal([size.width; 3]));
        for ((action, value), place) in Action::ALL.into_iter().zip([5, 7, 3]).zip(places) {
            CardFace::plain(Card { action, value }, theme).render(place, buf);
        }
    }
}
