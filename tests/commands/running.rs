//! `check --run`, on small shell scripts. Each run of `PLAY` is a new game, so no test waits for
//! the clock.
//!
//! A script that must really wait clears `LD_PRELOAD`, because railbird's clock ends any sleep at
//! once.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::Value;

use super::{Ran, finish, folder, railbird};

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

/// Whether a process has ended. A zombie, which nobody has waited for yet, counts as ended.
fn has_ended(process: &str) -> bool {
    (0..500).any(|_| {
        thread::sleep(Duration::from_millis(10));
        let is_a_zombie = fs::read_to_string(format!("/proc/{process}/stat"))
            .is_ok_and(|stat| stat.contains(") Z"));
        is_a_zombie
            || !finish(Command::new("sh").args(["-c", &format!("kill -0 {process}")]))
                .stderr
                .is_empty()
    })
}

#[test]
fn a_class_becomes_a_gradebook_and_a_folders_name_stays_text() {
    let wrong = [
        &PLAY[..PLAY.len() - 1],
        b" | sed 's/Player . wins.$/Player 0 wins./'",
    ]
    .concat();
    let files = [
        ("a b;touch x/source", PLAY),
        ("=1+1/source", &wrong),
        ("no source/notes", b""),
        ("essay.txt", b""),
    ];
    let class = folder("class", &files);
    let args = "--build 'cp source play' --run 'sh play' --games 3 'a b;touch x' =1+1 'no source' essay.txt";
    let ran = check(&class, &format!("{args} --format csv"));
    let rows = [
        "program,game,verdict,games,distinct_games,broken_games,luck,rules",
        "a b;touch x,showdown,ok,3,3,0,,",
        "'=1+1,showdown,broken,3,3,3,,no-such-player",
        "no source,,unreadable,0,0,0,,",
        "essay.txt,,unreadable,0,0,0,,",
    ];
    assert_eq!(
        (ran.status, ran.stdout.lines().collect::<Vec<_>>()),
        (Some(2), rows.to_vec())
    );
    assert!(!class.join("x").exists() && !class.join("a b;touch x/x").exists());

    let report = check(&class, args).stdout;
    assert!(
        report.contains("no source: The build failed.\n  cp: "),
        "{report}"
    );
    assert!(
        report.contains("\nrun 1:") && !report.contains("railbird watch"),
        "{report}"
    );
    assert_eq!(report.matches("Not checked").count(), 1);
    let summary = check(&class, &format!("{args} --summary")).stdout;
    assert!(
        summary.starts_with("program")
            && summary.lines().count() == 5
            && summary.contains("no-such-player"),
        "{summary}"
    );
}

#[test]
fn a_program_has_a_terminal_its_answer_and_then_enter() {
    let prompts = b"[ -t 1 ] && [ \"$(stty size < /dev/tty)\" = '24 80' ] || exit; read answer; read first; read second; [ \"$answer$first$second\" = '-n 12' ] && sh play";
    let home = folder("prompt", &[("play", PLAY), ("ask me", prompts)]);
    fs::create_dir(home.join("kept")).unwrap();
    fs::write(home.join("kept/run-1.txt"), "mine").unwrap();
    let ran = check(
        &home,
        r#"--run '"sh" "ask me"' --input '-n 12' --games 2 --save kept"#,
    );
    assert_eq!(ran.status, Some(0), "{ran:?}");
    let kept = ["1", "2", "3"]
        .map(|run| fs::read_to_string(home.join(format!("kept/run-{run}.txt"))).unwrap());
    assert_eq!(
        kept,
        [
            "mine".to_string(),
            super::stdout("print showdown --seed 1"),
            super::stdout("print showdown --seed 2")
        ]
    );
}

#[test]
fn a_program_that_cannot_start_is_unreadable_with_the_shells_words() {
    let ran = check(&folder("missing", &[("play", PLAY)]), "--run ./project3");
    assert!(
        ran.status == Some(2)
            && ran.stdout.contains("could not be started")
            && ran.stdout.contains("./project3"),
        "{ran:?}"
    );
}

