//! `check --run`, on small shell scripts. Each run of `PLAY` is a new game, so no test waits for
//! the clock.
//!
//! A script that must really wait clears `LD_PRELOAD`, because railbird's clock ends any sleep at
//! once.

mod class;
mod one_program;
mod stopping;

use std::path::Path;
use std::process::Command;

use super::{Ran, finish, railbird};

const PLAY: &[u8] = b"echo >> runs; \"$RAILBIRD\" print showdown --seed $(($(wc -l < runs)))\n";

fn checking(folder: &Path, args: &str) -> Command {
    let mut command = railbird(&format!("check {args}"));
    command
        .current_dir(folder)
        .env("RAILBIRD", env!("CARGO_BIN_EXE_railbird"));
    command
}

fn check(folder: &Path, args: &str) -> Ran {
    finish(&mut checking(folder, args))
}
