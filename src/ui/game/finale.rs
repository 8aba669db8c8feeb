//! What a table says when its game is over: who won, why, and anything that was remarkable.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::{Playback, Sides};
use crate::games::{Outcome, Player, Sentence, sentence};
use crate::study::LengthRank;
use crate::text::counted;
use crate::ui::parts::{BigText, Centred};
use crate::ui::theme::{STRONG, Theme};

/// A game's length is unusual if it is longer, or shorter, than this share of games.
const UNUSUAL_PERCENT: u64 = 95;

#[derive(Clone, Copy)]
pub struct Finale<'a> {
    pub playback: &'a Playback,
    pub sides: &'a Sides,
    /// Whether the rules were unfair, and a key starts a game with fair ones.
    pub offers_fair_game: bool,
    pub theme: Theme,
}

impl Finale<'_> {
    /// Why the game ended, and under it any remark.
    pub fn sentences(self, width: u16) -> Vec<Line<'static>> {
        [self.reason(width), self.remark(width)].concat()
    }

    pub fn reason(self, width: u16) -> Vec<Line<'static>> {
        let reason = self.playback.history().why_it_ended();
        let lines = self.sides.prose(&reason, width, self.theme).into_iter();
        lines.map(|line| line.style(STRONG)).collect()
    }

    /// The remark about a comeback, a photo finish or an unusual length. Most games have none.
    pub fn remark(self, width: u16) -> Vec<Line<'static>> {
        let feat = self.playback.history().feat();
        let Some(remark) = feat.or_else(|| self.unusual_length()) else {
            return Vec::new();
        };
        let lines = self.sides.prose(&remark, width, self.theme).into_iter();
        lines.map(|line| line.style(self.theme.muted())).collect()
    }

    /// How unfair the rules are, and how to get fair ones. Most games have no such offer.
    pub fn offer(self, width: u16) -> Option<Line<'static>> {
        let setup = self.playback.history().setup();
        let odds = setup
            .odds_of_the_rules()
            .filter(|_| self.offers_fair_game)?;
        let favourite = if odds.lead() > 0.0 {
            Player::One
        } else {
            Player::Two
        };
        let share = odds.percent(Outcome::Win(favourite), 0);
        let wordings = [
            sentence!(
                "{} wins {} of these races. Press f for a fair one.",
                favourite,
                share
            ),
            sentence!(
                "{} wins {} of races. Press f for a fair one.",
                favourite,
                share
            ),
            "Press f for a fair race.".into(),
        ];
        Some(self.sides.fitting_line(&wordings, width, self.theme))
    }

    fn unusual_length(self) -> Option<Sentence> {
        let adjective = match self.playback.forecast().story().length_rank? {
            LengthRank::LongerThan {
                percent: UNUSUAL_PERCENT..,
            } => "long",
            LengthRank::ShorterThan {
                percent: UNUSUAL_PERCENT..,
            } => "short",
            _ => return None,
        };
        let history = self.playback.history();
        let length = counted(history.last_turn() as u64, history.facts().turn);
        Some(sentence!("Unusually {}: {}.", adjective, length))
    }

    /// Draws the result in large letters, with `sentences` under it. If `pieces_height` more rows
    /// are free, it leaves them between the two for the table's last pieces, and returns them.
    pub fn announce(
        self,
        sentences: Vec<Line>,
        pieces_height: u16,
        area: Rect,
        buf: &mut Buffer,
    ) -> Option<Rect> {
        let words_height = sentences.len() as u16;
        let room = Size::new(area.width, area.height.saturating_sub(words_height));
        let banner = self.banner(room);
        let banner_height = banner.size().height;
        let has_pieces = pieces_height > 0 && banner_height + pieces_height < room.height;
        let pieces_height = if has_pieces { pieces_height } else { 0 };
        let spare = room.height.saturating_sub(banner_height + pieces_height);
        let gaps = [spare.div_ceil(4), if has_pieces { spare / 4 } else { 0 }];
        let rows = [banner_height, gaps[0], pieces_height, gaps[1], words_height];
        let [top, _, middle, _, bottom] = area.layout(&Layout::vertical(rows).flex(Flex::Center));
        banner.render(top, buf);
        Centred(sentences).render(bottom, buf);
        has_pieces.then_some(middle)
    }

    fn banner(self, room: Size) -> BigText {
        let history = self.playback.history();
        let (wordings, hue) = match history.outcome() {
            Outcome::Win(winner) => {
                let name = self.sides.name(winner);
                let wordings = vec![format!("{name} wins"), format!("{name}\nwins")];
                (wordings, self.theme.player(winner))
            }
            other => (
                vec![history.facts().heading(other).to_string()],
                self.theme.palette.neutral,
            ),
        };
        BigText::fitting(&wordings, room, hue, self.theme)
    }
}
