//! The fourth tab: one option across its values.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::win_bars::{WinBars, WinRow};
use super::{Meaning, Subjects, caveat};
use crate::app::{ByRule, StatsScreen};
use crate::games::{Odds, Outcome, Player};
use crate::study::Variation;
use crate::ui::theme::{FINISH, PLAIN, Theme};

const WINS: Outcome = Outcome::Win(Player::One);

pub struct ByRuleTab(pub Theme);

impl StatefulWidget for ByRuleTab {
    type State = StatsScreen;

    fn render(
        self,
        area: Rect,
        buf: &mut Buffer,
        StatsScreen {
            batch,
            by_rule,
            targets,
            ..
        }: &mut StatsScreen,
    ) {
        let Variation { setting, rows, .. } = &by_rule.variation;
        let fairest = by_rule.exact.as_deref().and_then(fairest);
        let verdict = fairest
            .map(|row| format!("The fairest is {}. ", setting.write(rows[row].0)))
            .unwrap_or_default();
        let offer = format!(
            "{verdict}Press enter to watch this row.{}",
            caveat(by_rule.selected().1.summary.games())
        );
        let meaning = Meaning::new(&sentence(by_rule), &offer, area.width);
        let [area, below] = meaning.split(area);
        meaning.render(below, buf);

        let [top, bars] = Subjects::split(area);
        let names = ByRule::options(&batch.setup)
            .into_iter()
            .map(|(setting, _)| setting.key)
            .collect();
        Subjects {
            names,
            selected: by_rule.option,
            help: setting.help,
        }
        .render(top, buf, targets);
        let rows = rows.iter().enumerate().map(|(index, (value, run))| {
            let style = if fairest == Some(index) {
                FINISH.badge()
            } else {
                PLAIN
            };
            let exact = by_rule
                .exact
                .iter()
                .map(|odds| Span::styled(format!(" {} ", odds[index].brief(WINS)), style).into());
            let length = run
                .summary
                .lengths()
                .mean()
                .map_or("-".into(), |mean| format!("{mean:.1}"));
            WinRow {
                name: setting.write(*value),
                summary: &run.summary,
                figures: exact.chain([Line::from(length)]).collect(),
            }
        });
        let headings = by_rule
            .exact
            .iter()
            .map(|_| "exact ")
            .chain([batch.setup.facts().measures[0].label])
            .collect();
        WinBars {
            name: "",
            headings,
            rows: rows.collect(),
            selected: by_rule.row,
            theme: self.0,
        }
        .render(bars, buf, targets);
    }
}

fn fairest(exact: &[Odds]) -> Option<usize> {
    (0..exact.len()).min_by(|&a, &b| exact[a].lead().abs().total_cmp(&exact[b].lead().abs()))
}

fn sentence(by_rule: &ByRule) -> String {
    let (setting, (value, run)) = (by_rule.variation.setting, by_rule.selected());
    let facts = run.setup.facts();
    let summary = &run.summary;
    let Some(share) = summary.share(WINS) else {
        return String::new();
    };
    let unwon = summary
        .outcomes()
        .filter(|(outcome, share)| outcome.winner().is_none() && share.share >= 0.01);
    let unwon =
        unwon.map(|(outcome, share)| format!(" {}: {}.", facts.heading(outcome), share.percent()));
    let length = summary
        .lengths()
        .mean()
        .map(|mean| format!(", in {mean:.1} {} a game", facts.measures[0].label));
    let rule = format!("{} {}", setting.label, setting.write(*value));
    format!(
        "{rule}: Player 1 wins {}{}.{}",
        share.percent(),
        length.unwrap_or_default(),
        unwon.collect::<String>()
    )
}
