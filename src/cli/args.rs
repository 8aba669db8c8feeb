//! The commands and their options. `--help`, the completions and the man page all come from here.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum, ValueHint};

use super::Failure;
use super::game_flags;
use super::game_options::GameOptions;
use crate::games::Kind;

use super::tidy::tidy;
use crate::app::{MOST_MATCH_GAMES, SavedCalls, Sides, Speed, USUAL_MATCH_GAMES};
use crate::check;
use crate::games::roads::MOST_ROLLS;
use crate::study::{MOST_GAMES, MOST_RUNS};
use crate::text::{self, BadItem};

const MOST_THREADS: u64 = 1024;
const LONGEST_TIMEOUT: u64 = 600;

const RUNNING: &str = "Running";

/// The most values that `--vary` takes.
pub const MOST_VALUES: usize = 100;

const EXAMPLES: &str = "\
Examples:
  railbird                                  Pick a game from the menu
  railbird watch war --seed 7 --auto        Watch one game play itself
  railbird call --names 'Left,Right'        Call who will win, against the true odds
  railbird print roads --rolls '4 4 2 5'    Read a game played with your own dice
  railbird stats war --games 1e6 --summary  Summarise a million games
  railbird odds showdown --seed 7 --turn 3  See who is likely to win
  railbird check games.txt                  Find where your own program breaks the rules";

/// Watch, rewind and study three games of pure chance: Showdown, War and Roads.
///
/// Without a command, railbird opens its menu. Press ? there for the keys and the rules.
#[derive(Debug, Parser)]
#[command(name = "railbird", bin_name = "railbird", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Watch one game, full screen
    ///
    /// Without a seed or hands, Showdown gets a deal that makes no result likelier than 90%.
    #[command(after_help = "Example:\n  railbird watch war --seed 7 --auto --speed 10")]
    Watch(WatchArgs),
    /// Play a match: call who will win, against the true odds
    #[command(after_help = "Example:\n  railbird call war --games 10 --names 'Left,Right'")]
    #[command(mut_args = game_flags::for_a_match)]
    Call(CallArgs),
    /// Print one game, as text or JSON
    #[command(
        after_help = "Example:\n  railbird print war --hand1 'AH 2C 9D' --hand2 'QS 5D 3H' --coins HTTH"
    )]
    Print(PrintArgs),
    /// Play many games and summarise them
    #[command(
        after_help = "Examples:\n  railbird stats war --games 1e6 --summary --over 500\n  railbird stats roads --games 100 --runs 100 --summary\n  railbird stats war --format csv --columns aces,strength\n  railbird stats roads --board 10"
    )]
    #[command(mut_args = game_flags::for_statistics)]
    Stats(StatsArgs),
    /// Say who is likely to win
    #[command(after_help = "Example:\n  railbird odds showdown --hand1 A5 --hand2 'A2 A1 A1'")]
    Odds(OddsArgs),
    /// Find where a program, or its output, breaks the rules
    ///
    /// The exit status is 0 if all is well, 1 if a rule is broken, and 2 if anything could not be
    /// read. Rules on which correct programs differ, such as the size of the deal, are left to the
    /// program unless they are given.
    #[command(
        after_help = "Examples:\n  railbird check --run './project3 12'\n  railbird check --build 'make -B' --run './project3 12' submissions/* --format csv\n  ./my-game | railbird check"
    )]
    #[command(mut_args = game_flags::for_a_check)]
    Check(CheckArgs),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  railbird completions fish > ~/.config/fish/completions/railbird.fish"
    )]
    Completions {
        /// The shell that will read the script
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = "Example:\n  railbird man > railbird.1 && man ./railbird.1")]
    Man,
}

#[derive(Clone, Copy, Debug, Args)]
pub struct LookArgs {
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    /// Turn off the animations
    #[arg(long)]
    pub no_motion: bool,
}

