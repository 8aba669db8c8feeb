//! The statistics of many games under one set of rules, on several tabs.
//!
//! The screen plays one main batch of games, which the tabs share. Some tabs play further batches
//! of their own.

pub mod bins;
pub mod by_factor;
pub mod by_rule;
mod commands;
pub mod intervals;
mod keys;
pub mod lengths;
pub mod settling;

use std::time::{Duration, Instant};

pub use keys::Action;

use super::{FormScreen, WatchScreen};
use crate::app::controls::Controls;
use crate::app::keys::StepDirection;
use crate::app::screen::{Answer, Event, HelpTopic, Screen, Transition, Visibility};
use crate::app::{Motion, Session, Targets};
use crate::games::{AnySetup, Kind};
use crate::study::{Batch, Detail, Finding, Job, MOST_GAMES, TruthSearch};
use by_factor::ByFactor;
use by_rule::ByRule;
use intervals::Intervals;
use lengths::Lengths;
use settling::Settling;

const FIRST_GAMES: u64 = 100_000;

/// The pause after each of the first waves. Without it, the figures would settle too fast to watch.
const REST: Duration = Duration::from_millis(30);

/// The most rolls on the Board tab. Nearly every racer has finished long before this.
const MOST_ROLLS: u32 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Lengths,
    Settling,
    Intervals,
    Board,
    ByFactor,
    ByRule,
}

impl Tab {
    pub fn name(self) -> &'static str {
        match self {
            Self::Lengths => "Lengths",
            Self::Settling => "Settling",
            Self::Intervals => "Intervals",
            Self::Board => "Board",
            Self::ByFactor => "By factor",
            Self::ByRule => "By rule",
        }
    }
}

#[derive(Debug)]
pub struct StatsScreen {
    /// The games that the tabs share.
    pub batch: Batch,
    /// The tab on show.
    pub tab: Tab,
    pub lengths: Lengths,
    pub settling: Settling,
    pub intervals: Intervals,
    /// How many rolls each racer has had on the Board tab.
    pub rolls: u32,
    pub by_factor: ByFactor,
    pub by_rule: ByRule,
    /// The line that Settling and Intervals are drawn around.
    pub truth: TruthSearch,
    pub targets: Targets<Action>,
    rests_until: Option<Instant>,
}

impl StatsScreen {
    fn new(setup: AnySetup) -> Self {
        let batch = Batch::new(setup, FIRST_GAMES, Detail::Full);
        Self {
            tab: Tab::Lengths,
            lengths: Lengths::default(),
            settling: Settling::default(),
            intervals: Intervals::new(&batch.setup),
            rolls: 1,
            by_factor: ByFactor::default(),
            by_rule: ByRule::varying(0, &batch),
            truth: TruthSearch::new(&batch.setup),
            batch,
            targets: Targets::default(),
            rests_until: None,
        }
    }

    /// Opens the statistics for the seeds after that of `game`. If this game's statistics were open
    /// earlier, their figures are kept, or are shown for comparison if the rules have changed.
    pub(super) fn following(game: &AnySetup, session: &mut Session) -> Self {
        let setup = game.with_seed(game.seed().wrapping_add(1));
        let Some(mut left) = session.left_stats[game.kind() as usize].take() else {
            return Self::new(setup);
        };
        if setup != left.batch.setup {
            left.start_again(setup, FIRST_GAMES);
        }
        left.tab = Tab::Lengths;
        left
    }

    /// This game's tabs, from left to right.
    pub fn tabs(&self) -> Vec<Tab> {
        let mut tabs = vec![Tab::Lengths, Tab::Settling, Tab::Intervals];
        if self.batch.setup.kind() == Kind::Roads {
            tabs.push(Tab::Board);
        }
        tabs.extend([Tab::ByFactor, Tab::ByRule]);
        tabs
    }

    /// The batches that the tab on show draws, and that are played while it is on show.
    pub fn batches(&self) -> Vec<&Batch> {
        match self.tab {
            Tab::Lengths | Tab::ByFactor => vec![&self.batch],
            Tab::Settling => self.settling.runs(&self.batch),
            Tab::Intervals => self.intervals.runs.batches.iter().collect(),
            // The board's chances are worked out, so it plays no games.
            Tab::Board => Vec::new(),
            Tab::ByRule => self.by_rule.variation.batches().collect(),
        }
    }

    /// The main batch, and the batches of other tabs that have the same number of games.
    fn batches_of_main_size(&mut self) -> impl Iterator<Item = &mut Batch> {
        let by_rule = self
            .by_rule
            .variation
            .rows
            .iter_mut()
            .map(|(_, batch)| batch);
        by_rule
            .chain(&mut self.settling.more_runs)
            .chain([&mut self.batch])
    }

