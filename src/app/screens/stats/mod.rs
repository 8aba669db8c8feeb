//! The statistics of many games under one set of rules.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{Down, Enter, Left, Right, Up};

use super::form::Purpose;
use super::{FormScreen, WatchScreen};
use crate::app::keys::{Binding, Direction, Need, bind};
use crate::app::screen::{Screen, Transition};
use crate::app::{Motion, Session};
use crate::games::AnySetup;
use crate::study::{Batch, Distribution, End, Finding, Job, MOST_GAMES};

const FIRST_GAMES: u64 = 100_000;

/// The first games would be over in a blink. A rest after each wave lets one see the average settle.
const REST: Duration = Duration::from_millis(30);

#[derive(Debug)]
pub struct StatsScreen {
    batch: Batch,
    previous: Option<Batch>,
    measure: usize,
    end: End,
    rests_until: Option<Instant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Measure(Direction),
    End(Direction),
    Games(Direction),
    Watch,
    Options,
}

impl StatsScreen {
    /// The games that follow `game`. Figures that were left are kept, or compared with.
    pub(super) fn following(game: &AnySetup, session: &mut Session) -> Self {
        let batch = Batch::new(game.with_seed(game.seed().wrapping_add(1)), FIRST_GAMES);
        let Some(mut left) = session.left_stats[game.kind() as usize].take() else {
            return Self { batch, previous: None, measure: 0, end: End::Most, rests_until: None };
        };
        if batch.setup != left.batch.setup {
            left.replace(batch);
        }
        left
    }

    pub fn batch(&self) -> &Batch {
        &self.batch
    }

    /// The figures of the rules before these.
    pub fn previous(&self) -> Option<&Batch> {
        self.previous.as_ref()
    }

    /// The selected measure's place among the game's measures.
    pub fn measure(&self) -> usize {
        self.measure
    }

    pub fn measure_label(&self) -> &'static str {
        self.batch.setup.facts().measures[self.measure].label
    }

    pub fn end(&self) -> End {
        self.end
    }

    pub fn selected(&self) -> &Distribution {
        &self.batch.summary.measures[self.measure]
    }

    /// Plays as many games again, under `setup`.
    fn rerun(&mut self, setup: AnySetup) {
        self.replace(Batch::new(setup, self.batch.games));
    }

    fn replace(&mut self, batch: Batch) {
        let old = std::mem::replace(&mut self.batch, batch);
        if old.summary.games() > 0 && !old.setup.has_same_rules(&self.batch.setup) {
            self.previous = Some(old);
        }
    }

    fn scale(&mut self, direction: Direction) {
        self.batch.games = match direction {
            Direction::Forward => (self.batch.games * 10).min(MOST_GAMES),
            Direction::Backward => (self.batch.games / 10).max(1),
        };
        if self.batch.summary.games() > self.batch.games {
            self.rerun(self.batch.setup.clone());
        }
    }
}

impl Screen for StatsScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![
            bind("pick a measure").pair(Up, Down, Action::Measure).hint("pick", Need::Basic),
            bind("its fewest or most").pair(Left, Right, Action::End).hint("pick", Need::Basic),
            bind("watch that game").key(Enter, Action::Watch).hint("watch", Need::Basic),
            bind("10× more or fewer").plus_minus(Action::Games).hint("games", Need::Useful),
            bind("compare other rules").key('o', Action::Options).hint("rules", Need::Useful),
        ]
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        match action {
            Action::Measure(direction) => {
                self.measure = direction.cycle_index(self.measure, self.batch.setup.facts().measures.len());
            }
            Action::End(Direction::Backward) => self.end = End::Fewest,
            Action::End(Direction::Forward) => self.end = End::Most,
            Action::Games(direction) => self.scale(direction),
            Action::Watch => {
                if let Some(game) = self.selected().extreme(self.end) {
                    return Transition::push(WatchScreen::over_statistics(self.batch.setup.with_seed(game.seed)));
                }
            }
            Action::Options => return Transition::push(FormScreen::new(self.setup(session), Purpose::Study)),
        }
        Transition::Stay
    }

    fn setup(&self, _: &Session) -> AnySetup {
        self.batch.setup.clone()
    }

    fn wake_at(&self, session: &Session) -> Option<Instant> {
        self.rests_until.filter(|&until| until > session.now)
    }

    fn next_job(&self, session: &Session) -> Option<Job> {
        self.batch.next_wave().filter(|_| self.wake_at(session).is_none()).map(Job::Wave)
    }

    fn learn(&mut self, finding: &Finding, session: &Session) {
        if let Finding::Wave(wave) = finding {
            self.batch.absorb(wave);
            let is_early = !self.batch.is_done() && self.batch.summary.games() < FIRST_GAMES;
            let is_paced = is_early && session.motion == Motion::On;
            self.rests_until = is_paced.then(|| session.now + REST.saturating_sub(wave.took));
        }
    }

    fn resume(&mut self, answer: Option<AnySetup>, _: &mut Session) -> Transition {
        answer.into_iter().for_each(|setup| self.rerun(setup));
        Transition::Stay
    }

    fn close(self, session: &mut Session) {
        let kind = self.batch.setup.kind();
        session.left_stats[kind as usize] = Some(self);
    }
}
