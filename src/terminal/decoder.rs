//! Turns the bytes from a Unix terminal into keys, clicks and pastes.
//!
//! crossterm's reader takes an `ESC` that arrives alone for the Esc key, though on a slow link the
//! rest of its sequence may be just behind. So the sequences are cut out here, and `terminput`
//! names them.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::reply::{Progress, Reply, is_an_introducer};

const ESC: u8 = 0x1b;

const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// The most bytes kept of a paste or an escape sequence. No text field takes more, and no real
/// sequence is longer.
const MOST_BYTES: usize = 256;

#[derive(Debug, Default)]
pub struct Decoder {
    /// The bytes of a sequence that has begun but is not complete yet.
    pending: Vec<u8>,
    /// The beginning of a paste that is still arriving.
    paste: Option<Vec<u8>>,
    /// The beginning of what may be a terminal's reply.
    reply: Option<Reply>,
    /// Whether the latest `ESC` was the last byte of its read. A terminal sends Alt and a key
    /// together, so that one was the Esc key, unless a sequence follows.
    was_esc_alone: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        let mut events = Vec::new();
        if self.paste.is_none() && self.pending == [ESC] {
            self.was_esc_alone = true;
            match bytes.first() {
                None | Some(&ESC | b'[' | b'O') => {}
                Some(&byte) if is_an_introducer(byte) => {}
                Some(_) => events = self.give_up(),
            }
        }
        for &byte in bytes {
            self.take(byte, &mut events);
        }
        events
    }

    fn take(&mut self, byte: u8, events: &mut Vec<Event>) {
        match self.reply.as_mut().map(|reply| reply.push(byte)) {
            Some(Progress::GoesOn) => {}
            Some(Progress::Finished) => *self = Self::default(),
            Some(Progress::CutShortBy(bytes)) => {
                events.extend(self.keys_in_place_of_a_reply());
                bytes.into_iter().for_each(|byte| self.take(byte, events));
            }
            None => {
                self.pending.push(byte);
                if self.paste.is_some() {
                    events.extend(self.go_on_pasting());
                } else {
                    self.decode_pending(events);
                }
            }
        }
    }

    /// Drops a reply that has no terminator. If it was really Esc and some keys, returns those.
    fn keys_in_place_of_a_reply(&mut self) -> Vec<Event> {
        let before = std::mem::take(self);
        let Some(keys) = before.reply.as_ref().and_then(Reply::as_keys) else {
            return Vec::new();
        };
        let (first, rest) = keys.split_at(1);
        let mut events = Vec::new();
        if before.was_esc_alone {
            decode(&[ESC], &mut events);
            decode(first, &mut events);
        } else {
            decode_with_alt(first, &mut events);
        }
        [events, self.feed(rest)].concat()
    }

    /// How long to wait for the rest of a sequence that has begun.
    pub fn patience(&self) -> Option<Duration> {
        let milliseconds = match self.pending.as_slice() {
            _ if self.paste.is_some() => 2000,
            [] if self.reply.is_none() => return None,
            // This is too short to be noticed after pressing Esc.
            [ESC] | [ESC, ESC] => 80,
            _ => 500,
        };
        Some(Duration::from_millis(milliseconds))
    }

    /// Stops waiting for the rest of a sequence. Only a bare `ESC` means anything by itself.
    pub fn give_up(&mut self) -> Vec<Event> {
        if let Some(reply) = &self.reply {
            let esc = reply
                .ends_with_esc()
                .then(|| Event::Key(KeyCode::Esc.into()));
            return self
                .keys_in_place_of_a_reply()
                .into_iter()
                .chain(esc)
                .collect();
        }
        let Self { pending, paste, .. } = std::mem::take(self);
        match paste {
            Some(text) => vec![pasted(&text)],
            None if pending.iter().all(|&byte| byte == ESC) => {
                vec![Event::Key(KeyCode::Esc.into()); pending.len()]
            }
            None => Vec::new(),
        }
    }

    fn go_on_pasting(&mut self) -> Option<Event> {
        let text = self.paste.as_mut()?;
        while !PASTE_END.starts_with(&self.pending) {
            let byte = self.pending.remove(0);
            if text.len() < MOST_BYTES {
                text.push(byte);
            }
        }
        if self.pending != PASTE_END {
            return None;
        }
        let event = pasted(text);
        *self = Self::default();
        Some(event)
    }

    fn decode_pending(&mut self, events: &mut Vec<Event>) {
        let used = match self.pending.as_slice() {
            [] | [ESC] | [ESC, ESC] | [ESC, b'[' | b'O'] => return,
            // Some terminals send Alt with an arrow in this way. Alt makes no difference to an
            // arrow.
            [ESC, ESC, b'[' | b'O'] => 1,
            &[ESC, introducer] if is_an_introducer(introducer) => {
                self.reply = Some(Reply::new(introducer));
                return self.pending.clear();
            }
            PASTE_START => {
                self.paste = Some(Vec::new());
                PASTE_START.len()
            }
            // The mouse in its old form, and the Linux console's function keys, have fixed lengths.
            [ESC, b'[', b'M', rest @ ..] if rest.len() < 3 => return,
            [ESC, b'[', b'['] => return,
            whole @ [ESC, b'[', b'M', ..] => decode(whole, events),
            [ESC, b'[', .., b' '..=b'?'] if self.pending.len() < MOST_BYTES => return,
            // A control character cuts a sequence short, and then counts as a key of its own.
            [ESC, b'[' | b'O', .., ..b' '] => self.pending.len() - 1,
            // The keypad sends these if the previous program left it in application mode.
            &[ESC, b'O', key @ (b'M' | b'j'..=b'y')] => 2 + decode(&[key - 0x40], events),
            whole @ [ESC, b'[' | b'O', ..] => decode(whole, events),
            // Esc and Ctrl-C keep their meaning even straight after an `ESC`.
            [ESC, ESC | CTRL_C, ..] => decode(&[ESC], events),
            [ESC, key @ ..] => match std::str::from_utf8(key).map_err(|error| error.error_len()) {
                Ok(_) => 1 + decode_with_alt(key, events),
                Err(Some(invalid)) => 1 + invalid,
                Err(None) => return,
            },
            other => match std::str::from_utf8(other).map_err(|error| error.error_len()) {
                Ok(_) => decode(other, events),
                Err(Some(invalid)) => invalid,
                Err(None) => return,
            },
        };
        self.pending.drain(..used);
        self.was_esc_alone = false;
        self.decode_pending(events);
    }
}

