//! Takes the measurements. Every time includes the benchmark's own work of starting the program and
//! reading its screen.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::pty::{END, LEFT, Pty, command};

const USUAL: (u16, u16) = (80, 24);
const LARGE: (u16, u16) = (160, 48);

/// It has 2,833 battles, so the odds always have work to do.
const LONG_WAR: &str = "watch war --seed 631596 --odds";

pub fn all() {
    first_frame();
    memory();
    paused();
    keys();
    autoplay();
    largest_games();
}

fn start(args: &str, size: (u16, u16)) -> Pty {
    let mut pty = Pty::spawn(command(env!("CARGO_BIN_EXE_railbird"), args), size);
    pty.until_text("q quit");
    pty
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1e3
}

fn report(name: &str, unit: &str, figures: impl Iterator<Item = f64>) {
    let mut figures: Vec<f64> = figures.collect();
    figures.sort_by(f64::total_cmp);
    let [median, high, most] =
        [50, 95, 100].map(|percent| figures[(figures.len() - 1) * percent / 100]);
    println!(
        "{name:<44}median {median:.1}, 95% under {high:.1}, most {most:.1} {unit} ({} runs)",
        figures.len()
    );
}

fn status_field(path: &str, name: &str) -> u64 {
    let status = fs::read_to_string(format!("{path}/status")).unwrap();
    status
        .lines()
        .find_map(|line| {
            line.strip_prefix(name)?
                .split_whitespace()
                .next()?
                .parse()
                .ok()
        })
        .unwrap()
}

fn peak_megabytes(pty: &Pty) -> f64 {
    status_field(&format!("/proc/{}", pty.pid()), "VmHWM:") as f64 * 1024.0 / 1e6
}

/// How often any of the program's threads has gone to sleep, and so has been woken.
fn wake_ups(pty: &Pty) -> u64 {
    let threads = fs::read_dir(format!("/proc/{}/task", pty.pid())).unwrap();
    threads
        .map(|thread| {
            status_field(
                thread.unwrap().path().to_str().unwrap(),
                "voluntary_ctxt_switches:",
            )
        })
        .sum()
}

fn until_story_is_told(pty: &mut Pty) -> &mut Pty {
    pty.until(|screen| {
        ["Turning point:", "stands out"]
            .iter()
            .any(|words| screen.contents().contains(words))
    })
}

fn first_frame() {
    for (name, args) in [("menu", ""), ("War", "watch war --seed 7")] {
        let time = |_| {
            let began = Instant::now();
            let _running = start(args, USUAL);
            began.elapsed().as_secs_f64() * 1e3
        };
        report(&format!("first frame, {name}"), "ms", (0..50).map(time));
    }
    let to_the_first_moment =
        |seed| milliseconds(|| drop(start(&format!("call --seed {seed}"), USUAL)));
    report(
        "first frame, a match",
        "ms",
        (0..200).map(to_the_first_moment),
    );
}

fn memory() {
    for (game, seeds) in [("showdown", 100), ("war", 10), ("roads", 10)] {
        let mut times = Vec::new();
        let mut peaks = Vec::new();
        for seed in 1..=seeds {
            let mut pty = start(&format!("watch {game} --seed {seed}"), USUAL);
            times.push(milliseconds(|| {
                until_story_is_told(pty.press(END).press("\t"));
            }));
            peaks.push(peak_megabytes(&pty));
        }
        report(
            &format!("peak resident memory, {game}"),
            "MB",
            peaks.into_iter(),
        );
        report(
            &format!("from End and Tab to the story, {game}"),
            "ms",
            times.into_iter(),
        );
    }
}

fn paused() {
    let mut pty = start("watch war --seed 7 --turn 20", USUAL);
    pty.until_quiet(Duration::from_secs(1));
    let bytes = pty.bytes_written();
    let woken = wake_ups(&pty);
    sleep(Duration::from_secs(5));
    println!(
        "{:<44}{} bytes, {} wake-ups",
        "paused for 5 s",
        pty.bytes_written() - bytes,
        wake_ups(&pty) - woken
    );
}

fn keys() {
    for size in [USUAL, LARGE] {
        let mut pty = start(&format!("{LONG_WAR} --turn 100"), size);
        let time = |turn| {
            // The keys come before the odds have caught up, so each one meets a busy worker.
            sleep(Duration::from_millis(1));
            // Two keys take turns, because the frames for a held key are slowed on purpose.
            let key = if turn % 2 == 0 { " " } else { "\x1b[C" };
            let header = format!("Battle {turn} ");
            milliseconds(|| {
                pty.press(key)
                    .until(|screen| screen.contents_between(0, 0, 1, 0).contains(&header));
            })
        };
        report(
            &format!("key to screen, odds on, {}x{}", size.0, size.1),
            "ms",
            (101..600).map(time),
        );
    }
    let burst = |_| {
        let mut pty = start(&format!("{LONG_WAR} --turn 1000"), USUAL);
        milliseconds(|| {
            pty.press(&format!("{LEFT}x").repeat(600))
                .until_text("Battle 400 ");
        })
    };
    report("1,200 queued keys", "ms", (0..10).map(burst));
}

fn autoplay() {
    let mut pty = start(&format!("{LONG_WAR} --turn 833 --speed 200"), LARGE);
    let time = milliseconds(|| {
        pty.press("a").until_text("game over");
    });
    println!(
        "{:<44}{:.1} turns a second",
        "autoplay at 200, odds on, 160x48",
        2000.0 / time * 1e3
    );
}

fn largest_games() {
    let games = [
        ("Showdown, 1,000 cards", "showdown --seed 7 --cards 1000"),
        (
            "War, 100,000 battles",
            "war --seed 3693 --pickup player1-first",
        ),
    ];
    for (name, game) in games {
        let began = Instant::now();
        let mut pty = start(&format!("watch {game} --turn 1e9"), USUAL);
        let time = began.elapsed().as_millis();
        pty.press("\t").until_text("table");
        pty.until(|screen| !screen.contents().contains("Looking"));
        let story = began.elapsed().as_secs_f64();
        pty.until_quiet(Duration::from_secs(2));
        println!(
            "{name:<44}last turn in {time} ms, story in {story:.1} s, {:.1} MB at most",
            peak_megabytes(&pty)
        );
    }
}
