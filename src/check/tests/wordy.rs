//! Programs that use their own words rather than the assignment's. A correct one is never accused,
//! and a faulty one is caught.

use std::fmt::Debug;

use super::program::{Output, Program, pick};
use super::roads_program::RoadsProgram;
use super::showdown_program::ShowdownProgram;
use super::wordings::{CHATTY, ORNATE, Wordings};
use super::{checked, story};
use crate::check::Verdict;
use crate::games::{Chance, Stream};

const SETS: [&Wordings; 2] = [&CHATTY, &ORNATE];

/// A program, what it printed, and in how many games its bug made a difference.
fn run<P: Program>(
    seed: u64,
    words: &Wordings,
    bug: Option<P::Bug>,
    games: &[u64],
) -> (P, String, u64, u64) {
    let mut author = Chance::new(seed, Stream::Deal);
    let program = P::written_by(&mut author, bug).reworded(&mut author, words);
    let games = pick(&mut author, games);
    let mut luck = Chance::new(seed, Stream::Play);
    let mut out = Output::default();
    let mut slips = 0;
    for _ in 0..games {
        program.run(&mut luck, &mut out);
        slips += u64::from(out.slip.take().is_some());
    }
    (program, out.text, games, slips)
}

fn nine_in_ten_pass_and_none_is_accused<P: Program + Debug>(programs: u64) {
    for words in SETS {
        let mut accused = Vec::new();
        let mut unread = Vec::new();
        for seed in 0..programs {
            let (program, text, games, _) = run::<P>(seed, words, None, &[1, 1, 2, 5]);
            let report = checked(&text, None);
            let account = || format!("{seed}: {program:?}\n{}", story(&text, &report));
            if !report.faults.is_empty() || report.verdict() == Verdict::Ok && report.games != games
            {
                accused.push(account());
            } else if report.verdict() == Verdict::Unreadable {
                unread.push(account());
            }
        }
        println!(
            "Of {programs}, {} accused and {} unreadable.",
            accused.len(),
            unread.len()
        );
        let is_good = accused.is_empty() && 10 * unread.len() as u64 <= programs;
        let examples =
            [&accused, &unread].map(|accounts| accounts[..accounts.len().min(6)].join("\n"));
        assert!(is_good, "{}", examples.join("\n"));
    }
}

fn no_bug_passes<P: Program + Debug>(programs: u64) {
    for words in SETS {
        let mut struck = 0;
        for (seed, &bug) in (0..programs).zip(P::BUGS.iter().cycle()) {
            let (program, text, _, slips) = run::<P>(seed, words, Some(bug), &[8]);
            let report = checked(&text, None);
            struck += u64::from(slips > 0);
            assert!(
                slips == 0 || report.verdict() != Verdict::Ok,
                "{seed}: {program:?}\n{}",
                story(&text, &report)
            );
            assert!(
                report.broken_rules.len() <= 1,
                "{seed}: {program:?}\n{:?}",
                report.broken_rules
            );
        }
        assert!(
            2 * struck > programs,
            "the bug struck in only {struck} programs"
        );
    }
}

#[test]
fn a_correct_showdown_in_any_words() {
    nine_in_ten_pass_and_none_is_accused::<ShowdownProgram>(1000);
}

#[test]
fn a_correct_roads_in_any_words() {
    nine_in_ten_pass_and_none_is_accused::<RoadsProgram>(300);
}

#[test]
fn one_bug_in_showdown_never_passes_and_breaks_one_rule() {
    no_bug_passes::<ShowdownProgram>(350);
}

#[test]
fn one_bug_in_roads_never_passes_and_breaks_one_rule() {
    no_bug_passes::<RoadsProgram>(90);
}
