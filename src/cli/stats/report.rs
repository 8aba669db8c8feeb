//! Statistics for people to read, in plain ASCII.

use std::io::{self, Write};

use super::grouping::Run;
use crate::cli::table::{self, Column};
use crate::games::{AnySetup, Describe, Facts, Odds, Outcome, Player, each_game};
use crate::study::{Batch, Distribution, End, Histogram, PlayedGame, ROUGH_BELOW, Share, Summary};
use crate::text::{capitalised, counted, plural, thousands, uncapitalised};

const HISTOGRAM_ROWS: u32 = 22;
const LONGEST_BAR: u64 = 50;
const SHARE_BAR: usize = 20;

pub fn write_heading(out: &mut dyn Write, run: &Run) -> io::Result<()> {
    let setup = run.setup();
    let games = counted(run.batches()[0].games, "game");
    let rules = match run {
        Run::Varied(variation) => {
            let others = setup.rules_in_brief_without(Some(variation.setting));
            format!(
                "for each value of --{}, with {others}",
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

/// The line for a game, after a subheading if it is the first under a value of an option.
pub fn write_game(out: &mut Vec<u8>, run: &Run, batch: usize, game: &PlayedGame) -> io::Result<()> {
    if let Run::Varied(variation) = run
        && game.number == 1
    {
        let (value, _) = variation.rows[batch];
        let setting = variation.setting;
        writeln!(out, "\n--{} {}", setting.key, setting.write(value))?;
    }
    each_game!(AnySetup, run.setup(), setup => write_line(out, &setup.game, game))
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

pub fn write_summary(out: &mut dyn Write, run: &Run) -> io::Result<()> {
    match run {
        Run::Whole(batch) => write_whole(out, batch),
        Run::ByFactor(batch, factor) => {
            write_whole(out, batch)?;
            let factor = &batch.setup.facts().factors[*factor];
            write!(out, "\nBy {}: {}.", factor.key, uncapitalised(factor.help))?;
            write_groups(out, run)
        }
        // Figures pooled over different rules would describe no game.
        Run::Varied(_) => write_groups(out, run),
    }
}

/// A row for each group, with a bar for Player 1's share of wins.
fn write_groups(out: &mut dyn Write, run: &Run) -> io::Result<()> {
    const WINS: Outcome = Outcome::Win(Player::One);
    let groups = run.rows();
    let exact = exact_odds(run);
    let mut unwon = vec![Outcome::Draw, Outcome::Endless];
    unwon.retain(|&outcome| groups.iter().any(|group| group.summary.count(outcome) > 0));

    let scale = format!("0%{:^1$}100%", "50%", SHARE_BAR - 5);
    let mut header = vec![
        run.key().unwrap_or_default(),
        "games",
        "Player 1",
        "95% interval",
    ];
    if exact.is_some() {
        header.push("exact");
    }
    header.extend(unwon.iter().map(|outcome| outcome.key()));
    header.extend([run.setup().facts().measures[0].label, &scale]);

    let mut rows = vec![cells(&header)];
    for (index, group) in groups.iter().enumerate() {
        let summary = group.summary;
        let Some(share) = summary.share(WINS) else {
            continue;
        };
        let mut row = vec![
            group.name.clone(),
            thousands(summary.games()),
            share.percent(),
            interval(&share),
        ];
        if let Some(exact) = &exact {
            row.push(exact[index].percent(WINS, 2));
        }
        for &outcome in &unwon {
            let percent = 100.0 * summary.count(outcome) as f64 / summary.games() as f64;
            row.push(format!("{percent:.1}%"));
        }
        row.push(match summary.lengths().mean() {
            Some(mean) => format!("{mean:.1}"),
            None => "-".into(),
        });
        row.push(share_bar(share.share));
        rows.push(row);
    }
    write_table(out, rows)?;
    let fewest = groups.iter().map(|group| group.summary.games()).min();
    warn_if_rough(out, fewest.unwrap_or(0))
}

/// For each value of a varied option, if the game has them.
fn exact_odds(run: &Run) -> Option<Vec<Odds>> {
    let Run::Varied(variation) = run else {
        return None;
    };
    variation
        .batches()
        .map(|batch| batch.setup.odds_of_the_rules())
        .collect()
}

fn share_bar(share: f64) -> String {
    let filled = "#".repeat((share * SHARE_BAR as f64).round() as usize);
    let mut bar = format!("{filled:.<SHARE_BAR$}");
    bar.insert(SHARE_BAR / 2, '|');
    bar
}

fn write_whole(out: &mut dyn Write, batch: &Batch) -> io::Result<()> {
    let Batch { setup, summary, .. } = batch;
    let facts = setup.facts();
    let Some(longest) = summary.lengths().extreme(End::Most) else {
        write_table(out, results(facts, summary))?;
        return writeln!(
            out,
            "\nNo game came to an end, so there are no averages or records."
        );
    };
    write_table(out, measures(facts, summary))?;
    if summary.count(Outcome::Endless) > 0 {
        writeln!(
            out,
            "Endless games count in no average, record or histogram."
        )?;
    }
    write_table(out, results(facts, summary))?;
    warn_if_rough(out, summary.lengths().games())?;
    writeln!(out, "\n{}s per game", capitalised(facts.turn))?;
    write_histogram(out, summary.lengths())?;
    let [most, nearly_all] =
        [90, 99].map(|percent| u64::from(summary.lengths().percentile(percent).unwrap_or(0)));
    let games = if summary.count(Outcome::Endless) > 0 {
        "the games that end do so"
    } else {
        "games end"
    };
    writeln!(
        out,
        "\n90% of {games} within {}, and 99% within {}.",
        counted(most, facts.turn),
        thousands(nearly_all)
    )?;
    writeln!(
        out,
        "The longest game took {}. To watch it:",
        counted(longest.value.into(), facts.turn)
    )?;
    writeln!(out, "{}", setup.with_seed(longest.seed).watch_command())
}

fn measures(facts: &Facts, summary: &Summary) -> Vec<Vec<String>> {
    let mut rows = vec![cells(&[
        "Per game", "average", "95% +/-", "median", "maximum", "seed", "minimum", "seed",
    ])];
    for (measure, spread) in facts.measures.iter().zip(&summary.measures) {
        rows.extend(measure_row(measure.label, spread));
    }
    rows
}

/// `None` if nothing was measured.
fn measure_row(label: &str, spread: &Distribution) -> Option<Vec<String>> {
    let (mean, margin) = spread.rounded_mean()?;
    let mut row = vec![
        label.into(),
        mean,
        margin.unwrap_or("-".into()),
        thousands(spread.median()?.into()),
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
            facts.heading(outcome),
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

fn interval(share: &Share) -> String {
    share.interval().replace('±', "+/-")
}

fn warn_if_rough(out: &mut dyn Write, games: u64) -> io::Result<()> {
    if games < ROUGH_BELOW {
        writeln!(
            out,
            "Where there are under {ROUGH_BELOW} games, the intervals are rough."
        )?;
    }
    Ok(())
}

/// The first column is aligned left, and the rest right.
fn write_table(out: &mut dyn Write, rows: Vec<Vec<String>>) -> io::Result<()> {
    table::write(out, &[Column::LEFT], rows)
}

fn write_histogram(out: &mut dyn Write, lengths: &Distribution) -> io::Result<()> {
    let Some(bulk) = lengths.bulk() else {
        return Ok(());
    };
    let step = Histogram::round_step(bulk.end() - bulk.start() + 1, HISTOGRAM_ROWS);
    let Histogram {
        start,
        width,
        bins,
        beyond,
    } = lengths.histogram(bulk, step);
    let starts = (start..).step_by(width as usize);
    let label = |first: u32| {
        if width == 1 {
            first.to_string()
        } else {
            format!("{first}-{}", first + width - 1)
        }
    };
    let mut rows: Vec<(String, u64)> = starts.map(label).zip(bins).collect();
    if beyond > 0 {
        rows.push((format!("{}+", start + width * rows.len() as u32), beyond));
    }
    let label_width = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    let tallest = rows.iter().map(|&(_, games)| games).max().unwrap_or(1);
    for (label, games) in rows {
        let bar = "#".repeat((games * LONGEST_BAR).div_ceil(tallest) as usize);
        let percent = 100.0 * games as f64 / lengths.games() as f64;
        let row = format!("{label:>label_width$} {percent:>5.1}% {bar}");
        writeln!(out, "{}", row.trim_end())?;
    }
    Ok(())
}
