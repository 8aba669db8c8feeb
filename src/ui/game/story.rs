//! The last turn's summing-up: the winner, the length, the turning point and the closest call.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::app::Playback;
use crate::games::{AnyHistory, Outcome};
use crate::study::{KeyMoments, LengthRank};
use crate::text::{counted, thousands};
use crate::ui::parts::{prose, section};
use crate::ui::theme::{CHART, Hue, NEUTRAL, PLAYERS, STRONG, Theme};

const OFFERS: [&str; 2] = [" Press enter for another game", " enter: new game"];

pub struct StoryPanel {
    headline: String,
    hue: Hue,
    length: String,
    paragraphs: Vec<Vec<Line<'static>>>,
}

impl StoryPanel {
    pub fn new(playback: &Playback, width: u16, theme: Theme) -> Self {
        let history = playback.history();
        let story = playback.forecast().story();
        let paragraphs = match (history.why_endless(), story.moments) {
            (Some(reason), _) => [reason, String::new()],
            (None, Some(moments)) => tell_moments(history, moments),
            (None, None) => [
                theme.spell("Looking for the turning point…").into(),
                String::new(),
            ],
        };
        Self {
            headline: history.facts().heading(history.outcome()),
            hue: history
                .outcome()
                .winner()
                .map_or(NEUTRAL, |winner| PLAYERS[winner]),
            length: tell_length(history, story.length_rank),
            paragraphs: paragraphs.map(|text| prose(&text, width)).into(),
        }
    }

    pub fn height(&self) -> u16 {
        1 + self.paragraphs.iter().map(Vec::len).sum::<usize>() as u16
    }
}

impl Widget for StoryPanel {
    fn render(mut self, area: Rect, buf: &mut Buffer) {
        // In a small pane, a paragraph is left out sooner than cut short.
        while self.height() > area.height && self.paragraphs.pop().is_some() {}

        let headline = Span::styled(format!(" {} ", self.headline), self.hue.badge());
        let title = Line::from(vec![
            headline,
            Span::styled(format!(" {}", self.length), STRONG),
        ]);
        let offer = OFFERS
            .into_iter()
            .find(|offer| title.width() + 2 + offer.len() <= area.width.into());
        let offer =
            Line::from(Span::styled(offer.unwrap_or_default(), CHART.ink().bold())).right_aligned();
        Paragraph::new(self.paragraphs.concat())
            .block(section(title).title(offer))
            .render(area, buf);
    }
}

fn tell_length(history: &AnyHistory, length_rank: Option<LengthRank>) -> String {
    let length = counted(history.last_turn() as u64, history.facts().turn);
    let comparison = match length_rank {
        None => String::new(),
        Some(LengthRank::LongerThan { percent }) => format!(", longer than {percent}% of games"),
        Some(LengthRank::ShorterThan { percent }) => format!(", shorter than {percent}% of games"),
        Some(LengthRank::Typical) => ", a typical length".into(),
        Some(LengthRank::AmongEndless { percent: 0 }) => "; under 1% never end".into(),
        Some(LengthRank::AmongEndless { percent }) => {
            format!("; {percent}% of such games never end")
        }
    };
    format!(
        "{} {length}{comparison}",
        if history.outcome() == Outcome::Endless {
            "after"
        } else {
            "in"
        }
    )
}

/// The turning point, and then how the odds of the ending fared.
fn tell_moments(
    history: &AnyHistory,
    KeyMoments {
        turning_point,
        low,
        is_thorough,
    }: KeyMoments,
) -> [String; 2] {
    let outcome = history.outcome();
    let (subject, their) = outcome
        .winner()
        .map_or(("This ending".into(), "Its"), |winner| {
            (winner.to_string(), "Their")
        });
    let when = if low.turn == 0 {
        "at the start".into()
    } else {
        format!("in {}", name_turn(history, low.turn))
    };
    let lowest = match is_thorough {
        true => format!("{their} low was {}, {when}.", low.odds.brief(outcome)),
        false => format!("The lowest found was {}, {when}.", low.odds.brief(outcome)),
    };
    let Some(swing) = turning_point else {
        let none = format!("No {} stands out", history.facts().turn);
        let was_ahead = is_thorough && low.odds.of(outcome) - low.odds.margin.unwrap_or(0.0) > 0.5;
        return match outcome.winner() {
            _ if low.odds.is_certain(outcome) => [
                format!("{none}: the result was certain from the start."),
                String::new(),
            ],
            Some(winner) if was_ahead => [format!("{none}: {winner} led throughout."), lowest],
            Some(winner) => [
                format!("{none}: {winner} got there little by little."),
                lowest,
            ],
            None => [format!("{none} on the way to this ending."), lowest],
        };
    };
    let [before, after] = [swing.before, swing.after].map(|odds| odds.brief(outcome));
    [
        format!(
            "Turning point: in {}, {}.",
            name_turn(history, swing.turn),
            history.recap(swing.turn)
        ),
        format!("{subject}'s odds rose from {before} to {after}. {lowest}"),
    ]
}

fn name_turn(history: &AnyHistory, turn: usize) -> String {
    format!("{} {}", history.facts().turn, thousands(turn as u64))
}
