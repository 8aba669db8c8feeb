//! Why a command stopped early, what the user is told, and the exit status.

use std::io;
use std::process::ExitCode;

use clap::CommandFactory;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::args::Cli;
use super::note;
use crate::games::Kind;
use crate::text::{BadItem, shortened};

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
    /// The output has said what is wrong, and this is the status to exit with.
    #[error("exit status {0}")]
    AlreadyTold(u8),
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
                return help
                    .print()
                    .map_or_else(|error| Self::Write(error).report(), |()| ExitCode::SUCCESS);
            }
            Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Signal(signal) => return ExitCode::from(128 + signal),
            Self::AlreadyTold(status) => return ExitCode::from(status),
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

/// Says what clap found wrong in the style of every other complaint.
fn in_one_line(error: &clap::Error) -> String {
    let context = |kind| {
        error
            .get(kind)
            .map(ContextValue::to_string)
            .filter(|text| !text.is_empty())
    };
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let name = argument
        .split(' ')
        .next()
        .unwrap_or_default()
        .trim_matches(['<', '>']);
    let suggestion =
        context(ContextKind::SuggestedArg).or_else(|| context(ContextKind::SuggestedSubcommand));
    let advice = |otherwise: &str| {
        suggestion
            .as_ref()
            .map_or(otherwise.into(), |known| format!("did you mean {known}?"))
    };
    let cause = std::error::Error::source(error);
    match (
        error.kind(),
        context(ContextKind::InvalidValue),
        context(ContextKind::ValidValue),
        cause,
    ) {
        (ErrorKind::ValueValidation, .., Some(cause)) => format!("{name}: {cause}"),
        (ErrorKind::InvalidValue, Some(value), Some(allowed), _) => {
            format!(
                "{name}: {}",
                BadItem::new(&value, format!("is not one of {allowed}"))
            )
        }
        (ErrorKind::UnknownArgument, ..) => {
            let otherwise = if argument.starts_with('-') {
                "see --help"
            } else {
                "put quotes round a list, or see --help"
            };
            BadItem::new(
                &argument,
                format!("is not an option here: {}", advice(otherwise)),
            )
            .to_string()
        }
        (ErrorKind::InvalidSubcommand, ..) => {
            let word = context(ContextKind::InvalidSubcommand).unwrap_or_default();
            let program = Cli::command();
            let commands: Vec<_> = program
                .get_subcommands()
                .map(clap::Command::get_name)
                .collect();
            let problem = match Kind::named(&word) {
                Some(kind) => format!(
                    "is a game, not a command: use railbird watch {}",
                    kind.facts().name
                ),
                None => format!(
                    "is not a command: {}",
                    advice(&format!("use one of {}", commands.join(", ")))
                ),
            };
            BadItem::new(&word, problem).to_string()
        }
        (ErrorKind::MissingRequiredArgument, ..) if name == "GAME" => {
            "GAME is missing: use showdown, war or roads".into()
        }
        (ErrorKind::MissingRequiredArgument, ..) if name == "SHELL" => {
            "SHELL is missing: use bash, elvish, fish, powershell or zsh".into()
        }
        _ => {
            let value = context(ContextKind::InvalidValue).unwrap_or_default();
            let message = error.to_string().replace(&value, &shortened(&value));
            let first_paragraph = message
                .trim_start_matches("error: ")
                .split("\n\n")
                .next()
                .unwrap_or_default();
            first_paragraph
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
        }
    }
}
