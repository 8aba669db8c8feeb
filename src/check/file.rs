//! Reads a file once from start to end. It turns lines into statements, groups those into games,
//! and has each game judged.

use std::ops::Range;

use super::charges::Origin;
use super::crash::{self, CrashNotice, LOST_OUTPUT, NoticeSource};
use super::ledger::Ledger;
use super::referee::{Doubt, GameText, Judgement, Objection, Referee};
use super::rule::Rule;
use super::text::{Line, Place, Refusal, Seen, Text};
use super::{recognise, repetition, run_end};
use crate::games::Kind;
use crate::process::{End, Excess};

/// A shell's notice within this many bytes of the C library's is about the same crash.
const SAME_CRASH: usize = 120;

/// A run that plays this many games is taken to be a program that offers to play again.
const GAMES_OF_A_REPLAYER: u64 = 3;

const IN_ORDER: &str = "lines that are printed in order. This program moves the cursor about, as \
    ncurses does, so what it prints is not what it shows";

/// What brought a game's text to an end.
enum GameEnd {
    NextGame,
    EndOfFile,
    Crash(Box<Objection>),
    /// The text was longer than any game can be.
    Limit,
}

/// The state of reading one file.
pub struct Pass<'a, 'b, R: Referee> {
    referee: R,
    kind: Option<Kind>,
    name: &'a str,
    text: &'a mut Text<'b>,
    ledger: &'a mut Ledger,
    /// The statements of the game that is being read.
    statements: Vec<Seen<R::Statement>>,
    start: Place,
    /// How many games came before the current one in this file.
    games: u64,
    has_lost_a_start: bool,
    last_library_notice: Option<Place>,
    /// How the run ended. This is known only if railbird ran the program.
    run_end: Option<&'a End>,
}

impl<'a, 'b, R: Referee> Pass<'a, 'b, R> {
    pub fn new(
        referee: R,
        kind: Option<Kind>,
        name: &'a str,
        text: &'a mut Text<'b>,
        ledger: &'a mut Ledger,
    ) -> Self {
        Self {
            referee,
            kind,
            name,
            text,
            ledger,
            statements: Vec::new(),
            start: 0,
            games: 0,
            has_lost_a_start: false,
            last_library_notice: None,
            run_end: None,
        }
    }

    pub fn of_a_run(mut self, end: Option<&'a End>) -> Self {
        self.run_end = end;
        self
    }

    pub fn run(mut self, sample: Range<Place>) {
        self.referee.learn(self.text.between(sample));
        let mut said = Vec::new();
        let mut at = 0;
        while let Some(line) = self.text.line_at(at) {
            let notice = crash::notice_in(line.text());
            let length = notice
                .as_ref()
                .map_or(line.length, |notice| notice.span.start);
            let taken = self.referee.read(Line { length, ..line }, &mut said);
            let line_length = line.length;
            self.take(said.drain(..));
            at += match notice {
                // Whatever follows is the rest of the report on that crash, and no further game.
                Some(_) if matches!(self.run_end, Some(End::Died(_))) => {
                    return self.finish_game(at + line_length + 1, GameEnd::EndOfFile);
                }
                Some(notice) => self.take_crash(at, notice),
                None if taken <= line_length => line_length + 1,
                None => taken,
            };
            if self.statements.len() > R::MOST_STATEMENTS {
                self.text.refuse_a_long_game();
                break;
            }
        }
        let stop = if self.text.refusal().is_some() {
            GameEnd::Limit
        } else {
            GameEnd::EndOfFile
        };
        self.finish_game(self.text.end(), stop);
    }

    fn take(&mut self, statements: impl Iterator<Item = Seen<R::Statement>>) {
        for statement in statements {
            self.statements.push(statement);
            if let Some(kept) = self.referee.next_game(&self.statements) {
                let next = self.statements.split_off(kept);
                self.finish_game(next[0].at, GameEnd::NextGame);
                for statement in next {
                    self.statements.push(statement);
                    // The referee keeps track of a game as its statements arrive, so it is shown
                    // those that belong to the new game. They are too few to end it, so its answer
                    // is ignored.
                    self.referee.next_game(&self.statements);
                }
            }
        }
    }

