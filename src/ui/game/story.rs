//! A finished game in a few sentences, in the order in which things happened.

use crate::app::Playback;
use crate::games::{AnyHistory, Outcome, Player, Sentence, sentence};
use crate::study::{KeyMoments, LengthRank, Low, Swing};
use crate::text::{counted, thousands};

/// The low is mentioned only if it is at least this far below where the turning point began.
/// Otherwise it would repeat that.
const DEEPER: f64 = 0.1;

pub struct StoryText {
    /// The words that follow the result, such as "in 248 battles, longer than 64% of games".
    pub length: String,
    pub story: Sentence,
    /// The story without the winner's lowest odds.
    pub short_story: Sentence,
}

impl StoryText {
    pub fn of(playback: &Playback) -> Self {
        let history = playback.history();
        let known = playback.forecast().story();
        let twice = |sentence: Sentence| (sentence.clone(), sentence);
        let (story, short_story) = match (history.why_endless(), known.moments) {
            (Some(reason), _) => twice(reason.into()),
            (None, None) => twice("Looking for the turning point…".into()),
            (None, Some(moments)) => match moments.turning_point {
                Some(swing) => (
                    tell_swing_and_low(history, swing, moments.low),
                    tell_swing(history, swing),
                ),
                None => twice(tell_steady_game(history, moments)),
            },
        };
        Self {
            length: tell_length(history, known.length_rank),
            story,
            short_story,
        }
    }
}

fn tell_length(history: &AnyHistory, length_rank: Option<LengthRank>) -> String {
    let length = counted(history.last_turn() as u64, history.facts().turn);
    let comparison = match length_rank {
        None => String::new(),
        Some(LengthRank::LongerThan { percent }) => format!(", longer than {percent}% of games"),
        Some(LengthRank::ShorterThan { percent }) => format!(", shorter than {percent}% of games"),
        Some(LengthRank::Typical) => ", a typical length".into(),
        Some(LengthRank::AmongEndless { percent: 0 }) => "; under 1% never end".into(),
        Some(LengthRank::AmongEndless { percent }) => {
            format!("; {percent}% of such games never end")
        }
    };
    match history.outcome() {
        Outcome::Endless => format!("after {length}{comparison}"),
        _ => format!("in {length}{comparison}"),
    }
}

fn tell_swing(history: &AnyHistory, swing: Swing) -> Sentence {
    let outcome = history.outcome();
    let when = when(history, swing.turn);
    let recap = history.recap(swing.turn);
    let mut what = recap.clause;
    let loser = outcome.winner().map(Player::other);
    if loser.is_some() && recap.player == loser {
        // Without this, a sentence about one player's move and the other's odds would look as if
        // the names were swapped.
        what.push(", which was bad luck");
    }
    let before = swing.before.brief(outcome);
    let after = swing.after.brief(outcome);
    sentence!(
        "Turning point: {}, {}. {} rose from {} to {}.",
        when,
        what,
        whose_odds(history),
        before,
        after
    )
}

fn tell_swing_and_low(history: &AnyHistory, swing: Swing, low: Low) -> Sentence {
    let outcome = history.outcome();
    let swing_told = tell_swing(history, swing);
    let lowest = low.odds.of(outcome);
    if lowest >= 0.5 || lowest > swing.before.of(outcome) - DEEPER {
        return swing_told;
    }
    let figure = low.odds.brief(outcome);
    let when = when(history, low.turn);
    if low.turn < swing.turn {
        sentence!(
            "{} were {} {}. {}",
            whose_odds(history),
            figure,
            when,
            swing_told
        )
    } else {
        sentence!("{} They later fell to {}, {}.", swing_told, figure, when)
    }
}

fn tell_steady_game(
    history: &AnyHistory,
    KeyMoments {
        low, is_thorough, ..
    }: KeyMoments,
) -> Sentence {
    let outcome = history.outcome();
    let turn = history.facts().turn;
    let lowest = sentence!(
        "{} were {} {}.",
        whose_odds(history),
        low.odds.brief(outcome),
        when(history, low.turn)
    );
    if !is_thorough {
        return sentence!("{} No {} was found that stands out.", lowest, turn);
    }
    if low.odds.is_certain(outcome) {
        return sentence!(
            "No {} stands out: the result was certain from the start.",
            turn
        );
    }
    let was_ahead = low.odds.of(outcome) - low.odds.margin.unwrap_or(0.0) > 0.5;
    match outcome.winner() {
        Some(winner) if was_ahead && history.facts().has_shuffled_odds => {
            sentence!(
                "No {} stands out: {} led the shuffled odds throughout.",
                turn,
                winner
            )
        }
        Some(winner) if was_ahead => {
            sentence!("No {} stands out: {} led throughout.", turn, winner)
        }
        _ => sentence!(
            "{} No {} stands out: they grew little by little.",
            lowest,
            turn
        ),
    }
}

fn whose_odds(history: &AnyHistory) -> Sentence {
    let odds = if history.facts().has_shuffled_odds {
        "shuffled odds"
    } else {
        "odds"
    };
    match history.outcome().winner() {
        Some(winner) => sentence!("{}'s {}", winner, odds),
        None => sentence!("The {} of this ending", odds),
    }
}

fn when(history: &AnyHistory, turn: usize) -> String {
    match turn {
        0 => "at the start".into(),
        _ => format!("in {} {}", history.facts().turn, thousands(turn as u64)),
    }
}
