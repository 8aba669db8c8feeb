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

#[derive(Clone, Debug)]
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

#[derive(Clone, Debug)]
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
        let rules = match &self.rules {
            Some(rules) => rules.with_seed(self.seed),
            None => Kind::ALL[index % Kind::ALL.len()].setup(self.seed),
        };
        MomentSearch { rules, index }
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
        self.record(&Job::Moment(self.plan.search(0)).run());
        (!self.games.is_empty()).then_some(self)
    }

    /// Another match of the same kind, for the same people.
    pub(super) fn rematch(&self, seed: u64) -> Self {
        let names = self.callers.iter().map(|caller| caller.name.clone());
        let plan = MatchPlan {
            seed,
            ..self.plan.clone()
        };
        Self::new(plan, names.collect())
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
        let mut standings = Vec::new();
        for (place, caller) in self.callers.iter().enumerate() {
            standings.push(Standing {
                name: caller.name.as_str(),
                place: Some(place),
                calls: caller.calls.clone(),
                card: self.score(&caller.calls),
            });
        }
        let true_odds: Vec<_> = self.games.iter().map(|game| game.true_odds).collect();
        standings.push(Standing {
            name: THE_BIRD,
            place: None,
            card: self.score(&true_odds),
            calls: true_odds,
        });
        standings
    }

    fn score(&self, calls: &[Option<Call>]) -> Scorecard {
        let judge = |(game, &call): (&MatchGame, &Option<Call>)| {
            Some(Judged {
                call: call?,
                true_odds: game.true_odds?,
                winner: game.outcome?.winner(),
            })
        };
        self.games.iter().zip(calls).filter_map(judge).collect()
    }

    /// The standings, with the best first.
    pub fn ranking(&self) -> Vec<Standing<'_>> {
        let mut standings = self.standings();
        standings.sort_by(|a, b| b.card.points.total_cmp(&a.card.points));
        standings
    }

    /// Works one game ahead of `game`, so that no key has to wait.
    pub(super) fn next_job(&self, game: usize) -> Option<Job> {
        if let Some(waiting) = self.games.iter().find(|game| game.true_odds.is_none()) {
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
                        game.true_odds = Some(*odds);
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
                true_odds: None,
                outcome: None,
            }),
            // Only rules that hardly ever allow a moment come to these.
            None if self.games.is_empty() => self.plan.seed = self.plan.seed.wrapping_add(1),
            None => self.plan.games = self.games.len(),
        }
    }

    /// The scores, and the command that gives a friend the same match.
    pub(super) fn exit_lines(&self) -> Vec<String> {
        // A game can be over before its true odds are in, and its score needs them.
        let mut scored = self.clone();
        for game in &self.games {
            if game.outcome.is_some() && game.true_odds.is_none() {
                scored.record(&Job::TrueOdds(game.moment.clone()).run());
            }
        }

        let games = counted(self.plan.games as u64, "game");
        let mut lines = vec![format!("Call it, after {} of {games}:", self.games_over())];
        for Standing { name, card, .. } in scored.ranking() {
            let [points, skill, luck] = card.rounded();
            lines.push(format!(
                "{points:>6}  {name} (skill {skill}, luck {luck:+})"
            ));
        }
        lines.push(self.plan.command());
        lines
    }
}
