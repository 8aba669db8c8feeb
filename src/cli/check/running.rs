//! `railbird check --run`: checks several programs side by side, since each may spend most of its
//! time waiting.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::time::Duration;
use std::{fs, io, panic, thread};

use super::Program;
use super::saved::SaveFolder;
use crate::check::{Expected, Plan, Saver, Submission};
use crate::cli::args::RunArgs;
use crate::cli::progress::Progress;
use crate::cli::{Failure, note};
use crate::process::{self, Machine, Stop};
use crate::text::printable;

const REDRAW: Duration = Duration::from_millis(50);

/// Each program's report, and the signal that cut the check short, if one did.
pub fn check_all(
    command: &str,
    args: &RunArgs,
    folders: &[PathBuf],
    expected: Option<Expected>,
) -> Result<(Vec<Program>, Option<usize>), Failure> {
    if command.trim().is_empty() {
        return Err(Failure::BadInput("--run: the command is empty".into()));
    }
    if let Some(folder) = &args.save {
        fs::create_dir_all(folder)
            .map_err(|error| Failure::BadInput(cannot_save(folder, &error)))?;
    }
    let class = Class {
        plan: Plan {
            expected,
            build: args.build.as_deref(),
            command,
            answer: args.input.as_deref(),
            games: args.games,
            silence: Duration::from_secs(args.timeout),
        },
        machine: Machine::new(stop_at_signals()?),
        folders,
        save_in: args.save.as_deref(),
        next_folder: AtomicUsize::new(0),
        games_done: AtomicU64::new(0),
    };
    let mut programs = Vec::new();
    for CheckedProgram {
        program,
        saving_failure,
        ..
    } in class.check()
    {
        if let Some(failure) = saving_failure {
            note(format_args!("railbird: {failure}"));
        }
        programs.push(program);
    }
    Ok((programs, class.machine.stop.signal()))
}

/// All the programs to check, which several threads take one after another.
struct Class<'a> {
    plan: Plan<'a>,
    machine: Machine,
    folders: &'a [PathBuf],
    save_in: Option<&'a Path>,
    next_folder: AtomicUsize,
    games_done: AtomicU64,
}

struct CheckedProgram {
    /// The index of the program's folder.
    index: usize,
    program: Program,
    saving_failure: Option<String>,
}

impl Class<'_> {
    /// Checks every program, and returns the results in the order of the folders.
    fn check(&self) -> Vec<CheckedProgram> {
        let work = || Vec::from_iter(std::iter::from_fn(|| self.check_the_next()));
        let mut results = Vec::new();
        thread::scope(|scope| {
            let count = self.folders.len().min(process::most_programs_at_once());
            // Under a limit on processes there may be fewer workers, or only this thread.
            let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let workers: Vec<_> = (0..count).map_while(start).collect();
            if workers.is_empty() {
                results = work();
            }
            let progress = Progress::new(self.plan.likely_games() * self.folders.len() as u64);
            while !workers.iter().all(|worker| worker.is_finished()) {
                progress.show(self.games_done.load(Ordering::Relaxed));
                thread::sleep(REDRAW);
            }
            for worker in workers {
                results.extend(
                    worker
                        .join()
                        .unwrap_or_else(|payload| panic::resume_unwind(payload)),
                );
            }
        });
        results.sort_by_key(|checked| checked.index);
        results
    }

    fn check_the_next(&self) -> Option<CheckedProgram> {
        let index = self.next_folder.fetch_add(1, Ordering::Relaxed);
        let submission = Submission {
            plan: &self.plan,
            machine: &self.machine,
            folder: self.folders.get(index)?,
            progress: &self.games_done,
        };
        let mut save_folder = self
            .save_in
            .map(|root| SaveFolder::new(root, self.folders, index));
        let report = submission.check(
            save_folder
                .as_mut()
                .map(|save_folder| save_folder as &mut dyn Saver),
        );
        let program = Program {
            path: submission.folder.to_string_lossy().into(),
            report,
        };
        if let Some(save_folder) = &mut save_folder {
            save_folder.save_report(&program);
        }
        let saving_failure = save_folder
            .and_then(|save_folder| Some(cannot_save(&save_folder.folder, &save_folder.failure?)));
        Some(CheckedProgram {
            index,
            program,
            saving_failure,
        })
    }
}

/// Catches the signals that should stop the check. The programs run in sessions of their own, so
/// railbird must stop them itself.
fn stop_at_signals() -> io::Result<Stop> {
    let stop = Stop::default();
    for signal in process::stop_signals() {
        signal_hook::flag::register_usize(signal, stop.0.clone(), signal as usize)?;
    }
    Ok(stop)
}

fn cannot_save(folder: &Path, error: &io::Error) -> String {
    format!(
        "--save: cannot write in '{}': {error}",
        printable(&folder.to_string_lossy())
    )
}
