//! The last turn's summing-up: the winner, the length, the turning point and the closest call.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};
use tui_big_text::{BigText, PixelSize};

use crate::app::Playback;
use crate::games::{AnyRecord, Endless, Outcome};
use crate::study::{Standing, Twists};
use crate::text::{counted, thousands};
use crate::ui::parts::{Canvas, prose, row};
use crate::ui::theme::{CHART, Charset, Hue, NEUTRAL, PLAYERS, STRONG, Theme};

/// "PLAYER 1 WINS" in big letters, and a gap.
const BIG_HEADLINE: Size = Size::new(56, 4);

/// The screen from which there is room for it.
const BIG_SCREEN: Size = Size::new(136, 39);

const OFFERS: [&str; 2] = [" Press enter for another game", " enter: new game"];

pub struct StoryPanel {
    headline: String,
    hue: Hue,
    length: String,
    paragraphs: Vec<Vec<Line<'static>>>,
    big_headline: Size,
}

impl StoryPanel {
    pub fn new(playback: &Playback, screen: Rect, theme: Theme) -> Self {
        let (record, story) = (playback.record(), playback.forecast().story());
        let is_big = screen.width >= BIG_SCREEN.width && screen.height >= BIG_SCREEN.height;
        let big_headline = if is_big && theme.charset == Charset::Unicode { BIG_HEADLINE } else { Size::ZERO };
        let paragraphs = match (record.endless(), story.twists) {
            (Some(reason), _) => [why_endless(reason), String::new()],
            (None, Some(twists)) => tell_twists(record, twists),
            (None, None) => [theme.spell("Looking for the turning point…").into(), String::new()],
        };
        Self {
            headline: record.facts().heading(record.outcome()),
            hue: record.outcome().winner().map_or(NEUTRAL, |winner| PLAYERS[winner]),
            length: tell_length(record, story.standing),
            paragraphs: paragraphs.map(|text| prose(&text, screen.width - big_headline.width)).into(),
            big_headline,
        }
    }

    pub fn height(&self) -> u16 {
        self.big_headline.height.max(1 + self.paragraphs.iter().map(Vec::len).sum::<usize>() as u16)
    }

    pub fn draw(mut self, canvas: &mut Canvas, area: Rect) {
        // In a small pane, a paragraph is left out sooner than cut short.
        while self.height() > area.height && self.paragraphs.pop().is_some() {}

        let [big, area] = area.layout(&Layout::horizontal([Length(self.big_headline.width), Fill(1)]));
        let letters = BigText::builder()
            .lines(vec![self.headline.to_uppercase().into()])
            .style(self.hue.shape())
            .pixel_size(PixelSize::Quadrant)
            .build();
        canvas.render(big, letters);

        let headline = Span::styled(format!(" {} ", self.headline), self.hue.badge());
        let title = Line::from(vec![headline, Span::styled(format!(" {}", self.length), STRONG)]);
        let offer = OFFERS.into_iter().find(|offer| title.width() + 2 + offer.len() <= area.width.into());
        canvas.heading(row(area, 0), title);
        canvas.render(area, Line::from(Span::styled(offer.unwrap_or_default(), CHART.ink().bold())).right_aligned());
        canvas.render(Rect { y: area.y + 1, height: area.height - 1, ..area }, Text::from(self.paragraphs.concat()));
    }
}

fn tell_length(record: &AnyRecord, standing: Option<Standing>) -> String {
    let length = counted(record.last_turn() as u64, record.facts().turn);
    let comparison = match standing {
        None => String::new(),
        Some(Standing::LongerThan { percent }) => format!(", longer than {percent}% of games"),
        Some(Standing::ShorterThan { percent }) => format!(", shorter than {percent}% of games"),
        Some(Standing::Typical) => ", a typical length".into(),
        Some(Standing::AmongEndless { percent: 0 }) => "; under 1% never end".into(),
        Some(Standing::AmongEndless { percent }) => format!("; {percent}% of such games never end"),
    };
    format!("{} {length}{comparison}", if record.outcome() == Outcome::Endless { "after" } else { "in" })
}

fn why_endless(reason: Endless) -> String {
    match reason {
        Endless::Repeats { turn } => {
            format!("The hands are as they were before battle {}: this game never ends.", thousands(turn as u64))
        }
        Endless::TooLong => "A game that is still going by now counts as endless.".into(),
    }
}

/// The turning point, and then how the odds of the ending fared.
fn tell_twists(record: &AnyRecord, Twists { turning_point, low }: Twists) -> [String; 2] {
    let outcome = record.outcome();
    let subject = outcome.winner().map_or("This ending".into(), |winner| winner.to_string());
    let when = if low.turn == 0 { "at the start".into() } else { format!("in {}", name_turn(record, low.turn)) };
    let lowest = format!("{}, {when}", low.odds.brief(outcome));
    let Some(swing) = turning_point else {
        let fate = if low.odds.is_certain(outcome) {
            " was never in doubt".into()
        } else {
            format!("'s lowest odds were {lowest}")
        };
        return [format!("No {} stands out as a turning point.", record.facts().turn), format!("{subject}{fate}.")];
    };
    let [before, after] = [swing.before, swing.after].map(|odds| odds.brief(outcome));
    [
        format!("Turning point: in {}, {}.", name_turn(record, swing.turn), record.recap(swing.turn)),
        format!("{subject}'s odds went from {before} to {after}. Their low was {lowest}."),
    ]
}

fn name_turn(record: &AnyRecord, turn: usize) -> String {
    format!("{} {}", record.facts().turn, thousands(turn as u64))
}
