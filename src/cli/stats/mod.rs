//! `railbird stats`: plays a batch of games, streaming a line for each, until done or interrupted.

mod data;
mod progress;
mod report;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use signal_hook::consts::SIGINT;

use super::args::{StatsArgs, StatsFormat};
use super::{Failure, json, note, to_stdout};
use crate::games::{AnySetup, Tally, each_game};
use crate::study::{Batch, WriteLine};
use crate::text::{counted, thousands};
use progress::Progress;

pub fn run(args: StatsArgs) -> Result<(), Failure> {
    let setup = args.game.setup()?;
    args.game.refuse_script()?;
    if args.summary && args.format == StatsFormat::Csv {
        return Err(Failure::BadInput(
            "--summary does not apply to --format csv, which is a row for each game: use text or json".into(),
        ));
    }
    // Threads beyond the cores would only spin and take turns.
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = args.threads.map_or(cores, |most| cores.min(most as usize));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| Failure::System(format!("cannot start the threads: {error}")))?;
    let interrupted = catch_ctrl_c().map_err(|error| Failure::System(format!("cannot catch Ctrl-C: {error}")))?;

    // A `Vec` accepts every write.
    let write_line = |out: &mut Vec<u8>, number, seed, tally: &Tally| {
        let _ = match args.format {
            StatsFormat::Csv => data::write_csv_row(out, setup.facts(), number, seed, tally),
            _ => each_game!(AnySetup, &setup, setup => report::write_line(out, &setup.game, number, tally)),
        };
    };
    let has_lines = !args.summary && args.format != StatsFormat::Json;
    let mut batch = Batch::new(setup.clone(), args.games);
    pool.install(|| {
        to_stdout(|out| {
            match args.format {
                StatsFormat::Text => report::write_heading(out, &batch)?,
                StatsFormat::Csv => data::write_csv_header(out, setup.facts())?,
                StatsFormat::Json => {}
            }
            out.flush()?;
            play(&mut batch, out, has_lines.then_some(&write_line), &interrupted)?;
            match args.format {
                StatsFormat::Text => report::write_summary(out, &batch),
                StatsFormat::Csv => Ok(()),
                StatsFormat::Json => json::write(out, &data::to_json(&batch), usize::MAX),
            }
        })
    })?;
    if batch.is_done() {
        return Ok(());
    }
    note(format_args!(
        "railbird: interrupted after {} of {}",
        thousands(batch.summary.games()),
        counted(batch.games, "game")
    ));
    Err(Failure::Signal(SIGINT as u8))
}

/// The first Ctrl-C sets the flag. A second ends the program, even if it is stuck writing to a full pipe.
fn catch_ctrl_c() -> io::Result<Arc<AtomicBool>> {
    // Programs such as `timeout` send one interrupt twice over, which must still get its summary.
    const ECHO: Duration = Duration::from_millis(25);
    let [interrupted, is_armed] = [(); 2].map(|()| Arc::new(AtomicBool::new(false)));
    signal_hook::flag::register_conditional_shutdown(SIGINT, 128 + SIGINT, is_armed.clone())?;
    signal_hook::flag::register(SIGINT, interrupted.clone())?;
    let first = interrupted.clone();
    thread::Builder::new().spawn(move || {
        while !first.load(Ordering::Relaxed) {
            thread::sleep(ECHO);
        }
        thread::sleep(ECHO);
        is_armed.store(true, Ordering::SeqCst);
    })?;
    Ok(interrupted)
}

fn play(
    batch: &mut Batch,
    out: &mut dyn Write,
    write_line: Option<WriteLine>,
    interrupted: &AtomicBool,
) -> io::Result<()> {
    let mut progress = Progress::new();
    while let Some(wave) = batch.next_wave().filter(|_| !interrupted.load(Ordering::Relaxed)) {
        let played = wave.play(write_line);
        batch.absorb(&played);
        if write_line.is_some() {
            // The lines may be going to the same terminal.
            progress.hide();
            played.lines.iter().try_for_each(|lines| out.write_all(lines))?;
            out.flush()?;
        }
        progress.show(batch);
    }
    Ok(())
}
