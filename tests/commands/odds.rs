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
