//! The rulings on a program's games, gathered into its report.

use super::gate::{self, Ruling};
use super::luck::Census;
use super::referee::{Doubt, Footing, Judgement, Objection};
use super::report::{BrokenRule, Fault, Report, Unread};
use super::rule::Rule;
use super::text::{Quote, Text};

const LOST_START: &str = "a game whose start is missing from the file";

/// Where a game was read.
pub struct Origin<'a> {
    pub file: &'a str,
    pub game: u64,
    pub text: &'a Text<'a>,
}

#[derive(Default)]
pub struct Ledger {
    pub report: Report,
    pub census: Census,
    /// A game that railbird has already seen is passed over, and only counted here.
    pub repeats_passed_over: Option<u64>,
    broken_games: Vec<BrokenGame>,
    /// The kinds of fault whose evidence has been kept.
    quoted: Vec<(Rule, Footing, Footing)>,
    /// What to say if the only game of all has lost its start.
    lost_start: Option<Unread>,
    games_left_out: u64,
    stopped_runs: u64,
}

struct BrokenGame {
    /// Never empty.
    charges: Vec<Charge>,
    /// Its first fault's line, in case that turns out to be a misreading.
    line: Option<Quote>,
}

struct Charge {
    fault: Fault,
    footing: Footing,
    evidence: Vec<Quote>,
}

impl Ledger {
    pub fn record(&mut self, origin: &Origin, judgement: Judgement) {
        let is_a_repeat = judgement
            .sample
            .as_ref()
            .is_some_and(|sample| self.census.has(sample));
        if is_a_repeat && let Some(repeats) = &mut self.repeats_passed_over {
            *repeats += 1;
            // A crash may come and go in the same game.
            let has_new_faults = judgement
                .objections
                .iter()
                .any(|it| self.quoted.iter().all(|&(rule, ..)| rule != it.rule));
            if !has_new_faults {
                return;
            }
        }
        self.report.games += 1;
        match gate::admit(judgement.objections, judgement.doubts) {
            Ruling::Unread(doubt) => return self.doubt(origin.file, origin.text, &doubt),
            Ruling::Broken(objections) => self.charge(origin, objections),
            Ruling::Passed => judgement
                .unchecked
                .into_iter()
                .for_each(|gap| self.leave_unchecked(gap)),
        }
        if let Some(sample) = judgement.sample {
            self.census.add(sample);
        }
    }

    pub fn record_a_stopped_run(&mut self, origin: &Origin, objection: Objection) {
        self.stopped_runs += 1;
        self.charge(origin, vec![objection]);
    }

    fn charge(&mut self, origin: &Origin, objections: Vec<Objection>) {
        let Origin { file, game, text } = *origin;
        let first_footing = objections[0].footing;
        let line = (first_footing == Footing::Inferred).then(|| text.quote(objections[0].at));
        let mut charges = Vec::new();
        for Objection {
            rule,
            at,
            message,
            evidence,
            footing,
            replay,
        } in objections
        {
            let kind = (rule, footing, first_footing);
            let mut quotes = Vec::new();
            if !self.quoted.contains(&kind) {
                self.quoted.push(kind);
                quotes = text.quote_all(evidence);
            }
            let watch = replay
                .map(|replay| format!("{} --turn {}", replay.setup.watch_command(), replay.turn));
            let fault = Fault {
                rule,
                file: file.into(),
                game,
                line: text.line_number(at),
                message,
                watch,
            };
            charges.push(Charge {
                fault,
                footing,
                evidence: quotes,
            });
        }
        self.broken_games.push(BrokenGame { charges, line });
    }

    pub fn doubt(&mut self, file: &str, text: &Text, doubt: &Doubt) {
        self.leave_unread(
            file,
            Some(text.quote(doubt.at)),
            format!("Looked here for {}.", doubt.looked_for),
        );
    }

    /// Says why the rest of a file was not read, if it was not.
    pub fn refuse(&mut self, file: &str, text: &Text) {
        if let Some(refusal) = text.refusal() {
            let mut quote = text.quote(refusal.at);
            if refusal.at >= text.end() && refusal.at > 0 {
                quote = Quote {
                    line: quote.line + 1,
                    text: String::new(),
                };
            }
            self.leave_unread(file, Some(quote), refusal.fact.to_string());
        }
    }

    pub fn leave_unread(&mut self, file: &str, place: Option<Quote>, message: String) {
        self.report.unread.push(Unread {
            file: file.into(),
            place,
            message,
        });
    }

    pub fn leave_out_a_game(&mut self, file: &str, text: &Text) {
        self.leave_unchecked(LOST_START);
        self.games_left_out += 1;
        let message =
            "Looked here for the start of a game. It may have scrolled out of the terminal.".into();
        self.lost_start.get_or_insert(Unread {
            file: file.into(),
            place: Some(text.quote(0)),
            message,
        });
    }

    fn leave_unchecked(&mut self, gap: &'static str) {
        if !self.report.unchecked.contains(&gap) {
            self.report.unchecked.push(gap);
        }
    }

    /// How much has been said so far, to tell whether a file added anything.
    pub fn entries(&self) -> u64 {
        self.report.games
            + self.report.unread.len() as u64
            + self.games_left_out
            + self.stopped_runs
            + self.repeats_passed_over.unwrap_or(0)
    }

    /// Fills in all of the report but its luck.
    pub fn close(&mut self) {
        if self.report.games == 0 {
            self.report.unread.extend(self.lost_start.take());
            self.report.unchecked.clear();
        }
        self.report.distinct_games = self.report.games - self.census.repeats();
        self.withdraw_misreadings();
        let games = std::mem::take(&mut self.broken_games);
        self.report.broken_games = games.len() as u64 - self.stopped_runs;
        self.report.faults = games
            .iter()
            .map(|game| game.charges[0].fault.clone())
            .collect();
        let charges: Vec<Charge> = games.into_iter().flat_map(|game| game.charges).collect();
        let has_a_cause = charges
            .iter()
            .any(|charge| charge.fault.rule.changes_the_hands());
        for charge in charges {
            if !(has_a_cause && charge.footing == Footing::Symptom) {
                self.count(charge);
            }
        }
    }

    fn withdraw_misreadings(&mut self) {
        let footings = self.broken_games.iter().map(|game| game.charges[0].footing);
        if !gate::is_a_misreading(footings, self.report.games) {
            return;
        }
        for game in self.broken_games.extract_if(.., |game| game.line.is_some()) {
            let fault = &game.charges[0].fault;
            let message = format!(
                "The first turn does not fit the rules as it was read, which may be a misreading: {}",
                fault.rule.sentence()
            );
            self.report.unread.push(Unread {
                file: fault.file.clone(),
                place: game.line,
                message,
            });
        }
    }

    fn count(
        &mut self,
        Charge {
            fault, evidence, ..
        }: Charge,
    ) {
        let rules = &mut self.report.broken_rules;
        match rules
            .iter_mut()
            .find(|broken| broken.first.rule == fault.rule)
        {
            Some(broken) => broken.games += 1,
            None => rules.push(BrokenRule {
                first: fault,
                evidence,
                games: 1,
            }),
        }
    }
}
