//! One run: starts it, types for it, takes down its output, and stops it.

use std::io::{self, Read, Write};
use std::process::{Child, ChildStdin, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::cores::Core;
use super::{End, Enter, Excess, Job, MOST_BYTES, MOST_LINES, Machine, Run, system};

/// How often a run is looked at.
const TICK: Duration = Duration::from_millis(20);

/// How long a program may compute while others wait: at first, and in each turn after that.
const FIRST_TURN: Duration = Duration::from_secs(2);
const LATER_TURN: Duration = Duration::from_millis(250);

/// How long its last output may take to arrive, once it has ended.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// Far more than a pipe and the program's own buffer hold.
const MOST_UNANSWERED_ENTERS: usize = 4 << 20;

const CHUNK: usize = 1 << 14;

pub fn run(machine: &Machine, job: &Job) -> io::Result<Run> {
    let core = machine.cores.take();
    if machine.stop.signal().is_some() {
        return Ok(Run {
            output: Vec::new(),
            end: End::Interrupted,
            time: Duration::ZERO,
        });
    }
    let (ours, theirs) = system::output_channel()?;
    let mut child = Group(
        system::shell(job.command)
            .current_dir(job.folder)
            .stdin(Stdio::piped())
            .stdout(theirs.try_clone()?)
            .stderr(theirs)
            .spawn()?,
    );
    let typist = Typist::start(child.0.stdin.take(), job)?;
    let mut watch = Watch {
        machine,
        job,
        child,
        typist,
        chunks: read_in_the_background(ours)?,
        core: Some(core),
        turn_left: FIRST_TURN,
        output: Vec::new(),
        lines: 0,
        time: Duration::ZERO,
        silence: Duration::ZERO,
        enters_answered: 0,
    };
    let end = watch.until_the_end()?;
    Ok(Run {
        output: watch.output,
        end,
        time: watch.time,
    })
}

/// However a run is left, all of it is stopped.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        system::kill_all(&self.0);
        let _ = self.0.wait();
    }
}

struct Watch<'a> {
    machine: &'a Machine<'a>,
    job: &'a Job<'a>,
    child: Group,
    typist: Typist,
    chunks: Receiver<Vec<u8>>,
    /// Held while the program computes.
    core: Option<Core<'a>>,
    turn_left: Duration,
    output: Vec<u8>,
    lines: usize,
    time: Duration,
    silence: Duration,
    /// How many Enters had been typed when it last said something.
    enters_answered: usize,
}

