//! Statistics for people to read, in plain ASCII.

use std::io::{self, Write};

use super::grouping::Run;
use crate::games::{Describe, Facts, Outcome, Player};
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

/// Before the first game of each value of an option.
pub fn write_subheading(
    out: &mut Vec<u8>,
    run: &Run,
    index: usize,
    game: &PlayedGame,
) -> io::Result<()> {
    match run {
        Run::Varied(it) if game.number == 1 => {
            writeln!(
                out,
                "\n--{} {}",
                it.setting.key,
                it.setting.write(it.rows[index].0)
            )
        }
        _ => Ok(()),
    }
}

pub fn write_line<G: Describe>(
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
            write!(
                out,
                "\nBy {}: {}.",
                run.key().unwrap_or_default(),
                uncapitalised(batch.setup.facts().factors[*factor].help)
            )?;
            write_groups(out, run)
        }
        // Figures pooled over different rules would describe no game.
        Run::Varied(_) => write_groups(out, run),
    }
}

/// A row for each group, with a bar for Player 1's share of wins.
fn write_groups(out: &mut dyn Write, run: &Run) -> io::Result<()> {
    let facts = run.setup().facts();
    let groups = run.rows();
    let exact: Option<Vec<_>> = run
        .batches()
        .iter()
        .map(|it| {
            it.setup
                .odds_of_the_rules()
                .filter(|_| matches!(run, Run::Varied(_)))
        })
        .collect();
    let unwon: Vec<_> = [Outcome::Draw, Outcome::Endless]
        .into_iter()
        .filter(|&it| groups.iter().any(|row| row.summary.count(it) > 0))
        .collect();

    let mut header = [
        run.key().unwrap_or_default(),
        "games",
        "Player 1",
        "95% interval",
    ]
    .map(String::from)
    .to_vec();
    header.extend(
        exact
            .iter()
            .map(|_| "exact".into())
            .chain(unwon.iter().map(|it| it.key().into())),
    );
    header.extend([
        facts.measures[0].label.into(),
        format!("0%{:^1$}100%", "50%", SHARE_BAR - 5),
    ]);
    let mut rows = vec![header];
    for (index, group) in groups.iter().enumerate() {
        let Some(share) = group.summary.share(Outcome::Win(Player::One)) else {
            continue;
        };
        let mut row = vec![
            group.name.clone(),
            thousands(group.summary.games()),
            share.percent(),
            interval(&share),
        ];
        row.extend(
            exact
                .iter()
                .map(|odds| odds[index].percent(Outcome::Win(Player::One), 2)),
        );
        row.extend(unwon.iter().map(|&it| {
            format!(
                "{:.1}%",
                100.0 * group.summary.count(it) as f64 / group.summary.games() as f64
            )
        }));
        row.push(
            group
                .summary
                .lengths()
                .mean()
                .map_or("-".into(), |mean| format!("{mean:.1}")),
        );
        let mut bar = format!(
            "{:.<SHARE_BAR$}",
            "#".repeat((share.share * SHARE_BAR as f64).round() as usize)
        );
        bar.insert(SHARE_BAR / 2, '|');
        row.push(bar);
        rows.push(row);
    }
    write_table(out, &rows)?;
    warn_if_rough(
        out,
        groups
            .iter()
            .map(|group| group.summary.games())
            .min()
            .unwrap_or(0),
    )
}

fn write_whole(out: &mut dyn Write, batch: &Batch) -> io::Result<()> {
    let Batch { setup, summary, .. } = batch;
    let facts = setup.facts();
    let Some(longest) = summary.lengths().extreme(End::Most) else {
        write_table(out, &results(facts, summary))?;
        return writeln!(
            out,
            "\nNo game came to an end, so there are no averages or records."
        );
    };
    write_table(out, &measures(facts, summary))?;
    if summary.count(Outcome::Endless) > 0 {
        writeln!(
            out,
            "Endless games count in no average, record or histogram."
        )?;
    }
    write_table(out, &results(facts, summary))?;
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
    let header = [
        "Per game", "average", "95% +/-", "median", "maximum", "seed", "minimum", "seed",
    ];
    let rows = facts
        .measures
        .iter()
        .zip(&summary.measures)
        .filter_map(|(measure, spread)| {
            let (mean, margin) = spread.rounded_mean()?;
            let mut row = vec![
                measure.label.into(),
                mean,
                margin.unwrap_or("-".into()),
                thousands(spread.median()?.into()),
            ];
            for game in [spread.extreme(End::Most)?, spread.extreme(End::Fewest)?] {
                row.extend([thousands(game.value.into()), game.seed.to_string()]);
            }
            Some(row)
        });
    std::iter::once(header.map(String::from).into())
        .chain(rows)
        .collect()
}

fn results(facts: &Facts, summary: &Summary) -> Vec<Vec<String>> {
    let rows = summary.outcomes().map(|(outcome, share)| {
        vec![
            facts.heading(outcome),
            thousands(summary.count(outcome)),
            share.percent(),
            interval(&share),
        ]
    });
    std::iter::once(
        ["Result", "games", "share", "95% interval"]
            .map(String::from)
            .into(),
    )
    .chain(rows)
    .collect()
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
fn write_table(out: &mut dyn Write, rows: &[Vec<String>]) -> io::Result<()> {
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    writeln!(out)?;
    for row in rows {
        write!(out, "{:<1$}", row[0], width(0))?;
        for (column, cell) in row.iter().enumerate().skip(1) {
            write!(out, "  {cell:>0$}", width(column))?;
        }
        writeln!(out)?;
    }
    Ok(())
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
        let row = format!(
            "{label:>label_width$} {:>5.1}% {bar}",
            100.0 * games as f64 / lengths.games() as f64
        );
        writeln!(out, "{}", row.trim_end())?;
    }
    Ok(())
}
