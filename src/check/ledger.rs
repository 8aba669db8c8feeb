//! Gathers the rulings on a program's games into its report.

use super::agreement::{Agreement, Heard, Opinion};
use super::case::Case;
use super::charges::{BrokenGame, Charges, Origin};
use super::gate::{self, Ruling, Sampling};
use super::luck::Census;
use super::referee::{Doubt, Judgement, Objection, Topic};
use super::report::{Example, Fault, Report, Unread};
use super::rule::Rule;
use super::text::{Quote, Text};

const LOST_START: &str = "a game whose start is missing from the file";

const VERDICT_AFTER_A_FAULT: &str = "the verdict of a game that had already gone wrong";
const UNNAMED_VERDICT: &str =
    "whether the verdict is the right way round, since it has no player's number in it";
const STARTER_IN_WORDS: &str =
    "who starts, where the words name the loser of the roll-off and the moves fit either player";

/// After this many remarks on a topic, further ones are read only if a game's result depends on
/// them.
const ENOUGH_REMARKS: u32 = 5_000;

/// A program is clearly unreadable if at least this many of its games are, and they are more than
/// half of its games.
const CLEARLY_UNREADABLE: usize = 10;

/// Everything that is known about a program so far.
#[derive(Default)]
pub struct Ledger {
    pub report: Report,
    pub census: Census,
    /// The cases that have come up.
    pub cases: Vec<Case>,
    /// The most different games to count. `None` for saved output, where every game counts, even a
    /// repeated one.
    most_distinct_games: Option<u64>,
    games_passed_over: u64,
    charges: Charges,
    agreement: Agreement,
    open_games: Vec<OpenGame>,
    /// The faults that games have if their bare words about who starts are believed.
    suspicions: Vec<BrokenGame>,
    /// The complaint to make if the program's only game turns out to be missing its start.
    lost_start: Option<Unread>,
    games_left_out: u64,
    stopped_runs: u64,
    unread_games: u64,
}

/// The gate's ruling on one game, with the quotations that the report needs.
enum GameResult {
    Passed,
    Broken(BrokenGame),
    Unread(Unread),
}

/// A game whose remarks are judged at the end, when the program's words have been learnt from all
/// its games.
struct OpenGame {
    file: String,
    game: u64,
    remarks: Vec<Heard>,
    /// The finding to keep if comparing the games does not change it.
    finding: GameResult,
}

impl Ledger {
    pub fn of_runs(most_games: u64) -> Self {
        Self {
            most_distinct_games: Some(most_games),
            ..Self::default()
        }
    }

    pub fn record(&mut self, origin: &Origin, judgement: Judgement) {
        if self.passes_over(&judgement) {
            self.games_passed_over += 1;
            return;
        }
        self.report.games += 1;
        let lacks_only_a_verdict = judgement.lacks_only_a_verdict();
        let mut remarks = Vec::new();
        for remark in &judgement.remarks {
            let is_needed = remark.topic == Topic::Verdict && lacks_only_a_verdict;
            if is_needed || self.agreement.heard_so_far(remark.topic) < ENOUGH_REMARKS {
                let heard = self.agreement.hear(remark, origin.text);
                // A bare verdict has been judged already.
                if is_needed || remark.topic != Topic::Verdict {
                    remarks.push(heard);
                }
            }
        }
        let finding = match gate::admit(judgement.objections, judgement.doubts) {
            Ruling::Passed => GameResult::Passed,
            Ruling::Broken(objections) => {
                GameResult::Broken(self.charges.quote(origin, objections))
            }
            Ruling::Unread(doubt) => GameResult::Unread(unread(origin.file, origin.text, &doubt)),
        };
        if let Some(sample) = judgement.sample {
            self.census.add(sample);
        }
        let may_pass = lacks_only_a_verdict || matches!(finding, GameResult::Passed);
        if may_pass || matches!(finding, GameResult::Broken(_)) {
            judgement
                .cases
                .into_iter()
                .for_each(|case| case.add_to(&mut self.cases));
            let suspicion = judgement
                .suspicion
                .map(|it| BrokenGame::suspected(origin, it));
            self.suspicions.extend(suspicion);
        }
        if judgement.is_winner_unknown && matches!(finding, GameResult::Broken(_)) {
            self.leave_unchecked(VERDICT_AFTER_A_FAULT);
        }
        if may_pass {
            judgement
                .unchecked
                .into_iter()
                .for_each(|gap| self.leave_unchecked(gap));
        }
        if may_pass && !remarks.is_empty() {
            self.open_games.push(OpenGame {
                file: origin.file.into(),
                game: origin.game,
                remarks,
                finding,
            });
        } else {
            self.enter(finding);
        }
    }

    fn passes_over(&self, judgement: &Judgement) -> bool {
        let Some(most_games) = self.most_distinct_games else {
            return false;
        };
        let is_a_repeat = judgement
            .sample
            .as_ref()
            .is_some_and(|sample| self.census.has(sample));
        // The same game may crash in one run and not in another.
        let is_the_first_crash = judgement.has_objection_to(Rule::Crash)
            && !self.has_a_charge(|rule| rule == Rule::Crash);
        is_a_repeat && !is_the_first_crash || self.report.games >= most_games
    }

