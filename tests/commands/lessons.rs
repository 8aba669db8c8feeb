//! What a lesson asks of `stats`: runs, the board, exact answers, and more for the spreadsheet.

use serde_json::{Value, json};

use super::{json, stdout};

fn figure(json: &Value, pointer: &str) -> f64 {
    json.pointer(pointer).unwrap().as_f64().unwrap()
}

fn csv(args: &str) -> Vec<Vec<String>> {
    let text = stdout(&format!("{args} --format csv"));
    text.lines()
        .map(|row| row.split(',').map(String::from).collect())
        .collect()
}

#[test]
fn each_run_is_the_plain_run_from_a_trillion_seeds_on() {
    let runs = json("stats showdown --seed 5 --games 30 --runs 3");
    assert_eq!([&runs["games"], &runs["runs"]], [90, 3]);
    for (index, group) in (0..).zip(runs["groups"].as_array().unwrap()) {
        let seed: u64 = 5 + index * 1_000_000_000_000;
        let plain = json(&format!("stats showdown --seed {seed} --games 30"));
        assert_eq!(group["value"], index + 1);
        for field in ["games", "first_seed", "results", "shares", "measures"] {
            assert_eq!(group[field], plain[field]);
        }
    }
    let rows = csv("stats roads --seed 5 --games 1 --runs 2");
    assert_eq!(
        [&rows[0][6], &rows[2][1], &rows[2][6]],
        ["run", "1000000000005", "2"]
    );
}

#[test]
fn covered_counts_the_intervals_that_hold_the_exact_or_the_pooled_share() {
    for (game, truth) in [
        ("roads", "/exact/player1"),
        ("showdown", "/shares/player1/share"),
    ] {
        let args = format!("stats {game} --seed 1 --games 60 --runs 200 --summary");
        let runs = json(&args);
        let truth = figure(&runs, truth);
        let holds = |run: &&Value| {
            (figure(run, "/shares/player1/low")..=figure(run, "/shares/player1/high"))
                .contains(&truth)
        };
        let covered = runs["groups"]
            .as_array()
            .unwrap()
            .iter()
            .filter(holds)
            .count();
        assert!(runs["covered"] == covered && covered < 200, "{covered}");

        let report = stdout(&args);
        assert!(
            report.contains(&format!("{covered} of 200 intervals hold")),
            "{report}"
        );
        assert_eq!(report.matches(" NO ").count(), 200 - covered);
        assert_eq!(report.contains("true chance"), game == "roads");
    }
}

#[test]
fn a_chosen_seed_comes_with_a_warning_that_points_to_runs() {
    let warns = |args: &str| {
        stdout(&format!("stats roads {args} --summary")).contains("those of --runs share none")
    };
    let cases = [
        "--seed 1",
        "--seed 1 --vary first",
        "",
        "--seed 1 --runs 2",
        "--seed 1 --games 1",
    ];
    assert_eq!(cases.map(warns), [true, true, false, false, false]);
    assert!(stdout("stats --help").contains("nearby seeds"));
}

#[test]
fn under_vary_the_text_has_no_figure_for_the_groups_pooled() {
    let report = stdout("stats war --vary short --games 200 --summary");
    let rows = report
        .lines()
        .filter(|line| line.contains(" to ") || line.contains("+/-"));
    let names: Vec<_> = rows.filter_map(|row| row.split(' ').next()).collect();
    assert_eq!(names, ["lose", "last-card", "draw"]);
    assert!(report.contains("Player 2"), "{report}");
}

#[test]
fn exact_answers_are_what_many_games_come_to() {
    let cases = [
        "roads --by starter",
        "roads --setback 9 --vary head-start=0,5,60",
        "roads --head-start 13 --vary first",
        "showdown --hand1 'A5 D3 R2' --hand2 'A2 A1 D4' --vary equals",
        "war --hand1 'A 2 9' --hand2 'K 3 4' --vary pickup=winner-first,loser-first",
    ];
    for case in cases {
        let run = json(&format!("stats {case} --seed 1 --games 20000"));
        for group in run["groups"].as_array().unwrap() {
            let [share, low, high] = ["share", "low", "high"]
                .map(|part| figure(group, &format!("/shares/player1/{part}")));
            assert!(
                (share - figure(group, "/exact/player1")).abs() < high - low,
                "{case}"
            );

            let (key, length) = group["measures"]
                .as_object()
                .unwrap()
                .iter()
                .next()
                .unwrap();
            if let Some(exact) = group["exact"][key].as_f64() {
                assert!(
                    (figure(length, "/mean") - exact).abs() <= 2.0 * figure(length, "/ci95"),
                    "{case}"
                );
            }
        }
        assert_eq!(run["exact"].is_null(), case.contains("--vary"));
    }
    let exact = &json("stats roads --games 1")["exact"];
    assert_eq!(
        format!(
            "{:.8} {:.5}",
            figure(exact, "/player1"),
            figure(exact, "/turns")
        ),
        "0.13085884 37.19745"
    );
    assert!(json("stats war --games 1")["exact"].is_null());
}

