//! The statistics screen, which fills in while the games are played.

mod bars;
mod bins;
mod board;
mod by_deal;
mod by_rule;
mod funnel;
mod group_columns;
mod group_table;
mod heat_map;
mod histogram;
mod interval_chart;
mod intervals;
mod lengths;
mod parts;
mod settling;
mod share_axis;
mod table;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::parts::Header;
use super::theme::{CHART, MUTED, STRONG, Theme};
use crate::app::stats::{AnyTab, StatsTarget, each_tab};
use crate::app::{StatsScreen, Targets};
use crate::study::Batch;
use crate::text::{counted, thousands};
use parts::TabRow;

/// From this height on, there are blank rows between the parts.
const ROOMY: u16 = 28;

pub struct StatsView(pub Theme);

/// A tab as a widget. Each tab's module implements [`StatefulWidget`] for its own.
struct TabView<'a, T> {
    tab: &'a mut T,
    /// The games that all tabs share.
    batch: &'a Batch,
    theme: Theme,
}

/// What can be clicked on the screen.
type Clicks = Targets<StatsTarget>;

impl StatefulWidget for StatsView {
    type State = StatsScreen;

    fn render(self, area: Rect, buf: &mut Buffer, stats: &mut StatsScreen) {
        let Self(theme) = self;
        let gap = Length(u16::from(area.height >= ROOMY));
        let [header, _, tabs, _, body] =
            area.layout(&Layout::vertical([Length(1), gap, Length(1), gap, Fill(1)]));
        let name = format!("{} statistics", stats.batch.setup.facts().title);
        Header {
            name: &name,
            note: None,
            status: status(&stats.batches())
                .into_iter()
                .map(Line::from)
                .collect(),
        }
        .render(header, buf);

        let StatsScreen {
            batch,
            targets,
            selected,
            ..
        } = stats;
        targets.clear();
        let names: Vec<_> = stats.tabs.iter().map(|tab| tab.get().name()).collect();
        let tab_row = TabRow {
            names: &names,
            selected: *selected,
            style: CHART.badge(),
            target: StatsTarget::Tab,
        };
        tab_row.render(tabs, buf, targets);
        each_tab!(&mut stats.tabs[*selected], tab => {
            TabView { tab, batch, theme }.render(body, buf, targets);
        });
    }
}

fn status(batches: &[&Batch]) -> Vec<Span<'static>> {
    let played: u64 = batches.iter().map(|batch| batch.summary.games()).sum();
    let Some(each) = batches.first().map(|batch| batch.games) else {
        return vec![Span::styled("worked out, not played", MUTED)];
    };
    let all = each * batches.len() as u64;
    let wanted = if batches.len() > 1 {
        format!("{} × {}", batches.len(), counted(each, "game"))
    } else {
        counted(each, "game")
    };
    if played == all {
        return vec![Span::styled(wanted, STRONG), Span::styled("done", MUTED)];
    }
    let progress = if batches.len() > 1 {
        wanted
    } else {
        format!("{} of {wanted}", thousands(played))
    };
    vec![
        progress.into(),
        Span::styled(format!("▶ {:>2}%", 100 * played / all), CHART.ink().bold()),
    ]
}
