//! Checks Showdown, however the program lays out its output.
//!
//! `clause` splits each line into clauses. From a sample of those, `heading`, `boundary` and
//! `layout` learn what each template is for. A game's clauses then become a `transcript`, which
//! `deal`, `duel` and `ending` check against the rules.

mod boundary;
mod clause;
mod deal;
mod duel;
mod end_signs;
mod ending;
mod heading;
mod hidden_hand;
mod holding;
mod label;
mod layout;
mod luck;
mod outline;
mod player_word;
mod timing;
mod transcript;
mod written;

use std::cell::Cell;

use boundary::GameProgress;
use clause::{Clause, Lexer};
use duel::Duel;
use holding::Holding;
use layout::OutputLayout;
use outline::Outline;
use player_word::PlayerWord;
use timing::HandTiming;
use transcript::{PlaceInRound, Transcript};

use super::leftover;
use super::luck::LuckTests;
use super::referee::{Certainty, Doubt, GameText, Judgement, Objection, Referee, read_sample};
use super::rule::Rule;
use super::text::{Line, Place, Seen};
use crate::games::Player;
use crate::games::showdown::Showdown;

pub struct ShowdownReferee {
    game: Showdown,
    /// The number of cards that must be dealt. `None` if any number will do.
    size: Option<usize>,
    lexer: Lexer,
    layout: OutputLayout,
    progress: GameProgress,
    /// The timing that fitted the previous game, which is tried first.
    timing: Cell<Option<HandTiming>>,
}

impl Referee for ShowdownReferee {
    type Statement = Clause;

    const MOST_STATEMENTS: usize = 300_000;

    fn learn(&mut self, sample: &str) {
        let mut clauses = read_sample(sample, |line, clauses| self.lexer.read(line, clauses));
        if !clauses
            .iter()
            .any(|it| it.fact.owner.is_some() && it.fact.has_cards())
        {
            self.lexer.player_word = PlayerWord::learn(sample);
            clauses = read_sample(sample, |line, clauses| self.lexer.read(line, clauses));
        }
        self.layout = OutputLayout::learn(sample, &clauses);
    }

    fn read(&mut self, line: Line, clauses: &mut Vec<Seen<Clause>>) -> usize {
        self.lexer.read(line, clauses)
    }

    fn next_game(&mut self, clauses: &[Seen<Clause>]) -> Option<usize> {
        self.progress.next_game(clauses, &self.layout.landmarks)
    }

    fn judge(&self, game: &GameText<Clause>) -> Option<Judgement> {
        let outline = Outline::of(game.statements, self.layout.landmarks.heading);
        let Some(first_round) = outline.rounds.first() else {
            return self.judge_without_rounds(game);
        };
        let deal = outline.deal();
        let is_dealt = |hand: &&Seen<Clause>| {
            hand.fact.label.is_starting && hand.at < first_round.clauses[0].at
        };
        let has_its_start =
            deal.is_some_and(|deal| first_round.number <= 1 || deal.iter().all(is_dealt));
        if !game.statements.iter().any(|it| it.fact.has_cards()) {
            return None;
        }
        if game.opens_the_file && !has_its_start {
            return Some(Judgement::without_its_start());
        }
        let Some(deal) = deal else {
            let looked_for = "both starting hands before this round, as cards such as A5 D3";
            return Some(Judgement::doubting(Doubt::essential(
                first_round.clauses[0].at,
                looked_for,
            )));
        };
        let transcript = Transcript::read(game, &outline, deal, &self.layout);
        Some(self.judge_transcript(game, &transcript))
    }

    fn luck_tests(&self, counts: &[u64], broken: &[Rule]) -> LuckTests {
        if self.game.hands.is_some() {
            return LuckTests::default();
        }
        luck::tests(counts, broken)
    }
}

impl ShowdownReferee {
    pub fn new(game: Showdown, size: Option<usize>) -> Self {
        Self {
            game,
            size,
            lexer: Lexer::default(),
            layout: OutputLayout::default(),
            progress: GameProgress::default(),
            timing: Cell::new(None),
        }
    }

    fn judge_transcript(&self, game: &GameText<Clause>, transcript: &Transcript) -> Judgement {
        let mut judgement = Judgement {
            doubts: transcript.doubts.clone(),
            unchecked: unchecked(transcript),
            sample: Some(luck::sample(transcript)),
            ..Judgement::default()
        };
        judgement.doubts.extend(unknown_card(game, transcript));
        let (holdings, objections) = deal::judge(self, transcript);
        let duel = best_reading(game, transcript, &holdings, &self.timing);
        judgement.doubts.extend(duel.doubts);
        judgement.cases = [duel.cases, luck::cases(transcript)].concat();
        judgement.remarks = duel.remarks;
        for mut objection in objections.into_iter().chain(duel.objections) {
            if judgement.objections.is_empty() && may_be_a_misreading(&objection, transcript) {
                objection.certainty = Certainty::Inferred;
            }
            judgement.object(objection);
        }
        judgement
    }

