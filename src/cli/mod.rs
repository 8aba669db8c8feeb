//! The command line. It reads the arguments, runs a command, and turns the result into an exit
//! status.

mod args;
mod check;
mod environment;
mod failure;
mod game_flags;
mod game_options;
mod json;
mod manuals;
mod odds;
mod print;
mod progress;
mod stats;
mod table;
mod tidy;
mod watch;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use crate::blocking::Blocking;
use args::{Cli, Command};
use failure::Failure;

/// Runs railbird with the arguments of this process.
pub fn run() -> ExitCode {
    // Windows' shells do not expand `*`, so `wild` does it.
    match Cli::read(wild::args_os())
        .map_err(Failure::from)
        .and_then(execute)
    {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn execute(cli: Cli) -> Result<(), Failure> {
    let Some(command) = cli.command else {
        return watch::menu(cli.look);
    };
    if !matches!(command, Command::Watch(_) | Command::Call(_)) {
        cli.look.refuse()?;
    }
    match command {
        Command::Watch(args) => watch::game(args, cli.look),
        Command::Call(args) => watch::call(args, cli.look),
        Command::Print(args) => print::run(args),
        Command::Stats(args) => stats::run(args),
        Command::Odds(args) => odds::run(args),
        Command::Check(args) => check::run(args),
        Command::Completions { shell } => to_stdout(|out| manuals::write_completions(shell, out)),
        Command::Man => to_stdout(manuals::write_man_page),
    }
}

fn to_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::new(Blocking(io::stdout().lock()));
    write(&mut out)?;
    Ok(out.flush()?)
}

fn is_stdout_coloured() -> bool {
    io::stdout().is_terminal() && environment::has_colour() && environment::enable_escapes()
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if nobody is listening.
fn note(line: impl std::fmt::Display) {
    let _ = writeln!(Blocking(io::stderr()), "{line}");
}
