//! A whole game with all of its states. It is played once and kept, so that rewinding can never
//! change it.

use super::{ForOdds, ForStatistics, Game, Luck, MEASURES, Odds, Outcome, Precision, Setup, Tally};

/// The reason why a game counts as endless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endless {
    /// The table is the same as it was before the given turn.
    Repeats {
        turn: usize,
    },
    TooLong,
}

#[derive(Debug, PartialEq)]
pub struct History<G: Game> {
    pub setup: Setup<G>,
    pub opening: G::Opening,
    pub outcome: Outcome,
    pub endless: Option<Endless>,
    /// How many items of luck the game took, from the script and the seed together.
    pub luck_taken: usize,
    /// The table after each turn, from turn 0.
    states: Vec<G::State>,
    events: Vec<G::Event>,
}

impl<G: Game> History<G> {
    pub fn play(setup: Setup<G>) -> Self {
        let game = setup.game.clone();
        let mut luck = Luck::new(setup.seed, &setup.script);
        let mut watchdog = game.watchdog();
        let (mut state, opening) = game.start(&mut luck);
        let mut states = Vec::new();
        let mut events = Vec::new();
        let (outcome, endless) = loop {
            states.push(state.clone());
            if let Some(outcome) = game.outcome(&state) {
                break (outcome, None);
            }
            if let Some(reason) = watchdog(&state) {
                break (Outcome::Endless, Some(reason));
            }
            events.push(game.step(&mut state, &mut luck));
        };
        let luck_taken = luck.taken();
        Self {
            setup,
            opening,
            outcome,
            endless,
            luck_taken,
            states,
            events,
        }
    }

    pub fn last_turn(&self) -> usize {
        self.events.len()
    }

    /// The table after `turn`.
    pub fn state(&self, turn: usize) -> &G::State {
        &self.states[turn]
    }

    /// The table at the end of the game.
    pub fn last_state(&self) -> &G::State {
        self.state(self.last_turn())
    }

    /// The table after each turn, starting with the deal.
    pub fn states(&self) -> impl Iterator<Item = &G::State> {
        self.states.iter()
    }

    /// What happened in `turn`. Turn 0 has no event.
    pub fn event(&self, turn: usize) -> Option<&G::Event> {
        self.events.get(turn.checked_sub(1)?)
    }

    /// Every turn's number and event.
    pub fn turns(&self) -> impl Iterator<Item = (usize, &G::Event)> {
        (1..).zip(&self.events)
    }

    /// The script that dictates all of this game's luck.
    pub fn full_script(&self) -> Vec<G::LuckItem> {
        let mut luck = Luck::new(self.setup.seed, &self.setup.script);
        (0..self.luck_taken).map(|_| luck.take()).collect()
    }
}

impl<G: ForStatistics> History<G> {
    /// The figures of the whole game.
    pub fn tally(&self) -> Tally {
        let mut measures = [0; MEASURES];
        measures[0] = self.last_turn() as u32;
        for event in &self.events {
            G::count(event, &mut measures);
        }
        Tally {
            outcome: self.outcome,
            measures,
        }
    }
}

impl<G: ForOdds> History<G> {
    pub fn odds(&self, turn: usize, precision: Precision) -> Odds {
        if turn == self.last_turn() {
            return Odds::certain(self.outcome);
        }
        self.setup.game.odds(self.state(turn), precision)
    }
}
