//! Finds the first line where another program's output breaks the rules.
//!
//! A [`Source`] turns a file into clean text. For each game in it, a [`Referee`] first reads the facts, knowing no
//! rule, and then judges them with the rules in `games`.

mod claim;
mod luck;
mod recognise;
mod referee;
mod report;
mod roads;
mod showdown;
mod source;
#[cfg(test)]
mod tests;
mod war;

use std::io::Read;

use luck::Census;
use referee::{Judgement, Objection, Referee};
pub use report::{Fault, FaultKind, Report, Unread, Verdict};
use roads::RoadsReferee;
use showdown::ShowdownReferee;
pub use source::Quote;
use source::{Seen, Source};
use war::WarReferee;

use crate::games::{AnySetup, Kind};

/// The rules that the user asks for.
#[derive(Clone, Debug)]
pub struct Expected {
    pub setup: AnySetup,
    /// The keys of the settings that were given. Some of the others are left to the program.
    pub given: Vec<&'static str>,
}

/// Runs `$body` with the referee of whichever game is expected.
macro_rules! with_referee {
    ($expected:expr, $referee:ident => $body:expr) => {{
        let is_given = |key| $expected.given.contains(&key);
        match &$expected.setup {
            AnySetup::Showdown(setup) => {
                let size = is_given("cards").then_some(setup.game.rules.cards.into());
                let $referee = ShowdownReferee {
                    game: setup.game.clone(),
                    size,
                };
                $body
            }
            AnySetup::War(setup) => {
                let $referee = WarReferee {
                    game: setup.game.clone(),
                    short: is_given("short").then_some(setup.game.rules.short),
                };
                $body
            }
            AnySetup::Roads(setup) => {
                let $referee = RoadsReferee(setup.game);
                $body
            }
        }
    }};
}

/// The check of one program, which may take many files.
pub struct Check {
    /// `None` until the first game is recognised.
    expected: Option<Expected>,
    report: Report,
    census: Census,
}

impl Check {
    pub fn new(expected: Option<Expected>) -> Self {
        Self {
            expected,
            report: Report::default(),
            census: Census::default(),
        }
    }

    /// For a file that could not even be opened.
    pub fn skip(&mut self, file: &str, message: String) {
        self.report.unread.push(Unread {
            file: file.into(),
            place: None,
            message,
        });
    }

    pub fn read(&mut self, file: &str, input: impl Read) {
        let mut source = Source::new(input);
        let sign = recognise::first_game(&mut source);
        if let (None, Some(Seen { fact: kind, .. })) = (&self.expected, sign) {
            self.expected = Some(Expected {
                setup: kind.setup(0),
                given: Vec::new(),
            });
        }
        let games_before = self.report.games;
        if let Some(expected) = self.expected.clone().filter(|_| source.refusal().is_none()) {
            let kind = expected.setup.kind();
            if let Some(other) = sign.filter(|sign| sign.fact != kind) {
                return self.record(file, &source, *wrong_game(kind, other));
            }
            source.seek(0);
            with_referee!(expected, referee => self.read_games(file, &mut source, &referee, kind));
        }
        let (at, message) = match source.refusal() {
            Some(Seen { at, fact }) => (*at, fact.to_string()),
            None if self.report.games > games_before => return,
            None if source.text(&source.game_span()).trim().is_empty() => {
                return self.skip(file, "It is empty.".into());
            }
            None => {
                let looked_for =
                    recognise::example(self.expected.as_ref().map(|it| it.setup.kind()));
                (0, format!("Looked from here to the end for {looked_for}."))
            }
        };
        self.report.unread.push(Unread {
            file: file.into(),
            place: Some(source.quote(at)),
            message,
        });
    }

    fn read_games(&mut self, file: &str, source: &mut Source, referee: &impl Referee, kind: Kind) {
        // A game that was cut short by a limit is not the program's fault.
        while let Some(transcript) = referee.read(source).filter(|_| source.refusal().is_none()) {
            self.report.games += 1;
            if let Some(other) = recognise::other_game(source, kind) {
                self.record(file, source, *wrong_game(kind, other));
            } else {
                let Judgement {
                    ruling,
                    unchecked,
                    sample,
                } = referee.judge(&transcript);
                self.census.add(sample);
                for gap in unchecked {
                    if !self.report.unchecked.contains(&gap) {
                        self.report.unchecked.push(gap);
                    }
                }
                ruling.unwrap_or_else(|objection| self.record(file, source, *objection));
            }
            source.begin_game();
        }
    }

    fn record(&mut self, file: &str, source: &Source, objection: Objection) {
        let Objection {
            at,
            message,
            rule,
            mut evidence,
            replay,
            ..
        } = objection;
        let (
            Report {
                faults,
                fault_kinds,
                unread,
                ..
            },
            place,
        ) = (&mut self.report, source.quote(at));
        let Some(rule) = rule else {
            return unread.push(Unread {
                file: file.into(),
                place: Some(place),
                message,
            });
        };
        let kind = fault_kinds
            .iter()
            .position(|kind| kind.rule == rule)
            .unwrap_or_else(|| {
                evidence.push(at);
                evidence.sort();
                let mut evidence: Vec<Quote> =
                    evidence.into_iter().map(|at| source.quote(at)).collect();
                evidence.dedup();
                fault_kinds.push(FaultKind {
                    rule,
                    count: 0,
                    first: faults.len(),
                    evidence,
                });
                fault_kinds.len() - 1
            });
        fault_kinds[kind].count += 1;
        let watch =
            replay.map(|replay| format!("{} --turn {}", replay.setup.watch_command(), replay.turn));
        faults.push(Fault {
            file: file.into(),
            line: place.line,
            message,
            watch,
            kind,
        });
    }

    pub fn finish(mut self) -> Report {
        if let Some(expected) = &self.expected {
            self.report.kind = Some(expected.setup.kind());
            self.report.luck = self.census.report(
                &with_referee!(expected, referee => referee.questions(&self.census.counts)),
            );
        }
        self.report
    }
}

fn wrong_game(kind: Kind, other: Seen<Kind>) -> Box<Objection> {
    Objection::unread(
        other.at,
        format!(
            "{}, but this looks like {}",
            kind.facts().title,
            other.fact.facts().title
        ),
    )
}
