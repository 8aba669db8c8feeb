//! Finds where another program's output breaks the rules.
//!
//! The text passes through these stages in order:
//!
//! ```text
//! bytes → lines → statements → games → objections → findings
//!         `text`  a game's `Referee`, which first   the `gate`
//!                 learns the program's templates
//! ```
//!
//! `file` drives the stages, and the `ledger` gathers the findings into a [`Report`]. `agreement`,
//! `luck` and `absence` find what shows only across many games.
//!
//! These words are used throughout:
//!
//! | word | meaning |
//! |---|---|
//! | place | a byte offset in the file's clean text |
//! | cue | a phrase that matches a known pattern |
//! | template | a line's words without its numbers and cards, which tells which `printf` made it |
//! | layout | which of a program's templates show what, as learnt from the start of its output |
//! | statement | one thing that the program says, such as a die or a hand |
//! | narration | text that only describes the play, and is not checked |
//! | verdict | the program's announcement of who won |
//! | bare | said of a sentence that says one thing and nothing else, as "Player 2 wins" does |
//! | remark | text in unknown words that may announce a winner, a starter or a penalty |
//! | objection | something that seems to break a rule |
//! | suspicion | an objection that rests on words alone, and that other games may clear up |
//! | doubt | text that was not understood, which may excuse an objection |
//! | case | a situation that the rules cover, such as a double war |
//! | fault | an objection that no doubt excuses |

mod absence;
mod agreement;
mod case;
mod charges;
mod claim;
mod crash;
mod cues;
mod file;
mod gate;
mod ledger;
mod leftover;
mod luck;
mod marking;
mod recognise;
mod referee;
mod repetition;
mod report;
mod roads;
mod rule;
mod run_end;
mod series;
mod showdown;
mod submission;
mod template;
#[cfg(test)]
mod tests;
mod text;
mod war;

use std::io::Read;

use case::Case;
use file::{NoGame, Pass};
use ledger::Ledger;
pub use luck::LuckReport;
use referee::{DieHabit, Referee};
pub use report::{BrokenRule, Example, Fault, Report, Unread, Verdict};
use roads::RoadsReferee;
use rule::Rule;
use showdown::ShowdownReferee;
pub use submission::{MOST_GAMES, Plan, Saver, Submission, USUAL_TIMEOUT, is_system_file};
pub use text::Quote;
use text::{Place, SAMPLE, Text};
use war::WarReferee;

use crate::games::showdown::{CARDS, MOST_CARDS};
use crate::games::war::SHORT;
use crate::games::{AnySetup, Kind, Setting};
use crate::process::{End, Excess};

/// The rules that the user asks for.
#[derive(Clone, Debug)]
pub struct Expected {
    pub setup: AnySetup,
    /// The settings that the user gave. The program is free to choose some of the others.
    pub given: Vec<&'static Setting>,
}

impl Expected {
    fn usual(kind: Kind) -> Self {
        Self {
            setup: kind.setup(0),
            given: Vec::new(),
        }
    }

    fn is_given(&self, setting: &Setting) -> bool {
        self.given.iter().any(|given| given.key == setting.key)
    }

    fn has_given_hands(&self) -> bool {
        self.setup.given_hands().is_some()
    }
}

/// Runs `$body` with the referee of whichever game is expected.
macro_rules! with_referee {
    ($expected:expr, $referee:ident => $body:expr) => {{
        match &$expected.setup {
            AnySetup::Showdown(setup) => {
                let size = $expected
                    .is_given(&CARDS)
                    .then_some(setup.game.rules.cards.into());
                let $referee = ShowdownReferee::new(setup.game.clone(), size);
                $body
            }
            AnySetup::War(setup) => {
                let short = $expected.is_given(&SHORT).then_some(setup.game.rules.short);
                let $referee = WarReferee::new(setup.game.clone(), short);
                $body
            }
            AnySetup::Roads(setup) => {
                let $referee = RoadsReferee::new(setup.game);
                $body
            }
        }
    }};
}

/// The game that `output` shows, and how its die behaves. `None` unless it is a game with a die.
fn habit_of_the_die(output: &[u8]) -> Option<(Kind, DieHabit)> {
    let mut text = Text::new(output);
    let kind = recognise::first_game(&mut text)?.fact;
    let sample = text.between(0..text.end());
    let habit = with_referee!(Expected::usual(kind), referee => referee.habit_of_the_die(sample))?;
    Some((kind, habit))
}

/// How far one run got with its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Completion {
    Finished,
    /// It crashed, hung, looped or ended before the game had.
    CutShort,
    /// Its output was not understood well enough to tell.
    Unknown,
}

/// Checks one run by itself, only to see how far it got.
fn completion_of(output: &[u8], end: &End, expected: Option<&Expected>) -> Completion {
    let mut check = Check::new(expected.cloned());
    check.read_run("", output, end);
    let ledger = &check.ledger;
    if ledger.report.games == 0 || ledger.has_a_charge(Rule::is_about_ending_too_soon) {
        Completion::CutShort
    } else if ledger.cases.iter().any(|case| case.is_an_outcome()) {
        Completion::Finished
    } else {
        Completion::Unknown
    }
}

/// The rules on which correct programs differ. Each is checked only if the user gives it.
pub const LEFT_TO_THE_PROGRAM: [&Setting; 2] = [&CARDS, &SHORT];

/// The check of one program, which may take many files.
pub struct Check {
    /// The game and its rules. `None` until the first game is recognised.
    expected: Option<Expected>,
    ledger: Ledger,
}

impl Check {
    pub fn new(expected: Option<Expected>) -> Self {
        Self {
            expected,
            ledger: Ledger::default(),
        }
    }