#[test]
fn columns_add_each_games_factors_and_hands() {
    for (game, factor) in [
        ("war --vary jokers", "strength"),
        ("showdown --vary cards=2,5", "runs"),
    ] {
        let rows = csv(&format!(
            "stats {game} --seed 3 --games 4 --columns 'HAND2, {factor};hand1'"
        ));
        let (name, _) = game.split_once(' ').unwrap();
        let [.., option, hand2, second, hand1] = &rows[0][..] else {
            panic!()
        };
        assert_eq!([hand2, second, hand1], ["hand2", factor, "hand1"]);
        for row in &rows[1..] {
            let [_, seed, .., value, hand2, lead, hand1] = &row[..] else {
                panic!()
            };
            let one_game = format!("{name} --seed {seed} --{option} {value}");
            let printed = json(&format!("print {one_game}"));
            assert_eq!([&printed["hand1"], &printed["hand2"]], [hand1, hand2]);
            assert_eq!(
                csv(&format!("stats {one_game} --games 1 --by {factor}"))[1].last(),
                Some(lead)
            );
        }
    }
    let header = &csv("stats war --by aces --columns aces,strength")[0];
    assert_eq!(header[7..], ["aces", "strength"]);
}

#[test]
fn over_counts_the_finished_games_that_last_longer_in_every_format() {
    let args = "stats war --pickup player1-first --seed 1 --games 400";
    let lengths: Vec<u32> = csv(args)[1..]
        .iter()
        .filter_map(|row| row[3].parse().ok())
        .collect();
    let limit = lengths[0];
    let over = lengths.iter().filter(|&&length| length > limit).count();
    let share = over as f64 / lengths.len() as f64;

    let args = format!("{args} --over {limit}");
    let found = &json(&args)["over"];
    assert_eq!(
        [&found["length"], &found["games"], &found["share"]],
        [&json!(limit), &json!(over), &json!(share)]
    );
    assert!(figure(found, "/low") < share && share < figure(found, "/high"));
    assert_eq!(csv(&args).iter().filter(|row| row[7] == "1").count(), over);
    let summary = csv(&format!("{args} --summary"));
    let column = summary[0]
        .iter()
        .position(|name| name == "over_share")
        .unwrap();
    assert_eq!(summary[1][column], share.to_string());
    assert!(stdout(&args).contains(&format!(
        "{:.1}% of finished games lasted over",
        100.0 * share
    )));
}

#[test]
fn the_board_is_a_row_for_each_step_and_follows_the_rules() {
    let rows = csv("stats roads --board 0 --head-start 30");
    assert_eq!(
        (rows[0].join(","), rows.len()),
        ("player,step,row,column,chance".into(), 1 + 78 + 62)
    );
    let certain: Vec<_> = rows[1..]
        .iter()
        .filter(|row| row[4] != "0.0")
        .map(|row| row.join(","))
        .collect();
    assert_eq!(certain, ["1,30,4,28,1.0", "2,0,3,3,1.0"]);

    let board = &json("stats roads --board 1000 --setback 0")["board"];
    assert!(figure(board, "/77/chance") > 1.0 - 1e-12 && board[77]["step"] == 77);
    insta::assert_snapshot!(stdout("stats roads --board 2"));
}

#[test]
fn sentences_suit_one_game_and_one_run() {
    let cases = [
        (
            "roads --games 1 --over 1",
            "100.0% of games lasted over 1 turn (",
        ),
        ("roads --games 1", "\nThe game took"),
        ("roads --games 1 --runs 1", "1 run of 1 game from"),
        ("roads --games 1 --runs 1", "1 of 1 interval holds"),
        (
            "war --games 2 --pickup player1-first --seed 2",
            "The one game that ended took",
        ),
    ];
    for (args, words) in cases {
        let seed = if args.contains("--seed") {
            ""
        } else {
            "--seed 1"
        };
        let report = stdout(&format!("stats {args} {seed}"));
        assert!(
            report.contains(words) && !report.contains("99%"),
            "{report}"
        );
    }
    assert!(!stdout("stats war --runs 1").contains("intervals hold"));
}

#[test]
fn the_tests_of_chance_are_in_the_report_and_the_json_but_not_under_vary() {
    let args = "stats war --seed 1 --games 2000 --summary --by aces";
    let by_aces = json(args);
    let groups = by_aces["groups"].as_array().unwrap();
    let share = figure(&by_aces, "/shares/player1/share");
    let terms = |group: &Value| {
        let (games, wins) = (figure(group, "/games"), figure(group, "/results/player1"));
        let term = |seen: f64, share: f64| (seen - games * share).powi(2) / (games * share);
        term(wins, share) + term(games - wins, 1.0 - share)
    };
    let chi_squared: f64 = groups.iter().map(terms).sum();
    assert!((figure(&by_aces, "/groups_test/chi_squared") - chi_squared).abs() < 1e-9);
    let report = stdout(args);
    let fair_p = figure(&by_aces, "/fair_p");
    assert!(
        report.contains(&format!("χ² = {chi_squared:.2}, df = 4, p < 0.001"))
            && report.contains(&format!("Is it fair? p = {fair_p:.3}")),
        "{report}"
    );

    let few = "stats war --seed 1 --games 20 --summary --by aces";
    assert!(
        json(few).get("groups_test") == Some(&Value::Null) && stdout(few).contains("too few games")
    );
    let varied = "stats war --seed 1 --games 200 --summary --vary down=1..2";
    assert!(json(varied).get("fair_p") == Some(&Value::Null) && !stdout(varied).contains("p = "));
}
