//! Checks the roll-off that decides who starts.

use super::boundary::is_opening;
use super::statement::{Fact, Statement, die_of};
use crate::check::case::Case;
use crate::check::claim::Claim;
use crate::check::referee::{Certainty, Objection};
use crate::check::rule::Rule;
use crate::check::text::Seen;
use crate::games::roads::{Die, Roads};
use crate::games::{Game, Player};

pub struct RollOff {
    /// The player whom the program treats as the starter. `None` if the game stops before there is
    /// one.
    pub starter: Option<Player>,
    /// The dice in the order of a replay's script, with Player 1's first. `None` if they would not
    /// give that starter.
    pub script: Option<Vec<Die>>,
    /// The index of the first statement after the roll-off.
    pub end: usize,
    /// Whether all the dice of the roll-off were found, followed by the starter's name.
    pub is_whole: bool,
    /// Whether a bare sentence names the loser of the roll-off as the starter. "Player 1 will start
    /// second" is not bare.
    pub plainly_names_the_loser: bool,
    pub objection: Option<Objection>,
    /// The roll-off without the words that name the starter, if those contradict the dice or come
    /// after further dice.
    pub as_the_dice_have_it: Option<Box<RollOff>>,
}

impl RollOff {
    /// This roll-off as a program has it that lets the loser start. `None` if it is faulty already,
    /// or has no dice.
    pub fn reversed(&self, statements: &[Seen<Statement>]) -> Option<Self> {
        let starter = self.starter.filter(|_| self.objection.is_none())?;
        let mut dice = statements[..self.end]
            .iter()
            .filter(|it| it.fact.roll().is_some());
        let first_die = dice.next()?;
        let first_move = statements[self.end..]
            .iter()
            .find(|it| it.fact.roll().is_some())?;
        let message = format!(
            "{starter} should start, but {} moves first.",
            starter.other()
        );
        let objection = Objection::new(Rule::Starter, first_move.at, message)
            .citing(first_die.at..first_move.at)
            .with_certainty(Certainty::Inferred);
        Some(Self {
            starter: Some(starter.other()),
            script: None,
            objection: Some(objection),
            as_the_dice_have_it: None,
            ..*self
        })
    }

    pub fn cases(&self) -> impl Iterator<Item = Case> {
        let has_a_tie = self.script.as_ref().is_some_and(|dice| dice.len() > 2);
        self.starter
            .map(Case::Starts)
            .into_iter()
            .chain(has_a_tie.then_some(Case::TiedRollOff))
    }
}

/// Finds where the program names the starter. Before the race has begun, "Player 1 wins" names the
/// starter too.
fn announcement(statements: &[Seen<Statement>], has_a_roll_off: bool) -> Option<(usize, Player)> {
    let mut dice = 0;
    let mut before_any_die = None;
    for (index, statement) in statements.iter().enumerate() {
        match statement.fact.fact {
            Fact::Roll(_) => dice += 1,
            Fact::Starts(player, _) if dice == 0 && has_a_roll_off => {
                before_any_die = Some((index, player))
            }
            Fact::Starts(player, _) => return Some((index, player)),
            Fact::Board(_) if dice > 0 => break,
            Fact::Claim(Claim::Wins(player), _) if dice >= 2 && has_a_roll_off => {
                return Some((index, player));
            }
            _ => {}
        }
    }
    // A board may come between the dice and the name, too.
    let named_later = statements
        .iter()
        .enumerate()
        .skip(before_any_die.map_or(0, |(index, _)| index + 1))
        .find_map(|(index, it)| match it.fact.fact {
            Fact::Starts(player, _) => Some((index, player)),
            _ => None,
        });
    named_later.or(before_any_die)
}

/// Finds where the starter is named once the dice have settled it. Before that, "Player 1 rolls
/// first" is about the roll-off itself, and after the next die it is about a round.
fn announcement_after(end: usize, statements: &[Seen<Statement>]) -> Option<(usize, Player)> {
    let rest = statements.iter().enumerate().skip(end);
    let mut until_the_race = rest.take_while(|(_, it)| it.fact.roll().is_none());
    until_the_race.find_map(|(index, it)| match it.fact.fact {
        Fact::Starts(player, _) | Fact::Claim(Claim::Wins(player), _) => Some((index, player)),
        _ => None,
    })
}

/// The index of the statement after the first unequal pair of dice, if those dice move no piece.
fn end_of_the_dice(game: &Roads, statements: &[Seen<Statement>]) -> Option<usize> {
    let rolls = statements.iter().enumerate();
    let rolls: Vec<_> = rolls
        .filter_map(|(index, it)| Some((index, it.fact.roll()?.pips)))
        .collect();
    let deciding = rolls.chunks_exact(2).find(|pair| pair[0].1 != pair[1].1)?;
    let end = deciding[1].0 + 1;
    (!has_moved_by(end, game, statements)).then_some(end)
}

/// Whether a board shows that a piece has moved, before the next die after the statement at `end`.
fn has_moved_by(end: usize, game: &Roads, statements: &[Seen<Statement>]) -> bool {
    let more_dice = statements[end..]
        .iter()
        .position(|it| it.fact.roll().is_some());
    let opening = &statements[..more_dice.map_or(statements.len(), |index| end + index)];
    let mut pictures = opening.iter().filter_map(|it| it.fact.picture());
    pictures.any(|picture| !is_opening(picture, game))
}

