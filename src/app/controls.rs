//! Everything that a screen responds to: its own keys, the keys that work everywhere, typing and
//! the mouse.

use crossterm::event::KeyCode;

use super::Request;
use super::keys::{self, Binding, Key, KeyGuide, Priority, bind};

pub struct Controls<A> {
    /// The screen's own keys, in the order of the help and the hint bar. The [`Common`] keys come
    /// after them.
    pub keys: Vec<Binding<A>>,
    /// The key that leaves the screen. The menu has none.
    pub leave_key: Option<Binding<Common>>,
    /// What the help key does. It opens the help, except on the help itself.
    pub on_the_help_key: Common,
    /// Whether printable keys are text rather than commands.
    pub typing: bool,
    /// Rows for the help. Each has a mouse gesture and what it does.
    pub gestures: &'static [(&'static str, &'static str)],
    /// Whether the screen needs drag events, which come as the mouse moves with its button held.
    pub follows_drags: bool,
}

/// The commands that work on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Common {
    Leave,
    Help,
    Ask(Request),
}

/// What a key stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<A> {
    Own(A),
    Common(Common),
    Type(char),
}

/// Binds Esc to leaving the screen, with its wording for the help and for the hint bar.
pub fn escape(meaning: &'static str, hint: &'static str, priority: Priority) -> Binding<Common> {
    bind(meaning)
        .key(KeyCode::Esc, Common::Leave)
        .hint(hint, priority)
}

impl<A: Copy + PartialEq> Controls<A> {
    pub fn new(keys: Vec<Binding<A>>) -> Self {
        Self {
            keys,
            leave_key: Some(escape("leave this screen", "leave", Priority::Low)),
            on_the_help_key: Common::Help,
            typing: false,
            gestures: &[],
            follows_drags: false,
        }
    }

    pub fn look_up(&self, key: Key) -> Option<Command<A>> {
        if self.typing
            && let Key::Plain(KeyCode::Char(character)) = key
        {
            return Some(Command::Type(character));
        }
        match keys::look_up(&self.keys, key) {
            Some(action) => Some(Command::Own(action)),
            None => keys::look_up(&self.common_keys(), key).map(Command::Common),
        }
    }

    /// The descriptions of all the keys, for the help and the hint bar.
    pub fn guides(&self) -> Vec<KeyGuide> {
        let mut guides: Vec<_> = self.keys.iter().map(Binding::guide).collect();
        guides.extend(self.common_keys().iter().map(Binding::guide));
        guides
    }

    pub fn common_keys(&self) -> Vec<Binding<Common>> {
        let mut help = bind("this help");
        let mut quit = bind("quit");
        if self.typing {
            help = help.key(KeyCode::F(1), self.on_the_help_key);
        } else {
            help = help
                .key('?', self.on_the_help_key)
                .alias(KeyCode::F(1), self.on_the_help_key);
            quit = quit.key('q', Common::Ask(Request::Quit));
        }
        quit = quit.key(Key::Ctrl('c'), Common::Ask(Request::Quit));

        let mut keys = Vec::from_iter(self.leave_key.clone());
        keys.push(help.hint("help", Priority::Always));
        keys.push(bind("redraw").key(Key::Ctrl('l'), Common::Ask(Request::Redraw)));
        if cfg!(unix) {
            keys.push(bind("suspend").key(Key::Ctrl('z'), Common::Ask(Request::Suspend)));
        }
        keys.push(quit.hint("quit", Priority::Always));
        keys
    }
}
