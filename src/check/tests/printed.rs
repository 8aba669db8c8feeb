//! Tests on railbird's own transcripts: whole, with one fact changed, and garbled.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use regex_automata::meta::Regex;

use super::saving::Saving;
use super::{checked, story};
use crate::check::{Check, Expected, Report, Verdict};
use crate::games::properties::{check, roads_setups, showdown_setups, war_setups};
use crate::games::{AnyHistory, AnySetup, Chance, Kind, Stream, each_game};
use crate::process::{End, Excess};

fn any_setup() -> impl Strategy<Value = AnySetup> {
    let setups = prop_oneof![
        showdown_setups().prop_map(AnySetup::Showdown),
        war_setups().prop_map(AnySetup::War),
        roads_setups().prop_map(AnySetup::Roads),
    ];
    setups.prop_filter("only to save time", |setup| {
        setup.clone().play().last_turn() < 2000
    })
}

pub fn printed(setup: &AnySetup) -> String {
    each_game!(AnyHistory, setup.clone().play(), history => {
        let lines = history.transcript();
        lines.map(|(_, line)| format!("{}\n", line.text)).collect()
    })
}

pub fn checked_as(setup: &AnySetup, bytes: impl AsRef<[u8]>) -> Report {
    let given = setup
        .settings()
        .into_iter()
        .filter_map(|(setting, value)| value.map(|_| setting))
        .collect();
    checked(
        bytes,
        Some(Expected {
            setup: setup.with_seed(0),
            given,
        }),
    )
}

#[test]
fn every_transcript_passes_under_its_own_options_however_it_is_saved() {
    let savings = select([&Saving::KEEPING_THE_LINES[..], &Saving::LOSING_THE_LINES].concat());
    check((any_setup(), savings, 1..3u64), |(setup, saving, games)| {
        let bytes = saving.of(&printed(&setup).repeat(games as usize));
        let report = checked_as(&setup, &bytes);
        assert_eq!(
            (report.verdict(), report.games),
            (Verdict::Ok, games),
            "{}",
            story(&bytes, &report)
        );
    });
}

#[test]
fn under_the_usual_rules_no_option_is_needed() {
    for kind in Kind::ALL {
        let report = checked(
            (1..=30)
                .map(|seed| printed(&kind.setup(seed)))
                .collect::<String>(),
            None,
        );
        assert_eq!(
            (report.kind, report.games, report.verdict()),
            (Some(kind), 30, Verdict::Ok)
        );
        assert!(report.luck.is_tested, "{kind:?}");
    }
}

/// A pattern whose group matches a fact that the rules determine, and a function that makes that
/// fact wrong.
type Change = (&'static str, fn(&str) -> String);

fn plus_one(number: &str) -> String {
    (number.parse::<u32>().unwrap() + 1).to_string()
}

fn other_player(number: &str) -> String {
    if number == "1" { "2" } else { "1" }.into()
}

fn other_suit(suit: &str) -> String {
    if suit == "Clubs" { "Hearts" } else { "Clubs" }.into()
}

fn changes(kind: Kind) -> &'static [Change] {
    match kind {
        Kind::Showdown => &[
            (r"ROUND (\d+)", plus_one),
            (r"Player . \((\d+)\)", plus_one),
            (r"\): [ADR](\d)", |_| "9".into()),
            (r"ending cards:()", |_| " D8".into()),
            (r"cards\. Player (.) wins", other_player),
            (
                r"(Both players ran out of cards\. Both players lose)",
                |_| "Player 1 wins".into(),
            ),
        ],
        Kind::War => &[
            (r"Battle (\d+)", plus_one),
            (r"Player (.) wins", other_player),
            (r"Player (.) places", other_player),
            (r"Player (.) is out", other_player),
            (r"(?:places|then) the \w+ of (\w+)", other_suit),
            (r"(\n +then the \w+ of \w+)\n", |_| String::new()),
            (r"(The game is a draw)", |_| "Player 2 wins".into()),
        ],
        Kind::Roads => &[
            (r"Turn (\d+)", plus_one),
            (r"Turn \d+: Player (.)", other_player),
            (r"Player (.) wins", other_player),
            (r"to \((\d+)", plus_one),
            (r"\n:[\x20:]+(X)", |_| " ".into()),
            (r"\n: :\x20*(2)\x20", |_| " ".into()),
        ],
    }
}

