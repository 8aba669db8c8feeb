//! Pipes, full disks and signals.

use std::io::{BufRead, BufReader, Read};
use std::process::ChildStdout;

use rustix::process::Signal;
use shared_child::SharedChild;

use super::child::{send, start_piped, wait_for, wait_until};
use super::railbird;

/// Waits for a process to begin its output, and returns the pipe that has the rest.
fn once_it_prints(child: &SharedChild) -> ChildStdout {
    let mut pipe = child.take_stdout().unwrap();
    pipe.read_exact(&mut [0; 10]).unwrap();
    pipe
}

#[cfg(target_os = "linux")]
fn run_on_a_full_disk(args: &str) -> super::Ran {
    let full = std::fs::File::options()
        .write(true)
        .open("/dev/full")
        .unwrap();
    wait_for(&super::child::start(
        railbird(args)
            .stdout(full)
            .stderr(std::process::Stdio::piped()),
    ))
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [
        "stats war --games 1e12",
        "print war --seed 631596",
        "print war --seed 631596 --format json",
    ] {
        let child = start_piped(&mut railbird(args));
        drop(once_it_prints(&child));
        let ran = wait_for(&child);
        assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""), "{args}");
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
        let ran = run_on_a_full_disk(args);
        assert_eq!(ran.status, Some(1), "{args}");
        assert!(ran.stderr.contains("cannot write"), "{args}");
    }
}

#[test]
fn an_interrupted_run_sums_up_the_games_that_it_printed() {
    let child = start_piped(&mut railbird("stats roads --seed 1 --games 1e12"));
    let mut lines = BufReader::new(child.take_stdout().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(lines.nth(1).unwrap().starts_with("Game 1, "));
    send(Signal::INT, &child);
    let (games, summary): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with("Game "));
    let ran = wait_for(&child);
    assert_eq!(ran.status, Some(130));

    let played = games.len() + 1;
    assert!(
        ran.stderr
            .replace(',', "")
            .contains(&format!("interrupted after {played} of"))
    );
    let whole_run = super::stdout(&format!("stats roads --seed 1 --games {played} --summary"));
    assert_eq!(summary, whole_run.lines().skip(1).collect::<Vec<_>>());
}

#[test]
fn a_second_ctrl_c_ends_a_run_that_nobody_reads() {
    let child = start_piped(&mut railbird("stats roads --seed 1 --games 1e12"));
    let _unread = once_it_prints(&child);
    // This gives the pipe time to fill. If it has not, the first signal is enough.
    std::thread::sleep(std::time::Duration::from_millis(300));
    // Signals sent close together can merge into one, so this sends as many as it takes.
    wait_until(|| {
        send(Signal::INT, &child);
        child.try_wait().unwrap().is_some()
    });
    assert_eq!(wait_for(&child).status, Some(130));
}

#[cfg(target_os = "linux")]
#[test]
fn no_more_threads_are_started_than_there_are_cores() {
    let child = start_piped(&mut railbird("stats roads --games 1e12 --threads 1024"));
    let pipe = once_it_prints(&child);
    let threads = std::fs::read_dir(format!("/proc/{}/task", child.id()))
        .unwrap()
        .count();
    drop(pipe);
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
    let ran = run_on_a_full_disk("check tests/outputs/war-dialog.txt");
    assert_eq!(ran.status, Some(2));
    assert!(ran.stderr.contains("cannot write"));
}

#[test]
fn output_waits_for_a_reader_even_if_it_was_left_non_blocking() {
    let args = "print war --seed 631596";
    let (mut reader, mut writer) = std::io::pipe().unwrap();
    rustix::io::ioctl_fionbio(&writer, true).unwrap();
    // The pipe starts full, so the first write is refused.
    let mut filler = 0;
    while let Ok(length) = std::io::Write::write(&mut writer, &[b' '; 4096]) {
        filler += length;
    }
    let child = super::child::start(
        railbird(args)
            .stdout(writer)
            .stderr(std::process::Stdio::piped()),
    );
    let mut output = Vec::new();
    // Reading a byte at a time keeps the pipe full.
    let mut byte = [0];
    while reader.read(&mut byte).unwrap() > 0 {
        output.extend(byte);
    }
    assert_eq!(wait_for(&child).status, Some(0));
    assert!(output[filler..] == *super::stdout(args).as_bytes());
}

/// No system can give a thread a stack of this size, and root ignores a limit on processes.
#[test]
fn without_threads_the_commands_that_print_give_the_same_answers() {
    for args in [
        "odds war --seed 7",
        "stats war --seed 7 --games 5000 --summary",
        "check --run 'echo Hello' --games 1",
    ] {
        let usual = super::finish(&mut railbird(args));
        let alone = super::finish(railbird(args).env("RUST_MIN_STACK", "1000000000000000"));
        assert_eq!(
            (alone.status, alone.stdout),
            (usual.status, usual.stdout),
            "{}",
            alone.stderr
        );
    }
}
