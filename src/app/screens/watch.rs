//! The screen for watching one game.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{Down, End, Enter, Home, Left, PageDown, PageUp, Right, Tab, Up};
use ratatui::layout::Position;

use super::{FormScreen, StatsScreen};
use crate::app::controls::{Controls, escape};
use crate::app::keys::Priority::{High, Low, Lowest, Medium};
use crate::app::keys::StepDirection::{self, Backward, Forward};
use crate::app::keys::{Binding, bind};
use crate::app::screen::{Answer, Event, HelpTopic, Screen, Transition};
use crate::app::{EndingPhase, LINES_PER_WHEEL_STEP, LiveGame, Playback, Session};
use crate::games::AnySetup;
use crate::study::{Finding, Interest, Job, StoryInterest};

/// How long a new speed stays in the header of a paused game.
const SPEED_NOTICE: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub struct WatchScreen {
    pub live: LiveGame,
    pub ending: EndingPhase,
    /// When to stop showing the new speed. `None` unless the speed has just been changed.
    pub shows_speed_until: Option<Instant>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(StepDirection),
    /// Goes to the first or the last turn.
    Skip(StepDirection),
    Highlight(StepDirection),
    TurningPoint,
    Autoplay,
    Speed(StepDirection),
    Scroll(StepDirection),
    Page(StepDirection),
    NewGame,
    BackToMatch,
    ToggleOdds,
    ToggleLog,
    ToggleStory,
    Options,
    Statistics,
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
            Action::Step(Forward) => live.step(session.pace, session),
            Action::Step(Backward) => live.jump_to(live.playback.turn().saturating_sub(1)),
            Action::Skip(Backward) => live.jump_to(0),
            Action::Skip(Forward) => live.jump_to(usize::MAX),
            Action::Highlight(direction) => {
                live.jump(|playback| playback.seek_highlight(direction))
            }
            Action::TurningPoint => live.jump(Playback::seek_turning_point),
            Action::Autoplay if live.is_playing() => live.pause(),
            Action::Autoplay => live.start_autoplay(session.pace, session.now),
            Action::Speed(direction) => {
                session.pace = live.change_speed(session.pace, direction, session.now);
                self.shows_speed_until = Some(session.now + SPEED_NOTICE);
            }
            Action::Scroll(direction) => live.scroll(direction.sign()),
            Action::Page(direction) => {
                let page = live.view.log.page.unwrap_or(0);
                live.scroll(direction.sign() * page as isize);
            }
            Action::NewGame => {
                let next = session.new_game(live.playback.history().setup());
                live.move_playback(|playback| *playback = next);
                live.restart_timer(session.pace, session.now);
            }
            Action::BackToMatch => return Transition::Pop(None),
            Action::ToggleOdds => session.shows_odds = !session.shows_odds,
            Action::ToggleLog => self.toggle_log(session),
            Action::ToggleStory => self.ending.toggle_story(),
            Action::Options => {
                let form = FormScreen::to_watch(self.game(), &session.sides);
                return Transition::push(form);
            }
            Action::Statistics => return self.open_statistics(session),
        }
        Transition::Stay
    }

    fn toggle_log(&mut self, session: &mut Session) {
        let playback = &self.live.playback;
        let chosen = &mut session.log_styles[playback.history().kind() as usize];
        *chosen = chosen.other();
        self.live.view.log.keep_turn();
    }

    fn open_statistics(&mut self, session: &mut Session) -> Transition {
        self.live.pause();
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

    fn finish_animations(&mut self) {
        self.live.finish_animation();
        self.ending.finish_flourish();
    }

    fn click(&mut self, position: Position, session: &Session) {
        self.finish_animations();
        let in_log = self.live.view.log.turns.at(position);
        let in_graph = self.live.view.graph.at(position);
        if let Some(turn) = in_log.or(in_graph) {
            self.live.jump_to(turn);
        } else if self.live.view.table.contains(position) {
            self.live.step(session.pace, session);
        }
    }

    fn keys_in_play(&self) -> Vec<Binding<Action>> {
        // The hint bar has room for only one of "back" and "speed", so it shows whichever is more
        // useful now.
        let (autoplay, back, speed) = if self.live.is_playing() {
            ("pause", Lowest, High)
        } else {
            ("autoplay", High, Lowest)
        };
        vec![
            bind("next turn")
                .key(' ', Action::Step(Forward))
                .key(Right, Action::Step(Forward))
                .hint("next", High),
            bind("previous turn")
                .key(Left, Action::Step(Backward))
                .hint("back", back),
            bind("autoplay on or off")
                .key('a', Action::Autoplay)
                .hint(autoplay, High),
            bind("faster, slower")
                .plus_minus(Action::Speed)
                .hint("speed", speed),
            bind("show or hide odds")
                .key('p', Action::ToggleOdds)
                .hint("odds", Medium),
            bind("the turning point")
                .key('t', Action::TurningPoint)
                .after(End),
            bind("new game")
                .key('n', Action::NewGame)
                .hint("new", Lowest),
        ]
    }

    fn keys_at_the_end(&self) -> Vec<Binding<Action>> {
        let (other_view, turning_point) = if self.ending == EndingPhase::Story {
            ("table", Medium)
        } else {
            ("story", Lowest)
        };
        let go_on = match self.opened_from {
            // In a game that was opened from a match, Enter goes back to the match.
            OpenedFrom::Match => bind("back to the match")
                .key(Enter, Action::BackToMatch)
                .hint("go on", High),
            _ => bind("new game")
                .key(Enter, Action::NewGame)
                .key('n', Action::NewGame)
                .hint("new game", High),
        };
        let mut keys = vec![
            go_on,
            bind("previous turn")
                .key(Left, Action::Step(Backward))
                .hint("back", High),
            bind("the table or story")
                .key(Tab, Action::ToggleStory)
                .hint(other_view, High),
            bind("faster, slower").plus_minus(Action::Speed),
            bind("show or hide odds")
                .key('p', Action::ToggleOdds)
                .hint("odds", Lowest),
        ];
        if self.may_have_turning_point() {
            keys.push(
                bind("the turning point")
                    .key('t', Action::TurningPoint)
                    .hint("turning point", turning_point),
            );
        }
        keys
    }

    fn resume(&mut self, answer: Option<Answer>, session: &Session) {
        self.live.restart_timer(session.pace, session.now);
        if let Some(Answer::Game(setup)) = answer {
            self.live.jump(|playback| *playback = Playback::new(setup));
        }
    }

    /// Records a finished job. If the viewer asked for the turning point and there is none, it
    /// opens the story, which says so.
    fn record(&mut self, finding: &Finding) {
        let was_waiting = self.live.playback.awaits_turning_point();
        self.live.playback.record(finding);
        if was_waiting && !self.may_have_turning_point() {
            self.ending = EndingPhase::Story;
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
        let (mut keys, options, statistics) = if self.live.has_ended() {
            (self.keys_at_the_end(), Low, Medium)
        } else {
            (self.keys_in_play(), Medium, Low)
        };
        keys.extend([
            bind("first, last turn").pair(Home, End, Action::Skip),
            bind("jump to a highlight")
                .pair('[', ']', Action::Highlight)
                .hint("highlights", Lowest),
            bind("scroll the log").pair(Up, Down, Action::Scroll),
            bind("scroll by a page").pair(PageUp, PageDown, Action::Page),
            bind("log as sentences")
                .key('l', Action::ToggleLog)
                .hint("log", Lowest),
            bind("seed, rules, names")
                .key('o', Action::Options)
                .hint("options", options),
        ]);
        let to_statistics = bind("statistics").key('s', Action::Statistics);
        keys.push(match self.opened_from {
            // The hint for Esc already leads there.
            OpenedFrom::Statistics(_) => to_statistics,
            OpenedFrom::Menu | OpenedFrom::Match => to_statistics.hint("stats", statistics),
        });
        let below = match self.opened_from {
            OpenedFrom::Menu => "menu",
            OpenedFrom::Statistics(_) => "stats",
            OpenedFrom::Match => "match",
        };
        Controls {
            leave_key: Some(escape("leave this screen", below, Medium)),
            gestures: &[
                ("click", "table: next turn"),
                ("", "log, graph: go there"),
                ("wheel", "scroll the log"),
            ],
            ..Controls::new(keys)
        }
    }

    fn handle(&mut self, event: Event<Action>, session: &mut Session) -> Transition {
        match event {
            Event::AnyKey => self.finish_animations(),
            Event::Action(action) => return self.act(action, session),
            Event::Click(position) => self.click(position, session),
            Event::Drag(_) => {}
            Event::Wheel(direction) => self.live.scroll(direction.sign() * LINES_PER_WHEEL_STEP),
            Event::Tick => self.live.tick(session.pace, session),
            Event::Found(finding) => self.record(finding),
            Event::Resumed(answer) => self.resume(answer, session),
        }
        Transition::Stay
    }

    fn refresh(&mut self, session: &mut Session) {
        let playback = &self.live.playback;
        session.last_watched = Some((playback.history().clone(), playback.turn()));
        self.live.refresh(session.now);
        self.ending.follow(&self.live, session);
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
