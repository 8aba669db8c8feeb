//! Runs that are cut short or held up: by a limit, by a signal or by a pause.

use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, test_kill_process};
use serde_json::Value;
use shared_child::SharedChild;

use super::{PLAY, check, checking};
use crate::child::{send, start_piped, wait_for, wait_until};
use crate::folder;

/// Whether a process has ended. A zombie, which nobody has waited for yet, counts as ended.
fn has_ended(process: &str) -> bool {
    let status = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let id = Pid::from_raw(process.parse().unwrap()).unwrap();
    status.contains(") Z") || test_kill_process(id).is_err()
}

#[test]
fn ctrl_c_reports_what_is_finished_and_leaves_nothing_running() {
    let stalls =
        b"if [ -f runs ]; then LD_PRELOAD= sleep 600 & echo $! > next; mv next sleeper; wait; fi; sh play";
    let home = folder("interrupted", &[("play", PLAY), ("stalls", stalls)]);
    let child = start_piped(&mut checking(
        &home,
        "--run 'sh stalls' --games 5 --format json",
    ));
    wait_until(|| home.join("sleeper").exists());
    send(Signal::INT, &child);
    let ran = wait_for(&child);
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(
        (ran.status, &report["programs"][0]["games"]),
        (Some(130), &1.into())
    );
    assert_eq!(report["programs"][0]["verdict"], "unreadable");
    assert_eq!(
        report["programs"][0]["unreadable"][0]["message"],
        "The check was interrupted after 1 of 5 games."
    );
    let sleeper = fs::read_to_string(home.join("sleeper")).unwrap();
    wait_until(|| has_ended(sleeper.trim()));
}

#[test]
fn a_time_out_leaves_nothing_running() {
    let home = folder(
        "silent",
        &[(
            "stalls",
            b"LD_PRELOAD= sleep 600 & echo $! >> sleepers; wait",
        )],
    );
    let ran = check(&home, "--run 'sh stalls' --timeout 1");
    assert!(
        ran.status == Some(1) && ran.stdout.contains("1 second of silence"),
        "{ran:?}"
    );
    let sleepers = fs::read_to_string(home.join("sleepers")).unwrap();
    assert_eq!(sleepers.lines().count(), 3);
    wait_until(|| sleepers.lines().all(has_ended));
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_in_a_process_group_of_its_own_is_stopped_too() {
    let leaves = b"bash -c 'set -m; nohup sleep 600 > /dev/null 2>&1 & echo $! > sleeper'; sh play";
    let home = folder("detached", &[("play", PLAY), ("leaves", leaves)]);
    assert_eq!(check(&home, "--run 'sh leaves' --games 1").status, Some(0));
    let sleeper = fs::read_to_string(home.join("sleeper")).unwrap();
    wait_until(|| has_ended(sleeper.trim()));
}

#[test]
fn a_program_that_prints_for_ever_is_stopped_at_the_same_line_three_times() {
    let home = folder("flood", &[("floods", b"yes \"Thinking $(seq -s , 150)\"")]);
    let ran = check(&home, "--run 'sh floods' --format json");
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    let faults = report["programs"][0]["faults"].as_array().unwrap();
    assert!(
        faults.len() == 3
            && faults
                .iter()
                .all(|fault| fault["line"] == faults[0]["line"]),
        "{report}"
    );
    assert_eq!(
        report["programs"][0]["broken_rules"][0]["code"],
        "endless-loop"
    );
}

/// Starts a check of two games. Its program prints the first, creates `ready`, and waits for `go`
/// before the second.
fn waiting_for_go(name: &str, before: &str, timeout: u32) -> (PathBuf, Arc<SharedChild>) {
    let waits = b"if [ -f runs ]; then : > ready; until [ -f go ]; do :; done; fi; sh play";
    let home = folder(name, &[("play", PLAY), ("waits", waits)]);
    let line =
        format!("{before} exec \"$RAILBIRD\" check --run 'sh waits' --games 2 --timeout {timeout}");
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &line])
        .current_dir(&home)
        .env("RAILBIRD", env!("CARGO_BIN_EXE_railbird"));
    let child = start_piped(&mut shell);
    wait_until(|| home.join("ready").exists());
    (home, child)
}

#[test]
fn time_spent_suspended_is_not_the_programs_silence() {
    let (home, child) = waiting_for_go("suspended", "", 3);
    send(Signal::STOP, &child);
    thread::sleep(Duration::from_secs(4));
    send(Signal::CONT, &child);
    // These sleeps only give the fault time to show. Longer ones would change nothing.
    thread::sleep(Duration::from_millis(100));
    fs::write(home.join("go"), "").unwrap();
    assert_eq!(wait_for(&child).status, Some(0));
}

/// A pause can leave a process stopped if it came just as that process was forked. That race cannot
/// be timed, so this script waits, computes until railbird has paused it, and then stops itself.
#[cfg(target_os = "linux")]
#[test]
fn a_process_that_a_pause_leaves_stopped_is_resumed_and_not_blamed() {
    let before = b"LD_PRELOAD= sleep 0.2; i=0; while [ $i -lt 200000 ]; do i=$((i + 1)); done; kill -STOP $$; ";
    let home = folder("paused", &[("play", &[before, PLAY].concat())]);
    let ran = check(&home, "--run 'sh play' --games 1 --timeout 10");
    assert!(
        ran.status == Some(0) && ran.stdout.contains("keeps the rules"),
        "{ran:?}"
    );
}

#[test]
fn a_hang_up_stops_the_check_unless_it_is_ignored() {
    let (_, child) = waiting_for_go("hang-up", "", 600);
    send(Signal::HUP, &child);
    assert_eq!(wait_for(&child).status, Some(129));

    let (home, child) = waiting_for_go("hang-up-ignored", "trap '' HUP;", 600);
    send(Signal::HUP, &child);
    fs::write(home.join("go"), "").unwrap();
    assert_eq!(wait_for(&child).status, Some(0));
}
