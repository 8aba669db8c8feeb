//! Roads' board as a heat map, in which a cell is brighter the more likely a racer is to be on it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};

use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::games::Player;
use crate::games::roads::{Board, Cell, Whereabouts};
use crate::study::Heat;
use crate::ui::parts::{centred, row};
use crate::ui::roads::colours::shades;
use crate::ui::theme::{Charset, Theme};

/// The sizes of a cell on screen, largest first.
const CELLS: [Size; 4] = [
    Size::new(5, 2),
    Size::new(4, 2),
    Size::new(3, 1),
    Size::new(2, 1),
];

/// From this width on, a cell has its chance written in it.
const NUMBERED: u16 = 4;

pub struct HeatMap<'a> {
    board: &'a Board,
    racers: &'a [Whereabouts; 2],
    cell: Size,
    theme: Theme,
}

impl<'a> HeatMap<'a> {
    /// The largest map that fits in `room`, or the smallest if none does.
    pub fn fitting(
        board: &'a Board,
        racers: &'a [Whereabouts; 2],
        room: Size,
        theme: Theme,
    ) -> Self {
        let with = |cell| Self {
            board,
            racers,
            cell,
            theme,
        };
        let fits = |map: &Self| map.size().width <= room.width && map.size().height <= room.height;
        CELLS
            .into_iter()
            .map(with)
            .find(fits)
            .unwrap_or(with(CELLS[CELLS.len() - 1]))
    }

    /// The map's size. The board's outer fence is not drawn.
    pub fn size(&self) -> Size {
        let (columns, rows) = (
            u16::from(self.board.columns) - 2,
            u16::from(self.board.rows) - 2,
        );
        Size::new(columns * self.cell.width, rows * self.cell.height)
    }

    /// The free space inside the inner road.
    pub fn infield(&self, area: Rect) -> Rect {
        let depth = u16::from(self.board.roads[Player::Two].depth);
        centred(area, self.size()).inner(Margin::new(
            depth * self.cell.width + 1,
            depth * self.cell.height,
        ))
    }

    fn place(&self, Cell { row, column }: Cell, area: Rect) -> Rect {
        let whole = centred(area, self.size());
        let x = whole.x + (u16::from(column) - 1) * self.cell.width;
        let y = whole.y + (u16::from(row) - 1) * self.cell.height;
        Rect::new(x, y, self.cell.width, self.cell.height).intersection(area)
    }
}

impl Widget for &HeatMap<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for player in Player::BOTH {
            let road = &self.board.roads[player];
            for (step, &chance) in (0..).zip(&self.racers[player].chances) {
                let place = self.place(road.cell(step), area);
                let heat = Heat::of(chance);
                let fill = swatch(heat, player, self.cell.width, self.theme);
                Text::from(vec![Line::from(fill); self.cell.height.into()]).render(place, buf);

                let is_numbered = step % 5 == 0 && step != road.finish && !road.is_penalty(step);
                if is_numbered
                    && (self.cell.height > 1 || shades(self.theme).is_some() || heat <= Heat::Faint)
                {
                    Line::from(step.to_string())
                        .centered()
                        .render(row(place, self.cell.height - 1), buf);
                }
                let label = if heat > Heat::Faint && self.cell.width >= NUMBERED {
                    Span::raw(whole_percent(chance, &self.racers[player]))
                } else if heat > Heat::Faint {
                    continue;
                } else if road.is_penalty(step) {
                    // Without colour, a filled cell would look hot.
                    let style = if shades(self.theme).is_some() {
                        self.theme.palette.bad.badge()
                    } else {
                        self.theme.problem()
                    };
                    buf.set_style(place, style);
                    Span::raw("X")
                } else if step == road.finish {
                    Span::raw("▚▚")
                } else {
                    continue;
                };
                Line::from(label).centered().render(place, buf);
            }
        }
    }
}

/// The chance of one of a racer's steps, as a whole percentage. It is 100% only if no other step is
/// possible.
fn whole_percent(chance: f64, racer: &Whereabouts) -> String {
    let possible_steps = racer.chances.iter().filter(|&&other| other > 0.0).count();
    if chance > 0.99 && possible_steps > 1 {
        return ">99%".into();
    }
    format!("{:.0}%", 100.0 * chance)
}

/// A patch of one heat that is `width` columns wide. Without shades, hotter levels use characters
/// with more ink.
pub fn swatch(heat: Heat, player: Player, width: u16, theme: Theme) -> Span<'static> {
    let width = usize::from(width);
    if let Some(shades) = shades(theme) {
        return Span::styled(
            " ".repeat(width),
            shades.heat[player][heat as usize].badge(),
        );
    }
    let symbol = match theme.charset {
        Charset::Unicode => ['_', '.', '░', '▒', '▓', '█'][heat as usize],
        Charset::Ascii => heat.letter(),
    };
    let style = if heat == Heat::Impossible {
        theme.muted()
    } else {
        theme.player(player).ink()
    };
    Span::styled(symbol.to_string().repeat(width), style)
}
