//! Tells a game's verdict from the narration of its last round, which may use the same words.

use super::transcript::Ending;
use crate::check::claim::Claim;
use crate::check::referee::{Objection, Ruling, TO_THE_END};
use crate::check::source::{Offset, Seen};
use crate::games::showdown::Clash;
use crate::games::{Outcome, Player};

const RULE: &str = "A player with no cards after a round loses. If neither has any, both lose.";

fn could_be_narration(claim: Claim, clash: Option<Clash>) -> bool {
    let victor = clash.and_then(Clash::victor);
    match claim {
        Claim::Wins(player) => victor == Some(player),
        Claim::Loses(player) => victor != Some(player),
        Claim::Draw => victor.is_none(),
    }
}

/// Where a claim is made that can only be about the whole game.
pub fn firm_claim(ending: &Ending, clash: Option<Clash>) -> Option<Offset> {
    ending
        .claims
        .last()
        .filter(|claim| !could_be_narration(claim.fact, clash))
        .map(|claim| claim.at)
}

pub fn judge(ending: &Ending, outcome: Outcome, clash: Option<Clash>, last: Offset) -> Ruling {
    let Ending {
        mark,
        claims,
        unknown,
        ..
    } = ending;
    // Without a mark before it, only the last word is sure to be the verdict.
    let first = mark.and_then(|mark| claims.iter().position(|claim| claim.at > mark));
    let verdict = &claims[first.unwrap_or(claims.len().saturating_sub(1))..];
    let is_said_to_lose = |player: Player| {
        let says_so = |claim: Claim| claim == Claim::Loses(player) || claim.is_decisive();
        claims
            .iter()
            .any(|claim: &Seen<Claim>| claim.fact.holds_in(outcome) && says_so(claim.fact))
    };
    let is_whole = Player::BOTH
        .into_iter()
        .all(|player| outcome.winner() == Some(player) || is_said_to_lose(player));
    let truth = match outcome.winner() {
        Some(winner) => format!("{} is out of cards, so {winner} wins", winner.other()),
        None => "Both players are out of cards, so both lose".into(),
    };
    let wrong = verdict
        .iter()
        .find(|claim| !claim.fact.holds_in(outcome))
        .or(verdict.last().filter(|_| !is_whole));
    match (wrong, *unknown) {
        (None, _) if is_whole => Ok(()),
        (_, Some(at)) if first.is_none() && firm_claim(ending, clash).is_none() => {
            Err(Objection::unread(
                at,
                "the verdict, such as 'Player 2 wins' or 'Both players lose'",
            ))
        }
        (Some(Seen { at, fact }), _) => {
            let only = if fact.holds_in(outcome) { "only " } else { "" };
            Err(Objection::fault(
                *at,
                format!("{truth}, but this says {only}that {}.", fact.in_words()),
                RULE,
            ))
        }
        (None, _) => Err(Objection::fault(
            last,
            format!("{truth}, but the game stops here without saying so."),
            TO_THE_END,
        )),
    }
}
