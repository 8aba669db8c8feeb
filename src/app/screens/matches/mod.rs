//! Call it: a match in which people call who will win, against the true odds.

mod keys;

use std::time::{Duration, Instant};

use ratatui::layout::Position;

pub use keys::MatchTarget;

use super::{NamesScreen, WatchScreen};
use crate::app::controls::Controls;
use crate::app::keys::StepDirection;
use crate::app::screen::{Answer, Event, HelpTopic, Screen, Transition, Visibility};
use crate::app::{
    FRAME, LINES_PER_WHEEL_STEP, LiveGame, Match, MatchGame, MatchPlan, Motion, Name, Pace,
    Playback, Progress, Session, SliderPosition, Targets, USUAL_MATCH_GAMES,
};
use crate::study::{Finding, Interest, Job, StoryInterest};
use keys::Action;

/// How long the podium takes to rise and to be celebrated.
const CEREMONY: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub struct MatchScreen {
    pub the_match: Match,
    /// The index of the game on show, or of the game selected on the podium.
    pub index: usize,
    pub phase: Phase,
    /// The game on show. `None` while the next game is being found, and on the podium.
    pub live: Option<LiveGame>,
    /// Whether the game's log has taken the place of the calls.
    pub shows_log: bool,
    pub targets: Targets<MatchTarget>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The next game is being found, or after the last the scores are being added up.
    Dealing,
    /// The callers are taking turns. This holds what the current one has not locked yet.
    Calling(Pick),
    Playing,
    Result,
    Ceremony {
        began: Instant,
    },
    Podium,
}

/// A call that is still being made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    NotYet,
    /// The caller tried to lock a call before choosing one, and must be shown how to choose.
    NeedsHelp,
    Chosen(SliderPosition),
}

impl Pick {
    pub fn position(self) -> SliderPosition {
        match self {
            Self::Chosen(position) => position,
            Self::NotYet | Self::NeedsHelp => SliderPosition::MIDDLE,
        }
    }
}

impl MatchScreen {
    pub const MANUAL: &str = include_str!("../../../../assets/rules/call.txt");

    pub fn new(the_match: Match) -> Self {
        Self {
            index: the_match.games_over(),
            the_match,
            phase: Phase::Dealing,
            live: None,
            shows_log: false,
            targets: Targets::default(),
        }
    }

    pub(super) fn usual_match(callers: Vec<Name>, session: &mut Session) -> Self {
        let plan = MatchPlan {
            seed: session.new_seed(),
            games: USUAL_MATCH_GAMES,
            rules: None,
        };
        Self::new(Match::new(plan, callers))
    }

    pub(super) fn resumed(mut self, session: &Session) -> Self {
        self.restart_timer(session);
        if let Phase::Calling(_) = self.phase {
            // The Enter that resumed the match must not go on to lock a call.
            self.phase = Phase::Calling(Pick::NotYet);
        }
        self
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Ceremony { .. } | Phase::Podium)
    }

    /// How far the podium's ceremony has got.
    pub fn ceremony(&self, now: Instant) -> Progress {
        match self.phase {
            Phase::Ceremony { began } => Progress::of(now - began, CEREMONY),
            _ => Progress::DONE,
        }
    }

    /// The current game. This must not be called while the game is still being dealt.
    fn game(&self) -> &MatchGame {
        &self.the_match.games[self.index]
    }

    fn restart_timer(&mut self, session: &Session) {
        if let Some(live) = &mut self.live {
            live.restart_timer(Pace::Hurried, session);
        }
    }

    /// Hands the slider to the next caller. Once everyone has called, it lets the game go on.
    fn pass_on(&mut self, session: &Session) {
        self.shows_log = false;
        if self.game().calls.len() < self.the_match.callers.len() {
            self.phase = Phase::Calling(Pick::NotYet);
            return;
        }
        let Some(live) = &mut self.live else { return };
        live.start_autoplay(Pace::Hurried, session);
        // The calls have only just appeared, however long the table has been on show.
        live.restart_timer(Pace::Hurried, session);
        self.phase = Phase::Playing;
    }

    fn move_slider(&mut self, to: impl FnOnce(SliderPosition) -> SliderPosition) {
        if let Phase::Calling(pick) = self.phase {
            self.phase = Phase::Calling(Pick::Chosen(to(pick.position())));
            self.shows_log = false;
        }
    }

    /// Locks the call only if it was chosen. So a repeated Enter or a double click cannot make the
    /// next caller's call for them.
    fn lock(&mut self, session: &mut Session) {
        match self.phase {
            Phase::Calling(Pick::Chosen(position)) => {
                self.the_match.games[self.index].calls.push(position);
                session.last_scores.clear();
                self.pass_on(session);
            }
            Phase::Calling(_) => {
                self.phase = Phase::Calling(Pick::NeedsHelp);
                self.shows_log = false;
            }
            _ => {}
        }
    }

    fn toggle_pause(&mut self, session: &Session) {
        let Some(live) = &mut self.live else { return };
        if live.is_playing() {
            live.pause();
        } else {
            live.start_autoplay(Pace::Hurried, session);
        }
    }

    fn scroll(&mut self, direction: StepDirection, lines: isize) {
        if let Some(live) = &mut self.live {
            live.scroll(direction.sign() * lines);
        } else if self.phase == Phase::Podium {
            self.index = direction.cycle_index(self.index, self.the_match.games.len());
        }
    }

    fn watch_from(&self, turn: usize) -> Transition {
        let setup = self.game().moment.setup.clone();
        Transition::push(WatchScreen::over_match(setup, turn))
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        match action {
            Action::BetOn(player) => self.move_slider(|position| position.surer_of(player)),
            Action::Slide(direction) => self.move_slider(|position| position.moved(direction)),
            Action::Lock => self.lock(session),
            Action::TakeBack => {
                self.the_match.games[self.index].calls.pop();
                self.pass_on(session);
            }
            Action::Names => return Transition::push(NamesScreen::during(&self.the_match)),
            Action::Pause => self.toggle_pause(session),
            Action::ToggleLog => self.shows_log = !self.shows_log,
            Action::FinishCeremony => self.finish_animations(),
            Action::Skip => {
                if let Some(live) = &mut self.live {
                    live.jump_to(usize::MAX);
                }
            }
            Action::GoOn => {
                self.index += 1;
                self.phase = Phase::Dealing;
                self.live = None;
            }
            Action::Story => return self.watch_from(usize::MAX),
            Action::Scroll(direction) => self.scroll(direction, 1),
            Action::WatchAgain => return self.watch_from(self.game().moment.turn),
            Action::NewMatch => *self = Self::new(self.the_match.rematch(session.new_seed())),
        }
        Transition::Stay
    }

    fn click(&mut self, position: Position, session: &mut Session) {
        self.finish_animations();
        match self.targets.at(position) {
            Some(MatchTarget::Slider(place)) => self.move_slider(|_| place),
            Some(MatchTarget::Side(player)) => {
                self.move_slider(|position| position.surer_of(player))
            }
            Some(MatchTarget::Lock) => self.lock(session),
            Some(MatchTarget::Game(index)) if self.phase == Phase::Podium => self.index = index,
            _ => {}
        }
    }

    /// Whoever is calling picks again, so that the Enter which ended the names cannot lock a call.
    fn change_callers(&mut self, callers: Vec<Name>, session: &Session) {
        self.the_match.callers = callers;
        self.pass_on(session);
    }

    /// Shows the next game once its moment has been found. After the last game it shows the podium.
    fn deal(&mut self, session: &Session) {
        if let Some(game) = self.the_match.games.get(self.index) {
            self.live = Some(LiveGame::new(Playback::at(&game.moment)));
            self.pass_on(session);
        } else if self.index >= self.the_match.plan.games && self.the_match.is_scored() {
            self.index = 0;
            self.phase = match session.motion {
                Motion::On => Phase::Ceremony { began: session.now },
                Motion::Off => Phase::Podium,
            };
        }
    }

    /// Updates the game that is playing, and scores it once its end can be seen.
    fn follow_play(&mut self, now: Instant) {
        let Some(live) = &mut self.live else { return };
        live.refresh(now);
        if live.has_ended() {
            self.the_match.games[self.index].outcome = Some(live.playback.history().outcome());
            self.phase = Phase::Result;
            self.shows_log = false;
        }
    }
}

