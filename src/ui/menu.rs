//! The menu: the banner, and the three games with a picture each.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding, Paragraph, StatefulWidget, Widget};

use super::game::DrawGame;
use super::parts::{AsciiArt, Centred, Sprite, centred, prose, row, sprite, tag};
use super::theme::{CHART, Charset, MUTED, PLAIN, PLAYERS, SELECTED, STRONG, Theme};
use crate::app::{MenuItem, MenuScreen, Phase, Session};
use crate::games::roads::Roads;
use crate::games::showdown::Showdown;
use crate::games::war::War;
use crate::games::{Kind, Player};
use crate::text::thousands;

const BANNER: Sprite = sprite!("banner");
const ASCII_BANNER: &str = include_str!("../../assets/art/banner-ascii.txt");
const TAGLINE: &str = "Three games of pure chance, to watch, rewind and study.";

const GAMES: usize = Kind::ALL.len();
const PICTURE: Size = Size::new(21, 5);
const LARGE_PICTURE: Size = Size::new(39, 9);
const MATCH_HEIGHT: u16 = 2;
const MATCH_BLURB: &str = "Guess the winner. Beat the bird.";
const WORDS_WIDTH: u16 = 36;

pub struct MenuView<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

impl StatefulWidget for MenuView<'_> {
    type State = MenuScreen;

    fn render(self, area: Rect, buf: &mut Buffer, menu: &mut MenuScreen) {
        let is_large = area.width >= 112 && area.height >= 45;
        let (picture, banner) = if is_large {
            (LARGE_PICTURE, BANNER.scaled(2))
        } else {
            (PICTURE, BANNER)
        };
        let gap = u16::from(area.height >= 30);
        let games_height = GAMES as u16 * (picture.height + gap) + MATCH_HEIGHT;
        let banner_height = if area.height > games_height + banner.size().height {
            banner.size().height
        } else {
            1
        };

        let rows = Layout::vertical([Length(banner_height + 1), Length(games_height)])
            .flex(Flex::SpaceEvenly);
        let [top, games] = centred(
            area,
            Size::new(area.width, banner_height + games_height + 7),
        )
        .layout(&rows);
        Banner {
            sprite: banner,
            theme: self.theme,
        }
        .render(top, buf);

        let games = centred(
            games,
            Size::new(picture.width + 2 + WORDS_WIDTH, games.height),
        );
        let heights = [picture.height; GAMES].into_iter().chain([MATCH_HEIGHT]);
        let places = Layout::vertical(heights)
            .flex(Flex::SpaceBetween)
            .split(games);
        menu.targets.clear();
        for ((number, item), &place) in (1..).zip(MenuItem::all()).zip(places.iter()) {
            let [art, words] =
                place.layout(&Layout::horizontal([Length(picture.width), Fill(1)]).spacing(2));
            match item {
                MenuItem::Game(Kind::Showdown) => Showdown::picture(self.theme).render(art, buf),
                MenuItem::Game(Kind::War) => War::picture(self.theme).render(art, buf),
                MenuItem::Game(Kind::Roads) => Roads::picture(self.theme).render(art, buf),
                MenuItem::Match => MatchPicture.render(art, buf),
            }
            self.entry(number, item, menu.selected == item)
                .render(centred(words, Size::new(words.width, 3)), buf);
            menu.targets.add(place, item);
        }
    }
}

impl MenuView<'_> {
    fn entry(&self, number: u8, item: MenuItem, is_selected: bool) -> Entry {
        let (title, blurb, resumes) = match item {
            MenuItem::Game(kind) => {
                let facts = kind.facts();
                let turn = self.session.resumes_at(kind);
                (
                    facts.title,
                    facts.blurb,
                    turn.map(|turn| format!("{} {}", facts.turn, thousands(turn as u64))),
                )
            }
            MenuItem::Match => {
                let left = self.session.left_match.as_ref();
                let place = left.map(|it| {
                    if it.phase == Phase::Scoreboard {
                        "the scores".into()
                    } else {
                        format!("game {}", it.game + 1)
                    }
                });
                ("Call it", MATCH_BLURB, place)
            }
        };
        Entry {
            name: format!("{number}  {title}"),
            blurb,
            resumes,
            is_selected,
        }
    }
}

/// A marker on the line between the players.
struct MatchPicture;

impl Widget for MatchPicture {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let half = usize::from(area.width.saturating_sub(8) / 2);
        let line = |player: Player, length: usize| {
            Span::styled("━".repeat(length), PLAYERS[player].shape())
        };
        let left = half.saturating_sub(4);
        let marker = Span::styled(" 70% ", CHART.badge());
        let spans = [
            tag(Player::One),
            " ".into(),
            line(Player::One, left),
            marker,
            line(Player::Two, half),
            " ".into(),
            tag(Player::Two),
        ];
        Line::from_iter(spans).render(row(area, 0), buf);
    }
}

/// The name, as large as fits, over the tagline.
struct Banner {
    sprite: Sprite,
    theme: Theme,
}

impl Widget for Banner {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [title, tagline] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        if !self.sprite.fits(title) {
            Centred(vec![Line::styled("r a i l b i r d", STRONG)]).render(title, buf);
        } else if self.theme.charset == Charset::Ascii {
            AsciiArt(ASCII_BANNER).render(title, buf);
        } else {
            self.sprite.themed(self.theme).render(title, buf);
        }
        Line::styled(TAGLINE, MUTED).centered().render(tagline, buf);
    }
}

struct Entry {
    name: String,
    blurb: &'static str,
    /// Where it was left.
    resumes: Option<String>,
    is_selected: bool,
}

impl Widget for Entry {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (pointer, name_style, blurb_style) = if self.is_selected {
            ("▶ ", SELECTED, PLAIN)
        } else {
            ("  ", STRONG, MUTED)
        };
        let mut title = Line::from(vec![
            Span::styled(pointer, CHART.ink()),
            Span::styled(format!(" {} ", self.name), name_style),
        ]);
        title.extend(
            self.resumes
                .map(|place| Span::styled(format!(" resume {place}"), CHART.ink())),
        );
        let block = Block::new().title(title).padding(Padding::left(3));
        let blurb = block.inner(area);
        block.render(area, buf);
        Paragraph::new(prose(self.blurb, blurb.width))
            .style(blurb_style)
            .render(blurb, buf);
    }
}
