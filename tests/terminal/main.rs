//! The real program on a pseudo-terminal.

#![cfg(unix)]

mod input;
mod leaving;
mod looks;
mod matches;
#[path = "../support/pty.rs"]
mod pty;

use std::time::{Duration, Instant};

use pty::{CTRL_C, CTRL_Z, END, LEFT, Pty, command};
use rustix::process::Signal;

const RAILBIRD: &str = env!("CARGO_BIN_EXE_railbird");
const SIZE: (u16, u16) = (80, 24);

fn start(args: &str, environment: &[(&str, &str)]) -> Pty {
    let mut command = command(RAILBIRD, args);
    environment
        .iter()
        .for_each(|(name, value)| command.env(name, value));
    Pty::spawn(command, SIZE)
}

fn watching_war() -> Pty {
    let mut pty = start("watch war --seed 7 --turn 3", &[]);
    pty.until_text("q quit");
    assert!(!pty.is_restored());
    pty
}

/// In the script, `$0` is the program.
fn shell(script: &str) -> Pty {
    let mut command = command("sh", "-c");
    command.args([script, RAILBIRD]);
    Pty::spawn(command, SIZE)
}

fn cells(screen: &vt100::Screen) -> impl Iterator<Item = &vt100::Cell> {
    (0..SIZE.1).flat_map(move |row| (0..SIZE.0).filter_map(move |column| screen.cell(row, column)))
}