pub fn judge(game: &Roads, statements: &[Seen<Statement>]) -> RollOff {
    let fixed = game.rules().first.player();
    let mut named = announcement(statements, fixed.is_none());
    if let Some(end) = end_of_the_dice(game, statements).filter(|_| fixed.is_none())
        && named.is_some_and(|(index, _)| {
            index < end || has_moved_by(index, game, &statements[..index])
        })
    {
        named = announcement_after(end, statements);
    }
    let opening = &statements[..named.map_or(statements.len(), |(index, _)| index)];
    let mut rolls = opening
        .iter()
        .enumerate()
        .filter_map(|(index, it)| Some((index, it.fact.roll()?)));
    let mut roll_off = RollOff {
        starter: fixed,
        script: Some(Vec::new()),
        end: 0,
        is_whole: false,
        plainly_names_the_loser: false,
        objection: None,
        as_the_dice_have_it: None,
    };
    let mut is_named_throughout = true;
    while roll_off.starter.is_none()
        && let (Some((_, first)), Some((index, second))) = (rolls.next(), rolls.next())
    {
        let mut pair = [first.pips, second.pips];
        if first.player == Some(Player::Two) && second.player != first.player
            || second.player == Some(Player::One) && first.player.is_none()
        {
            pair.reverse();
        }
        is_named_throughout &=
            first.is_called_a_die && (first.player != second.player || first.player.is_none());
        roll_off.starter = Player::with_higher(pair);
        roll_off.end = index + 1;
        match (&mut roll_off.script, pair.map(die_of)) {
            (Some(script), [Some(first), Some(second)]) => script.extend([first, second]),
            _ => roll_off.script = None,
        }
    }
    let Some((index, named)) = named else {
        return if fixed.is_none() {
            unless_it_was_the_race(roll_off, game, statements)
        } else {
            roll_off
        };
    };
    let dice = opening.iter().filter(|it| it.fact.roll().is_some()).count();
    let has_rolled_on = roll_off.starter.is_some() && rolls.next().is_some();
    let is_bare = matches!(
        statements[index].fact.fact,
        Fact::Starts(_, true) | Fact::Claim(_, true)
    );
    let message = match roll_off.starter {
        _ if has_rolled_on => Some("Who starts was settled before the last of these dice.".into()),
        Some(starter) if starter == named => None,
        Some(starter) => Some(format!("{starter} should start, not {named}.")),
        None if dice == 0 => Some(format!(
            "{named} starts with no roll-off. If that is meant, give --first."
        )),
        None => Some(format!("{named} starts, but the roll-off is still tied.")),
    };
    let is_sure = is_named_throughout && dice % 2 == 0 && !(has_rolled_on && fixed.is_none());
    roll_off.objection = message.map(|message| {
        let first_die = opening
            .iter()
            .find(|it| it.fact.roll().is_some())
            .unwrap_or(&statements[index]);
        let objection = Objection::new(Rule::Starter, statements[index].at, message)
            .citing(first_die.at..statements[index].at);
        objection.with_certainty(if is_sure {
            Certainty::Firm
        } else {
            Certainty::Inferred
        })
    });
    let is_named_in_so_many_words = matches!(statements[index].fact.fact, Fact::Starts(..));
    let is_whole = is_named_in_so_many_words && dice % 2 == 0 && (dice > 0 || fixed.is_some());
    if roll_off.starter.is_some() && roll_off.objection.is_some() {
        roll_off.as_the_dice_have_it = Some(Box::new(RollOff {
            script: roll_off.script.clone(),
            end: if has_rolled_on {
                roll_off.end
            } else {
                index + 1
            },
            is_whole: is_whole && !has_rolled_on,
            objection: None,
            as_the_dice_have_it: None,
            ..roll_off
        }));
        roll_off.plainly_names_the_loser = is_bare && !has_rolled_on;
    }
    roll_off.script.take_if(|_| roll_off.objection.is_some());
    RollOff {
        starter: Some(named),
        end: index + 1,
        is_whole,
        ..roll_off
    }
}

/// Handles a game that names no starter. Its first dice are the roll-off only if they move no
/// piece.
fn unless_it_was_the_race(
    roll_off: RollOff,
    game: &Roads,
    statements: &[Seen<Statement>],
) -> RollOff {
    let has_moved = has_moved_by(roll_off.end, game, statements);
    let first_die = statements
        .iter()
        .find_map(|it| Some((it.at, it.fact.roll()?)));
    let Some((at, roll)) = first_die.filter(|_| has_moved && roll_off.starter.is_some()) else {
        return roll_off;
    };
    let message = "The race begins with no roll-off. If that is meant, give --first.";
    let certainty = if roll.is_called_a_die {
        Certainty::Firm
    } else {
        Certainty::Inferred
    };
    let objection = Objection::new(Rule::Starter, at, message).with_certainty(certainty);
    RollOff {
        starter: Some(roll.player.unwrap_or(Player::One)),
        script: None,
        end: 0,
        is_whole: false,
        plainly_names_the_loser: false,
        objection: Some(objection),
        as_the_dice_have_it: None,
    }
}