impl Screen for MatchScreen {
    type Action = Action;

    fn controls(&self) -> Controls<Action> {
        self.controls_of_phase()
    }

    fn handle(&mut self, event: Event<Action>, session: &mut Session) -> Transition {
        match event {
            Event::Action(action) => return self.act(action, session),
            Event::Click(position) => self.click(position, session),
            Event::Drag(position) => {
                if let Some(MatchTarget::Slider(place)) = self.targets.at(position) {
                    self.move_slider(|_| place);
                }
            }
            Event::Wheel(direction) => self.scroll(direction, LINES_PER_WHEEL_STEP),
            Event::Tick => {
                if let Some(live) = &mut self.live {
                    live.tick(Pace::Hurried, session);
                }
            }
            Event::Resumed(Some(Answer::Callers(callers))) => self.change_callers(callers, session),
            Event::Resumed(_) => self.restart_timer(session),
        }
        Transition::Stay
    }

    /// Finishes only the podium's ceremony. A key does not cut a game's animation short, because
    /// others are watching it too.
    fn finish_animations(&mut self) {
        if self.is_over() {
            self.phase = Phase::Podium;
        }
    }

    fn record(&mut self, finding: &Finding, _: &Session) {
        self.the_match.record(finding);
        if let Some(live) = &mut self.live {
            live.playback.record(finding);
        }
    }

    fn refresh(&mut self, session: &mut Session) {
        match self.phase {
            Phase::Dealing => self.deal(session),
            Phase::Playing => self.follow_play(session.now),
            _ if self.ceremony(session.now).is_done() => self.finish_animations(),
            _ => {}
        }
    }

    fn help_topic(&self, _: &Session) -> HelpTopic {
        let game = self
            .live
            .as_ref()
            .map(|live| live.playback.history().setup());
        HelpTopic {
            manual: Some(Self::MANUAL),
            game,
        }
    }

    fn wake_at(&self, session: &Session) -> Option<Instant> {
        if matches!(self.phase, Phase::Ceremony { .. }) {
            return Some(session.now + FRAME);
        }
        self.live.as_ref()?.wake_at(session.now)
    }

    fn next_job(&self, _: &Session) -> Option<Job> {
        if let Some(job) = self.the_match.next_job(self.index) {
            return Some(job);
        }
        // The graph is hidden until the calls are in.
        if matches!(self.phase, Phase::Calling(_)) {
            return None;
        }
        let playback = &self.live.as_ref()?.playback;
        playback.forecast().next_job(Interest {
            turn: playback.turn(),
            shows_odds: true,
            story: StoryInterest::None,
        })
    }

    fn exit_lines(&self, _: Visibility) -> Vec<String> {
        self.the_match.exit_lines()
    }

    fn close(self, session: &mut Session) {
        session.left_match = Some(self);
    }
}
