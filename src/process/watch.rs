//! Supervises one run. It starts the program, types for it, records its output and stops it.

use std::io;
use std::time::{Duration, Instant};

use super::output::{LARGE_OUTPUT, Output};
use super::semaphore::Permit;
use super::supplied_clock::RunClock;
use super::system::{self, Console, ENTERS_AT_ONCE, ENTERS_IN_TRANSIT, WAIT_BEFORE_TYPING_AHEAD};
use super::typist::Typist;
use super::{End, Enter, Excess, Invocation, Machine, Run, real_clock};

/// The longest and the shortest time that railbird waits for output before it checks on a run
/// again.
const TICK: Duration = Duration::from_millis(20);
const SHORTEST_WAIT: Duration = Duration::from_micros(20);

/// A wait that took longer than this means that railbird itself was suspended, so it is not counted
/// against the program.
const LONGEST_CREDIBLE_WAIT: Duration = Duration::from_millis(200);

/// How long a program may compute while others are waiting, in its first turn and in each later
/// one.
const FIRST_TURN: Duration = Duration::from_secs(2);
const LATER_TURN: Duration = Duration::from_millis(250);

/// How long a program gets to answer one press of Enter, and to deliver its last output.
const PATIENCE: Duration = Duration::from_secs(1);

/// A program is taken to be waiting for some other answer once it reads this many Enters without
/// printing a new line, or `MOST_ENTERS` in all.
const MOST_FRUITLESS_ENTERS: usize = 1024 + ENTERS_IN_TRANSIT;
const MOST_ENTERS: usize = 50_000 + ENTERS_IN_TRANSIT;
/// Fewer are enough if railbird can see each prompt, and fewer still if each takes a second.
const MOST_FRUITLESS_PROMPTS: usize = 64;
const MOST_FRUITLESS_SLOW_ENTERS: usize = 20;

pub fn run<'a>(machine: &'a Machine, invocation: &Invocation) -> io::Result<Run<'a>> {
    let core = machine.cores.acquire();
    if machine.stop.signal().is_some() {
        return Ok(Run {
            output: Vec::new(),
            end: End::Interrupted,
            time: Duration::ZERO,
            last_reply: None,
            _large_output: None,
        });
    }
    let (mut clock, mut environment) = (None, Vec::new());
    if let (Ok(supplied), Some(setting)) = (&machine.supplied_clock, invocation.clock) {
        environment = supplied.environment(clock.insert(supplied.start(setting)?));
    }
    let mut watch = Watch {
        machine,
        invocation,
        console: Console::start(invocation, environment)?,
        clock,
        typist: Typist::new(invocation.answer),
        last_reply: None,
        enters_ahead: 0,
        timed_until: Instant::now(),
        core: Some(core),
        large_output: None,
        turn_left: FIRST_TURN,
        has_been_paused: false,
        output: Output::default(),
        time: Duration::ZERO,
        silence: Duration::ZERO,
        idleness: Duration::ZERO,
        enters: 0,
        fruitless_enters: 0,
        last_press: real_clock::second(),
    };
    let end = watch.until_the_end()?;
    if end == End::Asking {
        watch.output.trim_repetition();
    }
    Ok(Run {
        output: watch.output.into_bytes(),
        end,
        time: watch.time,
        last_reply: watch.last_reply,
        _large_output: watch.large_output,
    })
}

struct Watch<'a, 'b> {
    machine: &'a Machine,
    invocation: &'b Invocation<'b>,
    console: Console,
    clock: Option<RunClock>,
    typist: Typist<'b>,
    /// Where the output after the last requested line begins.
    last_reply: Option<usize>,
    /// How many Enters were last typed ahead at once.
    enters_ahead: usize,
    /// The moment up to which `time` has been counted.
    timed_until: Instant,
    /// The program holds a core only while it computes.
    core: Option<Permit<'a>>,
    large_output: Option<Permit<'a>>,
    turn_left: Duration,
    has_been_paused: bool,
    output: Output,
    time: Duration,
    /// The time since the program last printed anything.
    silence: Duration,
    /// The time since the program last printed or read anything.
    idleness: Duration,
    enters: usize,
    /// How many times Enter was typed since the program last printed a new line.
    fruitless_enters: usize,
    /// The second in which Enter was last pressed.
    last_press: u64,
}

