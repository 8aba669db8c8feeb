//! Checks the starting hands.

use super::ShowdownReferee;
use super::hidden_hand::HiddenHand;
use super::holding::Holding;
use super::transcript::Transcript;
use crate::check::referee::Objection;
use crate::check::rule::Rule;
use crate::games::Player;
use crate::games::showdown::Card;
use crate::text::counted;

pub fn judge(referee: &ShowdownReferee, transcript: &Transcript) -> ([Holding; 2], Vec<Objection>) {
    let mut objections = Vec::new();
    let holdings = Player::BOTH.map(|player| {
        let list = transcript.deal[player];
        let (holding, faults) = Holding::dealt(player, &list.fact.cards, list.at);
        objections.extend(faults);
        objections.extend(
            wrong_size(referee, transcript, player)
                .or_else(|| not_as_given(referee, transcript, player)),
        );
        holding
    });
    let start = transcript
        .start_size
        .map_or(transcript.deal[0].at, |size| size.at)
        .min(transcript.deal[1].at);
    let end = transcript.deal[0].fact.end.max(transcript.deal[1].fact.end);
    (
        holdings,
        objections
            .into_iter()
            .map(|objection| objection.citing(start..end))
            .collect(),
    )
}

fn wrong_size(
    referee: &ShowdownReferee,
    transcript: &Transcript,
    player: Player,
) -> Option<Objection> {
    let list = transcript.deal[player];
    let dealt = list.fact.cards.len();
    let given = referee
        .game
        .hands
        .as_ref()
        .map(|hands| hands[player].len())
        .or(referee.size);
    // With hands of unequal size, the size that a program states is Player 1's.
    let stated = match player {
        Player::One => transcript.start_size.map(|size| size.fact),
        Player::Two if given.is_none() => Some(transcript.deal[0].fact.cards.len()),
        Player::Two => None,
    };
    let due = given
        .into_iter()
        .chain(stated)
        .find(|&size| size != dealt)?;
    let message = format!(
        "{player} should start with {}, not {dealt}.",
        counted(due as u64, "card")
    );
    Some(Objection::new(Rule::DealSize, list.at, message))
}

fn not_as_given(
    referee: &ShowdownReferee,
    transcript: &Transcript,
    player: Player,
) -> Option<Objection> {
    let given = &referee.game.hands.as_ref()?[player];
    let list = transcript.deal[player];
    let cards: Option<Vec<Card>> = list
        .fact
        .cards
        .iter()
        .map(|card| card.as_played().filter(|_| card.exists()))
        .collect();
    let due: Vec<Card> = given.cards().collect();
    let is_as_given = cards.is_some_and(|cards| HiddenHand::new(&cards).could_be(&due).is_ok());
    (!is_as_given).then(|| {
        Objection::new(
            Rule::GivenDeal,
            list.at,
            format!("{player} should start with {given}."),
        )
    })
}
