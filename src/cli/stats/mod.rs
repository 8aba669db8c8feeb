//! `railbird stats`: plays a batch of games, streaming a line for each, until done or interrupted.

mod board;
mod columns;
mod data;
mod group_table;
mod grouping;
mod lengths;
mod report;
mod wording;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use signal_hook::consts::SIGINT;

use super::args::{StatsArgs, TableFormat};
use super::progress::Progress;
use super::{Failure, json, note, to_stdout};

use crate::games::AnySetup;
use crate::study::PlayedGame;
use crate::text::{counted, thousands};
use crate::threads;
use columns::ExtraColumn;
use grouping::Run;

/// Writes the line for a game from the run's batch at an index.
type WriteGame = fn(&mut Vec<u8>, &Study, usize, &PlayedGame) -> io::Result<()>;

/// The games, and what is asked about them besides the usual figures.
struct Study {
    run: Run,
    /// The length given to `--over`. Games that last longer are counted.
    over: Option<u32>,
    columns: Vec<ExtraColumn>,
    /// Whether the user typed the seed, and so may need warning that nearby seeds repeat games.
    has_chosen_seed: bool,
}

impl Study {
    fn asked_for(args: &StatsArgs, setup: AnySetup) -> Result<Self, Failure> {
        let mut columns = Vec::new();
        if let Some(list) = &args.columns {
            columns = ExtraColumn::read_list(list, setup.kind())
                .map_err(|item| Failure::in_option("columns", item))?;
            if args.format != TableFormat::Csv || args.summary {
                let message = "--columns applies only to the CSV of games: use --format csv, without --summary";
                return Err(Failure::BadInput(message.into()));
            }
        }
        let factors = columns.iter().filter_map(|column| column.factor());
        let run = Run::asked_for(args, setup, factors.collect())?;
        // Two columns of one name would trouble a spreadsheet.
        columns.retain(|column| Some(column.key(run.setup().facts())) != run.key());
        Ok(Self {
            run,
            over: args.over,
            columns,
            has_chosen_seed: args.game.has_seed(),
        })
    }
}

pub fn run(args: StatsArgs) -> Result<(), Failure> {
    let setup = args.game.setup()?;
    args.game.refuse_script()?;
    if let Some(rolls) = args.board {
        return board::run(&setup, rolls, args.format);
    }
    let mut study = Study::asked_for(&args, setup)?;
    let interrupted =
        catch_ctrl_c().map_err(|error| Failure::System(format!("cannot catch Ctrl-C: {error}")))?;
    // More threads than cores would only compete with each other.
    let cores = threads::cores();
    threads::start_pool_or_work_alone(args.threads.map_or(cores, |most| cores.min(most as usize)));

    to_stdout(|out| play_and_write(&mut study, &args, out, &interrupted))?;
    let (played, wanted) = study.run.progress();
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

fn play_and_write(
    study: &mut Study,
    args: &StatsArgs,
    out: &mut dyn Write,
    interrupted: &AtomicBool,
) -> io::Result<()> {
    match args.format {
        TableFormat::Text => {
            report::write_heading(out, study)?;
            let lines: Option<WriteGame> = if args.summary {
                None
            } else {
                Some(report::write_game)
            };
            play(study, out, lines, interrupted)?;
            report::write_summary(out, study)
        }
        TableFormat::Csv if args.summary => {
            play(study, out, None, interrupted)?;
            data::write_csv_summary(out, study)
        }
        TableFormat::Csv => {
            data::write_csv_header(out, study)?;
            play(study, out, Some(data::write_csv_row), interrupted)
        }
        TableFormat::Json => {
            play(study, out, None, interrupted)?;
            json::write(out, &data::to_json(study), usize::MAX)
        }
    }
}

/// Returns a flag that the first Ctrl-C sets. A second Ctrl-C ends the program, even if it is stuck
/// writing to a full pipe.
fn catch_ctrl_c() -> io::Result<Arc<AtomicBool>> {
    // Programs such as `timeout` send each interrupt twice. That must count as one, so that the
    // summary is still printed.
    const ECHO: Duration = Duration::from_millis(25);
    let interrupted = Arc::new(AtomicBool::new(false));
    let is_armed = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register_conditional_shutdown(SIGINT, 128 + SIGINT, is_armed.clone())?;
    signal_hook::flag::register(SIGINT, interrupted.clone())?;
    let first = interrupted.clone();
    // Without this thread, the first Ctrl-C still works.
    let _ = threads::spawn(move || {
        while !first.load(Ordering::Relaxed) {
            thread::sleep(ECHO);
        }
        thread::sleep(ECHO);
        is_armed.store(true, Ordering::SeqCst);
    });
    Ok(interrupted)
}

/// Plays the whole run, with a line for each game if there is a way to write one.
fn play(
    study: &mut Study,
    out: &mut dyn Write,
    write_game: Option<WriteGame>,
    interrupted: &AtomicBool,
) -> io::Result<()> {
    out.flush()?;
    let (_, wanted) = study.run.progress();
    let progress = Progress::new(wanted);
    for index in 0..study.run.batches().len() {
        while !interrupted.load(Ordering::Relaxed)
            && let Some(wave) = study.run.batch(index).next_wave()
        {
            let played = match write_game {
                Some(write_game) => wave.play(Some(&|line, game| {
                    write_game(line, study, index, game).expect("a Vec accepts every write")
                })),
                None => wave.play(None),
            };
            study.run.batch_mut(index).absorb(&played);
            if write_game.is_some() {
                progress.while_hidden(|| write_lines(out, &played.lines))?;
            }
            let (played, _) = study.run.progress();
            progress.show(played);
        }
    }
    Ok(())
}

fn write_lines(out: &mut dyn Write, parts: &[Vec<u8>]) -> io::Result<()> {
    for lines in parts {
        out.write_all(lines)?;
    }
    out.flush()
}
