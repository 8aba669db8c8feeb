//! Finds and checks a game's verdict. The last round's narration and the text after the game may
//! use the same words, and must not be mistaken for it.

use std::ops::Range;

use super::clause::Clause;
use super::transcript::Transcript;
use crate::check::claim::{self, Claim, Sentence};
use crate::check::cues::{is_one_of, words_in};
use crate::check::leftover;
use crate::check::referee::{Certainty, Doubt, GameText, Objection, Remark, Topic};
use crate::check::rule::Rule;
use crate::check::template::Template;
use crate::check::text::Place;
use crate::games::showdown::Clash;
use crate::games::{Outcome, Player};

/// Only a program that is looping makes more claims than this.
const MOST_CLAIMS: usize = 50;

/// The text after the last cards are played.
pub struct ClosingLines<'a> {
    game: &'a GameText<'a, Clause>,
    transcript: &'a Transcript<'a>,
    last_clash: Option<Clash>,
    claims: Vec<Said<'a>>,
}

#[derive(Clone)]
struct Said<'a> {
    places: Range<Place>,
    sentence: Sentence<'a>,
    /// Whether the claim must be about the whole game, and not just the last round.
    is_firm: bool,
}

/// The result of checking a verdict.
pub enum VerdictCheck {
    Right,
    Wrong(Objection),
    Unknown(Doubt),
}

impl<'a> ClosingLines<'a> {
    pub fn read(
        game: &'a GameText<'a, Clause>,
        transcript: &'a Transcript<'a>,
        last_clash: Option<Clash>,
    ) -> Self {
        let mut ending = Self {
            game,
            transcript,
            last_clash,
            claims: Vec::new(),
        };
        let start = transcript.ending.start;
        for (span, sentence) in
            claim::all_in(game.text.between(transcript.ending.clone())).take(MOST_CLAIMS)
        {
            let places = start + span.start..start + span.end;
            let is_after_the_mark = transcript.end_mark.is_some_and(|mark| mark < places.start);
            let is_firm = is_after_the_mark
                || !ending.could_be_narration(sentence.claim)
                    && !ending.is_said_in_mid_game(sentence);
            let is_a_greeting = !ending.claims.is_empty()
                && !sentence.is_bare()
                && transcript.greeting.has(sentence.text);
            if !sentence.is_hedged() && !is_a_greeting {
                ending.claims.push(Said {
                    places,
                    sentence,
                    is_firm,
                });
            }
        }
        ending
    }

    fn could_be_narration(&self, claim: Claim) -> bool {
        let victor = self.last_clash.and_then(Clash::victor);
        match claim {
            Claim::Wins(player) => victor == Some(player),
            Claim::Loses(player) => victor != Some(player),
            Claim::Draw => victor.is_none(),
            Claim::StrangerWins(_) => false,
        }
    }