    /// Handles a notice of a crash. Returns how many bytes of the line at `line` it has used.
    fn take_crash(&mut self, line: Place, notice: CrashNotice) -> usize {
        let at = line + notice.span.start;
        let is_told_already = notice.source == NoticeSource::Shell
            && self
                .last_library_notice
                .is_some_and(|last| at - last < SAME_CRASH);
        self.last_library_notice =
            (notice.source == NoticeSource::Library).then_some(line + notice.span.end);
        if !is_told_already {
            self.finish_game(at, GameEnd::Crash(crash_objection(at, &notice).into()));
        }
        notice.span.end
    }

    fn finish_game(&mut self, end: Place, stop: GameEnd) {
        let end = end.max(self.start);
        let statements = std::mem::take(&mut self.statements);
        let opens_the_file = self.run_end.is_none() && self.games == 0 && !self.has_lost_a_start;
        let passage = GameText {
            statements: &statements,
            places: self.start..end,
            text: self.text,
            opens_the_file,
            is_ended_by_the_program: matches!(self.run_end, Some(End::Exited { .. })),
        };
        let mut judgement = self.referee.judge(&passage);
        if let Some(other) = self
            .kind
            .and_then(|kind| recognise::other_game(self.text, self.start..end, kind))
        {
            judgement = Some(Judgement::doubting(other));
        }
        if let Some(judgement) = &mut judgement
            && let Some(at) = self.text.cursor_jump()
        {
            judgement.doubts.insert(
                0,
                Doubt::aside(
                    at.min(end.saturating_sub(1)).max(self.start),
                    IN_ORDER,
                    0..Place::MAX,
                ),
            );
        }
        if judgement.as_ref().is_some_and(|it| it.lacks_its_start) {
            self.has_lost_a_start = true;
            self.ledger.leave_out_a_game(self.name, self.text);
            judgement = None;
        }
        match (stop, self.run_end) {
            (GameEnd::Crash(crash), _) => self.record_crash(judgement, *crash),
            (GameEnd::EndOfFile | GameEnd::Limit, Some(End::Died(death))) => {
                self.record(run_end::after_a_death(
                    judgement,
                    death,
                    self.text,
                    self.start..end,
                ));
            }
            (GameEnd::EndOfFile | GameEnd::Limit, Some(&End::Stopped(excess))) => {
                self.record_excess(judgement, excess, end)
            }
            (GameEnd::EndOfFile | GameEnd::Limit, Some(End::Asking)) => {
                self.record_question(judgement, &statements, end)
            }
            (GameEnd::Limit, _) => self.record_overflow(judgement, end),
            (stop, _) => {
                if let Some(mut judgement) = judgement {
                    if judgement.stops_early() || matches!(stop, GameEnd::EndOfFile) {
                        self.look_for_a_loop(&mut judgement, end);
                    }
                    if self.run_end.is_none() {
                        suggest_a_crash(&mut judgement);
                    }
                    self.record(judgement);
                }
            }
        }
        self.start = end;
        self.text.begin_game(end);
    }

    /// A notice that comes after a finished game belongs to the next run, whose output was lost.
    fn record_crash(&mut self, judgement: Option<Judgement>, crash: Objection) {
        let mut crashed = Judgement::default();
        let mut evidence = crash.evidence.clone();
        if let Some(mut judgement) = judgement {
            match judgement
                .objections
                .pop_if(|last| last.rule == Rule::StopsEarly)
            {
                Some(stop) => {
                    evidence.start = stop.evidence.start;
                    // The text after the last understood line was not a verdict, so it cannot
                    // excuse the crash.
                    judgement.doubts.retain(|doubt| doubt.at < stop.at);
                    judgement
                        .doubts
                        .iter_mut()
                        .for_each(|doubt| doubt.excuses.end = doubt.excuses.end.min(crash.at));
                    crashed = judgement;
                }
                None => self.record(judgement),
            }
        }
        crashed.object(crash.citing(evidence));
        self.record(crashed);
    }

    /// Records that railbird stopped the run.
    fn record_excess(&mut self, judgement: Option<Judgement>, excess: Excess, end: Place) {
        // A program that plays game after game is taking Enter to mean "play again".
        if self.games >= GAMES_OF_A_REPLAYER && excess == Excess::Output {
            return;
        }
        let stop = run_end::for_an_excess(excess, self.text, self.start..end);
        self.record_stop(judgement, stop, end);
    }

    /// Records any faults in a game that was cut short at `end`. If the program had to be stopped
    /// there, that is recorded after them.
    fn record_stop(&mut self, judgement: Option<Judgement>, stop: Option<Objection>, end: Place) {
        let mut faults = run_end::faults_so_far(judgement, self.text, self.start..end);
        faults.extend(stop);
        if faults.is_empty() {
            return;
        }
        let origin = Origin {
            file: self.name,
            game: self.games + 1,
            text: self.text,
        };
        self.ledger.record_a_stopped_run(&origin, faults);
    }