/// Adds the event that `bytes` stand for, if they are known, and returns how many bytes there were.
fn decode(bytes: &[u8], events: &mut Vec<Event>) -> usize {
    if let Ok(Some(event)) = terminput::Event::parse_from(bytes)
        && let Ok(event) = terminput_crossterm::to_crossterm(event)
    {
        events.push(event);
    }
    bytes.len()
}

fn decode_with_alt(bytes: &[u8], events: &mut Vec<Event>) -> usize {
    let mut plain = Vec::new();
    decode(bytes, &mut plain);
    if let Some(Event::Key(key)) = plain.pop() {
        events.push(Event::Key(KeyEvent::new(key.code, KeyModifiers::ALT)));
    }
    bytes.len()
}

fn pasted(text: &[u8]) -> Event {
    Event::Paste(String::from_utf8_lossy(text).into_owned())
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::sample::select;

    use super::*;
    use crate::games::properties::check;

    /// The events that `bytes` give once no more input follows.
    fn heard(bytes: &[u8]) -> String {
        let mut decoder = Decoder::default();
        let events = [decoder.feed(bytes), decoder.give_up()].concat();
        let name = |event: &Event| match event {
            Event::Key(key)
                if key.modifiers == KeyModifiers::ALT && key.code.as_char().is_some() =>
            {
                format!("alt-{}", key.code)
            }
            Event::Key(key) => key
                .code
                .as_char()
                .map_or(format!("{:?}", key.code), String::from),
            Event::Mouse(mouse) => format!("({},{})", mouse.column, mouse.row),
            other => format!("{other:?}"),
        };
        events.iter().map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_way_of_sending_a_key_is_heard_as_that_key() {
        let cases: [(&[u8], &str); 12] = [
            (
                b"\x1b[C\x1bOD\x1b[1;3A\x1b[5~\x1b[[A",
                "Right Left Up PageUp F(1)",
            ),
            (b"\x1b\x1b[A", "Up"),
            (b"\x1b\x1b\x1b", "Esc Esc Esc"),
            (b"\x1bq\x1b\xd1\x84\x1b\x1bb", "alt-q alt-ф Esc alt-b"),
            (b"\x1bOM\x1bOk\x1bOm\x1bOr", "Enter + - 2"),
            (b"\x1b[Ea\x1b[?1;2cb", "a b"),
            (b"\x1b[1;\x1b[C", "Right"),
            (b"\x1b[1;", ""),
            (b"\x1b[<0;40;15M\x1b[M !\"", "(39,14) (0,1)"),
            (b"\xd1\x84\xff\xd1q", "ф q"),
            (
                b"\x1b[200~q\x1b[20\r\x1b[201~a",
                r#"Paste("q\u{1b}[20\r") a"#,
            ),
            (b"\x1b[200~cut off", r#"Paste("cut off")"#),
        ];
        for (bytes, expected) in cases {
            assert_eq!(heard(bytes), expected, "{}", bytes.escape_ascii());
        }
    }

    #[test]
    fn after_any_noise_and_a_pause_the_next_key_is_heard() {
        let pieces: &[&[u8]] = &[
            b"\x1b",
            b"\x1b[",
            b"\x1b[<",
            b"O",
            b"]",
            b"M",
            b"0",
            b"1",
            b";",
            b"~",
            b"u",
            b"R",
            b"\0",
            b"\xe2",
            b" ",
            b"\x1b[200~",
        ];
        check(vec(select(pieces), 0..200), |noise| {
            let mut decoder = Decoder::default();
            decoder.feed(&noise.concat());
            decoder.give_up();
            assert_eq!(decoder.feed(b"q"), [Event::Key(KeyCode::Char('q').into())]);
        });
    }

    #[test]
    fn a_terminals_reply_is_never_typing_however_it_is_cut_up() {
        let long = format!("\x1b]52;c;{}\x07", "a1".repeat(2000));
        for reply in [
            "\x1b]11;rgb:ae00/1919/1f1f\x1b\\",
            "\x1b]10;rgb:0/0/0\x07",
            "\x1bP>|XTerm(390)\x1b\\",
            "\x1b_any words\x1b\\",
            &long,
        ] {
            for size in [1, 2, 3, 7, usize::MAX] {
                let mut decoder = Decoder::default();
                let bytes = format!("a{reply}{reply}q");
                let pieces = bytes.as_bytes().chunks(size);
                let events: Vec<_> = pieces.flat_map(|piece| decoder.feed(piece)).collect();
                assert_eq!(
                    events,
                    ['a', 'q'].map(|key| Event::Key(KeyCode::Char(key).into()))
                );
            }
        }
        assert_eq!(heard(b"\x1b]11;rgb:ae"), "");
        assert_eq!(heard(b"\x1b]11;rgb:ae\r"), "Enter");
        assert_eq!(heard(b"\x1b\x1b]11;?\x07"), "Esc");
    }

    #[test]
    fn keys_that_only_begin_as_a_reply_does_are_heard() {
        assert_eq!(heard(b"\x1b]"), "alt-]");
        assert_eq!(heard(b"\x1b]]q\x1b"), "alt-] ] q Esc");
        let mut decoder = Decoder::default();
        let events = [decoder.feed(b"\x1b"), decoder.feed(b"]"), decoder.give_up()].concat();
        let keys = [KeyCode::Esc, KeyCode::Char(']')];
        assert_eq!(events, keys.map(|key| Event::Key(key.into())));
    }

    #[test]
    fn esc_just_before_another_key_is_both_keys() {
        let mut decoder = Decoder::default();
        let events = [decoder.feed(b"\x1b"), decoder.feed(b"q")].concat();
        let keys = [KeyCode::Esc, KeyCode::Char('q')];
        assert_eq!(events, keys.map(|key| Event::Key(key.into())));
    }

    #[test]
    fn a_sequence_that_arrives_in_two_parts_is_waited_for_and_heard_whole() {
        for keys in ["\x1b[C", "\x1bOC", "\x1b\x1b[A", "\x1b[<0;40;15M", "ф"] {
            let whole = Decoder::default().feed(keys.as_bytes());
            for cut in 1..keys.len() {
                let (first, rest) = keys.as_bytes().split_at(cut);
                let mut decoder = Decoder::default();
                assert_eq!(decoder.feed(first), []);
                let could_be_esc = first.iter().all(|&byte| byte == ESC);
                let patience = Duration::from_millis(if could_be_esc { 80 } else { 500 });
                assert_eq!(decoder.patience(), Some(patience));
                assert_eq!(
                    (decoder.feed(rest), decoder.patience()),
                    (whole.clone(), None)
                );
            }
        }
    }
}
