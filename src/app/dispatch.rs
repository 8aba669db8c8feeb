//! Turns a key, a paste or the mouse into events for one screen.

use super::controls::{Command, Common, Controls};
use super::keys::Key;
use super::screen::{Event, Screen, Transition};
use super::{HelpScreen, Input, Session};

pub fn dispatch<S: Screen>(screen: &mut S, input: &Input, session: &mut Session) -> Transition {
    match *input {
        Input::Key(key) => press(screen, key.into(), session),
        Input::Paste(ref text) => {
            paste(screen, text);
            Transition::Stay
        }
        Input::Click(position) => screen.handle(Event::Click(position), session),
        Input::Drag(position) => screen.handle(Event::Drag(position), session),
        Input::Wheel(direction) => screen.handle(Event::Wheel(direction), session),
        Input::Tick => screen.handle(Event::Tick, session),
        // The app deals with these two, which are not for the top screen alone.
        Input::Found(_) | Input::Resized(_) => Transition::Stay,
    }
}

pub fn press<S: Screen>(screen: &mut S, key: Key, session: &mut Session) -> Transition {
    // The key means what the hints said, even if finishing an animation then ends the game.
    let controls = screen.controls();
    screen.finish_animations();
    let Some(command) = controls.look_up(key) else {
        return Transition::Stay;
    };
    match command {
        Command::Own(action) => screen.handle(Event::Action(action), session),
        Command::Type(character) => {
            screen.type_character(character);
            Transition::Stay
        }
        Command::Common(Common::Leave) => Transition::Pop(None),
        Command::Common(Common::Help) => {
            let topic = screen.help_topic(session);
            Transition::push(HelpScreen::new(controls.guides(), controls.gestures, topic))
        }
        Command::Common(Common::Ask(request)) => Transition::Ask(request),
    }
}

/// While the terminal is too small to show a screen, no key may change that screen.
pub fn press_while_hidden(key: Key) -> Transition {
    match Controls::<()>::new(Vec::new()).look_up(key) {
        Some(Command::Common(Common::Ask(request))) => Transition::Ask(request),
        _ => Transition::Stay,
    }
}

/// Types the first line of a paste, if the screen takes text. A paste never counts as key presses.
fn paste<S: Screen>(screen: &mut S, text: &str) {
    if !screen.controls().typing {
        return;
    }
    let first_line = text
        .trim_start()
        .split(['\n', '\r'])
        .next()
        .unwrap_or_default();
    let words = first_line.trim_end().replace(char::is_whitespace, " ");
    for character in words.chars() {
        screen.type_character(character);
    }
}
