//! What a seed means. People keep seeds, so no value here may ever change.
//!
//! The values come from a separate program that follows `docs/rules.md`.

use super::{json, stdout};

fn field(args: &str, name: &str) -> String {
    json(&format!("print {args}"))[name]
        .as_str()
        .unwrap()
        .to_owned()
}

#[test]
fn war() {
    assert_eq!(
        field("war --seed 7", "hand1"),
        "8S 6C AS 9C AC 3S KD 5S 9H JD 5D 9D 10S 8C AD 3D 7C KC 3H 7S 5H 8D JH 6D 2H 9S"
    );
    assert_eq!(
        field("war --seed 7", "hand2"),
        "QH KH 6H 10H QC 4S 6S JS 2C 4C 4D 7H JC 5C QD 3C 4H AH 10D 2D 8H 7D 2S KS 10C QS"
    );
    assert!(
        field("war --seed 7", "coins")
            .starts_with("HTHHHTTTTHHTHHHHHTHHHHHTHTTHTHTTHTTHTHTTTTHTHHTTHTTHHTHTTTTTHHTHTHTHTH")
    );
    assert!(
        field("war --seed 18446744073709551615", "hand1")
            .starts_with("QD AS 6H 3D 7D AD JC 6S 9D JS AH 9H 5D")
    );
}

#[test]
fn war_under_each_pickup() {
    let games = [
        ("coin", "player1,248,12,1,0"),
        ("shuffle", "player2,434,23,1,0"),
        ("winner-first", "player1,98,2,0,0"),
        ("loser-first", "player1,59,4,0,0"),
        ("player1-first", "player1,1329,11,0,0"),
    ];
    for (pickup, figures) in games {
        let csv = stdout(&format!(
            "stats war --seed 7 --games 1 --format csv --pickup {pickup}"
        ));
        assert_eq!(csv.lines().last().unwrap(), format!("1,7,{figures}"));
    }
}

#[test]
fn showdown() {
    assert_eq!(
        field("showdown --seed 7", "hand1"),
        "D6 D5 D5 R4 D4 A4 D3 D3 A1 R1 A1 A1"
    );
    assert_eq!(
        field("showdown --seed 7", "hand2"),
        "D7 D7 R5 A4 D3 D3 A3 A3 A2 A2 A1 A1"
    );
    assert_eq!(field("showdown --seed 7", "draws"), "A4 R5 D6");
    assert_eq!(
        field("showdown --seed 18446744073709551615", "hand2"),
        "D8 R7 D6 A5 A5 D5 D5 A4 D4 A3 A2 A1"
    );
}

#[test]
fn roads() {
    assert!(field("roads --seed 7", "rolls").starts_with("2 5 6 4 5 4 6 2 1 6 2 1"));
    assert!(
        field("roads --seed 18446744073709551615", "rolls").starts_with("3 5 6 2 6 6 2 1 2 3 1 6")
    );
}

#[test]
fn seeds_7_to_9_under_other_rules() {
    let games = [
        (
            "war --pickup pile",
            "player1,156,6,0,0 player1,90,4,0,0 player1,92,7,0,0",
        ),
        (
            "war --jokers 2",
            "player2,643,34,1,0 player1,341,18,1,0 player1,215,10,1,0",
        ),
        (
            "war --short draw",
            "player1,248,12,1,0 draw,85,6,0,0 player2,510,32,1,0",
        ),
        (
            "war --pickup pile --jokers 2 --short last-card",
            "player2,403,15,2,0 player1,272,12,2,0 player1,220,8,0,0",
        ),
        (
            "roads --head-start 13",
            "player1,34,0,0 player2,27,0,1 player1,36,0,1",
        ),
        (
            "roads --setback 10 --first player1",
            "player2,42,1,2 player1,35,0,1 player1,51,1,4",
        ),
        (
            "roads --setback 0 --first player2",
            "player2,39,0,0 player2,29,0,0 player2,37,0,0",
        ),
        ("showdown --equals ahead", "player1,10 player2,7 player2,10"),
    ];
    for (game, expected) in games {
        let csv = stdout(&format!("stats {game} --seed 7 --games 3 --format csv"));
        let figures: Vec<_> = csv
            .lines()
            .skip(1)
            .filter_map(|row| row.splitn(3, ',').nth(2))
            .collect();
        assert_eq!(figures.join(" "), expected, "{game}");
    }
}
