//! The menu: the banner, and the three games with a picture each.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::game::DrawGame;
use super::parts::{Canvas, Sprite, centred, prose, sprite};
use super::theme::{CHART, Charset, MUTED, PLAIN, SELECTED, STRONG};
use crate::app::{App, Target};
use crate::games::Kind;
use crate::games::roads::Roads;
use crate::games::showdown::Showdown;
use crate::games::war::War;
use crate::text::thousands;

const BANNER: Sprite = sprite!("banner");
const ASCII_BANNER: &str = include_str!("../../assets/art/banner-ascii.txt");
const TAGLINE: &str = "Three games of pure chance, to watch, rewind and study.";

const GAMES: usize = Kind::ALL.len();
const PICTURE: Size = Size::new(21, 5);
const LARGE_PICTURE: Size = Size::new(39, 9);
const WORDS_WIDTH: u16 = 36;

pub fn draw(canvas: &mut Canvas, area: Rect, app: &App) {
    let is_large = area.width >= 112 && area.height >= 42;
    let (picture, banner) = if is_large { (LARGE_PICTURE, BANNER.scaled(2)) } else { (PICTURE, BANNER) };
    let gap = u16::from(area.height >= 29);
    let games_height = GAMES as u16 * (picture.height + gap) - gap;
    let banner_height = if area.height > games_height + banner.size().height { banner.size().height } else { 1 };

    let rows = Layout::vertical([Length(banner_height + 1), Length(games_height)]).flex(Flex::SpaceEvenly);
    let [top, games] = centred(area, Size::new(area.width, banner_height + games_height + 7)).layout(&rows);
    let [title, tagline] = top.layout(&Layout::vertical([Fill(1), Length(1)]));
    if !banner.fits(title) {
        canvas.centre(title, vec![Line::styled("r a i l b i r d", STRONG)]);
    } else if canvas.theme.charset == Charset::Ascii {
        canvas.drawing(title, ASCII_BANNER);
    } else {
        canvas.render(title, banner.themed(canvas.theme));
    }
    canvas.centre(tagline, vec![Line::styled(TAGLINE, MUTED)]);

    let games = centred(games, Size::new(picture.width + 2 + WORDS_WIDTH, games.height));
    let places: [Rect; GAMES] = games.layout(&Layout::vertical([picture.height; GAMES]).flex(Flex::SpaceBetween));
    for (kind, place) in Kind::ALL.into_iter().zip(places) {
        let [art, words] = place.layout(&Layout::horizontal([Length(picture.width), Fill(1)]).spacing(2));
        match kind {
            Kind::Showdown => canvas.render(art, Showdown::picture(canvas.theme)),
            Kind::War => canvas.render(art, War::picture(canvas.theme)),
            Kind::Roads => canvas.render(art, Roads::picture(canvas.theme)),
        }
        describe(canvas, centred(words, Size::new(words.width, 3)), app, kind);
        canvas.drawn.targets.push((place, Target::Game(kind)));
    }
}

fn describe(canvas: &mut Canvas, area: Rect, app: &App, kind: Kind) {
    let (facts, is_selected) = (kind.facts(), app.kind() == kind);
    let name = format!(" {}  {} ", kind as u8 + 1, facts.title);
    let mut title = Line::from(match is_selected {
        true => vec![Span::styled("▶ ", CHART.ink()), Span::styled(name, SELECTED)],
        false => vec![Span::raw("  "), Span::styled(name, STRONG)],
    });
    if let Some(turn) = app.resumes_at(kind) {
        title.push_span(Span::styled(format!(" resume {} {}", facts.turn, thousands(turn as u64)), CHART.ink()));
    }
    canvas.render(area, title);
    let blurb = Rect::new(area.x + 3, area.y + 1, area.width - 3, area.height - 1);
    canvas.render(blurb, Text::from(prose(facts.blurb, blurb.width)).style(if is_selected { PLAIN } else { MUTED }));
}
