//! Watching one game.

use std::time::Instant;

use crossterm::event::KeyCode::{Down, End, Enter, Home, Left, PageDown, PageUp, Right, Up};
use ratatui::layout::Position;

use super::form::Purpose;
use super::{FormScreen, StatsScreen};
use crate::app::keys::Direction::{self, Backward, Forward};
use crate::app::keys::Need::{Basic, Extra, Handy, Useful};
use crate::app::keys::{Binding, bind};
use crate::app::screen::{Answer, Screen, Transition};
use crate::app::{LINES_A_NOTCH, Playback, Session, Showing};
use crate::games::{AnySetup, Moment};
use crate::study::{Finding, Interest, Job};

#[derive(Debug)]
pub struct WatchScreen {
    pub showing: Showing,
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
            showing: Showing::new(playback),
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
        self.showing.autoplay.start(session.speed, session.now);
    }

    fn game(&self) -> AnySetup {
        self.showing.playback.history().setup()
    }

    fn open_statistics(&mut self, session: &mut Session) -> Transition {
        self.showing.autoplay.stop();
        let setup = self.game();
        match &self.origin {
            Origin::Menu | Origin::Match => {
                Transition::push(StatsScreen::following(&setup, session))
            }
            Origin::Statistics(studied) => {
                Transition::Pop((!setup.has_same_rules(studied)).then_some(Answer::Game(setup)))
            }
        }
    }
}

