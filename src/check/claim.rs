//! Finds claims about who won, in the many English wordings that programs use.

use std::ops::Range;
use std::sync::LazyLock;

use super::cues::{Cues, Gap, has_stem, is_one_of, last_number_in, player_in, words_in};
use crate::games::{Outcome, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    Wins(Player),
    Loses(Player),
    Draw,
    /// The winner is given a number that no player has.
    StrangerWins(u8),
}

/// What a phrase that matches one of the patterns means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// The phrase looks like a verdict, but is not one.
    Aside,
    Wins,
    Loses,
    Draw,
    StrangerWins,
}

pub const WORDINGS: [(Wording, &str); 23] = [
    // These match rules, prompts and commands that are printed around a game.
    (
        Wording::Aside,
        r"\b(?:if|unless|whoever)(?:,?\x20+[a-z']+){1,14}",
    ),
    (
        Wording::Aside,
        r"@[\w.-]+(?::[\w~/.-]+)?|\b[a-z]:\\[\w\\.-]*",
    ),
    (
        Wording::Aside,
        r"(?:[/\\]|-o\x20)(?:draw|tie)|\b(?:draw|tie)\w*\.(?:c|cpp|py|java|exe|txt)\b",
    ),
    // These match other uses of the verb, and running scores.
    (
        Wording::Aside,
        r"(?-i:[Dd]raw(?:s|n|ing)|DRAW(?:S|N|ING))\b|\b(?:to|may|must|can|will|you) draw\b",
    ),
    (
        Wording::Aside,
        r"\bdraw\x20+(?:the\x20)?(?:an?|new|next|top|another|one|again|cards?|pile|phase|board|map)\b|\b(?:ties|tied[:=] \d|tie-?break)",
    ),
    (
        Wording::Aside,
        r"<P> (?:has )?(?:wins|won|lost|losses)(?:[:=] |\x20+)\d+(?: $|[,;|)]| (?:rounds?|games?|battles?|turns?|times?|cards?|<P>))",
    ),
    // These match the winner of a single round.
    (
        Wording::Aside,
        r"<P> (?:has )?(?:wins|won|loses|lost) (?:(?:the|this|that) )?(?:round|turn|clash|exchange|hand\b|trick|point)|(?:round|turn) winner (?:is|[:=]| )*<P>",
    ),
    (
        Wording::Aside,
        r"(?:<P>|both (?:players?)?) (?:has|have| )*los(?:es?|t) (?:(?:their|his|her|its|the) )?(?:next|top|an?\x20|one|two\b|\d|cards?\b|(?-i:[ADRadr])\d)",
    ),
    (
        Wording::Aside,
        r"<P> (?:(?:v|vs|versus)\.? <P>|wins nothing)",
    ),
    (
        Wording::Draw,
        r"<P> (?:and|&) <P> (?:both|have|are| )*(?:los[et]|r[au]n out|out of|tie|dr[ae]w|w[io]n|no (?:more )?cards)",
    ),
    (
        Wording::Draw,
        r"(?:both|every(?:one|body)) (?:players?|of you|sides|have|are|of them| )*(?:los[et]|r[au]n out|out\b|die\b|w[io]n|no (?:more )?cards)",
    ),
    (
        Wording::Draw,
        r"\b(?:tie|draw|stalemate|dead heat|no winner|no (?:one|body|player) w[io]n|neither (?:player )?w[io]n|winner (?:is|[:=>]| )*(?:no (?:one|body)|none))",
    ),
    // If the program left out its newlines, only a capital shows where a word begins.
    (
        Wording::Draw,
        r"(?-i:Tie|TIE\b|Draw|DRAW|No (?:one|body) w[io]n|No winner)",
    ),
    (
        Wording::Wins,
        r"<P> [,:.!*-]* (?:(?:[a-z]+\x20+){1,5}and|has|is|was|the|our|you|are|game| )*(?:wins|won|win\b|winner[.!*]|victor|triumph|prevail)",
    ),
    (
        Wording::Wins,
        r"<P> (?:is|was|the|our|game|overall|final| )*(?:winner|champion)",
    ),
    (
        Wording::Wins,
        r"<P> (?:has )?(?:(?:beats?|beaten|defeat(?:s|ed)) <P>|finishe[sd] first|takes the (?:game|match|duel|race))",
    ),
    (
        Wording::Wins,
        r"(?:winner|victor|victory|champion|won by|congrat[a-z]*|game goes) (?:of|the|this|game|match|duel|race|is|was|goes|to|for|[,:.!=>-]| )*<P>",
    ),
    (Wording::Wins, r"winner (?:is|player|[:=]| )*[12]"),
    (
        Wording::Loses,
        r"<P> (?:has|is|was|the| )*(?:loses|lost|lose\b|loser|defeated|r[au]ns? out|out of cards|no (?:more )?cards)",
    ),
    (Wording::Loses, r"loser (?:is|[:=]| )*<P>"),
    (
        Wording::StrangerWins,
        r"player[\x20_\#]*[03-9] (?:has|is|the| )*(?:wins|won|winner)",
    ),
    (
        Wording::StrangerWins,
        r"(?:winner|won by|congrat[a-z]*) (?:is|[,:!=]| )*player[\x20_\#]*[03-9]\b",
    ),
    (
        Wording::Aside,
        r#"--(?:hand[12]|draws|rolls)[=\x20]['"]?[adr0-9,\x20]*"#,
    ),
];

