//! The menu: the banner, and under it the three games and Call it, two by two.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use super::game::DrawGame;
use super::parts::{AsciiArt, Bird, Centred, Mood, Sprite, centred, prose, row, sprite};
use super::theme::{Charset, PLAIN, SELECTED, STRONG, Theme};
use crate::app::{MenuItem, MenuScreen, Phase, Session};
use crate::games::{AnySetup, Player, Setup, each_game};
use crate::text::thousands;

const BANNER: Sprite = sprite!("banner");
const ASCII_BANNER: &str = include_str!("../../assets/art/banner-ascii.txt");
const TAGLINE: &str = "Three games of pure chance, to watch, rewind and study.";

/// The least room that gets the large pictures.
const LARGE_MENU: Size = Size::new(112, 42);
const PICTURE: Size = Size::new(21, 5);
const LARGE_PICTURE: Size = Size::new(39, 10);
/// The rows under each picture, for its name and two lines about it.
const WORDS_HEIGHT: u16 = 3;
const MATCH_BLURB: &str = "Guess the winner before the end. Beat the bird.";

pub struct MenuView<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

impl StatefulWidget for MenuView<'_> {
    type State = MenuScreen;

    fn render(self, area: Rect, buf: &mut Buffer, menu: &mut MenuScreen) {
        let is_large = area.width >= LARGE_MENU.width && area.height >= LARGE_MENU.height;
        let (picture, sprite) = if is_large {
            (LARGE_PICTURE, BANNER.scaled(2))
        } else {
            (PICTURE, BANNER)
        };
        let tile = Size::new(picture.width + 8, picture.height + WORDS_HEIGHT);
        let has_room_for_banner = area.height > 2 * tile.height + sprite.size().height;
        let banner_height = 1 + if has_room_for_banner {
            sprite.size().height
        } else {
            1
        };

        let area = centred(
            area,
            Size::new(2 * tile.width + 12, banner_height + 2 * tile.height + 6),
        );
        let spare = area.height - banner_height - 2 * tile.height;
        let rows = [
            banner_height,
            spare / 2,
            tile.height,
            spare.div_ceil(2),
            tile.height,
        ];
        let [top, _, upper, _, lower] = area.layout(&Layout::vertical(rows));
        let columns = Layout::horizontal([tile.width; 2]).flex(Flex::SpaceEvenly);
        let [first, second] = upper.layout(&columns);
        let [third, fourth] = lower.layout(&columns);
        let whole_width = Rect {
            x: buf.area.x,
            width: buf.area.width,
            ..top
        };
        Banner {
            sprite,
            theme: self.theme,
        }
        .render(whole_width, buf);

        menu.targets.clear();
        for ((number, item), place) in (1..)
            .zip(MenuItem::all())
            .zip([first, second, third, fourth])
        {
            let [art, words] = place.layout(&Layout::vertical([Length(picture.height), Fill(1)]));
            self.render_picture(item, centred(art, picture), buf);
            self.entry(number, item, menu.selected == item)
                .render(words, buf);
            menu.targets.add(place, item);
        }
    }
}

impl MenuView<'_> {
    fn render_picture(&self, item: MenuItem, area: Rect, buf: &mut Buffer) {
        fn picture_of<G: DrawGame>(_: Setup<G>, theme: Theme) -> impl Widget {
            G::picture(theme)
        }
        match item {
            MenuItem::Game(kind) => {
                each_game!(AnySetup, kind.setup(0), setup => picture_of(setup, self.theme).render(area, buf))
            }
            MenuItem::Match => MatchPicture(self.theme).render(area, buf),
        }
    }

    fn entry(&self, number: u8, item: MenuItem, is_selected: bool) -> Entry {
        let (title, blurb) = match item {
            MenuItem::Game(kind) => (kind.facts().title, kind.facts().blurb),
            MenuItem::Match => ("Call it", MATCH_BLURB),
        };
        Entry {
            name: format!("{number}  {title}"),
            blurb,
            resumes: self.left_at(item),
            is_selected,
            theme: self.theme,
        }
    }

    fn left_at(&self, item: MenuItem) -> Option<String> {
        if let MenuItem::Game(kind) = item {
            let turn = self.session.resumes_at(kind)?;
            return Some(format!("{} {}", kind.facts().turn, thousands(turn as u64)));
        }
        let left = self.session.left_match.as_ref()?;
        (left.phase != Phase::Podium).then(|| format!("game {}", left.index + 1))
    }
}

/// The bird, and the question for its callers.
struct MatchPicture(Theme);

impl Widget for MatchPicture {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(theme) = self;
        let columns = Layout::horizontal([Fill(1), Length(7)]);
        let [bird, calls] = area.layout(&columns);
        Bird {
            mood: Mood::Puzzled,
            theme,
        }
        .render(bird, buf);
        let call = |player: Player, chance: &'static str| {
            Line::from(Span::styled(chance, theme.player(player).badge()))
        };
        Centred(vec![
            call(Player::One, " 75% "),
            Line::styled("or", theme.muted()),
            call(Player::Two, " 25% "),
        ])
        .render(calls, buf);
    }
}

/// The name, as large as fits, over the tagline.
struct Banner {
    sprite: Sprite<'static>,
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
        Line::styled(TAGLINE, self.theme.muted())
            .centered()
            .render(tagline, buf);
    }
}

struct Entry {
    name: String,
    blurb: &'static str,
    /// Where the game or match was left, if it can be resumed.
    resumes: Option<String>,
    is_selected: bool,
    theme: Theme,
}

impl Widget for Entry {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (pointer, name_style, blurb_style) = if self.is_selected {
            (
                Span::styled("▶ ", self.theme.accent().ink()),
                SELECTED,
                PLAIN,
            )
        } else {
            (Span::raw("  "), STRONG, self.theme.muted())
        };
        let title = Line::from(vec![
            pointer,
            Span::styled(format!(" {} ", self.name), name_style),
            "  ".into(),
        ]);
        title.centered().render(row(area, 0), buf);
        let blurb = match self.resumes {
            Some(place) => Paragraph::new(Span::styled(
                format!("resume {place}"),
                self.theme.accent().ink(),
            )),
            None => {
                Paragraph::new(prose(&self.blurb.into(), area.width, self.theme)).style(blurb_style)
            }
        };
        blurb
            .centered()
            .render(row(area, 1).union(row(area, 2)), buf);
    }
}
