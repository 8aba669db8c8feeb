//! The tab that shows one option across its values.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::parts::{Meaning, Subjects, caveat};
use super::win_bars::{WinBars, WinRow};
use super::{Clicks, TabView};
use crate::app::stats::by_rule::ByRule;
use crate::games::{Outcome, Player};
use crate::ui::theme::{FINISH, PLAIN};

const WINS: Outcome = Outcome::Win(Player::One);

impl StatefulWidget for TabView<'_, ByRule> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Clicks) {
        let Self { tab, batch, theme } = self;
        let meaning = Meaning::new(&sentence(tab), &offer(tab), area.width);
        let [above, below] = meaning.split(area);
        let [top, middle] = Subjects::split(above);

        let options = ByRule::options(&batch.setup);
        let subjects = Subjects {
            names: options.iter().map(|(setting, _)| setting.key).collect(),
            selected: tab.option,
            help: tab.variation.setting.help,
        };
        let mut headings = vec![batch.setup.facts().measures[0].label];
        if tab.exact.is_some() {
            headings.insert(0, "exact ");
        }
        let bars = WinBars {
            name: "",
            headings,
            rows: rows(tab),
            selected: tab.row,
            theme,
        };
        subjects.render(top, buf, targets);
        bars.render(middle, buf, targets);
        meaning.render(below, buf);
    }
}

fn rows(tab: &ByRule) -> Vec<WinRow<'_>> {
    let mut rows = Vec::new();
    for (index, (value, run)) in tab.variation.rows.iter().enumerate() {
        let mut figures = Vec::new();
        if let Some(exact) = &tab.exact {
            let style = if fairest(tab) == Some(index) {
                FINISH.badge()
            } else {
                PLAIN
            };
            figures.push(Span::styled(format!(" {} ", exact[index].brief(WINS)), style).into());
        }
        figures.push(match run.summary.lengths().mean() {
            Some(mean) => format!("{mean:.1}").into(),
            None => "-".into(),
        });
        rows.push(WinRow {
            name: tab.variation.setting.write(*value),
            summary: &run.summary,
            figures,
        });
    }
    rows
}

/// The row whose exact odds are nearest to even.
fn fairest(tab: &ByRule) -> Option<usize> {
    let exact = tab.exact.as_ref()?;
    let bias = |row: usize| exact[row].lead().abs();
    (0..exact.len()).min_by(|&a, &b| bias(a).total_cmp(&bias(b)))
}

fn offer(tab: &ByRule) -> String {
    let mut offer = String::new();
    if let Some(row) = fairest(tab) {
        let (value, _) = tab.variation.rows[row];
        offer = format!("The fairest is {}. ", tab.variation.setting.write(value));
    }
    let (_, run) = tab.selected();
    offer + "Press enter to watch this row." + caveat(run.summary.games())
}

fn sentence(tab: &ByRule) -> String {
    let setting = tab.variation.setting;
    let (value, run) = tab.selected();
    let facts = run.setup.facts();
    let Some(share) = run.summary.share(WINS) else {
        return String::new();
    };
    let rule = format!("{} {}", setting.label, setting.write(*value));
    let mut sentence = format!("{rule}: Player 1 wins {}", share.percent());
    if let Some(mean) = run.summary.lengths().mean() {
        sentence += &format!(", in {mean:.1} {} a game", facts.measures[0].label);
    }
    sentence.push('.');
    for (outcome, share) in run.summary.outcomes() {
        if outcome.winner().is_none() && share.share >= 0.01 {
            sentence += &format!(" {}: {}.", facts.heading(outcome), share.percent());
        }
    }
    sentence
}
