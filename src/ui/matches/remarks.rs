//! What the bird says, and in what mood. It has a personality, but everything that it says is true.

use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::names_of;
use super::verdict::MatchSummary;
use crate::app::{Leaning, Match, MatchGame, Standing, Who};
use crate::games::{AnyHistory, Player, Sentence, sentence};
use crate::ui::parts::{Mood, styled_prose};
use crate::ui::theme::{SPEECH, Theme};

/// A call is bold if it gave the winner at least this chance, and beat the true odds by the margin
/// below.
const BOLD: f64 = 0.745;
const BOLDER_BY: f64 = 0.15;

/// Odds that are nearer to even than this are given no reason, because anything at all could tip
/// them.
const WORTH_EXPLAINING: u32 = 55;

/// A game is an upset if the true odds gave its winner no more than this chance.
const UPSET: f64 = 0.25;

/// A match is a photo finish if someone who plays alone ends within this many points of the bird.
const PHOTO_FINISH_POINTS: i32 = 3;

#[derive(Debug, PartialEq)]
pub struct BirdRemark {
    pub mood: Mood,
    pub words: Sentence,
}

impl BirdRemark {
    fn new(mood: Mood, words: impl Into<Sentence>) -> Self {
        Self {
            mood,
            words: words.into(),
        }
    }

    pub fn lines(&self, width: u16, theme: Theme) -> Vec<Line<'static>> {
        styled_prose(&sentence!("\"{}\"", self.words), width, SPEECH, theme)
    }
}

/// Picks the wordings in rotation, so that the bird does not repeat itself game after game.
fn in_turn<'a>(number: usize, wordings: &[&'a str]) -> &'a str {
    wordings[number % wordings.len()]
}

/// The remark while a call is being made. It is told nothing about the game, so it cannot give a
/// hint.
pub fn before_the_calls(index: usize, caller: usize) -> BirdRemark {
    let wordings = [
        "My beak is sealed.",
        "No hints from me.",
        "Take your time.",
        "Don't look at me.",
        "I never tell.",
    ];
    BirdRemark::new(Mood::Watching, in_turn(index + 2 * caller, &wordings))
}

/// Splits a game's callers into those for whom `holds` is true and all the others.
fn split<'a>(
    the_match: &'a Match,
    game: &MatchGame,
    holds: impl Fn(Who) -> bool,
) -> [Vec<Standing<'a>>; 2] {
    let mut callers = the_match.callers_standings();
    callers.truncate(game.calls.len());
    let (those, others) = callers.into_iter().partition(|caller| holds(caller.who));
    [those, others]
}

/// How the bird addresses some callers: by name, unless that would be too long.
fn addressing(callers: &[Standing]) -> String {
    const MOST_COLUMNS: usize = 26;
    let names = names_of(callers);
    match callers.len() {
        _ if names.width() <= MOST_COLUMNS => names,
        2 => "two of you".into(),
        3 => "three of you".into(),
        _ => "all of you".into(),
    }
}

/// The remark while the game plays on: the bird's own call, and the best reason for it. `history`
/// is the history of that game.
pub fn on_its_own_call(game: &MatchGame, history: &AnyHistory) -> BirdRemark {
    let Some(true_odds) = game.true_odds() else {
        return BirdRemark::new(Mood::Puzzled, "Let me count.");
    };
    let Some(Leaning { player, percent }) = Leaning::of(true_odds) else {
        return BirdRemark::new(Mood::Puzzled, "Too close, even for me.");
    };
    let reasons = history.advantages(game.moment.turn, player);
    let words = match reasons.first().filter(|_| percent >= WORTH_EXPLAINING) {
        Some(reason) => sentence!("I said {}%: {} {}.", percent, player, reason.as_str()),
        None => sentence!("I said {}%. Come on, {}!", percent, player),
    };
    BirdRemark::new(Mood::Watching, words)
}

