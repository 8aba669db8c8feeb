//! `railbird print`: one game's transcript.

use std::cmp::Ordering;
use std::io::{self, IsTerminal, Write};

use clap::builder::styling::{AnsiColor, Style};
use serde_json::json;

use super::args::{Format, PrintArgs};
use super::{Failure, is_dumb_terminal, no_color, note, to_stdout};
use crate::games::{AnyHistory, Describe, Endless, History, Ink, LuckItem, Paint, Player, each_game};
use crate::text::counted;

pub fn run(args: PrintArgs) -> Result<(), Failure> {
    let setup = args.game.setup()?;
    args.game.announce_seed(&setup);
    each_game!(AnyHistory, &setup.play(), history => print(history, args.format))
}

fn print<G: Describe>(history: &History<G>, format: Format) -> Result<(), Failure> {
    let is_coloured = io::stdout().is_terminal() && !no_color() && !is_dumb_terminal();
    let paint: Paint = if is_coloured { in_colour } else { |_, symbol| symbol.into() };
    to_stdout(|out| match format {
        Format::Text => G::write_transcript(history, out, paint),
        Format::Json => write_json(history, out),
    })?;
    remark_on_script(history);
    Ok(())
}

/// Tokens get a background, because yellow is hard to read on white and blue on black.
fn in_colour(ink: Ink, symbol: char) -> String {
    let style: Style = match ink {
        Ink::Token(Player::One) => AnsiColor::Black.on(AnsiColor::Yellow),
        Ink::Token(Player::Two) => AnsiColor::BrightWhite.on(AnsiColor::Blue),
        Ink::Penalty => AnsiColor::Red.on_default(),
        Ink::Finish => AnsiColor::Green.on_default(),
    };
    format!("{style}{symbol}{style:#}")
}

/// Writes the events one by one, a line each, so that a long game needs no tree in memory.
fn write_json<G: Describe>(history: &History<G>, out: &mut dyn Write) -> io::Result<()> {
    let fields = |object: serde_json::Value| object.as_object().cloned().unwrap_or_default();
    let repeats = if let Some(Endless::Repeats { turn }) = history.endless { Some(turn) } else { None };
    let mut head =
        fields(json!({ "game": G::FACTS.name, "seed": history.setup.seed, "options": history.setup.options_json() }));
    head.extend(fields(G::opening_json(history)));
    head.insert(G::FACTS.script.key.into(), LuckItem::write_script(&history.full_script()).into());
    head.extend(fields(json!({ "outcome": history.outcome.key(), "turns": history.last_turn(), "repeats": repeats })));

    writeln!(out, "{{")?;
    for (name, value) in head {
        writeln!(out, "  \"{name}\": {value},")?;
    }
    writeln!(out, "  \"events\": [")?;
    for (turn, event) in history.turns() {
        let mut object = fields(json!({ "turn": turn }));
        object.extend(fields(history.setup.game.event_json(event, history.state(turn))));
        let comma = if turn < history.last_turn() { "," } else { "" };
        writeln!(out, "    {}{comma}", serde_json::Value::from(object))?;
    }
    writeln!(out, "  ]\n}}")
}

fn remark_on_script<G: Describe>(history: &History<G>) {
    let (name, given, taken) = (G::FACTS.script.key, history.setup.script.len(), history.luck_taken);
    let items = |count: usize| counted(count as u64, "item");
    match given.cmp(&taken) {
        Ordering::Less if given > 0 => {
            note(format_args!(
                "railbird: --{name} ran out after {}, and seed {} took over",
                items(given),
                history.setup.seed
            ));
        }
        Ordering::Greater => note(format_args!("railbird: --{name} has {} left over", items(given - taken))),
        Ordering::Less | Ordering::Equal => {}
    }
}
