//! What the pictures show.

use std::fs::File;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::paint::{Painter, Picture};
use crate::pty::{END, LEFT, Pty, command};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/pictures");

/// Each picture's file name, the program's arguments, the keys pressed and the terminal's size.
const STILLS: [(&str, &str, &str, (u16, u16)); 5] = [
    (
        "showdown",
        "watch showdown --seed 317 --turn 4",
        "",
        (80, 24),
    ),
    ("war", "watch war --seed 7 --turn 130", "", (80, 24)),
    (
        "roads",
        "watch roads --seed 726443933 --turn 99 --names Left,Right",
        "",
        (120, 36),
    ),
    (
        "statistics",
        "watch roads --seed 7",
        "s\t\t\t    ",
        (80, 24),
    ),
    (
        "call",
        "call war --seed 7 --names Left,Middle,Right",
        "11\r2\r222\r ",
        (80, 24),
    ),
];

/// Keys, and how long to film after them, in milliseconds.
type Moves = &'static [(&'static str, u64)];

const FILM: [(&str, Moves); 4] = [
    ("", &[("", 1000), ("j", 400), ("j", 400), ("j", 600)]),
    (
        "watch showdown --seed 7 --turn 2",
        &[("", 500), (" ", 2000), (" ", 2200)],
    ),
    (
        "watch roads --seed 5 --turn 4",
        &[("", 400), (" ", 1600), (" ", 1600), (" ", 2800)],
    ),
    (
        "watch war --seed 7 --turn 127",
        &[
            ("", 400),
            ("a", 12_000),
            (END, 100),
            (LEFT, 300),
            (" ", 5000),
        ],
    ),
];

const FRAME: Duration = Duration::from_millis(40);

pub fn shoot_all() {
    assert!(
        Command::new(env!("CARGO"))
            .args(["build", "--release"])
            .status()
            .unwrap()
            .success()
    );
    std::fs::create_dir_all(FOLDER).unwrap();
    let mut painter = Painter::new();
    for (name, args, keys, size) in STILLS {
        let screen = start(args, size)
            .press(keys)
            .until_quiet(Duration::from_secs(2))
            .screen();
        save_png(name, &painter.paint(&screen));
    }
    let frames = film()
        .into_iter()
        .map(|(screen, length)| (painter.paint(&screen), length));
    save_gif("railbird", frames.collect());
}

fn start(args: &str, size: (u16, u16)) -> Pty {
    let program = std::env::current_exe()
        .unwrap()
        .parent()
        .unwrap()
        .with_file_name("railbird");
    let mut pty = Pty::spawn(command(program, args), size);
    pty.until_text("q quit");
    pty
}

/// Records each different screen, and how long it was shown.
fn film() -> Vec<(vt100::Screen, Duration)> {
    let mut frames: Vec<(vt100::Screen, Duration)> = Vec::new();
    for (args, moves) in FILM {
        let mut pty = start(args, (80, 24));
        pty.until_quiet(Duration::from_secs(1));
        for &(keys, milliseconds) in moves {
            pty.press(keys);
            let end = Instant::now() + Duration::from_millis(milliseconds);
            while Instant::now() < end {
                sleep(FRAME);
                let screen = pty.screen();
                match frames
                    .last_mut()
                    .filter(|(last, _)| last.contents_formatted() == screen.contents_formatted())
                {
                    Some((_, length)) => *length += FRAME,
                    None => frames.push((screen, FRAME)),
                }
            }
        }
    }
    frames
}

fn save_png(name: &str, picture: &Picture) {
    let file = File::create(format!("{FOLDER}/{name}.png")).unwrap();
    let mut encoder = png::Encoder::new(file, picture.width as u32, picture.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(picture.pixels.as_flattened())
        .unwrap();
}

/// A pixel that has not changed is left see-through, which keeps the file small.
fn save_gif(name: &str, frames: Vec<(Picture, Duration)>) {
    let width = frames[0].0.width as u16;
    let height = frames[0].0.height as u16;
    let mut encoder = gif::Encoder::new(
        File::create(format!("{FOLDER}/{name}.gif")).unwrap(),
        width,
        height,
        &[],
    )
    .unwrap();
    encoder.set_repeat(gif::Repeat::Infinite).unwrap();
    let mut before: &[[u8; 3]] = &[];
    for (picture, length) in &frames {
        let change = |(index, &[r, g, b]): (usize, &[u8; 3])| {
            if before.get(index) == Some(&[r, g, b]) {
                [0; 4]
            } else {
                [r, g, b, 255]
            }
        };
        let mut pixels: Vec<u8> = picture.pixels.iter().enumerate().flat_map(change).collect();
        let frame = gif::Frame::from_rgba_speed(width, height, &mut pixels, 10);
        let delay = (length.as_millis() / 10) as u16;
        encoder
            .write_frame(&gif::Frame {
                delay,
                dispose: gif::DisposalMethod::Keep,
                ..frame
            })
            .unwrap();
        before = &picture.pixels;
    }
}