    fn mid_game(&self) -> &'a str {
        let start = self
            .transcript
            .rounds
            .first()
            .map_or(self.transcript.ending.start, |round| round.places.start);
        self.game.text.between(start..self.transcript.ending.start)
    }

    /// Whether the sentence was also said earlier in the game, and so is about a round. A bare
    /// verdict is the exception, since it may use the same words.
    fn is_said_in_mid_game(&self, sentence: Sentence) -> bool {
        let template = Template::of(sentence.text);
        !sentence.is_bare()
            && claim::all_in(self.mid_game()).any(|(_, other)| Template::of(other.text) == template)
    }

    /// Whether a claim is probably not narration. That is enough to pass a correct verdict, but not
    /// to accuse a wrong one.
    fn is_no_narration(&self, said: &Said) -> bool {
        const TELLING_ROUNDS: usize = 5;
        let template = Template::of(said.sentence.text);
        let is_new =
            !claim::all_in(self.mid_game()).any(|(_, other)| Template::of(other.text) == template);
        let is_about_the_game = |said: &Said| {
            words_in(said.sentence.text)
                .any(|word| is_one_of(word, &["game", "match", "out", "champion"]))
        };
        self.claims.iter().any(is_about_the_game) && said.sentence.claim.is_decisive()
            || is_new && self.transcript.rounds.len() >= TELLING_ROUNDS
    }

    /// Where something is said that can only mean that the game is over. If the program then ended
    /// by itself, its last words cannot have been about the round alone.
    pub fn place(&self) -> Option<Place> {
        let has_ended = self.game.is_ended_by_the_program;
        let claim = self.claims.last().filter(|said| said.is_firm || has_ended);
        let unknown = || {
            self.unknown_line()
                .filter(|_| has_ended)
                .map(|doubt| doubt.at)
        };
        let mark = self.transcript.end_mark;
        mark.or(claim.map(|said| said.places.start))
            .or_else(unknown)
    }

    /// Makes a doubt about any line at the end that may be a verdict in unknown words.
    pub fn unknown_line(&self) -> Option<Doubt> {
        let understood = self
            .claims
            .last()
            .map_or(0, |said| said.places.end)
            .max(self.transcript.last.end);
        let from = understood
            .max(self.transcript.end_mark.unwrap_or(0))
            .min(self.transcript.ending.end);
        let rest = self.game.text.between(from..self.transcript.ending.end);
        let index = leftover::possible_verdict(
            rest,
            self.mid_game(),
            self.transcript.greeting,
            self.transcript.end_mark.is_some(),
        )?;
        Some(self.doubt_at(from + index))
    }

    fn doubt_at(&self, at: Place) -> Doubt {
        Doubt::about_the_verdict(
            at,
            self.transcript.ending.start.min(self.transcript.last.start),
        )
    }

    /// Makes a remark of the closing lines, so that their words can be compared with other games'.
    pub fn remark(&self, outcome: Outcome, certainty: Certainty) -> Remark {
        let ending = self.transcript.ending.clone();
        let wrong = self
            .verdict(outcome)
            .into_iter()
            .find(|said| !said.sentence.claim.holds_in(outcome));
        Remark {
            topic: Topic::Verdict,
            truth: outcome.winner(),
            narration: ending.start - self.mid_game().len()..ending.start,
            places: vec![ending],
            contradiction: wrong.map(|said| said.places.start),
            certainty,
        }
    }

    pub fn judge(&self, outcome: Outcome) -> VerdictCheck {
        let holds = |said: &Said| said.sentence.claim.holds_in(outcome);
        let is_said_to_lose = |player: Player| {
            let says_so = |claim: Claim| claim == Claim::Loses(player) || claim.is_decisive();
            self.claims
                .iter()
                .any(|said| holds(said) && says_so(said.sentence.claim))
        };
        let is_whole = Player::BOTH
            .into_iter()
            .all(|player| outcome.winner() == Some(player) || is_said_to_lose(player));
        let verdict = self.verdict(outcome);
        let is_firm = verdict.iter().any(|said| {
            said.is_firm && (said.sentence.claim.is_decisive() || holds(said) && is_whole)
        });
        let seems_right = verdict.last().filter(|said| is_whole && holds(said));
        let is_sure = is_firm || seems_right.is_some_and(|said| self.is_no_narration(said));
        if !is_sure && let Some(doubt) = self.unknown_line() {
            let line = self.game.text.between(doubt.at..self.transcript.ending.end);
            if seems_right.is_none() || leftover::could_name_a_winner(line) {
                return VerdictCheck::Unknown(doubt);
            }
        }
        let truth = match outcome.winner() {
            Some(winner) => format!("{} is out of cards, so {winner} wins", winner.other()),
            None => "Both players are out of cards, so both lose".into(),
        };
        let wrong = verdict
            .iter()
            .filter(|said| !holds(said))
            .min_by_key(|said| !said.sentence.is_bare());
        let Some(said) = wrong.or(verdict.last().filter(|_| !is_whole)) else {
            if is_whole {
                return VerdictCheck::Right;
            }
            let message = format!("{truth}, but the game stops here without saying so.");
            return VerdictCheck::Wrong(Objection::new(
                Rule::StopsEarly,
                self.transcript.last.start,
                message,
            ));
        };
        if !said.sentence.is_bare() {
            return VerdictCheck::Unknown(self.doubt_at(said.places.start));
        }
        let claim = said.sentence.claim;
        let rule = match claim {
            Claim::StrangerWins(_) => Rule::NoSuchPlayer,
            _ if outcome == Outcome::Draw => Rule::BothLose,
            _ => Rule::WrongWinner,
        };
        let only = if holds(said) { "only " } else { "" };
        VerdictCheck::Wrong(Objection::new(
            rule,
            said.places.start,
            format!("{truth}, but this says {only}that {}.", claim.in_words()),
        ))
    }

    /// The claims that are about the whole game. If nothing marks the end of the game, only the
    /// last claim is sure to be.
    fn verdict(&self, outcome: Outcome) -> Vec<&Said<'a>> {
        let mut verdict: Vec<&Said> = Vec::new();
        let mut is_settled = false;
        for said in &self.claims {
            let claim = said.sentence.claim;
            // A correct verdict may be followed by prompts and the next game's rules. So only a
            // bare verdict right after it can contradict it.
            let follows_at_once = verdict.last().is_some_and(|last| {
                words_in(self.game.text.between(last.places.end..said.places.start))
                    .nth(2)
                    .is_none()
            });
            if is_settled && !(said.sentence.is_bare() && follows_at_once) {
                continue;
            }
            let is_after_the_mark = |said: &Said| {
                self.transcript
                    .end_mark
                    .is_some_and(|mark| mark < said.places.start)
            };
            verdict.retain(|earlier| is_after_the_mark(earlier));
            verdict.push(said);
            is_settled |= said.is_firm && claim.is_decisive() && claim.holds_in(outcome);
        }
        verdict
    }
}
