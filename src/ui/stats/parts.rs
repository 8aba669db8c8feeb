//! Small widgets and words that several tabs share.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Tabs, Widget};

use super::{Clicks, ROOMY};
use crate::app::stats::Action;
use crate::games::{Player, Sentence, sentence};
use crate::study::{ROUGH_BELOW, Share, Truth, decimals_for};
use crate::text::thousands;
use crate::ui::parts::{prose_line, row, section, styled_prose};
use crate::ui::theme::{PLAIN, SELECTED, STRONG, Theme};

/// Names to pick from, each of which can be clicked.
pub struct TabRow<'a> {
    pub names: &'a [&'a str],
    pub selected: usize,
    pub style: Style,
    /// The action for a click on the name at an index.
    pub pick: fn(usize) -> Action,
}

impl StatefulWidget for TabRow<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Clicks) {
        let titles: Vec<Line> = self
            .names
            .iter()
            .map(|name| format!(" {name} ").into())
            .collect();
        let widths = titles.iter().map(|title| title.width() as u16);
        let places = Layout::horizontal(widths).split(area);
        for (index, &place) in places.iter().enumerate() {
            targets.add(place, (self.pick)(index));
        }
        Tabs::new(titles)
            .select(self.selected)
            .highlight_style(self.style)
            .padding("", "")
            .divider("")
            .render(area, buf);
    }
}

/// A row of factors or options to pick from, with a description of the selected one.
pub struct Subjects<'a> {
    pub names: Vec<&'a str>,
    pub selected: usize,
    pub help: Sentence,
    /// The action for a click on the name at an index.
    pub pick: fn(usize) -> Action,
    pub theme: Theme,
}

impl Subjects<'_> {
    /// Splits `area` into this widget's own rows and the rest.
    pub fn split(area: Rect) -> [Rect; 2] {
        let gap = u16::from(area.height >= ROOMY);
        area.layout(&Layout::vertical([Length(2), Fill(1)]).spacing(gap))
    }
}

impl StatefulWidget for Subjects<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Clicks) {
        let names = TabRow {
            names: &self.names,
            selected: self.selected,
            style: SELECTED,
            pick: self.pick,
        };
        names.render(row(area, 0), buf, targets);
        section(prose_line(&self.help, self.theme), self.theme).render(row(area, 1), buf);
    }
}

/// The sentences at the bottom of a tab: what the chart shows, in bold, and then a further note.
pub struct Caption(Vec<Line<'static>>);

impl Caption {
    pub fn new(sentence: &Sentence, afterword: &Sentence, width: u16, theme: Theme) -> Self {
        let mut lines = styled_prose(sentence, width, STRONG, theme);
        lines.extend(styled_prose(afterword, width, PLAIN, theme));
        Self(lines)
    }

    /// Puts lines about the whole chart above the sentences.
    pub fn add_preface(&mut self, lines: &[String], width: u16, theme: Theme) {
        let wrapped = |line: &String| styled_prose(&line.as_str().into(), width, PLAIN, theme);
        self.0.splice(..0, lines.iter().flat_map(wrapped));
    }

    pub fn add_footnote(&mut self, note: &str, width: u16, theme: Theme) {
        self.0
            .extend(styled_prose(&note.into(), width, theme.muted(), theme));
    }

    /// Splits `area` into the room for the chart and the rows for these sentences.
    pub fn split(&self, area: Rect) -> [Rect; 2] {
        let gap = u16::from(area.height >= ROOMY);
        let height = self.0.len() as u16 + gap;
        area.layout(&Layout::vertical([Fill(1), Length(height)]).spacing(gap))
    }
}

impl Widget for Caption {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Text::from(self.0).render(area, buf);
    }
}

/// The truth in words, such as "true 13.1%". It has at least `decimals` decimals, and more if
/// it would otherwise round to 0% or 100%.
pub fn truth_in_words(truth: Truth, decimals: usize) -> String {
    let percent = match truth.chance() {
        chance @ (0.0 | 1.0) => format!("{}%", 100.0 * chance),
        chance => {
            let decimals = decimals.max(decimals_for(100.0 * chance.min(1.0 - chance)));
            format!("{:.decimals$}%", 100.0 * chance)
        }
    };
    match truth {
        Truth::Half => "true 50%".into(),
        Truth::Exact(_) => format!("true {percent}"),
        Truth::Estimated { .. } => format!("long-run {percent}"),
    }
}

/// The title of a chart that is drawn around the `truth`.
pub fn what_is_estimated(truth: Option<Truth>) -> Sentence {
    match truth {
        Some(Truth::Half) => sentence!("{}'s share of games with a winner", Player::One),
        _ => sentence!("{}'s share of all games", Player::One),
    }
}

/// A sentence, with a space in front, that says if the `truth` is only an estimate.
pub fn where_the_truth_is_from(truth: Option<Truth>) -> String {
    match truth {
        Some(Truth::Estimated { games, .. }) => format!(
            " The line is the share in {} other games.",
            thousands(games)
        ),
        _ => String::new(),
    }
}

/// A share's interval in grey, with a space in front so that it can follow the share.
pub fn interval_span(share: &Share, theme: Theme) -> Span<'static> {
    let interval = format!(" {}", share.interval());
    Span::styled(theme.spell(&interval).into_owned(), theme.muted())
}

/// A warning, with a space in front, if there are too few games for the intervals to be reliable.
pub fn caveat(games: u64) -> &'static str {
    if (1..ROUGH_BELOW).contains(&games) {
        " With so few games, the intervals are rough."
    } else {
        ""
    }
}
