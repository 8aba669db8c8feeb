//! No screen flashes more than three times a second, which is the limit in WCAG 2.3.1.

use std::time::Duration;

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::colours::{luminance, rgb};
use super::*;
use crate::app::{FRAME, FrameCause, LARGEST, Motion};
use crate::games::Kind;

/// About how fast a keyboard repeats a key that is held.
const REPEAT: Duration = Duration::from_millis(32);

/// A change of this much luminance counts. Two opposite changes make a flash.
const LEAST_CHANGE: f64 = 0.1;
const MOST_CHANGES_A_SECOND: usize = 6;

/// A flash counts if it covers this share of the screen, which is a quarter of one large card.
const LEAST_SHARE: usize = 32;

/// The mean luminance of a cell on a dark terminal.
fn light_of(cell: &Cell) -> f64 {
    let of = |colour, default| {
        if colour == Color::Reset {
            default
        } else {
            luminance(rgb(colour))
        }
    };
    let inked = match cell.symbol() {
        " " => 0.0,
        "█" | "▉" => 1.0,
        "▀" | "▄" | "▌" | "▐" => 0.5,
        _ => 0.15,
    };
    let inked = if cell.modifier.contains(Modifier::REVERSED) {
        1.0 - inked
    } else {
        inked
    };
    inked * of(cell.fg, 0.8) + (1.0 - inked) * of(cell.bg, 0.0)
}

/// Follows the luminance of one cell.
#[derive(Clone, Default)]
struct Meter {
    /// The lightest or darkest that the cell has been since it last changed direction.
    extreme: f64,
    is_rising: Option<bool>,
    /// The times of its changes of direction, in the last second.
    changes: Vec<u64>,
}

impl Meter {
    fn record(&mut self, light: f64, now: u64) {
        let is_rising = light > self.extreme;
        if self.is_rising == Some(is_rising) {
            self.extreme = light;
        } else if (light - self.extreme).abs() >= LEAST_CHANGE {
            self.extreme = light;
            self.is_rising = Some(is_rising);
            self.changes.push(now);
        }
        self.changes.retain(|&then| now - then < 1_000);
    }
}

/// Watches for some seconds, drawing when the event loop would. A `held` key repeats all the while.
fn assert_calm(driver: &mut Driver, size: Size, seconds: u64, held: Option<&str>) {
    let first = draw(driver, size, RICH);
    let meter_for = |cell| Meter {
        extreme: light_of(cell),
        ..Meter::default()
    };
    let mut meters: Vec<_> = first.content.iter().map(meter_for).collect();
    let (cause, step) = match held {
        Some(_) => (FrameCause::Viewer, REPEAT),
        None => (FrameCause::Background, FRAME),
    };
    let step = step.as_millis() as u64;
    let mut drawn_at = driver.now();
    for now in (step..1_000 * seconds).step_by(step as usize) {
        driver.wait(step);
        if let Some(key) = held {
            driver.press(key);
        }
        if driver.now() < driver.app.next_frame_at(drawn_at, cause) {
            continue;
        }
        drawn_at = driver.now();
        let frame = draw(driver, size, RICH);
        for (meter, cell) in meters.iter_mut().zip(&frame.content) {
            meter.record(light_of(cell), now);
        }
        let flashing = meters
            .iter()
            .filter(|meter| meter.changes.len() > MOST_CHANGES_A_SECOND)
            .count();
        assert!(
            flashing * LEAST_SHARE < meters.len(),
            "{flashing} cells flash after {now} ms, holding {held:?}:\n{}",
            text(&frame)
        );
    }
}

/// Autoplays each game from a little before its wars, or from its start.
fn autoplaying(kind: Kind, speed: &str, motion: Motion) -> Driver {
    let turn = if kind == Kind::War { 122 } else { 0 };
    Driver::autoplaying(kind.setup(7), turn, speed, motion)
}

#[test]
fn autoplay_is_calm_at_every_steady_speed() {
    for kind in Kind::ALL {
        for speed in ["1", "1.5", "2", "3", "5", "20", "200"] {
            for motion in [Motion::On, Motion::Off] {
                assert_calm(&mut autoplaying(kind, speed, motion), USUAL, 12, None);
            }
        }
    }
}

#[test]
fn autoplay_is_calm_at_every_multiple_of_its_own_pace() {
    for kind in Kind::ALL {
        assert_calm(&mut autoplaying(kind, "", Motion::On), LARGEST, 12, None);
        for presses in 0..8 {
            for motion in [Motion::On, Motion::Off] {
                let mut driver = autoplaying(kind, "", motion);
                for _ in 0..presses {
                    driver.press("+");
                }
                let seconds = if presses == 0 { 45 } else { 20 };
                assert_calm(driver.wait(300), USUAL, seconds, None);
            }
        }
    }
}

#[test]
fn a_match_is_calm() {
    let mut driver = Driver::calling(None, 3, "you", Motion::On);
    for _ in Kind::ALL {
        driver.finish_work().press("1 enter").finish_work();
        assert_calm(&mut driver, USUAL, 30, None);
        driver.press("end space");
    }
    assert_calm(driver.finish_work(), USUAL, 6, None);
}

#[test]
fn a_held_key_is_calm() {
    for kind in Kind::ALL {
        for key in ["space", "left", "]", "n", "p", "l", "?", "up", "pgup", "a"] {
            let middle = kind.setup(7).play().last_turn() / 2;
            let mut driver = Driver::opening(kind.setup(7), middle, Motion::On);
            assert_calm(&mut driver, USUAL, 2, Some(key));
        }
    }
    let mut driver = Driver::watching(Kind::Roads.setup(7), usize::MAX);
    assert_calm(driver.press("tab").finish_work(), USUAL, 2, Some("tab"));
    assert_calm(driver.press("s - -").finish_work(), USUAL, 2, Some("tab"));
}
