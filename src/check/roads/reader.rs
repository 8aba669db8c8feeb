//! Finds everything in a line that may be a die, a board or a notice. The layout then decides which
//! of them really are.

use std::ops::Range;
use std::sync::LazyLock;

use super::picture::{Picture, Sighting, TOP_FENCE};
use super::statement::{Account, Fact, Notice, Roll, Statement};
use crate::check::claim::{self, WORDINGS, Wording};
use crate::check::cues::{
    Cues, Gap, has_stem, has_words, is_one_of, last_number_in, numbers_in, player_in, words_in,
};
use crate::check::template::Template;
use crate::check::text::{Line, Seen};
use crate::games::Player;
use crate::games::roads::Board;

#[derive(Clone, Copy, PartialEq)]
enum Cue {
    Aside,
    Account,
    HeadStart,
    Starts,
    /// The first to roll is often the starter, but Player 1 may roll first in every round.
    RollsFirst,
    NamedPenalty,
    Penalty,
    Claim(Wording),
    /// A die with its player's number, as in `Player1..4` or `Dice 1: 4`.
    NamedDie,
    Die,
    Player,
    Fence,
    Number,
}

/// Matches the small words between a player and a verb, as in "Player 1 is going to start".
const WILL: &str = "[,:]? (?:will|shall|is|be|going|gets|to|the|you| )*";

/// Matches "penalty" and its usual misspellings. Notices in other words are found by being unusual.
const PENALTY: &str = r"(?:p[aeiu]?n+[aeiu]?(?:l+[aei]?t|tl)[a-z]?|penal[a-z]|pelant[a-z]|punish)";

const NOTICE_STEMS: &[&str] = &[
    "pen", "pan", "pun", "player", "step", "back", "receiv", "go", "get", "move", "appl",
];
const NOTICE_WORDS: &[&str] = &["p", "a", "for", "to", "two", "one", "has", "is", "you"];

const START_STEMS: &[&str] = &[
    "play", "start", "begin", "go", "move", "roll", "first", "game", "win", "won",
];
const START_WORDS: &[&str] = &[
    "p", "one", "two", "will", "the", "to", "is", "off", "toss", "race",
];

/// A line longer than this is really several, from a program that left out its newlines.
const LONGEST_LINE: usize = 400;

/// How many bytes past the end of a prompt's line its die may be.
const OVERHANG: usize = 20;

