//! Supervises one run, from its start to its end. The `keyboard`, the `stopwatch` and the
//! `core_share` each make one kind of decision for it.

use std::io;
use std::time::Duration;

use super::core_share::CoreShare;
use super::keyboard::Keyboard;
use super::output::{LARGE_OUTPUT, Output};
use super::semaphore::Permit;
use super::stopwatch::Stopwatch;
use super::supplied_clock::RunClock;
use super::system::{self, Console};
use super::{End, Enter, Excess, Invocation, Machine, Run, environment, real_clock};

/// The longest and the shortest time that railbird waits for output before it checks on a run
/// again.
const LONGEST_WAIT: Duration = Duration::from_millis(20);
const SHORTEST_WAIT: Duration = Duration::from_micros(20);

/// How long a program that has ended gets to deliver its last output.
const LAST_WORDS: Duration = Duration::from_secs(1);

pub fn run<'a>(machine: &'a Machine, invocation: &Invocation) -> io::Result<Run<'a>> {
    let core = CoreShare::acquire(&machine.cores);
    if machine.stop.signal().is_some() {
        return Ok(Run {
            output: Vec::new(),
            end: End::Interrupted,
            time: Duration::ZERO,
            last_input: None,
            has_skipped_a_sleep: false,
            _large_output: None,
        });
    }
    let mut clock = None;
    let mut environment = environment::for_sanitizers();
    if let (Ok(supplied), Some(setting)) = (&machine.supplied_clock, invocation.clock) {
        let started = supplied.start(setting)?;
        environment.extend(supplied.environment(&started));
        clock = Some(started);
    }
    let mut watch = Watch {
        machine,
        invocation,
        console: Console::start(invocation, environment)?,
        clock,
        keyboard: Keyboard::new(invocation),
        stopwatch: Stopwatch::start(),
        core,
        large_output: None,
        output: Output::default(),
        last_press: real_clock::second(),
    };
    let end = watch.until_the_end()?;
    if end == End::Asking {
        watch.output.trim_repetition();
    }
    let has_skipped_a_sleep = match &mut watch.clock {
        Some(clock) => clock.has_skipped_a_sleep()?,
        None => false,
    };
    let (output, last_input) = watch.keyboard.finish(watch.output);
    Ok(Run {
        output,
        end,
        time: watch.stopwatch.time,
        last_input,
        has_skipped_a_sleep,
        _large_output: watch.large_output,
    })
}

struct Watch<'a, 'b> {
    machine: &'a Machine,
    invocation: &'b Invocation<'b>,
    console: Console,
    clock: Option<RunClock>,
    keyboard: Keyboard<'b>,
    stopwatch: Stopwatch,
    core: CoreShare<'a>,
    large_output: Option<Permit<'a>>,
    output: Output,
    /// The second in which Enter was last pressed.
    last_press: u64,
}

impl Watch<'_, '_> {
    fn until_the_end(&mut self) -> io::Result<End> {
        loop {
            if self.keyboard.is_asked(&self.console, &self.output) {
                // The prompt may still be on its way.
                while !self.output.is_full() && self.listen(Duration::ZERO) {}
                if self.keyboard.gives_up_at_a_prompt() {
                    return Ok(End::Asking);
                }
                let line = self.keyboard.answer(&self.console, &mut self.output);
                self.type_in(&line)?;
            } else if self
                .keyboard
                .may_be_awaited_unseen(&self.console, &self.stopwatch)
            {
                let lines = self.keyboard.lines_ahead(&self.output);
                self.type_in(&lines)?;
            }
            self.listen((self.stopwatch.idleness / 2).clamp(SHORTEST_WAIT, LONGEST_WAIT));
            if let Some(end) = self.end()? {
                return Ok(end);
            }
            self.core.review(&self.console, &mut self.stopwatch);
        }
    }

    fn type_in(&mut self, text: &str) -> io::Result<()> {
        if self.invocation.enter == Enter::OnceASecond {
            self.core.release();
            real_clock::wait_out(self.last_press, &self.machine.stop);
            self.last_press = real_clock::second();
            self.stopwatch.count_at_most(Duration::from_secs(1));
        }
        if let Some(clock) = &mut self.clock {
            clock.take_a_line()?;
        }
        self.console.type_in(text.as_bytes());
        self.stopwatch.idleness = Duration::ZERO;
        Ok(())
    }

    /// Waits for output for at most `timeout`. Returns whether there was any.
    fn listen(&mut self, timeout: Duration) -> bool {
        if self.output.bytes().len() > LARGE_OUTPUT && self.large_output.is_none() {
            // The run that holds a permit may be waiting for this core, so it is given up first.
            self.core.release();
            self.large_output = Some(self.machine.large_outputs.acquire());
            self.output.reserve_for_large_output();
            self.stopwatch.skip();
        }
        let chunk = self.console.read(timeout);
        self.stopwatch.count_a_wait(!chunk.is_empty());
        if self.output.add(&chunk) {
            self.keyboard.note_a_new_line();
        }
        !chunk.is_empty()
    }

    /// How the run has ended, or why it must be stopped. `None` while it may go on.
    fn end(&mut self) -> io::Result<Option<End>> {
        let end = if self.machine.stop.signal().is_some() {
            Some(End::Interrupted)
        } else if let Some(status) = self.console.exit_status()? {
            self.read_final_output();
            let exited = End::Exited {
                is_success: status.success(),
            };
            Some(system::death(status, self.output.bytes()).map_or(exited, End::Died))
        } else if self.keyboard.gives_up(&self.output) {
            Some(End::Asking)
        } else if self.output.is_full() {
            Some(End::Stopped(Excess::Output))
        } else {
            self.stopwatch
                .excess(self.invocation.limits)
                .map(End::Stopped)
        };
        Ok(end)
    }

    fn read_final_output(&mut self) {
        // A process that the program left running could go on printing.
        self.console.kill_all();
        let deadline = self.stopwatch.time + LAST_WORDS;
        while self.stopwatch.time < deadline
            && !self.output.is_full()
            && self.listen(system::FINAL_OUTPUT_WAIT)
        {}
    }
}
