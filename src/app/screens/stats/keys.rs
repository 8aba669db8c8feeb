//! What can be pressed, clicked and scrolled on each tab of the statistics.

use crossterm::event::KeyCode::{BackTab, Down, Enter, Left, Right, Tab as TabKey, Up};

use super::by_rule::Plot;
use super::{StatsScreen, Tab, by_factor, by_rule, intervals, lengths, settling};
use crate::app::keys::Priority::{High, Low, Medium};
use crate::app::keys::{Binding, StepDirection, bind};

/// What a key, a click or the wheel asks for. Each tab has its own type, so it handles every action
/// that it can get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NextTab(StepDirection),
    /// Shows the tab at this index of [`StatsScreen::tabs`].
    PickTab(usize),
    Games(StepDirection),
    Options,
    Lengths(lengths::Action),
    Settling(settling::Action),
    Intervals(intervals::Action),
    /// Gives the racers on the board one roll more or fewer.
    Rolls(StepDirection),
    ByFactor(by_factor::Action),
    ByRule(by_rule::Action),
}

impl StatsScreen {
    pub(super) fn keys(&self) -> Vec<Binding<Action>> {
        let mut keys = vec![
            bind("the next tab")
                .key(TabKey, Action::NextTab(StepDirection::Forward))
                .hint("next tab", High),
            bind("the tab before").key(BackTab, Action::NextTab(StepDirection::Backward)),
        ];
        keys.extend(match self.tab {
            Tab::Lengths => wrapped(lengths_keys(), Action::Lengths),
            Tab::Settling => wrapped(settling_keys(), Action::Settling),
            Tab::Intervals => wrapped(intervals_keys(), Action::Intervals),
            Tab::Board => board_keys(),
            Tab::ByFactor => wrapped(by_factor_keys(), Action::ByFactor),
            Tab::ByRule => wrapped(by_rule_keys(self.by_rule.plot()), Action::ByRule),
        });
        // Intervals and Board do not use the number of games that the other tabs share.
        if !matches!(self.tab, Tab::Intervals | Tab::Board) {
            keys.push(
                bind("10× more or fewer")
                    .plus_minus(Action::Games)
                    .hint("games", Low),
            );
        }
        keys.push(
            bind("compare other rules")
                .key('o', Action::Options)
                .hint("rules", Medium),
        );
        keys
    }

    pub(super) fn wheel_action(&self, direction: StepDirection) -> Action {
        match self.tab {
            Tab::Lengths => Action::Lengths(lengths::Action::MoveCursor(direction)),
            Tab::Settling => Action::Settling(settling::Action::Zoom(direction)),
            Tab::Intervals => Action::Intervals(intervals::Action::Resize(direction)),
            Tab::Board => Action::Rolls(direction),
            Tab::ByFactor => Action::ByFactor(by_factor::Action::NextRow(direction)),
            Tab::ByRule => Action::ByRule(by_rule::Action::NextRow(direction)),
        }
    }
}

fn wrapped<A: Copy + PartialEq>(
    keys: Vec<Binding<A>>,
    wrap: fn(A) -> Action,
) -> Vec<Binding<Action>> {
    keys.into_iter().map(|binding| binding.map(wrap)).collect()
}

fn lengths_keys() -> Vec<Binding<lengths::Action>> {
    use lengths::Action::{MoveCursor, NextAverage, NextMeasure, PickEnd, Watch};
    vec![
        bind("pick a measure")
            .pair(Up, Down, NextMeasure)
            .hint("pick", High),
        bind("its fewest or most")
            .pair(Left, Right, PickEnd)
            .hint("pick", High),
        bind("average 4, 25, 100")
            .key('a', NextAverage)
            .hint("averages", High),
        bind("move the cursor")
            .pair('[', ']', MoveCursor)
            .hint("cursor", Medium),
        bind("watch that game").key(Enter, Watch).hint("watch", Low),
    ]
}

fn settling_keys() -> Vec<Binding<settling::Action>> {
    use settling::Action::{AddRun, NextRun, Zoom};
    vec![
        bind("earlier, later")
            .pair(Left, Right, Zoom)
            .hint("zoom", High),
        bind("bring a run forward")
            .pair(Up, Down, NextRun)
            .hint("follow", Medium),
        bind("add another run")
            .key('n', AddRun)
            .key(' ', AddRun)
            .hint("add a run", High),
    ]
}

fn intervals_keys() -> Vec<Binding<intervals::Action>> {
    use intervals::Action::{NewRuns, Resize, Zoom};
    vec![
        bind("games in each run")
            .pair(Left, Right, Resize)
            .plus_minus(Resize)
            .hint("games in a run", High),
        bind("zoom in, out").pair(Up, Down, Zoom).hint("zoom", High),
        bind("a hundred new runs")
            .key('n', NewRuns)
            .key(' ', NewRuns)
            .hint("new runs", High),
    ]
}

fn board_keys() -> Vec<Binding<Action>> {
    let rolls = bind("fewer, more rolls").pair(Left, Right, Action::Rolls);
    vec![
        rolls
            .alias(' ', Action::Rolls(StepDirection::Forward))
            .hint("rolls", High),
    ]
}

fn by_factor_keys() -> Vec<Binding<by_factor::Action>> {
    use by_factor::Action::{NextFactor, NextRow, Watch};
    vec![
        bind("pick a row")
            .pair(Up, Down, NextRow)
            .hint("pick", High),
        bind("pick a factor")
            .pair(Left, Right, NextFactor)
            .hint("pick", High),
        bind("watch such a win")
            .key(Enter, Watch)
            .hint("watch", High),
    ]
}

fn by_rule_keys(plot: Plot) -> Vec<Binding<by_rule::Action>> {
    use by_rule::Action::{NextOption, NextRow, SwapPlot, Watch};
    let other_plot = match plot {
        Plot::Wins => "lengths",
        Plot::Length => "wins",
    };
    vec![
        bind("pick a row")
            .pair(Up, Down, NextRow)
            .hint("pick", High),
        bind("pick an option")
            .pair(Left, Right, NextOption)
            .hint("pick", High),
        bind("watch such a game")
            .key(Enter, Watch)
            .hint("watch", High),
        bind("wins or lengths")
            .key('l', SwapPlot)
            .hint(other_plot, Medium),
    ]
}
