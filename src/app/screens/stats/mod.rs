//! The statistics of many games under one set of rules, on several tabs.

pub mod board;
pub mod by_deal;
pub mod by_rule;
mod exact;
pub mod intervals;
pub mod lengths;
pub mod settling;
mod tab;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

pub use tab::{Pick, Tab};

use super::{FormScreen, WatchScreen};
use crate::app::controls::Controls;
use crate::app::keys::{Direction, Need, bind};
use crate::app::screen::{Answer, Event, HelpTopic, Screen, Transition, Visibility};
use crate::app::{Motion, Session, Targets};
use crate::games::AnySetup;
use crate::study::{Batch, Detail, Finding, Job, MOST_GAMES};
use tab::TabAction;

const FIRST_GAMES: u64 = 100_000;

/// The first games would be over in a blink. A rest after each wave lets one see the figures settle.
const REST: Duration = Duration::from_millis(30);

/// Declares [`AnyTab`], and `each_tab!` to evaluate one expression for whichever it holds.
macro_rules! tabs {
    ($($module:ident::$tab:ident,)*) => {
        #[derive(Debug)]
        #[expect(clippy::large_enum_variant, reason = "there is one of each")]
        pub enum AnyTab {
            $($tab($module::$tab),)*
        }

        impl AnyTab {
            fn all(main: &Batch) -> Vec<Self> {
                let mut tabs = vec![$(Self::$tab($module::$tab::new(main)),)*];
                tabs.retain(|tab| tab.get().suits(main.setup.kind()));
                tabs
            }
        }

        macro_rules! each_tab {
            ($value:expr, $inner:ident => $body:expr) => {
                match $value {
                    $(AnyTab::$tab($inner) => $body,)*
                }
            };
        }
        pub(crate) use each_tab;
    };
}

tabs! {
    lengths::Lengths,
    settling::Settling,
    intervals::Intervals,
    board::Board,
    by_deal::ByDeal,
    by_rule::ByRule,
}

impl AnyTab {
    pub fn get(&self) -> &dyn Tab {
        each_tab!(self, tab => tab)
    }

    fn get_mut(&mut self) -> &mut dyn Tab {
        each_tab!(self, tab => tab)
    }
}

#[derive(Debug)]
pub struct StatsScreen {
    /// The games that all tabs share.
    pub batch: Batch,
    pub tabs: Vec<AnyTab>,
    /// The place of the tab on show.
    pub selected: usize,
    pub targets: Targets<StatsTarget>,
    rests_until: Option<Instant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatsTarget {
    Tab(usize),
    OnTab(Pick),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NextTab(Direction),
    OnTab(TabAction),
    Games(Direction),
    Options,
}

impl StatsScreen {
    fn new(setup: AnySetup) -> Self {
        let batch = Batch::new(setup, FIRST_GAMES, Detail::Full);
        Self {
            tabs: AnyTab::all(&batch),
            batch,
            selected: 0,
            targets: Targets::default(),
            rests_until: None,
        }
    }

    /// The games that follow `game`. Figures that were left are kept, or compared with.
    pub(super) fn following(game: &AnySetup, session: &mut Session) -> Self {
        let setup = game.with_seed(game.seed().wrapping_add(1));
        let Some(mut left) = session.left_stats[game.kind() as usize].take() else {
            return Self::new(setup);
        };
        if setup != left.batch.setup {
            left.start_again(setup, FIRST_GAMES);
        }
        left.selected = 0;
        left
    }

    pub fn tab(&self) -> &AnyTab {
        &self.tabs[self.selected]
    }

    /// Those that the tab on show fills in.
    pub fn batches(&self) -> Vec<&Batch> {
        self.tab().get().batches(&self.batch)
    }

    fn resize(&mut self, games: u64) {
        self.batch.resize(games);
        let following = self
            .tabs
            .iter_mut()
            .filter(|tab| tab.get().follows_main_size());
        for batch in following.flat_map(|tab| tab.get_mut().own_batches()) {
            batch.resize(games);
        }
    }

