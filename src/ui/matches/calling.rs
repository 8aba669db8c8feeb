//! The panel while a call is being made. It shows whose turn it is, their pick and what is at
//! stake.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::column::Column;
use super::slider::Slider;
use super::{Shape, gain, hue, remarks};
use crate::app::{Leaning, Match, MatchTarget, Name, Pick, SliderPosition, Sureness, Targets, Who};
use crate::games::{Player, Sentence, sentence};
use crate::study::{points, whole};
use crate::text::capitalised;
use crate::ui::parts::{
    BigText, Centred, fill, prose, prose_line, row, split_bottom, styled_prose,
};
use crate::ui::theme::{Hue, PLAIN, SELECTED, STRONG, Theme};

const LOCK: &str = " Lock it in ";

/// The rows that a column keeps for the pick, its stakes and the button.
const PICK_HEIGHT: u16 = 5;

/// The rows of a word in large letters.
const LARGE_WORD: u16 = 3;

pub struct CallingPanel<'a> {
    pub the_match: &'a Match,
    /// The game's index in the match.
    pub index: usize,
    pub pick: Pick,
    pub shape: Shape,
    pub theme: Theme,
}

impl StatefulWidget for CallingPanel<'_> {
    type State = Targets<MatchTarget>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        match self.shape {
            Shape::Column => self.render_column(Column::new(area, buf, self.theme), targets),
            Shape::Rows => self.render_rows(area, buf, targets),
        }
    }
}

impl CallingPanel<'_> {
    fn render_column(&self, mut column: Column, targets: &mut Targets<MatchTarget>) {
        let (theme, width) = (self.theme, column.width());
        column.band(prose(&self.question(), width, theme), self.hue().badge());
        column.gap();
        if column.is_tall {
            let words = self.name().map_or("Call it!".into(), Name::to_string);
            let name = BigText::fitting(&[words], Size::new(width, LARGE_WORD), self.hue(), theme);
            if name.is_large() {
                column.add(LARGE_WORD, name);
                column.gap();
            }
        }
        self.slider().render(column.take(1), column.buf, targets);
        column.gap();

        let area = column.take(PICK_HEIGHT);
        let [words, button] = split_bottom(area, 1);
        if let Pick::Chosen(position) = self.pick {
            self.render_stakes(position, Column::new(words, column.buf, theme));
        } else {
            Centred(self.advice(width)).render(area, column.buf);
        }
        self.render_button(button, column.buf, targets);
        column.gap();
        column.standings(self.the_match);
        column.finish_with(&remarks::before_the_calls(self.index, self.place()));
    }

    fn render_stakes(&self, position: SliderPosition, mut column: Column) {
        let theme = self.theme;
        let [right, wrong] = stakes(position);
        let words = prose_line(&in_words(position), theme).style(STRONG);
        column.centred(vec![words, format!("{}%", percent(position)).into()]);
        column.figure(
            Span::styled(" if right", theme.muted()),
            padded(gain(right, theme)),
        );
        column.figure(
            Span::styled(" if wrong", theme.muted()),
            padded(gain(wrong, theme)),
        );
    }

    fn render_rows(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets<MatchTarget>) {
        let theme = self.theme;
        fill(row(area, 0), " ", self.hue().badge(), buf);
        prose_line(&self.question(), theme)
            .centered()
            .render(row(area, 0), buf);
        self.slider().render(row(area, 1), buf, targets);

        let columns = Layout::horizontal([Fill(1), Length(LOCK.len() as u16)]);
        let [words, button] = row(area, 2).layout(&columns);
        if let Pick::Chosen(position) = self.pick {
            let [right, wrong] = stakes(position);
            let (pick, percent) = (in_words(position), percent(position));
            let line = sentence!("{} ({}%): win {} or lose {}", pick, percent, right, -wrong);
            prose_line(&line, theme).style(STRONG).render(words, buf);
        } else {
            Centred(self.advice(area.width)).render(row(area, 2), buf);
        }
        self.render_button(button, buf, targets);
    }

    /// The button can be clicked even while it is hidden, and then points to the keys.
    fn render_button(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets<MatchTarget>) {
        targets.add(area, MatchTarget::Lock);
        if matches!(self.pick, Pick::Chosen(_)) {
            Line::from(Span::styled(LOCK, SELECTED))
                .centered()
                .render(area, buf);
        }
    }

    /// The index of the current caller.
    fn place(&self) -> usize {
        self.the_match.games[self.index].calls.len()
    }

    fn hue(&self) -> Hue {
        hue(Who::Caller(self.place()), self.theme)
    }

    /// The current caller's name. `None` for someone who plays alone and has not given one.
    fn name(&self) -> Option<&Name> {
        let callers = &self.the_match.callers;
        (*callers != [Name::you()]).then(|| &callers[self.place()])
    }

    fn question(&self) -> Sentence {
        match self.name() {
            // The space cannot break, so a long name gets a row to itself.
            Some(name) => sentence!("{}, who\u{a0}wins?", name.as_str()),
            None => "Who will win?".into(),
        }
    }

    fn slider(&self) -> Slider {
        Slider {
            pick: self.pick,
            theme: self.theme,
        }
    }

    /// Says how to make a call.
    fn advice(&self, width: u16) -> Vec<Line<'static>> {
        let (words, style) = if self.pick == Pick::NeedsHelp {
            (
                "Pick a side first: press 1 or 2.",
                self.theme.palette.marked.ink().bold(),
            )
        } else {
            (
                "Press 1 or 2 to pick a side, and again if you are surer.",
                PLAIN,
            )
        };
        styled_prose(&words.into(), width, style, self.theme)
    }
}

fn padded(mut figure: Line) -> Line {
    figure.push_span(" ");
    figure
}

/// The chance that a call gives to the side that it favours.
fn percent(position: SliderPosition) -> u32 {
    Leaning::of(position.call()).map_or(50, |leaning| leaning.percent)
}

/// A call in words, such as "Likely Player 1".
fn in_words(position: SliderPosition) -> Sentence {
    let Some(Leaning { player, percent }) = Leaning::of(position.call()) else {
        return "Neither side".into();
    };
    match Sureness::ALL.into_iter().find(|it| it.percent() == percent) {
        Some(sureness) => sentence!("{} {}", capitalised(sureness.word()), player),
        None => sentence!("{}", player),
    }
}

/// The points that a call brings if it is right, and if it is wrong.
fn stakes(position: SliderPosition) -> [i32; 2] {
    let call = position.call();
    let backed = Leaning::of(call).map_or(Player::One, |leaning| leaning.player);
    [backed, backed.other()].map(|winner| whole(points(call, winner)))
}
