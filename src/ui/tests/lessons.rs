//! The questions that a class asks of the statistics, and the answers on screen.

use super::*;
use crate::games::war::{HouseRules, Pickup, Short, War};
use crate::games::{AnySetup, Game, Kind, Outcome, Player, Setup};

/// Plays a thousand games, from seed 8.
fn studying(setup: AnySetup) -> Driver {
    let mut driver = Driver::watching(setup.with_seed(7), 0);
    driver.press("s - -").finish_work();
    driver
}

fn war(rules: HouseRules) -> AnySetup {
    AnySetup::War(Setup::new(War::default().with_rules(rules), 0))
}

#[test]
fn the_truth_stays_still_whichever_runs_are_shown() {
    let usual = HouseRules::default();
    let cases = [
        (Kind::Showdown.setup(0), "the true 50%"),
        (
            war(HouseRules {
                short: Short::Draw,
                ..usual
            }),
            "the true 50%",
        ),
        (
            war(HouseRules {
                pickup: Pickup::Player1First,
                down: 10,
                ..usual
            }),
            "the long-run",
        ),
    ];
    for (setup, words) in cases {
        let mut driver = studying(setup);
        assert!(screen(driver.press("tab").finish_work()).contains(words));
        let truth = driver.stats().truth.truth().unwrap();
        for keys in ["n", "tab", "n", "right", "n"] {
            let shown = screen(driver.press(keys).finish_work());
            assert!(
                shown.contains(words) && driver.stats().truth.truth() == Some(truth),
                "{shown}"
            );
        }
        assert!((88..=100).contains(&driver.stats().intervals.runs.covered(truth)));
    }
}

#[test]
fn enter_shows_a_comeback_from_the_lead_in_the_selected_row() {
    for (kind, turn) in [(Kind::Showdown, 4), (Kind::War, 50), (Kind::Roads, 20)] {
        let mut driver = studying(kind.setup(0));
        click(driver.press("backtab backtab"), " lead ");
        let mut comebacks = 0;
        for _ in 0..12 {
            let stats = driver.stats();
            let (lead, _) = stats.by_factor.selected(&stats.batch).unwrap();
            if screen(&mut driver).contains("come back") {
                let history = driver.press("enter").playback().history().clone();
                let behind = if lead < 0 { Player::One } else { Player::Two };
                let setup = history.setup();
                assert_eq!(
                    (history.outcome(), setup.lead_after(turn, setup.seed())),
                    (Outcome::Win(behind), Some(lead))
                );
                assert_eq!(driver.turn(), turn);
                comebacks += 1;
                driver.press("esc");
            }
            driver.press("down");
        }
        assert!(comebacks > 0, "{kind:?}");
    }
}

#[test]
fn averages_narrow_on_the_same_axis() {
    let mut driver = studying(Kind::War.setup(0));
    driver.press("+").finish_work();
    let axis = |shown: &str| shown.lines().nth(20).unwrap().to_owned();
    let first = screen(&mut driver);
    let mut deviations = Vec::new();
    for size in [4, 25, 100] {
        let shown = screen(driver.press("a"));
        assert!(
            shown.contains(&format!("averages of {size} games")) && axis(&shown) == axis(&first),
            "{shown}"
        );
        let (_, rest) = shown.split_once("standard deviation ").unwrap();
        deviations
            .push(rest.lines().next().unwrap().parse::<f64>().unwrap() * f64::from(size).sqrt());
    }
    assert!(
        deviations.iter().all(|it| (170.0..215.0).contains(it)),
        "{deviations:?}"
    );
    assert_eq!(screen(driver.press("a")), first);
}

#[test]
fn quitting_says_so_where_no_command_gives_the_figures_on_show() {
    let uneven = war(HouseRules {
        pickup: Pickup::Player1First,
        down: 10,
        ..HouseRules::default()
    });
    let cases = [
        (Kind::War.setup(0), "a", "their averages"),
        (Kind::War.setup(0), "down", "this chart's cursor"),
        (Kind::Showdown.setup(0), "tab", "no winner"),
        (Kind::Showdown.setup(0), "tab tab", "no winner"),
        (Kind::War.setup(0), "tab tab", "pooled share"),
        (uneven, "tab tab", "pooled share"),
    ];
    for (setup, keys, words) in cases {
        let lines = studying(setup).press(keys).finish_work().app.exit_lines();
        assert!(
            lines[1].starts_with("# ") && lines[1].contains(words),
            "{lines:?}"
        );
        let command = lines[2..]
            .iter()
            .find(|line| !line.starts_with("# "))
            .unwrap();
        assert!(command.starts_with("railbird stats") && !command.contains("--over"));
    }
}

#[test]
fn by_factor_counts_the_games_that_have_no_lead_and_judges_the_streaks() {
    let mut driver = studying(Kind::War.setup(0));
    let streaks = screen(driver.press("backtab backtab left"));
    assert!(
        streaks.contains("df = 5, p = 0.") && streaks.contains("has no effect"),
        "{streaks}"
    );
    let is_over = |seed: &u64| Kind::War.setup(*seed).play().last_turn() <= 50;
    let note = format!(
        "Left out: {} games that were over",
        (8..1008).filter(is_over).count()
    );
    assert!(screen(driver.press("left")).contains(&note));

    let game = screen(driver.press("enter"));
    assert!(
        game.contains(" esc stats") && !game.contains("s stats"),
        "{game}"
    );
}

#[test]
fn every_factor_is_described_in_full_on_the_smallest_screen() {
    for kind in Kind::ALL {
        let mut driver = studying(kind.setup(0));
        driver.press("backtab backtab");
        for factor in kind.facts().factors {
            let shown = text(&draw(&mut driver, crate::app::SMALLEST, COLOURLESS));
            assert!(shown.contains(&(factor.help)().to_string()), "{shown}");
            driver.press("right");
        }
    }
}