    fn start_again(&mut self, setup: AnySetup, games: u64) {
        let old = std::mem::replace(&mut self.batch, Batch::new(setup, games, Detail::Full));
        for tab in &mut self.tabs {
            tab.get_mut().start_again(&old, &self.batch);
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        match action {
            Action::NextTab(direction) => {
                self.selected = direction.cycle_index(self.selected, self.tabs.len())
            }
            Action::OnTab(action) => return self.act_on_tab(action, session),
            Action::Games(direction) => {
                let games = match direction {
                    Direction::Forward => self.batch.games * 10,
                    Direction::Backward => self.batch.games / 10,
                };
                self.resize(games.clamp(1, MOST_GAMES));
            }
            Action::Options => {
                return Transition::push(FormScreen::to_study(self.batch.setup.clone()));
            }
        }
        Transition::Stay
    }

    fn act_on_tab(&mut self, action: TabAction, session: &mut Session) -> Transition {
        let tab = self.tabs[self.selected].get_mut();
        match tab.act(action, &self.batch, session) {
            Some(game) => Transition::push(WatchScreen::over_statistics(game)),
            None => Transition::Stay,
        }
    }

    fn record(&mut self, finding: &Finding, session: &Session) {
        for tab in &mut self.tabs {
            tab.get_mut().record(finding);
        }
        let Finding::Wave(wave) = finding else { return };
        self.batch.absorb(wave);
        for batch in self
            .tabs
            .iter_mut()
            .flat_map(|tab| tab.get_mut().own_batches())
        {
            batch.absorb(wave);
        }

        let is_early = |batch: &&Batch| !batch.is_done() && batch.summary.games() < FIRST_GAMES;
        let early = self.batches().into_iter().filter(is_early).count() as u32;
        self.rests_until = None;
        if early > 0 && session.motion == Motion::On {
            self.rests_until = Some(session.now + (REST / early).saturating_sub(wave.took));
        }
    }
}

impl Screen for StatsScreen {
    type Action = Action;

    const RUNS_UNDER_POPUPS: bool = true;

    fn controls(&self) -> Controls<Action> {
        let mut keys = vec![
            bind("the next tab")
                .key(KeyCode::Tab, Action::NextTab(Direction::Forward))
                .hint("next tab", Need::Basic),
            bind("the tab before").key(KeyCode::BackTab, Action::NextTab(Direction::Backward)),
        ];
        for binding in self.tab().get().keys() {
            keys.push(binding.map(Action::OnTab));
        }
        if self.tab().get().follows_main_size() {
            keys.push(
                bind("10× more or fewer")
                    .plus_minus(Action::Games)
                    .hint("games", Need::Handy),
            );
        }
        keys.push(
            bind("compare other rules")
                .key('o', Action::Options)
                .hint("rules", Need::Useful),
        );
        Controls {
            gestures: &[
                ("click", "a tab, row or bar"),
                ("wheel", "the cursor or row"),
            ],
            ..Controls::new(keys)
        }
    }

    fn handle(&mut self, event: Event<Action>, session: &mut Session) -> Transition {
        match event {
            Event::Action(action) => return self.act(action, session),
            Event::Click(position) => match self.targets.at(position) {
                Some(StatsTarget::Tab(place)) => self.selected = place,
                Some(StatsTarget::OnTab(pick)) => {
                    return self.act_on_tab(TabAction::Pick(pick), session);
                }
                None => {}
            },
            Event::Wheel(direction) => {
                return self.act_on_tab(TabAction::Wheel(direction), session);
            }
            Event::Found(finding) => self.record(finding, session),
            Event::Resumed(Some(Answer::Game(setup))) => self.start_again(setup, self.batch.games),
            _ => {}
        }
        Transition::Stay
    }

    fn help_topic(&self, _: &Session) -> HelpTopic {
        HelpTopic::game(self.batch.setup.clone())
    }

    fn wake_at(&self, session: &Session) -> Option<Instant> {
        self.rests_until.filter(|&until| until > session.now)
    }

    fn next_job(&self, session: &Session) -> Option<Job> {
        if let Some(job) = self.tab().get().next_job() {
            return Some(job);
        }
        let is_resting = self.wake_at(session).is_some();
        if is_resting {
            return None;
        }
        let unfinished = self.batches().into_iter().filter(|batch| !batch.is_done());
        let furthest_behind = unfinished.min_by_key(|batch| batch.summary.games())?;
        furthest_behind.next_wave().map(Job::Wave)
    }

    fn exit_lines(&self, visibility: Visibility) -> Vec<String> {
        match visibility {
            Visibility::InView => self.tab().get().commands(&self.batch),
            Visibility::Covered => Vec::new(),
        }
    }

    fn close(self, session: &mut Session) {
        let kind = self.batch.setup.kind();
        session.left_stats[kind as usize] = Some(self);
    }
}
