//! The table of groups in the report: a row each, with a bar for Player 1's share of wins or for
//! the length.

use std::io::{self, Write};

use super::Study;
use super::grouping::{GroupFigures, Run};
use super::wording::{interval, warn_if_rough, write_table};
use crate::games::{Outcome, Player};
use crate::study::{Share, Truth};
use crate::text::{percent_among, thousands};

const SHARE_BAR: usize = 20;

/// A column's heading, followed by a cell for each group.
type Column = Vec<String>;

fn column(
    heading: &str,
    groups: &[GroupFigures],
    cell: impl Fn(&GroupFigures) -> Option<String>,
) -> Column {
    let cells = groups.iter().map(|group| cell(group).unwrap_or("-".into()));
    [heading.to_owned()].into_iter().chain(cells).collect()
}

/// Writes the table. If there is a `truth`, it marks the intervals that miss it.
pub fn write(out: &mut dyn Write, study: &Study, truth: Option<Truth>) -> io::Result<()> {
    let groups = &study.run.rows();
    if groups.is_empty() {
        return writeln!(out);
    }
    let wins = |group: &GroupFigures| group.summary.share(Outcome::PLAYER_1_WINS);
    let mut columns = vec![
        column(study.run.key().unwrap_or_default(), groups, |group| {
            Some(group.name.clone())
        }),
        column("games", groups, |group| {
            Some(thousands(group.summary.games()))
        }),
        column("Player 1", groups, |group| Some(wins(group)?.percent())),
        column("95% interval", groups, |group| {
            Some(interval(&wins(group)?))
        }),
    ];
    if let Some(truth) = truth {
        let verdict = |share: Share| {
            if share.holds(truth.chance()) {
                "yes"
            } else {
                "NO"
            }
        };
        columns.push(column("holds", groups, |group| {
            Some(verdict(wins(group)?).into())
        }));
    } else if groups.iter().any(|group| group.exact.is_some()) {
        columns.push(column("true", groups, |group| {
            Some(group.exact?.odds.percent(Outcome::PLAYER_1_WINS, 2))
        }));
    }
    columns.extend(other_outcomes(groups));

    let turns = study.run.setup().facts().measures[0].label;
    columns.push(column(turns, groups, |group| {
        Some(format!("{:.1}", group.summary.lengths().mean()?))
    }));
    if let Some(length) = study.over {
        let over = |group: &GroupFigures| group.summary.lengths().share_over(length);
        let heading = format!("over {}", thousands(length.into()));
        columns.push(column(&heading, groups, |group| {
            Some(over(group)?.percent())
        }));
        columns.push(column("95% interval", groups, |group| {
            Some(interval(&over(group)?))
        }));
    }
    columns.push(match &study.run {
        Run::Varied(variation) if variation.leaves_the_results_alone() => {
            length_bars(groups, turns)
        }
        _ => {
            let scale = format!("0%{:^1$}100%", "50%", SHARE_BAR - 5);
            column(&scale, groups, |group| Some(share_bar(wins(group)?.share)))
        }
    });

    let row = |index: usize| columns.iter().map(|column| column[index].clone()).collect();
    write_table(out, (0..=groups.len()).map(row).collect())?;
    let fewest = groups.iter().map(|group| group.summary.games()).min();
    warn_if_rough(out, fewest.unwrap_or(0))
}

/// The columns for the other outcomes. There are none if every game has a winner, since Player 2's
/// share is then the rest.
fn other_outcomes(groups: &[GroupFigures]) -> Vec<Column> {
    let mut outcomes = vec![("draw", Outcome::Draw), ("endless", Outcome::Endless)];
    outcomes.retain(|&(_, outcome)| groups.iter().any(|group| group.summary.count(outcome) > 0));
    if !outcomes.is_empty() {
        outcomes.insert(0, ("Player 2", Outcome::Win(Player::Two)));
    }
    let shares = |(heading, outcome)| {
        column(heading, groups, |group| {
            Some(percent_among(
                group.summary.count(outcome),
                group.summary.games(),
            ))
        })
    };
    outcomes.into_iter().map(shares).collect()
}

/// Bars that start from 0, for a rule that changes only how long a game lasts.
fn length_bars(groups: &[GroupFigures], turns: &str) -> Column {
    let mean = |group: &GroupFigures| group.summary.lengths().mean();
    let longest = groups.iter().filter_map(mean).fold(0.0, f64::max);
    let heading = format!("{:SHARE_BAR$}", format!("average {turns}"));
    column(&heading, groups, |group| {
        let marks = (mean(group)? / longest * SHARE_BAR as f64).round() as usize;
        Some(format!("{:SHARE_BAR$}", "#".repeat(marks)))
    })
}

fn share_bar(share: f64) -> String {
    let filled = "#".repeat((share * SHARE_BAR as f64).round() as usize);
    let mut bar = format!("{filled:.<SHARE_BAR$}");
    bar.insert(SHARE_BAR / 2, '|');
    bar
}
