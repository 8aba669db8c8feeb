//! The faults of all of a program's games, grouped so that each bug is reported once.

use rustc_hash::FxHashSet;

use super::gate::{self, Sampling};
use super::referee::{Certainty, Objection, Variant};
use super::report::{BrokenRule, Example, Fault, Report, Unread};
use super::rule::Rule;
use super::text::{Quote, Text};

const MAY_BE_A_MISREADING: &str = "This does not fit the rules as it was read. Many games could \
    not be read at all, so that may be a misreading.";

const ADVICE_ON_DISCARDING: &str = " A card too many is left after many kinds of round, so look \
    at how played cards are discarded.";

const ADVICE_ON_PENALTIES: &str = " A penalty takes too much after many kinds of round, so look \
    at how a card is lost.";

/// If a hand is wrong in the same way in this many kinds of meeting, that is one bug and not
/// several.
const MEETINGS_OF_ONE_BUG: usize = 3;

/// Fewer kinds are enough if one of them is two defences. Nobody draws or loses a card there, so an
/// extra card points straight at the discarding.
const MEETINGS_WITH_TWO_DEFENCES: usize = 2;

/// Where a game was read.
pub struct Origin<'a> {
    pub file: &'a str,
    pub game: u64,
    pub text: &'a Text<'a>,
}

/// A game that breaks at least one rule.
pub struct BrokenGame {
    /// The game's faults. There is always at least one.
    charges: Vec<Charge>,
    /// The line of its first fault, if that may turn out to be a misreading.
    doubtful_line: Option<Quote>,
}

/// One fault, with what is needed to decide whether and how to report it.
struct Charge {
    example: Example,
    certainty: Certainty,
    variant: Variant,
}

impl BrokenGame {
    /// A game with a fault that may yet be dropped. It is quoted apart from the program's other
    /// faults, so that they keep their own evidence.
    pub fn suspected(origin: &Origin, objection: Objection) -> Self {
        Charges::default().quote(origin, vec![objection])
    }

    fn first_fault(&self) -> &Fault {
        &self.charges[0].example.fault
    }

    pub fn with_one_fault(example: Example, certainty: Certainty) -> Self {
        let charges = vec![Charge {
            example,
            certainty,
            variant: Variant::Usual,
        }];
        Self {
            charges,
            doubtful_line: None,
        }
    }
}

/// All of a program's broken games.
#[derive(Default)]
pub struct Charges {
    pub games: Vec<BrokenGame>,
    /// The kinds of fault whose evidence has been kept. Later faults of the same kind need no
    /// evidence.
    quoted: Vec<(Rule, Variant, Certainty, Certainty)>,
}

