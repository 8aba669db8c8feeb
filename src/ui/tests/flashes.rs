//! No screen flashes more than three times a second, which is the limit in WCAG 2.3.1.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::colours::{luminance, rgb};
use super::*;
use crate::app::{LARGEST, Motion, WatchOptions};
use crate::games::Kind;

/// The time from one frame to the next, which is also about how fast a keyboard repeats.
const FRAME_MS: u64 = 32;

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
    let mut drawn_at = 0;
    for now in (FRAME_MS..1_000 * seconds).step_by(FRAME_MS as usize) {
        driver.wait(FRAME_MS);
        if let Some(key) = held {
            driver.press(key);
        }
        if u128::from(now - drawn_at) < driver.app.least_frame_gap().as_millis() {
            continue;
        }
        drawn_at = now;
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

#[test]
fn autoplay_is_calm_at_every_speed() {
    for kind in Kind::ALL {
        for speed in ["", "1", "1.5", "2", "3", "5", "20", "200"] {
            for (motion, size) in [
                (Motion::On, USUAL),
                (Motion::Off, USUAL),
                (Motion::On, LARGEST),
            ] {
                if size == LARGEST && !speed.is_empty() {
                    continue;
                }
                let mut driver = Driver::menu(motion);
                // In War, a war and a double war come soon after this turn.
                let turn = if kind == Kind::War { 122 } else { 0 };
                driver.app.open_game(
                    kind.setup(7),
                    WatchOptions {
                        turn,
                        speed: speed.parse().ok(),
                        autoplay: true,
                        ..WatchOptions::default()
                    },
                );
                assert_calm(&mut driver, size, 12, None);
            }
        }
    }
}

#[test]
fn a_match_is_calm() {
    let mut driver = Driver::calling(None, 3, "you", Motion::On);
    for _ in Kind::ALL {
        driver.finish_work().press("1 enter").finish_work();
        assert_calm(&mut driver, USUAL, 12, None);
        driver.press("end enter");
    }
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
