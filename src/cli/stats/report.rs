//! Writes the statistics as a text report.

use std::io::{self, Write};

use super::grouping::Run;
use super::wording::{interval, warn_if_rough, write_table};
use super::{Study, group_table, lengths};
use crate::games::{AnySetup, Describe, Facts, Outcome, each_game};
use crate::study::{Distribution, End, PlayedGame, Runs, Summary, Truth, verdicts};
use crate::text::{counted, percent_of, plural, thousands, uncapitalised};

const NEARBY_SEEDS: &str = "A nearby seed repeats most of these games; those of --runs share none.";

pub fn write_heading(out: &mut dyn Write, study: &Study) -> io::Result<()> {
    let run = &study.run;
    let setup = run.setup();
    let mut games = counted(run.batch(0).games, "game");
    if let Run::Repeated(runs) = run {
        games = format!("{} of {games}", counted(runs.batches.len() as u64, "run"));
    }
    let rules = match run {
        Run::Varied(variation) => {
            let others = setup.rules_in_brief_without(Some(variation.setting));
            format!(
                "for each value of --{}, and otherwise with {others}",
                variation.setting.key
            )
        }
        _ => format!("with {}", setup.rules_in_brief()),
    };
    writeln!(
        out,
        "{}: {games} from seed {}, {rules}.",
        setup.facts().title,
        setup.seed()
    )
}

/// Writes the line for a game. If there are several batches, each one's first game gets a
/// subheading.
pub fn write_game(
    out: &mut Vec<u8>,
    study: &Study,
    batch: usize,
    game: &PlayedGame,
) -> io::Result<()> {
    match &study.run {
        Run::Varied(variation) if game.number == 1 => {
            let (value, _) = variation.rows[batch];
            let setting = variation.setting;
            writeln!(out, "\n--{} {}", setting.key, setting.write(value))?;
        }
        Run::Repeated(_) if game.number == 1 => {
            writeln!(out, "\nRun {}, from seed {}", batch + 1, game.seed)?
        }
        _ => {}
    }
    each_game!(AnySetup, study.run.setup(), setup => write_line(out, &setup.game, game))
}

fn write_line<G: Describe>(
    out: &mut Vec<u8>,
    _game: &G,
    PlayedGame { number, tally, .. }: &PlayedGame,
) -> io::Result<()> {
    match tally.outcome {
        Outcome::Endless => return writeln!(out, "Game {number}, endless."),
        Outcome::Win(winner) => write!(out, "Game {number}, {winner} wins")?,
        Outcome::Draw => write!(out, "Game {number}, {}", G::FACTS.draw)?,
    }
    write!(
        out,
        " in {} {}{}.",
        tally.turns(),
        G::FACTS.turn,
        plural(tally.turns().into())
    )?;
    G::write_remarks(tally, out)?;
    writeln!(out)
}

pub fn write_summary(out: &mut dyn Write, study: &Study) -> io::Result<()> {
    let summary = study.run.summary();
    if summary.games() == 0 {
        return writeln!(out, "\nNo game was played.");
    }
    match &study.run {
        Run::Whole(_) => write_whole(out, study, &summary),
        Run::ByFactor(batch, index) => {
            let factor = &batch.setup.facts().factors[*index];
            let help = uncapitalised(&(factor.help)().to_string());
            write!(out, "\nBy {}: {help}.", factor.key)?;
            group_table::write(out, study, None)?;
            let test = verdicts::on_the_groups(factor, batch.extras.groups[*index].test());
            for line in test.into_iter().chain(batch.note_on_games_left_out(*index)) {
                writeln!(out, "{line}")?;
            }
            write_whole(out, study, &summary)
        }
        // Figures pooled over different rules would describe no game.
        Run::Varied(_) => {
            group_table::write(out, study, None)?;
            warn_of_nearby_seeds(out, study)
        }
        Run::Repeated(runs) => {
            let truth = runs.exact_or_pooled(study.run.exact());
            writeln!(out)?;
            if let Some(truth) = truth {
                write_coverage(out, runs, truth)?;
            }
            write!(out, "\nBy run, each 10^12 seeds on from the one before.")?;
            group_table::write(out, study, truth)?;
            write_whole(out, study, &summary)
        }
    }
}

