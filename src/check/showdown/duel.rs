//! Follows the rounds of a game by the rules. After a fault it continues from the hands that the
//! program printed.

use std::ops::{ControlFlow, Range};

use super::clause::Clause;
use super::ending::{ClosingLines, VerdictCheck};
use super::hidden_hand::HiddenHand;
use super::holding::{Holding, out_of_range, wrong_cards};
use super::timing::{HandTiming, RoundStage};
use super::transcript::{Glimpse, Round, Transcript};
use crate::check::case::Case;
use crate::check::referee::{
    Certainty, GameText, Judgement, Objection, REPLAY_SEED, Replay, Variant,
};
use crate::check::rule::Rule;
use crate::check::text::{Place, Seen};
use crate::games::showdown::{Card, Clash, Hand, MOST_CARDS, Showdown};
use crate::games::{AnySetup, Outcome, Player, Setup};
use crate::text::counted;

pub struct Duel<'a> {
    transcript: &'a Transcript<'a>,
    timing: HandTiming,
    holdings: [Holding; 2],
    /// The last complete round. A wrong count in the next round is blamed on it.
    last: Option<Played>,
    /// The part of the text that holds the current round.
    places: Range<Place>,
    pub judgement: Judgement,
    /// How often the program departed from the rules, counting repeats of the same fault.
    pub surprises: usize,
}

struct Played {
    number: usize,
    places: Range<Place>,
    cards: [Card; 2],
    /// The hands after the played cards were removed, but before any card was lost or drawn.
    rest: [HiddenHand; 2],
}

impl<'a> Duel<'a> {
    pub fn new(transcript: &'a Transcript, timing: HandTiming, holdings: [Holding; 2]) -> Self {
        Self {
            transcript,
            timing,
            holdings,
            last: None,
            places: transcript.last.clone(),
            judgement: Judgement::default(),
            surprises: 0,
        }
    }

    pub fn follow(&mut self, game: &GameText<Clause>) {
        let mut due = self
            .transcript
            .rounds
            .first()
            .map_or(1, |round| round.number.min(1));
        for round in &self.transcript.rounds {
            self.places = round.places.clone();
            if round.number != due {
                let message = format!("This should be round {due}, not {}.", round.number);
                self.object(Objection::new(Rule::Numbering, round.places.start, message));
            }
            due = round.number.saturating_add(1);
            if self.play(round).is_break() {
                return;
            }
        }
        self.end(game);
    }

    fn object(&mut self, mut objection: Objection) {
        self.surprises += 1;
        if self.judgement.has_objection_like(&objection) {
            return;
        }
        objection = objection.citing(self.places.clone());
        if let Some(last) = &self.last {
            objection = objection.citing(last.places.clone());
            objection.replay = last.replay();
        }
        self.judgement.object(objection);
    }

    fn outcome(&self) -> Option<Outcome> {
        Showdown::outcome_of_holding(self.holdings.each_ref().map(Holding::size))
    }

    fn play(&mut self, round: &Round) -> ControlFlow<()> {
        self.look(round, RoundStage::BeforeThePlay);
        let cards = round
            .cards_played()
            .and_then(|[first, second]| Some([first.fact.as_played()?, second.fact.as_played()?]));
        let Some(cards) = cards else {
            // A program may print a round's heading, and even a card, before it notices that the
            // game is over.
            if self.outcome().is_some() {
                self.look(round, RoundStage::AfterAll);
            }
            return ControlFlow::Continue(());
        };
        for (player, play) in Player::BOTH
            .into_iter()
            .zip(round.plays.into_iter().flatten())
        {
            if self.holdings[player].size() == 0 {
                let message = format!("{player} should have no card left to play here.");
                self.object(self.about_the_end(Rule::GoesOn, play.at, message));
                return ControlFlow::Break(());
            }
            let misplay = self.holdings[player].play(Seen {
                at: play.at,
                fact: cards[player],
            });
            // A card that does not exist cannot be in the hand either, but that is only reported
            // once.
            if let Some(objection) = out_of_range(play).or(misplay) {
                self.object(objection);
            }
        }
        Case::of_meeting(cards).add_to(&mut self.judgement.cases);
        self.look(round, RoundStage::AfterThePlay);
        let played = Played {
            number: round.number,
            places: round.places.clone(),
            cards,
            rest: self.holdings.each_ref().map(|it| it.hand.clone()),
        };
        for (player, holding) in Player::BOTH.into_iter().zip(&mut self.holdings) {
            holding.rounds_unseen += 1;
            if played.clash().rewarded() == Some(player) {
                holding.hand.draw();
            } else if played.clash().penalises(player) {
                holding.hand.lose_front();
            }
        }
        self.last = Some(played);
        self.look(round, RoundStage::AfterAll);
        ControlFlow::Continue(())
    }

