//! `railbird stats`: plays a batch of games, streaming a line for each, until done or interrupted.

mod data;
pub mod grouping;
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
use crate::games::{AnySetup, each_game};
use crate::study::{PlayedGame, WriteLine};
use crate::text::{counted, thousands};
use grouping::Run;
use progress::Progress;

pub fn run(args: StatsArgs) -> Result<(), Failure> {
    let setup = args.game.setup()?;
    args.game.refuse_script()?;
    let mut run = Run::asked_for(&args, setup)?;
    // Threads beyond the cores would only spin and take turns.
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = args.threads.map_or(cores, |most| cores.min(most as usize));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool =
        pool.map_err(|error| Failure::System(format!("cannot start the threads: {error}")))?;
    let interrupted =
        catch_ctrl_c().map_err(|error| Failure::System(format!("cannot catch Ctrl-C: {error}")))?;

    pool.install(|| {
        to_stdout(|out| {
            match args.format {
                StatsFormat::Text => report::write_heading(out, &run)?,
                StatsFormat::Csv if !args.summary => data::write_csv_header(out, &run)?,
                StatsFormat::Csv | StatsFormat::Json => {}
            }
            out.flush()?;
            play(
                &mut run,
                out,
                Some(args.format).filter(|&it| !args.summary && it != StatsFormat::Json),
                &interrupted,
            )?;
            match args.format {
                StatsFormat::Text => report::write_summary(out, &run),
                StatsFormat::Csv if args.summary => data::write_csv_summary(out, &run),
                StatsFormat::Csv => Ok(()),
                StatsFormat::Json => json::write(out, &data::to_json(&run), usize::MAX),
            }
        })
    })?;
    let (played, wanted) = run.progress();
    if played == wanted {
        return Ok(());
    }
    note(format_args!(
        "railbird: interrupted after {} of {}",
        thousands(played),
        counted(wanted, "game")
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

/// Writes a line for each game in the format of `lines`, if there is one.
fn play(
    run: &mut Run,
    out: &mut dyn Write,
    lines: Option<StatsFormat>,
    interrupted: &AtomicBool,
) -> io::Result<()> {
    let mut progress = Progress::new();
    for index in 0..run.batches().len() {
        while let Some(wave) = run
            .batch_mut(index)
            .next_wave()
            .filter(|_| !interrupted.load(Ordering::Relaxed))
        {
            // A `Vec` accepts every write.
            let write_line: WriteLine = &|line: &mut Vec<u8>, game: &PlayedGame| {
                let _ = match lines {
                    Some(StatsFormat::Csv) => data::write_csv_row(
                        line,
                        run.setup().facts(),
                        game,
                        run.group_of(index, game),
                    ),
                    _ => each_game!(AnySetup, run.setup(), setup => {
                        report::write_subheading(line, run, index, game).and_then(|()| report::write_line(line, &setup.game, game))
                    }),
                };
            };
            let played = wave.play(lines.map(|_| write_line));
            run.batch_mut(index).absorb(&played);
            if lines.is_some() {
                // The lines may be going to the same terminal.
                progress.hide();
                played
                    .lines
                    .iter()
                    .try_for_each(|lines| out.write_all(lines))?;
                out.flush()?;
            }
            progress.show(run.progress());
        }
    }
    Ok(())
}
