//! `railbird odds`: who is likely to win.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::args::{Format, OddsArgs};
use super::{Failure, json, to_stdout};
use crate::games::{AnyHistory, AnySetup, Describe, Facts, Odds, Outcome, Precision, each_game};
use crate::threads;

pub fn run(args: OddsArgs) -> Result<(), Failure> {
    let setup = args.game.setup()?;
    let history = setup.clone().play();
    let turn = args.turn.min(history.last_turn());
    threads::start_pool_or_work_alone(2);
    let (odds, in_order) = rayon::join(
        || history.odds(turn, Precision::Fine),
        || history.odds_in_order(turn),
    );
    to_stdout(|out| match args.format {
        Format::Text => {
            write_text(out, &setup, turn, &odds)?;
            if let Some(in_order) = in_order
                && turn < history.last_turn()
            {
                writeln!(out, "That is with both hands shuffled.")?;
                writeln!(out, "\nWith the cards in their present order:")?;
                write_chances(out, setup.facts(), &in_order)?;
            }
            let remark =
                each_game!(AnyHistory, &history, history => Describe::remark_on_opening(history));
            match remark {
                Some(remark) if turn == 0 => writeln!(out, "{remark}"),
                _ => Ok(()),
            }
        }
        Format::Json => writeln!(out, "{}", to_json(&setup, turn, &odds, in_order)),
    })
}

fn write_text(out: &mut dyn Write, setup: &AnySetup, turn: usize, odds: &Odds) -> io::Result<()> {
    let facts = setup.facts();
    let when = if turn == 0 {
        "at the start".into()
    } else {
        format!("after {} {turn}", facts.turn)
    };
    writeln!(out, "{}, seed {}, {when}.", facts.title, setup.seed())?;
    write_chances(out, facts, odds)
}

fn write_chances(out: &mut dyn Write, facts: &Facts, odds: &Odds) -> io::Result<()> {
    let decimals = if odds.is_exact() { 6 } else { 1 };
    for outcome in Outcome::ALL {
        if outcome.winner().is_some() || odds.of(outcome) > 0.0 {
            let percent = odds.percent(outcome, decimals);
            writeln!(
                out,
                "{:<14}{percent:>11}",
                facts.heading(outcome).to_string()
            )?;
        }
    }
    match odds.margin {
        Some(margin) => writeln!(
            out,
            "Sampled, with a 95% margin of {:.2} points.",
            margin * 100.0
        ),
        None => writeln!(out, "These odds are exact."),
    }
}

fn to_json(setup: &AnySetup, turn: usize, odds: &Odds, in_order: Option<Odds>) -> Value {
    let position = json!({
        "game": setup.facts().name,
        "seed": setup.seed(),
        "turn": turn,
        "options": setup.options_json(),
    });
    let mut fields = json::fields([chances_json(odds), position, json::given_hands(setup)]);
    if let Some(in_order) = in_order {
        fields.insert("in_order".into(), chances_json(&in_order));
    }
    fields.into()
}

fn chances_json(odds: &Odds) -> Value {
    // Certainty reads better as 0 and 1 than as 0.0 and 1.0.
    let number = |figure: f64| {
        if figure.fract() == 0.0 {
            Value::from(figure as u8)
        } else {
            figure.into()
        }
    };
    let mut json = json!({});
    for outcome in Outcome::ALL {
        json[outcome.key()] = number(odds.of(outcome));
    }
    json["exact"] = odds.is_exact().into();
    json["margin"] = number(odds.margin.unwrap_or(0.0));
    json
}
