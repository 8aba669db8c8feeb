//! Reads one game of War, in the dialog that `print` writes.

use std::sync::LazyLock;

use crate::check::cues::{Cues, Gap, last_number_in, player_in};
use crate::check::text::{Line, Seen};
use crate::games::war::{Card, Rank, Suit};
use crate::games::{Endless, Player};

/// How far a phrase may run on past the end of the line in which it begins.
const OVERHANG: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statement {
    Welcome,
    Dealing,
    Battle(usize),
    Lays {
        player: Player,
        card: Card,
        is_face_up: bool,
    },
    Shuffles {
        player: Player,
        cards: usize,
    },
    War,
    Wins(Player),
    /// A player picks up cards. Only the first card of a pickup names the player.
    Takes {
        player: Option<Player>,
        card: Card,
    },
    Into(Store),
    /// A player has run out of cards. `None` means that both have.
    OutOfCards(Option<Player>),
    Draw,
    Endless(Endless),
    /// Words that are no part of the dialog.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    Hand,
    Pile,
}

/// Turns a phrase into its statement. `None` is for words that say nothing.
type Meaning = fn(&str) -> Option<Statement>;

static CUES: LazyLock<Cues<Meaning>> = LazyLock::new(|| {
    use Statement::*;
    let table: [(Meaning, &str); 17] = [
        (|_| Some(Welcome), "welcome to war"),
        (|_| Some(Dealing), "dealing the cards"),
        (|it| Some(Battle(last_number_in(it))), r"battle \#? \d+"),
        (
            |it| {
                Some(Lays {
                    player: player_in(it)?,
                    card: card_ending(it)?,
                    is_face_up: true,
                })
            },
            "player [12] plays <CARD>",
        ),
        (
            |it| {
                Some(Lays {
                    player: player_in(it)?,
                    card: card_ending(it)?,
                    is_face_up: false,
                })
            },
            "player [12] puts <CARD>",
        ),
        (|_| None, "in the battle"),
        (
            |it| {
                Some(Shuffles {
                    player: player_in(it)?,
                    cards: last_number_in(it),
                })
            },
            r"player [12] shuffles their pile of \d+ cards?",
        ),
        (|_| Some(War), "war"),
        (|it| player_in(it).map(Wins), "player [12] wins"),
        (
            |it| {
                Some(Takes {
                    player: player_in(it),
                    card: card_ending(it)?,
                })
            },
            "player [12] places <CARD>",
        ),
        (
            |it| {
                Some(Takes {
                    player: None,
                    card: card_ending(it)?,
                })
            },
            "then <CARD>",
        ),
        (|_| Some(Into(Store::Hand)), "in (?:their|his|her) hand"),
        (|_| Some(Into(Store::Pile)), "on (?:their|his|her) pile"),
        (
            |it| Some(OutOfCards(player_in(it))),
            "(?:player [12] is|both players are) out of cards",
        ),
        (|_| Some(Draw), "the game is a draw"),
        (
            |it| {
                Some(Endless(crate::games::Endless::Repeats {
                    turn: last_number_in(it),
                }))
            },
            r"the hands are as they were before battle \d+ :? this game never ends",
        ),
        (
            |_| Some(Endless(crate::games::Endless::TooLong)),
            r"stopped after \d+ battles",
        ),
    ];
    let ranks: Vec<_> = Rank::all()
        .filter(|&rank| rank != Rank::JOKER)
        .map(Rank::name)
        .collect();
    let suits = Suit::ALL.map(Suit::name).join("|");
    let card = format!(
        "(?:an?|the)? (?:(?:{}|[2-9]|10) of (?:{suits})|joker)",
        ranks.join("|")
    );
    let table = table.map(|(meaning, pattern)| (meaning, pattern.replace("<CARD>", &card)));
    Cues::new(
        Gap::AcrossLines,
        table
            .iter()
            .map(|(meaning, pattern)| (*meaning, pattern.as_str())),
    )
});

