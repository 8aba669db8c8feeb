//! Watching one game.

use std::time::Instant;

use crossterm::event::KeyCode::{Down, End, Enter, Home, Left, PageDown, PageUp, Right, Up};
use ratatui::layout::Position;

use super::form::Purpose;
use super::{FormScreen, StatsScreen};
use crate::app::autoplay::Autoplay;
use crate::app::keys::Direction::{self, Backward, Forward};
use crate::app::keys::Need::{Basic, Extra, Handy, Useful};
use crate::app::keys::{Binding, bind};
use crate::app::motion::Animator;
use crate::app::screen::{Screen, Transition};
use crate::app::{LINES_A_NOTCH, Motion, Playback, Session, Targets, Timing};
use crate::games::AnySetup;
use crate::study::{Finding, Interest, Job};

#[derive(Debug)]
pub struct WatchScreen {
    pub playback: Playback,
    pub graph: Targets<usize>,
    origin: Origin,
    autoplay: Autoplay,
    animator: Animator,
    /// Of the animation, as of the last input.
    timing: Timing,
}

#[derive(Debug)]
enum Origin {
    /// The menu resumes such a game.
    Menu,
    /// The statistics of these rules are the screen below.
    Statistics(AnySetup),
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
        let (autoplay, animator) = Default::default();
        Self { playback, graph: Targets::default(), origin: Origin::Menu, autoplay, animator, timing: Timing::DONE }
    }

    pub(super) fn over_statistics(setup: AnySetup) -> Self {
        Self { origin: Origin::Statistics(setup.clone()), ..Self::new(Playback::new(setup)) }
    }

    pub fn is_playing(&self) -> bool {
        self.autoplay.is_on()
    }

    pub fn timing(&self) -> Timing {
        self.timing
    }

    /// The last turn whose result can be seen on the table. Nothing beside the table may tell of a later one.
    pub fn settled_turn(&self) -> usize {
        self.playback.turn() - usize::from(self.timing != Timing::DONE)
    }

    pub fn has_ended(&self) -> bool {
        self.settled_turn() == self.playback.history().last_turn()
    }

    pub(in crate::app) fn start_autoplay(&mut self, session: &Session) {
        self.autoplay.start(session.speed, session.now);
    }

    fn step(&mut self, session: &Session) {
        if self.playback.is_over() {
            return;
        }
        self.playback.seek(self.playback.turn() + 1);
        let cliffhangers = self.playback.history().cliffhangers(self.playback.turn());
        // At speed, a cliffhanger squeezed into the usual time would be a blur.
        let is_rushed = cliffhangers > 0 && self.autoplay.is_on() && !session.speed.is_leisurely();
        let motion = if is_rushed { Motion::Off } else { session.motion };
        self.autoplay.delay(self.animator.start(motion, cliffhangers, session.now));
    }

    fn jump(&mut self, seek: impl FnOnce(&mut Playback)) {
        self.autoplay.stop();
        self.animator.stop();
        seek(&mut self.playback);
    }

    fn scroll(&mut self, lines: isize) {
        let turn = self.playback.turn();
        self.playback.log.scroll_by(lines, turn);
    }

    fn open_statistics(&mut self, session: &mut Session) -> Transition {
        self.autoplay.stop();
        let setup = self.setup(session);
        match &self.origin {
            Origin::Menu => Transition::push(StatsScreen::following(&setup, session)),
            Origin::Statistics(studied) => Transition::Pop(Some(setup).filter(|setup| !setup.has_same_rules(studied))),
        }
    }
}

