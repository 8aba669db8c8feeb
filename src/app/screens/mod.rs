//! The screens, each with its state, its actions, its background work and its timer.

mod call;
mod form;
mod help;
mod menu;
mod names;
pub mod stats;
mod watch;

pub use call::{CallScreen, CallTarget, Phase};
pub use form::{FormScreen, FormTarget};
pub use help::HelpScreen;
pub use menu::{MenuItem, MenuScreen};
pub use names::NamesScreen;
pub use stats::StatsScreen;
pub use watch::WatchScreen;

/// Declares [`AnyScreen`], and `each_screen!` to evaluate one expression for whichever it holds.
macro_rules! screens {
    ($($variant:ident($screen:ty),)*) => {
        #[derive(Debug)]
        pub enum AnyScreen {
            $($variant($screen),)*
        }

        $(impl From<$screen> for AnyScreen {
            fn from(screen: $screen) -> Self {
                Self::$variant(screen)
            }
        })*

        macro_rules! each_screen {
            ($value:expr, $inner:ident => $body:expr) => {
                match $value {
                    $(AnyScreen::$variant($inner) => $body,)*
                }
            };
        }
        pub(super) use each_screen;
    };
}

screens! {
    Menu(MenuScreen),
    Watch(WatchScreen),
    Stats(StatsScreen),
    Call(CallScreen),
    Names(NamesScreen),
    Form(FormScreen),
    Help(HelpScreen),
}
