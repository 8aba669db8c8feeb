//! Showdown's table: a tower of cards on each side, the duel between them, and a chasm below.

mod caption;
mod cards;
pub mod colours;
mod hands;
mod landscape;
mod layout;
mod log;
mod tower;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::game::{DrawGame, LogPage, Scene};
use super::parts::{Centred, Felt, Spotlight, Tile, centred, partway, row, split_top, sprite};
use super::theme::{ByPalette, Charset, STRONG, Theme};
use crate::app::{Progress, Shown};
use crate::games::Player;
use crate::games::showdown::{Action, Card, Round, Showdown};
use crate::text::counted;
use caption::caption;
use cards::{CardFace, Standing, hue};
use colours::{ACTIONS, FELT, SCENERY};
use hands::Hands;
use landscape::{Ground, Stars};
use layout::Places;

// These are the shares of a round's animation at which each of its parts is over. In the rest,
// cards are drawn and lost.
const ARRIVED: f32 = 0.2;
const READ: f32 = 0.42;
const STRUCK: f32 = 0.54;
const RECOILED: f32 = 0.6;

impl DrawGame for Showdown {
    const FELT: ByPalette<Color> = FELT;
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
        let hands = Hands::new(scene, &places, self.aftermath());

        Felt {
            colour: FELT.of(theme),
            theme,
        }
        .render(area, buf);
        let [above_the_words, _] = split_top(places.sky, places.caption.y - places.sky.y);
        Stars(theme).render(above_the_words.inner(Margin::new(1, 0)), buf);
        Ground(theme).render(places.ground, buf);
        self.render_names(places.ground, buf);
        hands.render_towers(buf);
        // The victor is drawn last, so that it strikes over the other card.
        let victor = scene.event().and_then(|round| round.clash.victor());
        let last = victor.unwrap_or(Player::Two);
        for player in [last.other(), last] {
            let mut place = places.played[player];
            if victor == Some(player) {
                place.x = self.lunge(player, places.played);
            }
            self.render_played_card(player, hands.top(player), place, buf);
        }

        if let Some(finale) = scene.finale {
            let sentences = finale.sentences(places.caption.width);
            // The result keeps a row clear of the cards, unless its sentences need that row.
            let has_spare_row = sentences.len() + 2 <= places.caption.height.into();
            let [_, room] = split_top(places.caption, has_spare_row.into());
            finale.announce(sentences, 0, room, buf);
            if let Some(winner) = scene.history.outcome.winner() {
                hands.render_crown(winner, buf);
            }
        } else {
            Centred(caption(scene, places.caption.width)).render(places.caption, buf);
        }
        hands.render_loose_cards(buf);
    }
}

impl ShowdownTable<'_> {
    /// The progress of any card that is drawn, or that falls into the chasm.
    fn aftermath(&self) -> Progress {
        self.progress().phase(STRUCK, 1.0)
    }

    /// The progress of the round. A stretch shows only its last round, and that holds still.
    fn progress(&self) -> Progress {
        match self.0.shown {
            Shown::Turn => self.0.timing.turn,
            Shown::Stretch { .. } => Progress::DONE,
        }
    }

    /// The column of the victor's card, which strikes the other and springs back.
    fn lunge(&self, victor: Player, played: [Rect; 2]) -> u16 {
        const OVERLAP: u16 = 2;
        let home = played[victor];
        let blow = match victor {
            Player::One => played[Player::Two].x + OVERLAP - home.width,
            Player::Two => played[Player::One].right() - OVERLAP,
        };
        // The card does not glide, because a moving picture would flicker.
        let striking = self.progress().phase(READ, RECOILED);
        if striking.has_begun() && !striking.is_done() {
            blow
        } else {
            home.x
        }
    }

    /// Writes each side's name and number of cards on the ground under its tower.
    fn render_names(&self, ground: Rect, buf: &mut Buffer) {
        let Self(scene) = self;
        let theme = scene.theme;
        let room = ground.inner(Margin::new(2, 0));
        let first_row = ground.height.div_ceil(4);
        let on_rock = if theme.has_solids() {
            SCENERY.of(theme).rock.badge()
        } else {
            STRONG
        };
        for player in Player::BOTH {
            let cards = counted(scene.revealed()[player].len() as u64, "card");
            let spans = [
                scene.sides.badge(player, theme),
                Span::styled(format!(" {cards} "), on_rock),
            ];
            for (index, span) in (first_row..).zip(spans) {
                let line = match player {
                    Player::One => Line::from(span),
                    Player::Two => Line::from(span).right_aligned(),
                };
                line.render(row(room, index), buf);
            }
        }
    }

    /// Draws a played card in its `place`, or on its way there from the top of its tower.
    fn render_played_card(&self, player: Player, top: Rect, place: Rect, buf: &mut Buffer) {
        let Self(scene) = self;
        let theme = scene.theme;
        let Some(round) = scene.event() else {
            return Tile::ghost(theme).render(place, buf);
        };
        let card = round.played[player];
        let arrival = self.progress().phase(0.0, ARRIVED);
        if !arrival.is_done() {
            // The card is blank while it grows, because a moving picture would flicker.
            let blank = Tile::plain(hue(card, ACTIONS.of(theme)), theme);
            return blank.render(partway(top, place, arrival), buf);
        }
        let standing = if self.aftermath().has_begun() {
            standing(round, player)
        } else {
            Standing::Undecided
        };
        if standing == Standing::Won {
            Spotlight { player, theme }.render(place.outer(Margin::new(1, 0)), buf);
        }
        CardFace {
            card,
            standing,
            theme,
        }
        .render(place, buf);
    }
}

fn standing(round: &Round, player: Player) -> Standing {
    match round.clash.victor() {
        Some(victor) if victor == player => Standing::Won,
        None if !round.clash.penalises(player) => Standing::Undecided,
        _ => Standing::Lost,
    }
}

struct MenuPicture(Theme);

impl Widget for MenuPicture {
    fn render(self, area: Rect, buf: &mut Buffer) {
        const LARGE_CARD: Size = Size::new(18, 10);
        let Self(theme) = self;
        let actions = ACTIONS.of(theme);
        let cards = [
            Card {
                action: Action::Attack,
                value: 5,
            },
            Card {
                action: Action::Defend,
                value: 7,
            },
        ];
        let pictures = [sprite!("attack-tiny"), sprite!("defend-tiny")];
        let places: [Rect; 2] = area.layout(&Layout::horizontal([Length(area.width / 2), Fill(1)]));
        for ((card, picture), place) in cards.into_iter().zip(pictures).zip(places) {
            if area.height >= LARGE_CARD.height {
                CardFace {
                    card,
                    standing: Standing::Undecided,
                    theme,
                }
                .render(centred(place, LARGE_CARD), buf);
                continue;
            }
            Tile::plain(hue(card, actions), theme).render(place, buf);
            match theme.charset {
                Charset::Unicode => picture.themed(theme).render(Tile::inside(place), buf),
                Charset::Ascii => {
                    Centred(vec![cards::full_name(card).into()]).render(Tile::inside(place), buf)
                }
            }
        }
    }
}
