//! Writes the statistics as CSV and JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::grouping::{GroupFigures, Run};
use super::{Study, columns};
use crate::cli::json::{fields, given_hands};
use crate::games::{ExactFigures, Measure, Outcome};
use crate::study::{Distribution, End, PlayedGame, Share, Summary, test_of_fairness};

/// The figures of each measure in a summary's row, by their names in JSON.
const CSV_FIGURES: [&str; 6] = ["mean", "sd", "ci95", "median", "min", "max"];

const SHARE_PARTS: [&str; 3] = ["share", "low", "high"];

pub fn write_csv_header(out: &mut dyn Write, study: &Study) -> io::Result<()> {
    let facts = study.run.setup().facts();
    let mut names = vec!["game", "seed", "result"];
    names.extend(facts.measures.iter().map(|measure| measure.key));
    names.extend(study.run.key());
    names.extend(study.over.map(|_| "over"));
    names.extend(study.columns.iter().map(|column| column.key(facts)));
    writeln!(out, "{}", names.join(","))
}

/// Writes one game's row. Every field is a number or a fixed word, so none needs quoting.
pub fn write_csv_row(
    out: &mut Vec<u8>,
    study: &Study,
    batch: usize,
    game: &PlayedGame,
) -> io::Result<()> {
    let run = &study.run;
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
    match study.over {
        None => {}
        Some(_) if tally.outcome == Outcome::Endless => write!(out, ",")?,
        Some(length) => write!(out, ",{}", u8::from(tally.turns() > length))?,
    }
    columns::write_fields(out, &study.columns, &run.batch(batch).setup, game)?;
    writeln!(out)
}

/// Writes a row for each group, or one for the whole run.
pub fn write_csv_summary(out: &mut dyn Write, study: &Study) -> io::Result<()> {
    let run = &study.run;
    let (names, figures) = csv_columns(study, &run.summary());
    let Some(key) = run.key() else {
        return writeln!(out, "{names}\n{figures}");
    };
    writeln!(out, "{key},{names}")?;
    for row in run.rows() {
        let (_, figures) = csv_columns(study, row.summary);
        writeln!(out, "{},{figures}", row.name)?;
    }
    Ok(())
}

/// A summary's header row and its row of figures. The figures are the same as in the JSON.
fn csv_columns(study: &Study, summary: &Summary) -> (String, String) {
    let facts = study.run.setup().facts();
    let json = summary_json(study, summary, None);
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
    for part in SHARE_PARTS {
        add(format!("player1_{part}"), &json["shares"]["player1"][part]);
    }
    for Measure { key, .. } in facts.measures {
        for figure in CSV_FIGURES {
            add(format!("{key}_{figure}"), &json["measures"][key][figure]);
        }
    }
    if study.over.is_some() {
        for part in SHARE_PARTS {
            add(format!("over_{part}"), &json["over"][part]);
        }
    }
    (names.join(","), figures.join(","))
}

pub fn to_json(study: &Study) -> Value {
    let run = &study.run;
    let setup = run.setup();
    let exact = run.exact();
    let (played, wanted) = run.progress();
    let mut head = json!({
        "game": setup.facts().name,
        "games": played,
        "first_seed": setup.seed(),
        "options": setup.options_json(),
    });
    let groups: Vec<_> = run
        .rows()
        .iter()
        .map(|row| group_json(study, row))
        .collect();
    let grouping = match run {
        Run::Whole(_) => json!({}),
        Run::ByFactor(batch, factor) => {
            let left_out = batch.games_left_out(*factor);
            let test = batch.extras.groups[*factor].test().ok().map(|test| {
                json!({ "chi_squared": test.chi_squared, "df": test.degrees_of_freedom, "p": test.p.0 })
            });
            json!({ "by": run.key(), "left_out": left_out, "groups_test": test, "groups": groups })
        }
        Run::Varied(variation) => {
            head["options"][variation.setting.key] = Value::Null;
            json!({ "vary": run.key(), "groups": groups })
        }
        Run::Repeated(runs) => {
            let covered = runs
                .exact_or_pooled(exact)
                .map_or(0, |truth| runs.covered(truth));
            json!({ "runs": runs.batches.len(), "covered": covered, "groups": groups })
        }
    };
    let interrupted = json!({ "interrupted": played < wanted });
    let whole = summary_json(study, &run.summary(), exact);
    let fair_p = match run {
        // The rows of a variation share their seeds, so their games are not independent.
        Run::Varied(_) => None,
        _ => test_of_fairness(run.summary().wins()).map(|p| p.0),
    };
    let fairness = json!({ "fair_p": fair_p });
    fields([
        head,
        given_hands(setup),
        interrupted,
        whole,
        fairness,
        grouping,
    ])
    .into()
}

fn group_json(study: &Study, row: &GroupFigures) -> Value {
    let mut head = json!({ "value": row.json, "games": row.summary.games() });
    if let Some(seed) = row.first_seed {
        head["first_seed"] = seed.into();
    }
    fields([head, summary_json(study, row.summary, row.exact)]).into()
}

fn summary_json(study: &Study, summary: &Summary, exact: Option<ExactFigures>) -> Value {
    let measures = study.run.setup().facts().measures;
    let mut json = json!({ "results": {}, "shares": {}, "measures": {} });
    for outcome in Outcome::ALL {
        json["results"][outcome.key()] = summary.count(outcome).into();
        json["shares"][outcome.key()] = share_json(summary.share(outcome));
    }
    for (measure, spread) in measures.iter().zip(&summary.measures) {
        json["measures"][measure.key] = figures(spread);
    }
    json["exact"] = match exact {
        Some(exact) => json!({ "player1": exact.player1(), measures[0].key: exact.turns }),
        None => Value::Null,
    };
    if let Some(length) = study.over {
        let lengths = summary.lengths();
        let count = json!({ "length": length, "games": lengths.games_over(length) });
        json["over"] = fields([count, share_json(lengths.share_over(length))]).into();
    }
    json
}

fn share_json(share: Option<Share>) -> Value {
    json!({
        "share": share.map(|share| share.share),
        "low": share.map(|share| share.low),
        "high": share.map(|share| share.high),
    })
}

fn figures(measure: &Distribution) -> Value {
    let [fewest, most] = [End::Fewest, End::Most].map(|end| measure.extreme(end));
    json!({
        "mean": measure.mean(),
        "sd": measure.sd(),
        "ci95": measure.ci95(),
        "median": measure.median().map(without_a_needless_fraction),
        "min": fewest.map(|game| game.value),
        "min_seed": fewest.map(|game| game.seed),
        "max": most.map(|game| game.value),
        "max_seed": most.map(|game| game.seed),
        "histogram": measure.counts().collect::<Vec<_>>(),
    })
}

/// Converts a number so that JSON writes `180` and not `180.0`.
fn without_a_needless_fraction(number: f64) -> Value {
    if number.fract() == 0.0 {
        (number as u64).into()
    } else {
        number.into()
    }
}
