//! Tests of `railbird print`.

use serde_json::json;

use super::{json, run, stdout};

#[test]
fn input_is_read_as_people_type_it() {
    let spellings = [
        (
            "war --seed 1000 --hand1 'AH 10C' --hand2 'QS 2D' --coins HT",
            "WAR --seed 1e3 --hand1 'a♥\u{fe0f},tc' --hand2 ' qs;\t2♦\r\n' --coins 'h, t'",
        ),
        (
            "war --seed 7 --pickup winner-first --hand1 'AH KH' --hand2 'QS 10D'",
            "war –seed ７ -pickup winner–first —hand1 “A❤\u{fe0f} KH” --hand2=‘QS １０D’",
        ),
        (
            "roads --seed 7 --rolls '4 4 2'",
            r"roads -seed=7 --rolls \'4 4 2\'",
        ),
        (
            "roads --seed 1000 --rolls '4 4 2 5'",
            "Roads --seed 1,000 --rolls 44,25",
        ),
        (
            "showdown --seed 1000 --hand1 'D7 A4' --hand2 R6",
            "showdown --seed=1_000 --hand1 '\u{feff}a4\u{a0}d7' --hand2 r6,",
        ),
    ];
    for (plain, typed) in spellings {
        assert_eq!(
            stdout(&format!("print {typed}")),
            stdout(&format!("print {plain}"))
        );
    }
}

#[test]
fn a_seed_that_railbird_picks_is_short_and_told() {
    let ran = run("print showdown");
    let seed = ran.stderr.trim().strip_prefix("seed ").unwrap();
    assert!(seed.len() <= 9);
    let again = run(&format!("print showdown --seed {seed}"));
    assert_eq!((again.stdout, again.stderr), (ran.stdout, String::new()));
}

#[test]
fn a_script_that_does_not_fit_its_game_is_remarked_on() {
    let remark = |coins| {
        run(&format!(
            "print war --seed 1 --hand1 'AH KH' --hand2 '2C 3C' --coins {coins}"
        ))
        .stderr
    };
    assert_eq!(
        remark("H"),
        "railbird: --coins ran out after 1 item, and seed 1 took over\n"
    );
    assert_eq!(remark("HT"), "");
    assert_eq!(remark("HTTH"), "railbird: --coins has 2 items left over\n");
}

#[test]
fn the_json_feeds_back_into_the_same_game() {
    let games: [(_, &[_]); 3] = [
        ("showdown", &["hand1", "hand2", "draws"]),
        ("war", &["hand1", "hand2", "coins"]),
        ("roads", &["rolls"]),
    ];
    for ((game, names), seed) in games
        .into_iter()
        .flat_map(|game| (1..6).map(move |seed| (game, seed)))
    {
        let told = json(&format!("print {game} --seed {seed}"));
        let flags: String = names
            .iter()
            .map(|name| format!(" --{name} {}", told[name]))
            .collect();
        let again = run(&format!("print {game} --seed 99{flags}"));
        assert_eq!(
            (again.stdout, again.stderr),
            (
                stdout(&format!("print {game} --seed {seed}")),
                String::new()
            )
        );
    }
}

#[test]
fn the_json_has_its_documented_fields() {
    let war = json!({
        "game": "war", "seed": 1, "options": {"down": 1, "short": "lose", "pickup": "coin", "jokers": null},
        "hand1": "6H 2C KC", "hand2": "6S 4C 9D", "coins": "T", "outcome": "player1", "turns": 1, "repeats": null,
        "events": [{
            "turn": 1, "played": ["6H", "6S"], "wars": [{"down": [["2C"], ["4C"]], "played": ["KC", "9D"]}],
            "winner": 1, "coin": "T", "pickup": ["6S", "4C", "9D", "6H", "2C", "KC"], "held": [6, 0],
        }],
    });
    assert_eq!(
        json("print war --seed 1 --down 1 --hand1 '6H 2C KC' --hand2 '6S 4C 9D' --coins T"),
        war
    );

    let round = json!({"turn": 1, "played": ["A5", "A2"], "winner": 1, "drew": ["D4", null], "lost": [null, "A1"], "held": [1, 1]});
    assert_eq!(
        json("print showdown --hand1 A5 --hand2 'A2 A1 A1' --draws D4")["events"][0],
        round
    );

    let roads = json("print roads --rolls '44 25 6 1 1'");
    assert_eq!(
        (&roads["roll_off"], &roads["starts"]),
        (&json!([[4, 4], [2, 5]]), &json!(2))
    );
    let penalty = json!({"turn": 3, "player": 2, "roll": 1, "landed": [3, 10], "penalty": true, "position": [3, 8], "steps": [1, 5]});
    assert_eq!(roads["events"][2], penalty);
}

#[test]
fn a_game_with_no_end_in_sight_is_stopped() {
    let game = "war --seed 3693 --pickup player1-first";
    let transcript = stdout(&format!("print {game}"));
    assert!(transcript.ends_with("in their hand.\n\nStopped after 100000 battles.\n"));
    assert!(transcript.contains("\nBattle 100000\n") && !transcript.contains("\nBattle 100001\n"));
    assert!(stdout(&format!("stats {game} --games 1")).contains("Game 1, endless."));
}

#[test]
fn a_hand_that_had_to_be_sorted_is_remarked_on() {
    let ran = run("print showdown --seed 1 --equals ahead --hand1 'D4 A4 A1' --hand2 'A3 R7 D3'");
    assert_eq!(
        ran.stderr,
        "railbird: --hand2 was sorted, with the highest value in front\n"
    );
    assert!(
        ran.stdout.contains("starting cards: D4 A4 A1\n")
            && ran.stdout.contains("starting cards: R7 A3 D3\n")
    );
}

#[test]
fn with_a_fixed_starter_the_rolls_begin_with_the_first_move() {
    let game = json("print roads --first player2 --head-start 13 --setback 10 --rolls '6 1 1'");
    assert_eq!(
        game["options"],
        json!({"head-start": 13, "setback": 10, "first": "player2"})
    );
    assert_eq!(
        (&game["roll_off"], &game["starts"]),
        (&json!([]), &json!(2))
    );
    assert_eq!(
        [0, 1, 2].map(|turn| game["events"][turn]["steps"].clone()),
        [json!([13, 6]), json!([14, 6]), json!([14, 0])]
    );
}