impl Screen for WatchScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let is_over = self.showing.has_ended();
        let may_have_turned = self
            .showing
            .playback
            .forecast()
            .story()
            .moments
            .is_none_or(|it| it.turning_point.is_some());
        let next = Action::Step(Forward);
        let turning_point = bind("the turning point").key('t', Action::TurningPoint);
        let bindings = [
            Some(match is_over {
                false => bind("next turn")
                    .key(' ', next)
                    .key(Right, next)
                    .hint("next", Basic),
                true => bind("new game")
                    .key(Enter, Action::NewGame)
                    .key('n', Action::NewGame)
                    .hint("new game", Basic),
            }),
            Some(
                bind("previous turn")
                    .key(Left, Action::Step(Backward))
                    .hint("back", Basic),
            ),
            (!is_over).then(|| {
                bind("autoplay on or off")
                    .key('a', Action::Autoplay)
                    .hint("autoplay", Basic)
            }),
            Some(
                bind("faster, slower")
                    .plus_minus(Action::Speed)
                    .hint("speed", if is_over { Extra } else { Useful }),
            ),
            Some(bind("first, last turn").pair(Home, End, Action::Skip)),
            Some(
                bind("jump to a highlight")
                    .pair('[', ']', Action::Highlight)
                    .hint("highlights", Extra),
            ),
            match is_over {
                true => may_have_turned.then(|| turning_point.hint("turning point", Useful)),
                false => Some(turning_point.after(End)),
            },
            Some(bind("scroll the log").pair(Up, Down, Action::Scroll)),
            Some(bind("scroll by a page").pair(PageUp, PageDown, Action::Page)),
            Some(
                bind("log as sentences")
                    .key('l', Action::ToggleLog)
                    .hint("log", Extra),
            ),
            (!is_over).then(|| {
                bind("new game")
                    .key('n', Action::NewGame)
                    .hint("new", Handy)
            }),
            Some(
                bind("hide or show odds")
                    .key('p', Action::ToggleOdds)
                    .hint("odds", Extra),
            ),
            Some(
                bind("seed and rules")
                    .key('o', Action::Options)
                    .hint("options", Useful),
            ),
            Some(
                bind("statistics")
                    .key('s', Action::Statistics)
                    .hint("stats", Useful),
            ),
        ];
        bindings.into_iter().flatten().collect()
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        match action {
            Action::Step(Forward) => {
                self.showing
                    .autoplay
                    .restart_timer(session.speed, session.now);
                self.showing.step(session.speed, session);
            }
            Action::Step(Backward) => self
                .showing
                .jump(|playback| playback.seek(playback.turn().saturating_sub(1))),
            Action::Skip(Backward) => self.showing.jump(|playback| playback.seek(0)),
            Action::Skip(Forward) => self.showing.jump(|playback| playback.seek(usize::MAX)),
            Action::Highlight(direction) => self
                .showing
                .jump(|playback| playback.seek_highlight(direction)),
            Action::TurningPoint => self.showing.jump(Playback::seek_turning_point),
            Action::Autoplay if self.showing.autoplay.is_on() => self.showing.autoplay.stop(),
            Action::Autoplay => self.start_autoplay(session),
            Action::Speed(direction) => {
                session.speed = session.speed.changed(direction);
                self.showing
                    .autoplay
                    .hurry_up_to(session.speed, session.now);
            }
            Action::Scroll(direction) => self.showing.scroll(direction.sign()),
            Action::Page(direction) => self
                .showing
                .scroll(direction.sign() * self.showing.playback.log.page.unwrap_or(0) as isize),
            Action::NewGame => {
                self.showing.playback = session.new_game(self.game());
                self.showing
                    .autoplay
                    .restart_timer(session.speed, session.now);
            }
            Action::ToggleOdds => session.shows_odds = !session.shows_odds,
            Action::ToggleLog => {
                let chosen =
                    &mut session.log_styles[self.showing.playback.history().kind() as usize];
                *chosen = Some(chosen.unwrap_or(self.showing.playback.log.style).other());
                self.showing.playback.log.keep_turn();
            }
            Action::Options => {
                return Transition::push(FormScreen::new(self.game(), Purpose::Watch));
            }
            Action::Statistics => return self.open_statistics(session),
        }
        Transition::Stay
    }

    fn setup(&self, _: &Session) -> Option<AnySetup> {
        Some(self.game())
    }

    fn mouse_guides(&self) -> &'static [(&'static str, &'static str)] {
        &[("click", "go to a turn shown"), ("wheel", "scroll the log")]
    }

    fn click(&mut self, position: Position, _: &mut Session) -> Transition {
        if let Some(turn) = self
            .showing
            .playback
            .log
            .turns
            .at(position)
            .or(self.showing.graph.at(position))
        {
            self.showing.jump(|playback| playback.seek(turn));
        }
        Transition::Stay
    }

    fn wheel(&mut self, direction: Direction) {
        self.showing.scroll(direction.sign() * LINES_A_NOTCH);
    }

    fn finish_animation(&mut self) {
        self.showing.finish_animation();
    }

    fn wake_at(&self, session: &Session) -> Option<Instant> {
        self.showing.wake_at(session.now)
    }

    fn tick(&mut self, session: &mut Session) {
        self.showing.tick(session.speed, session);
    }

    fn next_job(&self, session: &Session) -> Option<Job> {
        self.showing.playback.forecast().next_job(Interest {
            turn: self.showing.playback.turn(),
            shows_odds: session.shows_odds,
            shows_story: true,
        })
    }

    fn learn(&mut self, finding: &Finding, _: &Session) {
        self.showing.playback.learn(finding);
    }

    fn settle(&mut self, session: &mut Session) {
        session.last_watched = Some((
            self.showing.playback.history().clone(),
            self.showing.playback.turn(),
        ));
        self.showing.settle(session.now);
    }

    fn resume(&mut self, answer: Option<Answer>, session: &mut Session) -> Transition {
        self.showing
            .autoplay
            .restart_timer(session.speed, session.now);
        if let Some(Answer::Game(setup)) = answer {
            self.showing
                .jump(|playback| *playback = Playback::new(setup));
        }
        Transition::Stay
    }

    fn close(self, session: &mut Session) {
        if matches!(self.origin, Origin::Menu) {
            session.leave_game(self.showing.playback);
        }
    }
}
