//! Times `railbird check --run` on a class, and on Linux finds its memory: `cargo bench --bench
//! class`. It needs `cc`.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const CLASS: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/class");
const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");
const STUDENTS: usize = 30;

fn main() {
    // `cargo test --all-targets` runs benchmarks too, but without this flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let folders: Vec<String> = (1..=STUDENTS)
        .map(|student| format!("{CLASS}/{student}"))
        .collect();
    for folder in &folders {
        fs::create_dir_all(folder).unwrap();
        for source in ["showdown.c", "roads.c"] {
            fs::copy(
                Path::new(PROGRAMS).join(source),
                Path::new(folder).join(source),
            )
            .unwrap();
        }
    }
    let showdown = "cc showdown.c -o game";
    measure("one Showdown", showdown, "./game 12", &folders[..1]);
    measure("one Roads", "cc roads.c -o game", "./game", &folders[..1]);
    measure("thirty Showdowns", showdown, "./game 12", &folders);
    measure(
        "one Showdown of 1,000 cards",
        showdown,
        "./game 1000",
        &folders[..1],
    );
    measure(
        "thirty that print for ever",
        "true",
        "yes 'Player 1 (12): D8'",
        &folders,
    );
    fs::remove_dir_all(CLASS).unwrap();
}

fn measure(name: &str, build: &str, run: &str, folders: &[String]) {
    let began = Instant::now();
    let mut railbird = Command::new(env!("CARGO_BIN_EXE_railbird"))
        .args(["check", "--build", build, "--run", run, "--format", "csv"])
        .args(folders)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut peak = None;
    while railbird.try_wait().unwrap().is_none() {
        peak = peak_megabytes(railbird.id()).or(peak);
        thread::sleep(Duration::from_millis(20));
    }
    let seconds = began.elapsed().as_secs_f64();
    let peak = peak.map_or("?".into(), |peak| format!("{peak:.0}"));
    let gradebook = String::from_utf8(railbird.wait_with_output().unwrap().stdout).unwrap();
    let (_, last_row) = gradebook.lines().last().unwrap().split_once(',').unwrap();
    println!("{name:<30}{seconds:>5.1} s {peak:>4} MB   {last_row}");
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 = status
        .split_once("VmHWM:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
