//! The trait that each game's checker implements, and the things that it can say about one game.

use std::ops::Range;

use super::case::Case;
use super::luck::{LuckTests, Sample};
use super::rule::Rule;
use super::text::{Line, Place, Seen, Text};
use crate::games::showdown::Clash;
use crate::games::{AnySetup, Player};

/// Turns a program's lines into objections. Each of the three games has its own implementation.
pub trait Referee: Sized {
    /// One thing that a program says.
    type Statement;

    /// No real game has more statements than this.
    const MOST_STATEMENTS: usize;

    /// Whether a correct game may repeat the same lines for ever.
    const MAY_NEVER_END: bool = false;

    /// Learns the program's layout from the beginning of a file.
    fn learn(&mut self, sample: &str);

    /// Adds the statements that a line makes, and returns how many bytes they took. A board takes
    /// several lines.
    fn read(&mut self, line: Line, statements: &mut Vec<Seen<Self::Statement>>) -> usize;

    /// Is called each time a statement is added. If the newest shows that the next game has begun,
    /// it returns how many statements belong to the current game.
    fn next_game(&mut self, statements: &[Seen<Self::Statement>]) -> Option<usize>;

    /// Whether the game is still being played in the text after `place`. A program that keeps on
    /// playing is not waiting for the answer to a question.
    fn plays_on_after(&self, _place: Place, _statements: &[Seen<Self::Statement>]) -> bool {
        false
    }

    /// How the die behaves in `sample`. `None` if the game has no die.
    fn habit_of_the_die(self, _sample: &str) -> Option<DieHabit> {
        None
    }

    /// Judges one game. Returns `None` if the statements are only a greeting or the like.
    fn judge(&self, game: &GameText<Self::Statement>) -> Option<Judgement>;

    /// The tests to run on the counts of all the games' luck together.
    fn luck_tests(&self, counts: &[u64], broken: &[Rule]) -> LuckTests;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DieHabit {
    Changing,
    /// It shows the same face more times in a row than luck allows.
    Stuck,
}

/// The part of a file that holds one game.
pub struct GameText<'a, S> {
    pub statements: &'a [Seen<S>],
    pub places: Range<Place>,
    pub text: &'a Text<'a>,
    /// Whether this is the file's first game, which is the only one that can be missing its start.
    pub opens_the_file: bool,
    /// Whether the program is known to have ended the game of its own accord, and not by crashing.
    pub is_ended_by_the_program: bool,
}

/// Reads all the statements in a sample of a file.
pub fn read_sample<S>(
    sample: &str,
    mut read: impl FnMut(Line, &mut Vec<Seen<S>>) -> usize,
) -> Vec<Seen<S>> {
    let mut statements = Vec::new();
    let mut at = 0;
    while let Some(onwards) = sample.get(at..).filter(|rest| !rest.is_empty()) {
        let line = Line::first_of(onwards, at);
        at += match read(line, &mut statements) {
            taken if taken <= line.length => line.length + 1,
            taken => taken,
        };
    }
    statements
}

/// What a referee found in one game.
#[derive(Default)]
pub struct Judgement {
    /// The objections, in the order of the game. There is at most one for each rule and
    /// [`Variant`].
    pub objections: Vec<Objection>,
    /// An objection to a bare sentence that names the wrong starter, in a game whose moves fit
    /// either starter. The ledger decides what becomes of it, once it has seen the other games.
    pub suspicion: Option<Objection>,
    pub doubts: Vec<Doubt>,
    /// What the program's layout made impossible to check, in words that can follow "Not checked:".
    pub unchecked: Vec<&'static str>,
    pub sample: Option<Sample>,
    pub cases: Vec<Case>,
    /// The places where words that were not understood may tell who won, started or was penalised.
    pub remarks: Vec<Remark>,
    /// Whether the file begins in the middle of this game.
    pub lacks_its_start: bool,
    /// Whether an earlier fault left the rules unable to say who should have won.
    pub is_winner_unknown: bool,
}

impl Judgement {
    pub fn has_objection_to(&self, rule: Rule) -> bool {
        self.objections
            .iter()
            .any(|objection| objection.rule == rule)
    }
    pub fn has_objection_like(&self, objection: &Objection) -> bool {
        let mut earlier = self.objections.iter();
        earlier
            .any(|earlier| (earlier.rule, earlier.variant) == (objection.rule, objection.variant))
    }

    pub fn object(&mut self, objection: Objection) {
        if !self.has_objection_like(&objection) {
            self.objections.push(objection);
        }
    }

    /// Whether the game was played to its end by the rules, whatever the program then said.
    pub fn is_played_out(&self) -> bool {
        self.remarks
            .iter()
            .any(|remark| remark.topic == Topic::Verdict)
    }

    /// Whether the only problem with the game is that no verdict was understood.
    pub fn lacks_only_a_verdict(&self) -> bool {
        let mut essential = self.doubts.iter().filter(|doubt| doubt.is_essential);
        self.is_played_out()
            && (self.stops_early() || self.doubts.iter().any(|doubt| doubt.is_about_the_verdict))
            && self
                .objections
                .iter()
                .all(|objection| objection.rule == Rule::StopsEarly)
            && essential.all(|doubt| doubt.is_about_the_verdict)
    }

    pub fn stops_early(&self) -> bool {
        self.has_objection_to(Rule::StopsEarly)
    }

    pub fn without_its_start() -> Self {
        Self {
            lacks_its_start: true,
            ..Self::default()
        }
    }

