//! Reads one game of Roads: its dice, boards and notices.

use std::sync::LazyLock;

use super::picture::{Mark, Picture, Sighting, TOP_FENCE};
use super::transcript::{Account, Entry, Fact, Roll, Transcript, Words};
use crate::check::claim::{ASIDES, Claim, WORDINGS, Wording, is_close_behind};
use crate::check::source::cues::{Cues, Gap, has_words, last_number_in, numbers_in, player_in};
use crate::check::source::{Found, Offset, Source};
use crate::games::roads::{First, Roads};
use crate::games::{Game, Player};

#[derive(Clone, Copy, PartialEq)]
enum Cue {
    Aside,
    Account,
    HeadStart,
    Starts,
    NamedPenalty,
    Penalty,
    Claim(Wording),
    /// `Player1..4` or `Dice 1: 4`.
    NamedDie,
    Die,
    Rolled,
    Player,
    Fence,
}

/// "Penalty", as it is spelt and misspelt. Any other notice is noticed by being unusual.
const PENALTY: &str = r"(?:p[aeiu]?n+[aeiu]?(?:l+[aei]?t|tl)[a-z]?|penal[a-z]|pelant[a-z]|punish)";

static CUES: LazyLock<Cues<Cue>> = LazyLock::new(|| {
    let table = [
        (
            Cue::Aside,
            r"(?:<P> (?:[a-z']{1,12}\x20+){0,3})?\b(?:no|not|avoid[a-z]*|miss[a-z]*|escape[a-z]*) (?:(?:a|the|on|in) )*<PENALTY>",
        ),
        (
            Cue::Aside,
            r"(?:<P> )?penalties|<P> los(?:es|t) (?:\d|two\b|a\b)|<P> (?:starts|begins) (?:at|on|from|in)\b",
        ),
        (
            Cue::Aside,
            r"\b(?:tie|draw)[a-z]?[,:.!]* (?:[a-z]+[,.!]?\x20+){0,4}(?:again|re-?roll)",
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
            r"<P> [,:]? (?:will|shall|is|be|going|gets|to|the| )*(?:start|begin|(?:go|play|move|roll)[a-z]* first|first\b)",
        ),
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
            r"<PENALTY>[a-z]? (?:(?:point|for|to|on|the|[:=>-]| )*<P>|(?:for|to) :? [12]|[:=>-]* [12][.!]? $)",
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
        (Cue::Rolled, r"(?:roll(?:s|ed)|thr[eo]ws?) (?:an?|:| )*\d+"),
    ];
    let cell = r"\(\d+, \d+\)";
    let table = table.map(|(cue, pattern)| {
        (
            cue,
            pattern
                .replace("<PENALTY>", PENALTY)
                .replace("<CELL>", cell),
        )
    });
    let table = table
        .iter()
        .map(|(cue, pattern)| (*cue, pattern.as_str()))
        .chain(ASIDES.map(|it| (Cue::Aside, it)));
    let claims = WORDINGS.map(|(wording, pattern)| (Cue::Claim(wording), pattern));
    Cues::new(
        Gap::WithinALine,
        table
            .chain(claims)
            .chain([(Cue::Player, "<P>"), (Cue::Fence, TOP_FENCE)]),
    )
});

pub fn read(source: &mut Source, game: &Roads) -> Option<Transcript> {
    loop {
        let mut reader = Reader::new(game, source.cursor());
        let is_last = loop {
            let Some(found) = source.find(&CUES) else {
                break true;
            };
            if let Some(kept) = reader.take(&found, source) {
                reader.entries.truncate(kept);
                source.seek(reader.end());
                break false;
            }
        };
        if reader
            .entries
            .iter()
            .any(|entry| entry.roll().is_some() || entry.is_a_board())
        {
            let tail = source.text(&(reader.end()..source.cursor()));
            let start = reader.end() + tail.find(char::is_alphabetic).unwrap_or_default();
            let tail = Words::of(tail)
                .map(|words| (words, start))
                .or(reader.next_words);
            return Some(Transcript {
                entries: reader.entries,
                tail,
            });
        } else if is_last {
            return None;
        }
    }
}

struct Reader<'a> {
    game: &'a Roads,
    start: Offset,
    entries: Vec<Entry>,
    /// The player last named, and where the name ends.
    subject: Option<(Player, Offset)>,
    last_die: Option<Cue>,
    has_starter: bool,
    is_racing: bool,
    /// The place of the verdict among the entries.
    verdict: Option<usize>,
    /// The words before the first fact that was handed on to the next game.
    next_words: Option<(Words, Offset)>,
}