#[test]
fn one_changed_fact_fails_at_or_after_its_line() {
    let patterns = Kind::ALL.map(|kind| {
        changes(kind)
            .iter()
            .map(|(it, _)| Regex::new(it).unwrap())
            .collect::<Vec<_>>()
    });
    check(
        (any_setup(), any::<[Index; 2]>()),
        |(setup, [which, place])| {
            let mut text = printed(&setup);
            let places = |pattern: &Regex| {
                pattern
                    .captures_iter(&text)
                    .map(|it| it.get_group(1).unwrap())
                    .collect()
            };
            let mut choices: Vec<(Vec<_>, _)> = patterns[setup.kind() as usize]
                .iter()
                .map(places)
                .zip(changes(setup.kind()))
                .collect();
            choices.retain(|(places, _)| !places.is_empty());
            let (places, (pattern, change)) = which.get(&choices);
            let span = *place.get(places);
            let line = 1 + text[..span.start].matches('\n').count() as u64;
            text.replace_range(span.range(), &change(&text[span.range()]));

            let report = checked_as(&setup, &text);
            let is_found = report.verdict() == Verdict::Broken && report.faults[0].line >= line;
            assert!(
                is_found,
                "{pattern} in line {line}: {}",
                story(&text, &report)
            );
        },
    );
}

#[test]
fn words_alone_do_not_overrule_the_dice_about_who_starts() {
    for seed in 1..=20 {
        let setup = Kind::Roads.setup(seed);
        let mut text = printed(&setup);
        let number = text.find(" starts").unwrap() - 1;
        text.replace_range(number..=number, &other_player(&text[number..=number]));
        let report = checked_as(&setup, &text);
        assert_eq!(report.verdict(), Verdict::Ok, "{}", story(&text, &report));
    }
}

#[test]
fn a_run_that_the_time_limit_cuts_off_is_accused_only_of_what_it_printed() {
    let cut_off = |text: &str| {
        let mut check = Check::of_runs(None, 1);
        let end = End::Stopped(Excess::Time(Duration::from_secs(200)));
        check.read_run("run 1", text.as_bytes(), &end);
        check.finish()
    };
    check(
        (select(&Kind::ALL[..]), 1..1000u64, any::<Index>()),
        |(kind, seed, place)| {
            let text = printed(&kind.setup(seed));
            let text = &text[..place.index(text.len())];
            let report = cut_off(text);
            assert!(report.faults.is_empty(), "{}", story(text, &report));
        },
    );
    let race = printed(&Kind::Roads.setup(1));
    let with_a_stray_x = race[..race.len() / 2].replace("  X  ", " X   ");
    assert_eq!(cut_off(&with_a_stray_x).verdict(), Verdict::Broken);
}

fn ruin(bytes: &mut Vec<u8>, spare: &[u8], chance: &mut Chance) {
    let mut stretch = |length: usize| {
        let start = chance.below(length as u64 + 1) as usize;
        let longest = 1 << chance.below(12);
        start..length.min(start + chance.below(longest) as usize)
    };
    let (stretch, borrowed) = (stretch(bytes.len()), stretch(spare.len()));
    let stuffing: Vec<u8> = match chance.below(7) {
        0 => return bytes.truncate(stretch.start),
        1 => Vec::new(),
        2 => bytes[stretch.clone()].repeat(2),
        3 => stretch.clone().map(|_| chance.below(256) as u8).collect(),
        4 => spare[borrowed].into(),
        5 => ["99999999999999999999999", "-0", "é", "\x1b[", "\r", "0"][chance.below(6) as usize]
            .into(),
        _ => {
            let mut lines: Vec<_> = bytes[stretch.clone()]
                .split_inclusive(|&byte| byte == b'\n')
                .collect();
            chance.shuffle(&mut lines);
            lines.concat()
        }
    };
    bytes.splice(stretch, stuffing);
}

#[test]
fn cut_shuffled_and_garbled_transcripts_get_an_answer_about_lines_that_exist() {
    check((any_setup(), any::<u64>()), |(setup, seed)| {
        let (mut chance, mut bytes) = (
            Chance::new(seed, Stream::Play),
            printed(&setup).into_bytes(),
        );
        let spare = super::strangers::any_output(seed);
        if chance.flip() {
            bytes.clone_from(&spare);
        }
        for _ in 0..6 {
            ruin(&mut bytes, &spare, &mut chance);
            let lines = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count() as u64;
            for report in [checked(&bytes, None), checked_as(&setup, &bytes)] {
                assert!(
                    report
                        .faults
                        .iter()
                        .all(|fault| (1..=lines).contains(&fault.line)),
                    "{report:?}"
                );
                assert!(
                    report.games > 0 || report.verdict() == Verdict::Unreadable,
                    "{report:?}"
                );
            }
        }
    });
}
