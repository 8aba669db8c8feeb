//! A match of Call it: its games, its callers and their calls.

mod exit_lines;
mod saved;
mod slider;
mod standings;

pub use saved::SavedCalls;
pub use slider::{Leaning, SliderPosition, Sureness};
pub use standings::{Standing, Who};

use super::Name;
use crate::games::{AnySetup, Kind, Moment, MomentSearch, Odds, Outcome};
use crate::study::{Finding, Job};

pub const USUAL_MATCH_GAMES: usize = 6;
pub const MOST_MATCH_GAMES: usize = 100;

/// The games that a match plays in turn. A new game must not be added, because a match's seed has
/// to give the same games for ever.
const KINDS: [Kind; 3] = [Kind::Showdown, Kind::War, Kind::Roads];

/// Everything that decides which games a match has, and where they stop for the calls.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchPlan {
    pub seed: u64,
    pub games: usize,
    /// `None` for each of [`KINDS`] in turn, under its usual rules.
    pub rules: Option<AnySetup>,
}

#[derive(Clone, Debug)]
pub struct Match {
    pub plan: MatchPlan,
    /// The callers, in the order in which they call. Someone who joins late comes last.
    pub callers: Vec<Name>,
    /// The games whose moments have been found so far.
    pub games: Vec<MatchGame>,
}

#[derive(Clone, Debug)]
pub struct MatchGame {
    pub moment: Moment,
    /// The calls that have been locked, in the order of the callers.
    pub calls: Vec<SliderPosition>,
    /// The odds at the moment. `None` until they have been worked out.
    pub odds: Option<Odds>,
    /// How the game ended. It is `None` until the end has been shown, so that no score gives it
    /// away.
    pub outcome: Option<Outcome>,
}

/// The reason why saved calls do not fit a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallsMismatch {
    Callers { saved: usize, named: usize },
    Games { saved: usize, planned: usize },
}

impl MatchPlan {
    pub fn search(&self, index: usize) -> MomentSearch {
        let rules = match &self.rules {
            Some(rules) => rules.with_seed(self.seed),
            None => KINDS[index % KINDS.len()].setup(self.seed),
        };
        MomentSearch { rules, index }
    }
}

impl Match {
    pub fn new(plan: MatchPlan, callers: Vec<Name>) -> Self {
        Self {
            plan,
            callers,
            games: Vec::new(),
        }
    }

    /// Finds the first game's moment to call, and waits for it. `None` if the rules allow no such
    /// moment.
    pub fn begun(mut self) -> Option<Self> {
        self.record(&Job::Moment(self.plan.search(0)).run());
        (!self.games.is_empty()).then_some(self)
    }

    /// Replays the saved calls into a match that has begun, to bring it back to where it was left.
    pub fn resumed(mut self, saved: &SavedCalls) -> Result<Self, CallsMismatch> {
        if saved.callers != self.callers.len() {
            return Err(CallsMismatch::Callers {
                saved: saved.callers,
                named: self.callers.len(),
            });
        }
        self.has_room_for(saved)?;
        let searches = (1..saved.games.len()).map(|index| Job::Moment(self.plan.search(index)));
        for finding in Job::run_all(searches.collect()) {
            self.record(&finding);
        }
        // A game without a moment has ended the match early.
        self.has_room_for(saved)?;

        for (number, (game, calls)) in (1..).zip(self.games.iter_mut().zip(&saved.games)) {
            game.calls = calls.clone();
            if number < saved.games.len() {
                game.outcome = Some(game.moment.setup.clone().play().outcome());
            }
        }
        self.score_now();
        Ok(self)
    }

    fn has_room_for(&self, saved: &SavedCalls) -> Result<(), CallsMismatch> {
        if saved.games.len() <= self.plan.games {
            return Ok(());
        }
        Err(CallsMismatch::Games {
            saved: saved.games.len(),
            planned: self.plan.games,
        })
    }

    /// Another match of the same kind, for the same people.
    pub(super) fn rematch(&self, seed: u64) -> Self {
        let plan = MatchPlan {
            seed,
            ..self.plan.clone()
        };
        Self::new(plan, self.callers.clone())
    }

    /// How many callers have made at least one call. They are always at the start of the list.
    pub fn callers_so_far(&self) -> usize {
        let calls = self.games.iter().map(|game| game.calls.len());
        calls.max().unwrap_or(0)
    }

    pub fn games_over(&self) -> usize {
        let games = self.games.iter();
        games.take_while(|game| game.outcome.is_some()).count()
    }

    /// Whether every finished game can be scored. A game can end before its true odds have been
    /// computed.
    pub fn is_scored(&self) -> bool {
        self.unscored_games().next().is_none()
    }

    fn unscored_games(&self) -> impl Iterator<Item = &MatchGame> {
        let games = self.games.iter();
        games.filter(|game| game.outcome.is_some() && game.odds.is_none())
    }

    fn score_now(&mut self) {
        let jobs = self
            .unscored_games()
            .map(|game| Job::TrueOdds(game.moment.clone()));
        for finding in Job::run_all(jobs.collect()) {
            self.record(&finding);
        }
    }

    /// The next background job. It prepares the game after `game`, so that no key has to wait.
    pub(super) fn next_job(&self, game: usize) -> Option<Job> {
        if let Some(waiting) = self.games.iter().find(|game| game.odds.is_none()) {
            return Some(Job::TrueOdds(waiting.moment.clone()));
        }
        let next = self.games.len();
        let is_wanted = next < self.plan.games && next <= game + 1;
        is_wanted.then(|| Job::Moment(self.plan.search(next)))
    }

    pub(super) fn record(&mut self, finding: &Finding) {
        match finding {
            Finding::Moment(search, found) if **search == self.plan.search(self.games.len()) => {
                self.add_game(found.as_deref())
            }
            Finding::TrueOdds(moment, odds) => {
                for game in &mut self.games {
                    if game.moment == **moment {
                        game.odds = Some(*odds);
                    }
                }
            }
            _ => {}
        }
    }

    fn add_game(&mut self, found: Option<&Moment>) {
        match found {
            Some(moment) => self.games.push(MatchGame {
                moment: moment.clone(),
                calls: Vec::new(),
                odds: None,
                outcome: None,
            }),
            // This happens only under rules that almost never give a moment to call.
            None if self.games.is_empty() => self.plan.seed = self.plan.seed.wrapping_add(1),
            None => self.plan.games = self.games.len(),
        }
    }
}