impl<'a> Reader<'a> {
    fn new(game: &'a Roads, start: Offset) -> Self {
        let (subject, last_die, verdict, next_words) = (None, None, None, None);
        Self {
            game,
            start,
            entries: Vec::new(),
            subject,
            last_die,
            has_starter: false,
            is_racing: false,
            verdict,
            next_words,
        }
    }

    fn end(&self) -> Offset {
        self.entries.last().map_or(self.start, |entry| entry.end)
    }

    /// If the next game has begun, returns how many of the entries are this one's.
    fn take(&mut self, found: &Found<Cue>, source: &mut Source) -> Option<usize> {
        let (at, fact) = self.understand(found, source)?;
        let lead_in = Words::of(source.text(&(self.end()..found.span.start)));
        (self.subject, self.last_die) = (None, Some(found.cue));
        self.entries.push(Entry {
            at,
            end: source.cursor(),
            fact,
            lead_in,
        });
        let kept = self.start_of_next_game().filter(|&kept| kept > 0);
        if let Some(kept) = kept {
            let (from, next) = (self.entries[kept - 1].end, &self.entries[kept]);
            let start = from
                + source
                    .text(&(from..next.end))
                    .find(|it: char| !it.is_whitespace())
                    .unwrap_or_default();
            let is_usual = |words: &Words| {
                self.entries[..kept]
                    .iter()
                    .any(|it| it.lead_in == Some(*words))
            };
            self.next_words = next
                .lead_in
                .filter(|words| !is_usual(words))
                .map(|words| (words, start));
        }
        kept
    }

    fn understand(&mut self, found: &Found<Cue>, source: &mut Source) -> Option<(Offset, Fact)> {
        let (at, phrase) = (found.span.start, source.text(&found.span));
        let fact = match found.cue {
            Cue::Aside => return None,
            Cue::Player => {
                self.subject = player_in(phrase).map(|player| (player, found.span.end));
                return None;
            }
            Cue::Fence => match Picture::read(source.ahead(), found.span.end, self.game.board()) {
                Sighting::Whole(picture, end) => {
                    source.seek(end);
                    Fact::Board(picture.into())
                }
                Sighting::Torn(at) => return Some((at, Fact::TornBoard)),
                Sighting::OnlyALine => return None,
            },
            Cue::Account => {
                let (turn, sentence) = phrase.split_once(':')?;
                let result = sentence
                    .get(sentence.to_ascii_lowercase().find("and")? + 3..)?
                    .into();
                let pips = numbers_in(sentence).nth(1)?.try_into().unwrap_or(i64::MAX);
                let account = Some(
                    Account {
                        turn: last_number_in(turn),
                        result,
                    }
                    .into(),
                );
                Fact::Roll(Roll {
                    player: player_in(sentence),
                    pips,
                    account,
                })
            }
            Cue::NamedDie | Cue::Die | Cue::Rolled => Fact::Roll(self.read_die(found, source)?),
            Cue::HeadStart => Fact::HeadStart(last_number_in(phrase)),
            Cue::Starts => Fact::Starts(player_in(phrase)?),
            Cue::NamedPenalty => Fact::Penalty(player_in(phrase)),
            Cue::Penalty => Fact::Penalty(None),
            Cue::Claim(wording) => match wording.read(phrase)? {
                Claim::Wins(player) if !self.is_racing => Fact::Starts(player),
                _ if !self.is_racing => return None,
                _ if self.verdict.is_some() && !is_close_behind(source.text(&(self.end()..at))) => {
                    return None;
                }
                claim => Fact::Claim(claim),
            },
        };
        Some((at, fact))
    }