    /// Judges a text that has lists of cards but no rounds, which is a deal that was never played.
    fn judge_without_rounds(&self, game: &GameText<Clause>) -> Option<Judgement> {
        let lists: Vec<_> = game
            .statements
            .iter()
            .filter(|it| it.fact.has_cards() && it.fact.owner.is_some())
            .collect();
        let (first, last) = (lists.first()?, lists.last()?);
        let landmarks = &self.layout.landmarks;
        let is_dealt = landmarks.is_seen_in_a_deal(&first.fact) && first.fact.cards.len() > 1
            || !landmarks.is_seen_in_mid_game(&first.fact);
        let is_an_opening =
            first.fact.owner == Some(Player::One) && !first.fact.label.is_ending && is_dealt;
        if game.opens_the_file && !is_an_opening && game.places.end < game.text.end() {
            return Some(Judgement::without_its_start());
        }
        let mut judgement = Judgement::default();
        for list in &lists {
            let (_, objections) = Holding::dealt(list.fact.owner?, &list.fact.cards, list.at);
            objections
                .into_iter()
                .filter(|it| it.rule == Rule::CardRange)
                .for_each(|it| judgement.object(it));
        }
        let message = "The game stops here, in the deal.";
        judgement.object(
            Objection::new(Rule::StopsEarly, last.at, message).citing(first.at..last.fact.end),
        );

        let rest = game.text.between(last.fact.end..game.places.end);
        let is_more_than_a_deal = lists.len() > 2
            || lists
                .iter()
                .any(|list| list.fact.cards.len() == 1 && !list.fact.label.is_starting);
        let more = game
            .statements
            .iter()
            .find(|it| it.at > last.at && it.fact.has_cards())
            .map(|it| it.at);
        let unknown = more.or(
            leftover::possible_verdict(rest, "", &self.layout.greeting, true)
                .map(|index| last.fact.end + index),
        );
        let looked_for = "the first round, with its number and the two cards played";
        if is_more_than_a_deal {
            judgement.doubts.push(Doubt {
                excuses: 0..Place::MAX,
                ..Doubt::essential(lists.get(2).unwrap_or(first).at, looked_for)
            });
        } else if let Some(at) = unknown.filter(|_| self.layout.landmarks.heading.is_none()) {
            judgement
                .doubts
                .push(Doubt::aside(at, looked_for, last.at..Place::MAX));
        }
        Some(judgement)
    }
}

/// Tries each timing. The game is legal if any timing makes it so. Otherwise the one that fits best
/// is used.
fn best_reading(
    game: &GameText<Clause>,
    transcript: &Transcript,
    holdings: &[Holding; 2],
    last_fit: &Cell<Option<HandTiming>>,
) -> Judgement {
    let mut best = Judgement::default();
    let mut least_misfit = (usize::MAX, 0);
    for timing in last_fit.get().into_iter().chain(HandTiming::all()) {
        let mut duel = Duel::new(transcript, timing, holdings.clone());
        duel.follow(game);
        let misfit = (duel.judgement.objections.len(), duel.surprises);
        if misfit < least_misfit {
            least_misfit = misfit;
            best = duel.judgement;
        }
        if best.objections.is_empty() {
            last_fit.set(Some(timing));
            break;
        }
    }
    best
}

/// Whether an objection is about the first round, and depends on a guess at what its lines show.
fn may_be_a_misreading(objection: &Objection, transcript: &Transcript) -> bool {
    let is_unsure = match objection.rule {
        Rule::CardRange
        | Rule::StopsEarly
        | Rule::WrongWinner
        | Rule::BothLose
        | Rule::NoSuchPlayer => false,
        Rule::Unsorted => is_listed_back_to_front(transcript),
        _ => !transcript.is_opening_clear || is_listed_back_to_front(transcript),
    };
    // The first round's effects on the hands show in the second, so a misreading of it may too.
    let last_early_round = usize::from(objection.rule == Rule::WrongCards);
    let early_end = transcript
        .rounds
        .get(last_early_round)
        .map_or(Place::MAX, |round| round.places.end);
    is_unsure && objection.at < early_end
}

/// Makes a doubt about a card whose letter is not A, D or R. It may be the program's own name for
/// one of them.
fn unknown_card(game: &GameText<Clause>, transcript: &Transcript) -> Option<Doubt> {
    let hands = transcript
        .deal
        .iter()
        .map(|hand| (hand.at, &hand.fact.cards[..]));
    let glimpses = transcript
        .rounds
        .iter()
        .flat_map(|round| &round.glimpses)
        .filter_map(|it| Some((it.at, it.cards?)));
    hands.chain(glimpses).find_map(|(at, cards)| {
        let card = cards.iter().find(|card| card.action().is_none())?;
        Some(Doubt {
            excuses: game.places.start..Place::MAX,
            ..Doubt::essential(at, format!("an A, D or R card, and found {card}"))
        })
    })
}

/// Whether the hands seem to be sorted, but printed with the front card on the right.
fn is_listed_back_to_front(transcript: &Transcript) -> bool {
    Player::BOTH.into_iter().all(|player| {
        let cards = &transcript.deal[player].fact.cards;
        let first_played = transcript.rounds[0].plays[player].map(|play| play.fact);
        let rises = cards.first().map(|card| card.value) < cards.last().map(|card| card.value);
        rises && cards.is_sorted_by_key(|card| card.value) && cards.last().copied() == first_played
    })
}

fn unchecked(transcript: &Transcript) -> Vec<&'static str> {
    let shows_hands = transcript
        .rounds
        .iter()
        .skip(1)
        .all(|round| round.glimpses.iter().any(|it| it.cards.is_some()));
    let mut glimpses = transcript.rounds.iter().flat_map(|round| &round.glimpses);
    let shows_sizes = glimpses.any(|it| it.cards.is_none());
    let last_glimpses = transcript
        .rounds
        .last()
        .map_or(&[][..], |round| &round.glimpses);
    let shows_ending_hands = last_glimpses
        .iter()
        .any(|it| it.cards.is_some() && it.position != PlaceInRound::Early);
    let gaps = [
        (
            !shows_hands && !shows_sizes,
            "the sizes of the hands, which are not shown",
        ),
        (!shows_hands, "cards that were drawn and lost unseen"),
        (!shows_ending_hands, "the ending hands, which are not shown"),
        (true, "the order of equal cards, and the narration"),
    ];
    gaps.into_iter()
        .filter_map(|(is_gap, gap)| is_gap.then_some(gap))
        .collect()
}
