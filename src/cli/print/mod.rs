//! `railbird print`: one game's transcript.

mod data;

use std::cmp::Ordering;
use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};

use super::args::{Format, PrintArgs};
use super::{Failure, is_stdout_coloured, note, to_stdout};
use crate::games::{
    AnyHistory, AnySetup, Describe, History, Ink, Player, Role, TranscriptLine, each_game,
};
use crate::text::counted;

pub fn run(args: PrintArgs) -> Result<(), Failure> {
    let setup = args.game.setup()?;
    args.game.announce_seed(&setup);
    each_game!(AnySetup, &setup, setup => args.game.remark_on_hands(setup));
    each_game!(AnyHistory, &setup.play(), history => print(history, args.format))
}

fn print<G: Describe>(history: &History<G>, format: Format) -> Result<(), Failure> {
    let is_coloured = is_stdout_coloured();
    to_stdout(|out| match format {
        Format::Text => history
            .transcript()
            .try_for_each(|(_, line)| write_line::<G>(out, &line, is_coloured)),
        Format::Json => data::write(history, out),
    })?;
    remark_on_script(history);
    Ok(())
}

fn write_line<G: Describe>(
    out: &mut dyn Write,
    line: &TranscriptLine,
    is_coloured: bool,
) -> io::Result<()> {
    if !is_coloured || line.role != Role::Picture {
        return writeln!(out, "{}", line.text);
    }
    let dressed = |symbol: char| G::ink(symbol).map_or(symbol.into(), |ink| in_colour(ink, symbol));
    writeln!(
        out,
        "{}",
        line.text
            .to_string()
            .chars()
            .map(dressed)
            .collect::<String>()
    )
}

/// Colours one symbol of a board. The pieces get a background, because yellow and cyan are hard to
/// read on white.
fn in_colour(ink: Ink, symbol: char) -> String {
    let style: Style = match ink {
        Ink::Token(Player::One) => AnsiColor::Black.on(AnsiColor::Yellow),
        Ink::Token(Player::Two) => AnsiColor::Black.on(AnsiColor::Cyan),
        Ink::Penalty => AnsiColor::Red.on_default(),
        Ink::Finish => AnsiColor::Green.on_default(),
    };
    format!("{style}{symbol}{style:#}")
}

fn remark_on_script<G: Describe>(history: &History<G>) {
    let name = G::FACTS.script.key;
    let given = history.setup.script.len();
    let taken = history.luck_taken;
    let items = |count: usize| counted(count as u64, "item");
    match given.cmp(&taken) {
        Ordering::Less if given > 0 => {
            note(format_args!(
                "railbird: --{name} ran out after {}, and seed {} took over",
                items(given),
                history.setup.seed
            ));
        }
        Ordering::Greater => note(format_args!(
            "railbird: --{name} has {} left over",
            items(given - taken)
        )),
        Ordering::Less | Ordering::Equal => {}
    }
}
