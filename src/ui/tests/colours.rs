//! Snapshots have no colours, so those are checked here.

use std::collections::BTreeSet;

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::app::Motion;
use crate::games::war::War;
use crate::games::{History, Kind, Player, Setup, samples};

/// Red, green and blue in the standard 256-colour palette.
pub fn rgb(colour: Color) -> [u8; 3] {
    match colour {
        Color::Indexed(index @ 16..=231) => {
            [36, 6, 1].map(|unit| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / unit % 6)])
        }
        Color::Indexed(index @ 232..) => [8 + 10 * (index - 232); 3],
        _ => panic!("{colour:?} depends on the terminal's settings"),
    }
}

fn name(colour: Color) -> &'static str {
    match rgb(colour) {
        [red, green, 0] if red >= green && green > red / 2 => "yellow",
        [red, green, blue] if red / 2 > green.max(blue) => "red",
        [0, _, 0] => "green",
        [0, green, blue] if blue >= green => "cyan",
        _ => "other",
    }
}

/// WCAG's relative luminance.
pub fn luminance(colour: [u8; 3]) -> f64 {
    let [red, green, blue] = colour.map(|level| {
        if level > 10 {
            ((f64::from(level) / 255.0 + 0.055) / 1.055).powf(2.4)
        } else {
            f64::from(level) / 3294.0
        }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// The WCAG contrast ratio.
pub fn contrast(colours: [[u8; 3]; 2]) -> f64 {
    let [first, second] = colours.map(|colour| luminance(colour) + 0.05);
    first.max(second) / first.min(second)
}

#[test]
fn roads_has_the_colours_of_its_rules() {
    let buffer = draw(
        &mut Driver::watching(samples::roads("61 34"), 2),
        USUAL,
        RICH,
    );
    let first_penalty = find(&buffer, "X");
    let cell = |row: u16, column: u16| {
        &buffer[(first_penalty.x + 2 * column - 28, first_penalty.y + row - 1)]
    };
    let filled = |row, column| (cell(row, column).symbol(), name(cell(row, column).bg));
    assert_eq!(
        [filled(1, 4), filled(3, 7)],
        [("1", "yellow"), ("2", "cyan")]
    );

    // A pawn is much brighter than its trail, and neighbouring tiles differ all the way round.
    assert_eq!([filled(1, 2).1, filled(3, 4).1], ["yellow", "cyan"]);
    for (pawn, trail) in [(cell(1, 4), cell(1, 2)), (cell(3, 7), cell(3, 4))] {
        assert!(contrast([pawn.bg, trail.bg].map(rgb)) > 2.0);
    }
    assert!((1..28).all(|column| cell(13, column).bg != cell(13, column + 1).bg));
    assert!((3..26).all(|column| cell(11, column).bg != cell(11, column + 1).bg));
    assert!(
        (2..28).all(|column| cell(12, column).bg == crate::ui::roads::colours::FELT.of(RICH)),
        "the roads touch"
    );

    for finish in [cell(2, 1), cell(4, 3)] {
        assert_eq!(contrast([finish.fg, finish.bg].map(rgb)).round(), 21.0);
    }
    let outer = [(1, 14), (7, 28), (13, 14)];
    let inner = [(3, 10), (3, 18), (5, 26), (10, 26), (11, 10), (11, 18)];
    for (row, column) in outer.into_iter().chain(inner) {
        assert_eq!(filled(row, column), ("X", "red"));
    }
}

#[test]
fn red_suits_are_red() {
    let buffer = draw(&mut Driver::watching(Kind::War.setup(7), 130), USUAL, RICH);
    for (suit, is_red) in [("♣", false), ("♦", true), ("♥", true), ("♠", false)] {
        // In the log, a winning card is written in the ink of its player's badge.
        let is_on_a_badge =
            |cell: &Cell| RICH.palette.players.iter().any(|hue| hue.fill == cell.bg);
        let cells = buffer
            .content
            .iter()
            .filter(|cell| cell.symbol() == suit && !is_on_a_badge(cell));
        let seen: BTreeSet<bool> = cells
            .map(|cell| cell.fg != Color::Reset && name(cell.fg) == "red")
            .collect();
        assert_eq!(seen, [is_red].into(), "{suit}");
    }
}

#[test]
fn a_selection_shows_without_colour() {
    for (keys, selected, other) in [("j", "War", "Roads"), ("2 o tab tab", "lose ›", "coin ›")]
    {
        let buffer = draw(Driver::menu(Motion::Off).press(keys), USUAL, COLOURLESS);
        let is_reversed = |text| {
            buffer[find(&buffer, text)]
                .modifier
                .contains(Modifier::REVERSED)
        };
        assert!(is_reversed(selected) && !is_reversed(other));
    }
}

#[test]
fn every_card_in_wars_bar_has_its_owners_colour() {
    let history = History::play(Setup::new(War::default(), 7));
    for turn in [1, 16, 53, 130, 247] {
        let buffer = draw(&mut Driver::watching(Kind::War.setup(7), turn), USUAL, RICH);
        let cards_in = |y: u16, colour_of: fn(&Cell) -> Color| {
            Player::BOTH.map(|player| {
                let cells = (1..58).map(|x| &buffer[(x, y)]);
                cells
                    .filter(|cell| colour_of(cell) == RICH.player(player).fill)
                    .count()
            })
        };
        let held = history.state(turn).held();
        assert_eq!(cards_in(21, |cell| cell.fg), held);

        let spoils = history.event(turn).unwrap().spoils.as_ref().unwrap();
        let mut marked = [0; 2];
        marked[spoils.winner] = spoils.cards.len();
        assert_eq!(cards_in(20, |cell| cell.bg), marked);
    }
}

#[test]
fn a_side_has_one_colour_and_nothing_else_wears_it() {
    for theme in [RICH, BASIC] {
        let fills = |theme: Theme| theme.palette.players.map(|hue| hue.fill);
        assert_eq!(fills(theme), fills(theme.on_table()));
        let palette = theme.palette;
        let actions = crate::ui::showdown::colours::ACTIONS.of(theme);
        let others = [
            palette.accent,
            palette.marked,
            palette.good,
            palette.bird,
            actions.attack,
            actions.defend,
            actions.run,
        ];
        for hue in others.into_iter().chain(palette.series) {
            match hue.fill {
                Color::Indexed(_) => {
                    assert!(!["yellow", "cyan"].contains(&name(hue.fill)), "{hue:?}")
                }
                named => assert!(!fills(theme).contains(&named), "{hue:?}"),
            }
        }
    }
}

#[test]
fn the_crown_has_the_winners_colour() {
    let mut driver = Driver::watching(Kind::Roads.setup(7), usize::MAX);
    let buffer = draw(&mut driver, crate::ui::LARGEST, RICH);
    let number = find(&buffer, "█2█");
    let above_the_number = (number.y - 3..number.y).map(|y| &buffer[(number.x + 1, y)]);
    let colours: Vec<_> = above_the_number
        .flat_map(|cell| [cell.fg, cell.bg])
        .collect();
    assert!(colours.contains(&RICH.player(Player::Two).fill));
    assert!(!colours.contains(&RICH.player(Player::One).fill));
}