    /// Compares the hands with all that the round shows of them at one moment.
    fn look(&mut self, round: &Round, moment: RoundStage) {
        let timing = self.timing;
        let winner = self.outcome().and_then(Outcome::winner);
        let glimpses = || {
            let now = round
                .glimpses
                .iter()
                .filter(move |glimpse| timing.moment_of(glimpse) == moment);
            now.filter_map(move |glimpse| Some((glimpse.owner.or(winner)?, glimpse)))
        };
        // One bug may upset both hands, so both are counted before either is blamed.
        let first_of = |player| {
            glimpses()
                .find(|(owner, _)| *owner == player)
                .map(|(_, glimpse)| glimpse)
        };
        self.count(Player::BOTH.map(first_of));
        for (player, glimpse) in glimpses() {
            self.count(Player::BOTH.map(|other| (other == player).then_some(glimpse)));
            if let Some(cards) = glimpse.cards {
                for objection in self.holdings[player].show(cards, glimpse.at) {
                    self.object(objection);
                }
            }
        }
    }

    fn count(&mut self, glimpses: [Option<&Glimpse>; 2]) {
        let surplus = Player::BOTH.map(|player| {
            glimpses[player].map_or(0, |glimpse| {
                glimpse.size as i128 - self.holdings[player].size() as i128
            })
        });
        let wrong = Player::BOTH
            .into_iter()
            .find(|&player| surplus[player] != 0);
        if let Some(player) = wrong
            && let Some(glimpse) = glimpses[player]
        {
            let holding = &self.holdings[player];
            let cards = counted(holding.size() as u64, "card");
            let mut message = format!("{player} should hold {cards} here, not {}.", glimpse.size);
            match (&self.last, holding.rounds_unseen) {
                (Some(last), 1) => message += &last.account_for(player),
                (Some(_), rounds @ 2..) => {
                    message += &format!(
                        " That follows from the {rounds} rounds since the hand was last shown."
                    )
                }
                _ => {}
            }
            self.object(match &self.last {
                Some(last) if holding.rounds_unseen == 1 => {
                    Objection::new(rule_for(last.clash(), surplus), glimpse.at, message)
                        .of_variant(variant_for(last.clash(), surplus))
                }
                _ => wrong_cards(glimpse.at, message),
            });
        }
        for (holding, glimpse) in self.holdings.iter_mut().zip(glimpses) {
            if let Some(glimpse) = glimpse {
                holding.count(glimpse.size);
            }
        }
    }

    /// Makes an objection to when the game ended. The ending is blamed only if the hands were
    /// counted in every round, since an earlier bug could cause it too.
    fn about_the_end(&self, rule: Rule, at: Place, message: String) -> Objection {
        match self.certainty_at_the_end() {
            Certainty::Symptom => wrong_cards(at, message),
            certainty => Objection::new(rule, at, message).with_certainty(certainty),
        }
    }

    fn certainty_at_the_end(&self) -> Certainty {
        let [first, second] = self
            .holdings
            .each_ref()
            .map(|holding| holding.rounds_unseen);
        match (first.max(second), &self.last) {
            (0, _) => Certainty::Firm,
            (1, Some(last)) => Certainty::SymptomOf(last.clash()),
            _ => Certainty::Symptom,
        }
    }