#[derive(Debug, Args)]
pub struct WatchArgs {
    /// Open at this turn, or at the last if the game is shorter
    #[arg(long, value_name = "N", default_value = "0")]
    #[arg(value_parser = turn, allow_hyphen_values = true)]
    pub turn: usize,
    /// Start with autoplay on
    #[arg(long)]
    pub auto: bool,
    /// Autoplay's speed in turns a second, 0.5 to 200 [default: each game's own pace]
    #[arg(long, value_name = "TURNS_A_SECOND", allow_hyphen_values = true)]
    pub speed: Option<Speed>,
    /// Show the odds from the start
    #[arg(long)]
    pub odds: bool,
    /// Names for the two sides, with a comma between them and up to 12 columns each
    #[arg(long, value_name = "NAMES", value_parser = Sides::read_list)]
    pub names: Option<Sides>,
    #[command(flatten)]
    pub look: LookArgs,
    #[command(flatten)]
    pub game: GameOptions,
}

#[derive(Debug, Args)]
pub struct CallArgs {
    /// How many games to call, 1 to 100
    #[arg(long, value_name = "N", default_value_t = USUAL_MATCH_GAMES as u64)]
    #[arg(value_parser = from_one_to(MOST_MATCH_GAMES as u64), allow_hyphen_values = true)]
    pub games: u64,
    /// One to four callers, with commas between them and up to 12 columns each
    #[arg(long, value_name = "NAMES")]
    pub names: Option<String>,
    /// Resume a match from the calls that were printed when it was quit
    #[arg(long, value_name = "CALLS", requires = "seed")]
    pub calls: Option<SavedCalls>,
    #[command(flatten)]
    pub look: LookArgs,
    #[command(flatten)]
    pub game: GameOptions,
}

#[derive(Debug, Args)]
pub struct PrintArgs {
    /// The output: a transcript as text, or one JSON object
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: Format,
    #[command(flatten)]
    pub game: GameOptions,
}

#[derive(Debug, Args)]
pub struct StatsArgs {
    /// How many games to play, on consecutive seeds: 1 to 1e12
    #[arg(long, value_name = "N", default_value = "500")]
    #[arg(value_parser = from_one_to(MOST_GAMES), allow_hyphen_values = true)]
    pub games: u64,
    /// The most threads to use, 1 to 1,024. No more than one for each core is used [default: one
    /// for each core]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = from_one_to(MOST_THREADS), allow_hyphen_values = true)]
    pub threads: Option<u64>,
    /// Leave out the line for each game. In CSV, write a row for the whole run or for each group
    #[arg(long)]
    pub summary: bool,
    /// The output: a report as text, a CSV row for each game, or the summary as JSON
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: TableFormat,
    #[arg(long, value_name = "FACTOR", help = by_help())]
    pub by: Option<String>,
    #[arg(long, value_name = "OPTION[=VALUES]", help = vary_help())]
    pub vary: Option<String>,
    /// Play this many separate runs of --games each, 1 to 1,000, and count how many of their 95%
    /// intervals hold Player 1's chance, or their share of all the games if that is not known
    #[arg(long, value_name = "N")]
    #[arg(value_parser = from_one_to(MOST_RUNS), allow_hyphen_values = true)]
    pub runs: Option<u64>,
    /// Also report the share of games that last over N turns
    #[arg(long, value_name = "N")]
    #[arg(value_parser = up_to(u32::MAX), allow_hyphen_values = true)]
    pub over: Option<u32>,
    /// Add columns to the CSV of games. Each name is a factor of --by, hand1 or hand2, with commas
    /// between them
    #[arg(long, value_name = "NAMES")]
    pub columns: Option<String>,
    /// Roads: give each racer's exact chance of being on each cell after N rolls, 0 to 1,000. No
    /// games are played
    #[arg(long, value_name = "N", conflicts_with_all = ["by", "vary", "runs", "over", "columns"])]
    #[arg(value_parser = up_to(MOST_ROLLS), allow_hyphen_values = true)]
    pub board: Option<u32>,
    #[command(flatten)]
    pub game: GameOptions,
}

#[derive(Debug, Args)]
pub struct OddsArgs {
    /// Give the odds after this turn, or after the last if the game is shorter
    #[arg(long, value_name = "N", default_value = "0")]
    #[arg(value_parser = turn, allow_hyphen_values = true)]
    pub turn: usize,
    /// The output: a few lines of text, or one JSON object
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: Format,
    #[command(flatten)]
    pub game: GameOptions,
}

