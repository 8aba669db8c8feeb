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
            let could_be = match has(&["player"]) {
                true => (start > 0 || self.is_in_mid_line) && (is_after_the_end || !has(&["showdown"])),
                false => {
                    start > 0 && has_words(line) && !has(AFTERWARDS) && !PROMPTS.iter().any(|it| line.contains(it))
                }
            };
            (could_be && (is_after_the_end || !has(NARRATION))).then_some(start)
        })
    }
}