    fn end(&mut self, game: &GameText<Clause>) {
        let ending =
            ClosingLines::read(game, self.transcript, self.last.as_ref().map(Played::clash));
        let Some(outcome) = self.outcome() else {
            let [first, second] = self
                .holdings
                .each_ref()
                .map(|holding| holding.size() as u64);
            let state = format!(
                "Player 1 should still hold {}, and Player 2 should hold {second}",
                counted(first, "card")
            );
            return self.object(match ending.place() {
                Some(at) => self.about_the_end(
                    Rule::EndsEarly,
                    at,
                    format!("The game ends here, but {state}."),
                ),
                None => Objection::new(
                    Rule::StopsEarly,
                    self.transcript.last.start,
                    format!("The game stops here, but {state}."),
                ),
            });
        };
        self.judgement
            .cases
            .push(outcome.winner().map_or(Case::BothLose, Case::Wins));
        let certainty = self.certainty_at_the_end();
        self.judgement
            .remarks
            .push(ending.remark(outcome, certainty));
        match ending.judge(outcome) {
            VerdictCheck::Right => {}
            VerdictCheck::Unknown(doubt) => self.judgement.doubts.push(doubt),
            VerdictCheck::Wrong(objection)
                if matches!(objection.rule, Rule::WrongWinner | Rule::BothLose) =>
            {
                self.object(objection.with_certainty(certainty));
            }
            VerdictCheck::Wrong(objection) => self.object(objection),
        }
    }
}

/// Works out which rule a round broke, from how many extra cards each player was left with. A
/// forgotten loss or draw is one bug, whichever meeting it shows in.
fn rule_for(clash: Clash, surplus: [i128; 2]) -> Rule {
    let is_only = |slip: &dyn Fn(Player) -> bool| {
        Player::BOTH
            .into_iter()
            .all(|player| surplus[player] == 0 || slip(player))
    };
    if is_only(&|player| clash.penalises(player) && surplus[player] == 1) {
        return Rule::CardNotLost;
    }
    if is_only(&|player| clash.rewarded() == Some(player) && surplus[player] == -1) {
        return Rule::CardNotDrawn;
    }
    Rule::of_meeting(clash)
}

fn variant_for(clash: Clash, surplus: [i128; 2]) -> Variant {
    if surplus.iter().all(|extra| (0..=1).contains(extra)) {
        return Variant::ACardTooMany;
    }
    let is_right_or_overcharged =
        |player: Player| surplus[player] == 0 || clash.penalises(player) && surplus[player] < 0;
    if Player::BOTH.into_iter().all(is_right_or_overcharged) {
        return Variant::PenaltyTooHeavy;
    }
    let of_victor_and_loser = clash
        .victor()
        .map(|victor| [surplus[victor], surplus[victor.other()]]);
    match of_victor_and_loser {
        Some([0, ..0]) => Variant::TooLittle,
        _ => Variant::Usual,
    }
}

impl Played {
    fn clash(&self) -> Clash {
        Clash::between(self.cards)
    }

    /// A sentence, with a space in front, on what this round should do to a player's hand.
    fn account_for(&self, player: Player) -> String {
        let [own, other] = [player, player.other()].map(|side| self.cards[side]);
        let rest = if self.clash().rewarded() == Some(player) {
            "and draws a card"
        } else if self.clash().penalises(player) {
            "and loses the next card too, if there is one"
        } else {
            "and neither draws nor loses a card"
        };
        format!(
            " In round {}, {own} met {other}, so {player} discards the {own} {rest}.",
            self.number
        )
    }

    fn replay(&self) -> Option<Replay> {
        if self
            .rest
            .iter()
            .any(|rest| rest.size() >= MOST_CARDS.into())
        {
            return None;
        }
        let hands = Player::BOTH.map(|player| -> Vec<Card> {
            std::iter::once(self.cards[player])
                .chain(self.rest[player].example())
                .collect()
        });
        let is_legal = |hand: &Vec<Card>| {
            hand.is_sorted_by(|ahead, behind| ahead.value >= behind.value)
                && hand
                    .iter()
                    .all(|card| card.action.values().contains(&card.value))
        };
        if !hands.iter().all(is_legal) {
            return None;
        }
        let game = Showdown {
            hands: Some(hands.map(|hand| Hand::new(&hand))),
            ..Showdown::default()
        };
        Some(Replay {
            setup: AnySetup::Showdown(Setup::new(game, REPLAY_SEED)),
            turn: 1,
        })
    }
}
