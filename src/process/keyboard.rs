//! Decides when to type for a program, and when to give up on it. The `typist` decides what.

use std::time::Duration;

use super::echoes::Echoes;
use super::output::Output;
use super::stopwatch::Stopwatch;
use super::system::{Console, ENTERS_AT_ONCE, ENTERS_IN_TRANSIT, WAIT_BEFORE_TYPING_AHEAD};
use super::typist::Typist;
use super::{Enter, Invocation, LineKind, TypedLine};

/// How long the slow typist waits for a program to answer Enter, and for it to finish printing.
const WAIT_FOR_A_REPLY: Duration = Duration::from_secs(1);
const WAIT_FOR_THE_REST: Duration = Duration::from_millis(20);

/// A program is taken to be waiting for some other answer once it reads this many Enters without
/// printing a new line, or `MOST_ENTERS` in all.
const MOST_FRUITLESS_ENTERS: usize = 1024 + ENTERS_IN_TRANSIT;
const MOST_ENTERS: usize = 50_000 + ENTERS_IN_TRANSIT;
/// Fewer are enough if railbird can see each prompt, and fewer still if each takes a second.
const MOST_FRUITLESS_PROMPTS: usize = 64;
const MOST_FRUITLESS_SLOW_ENTERS: usize = 20;

pub struct Keyboard<'a> {
    enter: Enter,
    typist: Typist<'a>,
    echoes: Echoes,
    last_input: Option<TypedLine>,
    /// The last line that the program was seen to wait for.
    last_answer: Option<TypedLine>,
    /// How many Enters were last typed ahead at once.
    enters_ahead: usize,
    enters: usize,
    /// How many times Enter was typed since the program last printed a new line.
    fruitless_enters: usize,
}

impl<'a> Keyboard<'a> {
    pub fn new(invocation: &Invocation<'a>) -> Self {
        Self {
            enter: invocation.enter,
            typist: Typist::new(invocation.answer),
            echoes: Echoes::default(),
            last_input: None,
            last_answer: None,
            enters_ahead: 0,
            enters: 0,
            fruitless_enters: 0,
        }
    }

    /// Whether the program is waiting for a line that railbird is to type.
    pub fn is_asked(&self, console: &Console, output: &Output) -> bool {
        let has_replied = self
            .last_input
            .is_none_or(|input| input.reply_start < output.bytes().len());
        // A reader that has just been given a line looks for a moment as if it still waited for
        // one. So a request with no new output is believed only once the program is at rest.
        self.enter != Enter::Never
            && console.is_reading()
            && (has_replied || !console.is_busy() && console.is_reading())
    }

    /// Whether the program has been idle long enough to be polling for input.
    pub fn may_be_awaited_unseen(&self, console: &Console, stopwatch: &Stopwatch) -> bool {
        let wait = match self.enter {
            Enter::Never => return false,
            // Like a person, the slow typist waits to see what the last press did.
            Enter::OnceASecond if stopwatch.silence > stopwatch.idleness => WAIT_FOR_A_REPLY,
            Enter::OnceASecond => WAIT_FOR_THE_REST,
            Enter::AsOftenAsAsked if self.enters_ahead > 0 => Duration::ZERO,
            Enter::AsOftenAsAsked => WAIT_BEFORE_TYPING_AHEAD,
        };
        stopwatch.idleness >= wait
            && !console.has_unread_input()
            && !console.is_busy()
            && !console.is_reading()
    }

    /// The line for a program that is waiting for one. It is echoed, as a terminal would do.
    pub fn answer(&mut self, console: &Console, output: &mut Output) -> String {
        // A pipe delays the output, so an echo could land before the prompt that it answers.
        if self.last_answer.is_none() && console.is_piped() {
            self.echoes.miss_one();
        }
        let line = self.next_line(output);
        if self.typist.sees_the_prompts() {
            self.echo(&line, output);
        } else {
            self.echoes.miss_one();
        }
        let kind = match line.as_str() {
            "\n" => LineKind::EmptyAnswer,
            _ => LineKind::Answer,
        };
        self.enters_ahead = 0;
        self.count(1, kind, output);
        self.last_answer = self.last_input;
        line
    }

    /// The lines for a program that may be waiting in a way that cannot be seen. Each time that it
    /// takes all it was given, it gets twice as many Enters.
    pub fn lines_ahead(&mut self, output: &Output) -> String {
        self.enters_ahead = match self.enter {
            Enter::OnceASecond => 1,
            _ => (2 * self.enters_ahead).clamp(1, ENTERS_AT_ONCE),
        };
        let lines = self.next_line(output) + &"\n".repeat(self.enters_ahead - 1);
        self.count(self.enters_ahead, LineKind::TypedAhead, output);
        lines
    }

    /// The run's whole output, and the last line that the program is likely to have read. Lines
    /// that were typed ahead after an answer may only have met a program that was slow to reply.
    pub fn finish(self, output: Output) -> (Vec<u8>, Option<TypedLine>) {
        let last_line = self.last_answer.or(self.last_input).map(|line| TypedLine {
            reply_start: self.echoes.final_index(line.reply_start),
            ..line
        });
        (self.echoes.all_or_none_in(output.into_bytes()), last_line)
    }

    /// Records that the program has printed a line which it had not printed before.
    pub fn note_a_new_line(&mut self) {
        self.fruitless_enters = 0;
    }

    /// Whether to give up at the prompt that the program is showing. Giving up just there makes the
    /// output end at the same place every time.
    pub fn gives_up_at_a_prompt(&self) -> bool {
        self.typist.sees_the_prompts() && self.fruitless_enters > MOST_FRUITLESS_PROMPTS
    }

    /// Whether the program has taken so many Enters that it must want some other answer.
    pub fn gives_up(&self, output: &Output) -> bool {
        let most_fruitless = match self.enter {
            Enter::OnceASecond => MOST_FRUITLESS_SLOW_ENTERS,
            _ => MOST_FRUITLESS_ENTERS,
        };
        let has_answers_to_blame = output.is_full() && self.enters > MOST_FRUITLESS_ENTERS;
        self.fruitless_enters > most_fruitless || self.enters > MOST_ENTERS || has_answers_to_blame
    }

    fn next_line(&mut self, output: &Output) -> String {
        let start = self.last_input.map_or(0, |input| input.reply_start);
        format!("{}\n", self.typist.next_line(&output.bytes()[start..]))
    }

    fn echo(&mut self, line: &str, output: &mut Output) {
        let start = output.bytes().len();
        if output.add(line.as_bytes()) {
            self.note_a_new_line();
        }
        self.echoes.add(start..output.bytes().len());
    }

    fn count(&mut self, lines: usize, kind: LineKind, output: &Output) {
        // Nothing more is typed until the program has read the last line. If that was typed ahead,
        // it has now been read without an echo.
        if self
            .last_input
            .is_some_and(|line| line.kind == LineKind::TypedAhead)
        {
            self.echoes.miss_one();
        }
        self.last_input = Some(TypedLine {
            reply_start: output.bytes().len(),
            kind,
        });
        self.enters += lines;
        self.fruitless_enters += lines;
    }
}