#[derive(Debug, Args)]
pub struct CheckArgs {
    /// One program's output: a file of one game or many, a folder of such files, or - [default:
    /// standard input]. With --run, the program's folder [default: this one]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// The output: a report as text, a gradebook with a CSV row for each program, or one JSON
    /// object
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: TableFormat,
    /// Print only the table that has a row for each program
    #[arg(long)]
    pub summary: bool,
    /// Add a last column to the CSV, with the first fault, the reason why the output is unreadable,
    /// or what an ok left untested
    #[arg(long)]
    pub reasons: bool,
    #[command(flatten)]
    pub running: RunArgs,
    #[command(flatten)]
    pub game: GameOptions,
}

#[derive(Debug, Args)]
pub struct RunArgs {
    /// Run this shell command in each folder, and check what it prints. It runs other people's code
    /// with your own rights, and is not a sandbox
    #[arg(long, value_name = "COMMAND", help_heading = RUNNING)]
    pub run: Option<String>,
    /// Run this shell command once in each folder first, to build the program
    #[arg(long, value_name = "COMMAND", requires = "run", help_heading = RUNNING)]
    pub build: Option<String>,
    /// How many different games to collect from each program: 1 to 1,000 [default: 300, or 20 on
    /// the real clock, and then more until every case of the rules has come up]
    #[arg(long, value_name = "N", requires = "run", help_heading = RUNNING)]
    #[arg(value_parser = from_one_to(check::MOST_GAMES), allow_hyphen_values = true)]
    pub games: Option<u64>,
    /// The program's first line of input. After that it gets Enter, and this again where Enter is
    /// refused
    #[arg(long, value_name = "TEXT", requires = "run", allow_hyphen_values = true, help_heading = RUNNING)]
    pub input: Option<String>,
    /// Stop a run that prints nothing for this many seconds: 1 to 600. Above 30, a program's
    /// time for everything grows in proportion
    #[arg(long, value_name = "SECONDS", default_value_t = check::USUAL_TIMEOUT, requires = "run", help_heading = RUNNING)]
    #[arg(value_parser = from_one_to(LONGEST_TIMEOUT), allow_hyphen_values = true)]
    pub timeout: u64,
    /// Keep each run's output and the report in this folder. Earlier runs and reports are kept
    #[arg(long, value_name = "FOLDER", requires = "run", value_hint = ValueHint::DirPath, help_heading = RUNNING)]
    pub save: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum TableFormat {
    Text,
    Csv,
    Json,
}

impl Cli {
    pub fn read(args: impl Iterator<Item = OsString>) -> Result<Self, clap::Error> {
        let typed: Vec<OsString> = args.collect();
        let program = Self::command();
        let tidied = tidy(&typed, &program);
        Self::from_arg_matches(&program.try_get_matches_from(tidied)?)
    }
}

impl LookArgs {
    /// Combines the flags that came before the command with those that came after it.
    pub fn or(self, other: Self) -> Self {
        Self {
            ascii: self.ascii || other.ascii,
            no_motion: self.no_motion || other.no_motion,
        }
    }

    pub fn refuse(self) -> Result<(), Failure> {
        let flag = if self.ascii {
            "--ascii"
        } else if self.no_motion {
            "--no-motion"
        } else {
            return Ok(());
        };
        let message = format!("{flag} applies only to the menu, watch and call");
        Err(Failure::BadInput(message))
    }
}

fn turn(text: &str) -> Result<usize, BadItem> {
    let turn = text::count(text, 0..=u64::MAX)?;
    Ok(usize::try_from(turn).unwrap_or(usize::MAX))
}

fn from_one_to(most: u64) -> impl Fn(&str) -> Result<u64, BadItem> + Clone {
    move |text| text::count(text, 1..=most)
}

fn up_to(most: u32) -> impl Fn(&str) -> Result<u32, BadItem> + Clone {
    move |text| Ok(text::count(text, 0..=most.into())? as u32)
}

fn by_help() -> String {
    let factors = Kind::ALL.map(|kind| {
        let facts = kind.facts();
        format!("{} in {}", facts.factor_keys().join(", "), facts.title)
    });
    let factors = factors.join("; ");
    format!("Group the games by a factor: {factors}")
}

fn vary_help() -> String {
    format!(
        "Play the same seeds under several values of one rule. List up to {MOST_VALUES} values, \
         as in OPTION=1,3 or OPTION=10..16. OPTION alone takes all its values, or a few if there \
         are many"
    )
}
