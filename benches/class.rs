//! Times `railbird check --run` on a class, and on Linux finds its memory: `cargo bench --bench class`. It needs `cc`.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const CLASS: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/class");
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
        fs::write(Path::new(folder).join("duel.c"), include_str!("showdown.c")).unwrap();
    }
    for (cards, games) in [(12, 20), (1000, 5), (1000, 20)] {
        let began = Instant::now();
        let mut railbird = Command::new(env!("CARGO_BIN_EXE_railbird"))
            .args([
                "check",
                "--build",
                "cc duel.c -o duel",
                "--run",
                &format!("./duel {cards}"),
            ])
            .args(["--games", &games.to_string()])
            .args(&folders)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let mut peak = None;
        let status = loop {
            peak = peak_megabytes(railbird.id()).or(peak);
            if let Some(status) = railbird.try_wait().unwrap() {
                break status;
            }
            thread::sleep(Duration::from_millis(100));
        };
        let peak = peak.map_or("?".into(), |peak| format!("{peak:.1}"));
        let seconds = began.elapsed().as_secs_f64();
        println!(
            "{STUDENTS} programs, {games} games of {cards} cards each: {seconds:.1} s, {peak} MB, {status}"
        );
    }
    fs::remove_dir_all(CLASS).unwrap();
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
