//! A terminal's reply to some earlier program: an OSC, DCS or APC string, which is never typing.

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;

/// The most bytes that are kept, in case they prove to be keys.
const MOST_KEPT: usize = 256;

/// Whether this byte begins such a string if it follows an `ESC`. All three are also keys.
pub fn is_an_introducer(byte: u8) -> bool {
    matches!(byte, b']' | b'P' | b'_')
}

/// What has arrived so far of something that began as a reply does.
#[derive(Debug)]
pub struct Reply {
    /// The introducer, and what has followed it.
    bytes: Vec<u8>,
    ends_with_esc: bool,
}

pub enum Progress {
    GoesOn,
    Finished,
    /// These bytes cannot be part of a reply, so it has ended without its terminator.
    CutShortBy(Vec<u8>),
}

impl Reply {
    pub fn new(introducer: u8) -> Self {
        Self {
            bytes: vec![introducer],
            ends_with_esc: false,
        }
    }

    pub fn push(&mut self, byte: u8) -> Progress {
        match (self.ends_with_esc, byte) {
            (true, b'\\') | (false, BELL) => return Progress::Finished,
            (true, _) => return Progress::CutShortBy(vec![ESC, byte]),
            (false, ESC) => self.ends_with_esc = true,
            (false, ..b' ') => return Progress::CutShortBy(vec![byte]),
            _ if self.bytes.len() < MOST_KEPT => self.bytes.push(byte),
            _ => {}
        }
        Progress::GoesOn
    }

    pub fn ends_with_esc(&self) -> bool {
        self.ends_with_esc
    }

    /// The keys that a person typed after Esc, if this never got its terminator. `None` if it opens
    /// as real replies do, since it is then one that was cut off.
    pub fn as_keys(&self) -> Option<&[u8]> {
        match self.bytes[..] {
            [b']', b'0'..=b'9', _, ..] | [b'P', b'!'..=b'>', _, ..] | [b'_', b'G', _, ..] => None,
            _ => Some(&self.bytes),
        }
    }
}