static CUES: LazyLock<Cues<Cue>> = LazyLock::new(|| {
    let table = [
        (
            Cue::Aside,
            r"(?:<P> (?:[a-z']{1,12}\x20+){0,3})?\b(?:no|not|avoid[a-z]*|miss[a-z]*|escape[a-z]*) (?:(?:a|the|on|in) )*<PENALTY>",
        ),
        (
            Cue::Aside,
            r"(?:<P> )?penalties|<P> (?:starts|begins) (?:at|on|from|in|rolling)\b",
        ),
        (
            Cue::Aside,
            r"\b(?:tie|draw)[a-z]?[,:.!]* (?:[a-z]+[,.!]?\x20+){0,4}(?:again|re-?roll)",
        ),
        (
            Cue::Aside,
            r"(?:dice|die|rolls?) [:=]? \(?(?:\d(?:-|\x20to\x20)\d|\d+(?:\x20|-)(?:side|face|die\b|dice\b[\x20.,]))",
        ),
        (
            Cue::Aside,
            r"<P> (?:to start|first)[a-z]{0,9} [a-z]{0,9},? (?:press|hit)",
        ),
        (
            Cue::Account,
            r"turn \d+: <P> rolls \d+ and (?:moves to <CELL>|lands on the penalty point <CELL>: \d+ steps? back to <CELL>|reaches the finish line\.)",
        ),
        (Cue::HeadStart, r"<P> begins \d+ steps? along"),
        (
            Cue::Starts,
            r"<P> <WILL>(?:start|begin|(?:go|play|move)[a-z]* first|first\b)",
        ),
        (Cue::RollsFirst, "<P> <WILL>roll[a-z]* first"),
        (
            Cue::Starts,
            r"<P> (?:has )?w(?:ins|on) (?:the )?(?:roll|toss|first|dice|opening|right)",
        ),
        (
            Cue::Starts,
            r"(?:start(?:ing|er|s)|first) (?:player|to|go|play|move|is|with|will be|[:=]| )*(?:<P>|(?:is|:) [12])",
        ),
        (
            Cue::NamedPenalty,
            r"<P> [,:]? (?:[a-z']{1,12}\x20+){0,5}<PENALTY>",
        ),
        (
            Cue::NamedPenalty,
            r"<PENALTY>[a-z]? (?:point|for|to|on|the|[:=>-]| )*<P>",
        ),
        (Cue::Penalty, "<PENALTY>"),
        (
            Cue::NamedDie,
            r"<P> (?:\.{2,}\s*|[:=] )\d+|dic?e \#?[12] [:=] \d+",
        ),
        (
            Cue::Die,
            r"(?:dice|\bdie|roll) (?:roll|value|result|is|shows| )*(?:[:=]|->|\.{2,})\s*-?\d+|dice (?:is|shows|-| )*\d+",
        ),
        (Cue::Die, r"(?:roll(?:s|ed)|thr[eo]ws?) (?:an?|:| )*\d+"),
    ];
    let cell = r"\(\d+, \d+\)";
    let table = table.map(|(cue, pattern)| {
        (
            cue,
            pattern
                .replace("<PENALTY>", PENALTY)
                .replace("<WILL>", WILL)
                .replace("<CELL>", cell),
        )
    });
    let claims = WORDINGS.map(|(wording, pattern)| (Cue::Claim(wording), pattern.to_string()));
    let rest = [
        (Cue::Player, "<P>"),
        (Cue::Fence, TOP_FENCE),
        (Cue::Number, r"\d+"),
    ]
    .map(|(cue, pattern)| (cue, pattern.to_string()));
    Cues::new(
        Gap::WithinALine,
        table.into_iter().chain(claims).chain(rest),
    )
});

#[derive(Default)]
pub struct Reader {
    /// The player whom a prompt named, and whether the line has ended since.
    subject: Option<(Player, bool)>,
    /// The last words read, which label a number that follows them.
    label: Template,
}

impl Reader {
    pub fn read(
        &mut self,
        line: Line,
        board: &Board,
        statements: &mut Vec<Seen<Statement>>,
    ) -> usize {
        let text = line.onwards;
        let mut done = 0;
        while done < line.length {
            let (passed, found) = CUES.next_in(line, done, OVERHANG);
            self.pass(passed);
            let Some((cue, mut span)) = found else { break };
            let mut template = Template::of(&text[span.clone()]);
            if let Some(fact) = self.understand(cue, line, &mut span, &mut template, board) {
                statements.push(Seen {
                    at: line.at + span.start,
                    fact: Statement {
                        fact,
                        template,
                        end: line.at + span.end,
                    },
                });
            }
            done = span.end;
        }
        if let Some((_, has_line_ended)) = &mut self.subject {
            *has_line_ended = true;
        }
        done
    }

    /// Skips the text between two cues. A prompt's player applies to a die on the same line, or to
    /// one that stands alone on the next.
    fn pass(&mut self, gap: &str) {
        if !has_words(gap) {
            return;
        }
        self.subject.take_if(|(_, has_line_ended)| *has_line_ended);
        self.label = Template::default();
        words_in(gap)
            .rev()
            .take(2)
            .for_each(|word| self.label.add_words(word));
    }

