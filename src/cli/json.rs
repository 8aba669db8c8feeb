//! Writes JSON that people can read too, with a line for each field but a list of numbers on one
//! line.
//!
//! serde_json's own pretty layout would give each number of a histogram a line.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::{Map, Value};

use crate::games::{AnySetup, HAND_KEYS};
use crate::text::is_printable;

/// Writes `value` as JSON. Objects that are nested deeper than `depth` stay on one line.
pub fn write(out: &mut dyn Write, value: &impl Serialize, depth: usize) -> io::Result<()> {
    let layout = LineFormatter {
        depth,
        open: Vec::new(),
    };
    let mut serializer = serde_json::Serializer::with_formatter(&mut *out, layout);
    value.serialize(&mut serializer)?;
    writeln!(out)
}

/// The fields of several objects, in order.
pub fn fields<const N: usize>(objects: [Value; N]) -> Map<String, Value> {
    let mut all = Map::new();
    for object in objects {
        if let Value::Object(fields) = object {
            all.extend(fields);
        }
    }
    all
}

/// An object that has `hand1` and `hand2` if they were given.
pub fn given_hands(setup: &AnySetup) -> Value {
    match setup.given_hands() {
        Some(hands) => HAND_KEYS.into_iter().zip(hands).collect(),
        None => Map::new().into(),
    }
}

struct LineFormatter {
    depth: usize,
    open: Vec<Open>,
}

/// An object or a list that has begun, and whether its items each get a line.
#[derive(Clone, Copy)]
struct Open {
    is_object: bool,
    is_broken: bool,
}

impl LineFormatter {
    fn is_broken(&self) -> bool {
        self.open.last().is_some_and(|open| open.is_broken)
    }

    fn new_line<W: ?Sized + Write>(&self, out: &mut W) -> io::Result<()> {
        write!(out, "\n{:1$}", "", 2 * self.open.len())
    }

    fn close<W: ?Sized + Write>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        if self.open.pop().is_some_and(|open| open.is_broken) {
            self.new_line(out)?;
        }
        out.write_all(bracket)
    }
}

impl Formatter for LineFormatter {
    /// serde escapes only the control characters of ASCII, but a terminal obeys others too.
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        for symbol in text.chars() {
            if is_printable(symbol) {
                out.write_all(symbol.encode_utf8(&mut [0; 4]).as_bytes())?;
            } else {
                write!(out, "\\u{:04x}", u32::from(symbol))?;
            }
        }
        Ok(())
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        let objects_open = self.open.iter().filter(|open| open.is_object).count();
        if let Some(list) = self.open.last_mut()
            && !list.is_object
            && objects_open <= self.depth
        {
            list.is_broken = true;
            self.new_line(out)?;
        }
        self.open.push(Open {
            is_object: true,
            is_broken: objects_open < self.depth,
        });
        out.write_all(b"{")
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"}")
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if !first {
            out.write_all(b",")?;
        }
        if self.is_broken() {
            self.new_line(out)
        } else {
            Ok(())
        }
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if self.is_broken() { b": " } else { b":" })
    }

    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open.push(Open {
            is_object: false,
            is_broken: false,
        });
        out.write_all(b"[")
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"]")
    }
}
