//! The tab that shows one option across its values.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::Clicks;
use super::group_columns::{GroupRow, RowSizes};
use super::group_table::GroupTable;
use super::parts::{Caption, Subjects, caveat};
use crate::app::stats::Action;
use crate::app::stats::by_rule::{self, ByRule, Plot};
use crate::games::{Outcome, Player, Sentence, sentence};
use crate::study::{Batch, Variation};
use crate::ui::theme::{PLAIN, Theme};

pub struct ByRuleView<'a> {
    pub tab: &'a ByRule,
    /// The games that the tabs share.
    pub batch: &'a Batch,
    pub theme: Theme,
}

impl StatefulWidget for ByRuleView<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Clicks) {
        let Self { tab, batch, theme } = self;
        let caption = Caption::new(&finding(tab), &offer(tab).into(), area.width, theme);
        let [above, below] = caption.split(area);
        let [top, middle] = Subjects::split(above);

        let options = ByRule::options(&batch.setup);
        let subjects = Subjects {
            names: options.iter().map(|(setting, _)| setting.key).collect(),
            selected: tab.option,
            help: tab.variation.setting.help.into(),
            pick: |index| Action::ByRule(by_rule::Action::PickOption(index)),
            theme,
        };
        let bars = GroupTable {
            facts: batch.setup.facts(),
            plot: tab.plot(),
            name: "",
            sizes: RowSizes::Equal,
            headings: headings(tab),
            rows: rows(tab, theme),
            selected: tab.row,
            pick: |row| Action::ByRule(by_rule::Action::PickRow(row)),
            theme,
        };
        subjects.render(top, buf, targets);
        bars.render(middle, buf, targets);
        caption.render(below, buf);
    }
}

fn headings(tab: &ByRule) -> Vec<&'static str> {
    let mut headings = Vec::new();
    if tab.plot() == Plot::Wins {
        headings.extend(tab.exact.as_ref().map(|_| "true "));
        headings.push(tab.variation.base.facts().measures[0].label);
    }
    headings
}

fn rows(tab: &ByRule, theme: Theme) -> Vec<GroupRow<'_>> {
    let mut rows = Vec::new();
    for (index, (value, run)) in tab.variation.rows.iter().enumerate() {
        let mut figures = Vec::new();
        if let Some(exact) = &tab.exact {
            let style = if tab.fairest == Some(index) {
                theme.palette.good.badge()
            } else {
                PLAIN
            };
            figures.push(
                Span::styled(
                    format!(" {} ", exact[index].brief(Outcome::PLAYER_1_WINS)),
                    style,
                )
                .into(),
            );
        }
        figures.push(match run.summary.lengths().mean() {
            Some(mean) => format!("{mean:.1}").into(),
            None => "-".into(),
        });
        rows.push(GroupRow {
            name: tab.variation.setting.write(*value),
            summary: &run.summary,
            figures,
        });
    }
    rows
}

fn offer(tab: &ByRule) -> String {
    let mut offer = String::new();
    if let Some(row) = tab.fairest {
        let (value, _) = tab.variation.rows[row];
        offer = format!("The fairest is {}. ", tab.variation.setting.write(value));
    }
    let (_, run) = tab.selected();
    if tab.plot() == Plot::Wins && run.setup.is_even_handed() {
        offer += "It favours neither, so any gap is chance. ";
    }
    offer + "Press enter to watch this row." + caveat(run.summary.games())
}

fn finding(tab: &ByRule) -> Sentence {
    let finding = match tab.plot() {
        Plot::Wins => wins_in_the_row(tab),
        Plot::Length => range_of_lengths(&tab.variation).map(Sentence::from),
    };
    finding.unwrap_or_default()
}

/// A sentence about who won under the selected value. `None` before the first game.
fn wins_in_the_row(tab: &ByRule) -> Option<Sentence> {
    let setting = tab.variation.setting;
    let (value, run) = tab.selected();
    let share_of = |player| {
        let share = run.summary.share(Outcome::Win(player))?;
        Some(sentence!("{} ({})", share.percent(), share.interval()))
    };
    let (first, second) = (share_of(Player::One)?, share_of(Player::Two)?);
    let flag = format!("--{} {}", setting.key, setting.write(*value));
    Some(sentence!(
        "With {}, {} won {} and {} {}.",
        flag,
        Player::One,
        first,
        Player::Two,
        second
    ))
}

/// A sentence about how the average length varies. `None` until a game has ended.
fn range_of_lengths(variation: &Variation) -> Option<String> {
    let means: Vec<f64> = variation
        .batches()
        .filter_map(|run| run.summary.lengths().mean())
        .collect();
    let [shortest, longest] = [f64::min, f64::max].map(|pick| means.iter().copied().reduce(pick));
    let (shortest, longest) = (format!("{:.1}", shortest?), format!("{:.1}", longest?));
    let range = if shortest == longest {
        shortest
    } else {
        format!("{shortest} to {longest}")
    };

    let has_endless = variation
        .batches()
        .any(|run| run.summary.count(Outcome::Endless) > 0);
    let games = if has_endless {
        "finished games"
    } else {
        "games"
    };
    let lengths = format!(
        "{games} average {range} {}.",
        variation.base.facts().measures[0].label
    );
    Some(
        if variation.batches().all(|run| run.setup.is_even_handed()) {
            format!("This rule favours neither player: {lengths}")
        } else {
            format!("Under this rule, {lengths}")
        },
    )
}
