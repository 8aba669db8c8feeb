//! The two cards in play, and between them what follows.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::cards::CardFace;
use crate::app::Sides;
use crate::games::showdown::{Clash, Fate, Round};
use crate::games::{Odds, Outcome, Player};
use crate::ui::parts::{Centred, Edge, Tile, centred, row, styled_prose};
use crate::ui::theme::{STRONG, Theme};

const WIDEST_CAPTION: u16 = 42;

pub struct Duel<'a> {
    /// `None` before the first.
    pub round: Option<&'a Round>,
    /// Until then the table draws the cards, on their way from the hands.
    pub has_arrived: bool,
    /// Whether what was drawn or lost can be seen yet.
    pub shows_fates: bool,
    pub odds: Option<Odds>,
    pub sides: &'a Sides,
    pub card: Size,
    pub theme: Theme,
}

impl Duel<'_> {
    /// The places of the two cards, and of the caption between them.
    pub fn places(&self, area: Rect) -> ([Rect; 2], Rect) {
        let area = centred(
            area,
            Size::new(2 * self.card.width + WIDEST_CAPTION, self.card.height),
        );
        let columns =
            Layout::horizontal([Length(self.card.width), Fill(1), Length(self.card.width)])
                .spacing(1);
        let [left, caption, right] = area.layout(&columns);
        ([left, right], caption)
    }

    fn caption(&self, area: Rect) -> Vec<Line<'static>> {
        let Some(round) = self.round else {
            let deal = self
                .odds
                .and_then(verdict_on_deal)
                .unwrap_or("The hands are dealt,\nhighest card in front.".into());
            return self.sides.prose(
                &format!("{deal}\n\nPress space to play the front cards."),
                area.width,
            );
        };
        if !self.has_arrived {
            return Vec::new();
        }
        let mut lines = styled_prose(reason(round), area.width, STRONG);
        // The reason has the same place whatever follows it.
        lines.push(Line::default());
        if self.shows_fates {
            lines.extend(self.sides.prose(&fates(round), area.width));
        }
        let reason_and_fates = usize::from(area.height.saturating_sub(2)).min(7);
        lines.resize(lines.len().max(reason_and_fates), Line::default());
        lines
    }
}

impl Widget for &Duel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (places, caption) = self.places(area);
        Centred(self.caption(caption)).render(caption, buf);
        if !self.has_arrived {
            return;
        }
        for player in Player::BOTH {
            match self.round {
                None => Tile::ghost(self.theme).render(places[player], buf),
                Some(round) => {
                    let edge = if round.clash.victor() == Some(player) {
                        Edge::Winner
                    } else {
                        Edge::Plain
                    };
                    CardFace {
                        card: round.played[player],
                        edge,
                        theme: self.theme,
                    }
                    .render(places[player], buf);
                }
            }
            Line::from(self.sides.badge_or_tag(player, self.card.width + 1))
                .centered()
                .render(row(places[player], 0), buf);
        }
    }
}

/// What to say of a deal that leaves little or nothing to luck.
fn verdict_on_deal(odds: Odds) -> Option<String> {
    let outcome = Outcome::ALL
        .into_iter()
        .find(|&outcome| odds.of(outcome) >= 0.99)?;
    let result = outcome
        .winner()
        .map_or("both lose".into(), |winner| format!("{winner} wins"));
    if odds.is_certain(outcome) {
        return Some(format!(
            "This deal decides the game: {result}, whatever is drawn."
        ));
    }
    let chance = odds.brief(outcome);
    Some(format!(
        "This deal all but decides the game: {result} {chance} of the time."
    ))
}

fn reason(round: &Round) -> &'static str {
    let is_tie = round.played[0].value == round.played[1].value;
    match round.clash {
        Clash::HigherAttack(_) => "The higher attack wins.",
        Clash::EqualAttacks => "The attacks are equal.",
        Clash::AttackBreaksThrough(_) => "The attack is higher, and breaks through.",
        Clash::DefenceHolds(_) if is_tie => "A tie goes to the defender.",
        Clash::DefenceHolds(_) => "The defence is higher, and holds.",
        Clash::AttackOnRunner(_) => "An attack always catches a runner.",
        Clash::BothDefend => "Both players defend.",
        Clash::DefenceOnRunner(_) => "A defender always beats a runner.",
        Clash::BothRun => "Both players run.",
    }
}

fn fates(round: &Round) -> String {
    let tell = |player| match round.fates[player] {
        Fate::Unchanged => None,
        Fate::Drew { card, .. } => Some(format!("{player} draws {card}.")),
        Fate::Lost(card) => Some(format!("{player} loses {card} into the abyss.")),
        Fate::NothingToLose => Some(format!("{player} has no card left to lose.")),
    };
    let told: Vec<String> = Player::BOTH.into_iter().filter_map(tell).collect();
    if told.is_empty() {
        "Nothing happens.".into()
    } else {
        told.join("\n")
    }
}
