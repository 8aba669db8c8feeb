//! The part of the report on how long games last: a histogram, and a few sentences.

use std::io::{self, Write};

use super::wording::interval;
use crate::games::{AnySetup, Outcome};
use crate::study::{Distribution, End, Histogram, ROUGH_BELOW, Summary};
use crate::text::{capitalised, counted, percent_among, thousands};

const HISTOGRAM_ROWS: u32 = 22;
const LONGEST_BAR: f64 = 50.0;

/// What to call the games that the figures of lengths are about.
fn games_measured(summary: &Summary) -> &'static str {
    if summary.count(Outcome::Endless) > 0 {
        "finished games"
    } else {
        "games"
    }
}

/// Writes the sentence that `--over` asks for.
pub fn write_share_over(
    out: &mut dyn Write,
    setup: &AnySetup,
    summary: &Summary,
    length: u32,
) -> io::Result<()> {
    let Some(share) = summary.lengths().share_over(length) else {
        return Ok(());
    };
    let (percent, interval) = (share.percent(), interval(&share));
    let (games, length) = (
        games_measured(summary),
        counted(length.into(), setup.facts().turn),
    );
    writeln!(
        out,
        "\n{percent} of {games} lasted over {length} (95% interval: {interval})."
    )
}

pub fn write(out: &mut dyn Write, setup: &AnySetup, summary: &Summary) -> io::Result<()> {
    let lengths = summary.lengths();
    let Some(longest) = lengths.extreme(End::Most) else {
        return Ok(());
    };
    let turn = setup.facts().turn;
    let turns = |number: u32| counted(number.into(), turn);
    let games = games_measured(summary);

    writeln!(out, "\n{}s per game", capitalised(turn))?;
    write_histogram(out, lengths)?;
    writeln!(out)?;
    // With fewer than a hundred games, 99% of them is all of them.
    if lengths.games() >= ROUGH_BELOW
        && let [Some(most), Some(nearly_all)] = [90, 99].map(|percent| lengths.percentile(percent))
    {
        let nearly_all = thousands(nearly_all.into());
        writeln!(
            out,
            "At least 90% of {games} ended within {}, and 99% within {nearly_all}.",
            turns(most)
        )?;
    }
    let which = match lengths.games() {
        1 if summary.games() == 1 => "The game",
        1 => "The one game that ended",
        _ => "The longest game",
    };
    writeln!(out, "{which} took {}. To watch it:", turns(longest.value))?;
    writeln!(out, "{}", setup.with_seed(longest.seed).watch_command())
}

/// A bar whose length is in proportion to `part` out of `longest`. A value too small for one mark
/// gets a dot.
pub fn bar(part: f64, longest: f64) -> String {
    match (LONGEST_BAR * part / longest).round() as usize {
        0 if part > 0.0 => ".".into(),
        marks => "#".repeat(marks),
    }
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
    let label = |first: u32| match width {
        1 => first.to_string(),
        _ => format!("{first}-{}", first + width - 1),
    };
    let percent = |games: u64| percent_among(games, lengths.games());

    let end = start + width * bins.len() as u32;
    let label_width = label(end - width).len();
    let tallest = bins.iter().copied().max().unwrap_or(1);
    for (first, &games) in (start..).step_by(width as usize).zip(&bins) {
        let bar = bar(games as f64, tallest as f64);
        let row = format!("{:>label_width$} {:>6} {bar}", label(first), percent(games));
        writeln!(out, "{}", row.trim_end())?;
    }
    // These get no bar, because it would be compared with bins that are much narrower.
    if beyond > 0 {
        writeln!(
            out,
            "{:>label_width$} {:>6}",
            format!("{end}+"),
            percent(beyond)
        )?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rare_length_gets_a_dot_and_the_tail_no_bar() {
        let mut lengths = Distribution::default();
        for (length, games) in [(1, 5_000), (2, 1), (4, 2_500), (90, 30)] {
            (0..games).for_each(|seed| lengths.add(length, seed));
        }
        let mut out = Vec::new();
        write_histogram(&mut out, &lengths).unwrap();
        let [long, short] = [50, 25].map(|marks| "#".repeat(marks));
        let expected =
            format!("1  66.4% {long}\n2  <0.1% .\n3     0%\n4  33.2% {short}\n5+   0.4%\n");
        assert_eq!(String::from_utf8(out).unwrap(), expected);
    }
}
