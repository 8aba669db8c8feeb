//! The third tab: wins by what was known before the first turn.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::win_bars::{WinBars, WinRow};
use super::{Meaning, Subjects, caveat};
use crate::app::StatsScreen;
use crate::games::{Factor, Outcome, Player};
use crate::study::Group;
use crate::text::{counted, thousands};
use crate::ui::theme::Theme;

pub struct ByDealTab(pub Theme);

impl StatefulWidget for ByDealTab {
    type State = StatsScreen;

    fn render(
        self,
        area: Rect,
        buf: &mut Buffer,
        StatsScreen {
            batch,
            by_deal,
            targets,
            ..
        }: &mut StatsScreen,
    ) {
        let factors = batch.setup.facts().factors;
        let factor = &factors[by_deal.factor];
        let [sentence, offer] = by_deal
            .selected(batch)
            .map(|(value, group)| explain(factor, value, group))
            .unwrap_or_default();
        let meaning = Meaning::new(&sentence, &offer, area.width);
        let [area, below] = meaning.split(area);
        meaning.render(below, buf);

        let [top, bars] = Subjects::split(area);
        Subjects {
            names: factors.iter().map(|it| it.key).collect(),
            selected: by_deal.factor,
            help: factor.help,
        }
        .render(top, buf, targets);
        let rows = by_deal
            .groups(batch)
            .map(|(value, Group { summary, .. })| WinRow {
                name: factor.write(value),
                summary,
                figures: vec![thousands(summary.games()).into()],
            });
        WinBars {
            name: factor.key,
            headings: vec!["games"],
            rows: rows.collect(),
            selected: by_deal.row(batch),
            theme: self.0,
        }
        .render(bars, buf, targets);
    }
}

fn explain(factor: &Factor, value: i16, group: &Group) -> [String; 2] {
    let games = group.summary.games();
    let share = group
        .summary
        .share(Outcome::Win(Player::One))
        .map(|it| it.percent());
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
