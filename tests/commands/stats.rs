//! Tests of `railbird stats` on a single run.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use super::{json, stdout};

/// A game's CSV fields from `result` on, counted from the words of its transcript.
fn count_transcript(game: &str, transcript: &str) -> String {
    let result = match transcript
        .trim_end()
        .trim_end_matches("\nThe end.")
        .lines()
        .last()
        .unwrap()
    {
        line if line.ends_with("Player 1 wins.") => "player1",
        line if line.ends_with("Player 2 wins.") => "player2",
        line if line.contains("never ends") || line.starts_with("Stopped") => {
            return "endless,,,,".into();
        }
        _ => "draw",
    };
    let lines = |parts: &[&str]| {
        transcript
            .lines()
            .filter(|line| parts.iter().all(|part| line.contains(part)))
            .count()
    };
    let measures = match game {
        "showdown" => vec![lines(&["ROUND"])],
        "roads" => vec![
            lines(&["Turn "]),
            lines(&["Player 1", "penalty"]),
            lines(&["Player 2", "penalty"]),
        ],
        _ => {
            let battles = transcript
                .split("\nBattle ")
                .filter(|battle| battle.contains(" plays "));
            let ties: Vec<usize> = battles
                .map(|battle| battle.matches("WAR!").count().min(3))
                .collect();
            let with = |wanted| ties.iter().filter(|&&ties| ties == wanted).count();
            vec![ties.len(), with(1), with(2), with(3)]
        }
    };
    measures
        .iter()
        .fold(result.into(), |row, measure| format!("{row},{measure}"))
}

fn games() -> impl Strategy<Value = (&'static str, String)> {
    let pickups = select(&[
        "coin",
        "pile",
        "shuffle",
        "winner-first",
        "loser-first",
        "player1-first",
    ]);
    let rules = (
        0..=10,
        select(&["lose", "last-card", "draw"]),
        pickups,
        select(&[0, 2]),
    );
    let race = (0..=60, 0..=10, select(&["roll-off", "player1", "player2"]));
    prop_oneof![
        1 => (1..40).prop_map(|cards| ("showdown", format!("--cards {cards}"))),
        4 => rules.prop_map(|(down, short, pickup, jokers)| ("war", format!("--down {down} --short {short} --pickup {pickup} --jokers {jokers}"))),
        1 => race.prop_map(|(steps, back, first)| ("roads", format!("--head-start {steps} --setback {back} --first {first}"))),
    ]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_games_statistics_are_what_its_transcript_shows((game, rules) in games(), seed: u64) {
        let counted = count_transcript(game, &stdout(&format!("print {game} {rules} --seed {seed}")));
        let csv = stdout(&format!("stats {game} {rules} --seed {seed} --games 1 --format csv"));
        prop_assert_eq!(csv.lines().last().unwrap(), format!("1,{seed},{counted}"));
    }
}

#[test]
fn output_is_the_same_on_any_number_of_threads() {
    for args in [
        "war",
        "war --pickup player1-first --format json",
        "showdown --format csv",
        "roads --summary",
        "war --by strength --format json",
        "roads --vary setback=1..3 --format csv",
    ] {
        let on = |threads| {
            stdout(&format!(
                "stats {args} --seed 5 --games 5000 --threads {threads}"
            ))
        };
        let alone = on(1);
        assert!(alone == on(2) && alone == on(7), "{args}");
    }
}

#[test]
fn the_report_has_a_line_a_game_and_then_the_summary() {
    assert_eq!(
        stdout("stats war")
            .lines()
            .filter(|line| line.starts_with("Game "))
            .count(),
        500
    );
    let reports = [
        "war --seed 7",
        "showdown --cards 2 --seed 7",
        "roads --seed 7",
    ]
    .map(|game| stdout(&format!("stats {game} --games 4")));
    insta::assert_snapshot!(reports.join("\n"));
}

