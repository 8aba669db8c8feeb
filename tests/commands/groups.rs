//! `stats --by` and `stats --vary`.

use serde_json::{Value, json};

use super::{json, stdout};

fn groups(run: &Value) -> &Vec<Value> {
    run["groups"].as_array().unwrap()
}

/// A factor's value, worked out from a game's JSON.
fn factor(name: &str, game: &Value) -> String {
    let cards = |hand: &str| game[hand].as_str().unwrap_or_default().split(' ');
    let count = |hand, letter| cards(hand).filter(|card| card.starts_with(letter)).count() as i32;
    let rank = |card: &str| match &card[..card.len() - 1] {
        _ if card == "JK" => 15,
        number => number
            .parse()
            .unwrap_or_else(|_| 11 + "JQKA".find(number).unwrap() as i32),
    };
    let sum = |hand| cards(hand).map(rank).sum::<i32>();
    match name {
        "aces" => count("hand1", 'A').to_string(),
        "strength" => {
            ((f64::from(sum("hand1") - sum("hand2")) / 20.0).round() as i32 * 20).to_string()
        }
        "defends" => (count("hand1", 'D') - count("hand2", 'D')).to_string(),
        "runs" => (count("hand1", 'R') - count("hand2", 'R')).to_string(),
        _ => format!("player{}", game["starts"]),
    }
}

const FACTORS: [(&str, &str); 5] = [
    ("war", "aces"),
    ("war --jokers 2", "strength"),
    ("showdown", "defends"),
    ("showdown", "runs"),
    ("roads", "starter"),
];

#[test]
fn csv_gains_one_column_with_each_games_factor() {
    for (game, name) in FACTORS {
        let [plain, grouped] = [String::new(), format!("--by {name}")].map(|by| {
            stdout(&format!(
                "stats {game} --seed 1 --games 40 --format csv {by}"
            ))
        });
        let values =
            (1..=40).map(|seed| factor(name, &json(&format!("print {game} --seed {seed}"))));
        let expected = plain
            .lines()
            .zip([name.into()].into_iter().chain(values))
            .map(|(row, value)| format!("{row},{value}\n"));
        assert_eq!(grouped, expected.collect::<String>());
    }
    for (hands, strength) in [
        ("--hand1 Q --hand2 2", "20"),
        ("--hand1 2 --hand2 Q", "-20"),
        ("--hand1 J --hand2 2", "0"),
    ] {
        assert!(
            stdout(&format!(
                "stats war {hands} --by strength --games 1 --format csv"
            ))
            .ends_with(&format!(",{strength}\n"))
        );
    }
}

#[test]
fn groups_are_in_order_and_add_up_to_the_whole_run() {
    for (game, name) in FACTORS {
        let args = format!("stats {game} --seed 1 --games 3000");
        let whole = json(&args);
        let run = json(&format!("{args} --by {name}"));
        assert!(
            whole
                .as_object()
                .unwrap()
                .iter()
                .all(|(field, value)| run[field] == *value)
        );
        let total = |pointer: &str| {
            groups(&run)
                .iter()
                .map(|it| it.pointer(pointer).unwrap().as_u64().unwrap())
                .sum::<u64>()
        };
        for pointer in [
            "/games",
            "/results/player1",
            "/results/player2",
            "/results/draw",
        ] {
            assert_eq!(whole.pointer(pointer), Some(&json!(total(pointer))));
        }
        assert!(groups(&run).len() > 1 && groups(&run).iter().all(|group| group["games"] != 0));
        assert!(groups(&run).is_sorted_by_key(|group| group["value"].as_i64()));
    }
}

#[test]
fn a_varied_row_is_the_plain_run_under_that_rule() {
    let cases = [
        (
            "war --down 1",
            "pickup",
            "",
            json!([
                "coin",
                "pile",
                "shuffle",
                "winner-first",
                "loser-first",
                "player1-first"
            ]),
        ),
        ("war", "down", "=3,1", json!([3, 1])),
        ("war", "jokers", "=0..2", json!([0, 2])),
        ("roads", "head-start", "=10..12,20", json!([10, 11, 12, 20])),
        (
            "showdown",
            "cards",
            "",
            json!([1, 2, 3, 5, 8, 12, 20, 40, 100]),
        ),
    ];
    for (game, option, list, values) in cases {
        let args = format!("stats {game} --seed 9 --games 150");
        let run = json(&format!("{args} --vary {option}{list}"));
        let mut csv = String::new();
        assert_eq!(
            groups(&run)
                .iter()
                .map(|group| group["value"].clone())
                .collect::<Value>(),
            values
        );
        assert_eq!(
            (&run["games"], &run["options"][option]),
            (&json!(150 * groups(&run).len()), &Value::Null)
        );
        for group in groups(&run) {
            let value = group["value"].to_string().replace('"', "");
            let plain = format!("{args} --{option} {value}");
            assert!(
                ["games", "results", "shares", "measures"]
                    .iter()
                    .all(|field| group[field] == json(&plain)[field]),
                "{plain}"
            );
            csv.extend(
                stdout(&format!("{plain} --format csv"))
                    .lines()
                    .skip(1)
                    .map(|row| format!("{row},{value}\n")),
            );
        }
        let varied = stdout(&format!("{args} --vary {option}{list} --format csv"));
        assert_eq!(varied.split_once(&format!(",{option}\n")).unwrap().1, csv);
    }
}

