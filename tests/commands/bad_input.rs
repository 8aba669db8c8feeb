//! Bad arguments get one clear line that names the cause, and echo nothing harmful.

use super::run;

#[test]
fn bad_input_gets_one_line_that_names_it() {
    let too_many = format!("print showdown --hand1 A1 --hand2 '{}'", "A1 ".repeat(1001));
    let cases: &[(&str, &[&str])] = &[
        ("play war", &["'play'", "watch"]),
        ("War --seed 7", &["'War'", "railbird watch war"]),
        ("print war -sed 1", &["'--sed'", "--seed"]),
        ("print war --seed –1", &["--seed", "'-1'"]),
        ("print war --seed ٣", &["--seed", "digits 0 to 9"]),
        ("print war --hand1 “AH --hand2 KH", &["--hand1", "'“AH'"]),
        ("print", &["GAME", "showdown"]),
        ("print poker", &["'poker'", "showdown, war, roads"]),
        ("print war --sed 1", &["'--sed'", "--seed"]),
        ("print war --seed -1", &["--seed", "'-1'", "0 to"]),
        (
            "print war --seed 18446744073709551616",
            &["--seed", "'18446744073709551616'"],
        ),
        ("print war --down 11", &["--down", "'11'", "0 to 10"]),
        (
            "print war --pickup best",
            &["--pickup", "'best'", "winner-first"],
        ),
        (
            "print war --format csv",
            &["--format", "'csv'", "text, json"],
        ),
        ("print war --hand1 AH", &["--hand1", "--hand2"]),
        ("print war --hand1 'AH 1C' --hand2 2C", &["--hand1", "'1C'"]),
        (
            "print war --hand1 AH --hand2 'KS a♥'",
            &["--hand2", "'a♥'", "twice"],
        ),
        ("print war --hand1 ' ' --hand2 AH", &["--hand1", "no cards"]),
        ("print war --hand1 AH 2C", &["'2C'", "quotes"]),
        ("print war --coins HTX", &["--coins", "'X'", "H or T"]),
        (
            "print war --coins H --pickup shuffle",
            &["--coins", "--pickup"],
        ),
        ("print war --jokers 1", &["--jokers", "'1'", "0, 2"]),
        (
            "print war --jokers 2 --hand1 A --hand2 K",
            &["--jokers", "--hand1"],
        ),
        (
            "print war --hand1 '1 2' --hand2 K",
            &["--hand1", "'1'", "A or 14"],
        ),
        (
            "print war --hand1 'K K K' --hand2 'K K'",
            &["--hand2", "fifth King"],
        ),
        (
            "print war --coins H --pickup pile",
            &["--coins", "--pickup pile"],
        ),
        (
            "print roads --head-start 61",
            &["--head-start", "'61'", "0 to 60"],
        ),
        (
            "print roads --setback -1",
            &["--setback", "'-1'", "0 to 10"],
        ),
        (
            "print roads --first me",
            &["--first", "roll-off, player1, player2"],
        ),
        ("print war --equals ahead", &["--equals", "showdown"]),
        ("print war --cards 3", &["--cards", "showdown"]),
        (
            "print showdown --cards 0",
            &["--cards", "'0'", "1 to 1,000"],
        ),
        ("print showdown --cards 1001", &["--cards", "'1001'"]),
        (
            "print showdown --hand1 A6 --hand2 A1",
            &["--hand1", "'A6'", "A1 to A5"],
        ),
        (
            "print showdown --draws D2",
            &["--draws", "'D2'", "D3 to D8"],
        ),
        (
            "print showdown --cards 1 --hand1 A1 --hand2 A1",
            &["--cards", "--hand1"],
        ),
        (&too_many, &["--hand2", "1,001", "1 to 1,000"]),
        ("print roads --rolls '1 7'", &["--rolls", "'7'", "1 to 6"]),
        ("print roads --hand1 AH --hand2 KS", &["--hand1", "roads"]),
        ("stats war --games 0", &["--games", "'0'"]),
        (
            "stats war --games 2e12",
            &["--games", "'2e12'", "1,000,000,000,000"],
        ),
        ("stats war --threads 0", &["--threads", "'0'"]),
        ("stats roads --rolls 12", &["--rolls", "stats"]),
        (
            "stats war --by kings",
            &["--by", "'kings'", "aces, strength"],
        ),
        (
            "stats roads --vary down",
            &["--vary", "'down'", "head-start, setback, first"],
        ),
        (
            "stats war --vary pickup=best",
            &["--vary", "'best'", "coin, pile"],
        ),
        (
            "stats war --vary down=8..11",
            &["--vary", "'11'", "0 to 10"],
        ),
        (
            "stats war --vary down=3..1",
            &["--vary", "'3..1'", "backwards"],
        ),
        ("stats war --vary down=1..3,2", &["--vary", "'2'", "twice"]),
        ("stats war --vary down=", &["--vary", "0 values"]),
        (
            "stats showdown --vary cards=1..101",
            &["--vary", "101 values", "1 to 100"],
        ),
        ("stats war --vary down --down 1", &["--vary", "--down"]),
        (
            "stats war --vary jokers --hand1 A --hand2 K",
            &["--vary", "--hand1"],
        ),
        ("stats war --vary down --by aces", &["--by", "--vary"]),
        ("stats war --runs 2 --by aces", &["--by", "--runs"]),
        ("stats war --runs 1001", &["--runs", "1 to 1,000"]),
        ("stats war --over -1", &["--over", "'-1'"]),
        ("stats war --columns aces", &["--columns", "--format csv"]),
        (
            "stats war --format csv --columns aces,Aces",
            &["--columns", "twice"],
        ),
        (
            "stats war --format csv --columns ,",
            &["--columns", "no column"],
        ),
        (
            "stats roads --format csv --columns hand1",
            &["--columns", "'hand1'", "use starter"],
        ),
        ("stats war --board 3", &["--board", "roads"]),
        ("stats roads --board 1001", &["--board", "0 to 1,000"]),
        ("stats roads --board 1 --runs 2", &["--board", "--runs"]),
        ("odds war --turn 1.5", &["--turn", "'1.5'"]),
        ("watch war --speed nan", &["--speed", "'nan'", "0.5 to 200"]),
        ("call --games 101", &["--games", "1 to 100"]),
        ("call --names a,,b", &["--names", "empty"]),
        ("call --names a,A", &["--names", "'A'", "twice"]),
        ("call --names a,b,c,d,e", &["--names", "'e'", "fifth"]),
        ("call --calls c", &["--seed"]),
        ("call --seed 7 --calls ,", &["--calls", "1 to 100 games"]),
        ("call --seed 7 --calls 75", &["--calls", "'7'", "a to u"]),
        (
            "call --seed 7 --calls cx,cc",
            &["--calls", "'x'", "very end"],
        ),
        (
            "call --seed 7 --calls ccccc",
            &["--calls", "more than four"],
        ),
        (
            "call --seed 7 --calls cc,c",
            &["--calls", "fewer calls for game 2"],
        ),
        (
            "call --seed 7 --calls cc,xx",
            &["--calls", "2 callers", "has 1", "--names"],
        ),
        (
            "call --seed 7 --games 2 --calls c,c,x",
            &["--calls", "3 games", "has 2", "--games"],
        ),
        ("call --down 1", &["--down", "war"]),
        ("call war --hand1 A --hand2 K", &["--hand1", "match"]),
        ("call war --short draw", &["no moment", "short draws"]),
        ("call showdown --cards 1", &["no moment", "1 card each"]),
        (
            "call roads --head-start 60",
            &["no moment", "head start 60"],
        ),
        ("call", &["terminal"]),
        ("completions", &["SHELL", "bash"]),
        ("completions dos", &["'dos'", "bash"]),
        ("watch roads", &["terminal", "railbird print roads"]),
        ("", &["terminal", "railbird print"]),
    ];
    for (args, mentions) in cases {
        let ran = run(args);
        assert_eq!(
            (ran.status, ran.stdout.as_str(), ran.stderr.lines().count()),
            (Some(2), "", 1),
            "{args}: {ran:?}"
        );
        assert!(
            ran.stderr.len() < 160 && mentions.iter().all(|part| ran.stderr.contains(part)),
            "{args}: {ran:?}"
        );
    }
}

