//! The end of a match: the winner, the podium, each game's points, and a word on skill and luck.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::grid::PointsGrid;
use super::verdict::MatchSummary;
use super::{ORDINALS, hue, remarks, scale_of, widest_name};
use crate::app::{Match, MatchTarget, Progress, Standing, Targets, Who};
use crate::ui::game::Flourish;
use crate::ui::parts::{BigText, Bird, centred, prose, row};
use crate::ui::theme::{Hue, Theme};

/// On a larger screen the page is centred.
const WIDEST: u16 = 132;
const TALLEST_PODIUM: u16 = 9;
const WIDEST_PERCH: u16 = 26;

/// The share of the ceremony after which every step has risen. The confetti has the rest.
const RISEN: f32 = 0.6;

pub struct PodiumPage<'a> {
    pub the_match: &'a Match,
    /// The index of the selected game in the match.
    pub selected: usize,
    pub ceremony: Progress,
    pub theme: Theme,
}

impl StatefulWidget for PodiumPage<'_> {
    type State = Targets<MatchTarget>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let Self {
            the_match,
            selected,
            ceremony,
            theme,
        } = self;
        let scale = scale_of(area);
        let area = centred(area, Size::new(WIDEST, area.height));
        let verdict = MatchSummary::of(the_match);
        let grid = PointsGrid {
            the_match,
            selected,
            is_spread_out: scale > 1,
            theme,
        };
        let mut sentences = prose(&verdict.on_skill().into(), area.width, theme);
        sentences.extend(prose(&verdict.on_luck().into(), area.width, theme));

        let banner_height = 1 + 2 * scale;
        let spare = area
            .height
            .saturating_sub(banner_height + grid.height() + sentences.len() as u16);
        let stage_height = spare
            .saturating_sub(3)
            .max(5)
            .min(spare)
            .min(scale * TALLEST_PODIUM);
        let rows = [
            banner_height,
            stage_height,
            grid.height(),
            sentences.len() as u16,
        ];
        let flex = if spare > stage_height + 4 {
            Flex::SpaceEvenly
        } else {
            Flex::SpaceBetween
        };
        let [banner, stage, games, words] = area.layout(&Layout::vertical(rows).flex(flex));

        self.render_stage(&verdict, scale, stage, buf);
        if !self.rising().is_done() {
            // Everything else on the page would give the winner away.
            return;
        }
        let winners_hue = verdict.winner().map_or(theme.palette.neutral, |winner| {
            podium_hue(winner.who, theme)
        });
        BigText::fitting(&verdict.headline(), banner.as_size(), winners_hue, theme)
            .render(banner, buf);
        grid.render(games, buf, targets);
        Text::from(sentences).render(words, buf);
        let celebration = ceremony.phase(RISEN, 1.0);
        Flourish::confetti(winners_hue, celebration, Color::Reset, theme)
            .render(banner.union(stage), buf);
    }
}

impl PodiumPage<'_> {
    fn rising(&self) -> Progress {
        self.ceremony.phase(0.0, RISEN)
    }

    /// Draws the podium's steps, and the bird beside them unless long names need its room.
    fn render_stage(&self, verdict: &MatchSummary, scale: u16, area: Rect, buf: &mut Buffer) {
        let steps = verdict.contenders.len() as u16;
        let bird_width = scale * (Bird::SIZE.width + 1);
        let step_width = (area.width.saturating_sub(bird_width) / steps)
            .min(scale * 13)
            .max(widest_name(&verdict.contenders) + 1);
        let has_bird = steps * step_width + bird_width <= area.width;

        let perch_width = (area.width - steps * step_width).min(scale * WIDEST_PERCH);
        let widths = [steps * step_width, if has_bird { perch_width } else { 0 }];
        let [podium, perch] = area.layout(&Layout::horizontal(widths).flex(Flex::SpaceEvenly));
        // The winner stands between the second and the third.
        let mut order: Vec<_> = verdict.contenders.iter().collect();
        order.swap(0, 1);
        let places = Layout::horizontal(vec![step_width; order.len()]).split(podium);
        for (standing, &place) in order.into_iter().zip(places.iter()) {
            let rank = verdict.rank(standing);
            // The last place rises first.
            let last_rank = verdict.rank(&verdict.contenders[verdict.contenders.len() - 1]);
            Step {
                standing,
                rank,
                rise: self.rising().part(last_rank - rank, last_rank),
                theme: self.theme,
            }
            .render(place, buf);
        }
        if has_bird {
            self.render_bird(scale, perch, buf);
        }
    }

    fn render_bird(&self, scale: u16, area: Rect, buf: &mut Buffer) {
        let remark = if self.rising().is_done() {
            remarks::on_the_match(self.the_match)
        } else {
            remarks::before_the_winner()
        };
        let lines = remark.lines(area.width, self.theme);
        let bird_height = scale * Bird::SIZE.height;
        let has_room_to_speak = area.height >= bird_height + lines.len() as u16;
        let speech_height = if has_room_to_speak {
            lines.len() as u16
        } else {
            0
        };
        let rows = Layout::vertical([Fill(1), Length(speech_height), Length(bird_height)]);
        let [_, speech, bird] = area.layout(&rows);
        Text::from(lines).centered().render(speech, buf);
        Bird {
            mood: remark.mood,
            theme: self.theme,
        }
        .render(bird, buf);
    }
}

/// A contender's colour on the podium. The bird wears its feathers here, because no side is in
/// view.
fn podium_hue(who: Who, theme: Theme) -> Hue {
    if who == Who::Bird {
        theme.palette.bird
    } else {
        hue(who, theme)
    }
}

/// One step of the podium, with the name on top and the points inside. A better rank gets a higher
/// step.
struct Step<'a> {
    standing: &'a Standing<'a>,
    rank: usize,
    /// How far it has risen. Its name and colour appear only once it is at its full height.
    rise: Progress,
    theme: Theme,
}

impl Widget for Step<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let hue = podium_hue(self.standing.who, self.theme);
        let tallest = area.height.saturating_sub(1);
        let full_height = (tallest * (5 - self.rank as u16)).div_ceil(4);
        let height = self.rise.between(0, full_height);
        let [_, name, block] = area.layout(&Layout::vertical([Fill(1), Length(1), Length(height)]));
        // The gap tells the steps apart where there is no colour.
        let block = Rect {
            width: block.width.saturating_sub(1),
            ..block
        };
        let name = Rect {
            width: block.width,
            ..name
        };

        if !self.rise.is_done() {
            return buf.set_style(block, self.theme.palette.neutral.badge());
        }
        Line::from(Span::styled(self.standing.name, hue.ink().bold()))
            .centered()
            .render(name, buf);
        buf.set_style(block, hue.badge());
        let (rank, points) = (ORDINALS[self.rank - 1], self.standing.points());
        Line::from(format!("{rank}: {points}"))
            .centered()
            .render(row(block, height.saturating_sub(1) / 2), buf);
    }
}
