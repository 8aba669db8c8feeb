//! The progress bar of a long run, on stderr if that is a terminal.

use std::fmt;
use std::time::{Duration, Instant};

use indicatif::{
    HumanDuration, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressState, ProgressStyle,
};

/// The bar appears after this long, so a short run shows none.
const SHOWN_AFTER: Duration = Duration::from_secs(1);

/// The first line is blank, because the `^C` that a terminal echoes pushes the cursor down and
/// leaves that line uncleared.
const TEMPLATE: &str = " \n[{bar:30}] {percent}%  {human_pos} games  {left}";

pub struct Progress {
    bar: ProgressBar,
    began: Instant,
}

impl Progress {
    pub fn new(games: u64) -> Self {
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is well formed");
        let bar = ProgressBar::with_draw_target(Some(games), ProgressDrawTarget::stderr())
            .with_style(style.progress_chars("= ").with_key("left", write_time_left))
            .with_finish(ProgressFinish::AndClear);
        Self {
            bar,
            began: Instant::now(),
        }
    }

    pub fn show(&self, played: u64) {
        if self.is_due() {
            self.bar.set_position(played);
        }
    }

    /// Hides the bar while `write` runs, since its output may be going to the same terminal.
    pub fn while_hidden<T>(&self, write: impl FnOnce() -> T) -> T {
        if self.is_due() {
            self.bar.suspend(write)
        } else {
            write()
        }
    }

    fn is_due(&self) -> bool {
        self.began.elapsed() > SHOWN_AFTER
    }
}

/// Writes the estimated time left. There is no estimate until the first game is done.
fn write_time_left(state: &ProgressState, out: &mut dyn fmt::Write) {
    if state.pos() > 0 {
        let _ = write!(out, "{:#} left", HumanDuration(state.eta()));
    }
}
