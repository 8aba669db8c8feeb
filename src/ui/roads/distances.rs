//! How far each player has to go. The two bars end at the same line, so the longer one leads.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::games::Player;
use crate::games::roads::Roads;
use crate::ui::game::Scene;
use crate::ui::parts::fill;
use crate::ui::theme::STRONG;

pub struct Distances<'a>(pub &'a Scene<'a, Roads>);

impl Widget for Distances<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(scene) = self;
        let roads = scene.game();
        // The number ties a name to its pawn.
        let labels = Player::BOTH.map(|player| match scene.sides.is_named(player) {
            true => format!(" {} {} ", player.number(), scene.sides.name(player)),
            false => format!(" {player} "),
        });
        let label_width = labels[0].width().max(labels[1].width()) as u16;
        let columns = Layout::horizontal([
            Length(label_width),
            Fill(1),
            Length("77 to go".len() as u16),
        ])
        .spacing(1);
        let longer_road = u16::from(roads.road(Player::One).finish);

        for (player, line) in Player::BOTH.into_iter().zip(area.rows()) {
            let [label, bar, figure] = line.layout(&columns);
            let hue = scene.theme.player(player);
            fill(label, " ", hue.badge(), buf);
            Span::raw(&labels[player]).render(label, buf);

            let to_go = roads.steps_to_go(scene.revealed(), player);
            let unfilled = (bar.width * u16::from(to_go)).div_ceil(longer_road);
            fill(bar, "·", scene.theme.muted(), buf);
            fill(
                Rect {
                    width: bar.width - unfilled,
                    ..bar
                },
                "▆",
                scene.theme.shape(hue),
                buf,
            );

            let words = match to_go {
                0 => "finished".into(),
                _ => format!("{to_go} to go"),
            };
            Line::styled(words, STRONG)
                .right_aligned()
                .render(figure, buf);
        }
    }
}
