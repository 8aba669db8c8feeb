//! The statistics of many games under one set of rules, on four tabs.

mod by_deal;
mod by_rule;
mod lengths;
mod settling;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{self, BackTab, Down, Enter, Left, Right, Up};
use ratatui::layout::Position;

pub use by_rule::ByRule;
pub use lengths::{CursorScale, Lengths};

use super::form::Purpose;
use super::{FormScreen, WatchScreen};
use crate::app::keys::Need::{Basic, Handy, Useful};
use crate::app::keys::{Binding, Direction, bind};
use crate::app::screen::{Answer, Screen, Transition};
use crate::app::{Motion, Session, Targets};
use crate::games::AnySetup;
use crate::study::{Batch, Detail, Finding, Job, MOST_GAMES};
use by_deal::ByDeal;
use settling::Settling;

const FIRST_GAMES: u64 = 100_000;

/// The first games would be over in a blink. A rest after each wave lets one see the figures settle.
const REST: Duration = Duration::from_millis(30);

#[derive(Debug)]
pub struct StatsScreen {
    pub batch: Batch,
    pub tab: Tab,
    pub lengths: Lengths,
    pub settling: Settling,
    pub by_deal: ByDeal,
    pub by_rule: ByRule,
    pub targets: Targets<StatsTarget>,
    rests_until: Option<Instant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Lengths,
    Settling,
    ByDeal,
    ByRule,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Lengths, Self::Settling, Self::ByDeal, Self::ByRule];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatsTarget {
    Tab(Tab),
    /// A factor or an option, by its place.
    Subject(usize),
    Row(usize),
    Cursor(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Tab(Direction),
    Row(Direction),
    Sideways(Direction),
    Cursor(Direction),
    Games(Direction),
    AnotherRun,
    Watch,
    Options,
}

impl StatsScreen {
    fn new(setup: AnySetup, games: u64) -> Self {
        Self {
            tab: Tab::Lengths,
            lengths: Lengths::default(),
            settling: Settling::new(&setup),
            by_deal: ByDeal::default(),
            by_rule: ByRule::new(&setup, 0, games),
            targets: Targets::default(),
            rests_until: None,
            batch: Batch::new(setup, games, Detail::Full),
        }
    }

    /// The games that follow `game`. Figures that were left are kept, or compared with.
    pub(super) fn following(game: &AnySetup, session: &mut Session) -> Self {
        let setup = game.with_seed(game.seed().wrapping_add(1));
        let Some(mut left) = session.left_stats[game.kind() as usize].take() else {
            return Self::new(setup, FIRST_GAMES);
        };
        if setup != left.batch.setup {
            left.start_again(setup, FIRST_GAMES);
        }
        Self {
            tab: Tab::Lengths,
            ..left
        }
    }

    /// Keeps what is selected, and the old figures if the rules are new.
    fn start_again(&mut self, setup: AnySetup, games: u64) {
        self.settling = Settling::new(&setup);
        self.by_rule = ByRule::new(&setup, self.by_rule.option, games);
        let old = std::mem::replace(&mut self.batch, Batch::new(setup, games, Detail::Full));
        if old.summary.games() > 0 && !old.setup.has_same_rules(&self.batch.setup) {
            self.lengths.previous = Some(old);
        }
    }

    /// Those that this tab fills in.
    pub fn batches(&self) -> Vec<&Batch> {
        match self.tab {
            Tab::Lengths | Tab::ByDeal => vec![&self.batch],
            Tab::Settling => std::iter::once(&self.batch)
                .chain(&self.settling.more_runs)
                .collect(),
            Tab::ByRule => self.by_rule.variation.batches().collect(),
        }
    }

    fn all_batches(&mut self) -> impl Iterator<Item = &mut Batch> {
        let varied = self
            .by_rule
            .variation
            .rows
            .iter_mut()
            .map(|(_, batch)| batch);
        std::iter::once(&mut self.batch)
            .chain(&mut self.settling.more_runs)
            .chain(varied)
    }

    fn move_row(&mut self, direction: Direction) {
        match self.tab {
            Tab::Lengths => self.lengths.next_measure(direction, &self.batch),
            Tab::Settling => {}
            Tab::ByDeal => self.by_deal.select(
                self.by_deal
                    .row(&self.batch)
                    .saturating_add_signed(direction.sign()),
                &self.batch,
            ),
            Tab::ByRule => self
                .by_rule
                .select(self.by_rule.row.saturating_add_signed(direction.sign())),
        }
    }

    fn turn_to(&mut self, subject: impl FnOnce(usize, usize) -> usize) {
        let Batch { setup, games, .. } = &self.batch;
        match self.tab {
            Tab::Lengths | Tab::Settling => {}
            Tab::ByDeal => {
                self.by_deal =
                    ByDeal::new(subject(self.by_deal.factor, setup.facts().factors.len()))
            }
            Tab::ByRule => {
                let option = subject(self.by_rule.option, ByRule::options(setup).len());
                if option != self.by_rule.option {
                    self.by_rule = ByRule::new(setup, option, *games);
                }
            }
        }
    }

    fn game_to_watch(&self, session: &mut Session) -> Option<AnySetup> {
        let seed = match self.tab {
            Tab::Lengths => {
                self.lengths
                    .selected(&self.batch)
                    .extreme(self.lengths.end)?
                    .seed
            }
            Tab::Settling => return None,
            Tab::ByDeal => self.by_deal.selected(&self.batch)?.1.upset().1?,
            Tab::ByRule => {
                return Some(
                    self.by_rule
                        .selected()
                        .1
                        .setup
                        .clone()
                        .with_picked_seed(|| session.new_seed()),
                );
            }
        };
        Some(self.batch.setup.with_seed(seed))
    }
}

impl Screen for StatsScreen {
    type Action = Action;

    const RUNS_UNDER_POPUPS: bool = true;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let rows = |meaning| {
            bind(meaning)
                .pair(Up, Down, Action::Row)
                .hint("pick", Basic)
        };
        let sideways = |meaning| {
            bind(meaning)
                .pair(Left, Right, Action::Sideways)
                .hint("pick", Basic)
        };
        let watch = |meaning, hint| bind(meaning).key(Enter, Action::Watch).hint(hint, Basic);
        let tabs = bind("the next tab")
            .key(KeyCode::Tab, Action::Tab(Direction::Forward))
            .hint("next tab", Basic);
        let mut bindings = vec![
            tabs,
            bind("the tab before").key(BackTab, Action::Tab(Direction::Backward)),
        ];
        bindings.extend(match self.tab {
            Tab::Lengths => vec![
                rows("pick a measure"),
                sideways("its fewest or most"),
                bind("move the cursor")
                    .pair('[', ']', Action::Cursor)
                    .hint("cursor", Useful),
                watch("watch that game", "watch"),
            ],
            Tab::Settling => {
                vec![
                    bind("add another run")
                        .key('n', Action::AnotherRun)
                        .key(' ', Action::AnotherRun)
                        .hint("another run", Basic),
                ]
            }
            Tab::ByDeal => vec![
                rows("pick a row"),
                sideways("pick a factor"),
                watch("watch an upset", "upset"),
            ],
            Tab::ByRule => vec![
                rows("pick a row"),
                sideways("pick an option"),
                watch("watch such a game", "watch"),
            ],
        });
        bindings.push(
            bind("10× more or fewer")
                .plus_minus(Action::Games)
                .hint("games", Handy),
        );
        bindings.push(
            bind("compare other rules")
                .key('o', Action::Options)
                .hint("rules", Useful),
        );
        bindings
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        match action {
            Action::Tab(direction) => self.tab = direction.cycle(&Tab::ALL, self.tab),
            Action::Row(direction) => self.move_row(direction),
            Action::Sideways(direction) if self.tab == Tab::Lengths => {
                self.lengths.pick_end(direction)
            }
            Action::Sideways(direction) => {
                self.turn_to(|now, count| direction.cycle_index(now, count))
            }
            Action::Cursor(direction) => self.lengths.move_cursor(direction),
            Action::Games(direction) => {
                let games = if direction == Direction::Forward {
                    self.batch.games * 10
                } else {
                    self.batch.games / 10
                };
                self.all_batches()
                    .for_each(|batch| batch.resize(games.clamp(1, MOST_GAMES)));
            }
            Action::AnotherRun => self.settling.add_run(&self.batch),
            Action::Watch => {
                return self.game_to_watch(session).map_or(Transition::Stay, |it| {
                    Transition::push(WatchScreen::over_statistics(it))
                });
            }
            Action::Options => {
                return Transition::push(FormScreen::new(self.batch.setup.clone(), Purpose::Study));
            }
        }
        Transition::Stay
    }

    fn setup(&self, _: &Session) -> Option<AnySetup> {
        Some(self.batch.setup.clone())
    }

    fn mouse_guides(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("click", "a tab, row or bar"),
            ("wheel", "the cursor or row"),
        ]
    }

    fn click(&mut self, position: Position, _: &mut Session) -> Transition {
        match (self.targets.at(position), self.tab) {
            (Some(StatsTarget::Tab(tab)), _) => self.tab = tab,
            (Some(StatsTarget::Subject(place)), _) => self.turn_to(|_, count| place % count),
            (Some(StatsTarget::Row(row)), Tab::ByDeal) => self.by_deal.select(row, &self.batch),
            (Some(StatsTarget::Row(row)), _) => self.by_rule.select(row),
            (Some(StatsTarget::Cursor(value)), _) => self.lengths.cursor = Some(value),
            (None, _) => {}
        }
        Transition::Stay
    }

    fn wheel(&mut self, direction: Direction) {
        match self.tab {
            Tab::Lengths => self.lengths.move_cursor(direction),
            _ => self.move_row(direction),
        }
    }

    fn wake_at(&self, session: &Session) -> Option<Instant> {
        self.rests_until.filter(|&until| until > session.now)
    }

    fn next_job(&self, session: &Session) -> Option<Job> {
        let unfinished = self
            .batches()
            .into_iter()
            .filter(|batch| !batch.is_done() && self.wake_at(session).is_none());
        let wave = || {
            unfinished
                .min_by_key(|batch| batch.summary.games())?
                .next_wave()
                .map(Job::Wave)
        };
        self.settling
            .next_job()
            .filter(|_| self.tab == Tab::Settling)
            .or_else(wave)
    }

    fn learn(&mut self, finding: &Finding, session: &Session) {
        self.settling.learn(finding);
        if let Finding::Wave(wave) = finding {
            self.all_batches().for_each(|batch| batch.absorb(wave));
            let batches = self.batches();
            let early = batches
                .iter()
                .filter(|batch| !batch.is_done() && batch.summary.games() < FIRST_GAMES)
                .count();
            let is_paced = early > 0 && session.motion == Motion::On;
            self.rests_until =
                is_paced.then(|| session.now + (REST / early as u32).saturating_sub(wave.took));
        }
    }

    fn resume(&mut self, answer: Option<Answer>, _: &mut Session) -> Transition {
        if let Some(Answer::Game(setup)) = answer {
            self.start_again(setup, self.batch.games);
        }
        Transition::Stay
    }

    /// The commands that give the figures on show.
    fn farewell(&mut self, is_in_view: bool) -> Vec<String> {
        let command = |setup: &AnySetup, played: u64, grouping: &str| {
            let games = if played == 0 {
                self.batch.games
            } else {
                played
            };
            format!(
                "{} --games {games}{grouping} --summary",
                setup.command("stats")
            )
        };
        let plain = |batch: &Batch| command(&batch.setup, batch.summary.games(), "");
        match self.tab {
            _ if !is_in_view => Vec::new(),
            Tab::Lengths => self
                .lengths
                .previous
                .iter()
                .chain([&self.batch])
                .map(plain)
                .collect(),
            Tab::Settling => self.batches().into_iter().map(plain).collect(),
            Tab::ByDeal => {
                let key = self.batch.setup.facts().factors[self.by_deal.factor].key;
                vec![command(
                    &self.batch.setup,
                    self.batch.summary.games(),
                    &format!(" --by {key}"),
                )]
            }
            Tab::ByRule => {
                let variation = &self.by_rule.variation;
                let played = variation
                    .batches()
                    .map(|batch| batch.summary.games())
                    .min()
                    .unwrap_or(0);
                vec![command(
                    &variation.base,
                    played,
                    &format!(" --vary {}", self.by_rule.as_argument()),
                )]
            }
        }
    }

    fn close(self, session: &mut Session) {
        let kind = self.batch.setup.kind();
        session.left_stats[kind as usize] = Some(self);
    }
}
