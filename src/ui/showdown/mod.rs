//! Showdown's table: a hand above and a hand below, and between them the duel.

mod cards;
mod duel;
mod hand;
mod log;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::game::{DrawGame, LogPage, Scene};
use super::parts::{Tile, centred, partway, section, sprite};
use super::theme::{ATTACK, Charset, DEFEND, Theme};
use crate::games::Player;
use crate::games::showdown::{Action, Card, Fate, Showdown};
use crate::text::counted;
use cards::{CardFace, CardSizes};
use duel::Duel;
use hand::HandRow;

/// The share of the animation at which the front cards meet. In the rest, cards are drawn and lost.
const ARRIVED: f32 = 0.4;

impl DrawGame for Showdown {
    const TABLE_WIDTH: u16 = 50;
    const LOG_WIDTH: u16 = 26;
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
        let CardSizes { held, played } = card_sizes(area);
        // The labels have a row each, unless the cards in play would have no room for their pictures.
        let labels = u16::from(area.height >= 2 * (held.height + 2) + 7);
        let area = centred(
            area,
            Size::new(area.width, 2 * (held.height + 4) + played.height),
        );
        let side = [Length(1), Length(held.height), Length(labels)];
        let rows = [
            side[0],
            side[1],
            side[2],
            Fill(1),
            side[2],
            side[1],
            side[0],
        ];
        let [name_1, hand_1, labels_1, middle, labels_2, hand_2, name_2] =
            area.layout(&Layout::vertical(rows));
        self.render_side(Player::One, [name_1, hand_1, labels_1], held.width, buf);
        self.render_side(Player::Two, [name_2, hand_2, labels_2], held.width, buf);

        let duel = Duel {
            round: scene.event(),
            has_arrived: self.has_arrived(),
            shows_fates: scene.progress.is_done(),
            odds: scene.odds,
            sides: scene.sides,
            card: played,
            theme: scene.theme,
        };
        duel.render(middle, buf);

        let fronts = [hand_1, hand_2].map(|hand| hand.resize(held));
        let (in_play, _) = duel.places(middle);
        for (card, place) in self.cards_in_the_air(fronts, in_play) {
            CardFace::plain(card, scene.theme).render(place.intersection(area), buf);
        }
    }
}

/// The largest that leave room for a usual hand, and for a caption between the cards in play.
fn card_sizes(area: Rect) -> CardSizes {
    let fits = |CardSizes { held, played }: &CardSizes| {
        area.width >= (12 * held.width).max(2 * played.width + 30)
            && area.height >= 2 * (held.height + 2) + played.height
    };
    [cards::LARGE, cards::MEDIUM]
        .into_iter()
        .find(fits)
        .unwrap_or(cards::SMALL)
}

impl ShowdownTable<'_> {
    fn has_arrived(&self) -> bool {
        self.0.progress.phase(0.0, ARRIVED).is_done()
    }

    fn render_side(
        &self,
        player: Player,
        [name, cards, labels]: [Rect; 3],
        card_width: u16,
        buf: &mut Buffer,
    ) {
        let Self(scene) = self;
        let mut unplayed = scene.before()[player].clone();
        unplayed.take_front();
        let (hand, fate) = match scene.event() {
            Some(_) if !self.has_arrived() => (&unplayed, Fate::Unchanged),
            Some(round) => (&scene.after()[player], round.fates[player]),
            None => (&scene.after()[player], Fate::Unchanged),
        };
        let count = Span::raw(format!(" {}", counted(hand.len() as u64, "card")));
        section(vec![scene.sides.badge(player), count]).render(name, buf);
        let progress = scene.progress.phase(ARRIVED, 1.0);
        HandRow {
            hand,
            fate,
            progress,
            card_width,
            labels,
            theme: scene.theme,
        }
        .render(cards, buf);
    }
    /// Those on their way from the `fronts` of the hands to the `duel`, or into the abyss.
    fn cards_in_the_air(&self, fronts: [Rect; 2], duel: [Rect; 2]) -> Vec<(Card, Rect)> {
        let Self(scene) = self;
        let Some(round) = scene.event() else {
            return Vec::new();
        };
        let arrival = scene.progress.phase(0.0, ARRIVED);
        let fall = scene.progress.phase(ARRIVED, 1.0);
        let mut cards = Vec::new();
        for player in Player::BOTH {
            let front = fronts[player];
            if !arrival.is_done() {
                cards.push((round.played[player], partway(front, duel[player], arrival)));
            } else if let Fate::Lost(card) = round.fates[player]
                && fall.has_begun()
                && !fall.is_done()
            {
                let abyss = Rect::new(front.x + 2, fronts[Player::Two].bottom(), 2, 2);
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
                (sword, ATTACK, sprite!("attack-tiny")),
                (shield, DEFEND, sprite!("defend-tiny")),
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
