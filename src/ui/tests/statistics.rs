//! The tabs of the statistics, as a teacher would use them.

use super::*;
use crate::app::SMALLEST;
use crate::app::{Input, Motion, StepDirection};
use crate::games::roads::{RaceRules, Roads};
use crate::games::war::{HouseRules, Pickup, Short, War};
use crate::games::{AnySetup, Game, Kind, Outcome, Player, Setup, samples};
use crate::study::Share;
use crate::ui::LARGEST;

fn tab_on_show(driver: &Driver) -> &'static str {
    driver.stats().tab.name()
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
    click(&mut driver, "By factor");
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
        let interval = Share::of(over as u64, 1000).unwrap().interval();
        format!(
            "{:.1}% ({interval}) of games lasted over {battles} battles.",
            over as f64 / 10.0
        )
    };
    let mut driver = studying(setup.clone());
    assert!(screen(&mut driver).contains(&sentence(500)));
    assert!(screen(driver.press("] ] [")).contains(&sentence(550)));
    driver.send(Input::Wheel(StepDirection::Forward));
    assert!(screen(&mut driver).contains(&sentence(600)));
    assert!(driver.app.exit_lines()[1].contains("--games 1000 --over 600"));
    let label = find(&draw(&mut driver, USUAL, RICH), " 250 ");
    driver.send(Input::Click(Position::new(label.x + 2, label.y - 3)));
    assert!(screen(&mut driver).contains(&sentence(250)));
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
    assert!(screen(&mut paced).contains("run 3:") && screen(&mut paced).contains("the true 13.1%"));
}

#[test]
fn given_hands_settle_on_their_exact_odds_if_there_are_any() {
    let exact = |setup| screen(studying(setup).press("tab").finish_work());
    assert!(exact(samples::showdown("A5", "A2 A1 A1", "")).contains("true 32.0%"));
    assert!(exact(samples::war("A 2", "K 3", "", Default::default())).contains("the long-run"));
    assert!(
        exact(samples::war("A K", "2 3", "", Default::default()))
            .contains("stands at the true 100%")
    );
}

