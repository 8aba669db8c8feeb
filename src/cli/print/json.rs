//! One game as JSON, with a line for each field and each turn.

use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::ser::Formatter;
use serde_json::{Value, json};

use crate::games::{Describe, Endless, History, LuckItem};

pub fn write<G: Describe>(history: &History<G>, out: &mut dyn Write) -> io::Result<()> {
    Game(history).serialize(&mut serde_json::Serializer::with_formatter(&mut *out, LinePerItem::default()))?;
    writeln!(out)
}

struct Game<'a, G: Describe>(&'a History<G>);

/// Made one by one as they are written, so that a long game needs no tree in memory.
struct Events<'a, G: Describe>(&'a History<G>);

/// The fields of several objects, in order.
fn fields<const N: usize>(objects: [Value; N]) -> impl Iterator<Item = (String, Value)> {
    objects.into_iter().flat_map(|mut object| object.as_object_mut().map(std::mem::take).unwrap_or_default())
}

impl<G: Describe> Serialize for Game<'_, G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(history) = self;
        let repeats = if let Some(Endless::Repeats { turn }) = history.endless { Some(turn) } else { None };
        let head = fields([
            json!({ "game": G::FACTS.name, "seed": history.setup.seed, "options": history.setup.options_json() }),
            G::opening_json(history),
            json!({ G::FACTS.script.key: LuckItem::write_script(&history.full_script()) }),
            json!({ "outcome": history.outcome.key(), "turns": history.last_turn(), "repeats": repeats }),
        ]);
        let mut object = serializer.serialize_map(None)?;
        for (name, value) in head {
            object.serialize_entry(&name, &value)?;
        }
        object.serialize_entry("events", &Events(history))?;
        object.end()
    }
}

impl<G: Describe> Serialize for Events<'_, G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(history) = self;
        serializer.collect_seq(history.turns().map(|(turn, event)| {
            fields([json!({ "turn": turn }), history.setup.game.event_json(event, history.state(turn))])
                .collect::<Value>()
        }))
    }
}

/// Gives a line to each field of the outermost object, and to each object in a list there.
#[derive(Default)]
struct LinePerItem {
    objects_open: usize,
    lists_open: usize,
    is_list_broken: bool,
}

impl Formatter for LinePerItem {
    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        let is_listed = (self.objects_open, self.lists_open) == (1, 1);
        self.is_list_broken |= is_listed;
        self.objects_open += 1;
        out.write_all(if is_listed { b"\n    {" } else { b"{" })
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.objects_open -= 1;
        out.write_all(if self.objects_open == 0 { b"\n}" } else { b"}" })
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        write!(out, "{}{}", if first { "" } else { "," }, if self.objects_open == 1 { "\n  " } else { "" })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if self.objects_open == 1 { b": " } else { b":" })
    }

    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.lists_open += 1;
        out.write_all(b"[")
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.lists_open -= 1;
        let is_broken = self.lists_open == 0 && std::mem::take(&mut self.is_list_broken);
        out.write_all(if is_broken { b"\n  ]" } else { b"]" })
    }
}
