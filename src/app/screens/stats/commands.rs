//! Builds the `railbird stats` commands that print the figures on show.

use crate::games::AnySetup;
use crate::study::{Batch, Truth};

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

/// A line that says how the commands after it differ from the figures on show. A shell takes it for
/// a comment, so it can be pasted along with them.
pub fn note(words: &str) -> String {
    format!("# {words}")
}

/// The note for a chart that leaves out the games without a winner, if `runs` have any.
pub fn note_on_games_without_a_winner<'a>(
    truth: Option<Truth>,
    runs: impl IntoIterator<Item = &'a Batch>,
) -> Option<String> {
    let truth = truth?;
    let mut wins = runs.into_iter().map(|run| run.summary.wins());
    wins.any(|wins| truth.games_counted(wins) < wins.games)
        .then(|| {
            note("The table gives shares of all games. The chart left out those with no winner.")
        })
}
