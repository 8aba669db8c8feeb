//! Calls against the true odds. A perfect caller stays on the diagonal.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use crate::ui::theme::MUTED;

pub struct CallPlot {
    pub series: Vec<Series>,
}

pub struct Series {
    pub symbol: char,
    pub style: Style,
    /// The true odds and the call, each as Player 1's chance.
    pub points: Vec<(f64, f64)>,
}

impl Widget for CallPlot {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let diagonal = Dataset::default()
            .data(&[(0.0, 0.0), (1.0, 1.0)])
            .graph_type(GraphType::Line)
            .marker(Marker::Dot)
            .style(MUTED);
        let mut datasets = vec![diagonal];
        for Series {
            symbol,
            style,
            points,
        } in &self.series
        {
            datasets.push(
                Dataset::default()
                    .data(points)
                    .marker(Marker::Custom(*symbol))
                    .style(*style),
            );
        }
        let axis = Axis::default()
            .bounds([0.0, 1.0])
            .labels(["0%", "50%", "100%"])
            .style(MUTED);
        Chart::new(datasets)
            .x_axis(axis.clone())
            .y_axis(axis)
            .render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::parts::testing::rendered;

    #[test]
    fn a_call_above_the_truth_lies_above_the_diagonal() {
        let series = vec![Series {
            symbol: 'A',
            style: Style::new(),
            points: vec![(0.5, 1.0), (0.25, 0.25)],
        }];
        let lines = rendered(CallPlot { series }, 22, 7);
        let place = |row: usize, symbol| lines[row].chars().position(|it| it == symbol);
        assert_eq!(
            [place(0, 'A'), place(3, 'A')],
            [Some(13), Some(9)],
            "{lines:#?}"
        );
        assert!(
            place(0, '•') > place(0, 'A') && place(4, '•') == Some(5),
            "{lines:#?}"
        );
    }
}
