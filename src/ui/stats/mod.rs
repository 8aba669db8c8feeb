//! The statistics screen, which fills in while the games are played.

mod by_deal;
mod by_rule;
mod histogram;
mod lengths;
mod settling;
mod table;
mod win_bars;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Tabs, Widget};

use super::parts::{Header, prose, row, section};
use super::theme::{CHART, MUTED, PLAIN, SELECTED, STRONG, Theme};
use crate::app::{StatsScreen, StatsTarget, Tab, Targets};
use crate::study::{Batch, ROUGH_BELOW, Share};
use crate::text::{counted, thousands};

const TAB_NAMES: [&str; Tab::ALL.len()] = ["Lengths", "Settling", "By deal", "By rule"];

/// From this height on, there are blank rows between the parts.
const ROOMY: u16 = 28;

pub struct StatsView(pub Theme);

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
            status: status(&stats.batches()),
        }
        .render(header, buf);

        stats.targets.clear();
        let target = |place| StatsTarget::Tab(Tab::ALL[place]);
        TabRow {
            names: &TAB_NAMES,
            selected: stats.tab as usize,
            style: CHART.badge(),
            target,
        }
        .render(tabs, buf, &mut stats.targets);
        match stats.tab {
            Tab::Lengths => lengths::LengthsTab(theme).render(body, buf, stats),
            Tab::Settling => settling::SettlingTab { stats, theme }.render(body, buf),
            Tab::ByDeal => by_deal::ByDealTab(theme).render(body, buf, stats),
            Tab::ByRule => by_rule::ByRuleTab(theme).render(body, buf, stats),
        }
    }
}

fn status(batches: &[&Batch]) -> Vec<Span<'static>> {
    let played: u64 = batches.iter().map(|batch| batch.summary.games()).sum();
    let each = batches[0].games;
    let all = batches[0].games * batches.len() as u64;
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

/// Names to pick from, each of which can be clicked.
struct TabRow<'a> {
    names: &'a [&'a str],
    selected: usize,
    style: Style,
    target: fn(usize) -> StatsTarget,
}

impl StatefulWidget for TabRow<'_> {
    type State = Targets<StatsTarget>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let titles: Vec<Line> = self
            .names
            .iter()
            .map(|name| format!(" {name} ").into())
            .collect();
        let places = Layout::horizontal(titles.iter().map(|title| title.width() as u16))
            .spacing(1)
            .split(area);
        places
            .iter()
            .enumerate()
            .for_each(|(index, &place)| targets.add(place, (self.target)(index)));
        Tabs::new(titles)
            .select(self.selected)
            .highlight_style(self.style)
            .padding("", "")
            .divider(" ")
            .render(area, buf);
    }
}

/// The factors or the options to pick from, and what the one picked is.
struct Subjects<'a> {
    names: Vec<&'a str>,
    selected: usize,
    help: &'a str,
}

impl Subjects<'_> {
    /// Its own rows, and the rest.
    fn split(area: Rect) -> [Rect; 2] {
        area.layout(
            &Layout::vertical([Length(2), Fill(1)]).spacing(u16::from(area.height >= ROOMY)),
        )
    }
}

impl StatefulWidget for Subjects<'_> {
    type State = Targets<StatsTarget>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        TabRow {
            names: &self.names,
            selected: self.selected,
            style: SELECTED,
            target: StatsTarget::Subject,
        }
        .render(row(area, 0), buf, targets);
        section(prose(self.help, area.width).swap_remove(0)).render(row(area, 1), buf);
    }
}

/// What the selection means, in bold, and then what can be done about it, in the last rows of a tab.
struct Meaning(Vec<Line<'static>>);

impl Meaning {
    fn new(sentence: &str, afterword: &str, width: u16) -> Self {
        let styled = |text, style| {
            prose(text, width)
                .into_iter()
                .map(move |line: Line<'static>| line.style(style))
        };
        Self(
            styled(sentence, STRONG)
                .chain(styled(afterword, PLAIN))
                .collect(),
        )
    }

    /// The room left for the chart, and its own.
    fn split(&self, area: Rect) -> [Rect; 2] {
        let gap = u16::from(area.height >= ROOMY);
        area.layout(&Layout::vertical([Fill(1), Length(self.0.len() as u16 + gap)]).spacing(gap))
    }
}

impl Widget for Meaning {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Text::from(self.0).render(area, buf);
    }
}

/// "13.1%", and in grey its interval.
fn share_spans(share: &Share, theme: Theme) -> [Span<'static>; 2] {
    [
        share.percent().into(),
        Span::styled(
            theme.spell(&format!(" {}", share.interval())).into_owned(),
            MUTED,
        ),
    ]
}

/// To follow a figure from so many games.
fn caveat(games: u64) -> &'static str {
    if games < ROUGH_BELOW {
        " With so few games, the intervals are rough."
    } else {
        ""
    }
}
