//! The screen for watching one game.

mod keys;

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use super::{FormScreen, StatsScreen};
use crate::app::controls::Controls;
use crate::app::keys::StepDirection::{Backward, Forward};
use crate::app::screen::{Answer, Event, HelpTopic, Screen, Transition};
use crate::app::{EndingPhase, LINES_PER_WHEEL_STEP, LiveGame, Playback, Series, Session};
use crate::games::{AnySetup, Fairness};
use crate::study::{Finding, Interest, Job, StoryInterest};
use keys::Action;

/// How long a new speed stays in the header of a paused game.
const SPEED_NOTICE: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub struct WatchScreen {
    pub live: LiveGame,
    pub ending: EndingPhase,
    /// When to stop showing the new speed. `None` unless the speed has just been changed.
    pub shows_speed_until: Option<Instant>,
    series: Series,
    opened_from: OpenedFrom,
}

#[derive(Debug)]
enum OpenedFrom {
    /// The game was opened from the menu, which can resume it later.
    Menu,
    /// The game was opened from the statistics of these rules, which are the screen below.
    Statistics(AnySetup),
    /// The game belongs to a match, and is being watched again.
    Match,
}

impl WatchScreen {
    pub fn new(playback: Playback) -> Self {
        Self::showing(LiveGame::new(playback))
    }

    pub(super) fn showing(live: LiveGame) -> Self {
        Self {
            live,
            ending: EndingPhase::NotYet,
            shows_speed_until: None,
            series: Series::Off,
            opened_from: OpenedFrom::Menu,
        }
    }

    pub(super) fn over_statistics(setup: AnySetup) -> Self {
        Self {
            opened_from: OpenedFrom::Statistics(setup.clone()),
            ..Self::new(Playback::new(setup))
        }
    }

    /// Opens a game of a match at `turn`, or at its last turn if it is shorter.
    pub(super) fn over_match(setup: AnySetup, turn: usize) -> Self {
        let mut screen = Self {
            opened_from: OpenedFrom::Match,
            ..Self::new(Playback::new(setup))
        };
        screen.live.jump_to(turn);
        // The match has already shown the result, so the end of the game opens at its story.
        screen.ending = EndingPhase::Story;
        screen
    }

    fn game(&self) -> AnySetup {
        self.live.playback.history().setup()
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        let live = &mut self.live;
        match action {
            Action::Step(Forward) => live.step(session),
            Action::Step(Backward) => live.jump_to(live.playback.turn().saturating_sub(1)),
            Action::Skip(Backward) => live.jump_to(0),
            Action::Skip(Forward) => live.jump_to(usize::MAX),
            Action::Highlight(direction) => {
                live.jump(|playback| playback.seek_highlight(direction))
            }
            Action::TurningPoint => live.jump(Playback::seek_turning_point),
            Action::Autoplay => self.toggle_autoplay(session),
            Action::Speed(direction) => {
                session.pace = session.pace.changed(direction);
                live.follow_pace(session.pace, session);
                self.shows_speed_until = Some(session.now + SPEED_NOTICE);
            }
            Action::Scroll(direction) => live.scroll(direction.sign()),
            Action::Page(direction) => {
                let page = live.view.log.page.unwrap_or(0);
                live.scroll(direction.sign() * page as isize);
            }
            Action::NewGame => self.deal(self.game(), session),
            Action::FairGame => {
                if let Some(fair) = self.fair_game() {
                    self.deal(fair, session);
                }
            }
            Action::BackToMatch => return Transition::Pop(None),
            Action::ToggleOdds => session.shows_odds = !session.shows_odds,
            Action::ToggleLog => self.toggle_log(session),
            Action::ToggleStory => {
                self.series = Series::Off;
                self.ending.toggle_story();
            }
            Action::Options => {
                let form = FormScreen::to_watch(self.game(), &session.sides);
                return Transition::push(form);
            }
            Action::Statistics => return self.open_statistics(session),
        }
        Transition::Stay
    }

    /// Deals a new game under the rules of `setup`. If autoplay was on, it carries on.
    fn deal(&mut self, setup: AnySetup, session: &mut Session) {
        let carries_on = self.is_autoplaying();
        let next = session.new_game(setup);
        self.live.jump(|playback| *playback = next);
        if carries_on {
            self.live.start_autoplay(session.pace, session);
        }
    }

    pub fn is_autoplaying(&self) -> bool {
        self.live.is_playing() || self.series != Series::Off
    }

    fn toggle_autoplay(&mut self, session: &mut Session) {
        if self.is_autoplaying() {
            self.stop_autoplay();
        } else if self.live.has_ended() {
            self.series = Series::Playing;
            self.deal(self.game(), session);
        } else {
            self.live.start_autoplay(session.pace, session);
        }
    }

    fn stop_autoplay(&mut self) {
        self.live.pause();
        self.series = Series::Off;
    }

