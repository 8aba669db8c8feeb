//! Random use of the whole app, with every frame drawn.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ratatui::style::Color;

use super::*;
use crate::app::driver::key;
use crate::app::{Input, Motion, Phase, Sides, StepDirection, WatchOptions, is_too_small};
use crate::games::properties::{check, roads_setups, showdown_setups, war_setups};
use crate::games::{AnySetup, Kind};
use crate::ui::ascii::stand_in;

const KEYS: &str = "space space space space right left up down pgup pgdn home end ] ] [ a + + - n p t o s w f ? esc enter \
                    enter c c s tab tab backtab backspace delete backspace ctrl-u ctrl-l alt-b l , f1 1 1 2 2 3 0 9 é 漢 字 \u{1b}";

#[derive(Clone, Debug)]
enum Deed {
    Press(&'static str),
    /// The key is held, and repeats so many times.
    Hold(&'static str, u8),
    Paste(&'static str),
    Click(u16, u16),
    Drag(u16, u16),
    ClickHint(u16),
    WheelUp,
    Wait(u64),
    Work,
    Resize(Size),
    /// The key is pressed while the terminal is too small, and then the terminal grows again.
    PressUnseen(&'static str),
}

fn sizes() -> impl Strategy<Value = Size> {
    prop_oneof![12 => (60..=100u16, 20..=32u16), 6 => (60..=170u16, 20..=52u16), 2 => (1..=60u16, 1..=20u16), 1 => (1..=500u16, 1..=200u16)]
        .prop_map(Size::from)
}

fn deeds() -> impl Strategy<Value = Deed> {
    let keys = || select(KEYS.split(' ').collect::<Vec<_>>());
    prop_oneof![
        10 => keys().prop_map(Deed::Press),
        1 => (keys(), 2..20u8).prop_map(|(name, repeats)| Deed::Hold(name, repeats)),
        1 => keys().prop_map(Deed::PressUnseen),
        1 => select(&["12", "q\rq", "\u{1b}[2J", "漢字 é\t9", ""]).prop_map(Deed::Paste),
        1 => (0..100u16, 0..32u16).prop_map(|(x, y)| Deed::Drag(x, y)),
        1 => (0..100u16, 0..32u16).prop_map(|(x, y)| Deed::Click(x, y)),
        1 => (0..60u16).prop_map(Deed::ClickHint),
        1 => Just(Deed::WheelUp),
        6 => (1..400u64).prop_map(Deed::Wait),
        1 => Just(Deed::Work),
        2 => sizes().prop_map(Deed::Resize),
    ]
}

fn after_random_deeds(test: impl Fn(&mut Driver, Size)) {
    let setups = prop_oneof![
        showdown_setups().prop_map(AnySetup::Showdown),
        war_setups().prop_map(AnySetup::War),
        roads_setups().prop_map(AnySetup::Roads),
    ];
    let names = select(&["you", "a,b", "漢字漢字漢字,é,Twelve chars,Twelve other"]);
    let tabs = prop::option::weighted(0.3, 0..5usize);
    let matches = (
        prop::option::of(select(&Kind::ALL)),
        1..=2usize,
        names,
        0..12usize,
    );
    check(
        (
            setups,
            prop::option::weighted(0.3, matches),
            tabs,
            sizes(),
            vec(deeds(), 16),
        ),
        |(setup, the_match, tab, mut size, deeds)| {
            // Half of the games are near their end, and have names.
            let is_late = setup.seed() % 2 == 0;
            let mut driver = Driver::opening(setup.clone(), 0, Motion::On);
            if is_late {
                let sides = Sides::read_list("漢字漢字漢字,Twelve chars").unwrap();
                let turn = setup.clone().play().last_turn().saturating_sub(1);
                driver.app.open_game(
                    setup,
                    WatchOptions {
                        turn,
                        sides,
                        ..WatchOptions::default()
                    },
                );
            }
            if let Some((kind, games, names, steps)) = the_match {
                // Play some way into the match, at most as far as its podium.
                driver = Driver::calling(kind.map(|kind| kind.setup(0)), games, names, Motion::On);
                for _ in 0..steps {
                    while driver.match_screen().phase == Phase::Dealing && driver.work() {}
                    match driver.match_screen().phase {
                        Phase::Playing => driver.press("end"),
                        Phase::Result => driver.press("space"),
                        Phase::Ceremony { .. } | Phase::Podium => break,
                        _ => driver.press("1 enter"),
                    };
                }
            } else if let Some(tab) = tab {
                // Go to one of the statistics' tabs, and play a few games.
                driver.press("s - - - -");
                for _ in 0..tab {
                    driver.press("tab");
                }
                for _ in 0..4 {
                    driver.work();
                }
            }
            for deed in deeds {
                match deed {
                    Deed::Press(name) => drop(driver.send(Input::Key(key(name)))),
                    Deed::Click(x, y) => drop(driver.send(Input::Click(Position::new(x, y)))),
                    Deed::Hold(name, repeats) => {
                        for _ in 0..repeats {
                            driver.press(name).wait(30);
                        }
                    }
                    Deed::Paste(text) => drop(driver.send(Input::Paste(text.into()))),
                    Deed::Drag(x, y) => drop(driver.send(Input::Drag(Position::new(x, y)))),
                    Deed::PressUnseen(name) => {
                        let before = draw(driver.resize(Size::new(50, 15)), size, RICH);
                        driver.resize(Size::new(50, 15)).press(name);
                        assert_eq!(draw(&mut driver, size, RICH), before, "{name}");
                    }
                    Deed::ClickHint(x) => {
                        driver.send(Input::Click(Position::new(x, size.height - 1)));
                    }
                    Deed::WheelUp => drop(driver.send(Input::Wheel(StepDirection::Backward))),
                    Deed::Wait(milliseconds) => drop(driver.wait(milliseconds)),
                    Deed::Work => drop(driver.work()),
                    Deed::Resize(new) => size = new,
                }
                driver.resize(size);
                test(&mut driver, size);
            }
        },
    );
}

/// The three themes share one test, because getting the app into each state costs more than drawing
/// it.
#[test]
fn every_frame_says_how_to_quit_and_keeps_to_its_theme() {
    after_random_deeds(|driver, size| {
        let rich = text(&draw(driver, size, RICH));
        assert!(rich.contains("quit") || is_too_small(size), "{rich}");
        assert!(!rich.contains(|c: char| c.is_control() && c != '\n'));

        let colourless = draw(driver, size, COLOURLESS);
        assert!(
            colourless
                .content
                .iter()
                .all(|cell| cell.fg == Color::Reset && cell.bg == Color::Reset)
        );

        let mut ascii = Buffer::empty(size.into());
        Root(ASCII).render_in_full(ascii.area, &mut ascii, &mut driver.app);
        let before = text(&ascii);
        let is_known =
            |symbol: char| symbol.is_ascii() || stand_in(symbol).is_some() || KEYS.contains(symbol);
        assert_eq!(
            before.chars().find(|&symbol| !is_known(symbol)),
            None,
            "{before}"
        );
        ASCII.adapt(&mut ascii);
        assert!(text(&ascii).is_ascii());
    });
}
