//! The panel under the table while a call is being made. It shows whose turn it is, their call and
//! what is at stake.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::remarks::{self, BirdRemark};
use super::slider::Slider;
use super::{Room, hue, leaning};
use crate::app::{Leaning, Match, MatchTarget, Name, SliderPosition, Sureness, Targets, Who};
use crate::games::{Player, Sentence, sentence};
use crate::study::{points, whole};
use crate::text::capitalised;
use crate::ui::parts::{BigText, Bird, Centred, fitting_line};
use crate::ui::theme::{Hue, SELECTED, STRONG, Theme};

/// The bird says nothing in fewer columns than this.
const NARROWEST_SPEECH: u16 = 12;

/// The columns that one side's keys need, with the word "press" before them.
const KEYS_IN_FULL: u16 = 28;

const LOCK: &str = " Lock it in ";

pub struct CallingPanel<'a> {
    pub the_match: &'a Match,
    /// The game's index in the match.
    pub index: usize,
    pub position: SliderPosition,
    pub room: Room,
    pub theme: Theme,
}

impl StatefulWidget for CallingPanel<'_> {
    type State = Targets<MatchTarget>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let remark = remarks::before_the_calls(self.index, self.place());
        let [band, rest] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        self.render_band(&remark, band, buf);
        if self.room == Room::Tight {
            return self.render_call(rest, buf, targets);
        }

        let [bird, rest] = Bird::perch_in(rest, self.room.scale());
        let rows = match self.room {
            Room::Large => [7, 2, 3],
            _ => [3, 1, 2],
        };
        let [turn, keys, call] = rest.layout(&Layout::vertical(rows));
        Bird {
            mood: remark.mood,
            theme: self.theme,
        }
        .render(bird, buf);
        self.render_turn(&remark, turn, buf);
        self.render_keys(keys, buf, targets);
        self.render_call(call, buf, targets);
    }
}

impl CallingPanel<'_> {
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

    /// Fills the whole width with the caller's colour, which can be seen from further away than
    /// letters.
    fn render_band(&self, remark: &BirdRemark, area: Rect, buf: &mut Buffer) {
        let question = match self.name() {
            Some(name) => format!(" {name}, who wins?"),
            None => " Your call: who wins?".into(),
        };
        let mut status = String::new();
        let callers = self.the_match.callers.len();
        if callers > 1 {
            status = format!("caller {} of {callers} ", self.place() + 1);
        }
        if self.room == Room::Tight {
            status += &format!(" {} ", remark.mood.face());
        }
        buf.set_style(area, self.hue().badge());
        Line::from(question).render(area, buf);
        Line::from(status).right_aligned().render(area, buf);
    }

    /// Draws the caller's name in large letters, and the bird's remark beside it if there is room.
    fn render_turn(&self, remark: &BirdRemark, area: Rect, buf: &mut Buffer) {
        let words = self.name().map_or("Call it!".into(), Name::to_string);
        let name = BigText::fitting(&[words], area.as_size(), self.hue(), self.theme);
        let columns = Layout::horizontal([Length(name.size().width), Fill(1)]).spacing(2);
        let [left, speech] = area.layout(&columns);
        name.render(left, buf);
        let lines = remark.lines(speech.width, self.theme);
        if speech.width >= NARROWEST_SPEECH && lines.len() <= speech.height.into() {
            Centred(lines).render(speech, buf);
        }
    }

    /// Shows what each side's key does when it is pressed once, twice and three times.
    fn render_keys(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets<MatchTarget>) {
        let halves: [Rect; 2] = area.layout(&Layout::horizontal([Fill(1); 2]));
        for player in Player::BOTH {
            let half = halves[player];
            let press = if half.width >= KEYS_IN_FULL {
                "press "
            } else {
                ""
            };
            let key = format!("{press}{}:", player.number());
            let mut words = vec![(
                Span::styled(key, self.theme.name(player)),
                MatchTarget::Side(player),
            )];
            for sureness in Sureness::ALL {
                let position = SliderPosition::backing(player, sureness);
                let style = if position == self.position {
                    self.theme.player(player).badge()
                } else {
                    self.theme.muted()
                };
                let word = format!(" {}", sureness.word());
                let padding = if press.is_empty() { "" } else { " " };
                words.push((
                    Span::styled(word + padding, style),
                    MatchTarget::Slider(position),
                ));
            }

            let width: u16 = words.iter().map(|(word, _)| word.width() as u16).sum();
            let mut x = match player {
                Player::One => half.x,
                Player::Two => half.right().saturating_sub(width),
            };
            for (word, target) in words {
                let place = Rect::new(x, half.y, word.width() as u16, 1).intersection(area);
                x += place.width;
                word.render(place, buf);
                targets.add(place, target);
            }
        }
    }

    /// Draws the slider, with the stakes and the button in the last row.
    fn render_call(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets<MatchTarget>) {
        Slider {
            position: self.position,
            hue: self.hue(),
            theme: self.theme,
        }
        .render(area, buf, targets);
        let [_, mut words] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let columns = Layout::horizontal([Fill(1), Length(LOCK.len() as u16)]).spacing(1);
        let [rest, button] = words.layout(&columns);
        // The button is clickable even while it is hidden. Otherwise a double click on it would
        // move the next caller's slider.
        targets.add(button, MatchTarget::Lock);
        if self.position != SliderPosition::MIDDLE {
            Span::styled(LOCK, SELECTED).render(button, buf);
            words = rest;
        }
        fitting_line(&stakes(self.position), words.width, self.theme)
            .style(STRONG)
            .render(words, buf);
    }
}

/// Several wordings of what the call can win and lose, with the longest first.
fn stakes(position: SliderPosition) -> Vec<Sentence> {
    let call = position.call();
    let Some(Leaning { player, percent }) = Leaning::of(call) else {
        let pick = "Press 1 or 2 to pick a side";
        return vec![
            sentence!("{}, and again if you are surer.", pick),
            sentence!("{}.", pick),
        ];
    };
    let named = Sureness::ALL.into_iter().find(|it| it.percent() == percent);
    let words = match named {
        Some(sureness) => sentence!("{} {}", capitalised(sureness.word()), player),
        None => leaning(call),
    };
    let right = whole(points(call, player));
    let wrong = -whole(points(call, player.other()));
    vec![
        sentence!("{}: win {} if right, lose {} if wrong", words, right, wrong),
        sentence!("{}: win {} or lose {}", words, right, wrong),
        sentence!("Win {} or lose {}", right, wrong),
    ]
}