impl Watch<'_, '_> {
    fn until_the_end(&mut self) -> io::Result<End> {
        let mut next_sharing = TICK;
        loop {
            if self.is_asking() {
                // The prompt may still be on its way.
                while !self.output.is_full() && self.listen(Duration::ZERO) {}
                // Giving up at a prompt makes the output end at the same place every time.
                if self.typist.sees_the_prompts() && self.fruitless_enters > MOST_FRUITLESS_PROMPTS
                {
                    return Ok(End::Asking);
                }
                self.answer()?;
            } else if self.may_be_waiting_unseen() {
                self.type_ahead()?;
            }
            self.listen((self.idleness / 2).clamp(SHORTEST_WAIT, TICK));
            if self.machine.stop.signal().is_some() {
                return Ok(End::Interrupted);
            }
            if let Some(status) = self.console.exit_status()? {
                self.read_final_output();
                let exited = End::Exited {
                    is_success: status.success(),
                };
                return Ok(system::death(status, self.output.bytes()).map_or(exited, End::Died));
            }
            if let Some(end) = self.reason_to_stop() {
                return Ok(end);
            }
            if self.time >= next_sharing {
                self.share_the_cores();
                next_sharing = self.time + TICK;
            }
        }
    }

    /// Whether the program is waiting for a line that railbird is to type.
    fn is_asking(&mut self) -> bool {
        let has_replied = self
            .last_reply
            .is_none_or(|start| start < self.output.bytes().len());
        // A reader that has just been given a line looks for a moment as if it still waited for
        // one. So a request with no new output is believed only once the program is at rest.
        self.invocation.enter != Enter::Never
            && self.console.is_reading()
            && (has_replied || !self.console.is_busy() && self.console.is_reading())
    }

    /// Whether the program has been idle long enough to be polling for input.
    fn may_be_waiting_unseen(&mut self) -> bool {
        let wait = match self.invocation.enter {
            Enter::Never => return false,
            // Like a person, the slow typist waits to see what the last press did.
            Enter::OnceASecond if self.silence > self.idleness => PATIENCE,
            Enter::OnceASecond => TICK,
            _ if self.enters_ahead > 0 => Duration::ZERO,
            _ => WAIT_BEFORE_TYPING_AHEAD,
        };
        self.idleness >= wait
            && !self.console.has_unread_input()
            && !self.console.is_busy()
            && !self.console.is_reading()
    }

    fn next_line(&mut self) -> String {
        let reply = &self.output.bytes()[self.last_reply.unwrap_or(0)..];
        format!("{}\n", self.typist.next_line(reply))
    }

    /// Types one line for a program that is waiting for it, and echoes it as a terminal would.
    fn answer(&mut self) -> io::Result<()> {
        let line = self.next_line();
        if self.typist.sees_the_prompts() && self.output.add(line.as_bytes()) {
            self.fruitless_enters = 0;
        }
        self.enters_ahead = 0;
        self.type_in(&line, 1)
    }

    /// Types for a program that may be waiting in a way that cannot be seen. Each time that it
    /// takes all it was given, it gets twice as many Enters.
    fn type_ahead(&mut self) -> io::Result<()> {
        self.enters_ahead = match self.invocation.enter {
            Enter::OnceASecond => 1,
            _ => (2 * self.enters_ahead).clamp(1, ENTERS_AT_ONCE),
        };
        let lines = self.next_line() + &"\n".repeat(self.enters_ahead - 1);
        self.type_in(&lines, self.enters_ahead)
    }

