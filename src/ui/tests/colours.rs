//! Snapshots have no colours, so those are checked here.

use std::collections::BTreeSet;

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::app::Motion;
use crate::games::{Kind, samples};
use crate::ui::theme::{PLAYERS, ROADS_FELT};

/// Red, green and blue in the standard 256-colour palette.
fn rgb(colour: Color) -> [u8; 3] {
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
        [0, green, blue] if blue > green => "blue",
        _ => "other",
    }
}

/// The WCAG contrast ratio.
fn contrast(colours: [[u8; 3]; 2]) -> f64 {
    let linear = |level: u8| {
        if level > 10 {
            ((f64::from(level) / 255.0 + 0.055) / 1.055).powf(2.4)
        } else {
            f64::from(level) / 3294.0
        }
    };
    let [first, second] = colours
        .map(|[r, g, b]| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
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
        [("1", "yellow"), ("2", "blue")]
    );

    // A pawn is much brighter than its trail, and neighbouring tiles differ all the way round.
    assert_eq!([filled(1, 2).1, filled(3, 4).1], ["yellow", "blue"]);
    for (pawn, trail) in [(cell(1, 4), cell(1, 2)), (cell(3, 7), cell(3, 4))] {
        assert!(contrast([pawn.bg, trail.bg].map(rgb)) > 2.0);
    }
    assert!((1..28).all(|column| cell(13, column).bg != cell(13, column + 1).bg));
    assert!((3..26).all(|column| cell(11, column).bg != cell(11, column + 1).bg));
    assert!(
        (2..28).all(|column| cell(12, column).bg == ROADS_FELT),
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
        let is_on_a_badge = |cell: &Cell| PLAYERS.iter().any(|hue| hue.fill == cell.bg);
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

/// Checks the contrast of all text. Everything except solid blocks counts as text.
fn assert_readable(buffer: &Buffer) {
    let is_text = |symbol: char| symbol != ' ' && !('▀'..='▟').contains(&symbol);
    let cells = buffer.content.iter();
    let coloured: Vec<_> = cells
        .filter(|cell| cell.fg != Color::Reset && cell.symbol().starts_with(is_text))
        .collect();
    assert!(!coloured.is_empty());
    for cell in coloured {
        let grounds = match cell.bg {
            Color::Reset => vec![[0; 3], [255; 3]],
            colour => vec![rgb(colour)],
        };
        let is_readable = |ground| contrast([rgb(cell.fg), ground]) >= 3.0;
        assert!(
            grounds.into_iter().all(is_readable),
            "{cell:?} in\n{}",
            text(buffer)
        );
    }
}

#[test]
fn all_text_is_readable_on_black_and_on_white() {
    for keys in [
        "j",
        "1 ] ]",
        "2 ] ]",
        "3 ]",
        "3 end",
        "3 end tab",
        "1 end",
        "2 end",
        "2 p ] ]",
        "3 o",
        "2 o x",
        "2 ?",
        "3 s - -",
        "3 s - - tab n",
        "2 s - - tab tab",
        "3 s - - backtab",
        "c",
        "c n",
    ] {
        let mut driver = Driver::menu(Motion::Off);
        driver.press(keys).finish_work();
        for theme in [RICH, ASCII] {
            assert_readable(&draw(&mut driver, USUAL, theme));
        }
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
