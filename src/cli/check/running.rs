//! `railbird check --run`: a sitting for each program, side by side, since they mostly wait.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use signal_hook::consts::TERM_SIGNALS;

use super::Program;
use crate::check::{Expected, Plan, Saver, Sitting};
use crate::cli::Failure;
use crate::cli::args::RunArgs;
use crate::cli::progress::Progress;
use crate::process::{Cores, Machine, Stop, SystemClock};
use crate::text::printable;

const MOST_AT_ONCE: usize = 128;

const REDRAW: Duration = Duration::from_millis(50);

/// The programs that got as far as a report, and the signal that stopped the rest.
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
    let plan = Plan {
        expected,
        build: args.build.as_deref(),
        command,
        first_line: args.input.as_deref(),
        games: args.games,
        silence: Duration::from_secs(args.timeout),
    };
    let machine = Machine {
        cores: Cores::of_this_machine(),
        clock: &SystemClock,
        stop: stop_at_signals()?,
    };
    let settled = AtomicU64::new(0);
    let next = AtomicUsize::new(0);
    let work = || {
        let mut reports = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(folder) = folders.get(index) else {
                return reports;
            };
            let mut shelf = args
                .save
                .as_ref()
                .map(|root| Shelf::new(root, folders, index));
            let saver = shelf.as_mut().map(|shelf| shelf as &mut dyn Saver);
            reports.push((
                index,
                Sitting {
                    plan: &plan,
                    machine: &machine,
                    folder,
                    saver,
                    progress: &settled,
                }
                .hold(),
            ));
        }
    };
    let mut reports: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..folders.len().min(MOST_AT_ONCE))
            .map(|_| scope.spawn(work))
            .collect();
        let progress = Progress::new(args.games * folders.len() as u64);
        while !workers.iter().all(|worker| worker.is_finished()) {
            progress.show(settled.load(Ordering::Relaxed));
            thread::sleep(REDRAW);
        }
        workers
            .into_iter()
            .flat_map(|worker| {
                worker
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    });

    reports.sort_by_key(|&(index, _)| index);
    let mut programs = Vec::new();
    for (index, report) in reports {
        let report = report.map_err(|error| {
            Failure::BadInput(cannot_save(
                args.save.as_deref().unwrap_or(Path::new("")),
                &error,
            ))
        })?;
        let path = folders[index].to_string_lossy().into();
        programs.extend(report.map(|report| Program { path, report }));
    }
    Ok((programs, machine.stop.signal()))
}

/// The programs have a process group of their own, so a signal reaches them only through railbird.
fn stop_at_signals() -> io::Result<Stop> {
    let stop = Stop::default();
    #[cfg(unix)]
    let hang_up = [signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    let hang_up = [];
    for &signal in TERM_SIGNALS.iter().chain(&hang_up) {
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

/// The folder for one program's outputs.
struct Shelf {
    folder: PathBuf,
    next_number: u64,
}

impl Shelf {
    /// Among several programs it has the program's name, and a number too if another has that name.
    fn new(root: &Path, all: &[PathBuf], index: usize) -> Self {
        let name_of = |path: &Path| match path.components().next_back() {
            Some(Component::Normal(name)) => name.to_owned(),
            _ => "program".into(),
        };
        let mut name = name_of(&all[index]);
        let namesakes = all[..index]
            .iter()
            .filter(|other| name_of(other) == name)
            .count();
        if namesakes > 0 {
            name.push(format!(" ({})", namesakes + 1));
        }
        let folder = if all.len() > 1 {
            root.join(name)
        } else {
            root.into()
        };
        Self {
            folder,
            next_number: 1,
        }
    }
}

impl Saver for Shelf {
    fn next_path(&mut self) -> PathBuf {
        loop {
            let path = self.folder.join(format!("run-{}.txt", self.next_number));
            if path.symlink_metadata().is_err() {
                return path;
            }
            self.next_number += 1;
        }
    }

    fn save(&mut self, path: &Path, output: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        File::create_new(path)?.write_all(output)
    }
}