    fn type_in(&mut self, text: &str, lines: usize) -> io::Result<()> {
        if self.invocation.enter == Enter::OnceASecond {
            self.core = None;
            real_clock::wait_out(self.last_press, &self.machine.stop);
            self.last_press = real_clock::second();
            self.time += self.timed_until.elapsed().min(PATIENCE);
            self.timed_until = Instant::now();
        }
        if let Some(clock) = &mut self.clock {
            clock.take_a_line()?;
        }
        self.last_reply = Some(self.output.bytes().len());
        self.console.type_in(text.as_bytes());
        self.enters += lines;
        self.fruitless_enters += lines;
        self.idleness = Duration::ZERO;
        Ok(())
    }

    /// Waits for output for at most `timeout`. Returns whether there was any.
    fn listen(&mut self, timeout: Duration) -> bool {
        if self.output.bytes().len() > LARGE_OUTPUT && self.large_output.is_none() {
            // The run that holds a permit may be waiting for this core, so it is given up first.
            self.core = None;
            self.large_output = Some(self.machine.large_outputs.acquire());
            self.output.reserve_for_large_output();
            self.timed_until = Instant::now();
        }

        let chunk = self.console.read(timeout);
        let began = std::mem::replace(&mut self.timed_until, Instant::now());
        let passed = (self.timed_until - began).min(LONGEST_CREDIBLE_WAIT);
        self.time += passed;
        self.turn_left = self.turn_left.saturating_sub(passed);
        if chunk.is_empty() {
            self.silence += passed;
            self.idleness += passed;
            return false;
        }
        if self.output.add(&chunk) {
            self.fruitless_enters = 0;
        }
        self.silence = Duration::ZERO;
        self.idleness = Duration::ZERO;

        true
    }

    fn read_final_output(&mut self) {
        // A process that the program left running could go on printing.
        self.console.kill_all();
        let deadline = self.time + PATIENCE;
        while self.time < deadline
            && !self.output.is_full()
            && self.listen(system::FINAL_OUTPUT_WAIT)
        {}
    }

    fn reason_to_stop(&self) -> Option<End> {
        let limits = self.invocation.limits;
        let most_fruitless = match self.invocation.enter {
            Enter::OnceASecond => MOST_FRUITLESS_SLOW_ENTERS,

            _ => MOST_FRUITLESS_ENTERS,
        };
        if self.fruitless_enters > most_fruitless || self.enters > MOST_ENTERS {
            Some(End::Asking)
        } else if self.output.is_full() && self.enters > MOST_FRUITLESS_ENTERS {
            // The program printed so much only because it was given so many answers.
            Some(End::Asking)
        } else if self.output.is_full() {
            Some(End::Stopped(Excess::Output))
        } else if self.silence > limits.silence {
            Some(End::Stopped(Excess::Silence(limits.silence)))
        } else if self.time > limits.time {
            Some(End::Stopped(Excess::Time(limits.time)))
        } else {
            None
        }
    }

    /// A program that is waiting gives up its core. One that computes without a core, or for too
    /// long, is paused until its turn.
    fn share_the_cores(&mut self) {
        let cores = &self.machine.cores;
        let is_held_up_by_its_output = self.silence < TICK && self.core.is_some();
        if !is_held_up_by_its_output && !self.console.is_busy() {
            self.core = None;
            // On Linux, a process that was being forked during a pause can get the signal to stop
            // but miss the one to continue. It would then look like a program that hangs.
            if self.has_been_paused {
                self.console.resume();
            }
        } else if self.core.is_none() || self.turn_left.is_zero() && cores.is_anyone_waiting() {
            self.core = None;
            self.console.pause();
            self.has_been_paused = true;
            self.core = Some(cores.acquire());
            self.console.resume();
            self.turn_left = LATER_TURN;
            self.timed_until = Instant::now();
        }
    }
}
