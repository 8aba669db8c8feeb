//! A program on Windows. Its pseudo-console wraps and repaints what passes through it, so a pipe serves better.

use std::io::{self, PipeReader, PipeWriter};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};

use super::Death;

/// The statuses with which Windows ends a program that has crashed.
const CAUSES: [(u32, &str); 5] = [
    (0xc000_0005, "an access violation"),
    (0xc000_0094, "a division by zero"),
    (0xc000_00fd, "a stack overflow"),
    (0xc000_0374, "a damaged heap"),
    (0xc000_0409, "an abort, or a buffer overrun"),
];

pub fn shell(command: &str) -> Command {
    let mut shell = Command::new("cmd");
    shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
    shell
}

pub fn output_channel() -> io::Result<(PipeReader, PipeWriter)> {
    io::pipe()
}

pub fn kill_all(child: &Child) {
    let mut taskkill = Command::new("taskkill");
    taskkill.args(["/T", "/F", "/PID", &child.id().to_string()]);
    // It fails only if they have all gone.
    let _ = taskkill
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status();
}

/// A program is never found busy, so it is never paused.
pub fn is_busy(_: u32) -> bool {
    false
}

pub fn pause(_: &Child) {}

pub fn resume(_: &Child) {}

pub fn death(status: ExitStatus, _: &[u8]) -> Option<Death> {
    let code = status.code()?.cast_unsigned();
    let (_, cause) = CAUSES.iter().find(|&&(known, _)| known == code)?;
    Some(Death(cause.to_string()))
}
