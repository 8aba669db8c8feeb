//! The commands that only print, run as a script would run them.

mod bad_input;
mod check;
mod child;
mod golden;
mod groups;
mod lessons;
mod manuals;
#[cfg(target_os = "linux")]
mod marks;
mod odds;
mod print;
#[cfg(unix)]
mod running;
mod seeds;
mod stats;
#[cfg(unix)]
mod unix;

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use child::{Ran, finish};

/// `args` are split as a shell would split them.
fn railbird(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_railbird"));
    command.args(shlex::split(args).unwrap());
    // Cargo's search path would slow down the start of every program that `check --run` runs.
    command.env_remove("LD_LIBRARY_PATH");
    command
}

fn run(args: &str) -> Ran {
    finish(&mut railbird(args))
}

fn stdout(args: &str) -> String {
    let ran = run(args);
    assert_eq!(ran.status, Some(0), "{args}: {}", ran.stderr);
    ran.stdout
}

fn json(args: &str) -> Value {
    serde_json::from_str(&stdout(&format!("{args} --format json"))).unwrap()
}

/// A new folder with just these files.
fn folder(name: &str, files: &[(&str, &[u8])]) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&folder);
    for (name, bytes) in files {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    folder
}
