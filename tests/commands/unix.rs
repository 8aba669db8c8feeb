//! Pipes, full disks and signals.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use super::railbird;

fn piped(args: &str) -> Child {
    railbird(args)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [
        "stats war --games 1e12",
        "print war --seed 631596",
        "print war --seed 631596 --format json",
    ] {
        let mut child = piped(args);
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), Vec::new()),
            "{args}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for args in [
        "print war",
        "stats war",
        "odds roads",
        "man",
        "completions bash",
        "--help",
    ] {
        let full = std::fs::OpenOptions::new()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let output = railbird(args).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{args}");
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("cannot write"),
            "{args}"
        );
    }
}

#[test]
fn an_interrupted_run_sums_up_the_games_that_it_printed() {
    let mut child = piped("stats roads --seed 1 --games 1e12");
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(lines.nth(1).unwrap().starts_with("Game 1, "));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let (games, summary): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with("Game "));
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));

    let played = games.len() + 1;
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .replace(',', "")
            .contains(&format!("interrupted after {played} of"))
    );
    let whole_run = super::stdout(&format!("stats roads --seed 1 --games {played} --summary"));
    assert_eq!(summary, whole_run.lines().skip(1).collect::<Vec<_>>());
}

#[test]
fn a_second_ctrl_c_ends_a_run_that_nobody_reads() {
    let mut child = piped("stats roads --seed 1 --games 1e12");
    child
        .stdout
        .as_mut()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    std::thread::sleep(Duration::from_millis(300));
    // Signals sent close together can merge into one, so this sends as many as it takes.
    let ended = (0..600).find_map(|_| {
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        std::thread::sleep(Duration::from_millis(50));
        child.try_wait().unwrap()
    });
    drop(child.stdout.take());
    assert_eq!(
        (child.wait().unwrap().code(), ended.is_some()),
        (Some(130), true)
    );
}

#[cfg(target_os = "linux")]
#[test]
fn no_more_threads_are_started_than_there_are_cores() {
    let mut child = piped("stats roads --games 1e12 --threads 1024");
    child
        .stdout
        .as_mut()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let threads = std::fs::read_dir(format!("/proc/{}/task", child.id()))
        .unwrap()
        .count();
    drop(child.stdout.take());
    child.wait().unwrap();
    // The threads are the main one, one that handles Ctrl-C, and those that play games.
    assert_eq!(
        threads,
        2 + std::thread::available_parallelism()
            .unwrap()
            .get()
            .min(1024)
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_report_that_cannot_be_written_accuses_nobody() {
    let full = std::fs::OpenOptions::new()
        .write(true)
        .open("/dev/full")
        .unwrap();
    let output = railbird("check tests/outputs/war-dialog.txt")
        .stdout(full)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
}