#[test]
fn summaries_are_tables_in_text_and_rows_in_csv() {
    let reports = [
        "roads --vary head-start=12..14 --summary",
        "war --vary short --down 1 --summary",
        "showdown --vary equals --games 2",
        "showdown --by runs --summary",
        "roads --by starter --summary --format csv",
        "war --summary --format csv --games 1",
    ];
    insta::assert_snapshot!(
        reports
            .map(|args| stdout(&format!("stats {args} --seed 1")))
            .join("\n")
    );
}

#[test]
fn streak_and_lead_agree_with_the_games_themselves_on_any_number_of_threads() {
    for (game, turn, step) in [("war", 50, 10.0), ("showdown", 4, 1.0), ("roads", 20, 5.0)] {
        let args = format!("stats {game} --seed 1 --games 3000 --format csv --columns streak,lead");
        let csv = stdout(&args);
        assert_eq!(csv, stdout(&format!("{args} --threads 1")));
        let mut streak = 0;
        for (seed, row) in (1..).zip(csv.lines().skip(1)) {
            let fields: Vec<_> = row.split(',').collect();
            assert_eq!(fields[fields.len() - 2], streak.to_string(), "{row}");
            streak = if fields[2] == "player2" {
                5.min(streak + 1)
            } else {
                0
            };
            let lead = fields[fields.len() - 1];
            let turns: usize = fields[3].parse().unwrap();
            assert_eq!(lead.is_empty(), turns <= turn, "{row}");
            if seed <= 25 && turns > turn {
                let exact = lead_in(&json(&format!("print {game} --seed {seed}")), turn);
                assert_eq!(lead.parse(), Ok((exact / step).round() * step), "{row}");
            }
        }
    }
}

#[test]
fn games_that_were_over_before_the_lead_is_measured_are_left_out_and_counted() {
    for (game, turn) in [
        ("war", 50),
        ("showdown --cards 5", 4),
        ("war --down 10", 50),
    ] {
        let run = format!("stats {game} --seed 1 --games 900 --by lead");
        let csv = stdout(&format!("{run} --format csv"));
        let turns = |row: &str| row.split(',').nth(3).unwrap().parse::<u32>().unwrap();
        let over = csv.lines().skip(1).filter(|row| turns(row) <= turn).count();
        assert_eq!(csv.lines().filter(|row| row.ends_with(',')).count(), over);

        let report = json(&run);
        let groups = report["groups"].as_array().unwrap().iter();
        let grouped: u64 = groups.map(|group| group["games"].as_u64().unwrap()).sum();
        assert_eq!(
            (&report["left_out"], grouped),
            (&over.into(), 900 - over as u64)
        );
        let note = format!("Left out: {over} games that were over by then.");
        assert!(stdout(&format!("{run} --summary")).contains(&note));
    }
}

#[test]
fn a_text_report_leads_with_its_answer() {
    let third_line = |args| {
        stdout(&format!("stats {args} --seed 1 --summary"))
            .lines()
            .nth(2)
            .unwrap()
            .to_owned()
    };
    assert!(third_line("roads --games 50 --runs 100").contains("of 100 intervals hold"));
    assert!(third_line("war --by aces").starts_with("By aces"));
    assert!(third_line("war --over 500").contains("lasted over 500"));
    assert!(third_line("war --vary down").contains("average battles"));
}

/// Player 1's lead after `turn` of a printed game.
fn lead_in(game: &Value, turn: usize) -> f64 {
    let events = game["events"].as_array().unwrap();
    let event = &events[turn - 1];
    let gap = |pair: &Value| pair[0].as_f64().unwrap() - pair[1].as_f64().unwrap();
    // Player 1's road is 16 steps longer.
    event
        .get("held")
        .map_or_else(|| gap(&event["steps"]) - 16.0, gap)
}
