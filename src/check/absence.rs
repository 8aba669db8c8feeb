//! Finds the cases that never came up, although a fair program would almost surely have shown them.

use super::case::Case;
use super::luck::SRAND_ADVICE;
use crate::games::roads::Roads;
use crate::games::showdown::Showdown;
use crate::games::war::War;
use crate::games::{AnyHistory, AnySetup, History, Player};
use crate::text::{counted, listed};

/// The chance that any of these tests accuses a fair program.
const FALSE_ALARMS: f64 = 0.0001;

/// In fewer games than this, no absence can be unlikely enough.
const FEWEST_GAMES: u64 = 5;

/// railbird plays this many games of its own to learn each case's chance, or fewer if they are
/// long.
const MOST_OWN_GAMES: u64 = 1_000;
const MOST_OWN_TURNS: usize = 50_000;

/// To be safe, a case's chance is taken to be lower than its share of railbird's own games, by this
/// many standard deviations.
const CAUTION: f64 = 3.0;

/// A finding names at most this many cases.
const MOST_NAMED: usize = 3;

/// What is missing from a program's games, in a sentence or two.
pub enum Finding {
    /// We know why the case is missing, and that cause would also explain every other unfair count.
    Explained(String),
    Unexplained(String),
}

/// Finds what is missing from `games` games under `rules`, in which the cases in
/// `seen` came up. `None` if chance can explain every absence.
pub fn finding(rules: &AnySetup, seen: &[Case], games: u64) -> Option<Finding> {
    if games < FEWEST_GAMES {
        return None;
    }
    let own = OwnGames::play(rules);
    let level = FALSE_ALARMS / own.counts.len() as f64;
    let mut absent = own.counts.clone();
    absent.retain(|&(case, count)| {
        !seen.contains(&case) && (1.0 - own.least_chance(count)).powf(games as f64) < level
    });
    absent.sort_by_key(|&(_, count)| std::cmp::Reverse(count));

    let all = counted(games, "game");
    let is_absent = |wanted| absent.iter().any(|&(case, _)| case == wanted);

    if is_absent(Case::DifferentCardsInAHand) {
        return Some(Finding::Explained(format!(
            "In all {all}, each hand is one card over and over. {SRAND_ADVICE}"
        )));
    }
    if is_absent(Case::DifferentHands) {
        return Some(Finding::Explained(format!(
            "In all {all}, both players are dealt the same hand. {SRAND_ADVICE}"
        )));
    }
    let describe = |&(case, count): &(Case, u64)| {
        format!(
            "{case} (expected in about {})",
            counted(count * games / own.games, "game")
        )
    };
    let named: Vec<String> = absent.iter().take(MOST_NAMED).map(describe).collect();
    let named: Vec<&str> = named.iter().map(String::as_str).collect();
    (!named.is_empty())
        .then(|| Finding::Unexplained(format!("Never seen in {all}: {}.", listed(&named))))
}

/// In how many of railbird's own games each case came up.
struct OwnGames {
    games: u64,
    counts: Vec<(Case, u64)>,
}

impl OwnGames {
    fn play(rules: &AnySetup) -> Self {
        let mut own = Self {
            games: 0,
            counts: Vec::new(),
        };
        let mut turns = 0;
        while own.games < MOST_OWN_GAMES && turns < MOST_OWN_TURNS {
            let history = rules.with_seed(own.games).play();
            own.games += 1;
            turns += history.last_turn();
            for case in cases_in(&history) {
                match own.counts.iter_mut().find(|(known, _)| *known == case) {
                    Some((_, count)) => *count += 1,
                    None => own.counts.push((case, 1)),
                }
            }
        }
        own
    }

    /// A low estimate of the chance of a case that came up in `count` games.
    fn least_chance(&self, count: u64) -> f64 {
        let count = count as f64;
        (count - CAUTION * count.sqrt()).max(0.0) / self.games as f64
    }
}

/// The cases of one game, each once. Two are left out because a correct program may never show
/// them: it may roll a tie in the roll-off again without a word, and it may have any rule for
/// running out of cards in a war.
fn cases_in(history: &AnyHistory) -> Vec<Case> {
    let found = match history {
        AnyHistory::Showdown(history) => cases_in_showdown(history),
        AnyHistory::War(history) => cases_in_war(history),
        AnyHistory::Roads(history) => cases_in_roads(history),
    };
    let mut cases = Vec::from_iter(history.outcome().winner().map(Case::Wins));
    for case in found {
        case.add_to(&mut cases);
    }
    cases
}

fn cases_in_showdown(history: &History<Showdown>) -> Vec<Case> {
    let deal = history
        .state(0)
        .each_ref()
        .map(|hand| hand.cards().collect());
    let rounds: Vec<_> = history.turns().map(|(_, round)| round.played).collect();
    let mut cases = Case::of_cards(&deal, &rounds);
    cases.extend(rounds.into_iter().map(Case::of_meeting));
    if history.outcome.winner().is_none() {
        cases.push(Case::BothLose);
    }
    cases
}

fn cases_in_war(history: &History<War>) -> Vec<Case> {
    let most_ties = history
        .turns()
        .map(|(_, battle)| battle.wars.len())
        .max()
        .unwrap_or(0);
    [Case::War, Case::DoubleWar]
        .into_iter()
        .take(most_ties)
        .collect()
}

fn cases_in_roads(history: &History<Roads>) -> Vec<Case> {
    let moves = || history.turns().map(|(_, made)| made);
    let dice = Player::BOTH.map(|player| {
        moves()
            .filter(|made| made.player == player)
            .map(|made| made.die)
            .collect()
    });
    let mut cases = Case::of_dice(&dice);
    cases.push(Case::Starts(history.state(0).next));
    cases.extend(
        moves().filter_map(|made| Case::of_move(made, history.setup.game.road(made.player))),
    );
    cases
}
