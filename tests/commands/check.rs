//! `check`, on the outputs in `tests/outputs`. They are from stand-ins that imitate students'
//! programs.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use super::child::{start_piped, wait_for};
use super::{Ran, finish, folder, railbird, run, stdout};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/outputs/{name}.txt")).unwrap()
}

fn programs(ran: &Ran) -> Vec<Value> {
    serde_json::from_str::<Value>(&ran.stdout).unwrap()["programs"]
        .as_array()
        .unwrap()
        .clone()
}

/// Writes `input` to railbird up to `times` times, stopping if railbird closes the pipe.
fn fed(args: &str, input: &[u8], times: usize) -> Ran {
    let child = start_piped(railbird(args).stdin(Stdio::piped()));
    let mut stdin = child.take_stdin().unwrap();
    let _ = (0..times).try_for_each(|_| stdin.write_all(input));
    drop(stdin);
    wait_for(&child)
}

#[test]
fn every_sample_gets_its_verdict_at_a_line_within_its_range() {
    let table = std::fs::read_to_string("tests/outputs/expected.tsv").unwrap();
    assert_eq!(
        table.lines().count(),
        std::fs::read_dir("tests/outputs").unwrap().count()
    );
    for row in table.lines().skip(1) {
        let [file, game, verdict, rules, from, to, _] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let ran = run(&format!("check tests/outputs/{file} --format json"));
        let program = &programs(&ran)[0];
        assert_eq!(program["game"].as_str().unwrap_or(""), game, "{file}");
        assert_eq!(program["verdict"], verdict, "{file}");
        let status = ["ok", "broken", "unreadable"]
            .iter()
            .position(|&it| it == verdict);
        assert_eq!(ran.status, status.map(|status| status as i32), "{file}");
        assert_eq!(
            program["broken_rules"]
                .as_array()
                .unwrap()
                .len()
                .to_string(),
            rules,
            "{file}"
        );
        assert_eq!(
            program["luck"] != json!([]),
            verdict == "broken" && rules == "0",
            "{file}"
        );
        if let (Ok(from), Ok(to)) = (from.parse::<u64>(), to.parse()) {
            let line = program["faults"][0]["line"].as_u64().unwrap();
            assert!((from..=to).contains(&line), "{file}: {line}");
        }
    }
}

#[test]
fn faults_of_one_kind_are_told_once_with_their_count() {
    let games = [
        "showdown-plain",
        "showdown-tied-attacks",
        "showdown-tied-attacks",
        "showdown-crash",
    ]
    .map(sample);
    let folder = folder(
        "kinds",
        &[
            ("games.txt", &games.concat()),
            ("race.txt", &sample("roads-pairs")),
        ],
    );
    let ran = finish(railbird("check games.txt race.txt").current_dir(folder));
    assert_eq!(ran.status, Some(1));
    insta::assert_snapshot!(ran.stdout);
}

#[test]
fn a_faults_command_plays_the_turn_that_went_wrong() {
    let turns = [
        (
            "showdown-tied-attacks",
            "Player 1 (6): A4\nPlayer 2 (7): A4\n",
        ),
        (
            "war-aces-low",
            "Battle 1\n   Player 1 plays an Ace of Hearts\n   Player 2 plays a Six of Hearts\n",
        ),
        (
            "roads-no-penalty",
            "Turn 18: Player 1 rolls 5 and lands on the penalty point (7, 28)",
        ),
    ];
    for (name, turn) in turns {
        let program = &programs(&fed("check --format json", &sample(name), 1))[0];
        let (game, number) = program["faults"][0]["watch"]
            .as_str()
            .unwrap()
            .split_once(" --turn ")
            .unwrap();
        assert!(
            stdout(&game.replace("railbird watch", "print")).contains(turn),
            "{name}"
        );
        assert_eq!(number, if name.starts_with("roads") { "18" } else { "1" });
    }
}

#[test]
fn a_folder_is_one_program_and_an_unread_path_stops_no_other() {
    let files = [
        ("a/1.txt", &sample("roads-turns")[..]),
        ("a/more/2.txt", &sample("roads-corner")),
        ("a/.notes", b"not output"),
        ("essay.txt", b"\nNo game here.\n"),
        (
            "game",
            &[&b"\x7fELF"[..], &[0; 60], b"Player 1: A5 D9"].concat(),
        ),
        (
            "mixed.txt",
            &[sample("showdown-plain"), sample("war-dialog")].concat(),
        ),
        ("ok.txt", &sample("war-dialog")),
    ];
    let args = "check a war essay.txt game mixed.txt ok.txt --format json";
    let ran = finish(railbird(args).current_dir(folder("paths", &files)));
    let programs = programs(&ran);
    let verdicts: Vec<_> = programs
        .iter()
        .map(|program| program["verdict"].as_str().unwrap())
        .collect();
    assert_eq!(
        verdicts,
        [
            "broken",
            "unreadable",
            "unreadable",
            "unreadable",
            "unreadable",
            "ok"
        ]
    );
    assert_eq!((ran.status, &programs[0]["games"]), (Some(2), &json!(2)));
    assert_eq!(
        programs[0]["faults"][0]["file"]
            .as_str()
            .unwrap()
            .replace('\\', "/"),
        "a/more/2.txt"
    );
    let causes = [
        "--game war",
        "Showdown's cards must look like A5",
        "This is a program",
        "this looks like War",
    ];
    for (program, cause) in programs[1..].iter().zip(causes) {
        assert!(
            program["unreadable"][0]["message"]
                .as_str()
                .unwrap()
                .contains(cause),
            "{program}"
        );
    }
}

