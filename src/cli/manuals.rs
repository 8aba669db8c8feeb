//! The completion scripts and the man page, which come from the same declarations as `--help`.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Cli;
use crate::games::{HAND_KEYS, Kind};

pub fn write_completions(shell: Shell, out: &mut dyn Write) -> io::Result<()> {
    // The generator panics if a write fails, so it writes to a buffer first.
    let mut program = with_suggestions(Cli::command());
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "railbird", &mut script);
    if shell == Shell::Bash {
        script = with_paths_for_bash(&String::from_utf8_lossy(&script)).into();
    }

    /// Adds the values of `--by`, `--vary` and `--columns` for completion. They depend on the game,
    /// so clap does not know them.
    fn with_suggestions(program: Command) -> Command {
        let mut factors = Vec::new();
        let mut rules = Vec::new();
        for kind in Kind::ALL {
            factors.extend(kind.facts().factor_keys());
            rules.extend(kind.settings().into_iter().map(|setting| setting.key));
        }
        let columns = [&factors[..], &HAND_KEYS].concat();
        program.mut_subcommand("stats", |stats| {
            let stats = stats.mut_arg("columns", |arg| {
                arg.value_parser(PossibleValuesParser::new(columns))
            });
            let stats = stats.mut_arg("by", |by| {
                by.value_parser(PossibleValuesParser::new(factors))
            });
            stats.mut_arg("vary", |vary| {
                vary.value_parser(PossibleValuesParser::new(rules))
            })
        })
    }

    /// Makes bash complete paths. The generated script offers options there instead, and bash
    /// completes a path only if nothing is offered.
    fn with_paths_for_bash(script: &str) -> String {
        let heading = "railbird__subcmd__check)\n";
        let guard = "            [[ ${cur} != -* && ( ${prev} != --* || ${prev} == --summary ) ]] && return 0\n";
        script.replacen(
            &format!("        {heading}"),
            &format!("        {heading}{guard}"),
            1,
        )
    }
    out.write_all(&script)?;
    if shell == Shell::Fish {
        write_fish_values(&program, out)?;
    }
    Ok(())
}

/// Adds the positional values, such as the game, which the generator leaves out for fish.
fn write_fish_values(program: &Command, out: &mut dyn Write) -> io::Result<()> {
    for command in program.get_subcommands() {
        let values = command.get_positionals().flat_map(Arg::get_possible_values);
        let names = values
            .map(|value| value.get_name().to_owned())
            .collect::<Vec<_>>()
            .join(" ");
        if !names.is_empty() {
            let here = format!("__fish_railbird_using_subcommand {}", command.get_name());
            writeln!(out, "complete -c railbird -n \"{here}\" -f")?;
            let is_unnamed = format!("{here}; and not __fish_seen_subcommand_from {names}");
            writeln!(
                out,
                "complete -c railbird -n \"{is_unnamed}\" -a \"{names}\""
            )?;
        }
    }
    Ok(())
}

/// Writes one page for the whole program. By itself the generator would refer to a separate page
/// for each command.
pub fn write_man_page(out: &mut dyn Write) -> io::Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    out.write_all(sections(&program)?.as_bytes())?;
    for command in program.get_subcommands() {
        let subsections = sections(command)?.replace("\n.SH ", "\n.SS ");
        writeln!(
            out,
            ".SH \"RAILBIRD {}\"{subsections}",
            command.get_name().to_uppercase()
        )?;
    }
    page.render_version_section(out)
}

/// Writes a command's sections. The generator's own synopsis shows options without their values,
/// and has no examples.
fn sections(command: &Command) -> io::Result<String> {
    let usage = command.clone().render_usage().to_string();
    let mut roff = format!(
        "\n.SH SYNOPSIS\n{}\n",
        escaped(usage.trim_start_matches("Usage: "))
    )
    .into_bytes();
    let page = Man::new(command.clone());
    page.render_description_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    let after_help = command
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    if let Some((_heading, examples)) = after_help.split_once('\n') {
        writeln!(roff, ".SH EXAMPLES\n.nf\n{}\n.fi", escaped(examples))?;
    }
    Ok(String::from_utf8_lossy(&roff).into_owned())
}

/// Escapes text for the man page, so that it can be copied from there into a shell.
fn escaped(text: &str) -> String {
    text.replace('-', r"\-").replace('\'', r"\(aq")
}