    fn enter(&mut self, finding: GameResult) {
        match finding {
            GameResult::Passed => {}
            GameResult::Broken(game) => self.charges.games.push(game),
            GameResult::Unread(unread) => {
                self.unread_games += 1;
                self.report.unread.push(unread);
            }
        }
    }

    pub fn record_a_stopped_run(&mut self, origin: &Origin, objections: Vec<Objection>) {
        self.stopped_runs += 1;
        let run = self.charges.quote(origin, objections);
        self.charges.games.push(run);
    }

    pub fn doubt(&mut self, file: &str, text: &Text, doubt: &Doubt) {
        self.report.unread.push(unread(file, text, doubt));
    }

    /// Records why reading stopped before the end of the file, if it did.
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
            "The start of this game is missing. It may have scrolled out of the terminal.".into();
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

    /// How many games, stopped runs and unreadable places have been recorded.
    pub fn findings(&self) -> u64 {
        self.report.games
            + self.report.unread.len() as u64
            + self.games_left_out
            + self.stopped_runs
    }

    /// Like [`Self::findings`], but counting skipped games too. It shows whether a file had
    /// anything in it.
    pub fn entries(&self) -> u64 {
        self.findings() + self.games_passed_over
    }

    /// Whether so many games were unreadable that playing more would not help. Games whose remarks
    /// are still to be compared with other games' do not count.
    pub fn is_clearly_unreadable(&self) -> bool {
        let unread = self.report.unread.len();
        unread >= CLEARLY_UNREADABLE && 2 * unread as u64 > self.report.games
    }

    /// Whether any game so far has been broken, or could not be read.
    pub fn has_problems(&self) -> bool {
        !self.charges.games.is_empty() || !self.report.unread.is_empty()
    }

    /// Whether any game so far has broken a rule for which `is_meant` holds.
    pub fn has_a_charge(&self, is_meant: fn(Rule) -> bool) -> bool {
        self.charges.rules().any(is_meant)
    }

    /// Fills in the whole report, except for the luck and the cases.
    pub fn close(&mut self) {
        for game in std::mem::take(&mut self.open_games) {
            if game
                .remarks
                .iter()
                .any(|heard| self.agreement.is_only_consistent(heard))
            {
                self.leave_unchecked(UNNAMED_VERDICT);
            }
            let finding = game.settle(&self.agreement);
            self.enter(finding);
        }
        if self.report.games == 0 {
            self.report.unread.extend(self.lost_start.take());
            self.report.unchecked.clear();
        }
        self.report.distinct_games = self.report.games - self.census.repeats();
        let sampling = match self.most_distinct_games {
            Some(_) => Sampling::SomeOfMany,
            None => Sampling::AllThereIs,
        };
        self.settle_the_suspicions(sampling);
        std::mem::take(&mut self.charges).add_to(&mut self.report, self.unread_games, sampling);
        self.report.broken_games =
            (self.report.faults.len() as u64).saturating_sub(self.stopped_runs);
    }

    /// "Player 1 goes first" may be an instruction that is printed in every game, which only a
    /// comparison of games can show. So a suspicion becomes a fault only in saved output that has
    /// too few games to compare. A program that is being run could always play more.
    fn settle_the_suspicions(&mut self, sampling: Sampling) {
        let believes_words =
            sampling == Sampling::AllThereIs && !self.agreement.can_compare(Topic::Starter);
        for suspicion in std::mem::take(&mut self.suspicions) {
            if believes_words {
                self.charges.uphold(suspicion);
            } else {
                self.leave_unchecked(STARTER_IN_WORDS);
            }
        }
    }
}

impl OpenGame {
    fn settle(self, agreement: &Agreement) -> GameResult {
        let mut finding = self.finding;
        for remark in &self.remarks {
            match agreement.opinion_of(remark) {
                Opinion::Agrees if remark.topic == Topic::Verdict => finding = GameResult::Passed,
                Opinion::Agrees | Opinion::Unknown => {}
                Opinion::Departs(departure) => {
                    let fault = Fault {
                        rule: departure.rule,
                        file: self.file,
                        game: self.game,
                        line: departure.quote.line,
                        message: departure.message,
                        watch: None,
                    };
                    let example = Example {
                        fault,
                        evidence: vec![departure.quote],
                    };
                    return GameResult::Broken(BrokenGame::with_one_fault(
                        example,
                        departure.certainty,
                    ));
                }
            }
        }
        finding
    }
}

fn unread(file: &str, text: &Text, doubt: &Doubt) -> Unread {
    Unread {
        file: file.into(),
        place: Some(text.quote(doubt.at)),
        message: format!(
            "railbird could not follow this. It expected {}.",
            doubt.looked_for
        ),
    }
}