/// The remark once a game is over. `history` is the history of that game.
pub fn on_the_result(the_match: &Match, index: usize, history: &AnyHistory) -> BirdRemark {
    let game = &the_match.games[index];
    let Some(winner) = game.outcome.and_then(|outcome| outcome.winner()) else {
        return BirdRemark::new(Mood::Puzzled, "Nobody wins, so nobody scores.");
    };
    let Some(true_odds) = game.true_odds() else {
        return BirdRemark::new(Mood::Puzzled, "Let me count.");
    };

    let for_the_winner = |call: f64| {
        if winner == Player::One {
            call
        } else {
            1.0 - call
        }
    };
    let own_call = for_the_winner(true_odds);
    let is_bold = |call: f64| call >= BOLD && call >= own_call + BOLDER_BY;
    let [bold, _] = split(the_match, game, |who| {
        game.call_of(who).map(for_the_winner).is_some_and(is_bold)
    });
    if !bold.is_empty() {
        let percent = Leaning::percents(true_odds)[winner];
        let praise = match the_match.callers.len() {
            1 => "Bold!".into(),
            _ => format!("Bold, {}!", addressing(&bold)),
        };
        let words = sentence!("{} I gave {} only {}%.", praise, winner, percent);
        return BirdRemark::new(Mood::Sulking, words);
    }

    let own_points = game.points_of(Who::Bird);
    let [better, _] = split(the_match, game, |who| game.points_of(who) > own_points);
    let [level, _] = split(the_match, game, |who| game.points_of(who) == own_points);
    // The totals are on screen too, so each remark says that it is about this game alone.
    let (mood, verdict, quip) = if !better.is_empty() {
        let sulk = in_turn(index, &["Hmph.", "Noted.", "My poor feathers."]);
        (
            Mood::Sulking,
            format!("Outscored by {} this game.", addressing(&better)),
            sulk,
        )
    } else if !level.is_empty() {
        (
            Mood::Watching,
            format!("Level with {} this game.", addressing(&level)),
            "Great minds.",
        )
    } else if own_points > Some(0) {
        let gloat = in_turn(index, &["Naturally.", "Do watch and learn.", "Ahem."]);
        (
            Mood::Cheering,
            "Mine was the best call this game.".into(),
            gloat,
        )
    } else {
        (
            Mood::Watching,
            "A poor game for me, but you did worse.".into(),
            "",
        )
    };
    let words = if own_call <= UPSET {
        format!("An upset! {verdict}")
    } else if history.is_photo_finish() {
        format!("A photo finish! {verdict}")
    } else {
        format!("{verdict} {quip}")
    };
    BirdRemark::new(mood, words.trim_end())
}

/// The remark while the podium rises.
pub fn before_the_winner() -> BirdRemark {
    BirdRemark::new(Mood::Watching, "And the winner is...")
}

/// The remark at the end of the match. It is about the winner whom the banner names.
pub fn on_the_match(the_match: &Match) -> BirdRemark {
    if let [alone] = &the_match.callers_standings()[..] {
        return on_a_match_for_one(alone.lead_over_the_bird());
    }
    let summary = MatchSummary::of(the_match);
    let Some(winner) = summary.winner() else {
        return BirdRemark::new(Mood::Puzzled, "A tie! Again, please.");
    };
    // A latecomer is compared with the bird over the games that they played.
    let games = if winner.has_joined_late {
        " in your games"
    } else {
        ""
    };
    let (mood, comparison) = match winner.lead_over_the_bird() {
        1.. => (Mood::Sulking, format!("You even beat me{games}.")),
        0 => (Mood::Cheering, format!("You matched me{games}.")),
        _ => (Mood::Cheering, "Next time, beat me too.".into()),
    };
    BirdRemark::new(mood, format!("Well done, {}! {comparison}", winner.name))
}

