//! What can be pressed while a game is watched, and at its end.

use crossterm::event::KeyCode::{Down, End, Enter, Home, Left, PageDown, PageUp, Right, Tab, Up};

use super::{OpenedFrom, WatchScreen};
use crate::app::EndingPhase;
use crate::app::controls::{Controls, escape};
use crate::app::keys::Priority::{High, Low, Lowest, Medium};
use crate::app::keys::StepDirection::{self, Backward, Forward};
use crate::app::keys::{Binding, bind};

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
    FairGame,
    BackToMatch,
    ToggleOdds,
    ToggleLog,
    ToggleStory,
    Options,
    Statistics,
}

impl WatchScreen {
    pub(super) fn controls_of_phase(&self) -> Controls<Action> {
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
        if self.fair_game().is_some() {
            let fair = bind("a game with fair rules").key('f', Action::FairGame);
            keys.insert(1, fair.hint("fair race", Medium));
        }
        if !matches!(self.opened_from, OpenedFrom::Match) {
            let series = bind("game after game").key('a', Action::Autoplay);
            keys.push(if self.is_autoplaying() {
                series.hint("stop", High)
            } else {
                series.hint("autoplay", Low)
            });
        }
        if self.may_have_turning_point() {
            keys.push(
                bind("the turning point")
                    .key('t', Action::TurningPoint)
                    .hint("turning point", turning_point),
            );
        }
        keys
    }
}
