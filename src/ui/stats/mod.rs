//! The statistics screen, which fills in while the games are played.

mod bars;
mod board;
mod by_factor;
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
mod profile;
mod settling;
mod share_axis;
mod spread;
mod table;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::parts::Header;
use super::theme::{STRONG, Theme};
use crate::app::stats::{Action, Tab};
use crate::app::{StatsScreen, Targets};
use crate::study::Batch;
use crate::text::{counted, thousands};
use board::BoardView;
use by_factor::ByFactorView;
use by_rule::ByRuleView;
use intervals::IntervalsView;
use lengths::LengthsView;
use parts::TabRow;
use settling::SettlingView;

/// From this height on, there are blank rows between the parts.
const ROOMY: u16 = 28;

pub struct StatsView(pub Theme);

/// What can be clicked on the screen.
type Clicks = Targets<Action>;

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
            status: status(&stats.batches(), theme)
                .into_iter()
                .map(Line::from)
                .collect(),
            theme,
        }
        .render(header, buf);

        let all_tabs = stats.tabs();
        let names: Vec<_> = all_tabs.iter().map(|tab| tab.name()).collect();
        let selected = all_tabs
            .iter()
            .position(|&tab| tab == stats.tab)
            .unwrap_or(0);
        let (batch, truth, targets) = (&stats.batch, stats.truth.truth(), &mut stats.targets);
        targets.clear();
        TabRow {
            names: &names,
            selected,
            style: theme.accent().badge(),
            pick: Action::PickTab,
        }
        .render(tabs, buf, targets);
        match stats.tab {
            Tab::Lengths => LengthsView {
                tab: &stats.lengths,
                batch,
                theme,
            }
            .render(body, buf, targets),
            Tab::Settling => SettlingView {
                tab: &stats.settling,
                batch,
                truth,
                theme,
            }
            .render(body, buf, targets),
            Tab::Intervals => IntervalsView {
                tab: &stats.intervals,
                truth,
                theme,
            }
            .render(body, buf),
            Tab::Board => BoardView {
                setup: &batch.setup,
                rolls: stats.rolls,
                theme,
            }
            .render(body, buf),
            Tab::ByFactor => ByFactorView {
                tab: &stats.by_factor,
                batch,
                theme,
            }
            .render(body, buf, targets),
            Tab::ByRule => ByRuleView {
                tab: &stats.by_rule,
                batch,
                theme,
            }
            .render(body, buf, targets),
        }
    }
}

fn status(batches: &[&Batch], theme: Theme) -> Vec<Span<'static>> {
    let played: u64 = batches.iter().map(|batch| batch.summary.games()).sum();
    let Some(each) = batches.first().map(|batch| batch.games) else {
        return vec![Span::styled("worked out, not played", theme.muted())];
    };
    let all = each * batches.len() as u64;
    let wanted = if batches.len() > 1 {
        format!("{} × {}", batches.len(), counted(each, "game"))
    } else {
        counted(each, "game")
    };
    if played == all {
        return vec![
            Span::styled(wanted, STRONG),
            Span::styled("done", theme.muted()),
        ];
    }
    let progress = if batches.len() > 1 {
        wanted
    } else {
        format!("{} of {wanted}", thousands(played))
    };
    vec![
        progress.into(),
        Span::styled(
            format!("▶ {:>2}%", 100 * played / all),
            theme.accent().ink().bold(),
        ),
    ]
}