#[test]
fn the_json_sums_up_the_csv() {
    let args = "stats war --seed 7 --games 400 --pickup player1-first";
    let csv = stdout(&format!("{args} --format csv"));
    let summary = json(args);
    assert!(csv.starts_with("game,seed,result,battles,single_wars,double_wars,other_wars\n"));
    let rows = csv
        .lines()
        .skip(1)
        .map(|row| row.split(',').collect::<Vec<_>>());
    let mut lengths: Vec<(u64, u64)> = rows
        .filter_map(|row| Some((row[3].parse().ok()?, row[1].parse().ok()?)))
        .collect();
    lengths.sort();

    let battles = &summary["measures"]["battles"];
    assert_eq!(summary["results"]["endless"], 400 - lengths.len());
    assert_eq!(
        (&battles["min"], &battles["min_seed"]),
        (&json!(lengths[0].0), &json!(lengths[0].1))
    );
    let middles = [(lengths.len() - 1) / 2, lengths.len() / 2].map(|index| lengths[index].0 as f64);
    assert_eq!(
        battles["median"].as_f64(),
        Some(middles[0].midpoint(middles[1]))
    );
    let each_game = |bin: &Value| vec![bin[0].as_u64().unwrap(); bin[1].as_u64().unwrap() as usize];
    assert!(
        battles["histogram"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(each_game)
            .eq(lengths.iter().map(|game| game.0))
    );
    let within = |percent: usize| lengths[(lengths.len() * percent).div_ceil(100) - 1].0;
    let report = stdout(&format!("{args} --summary")).replace(',', "");
    assert!(
        report.contains(&format!(
            "within {} battles and 99% within {}.",
            within(90),
            within(99)
        )),
        "{report}"
    );
    let mean = lengths.iter().map(|game| game.0).sum::<u64>() as f64 / lengths.len() as f64;
    assert!((battles["mean"].as_f64().unwrap() - mean).abs() < 1e-9);
}

#[test]
fn figures_that_do_not_exist_are_null() {
    let one = &json("stats roads --games 1")["measures"]["turns"];
    assert!(one["sd"].is_null() && one["ci95"].is_null() && one["median"] == one["max"]);

    let endless = "stats war --games 3 --hand1 'AD 4D' --hand2 '5D QD' --pickup player1-first";
    assert_eq!(
        json(endless)["results"],
        json!({"player1": 0, "player2": 0, "draw": 0, "endless": 3})
    );
    let mut battles = json(endless)["measures"]["battles"].take();
    assert_eq!(battles["histogram"].take(), json!([]));
    assert!(battles.as_object().unwrap().values().all(Value::is_null));
    assert!(
        stdout(endless).ends_with("No game came to an end, so there are no averages or records.\n")
    );
}

#[test]
fn seeds_wrap_past_the_largest() {
    let csv = stdout("stats roads --seed 18446744073709551615 --games 2 --format csv");
    let from_zero = stdout("stats roads --seed 0 --games 1 --format csv");
    assert!(csv.contains("\n1,18446744073709551615,"));
    assert_eq!(
        csv.lines().last().unwrap().strip_prefix("2,"),
        from_zero.lines().last().unwrap().strip_prefix("1,")
    );
}

#[test]
fn a_small_runs_intervals_are_honest() {
    let args = "stats roads --seed 726443934 --games 10 --summary";
    let report = stdout(args);
    assert!(
        report.contains("0.0 to 27.8") && report.contains("the intervals are rough"),
        "{report}"
    );
    assert!(!stdout("stats roads --games 100 --summary").contains("rough"));
    let share = &json(args)["shares"]["player1"];
    assert_eq!(
        ["share", "low", "high"].map(|name| format!("{:.4}", share[name].as_f64().unwrap())),
        ["0.0000", "0.0000", "0.2775"]
    );
}

#[test]
fn the_json_of_stats_and_odds_names_the_options_and_any_given_hands() {
    for command in ["stats", "odds"] {
        let given = json(&format!("{command} war --down 1 --hand1 'AH 2' --hand2 KS"));
        assert_eq!(
            [&given["options"]["down"], &given["hand1"], &given["hand2"]],
            [&json!(1), &json!("AH 2C"), &json!("KS")]
        );
        assert_eq!(json(&format!("{command} showdown")).get("hand1"), None);
    }
}

#[test]
fn the_median_is_the_mean_of_the_two_middle_values_in_every_format() {
    // These games last 196 and 122 battles.
    let args = "stats war --seed 1 --games 2 --summary";
    assert!(stdout(&format!("{args} --format json")).contains("\"median\": 159,"));
    assert!(stdout(&format!("{args} --format csv")).contains(",159,122,196,"));
    assert!(stdout(args).contains(" 159 "));
    let halves = "stats showdown --seed 2 --games 2 --summary";
    let median = json(halves)["measures"]["rounds"]["median"].to_string();
    assert!(
        median.ends_with(".5") && stdout(halves).contains(&median),
        "{median}"
    );
}
