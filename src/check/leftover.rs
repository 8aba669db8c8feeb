//! Looks at the text after the last thing that was understood in a game. If it could be a verdict
//! in unknown words, the game is reported as unreadable and not as cut short.

use super::cues::{has_stem, has_words, numbers_in, words_in};
use super::template::Template;
use rustc_hash::FxHashSet;

/// The stems of words that a program or its shell prints between games.
const AFTERWARDS: &[&str] = &[
    "thank",
    "bye",
    "goodbye",
    "end",
    "exit",
    "enter",
    "dealing",
    "showdown",
    "welcome",
    "exception",
    "error",
    "killed",
    "script",
];

const PROMPTS: [&str; 4] = ["?", "$ ", "./", ":\\"];

const NARRATION: &[&str] = &["card", "round", "attack", "defen", "run", "nothing"];

const VERDICT: &[&str] = &[
    "win", "won", "los", "out", "victor", "champ", "surviv", "empty",
];

/// Finds where the first line that could be a verdict begins in `rest`. Lines like those in
/// `mid_game` are narration, unless they follow a closing banner. `rest` begins in the middle of
/// the line that has the last statement.
pub fn possible_verdict(
    rest: &str,
    mid_game: &str,
    greeting: &Greeting,
    is_after_the_end: bool,
) -> Option<usize> {
    let mut end = 0;
    rest.split_inclusive('\n').take(100).find_map(|line| {
        let start = end;
        end += line.len();
        let has = |stems| words_in(line).any(|word| has_stem(word, stems));
        let is_new = start > 0 || has(&["player"]);
        let is_afterwards = greeting.has(line)
            || has(&["press", "again"])
            || has(AFTERWARDS) && !has(VERDICT)
            || PROMPTS.iter().any(|prompt| line.contains(prompt));
        if !is_new || !has_words(line) || is_afterwards {
            return None;
        }
        let template = Template::of(line);
        let is_narration = has(NARRATION) && !has(VERDICT)
            || mid_game
                .lines()
                .any(|earlier| Template::of(earlier) == template);
        (is_after_the_end || !is_narration).then_some(start)
    })
}

/// Whether a line has a word or a number that could name a winner.
pub fn could_name_a_winner(line: &str) -> bool {
    let line = line.lines().next().unwrap_or_default();
    words_in(line).any(|word| has_stem(word, VERDICT))
        || numbers_in(line).filter(|&number| number <= 2).count() == 1
}

/// The sentences before a file's first deal. They are printed before every game, so they also
/// follow the previous game's verdict.
#[derive(Default)]
pub struct Greeting(FxHashSet<Template>);

impl Greeting {
    pub fn learn(text: &str) -> Self {
        Self(sentences(text).collect())
    }

    pub fn has(&self, text: &str) -> bool {
        sentences(text).next().is_some()
            && sentences(text).all(|sentence| self.0.contains(&sentence))
    }
}

fn sentences(text: &str) -> impl Iterator<Item = Template> {
    text.split(['\n', '.', '!', '?', '*', '='])
        .map(Template::of)
        .filter(|sentence| !sentence.is_blank())
}
