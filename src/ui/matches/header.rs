//! The top of a match's screen: how far it has got, and the running score.

use ratatui::text::{Line, Span};

use super::{Shape, hue};
use crate::app::{MatchScreen, NAME_COLUMNS, Standing, Who};
use crate::games::AnySetup;
use crate::text::{abbreviated, counted};
use crate::ui::parts::Header;
use crate::ui::theme::{STRONG, Theme};

/// The header of a screen whose panel has this `shape`, if it has a panel.
pub(super) fn of(
    screen: &MatchScreen,
    shape: Option<Shape>,
    width: u16,
    theme: Theme,
) -> Header<'static> {
    let plan = &screen.the_match.plan;
    let status = if screen.is_over() || screen.index >= plan.games {
        let games = counted(plan.games as u64, "game");
        vec![Span::styled(format!("After {games}"), STRONG).into()]
    } else if shape == Some(Shape::Column) {
        // The column has the scores itself, before and after each game.
        let place = format!("Game {} of {}", screen.index + 1, plan.games);
        vec![Span::styled(place, STRONG).into()]
    } else {
        fitting_score(screen, width, theme)
    };
    let changed_rules = plan.rules.as_ref().map(AnySetup::changed_rules);
    Header {
        name: "Call it",
        note: changed_rules.filter(|rules| !rules.is_empty()),
        status,
        theme,
    }
}

/// The running score. If it does not fit, it takes the title's room, and then leaves out the names.
fn fitting_score(screen: &MatchScreen, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let (game, games) = (screen.index + 1, screen.the_match.plan.games);
    let standings = screen.the_match.standings();
    let mut status = score(
        format!("Game {game} of {games}"),
        &standings,
        NAME_COLUMNS,
        theme,
    );
    for columns in (2..=NAME_COLUMNS).rev() {
        if Header::status_width(&status, theme) <= width.into() {
            break;
        }
        status = score(format!("{game}/{games}"), &standings, columns, theme);
    }
    status
}

fn score(
    place: String,
    standings: &[Standing],
    columns: usize,
    theme: Theme,
) -> Vec<Line<'static>> {
    let mut parts = vec![Span::styled(place, STRONG).into()];
    for standing in standings {
        let is_cut_bird = standing.who == Who::Bird && standing.name.len() > columns;
        let name = if is_cut_bird { "bird" } else { standing.name };
        let score = format!("{} {}", abbreviated(name, columns), standing.points());
        parts.push(Span::styled(score, hue(standing.who, theme).ink().bold()).into());
    }
    parts
}
