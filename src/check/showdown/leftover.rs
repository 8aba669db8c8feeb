//! The words after a game's last fact. If they may be a verdict, the game is unread rather than cut short.

use crate::check::source::cues::{has_stem, has_words, words_in};

/// What a program, its shell or its crash says after the game, or before the next.
const AFTERWARDS: &[&str] = &[
    "thank",
    "bye",
    "goodbye",
    "end",
    "press",
    "exit",
    "again",
    "enter",
    "dealing",
    "showdown",
    "welcome",
    "segm",
    "abort",
    "exception",
    "error",
    "killed",
];

const PROMPTS: [&str; 3] = ["$ ", "./", ":\\"];

const NARRATION: &[&str] = &["card", "round", "attack", "defen", "run", "nothing"];

const VERDICT: &[&str] = &[
    "win", "won", "los", "out", "victor", "champ", "surviv", "empty",
];

pub struct Leftover<'a> {
    pub text: &'a str,
    /// Otherwise its first line is the last fact's own.
    pub is_in_mid_line: bool,
}

impl Leftover<'_> {
    /// Where the first line begins that could be one. After a closing banner there is no more narration.
    pub fn possible_verdict(&self, is_after_the_end: bool) -> Option<usize> {
        let mut end = 0;
        self.text.split_inclusive('\n').find_map(|line| {
            let start = end;
            end += line.len();
            let has = |stems| words_in(line).any(|word| has_stem(word, stems));
            let is_narration = !is_after_the_end && has(NARRATION) && !has(VERDICT);
            let is_afterwards =
                has(AFTERWARDS) && !has(VERDICT) || PROMPTS.iter().any(|it| line.contains(it));
            let is_new = start > 0 || self.is_in_mid_line && has(&["player"]);
            (is_new && has_words(line) && !is_narration && !is_afterwards).then_some(start)
        })
    }
}