    fn read_die(&self, found: &Found<Cue>, source: &mut Source) -> Option<Roll> {
        let phrase = source.text(&found.span);
        let (label, digits) = phrase.split_at(
            phrase
                .trim_end_matches(|it: char| it.is_ascii_digit())
                .len(),
        );
        // In `Player1..4`, a dash is no minus.
        let sign = if found.cue == Cue::Die && label.ends_with('-') && label.contains([':', '=']) {
            -1
        } else {
            1
        };
        // The prompt names the player on the die's line, or on the line before a die that stands alone. A later
        // number may name the other in another language.
        let is_near = |&(_, end): &(Player, Offset)| {
            let between = source.text(&(end..found.span.start));
            !between.contains(['1', '2'])
                && between
                    .split_once('\n')
                    .is_none_or(|(_, later)| !has_words(later))
        };
        let player = match found.cue {
            Cue::NamedDie => player_in(label),
            _ => self.subject.filter(is_near).map(|(player, _)| player),
        };
        // Where lines were run together, a notice and the next prompt may each begin with a player's number.
        let runs_on = digits.len() <= 3 && !digits[1..].contains(|it| it != '1' && it != '2');
        let length = if runs_on && !source.ahead().starts_with('\n') {
            1
        } else {
            digits.len()
        };
        let pips = sign * digits[..length].parse().unwrap_or(i64::MAX);
        source.seek(found.span.end - digits.len() + length);
        // "DICE: 4", and then "Player 1 rolled 4".
        let repeats = |last: &Roll| {
            last.pips == pips
                && (player.is_none() || last.player.is_none() || last.player == player)
        };
        let is_retold = self.last_die != Some(found.cue)
            && self
                .entries
                .last()
                .and_then(Entry::roll)
                .is_some_and(repeats);
        (!is_retold).then_some(Roll {
            player,
            pips,
            account: None,
        })
    }

    /// Looks at the newest entry. Only a crash is missing its verdict, but the last board may come after it, and so
    /// may one more roll by the loser.
    fn start_of_next_game(&mut self) -> Option<usize> {
        let (newest, before) = self.entries.split_last()?;
        match (&newest.fact, before.last()) {
            (
                Fact::Starts(_),
                Some(Entry {
                    fact: Fact::Starts(_),
                    ..
                }),
            ) => None,
            (Fact::Starts(_), _) if self.has_starter || self.verdict.is_some() => {
                Some(self.start_of_roll_off())
            }
            (Fact::Starts(_), _) => {
                (self.has_starter, self.is_racing) = (true, true);
                None
            }
            (Fact::Board(picture), _) if self.is_opening(picture) => {
                // Pieces past the line can look like pieces at the start, so the last move gets its board first.
                let mut since_last_roll = before
                    .iter()
                    .rev()
                    .take_while(|entry| entry.roll().is_none());
                (self.is_racing && since_last_roll.any(Entry::is_a_board)).then_some(before.len())
            }
            (Fact::Board(_), _) => {
                self.is_racing = true;
                None
            }
            (Fact::Claim(claim), _) if claim.is_decisive() => {
                self.verdict.get_or_insert(before.len());
                None
            }
            (
                Fact::Roll(second),
                Some(Entry {
                    fact: Fact::Roll(first),
                    ..
                }),
            ) if self.verdict.is_some() => {
                let opens_a_roll_off =
                    first.player != Some(Player::Two) && second.player != Some(Player::One);
                opens_a_roll_off.then(|| self.with_opening_board(before.len() - 1))
            }
            _ => None,
        }
    }

    /// Goes back from the starter's name, over the dice that chose them and a board before those.
    fn start_of_roll_off(&self) -> usize {
        let mut start = self.entries.len() - 1;
        while let (First::RollOff, [.., first, second]) =
            (self.game.rules().first, &self.entries[..start])
        {
            match first.roll().zip(second.roll()) {
                Some((first, second))
                    if first.pips == second.pips || start + 1 == self.entries.len() =>
                {
                    start -= 2
                }
                _ => break,
            }
        }
        self.with_opening_board(start)
    }

    fn with_opening_board(&self, start: usize) -> usize {
        let has_pieces = |it: &Picture| {
            Player::BOTH
                .iter()
                .all(|&player| it.cells_with(Mark::Piece(player)).next().is_some())
        };
        match &self.entries[..start] {
            [
                _,
                ..,
                Entry {
                    fact: Fact::Board(board),
                    ..
                },
            ] if self.is_opening(board) && has_pieces(board) => start - 1,
            _ => start,
        }
    }

    fn is_opening(&self, picture: &Picture) -> bool {
        let starts = self.game.at_the_start(Player::One).steps;
        Player::BOTH.into_iter().all(|player| {
            picture
                .cells_with(Mark::Piece(player))
                .all(|cell| cell == self.game.road(player).cell(starts[player]))
        })
    }
}
