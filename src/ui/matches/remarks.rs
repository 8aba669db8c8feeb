//! What the bird says, and in what mood. It has a personality, but everything that it says is true.

use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::names_of;
use crate::app::{Leaning, Match, MatchGame, Standing, Who};
use crate::games::{AnyHistory, Player, Sentence, sentence};
use crate::ui::parts::{Mood, styled_prose};
use crate::ui::theme::{SPEECH, Theme};

/// A call is bold if it gave the winner at least this chance, and beat the true odds by the margin
/// below.
const BOLD: f64 = 0.745;
const BOLDER_BY: f64 = 0.15;

/// A game is an upset if the true odds gave its winner no more than this chance.
const UPSET: f64 = 0.25;

/// A match is a photo finish if the best caller ends within this many points of the bird.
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
        "Take your time. I have a rail.",
        "Don't look at me.",
        "I never tell before the off.",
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

fn side_of(game: &MatchGame, who: Who) -> Option<Player> {
    Some(Leaning::of(game.call_of(who)?)?.player)
}

/// The remark once the calls are in, while the game plays on.
pub fn on_the_calls(the_match: &Match, index: usize) -> BirdRemark {
    let game = &the_match.games[index];
    if game.true_odds.is_none() {
        return BirdRemark::new(Mood::Puzzled, "Let me count.");
    }
    let Some(favourite) = side_of(game, Who::Bird) else {
        return BirdRemark::new(Mood::Puzzled, "Too close, even for me.");
    };
    let [allies, others] = split(the_match, game, |who| side_of(game, who) == Some(favourite));
    let words = match (&allies[..], &others[..]) {
        ([], _) => sentence!("I say {}, and I say it alone.", favourite),
        (_, []) => sentence!("{} it is, then. We are agreed.", favourite),
        _ => sentence!("I say {}, with {}.", favourite, addressing(&allies)),
    };
    BirdRemark::new(Mood::Watching, words)
}

/// The remark once a game is over. `history` is the history of that game.
pub fn on_the_result(the_match: &Match, index: usize, history: &AnyHistory) -> BirdRemark {
    let game = &the_match.games[index];
    let Some(winner) = game.outcome.and_then(|outcome| outcome.winner()) else {
        return BirdRemark::new(Mood::Puzzled, "Nobody wins, so nobody scores.");
    };
    let Some(true_odds) = game.true_odds else {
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

/// The remark at the end of the match. Each caller is compared with the bird over the games that
/// they played.
pub fn on_the_match(the_match: &Match) -> BirdRemark {
    let callers = the_match.callers_standings();
    let best = callers
        .iter()
        .max_by_key(|caller| (caller.lead_over_the_bird(), !caller.has_joined_late));
    let best = best.expect("a match has a caller");
    let lead = best.lead_over_the_bird();
    let is_photo_finish = lead.abs() <= PHOTO_FINISH_POINTS && !best.has_joined_late;
    match lead {
        // A latecomer's total may be below the bird's, which is over more games.
        1.. if best.has_joined_late => {
            BirdRemark::new(Mood::Sulking, "Beaten, in a latecomer's games!")
        }
        1.. if is_photo_finish => BirdRemark::new(Mood::Sulking, "Beaten in a photo finish!"),
        1.. => BirdRemark::new(Mood::Sulking, "Beaten! Again, please."),
        0 if best.has_joined_late => {
            BirdRemark::new(Mood::Watching, "Matched, in a latecomer's games.")
        }
        0 => BirdRemark::new(Mood::Watching, "Matched, but not beaten."),
        _ if is_photo_finish => BirdRemark::new(Mood::Cheering, "Mine, in a photo finish!"),
        _ => BirdRemark::new(Mood::Cheering, "Nobody beat the bird."),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::Kind;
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
                    [game.true_odds.unwrap(), 1.0 - game.true_odds.unwrap()][winner] <= 0.25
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
    fn the_bird_owns_up_to_being_beaten_or_matched_by_any_caller() {
        let (mut moods, mut photo_finishes) = (Vec::new(), 0);
        for the_match in matches() {
            let callers = the_match.callers_standings();
            let is_beaten = callers.iter().any(|it| it.points() > it.birds_card.points);
            let beat_all = callers.iter().all(|it| it.points() < it.birds_card.points);
            let BirdRemark { mood, words } = on_the_match(&the_match);
            let words = words.to_string();
            if words.contains("photo finish") {
                let birds_total = the_match.standings()[callers.len()].points();
                assert!(
                    callers
                        .iter()
                        .any(|it| (1..=3).contains(&it.points().abs_diff(birds_total)))
                );
                photo_finishes += 1;
            }
            assert_eq!(
                [mood == Mood::Sulking, mood == Mood::Cheering],
                [is_beaten, beat_all]
            );
            moods.push(mood);
        }
        assert!(photo_finishes > 50);
        assert!(
            [Mood::Sulking, Mood::Watching, Mood::Cheering]
                .iter()
                .all(|it| moods.contains(it))
        );
    }

    #[test]
    fn the_bird_sides_with_just_those_who_lean_its_way() {
        for the_match in matches() {
            let game = &the_match.games[0];
            let odds = game.true_odds.unwrap();
            let agrees = |&place: &usize| (game.calls[place].call() - 0.5) * (odds - 0.5) > 0.0;
            let allies: Vec<_> = (0..game.calls.len()).filter(agrees).collect();
            let words = on_the_calls(&the_match, 0).words.to_string();
            if (odds - 0.5).abs() < 0.005 {
                assert!(words.contains("Too close"), "{words}");
                continue;
            }
            assert_eq!(words.contains("Player 1"), odds > 0.5, "{words}");
            assert_eq!(words.contains("alone"), allies.is_empty(), "{words}");
            assert_eq!(
                words.contains("agreed"),
                allies.len() == game.calls.len(),
                "{words}"
            );
            assert!(
                words.contains("agreed") || named(&words) == allies,
                "{words}"
            );
        }
    }
}