    fn tick(&mut self, session: &mut Session) {
        if self
            .series
            .next_game_at()
            .is_some_and(|at| at <= session.now)
        {
            self.deal(self.game(), session);
        }
        self.live.tick(session.pace, session);
    }

    /// The fair rules to offer at the end. `None` unless these rules are known to be unfair.
    pub fn fair_game(&self) -> Option<AnySetup> {
        let is_unfair = self.game().odds_of_the_rules()?.fairness() == Fairness::Unfair;
        if !is_unfair || matches!(self.opened_from, OpenedFrom::Match) {
            return None;
        }
        self.game().made_fair()
    }

    fn toggle_log(&mut self, session: &mut Session) {
        let playback = &self.live.playback;
        let chosen = &mut session.log_styles[playback.history().kind() as usize];
        *chosen = chosen.other();
        self.live.view.log.keep_turn();
    }

    fn open_statistics(&mut self, session: &mut Session) -> Transition {
        self.stop_autoplay();
        let setup = self.game();
        match &self.opened_from {
            OpenedFrom::Menu | OpenedFrom::Match => {
                Transition::push(StatsScreen::following(&setup, session))
            }
            OpenedFrom::Statistics(studied) if setup.has_same_rules(studied) => {
                Transition::Pop(None)
            }
            OpenedFrom::Statistics(_) => Transition::Pop(Some(Answer::Game(setup))),
        }
    }

    fn click(&mut self, position: Position, session: &Session) {
        self.finish_animations();
        let in_log = self.live.view.log.turns.at(position);
        let in_graph = self.live.view.graph.at(position);
        if let Some(turn) = in_log.or(in_graph) {
            self.live.jump_to(turn);
        } else if self.live.view.table.contains(position) {
            self.live.step(session);
        }
    }

    fn resume(&mut self, answer: Option<Answer>, session: &Session) {
        self.live.restart_timer(session.pace, session);
        self.series.restart_timer();
        if let Some(Answer::Game(setup)) = answer {
            self.live.jump(|playback| *playback = Playback::new(setup));
        }
    }

    /// Whether the game has a turning point, or might still prove to have one.
    fn may_have_turning_point(&self) -> bool {
        let moments = self.live.playback.forecast().story().moments;
        moments.is_none_or(|moments| moments.turning_point.is_some())
    }
}

impl Screen for WatchScreen {
    type Action = Action;

    fn controls(&self) -> Controls<Action> {
        self.controls_of_phase()
    }

    fn handle(&mut self, event: Event<Action>, session: &mut Session) -> Transition {
        match event {
            Event::Action(action) => return self.act(action, session),
            Event::Click(position) => self.click(position, session),
            Event::Drag(_) => {}
            Event::Wheel(direction) => self.live.scroll(direction.sign() * LINES_PER_WHEEL_STEP),
            Event::Tick => self.tick(session),
            Event::Resumed(answer) => self.resume(answer, session),
        }
        Transition::Stay
    }

    fn finish_animations(&mut self) {
        self.live.finish_animation();
        self.ending.finish_flourish();
    }

    /// Records a finished job. If the viewer asked for the turning point and there is none, it
    /// opens the story, which says so.
    fn record(&mut self, finding: &Finding, _: &Session) {
        let was_waiting = self.live.playback.awaits_turning_point();
        self.live.playback.record(finding);
        if was_waiting && !self.may_have_turning_point() {
            self.ending = EndingPhase::Story;
        }
    }

    fn refresh(&mut self, session: &mut Session) {
        let playback = &self.live.playback;
        session.last_watched = Some((playback.history().clone(), playback.turn()));
        self.live.refresh(session.now);
        self.ending.follow(&self.live, session);
        self.series.follow(&self.live, session.now);
        if self.live.has_ended() && !matches!(self.opened_from, OpenedFrom::Match) {
            session.score.count(self.live.playback.history());
        }
        if self
            .shows_speed_until
            .is_some_and(|until| until <= session.now)
        {
            self.shows_speed_until = None;
        }
    }

    fn help_topic(&self, _: &Session) -> HelpTopic {
        HelpTopic::game(self.game())
    }

    fn wake_at(&self, session: &Session) -> Option<Instant> {
        let times = [
            self.live.wake_at(session.now),
            self.ending.next_frame(session.now),
            self.series.next_game_at(),
            self.shows_speed_until,
        ];
        times.into_iter().flatten().min()
    }

    fn next_job(&self, session: &Session) -> Option<Job> {
        let playback = &self.live.playback;
        let shows_odds = session.shows_odds || self.ending == EndingPhase::Story;
        let story = if shows_odds || playback.awaits_turning_point() {
            StoryInterest::Whole
        } else {
            StoryInterest::Length
        };
        playback.forecast().next_job(Interest {
            turn: playback.turn(),
            shows_odds,
            story,
        })
    }

    fn close(self, session: &mut Session) {
        if matches!(self.opened_from, OpenedFrom::Menu) {
            session.leave_game(self.live);
        }
    }
}