#[test]
fn enter_watches_an_upset_from_the_selected_row() {
    for (keys, aces, underdog) in [("up", 0, Player::One), ("down down down", 3, Player::Two)] {
        let mut driver = studying(Kind::War.setup(0));
        let history = driver
            .press("tab tab tab")
            .press(keys)
            .press("enter")
            .playback()
            .history()
            .clone();
        let (_, factors) = history.setup().tally_with_deal(history.setup().seed());
        assert_eq!(
            (factors[0], history.outcome()),
            (aces, Outcome::Win(underdog))
        );
        assert_eq!(tab_on_show(driver.press("s")), "By factor");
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
        ("x", vec!["--seed 8 --games 1000 --over 42"]),
        (
            "tab n n left",
            vec![
                "--seed 8 --games 100",
                "--seed 1000000000008 --games 100",
                "--seed 2000000000008 --games 100",
            ],
        ),
        (
            "tab n right ?",
            vec!["--seed 100000000000008 --games 200 --runs 100"],
        ),
        (
            "esc tab tab tab right o tab 7 tab 3 enter",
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
                "--seed 8 --games 1000 --over 42",
                "--seed 8 --head-start 7 --setback 3 --games 1000 --over 42",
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

fn roads(head_start: u8, setback: u8) -> AnySetup {
    let rules = RaceRules {
        head_start,
        setback,
        ..RaceRules::default()
    };
    AnySetup::Roads(Setup::new(Roads::new(rules), 0))
}

#[test]
fn the_fairest_is_the_fairest_of_all_values_and_nearly_fair() {
    for setback in 0..=10 {
        let lead = |head_start| {
            roads(head_start, setback)
                .odds_of_the_rules()
                .unwrap()
                .lead()
                .abs()
        };
        let fairest = (0..=60)
            .min_by(|&a, &b| lead(a).total_cmp(&lead(b)))
            .unwrap();
        assert!(setback != 9 || fairest == 5);
        let mut driver = Driver::watching(roads(0, setback), 0);
        let shown = screen(driver.press("s backtab"));
        assert!(
            shown.contains(&format!("The fairest is {fairest}.")),
            "{shown}"
        );
        // Who starts matters too little to turn a very unfair race into a fair one.
        let claims_fairest = screen(driver.press("left")).contains("fairest");
        assert!(!claims_fairest || lead(0) < 0.25, "setback {setback}");
    }
}

#[test]
fn by_rule_plots_what_the_rule_changes_and_names_every_outcome_that_matters() {
    let mut driver = studying(Kind::War.setup(0));
    let steps = [
        ("backtab", true, None),
        ("right", false, Some("draw")),
        ("right", false, Some("endless")),
        ("l", true, None),
        ("right", true, None),
        ("l", false, None),
    ];
    for (keys, plots_length, unwon) in steps {
        let shown = screen(driver.press(keys).finish_work());
        let heading = shown.lines().nth(4).unwrap();
        assert_eq!(heading.contains("average length"), plots_length, "{shown}");
        assert_eq!(heading.contains("Player 2"), unwon.is_some(), "{shown}");
        assert_eq!(
            heading.matches("95%").count(),
            1 + usize::from(plots_length),
            "{shown}"
        );
        assert!(
            unwon.is_none_or(|outcome| heading.contains(outcome)),
            "{shown}"
        );
        let is_uneven = shown.contains("player1-first");
        assert_eq!(
            shown.contains("favours neither player"),
            plots_length && !is_uneven,
            "{shown}"
        );
    }
}

#[test]
fn the_intervals_shrink_while_the_misses_stay_near_five() {
    let mut driver = studying(Kind::Roads.setup(0));
    let mut widths = Vec::new();
    let mut axes = std::collections::BTreeSet::new();
    for keys in ["tab tab", "right", "+"] {
        let shown = screen(driver.press(keys).finish_work());
        let truth = Kind::Roads.setup(0).exact_figures().unwrap().player1();
        let batches = driver.stats().batches();
        let shares = batches
            .iter()
            .flat_map(|run| run.summary.share(Outcome::Win(Player::One)));
        let misses = shares
            .filter(|share| share.low > truth || share.high < truth)
            .count();
        assert!((1..=11).contains(&misses), "{shown}");
        assert!(
            shown.contains(&format!(
                "{} of 100 intervals hold the true 13.1%",
                100 - misses
            )),
            "{shown}"
        );
        let drawn = batches[..33]
            .iter()
            .flat_map(|run| run.summary.share(Outcome::Win(Player::One)));
        let misses_drawn = drawn.filter(|share| !share.holds(truth)).count();
        assert!(shown.contains("the first 33 runs"), "{shown}");
        assert_eq!(
            shown.lines().nth(3).unwrap().matches('×').count(),
            misses_drawn
        );
        let labels = shown
            .lines()
            .skip(4)
            .take(15)
            .map(|line| format!("{line:8.8}"));
        axes.insert(labels.collect::<String>());
        let (_, width) = shown.split_once("they average ").unwrap();
        widths.push(width[..4].trim().parse::<f64>().unwrap().round());
    }
    assert_eq!(widths, [19.0, 9.0, 5.0]);
    assert_eq!(axes.len(), 1, "{axes:#?}");
    assert!(screen(driver.press("up up")).contains("axis zoomed 4×"));
    assert!(!screen(driver.press("down down down")).contains("zoomed"));
    assert_eq!(driver.stats().batch.games, 1000);
}

#[test]
fn the_board_follows_the_rules() {
    let mut driver = Driver::watching(roads(10, 0).with_seed(7), 0);
    let shown = screen(driver.press("s tab tab tab left left"));
    assert!(
        shown.contains("67.0 steps to go, Player 2 has 61.0"),
        "{shown}"
    );
    assert!(screen(driver.press("right right")).contains("60.0 steps to go, Player 2 has 54.0"));
    assert!(driver.app.next_job().is_none());
    assert!(driver.app.exit_lines()[1].ends_with("--head-start 10 --setback 0 --board 2"));

    let mut usual = Driver::watching(Kind::Roads.setup(7), 0);
    usual.press("s tab tab tab right right right");
    insta::assert_snapshot!("board", text(&draw(&mut usual, USUAL, COLOURLESS)));
}

#[test]
fn the_form_warns_of_nearby_seeds_only_once_one_is_typed_for_statistics() {
    let mut driver = Driver::watching(Kind::War.setup(7), 0);
    assert!(!screen(driver.press("o")).contains("nearby"));
    assert!(!screen(driver.press("esc s o")).contains("nearby"));
    let shown = screen(driver.press("5"));
    assert!(
        shown.contains("nearby") && shown.contains("keep runs apart."),
        "{shown}"
    );
}

/// It tries rules with every kind of ending, after 0, 1 and many games.
#[test]
fn no_sentence_is_garbled_at_any_number_of_games() {
    let war = |pickup, short| {
        War::default().with_rules(HouseRules {
            pickup,
            short,
            // Short games keep the reference run quick.
            down: 10,
            ..HouseRules::default()
        })
    };
    let setups = [
        Kind::Showdown.setup(0),
        samples::showdown("A5", "A5", ""),
        AnySetup::Showdown(Setup::new(crate::games::showdown::Showdown::dealing(1), 0)),
        AnySetup::War(Setup::new(war(Pickup::Player1First, Short::Draw), 0)),
        samples::war(
            "A 4",
            "5 Q",
            "",
            war(Pickup::Player1First, Short::Lose).rules,
        ),
        roads(60, 0),
    ];
    let garbled = [
        "NaN",
        "inf",
        " 1 games",
        " 1 battles",
        " 1 rounds",
        " 1 turns",
        "..",
        "  .",
        "-0.0",
        "exactly",
        "roll roll",
        "cards lose",
    ];
    for setup in setups {
        let mut driver = Driver::watching(setup.with_seed(7), 0);
        driver.press("s");
        for keys in ["x", "- - - - -", "+ +"] {
            driver.press(keys);
            for _ in 0..driver.stats().tabs().len() {
                if keys != "x" && tab_on_show(&driver) != "Intervals" {
                    driver.finish_work();
                }
                for size in [SMALLEST, USUAL, LARGEST] {
                    let shown = text(&draw(&mut driver, size, RICH));
                    assert!(
                        !garbled.iter().any(|words| shown.contains(words)),
                        "{shown}"
                    );
                }

                driver.press("tab");
            }
        }
    }
}

#[test]
fn a_cell_of_the_board_is_100_percent_only_if_it_is_certain() {
    let mut driver = Driver::watching(Kind::Roads.setup(7), 0);
    driver.press("s tab tab tab left");
    for rolls in 0..40 {
        let shown = text(&draw(&mut driver, LARGEST, RICH));
        assert_eq!(shown.contains("100%"), rolls == 0, "{shown}");
        driver.press("right");
    }
}
