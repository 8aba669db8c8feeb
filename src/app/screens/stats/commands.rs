//! Builds the `railbird stats` commands that print the figures on show.

use crate::games::AnySetup;
use crate::study::Batch;

/// The number of games that a command should play to give a batch's figures so far.
pub fn games_to_repeat(batch: &Batch) -> u64 {
    match batch.summary.games() {
        0 => batch.games,
        played => played,
    }
}

/// Builds one command. `flags` is either empty or starts with a space.
pub fn command(setup: &AnySetup, games: u64, flags: &str) -> String {
    format!(
        "{} --games {games}{flags} --summary",
        setup.command("stats")
    )
}