impl Screen for WatchScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let is_over = self.has_ended();
        let may_have_turned = self.playback.forecast().story().moments.is_none_or(|it| it.turning_point.is_some());
        let (next, turning_point) = (Action::Step(Forward), bind("the turning point").key('t', Action::TurningPoint));
        let bindings = [
            Some(match is_over {
                false => bind("next turn").key(' ', next).key(Right, next).hint("next", Basic),
                true => bind("new game").key(Enter, Action::NewGame).key('n', Action::NewGame).hint("new game", Basic),
            }),
            Some(bind("previous turn").key(Left, Action::Step(Backward)).hint("back", Basic)),
            (!is_over).then(|| bind("autoplay on or off").key('a', Action::Autoplay).hint("autoplay", Basic)),
            Some(bind("faster, slower").plus_minus(Action::Speed).hint("speed", if is_over { Extra } else { Useful })),
            Some(bind("first, last turn").pair(Home, End, Action::Skip)),
            Some(bind("jump to a highlight").pair('[', ']', Action::Highlight).hint("highlights", Extra)),
            match is_over {
                true => may_have_turned.then(|| turning_point.hint("turning point", Useful)),
                false => Some(turning_point.after(End)),
            },
            Some(bind("scroll the log").pair(Up, Down, Action::Scroll)),
            Some(bind("scroll by a page").pair(PageUp, PageDown, Action::Page)),
            Some(bind("log as sentences").key('l', Action::ToggleLog).hint("log", Extra)),
            (!is_over).then(|| bind("new game").key('n', Action::NewGame).hint("new", Handy)),
            Some(bind("hide or show odds").key('p', Action::ToggleOdds).hint("odds", Extra)),
            Some(bind("seed and rules").key('o', Action::Options).hint("options", Useful)),
            Some(bind("statistics").key('s', Action::Statistics).hint("stats", Useful)),
        ];
        bindings.into_iter().flatten().collect()
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        match action {
            Action::Step(Forward) => {
                self.autoplay.restart_timer(session.speed, session.now);
                self.step(session);
            }
            Action::Step(Backward) => self.jump(|playback| playback.seek(playback.turn().saturating_sub(1))),
            Action::Skip(Backward) => self.jump(|playback| playback.seek(0)),
            Action::Skip(Forward) => self.jump(|playback| playback.seek(usize::MAX)),
            Action::Highlight(direction) => self.jump(|playback| playback.seek_highlight(direction)),
            Action::TurningPoint => self.jump(Playback::seek_turning_point),
            Action::Autoplay if self.autoplay.is_on() => self.autoplay.stop(),
            Action::Autoplay => self.start_autoplay(session),
            Action::Speed(direction) => {
                session.speed = session.speed.changed(direction);
                self.autoplay.hurry_up_to(session.speed, session.now);
            }
            Action::Scroll(direction) => self.scroll(direction.sign()),
            Action::Page(direction) => self.scroll(direction.sign() * self.playback.log.page.unwrap_or(0) as isize),
            Action::NewGame => {
                self.playback = session.new_game(self.setup(session));
                self.autoplay.restart_timer(session.speed, session.now);
            }
            Action::ToggleOdds => session.shows_odds = !session.shows_odds,
            Action::ToggleLog => {
                let chosen = &mut session.log_styles[self.playback.history().kind() as usize];
                *chosen = Some(chosen.unwrap_or(self.playback.log.style).other());
                self.playback.log.keep_turn();
            }
            Action::Options => return Transition::push(FormScreen::new(self.setup(session), Purpose::Watch)),
            Action::Statistics => return self.open_statistics(session),
        }
        Transition::Stay
    }

    fn setup(&self, _: &Session) -> AnySetup {
        self.playback.history().setup()
    }

    fn mouse_guides(&self) -> &'static [(&'static str, &'static str)] {
        &[("click", "go to a turn shown"), ("wheel", "scroll the log")]
    }

    fn click(&mut self, position: Position, _: &mut Session) -> Transition {
        if let Some(turn) = self.playback.log.turns.at(position).or(self.graph.at(position)) {
            self.jump(|playback| playback.seek(turn));
        }
        Transition::Stay
    }

    fn wheel(&mut self, direction: Direction) {
        self.scroll(direction.sign() * LINES_A_NOTCH);
    }

    fn finish_animation(&mut self) {
        self.animator.stop();
        self.timing = Timing::DONE;
    }

    fn wake_at(&self, session: &Session) -> Option<Instant> {
        self.autoplay.due().into_iter().chain(self.animator.next_frame(session.now)).min()
    }

    fn tick(&mut self, session: &mut Session) {
        for _ in 0..self.autoplay.take_due_steps(session.speed, session.now) {
            self.step(session);
        }
    }

    fn next_job(&self, session: &Session) -> Option<Job> {
        self.playback.forecast().next_job(Interest { turn: self.playback.turn(), shows_odds: session.shows_odds })
    }

    fn learn(&mut self, finding: &Finding, _: &Session) {
        self.playback.learn(finding);
    }

    fn settle(&mut self, session: &mut Session) {
        session.last_watched = Some((self.playback.history().clone(), self.playback.turn()));
        self.timing = self.animator.timing(session.now);
        if self.has_ended() {
            self.autoplay.stop();
        }
    }

    fn resume(&mut self, answer: Option<AnySetup>, session: &mut Session) -> Transition {
        self.autoplay.restart_timer(session.speed, session.now);
        if let Some(setup) = answer {
            self.jump(|playback| *playback = Playback::new(setup));
        }
        Transition::Stay
    }

    fn close(self, session: &mut Session) {
        if matches!(self.origin, Origin::Menu) {
            session.leave_game(self.playback);
        }
    }
}
