//! A match of Call it: its games, its callers and their scores.

use super::{Name, THE_BIRD};
use crate::games::{AnySetup, Kind, Moment, MomentSearch, Outcome};
use crate::study::{Call, Finding, Job, Judged, Scorecard};
use crate::text::counted;

pub const USUAL_MATCH_GAMES: usize = 6;
pub const MOST_MATCH_GAMES: usize = 100;

/// All that decides a match's moments.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchPlan {
    pub seed: u64,
    pub games: usize,
    /// `None` for every kind of game in turn, under its usual rules.
    pub rules: Option<AnySetup>,
}

#[derive(Debug)]
pub struct Match {
    pub plan: MatchPlan,
    pub callers: Vec<Caller>,
    /// As far as their moments have been found.
    pub games: Vec<MatchGame>,
}

#[derive(Clone, Debug)]
pub struct Caller {
    pub name: Name,
    /// For each game so far. `None` for those before they joined.
    pub calls: Vec<Option<Call>>,
}

#[derive(Debug)]
pub struct MatchGame {
    pub moment: Moment,
    /// `None` until they have been worked out.
    pub true_odds: Option<f64>,
    /// `None` until the end has been shown, so that no score can tell it early.
    pub outcome: Option<Outcome>,
}

/// One caller's part in a match, or the bird's.
pub struct Standing<'a> {
    pub name: &'a str,
    /// Their place among the callers. The bird has none.
    pub place: Option<usize>,
    pub calls: Vec<Option<Call>>,
    pub card: Scorecard,
}

impl MatchPlan {
    pub fn search(&self, index: usize) -> MomentSearch {
        let rules = self
            .rules
            .clone()
            .unwrap_or_else(|| Kind::ALL[index % Kind::ALL.len()].setup(0));
        MomentSearch {
            rules: rules.with_seed(self.seed),
            index,
        }
    }

    fn command(&self) -> String {
        let start = match &self.rules {
            Some(rules) => rules.with_seed(self.seed).command("call"),
            None => format!("railbird call --seed {}", self.seed),
        };
        if self.games == USUAL_MATCH_GAMES {
            start
        } else {
            format!("{start} --games {}", self.games)
        }
    }
}

impl Caller {
    pub fn new(name: Name) -> Self {
        Self {
            name,
            calls: Vec::new(),
        }
    }

    pub fn call_in(&self, game: usize) -> Option<Call> {
        self.calls.get(game).copied().flatten()
    }
}

impl Match {
    pub fn new(plan: MatchPlan, names: Vec<Name>) -> Self {
        Self {
            plan,
            callers: names.into_iter().map(Caller::new).collect(),
            games: Vec::new(),
        }
    }

    /// Finds the first moment now. `None` if the rules allow none.
    pub fn begun(mut self) -> Option<Self> {
        self.learn(&Job::Moment(self.plan.search(0)).run());
        (!self.games.is_empty()).then_some(self)
    }

    /// The place of the next to call in `game`, unless all have.
    pub fn next_caller(&self, game: usize) -> Option<usize> {
        self.callers
            .iter()
            .position(|caller| caller.call_in(game).is_none())
    }

    pub(super) fn lock(&mut self, caller: usize, game: usize, call: Call) {
        let calls = &mut self.callers[caller].calls;
        calls.resize(game, None);
        calls.push(Some(call));
    }

    pub fn games_over(&self) -> usize {
        self.games
            .iter()
            .take_while(|game| game.outcome.is_some())
            .count()
    }

    /// The callers in order and then the bird, by the games that are over.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let callers = self
            .callers
            .iter()
            .enumerate()
            .map(|(place, it)| (it.name.as_str(), Some(place), it.calls.clone()));
        let bird = (
            THE_BIRD,
            None,
            self.games.iter().map(|game| game.true_odds).collect(),
        );
        let standing = |(name, place, calls): (_, _, Vec<Option<Call>>)| {
            let judged = |(game, call): (&MatchGame, &Option<Call>)| {
                Some(Judged {
                    call: (*call)?,
                    true_odds: game.true_odds?,
                    winner: game.outcome?.winner(),
                })
            };
            Standing {
                name,
                place,
                card: self.games.iter().zip(&calls).filter_map(judged).collect(),
                calls,
            }
        };
        callers.chain([bird]).map(standing).collect()
    }

    /// The standings, with the best first.
    pub fn ranking(&self) -> Vec<Standing<'_>> {
        let mut standings = self.standings();
        standings.sort_by(|a, b| b.card.points.total_cmp(&a.card.points));
        standings
    }

    /// Works one game ahead of `game`, so that no key has to wait.
    pub(super) fn next_job(&self, game: usize) -> Option<Job> {
        let true_odds = self
            .games
            .iter()
            .find(|it| it.true_odds.is_none())
            .map(|it| Job::TrueOdds(it.moment.clone()));
        let next = self.games.len();
        true_odds.or_else(|| {
            (next < self.plan.games.min(game + 2)).then(|| Job::Moment(self.plan.search(next)))
        })
    }

    pub(super) fn learn(&mut self, finding: &Finding) {
        match finding {
            Finding::Moment(search, found) if **search == self.plan.search(self.games.len()) => {
                match found.clone() {
                    Some(moment) => self.games.push(MatchGame {
                        moment: *moment,
                        true_odds: None,
                        outcome: None,
                    }),
                    // Only rules that hardly ever allow a moment come to these.
                    None if self.games.is_empty() => {
                        self.plan.seed = self.plan.seed.wrapping_add(1)
                    }
                    None => self.plan.games = self.games.len(),
                }
            }
            Finding::TrueOdds(moment, odds) => {
                self.games
                    .iter_mut()
                    .filter(|game| game.moment == **moment)
                    .for_each(|game| game.true_odds = Some(*odds));
            }
            _ => {}
        }
    }

    /// The scores, and the command that gives a friend the same match.
    pub(super) fn farewell(&mut self) -> Vec<String> {
        let unscored = self
            .games
            .iter()
            .filter(|game| game.outcome.is_some() && game.true_odds.is_none());
        let findings: Vec<_> = unscored
            .map(|game| Job::TrueOdds(game.moment.clone()).run())
            .collect();
        findings.iter().for_each(|finding| self.learn(finding));

        let mut lines = vec![format!(
            "Call it, after {} of {}:",
            self.games_over(),
            counted(self.plan.games as u64, "game")
        )];
        lines.extend(self.ranking().iter().map(|Standing { name, card, .. }| {
            let [points, skill, luck] = card.rounded();
            format!("{points:>6}  {name} (skill {skill}, luck {luck:+})")
        }));
        lines.push(self.plan.command());
        lines
    }
}
