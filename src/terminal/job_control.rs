//! How railbird stands with the shell that started it: in the foreground or not.

use std::io;

use rustix::process::{self, getpgrp, getpid, getsid, kill_process};
use rustix::termios::tcgetpgrp;

pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Whether a shell could resume railbird after Ctrl-Z. Such a shell gives each job its own process
/// group. Under `ssh -t` or `xterm -e`, railbird is in the session leader's group instead.
pub fn can_be_resumed() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Stops the process, as using the terminal from the background would. Doing it by a signal avoids
/// a system call that would be retried as soon as the process wakes.
pub fn wait_for_foreground() -> io::Result<()> {
    Ok(kill_process(getpid(), process::Signal::TTOU)?)
}
