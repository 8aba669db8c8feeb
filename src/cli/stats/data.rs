//! Statistics for spreadsheets and scripts.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::cli::json::{fields, given_hands};
use crate::games::{Facts, Outcome, Tally};
use crate::study::{Batch, Distribution, End, Summary};

pub fn write_csv_header(out: &mut dyn Write, facts: &Facts) -> io::Result<()> {
    let measures: Vec<_> = facts.measures.iter().map(|measure| measure.key).collect();
    writeln!(out, "game,seed,result,{}", measures.join(","))
}

/// Every field is a number or a fixed word, so none needs quoting.
pub fn write_csv_row(out: &mut Vec<u8>, facts: &Facts, number: u64, seed: u64, tally: &Tally) -> io::Result<()> {
    write!(out, "{number},{seed},{}", tally.outcome.key())?;
    for value in &tally.measures[..facts.measures.len()] {
        match tally.outcome {
            Outcome::Endless => write!(out, ",")?,
            _ => write!(out, ",{value}")?,
        }
    }
    writeln!(out)
}

pub fn to_json(batch: &Batch) -> Value {
    let Batch { setup, summary, .. } = batch;
    let run = json!({
        "game": setup.facts().name,
        "games": summary.games(),
        "first_seed": setup.seed(),
        "options": setup.options_json(),
    });
    fields([run, given_hands(setup), json!({ "interrupted": !batch.is_done() }), summary_json(setup.facts(), summary)])
        .into()
}

fn summary_json(facts: &Facts, summary: &Summary) -> Value {
    let share = |outcome| {
        let share = summary.share(outcome);
        json!({ "share": share.map(|it| it.share), "low": share.map(|it| it.low), "high": share.map(|it| it.high) })
    };
    let measures = facts.measures.iter().zip(&summary.measures).map(|(measure, spread)| (measure.key, figures(spread)));
    json!({
        "results": Value::from_iter(Outcome::ALL.map(|outcome| (outcome.key(), summary.count(outcome)))),
        "shares": Value::from_iter(Outcome::ALL.map(|outcome| (outcome.key(), share(outcome)))),
        "measures": Value::from_iter(measures),
    })
}

fn figures(measure: &Distribution) -> Value {
    let [fewest, most] = [End::Fewest, End::Most].map(|end| measure.extreme(end));
    json!({
        "mean": measure.mean(),
        "sd": measure.sd(),
        "ci95": measure.ci95(),
        "median": measure.median(),
        "min": fewest.map(|game| game.value),
        "min_seed": fewest.map(|game| game.seed),
        "max": most.map(|game| game.value),
        "max_seed": most.map(|game| game.seed),
        "histogram": measure.counts().collect::<Vec<_>>(),
    })
}
