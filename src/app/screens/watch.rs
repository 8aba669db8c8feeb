//! Watching one game.

use std::time::Instant;

use crossterm::event::KeyCode::{Down, End, Enter, Home, Left, PageDown, PageUp, Right, Up};
use ratatui::layout::Position;

use super::form::Purpose;
use super::{FormScreen, StatsScreen};
use crate::app::controls::Controls;
use crate::app::keys::Direction::{self, Backward, Forward};
use crate::app::keys::Need::{Basic, Extra, Handy, Useful};
use crate::app::keys::bind;
use crate::app::screen::{Answer, Event, HelpTopic, Screen, Transition};
use crate::app::{LINES_A_NOTCH, LiveGame, Playback, Session};
use crate::games::{AnySetup, Moment};
use crate::study::{Interest, Job};

#[derive(Debug)]
pub struct WatchScreen {
    pub live: LiveGame,
    origin: Origin,
}

#[derive(Debug)]
enum Origin {
    /// The menu resumes such a game.
    Menu,
    /// The statistics of these rules are the screen below.
    Statistics(AnySetup),
    /// A game of a match, seen again.
    Match,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Direction),
    /// Goes to the first or the last turn.
    Skip(Direction),
    Highlight(Direction),
    TurningPoint,
    Autoplay,
    Speed(Direction),
    Scroll(Direction),
    Page(Direction),
    NewGame,
    ToggleOdds,
    ToggleLog,
    Options,
    Statistics,
}

impl WatchScreen {
    pub fn new(playback: Playback) -> Self {
        Self {
            live: LiveGame::new(playback),
            origin: Origin::Menu,
        }
    }

    pub(super) fn over_statistics(setup: AnySetup) -> Self {
        Self {
            origin: Origin::Statistics(setup.clone()),
            ..Self::new(Playback::new(setup))
        }
    }

    pub(super) fn over_match(moment: &Moment) -> Self {
        Self {
            origin: Origin::Match,
            ..Self::new(Playback::at(moment))
        }
    }

    pub(in crate::app) fn start_autoplay(&mut self, session: &Session) {
        self.live.autoplay.start(session.speed, session.now);
    }

    fn game(&self) -> AnySetup {
        self.live.playback.history().setup()
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        let live = &mut self.live;
        match action {
            Action::Step(Forward) => {
                live.autoplay.restart_timer(session.speed, session.now);
                live.step(session.speed, session);
            }
            Action::Step(Backward) => live.jump_to(live.playback.turn().saturating_sub(1)),
            Action::Skip(Backward) => live.jump_to(0),
            Action::Skip(Forward) => live.jump_to(usize::MAX),
            Action::Highlight(direction) => {
                live.jump(|playback| playback.seek_highlight(direction))
            }
            Action::TurningPoint => live.jump(Playback::seek_turning_point),
            Action::Autoplay if live.is_playing() => live.autoplay.stop(),
            Action::Autoplay => self.start_autoplay(session),
            Action::Speed(direction) => {
                session.speed = session.speed.changed(direction);
                live.autoplay.hurry_up_to(session.speed, session.now);
            }
            Action::Scroll(direction) => live.scroll(direction.sign()),
            Action::Page(direction) => {
                let page = live.playback.log.page.unwrap_or(0);
                live.scroll(direction.sign() * page as isize);
            }
            Action::NewGame => {
                live.playback = session.new_game(live.playback.history().setup());
                live.autoplay.restart_timer(session.speed, session.now);
            }
            Action::ToggleOdds => session.shows_odds = !session.shows_odds,
            Action::ToggleLog => self.toggle_log(session),
            Action::Options => {
                return Transition::push(FormScreen::new(self.game(), Purpose::Watch));
            }
            Action::Statistics => return self.open_statistics(session),
        }
        Transition::Stay
    }

    fn toggle_log(&mut self, session: &mut Session) {
        let playback = &mut self.live.playback;
        let chosen = &mut session.log_styles[playback.history().kind() as usize];
        *chosen = Some(chosen.unwrap_or(playback.log.style).other());
        playback.log.keep_turn();
    }

    fn open_statistics(&mut self, session: &mut Session) -> Transition {
        self.live.autoplay.stop();
        let setup = self.game();
        match &self.origin {
            Origin::Menu | Origin::Match => {
                Transition::push(StatsScreen::following(&setup, session))
            }
            Origin::Statistics(studied) if setup.has_same_rules(studied) => Transition::Pop(None),
            Origin::Statistics(_) => Transition::Pop(Some(Answer::Game(setup))),
        }
    }

