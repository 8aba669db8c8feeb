//! The many ways in which programs say who won.

use super::source::cues::{player_in, words_in};
use crate::games::{Outcome, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    Wins(Player),
    Loses(Player),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    Wins,
    Loses,
    Draw,
}

pub const WORDINGS: [(Wording, &str); 11] = [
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
        r"\b(?:tie|draw|stalemate|dead heat|no winner|no (?:one|body|player) w[io]n|neither (?:player )?w[io]n)",
    ),
    // Where lines were run together, a capital begins a word.
    (
        Wording::Draw,
        r"(?-i:Tie|TIE\b|Draw|DRAW|No (?:one|body) w[io]n|No winner)",
    ),
    (
        Wording::Wins,
        r"<P> [,:.!*-]* (?:(?:[a-z]+\x20+){1,5}and|has|is|was|the|our|you|are|game| )*(?:wins|won|win\b|winner[.!*]|victor)",
    ),
    (
        Wording::Wins,
        r"<P> (?:is|was|the|our|game| )*(?:winner|champion)",
    ),
    (
        Wording::Wins,
        r"<P> (?:has )?(?:(?:beats?|beaten|defeat(?:s|ed)) <P>|finishe[sd] first)",
    ),
    (
        Wording::Wins,
        r"(?:winner|victor|victory|champion|won by|congrat[a-z]*) (?:of|the|this|game|is|was|goes|to|for|[,:.!=>-]| )*<P>",
    ),
    (Wording::Wins, r"winner (?:is|player|[:=]| )*[12]"),
    (
        Wording::Loses,
        r"<P> (?:has|is|was|the| )*(?:loses|lost|lose\b|loser|defeated|r[au]ns? out|out of cards|no (?:more )?cards)",
    ),
    (Wording::Loses, r"loser (?:is|[:=]| )*<P>"),
];

/// Rules, prompts and commands that are quoted round a game, and would pass for a part of it.
pub const ASIDES: [&str; 5] = [
    r"\b(?:if|unless|whoever)(?:,?\x20+[a-z']+){1,14}",
    r"@[\w.-]+(?::[\w~/.-]+)?|\b[a-z]:\\[\w\\.-]*",
    r"(?:[/\\]|-o\x20)(?:draw|tie)|\b(?:draw|tie)\w*\.(?:c|cpp|py|java|exe|txt)\b",
    r"(?-i:[Dd]raw(?:s|n|ing)|DRAW(?:S|N|ING))\b|\bdraw (?:the )?(?:board|map)",
    r#"--(?:hand[12]|draws|rolls)[=\x20]['"]?[adr0-9,\x20]*"#,
];

impl Wording {
    pub fn read(self, phrase: &str) -> Option<Claim> {
        match self {
            Self::Wins => player_in(phrase).map(Claim::Wins),
            Self::Loses => player_in(phrase).map(Claim::Loses),
            Self::Draw => Some(Claim::Draw),
        }
    }
}

impl Claim {
    pub fn holds_in(self, outcome: Outcome) -> bool {
        match self {
            Self::Wins(player) => outcome.winner() == Some(player),
            Self::Loses(player) => outcome.winner() != Some(player),
            Self::Draw => outcome == Outcome::Draw,
        }
    }

    /// Whether it is a whole verdict. That one player loses leaves the other's fate open.
    pub fn is_decisive(self) -> bool {
        !matches!(self, Self::Loses(_))
    }

    /// Continues "but this says that".
    pub fn in_words(self) -> String {
        match self {
            Self::Wins(player) => format!("{player} wins"),
            Self::Loses(player) => format!("{player} loses"),
            Self::Draw => "neither wins".into(),
        }
    }
}

/// Whether what follows a verdict, after this much other text, is still a part of it.
pub fn is_close_behind(between: &str) -> bool {
    words_in(between).nth(4).is_none()
}
