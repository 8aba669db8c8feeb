//! The progress bar of a long run, on stderr.
//!
//! It stops short of the right edge. indicatif's bar fills its line, so the `^C` that a terminal
//! echoes would wrap to the next, and leave the bar standing above the summary.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};

use crate::cli::environment;
use crate::text::thousands;

const SHOWN_AFTER: Duration = Duration::from_secs(1);
const BAR_WIDTH: u64 = 30;

pub struct Progress {
    /// `None` if nobody is watching.
    began: Option<Instant>,
    is_shown: bool,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            began: (io::stderr().is_terminal() && !environment::is_dumb()).then(Instant::now),
            is_shown: false,
        }
    }

    pub fn show(&mut self, (played, wanted): (u64, u64)) {
        if let Some(elapsed) = self
            .began
            .map(|began| began.elapsed())
            .filter(|&elapsed| elapsed > SHOWN_AFTER)
        {
            let mut line = describe(played, wanted, elapsed);
            line.truncate(room(terminal::size().map_or(0, |(columns, _)| columns)));
            self.is_shown = replace_line(&line).is_ok();
        }
    }

    pub fn hide(&mut self) {
        if std::mem::take(&mut self.is_shown) {
            // A bar is not worth failing for.
            let _ = replace_line("");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.hide();
    }
}

/// A terminal that was never told its size reports 0 columns.
fn room(columns: u16) -> usize {
    usize::from(if columns == 0 { 80 } else { columns }).saturating_sub(3)
}

fn replace_line(text: &str) -> io::Result<()> {
    execute!(
        io::stderr(),
        Print(format!("\r{text}")),
        Clear(ClearType::UntilNewLine)
    )
}

fn describe(played: u64, games: u64, elapsed: Duration) -> String {
    let bar = "=".repeat((BAR_WIDTH * played / games) as usize);
    let left = match (elapsed.as_secs_f64() * (games - played) as f64 / played as f64).ceil() as u64
    {
        seconds @ ..120 => format!("{seconds} s"),
        seconds @ ..7200 => format!("{} min", seconds / 60),
        seconds => format!("{} h", thousands(seconds / 3600)),
    };
    format!(
        "[{bar:<0$}] {1}%  {2} games  {left} left",
        BAR_WIDTH as usize,
        100 * played / games,
        thousands(played)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_of_unknown_size_still_gets_a_bar() {
        assert_eq!([0, 2, 40].map(room), [77, 0, 37]);
    }

    #[test]
    fn the_time_left_follows_from_the_pace_so_far() {
        let after = |seconds| describe(1000, 3000, Duration::from_secs(seconds));
        assert_eq!(
            after(2),
            "[==========                    ] 33%  1,000 games  4 s left"
        );
        assert!(after(90).ends_with(" 3 min left") && after(9000).ends_with(" 5 h left"));
    }
}