#[test]
fn rule_options_apply_with_the_game() {
    let cases = [
        ("war --down 2 --seed 1", "", 1),
        ("war --down 2 --seed 1", "--game war --down 2", 0),
        ("war --short draw --seed 2", "", 0),
        ("war --short draw --seed 2", "--game war --short lose", 1),
        ("showdown --cards 5", "", 0),
        ("showdown --cards 5", "--game showdown --cards 12", 1),
        ("roads --setback 5 --seed 1", "", 1),
        ("roads --setback 5 --seed 1", "--game roads --setback 5", 0),
        ("roads", "--game war", 2),
    ];
    for (game, options, status) in cases {
        let ran = fed(
            &format!("check - {options}"),
            stdout(&format!("print {game}")).as_bytes(),
            1,
        );
        assert_eq!(
            ran.status,
            Some(status),
            "{game} as {options}: {}",
            ran.stdout
        );
    }
    for (args, cause) in [
        ("--down 2", "as --game war"),
        ("--game war --seed 1", "the program's own"),
    ] {
        let ran = run(&format!("check {args}"));
        assert!(
            ran.status == Some(2) && ran.stderr.contains(cause),
            "{ran:?}"
        );
    }
}

#[test]
fn a_verdict_in_unknown_words_is_unread_and_no_fault() {
    let verdicts = [
        ("showdown-terse", "Player 1 wins!"),
        ("roads-turns", "Player 2 wins"),
    ];
    let unknown = [
        "Player 1 takes the win",
        "Kazanan: 1",
        "In the end, the last with a card is the one to win",
    ];
    for ((name, verdict), words) in verdicts
        .iter()
        .flat_map(|sample| unknown.map(|words| (sample, words)))
    {
        let text = String::from_utf8_lossy(&sample(name)).replace(verdict, words);
        let program = &programs(&fed("check --format json", text.as_bytes(), 1))[0];
        assert_eq!(
            (&program["verdict"], &program["faults"]),
            (&json!("unreadable"), &json!([])),
            "{name}: {words}"
        );
        assert_eq!(
            program["unreadable"][0]["line"],
            text.lines().count(),
            "{name}: {words}"
        );
    }
}

#[test]
fn input_without_an_end_is_refused() {
    for (input, cause) in [
        ("y\n", "Over 64 MB"),
        ("Player 1 (12): D7\n", "Over 64 MB"),
        ("y", "over 1 MB"),
    ] {
        let ran = fed("check", input.repeat(10_000).as_bytes(), usize::MAX);
        assert!(
            ran.status == Some(2) && ran.stdout.contains(cause),
            "{ran:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn quoted_lines_and_file_names_stay_text() {
    let (name, text) = (
        "a\x1b[2J\u{9b}\u{202e}\n.txt",
        "Player 1: A9 A1 \x1b]0;title\x07\u{9b}2J\u{202e}\x08 $(id)\n",
    );
    let folder = folder("escapes", &[(name, text.as_bytes())]);
    for format in ["text", "json"] {
        let ran = finish(
            railbird("check . --format")
                .args([format, name])
                .current_dir(&folder),
        );
        assert!(
            ran.status == Some(1) && ran.stdout.contains("no such card as A9"),
            "{ran:?}"
        );
        assert!(
            ran.stdout
                .chars()
                .all(|symbol| symbol == '\n' || (' '..='~').contains(&symbol)),
            "{ran:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_folder_may_be_a_link_and_hold_what_systems_leave_in_it() {
    let litter = [
        "a/__MACOSX/games.txt",
        "a/games.txt:Zone.Identifier",
        "a/desktop.ini",
        "a/Thumbs.db",
    ]
    .map(|name| (name, &b"litter"[..]));
    let games = sample("roads-turns");
    let folder = folder(
        "litter",
        &[&litter[..], &[("a/games.txt", &games)]].concat(),
    );
    for (target, link) in [("a", "link"), ("../a", "outer/link")] {
        std::fs::create_dir_all(folder.join("outer")).unwrap();
        let _ = std::fs::remove_file(folder.join(link));
        std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
    }
    let ran = finish(railbird("check a link outer").current_dir(folder));
    assert_eq!(ran.status, Some(0), "{}", ran.stdout);
}

#[test]
fn the_report_names_a_cause_that_is_no_rule() {
    let mut second_lacks_its_verdict = sample("showdown-plain").repeat(2);
    let last_line = second_lacks_its_verdict
        .trim_ascii_end()
        .iter()
        .rposition(|&byte| byte == b'\n');
    second_lacks_its_verdict.truncate(last_line.unwrap());
    let cases = [
        (
            sample("showdown-plain").repeat(60),
            "60 games, all the same",
        ),
        (sample("showdown-plain").repeat(2), "srand(time(NULL))"),
        (second_lacks_its_verdict, "1 of 2 games breaks a rule"),
        (
            sample("showdown-draws-first"),
            "added before the played one is discarded",
        ),
        (sample("showdown-crashes"), "lost in a crash"),
        (Vec::new(), "If the program crashed"),
        (
            std::fs::read("tests/outputs/roads-rich-text.rtf").unwrap(),
            "rich text",
        ),
    ];
    for (input, cause) in cases {
        let ran = fed("check", &input, 1);
        assert!(ran.stdout.contains(cause), "{cause}: {}", ran.stdout);
    }
}