#[test]
fn ctrl_c_reports_what_is_finished_and_leaves_nothing_running() {
    let stalls =
        b"if [ -f runs ]; then LD_PRELOAD= sleep 60 & echo $! > next; mv next sleeper; wait; fi; sh play";
    let home = folder("interrupted", &[("play", PLAY), ("stalls", stalls)]);
    let child = checking(&home, "--run 'sh stalls' --games 5 --format json")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let sleeper = (0..6000).find_map(|_| {
        thread::sleep(Duration::from_millis(10));
        fs::read_to_string(home.join("sleeper")).ok()
    });
    Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    let output = child.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), &report["programs"][0]["games"]),
        (Some(130), &1.into())
    );
    assert_eq!(report["programs"][0]["verdict"], "unreadable");
    assert_eq!(
        report["programs"][0]["unreadable"][0]["message"],
        "The check was interrupted after 1 of 5 games."
    );
    assert!(has_ended(sleeper.unwrap().trim()));
}

#[test]
fn the_options_of_running_have_limits_and_need_run() {
    let home = folder("limits", &[("play", PLAY)]);
    for (args, cause) in [
        ("--run true --games 1001", "1,000"),
        ("--run true --timeout 0", "600"),
        ("--build make", "--run"),
        ("--run ''", "empty"),
        ("--run true --save play", "--save"),
    ] {
        let ran = check(&home, args);
        assert!(
            ran.status == Some(2) && ran.stderr.contains(cause),
            "{args}: {ran:?}"
        );
    }
    assert!(check(&home, "--help").stdout.contains("sandbox"));
}

#[test]
fn a_time_out_leaves_nothing_running() {
    let home = folder(
        "silent",
        &[(
            "stalls",
            b"LD_PRELOAD= sleep 60 & echo $! >> sleepers; wait",
        )],
    );
    let ran = check(&home, "--run 'sh stalls' --timeout 1");
    assert!(
        ran.status == Some(1) && ran.stdout.contains("1 second of silence"),
        "{ran:?}"
    );
    let sleepers = fs::read_to_string(home.join("sleepers")).unwrap();
    assert_eq!(
        sleepers
            .lines()
            .filter(|sleeper| has_ended(sleeper))
            .count(),
        3
    );
}

#[test]
fn an_exit_status_after_a_finished_game_is_no_fault_but_a_signal_is() {
    for (ending, status, words) in [
        ("exit 1", 0, "keep the rules"),
        ("exit 139", 0, "keep the rules"),
        ("kill -SEGV $$", 1, "SIGSEGV"),
    ] {
        let home = folder("status", &[("play", PLAY)]);
        let ran = check(
            &home,
            &format!("--run 'ulimit -c 0; sh play; {ending}' --games 3"),
        );
        assert!(
            ran.status == Some(status) && ran.stdout.contains(words),
            "{ran:?}"
        );
    }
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
fn waiting_for_go(name: &str, before: &str, timeout: u32) -> (PathBuf, Child) {
    let waits = b"if [ -f runs ]; then : > ready; until [ -f go ]; do :; done; fi; sh play";
    let home = folder(name, &[("play", PLAY), ("waits", waits)]);
    let line =
        format!("{before} exec \"$RAILBIRD\" check --run 'sh waits' --games 2 --timeout {timeout}");
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &line])
        .current_dir(&home)
        .env("RAILBIRD", env!("CARGO_BIN_EXE_railbird"));
    let child = shell.stdout(Stdio::null()).spawn().unwrap();
    while !home.join("ready").exists() {
        thread::sleep(Duration::from_millis(10));
    }
    (home, child)
}

fn signal(child: &Child, name: &str) {
    let line = format!("kill -{name} {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &line])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn time_spent_suspended_is_not_the_programs_silence() {
    let (home, mut child) = waiting_for_go("suspended", "", 3);
    signal(&child, "STOP");
    thread::sleep(Duration::from_secs(4));
    signal(&child, "CONT");
    thread::sleep(Duration::from_millis(100));
    fs::write(home.join("go"), "").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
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
    for (before, status) in [("", 129), ("trap '' HUP;", 0)] {
        let (home, mut child) = waiting_for_go(&format!("hang-up-{status}"), before, 60);
        signal(&child, "HUP");
        thread::sleep(Duration::from_millis(100));
        fs::write(home.join("go"), "").unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status));
    }
}