fn write_coverage(out: &mut dyn Write, runs: &Runs, truth: Truth) -> io::Result<()> {
    let (covered, all) = (
        runs.covered(truth) as u64,
        runs.estimates(truth).len() as u64,
    );
    let target = match truth {
        _ if all == 0 => return Ok(()),
        Truth::Exact(_) | Truth::Half => "Player 1's true chance",
        // With one run, the pooled share is that run's own, so its interval cannot miss.
        Truth::Estimated { .. } if all == 1 => return Ok(()),
        Truth::Estimated { .. } => "Player 1's share of all the games",
    };
    let percent = percent_of(truth.chance(), 1.0 - truth.chance());
    let hold = if covered == 1 { "holds" } else { "hold" };
    writeln!(
        out,
        "{} of {} {hold} {target}, {percent}.",
        thousands(covered),
        counted(all, "interval")
    )
}

fn write_whole(out: &mut dyn Write, study: &Study, summary: &Summary) -> io::Result<()> {
    let setup = study.run.setup();
    let facts = setup.facts();
    if summary.lengths().games() == 0 {
        write_table(out, results(facts, summary))?;
        return writeln!(
            out,
            "\nNo game came to an end, so there are no averages or records."
        );
    }
    if let Some(length) = study.over {
        lengths::write_share_over(out, setup, summary, length)?;
    }
    write_table(out, measures(facts, summary))?;
    if summary.count(Outcome::Endless) > 0 {
        writeln!(
            out,
            "Endless games count in no average, record or histogram."
        )?;
    }
    write_table(out, results(facts, summary))?;
    if let Some(line) = verdicts::on_fairness(setup, summary.wins()) {
        writeln!(out, "{line}")?;
    }
    warn_if_rough(out, summary.lengths().games())?;
    warn_of_nearby_seeds(out, study)?;
    lengths::write(out, setup, summary)
}

fn warn_of_nearby_seeds(out: &mut dyn Write, study: &Study) -> io::Result<()> {
    /// In a shorter run, even a seed two higher would not repeat most of the games.
    const FEWEST_GAMES: u64 = 5;
    let is_one_run = !matches!(study.run, Run::Repeated(_));
    if study.has_chosen_seed && is_one_run && study.run.batch(0).games >= FEWEST_GAMES {
        writeln!(out, "{NEARBY_SEEDS}")?;
    }
    Ok(())
}

fn measures(facts: &Facts, summary: &Summary) -> Vec<Vec<String>> {
    let mut rows = vec![cells(&[
        "Per game", "average", "95% +/-", "median", "maximum", "seed", "minimum", "seed",
    ])];
    for (measure, spread) in facts.measures.iter().zip(&summary.measures) {
        rows.extend(measure_row(&measure.title().to_string(), spread));
    }
    rows
}

/// The table's row for one measure. `None` if nothing was measured.
fn measure_row(label: &str, spread: &Distribution) -> Option<Vec<String>> {
    let (mean, margin) = spread.rounded_mean()?;
    let mut row = vec![
        label.into(),
        mean,
        margin.unwrap_or("-".into()),
        spread.written_median()?,
    ];
    for end in [End::Most, End::Fewest] {
        let game = spread.extreme(end)?;
        row.extend([thousands(game.value.into()), game.seed.to_string()]);
    }
    Some(row)
}

fn results(facts: &Facts, summary: &Summary) -> Vec<Vec<String>> {
    let mut rows = vec![cells(&["Result", "games", "share", "95% interval"])];
    for (outcome, share) in summary.outcomes() {
        rows.push(vec![
            facts.heading(outcome).to_string(),
            thousands(summary.count(outcome)),
            share.percent(),
            interval(&share),
        ]);
    }
    rows
}

fn cells(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.into()).collect()
}
