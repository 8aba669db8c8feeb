//! Call it: a match in which people call who will win, against the true odds.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{Down, End, Enter, Left, Right, Up};
use ratatui::layout::Position;

use super::{NamesScreen, WatchScreen};
use crate::app::controls::{Controls, escape};
use crate::app::keys::Need::{Basic, Handy, Useful};
use crate::app::keys::{Binding, Direction, bind};
use crate::app::screen::{Answer, Event, HelpTopic, Screen, Transition, Visibility};
use crate::app::{
    LINES_A_NOTCH, LiveGame, Match, MatchPlan, Name, Pace, Playback, Session, Speed, Targets,
    USUAL_MATCH_GAMES,
};

use crate::study::{Interest, Job};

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
    pub live: Option<LiveGame>,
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
            live: None,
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
        if let (Some(live), Phase::Playing(speed)) = (&mut self.live, self.phase) {
            live.restart_timer(Pace::Steady(speed), session.now);
        }
    }

    /// Hands the marker to the next caller, or once all have called, lets the game go on.
    fn pass_on(&mut self, session: &Session) {
        let Some(live) = &mut self.live else { return };
        if let Some(caller) = self.contest.next_caller(self.game) {
            self.phase = Phase::Calling {
                caller,
                marker: Marker::MIDDLE,
            };
            return;
        }
        let turns_left = live.playback.history().last_turn() - live.playback.turn();
        let speed = Speed::to_play(turns_left, PLAYING_TIME);
        live.play(Pace::Steady(speed), session.now + PAUSE);
        self.phase = Phase::Playing(speed);
    }

    fn scroll(&mut self, direction: Direction, lines: isize) {
        if let Some(live) = &mut self.live {
            live.scroll(direction.sign() * lines);
        } else if self.phase == Phase::Scoreboard {
            self.game = direction.cycle_index(self.game, self.contest.games.len());
        }
    }

    fn keys(&self) -> Vec<Binding<Action>> {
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
            Phase::Playing(_) => vec![
                bind("skip to the result")
                    .key(End, Action::Skip)
                    .hint("skip to the result", Basic),
                log,
            ],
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
        match action {
            Action::Slide(direction) => {
                if let Phase::Calling { marker, .. } = &mut self.phase {
                    *marker = marker.moved(direction);
                }
            }
            Action::Lock => {
                if let Phase::Calling { caller, marker } = self.phase {
                    self.contest.lock(caller, self.game, marker.call());
                    self.pass_on(session);
                }
            }
            Action::Skip => {
                if let Some(live) = &mut self.live {
                    live.jump_to(usize::MAX);
                }
            }
            Action::GoOn => {
                self.game += 1;
                self.phase = Phase::Dealing;
                self.live = None;
            }
            Action::Scroll(direction) => self.scroll(direction, 1),
            Action::WatchAgain => {
                let moment = &self.contest.games[self.game].moment;
                return Transition::push(WatchScreen::over_match(moment));
            }
            Action::NewMatch => *self = Self::new(self.contest.rematch(session.new_seed())),
            Action::Names => return Transition::push(NamesScreen::new(&self.contest.callers)),
        }
        Transition::Stay
    }

    fn click(&mut self, position: Position) {
        match (self.targets.at(position), &mut self.phase) {
            (Some(CallTarget::Marker(place)), Phase::Calling { marker, .. }) => *marker = place,
            (Some(CallTarget::Game(game)), Phase::Scoreboard) => self.game = game,
            _ => {}
        }
    }

    fn resume(&mut self, answer: Option<Answer>, session: &Session) {
        self.restart_timer(session);
        let Some(Answer::Callers(callers)) = answer else {
            return;
        };
        self.contest.callers = callers;
        // Whoever was calling keeps their marker, if it is still their turn.
        let next = self.contest.next_caller(self.game);
        let is_same_turn =
            matches!(self.phase, Phase::Calling { caller, .. } if Some(caller) == next);
        if !is_same_turn {
            self.pass_on(session);
        }
    }

    /// Shows the next game once its moment has been found, or after the last the scoreboard.
    fn deal(&mut self, session: &Session) {
        if let Some(game) = self.contest.games.get(self.game) {
            self.live = Some(LiveGame::new(Playback::at(&game.moment)));
            self.pass_on(session);
        } else if self.game >= self.contest.plan.games {
            self.game = 0;
            self.phase = Phase::Scoreboard;
        }
    }

    /// A game is scored only once its end can be seen.
    fn follow_play(&mut self, now: Instant) {
        let Some(live) = &mut self.live else { return };
        live.refresh(now);
        if live.has_ended() {
            self.contest.games[self.game].outcome = Some(live.playback.history().outcome());
            self.phase = Phase::Result;
        }
    }
}

impl Screen for CallScreen {
    type Action = Action;

    fn controls(&self) -> Controls<Action> {
        Controls {
            way_back: Some(escape("menu; c resumes", "menu", Useful)),
            gestures: match self.phase {
                Phase::Calling { .. } => &[("click drag", "slide the marker")],
                Phase::Scoreboard => &[("click", "pick a game")],
                _ => &[],
            },
            follows_drags: matches!(self.phase, Phase::Calling { .. }),
            ..Controls::new(self.keys())
        }
    }

    fn handle(&mut self, event: Event<Action>, session: &mut Session) -> Transition {
        match event {
            Event::AnyKey => {
                if let Some(live) = &mut self.live {
                    live.finish_animation();
                }
            }
            Event::Action(action) => return self.act(action, session),
            Event::Click(position) => self.click(position),
            Event::Wheel(direction) => self.scroll(direction, LINES_A_NOTCH),
            Event::Tick => {
                if let (Some(live), Phase::Playing(speed)) = (&mut self.live, self.phase) {
                    live.tick(Pace::Steady(speed), session);
                }
            }
            Event::Found(finding) => {
                self.contest.record(finding);
                if let Some(live) = &mut self.live {
                    live.playback.record(finding);
                }
            }
            Event::Resumed(answer) => self.resume(answer, session),
        }
        Transition::Stay
    }

    fn refresh(&mut self, session: &mut Session) {
        match self.phase {
            Phase::Dealing => self.deal(session),
            Phase::Playing(_) => self.follow_play(session.now),
            _ => {}
        }
    }

    fn help_topic(&self, _: &Session) -> HelpTopic {
        HelpTopic {
            manual: Some(Self::MANUAL),
            game: self
                .live
                .as_ref()
                .map(|live| live.playback.history().setup()),
        }
    }

    fn wake_at(&self, session: &Session) -> Option<Instant> {
        self.live.as_ref()?.wake_at(session.now)
    }

    fn next_job(&self, _: &Session) -> Option<Job> {
        if let Some(job) = self.contest.next_job(self.game) {
            return Some(job);
        }
        // The graph is hidden until the calls are in.
        if matches!(self.phase, Phase::Calling { .. }) {
            return None;
        }
        let playback = &self.live.as_ref()?.playback;
        playback.forecast().next_job(Interest {
            turn: playback.turn(),
            shows_odds: true,
            shows_story: false,
        })
    }

    fn exit_lines(&self, _: Visibility) -> Vec<String> {
        self.contest.exit_lines()
    }

    fn close(self, session: &mut Session) {
        session.left_match = Some(self);
    }
}
