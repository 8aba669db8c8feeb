//! Who starts, and whose each die is after that.

use super::transcript::{Entry, Fact, Transcript};
use crate::check::referee::{Objection, Ruling, TO_THE_END};
use crate::games::roads::{Die, Roads};
use crate::games::{Game, Player};

pub const RULE: &str = "The higher roll starts, and a tie is rolled again.";
const FIXED: &str = "The starter is the one that --first gives, and there is no roll-off.";

pub struct RollOff {
    pub starter: Player,
    /// Player 1's first, as in a script.
    pub dice: Vec<Die>,
    /// The first entry after it.
    pub end: usize,
}

pub fn die_of(entry: &Entry) -> Option<Ruling<Die>> {
    let pips = entry.roll()?.pips;
    let die = Die::faces().find(|die| i64::from(die.pips()) == pips);
    Some(die.ok_or_else(|| {
        Objection::fault(
            entry.at,
            format!("A die cannot show {pips}."),
            "A die shows 1 to 6.",
        )
    }))
}

pub fn judge(game: &Roads, told: &Transcript) -> Ruling<RollOff> {
    let named = told
        .entries
        .iter()
        .enumerate()
        .find_map(|(index, entry)| match entry.fact {
            Fact::Starts(player) => Some((index, player)),
            _ => None,
        });
    let opening = &told.entries[..named.map_or(told.entries.len(), |(index, _)| index)];
    let mut rolls = opening
        .iter()
        .enumerate()
        .filter(|(_, entry)| entry.roll().is_some());
    let (mut dice, mut evidence, mut end, mut starter) =
        (Vec::new(), Vec::new(), 0, game.rules().first.player());
    while let Some([(_, first), (index, second)]) = starter
        .is_none()
        .then(|| Some([rolls.next()?, rolls.next()?]))
        .flatten()
    {
        let mut pair = [first, second]
            .into_iter()
            .filter_map(die_of)
            .collect::<Ruling<Vec<_>>>()?;
        match [first, second].map(|entry| entry.roll().and_then(|roll| roll.player)) {
            [Some(one), Some(other)] if one == other => {
                return Err(Objection::fault(
                    second.at,
                    format!("This should be {}'s roll.", one.other()),
                    RULE,
                )
                .citing([first.at]));
            }
            [Some(Player::Two), _] | [_, Some(Player::One)] => pair.reverse(),
            _ => {}
        }
        (starter, evidence, end) = (
            Player::with_higher([pair[0], pair[1]]),
            vec![first.at, second.at],
            index + 1,
        );
        dice.extend(pair);
    }
    let rule = if game.rules().first.player().is_some() {
        FIXED
    } else {
        RULE
    };
    let Some((index, named)) = named else {
        let last = told.entries.last().map_or(0, |entry| entry.at);
        let stops = || {
            Objection::fault(
                last,
                "The game stops here, before anyone has started.",
                TO_THE_END,
            )
        };
        return starter
            .map(|starter| RollOff { starter, dice, end })
            .ok_or_else(stops);
    };
    let message = match (starter, rolls.next()) {
        (_, Some((_, extra))) => {
            return Err(
                Objection::fault(extra.at, "Who starts is already settled by now.", rule)
                    .citing(evidence),
            );
        }
        (Some(starter), None) if starter == named => {
            return Ok(RollOff {
                starter,
                dice,
                end: index + 1,
            });
        }
        (Some(starter), None) => format!("{starter} should start, not {named}."),
        (None, None) if dice.is_empty() && told.rolls().next().is_none() => {
            return Err(Objection::unread(
                told.entries[index].at,
                "the dice that settle who starts, such as 'DICE: 4'",
            ));
        }
        (None, None) if dice.is_empty() => {
            format!("{named} starts with no roll-off. If that is meant, give --first.")
        }
        (None, None) => format!("{named} starts, but the roll-off is still tied."),
    };
    Err(Objection::fault(told.entries[index].at, message, rule).citing(evidence))
}
