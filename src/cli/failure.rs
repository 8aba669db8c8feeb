//! Why a command stopped early, what the user is told, and the exit status.

use std::error::Error;
use std::io;
use std::process::ExitCode;

use clap::CommandFactory;
use clap::error::{ContextKind, ErrorKind};

use super::args::Cli;
use super::{is_stdout_coloured, note, to_stdout};
use crate::games::Kind;
use crate::text::{BadItem, printable, shortened};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    BadInput(String),
    #[error("cannot write the output: {0}")]
    Write(#[from] io::Error),
    #[error("{0}")]
    System(String),
    #[error("stopped by signal {0}")]
    Signal(u8),
    /// The command has already printed what is wrong, and only this exit status is left to return.
    #[error("exit status {0}")]
    AlreadyReported(u8),
    /// clap hands over `--help` and `--version` as errors.
    #[error("{0}")]
    HelpWanted(clap::Error),
}

impl Failure {
    pub fn in_option(name: &str, item: BadItem) -> Self {
        Self::BadInput(format!("--{name}: {item}"))
    }

    pub fn report(self) -> ExitCode {
        let status = match self {
            Self::HelpWanted(help) => {
                let help = help.render();
                let written = to_stdout(|out| {
                    if is_stdout_coloured() {
                        write!(out, "{}", help.ansi())
                    } else {
                        write!(out, "{help}")
                    }
                });
                return written.map_or_else(Self::report, |()| ExitCode::SUCCESS);
            }
            Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Signal(signal) => return ExitCode::from(128 + signal),
            Self::AlreadyReported(status) => return ExitCode::from(status),
            Self::Write(_) | Self::System(_) => 1,
            Self::BadInput(_) => 2,
        };
        note(format_args!("railbird: {self}"));
        ExitCode::from(status)
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        if error.use_stderr() {
            Self::BadInput(in_one_line(&error))
        } else {
            Self::HelpWanted(error)
        }
    }
}

/// Rewords clap's error as one line, in the style of railbird's other messages.
fn in_one_line(error: &clap::Error) -> String {
    let argument = context(error, ContextKind::InvalidArg).unwrap_or_default();
    let first_word = argument.split(' ').next().unwrap_or_default();
    let name = first_word.trim_matches(['<', '>']);
    let own_words = match error.kind() {
        ErrorKind::ValueValidation => error.source().map(|cause| format!("{name}: {cause}")),
        ErrorKind::InvalidValue => unknown_value(error).map(|item| format!("{name}: {item}")),
        ErrorKind::UnknownArgument => Some(unknown_option(error, &argument).to_string()),
        ErrorKind::InvalidSubcommand => Some(unknown_command(error).to_string()),
        ErrorKind::MissingRequiredArgument if name == "GAME" => {
            let [others @ .., last] = Kind::ALL.map(|kind| kind.facts().name);
            Some(format!(
                "GAME is missing: use {} or {last}",
                others.join(", ")
            ))
        }
        ErrorKind::MissingRequiredArgument if name == "SHELL" => {
            Some("SHELL is missing: use bash, elvish, fish, powershell or zsh".into())
        }
        _ => None,
    };
    own_words.unwrap_or_else(|| claps_first_paragraph(error))
}

fn context(error: &clap::Error, kind: ContextKind) -> Option<String> {
    let text = error.get(kind)?.to_string();
    (!text.is_empty()).then_some(text)
}

/// What the user may have meant, if clap has an idea.
fn advice(error: &clap::Error, otherwise: &str) -> String {
    let option = context(error, ContextKind::SuggestedArg);
    let command = context(error, ContextKind::SuggestedSubcommand);
    match option.or(command) {
        Some(known) => format!("did you mean {known}?"),
        None => otherwise.into(),
    }
}

fn unknown_value(error: &clap::Error) -> Option<BadItem> {
    let value = context(error, ContextKind::InvalidValue)?;
    let allowed = context(error, ContextKind::ValidValue)?;
    Some(BadItem::new(&value, format!("is not one of {allowed}")))
}

fn unknown_option(error: &clap::Error, argument: &str) -> BadItem {
    let otherwise = if argument.starts_with('-') {
        "see --help"
    } else {
        "put quotes round a list, or see --help"
    };
    let advice = advice(error, otherwise);
    BadItem::new(argument, format!("is not an option here: {advice}"))
}

fn unknown_command(error: &clap::Error) -> BadItem {
    let word = context(error, ContextKind::InvalidSubcommand).unwrap_or_default();
    if let Some(kind) = Kind::named(&word) {
        let game = kind.facts().name;
        return BadItem::new(
            &word,
            format!("is a game, not a command: use railbird watch {game}"),
        );
    }
    let program = Cli::command();
    let commands: Vec<_> = program
        .get_subcommands()
        .map(clap::Command::get_name)
        .collect();
    let advice = advice(error, &format!("use one of {}", commands.join(", ")));
    BadItem::new(&word, format!("is not a command: {advice}"))
}

fn claps_first_paragraph(error: &clap::Error) -> String {
    let value = context(error, ContextKind::InvalidValue).unwrap_or_default();
    let message = error.to_string().replace(&value, &shortened(&value));
    let mut paragraphs = message.trim_start_matches("error: ").split("\n\n");
    let words: Vec<_> = paragraphs
        .next()
        .unwrap_or_default()
        .split_whitespace()
        .collect();
    printable(&words.join(" "))
}