impl Watch<'_> {
    fn until_the_end(&mut self) -> io::Result<End> {
        let mut last_press = self.machine.clock.second();
        let mut has_answered = true;
        loop {
            has_answered |= self.listen_for_a_tick();
            if self.machine.stop.signal().is_some() {
                return Ok(End::Interrupted);
            }
            if let Some(status) = self.child.0.try_wait()? {
                self.take_its_last_words();
                let exited = End::Exited {
                    is_success: status.success(),
                };
                return Ok(system::death(status, &self.output).map_or(exited, End::Died));
            }
            if let Some(end) = self.reason_to_stop() {
                return Ok(end);
            }
            self.share_the_cores();
            // Like a person, it waits to see what the last press did.
            let is_ready = has_answered && !self.silence.is_zero() || self.silence > LAST_WORDS;
            if self.job.enter == Enter::OnceASecond && is_ready && self.core.is_none() {
                let began = Instant::now();
                self.machine.clock.wait_out(last_press, &self.machine.stop);
                self.time += began.elapsed();
                last_press = self.machine.clock.second();
                self.typist.press_enter();
                has_answered = false;
            }
        }
    }

    /// Returns whether it said anything.
    fn listen_for_a_tick(&mut self) -> bool {
        let began = Instant::now();
        let length = self.output.len();
        while let Some(left) = TICK.checked_sub(began.elapsed())
            && !self.is_flooded()
        {
            match self.chunks.recv_timeout(left) {
                Ok(chunk) => self.keep(&chunk),
                Err(RecvTimeoutError::Timeout) => break,
                // It has closed its output, and is most likely about to end.
                Err(RecvTimeoutError::Disconnected) => {
                    thread::sleep(self.silence.clamp(TICK / 20, TICK));
                    break;
                }
            }
        }
        let passed = began.elapsed();
        let has_spoken = self.output.len() > length;
        self.time += passed;
        self.turn_left = self.turn_left.saturating_sub(passed);
        if has_spoken {
            self.silence = Duration::ZERO;
            self.enters_answered = self.typist.enters();
        } else {
            self.silence += passed;
        }
        has_spoken
    }

    fn keep(&mut self, chunk: &[u8]) {
        self.lines += chunk.iter().filter(|&&byte| byte == b'\n').count();
        self.output.extend_from_slice(chunk);
    }

    fn is_flooded(&self) -> bool {
        self.output.len() + CHUNK > MOST_BYTES || self.lines > MOST_LINES
    }

    fn take_its_last_words(&mut self) {
        // What it left running would keep its output open.
        system::kill_all(&self.child.0);
        let deadline = Instant::now() + LAST_WORDS;
        while !self.is_flooded()
            && let Ok(chunk) = self
                .chunks
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            self.keep(&chunk);
        }
    }

    fn reason_to_stop(&self) -> Option<End> {
        let limits = self.job.limits;
        if self.is_flooded() {
            Some(End::Stopped(Excess::Output))
        } else if self.typist.enters() - self.enters_answered > MOST_UNANSWERED_ENTERS {
            Some(End::WantedMoreThanEnter)
        } else if self.silence > limits.silence {
            Some(End::Stopped(Excess::Silence(limits.silence)))
        } else if self.time > limits.time {
            Some(End::Stopped(Excess::Time(limits.time)))
        } else {
            None
        }
    }

    /// A program that waits gives up its core. One that computes without a core, or for too long, is paused until its turn.
    fn share_the_cores(&mut self) {
        let cores = &self.machine.cores;
        let is_held_up_by_its_output = self.silence.is_zero() && self.core.is_some();
        if !is_held_up_by_its_output && !system::is_busy(self.child.0.id()) {
            self.core = None;
        } else if self.core.is_none() || self.turn_left.is_zero() && cores.is_anyone_waiting() {
            self.core = None;
            system::pause(&self.child.0);
            self.core = Some(cores.take());
            system::resume(&self.child.0);
            self.turn_left = LATER_TURN;
        }
    }
}

/// The thread ends with the output, or when nobody listens.
fn read_in_the_background(mut output: impl Read + Send + 'static) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, chunks) = mpsc::sync_channel(16);
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; CHUNK];
        while let Ok(length @ 1..) = output.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    })?;
    Ok(chunks)
}

/// Types on a thread of its own, since a program that does not read would block it. The input is a pipe, so nothing is echoed.
struct Typist {
    presses: Sender<()>,
    enters: Arc<AtomicUsize>,
}

impl Typist {
    fn start(input: Option<ChildStdin>, job: &Job) -> io::Result<Self> {
        let (presses, asked) = mpsc::channel();
        let enters = Arc::new(AtomicUsize::new(0));
        if let Some(mut input) = input {
            let first_line = job
                .first_line
                .map(|line| format!("{line}\n"))
                .unwrap_or_default();
            let enter = job.enter;
            let typed = enters.clone();
            // A write fails when the program has gone, which ends the thread.
            thread::Builder::new().spawn(move || -> io::Result<()> {
                input.write_all(first_line.as_bytes())?;
                match enter {
                    Enter::Never => Ok(()),
                    Enter::OnceASecond => asked.iter().try_for_each(|()| input.write_all(b"\n")),
                    Enter::AsOftenAsAsked => loop {
                        input.write_all(&[b'\n'; CHUNK])?;
                        typed.fetch_add(CHUNK, Ordering::Relaxed);
                    },
                }
            })?;
        }
        Ok(Self { presses, enters })
    }

    fn press_enter(&self) {
        let _ = self.presses.send(());
    }

    fn enters(&self) -> usize {
        self.enters.load(Ordering::Relaxed)
    }
}