    fn start_again(&mut self, setup: AnySetup, games: u64) {
        let old = std::mem::replace(&mut self.batch, Batch::new(setup, games, Detail::Full));
        self.settling = Settling::default();
        self.intervals = Intervals::new(&self.batch.setup);
        self.by_rule = ByRule::varying(self.by_rule.option, &self.batch);
        self.truth = TruthSearch::new(&self.batch.setup);
        if old.summary.games() > 0 && !old.setup.has_same_rules(&self.batch.setup) {
            self.lengths.previous = Some(old);
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        match action {
            Action::NextTab(direction) => self.tab = direction.cycle(&self.tabs(), self.tab),
            Action::PickTab(index) => {
                self.tab = self.tabs().get(index).copied().unwrap_or(self.tab)
            }
            Action::Games(direction) => {
                let games = match direction {
                    StepDirection::Forward => self.batch.games * 10,
                    StepDirection::Backward => self.batch.games / 10,
                };
                for batch in self.batches_of_main_size() {
                    batch.resize(games.clamp(1, MOST_GAMES));
                }
            }
            Action::Options => {
                return Transition::push(FormScreen::to_study(self.batch.setup.clone()));
            }
            Action::Lengths(action) => return self.lengths.act(action, &self.batch),
            Action::Settling(action) => self.settling.act(action, &self.batch),
            Action::Intervals(action) => self.intervals.act(action),
            Action::Rolls(direction) => {
                let rolls = self.rolls.saturating_add_signed(direction.sign() as i32);
                self.rolls = rolls.min(MOST_ROLLS);
            }
            Action::ByFactor(action) => return self.by_factor.act(action, &self.batch),
            Action::ByRule(action) => return self.by_rule.act(action, &self.batch, session),
        }
        Transition::Stay
    }
}

/// Opens one of the games that were studied, at `turn`.
fn watch(game: AnySetup, turn: usize) -> Transition {
    let mut screen = WatchScreen::over_statistics(game);
    screen.live.jump_to(turn);
    Transition::push(screen)
}

impl Screen for StatsScreen {
    type Action = Action;

    const RUNS_UNDER_POPUPS: bool = true;

    fn controls(&self) -> Controls<Action> {
        Controls {
            gestures: &[
                ("click", "a tab, row or bar"),
                ("wheel", "the cursor or row"),
            ],
            ..Controls::new(self.keys())
        }
    }

    fn handle(&mut self, event: Event<Action>, session: &mut Session) -> Transition {
        match event {
            Event::Action(action) => return self.act(action, session),
            Event::Click(position) => {
                if let Some(action) = self.targets.at(position) {
                    return self.act(action, session);
                }
            }
            Event::Wheel(direction) => return self.act(self.wheel_action(direction), session),
            Event::Resumed(Some(Answer::Game(setup))) => self.start_again(setup, self.batch.games),
            Event::Drag(_) | Event::Tick | Event::Resumed(_) => {}
        }
        Transition::Stay
    }

    fn record(&mut self, finding: &Finding, session: &Session) {
        self.truth.record(finding);
        let Finding::Wave(wave) = finding else { return };
        for batch in self.batches_of_main_size() {
            batch.absorb(wave);
        }
        for batch in &mut self.intervals.runs.batches {
            batch.absorb(wave);
        }

        let is_early = |batch: &&Batch| !batch.is_done() && batch.summary.games() < FIRST_GAMES;
        let early = self.batches().into_iter().filter(is_early).count() as u32;
        self.rests_until = None;
        if early > 0 && session.motion == Motion::On {
            self.rests_until = Some(session.now + (REST / early).saturating_sub(wave.took));
        }
    }

    fn refresh(&mut self, session: &mut Session) {
        self.lengths.fit_to(session.size);
    }

    fn help_topic(&self, _: &Session) -> HelpTopic {
        HelpTopic::game(self.batch.setup.clone())
    }

    fn wake_at(&self, session: &Session) -> Option<Instant> {
        self.rests_until.filter(|&until| until > session.now)
    }

    /// Works on whichever batch is furthest behind, so that they all fill in together.
    fn next_job(&self, session: &Session) -> Option<Job> {
        let unfinished = self.batches().into_iter().filter(|batch| !batch.is_done());
        let furthest_behind = unfinished.min_by_key(|batch| batch.summary.games());
        let is_truth_due =
            furthest_behind.is_none_or(|batch| self.truth.games_played() <= batch.summary.games());
        if matches!(self.tab, Tab::Settling | Tab::Intervals)
            && is_truth_due
            && let Some(job) = self.truth.next_job()
        {
            return Some(job);
        }
        if self.wake_at(session).is_some() {
            return None;
        }
        furthest_behind?.next_wave().map(Job::Wave)
    }

    fn exit_lines(&self, visibility: Visibility) -> Vec<String> {
        if visibility == Visibility::Covered {
            return Vec::new();
        }
        let main = &self.batch;
        match self.tab {
            Tab::Lengths => self.lengths.commands(main),
            Tab::Settling => self.settling.commands(main, self.truth.truth()),
            Tab::Intervals => self.intervals.commands(self.truth.truth()),
            Tab::Board => vec![format!(
                "{} --board {}",
                main.setup.command("stats"),
                self.rolls
            )],
            Tab::ByFactor => vec![self.by_factor.command(main)],
            Tab::ByRule => vec![self.by_rule.command(main)],
        }
    }

    fn close(self, session: &mut Session) {
        let kind = self.batch.setup.kind();
        session.left_stats[kind as usize] = Some(self);
    }
}
