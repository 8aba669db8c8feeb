//! Call it: a match in which people call who will win, against the true odds.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{Down, End, Enter, Esc, Left, Right, Up};
use ratatui::layout::Position;

use super::{NamesScreen, WatchScreen};
use crate::app::keys::Need::{Basic, Handy, Useful};
use crate::app::keys::{Binding, Direction, bind};
use crate::app::screen::{Answer, Common, Screen, Transition};
use crate::app::{
    LINES_A_NOTCH, Match, MatchPlan, Name, Playback, Session, Showing, Speed, Targets,
    USUAL_MATCH_GAMES,
};
use crate::games::AnySetup;
use crate::study::{Finding, Interest, Job};

/// To take in the true odds before the game goes on, and then for the rest of it.
const PAUSE: Duration = Duration::from_millis(1500);
const PLAYING_TIME: Duration = Duration::from_secs(8);

#[derive(Debug)]
pub struct CallScreen {
    pub contest: Match,
    /// The place in the match of the game on show, or on the scoreboard of the one selected.
    pub game: usize,
    pub phase: Phase,
    /// `None` while the game's moment is looked for, and on the scoreboard.
    pub showing: Option<Showing>,
    pub targets: Targets<CallTarget>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Dealing,
    /// The caller's place, and the chance that they are giving Player 1.
    Calling {
        caller: usize,
        marker: Marker,
    },
    Playing(Speed),
    Result,
    Scoreboard,
}

/// A place on the line between the players, from Player 1's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marker(u8);

impl Marker {
    const STEPS: u8 = 20;
    const MIDDLE: Self = Self(Self::STEPS / 2);

    pub fn nearest(call: f64) -> Self {
        Self(((1.0 - call).clamp(0.0, 1.0) * f64::from(Self::STEPS)).round() as u8)
    }

    pub fn call(self) -> f64 {
        f64::from(Self::STEPS - self.0) / f64::from(Self::STEPS)
    }