    /// Makes a check that skips games it has already seen, and any after the first `most_games`.
    pub fn of_runs(expected: Option<Expected>, most_games: u64) -> Self {
        Self {
            expected,
            ledger: Ledger::of_runs(most_games),
        }
    }

    /// Records a file that could not be opened.
    pub fn skip(&mut self, file: &str, message: String) {
        self.ledger.leave_unread(file, None, message);
    }

    pub fn read(&mut self, file: &str, input: impl Read) {
        self.read_output(file, input, None);
    }

    /// Reads the output of a run that railbird made, now or earlier. `end` says how the run ended.
    pub fn read_run(&mut self, name: &str, input: impl Read, end: &End) {
        self.read_output(name, input, Some(end));
    }

    /// The cases of the game's rules that have not come up yet.
    fn missed_cases(&self) -> Vec<Case> {
        let Some(expected) = &self.expected else {
            return Vec::new();
        };
        let mut cases = Case::all_in(&expected.setup);
        cases.retain(|case| !self.ledger.cases.contains(case));
        cases
    }

    /// Reads one file or run. `end` is known only if railbird ran the program.
    fn read_output(&mut self, file: &str, input: impl Read, end: Option<&End>) {
        let mut text = Text::new(input);
        let sign = recognise::first_game(&mut text);
        if let (None, Some(sign)) = (&self.expected, sign) {
            self.expected = Some(Expected::usual(sign.fact));
        }
        let kind = self.expected.as_ref().map(|expected| expected.setup.kind());
        if let Some((kind, sign)) = kind.zip(sign)
            && sign.fact != kind
        {
            return self
                .ledger
                .doubt(file, &text, &recognise::wrong_game(kind, sign));
        }

        let is_empty = text.between(0..text.end()).trim().is_empty();
        let first_line = text.quote(0);
        let entries_before = self.ledger.entries();
        let sample = sample_around(&mut text, sign.map_or(0, |sign| sign.at));
        let ledger = &mut self.ledger;
        match &self.expected {
            Some(expected) => {
                with_referee!(expected, referee => Pass::new(referee, kind, file, &mut text, ledger).of_a_run(end).run(sample))
            }
            None => Pass::new(NoGame, kind, file, &mut text, ledger)
                .of_a_run(end)
                .run(sample),
        }

        if self.ledger.entries() > entries_before {
            self.ledger.report.files += 1;
            return;
        }
        if matches!(end, Some(End::Stopped(Excess::Time(_)))) {
            // The run was cut off by railbird's own limit before it had got anywhere.
        } else if is_empty && end.is_some() {
            self.skip(file, "The program printed nothing.".into());
        } else if is_empty {
            self.skip(
                file,
                "It is empty. If the program crashed, its output was lost on the way to the file."
                    .into(),
            );
        } else {
            let message = format!(
                "No game was found here. railbird expected {}.",
                recognise::example(kind)
            );
            self.ledger.leave_unread(file, Some(first_line), message);
        }
    }

    pub fn finish(mut self) -> Report {
        self.ledger.close();
        if self.ledger.report.games > 0 {
            self.ledger.report.missed_cases =
                self.missed_cases().iter().map(Case::to_string).collect();
        }
        let luck = self.luck();
        Report {
            kind: self.expected.map(|expected| expected.setup.kind()),
            luck,
            ..self.ledger.report
        }
    }

    /// Tests the luck of the games so far.
    fn luck(&self) -> LuckReport {
        let Ledger { report, census, .. } = &self.ledger;
        let Some(expected) = &self.expected else {
            return LuckReport::default();
        };
        if !report.unread.is_empty() {
            return LuckReport::untested("It is not tested, since not all could be read.");
        }
        let broken: Vec<_> = report.broken_rules.iter().map(|it| it.rule).collect();
        let mut luck = census.report(
            &with_referee!(expected, referee => referee.luck_tests(&census.counts, &broken)),
        );
        // A broken rule can keep a case from coming up, whatever the luck.
        if luck.is_tested
            && broken.is_empty()
            && !self.ledger.has_problems()
            && let Some(rules) = self.rules_as_played(expected)
            && let Some(finding) =
                absence::finding(&rules, &self.ledger.cases, census.distinct_games())
        {
            match finding {
                absence::Finding::Explained(words) => luck.findings = vec![words],
                absence::Finding::Unexplained(words) => luck.findings.push(words),
            }
        }
        luck
    }

    /// The expected rules, with the size of deal that the program chose. `None` if that size
    /// varies.
    fn rules_as_played(&self, expected: &Expected) -> Option<AnySetup> {
        let mut rules = expected.setup.clone();
        if let AnySetup::Showdown(setup) = &mut rules {
            let cards = u16::try_from(self.ledger.census.only_size()?).ok();
            setup.game.rules.cards = cards.filter(|cards| (1..=MOST_CARDS).contains(cards))?;
        }
        Some(rules)
    }
}

/// Chooses the part of a file to learn the layout from: the whole lines around the first sign of a
/// game.
fn sample_around(text: &mut Text, sign: Place) -> std::ops::Range<Place> {
    text.read_until(sign + SAMPLE);
    let held = text.between(0..text.end()).as_bytes();
    let is_line_end = |byte: &u8| *byte == b'\n';
    let start = held[..sign.saturating_sub(SAMPLE)]
        .iter()
        .rposition(is_line_end)
        .map_or(0, |end| end + 1);
    let rest = held.get(sign + SAMPLE..).unwrap_or_default();
    let end = rest
        .iter()
        .position(is_line_end)
        .map_or(held.len(), |end| sign + SAMPLE + end + 1);
    start..end
}
