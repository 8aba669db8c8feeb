//! The processes that a program has started. Only Linux reports them, so elsewhere there are none.

use std::fs;

use rustix::process::Pid;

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
        let children = list
            .split_whitespace()
            .filter_map(|id| Pid::from_raw(id.parse().ok()?));
        family.extend(children.flat_map(family_of));
    }
    family
}

/// Whether any thread of `process` is computing, or waiting for the disk.
pub fn is_busy(process: Pid) -> bool {
    thread_files(process, "stat").any(|stat| {
        // The state follows the program's name, which may have brackets of its own.
        stat.rsplit_once(") ")
            .is_some_and(|(_, state)| state.starts_with(['R', 'D']))
    })
}
