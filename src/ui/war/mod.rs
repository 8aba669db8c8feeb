//! War's table: each player's pile and the cards they laid, with the verdict between them.

mod cards;
mod holdings;
mod log;
mod spread;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::game::{DrawGame, Scene};
use super::parts::{Centred, Edge, centred, prose};
use super::theme::{Theme, WAR};
use crate::games::war::{Battle, Card, Rank, Suit, War, war_name};
use crate::games::{History, Player};
use crate::text::counted;
use cards::{CardBack, CardFace};
use holdings::{DeckBar, Holding};
use spread::Spread;

/// Largest first.
const CARD_SIZES: [Size; 4] = [Size::new(15, 11), Size::new(13, 9), Size::new(9, 7), Size::new(7, 5)];

impl DrawGame for War {
    const TABLE_WIDTH: u16 = 43;
    const LOG_WIDTH: u16 = 33;
    const LOG_TITLE: &'static str = "Battles";
    const LOG_COLUMNS: Option<&'static str> = Some(log::COLUMNS);

    fn table(scene: Scene<Self>) -> impl Widget {
        WarTable(scene)
    }

    fn log_entry(history: &History<Self>, turn: usize, width: u16) -> Vec<Line<'static>> {
        log::entry(history, turn, width)
    }

    fn picture(theme: Theme) -> impl Widget {
        MenuPicture(theme)
    }
}

struct WarTable<'a>(Scene<'a, War>);

impl Widget for WarTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(scene) = &self;
        let fits = |card: &Size| 5 * card.width + 8 <= area.width && 2 * card.height + 5 <= area.height;
        let card = CARD_SIZES.into_iter().find(fits).unwrap_or(CARD_SIZES[CARD_SIZES.len() - 1]);
        let name = 1 + u16::from(area.height >= 2 * card.height + 9);
        let rows = [Length(name), Length(card.height), Fill(1), Length(card.height), Length(name), Length(1)];
        let [first_name, first_cards, middle, second_cards, second_name, bar] = area.layout(&Layout::vertical(rows));

        // The cards count as their winner's once they have reached the pile.
        let table = if scene.progress.is_done() { scene.after() } else { scene.before() };
        Holding { table, player: Player::One }.render(first_name, buf);
        Holding { table, player: Player::Two }.render(second_name, buf);
        DeckBar { held: table.held(), theme: scene.theme }.render(bar, buf);
        Centred(verdict(scene, middle)).render(middle, buf);
        Spread { battle: scene.event(), held: table.held(), progress: scene.progress, card, theme: scene.theme }
            .render(first_cards.union(second_cards), buf);
    }
}

struct MenuPicture(Theme);

impl Widget for MenuPicture {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(theme) = self;
        let size = CARD_SIZES.into_iter().find(|size| size.height <= area.height).unwrap_or_default();
        let [pile, king, ace] =
            area.layout(&Layout::horizontal([size.width; 3]).flex(Flex::Center)).map(|place| centred(place, size));
        CardBack { owner: Player::Two, theme }.render(pile, buf);
        CardFace { card: Card::new(Rank::KING, Suit::Hearts), edge: Edge::Plain, theme }.render(king, buf);
        CardFace { card: Card::new(Rank::ACE, Suit::Spades), edge: Edge::Plain, theme }.render(ace, buf);
    }
}

fn verdict(scene: &Scene<War>, area: Rect) -> Vec<Line<'static>> {
    let Some(battle) = scene.event() else {
        return prose("The cards are dealt.\nPress space to turn up the first two.", area.width);
    };
    let mut lines = prose(&explain(battle, scene.loser()), area.width);
    if !battle.wars.is_empty() {
        let cry = Span::styled(format!(" {}! ", war_name(battle.wars.len()).to_uppercase()), WAR.badge());
        if lines.len() < area.height.into() {
            lines.insert(0, cry.into());
        } else {
            lines[0].spans.splice(..0, [cry, " ".into()]);
        }
    }
    lines
}

/// In two lines, the first short enough to share its row with the name of a war.
fn explain(battle: &Battle, loser: Option<Player>) -> String {
    match (&battle.spoils, loser) {
        (Some(spoils), _) => {
            let (winner, up) = (spoils.winner, battle.last_up());
            let [high, low] = [winner, winner.other()].map(|player| up[player].rank().name());
            let prize =
                if loser.is_some() { "the last cards".into() } else { counted(spoils.cards.len() as u64, "card") };
            format!("{high} beats {low}.\n{winner} takes {prize}.")
        }
        (None, Some(loser)) => format!("The cards run out.\n{loser} cannot finish the war, and loses."),
        (None, None) => "The cards run out.\nNeither player can finish the war.".into(),
    }
}
