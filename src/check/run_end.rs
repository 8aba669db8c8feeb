//! Makes the objections that need a live run: the program crashed, or had to be stopped.

use std::ops::Range;

use super::referee::{Certainty, Judgement, Objection};
use super::rule::Rule;
use super::text::{Place, Text};
use super::{gate, repetition};
use crate::process::{Death, Excess, MOST_BYTES, MOST_LINES};
use crate::text::{counted, thousands};

/// How many of a run's last lines are quoted.
const LAST_LINES: usize = 6;

/// Adjusts the judgement of a game in which the program died. It keeps its faults, but is not also
/// blamed for stopping.
pub fn after_a_death(
    game: Option<Judgement>,
    Death(cause): &Death,
    text: &Text,
    places: Range<Place>,
) -> Judgement {
    let mut game = game.unwrap_or_default();
    gate::keep_those_that_stand(&mut game.objections, &game.doubts);
    game.objections
        .retain(|it| it.rule != Rule::StopsEarly && it.certainty != Certainty::Inferred);
    game.doubts.clear();
    let when = if text.between(places.clone()).trim().is_empty() {
        "before printing anything"
    } else {
        "after printing this"
    };
    game.object(objection(
        Rule::Crash,
        format!("The program died of {cause}, {when}."),
        last_lines(text, places),
    ));
    game
}

/// The objection to going over a limit. Being slow is no fault, so there is none to the time limit.
pub fn for_an_excess(excess: Excess, text: &Text, places: Range<Place>) -> Option<Objection> {
    let seconds = |time: std::time::Duration| counted(time.as_secs(), "second");
    let (rule, message) = match excess {
        Excess::Silence(time) => (
            Rule::Hangs,
            format!(
                "The program hangs: it was stopped after {} of silence.",
                seconds(time)
            ),
        ),
        Excess::Output => (
            Rule::EndlessLoop,
            format!(
                "The program prints without end: it was stopped at the limit of {} MB or {} lines.",
                MOST_BYTES >> 20,
                thousands(MOST_LINES as u64)
            ),
        ),
        Excess::Time(_) => return None,
    };
    let repeated = repetition::at_the_end(text.between(places.clone()), places.start);
    let lines = repeated.unwrap_or_else(|| last_lines(text, places));
    Some(objection(rule, message, lines))
}

pub fn for_a_game_without_end(text: &Text, places: Range<Place>) -> Objection {
    let message =
        "The game never ends: it goes on taking Enter, and printing what it has printed before.";
    objection(Rule::EndlessLoop, message.into(), last_lines(text, places))
}

/// The faults of a game that was cut short, as far as they do not depend on what was still to come.
pub fn faults_so_far(game: Option<Judgement>, text: &Text, places: Range<Place>) -> Vec<Objection> {
    let Judgement {
        mut objections,
        doubts,
        ..
    } = game.unwrap_or_default();
    gate::keep_those_that_stand(&mut objections, &doubts);
    // The last turn may be incomplete, and a guess at the layout has no other games to confirm it.
    let last_turn = last_lines(text, places).start;
    let is_sure = |it: &Objection| {
        (it.at < last_turn || it.rule.is_about_one_picture())
            && !it.rule.is_about_ending_too_soon()
            && it.certainty != Certainty::Inferred
    };
    objections.into_iter().take_while(is_sure).collect()
}

fn objection(rule: Rule, message: String, lines: Range<Place>) -> Objection {
    Objection::new(rule, lines.end.saturating_sub(1).max(lines.start), message).citing(lines)
}

fn last_lines(text: &Text, places: Range<Place>) -> Range<Place> {
    let printed = text.between(places.clone()).trim_end();
    let start = printed
        .rmatch_indices('\n')
        .nth(LAST_LINES - 1)
        .map_or(0, |(index, _)| index + 1);
    places.start + start..places.start + printed.len()
}