    /// Records a run that kept asking for input, however often it was given Enter. A question after
    /// a finished game is harmless. One that comes sooner keeps the game from being played.
    fn record_question(
        &mut self,
        judgement: Option<Judgement>,
        statements: &[Seen<R::Statement>],
        end: Place,
    ) {
        let tail = self.start + repetition::end_of_new_lines(self.text.between(self.start..end));
        let plays_on = self.referee.plays_on_after(tail, statements);
        match judgement {
            Some(game)
                if game.sample.is_some()
                    && (game.is_played_out() || !game.stops_early() && !plays_on) =>
            {
                self.record(game)
            }
            _ if self.games > 0 => {}
            game if plays_on => {
                let stop = run_end::for_a_game_without_end(self.text, self.start..end);
                self.record_stop(game, Some(stop), end);
            }
            _ => {
                let question = self.start + self.text.between(self.start..end).trim_end().len();
                let quote = self.text.quote(question.saturating_sub(1));
                let message = "The program asks something here that Enter does not answer. Give the answer with --input.";
                self.ledger
                    .leave_unread(self.name, Some(quote), message.into());
            }
        }
    }

    fn record_overflow(&mut self, judgement: Option<Judgement>, end: Place) {
        let is_long = matches!(
            self.text.refusal(),
            Some(Seen {
                fact: Refusal::LongGame,
                ..
            })
        );
        if let Some(mut judgement) = judgement.filter(|_| is_long)
            && self.look_for_a_loop(&mut judgement, end)
        {
            return self.record(judgement);
        }
        // A game that was cut short by a limit is not the program's fault.
        self.ledger.refuse(self.name, self.text);
    }

    fn look_for_a_loop(&self, judgement: &mut Judgement, end: Place) -> bool {
        let has_stopped = judgement.stops_early();
        if R::MAY_NEVER_END && !has_stopped && self.text.refusal().is_none() {
            return false;
        }
        // Repeated text counts as an endless loop only if it has been recognised as a game.
        if judgement.sample.is_none() && judgement.doubts.iter().any(|doubt| doubt.is_essential) {
            return false;
        }
        let Some(lines) = repetition::at_the_end(self.text.between(self.start..end), self.start)
        else {
            return false;
        };
        judgement
            .objections
            .retain(|it| it.rule != Rule::StopsEarly && it.rule != Rule::Numbering);
        // A loop is a fault whatever its lines mean, so doubts about them are dropped. A doubt
        // about the game itself is kept.
        judgement
            .doubts
            .retain(|doubt| doubt.is_essential && !has_stopped);
        let message = "The program seems to loop for ever, printing these lines again and again.";
        judgement.object(Objection::new(Rule::EndlessLoop, lines.start, message).citing(lines));
        judgement.sample = None;
        true
    }

    fn record(&mut self, judgement: Judgement) {
        self.games += 1;
        let origin = Origin {
            file: self.name,
            game: self.games,
            text: self.text,
        };
        self.ledger.record(&origin, judgement);
    }
}

/// Saved output does not tell how its run ended, so a game that just stops gets the likeliest
/// cause.
fn suggest_a_crash(judgement: &mut Judgement) {
    for objection in &mut judgement.objections {
        if objection.rule == Rule::StopsEarly {
            objection.message += &format!(" It may have crashed. {LOST_OUTPUT}");
        }
    }
}

fn crash_objection(at: Place, notice: &CrashNotice) -> Objection {
    Objection::new(
        Rule::Crash,
        at,
        format!(
            "The program crashed here, with {}. {LOST_OUTPUT}",
            notice.cause
        ),
    )
}

/// Stands in for a referee in a file that has no game, since such a file may still report crashes.
pub struct NoGame;

impl Referee for NoGame {
    type Statement = ();

    const MOST_STATEMENTS: usize = 0;

    fn learn(&mut self, _: &str) {}

    fn read(&mut self, line: Line, _: &mut Vec<Seen<()>>) -> usize {
        line.length
    }

    fn next_game(&mut self, _: &[Seen<()>]) -> Option<usize> {
        None
    }

    fn judge(&self, _: &GameText<()>) -> Option<Judgement> {
        None
    }

    fn luck_tests(&self, _: &[u64], _: &[Rule]) -> super::luck::LuckTests {
        Default::default()
    }
}
