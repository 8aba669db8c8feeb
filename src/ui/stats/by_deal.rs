//! The tab that shows wins by what was known before the first turn.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::parts::{Meaning, Subjects, caveat};
use super::win_bars::{WinBars, WinRow};
use super::{Clicks, TabView};
use crate::app::stats::by_deal::ByDeal;
use crate::games::{Factor, Outcome, Player};
use crate::study::Group;
use crate::text::{counted, thousands};

impl StatefulWidget for TabView<'_, ByDeal> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Clicks) {
        let Self { tab, batch, theme } = self;
        let facts = batch.setup.facts();
        let factor = &facts.factors[tab.factor];
        let [sentence, offer] = match tab.selected(batch) {
            Some((value, group)) => explain(factor, value, group),
            None => Default::default(),
        };
        let meaning = Meaning::new(&sentence, &offer, area.width);
        let [above, below] = meaning.split(area);
        let [top, middle] = Subjects::split(above);

        let subjects = Subjects {
            names: facts.factor_keys(),
            selected: tab.factor,
            help: factor.help,
        };
        let rows = tab.groups(batch).map(|(value, group)| WinRow {
            name: factor.write(value),
            summary: &group.summary,
            figures: vec![thousands(group.summary.games()).into()],
        });
        let bars = WinBars {
            name: factor.key,
            headings: vec!["games"],
            rows: rows.collect(),
            selected: tab.row(batch),
            theme,
        };
        subjects.render(top, buf, targets);
        bars.render(middle, buf, targets);
        meaning.render(below, buf);
    }
}

fn explain(factor: &Factor, value: i16, group: &Group) -> [String; 2] {
    let games = group.summary.games();
    let share = group
        .summary
        .share(Outcome::Win(Player::One))
        .map(|share| share.percent());
    let sentence = format!(
        "{}, Player 1 wins {} of {}.",
        (factor.condition)(value),
        share.unwrap_or_default(),
        counted(games, "game")
    );
    let offer = match group.upset() {
        (underdog, Some(_)) => format!("Press enter to watch an upset: a win by {underdog}."),
        (underdog, None) => format!("{underdog} has won none of them."),
    };
    [sentence, offer + caveat(games)]
}
