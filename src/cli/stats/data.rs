//! Statistics for spreadsheets and scripts.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::grouping::{Row, Run};
use crate::cli::json::{fields, given_hands};
use crate::games::{Facts, Measure, Outcome};
use crate::study::{Distribution, End, PlayedGame, Summary};

/// The figures of each measure in a summary's row, by their names in JSON.
const CSV_FIGURES: [&str; 6] = ["mean", "sd", "ci95", "median", "min", "max"];

pub fn write_csv_header(out: &mut dyn Write, run: &Run) -> io::Result<()> {
    let mut columns = vec!["game", "seed", "result"];
    columns.extend(
        run.setup()
            .facts()
            .measures
            .iter()
            .map(|measure| measure.key),
    );
    columns.extend(run.key());
    writeln!(out, "{}", columns.join(","))
}

/// Every field is a number or a fixed word, so none needs quoting.
pub fn write_csv_row(
    out: &mut Vec<u8>,
    run: &Run,
    batch: usize,
    game: &PlayedGame,
) -> io::Result<()> {
    let PlayedGame {
        number,
        seed,
        tally,
        ..
    } = game;
    write!(out, "{number},{seed},{}", tally.outcome.key())?;
    let measures = run.setup().facts().measures.len();
    for value in &tally.measures[..measures] {
        match tally.outcome {
            Outcome::Endless => write!(out, ",")?,
            _ => write!(out, ",{value}")?,
        }
    }
    if let Some(group) = run.group_of(batch, game) {
        write!(out, ",{group}")?;
    }
    writeln!(out)
}

/// A row for each group, or one for the whole run.
pub fn write_csv_summary(out: &mut dyn Write, run: &Run) -> io::Result<()> {
    let facts = run.setup().facts();
    let (names, figures) = csv_columns(facts, &run.summary());
    let Some(key) = run.key() else {
        return writeln!(out, "{names}\n{figures}");
    };
    writeln!(out, "{key},{names}")?;
    for row in run.rows() {
        let (_, figures) = csv_columns(facts, row.summary);
        writeln!(out, "{},{figures}", row.name)?;
    }
    Ok(())
}

/// A summary's column names and its figures, each with commas between. The figures are JSON's.
fn csv_columns(facts: &Facts, summary: &Summary) -> (String, String) {
    let json = summary_json(facts, summary);
    let mut names = vec!["games".to_owned()];
    let mut figures = vec![summary.games().to_string()];
    let mut add = |name: String, figure: &Value| {
        names.push(name);
        figures.push(match figure {
            Value::Null => String::new(),
            _ => figure.to_string(),
        });
    };
    for outcome in Outcome::ALL {
        add(outcome.key().into(), &json["results"][outcome.key()]);
    }
    for part in ["share", "low", "high"] {
        add(format!("player1_{part}"), &json["shares"]["player1"][part]);
    }
    for Measure { key, .. } in facts.measures {
        for figure in CSV_FIGURES {
            add(format!("{key}_{figure}"), &json["measures"][key][figure]);
        }
    }
    (names.join(","), figures.join(","))
}

pub fn to_json(run: &Run) -> Value {
    let setup = run.setup();
    let (played, wanted) = run.progress();
    let mut head = json!({
        "game": setup.facts().name,
        "games": played,
        "first_seed": setup.seed(),
        "options": setup.options_json(),
    });
    let group = |Row { json, summary, .. }| {
        fields([
            json!({ "value": json, "games": summary.games() }),
            summary_json(setup.facts(), summary),
        ])
    };
    let groups: Vec<_> = run.rows().into_iter().map(group).collect();
    let grouping = match run {
        Run::Whole(_) => json!({}),
        Run::ByFactor(..) => json!({ "by": run.key(), "groups": groups }),
        Run::Varied(variation) => {
            head["options"][variation.setting.key] = Value::Null;
            json!({ "vary": run.key(), "groups": groups })
        }
    };
    let whole = summary_json(setup.facts(), &run.summary());
    fields([
        head,
        given_hands(setup),
        json!({ "interrupted": played < wanted }),
        whole,
        grouping,
    ])
    .into()
}

fn summary_json(facts: &Facts, summary: &Summary) -> Value {
    let mut json = json!({ "results": {}, "shares": {}, "measures": {} });
    for outcome in Outcome::ALL {
        let share = summary.share(outcome);
        json["results"][outcome.key()] = summary.count(outcome).into();
        json["shares"][outcome.key()] = json!({
            "share": share.map(|share| share.share),
            "low": share.map(|share| share.low),
            "high": share.map(|share| share.high),
        });
    }
    for (measure, spread) in facts.measures.iter().zip(&summary.measures) {
        json["measures"][measure.key] = figures(spread);
    }
    json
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