#[test]
fn no_escape_sequence_is_echoed() {
    for args in [
        "{}",
        "print {}",
        "print war --{}",
        "print war --seed {}",
        "print roads --rolls {}",
        "print war --short {}",
        "call --names {}",
        "check {}",
        "check --run true {}",
        "check --run -{}",
    ] {
        let ran = run(&args.replace("{}", "\x1b[2J\u{9b}1m\u{202e}\x07"));
        assert_eq!(ran.status, Some(2));
        assert!(
            ran.stderr.is_ascii() && !ran.stderr.trim_end().contains(char::is_control),
            "{ran:?}"
        );
    }
}

#[test]
fn a_very_long_value_is_shortened_wherever_it_is_echoed() {
    let places = [
        "{}",
        "print {}",
        "print war {}",
        "print war --{}",
        "watch war --auto={}",
        "completions {}",
        "help {}",
    ];
    let values = [
        "seed",
        "down",
        "pickup",
        "hand2 AH --hand1",
        "coins",
        "format",
    ]
    .map(|flag| format!("print war --{flag} {{}}"));
    for args in places.into_iter().chain(values.iter().map(String::as_str)) {
        for long in ["x".repeat(5000), format!("'{}'", "x ".repeat(2000))] {
            let ran = run(&args.replace("{}", &long));
            assert!(
                ran.status == Some(2) && ran.stderr.len() < 200,
                "{args}: {ran:?}"
            );
        }
    }
}