    /// Turns a cue into a fact. It may change the span to cover exactly the text that the fact
    /// takes.
    fn understand(
        &mut self,
        cue: Cue,
        line: Line,
        span: &mut Range<usize>,
        template: &mut Template,
        board: &Board,
    ) -> Option<Fact> {
        let text = line.onwards;
        let phrase = &text[span.clone()];
        let sentence = || claim::sentence_around(text, span.clone());
        let fact = match cue {
            Cue::Aside => return None,
            Cue::Player => {
                self.subject = player_in(phrase).map(|player| (player, false));
                self.label = Template::of("player");
                return None;
            }
            Cue::NamedDie | Cue::Die | Cue::Number => {
                return Some(Fact::Roll(self.read_number(cue, text, span, template)));
            }
            Cue::Fence => match Picture::read(text, line.at, span.clone(), board) {
                Sighting::Whole(picture, end) => {
                    span.end = end;
                    Fact::Board(picture.into())
                }
                Sighting::Torn => Fact::TornBoard,
                Sighting::OnlyALine => return None,
            },
            Cue::Account => Fact::Roll(read_account(phrase)?),
            Cue::HeadStart => Fact::HeadStart(last_number_in(phrase)),
            Cue::Starts | Cue::RollsFirst if sentence().to_lowercase().contains(" if ") => {
                return None;
            }
            Cue::RollsFirst => Fact::Starts(player_in(phrase)?, false),
            Cue::Starts => {
                let is_bare = words_in(sentence())
                    .all(|word| has_stem(word, START_STEMS) || is_one_of(word, START_WORDS));
                // If the program left out its newlines, the words around the phrase belong to other
                // sentences.
                Fact::Starts(player_in(phrase)?, is_bare || line.length > LONGEST_LINE)
            }
            Cue::NamedPenalty | Cue::Penalty => {
                let is_bare = words_in(sentence())
                    .all(|word| has_stem(word, NOTICE_STEMS) || is_one_of(word, NOTICE_WORDS));
                let player = if cue == Cue::NamedPenalty {
                    player_in(phrase)
                } else {
                    None
                };
                Fact::Penalty(Notice { player, is_bare })
            }
            Cue::Claim(wording) => {
                let said = wording.read(text, span.clone())?;
                if said.is_hedged() {
                    return None;
                }
                *template = Template::of(said.text);
                Fact::Claim(said.claim, said.is_bare())
            }
        };
        self.subject = None;
        Some(fact)
    }

    fn read_number(
        &mut self,
        cue: Cue,
        text: &str,
        span: &mut Range<usize>,
        template: &mut Template,
    ) -> Roll {
        let phrase = &text[span.clone()];
        let (label, digits) = phrase.split_at(
            phrase
                .trim_end_matches(|it: char| it.is_ascii_digit())
                .len(),
        );
        // A dash is a minus sign only after a colon or an equals sign, as in `DICE: -1`.
        let sign = if cue == Cue::Die && label.ends_with('-') && label.contains([':', '=']) {
            -1
        } else {
            1
        };
        // If the program left out its newlines, the die may run into the 1 or 2 that begins a
        // notice or the next prompt.
        let runs_on = cue != Cue::Number
            && digits.len() <= 3
            && !digits[1..].contains(|it| it != '1' && it != '2')
            && text[span.end..]
                .split('\n')
                .next()
                .is_some_and(|rest| rest.len() > 100);
        let digits = if runs_on { &digits[..1] } else { digits };
        span.end = span.start + label.len() + digits.len();
        let pips = sign * digits.parse().unwrap_or(i32::MAX);
        let mut player = self.subject.map(|(player, _)| player);
        match cue {
            Cue::Number => *template = self.label,
            Cue::NamedDie => {
                player = player_in(label);
                template.add(label.contains(".."));
            }
            _ => {}
        }
        self.label.add("and a number");
        // A later 1 or 2 may name the other player in another language.
        if cue != Cue::Number || pips <= 2 {
            self.subject = None;
        }
        Roll {
            player,
            pips,
            is_called_a_die: cue != Cue::Number,
            account: None,
        }
    }
}

fn read_account(phrase: &str) -> Option<Roll> {
    let (turn, sentence) = phrase.split_once(':')?;
    let result = sentence
        .get(sentence.to_ascii_lowercase().find("and")? + 3..)?
        .into();
    let pips = numbers_in(sentence).nth(1)?.try_into().unwrap_or(i32::MAX);
    let account = Account {
        turn: last_number_in(turn),
        result,
    };
    Some(Roll {
        player: player_in(sentence),
        pips,
        is_called_a_die: true,
        account: Some(account.into()),
    })
}
