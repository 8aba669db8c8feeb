//! Recognises the notices that a shell or a language's runtime prints when a program crashes.

use std::ops::Range;
use std::sync::LazyLock;

use super::cues::{Cues, Gap};

pub const LOST_OUTPUT: &str = "Output sent to a file is lost in a crash, so the program may have got further than this shows.";

const UNCAUGHT_EXCEPTION: &str = "an uncaught exception";

/// Who printed the notice of a crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeSource {
    /// The runtime's notice, which gives the cause. The shell's notice may follow it.
    Library,
    Shell,
}

static NOTICES: LazyLock<Cues<(NoticeSource, &str)>> = LazyLock::new(|| {
    use NoticeSource::{Library, Shell};
    let shell = r"(?:[\w/-]*sh: (?:line \d+: )?(?:\d+ )?)?";
    let dumped = r"(?: \(core dumped\)|: \d+)?";
    let table = [
        ((Shell, "a segmentation fault"), format!("{shell}segmentation fault{dumped}")),
        ((Shell, "a bus error"), format!(r"{shell}\bbus error\b{dumped}")),
        ((Shell, "a division by zero"), format!("{shell}floating point exception{dumped}")),
        ((Shell, "an illegal instruction"), format!("{shell}illegal instruction{dumped}")),
        // A program may print "aborted" itself, so only the exact forms of real notices are
        // matched.
        ((Shell, "an abort"), format!(r"{shell}abort(?:ed \(core dumped\)| trap: \d+)|(?-i:^Aborted) $|sh: abort\b|\] aborted|line \d+: \d+ aborted")),
        ((Library, "a double free"), r"(?:free\(\): )?double free (?:detected|or corruption)".into()),
        ((Library, "stack smashing"), r"(?:stack smashing|buffer overflow) detected".into()),
        ((Library, "a damaged heap"), r"(?:free|malloc|realloc|munmap_chunk)\(\): (?:invalid|corrupted|unaligned)|corrupted (?:size|double-linked)|pointer being freed was not".into()),
        ((Library, "a failed assertion"), r"assertion (?:[`'][[:print:]]*' failed|failed:)".into()),
        ((Library, "a memory error"), r"error: addresssanitizer".into()),
        ((Library, UNCAUGHT_EXCEPTION), r#"(?-i:Traceback \(most recent call last\):|Exception in thread "main")"#.into()),
    ];
    Cues::new(Gap::WithinALine, table)
});

pub struct CrashNotice {
    pub source: NoticeSource,
    /// The cause, in words that can follow "crashed with".
    pub cause: &'static str,
    pub span: Range<usize>,
}

impl CrashNotice {
    /// Whether the notice's line may begin with other words that belong to it, as in
    /// `game.c:12: main: Assertion failed`.
    pub fn may_have_a_prefix(&self) -> bool {
        self.cause != UNCAUGHT_EXCEPTION
    }
}

pub fn notice_in(line: &str) -> Option<CrashNotice> {
    let ((source, cause), span) = NOTICES.find(line, 0..line.len())?;
    Some(CrashNotice {
        source,
        cause,
        span,
    })
}

/// Finds the first notice of a crash in a run's output.
pub fn first_notice_in(output: &[u8]) -> Option<CrashNotice> {
    let mut start = 0;
    for chunk in output.utf8_chunks() {
        if let Some(notice) = notice_in(chunk.valid()) {
            let span = start + notice.span.start..start + notice.span.end;
            return Some(CrashNotice { span, ..notice });
        }
        start += chunk.valid().len() + chunk.invalid().len();
    }
    None
}

/// Whether `reply` is nothing but the failure of a program that could not use an empty line, as
/// when Python's `int(input())` is given Enter. The program was then asking a question.
pub fn is_about_an_empty_answer(reply: &[u8]) -> bool {
    const OPENINGS: [&str; 3] = ["Traceback", "Exception in thread", "terminate called"];
    const CAUSES: [&str; 7] = [
        "ValueError",
        "string index",
        "KeyError: ''",
        "NumberFormat",
        "StringIndex",
        "InputMismatch",
        "invalid_argument",
    ];
    let reply = String::from_utf8_lossy(reply);
    OPENINGS
        .iter()
        .any(|opening| reply.trim_start().starts_with(opening))
        && CAUSES.iter().any(|cause| reply.contains(cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notice_is_told_from_a_programs_own_words() {
        let notices = [
            "Segmentation fault (core dumped)",
            "bash: line 1:  4127 Segmentation fault      ./duel 12",
            "zsh: abort      ./a.out",
            "Abort trap: 6",
            "Aborted",
            "Bus error: 10",
            "free(): double free detected in tcache 2",
            "*** stack smashing detected ***: terminated",
        ];
        for line in notices {
            assert!(notice_in(line).is_some(), "{line}");
        }
        for line in [
            "Press q to abort",
            "The attack is aborted",
            "Aborted attack!",
            "No fault of Player 1",
        ] {
            assert!(notice_in(line).is_none(), "{line}");
        }
    }
}
