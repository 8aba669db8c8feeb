//! Examines the text between a race's statements. A prompt is printed on every turn, so text that
//! is rare may be a penalty notice or a verdict.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::statement::Statement;
use crate::check::referee::GameText;
use crate::check::template::Template;
use crate::check::text::Place;

pub struct Between<'a> {
    game: &'a GameText<'a, Statement>,
    /// How often each piece of text occurs. It is counted only when needed, which is in few games.
    usage: OnceCell<FxHashMap<Template, usize>>,
    rolls: usize,
}

impl<'a> Between<'a> {
    pub fn new(game: &'a GameText<'a, Statement>) -> Self {
        let rolls = game
            .statements
            .iter()
            .filter(|it| it.fact.roll().is_some())
            .take(60)
            .count();
        Self {
            game,
            usage: OnceCell::new(),
            rolls,
        }
    }

    /// Where the race's text ends.
    pub fn end(&self) -> Place {
        self.game.places.end
    }

    pub fn is_ended_by_the_program(&self) -> bool {
        self.game.is_ended_by_the_program
    }

    /// The text before the statement at `index`, or after the last statement, and where that text
    /// begins.
    pub fn text_before(&self, index: usize) -> (Place, &'a str) {
        let statements = self.game.statements;
        let start = index
            .checked_sub(1)
            .map_or(self.game.places.start, |last| statements[last].fact.end);
        let end = statements
            .get(index)
            .map_or(self.game.places.end, |next| next.at);
        (start, self.game.text.between(start..end))
    }

    /// The template of the text before a statement. Numbers change from turn to turn, so they are
    /// left out. The template keeps only how many numbers stand alone on a line or before the first
    /// word.
    fn template_before(&self, index: usize) -> Template {
        let (_, text) = self.text_before(index);
        let lone = text
            .lines()
            .map(str::trim)
            .filter(|&line| line == "1" || line == "2")
            .count();
        let leading = text
            .chars()
            .take_while(|symbol| !symbol.is_alphabetic())
            .filter(char::is_ascii_digit)
            .count();
        let mut template = Template::default();
        text.chars()
            .filter(|symbol| symbol.is_alphabetic())
            .for_each(|letter| template.add(letter));
        (0..lone + leading).for_each(|_| template.add('#'));
        template
    }

    pub fn is_unusual_before(&self, index: usize) -> bool {
        let template = self.template_before(index);
        if template.is_blank() {
            return false;
        }
        let usage = self.usage.get_or_init(|| {
            let mut usage = FxHashMap::default();
            for index in 0..self.game.statements.len() {
                *usage.entry(self.template_before(index)).or_default() += 1;
            }
            usage
        });

        3 * usage.get(&template).copied().unwrap_or(0) < self.rolls
    }

    /// Where some words that might be a verdict begin, after the last roll.
    pub fn unknown_ending(&self) -> Option<Place> {
        let statements = self.game.statements;
        let last_roll = statements.iter().rposition(|it| it.fact.roll().is_some())?;
        let index =
            (last_roll + 1..=statements.len()).find(|&index| self.is_unusual_before(index))?;
        let (start, text) = self.text_before(index);
        Some(start + text.find(char::is_alphanumeric)?)
    }
}
