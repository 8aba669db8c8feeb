//! The bar for one group of games, which shows either who won them or how long they lasted.

use ratatui::text::{Line, Span, Text};

use crate::games::{Outcome, Player};
use crate::study::Summary;
use crate::ui::theme::{Hue, Theme};

/// A bar for the mean length. It starts from 0, and the `longest` mean fills the whole width.
pub fn length_bar(
    summary: &Summary,
    longest: f64,
    width: u16,
    height: u16,
    theme: Theme,
) -> Text<'static> {
    let share = summary.lengths().mean().map_or(0.0, |mean| mean / longest);
    let columns = (share * f64::from(width)).round() as usize;
    // Bars with no blank row between them would merge if they used whole blocks.
    let bar = if height == 1 {
        Span::styled("▆".repeat(columns), theme.shape(theme.accent()))
    } else {
        theme.solid(theme.accent(), columns)
    };
    let line = Line::from(bar);
    vec![line; height.into()].into()
}

/// A bar with Player 1's wins on the left, Player 2's on the right, and any other results between.
/// Its middle row shows the interval of Player 1's share, if that is wide enough to see.
pub struct WinBar<'a> {
    pub summary: &'a Summary,
    pub theme: Theme,
}

impl WinBar<'_> {
    pub fn text(&self, width: u16, height: u16) -> Text<'static> {
        let [Some(first), Some(second)] =
            Player::BOTH.map(|player| self.summary.share(Outcome::Win(player)))
        else {
            return Text::default();
        };
        let place = |share: f64| (share * f64::from(width)).round() as u16;
        let low = place(first.low);
        let high = place(first.high).saturating_sub(1);
        let cell = |x: u16, has_interval: bool| {
            let (hue, shade) = if x < place(first.share) {
                (self.theme.player(Player::One), "█")
            } else if x >= place(1.0 - second.share) {
                (self.theme.player(Player::Two), "░")
            } else {
                (self.theme.palette.neutral, " ")
            };
            let is_in_interval = has_interval && high > low && (low..=high).contains(&x);
            let mark = if !is_in_interval {
                (x == width / 2).then_some("│")
            } else if x == low {
                Some("├")
            } else if x == high {
                Some("┤")
            } else {
                Some("─")
            };
            self.cell(hue, shade, mark)
        };
        let middle = (height - 1) / 2;
        let line = |y| (0..width).map(|x| cell(x, y == middle)).collect::<Line>();
        (0..height).map(line).collect()
    }

    fn cell(&self, hue: Hue, shade: &'static str, mark: Option<&'static str>) -> Span<'static> {
        if self.theme.has_solids() {
            Span::styled(mark.unwrap_or(" "), hue.badge())
        } else {
            Span::styled(mark.unwrap_or(shade), self.theme.shape(hue))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Tally;
    use crate::games::properties::check;
    use crate::ui::parts::testing::RICH;

    fn summary_of(counts: [u64; 3], turns: u32) -> Summary {
        let mut summary = Summary::default();
        for (outcome, count) in Outcome::ALL.into_iter().zip(counts) {
            (0..count).for_each(|seed| {
                summary.add(
                    &Tally {
                        outcome,
                        measures: [turns; 4],
                    },
                    seed,
                )
            });
        }
        summary
    }

    #[test]
    fn each_part_of_a_bar_is_as_long_as_its_value_to_within_a_cell() {
        check(
            ([1..300u64, 0..300, 0..300], 1..500u32, 13..120u16),
            |(counts, turns, width)| {
                let summary = summary_of(counts, turns);
                let bar = WinBar {
                    summary: &summary,
                    theme: RICH,
                }
                .text(width, 1);
                for (hue, count) in [
                    RICH.player(Player::One),
                    RICH.player(Player::Two),
                    RICH.palette.neutral,
                ]
                .into_iter()
                .zip(counts)
                {
                    let cells = bar.lines[0]
                        .iter()
                        .filter(|cell| cell.style == hue.badge())
                        .count();
                    assert!(
                        (cells as f64 - f64::from(width) * count as f64 / summary.games() as f64)
                            .abs()
                            <= 1.0
                    );
                }
                let cells = length_bar(&summary, 500.0, width, 1, RICH).width();
                assert!((cells as f64 - f64::from(width) * f64::from(turns) / 500.0).abs() <= 1.0);
            },
        );
    }
}
