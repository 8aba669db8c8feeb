//! What every tab of the statistics is.

use crate::app::Session;
use crate::app::keys::{Binding, Direction, Need, bind};
use crate::games::{AnySetup, Kind};
use crate::study::{Batch, Finding, Job};
use crossterm::event::KeyCode::{Down, Enter, Left, Right, Up};

/// The screen plays one `main` batch, which all tabs share. A tab may play more of its own.
pub trait Tab {
    fn name(&self) -> &'static str;

    /// Whether a game's statistics have this tab.
    fn suits(&self, _kind: Kind) -> bool {
        true
    }

    /// Whether `+` and `-` set the size of its batches along with the main one's.
    fn follows_main_size(&self) -> bool {
        true
    }

    fn keys(&self) -> Vec<Binding<TabAction>>;

    /// Answers with a game to watch, if the action asks for one.
    fn act(&mut self, action: TabAction, main: &Batch, session: &mut Session) -> Option<AnySetup>;

    /// The main batch has been replaced, for other rules or another seed.
    fn start_again(&mut self, _old: &Batch, _main: &Batch) {}

    /// Those that are played while this tab is on show.
    fn batches<'a>(&'a self, main: &'a Batch) -> Vec<&'a Batch> {
        vec![main]
    }

    fn own_batches(&mut self) -> Vec<&mut Batch> {
        Vec::new()
    }

    /// Any work that it needs besides its batches.
    fn next_job(&self) -> Option<Job> {
        None
    }

    fn record(&mut self, _finding: &Finding) {}

    /// The commands that print the figures on show.
    fn commands(&self, main: &Batch) -> Vec<String>;
}

/// The keys and clicks that a tab can give a meaning to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TabAction {
    Row(Direction),
    Sideways(Direction),
    Cursor(Direction),
    Wheel(Direction),
    Pick(Pick),
    Add,
    Toggle,
    Watch,
}

/// Something on a tab that was clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// A factor or an option, by its place.
    Subject(usize),
    Row(usize),
    Value(u32),
}

pub fn row_keys(meaning: &'static str) -> Binding<TabAction> {
    bind(meaning)
        .pair(Up, Down, TabAction::Row)
        .hint("pick", Need::Basic)
}

pub fn sideways_keys(meaning: &'static str) -> Binding<TabAction> {
    bind(meaning)
        .pair(Left, Right, TabAction::Sideways)
        .hint("pick", Need::Basic)
}

pub fn watch_key(meaning: &'static str, hint: &'static str) -> Binding<TabAction> {
    bind(meaning)
        .key(Enter, TabAction::Watch)
        .hint(hint, Need::Basic)
}

/// The games that a command should play to give a batch's figures so far.
pub fn games_to_repeat(batch: &Batch) -> u64 {
    match batch.summary.games() {
        0 => batch.games,
        played => played,
    }
}

/// `grouping` is empty, or flags with a space in front.
pub fn command(setup: &AnySetup, games: u64, grouping: &str) -> String {
    format!(
        "{} --games {games}{grouping} --summary",
        setup.command("stats")
    )
}
