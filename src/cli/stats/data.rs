//! Statistics for spreadsheets and scripts.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use crate::games::{Facts, Outcome, Tally};
use crate::study::{Batch, Distribution, End};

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
    let results = Outcome::ALL.map(|outcome| (outcome.key().to_owned(), summary.count(outcome).into()));
    let measures = setup
        .facts()
        .measures
        .iter()
        .zip(&summary.measures)
        .map(|(measure, spread)| (measure.key.to_owned(), figures(spread)));
    json!({
        "game": setup.facts().name,
        "games": summary.games(),
        "first_seed": setup.seed(),
        "options": setup.options_json(),
        "interrupted": !batch.is_done(),
        "results": Map::from_iter(results),
        "measures": Map::from_iter(measures),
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
    })
}
