//! Statistics for spreadsheets and scripts.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::grouping::{Row, Run};
use crate::cli::json::{fields, given_hands};
use crate::games::{Facts, Outcome};
use crate::study::{Distribution, End, PlayedGame, Summary};

/// The figures of each measure in a summary's row, by their names in JSON.
const CSV_FIGURES: [&str; 6] = ["mean", "sd", "ci95", "median", "min", "max"];

pub fn write_csv_header(out: &mut dyn Write, run: &Run) -> io::Result<()> {
    let columns: Vec<_> = run
        .setup()
        .facts()
        .measures
        .iter()
        .map(|measure| measure.key)
        .chain(run.key())
        .collect();
    writeln!(out, "game,seed,result,{}", columns.join(","))
}

/// Every field is a number or a fixed word, so none needs quoting.
pub fn write_csv_row(
    out: &mut Vec<u8>,
    facts: &Facts,
    game: &PlayedGame,
    group: Option<String>,
) -> io::Result<()> {
    let PlayedGame {
        number,
        seed,
        tally,
        ..
    } = game;
    write!(out, "{number},{seed},{}", tally.outcome.key())?;
    for value in &tally.measures[..facts.measures.len()] {
        match tally.outcome {
            Outcome::Endless => write!(out, ",")?,
            _ => write!(out, ",{value}")?,
        }
    }
    group.map_or(Ok(()), |group| write!(out, ",{group}"))?;
    writeln!(out)
}

/// A row for each group, or one for the whole run.
pub fn write_csv_summary(out: &mut dyn Write, run: &Run) -> io::Result<()> {
    let columns = |summary: &Summary| {
        let facts = run.setup().facts();
        let mut columns = vec![("games".to_owned(), json!(summary.games()))];
        let json = summary_json(facts, summary);
        columns.extend(
            Outcome::ALL.map(|it| (it.key().to_owned(), json["results"][it.key()].clone())),
        );
        columns.extend(["share", "low", "high"].map(|it| {
            (
                format!("player1_{it}"),
                json["shares"]["player1"][it].clone(),
            )
        }));
        for key in facts.measures.iter().map(|measure| measure.key) {
            columns.extend(CSV_FIGURES.map(|figure| {
                (
                    format!("{key}_{figure}"),
                    json["measures"][key][figure].clone(),
                )
            }));
        }
        columns
    };
    let whole = run.summary();
    let names = run
        .key()
        .map(String::from)
        .into_iter()
        .chain(columns(&whole).into_iter().map(|(name, _)| name));
    writeln!(out, "{}", names.collect::<Vec<_>>().join(","))?;
    let groups = run
        .rows()
        .into_iter()
        .map(|row| (Some(row.name), row.summary));
    for (name, summary) in groups.chain(run.key().is_none().then_some((None, &whole))) {
        let figures = columns(summary).into_iter().map(|(_, it)| {
            if it.is_null() {
                String::new()
            } else {
                it.to_string()
            }
        });
        writeln!(
            out,
            "{}",
            name.into_iter()
                .chain(figures)
                .collect::<Vec<_>>()
                .join(",")
        )?;
    }
    Ok(())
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
    let share = |outcome| {
        let share = summary.share(outcome);
        json!({ "share": share.map(|it| it.share), "low": share.map(|it| it.low), "high": share.map(|it| it.high) })
    };
    let measures = facts
        .measures
        .iter()
        .zip(&summary.measures)
        .map(|(measure, spread)| (measure.key, figures(spread)));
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