    pub fn doubting(doubt: Doubt) -> Self {
        Self {
            doubts: vec![doubt],
            ..Self::default()
        }
    }
}

/// The things that a program may announce in its own words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Verdict,
    Starter,
    Penalty,
}

/// A part of a game's text in which the program may announce something, together with what the
/// rules say it should announce.
#[derive(Debug)]
pub struct Remark {
    pub topic: Topic,
    /// The player who won, started or was penalised. `None` if nobody was.
    pub truth: Option<Player>,
    pub places: Vec<Range<Place>>,
    /// The middle of the game. A line that also appears there describes the play, and is ignored.
    pub narration: Range<Place>,
    /// The place of any English words that seem to contradict `truth`. Whatever other games
    /// suggest, that line is never taken for a correct announcement.
    pub contradiction: Option<Place>,
    /// How certain an objection to this remark would be.
    pub certainty: Certainty,
}

/// Something that seems to be against the rules. The gate decides whether it is a fault.
#[derive(Debug)]
pub struct Objection {
    pub rule: Rule,
    pub at: Place,
    pub message: String,
    /// The whole round or turn that shows it.
    pub evidence: Range<Place>,
    pub certainty: Certainty,
    pub variant: Variant,
    pub replay: Option<Replay>,
}

/// How sure it is that an objection points at the real bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Firm,
    /// The objection is in the first turn, and depends on a guess at what the lines mean, made from
    /// their position.
    Inferred,
    /// The objection may only be the result of a bug that this game does not show.
    Symptom,
    /// Like `Symptom`, but the bug can only be in the previous round, in which these two cards met.
    SymptomOf(Clash),
}

impl Certainty {
    pub fn is_a_symptom(self) -> bool {
        matches!(self, Self::Symptom | Self::SymptomOf(_))
    }

    /// Whether a bug that breaks `cause` in another game could have led to this objection.
    pub fn is_explained_by(self, cause: Rule) -> bool {
        match (self, cause) {
            (Self::Firm | Self::Inferred, _) => false,
            (Self::Symptom, _) => cause.has_later_symptoms(),
            (Self::SymptomOf(clash), Rule::CardNotLost) => Player::BOTH
                .into_iter()
                .any(|player| clash.penalises(player)),
            (Self::SymptomOf(clash), Rule::CardNotDrawn) => clash.rewarded().is_some(),
            (Self::SymptomOf(clash), _) => cause == Rule::of_meeting(clash),
        }
    }
}

/// Tells different bugs apart when they break the same rule. The report shows one example of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Usual,
    /// Something that should have happened, or be there, is left out.
    Missing,
    /// Something is there that should not be.
    Extra,
    TooLittle,
    TooMuch,
    WrongWay,
    /// One player or both have a card too many after a round, and nothing else is wrong.
    ACardTooMany,
    /// A player with a penalty has lost too many cards, and nothing else is wrong.
    PenaltyTooHeavy,
}

/// A game in which railbird plays the turn that went wrong.
#[derive(Debug)]
pub struct Replay {
    pub setup: AnySetup,
    pub turn: usize,
}

/// Any seed will do for a replay, because the luck that matters is in its script.
pub const REPLAY_SEED: u64 = 1;

impl Objection {
    pub fn new(rule: Rule, at: Place, message: impl Into<String>) -> Self {
        Self {
            rule,
            at,
            message: message.into(),
            evidence: at..at + 1,
            certainty: Certainty::Firm,
            variant: Variant::Usual,
            replay: None,
        }
    }

    /// Widens the evidence to include `places`.
    pub fn citing(mut self, places: Range<Place>) -> Self {
        self.evidence.start = self.evidence.start.min(places.start);
        self.evidence.end = self.evidence.end.max(places.end);
        self
    }

    pub fn of_variant(mut self, variant: Variant) -> Self {
        self.variant = variant;
        self
    }

    pub fn with_certainty(mut self, certainty: Certainty) -> Self {
        self.certainty = certainty;
        self
    }
}

/// Something that was not understood.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub at: Place,
    /// What was expected, in words that can follow "It expected".
    pub looked_for: String,
    /// The part of the text in which objections might go away if this were understood.
    pub excuses: Range<Place>,
    /// Whether it is about the deal, a turn or the verdict. A game cannot pass without those.
    pub is_essential: bool,
    /// Whether it is about the verdict, whose words other games may yet explain.
    pub is_about_the_verdict: bool,
}

impl Doubt {
    /// Makes a doubt after which nothing more can be said about the game.
    pub fn essential(at: Place, looked_for: impl Into<String>) -> Self {
        Self {
            at,
            looked_for: looked_for.into(),
            excuses: at..Place::MAX,
            is_essential: true,
            is_about_the_verdict: false,
        }
    }

    /// Makes a doubt about words at `at` that may be the verdict. `excused_from` is where the
    /// game's last turn begins.
    pub fn about_the_verdict(at: Place, excused_from: Place) -> Self {
        Self {
            excuses: excused_from..Place::MAX,
            is_about_the_verdict: true,
            ..Self::essential(
                at,
                "the verdict: plain words such as 'Player 2 wins', or a line that names the winner in game after game",
            )
        }
    }

    /// Makes a doubt that is harmless as long as the rest of the game keeps the rules.
    pub fn aside(at: Place, looked_for: impl Into<String>, excuses: Range<Place>) -> Self {
        Self {
            at,
            looked_for: looked_for.into(),
            excuses,
            is_essential: false,
            is_about_the_verdict: false,
        }
    }
}
