//! Showdown's table: a hand above and a hand below, and between them the duel.

mod cards;
mod duel;
mod hand;
mod log;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::game::{DrawGame, Scene};
use super::parts::{Tile, badge, partway, section, sprite};
use super::theme::{ATTACK, Charset, DEFEND, Theme};
use crate::games::showdown::{Action, Card, Fate, Showdown};
use crate::games::{History, Player};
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

    fn log_entry(history: &History<Self>, turn: usize, width: u16) -> Vec<Line<'static>> {
        log::entry(history, turn, width)
    }

    fn picture(theme: Theme) -> impl Widget {
        MenuPicture(theme)
    }
}

struct ShowdownTable<'a>(Scene<'a, Showdown>);

impl Widget for ShowdownTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(scene) = &self;
        let fits = |CardSizes { held, played }: &CardSizes| {
            area.width >= 2 * played.width + 30
                && area.height >= 2 + 2 * held.height + played.height
        };
        let CardSizes { held, played } = [cards::LARGE, cards::MEDIUM]
            .into_iter()
            .find(fits)
            .unwrap_or(cards::SMALL);
        let rows = [
            Length(1),
            Length(held.height),
            Fill(1),
            Length(held.height),
            Length(1),
        ];
        let [first_name, first_hand, middle, second_hand, second_name] =
            area.layout(&Layout::vertical(rows));
        let names = [first_name, second_name];
        let hands = [first_hand, second_hand];

        let round = scene.event();
        let theme = scene.theme;
        let progress = scene.progress.phase(ARRIVED, 1.0);
        let has_arrived = scene.progress.phase(0.0, ARRIVED).is_done();
        for player in Player::BOTH {
            let mut unplayed = scene.before()[player].clone();
            unplayed.take_front();
            let (hand, fate) = match round {
                Some(_) if !has_arrived => (&unplayed, Fate::Unchanged),
                Some(round) => (&scene.after()[player], round.fates[player]),
                None => (&scene.after()[player], Fate::Unchanged),
            };
            let count = Span::raw(format!(" {}", counted(hand.len() as u64, "card")));
            section(vec![badge(player), count]).render(names[player], buf);
            HandRow {
                hand,
                fate,
                progress,
                card_width: held.width,
                theme,
            }
            .render(hands[player], buf);
        }
        let duel = Duel {
            round,
            has_arrived,
            shows_fates: progress.is_done(),
            odds: scene.odds,
            card: played,
            theme,
        };
        duel.render(middle, buf);

        let fronts = hands.map(|hand| hand.resize(held));
        for (card, place) in self.cards_in_the_air(fronts, duel.places(middle).0) {
            CardFace::plain(card, theme).render(place.intersection(area), buf);
        }
    }
}

impl ShowdownTable<'_> {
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
            cards::LARGE.held
        };
        let places: [Rect; 3] = area.layout(&Layout::horizontal([size.width; 3]));
        for ((action, value), place) in Action::ALL.into_iter().zip([5, 7, 3]).zip(places) {
            CardFace::plain(Card { action, value }, theme).render(place, buf);
        }
    }
}