static CLAIMS: LazyLock<Cues<Wording>> = LazyLock::new(|| Cues::new(Gap::WithinALine, WORDINGS));

/// Words that show that a sentence is a rule, a wish or a denial, rather than a verdict.
const HEDGES: &[&str] = &[
    "if", "when", "unless", "whoever", "would", "could", "can", "may", "might", "must", "should",
    "not", "never", "almost", "nearly", "far", "again", "or",
];

const VERDICT_STEMS: &[&str] = &[
    "player", "win", "won", "los", "both", "game", "card", "draw", "tie", "congrat", "finish",
    "race",
];
const VERDICT_WORDS: &[&str] = &[
    "p", "one", "two", "the", "is", "it", "s", "a", "has", "ran", "out", "of", "no", "nobody",
    "first", "you",
];

/// The most bytes on either side of a phrase that count as its sentence. This matters when a
/// program leaves out its newlines.
const REACH: usize = 40;

/// A claim, together with the sentence that makes it.
#[derive(Clone, Copy, Debug)]
pub struct Sentence<'a> {
    pub claim: Claim,
    pub text: &'a str,
}

impl Sentence<'_> {
    pub fn is_hedged(&self) -> bool {
        is_hedged(self.text)
    }

    /// Whether the sentence says who won and nothing else. Only such a sentence is enough to accuse
    /// a program without comparing its games.
    pub fn is_bare(&self) -> bool {
        words_in(self.text)
            .all(|word| has_stem(word, VERDICT_STEMS) || is_one_of(word, VERDICT_WORDS))
    }
}

pub fn is_hedged(sentence: &str) -> bool {
    sentence.ends_with('?')
        || sentence.contains("n't")
        || words_in(sentence).any(|word| is_one_of(word, HEDGES))
}

/// Each claim in a text, and where in the text its phrase lies.
pub fn all_in(text: &str) -> impl Iterator<Item = (Range<usize>, Sentence<'_>)> {
    CLAIMS
        .find_all(text)
        .filter_map(|(wording, span)| Some((span.clone(), wording.read(text, span)?)))
}

pub fn sentence_around(text: &str, phrase: Range<usize>) -> &str {
    let before = length_to_a_stop(text[..phrase.start].chars().rev());
    let end = phrase.end + length_to_a_stop(text[phrase.end..].chars());
    let question_mark = usize::from(text[end..].starts_with('?'));
    &text[phrase.start - before..end + question_mark]
}

/// The number of bytes up to the end of the sentence. If that is out of reach, it stops at the last
/// whole word.
fn length_to_a_stop(symbols: impl Iterator<Item = char>) -> usize {
    let mut length = 0;
    let mut whole_words = 0;
    for symbol in symbols.take_while(|symbol| !matches!(symbol, '\n' | '.' | '!' | '?' | '*' | '='))
    {
        if !symbol.is_alphabetic() {
            whole_words = length;
        }
        if length >= REACH {
            return whole_words;
        }
        length += symbol.len_utf8();
    }
    length
}

impl Wording {
    /// The claim that the phrase at `span` makes, with its sentence.
    pub fn read(self, text: &str, span: Range<usize>) -> Option<Sentence<'_>> {
        let phrase = &text[span.clone()];
        let sentence = sentence_around(text, span);
        // In "Player 1 made Player 2 run out and wins", the name nearest to the verb is not its
        // subject.
        let (before, _) = sentence.split_once(phrase).unwrap_or_default();
        let mut words_before = before
            .split(' ')
            .rev()
            .take(4)
            .take_while(|word| word.chars().all(char::is_alphanumeric));
        let has_another_subject = phrase.contains(" and ")
            && before.ends_with(' ')
            && words_before.any(|word| is_one_of(word, &["player"]));
        let claim = match self {
            Self::Aside => return None,
            Self::Wins if has_another_subject => return None,
            Self::Wins => Claim::Wins(player_in(phrase)?),
            Self::Loses => Claim::Loses(player_in(phrase)?),
            Self::Draw => Claim::Draw,
            Self::StrangerWins => Claim::StrangerWins(last_number_in(phrase).try_into().ok()?),
        };
        Some(Sentence {
            claim,
            text: sentence,
        })
    }
}

impl Claim {
    pub fn holds_in(self, outcome: Outcome) -> bool {
        match self {
            Self::Wins(player) => outcome.winner() == Some(player),
            Self::Loses(player) => outcome.winner() != Some(player),
            Self::Draw => outcome == Outcome::Draw,
            Self::StrangerWins(_) => false,
        }
    }

    /// Whether the claim settles the game. Saying that one player loses does not, since both may
    /// lose.
    pub fn is_decisive(self) -> bool {
        !matches!(self, Self::Loses(_))
    }

    /// The claim in words that can follow "but this says that".
    pub fn in_words(self) -> String {
        match self {
            Self::Wins(player) => format!("{player} wins"),
            Self::Loses(player) => format!("{player} loses"),
            Self::Draw => "neither wins".into(),
            Self::StrangerWins(number) => format!("Player {number} wins"),
        }
    }
}