    fn moved(self, direction: Direction) -> Self {
        Self(
            self.0
                .saturating_add_signed(direction.sign() as i8)
                .min(Self::STEPS),
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallTarget {
    Marker(Marker),
    Game(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Slide(Direction),
    Lock,
    Skip,
    GoOn,
    /// The log, or on the scoreboard the games.
    Scroll(Direction),
    WatchAgain,
    NewMatch,
    Names,
}

impl CallScreen {
    pub const MANUAL: &str = include_str!("../../../assets/rules/call.txt");

    pub fn new(contest: Match) -> Self {
        Self {
            contest,
            game: 0,
            phase: Phase::Dealing,
            showing: None,
            targets: Targets::default(),
        }
    }

    pub(super) fn resumed_or_new(session: &mut Session) -> Self {
        let mut screen = session.left_match.take().unwrap_or_else(|| {
            let plan = MatchPlan {
                seed: session.new_seed(),
                games: USUAL_MATCH_GAMES,
                rules: None,
            };
            Self::new(Match::new(plan, vec![Name::you()]))
        });
        screen.restart_timer(session);
        screen
    }

    fn restart_timer(&mut self, session: &Session) {
        if let (Some(showing), Phase::Playing(speed)) = (&mut self.showing, self.phase) {
            showing.autoplay.restart_timer(speed, session.now);
        }
    }

    /// Hands the marker to the next caller, or once all have called, lets the game go on.
    fn pass_on(&mut self, session: &Session) {
        let Some(showing) = &mut self.showing else {
            return;
        };
        self.phase = match self.contest.next_caller(self.game) {
            Some(caller) => Phase::Calling {
                caller,
                marker: Marker::MIDDLE,
            },
            None => {
                let speed = Speed::to_play(
                    showing.playback.history().last_turn() - showing.playback.turn(),
                    PLAYING_TIME,
                );
                showing.autoplay.start(speed, session.now + PAUSE);
                Phase::Playing(speed)
            }
        };
    }

    fn scroll(&mut self, direction: Direction, lines: isize) {
        match &mut self.showing {
            Some(showing) => showing.scroll(direction.sign() * lines),
            None if self.phase == Phase::Scoreboard => {
                self.game = direction.cycle_index(self.game, self.contest.games.len())
            }
            None => {}
        }
    }
}

impl Screen for CallScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let confirm = |meaning, action| {
            bind(meaning)
                .key(Enter, action)
                .key(' ', action)
                .hint(meaning, Basic)
        };
        let log = bind("scroll the log")
            .pair(Up, Down, Action::Scroll)
            .hint("log", Handy);
        match self.phase {
            Phase::Dealing => Vec::new(),
            Phase::Calling { .. } => vec![
                bind("slide the marker")
                    .pair(Left, Right, Action::Slide)
                    .hint("your call", Basic),
                confirm("lock it in", Action::Lock),
                bind("add or name callers")
                    .key('n', Action::Names)
                    .hint("names", Useful),
                log,
            ],
            Phase::Playing(_) => {
                vec![
                    bind("skip to the result")
                        .key(End, Action::Skip)
                        .hint("skip to the result", Basic),
                    log,
                ]
            }
            Phase::Result if self.game + 1 < self.contest.plan.games => {
                vec![confirm("next game", Action::GoOn), log]
            }
            Phase::Result => vec![confirm("the scoreboard", Action::GoOn), log],
            Phase::Scoreboard => vec![
                bind("pick a game")
                    .pair(Up, Down, Action::Scroll)
                    .hint("pick", Useful),
                bind("watch it again")
                    .key(Enter, Action::WatchAgain)
                    .hint("watch again", Basic),
                bind("another match")
                    .key('n', Action::NewMatch)
                    .hint("new match", Basic),
            ],
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        match (action, &mut self.phase) {
            (Action::Slide(direction), Phase::Calling { marker, .. }) => {
                *marker = marker.moved(direction)
            }
            (Action::Lock, &mut Phase::Calling { caller, marker }) => {
                self.contest.lock(caller, self.game, marker.call());
                self.pass_on(session);
            }
            (Action::Slide(_) | Action::Lock, _) => {}
            (Action::Skip, _) => self
                .showing
                .iter_mut()
                .for_each(|it| it.jump(|playback| playback.seek(usize::MAX))),
            (Action::GoOn, _) => {
                (self.game, self.phase, self.showing) = (self.game + 1, Phase::Dealing, None)
            }
            (Action::Scroll(direction), _) => self.scroll(direction, 1),
            (Action::WatchAgain, _) => {
                return Transition::push(WatchScreen::over_match(
                    &self.contest.games[self.game].moment,
                ));
            }
            (Action::NewMatch, _) => {
                let names = self
                    .contest
                    .callers
                    .iter()
                    .map(|caller| caller.name.clone())
                    .collect();
                *self = Self::new(Match::new(
                    MatchPlan {
                        seed: session.new_seed(),
                        ..self.contest.plan.clone()
                    },
                    names,
                ));
            }
            (Action::Names, _) => return Transition::push(NamesScreen::new(&self.contest.callers)),
        }
        Transition::Stay
    }

    fn setup(&self, _: &Session) -> Option<AnySetup> {
        self.showing
            .as_ref()
            .map(|showing| showing.playback.history().setup())
    }

    fn manual(&self) -> Option<&'static str> {
        Some(Self::MANUAL)
    }

    fn way_back(&self) -> Option<Binding<Common>> {
        Some(
            bind("menu; c resumes")
                .key(Esc, Common::Back)
                .hint("menu", Useful),
        )
    }

    fn mouse_guides(&self) -> &'static [(&'static str, &'static str)] {
        match self.phase {
            Phase::Calling { .. } => &[("click drag", "slide the marker")],
            Phase::Scoreboard => &[("click", "pick a game")],
            _ => &[],
        }
    }

    fn click(&mut self, position: Position, _: &mut Session) -> Transition {
        match (self.targets.at(position), &mut self.phase) {
            (Some(CallTarget::Marker(place)), Phase::Calling { marker, .. }) => *marker = place,
            (Some(CallTarget::Game(game)), Phase::Scoreboard) => self.game = game,
            _ => {}
        }
        Transition::Stay
    }

    fn follows_drags(&self) -> bool {
        matches!(self.phase, Phase::Calling { .. })
    }

    fn wheel(&mut self, direction: Direction) {
        self.scroll(direction, LINES_A_NOTCH);
    }

    fn finish_animation(&mut self) {
        self.showing.iter_mut().for_each(Showing::finish_animation);
    }

    fn wake_at(&self, session: &Session) -> Option<Instant> {
        self.showing.as_ref()?.wake_at(session.now)
    }

    fn tick(&mut self, session: &mut Session) {
        if let (Some(showing), Phase::Playing(speed)) = (&mut self.showing, self.phase) {
            showing.tick(speed, session);
        }
    }

    fn next_job(&self, _: &Session) -> Option<Job> {
        // The graph is hidden until the calls are in, but should be ready then.
        let graph = |Showing { playback, .. }: &Showing| {
            playback.forecast().next_job(Interest {
                turn: playback.turn(),
                shows_odds: true,
                shows_story: false,
            })
        };
        self.contest
            .next_job(self.game)
            .or_else(|| graph(self.showing.as_ref()?))
    }

    fn learn(&mut self, finding: &Finding, _: &Session) {
        self.contest.learn(finding);
        self.showing
            .iter_mut()
            .for_each(|showing| showing.playback.learn(finding));
    }

    fn settle(&mut self, session: &mut Session) {
        match (
            self.phase,
            &mut self.showing,
            self.contest.games.get_mut(self.game),
        ) {
            (Phase::Dealing, _, Some(game)) => {
                self.showing = Some(Showing::new(Playback::at(&game.moment)));
                self.pass_on(session);
            }
            (Phase::Dealing, _, None) if self.game >= self.contest.plan.games => {
                self.game = 0;
                self.phase = Phase::Scoreboard;
            }
            (Phase::Playing(_), Some(showing), Some(game)) => {
                showing.settle(session.now);
                if showing.has_ended() {
                    game.outcome = Some(showing.playback.history().outcome());
                    self.phase = Phase::Result;
                }
            }
            _ => {}
        }
    }

    fn resume(&mut self, answer: Option<Answer>, session: &mut Session) -> Transition {
        self.restart_timer(session);
        if let Some(Answer::Callers(callers)) = answer {
            self.contest.callers = callers;
            if !matches!(self.phase, Phase::Calling { caller, .. } if Some(caller) == self.contest.next_caller(self.game))
            {
                self.pass_on(session);
            }
        }
        Transition::Stay
    }

    fn farewell(&mut self, _: bool) -> Vec<String> {
        self.contest.farewell()
    }

    fn close(self, session: &mut Session) {
        session.left_match = Some(self);
    }
}
