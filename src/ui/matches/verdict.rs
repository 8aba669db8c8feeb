//! The end of a match in words: who won on points, who called best, and who had the luck.

use super::names_of;
use crate::app::{Match, Name, Standing, Who};
use crate::text::counted;

pub struct MatchSummary<'a> {
    /// Those who stand on the podium, with the most points first. Someone who plays alone stands
    /// there with the bird.
    pub contenders: Vec<Standing<'a>>,
    callers: Vec<Standing<'a>>,
}

/// The standings with the highest `amount`, allowing for rounding errors.
fn foremost<'a>(
    standings: &[Standing<'a>],
    amount: impl Fn(&Standing) -> f64,
) -> Vec<Standing<'a>> {
    let most = standings.iter().map(&amount).fold(f64::MIN, f64::max);
    let is_foremost = |standing: &&Standing| amount(standing) > most - 1e-9;
    standings.iter().filter(is_foremost).copied().collect()
}

impl<'a> MatchSummary<'a> {
    pub fn of(the_match: &'a Match) -> Self {
        let mut contenders = the_match.ranking();
        let mut callers = contenders.clone();
        callers.retain(|standing| standing.who != Who::Bird);
        if callers.len() > 1 {
            contenders = callers.clone();
        }
        Self {
            contenders,
            callers,
        }
    }

    /// A contender's rank, starting from 1. Those with equal points share a rank.
    pub fn rank(&self, standing: &Standing) -> usize {
        let ahead = self
            .contenders
            .iter()
            .filter(|other| other.points() > standing.points());
        1 + ahead.count()
    }

    /// The contender with the most points. `None` if there is a tie.
    pub fn winner(&self) -> Option<&Standing<'a>> {
        (self.rank(&self.contenders[1]) > 1).then(|| &self.contenders[0])
    }

    /// Several wordings of who won, with the longest first.
    pub fn headline(&self) -> Vec<String> {
        match self.winner() {
            None => vec!["A tie".into()],
            Some(winner) if winner.name == Name::you().as_str() => vec!["You win!".into()],
            Some(Standing { name, .. }) => vec![format!("{name} wins"), name.to_string()],
        }
    }

    /// A sentence about the best caller, whose skill for each game played is closest to the bird's.
    pub fn on_skill(&self) -> String {
        let mut scored = self.callers.clone();
        scored.retain(|standing| standing.card.games > 0);
        let best = foremost(&scored, |it| {
            (it.card.skill - it.birds_card.skill) / f64::from(it.card.games)
        });
        match &best[..] {
            [] => "No game had a winner, so skill cannot be judged.".into(),
            [only] if self.callers.len() == 1 => {
                let (own, birds) = (only.card.whole_skill(), only.birds_card.whole_skill());
                format!("With average luck you would total {own}, and the bird {birds}.")
            }
            [only] => format!(
                "Best caller: {}, who came nearest to the true odds.",
                only.name
            ),
            _ => format!(
                "Best callers: {}, equally near to the true odds.",
                names_of(&best)
            ),
        }
    }

    pub fn on_luck(&self) -> String {
        let luck = |standing: &Standing| standing.card.whole_luck();
        let points = |standing: &Standing| counted(luck(standing).unsigned_abs().into(), "point");

        let luckiest = foremost(&self.callers, |it| luck(it).into());
        let unluckiest = foremost(&self.callers, |it| (-luck(it)).into());
        let (gave, took) = (&luckiest[0], &unluckiest[0]);

        if self.callers.len() == 1 {
            return match luck(gave) {
                0 => "Luck gave you nothing, and took nothing.".into(),
                1.. => format!("Luck gave you {} more.", points(gave)),
                _ => format!("Luck took {} from you.", points(took)),
            };
        }
        let kindest = format!("kindest to {} ({:+})", names_of(&luckiest), luck(gave));
        let hardest = format!("hardest on {} ({:+})", names_of(&unluckiest), luck(took));
        match (luck(gave), luck(took)) {
            (most, least) if most == least => {
                format!("Luck was the same for every caller ({most:+}).")
            }
            (1.., ..0) => format!("Luck was {kindest}, and {hardest}."),
            (1.., _) => format!("Luck was {kindest}."),
            _ => format!("Luck was {hardest}."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::matches::made_up::{matches, named};

    /// The mean squared distance from the true odds, in the games with a winner that they called.
    fn error(the_match: &Match, place: usize) -> f64 {
        let mut errors = Vec::new();
        for game in &the_match.games {
            if let Some(position) = game.calls.get(place)
                && game.outcome.unwrap().winner().is_some()
            {
                errors.push((position.call() - game.true_odds().unwrap()).powi(2));
            }
        }
        errors.iter().sum::<f64>() / errors.len() as f64
    }

    #[test]
    fn the_best_caller_is_the_nearest_to_the_true_odds_whoever_won() {
        let mut won_by_another = 0;
        for the_match in matches().filter(|the_match| the_match.callers.len() > 1) {
            let verdict = MatchSummary::of(&the_match);
            let errors: Vec<_> = (0..the_match.callers.len())
                .map(|place| error(&the_match, place))
                .collect();
            let least = errors.iter().copied().fold(f64::MAX, f64::min);
            let nearest: Vec<_> = (0..errors.len())
                .filter(|&place| errors[place] < least + 1e-12)
                .collect();
            assert_eq!(
                named(&verdict.on_skill()),
                nearest,
                "{}",
                verdict.on_skill()
            );

            let winners = named(&verdict.headline()[0]);
            let points: Vec<_> = the_match.standings().iter().map(Standing::points).collect();
            for &winner in &winners {
                let behind = points[..errors.len()]
                    .iter()
                    .filter(|&&it| it < points[winner]);
                assert_eq!(behind.count(), errors.len() - 1);
                won_by_another += usize::from(!nearest.contains(&winner));
            }
        }
        assert!(won_by_another > 100);
    }

    #[test]
    fn luck_is_kindest_to_the_luckiest_and_hardest_on_the_unluckiest() {
        for the_match in matches().filter(|the_match| the_match.callers.len() > 1) {
            let words = MatchSummary::of(&the_match).on_luck();
            let standings = &the_match.standings()[..the_match.callers.len()];
            let lucks: Vec<_> = standings.iter().map(|it| it.card.whole_luck()).collect();
            let (kind, hard) = words.split_once("hardest").unwrap_or((&words, ""));
            for place in named(kind) {
                assert!(
                    lucks[place] > 0 && lucks.iter().all(|&it| it <= lucks[place]),
                    "{words}"
                );
            }
            for place in named(hard) {
                assert!(
                    lucks[place] < 0 && lucks.iter().all(|&it| it >= lucks[place]),
                    "{words}"
                );
            }
            let is_all_the_same = lucks.iter().all(|&it| it == lucks[0]);
            assert_eq!(named(&words).is_empty(), is_all_the_same, "{words}");
        }
    }

    #[test]
    fn whoever_joins_late_is_set_against_the_bird_in_their_own_games() {
        let mut late = 0;
        for the_match in matches() {
            let last = the_match.callers.len() - 1;
            let mut own_games = the_match.clone();
            own_games.games.retain(|game| game.calls.len() > last);
            let birds_points = own_games.standings()[last + 1].points();
            let standing = the_match.standings()[last];
            assert_eq!(
                standing.lead_over_the_bird(),
                standing.points() - birds_points
            );
            assert_eq!(
                standing.has_joined_late,
                own_games.games.len() < the_match.games.len()
            );
            late += usize::from(standing.has_joined_late);
        }
        assert!(late > 100);
    }
}
