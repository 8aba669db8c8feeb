//! Times `railbird stats` beside the C baseline: `cargo bench --bench speed`. It needs `cc`.

use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;

const RAILBIRD: &str = env!("CARGO_BIN_EXE_railbird");
const BASELINE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/war-baseline");

const GAMES: u32 = 1_000_000;

/// The contenders take turns, so that a busy spell on the machine slows them all alike.
const ROUNDS: usize = 7;

const HOUSE_RULES: [&str; 12] = [
    "",
    "--down 0",
    "--down 1",
    "--down 10",
    "--short last-card",
    "--short draw",
    "--jokers 2",
    "--pickup pile",
    "--pickup shuffle",
    "--pickup winner-first",
    "--pickup loser-first",
    "--pickup player1-first",
];

fn main() {
    // `cargo test --all-targets` runs benchmarks too, but without this flag.
    if std::env::args().any(|arg| arg == "--bench") {
        beside_the_baseline();
        house_rules();
        grouping();
    }
}

fn stats(args: &str, games: u32, threads: u32) -> Command {
    let mut command = Command::new(RAILBIRD);
    command.args(
        format!("stats {args} --seed 1 --games {games} --threads {threads} --summary")
            .split_whitespace(),
    );
    command
}

/// Returns the shortest time of each command, in seconds. Other work on the machine can only make a
/// run longer.
fn race<const N: usize>(mut commands: [Command; N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..ROUNDS {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            let began = Instant::now();
            assert!(
                command
                    .stdout(Stdio::null())
                    .stderr(Stdio::null())
                    .status()
                    .unwrap()
                    .success()
            );
            *best = best.min(began.elapsed().as_secs_f64());
        }
    }
    best
}

fn beside_the_baseline() {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/war.c");
    let compiled = Command::new("cc")
        .args(["-O3", "-march=native", source, "-lm", "-o", BASELINE])
        .status();
    assert!(
        compiled
            .expect("the baseline needs a C compiler called cc")
            .success()
    );
    let mut baseline = Command::new(BASELINE);
    baseline.arg(GAMES.to_string());

    let names = [
        "War, C baseline",
        "War, 1 thread",
        "War, 2 threads",
        "War, --pickup pile",
        "War, --jokers 2",
        "Showdown, 1 thread",
        "Roads, 1 thread",
    ];
    let times = race([
        baseline,
        stats("war", GAMES, 1),
        stats("war", GAMES, 2),
        stats("war --pickup pile", GAMES, 1),
        stats("war --jokers 2", GAMES, 1),
        stats("showdown", GAMES, 1),
        stats("roads", GAMES, 1),
    ]);
    for (name, time) in names.into_iter().zip(times) {
        println!(
            "{name:<24}{:>10.0} games a second, {:.2}x the baseline",
            f64::from(GAMES) / time,
            times[0] / time
        );
    }
    println!("\nTwo threads are {:.2}x one.\n", times[1] / times[2]);
}

fn house_rules() {
    const GAMES: u32 = 200_000;
    let times = race(HOUSE_RULES.map(|rules| stats(&format!("war {rules}"), GAMES, 1)));
    for (rules, time) in HOUSE_RULES.into_iter().zip(times) {
        let output = stats(&format!("war {rules} --format json"), GAMES, 1)
            .output()
            .unwrap();
        let summary: Value = serde_json::from_slice(&output.stdout).unwrap();
        // The battles that it took to find a game endless are in the time, but in no figure.
        let finished = f64::from(GAMES) - summary["results"]["endless"].as_f64().unwrap();
        let battles = finished * summary["measures"]["battles"]["mean"].as_f64().unwrap();
        let name = if rules.is_empty() {
            "default rules"
        } else {
            rules
        };
        let bound = if finished < GAMES.into() {
            " or more"
        } else {
            ""
        };
        println!(
            "{name:<24}{:>10.0} games a second{:>6.0} million battles{bound}",
            f64::from(GAMES) / time,
            battles / time / 1e6
        );
    }
}

fn grouping() {
    println!();
    for (game, factor) in [
        ("war", "strength"),
        ("showdown", "defends"),
        ("roads", "starter"),
    ] {
        let [plain, grouped] = race([
            stats(game, GAMES, 1),
            stats(&format!("{game} --by {factor}"), GAMES, 1),
        ]);
        println!(
            "{:<24}{:>9.0}% more time",
            format!("{game} --by {factor}"),
            100.0 * (grouped / plain - 1.0)
        );
    }
}
