//! Programs that railbird did not write, in random layouts, however their output was saved.

use std::cell::{Cell, RefCell};
use std::fmt::Debug;

use proptest::prelude::*;
use proptest::sample::select;

use super::program::{Output, Program, pick};
use super::roads_program::RoadsProgram;
use super::saving::Saving;
use super::showdown_program::ShowdownProgram;
use super::{checked, story};
use crate::games::properties::check;
use crate::games::{Chance, Stream};

const PROMPTS: [&str; 4] = [
    "",
    "student@lab-2:~/hw1$ ./game 12\n",
    "PS C:\\Users\\p1\\war> .\\a.exe\n",
    "$ gcc main.c -o draw && ./draw\n",
];

const A_BOARD_AND_ITS_DICE: u64 = 15 + 2 * 5;

#[derive(Clone, Debug)]
struct Capture {
    seed: u64,
    games: u64,
    prompt: &'static str,
    saving: Saving,
}

fn captures(savings: &[Saving]) -> impl Strategy<Value = Capture> + use<> {
    (
        any::<u64>(),
        1..5u64,
        select(&PROMPTS[..]),
        select(savings.to_vec()),
    )
        .prop_map(|(seed, games, prompt, saving)| Capture {
            seed,
            games,
            prompt,
            saving,
        })
}

/// The lines from a game's first slip to its end.
type Slip = std::ops::RangeInclusive<u64>;

impl Capture {
    fn run<P: Program>(&self, bug: Option<P::Bug>) -> (P, Vec<u8>, Vec<Slip>) {
        let program = P::written_by(&mut Chance::new(self.seed, Stream::Deal), bug);
        let (mut luck, mut out, mut slips) = (
            Chance::new(self.seed, Stream::Play),
            Output::default(),
            Vec::new(),
        );
        for _ in 0..self.games {
            out.text += self.prompt;
            program.run(&mut luck, &mut out);
            slips.extend(out.slip.take().map(|first| first..=out.next_line()));
        }
        (program, self.saving.of(&out.text), slips)
    }
}

/// One game of some correct program.
pub fn any_output(seed: u64) -> Vec<u8> {
    let capture = Capture {
        seed,
        games: 1,
        prompt: "",
        saving: Saving::Clean,
    };
    if seed.is_multiple_of(2) {
        capture.run::<ShowdownProgram>(None).1
    } else {
        capture.run::<RoadsProgram>(None).1
    }
}

fn is_never_accused<P: Program + Debug>(capture: Capture) {
    let (program, bytes, _) = capture.run::<P>(None);
    let report = checked(&bytes, None);
    let is_clear =
        report.faults.is_empty() && report.unread.is_empty() && report.games == capture.games;
    assert!(
        is_clear,
        "{capture:?}\n{program:?}\n{}",
        story(&bytes, &report)
    );
}

/// Tries every bug in many captures. Each must strike in several, or the test would say nothing
/// about it.
fn every_bug_is_caught<P: Program + Debug>() {
    let struck = RefCell::new(vec![0; P::BUGS.len()]);
    check((any_capture(), 0..P::BUGS.len()), |(capture, index)| {
        let slips = assert_caught::<P>(capture, P::BUGS[index]);
        struck.borrow_mut()[index] += slips;
    });
    for (bug, games) in P::BUGS.iter().zip(struck.into_inner()) {
        assert!(games >= 2, "{bug:?} struck in only {games} games");
    }
}

/// Returns the number of games in which the bug struck.
fn assert_caught<P: Program + Debug>(capture: Capture, bug: P::Bug) -> usize {
    let (program, bytes, slips) = capture.run::<P>(Some(bug));
    let report = checked(&bytes, None);
    let keeps_lines = Saving::KEEPING_THE_LINES.contains(&capture.saving);
    let is_placed = report
        .faults
        .iter()
        .all(|fault| !keeps_lines || slips.iter().any(|slip| slip.contains(&fault.line)));
    // In so few games, a wrong verdict that is not in plain words can only be left unread.
    let may_be_unread = report.unread.is_empty() || P::VERDICT_BUGS.contains(&bug);
    let is_right =
        is_placed && may_be_unread && report.faults.len() + report.unread.len() == slips.len();
    assert!(
        is_right && report.games == capture.games,
        "{capture:?} {slips:?}\n{program:?}\n{}",
        story(&bytes, &report)
    );
    slips.len()
}

/// The first game stops after any line of the turns between its opening and its last two.
/// Returns false if the game was too short for that.
fn assert_crash_is_found<P: Program + Debug>(capture: Capture) -> bool {
    let program = P::written_by(&mut Chance::new(capture.seed, Stream::Deal), None);
    let (mut luck, mut out) = (Chance::new(capture.seed, Stream::Play), Output::default());
    program.run(&mut luck, &mut out);
    let [_, _, first, .., last, _] = out.turn_lines[..] else {
        return false;
    };
    let kept = first + luck.below(last - first);
    out.text = out.text.split_inclusive('\n').take(kept as usize).collect();
    out.text += pick(&mut luck, &["", "Segmentation fault (core dumped)\n"]);
    for _ in 1..capture.games {
        out.text += capture.prompt;
        program.run(&mut luck, &mut out);
    }
    let bytes = capture.saving.of(&out.text);
    let report = checked(&bytes, None);
    let is_right = report.games == capture.games && report.unread.is_empty();
    let is_placed =
        matches!(&report.faults[..], [fault] if fault.line.abs_diff(kept) <= A_BOARD_AND_ITS_DICE);
    assert!(
        is_right && is_placed,
        "{capture:?} {kept}\n{program:?}\n{}",
        story(&bytes, &report)
    );
    true
}

fn every_crash_is_found<P: Program + Debug>() {
    let crashes = Cell::new(0);
    check(captures(&Saving::KEEPING_THE_LINES), |capture| {
        crashes.set(crashes.get() + u32::from(assert_crash_is_found::<P>(capture)));
    });
    assert!(crashes.get() >= 150, "only {} games crashed", crashes.get());
}

fn any_capture() -> impl Strategy<Value = Capture> {
    captures(&[&Saving::KEEPING_THE_LINES[..], &Saving::LOSING_THE_LINES].concat())
}

#[test]
fn a_correct_showdown_is_never_accused() {
    check(any_capture(), is_never_accused::<ShowdownProgram>);
}

#[test]
fn a_correct_roads_is_never_accused() {
    check(any_capture(), is_never_accused::<RoadsProgram>);
}

#[test]
fn a_bug_in_showdown_is_found_in_just_the_games_that_show_it() {
    every_bug_is_caught::<ShowdownProgram>();
}

#[test]
fn a_bug_in_roads_is_found_in_just_the_games_that_show_it() {
    every_bug_is_caught::<RoadsProgram>();
}

#[test]
fn a_crash_is_one_fault_and_the_games_after_it_are_read() {
    every_crash_is_found::<ShowdownProgram>();
    every_crash_is_found::<RoadsProgram>();
}