#[test]
fn a_large_class_keeps_within_a_low_limit_on_open_files() {
    let names: Vec<String> = (0..40).map(|student| format!("{student}/play")).collect();
    // Every program waits for a while, so that as many as possible are running at once.
    let waits = [b"LD_PRELOAD= sleep 0.2; ", PLAY].concat();
    let files: Vec<(&str, &[u8])> = names
        .iter()
        .map(|name| (name.as_str(), &waits[..]))
        .collect();
    let line = "ulimit -n 48; exec \"$RAILBIRD\" check --run 'sh play' --games 1 --format csv *";
    let mut shell = Command::new("sh");
    shell
        .args(["-c", line])
        .env("RAILBIRD", env!("CARGO_BIN_EXE_railbird"));
    let ran = finish(shell.current_dir(folder("crowd", &files)));
    assert_eq!(ran.stdout.matches(",ok,").count(), 40, "{ran:?}");
}

#[test]
fn a_failed_build_shows_its_first_error_and_the_gradebook_can_give_the_reasons() {
    let build = b"for i in 1 2 3 4 5 6 7; do echo \"a.c:$i: warning: unused\"; done; echo 'a.c:9: error: expected a semicolon'; exit 1";
    let class = folder(
        "reasons",
        &[("＝noisy/build", build), ("nested/project/build", b"")],
    );
    let args = "--build 'sh build' --run ./a ＝noisy nested";
    let report = check(&class, args).stdout;
    assert!(
        report.contains(
            "The build failed.\n  a.c:9: error: expected a semicolon\n  (7 lines left out)"
        ),
        "{report}"
    );
    assert!(
        report.contains("The folder holds only the subfolder 'project'."),
        "{report}"
    );

    let gradebook = check(&class, &format!("{args} --format csv --reasons")).stdout;
    let rows: Vec<_> = gradebook.lines().collect();
    assert!(rows[0].ends_with(",rules,reason"), "{gradebook}");
    assert_eq!(
        rows[1],
        "'＝noisy,,unreadable,0,0,0,,,The build failed. a.c:9: error: expected a semicolon (7 lines left out)"
    );
}

#[test]
fn a_failure_to_save_is_reported_and_the_marks_are_kept() {
    let class = folder(
        "unsaved",
        &[
            ("a/play", PLAY),
            ("b/play", PLAY),
            ("kept/a", b"in the way"),
        ],
    );
    let ran = check(
        &class,
        "--run 'sh play' --games 2 --save kept --format csv a b",
    );
    assert_eq!(ran.stdout.matches(",ok,2,").count(), 2, "{ran:?}");
    assert!(
        ran.stderr.contains("cannot write in 'kept/a'") && class.join("kept/b/run-2.txt").exists(),
        "{ran:?}"
    );
}

#[test]
fn completion_offers_paths_and_the_values_of_by_and_vary() {
    let home = folder(
        "completion",
        &[("script", super::stdout("completions bash").as_bytes())],
    );
    let offered = |words: &str| {
        let call = r#"COMP_CWORD=$(($# - 1)); COMP_WORDS=("$@"); _railbird railbird "${@: -1}" "${@: -2:1}""#;
        let script =
            format!("set -- railbird {words} ''; . ./script; {call}; echo ${{COMPREPLY[*]}}");
        finish(
            Command::new("bash")
                .args(["-c", &script])
                .current_dir(&home),
        )
        .stdout
    };
    // With nothing offered, bash completes a path.
    assert_eq!(offered("check").trim(), "");
    assert!(offered("check --format").contains("csv"));
    assert!(
        offered("stats war --by").contains("aces")
            && offered("stats war --vary").contains("pickup")
    );
}

#[test]
fn paths_and_commands_reach_the_program_exactly_as_given() {
    let names = [
        "'s-hertogenbosch",
        "middle",
        "pupils'",
        "–long dash",
        "Ｆｕｌｌ",
    ];
    let files = names.map(|name| format!("{name}/my prog"));
    let class = folder(
        "verbatim",
        &files.each_ref().map(|file| (file.as_str(), PLAY)),
    );
    for run in ["-run", "–run", "--run"] {
        let mut command = checking(&class, "–format csv --games “1”");
        let ran = finish(command.args([run, r#""sh" "./my prog" "12""#]).args(names));
        let rows: Vec<_> = ran.stdout.lines().skip(1).collect();
        assert_eq!((ran.status, rows.len()), (Some(0), names.len()), "{ran:?}");
        for (row, name) in rows.iter().zip(names) {
            assert!(row.contains(&format!("{name},showdown,ok")), "{row}");
        }
    }
}