    fn click(&mut self, position: Position) {
        let in_log = self.live.playback.log.turns.at(position);
        let in_graph = self.live.graph.at(position);
        if let Some(turn) = in_log.or(in_graph) {
            self.live.jump_to(turn);
        }
    }

    fn resume(&mut self, answer: Option<Answer>, session: &Session) {
        self.live.autoplay.restart_timer(session.speed, session.now);
        if let Some(Answer::Game(setup)) = answer {
            self.live.jump(|playback| *playback = Playback::new(setup));
        }
    }

    /// Until the story is known, there may be one.
    fn may_have_turning_point(&self) -> bool {
        let moments = self.live.playback.forecast().story().moments;
        moments.is_none_or(|moments| moments.turning_point.is_some())
    }
}

impl Screen for WatchScreen {
    type Action = Action;

    fn controls(&self) -> Controls<Action> {
        let back = bind("previous turn")
            .key(Left, Action::Step(Backward))
            .hint("back", Basic);
        let speed = bind("faster, slower").plus_minus(Action::Speed);
        let new_game = bind("new game");
        let turning_point = bind("the turning point").key('t', Action::TurningPoint);
        let jumps = [
            bind("first, last turn").pair(Home, End, Action::Skip),
            bind("jump to a highlight")
                .pair('[', ']', Action::Highlight)
                .hint("highlights", Extra),
        ];
        let log = [
            bind("scroll the log").pair(Up, Down, Action::Scroll),
            bind("scroll by a page").pair(PageUp, PageDown, Action::Page),
            bind("log as sentences")
                .key('l', Action::ToggleLog)
                .hint("log", Extra),
        ];

        let mut keys = Vec::new();
        if self.live.has_ended() {
            let new_game = new_game
                .key(Enter, Action::NewGame)
                .key('n', Action::NewGame);
            keys.extend([
                new_game.hint("new game", Basic),
                back,
                speed.hint("speed", Extra),
            ]);
            keys.extend(jumps);
            if self.may_have_turning_point() {
                keys.push(turning_point.hint("turning point", Useful));
            }
            keys.extend(log);
        } else {
            let next = bind("next turn")
                .key(' ', Action::Step(Forward))
                .key(Right, Action::Step(Forward))
                .hint("next", Basic);
            let autoplay = bind("autoplay on or off")
                .key('a', Action::Autoplay)
                .hint("autoplay", Basic);
            keys.extend([next, back, autoplay, speed.hint("speed", Useful)]);
            keys.extend(jumps);
            keys.push(turning_point.after(End));
            keys.extend(log);
            keys.push(new_game.key('n', Action::NewGame).hint("new", Handy));
        }
        keys.extend([
            bind("hide or show odds")
                .key('p', Action::ToggleOdds)
                .hint("odds", Extra),
            bind("seed and rules")
                .key('o', Action::Options)
                .hint("options", Useful),
            bind("statistics")
                .key('s', Action::Statistics)
                .hint("stats", Useful),
        ]);
        Controls {
            gestures: &[("click", "go to a turn shown"), ("wheel", "scroll the log")],
            ..Controls::new(keys)
        }
    }

    fn handle(&mut self, event: Event<Action>, session: &mut Session) -> Transition {
        match event {
            Event::AnyKey => self.live.finish_animation(),
            Event::Action(action) => return self.act(action, session),
            Event::Click(position) => self.click(position),
            Event::Wheel(direction) => self.live.scroll(direction.sign() * LINES_A_NOTCH),
            Event::Tick => self.live.tick(session.speed, session),
            Event::Found(finding) => self.live.playback.record(finding),
            Event::Resumed(answer) => self.resume(answer, session),
        }
        Transition::Stay
    }

    fn refresh(&mut self, session: &mut Session) {
        let playback = &self.live.playback;
        session.last_watched = Some((playback.history().clone(), playback.turn()));
        self.live.refresh(session.now);
    }

    fn help_topic(&self, _: &Session) -> HelpTopic {
        HelpTopic::game(self.game())
    }

    fn wake_at(&self, session: &Session) -> Option<Instant> {
        self.live.wake_at(session.now)
    }

    fn next_job(&self, session: &Session) -> Option<Job> {
        let playback = &self.live.playback;
        playback.forecast().next_job(Interest {
            turn: playback.turn(),
            shows_odds: session.shows_odds,
            shows_story: true,
        })
    }

    fn close(self, session: &mut Session) {
        if matches!(self.origin, Origin::Menu) {
            session.leave_game(self.live.playback);
        }
    }
}
