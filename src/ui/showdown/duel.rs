//! The two cards in play, and between them what follows.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::cards;
use crate::games::Player;
use crate::games::showdown::{Clash, Fate, Round, Showdown};
use crate::ui::game::Scene;
use crate::ui::parts::{Canvas, Edge, Tile, badge, centred, partway, prose, row};
use crate::ui::theme::{NEUTRAL, STRONG};

const WIDEST_CAPTION: u16 = 42;

/// `fronts` are the places in the hands that the cards come from.
pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene<Showdown>, card: Size, fronts: [Rect; 2]) {
    let stage = centred(area, Size::new(2 * card.width + WIDEST_CAPTION, card.height));
    let [left, caption, right] =
        stage.layout(&Layout::horizontal([Length(card.width), Fill(1), Length(card.width)]).spacing(1));
    let places = [left, right];
    let label =
        |canvas: &mut Canvas, player| canvas.render(row(places[player], 0), Line::from(badge(player)).centered());

    let Some(round) = scene.event() else {
        for player in Player::BOTH {
            Tile { hue: NEUTRAL, edge: Edge::Ghost }.draw(canvas, places[player]);
            label(canvas, player);
        }
        return canvas
            .caption(caption, "The hands are dealt,\nhighest card in front.\n\nPress space to play the front cards.");
    };
    let mut lines: Vec<Line> = prose(reason(round), caption.width).into_iter().map(|line| line.style(STRONG)).collect();
    let fates = prose(&fates(round), caption.width);
    lines.extend((lines.len() + fates.len() < caption.height.into()).then(Line::default).into_iter().chain(fates));
    canvas.centre(caption, lines);

    let (arrival, fall) = (scene.progress.phase(0.0, 0.4), scene.progress.phase(0.4, 1.0));
    for player in Player::BOTH {
        let has_won = arrival.is_done() && round.clash.victor() == Some(player);
        let edge = if has_won { Edge::Winner } else { Edge::Plain };
        cards::draw(canvas, partway(fronts[player], places[player], arrival), round.played[player], edge);
        if arrival.is_done() {
            label(canvas, player);
        }
    }
    for player in Player::BOTH.into_iter().filter(|_| fall.has_begun() && !fall.is_done()) {
        if let Fate::Lost(lost) = round.fates[player] {
            let abyss = Rect { x: fronts[player].x + 2, y: fronts[Player::Two].bottom(), width: 2, height: 2 };
            let place = partway(fronts[player], abyss, fall);

            cards::draw(canvas, place, lost, Edge::Plain);
        }
    }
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
    if told.is_empty() { "Nothing happens.".into() } else { told.join("\n") }
}
