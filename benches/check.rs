//! Times `railbird check`, and on Linux finds its memory: `cargo bench --bench check`.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

const RAILBIRD: &str = env!("CARGO_BIN_EXE_railbird");
const FILE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/games.txt");

const ROUNDS: usize = 5;
const MEGABYTE: f64 = 1e6;

fn main() {
    // `cargo test --all-targets` runs benchmarks too, but without this flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    for game in ["showdown", "war", "roads"] {
        let games: Vec<u8> = (1..=200)
            .flat_map(|seed| printed(&format!("{game} --seed {seed}")))
            .collect();
        many_games(game, &games);
    }
    for name in ["showdown-hands", "roads-pairs"] {
        many_games(
            name,
            &std::fs::read(format!(
                "{}/tests/outputs/{name}.txt",
                env!("CARGO_MANIFEST_DIR")
            ))
            .unwrap(),
        );
    }
    println!();
    let wars = [7, 631_596].map(|seed| format!("war --seed {seed}"));
    for game in [100, 1000]
        .map(|cards| format!("showdown --seed 1 --cards {cards}"))
        .into_iter()
        .chain(wars)
    {
        let text = printed(&game);
        println!(
            "{game:<36}{:>8.3} MB{:>8.0} ms",
            text.len() as f64 / MEGABYTE,
            1000.0 * seconds(&text)
        );
    }
}

fn printed(game: &str) -> Vec<u8> {
    Command::new(RAILBIRD)
        .arg("print")
        .args(game.split(' '))
        .output()
        .unwrap()
        .stdout
}

/// The games are all different, so a check that kept them in memory would grow with the file.
fn many_games(name: &str, games: &[u8]) {
    let [small, large] = [10.0, 100.0]
        .map(|size| games.repeat((size * MEGABYTE / games.len() as f64).ceil() as usize));
    let memory = [&small, &large]
        .map(|text| peak_megabytes(text).map_or("?".into(), |peak| format!("{peak:.1}")));
    let speed = large.len() as f64 / MEGABYTE / seconds(&large);
    println!(
        "{name:<16}{speed:>6.0} MB a second; {} MB of memory for 10 MB, and {} for 100",
        memory[0], memory[1]
    );
}

/// The shortest time of several runs. Each run must find the games correct.
fn seconds(text: &[u8]) -> f64 {
    std::fs::write(FILE, text).unwrap();
    let time = |_| {
        let began = Instant::now();
        assert!(
            Command::new(RAILBIRD)
                .args(["check", FILE])
                .stdout(Stdio::null())
                .status()
                .unwrap()
                .success()
        );
        began.elapsed().as_secs_f64()
    };
    let best = (0..ROUNDS).map(time).fold(f64::INFINITY, f64::min);
    std::fs::remove_file(FILE).unwrap();
    best
}

/// The peak memory, which is read while the program is still waiting for the end of its input.
fn peak_megabytes(text: &[u8]) -> Option<f64> {
    let mut child = Command::new(RAILBIRD)
        .arg("check")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    child.stdin.as_mut().unwrap().write_all(text).unwrap();
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
    child.wait().unwrap();
    let kibibytes: f64 = status
        .ok()?
        .split_once("VmHWM:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(kibibytes * 1024.0 / MEGABYTE)
}
