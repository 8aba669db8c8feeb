//! Programs that railbird did not write, in random layouts, however their output was saved.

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
struct Sitting {
    seed: u64,
    games: u64,
    prompt: &'static str,
    saving: Saving,
}

fn sittings(savings: &[Saving]) -> impl Strategy<Value = Sitting> + use<> {
    (
        any::<u64>(),
        1..5u64,
        select(&PROMPTS[..]),
        select(savings.to_vec()),
    )
        .prop_map(|(seed, games, prompt, saving)| Sitting {
            seed,
            games,
            prompt,
            saving,
        })
}

/// The lines from a game's first slip to its end.
type Slip = std::ops::RangeInclusive<u64>;

impl Sitting {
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
    let sitting = Sitting {
        seed,
        games: 1,
        prompt: "",
        saving: Saving::Clean,
    };
    if seed.is_multiple_of(2) {
        sitting.run::<ShowdownProgram>(None).1
    } else {
        sitting.run::<RoadsProgram>(None).1
    }
}

fn is_never_accused<P: Program + Debug>(sitting: Sitting) {
    let (program, bytes, _) = sitting.run::<P>(None);
    let report = checked(&bytes, None);
    let is_clear =
        report.faults.is_empty() && report.unread.is_empty() && report.games == sitting.games;
    assert!(
        is_clear,
        "{sitting:?}\n{program:?}\n{}",
        story(&bytes, &report)
    );
}

fn is_caught<P: Program + Debug>((sitting, bug): (Sitting, P::Bug)) {
    let (program, bytes, slips) = sitting.run::<P>(Some(bug));
    let report = checked(&bytes, None);
    let keeps_lines = Saving::KEEPING_THE_LINES.contains(&sitting.saving);
    let is_placed = report
        .faults
        .iter()
        .all(|fault| !keeps_lines || slips.iter().any(|slip| slip.contains(&fault.line)));
    // In so few games, a wrong verdict that is not in plain words can only be left unread.
    let may_be_unread = report.unread.is_empty() || P::VERDICT_BUGS.contains(&bug);
    let is_right =
        is_placed && may_be_unread && report.faults.len() + report.unread.len() == slips.len();
    assert!(
        is_right && report.games == sitting.games,
        "{sitting:?} {slips:?}\n{program:?}\n{}",
        story(&bytes, &report)
    );
}

/// The first game stops after any line of the turns between its opening and its last two.
fn crash_is_found<P: Program + Debug>(sitting: Sitting) {
    let program = P::written_by(&mut Chance::new(sitting.seed, Stream::Deal), None);
    let (mut luck, mut out) = (Chance::new(sitting.seed, Stream::Play), Output::default());
    program.run(&mut luck, &mut out);
    let [_, _, first, .., last, _] = out.turn_lines[..] else {
        return;
    };
    let kept = first + luck.below(last - first);
    out.text = out.text.split_inclusive('\n').take(kept as usize).collect();
    out.text += pick(&mut luck, &["", "Segmentation fault (core dumped)\n"]);
    for _ in 1..sitting.games {
        out.text += sitting.prompt;
        program.run(&mut luck, &mut out);
    }
    let bytes = sitting.saving.of(&out.text);
    let report = checked(&bytes, None);
    let is_right = report.games == sitting.games && report.unread.is_empty();
    let is_placed =
        matches!(&report.faults[..], [fault] if fault.line.abs_diff(kept) <= A_BOARD_AND_ITS_DICE);
    assert!(
        is_right && is_placed,
        "{sitting:?} {kept}\n{program:?}\n{}",
        story(&bytes, &report)
    );
}

fn any_sitting() -> impl Strategy<Value = Sitting> {
    sittings(&[&Saving::KEEPING_THE_LINES[..], &Saving::LOSING_THE_LINES].concat())
}

#[test]
fn a_correct_showdown_is_never_accused() {
    check(any_sitting(), is_never_accused::<ShowdownProgram>);
}

#[test]
fn a_correct_roads_is_never_accused() {
    check(any_sitting(), is_never_accused::<RoadsProgram>);
}

#[test]
fn a_bug_in_showdown_is_found_in_just_the_games_that_show_it() {
    check(
        (any_sitting(), select(ShowdownProgram::BUGS)),
        is_caught::<ShowdownProgram>,
    );
}

#[test]
fn a_bug_in_roads_is_found_in_just_the_games_that_show_it() {
    check(
        (any_sitting(), select(RoadsProgram::BUGS)),
        is_caught::<RoadsProgram>,
    );
}

#[test]
fn a_crash_is_one_fault_and_the_games_after_it_are_read() {
    check(
        sittings(&Saving::KEEPING_THE_LINES),
        crash_is_found::<ShowdownProgram>,
    );
    check(
        sittings(&Saving::KEEPING_THE_LINES),
        crash_is_found::<RoadsProgram>,
    );
}