/// The card that a phrase ends with. There may be no space before it, if the program left out its
/// newlines.
fn card_ending(phrase: &str) -> Option<Card> {
    fn before<'a>(text: &'a str, word: &str) -> Option<&'a str> {
        let (start, end) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
        end.eq_ignore_ascii_case(word).then(|| start.trim_end())
    }
    let Some((suit, rest)) = Suit::ALL
        .into_iter()
        .find_map(|suit| Some((suit, before(phrase, suit.name())?)))
    else {
        return Rank::JOKER.cards().next();
    };
    let rest = before(rest, "of")?;
    let is_numeral = rest.ends_with(|symbol: char| symbol.is_ascii_digit());
    let rank = Rank::all().find(|rank| {
        before(
            rest,
            if is_numeral {
                rank.symbol()
            } else {
                rank.name()
            },
        )
        .is_some()
    })?;
    Some(Card::new(rank, suit))
}

#[derive(Default)]
pub struct Reader {
    last: Option<Statement>,
    is_in_a_game: bool,
}

impl Reader {
    pub fn read(&mut self, line: Line, statements: &mut Vec<Seen<Statement>>) -> usize {
        let text = line.onwards;
        let mut done = 0;
        while done < line.length {
            let (passed, found) = CUES.next_in(line, done, OVERHANG);
            if let Some(word) = passed.find(|symbol: char| symbol.is_ascii_alphabetic()) {
                self.say(line.at + done + word, Statement::Unknown, statements);
            }
            let Some((meaning, span)) = found else { break };
            done = span.end;
            match meaning(&text[span.clone()]) {
                Some(Statement::War) if !self.is_war_declared(&text[span.end..]) => {
                    self.say(line.at + span.start, Statement::Unknown, statements)
                }
                Some(statement) => self.say(line.at + span.start, statement, statements),
                None => {}
            }
        }
        done
    }

    /// Whether the word "war" declares one, rather than being part of "./war" or "forward".
    fn is_war_declared(&self, after: &str) -> bool {
        matches!(self.last, Some(Statement::Lays { .. }))
            || self.is_in_a_game && after.starts_with('!')
    }

    fn say(&mut self, at: usize, fact: Statement, statements: &mut Vec<Seen<Statement>>) {
        match fact {
            Statement::Unknown if self.last == Some(fact) => return,
            Statement::Battle(_) | Statement::Lays { .. } => self.is_in_a_game = true,
            Statement::Welcome | Statement::Dealing => self.is_in_a_game = false,
            _ if fact.ends_the_game() => self.is_in_a_game = false,
            _ => {}
        }
        self.last = Some(fact);
        statements.push(Seen { at, fact });
    }
}

impl Statement {
    fn ends_the_game(self) -> bool {
        matches!(self, Self::OutOfCards(_) | Self::Draw | Self::Endless(_))
    }
}

/// How far the game that is being read has got.
#[derive(Default)]
pub struct GameProgress {
    is_dealt: bool,
    has_battles: bool,
    has_ended: bool,
    has_numbers: bool,
}

impl GameProgress {
    pub fn next_game(&mut self, statements: &[Seen<Statement>]) -> Option<usize> {
        let (newest, before) = statements.split_last()?;
        if before.is_empty() {
            *self = Self::default();
        }
        let begins_again = match newest.fact {
            Statement::Welcome => self.has_battles || self.is_dealt,
            Statement::Dealing => self.has_battles,
            Statement::Battle(1) => self.has_ended || self.has_numbers && !self.is_dealt,
            _ => false,
        };
        self.is_dealt |= newest.fact == Statement::Dealing;
        self.has_numbers |= matches!(newest.fact, Statement::Battle(_));
        self.has_battles |= !matches!(
            newest.fact,
            Statement::Welcome | Statement::Dealing | Statement::Unknown
        );
        self.has_ended |= newest.fact.ends_the_game();
        begins_again.then_some(before.len())
    }
}
