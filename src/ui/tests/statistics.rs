//! The four tabs of the statistics, as a teacher would use them.

use super::*;
use crate::app::{Direction, Input, Motion};
use crate::games::{AnySetup, Kind, Outcome, Player, samples};

fn tab_on_show(driver: &Driver) -> &'static str {
    driver.stats().tab().get().name()
}

/// A thousand games, from seed 8.
fn studying(setup: AnySetup) -> Driver {
    let mut driver = Driver::watching(setup.with_seed(7), 0);
    driver.press("s - -").finish_work();
    driver
}

#[test]
fn tabs_change_by_key_and_by_click() {
    let mut driver = studying(Kind::War.setup(0));
    assert_eq!(
        ["x", "tab", "backtab backtab", "tab"].map(|keys| tab_on_show(driver.press(keys))),
        ["Lengths", "Settling", "By rule", "Lengths"]
    );
    click(&mut driver, "By deal");
    click(&mut driver, "strength");
    assert!(screen(&mut driver).contains("ranks added up"));
    assert_eq!(tab_on_show(driver.press("esc s")), "Lengths");
}

#[test]
fn the_cursor_says_how_many_games_last_longer() {
    let setup = Kind::War.setup(0);
    let sentence = |battles| {
        let over = (8..1008)
            .filter(|&seed| setup.tally(seed).turns() > battles)
            .count();
        format!(
            "{:.1}% of games last over {battles} battles.",
            over as f64 / 10.0
        )
    };
    let mut driver = studying(setup.clone());
    assert!(screen(&mut driver).contains(&sentence(500)));
    assert!(screen(driver.press("] ] [")).contains(&sentence(520)));
    driver.send(Input::Wheel(Direction::Forward));
    assert!(screen(&mut driver).contains(&sentence(540)));
    let label = find(&draw(&mut driver, USUAL, RICH), " 200 ");
    driver.send(Input::Click(Position::new(label.x + 2, label.y - 3)));
    assert!(screen(&mut driver).contains(&sentence(200)));
}

#[test]
fn the_curves_depend_on_the_seeds_and_not_on_the_pace() {
    let mut hurried = studying(Kind::Roads.setup(0));
    hurried.press("tab n n").finish_work();
    let mut paced = Driver::opening(Kind::Roads.setup(7), 0, Motion::On);
    paced.press("s tab n - - n ?");
    // The figures go on filling in under a pop-up.
    while paced.finish_work().app.wake_at().is_some() {
        paced.wait(30);
    }
    assert_eq!(screen(paced.press("esc")), screen(&mut hurried));
    assert!(
        screen(&mut paced).contains("The 3 runs") && screen(&mut paced).contains("exactly 13.086%")
    );
}

#[test]
fn given_hands_settle_on_their_exact_odds_if_there_are_any() {
    let exact = |setup| screen(studying(setup).press("tab").finish_work());
    assert!(exact(samples::showdown("A5", "A2 A1 A1", "")).contains("exactly 32.000%"));
    assert!(!exact(samples::war("A 2", "K 3", "", Default::default())).contains("exact"));
}

#[test]
fn enter_watches_an_upset_from_the_selected_row() {
    for (keys, aces, underdog) in [("up", 0, Player::One), ("down down down", 3, Player::Two)] {
        let mut driver = studying(Kind::War.setup(0));
        let history = driver
            .press("tab tab")
            .press(keys)
            .press("enter")
            .playback()
            .history()
            .clone();
        let (_, factors) = history.setup().tally_with_factors(history.setup().seed());
        assert_eq!(
            (factors[0], history.outcome()),
            (aces, Outcome::Win(underdog))
        );
        assert_eq!(tab_on_show(driver.press("s")), "By deal");
    }
}

#[test]
fn by_rule_points_out_the_fairest_and_enter_watches_under_a_rows_rules() {
    let mut driver = studying(Kind::Roads.setup(0));
    assert!(screen(driver.press("backtab").finish_work()).contains("The fairest is 13."));
    click(&mut driver, "58.9%");
    assert_eq!(
        driver
            .press("enter")
            .playback()
            .history()
            .setup()
            .rules_in_brief(),
        "head start 16"
    );
    assert_eq!(
        driver.press("esc").stats().batch.setup.rules_in_brief(),
        "the standard board"
    );
}

#[test]
fn quitting_leaves_the_command_for_the_figures_on_show() {
    let mut driver = studying(Kind::Roads.setup(0));
    let steps = [
        ("x", vec!["--seed 8 --games 1000"]),
        (
            "tab n",
            vec!["--seed 8 --games 1000", "--seed 1000000000008 --games 1000"],
        ),
        ("tab ?", vec!["--seed 8 --games 1000 --by starter"]),
        (
            "esc tab right o tab 7 tab 3 enter",
            vec!["--seed 8 --head-start 7 --games 1000 --vary setback"],
        ),
        (
            "left",
            vec![
                "--seed 8 --setback 3 --games 1000 --vary head-start=0,2,4,6,7,8,10,12,13,14,16,20",
            ],
        ),
        (
            "tab",
            vec![
                "--seed 8 --games 1000",
                "--seed 8 --head-start 7 --setback 3 --games 1000",
            ],
        ),
    ];
    for (keys, flags) in steps {
        let commands = flags
            .iter()
            .map(|flags| format!("railbird stats roads {flags} --summary"));
        let expected: Vec<_> = ["railbird watch roads --seed 7 --turn 0".into()]
            .into_iter()
            .chain(commands)
            .collect();
        assert_eq!(driver.press(keys).finish_work().app.exit_lines(), expected);
    }
    assert_eq!(driver.press("esc").app.exit_lines().len(), 1);
}
