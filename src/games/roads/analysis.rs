//! What the statistics, the odds and Call it need of Roads.

use super::{Die, Move, Race, Roads, odds};
use crate::games::factor::to_nearest;
use crate::games::{
    DealValues, ExactFigures, ForMatches, ForOdds, ForStatistics, Luck, LuckItem, MEASURES, Odds,
    Outcome, Player, Tally,
};
use crate::text::counted;

/// One player's part of a [`Race`].
struct Runner {
    player: Player,
    step: u8,
    penalties: u32,
}

impl ForStatistics for Roads {
    #[inline]
    fn count(made: &Move, measures: &mut [u32; MEASURES]) {
        measures[usize::from(made.player.number())] += u32::from(made.is_penalised());
    }

    fn deal_values(&self, race: &Race) -> DealValues {
        [race.next as i16, 0]
    }

    fn lead(&self, race: &Race) -> i16 {
        let [first, second] = Player::BOTH.map(|player| i16::from(self.steps_to_go(race, player)));
        to_nearest(5, second - first)
    }

    fn tally(&self, seed: u64) -> Tally {
        let (tally, _) = self.tally_with_deal(seed);
        tally
    }

    /// Plays a race quickly. Each pass of the loop rolls for both players, which lets the compiler
    /// keep the whole race in registers.
    #[inline]
    fn tally_with_deal(&self, seed: u64) -> (Tally, DealValues) {
        let mut luck = Luck::new(seed, &[]);
        let race = self.line_up(&mut luck, drop);
        let mut runners = [race.next, race.next.other()].map(|player| Runner {
            player,
            step: race.steps[player],
            penalties: 0,
        });
        let mut turns = 0;
        let winner = 'race: loop {
            for runner in &mut runners {
                let road = self.road(runner.player);
                let die = Die::random(luck.unscripted());
                let (landed, to) = road.advance(runner.step, die.pips());
                turns += 1;
                runner.step = to;
                runner.penalties += u32::from(to != landed);
                if to == road.finish {
                    break 'race runner.player;
                }
            }
        };
        let mut measures = [turns, 0, 0, 0];
        for runner in runners {
            measures[usize::from(runner.player.number())] = runner.penalties;
        }
        let outcome = Outcome::Win(winner);
        (Tally { outcome, measures }, self.deal_values(&race))
    }
}

impl ForOdds for Roads {
    fn exact_odds(&self, race: &Race) -> Option<Odds> {
        Some(Odds::exact(odds::wins(&self.board, race), 0.0))
    }

    fn odds_of_the_rules(&self) -> Option<Odds> {
        Some(self.odds_with(self.starters()))
    }

    fn exact_figures(&self) -> Option<ExactFigures> {
        Some(self.figures_with(self.starters()))
    }

    fn exact_figures_given(&self, _: usize, starter: i16) -> Option<ExactFigures> {
        let starter = Player::BOTH[starter as usize];
        Some(self.figures_with([starter; 2]))
    }
}

impl ForMatches for Roads {
    fn chance_to_call(&self, race: &Race) -> Option<f64> {
        self.exact_odds(race).map(|odds| odds.first_players_share())
    }

    fn advantages(&self, race: &Race, player: Player) -> Vec<String> {
        /// A lead of fewer steps than this is less than an average roll.
        const A_ROLL: u8 = 4;
        let sides = [player, player.other()];
        let [own_steps, other_steps] = sides.map(|side| self.steps_to_go(race, side));
        let [own_points, other_points] = sides.map(|side| self.penalty_points_ahead(race, side));

        let mut advantages = Vec::new();
        if own_steps < other_steps {
            let steps = counted(own_steps.into(), "step");
            advantages.push(format!("had {steps} to go against {other_steps}"));
        }
        if own_points < other_points {
            let points = counted(own_points as u64, "X");
            advantages.push(format!("had {points} to pass against {other_points}"));
        }
        if own_steps.abs_diff(other_steps) < A_ROLL {
            // In such a close race, the lead matters less than the other advantages.
            advantages.reverse();
            if race.next == player {
                advantages.insert(0, "was next to roll".into());
            }
        }
        advantages
    }
}

impl Roads {
    /// Two equally likely starters. They differ if there is a roll-off, which each player wins half
    /// of the time.
    fn starters(&self) -> [Player; 2] {
        match self.rules.first.player() {
            Some(starter) => [starter; 2],
            None => Player::BOTH,
        }
    }

    fn odds_with(&self, starters: [Player; 2]) -> Odds {
        let [one, other] = starters.map(|next| odds::wins(&self.board, &self.at_the_start(next)));
        let wins = Player::BOTH.map(|player| (one[player] + other[player]) / 2.0);
        Odds::exact(wins, 0.0)
    }

    fn figures_with(&self, starters: [Player; 2]) -> ExactFigures {
        let mean_turns = |next| odds::mean_turns(&self.board, &self.at_the_start(next));
        let [one, other] = starters.map(mean_turns);
        ExactFigures {
            odds: self.odds_with(starters),
            turns: Some((one + other) / 2.0),
        }
    }
    fn penalty_points_ahead(&self, race: &Race, player: Player) -> usize {
        let road = self.road(player);
        let ahead = race.steps[player] + 1..road.finish;
        ahead.filter(|&step| road.is_penalty(step)).count()
    }
}