fn on_a_match_for_one(lead_over_the_bird: i32) -> BirdRemark {
    let is_photo_finish = lead_over_the_bird.abs() <= PHOTO_FINISH_POINTS;
    match lead_over_the_bird {
        1.. if is_photo_finish => BirdRemark::new(Mood::Sulking, "Beaten in a photo finish!"),
        1.. => BirdRemark::new(Mood::Sulking, "Beaten! Again, please."),
        0 => BirdRemark::new(Mood::Watching, "Matched, but not beaten."),
        _ if is_photo_finish => BirdRemark::new(Mood::Cheering, "Mine, in a photo finish!"),
        _ => BirdRemark::new(Mood::Cheering, "I win this one."),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::{Kind, MomentSearch, Odds};
    use crate::ui::matches::made_up::{matches, named};

    #[test]
    fn the_bird_gloats_and_sulks_only_with_cause() {
        let mut openings = BTreeSet::new();
        let races: Vec<_> = (0..20).map(|seed| Kind::Roads.setup(seed).play()).collect();
        for (the_match, race) in matches().zip(races.iter().cycle()) {
            for (index, game) in the_match.games.iter().enumerate() {
                let BirdRemark { mood, words } = on_the_result(&the_match, index, race);
                let words = words.to_string();
                let own = game.points_of(Who::Bird).unwrap();
                let lead = |place| game.points_of(Who::Caller(place)).unwrap() - own;
                let best_lead = (0..game.calls.len()).map(lead).max().unwrap();
                assert_eq!(mood == Mood::Sulking, best_lead > 0, "{words}");
                assert_eq!(mood == Mood::Cheering, best_lead < 0 && own > 0, "{words}");
                assert_eq!(
                    words.contains("you did worse"),
                    best_lead < 0 && own <= 0,
                    "{words}"
                );
                for place in named(&words) {
                    assert_eq!(lead(place).signum(), best_lead.signum(), "{words}");
                    let won = game.points_of(Who::Caller(place)).unwrap();
                    assert!(!words.starts_with("Bold") || won >= 19, "{words}");
                }
                let winner = game.outcome.unwrap().winner();
                let is_upset = winner.is_some_and(|winner| {
                    [game.true_odds().unwrap(), 1.0 - game.true_odds().unwrap()][winner] <= 0.25
                });
                assert_eq!(
                    words.contains("upset"),
                    is_upset && !words.starts_with("Bold"),
                    "{words}"
                );
                assert!(
                    !words.contains("photo") || race.is_photo_finish(),
                    "{words}"
                );
                openings.insert(words[..4].to_owned());
            }
        }
        assert_eq!(openings.len(), 8, "{openings:?}");
    }

    #[test]
    fn the_birds_last_word_agrees_with_the_banner_and_the_scores() {
        let mut seen = BTreeSet::new();
        for the_match in matches() {
            let summary = MatchSummary::of(&the_match);
            let words = on_the_match(&the_match).words.to_string();
            let banner = &summary.headline()[0];
            let claims_the_match = words.contains("Mine") || words.contains("I win");
            assert_eq!(
                claims_the_match,
                banner == "the bird wins",
                "{banner}: {words}"
            );
            assert_eq!(
                words.contains("tie") || words.contains("Matched"),
                banner == "A tie"
            );
            if the_match.callers.len() > 1 {
                assert_eq!(named(&words), named(banner), "{banner}: {words}");
            }
            let lead = summary.winner().map_or(0, Standing::lead_over_the_bird);
            let is_beaten = words.contains("Beaten") || words.contains("even beat");
            assert_eq!(is_beaten, lead > 0, "{words}");
            if words.contains("photo finish") {
                let lead = the_match.standings()[0].lead_over_the_bird();
                assert!((1..=3).contains(&lead.abs()));
            }
            let endings = [
                "finish!",
                "beat me.",
                "matched me.",
                "me too.",
                "your games.",
                "this one.",
            ];
            seen.extend(endings.into_iter().filter(|ending| words.ends_with(ending)));
        }
        assert_eq!(seen.len(), 6, "{seen:?}");
    }

    #[test]
    fn only_the_favourites_advantage_is_given_and_none_near_even() {
        let rules = Kind::War.setup(7);
        let moment = MomentSearch { rules, index: 0 }.run().unwrap();
        let history = moment.setup.clone().play();
        let said = |chance: f64| {
            let game = MatchGame {
                moment: moment.clone(),
                calls: Vec::new(),
                odds: Some(Odds::exact([chance, 1.0 - chance], 0.0)),
                outcome: None,
            };
            on_its_own_call(&game, &history).words.to_string()
        };
        assert_eq!(
            [0.3, 0.46, 0.7].map(said),
            [
                "I said 70%: Player 2 had three aces to one.",
                "I said 54%. Come on, Player 2!",
                "I said 70%. Come on, Player 1!"
            ]
        );
    }
}
