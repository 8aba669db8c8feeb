//! The lines that are printed on leaving a match: the scores, and the commands that reopen it.

use super::{Match, MatchPlan, SavedCalls, Standing, USUAL_MATCH_GAMES};
use crate::app::Name;
use crate::games::Flag;
use crate::text::counted;

impl Match {
    pub(in crate::app) fn exit_lines(&self) -> Vec<String> {
        let mut scored = self.clone();
        scored.score_now();

        let games = counted(self.plan.games as u64, "game");
        let mut lines = vec![format!("Call it, after {} of {games}:", self.games_over())];
        lines.extend(scored.ranking().iter().map(score_line));
        lines.push(self.plan.command());
        if self.games_over() < self.plan.games {
            lines.push("To carry on from where you left off:".into());
            lines.push(self.command_to_resume());
        }
        lines
    }

    fn command_to_resume(&self) -> String {
        let mut command = self.plan.command();
        if self.callers != [Name::you()] {
            let names: Vec<_> = self.callers.iter().map(Name::as_str).collect();
            command += &format!(" {}", Flag::new("names", names.join(",")));
        }
        format!("{command} {}", Flag::new("calls", self.saved_calls()))
    }

    fn saved_calls(&self) -> SavedCalls {
        let mut games: Vec<_> = self.games.iter().map(|game| game.calls.clone()).collect();
        // Save the calls up to the current game, whose moment may not have been found yet.
        games.resize(self.games_over() + 1, Vec::new());
        SavedCalls {
            games,
            callers: self.callers.len(),
        }
    }
}

impl MatchPlan {
    /// The command that gives a friend the same match.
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

fn score_line(standing: &Standing) -> String {
    let Standing { name, card, .. } = standing;
    let (points, skill, luck) = (card.points, card.whole_skill(), card.whole_luck());
    let line = format!("{points:>6}  {name} (skill {skill}, luck {luck:+})");
    if !standing.has_joined_late {
        return line;
    }
    let birds_points = standing.birds_card.points;
    format!("{line}, who joined late: since then the bird has scored {birds_points}")
}
