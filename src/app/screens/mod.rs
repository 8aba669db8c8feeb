//! The screens, each with its state, its actions, its background work and its timer.

mod form;
mod help;
mod matches;
mod menu;
mod names;
pub mod stats;
mod watch;

pub use form::{FormScreen, FormTarget};
pub use help::HelpScreen;
pub use matches::{MatchScreen, MatchTarget, Phase, Pick};
pub use menu::{MenuItem, MenuScreen};
pub use names::NamesScreen;
pub use stats::StatsScreen;
pub use watch::WatchScreen;

/// One of the screens, so that screens of different types can share a stack.
#[derive(Debug)]
#[expect(
    clippy::large_enum_variant,
    reason = "the stack holds only a few screens"
)]
pub enum AnyScreen {
    Menu(MenuScreen),
    Watch(WatchScreen),
    Stats(StatsScreen),
    Match(MatchScreen),
    Names(NamesScreen),
    Form(FormScreen),
    Help(HelpScreen),
}

/// Evaluates `$body` with `$screen` bound to whichever screen `$any` holds.
///
/// Each screen has its own type of action, so there can be no `dyn Screen` to do this.
macro_rules! each_screen {
    ($any:expr, $screen:ident => $body:expr) => {
        match $any {
            AnyScreen::Menu($screen) => $body,
            AnyScreen::Watch($screen) => $body,
            AnyScreen::Stats($screen) => $body,
            AnyScreen::Match($screen) => $body,
            AnyScreen::Names($screen) => $body,
            AnyScreen::Form($screen) => $body,
            AnyScreen::Help($screen) => $body,
        }
    };
}
pub(super) use each_screen;

impl From<MenuScreen> for AnyScreen {
    fn from(screen: MenuScreen) -> Self {
        Self::Menu(screen)
    }
}

impl From<WatchScreen> for AnyScreen {
    fn from(screen: WatchScreen) -> Self {
        Self::Watch(screen)
    }
}

impl From<StatsScreen> for AnyScreen {
    fn from(screen: StatsScreen) -> Self {
        Self::Stats(screen)
    }
}

impl From<MatchScreen> for AnyScreen {
    fn from(screen: MatchScreen) -> Self {
        Self::Match(screen)
    }
}

impl From<NamesScreen> for AnyScreen {
    fn from(screen: NamesScreen) -> Self {
        Self::Names(screen)
    }
}

impl From<FormScreen> for AnyScreen {
    fn from(screen: FormScreen) -> Self {
        Self::Form(screen)
    }
}

impl From<HelpScreen> for AnyScreen {
    fn from(screen: HelpScreen) -> Self {
        Self::Help(screen)
    }
}
