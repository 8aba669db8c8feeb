//! `railbird odds`: who is likely to win.

use std::io::{self, Write};

use serde_json::Value;

use super::args::{Format, OddsArgs};
use super::{Failure, json, to_stdout};
use crate::games::{AnyHistory, AnySetup, Describe, Odds, Outcome, Precision, each_game};

pub fn run(args: OddsArgs) -> Result<(), Failure> {
    let setup = args.game.setup()?;
    let history = setup.clone().play();
    let turn = args.turn.min(history.last_turn());
    let odds = history.odds(turn, Precision::Fine);
    to_stdout(|out| match args.format {
        Format::Text => {
            write_text(out, &setup, turn, &odds)?;
            let remark =
                each_game!(AnyHistory, &history, history => Describe::remark_on_opening(history));
            match remark {
                Some(remark) if turn == 0 => writeln!(out, "{remark}"),
                _ => Ok(()),
            }
        }
        Format::Json => writeln!(out, "{}", to_json(&setup, turn, &odds)),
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
    let decimals = if odds.is_exact() { 6 } else { 1 };
    for outcome in Outcome::ALL {
        if outcome.winner().is_some() || odds.of(outcome) > 0.0 {
            let percent = odds.percent(outcome, decimals);
            writeln!(out, "{:<14}{percent:>11}", facts.heading(outcome))?;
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

fn to_json(setup: &AnySetup, turn: usize, odds: &Odds) -> Value {
    // Certainty reads better as 0 and 1 than as 0.0 and 1.0.
    let number = |figure: f64| {
        if figure.fract() == 0.0 {
            Value::from(figure as u8)
        } else {
            figure.into()
        }
    };
    let chances = Outcome::ALL.map(|outcome| (outcome.key(), number(odds.of(outcome))));
    let rest = [
        ("exact", odds.is_exact().into()),
        ("margin", number(odds.margin.unwrap_or(0.0))),
        ("game", setup.facts().name.into()),
        ("seed", setup.seed().into()),
        ("turn", turn.into()),
        ("options", setup.options_json()),
    ];
    json::fields([
        chances.into_iter().chain(rest).collect(),
        json::given_hands(setup),
    ])
    .into()
}
