//! Tests of `railbird odds`.

use serde_json::{Value, json};

use super::{json, stdout};

fn figure(args: &str, name: &str) -> f64 {
    json(&format!("odds {args}"))[name].as_f64().unwrap()
}

#[test]
fn exact_odds_are_the_reference_figures() {
    let odds = json("odds roads --rolls 61");
    assert_eq!(
        format!("{:.10}", odds["player1"].as_f64().unwrap()),
        "0.1600596035"
    );
    assert_eq!([&odds["draw"], &odds["endless"], &odds["margin"]], [0; 3]);
    assert_eq!(odds["exact"], true);

    let expected = "Showdown, seed 1, at the start.\n\
                    Player 1 wins  32.000000%\n\
                    Player 2 wins          0%\n\
                    Both lose      68.000000%\n\
                    These odds are exact.\n";
    assert_eq!(
        stdout("odds showdown --seed 1 --hand1 A5 --hand2 'A2 A1 A1'"),
        expected
    );
}

#[test]
fn sampled_odds_repeat_and_keep_their_margin() {
    let odds = json("odds war --seed 7 --turn 134");
    assert_eq!(odds, json("odds war --seed 7 --turn 134"));
    assert_eq!(odds["exact"], false);
    assert!((0.004..=0.005).contains(&odds["margin"].as_f64().unwrap()));
}

#[test]
fn a_turn_past_the_end_is_the_last() {
    assert_eq!(
        ["player1", "turn", "margin"].map(|name| figure("war --seed 7 --turn 1e9", name)),
        [1.0, 248.0, 0.0]
    );
}

#[test]
fn endless_games_have_their_own_odds() {
    let game = "war --seed 7 --pickup player1-first";
    let chances = ["player1", "player2", "draw", "endless"].map(|name| figure(game, name));
    assert!(
        chances[3] > 0.1 && (chances.iter().sum::<f64>() - 1.0).abs() < 1e-9,
        "{chances:?}"
    );
}

#[test]
fn at_the_start_of_roads_the_roll_off_is_told() {
    assert!(
        stdout("odds roads --rolls '3 3 1 6'")
            .ends_with("exact.\nPlayer 2 won the roll-off, and moves first.\n")
    );
    assert!(!stdout("odds roads --turn 1").contains("roll-off"));
}

#[test]
fn wars_odds_are_given_shuffled_and_in_order() {
    let lost = "odds war --seed 1 --hand1 'K A 3 4 2' --hand2 'K 6 7 8 Q'";
    let certain =
        json!({"player1": 0, "player2": 1, "draw": 0, "endless": 0, "exact": true, "margin": 0});
    assert_eq!(json(lost)["in_order"], certain);
    let text = stdout(lost);
    let (shuffled, in_order) = text.split_once("both hands shuffled").unwrap();
    assert!(
        shuffled.contains(" 75.") && in_order.contains("wins          0%"),
        "{text}"
    );

    let counted = json("odds war --seed 19 --turn 40");
    let percent = |odds: &Value| (100.0 * odds["player1"].as_f64().unwrap()).round();
    assert_eq!(
        [percent(&counted), percent(&counted["in_order"])],
        [49.0, 4.0]
    );
    assert_eq!(json("odds roads").get("in_order"), None);
}

/// `stats` with given hands plays them in order, under many seeds.
#[test]
fn the_odds_in_order_come_true() {
    for rules in [
        "",
        "--pickup pile",
        "--pickup shuffle --down 1",
        "--pickup winner-first",
        "--short draw",
    ] {
        for hands in [
            "'A 2 9 4' --hand2 'K 3 9 5'",
            "'A K' --hand2 '2 3'",
            "'A 2' --hand2 'K 3'",
            "'2 Q J 7 7' --hand2 '5 A 7'",
        ] {
            let game = format!("war --seed 1 {rules} --hand1 {hands}");
            let odds = &json(&format!("odds {game}"))["in_order"];
            let played = &json(&format!("stats {game} --games 4000"))["shares"];
            let slack = if odds["exact"] == true { 0.0 } else { 0.03 };
            for outcome in ["player1", "player2", "draw", "endless"] {
                let [chance, share] =
                    [&odds[outcome], &played[outcome]["share"]].map(|it| it.as_f64().unwrap());
                assert!((chance - share).abs() <= slack, "{game}: {odds}");
            }
        }
    }
}
