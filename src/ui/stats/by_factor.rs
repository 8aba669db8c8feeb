//! The tab that groups the games by one factor, and shows who won in each group.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::Clicks;
use super::group_columns::{GroupRow, RowSizes};
use super::group_table::GroupTable;
use super::parts::{Caption, Subjects, caveat};
use crate::app::stats::Action;
use crate::app::stats::by_factor::{self, ByFactor};
use crate::app::stats::by_rule::Plot;
use crate::games::{Factor, FactorSource, Outcome, Player, Sentence, sentence};
use crate::study::{Batch, Group, ROUGH_BELOW, verdicts};
use crate::text::{counted, thousands};
use crate::ui::theme::Theme;

pub struct ByFactorView<'a> {
    pub tab: &'a ByFactor,
    /// The games that the tabs share.
    pub batch: &'a Batch,
    pub theme: Theme,
}

impl StatefulWidget for ByFactorView<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Clicks) {
        let Self { tab, batch, theme } = self;
        let facts = batch.setup.facts();
        let factor = tab.selected_factor(batch);
        let [sentence, mut afterword] = match tab.selected(batch) {
            Some((value, group)) => [finding(factor, value, group), offer(factor, value, group)],
            None => Default::default(),
        };
        if let Some((_, group)) = tab.selected(batch) {
            afterword.push(caveat(group.summary.games()));
        }
        let mut caption = Caption::new(&sentence, &afterword, area.width, theme);
        let test = verdicts::on_the_groups(factor, batch.extras.groups[tab.factor].test());
        caption.add_preface(&test, area.width, theme);
        if let Some(note) = batch.note_on_games_left_out(tab.factor) {
            caption.add_footnote(&note, area.width, theme);
        }
        let [above, below] = caption.split(area);
        let [top, middle] = Subjects::split(above);

        let subjects = Subjects {
            names: facts.factor_keys(),
            selected: tab.factor,
            help: (factor.help)(),
            pick: |index| Action::ByFactor(by_factor::Action::PickFactor(index)),
            theme,
        };
        let rows = tab.groups(batch).map(|(value, group)| GroupRow {
            name: factor.write(value),
            summary: &group.summary,
            figures: Vec::new(),
        });
        let bars = GroupTable {
            facts,
            plot: Plot::Wins,
            name: factor.key,
            sizes: RowSizes::Different,
            headings: Vec::new(),
            rows: rows.collect(),
            selected: tab.row(batch),
            pick: |row| Action::ByFactor(by_factor::Action::PickRow(row)),
            theme,
        };
        subjects.render(top, buf, targets);
        bars.render(middle, buf, targets);
        caption.render(below, buf);
    }
}

fn finding(factor: &Factor, value: i16, group: &Group) -> Sentence {
    let summary = &group.summary;
    let (games, wins) = (summary.games(), summary.count(Outcome::PLAYER_1_WINS));
    let how_many = match summary.share(Outcome::PLAYER_1_WINS) {
        Some(share) if games >= ROUGH_BELOW => share.percent(),
        _ => thousands(wins),
    };
    let condition = (factor.condition)(value);
    sentence!(
        "{}, {} won {} of {}.",
        condition,
        Player::One,
        how_many,
        counted(games, "game")
    )
}

/// Says what Enter would show.
fn offer(factor: &Factor, value: i16, group: &Group) -> Sentence {
    let summary = &group.summary;
    let underdog = group.underdog(factor, value);
    let chances = [underdog, underdog.other()].map(|player| summary.share(Outcome::Win(player)));
    let is_clearly_behind = matches!(chances, [Some(own), Some(other)] if own.high < other.low);
    match group.first_win_by(underdog) {
        Some(_) if matches!(factor.source, FactorSource::LeadAfter(_)) && value != 0 => {
            sentence!("Press enter to watch {} come back from there.", underdog)
        }
        Some(_) if is_clearly_behind => {
            sentence!("Press enter to watch an upset: a win by {}.", underdog)
        }
        Some(_) => sentence!("Press enter to watch a win by {}.", underdog),
        None => sentence!("There is no win by {} to watch.", underdog),
    }
}
