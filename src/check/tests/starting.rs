//! Where a race begins, and who starts it, are told by its dice and its pieces, whatever is said.

use super::printed::{checked_as, printed};
use super::program::{Output, Program};
use super::roads_program::{Moment, RoadsProgram};
use super::{checked, story};
use crate::check::rule::Rule;
use crate::check::{Check, Report, Verdict};
use crate::games::roads::{First, RaceRules, Roads};
use crate::games::{AnySetup, Chance, Setup, Stream};
use crate::process::End;

const LOWER_STARTS: &str = include_str!("../../../tests/outputs/roads-lower-starts.txt");

/// Each is true of a program in which Player 1 always rolls first, whoever moves first.
const SENTENCES: [&str; 3] = [
    "Player 1 rolls first.\n",
    "Player 1 goes first.\n",
    "First Player 1, then Player 2.\n",
];

fn correct_program(seed: u64) -> RoadsProgram {
    RoadsProgram::written_by(&mut Chance::new(seed, Stream::Deal), None)
}

fn races(program: &RoadsProgram, seed: u64, count: u64) -> Vec<String> {
    let mut luck = Chance::new(seed, Stream::Play);
    let race = |_| {
        let mut out = Output::default();
        program.run(&mut luck, &mut out);
        out.text + "\n"
    };
    (0..count).map(race).collect()
}

fn checked_as_runs(outputs: &[String]) -> Report {
    let mut check = Check::of_runs(None, outputs.len() as u64);
    for output in outputs {
        check.read_run("run", output.as_bytes(), &End::Exited { is_success: true });
    }
    check.finish()
}

#[test]
fn a_sentence_about_who_is_first_changes_nothing_wherever_it_stands() {
    for moment in Moment::ALL {
        for (seed, sentence) in (0..36).zip(SENTENCES.iter().cycle()) {
            let mut program = correct_program(seed).saying(moment, sentence);
            if seed % 2 == 0 {
                program = program.announcing("", "Player {p} wins\n");
            }
            let races = races(&program, seed, 10);
            let in_one_file = races.concat();
            for (report, games) in [
                (checked_as_runs(&races[..1]), 1),
                (checked_as_runs(&races), 10),
                (checked(&in_one_file, None), 10),
            ] {
                assert!(
                    report.verdict() == Verdict::Ok && report.games == games,
                    "{seed}: {program:?}\n{}",
                    story(&in_one_file, &report)
                );
            }
        }
    }
}

/// A verdict in unknown words may stay unread in so few races, but none may be at fault.
fn assert_races_are_told_apart(program: &RoadsProgram, seed: u64) {
    let text = races(program, seed, 6).concat();
    let report = checked(&text, None);
    assert!(
        report.faults.is_empty() && report.games == 6,
        "{seed}: {program:?}\n{}",
        story(&text, &report)
    );
}

#[test]
fn words_like_a_verdict_do_not_end_a_race_that_nobody_has_won() {
    for seed in 0..20 {
        let program = correct_program(seed).saying(Moment::NearTheLine, "No winner yet.\n");
        assert_races_are_told_apart(&program, seed);
    }
}

#[test]
fn races_with_a_verdict_in_another_language_are_told_apart_in_one_file() {
    let starts = ["Spieler {p} beginnt.\n", "Player {p} is the winner!\n"];
    for (seed, starts) in (0..40).zip(starts.iter().cycle()) {
        let program = correct_program(seed).announcing(starts, "Sieg für Spieler {p}!\n");
        assert_races_are_told_apart(&program, seed);
    }
}

#[test]
fn races_without_a_roll_off_are_told_apart_whatever_the_head_start() {
    for head_start in [0, 60] {
        let game = Roads::new(RaceRules {
            head_start,
            first: First::Player2,
            ..RaceRules::default()
        });
        let setup = AnySetup::Roads(Setup {
            game,
            seed: 0,
            script: Vec::new(),
        });
        let races = (0..300).map(|seed| printed(&setup.with_seed(seed)));
        let text = races.collect::<String>().replace(" wins.", " gewinnt.");
        let report = checked_as(&setup, &text);
        assert!(
            report.faults.is_empty() && report.games == 300,
            "{head_start}: {}",
            story(&text, &report)
        );
    }
}

#[test]
fn a_lone_saved_race_is_accused_only_by_words_that_can_only_mean_the_start() {
    assert_eq!(checked(LOWER_STARTS, None).verdict(), Verdict::Broken);
    let about_rolling = LOWER_STARTS.replace("will start", "will roll first");
    assert_eq!(checked(about_rolling, None).verdict(), Verdict::Ok);
}

#[test]
fn words_that_are_not_believed_are_listed_as_not_checked() {
    let report = checked_as_runs(&[LOWER_STARTS.into()]);
    assert_eq!(report.verdict(), Verdict::Ok);
    let mut gaps = report.unchecked.iter();
    assert!(gaps.any(|gap| gap.contains("the loser of the roll-off")));
}

#[test]
fn a_proven_wrong_start_has_its_evidence_after_words_that_were_not_believed() {
    let tied = LOWER_STARTS.replacen("DICE: 4", "DICE: 6", 1);
    let report = checked_as_runs(&[LOWER_STARTS.into(), tied]);
    let [broken] = &report.broken_rules[..] else {
        panic!("{:?}", report.broken_rules);
    };
    assert_eq!(broken.rule, Rule::Starter);
    assert!(!broken.examples[0].evidence.is_empty());
}