impl Charges {
    /// The rules that have been broken so far. One may come more than once.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        self.quoted.iter().map(|&(rule, ..)| rule)
    }

    /// Copies from the text whatever the report will need to show of a game's objections.
    pub fn quote(&mut self, origin: &Origin, objections: Vec<Objection>) -> BrokenGame {
        let first_certainty = objections[0].certainty;
        let doubtful_line =
            (first_certainty == Certainty::Inferred).then(|| origin.text.quote(objections[0].at));
        let mut charges = Vec::new();
        for objection in objections {
            let kind = (
                objection.rule,
                objection.variant,
                objection.certainty,
                first_certainty,
            );
            let mut evidence = Vec::new();
            if !self.quoted.contains(&kind) {
                self.quoted.push(kind);
                evidence = origin.text.quote_all(objection.evidence);
            }
            let fault = Fault {
                rule: objection.rule,
                file: origin.file.into(),
                game: origin.game,
                line: origin.text.line_number(objection.at),
                message: objection.message,
                watch: objection.replay.map(|replay| {
                    format!("{} --turn {}", replay.setup.watch_command(), replay.turn)
                }),
            };
            charges.push(Charge {
                example: Example { fault, evidence },
                certainty: objection.certainty,
                variant: objection.variant,
            });
        }
        BrokenGame {
            charges,
            doubtful_line,
        }
    }

    /// Adds a suspected fault, beside any others of the same game.
    pub fn uphold(&mut self, suspected: BrokenGame) {
        let fault = suspected.first_fault();
        let same_game = self.games.iter_mut().find(|game| {
            let other = game.first_fault();
            other.game == fault.game && other.file == fault.file
        });
        match same_game {
            Some(game) => {
                game.charges.extend(suspected.charges);
                game.charges.sort_by_key(|charge| charge.example.fault.line);
            }
            None => self.games.push(suspected),
        }
    }

    /// Fills in the faults and the broken rules of `report`.
    pub fn add_to(mut self, report: &mut Report, unread_games: u64, sampling: Sampling) {
        let games_before = self.games.len();
        self.withdraw_misreadings(report);
        let misread_games = (games_before - self.games.len()) as u64;
        if gate::is_mostly_unread(unread_games + misread_games, report.games, sampling) {
            self.keep_only_failures_to_run(report);
        }
        let causes: FxHashSet<Rule> = self
            .all()
            .filter(|it| !it.certainty.is_a_symptom())
            .map(|it| it.example.fault.rule)
            .collect();
        self.merge_meetings(Variant::ACardTooMany, ADVICE_ON_DISCARDING);
        self.merge_meetings(Variant::PenaltyTooHeavy, ADVICE_ON_PENALTIES);
        report.faults = self
            .games
            .iter()
            .map(|game| game.first_fault().clone())
            .collect();

        let mut shown: Vec<(Rule, Variant)> = Vec::new();
        let is_explained =
            |certainty: Certainty| causes.iter().any(|&cause| certainty.is_explained_by(cause));
        for game in self.games {
            let mut counted: Vec<Rule> = Vec::new();
            for charge in game
                .charges
                .into_iter()
                .filter(|charge| !is_explained(charge.certainty))
            {
                let rule = charge.example.fault.rule;
                let broken = report.broken_rule(rule);
                if !counted.contains(&rule) {
                    counted.push(rule);
                    broken.games += 1;
                }
                if !shown.contains(&(rule, charge.variant)) {
                    shown.push((rule, charge.variant));
                    broken.examples.push(charge.example);
                }
            }
        }
    }

    fn all(&self) -> impl Iterator<Item = &Charge> {
        self.games.iter().flat_map(|game| &game.charges)
    }

    /// Drops every charge that depends on how the text was read. A game with no other is unread.
    fn keep_only_failures_to_run(&mut self, report: &mut Report) {
        for game in &mut self.games {
            let Fault { file, line, .. } = game.first_fault().clone();
            game.charges.retain(|charge| {
                matches!(
                    charge.example.fault.rule,
                    Rule::Crash | Rule::Hangs | Rule::EndlessLoop
                )
            });
            if game.charges.is_empty() {
                report.unread.push(Unread {
                    file,
                    place: Some(Quote {
                        line,
                        text: String::new(),
                    }),
                    message: MAY_BE_A_MISREADING.into(),
                });
            }
        }
        self.games.retain(|game| !game.charges.is_empty());
    }

    /// Reports the faults of this variant as one bug, if they come in many kinds of meeting.
    fn merge_meetings(&mut self, variant: Variant, advice: &str) {
        let is_of_this_variant = |charge: &Charge| charge.variant == variant;
        let meetings: FxHashSet<Rule> = self
            .all()
            .filter(|it| is_of_this_variant(it))
            .map(|it| it.example.fault.rule)
            .collect();
        let enough = if meetings.contains(&Rule::TwoDefences) {
            MEETINGS_WITH_TWO_DEFENCES
        } else {
            MEETINGS_OF_ONE_BUG
        };
        if meetings.len() < enough {
            return;
        }
        for charge in self
            .games
            .iter_mut()
            .flat_map(|game| &mut game.charges)
            .filter(|it| is_of_this_variant(it))
        {
            charge.example.fault.rule = Rule::WrongCards;
            charge.example.fault.message += advice;
        }
    }

    fn withdraw_misreadings(&mut self, report: &mut Report) {
        let certainties = self.games.iter().map(|game| game.charges[0].certainty);
        if !gate::is_a_misreading(certainties, report.games) {
            return;
        }
        for game in self
            .games
            .extract_if(.., |game| game.doubtful_line.is_some())
        {
            let fault = game.first_fault();
            let message = format!(
                "The first turn does not fit the rules as it was read, which may be a misreading: {}",
                fault.rule.sentence()
            );
            report.unread.push(Unread {
                file: fault.file.clone(),
                place: game.doubtful_line,
                message,
            });
        }
    }
}

impl Report {
    /// The entry for `rule`, which is added if there is none yet.
    fn broken_rule(&mut self, rule: Rule) -> &mut BrokenRule {
        let known = self
            .broken_rules
            .iter()
            .position(|broken| broken.rule == rule);
        let index = known.unwrap_or_else(|| {
            self.broken_rules.push(BrokenRule {
                rule,
                examples: Vec::new(),
                games: 0,
            });
            self.broken_rules.len() - 1
        });
        &mut self.broken_rules[index]
    }
}
