//! The processes that a program has started. Only Linux reports them, so elsewhere there are none.

use std::fs;
use std::os::unix::fs::FileTypeExt;

use rustix::process::Pid;

/// The places of two fields in a `stat` file, counted from the end of the program's name.
const STATE: usize = 0;
const SESSION: usize = 3;

/// Reads one of the files that Linux keeps for each thread of `process`.
fn thread_files(process: Pid, name: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{}/task", process.as_raw_pid()))
        .into_iter()
        .flatten()
        .flatten();
    threads.filter_map(move |thread| fs::read_to_string(thread.path().join(name)).ok())
}

/// `root` and all its descendants, with each parent before its children.
pub fn family_of(root: Pid) -> Vec<Pid> {
    let mut family = vec![root];
    for list in thread_files(root, "children") {
        family.extend(ids_in(&list).flat_map(family_of));
    }
    family
}

/// The processes in the session that `leader` began, which railbird has adopted.
pub fn orphans_in(leader: Pid) -> Vec<Pid> {
    // Linux gives an orphan to the first thread.
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
    let session = leader.as_raw_pid().to_string();
    let is_in_the_session = |&process: &Pid| {
        thread_files(process, "stat").any(|stat| field_of(&stat, SESSION) == Some(&session))
    };
    ids_in(&list.unwrap_or_default())
        .filter(is_in_the_session)
        .collect()
}

/// Whether any thread of `process` is computing, or waiting for the disk.
pub fn is_busy(process: Pid) -> bool {
    thread_files(process, "stat").any(|stat| matches!(field_of(&stat, STATE), Some("R" | "D")))
}

/// Whether the standard output of `process` goes into a pipe.
pub fn writes_to_a_pipe(process: Pid) -> bool {
    let output = fs::metadata(format!("/proc/{}/fd/1", process.as_raw_pid()));
    output.is_ok_and(|output| output.file_type().is_fifo())
}

fn ids_in(list: &str) -> impl Iterator<Item = Pid> {
    list.split_whitespace()
        .filter_map(|id| Pid::from_raw(id.parse().ok()?))
}

/// One of the fields that follow the program's name, which may have brackets of its own.
fn field_of(stat: &str, index: usize) -> Option<&str> {
    let (_, fields) = stat.rsplit_once(") ")?;
    fields.split(' ').nth(index)
}
