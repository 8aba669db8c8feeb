//! Turns a terminal's cells into pixels.

use std::collections::HashMap;

use fontdue::{Font, FontSettings};
use ratatui::symbols::{braille::BRAILLE, pixel::QUADRANTS};
use vt100::Color;

const CELL_WIDTH: usize = 10;
const CELL_HEIGHT: usize = 20;
const BASELINE: i32 = 15;
const FONT_SIZE: f32 = 16.6;
const MARGIN: usize = 12;

const INK: [u8; 3] = [0xd8, 0xd8, 0xe0];
const PAPER: [u8; 3] = [0x16, 0x16, 0x1e];

/// Few shades of ink keep a frame within a GIF's 256 colours.
const SHADES: u8 = 5;

pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

/// How much ink each pixel of a cell has, from 0 to [`SHADES`].
type Glyph = [[u8; CELL_WIDTH]; CELL_HEIGHT];

pub struct Painter {
    /// The regular font and the bold font.
    fonts: [Font; 2],
    glyphs: HashMap<(char, bool), Glyph>,
}

impl Painter {
    pub fn new() -> Self {
        let fonts = [dejavu::sans_mono::regular(), dejavu::sans_mono::bold()];
        Self {
            fonts: fonts.map(|bytes| Font::from_bytes(bytes, FontSettings::default()).unwrap()),
            glyphs: HashMap::new(),
        }
    }

    pub fn paint(&mut self, screen: &vt100::Screen) -> Picture {
        let (rows, columns) = screen.size();
        let width = usize::from(columns) * CELL_WIDTH + 2 * MARGIN;
        let height = usize::from(rows) * CELL_HEIGHT + 2 * MARGIN;
        let mut pixels = vec![PAPER; width * height];
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            let cell = screen.cell(row, column).unwrap();
            let mut ink = rgb(cell.fgcolor(), INK);
            let mut paper = rgb(cell.bgcolor(), PAPER);
            if cell.inverse() {
                (ink, paper) = (paper, ink);
            }
            let symbol = cell.contents().chars().next().unwrap_or(' ');
            // The bold font has no lines to draw boxes with.
            let font = &self.fonts[usize::from(cell.bold() && self.fonts[1].has_glyph(symbol))];
            let glyph = self
                .glyphs
                .entry((symbol, cell.bold()))
                .or_insert_with(|| shape(symbol).unwrap_or_else(|| letter(font, symbol)));
            for (y, shades) in glyph.iter().enumerate() {
                let start = (MARGIN + usize::from(row) * CELL_HEIGHT + y) * width
                    + MARGIN
                    + usize::from(column) * CELL_WIDTH;
                for (pixel, &shade) in pixels[start..].iter_mut().zip(shades) {
                    *pixel = mix(ink, paper, shade);
                }
            }
        }
        Picture {
            width,
            height,
            pixels,
        }
    }
}

fn mix(ink: [u8; 3], paper: [u8; 3], shade: u8) -> [u8; 3] {
    let part = |level: u8, share: u8| u16::from(level) * u16::from(share);
    std::array::from_fn(|channel| {
        ((part(ink[channel], shade) + part(paper[channel], SHADES - shade)) / u16::from(SHADES))
            as u8
    })
}

fn rgb(colour: Color, default: [u8; 3]) -> [u8; 3] {
    match colour {
        Color::Idx(index @ 16..=231) => {
            [36, 6, 1].map(|unit| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / unit % 6)])
        }
        Color::Idx(index @ 232..) => [8 + 10 * (index - 232); 3],
        _ => default,
    }
}

/// Divides a cell into `across` × `down` equal parts, and inks those that `is_inked` picks.
fn in_parts(across: usize, down: usize, is_inked: impl Fn(usize, usize) -> bool) -> Glyph {
    std::array::from_fn(|y| {
        std::array::from_fn(|x| {
            SHADES * u8::from(is_inked(x * across / CELL_WIDTH, y * down / CELL_HEIGHT))
        })
    })
}

/// Blocks are drawn to the cell's edges, as most terminals draw them. The font has no Braille.
fn shape(symbol: char) -> Option<Glyph> {
    if let Some(bits) = QUADRANTS.iter().position(|&quadrant| quadrant == symbol) {
        return Some(in_parts(2, 2, |x, y| bits >> (2 * y + x) & 1 == 1));
    }
    if let Some(bits) = BRAILLE.iter().position(|&pattern| pattern == symbol) {
        // Each dot is the middle of its square.
        let is_dot = |x: usize, y: usize| {
            (1..4).contains(&(x % 5))
                && (1..4).contains(&(y % 5))
                && bits >> (2 * (y / 5) + x / 5) & 1 == 1
        };
        return Some(in_parts(CELL_WIDTH, CELL_HEIGHT, is_dot));
    }
    if symbol == '▉' {
        return Some(in_parts(8, 1, |x, _| x < 7));
    }
    let eighths = ('▁'..='█').position(|block| block == symbol)? + 1;
    Some(in_parts(1, 8, |_, y| y >= 8 - eighths))
}

fn letter(font: &Font, symbol: char) -> Glyph {
    let (metrics, coverage) = font.rasterize(symbol, FONT_SIZE);
    let top = BASELINE - metrics.height as i32 - metrics.ymin;
    let covered = |x: usize, y: usize| {
        let x = usize::try_from(x as i32 - metrics.xmin).ok()?;
        let y = usize::try_from(y as i32 - top).ok()?;
        if x >= metrics.width {
            return None;
        }
        coverage.get(y * metrics.width + x).copied()
    };
    let shade = |covered: u8| (f32::from(covered) / 255.0 * f32::from(SHADES)).round() as u8;
    std::array::from_fn(|y| std::array::from_fn(|x| covered(x, y).map_or(0, shade)))
}
